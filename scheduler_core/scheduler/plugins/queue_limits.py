"""What proportion and capacity share: a queue's real capability, and holding jobs and pods to a limit."""

from collections.abc import Mapping, Sequence
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, natural, natural_resources
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.amounts import UNLIMITED, Amounts, schedulable
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.ledger import Ledger
from scheduler_core.scheduler.plugin import Plugin, Vote
from scheduler_core.scheduler.tasks import Task

_WORTH_SAYING = 0.01  # on a big run, a deserved share is reported again when it has moved by this much


def shown(amounts: Amounts) -> dict[str, float]:
    return natural_resources({name: n for name, n in amounts.items() if name != "pods" and n != UNLIMITED})


def stated_capability(queue: Account) -> Resources:
    """A capability of 0 means no limit for cpu and memory, and none allowed for anything else."""
    stated = schedulable(queue.queue.capability)
    return {name: amount for name, amount in stated.items() if amount > 0 or name not in ("cpu", "memory")}


def guarantees(queues: Sequence[Account]) -> Resources:
    total: Resources = {}
    for queue in queues:
        add_resources(total, schedulable(queue.queue.guarantee))
    return total


def real_capability(queue: Account, whole: Amounts, guaranteed: Resources, capability: Amounts) -> dict[str, float]:
    """What is left of the whole once the other queues have their guarantees, up to the queue's capability."""
    own = schedulable(queue.queue.guarantee)
    left = {name: max(whole.get(name, 0) - guaranteed.get(name, 0), 0) + own.get(name, 0) for name in {**whole, **own}}
    return {name: min(amount, capability.get(name, UNLIMITED)) for name, amount in left.items()}


