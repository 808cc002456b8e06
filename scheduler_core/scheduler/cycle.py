"""One scheduling cycle: what its actions share, and what they leave for its close."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from scheduler_core.model.durations import SECOND
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.jobs import Job, SubGroup
from scheduler_core.scheduler.tasks import Task

if TYPE_CHECKING:
    from scheduler_core.scheduler.fit import NoFit
    from scheduler_core.scheduler.picking import Picker
    from scheduler_core.scheduler.scheduler import Scheduler
    from scheduler_core.scheduler.trace import Trace


class Trial(NamedTuple):
    """A placement that was rolled back."""

    status: str
    node: str
    evicting: bool


@dataclass(slots=True)
class Attempt:
    """What happened to one job in this cycle."""

    gate: Reason | None = None  # what stopped the job as a whole
    stops: dict[Task, Reason] = field(default_factory=dict)  # what stopped single tasks
    fit_errors: dict[Task, "NoFit"] = field(default_factory=dict)
    failed_roles: set[tuple[SubGroup | None, str]] = field(default_factory=set)
    trials: dict[Task, Trial] = field(default_factory=dict)
    rolled_back: int = 0  # how many tasks allocate had placed when it gave up
    notes: dict[tuple[str, str], Reason] = field(default_factory=dict)  # why nobody was evicted, by action and code

    def note(self, action: str, reason: Reason) -> None:
        self.notes.setdefault((action, reason.code), reason)

    def no_fit(self, task: Task, failure: "NoFit") -> None:
        self.fit_errors[task], self.stops[task] = failure, failure.reason
        self.failed_roles.add((task.subgroup, task.role))


class Cycle:
    def __init__(self, scheduler: "Scheduler", detailed: bool, trace: "Trace | None") -> None:
        self.scheduler, self.trace = scheduler, trace
        self.ledger, self.tiers, self.waiting = scheduler.ledger, scheduler.tiers, scheduler.waiting
        self.cluster, self.nodes, self.release = self.ledger.cluster, self.ledger.nodes, self.ledger.release
        self.now = self.cluster.now
        self.actions = scheduler.config.action_names
        self.plain = scheduler.plain  # take no short cuts
        self.detailed = detailed  # gather all the evidence for each reason
        self.action = ""
        self.attempts: dict[Job, Attempt] = {}
        self.placed: dict[Task, bool] = {}  # allocated, pipelined or binding; true where someone was evicted for it
        self.evictions: list[tuple[Task, Reason]] = []
        self.picker: Picker | None = None

    def attempt(self, job: Job) -> Attempt:
        if job not in self.attempts:
            self.attempts[job] = Attempt()
        return self.attempts[job]

    def wake_at(self, moment: int) -> None:
        """Makes sure that a cycle runs at or just after that moment, though nothing else happens."""
        if moment > self.now:
            self.scheduler.wake_at(-(-moment // SECOND) * SECOND)

    def step(self, kind: str, about: Job | Task | None = None, reason: Reason | None = None, **more: Any) -> None:
        if self.trace:
            self.trace.add(kind, self.action, about, reason, more)
