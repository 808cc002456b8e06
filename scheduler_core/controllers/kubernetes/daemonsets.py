"""DaemonSets: a pod for each node that the template allows. It is pinned there, and its scheduler binds it."""

from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from scheduler_core.controllers.kubernetes.availability import Availability
from scheduler_core.controllers.kubernetes.disruption import count_or_share
from scheduler_core.controllers.runtime.workload import Workload, is_active, is_ready, pod_body
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.daemons import daemon_spec, may_stay_on, pinned_to, runs_on, target_node
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Node, Object, dig, given
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.model.suffixes import template_hash

_REVISION_LABEL = "controller-revision-hash"
_FIRST_DELAY, _LONGEST_DELAY = SECOND, 900 * SECOND  # between the pods that fail on one node


class DaemonSet(Workload):
    CONTROLLER = "daemonset-controller"

    def restore(self, status: Body) -> None:
        self._revision = self._dumped_revision = ""
        self._pod_spec: Body = {}
        self._wanted: dict[str, None] = {}  # the nodes that should have a pod
        self._unjudged: dict[str, None] = {}
        self._failures: dict[str, tuple[int, int]] = {}  # by node: when the last pod was replaced, and the delay since
        self._availability = Availability(self)
        self.cluster.watch("node", self._on_node)

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        self._availability.note(dependent, event)
        self.wake()

    def _on_node(self, node: Node, event: WatchEvent) -> None:
        self._unjudged[node.name] = None
        self.wake()

    def reconcile(self) -> None:
        self._follow_template()
        if self._unjudged:
            self._judge_nodes()
        self._look_again_at: int | None = None
        for node, pods in self._by_node().items():
            self._tidy(node, pods)
        by_node = self._by_node()
        for node in self._wanted:
            # Only one that may surge is made while the last still terminates.
            if not any(pod.deleted_at is None or not self._limit("maxSurge", 0) for pod in by_node.get(node, ())):
                self._create(node)
        if dig(self.spec, "updateStrategy", "type") != "OnDelete":
            self._roll_out()
        self.update_status("Active", status=self._counts())
        if self._look_again_at is not None:
            self.set_timer("later", self._look_again_at, self.wake)

    def _follow_template(self) -> None:
        revision = template_hash(self.spec.get("template"))
        if revision != self._revision:
            self._dumped_revision = self._dumped_revision or revision
            self._revision, self._pod_spec = revision, daemon_spec(self.body)
            self._unjudged |= dict.fromkeys(self.cluster.nodes)

    def _judge_nodes(self) -> None:
        names, self._unjudged = self._unjudged, {}
        by_node = self._by_node()
        for name in names:
            node = self.cluster.nodes.get(name)
            if node and runs_on(self._pod_spec, node):
                self._wanted[name] = None
                continue
            self._wanted.pop(name, None)
            for pod in by_node.get(name, ()):
                # One that was bound to a node that has gone is left to the pod garbage collector.
                if not may_stay_on(self._pod_spec, node) if node else not pod.node:
                    self._delete(pod, codes.NODE_NOT_MATCHED(self.CONTROLLER, {"owner": self.ref, "node": name}))

    def _by_node(self) -> dict[str, list[Pod]]:
        """Oldest first."""
        by_node = defaultdict(list)
        for pod in sorted(self.pods.values(), key=attrgetter("created")):
            by_node[pod.node or target_node(pod.spec) or ""].append(pod)
        return by_node

    def _tidy(self, node: str, pods: list[Pod]) -> None:
        """Deletes the pods that have ended, and all but one of each revision that may be there."""
        kept: set[bool] = set()
        for pod in pods:
            if pod.phase in ENDED:
                if pod.phase == "Succeeded" or self._may_replace_failed(node):
                    self._replace(pod)
            elif pod.deleted_at is None and len(pods) > 1:
                revision = bool(self._limit("maxSurge", 0)) and self._is_current(pod)
                if revision in kept:
                    self._replace(pod)
                kept.add(revision)

    def _may_replace_failed(self, node: str) -> bool:
        now = self.cluster.now
        last, delay = self._failures.get(node, (now, 0))
        if now < last + delay:
            self._wake_at(last + delay)
            return False
        is_first = not delay or now - last > 2 * _LONGEST_DELAY
        self._failures[node] = now, _FIRST_DELAY if is_first else min(2 * delay, _LONGEST_DELAY)
        return True

    def _roll_out(self) -> None:
        if all(map(self._is_current, self.pods.values())):
            return
        if surge := self._limit("maxSurge", 0):
            self._surge(surge)
            return
        # An old pod that is not available goes at once, as nothing is lost with it.
        outdated, unavailable = [], 0
        for _, old, new in self._revisions():
            available = self._is_available(old or new)
            unavailable += not available
            if old and available:
                outdated.append(old)
            elif old:
                self._replace(old)
        for pod in outdated[: max(0, max(self._limit("maxUnavailable", 1), 1) - unavailable)]:
            self._replace(pod)

    def _surge(self, most: int) -> None:
        waiting, doubled = [], 0
        for node, old, new in self._revisions():
            if old and new and (self._is_available(new) or not is_ready(old)):
                self._replace(old)
            elif old and new:
                doubled += 1
            elif old and node not in self._wanted:
                self._replace(old)
            elif old and self._is_available(old):
                waiting.append(node)
            elif old:
                self._create(node)
        for node in waiting[: max(0, most - doubled)]:
            self._create(node)

    def _revisions(self) -> Iterator[tuple[str, Pod | None, Pod | None]]:
        """Each node with its outdated pod and its current one."""
        by_node = self._by_node()
        for node in dict.fromkeys([*self._wanted, *filter(self.cluster.nodes.__contains__, by_node)]):
            pods = {self._is_current(pod): pod for pod in by_node.get(node, ()) if is_active(pod)}
            yield node, pods.get(False), pods.get(True)

    def _limit(self, field: str, default: int) -> int:
        stated = dig(self.spec, "updateStrategy", "rollingUpdate", field)
        return count_or_share(given(stated, default), len(self._wanted))

    def _is_current(self, pod: Pod) -> bool:
        """A dump's pods are taken to be of the template that was dumped with them."""
        return self._revision == (self._dumped_revision if pod.is_dumped else pod.labels.get(_REVISION_LABEL))

    def _is_available(self, pod: Pod | None) -> bool:
        if pod is None or not is_ready(pod):
            return False
        if not (is_available := self._availability.holds(pod)):
            self._wake_at(self._availability.begins(pod))
        return is_available

    def _wake_at(self, moment: int) -> None:
        self._look_again_at = min(moment, self._look_again_at or moment)

    def _counts(self) -> Body:
        by_node = self._by_node()
        pods = [by_node[node][0] for node in self._wanted if node in by_node]
        return {
            "desiredNumberScheduled": len(self._wanted),
            "currentNumberScheduled": len(pods),
            "updatedNumberScheduled": sum(map(self._is_current, pods)),
            "numberReady": sum(map(is_ready, pods)),
            "numberAvailable": sum(map(self._is_available, pods)),
            "numberMisscheduled": len((by_node.keys() & self.cluster.nodes.keys()) - self._wanted.keys()),
        }

    def _create(self, node: str) -> None:
        labels = {_REVISION_LABEL: self._revision}
        body = pod_body(self.spec.get("template"), labels, **pinned_to(self._pod_spec, node))
        self.record_event("SuccessfulCreate", f"Created pod: {self.make_generated_pod(f'{self.name}-', body).name}")

    def _replace(self, pod: Pod) -> None:
        self._delete(pod, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))

    def _delete(self, pod: Pod, reason: Reason) -> None:
        if pod.deleted_at is None:
            self.cluster.delete_pod(pod, reason)
            self.record_event("SuccessfulDelete", f"Deleted pod: {pod.name}")
