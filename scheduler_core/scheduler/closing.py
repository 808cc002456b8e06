"""The end of a cycle: work out phases, let go of the places that were only held, then nominate, evict and bind."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import BINDING, BOUND, FAILED, PENDING, PIPELINED, RUNNING, SUCCEEDED
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.policies import Nomination, Policies
from scheduler_core.scheduler.reporting.status import StatusWriter


def close_cycle(cycle: Cycle, jobs: Iterable[Job]) -> list[Job]:
    """Updates those jobs, and any that the cycle has touched. Returns the jobs that are shown to hold places."""
    ledger, cluster, writer = cycle.ledger, cycle.ledger.cluster, StatusWriter(cycle)
    nominations = [found for job in cycle.preemptors for found in _nominations(cycle, job)]
    holding, verdicts = _held_places(cycle, writer) if cycle.placed else ({}, {})
    for victim in cycle.hidden:
        ledger.move(victim, victim.status, victim.node)
    for job in {task.job: None for task, _ in nominations}:
        writer.nominating(job)

    touched = {*jobs, *cycle.enqueued, *holding, *[task.job for task, _ in cycle.evictions]}
    for job in sorted(touched, key=attrgetter("name")):
        if job.queue_info:
            writer.write(job, *(verdicts.get(job) or _verdict(cycle, job)), holding.get(job, []))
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
    for task in cycle.ungated:
        cluster.lift_gates(task.pod)
    return list(holding)


def _held_places(cycle: Cycle, writer: StatusWriter) -> tuple[dict[Job, list[Task]], dict[Job, tuple[str, bool]]]:
    """Lets go of those that are not shown. Returns the others, and each job's verdict from while it held them."""
    holding: dict[Job, list[Task]] = {}
    unbindable = []
    for task in cycle.placed:
        if task.status != BINDING:
            holding.setdefault(task.job, []).append(task)
        elif task.gated:  # the API server refuses to bind it, though only after the phase is written
            unbindable.append(task)
    verdicts = {job: _verdict(cycle, job) for job in (*holding, *(task.job for task in unbindable))}
    _let_go(cycle, unbindable)
    for job in [job for job in holding if not writer.shows_places_of(job)]:
        _let_go(cycle, holding.pop(job))
    return holding, verdicts


def _let_go(cycle: Cycle, tasks: list[Task]) -> None:
    for task in tasks:
        cycle.ledger.move(task, PENDING, None)


def _nominations(cycle: Cycle, job: Job) -> Iterator[tuple[Task, str | None]]:
    """A pod is nominated even where the evictions for it were rolled back."""
    for task in job.tasks if cycle.policies.evictions.nomination is not Nomination.NONE else ():
        status, node, after_eviction = cycle.rolled_back.get(task) or (task.status, task.node, cycle.placed.get(task))
        if status == PIPELINED and after_eviction and task.status != BINDING and node != task.pod.nominated_node:
            yield task, node


def _verdict(cycle: Cycle, job: Job) -> tuple[str, bool]:
    """Its phase, and whether it is unschedulable."""
    unschedulable = cycle.tiers.job_unschedulable(job)
    return _phase(cycle.policies, job, unschedulable), unschedulable


def _phase(policies: Policies, job: Job, unschedulable: bool) -> str:
    statuses = [task.status for task in job.tasks]
    if unschedulable and RUNNING in statuses:
        return "Unknown"
    live = statuses.count(RUNNING) + statuses.count(BOUND) if policies.running_once_bound else job.allocated
    ended = statuses.count(SUCCEEDED) + (statuses.count(FAILED) if policies.failed_count_as_ended else 0)
    if live + ended >= job.minimum:
        return "Completed" if policies.marks_completed and not live else "Running"
    return "Inqueue" if job.phase == "Inqueue" else "Pending"
