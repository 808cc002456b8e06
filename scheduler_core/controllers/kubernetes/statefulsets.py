"""StatefulSets: numbered pods, made one after another unless the policy is Parallel."""

from scheduler_core.controllers.kubernetes.replicated import Replicated
from scheduler_core.controllers.kubernetes.volumes.templates import after_scaling_down, with_own_claims
from scheduler_core.controllers.runtime.workload import is_ready, pod_body
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, Object, dig
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.model.suffixes import template_hash

_REVISION_LABEL = "controller-revision-hash"


class StatefulSet(Replicated):
    CONTROLLER = "statefulset-controller"

    def restore(self, status: Body) -> None:
        super().restore(status)
        self._current = self._update = ""  # the revisions before and after the rollout
        self._pod_bodies: dict[str, Body] = {}  # by revision
        self._dumped_revisions: dict[str | None, str] = {}  # our name for each that is the dumped template's
        self._dumped_status = status
        if dig(self.spec, "updateStrategy", "rollingUpdate", "maxUnavailable") not in (None, 1):
            self.not_simulated("maxUnavailable", "one pod is replaced at a time, as without its feature gate")

    def selects(self, item: Object) -> bool:
        name, _, ordinal = item.name.rpartition("-")
        return name == self.name and ordinal.isdecimal() and super().selects(item)

    @property
    def _ordered(self) -> bool:
        return self.spec.get("podManagementPolicy") != "Parallel"

    @property
    def _partition(self) -> int:
        return dig(self.spec, "updateStrategy", "rollingUpdate", "partition") or 0

    def reconcile(self) -> None:
        self.claim()
        self._follow_template()
        self.wake_when_available(self.pods.values())
        first = dig(self.spec, "ordinals", "start") or 0
        ordinals = {f"{self.name}-{n}": n for n in range(first, first + self.replicas)}
        held = self._fill(ordinals)
        surplus = [self.pods[name] for name in sorted(self.pods.keys() - ordinals, key=lambda name: (len(name), name))]
        if held is None:
            self._shed(surplus)
            if not (surplus and self._ordered):
                self._update_one(ordinals)
        status = {
            "replicas": len(self.pods),
            "readyReplicas": sum(map(is_ready, self.pods.values())),
            "availableReplicas": sum(map(self.is_available, self.pods.values())),
            "currentRevision": self._current,
            "updateRevision": self._update,
        }
        self.update_status("Active", held if held and held.facts["missing"] else self._lingering(ordinals), status)

    def _lingering(self, ordinals: dict[str, int]) -> Reason | None:
        """A pod's replacement has the same name, so it cannot be made until the old one has gone."""
        leaving = [pod for name in ordinals if (pod := self.pods.get(name)) and pod.deleted_at is not None]
        if not leaving:
            return None
        return codes.WAITS_FOR_POD(self.CONTROLLER, {"pod": leaving[0].ref, "until": "Gone", "missing": len(leaving)})

    def _follow_template(self) -> None:
        self._update = f"{self.name}-{template_hash(self.spec.get('template'))}"
        if self._update not in self._pod_bodies:
            self._pod_bodies[self._update] = pod_body(self.spec.get("template"), {_REVISION_LABEL: self._update})
        if not self._current:
            current, update = (self._dumped_status.get(f"{which}Revision") for which in ("current", "update"))
            settled = current == update or not (current and update)
            labels = [pod.labels.get(_REVISION_LABEL) for pod in self.pods.values()] if self.dumped else []
            self._dumped_revisions = dict.fromkeys(labels if settled else [update], self._update)
            self._current = self._update if settled else str(current)
        elif self._current != self._update and self._is_rolled_out():
            self._current = self._update

    def _is_rolled_out(self) -> bool:
        return sum(is_ready(pod) and self._is_updated(pod) for pod in self.pods.values()) >= self.replicas

    def _is_updated(self, pod: Pod) -> bool:
        revision = pod.labels.get(_REVISION_LABEL)
        return self._dumped_revisions.get(revision, revision) == self._update

    def _body_for(self, position: int) -> Body:
        """A pod below the partition is made again as it was."""
        revision = self._current if position < self._partition else self._update
        if revision not in self._pod_bodies:
            self.not_simulated("currentRevision", "a dump lacks its template, so pods are made from the new one")
        return self._pod_bodies.get(revision, self._pod_bodies[self._update])

    def _fill(self, ordinals: dict[str, int]) -> Reason | None:
        for position, (name, ordinal) in enumerate(ordinals.items()):
            pod = self.pods.get(name)
            if pod and pod.phase in ENDED:
                self._delete(pod, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
            if name not in self.pods:
                labels = {"statefulset.kubernetes.io/pod-name": name, "apps.kubernetes.io/pod-index": str(ordinal)}
                pod = self.make_pod(name, with_own_claims(self, name, self._body_for(position)), labels)
                if name in self.pods:
                    self.record_event("SuccessfulCreate", f"create Pod {name} in StatefulSet {self.name} successful")
            if pod and self._ordered and not self.is_available(pod):
                until = "Gone" if pod.deleted_at is not None else "Available" if is_ready(pod) else "Running"
                return codes.WAITS_FOR_POD(
                    self.CONTROLLER, {"pod": pod.ref, "until": until, "missing": len(ordinals.keys() - self.pods)}
                )
        return None

    def _shed(self, surplus: list[Pod]) -> None:
        """In order, only the last goes, and not while both it and an earlier one are unavailable."""
        if self._ordered:
            unavailable = [pod for pod in surplus if not self.is_available(pod)]
            surplus = [pod for pod in surplus[-1:] if pod not in unavailable[1:]]
        reason = codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": self.replicas})
        for pod in reversed(surplus):
            self._delete(pod, reason)
            after_scaling_down(self, pod.name, reason)

    def _update_one(self, ordinals: dict[str, int]) -> None:
        if dig(self.spec, "updateStrategy", "type") == "OnDelete":
            return
        for name in reversed(list(ordinals)[self._partition :]):
            pod = self.pods.get(name)
            if pod and not self._is_updated(pod):
                self._delete(pod, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
                return
            if not pod or not self.is_available(pod):
                return

    def _delete(self, pod: Pod, reason: Reason) -> None:
        if pod.deleted_at is None:
            self.cluster.delete_pod(pod, reason)
            self.record_event("SuccessfulDelete", f"delete Pod {pod.name} in StatefulSet {self.name} successful")
