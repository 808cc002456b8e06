"""LeaderWorkerSet: a gang to each replica. The StatefulSets between it and its pods are left out."""

from functools import partial

from scheduler_core.admission.quota import stated_total
from scheduler_core.controllers.kubernetes.disruption import count_or_share
from scheduler_core.controllers.operators.base import OperatorWorkload
from scheduler_core.controllers.operators.plan import Plan, Role, gang_resources, member, numbered
from scheduler_core.controllers.runtime.workload import is_ready
from scheduler_core.controllers.volcano.podgroups import group_body, volcano_annotations
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Body, Object, dig, given, merge_patch
from scheduler_core.model.pods import ENDED, QUEUE_ANNOTATION, Pod
from scheduler_core.model.suffixes import template_hash

_PREFIX = "leaderworkerset.sigs.k8s.io"
_GROUP_INDEX, _GROUP_KEY = f"{_PREFIX}/group-index", f"{_PREFIX}/group-key"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


class LeaderWorkerSet(OperatorWorkload):
    CONTROLLER = "lws-controller"
    NAME_LABEL = f"{_PREFIX}/name"

    def restore(self, status: Body) -> None:
        super().restore(status)
        self._templates: list[Body] = []  # the leaderWorkerTemplate of each replica, which a rollout replaces in turn

    @property
    def _wanted(self) -> Body:
        return self.spec.get("leaderWorkerTemplate") or {}

    def plan(self) -> Plan:
        replicas = given(self.spec.get("replicas"), 1)
        self._templates = (self._templates + [self._wanted] * replicas)[:replicas]
        if f"{_PREFIX}/subgroup-exclusive-topology" in self.annotations:
            self.not_simulated("subgroup-exclusive-topology", "its subgroups may share a domain")
        groups, roles = {}, []
        for index, templates in enumerate(self._templates):
            group = f"{self.name}-{index}-{template_hash(templates)}"
            groups[group] = self._group(templates)
            roles += self._roles(index, templates, group)
        return Plan(groups, roles)

    @property
    def _leader_first(self) -> bool:
        return self.spec.get("startupPolicy") == "LeaderReady"

    def _group(self, templates: Body) -> Body:
        size, worker = given(templates.get("size"), 1), templates.get("workerTemplate")
        pods = [(templates.get("leaderTemplate") or worker, 1), (worker, size - 1)]
        spec = {
            "minMember": 1 if self._leader_first else size,
            "minResources": gang_resources(pods, partial(stated_total, side="requests")),
            "queue": self.annotations.get(QUEUE_ANNOTATION),
        }
        return group_body(spec, annotations=volcano_annotations(self.annotations))

    def _roles(self, index: int, templates: Body, group: str) -> list[Role]:
        name, worker = f"{self.name}-{index}", templates.get("workerTemplate")
        labels = {self.NAME_LABEL: self.name, _GROUP_INDEX: str(index)}
        leader = templates.get("leaderTemplate") or worker
        if domain := self.annotations.get(f"{_PREFIX}/exclusive-topology"):
            labels[_GROUP_KEY] = name
            leader, worker = (_in_own_domain(template, domain, name) for template in (leader, worker))
        head = Role([name], member(leader, group, None, labels | {f"{_PREFIX}/worker-index": "0"}), "replace")
        names = numbered(name, given(templates.get("size"), 1) - 1, 1)
        after = (head,) if self._leader_first or domain else ()
        return [head, Role(names, member(worker, group, None, labels), "replace", after_running=after)]

    def follow(self, plan: Plan, edited: bool) -> None:
        super().follow(self.plan_anew() if self._roll_out() else plan, edited)

    def _roll_out(self) -> bool:
        """Gives the new templates to as many replicas as may be unavailable, from the last down."""
        limits = dig(self.spec, "rolloutStrategy", "rollingUpdateConfiguration") or {}
        replicas = range(len(self._templates))
        outdated = [n for n in replicas[limits.get("partition") or 0 :] if self._templates[n] != self._wanted]
        if not outdated:
            return False
        if count_or_share(limits.get("maxSurge") or 0, len(replicas)):
            self.not_simulated("maxSurge", "replicas are replaced where they are, and no extra one is made")
        most = max(1, count_or_share(given(limits.get("maxUnavailable"), 1), len(replicas), round_up=False))
        members = {n: self._members(str(n)) for n in replicas}
        sizes = [given(templates.get("size"), 1) for templates in self._templates]
        unavailable = {n for n in replicas if sum(map(is_ready, members[n])) < sizes[n]}
        for index in reversed(outdated):
            if index not in unavailable and len(unavailable) >= most:
                break
            unavailable.add(index)
            self._templates[index] = self._wanted
            self.delete_pods(members[index], codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
        return self._templates[outdated[-1]] is self._wanted

    def _members(self, index: str | None) -> list[Pod]:
        return [pod for pod in self.pods.values() if pod.labels.get(_GROUP_INDEX) == index]

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        """By default a group that loses one pod is made anew, whole."""
        if isinstance(dependent, Pod):
            ended = (event == "phase" and dependent.phase in ENDED) or (event == "containers" and dependent.restarts)
            leaving = event == "deleting" or (event == "removed" and dependent.deleted_at is None)
            if (ended or leaving) and not self.deleted_it(dependent):
                peers = [pod for pod in self.pods.values() if pod.group == dependent.group]
                if self._recreates(dependent, leaving, peers):
                    self.server.work.add(partial(self._restart_group, peers, dependent.group or ""))
        super().on_dependent_event(dependent, event)

    def _recreates(self, lost: Pod, leaving: bool, peers: list[Pod]) -> bool:
        policy = self._wanted.get("restartPolicy")
        if policy in ("None", "Default"):  # the workers still go with their leader, which owns them
            return leaving and lost.labels.get(f"{_PREFIX}/worker-index") == "0"
        return policy != "RecreateGroupAfterStart" or all(pod.phase != "Pending" for pod in (lost, *peers))

    def _restart_group(self, pods: list[Pod], group: str) -> None:
        for item in filter(None, [*pods, self.dependents.get(f"podgroup/{group}")]):
            self.server.delete(item, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))


def _in_own_domain(template: Body | None, topology_key: str, group: str) -> Body:
    """With its own group's pods, and away from those of any other."""
    together = [{"key": _GROUP_KEY, "operator": "In", "values": [group]}]
    others = [{"key": _GROUP_KEY, "operator": "Exists"}, {"key": _GROUP_KEY, "operator": "NotIn", "values": [group]}]
    affinity = {}
    for kind, wanted in ("podAffinity", together), ("podAntiAffinity", others):
        term = {"labelSelector": {"matchExpressions": wanted}, "topologyKey": topology_key}
        affinity[kind] = {_REQUIRED: [*(dig(template, "spec", "affinity", kind, _REQUIRED) or []), term]}
    return merge_patch(template, {"spec": {"affinity": affinity}})
