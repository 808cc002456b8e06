"""Most of a long run's objects have finished, and few questions are about them. So they stay packed until asked for."""

import base64
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import orjson

K = TypeVar("K")
V = TypeVar("V")


def to_block(value: Any) -> str:
    return base64.b64encode(zlib.compress(orjson.dumps(value))).decode()


def from_block(block: str) -> Any:
    return orjson.loads(zlib.decompress(base64.b64decode(block)))


class PartlyPacked(dict[K, V]):
    """It has all its keys, in order. In place of a value that nobody has asked for, it has the number of a block."""

    def __init__(self, entries: Iterable[tuple[K, Any]], open_block: Callable[[int], Mapping[K, V]]) -> None:
        super().__init__(entries)
        self._open_block = open_block

    def __getitem__(self, key: K) -> V:
        value: Any = dict.__getitem__(self, key)
        return self._unpack(key, value) if type(value) is int else value

    def get(self, key: K, default: Any = None) -> Any:
        value: Any = dict.get(self, key)
        return default if value is None else self._unpack(key, value) if type(value) is int else value

    def setdefault(self, key: K, default: Any = None) -> Any:
        return self[key] if key in self else dict.setdefault(self, key, default)

    def values(self) -> Any:
        self._unpack_all()
        return dict.values(self)

    def items(self) -> Any:
        self._unpack_all()
        return dict.items(self)

    def __iter__(self) -> Iterator[K]:
        """With one of its own, `dict()` and `|` go through `__getitem__`."""
        return dict.__iter__(self)

    def _unpack(self, key: K, block: int) -> V:
        value = self[key] = self._open_block(block)[key]
        return value

    def _unpack_all(self) -> None:
        if int in map(type, dict.values(self)):
            entries: Iterable[tuple[K, Any]] = dict.items(self)
            self.update({key: self._open_block(one)[key] for key, one in entries if type(one) is int})


def unpacked(named: dict[K, V]) -> list[V]:
    """The values that are at hand."""
    return [value for value in dict.values(named) if type(value) is not int]
