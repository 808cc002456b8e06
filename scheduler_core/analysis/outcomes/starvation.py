"""Jobs that would have fitted but for those that started ahead of them.

A job that waits its turn is neither: only the time counts after the last job that was ahead of it had started.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.finding import Cost, Finding, OutcomeKind
from scheduler_core.analysis.outcomes.journal import NEVER
from scheduler_core.analysis.outcomes.levels import Indices
from scheduler_core.analysis.outcomes.review import Review, finding, names, waiting_cost
from scheduler_core.analysis.outcomes.room import Room
from scheduler_core.history.jobs import Job, Wait, first_wait
from scheduler_core.history.needs import Mask
from scheduler_core.model import fields
from scheduler_core.model.cluster import priority_value
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import counted, short_ref

_TURNS = 3  # a job starves once its room has gone to others so many times over


class _KeptOut(NamedTuple):
    cost: Cost
    since: int
    passers: list[int]  # those that held room meanwhile, by their places in the line


def starving_jobs(review: Review) -> Iterator[Finding]:
    """Of a job that waited more than once, the worst wait."""
    line = _Line(review)
    for index, job in enumerate(line.jobs):
        waits = (wait for wait in (line.waits[index], *review.journal.losses.waits_again(job)) if wait)
        if found := [one for wait in waits if review.lasts(*wait) and (one := line.judge(index, wait))]:
            yield max(found, key=lambda one: one.cost.waiting if one.cost else 0)


class _Line:
    """Volcano's jobs, oldest first."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self.jobs = [job for job in review.jobs.values() if job.groups]
        self._refs = [job.ref for job in self.jobs]
        times = [(job.created, job.started, job.ended) for job in self.jobs]
        self.waits = [first_wait(*each) for each in times]
        self._starts = np.array([NEVER if started is None else started for _, started, _ in times], np.intp)
        self._by_start = np.argsort(self._starts, kind="stable")
        self._sorted_starts = self._starts[self._by_start]
        self._ends = np.array([review.outcome.at if ended is None else ended for *_, ended in times], np.intp)

    @cached_property
    def _queues(self) -> Indices:
        numbers: dict[str | None, int] = {}
        return np.array([numbers.setdefault(job.queue, len(numbers)) for job in self.jobs], np.intp)

    @cached_property
    def _priorities(self) -> Indices:
        state = self._review.state
        value = cache(partial(priority_value, state.priority_classes()))
        return np.array([value(fields.priority_class(state.object(job.groups[0]))) for job in self.jobs], np.intp)

    @cached_property
    def _row_jobs(self) -> Indices:
        """For each pod's stay, its job's place in the line; past the end for one that is not Volcano's."""
        places: dict[str | None, int] = {one.name: index for index, job in enumerate(self.jobs) for one in job.groups}
        rows = self._review.group_rows
        return self._review.by_row([places.get(group, len(self.jobs)) for group in rows])

    @cached_property
    def _rows_by_job(self) -> tuple[Indices, Indices]:
        """All rows, job by job, and where each job's begin."""
        rows = np.argsort(self._row_jobs, kind="stable")
        return rows, self._row_jobs[rows].searchsorted(np.arange(len(self.jobs) + 1))

    def judge(self, index: int, wait: Wait) -> Finding | None:
        review, job = self._review, self.jobs[index]
        first, last = self._sorted_starts.searchsorted([wait.began + 1, NEVER if wait.ended is None else wait.ended])
        others = self._by_start[first:last]
        others = others[others != index]
        own_queue, rank = (
            self._queues[others] == self._queues[index],
            self._priorities[others] - self._priorities[index],
        )
        ahead = others[own_queue & (others < index) & (rank >= 0)]
        turn = Wait(int(self._starts[ahead].max(initial=wait.began)), wait.ended)
        if not review.lasts(*turn):
            return None

        is_lower = own_queue & (rank < 0)
        if is_lower.any() and (kept := self._kept_out(index, turn, others[is_lower])):
            return self._tell("passed-over", job, wait, kept)
        # Where queues have shares, those decide between them.
        is_rival = own_queue | (not review.share_names(job.queue or ""))
        later = others[is_lower | (is_rival & (others > index) & (rank <= 0))]
        if len(later) < _TURNS:
            return None
        least = _TURNS * float(np.median(self._ends[later] - self._starts[later]))
        kept = self._kept_out(index, turn, later, least) if turn.length(review.outcome.at) >= least else None
        return self._tell("starved", job, wait, kept) if kept and len(kept.passers) >= _TURNS else None

    def _kept_out(self, index: int, turn: Wait, passers: Indices, least: float = 0) -> _KeptOut | None:
        """The time in which the scheduler held it back, and it had room without them and none with them."""
        review, levels, job = self._review, self._review.levels, self.jobs[index]
        group, during = job.groups[0], levels.between(*turn)
        if not (holds := review.holds(group)) or not (demand := review.demand(group)):
            return None
        room, own, theirs = Room(review, group, demand, turn.ended), self._rows(np.array([index])), self._rows(passers)
        both = np.concatenate([own, theirs])
        tests: list[Callable[[slice], Mask]] = [  # the cheapest first
            lambda during: levels.within([(hold.began, hold.ended) for hold in holds], during),
            lambda during: room.in_queue(both, during),
            lambda during: room.on_nodes(both, during),
            lambda during: ~_where(room.in_queue(own, during), lambda: room.on_nodes(own, during)),
        ]
        kept = np.ones(during.stop - during.start, bool)  # for each moment of `during`, which shrinks to fit
        for test in tests:
            if len(kept):
                kept &= test(during)
                first, last = (int(kept.argmax()), len(kept) - int(kept[::-1].argmax())) if kept.any() else (0, 0)
                kept, during = kept[first:last], slice(during.start + first, during.start + last)
            length = int(levels.lengths[during].dot(kept))
            goes_on = bool(len(kept)) and during.stop == len(levels.times)
            if length < least or not review.is_long(length, goes_on):
                return None
        moments = kept.nonzero()[0] + during.start
        in_the_way = theirs[moments.searchsorted(levels.begin[theirs]) < moments.searchsorted(levels.end[theirs])]
        jobs = np.bincount(self._row_jobs[in_the_way]).nonzero()[0]
        cost = waiting_cost(length, demand.pods, demand.total, goes_on)
        return _KeptOut(
            cost, int(levels.times[moments[0]]), jobs[np.argsort(self._starts[jobs], kind="stable")].tolist()
        )

    def _rows(self, jobs: Indices) -> Indices:
        rows, firsts = self._rows_by_job
        counts = firsts[jobs + 1] - firsts[jobs]
        found: Indices = rows[np.arange(counts.sum()) + (firsts[jobs] - counts.cumsum() + counts).repeat(counts)]
        return found

    def _tell(self, kind: OutcomeKind, job: Job, wait: Wait, kept: _KeptOut) -> Finding:
        refs, name = list(map(self._refs.__getitem__, kept.passers)), short_ref(job.ref)
        waited = format_duration(wait.length(self._review.outcome.at))
        if kind == "passed-over":
            title = f"{name} was passed by {counted(len(refs), 'job')} of lower priority"
        else:
            title = f"{name} starved while {counted(len(refs), 'later job')} started"
        lead = f"It had waited {waited} by the end of the run" if wait.ended is None else f"It waited {waited}"
        since = format_duration(kept.since)
        text = f"{lead}, and would have had room at {since} but for {names(refs)}, which started meanwhile."
        plugins = {plugin["name"] for tier in self._review.allocations.configuration["tiers"] for plugin in tier}
        if kind == "passed-over" and "priority" not in plugins:
            details = ["The priority plugin is not configured, so priorities do not order jobs."]
        else:
            details = (
                [] if "sla" in plugins else ["Without sla, Volcano keeps no room for a job that does not fit yet."]
            )
        moments = [kept.since, *(at for at in self._starts[kept.passers].tolist() if at > kept.since)]
        return finding(kind, title, text, [job.ref, *refs], moments, kept.cost, details)


def _where(first: Mask, second: Callable[[], Mask]) -> Mask:
    """Both, without working out the second in vain."""
    return np.asarray(first & second(), bool) if first.any() else first
