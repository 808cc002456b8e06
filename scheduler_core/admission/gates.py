"""The scheduling gate that Volcano's webhook gives to a pod that asks for it."""

from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import ALLOCATION_GATE

_UNWATCHED = ("kube-system", "volcano-system")


def allocation_gate(cluster: Cluster, namespace: str, pod: Body) -> Body:
    """The fields to set in its spec."""
    gates, gate = dig(pod, "spec", "schedulingGates") or [], {"name": ALLOCATION_GATE}
    asks = dig(pod, "metadata", "annotations", ALLOCATION_GATE) == "true" and namespace not in _UNWATCHED
    adds = asks and gate not in gates and cluster.release.has("queue-allocation-gate")
    return {"schedulingGates": [*gates, gate]} if adds else {}
