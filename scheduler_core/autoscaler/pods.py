"""How the autoscaler tells pods apart: which it overlooks, and which it would not evict."""

from scheduler_core.autoscaler.clock import MINUTE, ScanClock
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.daemons import PART_OF_THE_NODE
from scheduler_core.model.durations import SECOND, parse_duration
from scheduler_core.model.fields import disruptions_allowed
from scheduler_core.model.objects import Object, dig
from scheduler_core.model.pods import Pod
from scheduler_core.model.selectors import matches_labels

GPU = "nvidia.com/gpu"
PRIORITY_CUTOFF = -10
ANNOTATION_PREFIX = "cluster-autoscaler.kubernetes.io/"
# The operators of the last two make their pods through Jobs and StatefulSets.
_REPLICATED = ("replicationcontroller/", "replicaset/", "statefulset/", "job/", "trainjob/", "leaderworkerset/")
_SYSTEM_PODS_HOLD_FOR = 60 * MINUTE
_OVERDUE = 30 * SECOND


def is_expendable(pod: Pod) -> bool:
    return pod.template.priority < PRIORITY_CUTOFF


def is_part_of_node(pod: Pod) -> bool:
    return (pod.owner or "").startswith(PART_OF_THE_NODE) or "kubernetes.io/config.mirror" in pod.annotations


def is_long_terminating(pod: Pod, clock: ScanClock) -> bool:
    # The grace period is added to a deletionTimestamp, which has it already.
    return pod.deleted_at is not None and clock.has_reached(pod.deleted_at + 2 * pod.template.grace_period + _OVERDUE)


def counts_from(pod: Pod) -> int:
    """When it is old enough to trigger a scale-up."""
    try:
        return pod.created + parse_duration(pod.annotations.get(f"{ANNOTATION_PREFIX}pod-scale-up-delay", "0s"))
    except ValueError:
        return pod.created


def budgets_of(cluster: Cluster, pod: Pod) -> list[Object]:
    budgets = (one for one in cluster.objects["poddisruptionbudget"].values() if one.namespace == pod.namespace)
    return [budget for budget in budgets if matches_labels(budget.spec.get("selector"), pod.labels)]


def hindrance(cluster: Cluster, pod: Pod, clock: ScanClock) -> codes.Hindrance | None:
    """Why it may not be evicted to free its node."""
    budgets = budgets_of(cluster, pod)
    safe = pod.annotations.get(f"{ANNOTATION_PREFIX}safe-to-evict")
    if safe == "false":
        return "annotation"
    if safe != "true":
        if not (pod.owner or "").startswith(_REPLICATED):
            return "other-controller" if pod.owner else "no-controller"
        if _has_local_storage(pod):
            return "local-storage"
        if (
            pod.namespace == "kube-system"
            and not budgets
            and not clock.has_reached(pod.created + _SYSTEM_PODS_HOLD_FOR)
        ):
            return "kube-system"
    return None if all(map(disruptions_allowed, budgets)) else "budget"


def _has_local_storage(pod: Pod) -> bool:
    safe = pod.annotations.get(f"{ANNOTATION_PREFIX}safe-to-evict-local-volumes", "").split(",")
    return any(
        "hostPath" in volume or ("emptyDir" in volume and dig(volume, "emptyDir", "medium") != "Memory")
        for volume in pod.spec.get("volumes") or ()
        if volume.get("name") not in safe
    )
