"""Puts what the actions found about a job together as its one reason."""

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.cache.statuses import ALLOCATED, BINDING, PIPELINED, RELEASING
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.evidence import Attempt

NEXT_CYCLE = codes.NEXT_CYCLE("scheduler", {})
_NAMED = 5


def waiting_reason(cycle: Cycle, job: Job, phase: str, attempt: Attempt, holding: list[Task]) -> Reason | None:
    """`holding` are the tasks that have a place in this cycle, but are not bound to it."""
    if phase == "Completed":
        return None
    if job.phase == "Pending" and phase == "Pending":
        skipped = "enqueue" not in cycle.actions
        return attempt.refusal or (codes.NO_ENQUEUE_ACTION("allocate", {}) if skipped else NEXT_CYCLE)
    if not job.tasks and job.podgroup.state != phase:
        return NEXT_CYCLE
    if invalid := cycle.tiers.job_invalid(job):
        return invalid
    if not (job.pending or holding):
        return None
    if cycle.ungated and any(task in cycle.ungated for task in job.pending):
        return NEXT_CYCLE
    causes = _causes(cycle, job, attempt, holding)
    if not causes:
        return NEXT_CYCLE
    started = job.started - sum(task.status == ALLOCATED for task in holding)
    facts: codes.GangWaits = {
        "minimum": job.minimum,
        "started": started,
        "pending": len(job.pending) + len(holding),
        "rolledBack": attempt.rolled_back,
    }
    if attempt.held_by_error_cache:
        facts["heldByErrorCache"] = True
    parts = [*job.required_roles, *(subgroup for subgroup in job.subgroups.values() if subgroup.policy)]
    if len(parts) > 1 and (short := {part.name: [part.ready, part.minimum] for part in parts if not part.is_ready}):
        facts["short"] = short
    code = codes.EXTRA_PODS_WAIT if started >= job.minimum and cycle.tiers.job_ready(job) else codes.GANG_WAITS
    return code(causes[0].by, facts, (*causes, *attempt.no_evictions.values()))


def _causes(cycle: Cycle, job: Job, attempt: Attempt, holding: list[Task]) -> list[Reason]:
    causes = [attempt.refusal] if attempt.refusal else []
    gated = [task for task in job.tasks if task.gated and task in job.pending and not cycle.awaits_queue(task)]
    if gated:
        gates = gated[0].pod.template.scheduling_gates
        causes.append(codes.PODS_GATED("allocate", {"pods": len(gated), "gates": gates}))
    for_allocate = len(cycle.tasks_to_allocate(job))
    for action, pods in ("allocate", for_allocate), ("backfill", len(job.pending) - len(gated) - for_allocate):
        if pods > 0 and action not in cycle.actions:
            causes.append(codes.ACTION_MISSING("scheduler", {"action": action, "pods": pods}))
    refusals: dict[tuple[str, Shape], Reason] = {}
    for task, refusal in attempt.task_refusals.items():
        if task.status != BINDING:
            refusals.setdefault((refusal.code, task.shape), refusal)
    causes += list(refusals.values())[:_NAMED]
    if holding:
        # Whatever stopped it earlier in the cycle, a gang whose room is on its way needs nothing else.
        held = _held(cycle, attempt, holding)
        is_on_its_way = codes.WAITS_FOR_RELEASE.matches(held) and cycle.tiers.job_pipelined(job)
        causes.insert(0 if is_on_its_way else len(causes), held)
    return causes


def _held(cycle: Cycle, attempt: Attempt, holding: list[Task]) -> Reason:
    pipelined = [task for task in holding if task.status == PIPELINED]
    names = sorted({task.node or "" for task in pipelined or holding})
    evicted = {task for task, _ in cycle.evictions}
    leaving = sorted(
        (task.pod.deleted_at if task.pod.deleted_at is not None else cycle.now, task.pod.ref, name, task)
        for name in names
        for task in cycle.nodes.tasks[cycle.nodes.index[name]]
        if pipelined and (task.status == RELEASING or task in evicted)
    )
    if not leaving:
        held: codes.HeldForGang = {"allocated": len(holding), "nodes": names[:_NAMED]}
        if pipelined:
            held["pipelinedBy"] = attempt.pipelined_by
        return codes.HELD_FOR_GANG("allocate", held)
    facts: codes.WaitsForRelease = {
        "allocated": len(holding) - len(pipelined),
        "nodes": names[:_NAMED],
        "pods": [
            {"pod": ref, "node": node, "since": since, "grace": task.pod.template.grace_period}
            for since, ref, node, task in leaving[:_NAMED]
        ],
        "pipelined": len(pipelined),
        "terminating": len(leaving),
    }
    return codes.WAITS_FOR_RELEASE("allocate", facts)
