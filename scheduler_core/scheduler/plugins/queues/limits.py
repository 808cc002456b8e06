"""What proportion and capacity share: a queue's real capability, and holding jobs and pods to a limit."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scheduler_core.model import codes
from scheduler_core.model.payloads import Sharing
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, natural
from scheduler_core.scheduler.cache.amounts import CPU_AND_MEMORY, TOLERANCE, UNLIMITED, Amounts, schedulable, shown
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.plugin import Plugin, Vote


def stated_capability(queue: QueueInfo) -> Resources:
    """A capability of 0 means no limit for cpu and memory, and none allowed for anything else."""
    stated = schedulable(queue.queue.capability)
    return {name: amount for name, amount in stated.items() if amount > 0 or name not in CPU_AND_MEMORY}


def guarantees(queues: Iterable[QueueInfo]) -> Resources:
    total: Resources = {}
    for queue in queues:
        add_resources(total, schedulable(queue.queue.guarantee))
    return total


def real_capability(queue: QueueInfo, whole: Amounts, guaranteed: Resources, capability: Amounts) -> dict[str, float]:
    """What is left of the whole once the other queues have their guarantees, up to the queue's capability."""
    own = schedulable(queue.queue.guarantee)
    left = {name: max(whole.get(name, 0) - guaranteed.get(name, 0), 0) + own.get(name, 0) for name in {**whole, **own}}
    return {name: min(amount, capability.get(name, UNLIMITED)) for name, amount in left.items()}


def _with_devices_as_named(limits: dict[str, float], capability: Amounts) -> dict[str, float]:
    """A capability that names any device allows none of the others. One that names none leaves all unlimited."""
    if not capability:
        return limits
    unnamed = UNLIMITED if capability.keys() <= {*CPU_AND_MEMORY, "pods"} else 0
    return {name: n if name in (*CPU_AND_MEMORY, "pods", *capability) else unnamed for name, n in limits.items()}


