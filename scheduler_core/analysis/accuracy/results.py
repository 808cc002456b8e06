"""What one replay gives, and the report that several make. All of it is JSON, and times are milliseconds."""

from typing import Literal, TypedDict

from scheduler_core.history.undetermined import CauseJson

CauseCode = Literal[
    "refused", "in-gap", "node-gone", "chance", "evicted", "assumed-run-time", "other-jobs", "edited", "unexplained"
]


class ReplayedJob(TypedDict):
    object: str
    queue: str | None
    real: str | None  # its annotation
    created: int
    started: int | None  # measured as the real start was
    firstStarted: int | None
    ended: int | None
    evictions: int
    request: dict[str, float]
    heldBy: str | None  # what it waited for at the moment when it really started
    refusal: str | None
    undetermined: list[CauseJson]


class Replayed(TypedDict):
    """With one seed."""

    title: str
    release: str
    seed: int
    until: int
    jobs: list[ReplayedJob]
    warnings: list[str]  # those that `import` gave
    edits: str  # a sentence, if the cluster is not the one that was imported
    cutOff: str  # likewise, if the run's end leaves jobs out


class SeedRange(TypedDict):
    """Over the seeds."""

    least: int
    mean: int
    most: int


class WaitPair(TypedDict):
    real: int
    simulated: SeedRange


class WaitQuantile(WaitPair):
    share: float


class WaitPeriod(WaitPair):
    """The mean wait of the jobs submitted in it."""

    began: int
    ended: int
    jobs: int


class QueueAccuracy(TypedDict):
    queue: str | None  # None for all jobs
    jobs: int
    mean: WaitPair
    p50: WaitPair
    p95: WaitPair
    error: float | None  # of the mean wait, as a share of the real one; negative where the replay's is shorter
    neverStarted: WaitPair  # counts of jobs; their waits run to their end, or to the history's
    quantiles: list[WaitQuantile]
    overTime: list[WaitPeriod]


class DifferenceCause(TypedDict):
    code: CauseCode
    text: str


class DifferingJob(TypedDict):
    object: str
    queue: str | None
    created: int
    wait: WaitPair
    cause: DifferenceCause


class CommonCause(DifferenceCause):
    jobs: int
    share: float  # of all jobs' differences, added up without their signs


class Accuracy(TypedDict):
    title: str
    release: str
    seeds: list[int]
    until: int
    summary: str  # the error; before it any edits to the cluster, and after it the jobs that come too late
    overall: QueueAccuracy | None  # None where every job is undetermined
    queues: list[QueueAccuracy]
    jobs: list[DifferingJob]  # those that differ most, the worst first
    causes: list[CommonCause]
    notes: list[str]  # what `import` warned of, how waits were measured, and which jobs were left out
    undetermined: dict[str, list[CauseJson]]
