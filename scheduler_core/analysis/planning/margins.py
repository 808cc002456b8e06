"""How far the replay is from what really happened, and whether an answer has that much to spare."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
from scheduler_core.traces.caveats import NO_SUBMIT
from scheduler_core.wording.phrases import capitalised, counted

_UNCHECKED = (
    "This input has no real waits to check the replay against, so its error is not known. "
    "`import` records them where its source has each job's submit and start times."
)
_FAR_OFF = 2  # times, with every seed: chance alone moves one queue's waits a good deal
_MATTERS = 0.05  # of a goal: a smaller difference is latency, whatever its share of a short wait
_MATTERS_ANYWAY = 60 * SECOND  # in the mean wait, to a goal that is not about waits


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
            yield from (_UNCHECKED, *self._space.warnings)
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
        if (erased := f"{capitalised(NO_SUBMIT)}.") in self._space.warnings:
            return erased
        asks_for_change = point != tally.current and bool(self._space.knobs or tally.current.growth)
        for index, goal in enumerate(self._space.request.goals):
            if goal.kind != "wait":
                if text := self._far_off(point != tally.current, point is not None):
                    return text
                continue
            queues = [goal.queue] if goal.queue else sorted({pair.queue for pair in self._pairs if pair.queue})
            by_queue = {queue: sides for queue in queues if (sides := self._sides(queue))}
            if point != tally.current and not tally.current.growth and (text := _really_met(goal, by_queue)):
                return text
            if asks_for_change and (text := _first(_too_long(goal, *one) for one in by_queue.items())):
                return text
            if point:
                wait = max(SECOND, *(value_of(result.measures[index]) for result in tally.results[point].values()))
                if text := _first(_too_short(goal, *one, wait) for one in by_queue.items()):
                    return text
        return ""

    def of_margin(self, tally: Tally, point: Point) -> str:
        """Empty unless a goal for waits is met, or missed, by less than the replay's error."""
        found = self._inside(tally, point)
        if found is None:
            return ""
        margin, error = found
        lead, inside = f"{self._space.edits} ".lstrip(), f"inside the replay's error of {abs(error):.0%}"
        if tally.verdicts[point] != "met":
            return f"{lead}It misses by {-margin:.0%}, which is {inside}, so it may yet do."
        text = f"{lead}The margin of {margin:.0%} is {inside}"
        if error < 0:
            less = ", so less may do" * bool(tally.cheaper(point))
            text += f". The replay's waits were too long{less}. Only an error the other way would miss the goal."
        else:
            text += ", so the real wait may be longer than the goal."
        sure = (one for one, verdict in tally.verdicts.items() if verdict == "met" and not tally.lacking(one))
        if safe := [one for one in sure if self._inside(tally, one) is None]:
            label = self._space.label(min(safe, key=tally.rank.__getitem__))
            return f"{text} For a margin outside it, take {label}."
        return f"{text} For more room, ask for a shorter wait."

    def _far_off(self, if_long: bool, if_short: bool) -> str:
        """Starvation and lost work have no real figure, but they follow from how crowded the cluster is."""
        if (sides := self._sides(None)) is None:
            return ""
        real, simulated, found = sides.mean["real"], sides.mean["simulated"], _both("mean", "all queues", sides.mean)
        if if_long and _is_far_above(simulated["least"], real, _MATTERS_ANYWAY):
            return f"{found}, so it is far more crowded than the cluster was."
        if if_short and _is_far_above(real, simulated["most"], _MATTERS_ANYWAY):
            return f"{found}, so it is far less crowded than the cluster was."
        return ""

    def _inside(self, tally: Tally, point: Point) -> tuple[float, float] | None:
        """The margin and the error. Both are shares of the simulated wait, and the margin is the worst seed's."""
        is_met, found = tally.verdicts[point] == "met", []
        for index, goal in enumerate(self._space.request.goals):
            measures = [result.measures[index] for result in tally.results[point].values()]
            worst = max(measures, key=value_of)
            error = self._error(goal, worst.queue) if goal.kind == "wait" else 0
            margin = goal.limit / value_of(worst) - 1 if value_of(worst) else math.inf
            if abs(margin) < abs(error) and value_of(worst) < math.inf and (is_met or margin < 0):
                found.append((margin, error))
            elif not is_met and any(one.verdict != "met" for one in measures):
                return None
        return min(found, default=None)

    def _error(self, goal: Goal, queue: str | None) -> float:
        """A percentile may agree by luck, so the mean counts too. It is negative where the real waits were shorter."""
        sides = self._sides(queue) or self._sides(None)
        return max(_gap(sides.mean), _gap(sides.quantile(goal.percentile / 100)), key=abs) if sides else 0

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
        is_far = _is_far_above(pair["real"], pair["simulated"]["most"], _MATTERS * goal.limit)
        if is_far and wait * _factor(pair) > goal.limit:
            return f"{_both(name, queue, pair)}. An error of that size would miss the goal of {limit_of(goal)}."
    return ""


def _too_long(goal: Goal, queue: str, sides: Sides) -> str:
    """The real waits lie far below every seed's, so a change would in part only mend the replay."""
    for name, pair in (f"p{goal.percentile:g}", sides.quantile(goal.percentile / 100)), ("mean", sides.mean):
        if _is_far_above(pair["simulated"]["least"], pair["real"], _MATTERS * goal.limit):
            return f"{_both(name, queue, pair)}, so it would ask for more than the cluster needs."
    return ""


def _is_far_above(longer: int, shorter: int, matters: float) -> bool:
    return longer >= _FAR_OFF * max(shorter, SECOND) and longer - shorter > max(SAME_WAIT, matters)


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")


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
    return (pair["real"] - pair["simulated"]["mean"]) / max(pair["simulated"]["mean"], SECOND)


def _ends(pair: WaitPair) -> str:
    return " to ".join(dict.fromkeys(map(rough_duration, (pair["simulated"]["least"], pair["simulated"]["most"]))))


def _beside(pair: WaitPair) -> str:
    if abs(_gap(pair)) < 0.005:
        return "the same as"
    return f"{abs(_gap(pair)):.0%} {'below' if _gap(pair) < 0 else 'above'}"
