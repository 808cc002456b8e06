"""Deleting other jobs that can never fit, and meanwhile keep room from this one."""

from collections.abc import Iterator
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.configuration import SHORT_OF_ROOM
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size
from scheduler_core.analysis.targets import subject_of
from scheduler_core.analysis.why.blockers import blocker_of
from scheduler_core.analysis.why.forecast import forecast
from scheduler_core.history.jobs import job_of
from scheduler_core.history.records import Record
from scheduler_core.history.undetermined import causes_of
from scheduler_core.model import codes
from scheduler_core.wording.phrases import listed, short_ref

_MOST_AT_ONCE = 20


def hopeless_jobs(case: Case) -> Iterator[Proposal]:
    state = case.state
    refs = dict.fromkeys(job_of(state, group) for group in _keeping_room(case) if group not in case.subject.groups)
    jobs = [job for ref in refs if (job := state.find(ref)) and _can_never_fit(case, ref)][:_MOST_AT_ONCE]
    note = "That is on the cluster as it is. `why` says what such a job lacks."
    edits = [
        Edit(
            f"Delete {listed([short_ref(job.ref) for job in jobs[:n]])}, which can never fit",
            partial(_delete, jobs[:n]),
            note,
        )
        for n in range(1, len(jobs) + 1)
    ]
    if edits:
        yield Proposal("never-fits", "", Size.JOB, edits)


def _keeping_room(case: Case) -> Iterator[Record]:
    """The PodGroups that enqueue counts against it, the largest first; those whose pods claim a share for another
    queue; and those for which sla may keep room."""
    for reason in case.reasons:
        if codes.is_one_of(reason, codes.QUEUE_FULL, codes.CLUSTER_OVERCOMMITTED) and reason.facts["inqueue"]:
            resource = reason.facts["resource"]
            queue = reason.facts["queue"] if codes.QUEUE_FULL.matches(reason) else None
            promised = case.allocations.promised(queue, resource)
            yield from sorted(promised, key=lambda group: -group.data["minResources"][resource])
        elif codes.QUEUE_SHARE_SPENT.matches(reason) and reason.by == "proportion":
            own, is_share = reason.facts["queue"].removeprefix("queue/"), reason.facts["limitFrom"] == "deserved"
            yield from (group for group in _enqueued(case) if is_share and group.data["queue"] != own)
    plugins = {plugin["name"] for tier in case.allocations.configuration["tiers"] for plugin in tier}
    if "sla" in plugins and case.met(*SHORT_OF_ROOM):
        yield from _enqueued(case)


def _enqueued(case: Case) -> Iterator[Record]:
    return (group for group in case.state.records["podgroup"].values() if group.state == "Inqueue")


def _can_never_fit(case: Case, ref: str) -> bool:
    if ref in case.starters or causes_of(case.state, ref):
        return False
    blocker = blocker_of(case.state, subject_of(case.state, ref))
    if blocker is None or codes.WAITS_FOR_RELEASE.matches(blocker.first):
        return False
    return forecast(case.allocations, blocker, {ref}).is_hopeless


def _delete(jobs: list[Record], draft: Draft) -> None:
    for job in jobs:
        draft.delete(job.ref, max(job.created, draft.case.began))
