"""What pods take of the cluster, and what they leave free."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from scheduler_core.history.records import Record

Amounts = dict[str, float]
Point = list[Any]  # the time, how many pods, and what they request


def requested_by(pods: Iterable[Record]) -> Amounts:
    total: defaultdict[str, float] = defaultdict(float)
    for pod in pods:
        for resource, amount in pod.data["request"].items():
            total[resource] += amount
    return {resource: round(amount, 3) for resource, amount in total.items()}


def free_on(node_state: str, allocatable: float, held: float) -> float:
    """What a new pod could have of a node's resource. One that is NotReady or cordoned takes no pod."""
    return max(0, allocatable - held) if node_state == "Ready" else 0


@dataclass(slots=True)
class _Level:
    """A count and amounts of resources, with a point for each instant at which they move."""

    count: int = 0
    amounts: Amounts = field(default_factory=dict)
    points: list[Point] = field(default_factory=list)

    def move(self, at: int, request: Amounts, sign: int) -> None:
        if not self.points or self.points[-1][0] != at:
            self.amounts = dict(self.amounts)
            self.points.append([at, 0, self.amounts])
        self.points[-1][1] = self.count = self.count + sign
        for resource, amount in request.items():
            self.amounts[resource] = round(self.amounts.get(resource, 0) + amount * sign, 3)


class Usage:
    """By PodGroup and over time, the pods that are in certain states. The name "" stands for no PodGroup."""

    def __init__(self, states: Collection[str]) -> None:
        self._states = states
        self._levels: defaultdict[str, _Level] = defaultdict(_Level)
        self._counted: dict[str, tuple[str, Amounts]] = {}  # by pod: its group and request

    def follow(self, at: int, pod: str, state: str, data: Mapping[str, Any]) -> None:
        counted, counts = self._counted.get(pod), state in self._states
        if not (counted or counts):
            return
        group, counts = data.get("group") or "", counts and bool(data.get("node"))
        if counted and not (counts and counted[0] == group):
            del self._counted[pod]
            self._levels[counted[0]].move(at, counted[1], -1)
        if counts and pod not in self._counted:
            self._counted[pod] = (group, data["request"])
            self._levels[group].move(at, data["request"], 1)

    def to_json(self) -> dict[str, list[Point]]:
        return {group: level.points for group, level in self._levels.items()}
