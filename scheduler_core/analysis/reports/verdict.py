"""Whether an export, run as real Volcano would play it, still shows the problem of its input."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from scheduler_core.analysis.run import Run
from scheduler_core.analysis.targets import gather
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.blockers import blocker_of, wait_signature
from scheduler_core.history.jobs import Job, jobs_of
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import counted, listed, short_ref

_MOST_TOLD = 10


@dataclass(frozen=True)
class Verdict:
    kept: bool | None  # None where that cannot be told
    text: str
    differences: tuple[str, ...] = ()  # from the input's run: first those that lose the problem
    faults: tuple[int, int] = (0, 0)  # how many lose the problem, and how many there are

    def to_json(self) -> dict[str, Any]:
        return {"kept": self.kept, "text": self.text, "differences": list(self.differences)}


def judge(given: Run, exported: Run) -> Verdict:
    """The problem is the jobs that wait at the end, each for its reason, and the expectations that fail."""
    jobs = _Jobs(given.state(), exported.state())
    lost = [*_refusals(given, exported), *jobs.waits_lost(), *_expectations_lost(given, exported)]
    differences = [*lost, *jobs.other_differences()]
    told = differences[:_MOST_TOLD]
    told += [f"There {'is' if n == 1 else 'are'} {n:,} more." for n in [len(differences) - len(told)] if n]
    waiting = [job.ref for job in jobs.given.values() if job.waits]
    if lost:
        kept, text = False, "The export loses the problem: replayed, it does not do what the input does."
    elif unknown := [short_ref(ref) for ref in waiting or given.undetermined if ref in given.undetermined]:
        kept, text = None, f"Cannot tell whether it keeps the problem, nor what becomes of {listed(unknown)}."
    elif waiting:
        verb = "still waits for the same reason" if len(waiting) == 1 else "still wait for the same reasons"
        kept, text = True, f"Replayed, it keeps the problem: {listed([short_ref(ref) for ref in waiting])} {verb}."
    elif failed := sum(verdict.failed for verdict in given.expectations):
        kept, text = True, f"Replayed, it keeps the problem: {counted(failed, 'expectation')} not met."
    elif differences:
        kept, text = False, "Replayed, the export does not do what the input does."
    else:
        kept, text = True, "Replayed, it leaves every job as the input does."
    return Verdict(kept, text, tuple(told), (len(lost), len(differences)))


class _Jobs:
    """Those of the input, each with the jobs that stand for it: itself, or the PodGroups and pods that it had."""

    def __init__(self, given: State, exported: State) -> None:
        self._before, self._after = given, exported
        self.given = {job.ref: job for job in jobs_of(given)}
        owners = {part.ref: job.ref for job in self.given.values() for part in (*job.groups, *job.pods)}
        self._twins: dict[str, list[Job]] = {}
        for job in jobs_of(exported):
            known = (owners[part.ref] for part in (*job.groups, *job.pods) if part.ref in owners)
            self._twins.setdefault(job.ref if job.ref in self.given else next(known, job.ref), []).append(job)

    def waits_lost(self) -> Iterator[str]:
        for ref, job in self.given.items():
            twins = self._twins.get(ref, [])
            waiting = [twin for twin in twins if twin.waits]
            if not job.waits or _signature(self._before, job) in [_signature(self._after, twin) for twin in waiting]:
                continue
            if waiting:
                yield f"{short_ref(ref)} waits for another reason. {self._why(waiting[0])}"
            else:
                yield f"{short_ref(ref)} waits in the input, and is {twins[0].state if twins else 'absent'} here."

    def other_differences(self) -> Iterator[str]:
        for ref, twins in self._twins.items():
            job = self.given.get(ref)
            if job and job.waits:
                continue
            if waiting := next((twin for twin in twins if twin.waits), None):
                yield f"{short_ref(ref)} waits here, and not in the input. {self._why(waiting)}"
            elif job and all(twin.state != job.state for twin in twins):
                yield f"{short_ref(ref)} is {job.state} in the input, and {twins[0].state} here."
            elif job and job.evictions and not any(twin.evictions for twin in twins):
                yield f"{short_ref(ref)} has pods evicted in the input, and none here."

    def _why(self, job: Job) -> str:
        return explain(self._after, job.ref).answers[0].text


def _signature(state: State, job: Job) -> Hashable:
    subject = gather(state, job.ref, [*job.groups, *job.pods])
    blocker = blocker_of(state, subject)
    # A closed queue holds a job whether or not that was enqueued before it closed.
    if blocker and codes.QUEUE_NOT_OPEN.matches(blocker.first):
        return blocker.first.code
    return wait_signature(state, subject)


def _refusals(given: Run, exported: Run) -> Iterator[str]:
    before, after = given.state().refusals, exported.state().refusals
    for ref in after:
        if ref not in before:
            yield f"{short_ref(ref)} is refused, which stops run.sh. {sentence(after[ref].reason)}"
    yield from (f"{short_ref(ref)} is refused in the input, and not here." for ref in before if ref not in after)


def _expectations_lost(given: Run, exported: Run) -> Iterator[str]:
    for was, now in zip(given.expectations, exported.expectations, strict=True):
        if was.failed and was.found != now.found:
            target = short_ref(was.expectation.target)
            yield f"{target} fails its expectation as {was.found or 'absent'}, and is {now.found or 'absent'} here."
