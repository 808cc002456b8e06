"""What each object owns."""

from collections import defaultdict
from collections.abc import Iterable

from scheduler_core.history.records import Record
from scheduler_core.history.state import State


class Dependents:
    """A kind is indexed when first asked for. It keeps up with a state by being told of each record that changes."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._names: dict[str, defaultdict[str | None, dict[str, None]]] = {}  # by kind, then by owner

    def of(self, owner: str, kind: str) -> list[Record]:
        """By name."""
        if kind not in self._names:
            self._names[kind] = defaultdict(dict)
            for ref, names in self._owned(kind):
                self._names[kind][ref] |= dict.fromkeys(names)
        records = map(self._state.records[kind].get, sorted(self._names[kind].get(owner, ())))
        return [record for record in records if record and record.owner == owner]

    def note(self, record: Record) -> None:
        if record.kind in self._names:
            self._names[record.kind][record.owner][record.name] = None

    def _owned(self, kind: str) -> Iterable[tuple[str | None, Iterable[str]]]:
        if kind == "pod":
            return self._state.pod_names_by_owner()
        return ((record.owner, (record.name,)) for record in self._state.records[kind].values())
