"""The plan that the trials add up to, with exactly what they do and do not show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from scheduler_core.analysis.planning.goals import value_of
from scheduler_core.analysis.planning.margins import Error
from scheduler_core.analysis.planning.payers import who_pays
from scheduler_core.analysis.planning.results import (
    Plan,
    PlanAnswer,
    PlanGoal,
    PlanKnob,
    PlanPoint,
    PlanVerdict,
    Point,
    Spread,
    TrialResult,
)
from scheduler_core.analysis.planning.search import Search
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.spreads import goal_label, limit_of, measure_name, spread
from scheduler_core.analysis.planning.tally import Tally, worst
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import capitalised, counted, listed, number

_MOST_LINES_NAMED = 4
_MEND_THE_HISTORY = (
    "`replay` shows the jobs that differ, and the likely causes. Bring in what the history lacks; "
    "or, if the cause is chance, use more seeds (--seeds)."
)
_PLAN_ON_THE_HISTORY = "Plan on the history as it was imported, and make the edit one of the things that may vary."


def plan_of(space: Space, results: Sequence[TrialResult]) -> Plan:
    """While the search wants more trials, it has only the points so far."""
    is_over = not Search(space).next_trials(results)
    answers, error = [], Error(space, results if is_over else ())
    for growth in space.growths:
        tally = Tally(space, growth)
        tally.add(results)
        answers.append(_Answer(tally).final(error) if is_over else _Answer(tally).so_far())
    return Plan(
        worst(answer.verdict or "met" for answer in answers) if is_over else None,
        [PlanGoal(goal, goal_label(goal)) for goal in space.request.goals],
        [PlanKnob(knob.kind, knob.label, knob.current) for knob in space.knobs],
        any(pool.price is not None for pool in space.pools),
        space.seeds,
        answers,
        list(error.lines()),
        error.accuracy,
        list(space.notes()),
        len(results),
    )


class _Answer:
    def __init__(self, tally: Tally) -> None:
        self._tally, self._space = tally, tally.space
        self._goals, self._point = tally.space.request.goals, tally.answer()
        self._the_goals = "the goal" if len(self._goals) == 1 else "the goals"
        cheaper = tally.cheaper(self._point)
        self._untried = [point for point in cheaper if point not in tally.verdicts]
        self._unknown = [point for point in cheaper if tally.verdicts.get(point) == "cannot-tell"]

    def so_far(self) -> PlanAnswer:
        points = self._points(self._tally.hopeful() or self._tally.current)
        growth = self._tally.current.growth
        return PlanAnswer(growth, None, "Searching.", None, [], len(self._untried), points, None, [], False, "")

    def final(self, error: Error) -> PlanAnswer:
        tally, point = self._tally, self._point
        verdict: PlanVerdict = "cannot-tell" if self._unknown else "met" if point else "missed"
        centre = point or self._closest(tally.verdicts)
        if (point or verdict == "missed") and (doubt := error.doubt(tally, point)):
            return self._in_doubt(doubt, centre)
        margin = error.of_margin(tally, centre) if point or verdict == "missed" else ""
        is_change = point is not None and point != tally.current
        return PlanAnswer(
            tally.current.growth,
            verdict,
            self._with_growth(self._headline()),
            point,
            list(filter(None, [self._space.cut_off, *self._remarks(), margin if point else ""])),
            len(self._untried),
            self._points(centre),
            who_pays(tally.results[tally.current], tally.results[centre]) if is_change else None,
            [*self._binds(centre), *[margin] * bool(margin)] if verdict == "missed" else [],
            bool(margin),
            self._space.yaml(point) if point else "",
        )

    def _in_doubt(self, doubt: str, centre: Point) -> PlanAnswer:
        """The curve stays, and there is no change to apply."""
        headline = self._with_growth("cannot tell, as the replay is too far from what really happened")
        space, alone = self._space, f"In the replay alone: {self._headline()}."
        advice = _PLAN_ON_THE_HISTORY if space.edits else _MEND_THE_HISTORY if space.replays else ""
        remarks = list(filter(None, [space.edits, space.cut_off, doubt, alone, advice]))
        growth, untried, points = self._tally.current.growth, len(self._untried), self._points(centre)
        return PlanAnswer(growth, "cannot-tell", headline, None, remarks, untried, points, None, [], True, "")

    def _headline(self) -> str:
        space, point = self._space, self._point
        if point is None and self._unknown:
            text = f"cannot tell whether {'any change' if space.knobs else 'the cluster'} meets {self._the_goals}"
        elif point is None and not space.knobs:
            text = f"the cluster as it is misses {self._the_goals}"
        elif point is None:
            text = f"nothing {'that was tried' if self._untried else 'in the ranges given'} meets {self._the_goals}"
        elif changes := space.changes(point):
            text = "; ".join(knob.describe(value) for knob, value in changes.items())
            if (cost := space.cost(point)) and space.pools[0].price is not None:
                text += f". That {'costs' if cost > 0 else 'saves'} {number(abs(cost))}"
        else:
            text = f"the cluster as it is meets {self._the_goals}"
        return text

    def _with_growth(self, text: str) -> str:
        growth, growing = self._tally.current.growth, self._space.request.growing
        where = f" in {listed(growing)}" if growing else ""
        return capitalised(f"with {number(growth)}% more jobs{where}: {text}." if growth else f"{text}.")

    def _remarks(self) -> Iterator[str]:
        tally, point, seeds = self._tally, self._point, len(self._space.seeds)
        if point:
            yield f"{f'Over {seeds} seeds' if seeds > 1 else 'With one seed'}: {self._figures(point)}."
        if self._unknown:
            nearest = self._unknown[-1] if point else tally.current if tally.current in self._unknown else None
            about = f"Cannot tell whether less would do: {self._named(self._unknown)}. " if point else ""
            yield about + self._why(nearest or self._unknown[0], "cannot-tell")
        if self._untried and not tally.is_in_vain():
            which = "Cheaper, and not tried" if point else "Not tried"
            yield f"{which}: {self._named(self._untried)}. More trials would try them (--trials)."
        elif point and tally.cheaper(point) and not self._unknown:
            other = " or is ruled out" * any(map(self._objection, tally.cheaper(point)))
            yield f"Every cheaper choice was tried, and misses {self._the_goals}{other}."
        if point and (tempting := [one for one in tally.cheaper(point) if self._only_ruled_out(one)]):
            yield self._ruled_out(tempting[-1])
        if point and self._space.pools:
            line = tally.line(point, 0)
            if worse := [one for one in line[line.index(point) :] if tally.verdicts.get(one) == "missed"]:
                yield f"More is not always better here: {self._named(worse)} miss{'es' * (len(worse) == 1)} again."

    def _binds(self, closest: Point) -> Iterator[str]:
        """What still holds jobs back beside the largest pools is what no node can mend."""
        tally, space, most = self._tally, self._space, self._space.most
        largest = self._closest(one for one in tally.verdicts if one.values[: len(most)] == most)
        if closest != largest:
            yield f"The closest is {space.label(closest)}: {self._figures(closest)}."
        lead = f"With {space.label(largest)}, " if largest != tally.current else ""
        for index, (goal, figures) in enumerate(zip(self._goals, self._spreads(largest), strict=True)):
            measures = (result.measures[index] for result in tally.results[largest].values())
            if measure := max((one for one in measures if one.verdict == "missed"), key=value_of, default=None):
                whose = f" in {measure.queue}" if measure.queue and not goal.queue else ""
                said = f"{lead}it misses on {measure_name(goal)}: {figures.text}{whose} (goal {limit_of(goal)})."
                yield f"{capitalised(said)} {measure.why}".strip()
        if self._is_within_a_cycle(largest):
            cycle = f"the scheduler's next cycle, which comes every {format_duration(space.period)}"
            yield f"Even with room to spare, a job waits for {cycle}. Allow a longer wait."
        elif closest == largest and most != tally.current.values[: len(most)]:
            yield "That is the closest, and the end of the range, so try a wider one."
        ruled_out = (one for one in sorted(tally.verdicts, key=tally.rank.__getitem__) if self._objection(one))
        if tempting := [one for one in ruled_out if self._excess(one) <= 1 or not space.shrunk(one)]:
            yield self._ruled_out(tempting[-1])

    def _is_within_a_cycle(self, point: Point) -> bool:
        """A goal is shorter than a cycle, or is missed by a job that only just missed one."""
        period = self._space.period
        return any(
            goal.kind == "wait" and one.verdict == "missed" and (goal.limit < period or value_of(one) <= 2 * period)
            for result in self._tally.results[point].values()
            for goal, one in zip(self._goals, result.measures, strict=True)
        )

    def _only_ruled_out(self, point: Point) -> bool:
        """Its figures meet the goals, so the curve alone does not show what is wrong with it."""
        return point in self._tally.verdicts and bool(self._objection(point)) and self._excess(point) <= 1

    def _ruled_out(self, point: Point) -> str:
        return f"Ruled out: {self._space.label(point)}. {self._objection(point)}"

    def _closest(self, points: Iterable[Point]) -> Point:
        """It misses the fewest goals, by the least. Of equals, it is the cluster as it is, or else the cheapest."""
        tally = self._tally

        def distance(point: Point) -> tuple[bool, int, float, bool, int]:
            by_goal = zip(*(result.measures for result in tally.results[point].values()), strict=True)
            missed = sum(any(one.verdict != "met" for one in measures) for measures in by_goal)
            return bool(self._objection(point)), missed, self._excess(point), point != tally.current, tally.rank[point]

        return min(points, key=distance)

    def _excess(self, point: Point) -> float:
        """How many times its limit the worst measure is. The first seed decides, as every point has that."""
        ratios = [self._ratio(result) for _, result in sorted(self._tally.results[point].items())]
        return ratios[0] if ratios[0] > 1 else max(ratios)

    def _ratio(self, result: TrialResult) -> float:
        pairs = zip(result.measures, self._goals, strict=True)
        return max((value_of(one) + 1) / (goal.limit + 1) for one, goal in pairs)

    def _worst_seed(self, point: Point) -> int:
        """Of equals, the first."""
        tally, results = self._tally, self._tally.results[point]
        seeds = (seed for seed in sorted(results) if tally.verdict_of(results[seed]) == tally.verdicts[point])
        return max(seeds, key=lambda seed: self._ratio(results[seed]))

    def _figures(self, point: Point) -> str:
        figures = zip(self._goals, self._spreads(point), strict=True)
        return "; ".join(f"{measure_name(goal)} {one.text} (goal {limit_of(goal)})" for goal, one in figures)

    def _objection(self, point: Point) -> str:
        return next(filter(None, map(self._tally.objection, self._tally.results[point].values())), "")

    def _why(self, point: Point, verdict: PlanVerdict) -> str:
        measures = (one for result in self._tally.results[point].values() for one in result.measures)
        return self._objection(point) or next((one.why for one in measures if one.verdict == verdict), "")

    def _spreads(self, point: Point) -> list[Spread]:
        columns = zip(*(result.measures for result in self._tally.results[point].values()), strict=True)
        return [
            spread(goal.kind, list(map(value_of, measures)), any(one.at_least for one in measures))
            for goal, measures in zip(self._goals, columns, strict=True)
        ]

    def _points(self, centre: Point) -> list[PlanPoint]:
        tally = self._tally
        return [
            PlanPoint(
                point,
                self._space.label(point),
                self._space.cost(point),
                tally.verdicts[point],
                sorted(tally.results[point]),
                sum(tally.verdict_of(result) == "met" for result in tally.results[point].values()),
                self._worst_seed(point),
                self._spreads(point),
                point == tally.current,
                bool(self._objection(point)),
                point.values[1:] == centre.values[1:],
                self._why(point, tally.verdicts[point]),
            )
            for point in sorted(tally.verdicts, key=tally.rank.__getitem__)
        ]

    def _named(self, points: Sequence[Point]) -> str:
        """Such as `0 to 11, 14 and 15 nodes in h100`, for each choice of the other knobs."""
        first, *others = self._space.knobs
        places = {value: place for place, value in enumerate(first.values)}
        lines: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for point in reversed(points):
            lines[point.values[1:]].append(places[point.values[0]])
        texts = []
        for rest, found in list(lines.items())[:_MOST_LINES_NAMED]:
            stretches = [text for run in _runs(sorted(found)) for text in _stretch([first.values[at] for at in run])]
            values = listed(stretches, most=len(stretches))
            text = f"{values} nodes in {first.label}" if first.kind == "pool" else f"{first.label} {values}"
            text = first.show(first.values[found[0]]) if len(found) == 1 else text
            beside = ", ".join(knob.show(value) for knob, value in zip(others, rest, strict=True))
            texts.append(f"{text} with {beside}" if beside else text)
        more = sum(map(len, list(lines.values())[_MOST_LINES_NAMED:]))
        return "; ".join(texts + [f"and {counted(more, 'other choice')}"] * (more > 0))


def _runs(places: Sequence[int]) -> Iterator[list[int]]:
    """Each stretch of consecutive numbers."""
    for _, run in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
        yield [place for _, place in run]


def _stretch(values: Sequence[str]) -> list[str]:
    shown = [value or "unset" for value in values]
    return shown if len(shown) <= 2 else [f"{shown[0]} to {shown[-1]}"]
