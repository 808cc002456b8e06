"""Queues that get less than they deserve or are guaranteed: by evictions, or because another borrows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.finding import Cost, Finding
from scheduler_core.analysis.outcomes.demands import Demand, Hold, Obstacle, joined
from scheduler_core.analysis.outcomes.evictions import Evicted, evictions_for_others, when
from scheduler_core.analysis.outcomes.levels import SLACK, Series
from scheduler_core.analysis.outcomes.review import Review, Waiter, finding, names
from scheduler_core.history.usage import requested_by
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import amount, counted, figure, listed

_ROUNDING = 0.01  # a big run reports a share only when it has moved by this much
_OVERSHOOT = 0.25  # pods come whole, so the last one that is reclaimed may take a queue a little below its share
_UNNAMED_IS_FREE = ("cpu", "memory")  # a share that names only devices is not meant to forbid these
_FOR_WANT_OF_ROOM = (Obstacle.NODES, Obstacle.TOPOLOGY, Obstacle.OVERCOMMIT)


class _Shortfall(NamedTuple):
    resource: str
    held: float  # before the eviction
    left: float
    share: float
    is_guarantee: bool


def evicted_below_share(review: Review) -> Iterator[Finding]:
    by_queue: defaultdict[str, list[tuple[Evicted, _Shortfall]]] = defaultdict(list)
    everyones: defaultdict[str, list[Evicted]] = defaultdict(list)
    for one in evictions_for_others(review):
        queue = one.facts.get("queue", "")
        everyones[queue].append(one)
        if queue and queue != one.facts.get("forQueue") and (short := _shortfall(review, queue.partition("/")[2], one)):
            by_queue[queue].append((one, short))
    for queue, found in by_queue.items():
        evictions, (first, short) = [one for one, _ in found], found[0]
        at_once = [one for one in everyones[queue] if one.at == first.at]
        held = review.allocated_before(queue.partition("/")[2], short.resource, at_once[0].stay)
        left = held - requested_by(one.stay.pod for one in at_once).get(short.resource, 0)
        what, verb = ("guarantee", "was guaranteed") if short.is_guarantee else ("deserved share", "deserved")
        text = (
            f"At {format_duration(first.at)} it held {amount(short.resource, held)} and {verb} "
            f"{figure(short.resource, short.share)}, and {first.action} left it {figure(short.resource, left)}. "
            f"Out of that {'guarantee' if short.is_guarantee else 'share'}, {names(one.victim for one in evictions)} "
            f"lost {counted(len(found), 'pod')} to {names(one.preemptor for one in evictions)}, {when(evictions)}."
        )
        objects = [queue, *(job for one in evictions for job in (one.victim, one.preemptor))]
        moments, cost = (one.at for one in evictions), review.work_lost([one.number for one in evictions])
        yield finding("evicted-below-share", f"{queue} was evicted below its {what}", text, objects, moments, cost)


def _shortfall(review: Review, queue: str, one: Evicted) -> _Shortfall | None:
    """Not where the pod held what the queue had borrowed, in any resource, and the queue keeps most of its share."""
    version = review.journal.queue_at(queue, one.at)
    if version is None:
        return None
    within: list[_Shortfall] = []
    borrowed: list[_Shortfall] = []
    for resource, request in one.stay.pod.data["request"].items():
        guarantee = version.guarantee.get(resource, 0)
        share = max(version.deserved.get(resource, 0), guarantee)
        if request and (share or resource not in _UNNAMED_IS_FREE):
            held = review.allocated_before(queue, resource, one.stay)
            if held - request < guarantee - SLACK:
                return _Shortfall(resource, held, held - request, guarantee, True)
            short = _Shortfall(resource, held, held - request, share, False)
            (borrowed if held > share + SLACK else within).append(short)
    if borrowed:
        return borrowed[0] if all(short.left < short.share * (1 - _OVERSHOOT) for short in borrowed) else None
    below = [short for short in within if short.left < short.share * (1 - _ROUNDING)]
    return max(below, key=lambda short: short.held / short.share, default=None)


class _Denial(NamedTuple):
    waiter: Waiter
    during: slice
    resource: str
    need: float
    cost: Cost
    judge: "_Borrowing"


def kept_below_share(review: Review) -> Iterator[Finding]:
    """A job that its queue's share has room for lacks what other queues hold beyond theirs."""
    # A job that is not enqueued has no pods, and a share is mostly no larger than what a queue's pods request.
    reported, in_full = _Borrowing(review, review.share), _Borrowing(review, review.full_share)
    by_queue: defaultdict[str, list[_Denial]] = defaultdict(list)
    for waiter in review.waiters:
        denials = list(reported.denials(waiter, joined(waiter.holds, _FOR_WANT_OF_ROOM)))
        if denials := denials or list(in_full.denials(waiter, joined(waiter.holds, [Obstacle.OVERCOMMIT]))):
            by_queue[waiter.queue] += denials
    for queue, denials in by_queue.items():
        first = min(denials, key=lambda one: one.during.start)
        yield first.judge.tell(queue, first, denials)


