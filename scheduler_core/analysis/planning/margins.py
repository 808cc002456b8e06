"""How far the replay is from what really happened, and whether an answer has that much to spare."""

import math
from collections.abc import Iterator, Sequence

from scheduler_core.analysis.accuracy.report import accuracy_of
from scheduler_core.analysis.accuracy.results import Accuracy, QueueAccuracy, WaitPair, WaitQuantile
from scheduler_core.analysis.planning.goals import value_of
from scheduler_core.analysis.planning.request import Goal
from scheduler_core.analysis.planning.results import Point, TrialResult
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.tally import Tally
from scheduler_core.analysis.planning.trials import replay_in
from scheduler_core.model.durations import SECOND, rough_duration

_UNCHECKED = (
    "This input has no real waits to check the replay against, so its error is not known. "
    "`import` brings in a cluster's history with them."
)


class Error:
    def __init__(self, space: Space, results: Sequence[TrialResult]) -> None:
        by_trial = {result.trial: result for result in results}
        replays = [by_trial.get(trial) for trial in space.replays]
        self._space = space
        self.accuracy: Accuracy | None = None
        if replays and all(replays):
            self.accuracy = accuracy_of([replay_in(one) for one in replays if one])

    def lines(self) -> Iterator[str]:
        if not self._space.replays:
            yield _UNCHECKED
        if self.accuracy is None:
            return
        yield self.accuracy["summary"]
        goals = self._space.request.goals
        for queue, percentile in dict.fromkeys((goal.queue, goal.percentile) for goal in goals if goal.kind == "wait"):
            if figures := self._of(queue):
                found = _nearest(figures, percentile)
                ends = " to ".join(dict.fromkeys(rough_duration(one) for one in _ends(found)))
                whose = f"In {queue}" if figures["queue"] else "Over all queues"
                yield (
                    f"{whose} the real p{found['share'] * 100:.0f} was {rough_duration(found['real'])}, "
                    f"{_beside(found)} the replay's {ends}. The real mean was {_beside(figures['mean'])} the replay's."
                )
        if any(goal.kind != "wait" for goal in goals):
            yield "Only waits are checked against what happened: not starvation, nor lost work."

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
        figures = self._of(queue)
        return max(_gap(figures["mean"]), _gap(_nearest(figures, goal.percentile))) if figures else 0

    def _of(self, queue: str | None) -> QueueAccuracy | None:
        """All jobs stand in for a queue that has none of its own."""
        if self.accuracy is None:
            return None
        return next((one for one in self.accuracy["queues"] if one["queue"] == queue), self.accuracy["overall"])


def _nearest(figures: QueueAccuracy, percentile: float) -> WaitQuantile:
    return min(figures["quantiles"], key=lambda one: abs(one["share"] - percentile / 100))


def _gap(pair: WaitPair) -> float:
    return abs(pair["real"] - pair["simulated"]["mean"]) / max(pair["simulated"]["mean"], SECOND)


def _ends(pair: WaitPair) -> tuple[int, int]:
    return pair["simulated"]["least"], pair["simulated"]["most"]


def _beside(pair: WaitPair) -> str:
    return f"{_gap(pair):.0%} {'below' if pair['real'] < pair['simulated']['mean'] else 'above'}"
