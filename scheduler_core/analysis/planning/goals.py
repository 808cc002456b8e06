"""A run held to the goals. A job that has not started never counts as one that started in time."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from scheduler_core.analysis.harm import Fate
from scheduler_core.analysis.outcomes import Journal
from scheduler_core.analysis.outcomes.review import Review
from scheduler_core.analysis.outcomes.starvation import starving_jobs
from scheduler_core.analysis.planning.request import Goal
from scheduler_core.analysis.planning.results import Measure
from scheduler_core.analysis.waits import Bounds, Waits
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.history.undetermined import UNDETERMINED, in_sentences, undetermined
from scheduler_core.model import codes
from scheduler_core.model.changes import REFUSED
from scheduler_core.model.durations import format_duration
from scheduler_core.model.reasons import Reason
from scheduler_core.simulation.simulation import Outcome
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import counted, listed, short_ref

_LOST = {"gpu-hours-lost": "gpuHoursLost", "pod-hours-lost": "podHoursLost"}
_LIMITS = {"capability": "the queue's capability", "parent": "set by its parent queue"}
_WORST_FIRST = ("missed", "cannot-tell", "met")


class Judge:
    def __init__(self, journal: Journal, outcome: Outcome, fates: Mapping[str, Fate]) -> None:
        self._journal, self._outcome, self._fates = journal, outcome, fates
        self._unknown = undetermined(journal.state)
        self._jobs = {job.ref: job for job in journal.jobs()}

    def measure(self, goal: Goal) -> Measure:
        if goal.kind == "wait":
            found = self._wait(goal)
        else:
            found = self._starved(goal) if goal.kind == "starved" else self._lost(goal)
        if found.verdict == "met" and self._outcome.ended in ("horizon", "loop"):
            why = f"The run never settles, and was stopped at {format_duration(self._outcome.at)}."
            return Measure("cannot-tell", found.value, True, found.queue, f"{why} Give it an end (--until).")
        return found

    def stuck(self) -> list[str]:
        """Those left waiting for good. Where the run was stopped, it takes half of the run to show that."""
        settled, half = self._outcome.ended == "settled", self._outcome.at // 2
        return [
            ref
            for ref, fate in self._fates.items()
            if fate["ended"] is None and fate["state"] != UNDETERMINED
            if fate["state"] == REFUSED
            or (settled and (fate["state"] == "Waiting" or fate["waitingPods"]))
            or (fate["started"] is None and fate["created"] <= half)
        ]

    def _wait(self, goal: Goal) -> Measure:
        by_queue: defaultdict[str, dict[str, Fate]] = defaultdict(dict)
        for ref, fate in self._fates.items():
            if fate["queue"]:
                by_queue[fate["queue"]][ref] = fate
        if goal.queue:
            lineage = Allocations(self._journal.state).lineage
            below = [jobs for queue, jobs in by_queue.items() if goal.queue in (queue, *lineage(queue))]
            by_queue = defaultdict(dict, {goal.queue: {ref: fate for jobs in below for ref, fate in jobs.items()}})
        measures = [found for queue, jobs in by_queue.items() if (found := self._wait_in(queue, jobs, goal))]
        if not measures:
            where = f"queue {goal.queue}" if goal.queue else "a queue"
            hint = " `import` submits a dump's jobs again." * any(fate["created"] < 0 for fate in self._fates.values())
            return Measure("cannot-tell", 0, True, goal.queue, f"No job is submitted to {where} in the run.{hint}")
        return min(measures, key=lambda one: (_WORST_FIRST.index(one.verdict), -value_of(one)))

    def _wait_in(self, queue: str, jobs: Mapping[str, Fate], goal: Goal) -> Measure | None:
        waits = waits_of(jobs.values(), self._outcome.ended, self._outcome.at, goal.limit)
        wait = waits.percentile(goal.percentile / 100)
        if wait is None:
            return None
        why = ""
        if wait.least > goal.limit:
            why = self._what_binds([ref for ref, fate in jobs.items() if self._waited(fate) > goal.limit])
        elif wait.most > goal.limit:
            unstarted = [short_ref(ref) for ref, fate in jobs.items() if fate["started"] is None]
            why = self._causes(jobs) or (
                f"{listed(unstarted)} had not started when {'it was' if len(unstarted) == 1 else 'they were'} "
                "cancelled or the run ended."
            )
        return _measure(wait, goal, why, queue)

    def _starved(self, goal: Goal) -> Measure:
        """One that never starts is starved too. Where the run was stopped, it may be."""
        found = starving_jobs(Review(self._journal, self._outcome))
        titles = {one.object: one.title for one in found if self._unknown.keys().isdisjoint(one.objects)}
        waiting = (ref for ref in self.stuck() if self._fates[ref]["state"] != REFUSED and ref not in titles)
        unstarted = [ref for ref in waiting if self._fates[ref]["started"] is None]
        never = unstarted if self._outcome.ended == "settled" else []
        starved = Bounds(len(titles) + len(never), math.inf if self._unknown else len(titles) + len(unstarted))
        if starved.least <= goal.limit:
            names = listed(list(map(short_ref, unstarted)))
            why = self._causes(self._unknown) or f"{names} had not started when the run ended."
        elif never:
            why = f"{short_ref(never[0])} never starts. {self._blocker_text(never[0])}"
        else:
            why = f"{next(iter(titles.values()))}."
        return _measure(starved, goal, why)

    def _lost(self, goal: Goal) -> Measure:
        key = _LOST[goal.kind]
        lost = {ref: fate.get(key, 0) for ref, fate in self._fates.items() if ref not in self._unknown}
        hours = sum(lost.values()) if self._unknown else self._journal.losses.totals(self._jobs.values())[key]
        why = self._causes(self._unknown)
        if hours > goal.limit:
            worst = max(lost, key=lost.__getitem__, default="")
            first = self._journal.losses.first_loss(worst)
            why = f"{short_ref(worst)} loses most. {sentence(first[2]) if first and first[2] else ''}" if first else ""
        return _measure(Bounds(hours, math.inf if self._unknown else hours), goal, why.strip())

    def _causes(self, jobs: Collection[str]) -> str:
        return next(iter(in_sentences({ref: causes for ref, causes in self._unknown.items() if ref in jobs})), "")

    def _waited(self, fate: Fate) -> float:
        wait = Waits([fate], self._outcome.ended, self._outcome.at).percentile(1)
        return wait.least if wait else 0

    def _what_binds(self, late: list[str]) -> str:
        """The reason that held back the most of them, in the scheduler's words about the one that waited longest."""
        kinds = {ref: _kind(reason) for ref in late if (reason := self._blocker(ref))}
        if not kinds:
            return ""
        kind, times = Counter(kinds.values()).most_common(1)[0]
        worst = max((ref for ref in kinds if kinds[ref] == kind), key=lambda ref: self._waited(self._fates[ref]))
        lead = f"Of the {len(late):,} jobs that are late, {times:,} mostly wait as {short_ref(worst)} does."
        if len(late) == 1:
            lead = f"{short_ref(worst)} is late."
        elif times == 1:
            lead = f"{counted(len(late), 'job')} are late, such as {short_ref(worst)}."
        return f"{lead} {self._blocker_text(worst)}"

    def _blocker_text(self, ref: str) -> str:
        reason = self._blocker(ref)
        if reason is None:
            return ""
        limit = _LIMITS.get(str(reason.facts.get("limitFrom")))
        return sentence(reason) + (f" That limit is {limit}." if limit else "")

    def _blocker(self, ref: str) -> Reason | None:
        """What held it back for longest before it started, or holds it back for good."""
        job, fate = self._jobs.get(ref), self._fates[ref]
        if job is None:
            refusal = self._journal.state.refusals.get(ref)
            return refusal.reason if refusal else None
        lengths: defaultdict[object, float] = defaultdict(float)
        longest: dict[object, tuple[float, Reason]] = {}
        for length, reason in self._holds(ref, fate):
            lengths[_kind(reason)] += length
            if length >= longest.get(_kind(reason), (0, reason))[0]:
                longest[_kind(reason)] = length, reason
        if lengths:
            return longest[max(lengths, key=lengths.__getitem__)][1]
        return job.record.reason if job.record else None

    def _holds(self, ref: str, fate: Fate) -> Iterator[tuple[float, Reason]]:
        end = math.inf if self._outcome.ended == "settled" else self._outcome.at
        end = next((at for at in (fate["started"], fate["ended"]) if at is not None), end)
        for group in self._jobs[ref].groups:
            for (at, reason), (until, _) in pairwise([*self._journal.reasons.get(group.name, ()), (end, None)]):
                if reason and at < end:
                    is_summary = codes.GANG_WAITS.matches(reason) and reason.causes
                    yield min(until, end) - at, reason.causes[0] if is_summary else reason


def waits_of(fates: Collection[Fate], ended: str, end: int, limit: float = math.inf) -> Waits:
    """A job that was under way when its history began has no wait. It counts only if the run makes it late."""
    kept = (fate for fate in fates if not fate.get("underWay") or fate["started"] is None or fate["started"] > limit)
    return Waits(kept, ended, end)


def value_of(measure: Measure) -> float:
    return math.inf if measure.value is None else measure.value


def _measure(found: Bounds, goal: Goal, why: str, queue: str | None = None) -> Measure:
    value, at_least = None if found.least == math.inf else found.least, found.least < found.most
    if found.most <= goal.limit:  # then the most that it can be is what counts
        return Measure("met", found.most, False, queue)
    return Measure("missed" if found.least > goal.limit else "cannot-tell", value, at_least, queue, why)


def _kind(reason: Reason) -> tuple[str, object]:
    return reason.code, reason.facts.get("limitFrom")
