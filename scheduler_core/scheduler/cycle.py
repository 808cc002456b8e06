"""One scheduling cycle: what its actions share, and what they leave for its close."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from scheduler_core.model.durations import SECOND
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.jobs import Job, SubGroup
from scheduler_core.scheduler.tasks import Task

if TYPE_CHECKING:
    from scheduler_core.scheduler.fit import NoFit
    from scheduler_core.scheduler.picking import Picker
    from scheduler_core.scheduler.scheduler import Scheduler
    from scheduler_core.scheduler.trace import Trace


NOTES_AT_NOMINATION = "notes at nomination"  # in a job's memory: why the evictions for it came to nothing then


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
    pipelined_by: str = ""  # the last action to pipeline one of its tasks
    rolled_back: int = 0  # how many tasks allocate had placed when it gave up
    notes: dict[tuple[str, str], Reason] = field(default_factory=dict)  # why nobody was evicted, by action and code

    def no_fit(self, task: Task, failure: "NoFit") -> None:
        self.fit_errors[task], self.stops[task] = failure, failure.reason
        self.failed_roles.add((task.subgroup, task.role))


class Cycle:
    def __init__(self, scheduler: "Scheduler", changed: dict[Job, None], detailed: bool, trace: "Trace | None") -> None:
        self.scheduler, self.trace = scheduler, trace
        self.ledger, self.tiers, self.waiting = scheduler.ledger, scheduler.tiers, scheduler.waiting
        self.cluster, self.nodes, self.release = self.ledger.cluster, self.ledger.nodes, self.ledger.release
        self.now = self.cluster.now
        self.actions = scheduler.config.action_names
        self.plain = scheduler.plain  # take no short cuts
        self.detailed = detailed  # gather all the evidence for each reason
        self.crowded = scheduler.crowded
        self.action = ""
        self.filtered: set[Task] = set()  # nominated tasks that have been shown to the filters
        self.changed = changed  # since the last cycle
        self.reviewed = dict(changed)  # the jobs whose phase and reason are worked out again at the close
        self.evicting: dict[
            Job, None
        ] = {}  # those for which someone has been evicted, if only in a trial that nominates
        self.attempts: dict[Job, Attempt] = {}
        self.placed: dict[Task, bool] = {}  # allocated, pipelined or binding; true where someone was evicted for it
        self.evictions: list[tuple[Task, Reason]] = []
        self.picker: Picker | None = None
        self._put_off: list[tuple[str, Callable[[], None]]] = []

    def attempt(self, job: Job) -> Attempt:
        if job not in self.attempts:
            self.attempts[job] = Attempt()
        return self.attempts[job]

    def note(self, job: Job, reason: Reason, task: Task | None = None) -> None:
        """Why this action has evicted nobody for the job."""
        if self.detailed:
            self.attempt(job).notes.setdefault((self.action, reason.code), reason)
            self.step("refuse", task or job, reason)

    def shown_to_filters(self, task: Task) -> None:
        if task.pod.nominated_node and not self.crowded:
            self.filtered.add(task)

    def put_off(self, action: str, work: Callable[[], None]) -> None:
        self._put_off.append((action, work))

    def catch_up(self) -> None:
        """Does the work that was put off, as what follows could be affected by it."""
        current = self.action
        while self._put_off:
            self.action, work = self._put_off.pop(0)
            work()
        self.action = current

    @contextmanager
    def off_the_record(self, job: Job) -> Iterator[None]:
        """For a trial that the fast mode would have skipped."""
        attempt = self.attempts.pop(job, None)
        yield
        self.attempts[job] = attempt or Attempt()

    def eligible(self, jobs: Iterable[Job]) -> list[Job]:
        """Those that have pending tasks, and members enough to be scheduled at all."""
        return [job for job in jobs if job.pending and not self.tiers.job_invalid(job)]

    def starving(self) -> list[Job]:
        """The jobs that may have others evicted."""
        starving = []
        for job in self.eligible(self.waiting.with_pending_tasks()):
            if self.tiers.job_starving(job):
                starving.append(job)
            elif self.detailed:  # the reason is not worth making otherwise
                self.note(job, Reason("not-starving", self.action, {"started": job.started, "minimum": job.minimum}))
        return starving

    def claimants(self, job: Job) -> list[Task]:
        return self.tiers.in_task_order(task for task in job.pending if not task.gated)

    def by_queue(self, jobs: Iterable[Job]) -> list[tuple[Account, list[Job]]]:
        """Queues in their order as it is now, each with its jobs in theirs."""
        lines: dict[Account, list[Job]] = {}
        for job in jobs:
            lines.setdefault(job.queue, []).append(job)
        queues = sorted(lines, key=self.tiers.queue_key)
        return [(queue, sorted(lines[queue], key=self.tiers.job_key)) for queue in queues]

    def wake_at(self, moment: int) -> None:
        """Makes sure that a cycle runs at or just after that moment, though nothing else happens."""
        if moment > self.now:
            self.scheduler.wake_at(-(-moment // SECOND) * SECOND)

    def step(self, kind: str, about: Job | Task | None = None, reason: Reason | None = None, **more: Any) -> None:
        if self.trace:
            self.trace.add(kind, self.action, about, reason, more)
