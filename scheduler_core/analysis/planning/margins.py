"""How far the replay is from what really happened, and whether an answer has that much to spare."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from scheduler_core.analysis.accuracy.figures import Sides
from scheduler_core.analysis.accuracy.pairs import SAME_WAIT, pairs_of
from scheduler_core.analysis.accuracy.report import accuracy_of
from scheduler_core.analysis.accuracy.results import Accuracy, WaitPair
from scheduler_core.analysis.planning.goals import value_of
from scheduler_core.analysis.planning.request import Goal
from scheduler_core.analysis.planning.results import Point, TrialResult
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.spreads import limit_of
from scheduler_core.analysis.planning.tally import Tally
from scheduler_core.analysis.planning.trials import replay_in
from scheduler_core.model.durations import SECOND, rough_duration
from scheduler_core.wording.phrases import counted

_UNCHECKED = (
    "This input has no real waits to check the replay against, so its error is not known. "
    "`import` brings in a cluster's history with them."
)
_FAR_OFF = 2  # times the longest wait with any seed: chance alone moves one queue's waits a good deal
_MATTERS = 0.05  # of a goal: a smaller difference is latency, whatever its share of a short wait


class Error:
    def __init__(self, space: Space, results: Sequence[TrialResult]) -> None:
        by_trial = {result.trial: result for result in results}
        trials = [by_trial.get(trial) for trial in space.replays]
        replays = [replay_in(one) for one in trials if one] if all(trials) else []
        self._space = space
        self.accuracy: Accuracy | None = accuracy_of(replays) if replays else None
        self._pairs = [pair for pair in pairs_of(replays) if pair.is_comparable] if replays else []
        self._sides = cache(self._sides_of)

    def lines(self) -> Iterator[str]:
        if not self._space.replays:
            yield _UNCHECKED
        if self.accuracy is None:
            return
        yield self.accuracy["summary"]
        goals = self._space.request.goals
        for queue, percentile in dict.fromkeys((goal.queue, goal.percentile) for goal in goals if goal.kind == "wait"):
            if sides := self._sides(queue):
                yield _beside_the_real(queue, percentile, sides)
            elif self._pairs:
                yield f"No job in {queue} has a real wait, so the error over all jobs stands in for it."
        if any(goal.kind != "wait" for goal in goals):
            yield "Only waits are checked against what happened: not starvation, nor lost work."
        yield from self.accuracy["notes"]

    def doubt(self, tally: Tally, point: Point | None) -> str:
        """Why the history itself speaks against that answer, or against there being none. Empty if it does not."""
        for index, goal in enumerate(self._space.request.goals):
            if goal.kind != "wait":
                continue
            queues = [goal.queue] if goal.queue else sorted({pair.queue for pair in self._pairs if pair.queue})
            by_queue = {queue: sides for queue in queues if (sides := self._sides(queue))}
            if point != tally.current and not tally.current.growth and (text := _really_met(goal, by_queue)):
                return text
            if point:
                wait = max(SECOND, *(value_of(result.measures[index]) for result in tally.results[point].values()))
                if text := next(filter(None, (_too_short(goal, *one, wait) for one in by_queue.items())), ""):
                    return text
        return ""

    def of_margin(self, tally: Tally, point: Point) -> str:
        """Empty unless a goal for waits is met, or missed, by less than the replay's error."""
        found = self._inside(tally, point)
        if found is None:
            return ""
        margin, error = found
        if tally.verdicts[point] != "met":
            return f"It misses by {-margin:.0%}, which is inside the replay's error of {error:.0%}, so it may yet do."
        text = f"The margin of {margin:.0%} is inside the replay's error of {error:.0%}"
        text += ", so the real wait may be longer than the goal."
        sure = (one for one, verdict in tally.verdicts.items() if verdict == "met" and not tally.lacking(one))
        if safe := [one for one in sure if self._inside(tally, one) is None]:
            label = self._space.label(min(safe, key=tally.rank.__getitem__))
            return f"{text} For a margin outside it, take {label}."
        return f"{text} For more room, ask for a shorter wait."

    def _inside(self, tally: Tally, point: Point) -> tuple[float, float] | None:
        """The margin and the error. Both are shares of the simulated wait, and the margin is the worst seed's."""
        is_met, found = tally.verdicts[point] == "met", []
        for index, goal in enumerate(self._space.request.goals):
            measures = [result.measures[index] for result in tally.results[point].values()]
            worst = max(measures, key=value_of)
            error = self._error(goal, worst.queue) if goal.kind == "wait" else 0
            margin = goal.limit / value_of(worst) - 1 if value_of(worst) else math.inf
            if abs(margin) < error and value_of(worst) < math.inf and (is_met or margin < 0):
                found.append((margin, error))
            elif not is_met and any(one.verdict != "met" for one in measures):
                return None
        return min(found, default=None)

    def _error(self, goal: Goal, queue: str | None) -> float:
        """A percentile may agree by luck, so the mean counts too."""
        sides = self._sides(queue) or self._sides(None)
        return max(_gap(sides.mean), _gap(sides.quantile(goal.percentile / 100))) if sides else 0

    def _sides_of(self, queue: str | None) -> Sides | None:
        """A parent has its children's jobs, and None all of them."""
        names = self._space.queues_under.get(queue or "", {queue})
        pairs = [pair for pair in self._pairs if queue is None or pair.queue in names]
        return Sides(pairs) if pairs else None


