import heapq
from collections import deque
from functools import partial

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.actions.lines import Lines
from scheduler_core.scheduler.actions.placing import ERROR_CACHE, place, placeable
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.plugin import Action
from scheduler_core.scheduler.shortfall import Shortfall, by_shape, record_shortfall, room_at, shortfall
from scheduler_core.scheduler.tasks import Task


class Allocate(Action):
    """Gives nodes to pending pods: a gang's minimum in one turn, then a pod a turn, neediest queue first."""

    name = "allocate"
    ARGUMENTS = (ERROR_CACHE,)

    def run(self, cycle: Cycle) -> None:
        if "enqueue" not in cycle.actions:
            _enqueue_all(cycle)
        room, tiers = cycle.waiting.unplaced, cycle.tiers
        for job in cycle.evicting:
            room.admit(job)
        lines = Lines(cycle, room, partial(room_at, cycle), cycle.eligible)
        queues = sorted((tiers.queue_key(queue), queue) for queue in lines.by_queue)
        unplaced: dict[Job, deque[Task]] = {}
        while queues:
            _, queue = heapq.heappop(queues)
            cycle.step("queue", queue=queue.ref)
            if overused := tiers.overused(queue):
                cycle.step("refuse", reason=overused, queue=queue.ref)
                _pass_over(cycle, lines, queue, overused)
                continue
            job = lines.take(queue)
            if self._take_turn(cycle, job, unplaced):
                lines.join(job)
            lines.had_turn(job)
            if lines.by_queue[queue]:
                heapq.heappush(queues, (tiers.queue_key(queue), queue))

    def _take_turn(self, cycle: Cycle, job: Job, unplaced: dict[Job, deque[Task]]) -> bool:
        """Says whether the job wants another."""
        if job not in unplaced:
            tasks = placeable(cycle, job)
            if job in cycle.waiting.unplaced.asleep or _falls_asleep(cycle, job, tasks):
                if cycle.plain:
                    with cycle.off_the_record(job):
                        self._place(cycle, job, deque(cycle.tiers.in_task_order(tasks)))
                return False
            unplaced[job] = deque(cycle.tiers.in_task_order(tasks))
        return self._place(cycle, job, unplaced[job])

    def _place(self, cycle: Cycle, job: Job, tasks: deque[Task]) -> bool:
        if not tasks:
            return False
        cycle.step("job", job)
        error_cache = self.arguments[ERROR_CACHE.name]
        if _has_topology(job):
            from scheduler_core.scheduler.topology.allocation import allocate_by_topology  # rare, and slow to import

            statement = allocate_by_topology(cycle, job, tasks, error_cache)
        else:
            statement = place(cycle, job, tasks, error_cache=error_cache)
        if not (statement and cycle.tiers.job_ready(job)):
            return False
        statement.commit()
        return bool(tasks)


def _pass_over(cycle: Cycle, lines: Lines, queue: Account, overused: Reason) -> None:
    while lines.by_queue[queue]:
        job = lines.take(queue)
        if job in cycle.waiting.unplaced.awake:
            cycle.attempt(job).gate = overused
            _falls_asleep(cycle, job, placeable(cycle, job))
        lines.had_turn(job)


def _has_topology(job: Job) -> bool:
    return bool(job.policies or job.podgroup.spec.get("networkTopology"))


def _enqueue_all(cycle: Cycle) -> None:
    """Without the enqueue action there is no vote."""
    if not cycle.release.has("schedule-without-enqueue"):
        return
    jobs = list(cycle.waiting.unqueued.awake)
    if not cycle.release.has("inqueue-only-from-pending"):
        jobs = [job for job in cycle.ledger.jobs.values() if job.account and job.phase != "Inqueue"]
    for job in jobs:
        cycle.waiting.enqueue(job)
        cycle.reviewed[job] = None
        cycle.step("enqueue", job)


def _falls_asleep(cycle: Cycle, job: Job, tasks: list[Task]) -> bool:
    """Only a job that has been refused before is worth the look."""
    reason = job.podgroup.reason
    if cycle.detailed or not (reason and reason.causes) or _has_topology(job) or job.pipelined:
        return False
    if job in cycle.evicting or (job.nominated and "preempt" in cycle.actions and not cycle.crowded):
        return False  # which of its pods are nominated, and which may preempt, depends on how far the trial gets
    short: Shortfall | None = shortfall(cycle, job, by_shape(tasks)) if len(tasks) == len(job.pending) else None
    if short is None:
        return False
    order = cycle.tiers.job_key(job)
    cycle.waiting.unplaced.put_to_sleep(job, short.gate, short.need, order)
    gate = "no-node-fits" if isinstance(short.gate, int) else "queue-share-spent"
    if reason.causes[0].code == gate and job not in cycle.changed:
        cycle.reviewed.pop(job, None)
    else:
        record_shortfall(cycle, short)
    return True
