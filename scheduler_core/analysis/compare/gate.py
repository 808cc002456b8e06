"""Holds a run to the limits. It fails closed: a limit is met only by what was read and simulated."""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from scheduler_core.analysis.compare.differences import Summary, determined_harms, undetermined_in, waits_of
from scheduler_core.analysis.compare.gaps import flaw_texts, is_unchanged, undetermined_jobs, unended
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.analysis.harm import KINDS, LASTING, Harm
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import are, counted, listed, short_ref

Verdict = Literal["passed", "cannot-tell", "failed"]

_MOST_NAMED = 5


class Check(NamedTuple):
    verdict: Verdict
    text: str


def checks(limits: Thresholds, base: Summary, other: Summary) -> Iterator[Check]:
    """Where only seeds are compared, the two are one run, and it answers for all its flaws."""
    if not (limits.has_limit or limits.strict):
        return
    before = None if base is other else base
    failures = flaw_texts(before, other, "names-nothing", "skipped", "unmet")
    failures += flaw_texts(before, other, "warning") if limits.strict else []
    yield from (Check("failed", text) for text in failures)
    yield from (Check("cannot-tell", text) for text in flaw_texts(base, other, "unseen"))
    if not limits.has_limit:
        return
    doubts = [f"it rests on a guess: {text}" for text in flaw_texts(before, other, "guessed")]
    if not is_unchanged(base, other):
        doubts += unended(base, other)
    if not any(fate["ended"] != 0 for run in (base, other) for fate in run["jobs"].values()):
        doubts.append("the input has no job to try the change on")
    yield from (Check("cannot-tell", text) for text in doubts)

    harmed = determined_harms(base, other)
    if limits.newly_stuck is not None:
        yield from _count_jobs(base, other, _of_kinds(harmed, LASTING), limits.newly_stuck, "newly stuck")
    if limits.newly_harmed is not None:
        yield from _count_jobs(base, other, _of_kinds(harmed, KINDS), limits.newly_harmed, "worse off")
    if limits.new_evictions is not None:
        yield from _count_evictions(base, other, limits.new_evictions)
    if limits.p95_waits:
        yield from _p95_waits(limits.p95_waits, other)


def checks_when_resubmitted(limits: Thresholds, base: Summary, other: Summary) -> Iterator[Check]:
    """How long the jobs run is made up here, so only what holds for any length counts: those that are left waiting."""
    stuck = _of_kinds(determined_harms(base, other), ("never-starts", "stalls"))
    limit = min(limit for limit in (limits.newly_stuck, limits.newly_harmed) if limit is not None)
    for verdict, text in _count_jobs(base, other, stuck, limit, "newly stuck"):
        if verdict == "failed" and other["ended"] != "settled":
            verdict, text = "cannot-tell", f"{text}, up to the run's end at {format_duration(other['end'])}"
        yield Check(verdict, f"when the dump's jobs are submitted again, {text}")


def _never_ending(run: Summary) -> str:
    return ". The dump's pods never end; --assume-run-for gives them an end" * (run["dump"] and run["runFor"] is None)


def _of_kinds(harmed: Mapping[str, list[Harm]], kinds: Collection[str]) -> dict[str, Harm]:
    """Each job's worst harm, if it is of those."""
    return {job: found[0] for job, found in harmed.items() if found[0].kind in kinds}


def _count_jobs(base: Summary, other: Summary, jobs: Mapping[str, Harm], limit: int, what: str) -> Iterator[Check]:
    unknown = () if is_unchanged(base, other) else undetermined_in(base, other)
    names = listed([f"{short_ref(job)} {harm.text}" for job, harm in jobs.items()], most=_MOST_NAMED)
    text = f"{counted(len(jobs), 'job')} {are(len(jobs))} {what} (limit {limit})" + f": {names}" * bool(jobs)
    if len(jobs) > limit:
        yield Check("failed", text + _never_ending(other) * any(harm.kind == "never-starts" for harm in jobs.values()))
    elif len(jobs) + len(unknown) > limit:
        yield from (Check("cannot-tell", cause) for cause in undetermined_jobs(base, other, unknown))
    else:
        yield Check("passed", text)


def _count_evictions(base: Summary, other: Summary, limit: int) -> Iterator[Check]:
    unknown = () if is_unchanged(base, other) else undetermined_in(base, other)
    victims = {
        job: more
        for job, lost in other["podsLost"].items()
        if job not in unknown and (more := lost - base["podsLost"].get(job, 0)) > 0
    }
    total, names = sum(victims.values()), listed(list(map(short_ref, victims)), most=_MOST_NAMED)
    text = f"{counted(total, 'new eviction')} (limit {limit})" + f": {names}" * bool(victims)
    if total > limit:
        yield Check("failed", text)
    elif unknown:
        yield from (Check("cannot-tell", cause) for cause in undetermined_jobs(base, other, unknown))
    else:
        yield Check("passed", text)


def _p95_waits(limits: Mapping[str | None, int], run: Summary) -> Iterator[Check]:
    measured = False
    for queue in sorted({fate["queue"] for fate in run["jobs"].values() if fate["queue"]} | set(filter(None, limits))):
        limit = limits.get(queue, limits.get(None))
        wait = None if limit is None else waits_of(run, queue).percentile(0.95)
        if limit is None or wait is None:
            if queue in limits:
                yield Check("cannot-tell", f"no job is submitted to queue {queue} in the run, so it has no p95 wait")
            continue
        measured = True
        text = f"the p95 wait in queue {queue} is {wait} (limit {format_duration(limit)})"
        if wait.least > limit:
            yield Check("failed", text + _never_ending(run))
        elif wait.most > limit:
            unknown = [job for job in run["undetermined"] if run["jobs"].get(job, {}).get("queue") == queue]
            causes = list(undetermined_jobs(run, run, unknown)) or [
                "some jobs had not started by their end or the run's"
            ]
            yield from (Check("cannot-tell", f"{text}, as {cause}") for cause in causes)
        else:
            yield Check("passed", text)
    if None in limits and not measured:
        yield Check("cannot-tell", "no job is submitted to a queue in the run, so there is no p95 wait")