class _Borrowing:
    def __init__(self, review: Review, share: Callable[..., Series]) -> None:
        self._review, self._share = review, share
        self._has_share = cache(lambda queue, resource: bool(share(queue, resource).any()))
        self._in_all: dict[tuple[tuple[str, ...], str], Series] = {}

    def _by_queue(self, demand: Demand, resource: str) -> Iterator[tuple[str, Series]]:
        """What each queue holds beyond its share, as far as it lies on nodes that the job may use."""
        review, levels = self._review, self._review.levels
        usable = levels.rows_on(demand.nodes)
        parents = {queue.data["parent"] for queue in review.state.records["queue"].values()}
        for queue, rows in list(review.queue_rows.items()):
            if queue not in parents:
                beyond = review.allocated(queue, resource) - self._share(queue, resource) * (1 + _ROUNDING)
                if (beyond > SLACK).any():
                    whole = np.where(
                        beyond > SLACK, review.allocated(queue, resource) - self._share(queue, resource), 0
                    )
                    yield queue, np.minimum(whole, levels.allocated(rows[usable[rows]], resource, levels.whole))

    def _borrowed(self, demand: Demand, resource: str) -> Series:
        if (key := (demand.rules, resource)) not in self._in_all:
            nothing = np.zeros(len(self._review.levels.times))
            self._in_all[key] = sum((series for _, series in self._by_queue(demand, resource)), nothing)
        return self._in_all[key]

    def denials(self, waiter: Waiter, holds: list[Hold]) -> Iterator[_Denial]:
        review, demand = self._review, waiter.demand
        if not (holds := [hold for hold in holds if review.lasts(hold.began, hold.ended)]):
            return
        named = {name for name in demand.total | demand.largest if self._has_share(waiter.queue, name)}
        for hold in holds if any(self._borrowed(demand, name).any() for name in named) else ():
            need, during = demand.of(hold), review.levels.between(hold.began, hold.ended)
            if named.isdisjoint(need) or not named.issuperset(need.keys() - _UNNAMED_IS_FREE):
                continue
            entitled = np.ones(during.stop - during.start, bool)
            for resource in named & need.keys():
                room = self._share(waiter.queue, resource, during) - review.allocated(waiter.queue, resource)[during]
                entitled &= room >= need[resource] - SLACK
            if not entitled.any():
                continue
            lacks = {name: n - SLACK - review.free(demand, name)[during] for name, n in need.items()}
            for resource, lack in lacks.items():
                entitled &= lack <= self._borrowed(demand, resource)[during]
            short = sorted(named & need.keys())
            for stretch in review.stretches(
                entitled & np.logical_or.reduce([lacks[name] > 0 for name in short]), during
            ):
                resource = next(name for name in short if lacks[name][stretch.start - during.start] > 0)
                yield _Denial(waiter, stretch, resource, need[resource], review.waited(waiter, stretch, need), self)

    def tell(self, queue: str, first: _Denial, denials: list[_Denial]) -> Finding:
        review, times = self._review, self._review.levels.times
        waited = Counter[str]()
        for one in denials:
            waited[one.waiter.job.ref] += one.cost.waiting
        jobs = [ref for ref, _ in waited.most_common()]
        index, resource = first.during.start, first.resource
        borrowed = {name: float(series[index]) for name, series in self._by_queue(first.waiter.demand, resource)}
        borrowers = sorted((name for name in borrowed if borrowed[name] > SLACK), key=lambda name: -borrowed[name])
        held, share = (float(series(queue, resource)[index]) for series in (review.allocated, self._share))
        version = review.journal.queue_at(queue, int(times[index]))
        is_guarantee = version and version.guarantee.get(resource, 0) >= share - SLACK
        text = (
            f"At {format_duration(int(times[index]))} it held {figure(resource, held)} of its "
            f"{amount(resource, share)}, and {names([first.waiter.job.ref])} waited for "
            f"{figure(resource, first.need)}. Beyond "
            f"{'its own share' if len(borrowers) == 1 else 'their own shares'}, "
            f"{listed([f'{name} held {figure(resource, borrowed[name])}' for name in borrowers])}."
        )
        details = [f"{counted(len(jobs), 'job')} waited so: {names(jobs)}."] if len(jobs) > 1 else []
        if not any("reclaim" in action for action in review.allocations.configuration["actions"]):
            details.append("Only reclaim takes a share back, and it is not among the actions.")
        elif any(_is_overcommit_at(hold, int(times[index])) for hold in first.waiter.holds):
            details.append("overcommit did not enqueue it, and reclaim looks only at jobs that are enqueued.")
        what = "guarantee" if is_guarantee else "deserved share"
        title = f"queue/{queue} stayed below its {what} while another borrowed"
        cost = Cost.total(one.cost for one in denials)
        objects = [f"queue/{queue}", *(f"queue/{name}" for name in borrowers), *jobs]
        moments = (times[one.during.start] for one in denials)
        return finding("kept-below-share", title, text, objects, moments, cost, details)


def _is_overcommit_at(hold: Hold, at: int) -> bool:
    return hold.obstacle is Obstacle.OVERCOMMIT and hold.began <= at and (hold.ended is None or at < hold.ended)
