"""What a plugin may have an opinion on. Override the stages that yours joins; docs/plugins.md shows how."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.amounts import UNLIMITED
from scheduler_core.scheduler.jobs import Job, SubGroup
from scheduler_core.scheduler.ledger import Ledger
from scheduler_core.scheduler.nodes import Indices, Load, Mask, Scores
from scheduler_core.scheduler.tasks import Task
from scheduler_core.scheduler.topology.demands import Search
from scheduler_core.scheduler.topology.tree import HyperNode

if TYPE_CHECKING:
    from scheduler_core.scheduler.cycle import Cycle

Shields = Iterable[tuple[Task, Reason]]


class Vote(Enum):
    PERMIT = "permit"
    ABSTAIN = "abstain"
    REJECT = "reject"


@dataclass(frozen=True)
class Argument:
    name: str  # one that ends in a dot stands for all that begin so
    type: Literal["int", "float", "bool", "string", "duration", "object"]
    default: Any
    summary: str
    simulated: bool = True


@dataclass(frozen=True)
class Refusal:
    """The nodes that a filter turns away for one cause."""

    nodes: Mask
    cause: str  # a short code, such as "taint"
    message: str  # Volcano's, such as "node(s) had untolerated taint(s)"
    resolvable: bool = False  # whether preempt and reclaim still consider such a node
    facts: Mapping[str, Any] = field(default_factory=dict)


class Configurable:
    """An action or a plugin. The first line of its docstring is its summary in the catalogue."""

    name: ClassVar[str]
    ARGUMENTS: ClassVar[tuple[Argument, ...]] = ()

    def __init__(self, ledger: Ledger, arguments: Mapping[str, Any]) -> None:
        self.ledger = ledger
        self.arguments = {argument.name: argument.default for argument in self.ARGUMENTS} | dict(arguments)


class Action(Configurable):
    may_be_put_off: ClassVar[bool] = False  # and so calls `cycle.catch_up` itself, before it does anything

    def run(self, cycle: "Cycle") -> None:
        raise NotImplementedError


class Plugin(Configurable):
    """Made when a configuration takes effect, and kept until the next. It must not read the wall clock or dice."""

    # What it reads beyond the fields that scheduling always does. It sees no others, and a link keeps no others.
    ANNOTATIONS: ClassVar[tuple[str, ...]] = ()  # keys, on any kind
    FIELDS: ClassVar[tuple[str, ...]] = ()  # such as pod.spec.serviceAccountName

    cycle: "Cycle"
    flags: Mapping[str, bool] = {}  # the enable… flags that the configuration states
    reserves_on_vote: ClassVar[bool] = False  # whether a PERMIT from enqueue_vote changes its later votes

    def joins(self, stage: str) -> bool:
        return getattr(type(self), stage) is not getattr(Plugin, stage)

    def open(self) -> None:
        """A cycle begins. Whatever will change with time alone must be announced with `self.cycle.wake_at`."""

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        """A task's status or node has changed: within a cycle, by an undo, or between cycles."""

    # Orders. Each returns a sort key, and the smaller goes first.

    def queue_order(self, queue: Account) -> Any: ...

    def job_order(self, job: Job) -> Any: ...

    def subgroup_order(self, subgroup: SubGroup) -> Any: ...

    def task_order(self, task: Task) -> Any: ...

    def victim_queue_order(self, queue: Account, claimant: Account) -> Any: ...

    # Jobs.

    def enqueue_vote(self, job: Job) -> Vote | Reason:
        """A reason rejects."""
        return Vote.ABSTAIN

    def enqueue_room(self, queue: Account, resource: str) -> float:
        """A promise that lets waiting jobs sleep: a job whose minResources exceed this will be rejected."""
        return UNLIMITED

    def enqueued(self, job: Job) -> None: ...

    def job_invalid(self, job: Job) -> Reason | None:
        return None

    def job_ready(self, job: Job) -> bool:
        return True

    def job_pipelined(self, job: Job) -> Vote:
        return Vote.ABSTAIN

    def job_starving(self, job: Job) -> bool:
        return True

    def subgroup_ready(self, subgroup: SubGroup) -> bool:
        return True

    def subgroup_pipelined(self, subgroup: SubGroup) -> Vote:
        return Vote.ABSTAIN

    # Queues. A reason refuses.

    def overused(self, queue: Account) -> Reason | None:
        return None

    def refuse_allocation(self, task: Task, after: int = 0) -> Reason | None:
        """Whether the task's queue could take it, had it already taken `after` more of the same shape."""
        return None

    def allocation_room(self, queue: Account, resource: str) -> float:
        """A promise that lets waiting jobs sleep: no more than this will be allocated."""
        return UNLIMITED

    def refuse_reclaim(self, queue: Account, tasks: Sequence[Task]) -> Reason | None:
        return None

    # Victims. Each yields the candidates that it protects, and why.

    def shield_from_preempt(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        return ()

    def shield_from_reclaim(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        return ()

    def shield_from_gang(self, claimant: Job, action: str, candidates: Sequence[Task]) -> Shields:
        return ()

    def protects_all(self, stage: str, claimant_priority: int, queue: Account, priority: int) -> bool:
        """A promise that spares searches: for the rest of the cycle, that stage will protect all such other jobs."""
        return False

    def reclaim_allowance(self, queue: Account) -> tuple[str, float] | None:
        """Another: the queue's other pods on a node are protected once those offered hold this much of a resource."""
        return None

    # Nodes. Masks span `self.ledger.nodes`.

    def static_filter(self, task: Task) -> Sequence[Refusal]:
        """May depend only on the task's shape, its queue and the Node objects: the answer is cached."""
        return ()

    def filter(self, task: Task) -> Sequence[Refusal]:
        """Asked for every task, so return early where there is nothing to say."""
        return ()

    def can_seat(self, task: Task, index: int) -> bool:
        """Asked once victims have been evicted from that node, before the task is pipelined there."""
        return True

    def score_load(self, load: Load) -> Scores | None:
        """May depend only on `load.shape` and each node's own load: it is redone only for a node that is touched."""
        return None

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        """For scores that reach further, such as those normalised over the candidates. Asked for every task."""
        return None

    # HyperNodes.

    def hypernode_gradients(self, search: Search) -> list[list[HyperNode]]:
        """The HyperNodes to try for a job or one of its sub-groups, in batches, the best batch first."""
        return [[search.within]]

    def score_hypernodes(self, tasks: Collection[Task], hypernodes: Sequence[HyperNode]) -> list[float]:
        """For those of one batch in which a job's or a sub-group's tasks have been found to fit."""
        return [0] * len(hypernodes)
