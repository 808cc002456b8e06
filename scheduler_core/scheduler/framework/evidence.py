"""What the actions found, kept to explain the cycle. No decision reads it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.trace import Trace


@dataclass(slots=True)
class Attempt:
    """What happened to one job in this cycle."""

    refusal: Reason | None = None  # what stopped the job as a whole
    task_refusals: dict[Task, Reason] = field(default_factory=dict)
    pipelined_by: str = ""  # the last action to pipeline one of its tasks
    rolled_back: int = 0  # how many tasks allocate had placed when it gave up
    held_by_error_cache: bool = False  # without that cache, allocate would have placed the gang
    no_evictions: dict[tuple[str, str], Reason] = field(default_factory=dict)  # by action and code


@dataclass
class NominationCauses:
    """A job's state: why the evictions for it came to nothing in the cycles that nominated its pods."""

    reasons: tuple[Reason, ...] = ()


class Evidence:
    def __init__(self, detailed: bool, trace: Trace | None) -> None:
        self.detailed = detailed  # otherwise only each job's main reason is kept
        self.trace = trace
        self.action = ""  # the one that is running
        self.attempts: defaultdict[Job, Attempt] = defaultdict(Attempt)

    def step(self, kind: str, about: Job | Task | None = None, reason: Reason | None = None, **more: Any) -> None:
        if self.trace:
            self.trace.add(kind, self.action, about, reason, more)

    def queue_refused(self, queue: QueueInfo, reason: Reason, jobs: Iterable[Job]) -> None:
        self.step("refuse", reason=reason, queue=queue.ref)
        for job in jobs:
            self.attempts[job].refusal = reason

    def job_refused(self, job: Job, reason: Reason) -> None:
        self.attempts[job].refusal = reason
        self.step("refuse", job, reason)

    def task_refused(self, task: Task, reason: Reason) -> None:
        self.attempts[task.job].task_refusals[task] = reason
        self.step("refuse", task, reason)

    def gave_up(self, job: Job, placed: int) -> None:
        self.attempts[job].rolled_back = placed

    def no_eviction(self, about: Job | Task, reason: Reason) -> None:
        """Why this action has evicted nobody for the job or the task."""
        if self.detailed:
            job = about.job if isinstance(about, Task) else about
            self.attempts[job].no_evictions.setdefault((self.action, reason.code), reason)
            self.step("refuse", about, reason)
