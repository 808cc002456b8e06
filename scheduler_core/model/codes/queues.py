"""What enqueue and the queues' plugins say. `by` is the plugin that decided."""

from typing import Literal, NotRequired, TypedDict

from scheduler_core.model.codes.code import Category, Code, NoFacts
from scheduler_core.model.codes.protections import Protected
from scheduler_core.model.resources import NaturalResources

LimitSource = Literal["deserved", "capability", "cluster", "guarantees", "parent"]
TreeFault = Literal[
    "missing-parent",
    "cycle",
    "job-in-parent",
    "no-root",
    "capability-above-parent",
    "children-deserve-more",
    "children-guaranteed-more",
]


class OfQueue(TypedDict):
    queue: str


class QueueNotOpen(OfQueue):
    state: str


class QueueTreeBroken(OfQueue, Protected):
    """It stops every queue, and protects every pod."""

    fault: TreeFault
    resource: NotRequired[str]  # of which children have more than their parent


class BetweenCycles(TypedDict):
    period: int
    next: int


class BadArgument(TypedDict):
    """The scheduler exits as it reads it."""

    plugin: str
    argument: list[str | int]  # the path within the plugin's arguments
    wanted: str


class SchedulerCrashes(Protected):
    resource: str  # of which guarantees promise more than there is


class Shortage(TypedDict):
    resource: str
    need: float


class EnqueueShortage(Shortage):
    resources: list[str]  # all that are short
    inqueue: float
    room: float
    message: str


class ClusterOvercommitted(EnqueueShortage):
    total: float
    factor: float
    used: float


class QueueLimit(Shortage):
    queue: str  # may be an ancestor of the job's
    allocated: float  # with the pods that the gang has placed on trial
    admitted: NotRequired[float]  # kept for pods that have passed the allocation gate and have no node
    limit: float
    limitFrom: LimitSource


class QueueFull(QueueLimit, EnqueueShortage):
    elastic: float


class NamespaceQuotaExceeded(Shortage):
    quota: str
    used: float
    reserved: float  # by jobs enqueued in this cycle
    hard: float
    message: str


class QueueShare(OfQueue):
    allocated: NaturalResources
    deserved: NaturalResources
    resources: NotRequired[list[str]]  # those that the pod asks for


QUEUE_MISSING = Code("queue-missing", Category.UNSCHEDULED, OfQueue)
NO_ENQUEUE_ACTION = Code("no-enqueue-action", Category.UNSCHEDULED, NoFacts)
NEXT_CYCLE = Code("next-cycle", Category.UNSCHEDULED, NoFacts)  # its phase has just changed
QUEUE_NOT_OPEN = Code("queue-not-open", Category.UNSCHEDULED, QueueNotOpen)
QUEUE_TREE_BROKEN = Code("queue-tree-broken", Category.UNSCHEDULED, QueueTreeBroken)
BETWEEN_CYCLES = Code("between-cycles", Category.UNSCHEDULED, BetweenCycles)  # under a long --schedule-period
BAD_ARGUMENT = Code("bad-argument", Category.UNSCHEDULED, BadArgument)
SCHEDULER_CRASHES = Code("scheduler-crashes", Category.UNSCHEDULED, SchedulerCrashes)
NAMESPACE_QUOTA_EXCEEDED = Code("namespace-quota-exceeded", Category.UNSCHEDULED, NamespaceQuotaExceeded)
ENQUEUE_REJECTED = Code("enqueue-rejected", Category.UNSCHEDULED, NoFacts)  # a plugin said no, and gave no reason
CLUSTER_OVERCOMMITTED = Code("cluster-overcommitted", Category.ENQUEUE_LIMIT, ClusterOvercommitted)
QUEUE_FULL = Code("queue-full", Category.ENQUEUE_LIMIT, QueueFull)
QUEUE_OVERUSED = Code("queue-overused", Category.QUEUE_SHARE, QueueShare)
QUEUE_SHARE_SPENT = Code("queue-share-spent", Category.QUEUE_SHARE, QueueLimit)  # `need` is one pod's
# capacity lets it borrow, but not reclaim. `allocated` counts the pod.
BEYOND_DESERVED = Code("beyond-deserved", Category.QUEUE_SHARE, QueueShare)
