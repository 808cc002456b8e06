"""What is not a job's blocker, yet misleads whoever does not know of it."""

from collections.abc import Iterator

from scheduler_core.analysis.targets import Subject
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.model import codes, fields
from scheduler_core.model.codes import Category
from scheduler_core.model.durations import format_duration
from scheduler_core.scheduler.plugins.sla import Sla, waiting_time
from scheduler_core.wording.phrases import counted, number


def overdue(allocations: Allocations, blocker: Blocker) -> Iterator[str]:
    """Users expect a job to start once its sla-waiting-time is over."""
    state, group, category = allocations.state, blocker.group, codes.category_of(blocker.first)
    sla = next((one for tier in allocations.configuration["tiers"] for one in tier if one["name"] == Sla.name), None)
    if not (sla and group) or codes.EXTRA_PODS_WAIT.matches(blocker.reason):
        return
    allowed = waiting_time(state.object(group).annotations, sla["arguments"])
    if allowed is None:
        return
    limit, due = f"its sla-waiting-time of {format_duration(allowed)}", group.created + allowed
    if state.at < due:
        if category is Category.ENQUEUE_LIMIT:
            yield f"It reaches {limit} at {allocations.time(due)}."
    elif category is Category.ENQUEUE_LIMIT:
        yield f"It is past {limit}, but sla overrides {blocker.first.by} only if it votes in an earlier tier."
    elif category in (Category.QUEUE_SHARE, Category.NO_ROOM, Category.HELD):
        yield (
            f"It is past {limit}, but sla evicts nothing and reserves room only for pods that already fit, "
            "so smaller jobs can still pass it."
        )


def completed_group(blocker: Blocker) -> Iterator[str]:
    group = blocker.group
    if group and group.state == "Completed" and not codes.GROUP_COMPLETED.matches(blocker.reason):
        minimum = counted(group.data["minMember"], "pod")
        yield f"Its PodGroup shows Completed all the same, because its minimum of {minimum} has ended."


def restarts(allocations: Allocations, subject: Subject) -> Iterator[str]:
    job = subject.record
    if not job or job.kind != "vcjob" or job.ended is not None or codes.JOB_RESTARTING.matches(job.reason):
        return
    if retries := (job.data.get("status") or {}).get("retryCount"):
        most = fields.max_retry(allocations.state.object(job))
        limit = f", and fails when that reaches its maxRetry of {number(most)}" if most else ""
        yield f"It has had {counted(retries, 'restart')}{limit}."