class QueueLimits(Plugin):
    same_for_replicas = True

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        super().__init__(ledger, arguments)
        self.policies = ledger.policies.for_plugins
        self.reserves_on_vote = not self.policies.reserve_after_vote
        self.halted: Reason | None = None  # what stops every queue in this cycle
        self.tolerance = 0 if self.policies.limits_only_requested_resources else TOLERANCE
        self.real_capabilities: dict[QueueInfo, dict[str, float]] = {}
        self.deserved: dict[QueueInfo, dict[str, float]] = {}
        self._reserved: dict[QueueInfo, Resources] = {}  # in this cycle

    def layout_changed(self) -> None:
        queues, total = self.ledger.queues, self.ledger.nodes.total
        guaranteed = guarantees(queues)
        self._last_spent: dict[object, Reason] = {}
        self.guarantees = {queue: schedulable(queue.queue.guarantee) for queue in queues}
        self._shown: dict[QueueInfo, Sharing] = {}  # what lasts as long as the layout, for all changes to share
        self.real_capabilities = {
            queue: real_capability(queue, total, guaranteed, stated_capability(queue)) for queue in queues
        }
        if not self.policies.capability_limits_only_named:
            for queue, limits in self.real_capabilities.items():
                self.real_capabilities[queue] = _with_devices_as_named(limits, schedulable(queue.queue.capability))

    def open(self) -> None:
        self._reserved, self.halted = {}, None
        if not self.policies.guarantees_beyond_cluster and any(queue.job_count for queue in self.ledger.queues):
            self.crash_if_above(guarantees(self.ledger.queues), self.ledger.nodes.total)

    def crash_if_above(self, promised: Amounts, whole: Amounts) -> None:
        """Volcano panics where a subtraction of resources would go below zero, and does so again on each restart."""
        if name := next((name for name, n in promised.items() if n >= whole.get(name, 0) + TOLERANCE), None):
            self.halted = codes.SCHEDULER_CRASHES(self.name, {"resource": name})
            self.ledger.warn(
                "scheduler-crash",
                f"this release's scheduler crashes in {self.name} while guarantees promise more {name} than there is; "
                "here no queue starts work meanwhile",
            )

    def path_to_root(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        """The queues whose limits apply, from the queue itself upwards."""
        return (queue,)

    def members(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        """The queues whose jobs count against this one's limit."""
        return (queue,)

    def allocation_limit(self, queue: QueueInfo) -> Amounts:
        return self.real_capabilities[queue]

    def unusable(self, queue: QueueInfo) -> Reason | None:
        if self.halted or queue.is_open or not self.policies.closed_queue_stops_scheduling:
            return self.halted
        return codes.QUEUE_NOT_OPEN(self.name, {"queue": queue.ref, "state": queue.queue.state})

    def limit_source(self, queue: QueueInfo, resource: str, limit: float) -> codes.LimitSource:
        if limit != self.real_capabilities[queue].get(resource, 0):
            return "deserved"
        if limit == stated_capability(queue).get(resource):
            return "capability"
        return "cluster" if limit == self.ledger.nodes.total.get(resource, 0) else "guarantees"

    def allocated(self, queue: QueueInfo, resource: str) -> int:
        return sum(member.allocated.get(resource, 0) for member in self.members(queue))

    def _spoken_for(self, queue: QueueInfo, resource: str) -> tuple[int, int, int]:
        allocated = inqueue = elastic = 0
        for member in self.members(queue):
            allocated += member.allocated.get(resource, 0)
            inqueue += member.inqueue.get(resource, 0) + self._reserved.get(member, {}).get(resource, 0)
            elastic += member.elastic.get(resource, 0)
        return allocated, inqueue, elastic

    def _own_enqueue_room(self, queue: QueueInfo, resource: str) -> float:
        allocated, inqueue, elastic = self._spoken_for(queue, resource)
        if_absent = 0 if self.policies.limits_only_requested_resources else UNLIMITED
        return self.real_capabilities[queue].get(resource, if_absent) - (allocated + inqueue - elastic)

    def _limiting_enqueue(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        return self.path_to_root(queue) if self.policies.capacity_parents_limit_enqueue else (queue,)

    def enqueue_room(self, queue: QueueInfo, resource: str) -> float:
        return min(self._own_enqueue_room(limited, resource) for limited in self._limiting_enqueue(queue))

    def enqueue_vote(self, job: Job) -> Vote | Reason:
        if unusable := self.unusable(job.queue):
            return unusable
        needs = job.min_asked
        if not self.policies.limits_only_requested_resources:
            needs = dict.fromkeys(self.real_capabilities[job.queue], 0) | (job.min_resources or {})
        for queue in self._limiting_enqueue(job.queue):
            if short := [name for name, need in needs.items() if need > self._own_enqueue_room(queue, name)]:
                return self._queue_full(needs, queue, short)
        if self.reserves_on_vote:  # and it stays reserved for this cycle, even if a later plugin says no
            self._reserve(job)
        return Vote.PERMIT

    def enqueued(self, job: Job) -> None:
        if not self.reserves_on_vote:
            self._reserve(job)

    def _reserve(self, job: Job) -> None:
        add_resources(self._reserved.setdefault(job.queue, {}), job.without_gated(job.min_resources or {}))

    def _queue_full(self, needs: Resources, queue: QueueInfo, short: list[str]) -> Reason:
        name = short[-1]
        limit, room = self.real_capabilities[queue].get(name, 0), max(self._own_enqueue_room(queue, name), 0)
        allocated, inqueue, elastic = self._spoken_for(queue, name)
        facts: codes.QueueFull = {
            "need": natural(name, needs[name]),
            "limit": natural(name, limit),
            "room": natural(name, room),
            "allocated": natural(name, allocated),
            "inqueue": natural(name, inqueue),
            "elastic": natural(name, elastic),
            "queue": queue.ref,
            "resource": name,
            "resources": short,
            "message": "queue resource quota insufficient: " + ", ".join(f"insufficient {one}" for one in short),
            "limitFrom": self.limit_source(queue, name, limit),
        }
        return codes.QUEUE_FULL(self.name, facts)

    def allocation_room(self, queue: QueueInfo, resource: str) -> float:
        path = self.path_to_root(queue)
        rooms = (self.allocation_limit(one).get(resource, 0) - self.allocated(one, resource) for one in path)
        return min(rooms) + self.tolerance

    def refuse_allocation(self, task: Task, after: int = 0) -> Reason | None:
        queue = task.job.queue
        asked = task.shape.asked if self.policies.limits_only_requested_resources else task.shape.charged
        return self.unusable(queue) or self.over_limit(self.path_to_root(queue), asked, after)

    def over_limit(
        self, path: Sequence[QueueInfo], asked: Resources, after: int = 0, kept: Resources | None = None
    ) -> Reason | None:
        """`kept` is room that the first queue keeps for other pods."""
        for queue in path:
            limits = self.allocation_limit(queue)
            for name, need in reversed(asked.items()):
                limit = limits.get(name, 0)
                if limit == UNLIMITED:
                    continue
                admitted = kept.get(name, 0) if kept and queue is path[0] else 0
                if (allocated := self.allocated(queue, name) + after * need) + admitted + need > limit + self.tolerance:
                    figures = (queue, name, need, allocated, admitted, limit)
                    if figures not in self._last_spent:  # each of a gang's remaining pods gets the same
                        self._last_spent = {figures: self._spent(*figures)}
                    return self._last_spent[figures]
        return None

    def _spent(self, queue: QueueInfo, name: str, need: int, allocated: int, admitted: int, limit: float) -> Reason:
        facts: codes.QueueLimit = {
            "queue": queue.ref,
            "resource": name,
            "limitFrom": self.limit_source(queue, name, limit),
            "need": natural(name, need),
            "allocated": natural(name, allocated),
            "limit": natural(name, limit),
        }
        if admitted:
            facts["admitted"] = natural(name, admitted)
        return codes.QUEUE_SHARE_SPENT(self.name, facts)

    def held_and_deserved(self, queue: QueueInfo, allocated: Amounts) -> codes.QueueShare:
        return {"queue": queue.ref, "allocated": shown(allocated), "deserved": shown(self.deserved[queue])}

    def within_deserved(self, queue: QueueInfo, allocated: Amounts) -> Reason:
        held, deserved = shown(allocated), shown(self.deserved[queue])
        return codes.WITHIN_DESERVED(self.name, {"queue": queue.ref, "allocated": held, "deserved": deserved})

    def too_small_to_give(self, queue: QueueInfo, left: Amounts, preemptor: Task) -> Reason | None:
        if self.policies.reclaim_from_smaller_queues:
            return None
        name = next((name for name, need in preemptor.shape.charged.items() if left.get(name, 0) < need), None)
        return codes.QUEUE_HOLDS_LESS(self.name, {"queue": queue.ref, "resource": name}) if name else None

    def deserved_shares(self) -> Mapping[QueueInfo, Amounts]:
        return self.deserved

    def explain_share(self, queue: QueueInfo, with_working: bool) -> Sharing:
        if queue not in self._shown:
            self._shown[queue] = {
                "by": self.name,
                "total": shown(self.ledger.nodes.total),
                "limit": shown(self.real_capabilities[queue]),
                "guarantee": shown(queue.queue.guarantee),
            }
        return self._shown[queue].copy()


def total_asked(tasks: Sequence[Task]) -> Resources:
    total: Resources = {}
    for task in tasks:
        add_resources(total, task.shape.asked)
    return total
