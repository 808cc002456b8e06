"""enqueue and allocate are given only the jobs whose turn could come to something."""

from collections.abc import Callable, Collection, Iterable, Iterator

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.backlog import Backlog, JobsByQueue
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.plugin import Plugin
from scheduler_core.scheduler.shortcuts.nominated import NominatedJobs
from scheduler_core.scheduler.shortcuts.promises import Promises
from scheduler_core.scheduler.shortcuts.shortfall import QueueRoom, Shortfalls, enqueue_bottleneck, record_shortfall
from scheduler_core.scheduler.shortcuts.wait_list import WaitList


class SleepingBacklog(Backlog):
    """A job that changes wakes."""

    def __init__(self) -> None:
        super().__init__()
        self.for_enqueue, self.for_allocate = WaitList(), WaitList()

    def update(self, job: Job) -> None:
        super().update(job)
        for jobs, wait_list in (self.to_enqueue, self.for_enqueue), (self.to_allocate, self.for_allocate):
            if job in jobs:
                wait_list.wake(job)
            else:
                wait_list.remove(job)

    def wake_all(self) -> None:
        self.for_enqueue.wake_all()
        self.for_allocate.wake_all()


class Sleeping:
    """Serves one layout. Nobody sleeps in a cycle that keeps all its evidence, as that comes from trying."""

    def __init__(
        self, backlog: SleepingBacklog, promises: Promises, shortfalls: Shortfalls, nominated: NominatedJobs
    ) -> None:
        self._backlog, self._promises, self._shortfalls, self._nominated = backlog, promises, shortfalls, nominated
        self._refusal_codes: dict[Plugin | None, str] = {}  # what each plugin, or else the nodes, last refused with
        backlog.wake_all()

    def open(self, cycle: Cycle, changed: Collection[Job]) -> None:
        self._cycle, self._changed = cycle, changed
        if cycle.evidence.detailed:
            self._backlog.wake_all()
        self.tried = self._backlog.for_enqueue.awake | self._backlog.for_allocate.awake

    def jobs_to_enqueue(self) -> JobsByQueue:
        wait_list = self._backlog.for_enqueue
        jobs = self._awake(wait_list)
        return AwakeJobs(self._cycle.tiers, jobs, wait_list, self.tried, after_refusal=self._sleep_if_refused_for_room)

    def jobs_to_allocate(self) -> JobsByQueue:
        cycle, wait_list = self._cycle, self._backlog.for_allocate
        for job in cycle.preemptors:
            wait_list.wake(job)
        jobs = cycle.valid(self._awake(wait_list))
        return AwakeJobs(
            cycle.tiers, jobs, wait_list, self.tried, self._sleep_if_short, instead_of_turn=self._sleep_if_short
        )

    def worth_a_turn(self) -> Callable[[Job], bool]:
        wait_list = self._backlog.for_allocate
        for job in self._cycle.preemptors:
            wait_list.wake(job)
        wait_list.wake_those_with_room()
        self.tried |= wait_list.awake
        return lambda job: job in wait_list.awake and not self._sleep_if_short(job)

    def _awake(self, wait_list: WaitList) -> Collection[Job]:
        # Places that an earlier action has handed out may have changed the sleepers' order.
        wait_list.wake_those_with_room(only_first=self._promises.stable_job_order and not self._cycle.placed)
        self.tried |= wait_list.awake
        return wait_list.awake

    def _sleep_if_refused_for_room(self, job: Job) -> bool:
        cycle, wait_list = self._cycle, self._backlog.for_enqueue
        if cycle.evidence.detailed or job not in wait_list.awake:
            return False
        if room := enqueue_bottleneck(cycle.tiers, job):
            wait_list.put_to_sleep(job, room, job.min_asked[room.resource], cycle.tiers.job_key(job))
        return bool(room)

    def _sleep_if_short(self, job: Job) -> bool:
        """Only a job that has been refused before is worth the look."""
        cycle, reason = self._cycle, job.podgroup.reason
        if cycle.evidence.detailed or not (reason and reason.causes) or job.is_placed_by_topology or job.pipelined:
            return False
        tasks = cycle.tasks_to_allocate(job)
        if cycle.policies.lifts_allocation_gates and any(task.gated for task in tasks):  # trying may lift a gate
            return False
        if len(tasks) != len(job.pending) or self._trying_bears_on_evictions(job, tasks):
            return False
        if not (short := self._shortfalls.of(job, tasks)):
            return False
        self._backlog.for_allocate.put_to_sleep(job, short.bottleneck, short.need, cycle.tiers.job_key(job))
        refuser = short.bottleneck.plugin if isinstance(short.bottleneck, QueueRoom) else None
        if reason.causes[0].code == self._refusal_codes.get(refuser) and job not in self._changed:
            self.tried.pop(job, None)  # its reason still holds
        else:
            self._refusal_codes[refuser] = record_shortfall(cycle, short).code
        return True

    def _trying_bears_on_evictions(self, job: Job, tasks: list[Task]) -> bool:
        """How far allocate gets decides which pods are nominated, which may preempt, and on which nodes."""
        cycle = self._cycle
        if not any(action in codes.EVICTING_ACTIONS for action in cycle.actions):
            return False
        if job in cycle.preemptors or ("preempt" in cycle.actions and self._nominated.must_be_tried(job)):
            return True
        return not all(map(self._promises.filters_are_steady, {task.pod.template: task for task in tasks}.values()))


class AwakeJobs(JobsByQueue):
    """A job joins when the one that slept ahead of it has had its turn, if there is still room."""

    def __init__(
        self,
        tiers: Tiers,
        jobs: Iterable[Job],
        wait_list: WaitList,
        tried: dict[Job, None],
        after_refusal: Callable[[Job], bool],
        instead_of_turn: Callable[[Job], bool] | None = None,
    ) -> None:
        super().__init__(tiers, jobs)
        self._wait_list, self._tried = wait_list, tried
        self._after_refusal, self._instead_of_turn = after_refusal, instead_of_turn
        self._had_a_turn: set[Job] = set()
        self._in_turn: Job | None = None

    def has_jobs(self, queue: QueueInfo) -> bool:
        self._end_turn()
        return super().has_jobs(queue)

    def pop(self, queue: QueueInfo) -> Job | None:
        while job := self._next(queue):
            if job in self._had_a_turn or not (self._instead_of_turn and self._instead_of_turn(job)):
                self._had_a_turn.add(job)
                return job
        return None

    def drain(self, queue: QueueInfo) -> Iterator[Job]:
        while job := self._next(queue):
            yield job
            self._after_refusal(job)

    def _next(self, queue: QueueInfo) -> Job | None:
        self._end_turn()
        self._in_turn = super().pop(queue)
        return self._in_turn

    def _end_turn(self) -> None:
        if self._in_turn and (following := self._wait_list.wake_next(self._in_turn)):
            self._tried[following] = None
            self.push(following)
        self._in_turn = None
