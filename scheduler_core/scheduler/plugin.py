"""What a plugin may have an opinion on. Override the stages that yours joins; docs/plugins.md shows how."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any, ClassVar, Literal, Protocol

from scheduler_core.model.durations import parse_duration
from scheduler_core.model.payloads import Sharing
from scheduler_core.model.problems import Severity
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.amounts import UNLIMITED, Amounts
from scheduler_core.scheduler.cache.arrays import Indices, Mask, Scores
from scheduler_core.scheduler.cache.hypernodes import HyperNode
from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.job_topology import HyperNodeSearch
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.placement.refusals import Refusal

__all__ = [
    "UNLIMITED", "Amounts", "Argument", "Conflict", "CycleView", "HyperNode", "HyperNodeSearch", "Indices", "Job",
    "LedgerView", "Load", "Mask", "Plugin", "QueueInfo", "Reason", "Refusal", "Scores", "Severity", "Sharing",
    "Shields", "SubGroup", "Task", "Vote", "parse_duration",
]  # fmt: skip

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
class Conflict:
    """Another plugin that does not go with this one. An error is what makes Volcano reject the configuration."""

    other: str
    severity: Severity
    message: str
    with_flag: str | None = None
    in_same_tier: bool = False


class CycleView(Protocol):
    """What a plugin may ask of the cycle."""

    @property
    def now(self) -> int:
        """In milliseconds since the run began."""

    @property
    def date(self) -> datetime:
        """The same moment in the scenario's calendar, in UTC."""

    def wake_at(self, moment: int, *, background: bool = False) -> None:
        """Has a cycle run at or just after that moment. In the `background`, a run that has settled ends first."""

    def is_configured(self, plugin_name: str) -> bool: ...

    def in_victim_order(self, preemptor: Job, victims: Iterable[Task]) -> list[Task]: ...


class Configurable:
    """An action or a plugin. The first line of its docstring is its summary in the catalogue."""

    name: ClassVar[str]
    ARGUMENTS: ClassVar[tuple[Argument, ...]] = ()

    # What it reads beyond the fields that scheduling always does. It sees no others, and a link keeps no others.
    ANNOTATIONS: ClassVar[tuple[str, ...]] = ()  # keys, on any kind
    FIELDS: ClassVar[tuple[str, ...]] = ()  # such as pod.spec.serviceAccountName

    # Without this promise, a run with an outside action or a stand-in is the reference. No built-in class makes it.
    allows_short_cuts: ClassVar[bool] = False

    @classmethod
    def with_defaults(cls, arguments: Mapping[str, Any]) -> dict[str, Any]:
        return {argument.name: argument.default for argument in cls.ARGUMENTS} | dict(arguments)