class QueueLimits(Plugin):
    reserves_on_vote = True

    def __init__(self, ledger: Ledger, arguments: Mapping[str, Any]) -> None:
        super().__init__(ledger, arguments)
        self.ceilings: dict[Account, dict[str, float]] = {}  # real capabilities
        self.deserved: dict[Account, dict[str, float]] = {}
        self._layout = -1
        self._reserved: dict[Account, Resources] = {}  # by this cycle's votes
        self._reported: dict[Account, tuple[Amounts, Any]] = {}

    def open(self) -> None:
        self._reserved = {}
        if self._layout != self.ledger.layout:
            self._layout = self.ledger.layout
            self.lay_out(list(self.ledger.accounts.values()))

    def lay_out(self, queues: list[Account]) -> None:
        """Works out what depends only on the nodes and the queues' own specs."""
        total, guaranteed = self.ledger.nodes.total, guarantees(queues)
        self.ceilings = {queue: real_capability(queue, total, guaranteed, stated_capability(queue)) for queue in queues}

    def line_of(self, queue: Account) -> Sequence[Account]:
        """The queues whose limits apply, from the queue itself upwards."""
        return (queue,)

    def members(self, queue: Account) -> Sequence[Account]:
        """The queues whose jobs count against this one's limit."""
        return (queue,)

    def allocation_limit(self, queue: Account) -> Amounts:
        return self.ceilings[queue]

    def unusable(self, queue: Account) -> Reason | None:
        if queue.is_open:
            return None
        return Reason("queue-not-open", self.name, {"queue": queue.ref, "state": queue.queue.state})

    def limit_source(self, queue: Account, resource: str, limit: float) -> str:
        if limit != self.ceilings[queue].get(resource, 0):
            return "deserved"
        if limit == stated_capability(queue).get(resource):
            return "capability"
        return "cluster" if limit == self.ledger.nodes.total.get(resource, 0) else "guarantees"

    def allocated(self, queue: Account, resource: str) -> int:
        return sum(member.allocated.get(resource, 0) for member in self.members(queue))

    def _spoken_for(self, queue: Account, resource: str) -> tuple[int, int, int]:
        allocated = inqueue = elastic = 0
        for member in self.members(queue):
            allocated += member.allocated.get(resource, 0)
            inqueue += member.inqueue.get(resource, 0) + self._reserved.get(member, {}).get(resource, 0)
            elastic += member.elastic.get(resource, 0)
        return allocated, inqueue, elastic

    def _own_enqueue_room(self, queue: Account, resource: str) -> float:
        allocated, inqueue, elastic = self._spoken_for(queue, resource)
        return self.ceilings[queue].get(resource, 0) - (allocated + inqueue - elastic)

    def enqueue_room(self, queue: Account, resource: str) -> float:
        return min(self._own_enqueue_room(limited, resource) for limited in self.line_of(queue))

    def enqueue_vote(self, job: Job) -> Vote | Reason:
        if unusable := self.unusable(job.queue):
            return unusable
        for queue in self.line_of(job.queue):
            if short := [name for name, need in job.min_asked.items() if need > self._own_enqueue_room(queue, name)]:
                return self._queue_full(job, queue, short)
        # The room is reserved by the vote itself, and stays so for this cycle even if a later plugin says no.
        add_resources(self._reserved.setdefault(job.queue, {}), job.without_gated(job.min_asked))
        return Vote.PERMIT

    def _queue_full(self, job: Job, queue: Account, short: list[str]) -> Reason:
        name = short[-1]
        limit, room = self.ceilings[queue].get(name, 0), max(self._own_enqueue_room(queue, name), 0)
        amounts = {"need": job.min_asked[name], "limit": limit, "room": room}
        amounts.update(zip(("allocated", "inqueue", "elastic"), self._spoken_for(queue, name), strict=True))
        facts: dict[str, Any] = {key: natural(name, amount) for key, amount in amounts.items()}
        message = "queue resource quota insufficient: " + ", ".join(f"insufficient {resource}" for resource in short)
        facts |= {"queue": queue.ref, "resource": name, "resources": short, "message": message}
        return Reason("queue-full", self.name, facts | {"limitFrom": self.limit_source(queue, name, limit)})

    def allocation_room(self, queue: Account, resource: str) -> float:
        line = self.line_of(queue)
        return min(self.allocation_limit(one).get(resource, 0) - self.allocated(one, resource) for one in line)

    def refuse_allocation(self, task: Task, after: int = 0) -> Reason | None:
        queue = task.job.queue
        return self.unusable(queue) or self.over_limit(self.line_of(queue), task.shape.asked, after)

    def over_limit(self, line: Sequence[Account], asked: Resources, after: int = 0) -> Reason | None:
        for queue in line:
            limits = self.allocation_limit(queue)
            for name, need in reversed(asked.items()):
                limit = limits.get(name, 0)
                if limit != UNLIMITED and (allocated := self.allocated(queue, name) + after * need) + need > limit:
                    amounts = {"need": need, "allocated": allocated, "limit": limit}
                    facts = {"queue": queue.ref, "resource": name, "limitFrom": self.limit_source(queue, name, limit)}
                    return Reason(
                        "queue-share-spent", self.name, facts | {k: natural(name, n) for k, n in amounts.items()}
                    )
        return None

    def within_deserved(self, queue: Account, allocated: Amounts) -> Reason:
        facts = {"queue": queue.ref, "allocated": shown(allocated), "deserved": shown(self.deserved[queue])}
        return Reason("within-deserved", self.name, facts)

    def is_worth_reporting(self, queue: Account) -> bool:
        if self.cycle.detailed or queue not in self._reported:
            return True
        old = self._reported[queue][0]
        for name, amount in self.deserved[queue].items():
            if abs(amount - old.get(name, 0)) > _WORTH_SAYING * amount:
                return True
        return len(old) != len(self.deserved[queue])

    def report(self, queue: Account, arithmetic: dict[str, Any]) -> None:
        sharing = {
            "by": self.name,
            "total": shown(self.ledger.nodes.total),
            "limit": shown(self.ceilings[queue]),
            "guarantee": shown(queue.queue.guarantee),
        }
        data = {"deserved": shown(self.deserved[queue]), "sharing": sharing | arithmetic}
        if queue not in self._reported or self._reported[queue][1] != data:
            self.ledger.cluster.report(queue.queue, data)
        self._reported[queue] = (self.deserved[queue], data)


def total_request(tasks: Sequence[Task]) -> Resources:
    total: Resources = {}
    for task in tasks:
        add_resources(total, task.shape.asked)
    return total
