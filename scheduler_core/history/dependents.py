"""What each object owns."""

from collections import defaultdict

from scheduler_core.history.packed import unpacked
from scheduler_core.history.records import Record
from scheduler_core.history.state import State


class Dependents:
    """A kind is indexed when first asked for. It keeps up with a state by being told of each record that changes."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._names: dict[str, defaultdict[str | None, set[str]]] = {}  # by kind, then by owner

    def of(self, owner: str, kind: str) -> list[Record]:
        """By name."""
        state, named = self._state, self._state.records[kind]
        if kind not in self._names:
            self._names[kind] = defaultdict(set)
            for record in unpacked(named) if kind == "pod" else named.values():
                self.note(record)
        packed = state.packed_groups.get(owner, ()) if kind == "pod" else ()
        names = self._names[kind].get(owner, set()).union(*(state.members.get(group, ()) for group in packed))
        return [record for record in map(named.get, sorted(names)) if record and record.owner == owner]

    def note(self, record: Record) -> None:
        if record.kind in self._names:
            self._names[record.kind][record.owner].add(record.name)
