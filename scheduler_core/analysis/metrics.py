"""What a run's resources did over time: a fold that integrates use, shares and idle GPUs."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from scheduler_core.history.records import ALLOCATED, HOLDING, WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.history.usage import free_on
from scheduler_core.model.changes import GONE

Amounts = Mapping[str, float]


def gpus_in(amounts: Amounts) -> float:
    return sum(amount for resource, amount in amounts.items() if resource.endswith("/gpu"))


class _Gauge:
    """Amounts that move in steps, with the area under each."""

    def __init__(self) -> None:
        self.level: defaultdict[str, float] = defaultdict(float)
        self._weighted: defaultdict[str, float] = defaultdict(float)  # the sum of each step times its moment

    def add(self, at: int, amounts: Amounts, sign: int) -> None:
        for resource, amount in amounts.items():
            self.level[resource] += sign * amount
            self._weighted[resource] += sign * amount * at

    def means(self, end: int) -> dict[str, float]:
        return {resource: level - self._weighted[resource] / (end or 1) for resource, level in self.level.items()}


class _FreeGpus:
    def __init__(self) -> None:
        self.total = 0.0
        self._nodes: dict[str, tuple[str, float]] = {}  # each one's state and GPUs
        self._held: defaultdict[str, float] = defaultdict(float)  # by node
        self._pods: dict[Record, float] = {}

    def observe(self, record: Record) -> None:
        if record.kind == "node":
            self.total -= self._on(record.name)
            self._nodes[record.name] = record.state, gpus_in(record.data["allocatable"])
            self.total += self._on(record.name)
        elif record.kind == "pod" and (record.state in HOLDING) != (record in self._pods):
            node = record.data.get("node", "")
            self.total -= self._on(node)
            if record in self._pods:
                self._held[node] -= self._pods.pop(record)
            else:
                self._held[node] += self._pods.setdefault(record, gpus_in(record.data["request"]))
            self.total += self._on(node)

    def _on(self, node: str) -> float:
        return free_on(*self._nodes.get(node, (GONE, 0)), self._held[node])


_Place = tuple[tuple[_Gauge, ...], Amounts]
_NOWHERE: _Place = ((), {})


class Meter:
    def __init__(self, state: State) -> None:
        self._state = state
        self._capacity, self._held, self._asked, self._stranded = _Gauge(), _Gauge(), _Gauge(), _Gauge()
        self._queues: defaultdict[str, _Gauge] = defaultdict(_Gauge)
        self._counted: dict[Record, _Place] = {}
        self._free_gpus = _FreeGpus()
        self._peaks: dict[str, float] = {}
        self._at = 0

    def observe(self, record: Record) -> None:
        """Call it with each record that the state has just changed."""
        state = self._state
        if state.at != self._at:
            self._close_instant()
            self._at = state.at
        self._recount(record)
        self._free_gpus.observe(record)
        if record.kind == "pod" and record.seq == state.seq:
            # A PodGroup's first pod takes over from its minResources.
            group = state.records["podgroup"].get(record.data.get("group") or "")
            if group and group in self._counted:
                self._recount(group)

    def to_json(self, end: int) -> dict[str, Any]:
        self._close_instant()
        capacity = {name: mean for name, mean in self._capacity.means(end).items() if mean > 0 and name != "pods"}

        def shares(gauge: _Gauge) -> dict[str, float]:
            return {
                name: round(mean / capacity[name], 4) for name, mean in gauge.means(end).items() if name in capacity
            }

        has_gpus = gpus_in(capacity) > 0
        return {
            "use": shares(self._held),
            "peak": {name: round(peak, 4) for name, peak in self._peaks.items() if name in capacity},
            "share": {queue: max(shares(gauge).values(), default=0) for queue, gauge in self._queues.items()},
            "gpusStranded": round(self._stranded.means(end).get("gpus", 0), 3) if has_gpus else None,
            "evictions": len(self._state.evictions),
        }

    def _recount(self, record: Record) -> None:
        counted, due = self._counted.pop(record, _NOWHERE), self._place(record)
        if counted != due:
            for (gauges, amounts), sign in (counted, -1), (due, 1):
                for gauge in gauges:
                    gauge.add(self._at, amounts, sign)
        if due is not _NOWHERE:
            self._counted[record] = due

    def _place(self, record: Record) -> _Place:
        """The gauges in which an object counts as it is now, and by how much."""
        kind, phase, data = record.kind, record.state, record.data
        if kind == "pod" and phase in HOLDING:
            group = self._state.records["podgroup"].get(data.get("group") or "")
            queue = (self._queues[group.data["queue"]],) if group and phase in ALLOCATED else ()
            return (self._held, *queue), data["request"]
        if kind == "pod" and phase in WAITING:
            return (self._asked,), data["request"]
        if kind == "podgroup" and phase == "Pending" and record.name not in self._state.members:
            return (self._asked,), data["minResources"]
        if kind == "node" and phase != GONE:
            return (self._capacity,), data["allocatable"]
        return _NOWHERE

    def _close_instant(self) -> None:
        """Only where an instant ends counts: within it, pods are pending for no time at all."""
        held, capacity = self._held.level, self._capacity.level
        for resource, amount in held.items():
            if capacity.get(resource):
                self._peaks[resource] = max(self._peaks.get(resource, 0), amount / capacity[resource])
        stranded = max(0, min(self._free_gpus.total, gpus_in(self._asked.level)))
        self._stranded.add(self._at, {"gpus": stranded - self._stranded.level["gpus"]}, 1)
