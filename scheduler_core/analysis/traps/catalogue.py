"""All the traps, and asking them about a job."""

from scheduler_core.analysis.traps import (
    dead_nodes,
    deserved_devices,
    enqueue,
    error_cache,
    guarantees,
    halts,
    lost_devices,
    quota,
    rollout,
    terminating,
)
from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.trap import Diagnosis, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.history.records import Record

TRAPS: dict[str, Trap] = {  # those that stop the most come first
    trap.name: trap
    for trap in (
        halts.GuaranteesCrash(),
        halts.HierarchyStops(),
        error_cache.ErrorCache(),
        rollout.StalledRollout(),
        quota.QuotaCountsTwice(),
        terminating.StuckTerminating(),
        lost_devices.LostDevices(),
        dead_nodes.DeadNodes(),
        guarantees.EatenGuarantee(),
        enqueue.EnqueueBeforeReclaim(),
        deserved_devices.DeservedDevicesOnly(),
    )
}


def diagnose(cluster: ClusterView, group: Record | None) -> tuple[Diagnosis, ...]:
    """The traps that keep a PodGroup waiting. One view serves all the questions about a state."""
    if group is None or group.reason is None or group.ended is not None:
        return ()
    wait = Wait(cluster, group, group.reason)
    return tuple(found for trap in TRAPS.values() if (found := trap.diagnose(wait)))
