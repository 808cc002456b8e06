"""Which trials to run next. It runs none itself.

It first closes in on an answer as if more were always better, which takes few trials. That is only a guess, so what is
left of the budget goes to every cheaper point, nearest first. The trials depend on the results and not on the order in
which they come, so any workers find the same plan.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile

from scheduler_core.analysis.planning.results import Point, Trial, TrialResult
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.tally import Tally

_FIRST_STRIDE, _STRIDE_FACTOR = 0.1, 2  # from a pool's size, by a tenth of it, and then twice as far each time
_STRIDE_PAST_NEAR_MISS = 0.015
_OVERTIME = 0.25  # of the budget, while nothing that was tried can be the answer
_NEIGHBOURS = (1, -1, 2, -2)  # of the answer, for the curve
_LARGEST_ROUND = 64


class Search:
    """A new one catches up from the results, so it need not be kept between calls."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._searches = [_Search(Tally(space, growth)) for growth in space.growths]

    def next_trials(self, results: Iterable[TrialResult]) -> list[Trial]:
        """Those that it waits for, also any that it has named before. None once it is over."""
        known = {result.trial: result for result in results}
        wanted = [trial for search in self._searches for trial in search.waits_for(known)]
        return list(dict.fromkeys([*wanted, *(trial for trial in self._space.replays if trial not in known)]))


