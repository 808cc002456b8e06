"""One finding of a run, and what it cost."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Severity
from scheduler_core.wording.phrases import counted, listed, number, short_ref

OutcomeKind = Literal[
    "passed-over",
    "starved",
    "surplus-evictions",
    "evictions-in-vain",
    "evict-each-other",
    "evicted-below-share",
    "kept-below-share",
    "idle-gpus",
]
Kind = Literal[
    "names-nothing",
    "disagrees",
    "undetermined",
    "refused",
    "not-gang-scheduled",
    "never-started",
    "failed",
    "looped",
    "stuck",
    "no-effect",
    "evicted",
    "interrupted",
    "not-scheduling",
    "not-simulated",
    OutcomeKind,
]
_SEVERITIES: dict[Kind, Severity] = {  # any other is a warning
    **dict.fromkeys(("names-nothing", "disagrees", "refused", "never-started", "failed", "looped"), "error"),
    "not-scheduling": "note",
}
_MOST_IN_JSON = 100  # objects, and moments


class CostJson(TypedDict):
    """`waiting` is in milliseconds, summed over the jobs."""

    waiting: int
    evictions: int
    gpuHoursLost: float
    podHoursLost: float
    gpuHoursIdle: float
    goesOn: bool
    text: str


class FindingJson(TypedDict):
    kind: Kind
    title: str
    text: str
    object: str | None
    at: int | None
    details: list[str]
    fixable: bool
    severity: Severity
    assume: NotRequired[list[str]]  # the codes of the assumptions under which there is an answer
    id: NotRequired[str]  # these four come with the kinds of a run that goes badly
    objects: NotRequired[list[str]]
    moments: NotRequired[list[int]]
    cost: NotRequired[CostJson]


@dataclass(frozen=True)
class Cost:
    waiting: int = 0  # ms, summed over the jobs
    evictions: int = 0
    gpu_hours_lost: float = 0  # the work of the evicted pods
    pod_hours_lost: float = 0
    gpu_hours_idle: float = 0
    gpu_hours_waiting: float = 0  # the waiting, times what the jobs asked for
    pod_hours_waiting: float = 0
    goes_on: bool = False  # at the end of the run, so it is only the cost so far

    @classmethod
    def total(cls, costs: Iterable["Cost"]) -> "Cost":
        parts = [vars(cost) for cost in costs]
        sums: dict[str, Any] = {name: sum(part[name] for part in parts) for name in vars(cls())}
        return cls(**sums | {"goes_on": bool(sums["goes_on"])})

    @property
    def size(self) -> tuple[float, float, int]:
        """Sets waiting against lost work: by GPU-hours, then by pod-hours."""
        gpu_hours = self.gpu_hours_lost + (self.gpu_hours_idle or self.gpu_hours_waiting)
        return gpu_hours, self.pod_hours_lost + self.pod_hours_waiting, self.evictions

    def __str__(self) -> str:
        lost = _hours(self.gpu_hours_lost, "GPU") or _hours(self.pod_hours_lost, "pod")
        parts = [
            self.waiting and f"{format_duration(self.waiting)} of waiting",
            self.gpu_hours_idle and f"{_hours(self.gpu_hours_idle, 'GPU')} idle",
            self.evictions and counted(self.evictions, "eviction"),
            lost and f"{lost} of work lost",
        ]
        told = listed([str(part) for part in parts if part], most=len(parts))
        return f"{told or 'nothing'} so far" if self.goes_on else told

    def to_json(self) -> CostJson:
        return {
            "waiting": self.waiting,
            "evictions": self.evictions,
            "gpuHoursLost": round(self.gpu_hours_lost, 6),
            "podHoursLost": round(self.pod_hours_lost, 6),
            "gpuHoursIdle": round(self.gpu_hours_idle, 6),
            "goesOn": self.goes_on,
            "text": str(self),
        }


def _hours(hours: float, of: str) -> str:
    for unit, amount in ("hour", hours), ("minute", hours * 60), ("second", hours * 3600):
        if amount >= 0.999:
            return counted(round(amount, 1 if amount < 100 else 0), f"{of}-{unit}")
    return f"{number(hours * 3600)} {of}-seconds" if hours else ""


@dataclass(frozen=True)
class Finding:
    kind: Kind
    title: str
    text: str
    object: str | None = None
    at: int | None = None
    details: Sequence[str] = ()
    fixable: bool = False  # whether `fix` applies to it
    assume: Sequence[str] = ()
    objects: Sequence[str] = ()  # all the jobs and queues that had a part, `object` first
    moments: Sequence[int] = ()  # in order; `at` is the one that the text tells of
    cost: Cost | None = None

    @property
    def id(self) -> str | None:
        """The same in a replay in which the same thing happens. Only a finding with a cost has one."""
        return f"{self.kind}:{short_ref(self.object)}" if self.cost and self.object else None

    def to_json(self) -> FindingJson:
        told: FindingJson = {
            "kind": self.kind,
            "title": self.title,
            "text": self.text,
            "object": self.object,
            "at": self.at,
            "details": list(self.details),
            "fixable": self.fixable,
            "severity": _SEVERITIES.get(self.kind, "warning"),
            "assume": list(self.assume),
        }
        if self.id:
            told["id"] = self.id
        if self.cost:
            told["objects"], told["moments"] = list(self.objects[:_MOST_IN_JSON]), list(self.moments[:_MOST_IN_JSON])
            told["cost"] = self.cost.to_json()
        return told
