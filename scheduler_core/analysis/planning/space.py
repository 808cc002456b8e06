"""All that a request lets vary in one scenario, and the files of each choice."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from scheduler_core.analysis.accuracy.playing import cut_off
from scheduler_core.analysis.planning.configurations import Configurations
from scheduler_core.analysis.planning.growth import Workload
from scheduler_core.analysis.planning.knob import Knob
from scheduler_core.analysis.planning.pools import Pool, pool_of
from scheduler_core.analysis.planning.queues import QueueSetting, check_fields, check_queue, queues_yaml
from scheduler_core.analysis.planning.request import PlanRequest, bad_request
from scheduler_core.analysis.planning.results import Point, Trial
from scheduler_core.analysis.planning.submissions import queues_under, submissions
from scheduler_core.manifests.editing.editor import Editor, unused_name
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.real import Mark
from scheduler_core.simulation.loading import configured
from scheduler_core.traces.caveats import edits_in, is_imported, warnings_in
from scheduler_core.traces.outcomes import has_real_waits, real_outcomes
from scheduler_core.wording.phrases import counted, listed

MOST_POINTS = 200_000
# By default a search simulates about so many pods in all, which takes a few minutes, within these bounds on its trials.
_WORK, _LEAST_ROUNDS, _MOST_TRIALS = 2_000_000, 8, 2000
_PODS_PER_MANIFEST = 8  # a job costs about as much to simulate as so many pods
_HISTORY_LACKS: dict[Mark, str] = {
    "assumed-run-time": "The history does not show how long {} would have run, so `import` assumed it.",
    "in-gap": "The history has a gap in the lives of {}. Jobs that came and went then are missing.",
    "node-gone": "The history lacks nodes on which {} ran.",
}


class Space:
    def __init__(self, scenario: Scenario, request: PlanRequest) -> None:
        """Raises InputError."""
        self.request = request = PlanRequest.from_json(request.to_json())  # one made in Python is not yet checked
        _check(request, scenario)
        self.pools = [pool_of(asked, scenario) for asked in request.pools]
        self.knobs: list[Knob] = [*self.pools, *(QueueSetting(asked, scenario) for asked in request.queues)]
        self.problems, plugins = list(scenario.problems), [configured(scenario)]
        if request.configurations:
            self.knobs.append(configurations := Configurations(request.configurations, scenario))
            self.problems += configurations.problems
            plugins += configurations.plugins
        check_fields(request.queues, plugins)
        self.growths = sorted(set(request.growth)) or [0]
        self._workload = Workload(scenario, request.growing) if self.growths[-1] else None
        self._files, self._settings, self.limits = scenario.files, scenario.settings, scenario.limits
        self.seeds = [(scenario.settings.seed or 0) + offset for offset in range(request.seeds)]
        self.size = scenario.pods + _PODS_PER_MANIFEST * len(scenario.manifests)
        self._has_real_waits = has_real_waits(scenario)
        self.is_history = is_imported(scenario) or bool(real_outcomes(scenario))
        self.edits, self.warnings, self.period = edits_in(scenario), warnings_in(scenario), scenario.flags.period
        self.cut_off = cut_off([parts[0].at for parts in submissions(scenario)], scenario.settings.until)
        self._marks = Counter(mark for _, real in real_outcomes(scenario).values() for mark in real.marks)
        self.queues_under = {goal.queue: queues_under(scenario, goal.queue) for goal in request.goals if goal.queue}
        self._check_knobs(scenario)

    @property
    def budget(self) -> int:
        """How many trials each growth may take."""
        least = max(_LEAST_ROUNDS * self.request.at_once, 4 * len(self.seeds))
        return self.request.trials or max(least, min(_WORK // max(self.size, 1), _MOST_TRIALS))

    @property
    def as_it_was(self) -> Point | None:
        """The point whose run is the input's own, if there is one."""
        return self.current() if all(knob.is_steady for knob in self.knobs) else None

    @property
    def replays(self) -> list[Trial]:
        """The trials that are set beside what really happened."""
        return [Trial(self.as_it_was, seed) for seed in self.seeds] if self._has_real_waits else []

    @property
    def most(self) -> tuple[str, ...]:
        """The greatest size of each pool. Those are a point's first values."""
        return tuple(pool.values[-1] for pool in self.pools)

    def current(self, growth: float = 0) -> Point:
        return Point(tuple(knob.current for knob in self.knobs), growth)

    def points(self, growth: float) -> list[Point]:
        """Cheapest first. Of those that cost the same, the first changes the fewest knobs, by the fewest values."""
        choices = []
        for knob in self.knobs:
            now = knob.values.index(knob.current)
            choices.append([(knob.cost(value), abs(place - now), value) for place, value in enumerate(knob.values)])

        def rank(chosen: tuple[tuple[float, int, str], ...]) -> tuple[float, int, int]:
            distances = [distance for _, distance, _ in chosen]
            return round(sum(cost for cost, _, _ in chosen), 6), sum(map(bool, distances)), sum(distances)

        return [Point(tuple(one[2] for one in chosen), growth) for chosen in sorted(product(*choices), key=rank)]

    def cost(self, point: Point) -> float:
        return round(sum(knob.cost(value) for knob, value in self.changes(point).items()), 6)

    def changes(self, point: Point) -> dict[Knob, str]:
        return {knob: value for knob, value in zip(self.knobs, point.values, strict=True) if value != knob.current}

    def label(self, point: Point | None) -> str:
        if point is None:
            return "the cluster as it was"
        return ", ".join(knob.show(value) for knob, value in self.changes(point).items()) or "the cluster as it is"

    def shrunk(self, point: Point | None) -> dict[Pool, int]:
        """The pools that lose nodes, with their sizes."""
        sizes = zip(self.pools, point.values if point else (), strict=False)
        return {pool: int(size) for pool, size in sizes if int(size) < pool.size}

    def has(self, point: Point) -> bool:
        """For a point that comes from outside."""
        is_whole = len(point.values) == len(self.knobs) and point.growth in (0, *self.growths)
        return is_whole and all(value in knob.values for knob, value in zip(self.knobs, point.values, strict=True))

    def settings_of(self, seed: int) -> Settings:
        return replace(self._settings, seed=seed)

    def files_of(self, point: Point | None, seed: int) -> tuple[SourceFile, ...]:
        """Load them with `settings_of(seed)`. The seed also draws the jobs that growth adds."""
        if point is None or point == self.as_it_was:
            return self._files
        editor = Editor(self._files)
        editor.own_file = unused_name([file.name for file in self._files])
        for knob, value in zip(self.knobs, point.values, strict=True):
            if value != knob.current or not knob.is_steady:
                knob.apply(editor, value)
        files = editor.files
        more = self._workload.more(point.growth, seed) if self._workload and point.growth else ""
        return (*files, SourceFile(unused_name([file.name for file in files]), more)) if more else files

    def yaml(self, point: Point) -> str:
        """A new configuration takes effect at once, so the queues that it will read come before it."""
        changes = self.changes(point)
        texts = [text for knob, value in changes.items() if isinstance(knob, Pool) for text in knob.yaml(value)]
        texts += queues_yaml({knob: value for knob, value in changes.items() if isinstance(knob, QueueSetting)})
        texts += [
            text for knob, value in changes.items() if isinstance(knob, Configurations) for text in knob.yaml(value)
        ]
        return "---\n".join(texts)

    def notes(self) -> Iterator[str]:
        for mark, text in _HISTORY_LACKS.items():
            if self._marks[mark]:
                yield text.format(counted(self._marks[mark], "job"))
        if unsteady := [knob.label for knob in self.knobs if not knob.is_steady]:
            yield f"The input changes {listed(unsteady, most=8)} on the way. Here each value holds from start to end."
        if self._workload:
            yield "Growth adds copies of each queue's own jobs, drawn by the seed, at the hours when it is busy."
        if self._workload and self._workload.left_out:
            yield f"It leaves out {counted(self._workload.left_out, 'workload')}, such as Deployments or CronJobs."

    def _check_knobs(self, scenario: Scenario) -> None:
        for one, other in combinations(self.knobs, 2):
            if one.label == other.label:
                raise bad_request(f"{one.label} is given twice")
        for first, second in combinations(self.pools, 2):
            if shared := sorted(first.nodes & second.nodes):
                raise bad_request(f"the pools {first.label} and {second.label} both have {listed(shared)}")
        if (points := math.prod(len(knob.values) for knob in self.knobs)) > MOST_POINTS:
            raise bad_request(f"that is {points:,} choices, and the limit is {MOST_POINTS:,}; give narrower ranges")
        nodes = len({one.name for one in scenario.manifests if one.kind == "node"})
        if (nodes := nodes + sum(int(pool.values[-1]) - pool.size for pool in self.pools)) > self.limits.nodes:
            raise bad_request(self.limits.exceeded("nodes", f"the pools could make {nodes:,} nodes").message)


def _check(request: PlanRequest, scenario: Scenario) -> None:
    if not request.goals:
        raise bad_request("a plan needs a goal")
    if any(goal.queue and goal.kind != "wait" for goal in request.goals):
        raise bad_request("only a goal for waits takes a queue")
    if shares := [goal.percentile for goal in request.goals if goal.percentile < 1]:
        raise bad_request(f"a percentile goes from 1 to 100: write {shares[0] * 100:g}, not {shares[0]:g}")
    for queue in (*filter(None, (goal.queue for goal in request.goals)), *request.growing):
        check_queue(queue, scenario)
    if len({pool.price is None for pool in request.pools}) > 1:
        raise bad_request("give a price for every pool, or for none")
