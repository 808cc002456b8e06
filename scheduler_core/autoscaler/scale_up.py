"""One scan's look at the pods that wait: which would fit the nodes that there are, and which pool the rest call for."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from scheduler_core.autoscaler.clock import SCAN_INTERVAL, ScanClock, scan_at_or_after
from scheduler_core.autoscaler.estimation import Option, estimate, least_waste_first
from scheduler_core.autoscaler.pods import GPU, PRIORITY_CUTOFF, counts_from, is_expendable
from scheduler_core.autoscaler.pools import NodePool
from scheduler_core.autoscaler.snapshot import Snapshot
from scheduler_core.autoscaler.verdicts import AUTOSCALER
from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND
from scheduler_core.model.pods import UNSCHEDULABLE, Pod, PodTemplate
from scheduler_core.model.reasons import Reason

# How long it waits for more pods to follow the oldest. GPU nodes are dear, so it waits longer for those.
_SETTLING, _SETTLING_WITH_GPUS = 2 * SECOND, 30 * SECOND
_NAMED = 5


def job_ref(pod: Pod) -> str:
    return f"podgroup/{pod.group}" if pod.group else pod.owner or pod.ref


class ScaleUpPlan:
    """Leaves the waiting pods that fit seated in the snapshot, where they keep their nodes from being removed."""

    def __init__(
        self, snapshot: Snapshot, pools: Collection[NodePool], waiting: Sequence[Pod], clock: ScanClock
    ) -> None:
        self._pools, self._waiting, self._clock = pools, waiting, clock
        marked = [pod for pod in waiting if pod.scheduled_reason == UNSCHEDULABLE and not is_expendable(pod)]
        self._nominated = {pod for pod in marked if pod.nominated_node in snapshot.cluster.nodes}
        for pod in filter(self._nominated.__contains__, marked):
            snapshot.seat(pod, pod.nominated_node)
        self._seats = _seat(snapshot, [pod for pod in marked if pod not in self._nominated])
        homeless = (pod for pod in marked if pod not in self._nominated and pod not in self._seats)
        self._homeless = dict.fromkeys(pod for pod in homeless if clock.has_reached(counts_from(pod)))
        self._options = [estimate(snapshot, pool, list(self._homeless)) for pool in pools if self._homeless]
        self._ranked = least_waste_first(self._options, snapshot.cluster.ties)
        self._best_for = {pod: option for option in reversed(self._ranked) for pod in option.pods}
        self._settled_at = _settled_at(self._homeless) if self._homeless else clock.now

    @property
    def waits_for_more_pods(self) -> bool:
        return not self._clock.has_reached(self._settled_at)

    @property
    def choice(self) -> Option | None:
        return self._ranked[0] if self._ranked and not self.waits_for_more_pods else None

    def verdicts(self) -> dict[str, Reason]:
        jobs = defaultdict(list)
        for pod in self._waiting:
            jobs[job_ref(pod)].append(pod)
        return {ref: self._verdict(pods) for ref, pods in jobs.items()}

    def _verdict(self, pods: list[Pod]) -> Reason:
        marked = [pod for pod in pods if pod.scheduled_reason == UNSCHEDULABLE]
        unseen = len(pods) - len(marked)
        if helped := [pod for pod in marked if pod in self._best_for]:
            option = self._best_for[helped[0]]
            at = scan_at_or_after(max(self._settled_at, self._clock.now + SCAN_INTERVAL))
            due: codes.ScaleUpDue = {
                "pods": len(helped),
                "schedulable": unseen,
                "pool": option.pool.name,
                "nodes": option.nodes,
                "at": at,
            }
            return codes.SCALE_UP_DUE(AUTOSCALER, due)
        if left := [pod for pod in marked if pod in self._homeless]:
            refusals = [option.refusal(left[0]) for option in self._options]
            refusals.sort(
                key=lambda reason: (not codes.POOL_AT_GREATEST.matches(reason), codes.POOL_REFUSES.matches(reason))
            )
            return codes.NO_POOL_HELPS(AUTOSCALER, {"pods": len(left)}, tuple(refusals))
        counted = [pod for pod in marked if not is_expendable(pod) and pod not in self._nominated]
        if young := [pod for pod in counted if pod not in self._seats]:
            return codes.SCALE_UP_DELAYED(AUTOSCALER, {"pods": len(young), "until": min(map(counts_from, young))})
        if counted:
            return self._where_they_fit(counted, unseen)
        if nominated := self._nominated.intersection(marked):
            return codes.AWAITS_PREEMPTION(AUTOSCALER, {"pods": len(nominated)})
        if marked:
            priority = marked[0].template.priority
            return codes.EXPENDABLE(AUTOSCALER, {"pods": len(marked), "priority": priority, "cutoff": PRIORITY_CUTOFF})
        return codes.MARKED_SCHEDULABLE(AUTOSCALER, {"pods": unseen})

    def _where_they_fit(self, pods: list[Pod], unseen: int) -> Reason:
        nodes = list(dict.fromkeys(self._seats[pod] for pod in pods))
        booting = {
            pool.name: times for pool in self._pools if (times := [pool.booting[n] for n in nodes if n in pool.booting])
        }
        seen: codes.SeenInPart = {"pods": len(pods), "schedulable": unseen}
        if booting:
            ready_at = max(map(max, booting.values()))
            return codes.NODES_BOOTING(AUTOSCALER, {**seen, "pools": list(booting), "readyAt": ready_at})
        return codes.ROOM_ON_NODES(AUTOSCALER, {**seen, "nodes": nodes[:_NAMED], "nodeCount": len(nodes)})


def _seat(snapshot: Snapshot, pods: list[Pod]) -> dict[Pod, str]:
    ready = snapshot.mask(name for name, node in snapshot.cluster.nodes.items() if node.ready)
    seats: dict[Pod, str] = {}
    unseated: set[PodTemplate] = set()
    for pod in sorted(pods, key=lambda pod: -pod.template.priority):
        if pod.template not in unseated and (node := snapshot.place(pod, ready)):
            seats[pod] = node
        else:
            unseated.add(pod.template)
    return seats


def _settled_at(pods: Collection[Pod]) -> int:
    oldest = min(pod.created for pod in pods)
    with_gpus = [pod.created + _SETTLING_WITH_GPUS for pod in pods if pod.template.request.get(GPU)]
    return max(oldest + _SETTLING, min(with_gpus, default=oldest))