class Plugin(Configurable):
    """Made when a configuration takes effect, and kept until the next. It must not read the wall clock or dice."""

    FLAGS: ClassVar[tuple[str, ...]] = ()  # those that it reads itself, such as enableHierarchy
    CONFLICTS: ClassVar[tuple[Conflict, ...]] = ()

    cycle: CycleView
    flags: Mapping[str, bool] = {}  # the enable… flags that the configuration states

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        self.ledger = ledger
        self.arguments = self.with_defaults(arguments)

    def joins(self, stage: str) -> bool:
        return getattr(type(self), stage) is not getattr(Plugin, stage)

    # Keeping state.

    def layout_changed(self) -> None:
        """Work out here what follows from nodes, queues and classes. It may come before any cycle: keep no history."""

    def open(self) -> None:
        """A cycle begins. Whatever will change with time alone must be announced with `self.cycle.wake_at`."""

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        """A task's status or node has changed: within a cycle, by a rollback, or between cycles.

        A new task comes from Absent, as do all that are there when the plugin is made. Its job may have no `group`.
        """

    def close(self) -> None:
        """The cycle has ended. What it decided is written, and the places that it only held are free again."""

    # Orders. Each returns a sort key, and the smaller goes first.

    def namespace_order(self, namespace: str) -> Any:
        """Asked only by a release whose allocate takes turns among namespaces."""

    def queue_order(self, queue: QueueInfo) -> Any: ...

    def job_order(self, job: Job) -> Any: ...

    def subgroup_order(self, subgroup: SubGroup) -> Any: ...

    def task_order(self, task: Task) -> Any: ...

    def victim_queue_order(self, queue: QueueInfo, preemptor: QueueInfo) -> Any: ...

    # Jobs.

    def enqueue_vote(self, job: Job) -> Vote | Reason:
        """A reason rejects."""
        return Vote.ABSTAIN

    def enqueued(self, job: Job) -> None: ...

    def job_invalid(self, job: Job) -> Reason | None:
        return None

    def job_ready(self, job: Job) -> bool:
        return True

    def job_pipelined(self, job: Job) -> Vote:
        return Vote.ABSTAIN

    def job_starving(self, job: Job) -> bool:
        return True

    def job_unschedulable(self, job: Job) -> bool:
        """As the cycle ends: whether its PodGroup gets the Unschedulable condition."""
        return False

    def subgroup_ready(self, subgroup: SubGroup) -> bool:
        return True

    def subgroup_pipelined(self, subgroup: SubGroup) -> Vote:
        return Vote.ABSTAIN

    # Queues. A reason refuses.

    def overused(self, queue: QueueInfo) -> Reason | None:
        return None

    def refuse_allocation(self, task: Task, after: int = 0) -> Reason | None:
        """Whether the task's queue could take it, had it already taken `after` more of the same shape."""
        return None

    def refuse_reclaim(self, queue: QueueInfo, tasks: Sequence[Task]) -> Reason | None:
        return None

    def deserved_shares(self) -> Mapping[QueueInfo, Amounts]:
        """Only to be shown. Return the same object for as long as they stay the same."""
        return {}

    def explain_share(self, queue: QueueInfo, with_working: bool) -> Sharing | None:
        """The figures behind one of those, as `sharing` in docs/changes.md."""
        return None

    # Victims. A shield yields the candidates that it protects, and why.

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        return ()

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        return ()

    def shield_from_gang(self, preemptor: Job, action: str, candidates: Sequence[Task]) -> Shields:
        return ()

    def victim_tasks(self, running: Sequence[Task]) -> Iterable[tuple[Task, Reason]]:
        """Those that shuffle is to evict, and why."""
        return ()

    # Nodes. Masks span `self.ledger.nodes`.

    needs_pre_filter = False  # whether its filters refuse a task that no action has tried in this cycle
    loses_victims = False  # whether Kubernetes' filters and scorers are not told of an eviction that is rolled back

    def static_filter(self, task: Task) -> Sequence[Refusal]:
        """May depend only on the task's shape, its queue, the Node objects and what is declared: it is cached."""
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

    def hypernode_gradients(self, search: HyperNodeSearch) -> list[list[HyperNode]]:
        """The HyperNodes to try for a job or one of its sub-groups, in batches, the best batch first."""
        return [[search.within]]

    def score_hypernodes(self, tasks: Collection[Task], hypernodes: Sequence[HyperNode]) -> list[float]:
        """For those of one batch in which a job's or a sub-group's tasks have been found to fit."""
        return [0] * len(hypernodes)

    # Promises. Each lets a big run skip some work. The defaults promise nothing, which is right, only slower.

    reserves_on_vote = True  # false: casting `enqueue_vote` changes none of its later votes
    stable_job_order = False  # `job_order`, `job_invalid`, `job_unschedulable` change only with job, node or queue
    exact_rollback = False  # `moved` leaves no trace of a placement or an eviction that is rolled back
    needs_minimum = False  # `job_ready` and `job_pipelined` both refuse a job that is below its minMember
    starves_below_minimum = False  # `job_starving` goes by the job alone, and holds while it is below its minMember
    same_for_replicas = False  # its queue stages, shields and `can_seat` treat a job's pods of one shape alike
    reclaim_obeys_room = False  # `refuse_reclaim` refuses whatever exceeds `allocation_room`

    def enqueue_room(self, queue: QueueInfo, resource: str) -> float:
        """It rejects a job whose minResources exceed this. While enqueue runs, this can only shrink."""
        return UNLIMITED

    def allocation_room(self, queue: QueueInfo, resource: str) -> float:
        """It refuses the queue more than this. Within a cycle, only an eviction or a rollback makes this grow."""
        return UNLIMITED

    def protects_all(self, stage: str, preemptor_priority: int, queue: QueueInfo, priority: int) -> bool:
        """For the rest of the cycle, that shield protects all the queue's jobs of this priority.

        A job that evicts from itself is its own victim, if all its pods have one template.
        """
        return False

    def protects_all_now(self, queue: QueueInfo) -> bool:
        """Until the queue is allocated more, `shield_from_reclaim` protects all its pods."""
        return False

    def reclaim_allowance(self, queue: QueueInfo) -> tuple[str, float] | None:
        """It protects the queue's other pods on a node once those offered hold this much of a resource."""
        return None

    def filter_is_steady(self, task: Task) -> bool:
        """All cycle long, `filter` refuses the same nodes as unresolvable, for this pod and those of its template."""
        return False

    def skips_pre_filter(self, task: Task) -> bool:
        """In this cycle, `filter` gives pods of that template no refusal that is unresolvable or from a pre-filter."""
        return False
