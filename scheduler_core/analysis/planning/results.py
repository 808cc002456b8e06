"""A trial, what came of it, and the plan that they add up to. Times are milliseconds."""

from typing import Literal

from scheduler_core.analysis.accuracy.results import Accuracy
from scheduler_core.analysis.planning.request import Goal, Json

PlanVerdict = Literal["met", "missed", "cannot-tell"]
KnobKind = Literal["pool", "queue", "configuration"]


class Point(Json, frozen=True):
    """A value for each knob, in the order of the plan's `knobs`."""

    values: tuple[str, ...]
    growth: float = 0


class Trial(Json, frozen=True):
    """With no point it is the input as it stands, which is set beside what really happened."""

    point: Point | None
    seed: int


class Measure(Json, frozen=True):
    """One goal in one run. `value` is null where it is endless, and `why` tells of any verdict but `met`."""

    verdict: PlanVerdict
    value: float | None
    at_least: bool = False
    queue: str | None = None
    why: str = ""


class TrialResult(Json, frozen=True):
    trial: Trial
    measures: list[Measure]  # one for each goal
    ended: str
    end: int
    fates: bytes  # every job's, packed: few are ever looked at
    replay: bytes  # likewise, the waits to set beside the real ones, if it is a trial for that
    stuck: list[str]  # the jobs that the run leaves waiting for good
    overload: str  # how a pool that it shrinks does not keep up with a history's arrivals
    unstarted: int  # the jobs that still wait for their start when it ends
    refusals: dict[str, str]  # of queues and nodes
    has_undetermined: bool
    problems: list[dict[str, str | int | None]]  # only of the cluster as it is


class Spread(Json, frozen=True):
    """The least and the most over the seeds; null is endless. With `atLeast`, some are only lower bounds."""

    low: float | None
    high: float | None
    at_least: bool
    text: str


class PlanKnob(Json, frozen=True):
    kind: KnobKind
    label: str
    current: str


class PlanGoal(Json, frozen=True):
    goal: Goal
    label: str


class PlanPoint(Json, frozen=True):
    """`verdict` is over the `seeds` that were tried, of which `met` met every goal. `worstSeed` fared worst.

    `cost` is the price of the nodes added, less that of those removed; without prices, their number.
    `measures` has one for each goal. `onCurve` marks those that differ from the answer in one knob, the first.
    One `isRuledOut` if admission refuses it, if it leaves a job waiting for good, or if it removes nodes and then does
    not keep up with a history's arrivals. `why` says how.
    """

    point: Point
    label: str
    cost: float
    verdict: PlanVerdict
    seeds: list[int]
    met: int
    worst_seed: int
    measures: list[Spread]
    is_current: bool
    is_ruled_out: bool
    on_curve: bool
    why: str


class QueueChange(Json, frozen=True):
    """As the cluster is, and with the change. `harmed` counts its jobs that are worse off with every seed."""

    queue: str
    worse: bool
    harmed: int
    wait_before: Spread
    wait_after: Spread
    text: str


class HarmedJob(Json, frozen=True):
    job: str
    queue: str | None
    kind: str
    text: str


class Payers(Json, frozen=True):
    """`jobs` are the worst of the `harmed`, and `lines` say it all in a few sentences."""

    queues: list[QueueChange]
    harmed: int
    jobs: list[HarmedJob]
    lines: list[str]


class PlanAnswer(Json, frozen=True):
    """For one growth. `verdict` is null while the search goes on.

    `point` is the cheapest that met the goals with every seed. `untried` counts the cheaper ones that were not run,
    and `remarks` name them. `points` are all that were run, cheapest first. Without a point, `binds` says why.
    `insideError` is whether a goal is met, or missed, by less than the replay's error.
    """

    growth: float
    verdict: PlanVerdict | None
    headline: str
    point: Point | None
    remarks: list[str]
    untried: int
    points: list[PlanPoint]
    payers: Payers | None
    binds: list[str]
    inside_error: bool
    yaml: str


class Plan(Json, frozen=True):
    """`verdict` is the worst of the answers', and null while the search goes on.

    `error` says how far the replay is from what really happened, or that there is nothing to check it against.
    """

    verdict: PlanVerdict | None
    goals: list[PlanGoal]
    knobs: list[PlanKnob]
    priced: bool
    seeds: list[int]
    answers: list[PlanAnswer]
    error: list[str]
    accuracy: Accuracy | None
    notes: list[str]
    trials: int
