"""kube-scheduler's own count of what is on the nodes. It follows no Volcano release."""

from dataclasses import replace

from scheduler_core.model.cluster import Cluster
from scheduler_core.model.flags import Flags
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.releases import resolve_release
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.policies import Policies

# How Kubernetes 1.34 counts, filters and scores, in the switches that tell Volcano's copies of its plugins apart.
_KUBERNETES = {
    "pods-resource": True,
    "sidecars-counted": True,
    "pod-level-requests": True,
    "not-ready-nodes-counted": True,
    "spread-policies": True,
    "sidecar-host-ports": True,
    "nodeorder-counts-sidecars": True,
    "nodeorder-counts-pod-level": True,
    "nodeorder-scores-pod-level": False,
    "imagelocality-init-containers": True,
    "balanced-skips-besteffort": True,
    "balanced-scores-improvement": False,
    "soft-spread-misses-pods": False,
    "node-affinity-normalized": True,
    "vgpu-memory-ignored": False,
}


class KubeCache(Ledger):
    """May be made in mid-run."""

    def __init__(self, cluster: Cluster) -> None:
        policies = replace(Policies.of(resolve_release(None, _KUBERNETES)), releasing_fails=False)
        super().__init__(cluster, policies, Flags(scheduler_names=(DEFAULT_SCHEDULER,)))
        self.others_changed = False  # an object that a filter has read, other than a pod or a node
        for pod in cluster.pods.values():
            self._pod_changed(pod, "added")

    def _followed_changed(self, *_: object) -> None:
        self.others_changed = True
        self.wake()
