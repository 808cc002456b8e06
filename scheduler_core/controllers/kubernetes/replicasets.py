"""ReplicaSets: so many pods alive, whichever they are."""

import re
from collections import Counter

from scheduler_core.controllers.kubernetes.replicated import Replicated
from scheduler_core.controllers.runtime.workload import is_active, is_ready, pod_body
from scheduler_core.model import codes
from scheduler_core.model.objects import Body
from scheduler_core.model.pods import Pod


def progress(pod: Pod) -> tuple[bool, bool, bool]:
    """Kubernetes sheds first the pods that have got least far."""
    return bool(pod.node), pod.phase == "Running", is_ready(pod)


def age(pod: Pod) -> tuple[int, int]:
    return -(pod.started_at or 0), -pod.created


def _deletion_cost(pod: Pod) -> int:
    stated = pod.annotations.get("controller.kubernetes.io/pod-deletion-cost", "")
    return int(stated) if re.fullmatch(r"-?[1-9][0-9]{0,9}", stated) else 0


class ReplicaSet(Replicated):
    CONTROLLER = "replicaset-controller"

    def read(self, body: Body) -> None:
        self.body = body
        self._pod_body = pod_body(self.spec.get("template"), {})

    @property
    def ready(self) -> int:
        return sum(map(is_ready, self.pods.values()))

    @property
    def available(self) -> int:
        return sum(map(self.is_available, self.pods.values())) if self.spec.get("minReadySeconds") else self.ready

    def reconcile(self) -> None:
        self.claim()
        active = list(filter(is_active, self.pods.values()))
        self.wake_when_available(active)
        for _ in range(self.replicas - len(active)):
            self.record_event(
                "SuccessfulCreate", f"Created pod: {self.make_generated_pod(f'{self.name}-', self._pod_body).name}"
            )
        if len(active) > self.replicas:
            for pod in self._most_valued_first(active)[self.replicas :]:
                self.cluster.delete_pod(
                    pod, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": self.replicas})
                )
                self.record_event("SuccessfulDelete", f"Deleted pod: {pod.name}")
        status = {
            "replicas": self.replicas,
            "readyReplicas": self.ready,
            "availableReplicas": self.available,
            "terminatingReplicas": sum(pod.deleted_at is not None for pod in self.pods.values()),
        }
        self.update_status("Active", status=status)

    def _most_valued_first(self, pods: list[Pod]) -> list[Pod]:
        """Among equals, those go first that share a node with the most pods of the same Deployment."""
        sets = self.server.ownership.others.get(self.owner or "", {}).values()
        related = (pod for one in sets if isinstance(one, ReplicaSet) for pod in one.pods.values())
        crowding = Counter(pod.node for pod in related if is_active(pod))
        return sorted(
            pods, key=lambda pod: (progress(pod), _deletion_cost(pod), -crowding[pod.node], age(pod)), reverse=True
        )