def _really_met(goal: Goal, by_queue: Mapping[str, Sides]) -> str:
    """The cluster met the goal, and its replay misses it with every seed: a purchase would only mend the replay."""
    bounds = {queue: sides.bounds(goal.percentile / 100) for queue, sides in by_queue.items()}
    if any(real.most > goal.limit for real, *_ in bounds.values()):
        return ""
    for queue, (real, *replays) in bounds.items():
        if min(one.least for one in replays) > max(goal.limit, real.most + SAME_WAIT):
            found = _both(f"p{goal.percentile:g}", queue, by_queue[queue].quantile(goal.percentile / 100))
            return f"{found}, so the cluster met the goal of {limit_of(goal)}, and its replay does not."
    return ""


def _too_short(goal: Goal, queue: str, sides: Sides, wait: float) -> str:
    """The real waits lie beyond every seed's, by more than an answer with that wait has to spare."""
    quantile = sides.quantile(goal.percentile / 100)
    real, most = quantile["real"], quantile["simulated"]["most"]
    if most <= goal.limit < real - SAME_WAIT and wait * _factor(quantile) > goal.limit:
        found = _both(f"p{goal.percentile:g}", queue, quantile)
        return f"{found}, so the cluster missed the goal of {limit_of(goal)}, and its replay does not."
    for name, pair in (f"p{goal.percentile:g}", quantile), ("mean", sides.mean):
        matters = pair["real"] - pair["simulated"]["most"] > max(SAME_WAIT, _MATTERS * goal.limit)
        if matters and _factor(pair) >= _FAR_OFF and wait * _factor(pair) > goal.limit:
            return f"{_both(name, queue, pair)}. An error of that size would miss the goal of {limit_of(goal)}."
    return ""


def _factor(pair: WaitPair) -> float:
    return pair["real"] / max(pair["simulated"]["most"], SECOND)


def _both(name: str, queue: str, pair: WaitPair) -> str:
    return f"In {queue} the real {name} wait was {rough_duration(pair['real'])} and the replay's is {_ends(pair)}"


def _beside_the_real(queue: str | None, percentile: float, sides: Sides) -> str:
    found = sides.quantile(percentile / 100)
    text = (
        f"{f'In {queue}' if queue else 'Over all queues'} the real p{percentile:g} was "
        f"{rough_duration(found['real'])}, {_beside(found)} the replay's {_ends(found)}. "
        f"The real mean was {_beside(sides.mean)} the replay's."
    )
    if percentile < 100 and sides.jobs * (100 - percentile) < 100:
        text += f" With only {counted(sides.jobs, 'job')}, that p{percentile:g} is one job's wait: the longest."
    return text


def _gap(pair: WaitPair) -> float:
    return abs(pair["real"] - pair["simulated"]["mean"]) / max(pair["simulated"]["mean"], SECOND)


def _ends(pair: WaitPair) -> str:
    return " to ".join(dict.fromkeys(map(rough_duration, (pair["simulated"]["least"], pair["simulated"]["most"]))))


def _beside(pair: WaitPair) -> str:
    if _gap(pair) < 0.005:
        return "the same as"
    return f"{_gap(pair):.0%} {'below' if pair['real'] < pair['simulated']['mean'] else 'above'}"
