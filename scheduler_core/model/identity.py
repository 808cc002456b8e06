"""Keys for values that cannot be hashed: by identity, or by content."""

import hashlib
from typing import Any, Generic, TypeVar

import orjson

K = TypeVar("K")
V = TypeVar("V")


def content_key(value: object) -> bytes:
    """Equal for JSON values that are equal, also in the order of their keys."""
    return hashlib.blake2b(orjson.dumps(value, default=str), digest_size=16).digest()


class IdentityMap(Generic[K, V]):
    """Unlike a dict keyed by `id()`, it still finds its keys once they have been copied or pickled with it."""

    def __init__(self) -> None:
        self._items: dict[int, tuple[K, V]] = {}  # holding a key keeps its id() from being reused

    def get(self, key: K) -> V | None:
        item = self._items.get(id(key))
        return None if item is None else item[1]

    def __setitem__(self, key: K, value: V) -> None:
        self._items[id(key)] = (key, value)

    def discard(self, key: K) -> None:
        self._items.pop(id(key), None)

    def __len__(self) -> int:
        return len(self._items)

    def clear(self) -> None:
        self._items.clear()

    def __getstate__(self) -> dict[str, Any]:
        return {"items": list(self._items.values())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._items = {id(key): (key, value) for key, value in state["items"]}
