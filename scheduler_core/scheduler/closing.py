"""The end of a cycle: work out phases, let go of the places that were only held, then nominate, evict and bind."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import BINDING, BOUND, FAILED, PENDING, PIPELINED, RUNNING, SUCCEEDED
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.policies import Nomination
from scheduler_core.scheduler.reporting.status import StatusWriter


def close_cycle(cycle: Cycle, jobs: Iterable[Job]) -> list[Job]:
    """Updates those jobs, and any that the cycle has touched. Returns the jobs that are shown to hold places."""
    ledger, cluster, writer = cycle.ledger, cycle.ledger.cluster, StatusWriter(cycle)
    nominations = [found for job in cycle.preemptors for found in _nominations(cycle, job)]
    holding: dict[Job, list[Task]] = {}
    for task in cycle.placed:
        if task.status != BINDING:
            holding.setdefault(task.job, []).append(task)
    for job in [job for job in holding if not writer.shows_places_of(job)]:
        _let_go(cycle, holding.pop(job))
    for job in dict.fromkeys(task.job for task, _ in nominations):
        writer.nominating(job)

    touched = {*jobs, *cycle.enqueued, *holding, *(task.job for task, _ in cycle.evictions)}
    for job in sorted(touched, key=attrgetter("name")):
        if job.queue_info:
            unschedulable = cycle.tiers.job_unschedulable(job)
            writer.write(job, _phase(cycle, job, unschedulable), unschedulable, holding.get(job, []))
        else:
            writer.left_out(job)

    for task, node in nominations:
        task.pod.nominated_node = node
        ledger.changed_jobs[task.job] = None
        cluster.report(task.pod, {"nominated": node})
    binding = [task for task in cycle.placed if task.status == BINDING]
    for tasks in holding.values():
        _let_go(cycle, tasks)
    for task, reason in cycle.evictions:
        writer.evicting(task, reason)
        cluster.delete_pod(task.pod, reason)
    for task in binding:
        cluster.bind(task.pod, task.node or "")
    return list(holding)


def _let_go(cycle: Cycle, tasks: list[Task]) -> None:
    for task in tasks:
        cycle.ledger.move(task, PENDING, None)


def _nominations(cycle: Cycle, job: Job) -> Iterator[tuple[Task, str | None]]:
    """A pod is nominated even where the evictions for it were rolled back."""
    for task in job.tasks if cycle.policies.nomination is Nomination.AFTER_EVICTION else ():
        status, node, after_eviction = cycle.rolled_back.get(task) or (task.status, task.node, cycle.placed.get(task))
        if status == PIPELINED and after_eviction and task.status != BINDING and node != task.pod.nominated_node:
            yield task, node


def _phase(cycle: Cycle, job: Job, unschedulable: bool) -> str:
    statuses = [task.status for task in job.tasks]
    if unschedulable and RUNNING in statuses:
        return "Unknown"
    if cycle.policies.marks_completed:
        # A pod that is only being bound does not count yet, so Running comes a cycle later.
        ended = statuses.count(SUCCEEDED) + statuses.count(FAILED)
        live = statuses.count(RUNNING) + statuses.count(BOUND)
        if live + ended >= job.minimum:
            return "Running" if live else "Completed"
    elif job.started >= job.minimum:
        return "Running"
    return "Inqueue" if job.phase == "Inqueue" else "Pending"