class _Search:
    def __init__(self, tally: Tally) -> None:
        self._tally, self._space = tally, tally.space
        self._width, self._seed = tally.space.request.at_once, tally.space.seeds[0]
        self._rungs = [list(self._ladder(number)) for number in range(len(self._space.pools))]
        self._round, self._spent = tally.lacking(tally.current), 0
        room = min(-len(self._round) % self._width, max(self._space.budget - 2 * len(self._round), 0))
        self._round += self._first_seed(self._larger()[:room])

    def waits_for(self, known: dict[Trial, TrialResult]) -> list[Trial]:
        while self._round and all(trial in known for trial in self._round):
            self._tally.add(known[trial] for trial in self._round)
            self._spent += len(self._round) + len(self._round) % min(self._width, 2)  # of two workers, one would idle
            self._round = self._next_round()
        return [trial for trial in self._round if trial not in known]

    def _next_round(self) -> list[Trial]:
        tally, checks = self._tally, len(self._space.seeds) - 1
        hopeful, left = tally.hopeful(), self._space.budget - self._spent
        # A point that just meets the goals often fails with another seed, so there is room to look for a second.
        width = min(self._width, left - (checks if tally.answer() else 2 * checks + min(checks, 2)))
        has_room = left > checks if hopeful else -left < self._space.budget * _OVERTIME
        if not tally.answer() and has_room and (probes := self._past_near_miss(hopeful)):
            return self._first_seed(probes)
        if hopeful and width > 0 and (probes := self._closing_in(hopeful, width)):
            return self._first_seed(probes)
        if hopeful and (unchecked := tally.lacking(hopeful)):
            return unchecked
        if not hopeful and (probes := self._larger()):  # whatever the budget, it does not give up before the largest
            return self._first_seed(probes[: self._width])
        untried = [point for point in reversed(tally.cheaper(hopeful)) if point not in tally.verdicts]
        width = width if hopeful else min(self._width, left)
        if len(untried) <= left:  # all of them fit, so the order no longer matters
            width = max(self._width, min(len(untried) // 4, _LARGEST_ROUND))
        if untried and width > 0 and not self._tally.is_in_vain():
            return self._first_seed(islice(untried if hopeful else self._everywhere(), width))
        return self._beside(hopeful)[: max(left, 0)] if hopeful else []

    def _first_seed(self, points: Iterable[Point]) -> list[Trial]:
        return [Trial(point, self._seed) for point in points]

    def _ladder(self, number: int) -> Iterator[str]:
        """Sizes ever further from a pool's own, both ways, up to the ends of its range."""
        pool = self._space.pools[number]
        now, last = pool.values.index(pool.current), len(pool.values) - 1
        stride = self._stride(number, _FIRST_STRIDE)
        while True:
            yield from (pool.values[max(now - stride, 0)], pool.values[min(now + stride, last)])
            if stride >= last:
                return
            stride *= _STRIDE_FACTOR

    def _larger(self) -> list[Point]:
        """Where to look first while nothing meets the goals: more of each pool, and then the most of all."""
        tally, pools = self._tally, self._space.pools
        larger = [
            point
            for number, rungs in enumerate(self._rungs)
            for point in tally.line(tally.current, number)
            if point.values[number] in rungs and int(point.values[number]) > pools[number].size
        ]
        most = Point((*self._space.most, *tally.current.values[len(pools) :]), tally.current.growth)
        ordered = dict.fromkeys([*sorted(larger, key=tally.rank.__getitem__), most])
        return [point for point in ordered if point not in tally.verdicts and point != tally.current]

    def _everywhere(self) -> Iterator[Point]:
        """The other knobs' values, first beside the largest pools."""
        tally, most = self._tally, self._space.most
        largest = [point for point in tally.points if point.values[: len(most)] == most]
        seen = set(tally.verdicts)
        for point in chain(_scattered(largest), _scattered(tally.points)):
            if point not in seen:
                seen.add(point)
                yield point

    def _past_near_miss(self, hopeful: Point | None) -> list[Point]:
        """A size that met the goals with one seed and not with the next is likely to be only a little too small."""
        tally = self._tally
        near = max(filter(tally.is_near_miss, tally.verdicts), key=tally.rank.__getitem__, default=None)
        if near is None or not self._space.pools:
            return []
        line = tally.line(near, 0)
        gap = list(takewhile(lambda point: point not in tally.verdicts, line[line.index(near) + 1 :]))
        stride = self._stride(0, _STRIDE_PAST_NEAR_MISS)
        places = [place for place in (stride, 3 * stride) if place + stride <= len(gap)]
        return [gap[place - 1] for place in places if not hopeful or tally.rank[gap[place - 1]] < tally.rank[hopeful]]

    def _stride(self, number: int, share: float) -> int:
        """That share of a pool's size, in steps."""
        return max(1, round(share * self._space.pools[number].size / self._space.request.pools[number].step))

    def _closing_in(self, hopeful: Point, width: int) -> list[Point]:
        """One knob at a time, between it and the nearest cheaper point that was tried."""
        tally = self._tally
        for number in range(len(self._space.knobs)):
            cheaper = [one for one in tally.line(hopeful, number) if tally.rank[one] < tally.rank[hopeful]]
            cheaper.sort(key=tally.rank.__getitem__, reverse=True)
            if gap := list(takewhile(lambda point: point not in tally.verdicts, cheaper)):
                is_open = len(gap) == len(cheaper) and number < len(self._rungs)  # no smaller size has failed yet
                rungs = [point for point in gap if is_open and point.values[number] in self._rungs[number]]
                return list(dict.fromkeys([*rungs, *_evenly(gap, width)]))[:width]
        return []

    def _beside(self, answer: Point) -> list[Trial]:
        """For the curve, which shows whether the answer stands alone."""
        line = self._tally.line(answer, 0) if self._space.knobs else [answer]
        places = (line.index(answer) + offset for offset in _NEIGHBOURS)
        wanted = (trial for place in places if 0 <= place < len(line) for trial in self._tally.lacking(line[place]))
        return sorted(wanted, key=lambda trial: trial.seed)


def _evenly(points: Sequence[Point], count: int) -> list[Point]:
    """They cut the rest into equal parts."""
    return [points[min(len(points) * part // (count + 1), len(points) - 1)] for part in range(1, count + 1)]


def _scattered(points: Sequence[Point]) -> Iterator[Point]:
    """The last, and then ever more finely spread over all. Some come more than once."""
    stride = 2 ** math.ceil(math.log2(len(points)))
    while stride:
        yield from points[::-stride]
        stride //= 2
