"""Most of a long run's pods have finished, and few questions are about them. So they stay packed until asked for."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any

from scheduler_core.history.records import Record

Members = dict[str, Record]


class PackedGroup:
    """The pods of one group and one owner, all finished."""

    __slots__ = ("_pods", "_unpack", "names", "owner")

    def __init__(self, owner: str | None, names: list[str], unpack: Callable[[], list[Record]]) -> None:
        self.owner, self.names, self._unpack = owner, names, unpack
        self._pods: list[Record] | None = None

    def by_name(self) -> Members:
        if self._pods is None:
            self._pods = self._unpack()
        return {pod.name: pod for pod in self._pods}


class PodsByName(dict[str, Record]):
    """A State's `records["pod"]`. A name unpacks its group; going through it unpacks all."""

    def __init__(self, pods: list[Record], packed: list[PackedGroup]) -> None:
        self._keep_oldest_first(pods)
        self._packed = {name: group for group in packed for name in group.names}
        self._is_whole = not packed

    def names(self) -> list[str]:
        return [*dict.keys(self), *self._packed]

    def __getitem__(self, name: str) -> Record:
        self._unpack(name)
        return dict.__getitem__(self, name)

    def __contains__(self, name: object) -> bool:
        return name in self._packed or dict.__contains__(self, name)

    def __len__(self) -> int:
        return dict.__len__(self) + len(self._packed)

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def get(self, name: str, default: Any = None) -> Any:
        if name in self._packed:
            self._unpack(name)
        return dict.get(self, name, default)

    def keys(self) -> Any:
        return dict.keys(self._whole())

    def values(self) -> Any:
        return dict.values(self._whole())

    def items(self) -> Any:
        return dict.items(self._whole())

    def _unpack(self, name: str) -> None:
        if group := self._packed.get(name):
            self.update(group.by_name())
            for unpacked in group.names:
                del self._packed[unpacked]

    def _whole(self) -> "PodsByName":
        if not self._is_whole:
            for name in list(self._packed):
                self._unpack(name)
            self._keep_oldest_first(list(dict.values(self)))
            self._is_whole = True
        return self

    def _keep_oldest_first(self, pods: list[Record]) -> None:
        in_order = {pod.name: pod for pod in sorted(pods, key=attrgetter("seq"))}
        self.clear()
        self.update(in_order)


class PodsByGroup(dict[str | None, Members]):
    """A State's `members`. Every group's name is a key from the start."""

    def __init__(self) -> None:
        self.packed: dict[str | None, PackedGroup] = {}

    def __getitem__(self, group: str | None) -> Members:
        if packed := self.packed.pop(group, None):
            self[group] = packed.by_name()
        return self.setdefault(group, {})

    def get(self, group: str | None, default: Any = None) -> Any:
        return self[group] if group in self.packed else dict.get(self, group, default)

    def values(self) -> Any:
        return [self[group] for group in self]

    def items(self) -> Any:
        return [(group, self[group]) for group in self]
