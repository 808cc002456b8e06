"""ReplicaSets: so many pods alive, whichever they are."""

from scheduler_core.controllers.runtime.workload import Workload, is_active, is_ready, pod_body
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, given
from scheduler_core.model.pods import Pod


def pods_to_delete(pods: list[Pod], count: int) -> list[Pod]:
    """Those that Kubernetes sheds first: the unbound, those not yet running, the newest."""
    kept_first = sorted(pods, key=lambda pod: (not pod.node, pod.phase != "Running", pod.created))
    return kept_first[len(pods) - count :]


class ReplicaSet(Workload):
    CONTROLLER = "replicaset-controller"

    def read(self, body: Body) -> None:
        self.body = body
        self._pod_body = pod_body(self.spec.get("template"), {})
        self.replicas: int = given(self.spec.get("replicas"), 1)

    @property
    def ready(self) -> int:
        return sum(map(is_ready, self.pods.values()))

    def reconcile(self) -> None:
        active = list(filter(is_active, self.pods.values()))
        for _ in range(self.replicas - len(active)):
            self.record_event(
                "SuccessfulCreate", f"Created pod: {self.make_generated_pod(f'{self.name}-', self._pod_body).name}"
            )
        for pod in pods_to_delete(active, max(0, len(active) - self.replicas)):
            self.cluster.delete_pod(
                pod, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": self.replicas})
            )
            self.record_event("SuccessfulDelete", f"Deleted pod: {pod.name}")
        terminating = sum(pod.deleted_at is not None for pod in self.pods.values())
        status = {"replicas": self.replicas, "readyReplicas": self.ready, "terminatingReplicas": terminating}
        self.update_status("Active", status=status)
