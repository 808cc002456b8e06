"""Logs what the autoscaler makes of each waiting job and of each node, whenever that changes."""

from collections.abc import Mapping

from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.payloads import ScaleUp
from scheduler_core.model.reasons import Reason

AUTOSCALER = "cluster-autoscaler"
_SCALE_UPS_KEPT = 3


class Verdicts:
    """By the reference of a node, a PodGroup, or for a pod without one its owner or itself."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._reasons: Mapping[str, Reason] = {}
        self._scale_ups: dict[str, list[ScaleUp]] = {}

    def triggered(self, ref: str, scale_up: ScaleUp) -> None:
        kept = self._scale_ups[ref] = [*self._scale_ups.get(ref, ()), scale_up][-_SCALE_UPS_KEPT:]
        self._cluster.log.add(
            self._cluster.now, "autoscaler", ref, "Active", {"scaleUps": kept}, self._reasons.get(ref)
        )

    def replace(self, reasons: Mapping[str, Reason]) -> None:
        before, self._reasons = self._reasons, reasons
        for ref in {**before, **reasons}:
            if (reason := reasons.get(ref)) != before.get(ref):
                state = "Active" if reason or ref in self._scale_ups else GONE
                self._cluster.log.add(self._cluster.now, "autoscaler", ref, state, None, reason)
