"""The heart of allocate: placing a gang's tasks one by one, until it is ready or cannot be."""

from collections import deque
from collections.abc import Callable

from scheduler_core.scheduler.cycle import Attempt, Cycle
from scheduler_core.scheduler.fit import NoFit, dynamic_refusals
from scheduler_core.scheduler.jobs import Job, SubGroup
from scheduler_core.scheduler.nodes import Mask
from scheduler_core.scheduler.picking import picker_for
from scheduler_core.scheduler.plugin import Argument, Plugin, Refusal
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import Task

ERROR_CACHE = Argument(
    "predicateErrorCacheEnable",
    "bool",
    True,
    "A node that has refused one pod of a task is not asked again for the task's next pods.",
)


def placeable(cycle: Cycle, job: Job) -> list[Task]:
    """The pending tasks that are allocate's business."""
    with_best_effort = cycle.release.has("besteffort-in-allocate")
    pending = (task for task in job.tasks if task in job.pending)  # in an order that no rollback has shuffled
    return [task for task in pending if not task.gated and (with_best_effort or not task.shape.best_effort)]


def place(
    cycle: Cycle,
    job: Job,
    tasks: deque[Task],
    subgroup: SubGroup | None = None,
    within: Mask | None = None,
    error_cache: bool = True,
    placed: Callable[[Task], None] | None = None,
) -> Statement | None:
    """Takes tasks off the queue. Returns the open statement if the gang is ready or pipelined; else undoes it."""
    tiers, nodes, attempt = cycle.tiers, cycle.nodes, cycle.attempt(job)
    statement = Statement(cycle, job)
    remembered: dict[str, list[tuple[Plugin, Refusal]]] = {}
    while tasks:
        task = tasks.popleft()
        if refusal := tiers.refuse_allocation(task):
            attempt.stops[task] = refusal
            cycle.step("refuse", task, refusal)
            continue
        if attempt.failed_roles and task.role and (task.subgroup, task.role) in attempt.failed_roles:
            _skip_like_its_sibling(attempt, task)
            continue
        cycle.shown_to_filters(task)
        dynamic = dynamic_refusals(cycle, task)
        if error_cache and (dynamic or remembered) and task.role:
            dynamic = remembered[task.role] = _merged(remembered.get(task.role, []), dynamic)
        picker = picker_for(cycle, task, within)
        index = picker.pick(task, dynamic, task.pod.nominated_node)
        if index is None:
            attempt.no_fit(task, picker.failure(task, dynamic))
            cycle.step("refuse", task, attempt.stops[task])
            if _worth_going_on(job, subgroup, attempt):
                continue
            break
        if not nodes.in_transit or nodes.fits_now(task.shape, index):
            statement.allocate(task, nodes.names[index])
            picker.allocated(index)
        else:
            statement.pipeline(task, nodes.names[index])
        if placed:
            placed(task)
        if tiers.gang_ready(job, subgroup):
            return statement
    if tiers.gang_ready(job, subgroup) or tiers.gang_pipelined(job, subgroup):
        return statement
    attempt.rolled_back = len(statement.operations)
    statement.discard()
    return None


def _merged(old: list[tuple[Plugin, Refusal]], new: list[tuple[Plugin, Refusal]]) -> list[tuple[Plugin, Refusal]]:
    merged = {(plugin, refusal.cause): refusal for plugin, refusal in old}
    for plugin, refusal in new:
        nodes = refusal.nodes | merged.get((plugin, refusal.cause), refusal).nodes
        merged[plugin, refusal.cause] = Refusal(
            nodes, refusal.cause, refusal.message, refusal.resolvable, refusal.facts
        )
    return [(plugin, refusal) for (plugin, _), refusal in merged.items()]


def _skip_like_its_sibling(attempt: Attempt, task: Task) -> None:
    sibling = next(other for other in attempt.fit_errors if (other.subgroup, other.role) == (task.subgroup, task.role))
    message = f"Task {task.pod.name} with role spec {task.role} has already predicated failed, skip"
    attempt.no_fit(task, NoFit(message, attempt.fit_errors[sibling].reason))


def _worth_going_on(job: Job, subgroup: SubGroup | None, attempt: Attempt) -> bool:
    """After a task has found no node: whether the others could still make up the minimum."""
    gang = subgroup or job
    if job.minimum == job.size or gang.minimum >= gang.size:
        return False
    if subgroup:
        return True
    failed = {role for _, role in attempt.failed_roles}
    if job.binding_roles or not job.podgroup.min_task_member:
        return all(job.role(role).is_ready for role in failed)
    return job.started + sum(task.role not in failed for task in job.pending) >= job.minimum
