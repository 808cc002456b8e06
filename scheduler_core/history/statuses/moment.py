"""What all statuses are written from."""

from collections import Counter, defaultdict
from typing import Any

from scheduler_core.history.calendar import Calendar
from scheduler_core.history.dependents import Dependents
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.model.objects import Body

_ALLOCATED = ("Allocated", "Bound", "Running")


class Moment:
    def __init__(self, state: State, date: Calendar) -> None:
        self.state, self.date, self.dependents = state, date, Dependents(state)
        self.qos_classes: dict[str, str] = {}  # by manifest, which a gang's pods share
        self._allocated: tuple[int, dict[str, Counter[str]]] = -1, {}  # after that change

    def condition(self, kind: str, holds: bool, at: int, **more: str) -> Body:
        return {"type": kind, "status": str(holds), "lastTransitionTime": self.date(at), **more}

    def label(self, pod: Record, key: str) -> str | None:
        return (pod.data.get("labels") or {}).get(key) or self.state.object(pod).labels.get(key)

    def allocated(self, queue: str) -> Counter[str]:
        """A queue counts what its descendants hold, and not the pods that are on their way out."""
        if self._allocated[0] != self.state.seq:
            self._allocated = self.state.seq, self._add_up_queues()
        return self._allocated[1][queue]

    def lineage(self, name: str) -> list[str]:
        """That queue, and those above it."""
        lineage: list[str] = []
        while name not in lineage and (queue := self.state.records["queue"].get(name)):
            lineage.append(name)
            name = queue.data.get("parent") or "root"
        return lineage

    def _add_up_queues(self) -> dict[str, Counter[str]]:
        own: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(int))
        groups = self.state.records["podgroup"]
        for pod in self.state.not_over("pod"):
            if pod.state in _ALLOCATED and (group := groups.get(pod.data.get("group") or "")):
                held = own[group.data["queue"]]
                for resource, amount in (*pod.data["request"].items(), ("pods", 1)):
                    held[resource] += amount
        totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for name, held in own.items():
            for queue in self.lineage(name):
                totals[queue].update(held)
        return totals


def reported(moment: Moment, record: Record, body: Body) -> Body:
    """What its controller logged, or else what a dump brought."""
    status: Body = _with_dates(moment.date, record.data.get("status") or body.get("status") or {})
    return status


def _with_dates(date: Calendar, value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _with_dates(date, item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_dates(date, item) for item in value]
    return date(value) if isinstance(value, int) and key.endswith("Time") else value
