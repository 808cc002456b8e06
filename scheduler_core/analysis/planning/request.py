"""What `plan` is asked: the goals, and what may vary."""

from typing import Annotated, Any, Literal, Self

import msgspec

from scheduler_core.model.problems import InputError, Problem

MOST_VALUES = 2000  # of one knob
GoalKind = Literal["wait", "starved", "gpu-hours-lost", "pod-hours-lost"]
QueueField = Literal["weight", "deserved", "guarantee", "capability"]

_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=2000)]
_Size = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
_Amount = Annotated[float, msgspec.Meta(ge=0, le=1e15)]


class Json(msgspec.Struct, rename="camel", frozen=True, forbid_unknown_fields=True):
    def to_json(self) -> dict[str, Any]:
        return msgspec.json.decode(msgspec.json.encode(self), type=dict[str, Any])

    @classmethod
    def from_json(cls, data: Any) -> Self:
        """Raises InputError."""
        try:
            return msgspec.convert(data, cls)
        except msgspec.ValidationError as error:
            raise bad_request(str(error)) from error


class Goal(Json, frozen=True):
    """At most `limit`: milliseconds of waiting, jobs that starve, or hours of work lost.

    `queue` and `percentile` are a wait's. Without a queue, each queue must meet it.
    """

    kind: GoalKind
    limit: _Amount = 0
    queue: _Name | None = None
    percentile: Annotated[float, msgspec.Meta(gt=0, le=100)] = 95


class PoolKnob(Json, frozen=True):
    """`pool` is a label selector, or the name of a Node with `playground/count`. `price` is one node's.

    Without `least`, it does not shrink. Without `most`, it may grow to three times its size, and by 16 nodes at least.
    """

    pool: _Name
    least: _Size | None = None
    most: _Size | None = None
    step: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] = 1
    price: _Amount | None = None


class QueueKnob(Json, frozen=True):
    """`values` are weights, or quantities of `resource`."""

    queue: _Name
    field: QueueField
    values: Annotated[list[_Name], msgspec.Meta(min_length=1, max_length=MOST_VALUES)]
    resource: _Name | None = None


class PlanConfiguration(Json, frozen=True):
    """`text` is a volcano-scheduler.conf, or its ConfigMap."""

    name: _Name
    text: str


class PlanRequest(Json, frozen=True):
    """What the cluster has now is always among a knob's values.

    There is an answer for each `growth`: so many percent more jobs, in the queues that are `growing`, or in all.
    `trials` is about how many runs each answer may take; by default, fewer for a larger scenario. The search names
    `atOnce` of them at a time.
    """

    goals: Annotated[list[Goal], msgspec.Meta(max_length=20)]
    pools: Annotated[list[PoolKnob], msgspec.Meta(max_length=8)] = []
    queues: Annotated[list[QueueKnob], msgspec.Meta(max_length=16)] = []
    configurations: Annotated[list[PlanConfiguration], msgspec.Meta(max_length=20)] = []
    growth: Annotated[list[Annotated[float, msgspec.Meta(ge=0, le=1000)]], msgspec.Meta(max_length=20)] = []
    growing: Annotated[list[_Name], msgspec.Meta(max_length=100)] = []
    seeds: Annotated[int, msgspec.Meta(ge=1, le=100)] = 3
    trials: Annotated[int, msgspec.Meta(ge=1, le=100_000)] | None = None
    at_once: Annotated[int, msgspec.Meta(ge=1, le=1024)] = 2


def bad_request(message: str) -> InputError:
    return InputError([Problem("error", "bad-plan", message)])
