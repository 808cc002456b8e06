"""ReplicaSets: so many pods alive, whichever they are."""

import heapq
from collections import Counter
from operator import attrgetter
from typing import Any

from scheduler_core.controllers.kubernetes.pod_tally import PodTally
from scheduler_core.controllers.kubernetes.replicated import Replicated
from scheduler_core.controllers.runtime.workload import is_ready, pod_body
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Body, Object
from scheduler_core.model.pods import Pod

_READY = (True, True, True)


def progress(pod: Pod) -> tuple[bool, bool, bool]:
    """Kubernetes sheds first the pods that have got least far."""
    return bool(pod.node), pod.phase == "Running", is_ready(pod)


class ReplicaSet(Replicated):
    CONTROLLER = "replicaset-controller"

    def read(self, body: Body) -> None:
        self.body = body
        self._pod_body = pod_body(self.spec.get("template"), {})

    def restore(self, status: Body) -> None:
        super().restore(status)
        self._tally, self._tallied_with = PodTally(self, self.availability), self.spec.get("minReadySeconds")

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        if isinstance(dependent, Pod):
            self._tally.changed[dependent] = None
        super().on_dependent_event(dependent, event)

    def release(self, dependent: Object) -> None:
        super().release(dependent)
        if isinstance(dependent, Pod):
            self._tally.changed[dependent] = None

    @property
    def tally(self) -> PodTally:
        if (wait := self.spec.get("minReadySeconds")) != self._tallied_with:
            self._tally, self._tallied_with = PodTally(self, self.availability), wait
        self._tally.catch_up()
        return self._tally

    @property
    def ready(self) -> int:
        return len(self.tally.ready)

    @property
    def available(self) -> int:
        tally = self.tally
        return len(tally.ready) - len(tally.not_yet_available)

    def reconcile(self) -> None:
        self.claim()
        self.wake_when_available(self.tally.not_yet_available)
        surplus = len(self.tally.active) - self.replicas
        for _ in range(-surplus):
            self.record_event(
                "SuccessfulCreate", f"Created pod: {self.make_generated_pod(f'{self.name}-', self._pod_body).name}"
            )
        for pod in self._least_valued(surplus) if surplus > 0 else ():
            self.cluster.delete_pod(
                pod, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": self.replicas})
            )
            self.record_event("SuccessfulDelete", f"Deleted pod: {pod.name}")
        status = {
            "replicas": self.replicas,
            "readyReplicas": self.ready,
            "availableReplicas": self.available,
            "terminatingReplicas": len(self.tally.terminating),
        }
        self.update_status("Active", status=status)

    def _least_valued(self, count: int) -> list[Pod]:
        """The very least comes last. Among equals, those go that share a node with most pods of the same Deployment."""
        crowding = Counter[str | None]()
        for one in self.server.ownership.others.get(self.owner or "", {}).values():
            if isinstance(one, ReplicaSet):
                crowding.update(map(attrgetter("node"), one.tally.active))
        active, ready = self.tally.active, self.tally.ready

        def value(pod: Pod) -> tuple[Any, ...]:
            cost, age = active[pod]
            return _READY if pod in ready and pod.node else progress(pod), cost, -crowding[pod.node], age

        return heapq.nsmallest(count, filter(active.__contains__, reversed(self.pods.values())), key=value)[::-1]
