"""What the trials of one growth have shown of each point."""

from collections import defaultdict
from collections.abc import Iterable

from scheduler_core.analysis.planning.results import PlanVerdict, Point, Trial, TrialResult
from scheduler_core.analysis.planning.space import Space
from scheduler_core.wording.phrases import counted, listed, short_ref


class Tally:
    """A point meets the goals if it does so with every seed, so one seed can rule it out."""

    def __init__(self, space: Space, growth: float) -> None:
        self.space, self.current = space, space.current(growth)
        self.points = space.points(growth)
        self.rank = {point: place for place, point in enumerate(self.points)}
        self.results: defaultdict[Point, dict[int, TrialResult]] = defaultdict(dict)  # by seed
        self.verdicts: dict[Point, PlanVerdict] = {}  # over the seeds that were tried

    def add(self, results: Iterable[TrialResult]) -> None:
        points = []
        for result in results:
            if (point := result.trial.point) and point in self.rank:
                self.results[point][result.trial.seed] = result
                points.append(point)
        for point in points:
            self.verdicts[point] = worst(self.verdict_of(result) for result in self.results[point].values())

    def verdict_of(self, result: TrialResult) -> PlanVerdict:
        return "missed" if self.objection(result) else worst(measure.verdict for measure in result.measures)

    def objection(self, result: TrialResult) -> str:
        """What rules a change out whatever the goals. Without the second, a pool of no nodes would lose no work."""
        point, now = result.trial.point, self.results.get(self.current, {}).get(result.trial.seed)
        if point is None or now is None:
            return ""
        if refused := [f"{ref}: {text}" for ref, text in result.refusals.items() if ref not in now.refusals]:
            return refused[0]
        if stuck := sorted(set(result.stuck) - set(now.stuck)):
            return f"It leaves {listed(list(map(short_ref, stuck)))} waiting for good."
        # A run that is stopped does not show how much work those are.
        if self.space.is_history and self.space.shrunk(point) and (more := result.unstarted - now.unstarted) > 0:
            return f"It does not keep up: the run ends with {counted(more, 'more job')} waiting than now."
        return result.overload

    def is_near_miss(self, point: Point) -> bool:
        """It met the goals with some seeds, and not with all."""
        results = self.results[point].values()
        return self.verdicts[point] != "met" and any(self.verdict_of(result) == "met" for result in results)

    def lacking(self, point: Point) -> list[Trial]:
        return [Trial(point, seed) for seed in self.space.seeds if seed not in self.results.get(point, ())]

    def hopeful(self) -> Point | None:
        """The cheapest that has met the goals with each seed so far."""
        return min(self._met(), key=self.rank.__getitem__, default=None)

    def answer(self) -> Point | None:
        return min((one for one in self._met() if not self.lacking(one)), key=self.rank.__getitem__, default=None)

    def cheaper(self, point: Point | None) -> list[Point]:
        return self.points[: self.rank[point]] if point else self.points

    def line(self, point: Point, knob: int) -> list[Point]:
        """Those that differ from it in that knob alone, in the order of the knob's values."""
        before, after = point.values[:knob], point.values[knob + 1 :]
        return [Point((*before, value, *after), point.growth) for value in self.space.knobs[knob].values]

    def _met(self) -> Iterable[Point]:
        return (point for point, verdict in self.verdicts.items() if verdict == "met")

    def is_in_vain(self) -> bool:
        """Even with the largest pools, the goals rest on what is not simulated, or there is no job to hold to them."""
        results = (result for by_seed in self.results.values() for result in by_seed.values())
        is_blind = all(one.has_undetermined or all(measure.value == 0 for measure in one.measures) for one in results)
        return is_blind and set(self.verdicts.values()) == {"cannot-tell"}


def worst(verdicts: Iterable[PlanVerdict]) -> PlanVerdict:
    found = set(verdicts)
    return "missed" if "missed" in found else "cannot-tell" if "cannot-tell" in found else "met"
