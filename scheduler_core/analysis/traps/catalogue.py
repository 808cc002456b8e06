"""All the traps, and asking them about a job."""

from weakref import WeakKeyDictionary, proxy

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
from scheduler_core.history.state import State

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

# All the jobs of a state share one view. It refers to its state weakly, or neither would ever be freed.
_views: WeakKeyDictionary[State, tuple[int, ClusterView]] = WeakKeyDictionary()


def diagnose(state: State, holder: Record | None) -> tuple[Diagnosis, ...]:
    """The traps behind the reason that this record has. Only a PodGroup's can be one."""
    if not (holder and holder.kind == "podgroup" and holder.reason and holder.ended is None):
        return ()
    if state not in _views or _views[state][0] != state.seq:
        _views[state] = state.seq, ClusterView(proxy(state))
    wait = Wait(_views[state][1], holder, holder.reason)
    return tuple(found for trap in TRAPS.values() if (found := trap.diagnose(wait)))
