"""One change to a manifest, and how it is written down."""

import copy
import json
from typing import Any, NamedTuple, Self

from conformance.facts import Object

Path = tuple[str | int, ...]


class Edit(NamedTuple):
    """`/spec/replicas = "2"` sets a field, `/spec/replicas -` removes it, and `/spec/replicas > /replicas` moves it."""

    path: Path
    verb: str
    operand: str = ""

    @classmethod
    def setting(cls, path: Path, value: object) -> Self:
        return cls(path, "=", json.dumps(value, separators=(",", ":")))

    @classmethod
    def moving(cls, path: Path, to: Path) -> Self:
        return cls(path, ">", _pointer(to))

    @classmethod
    def parse(cls, text: str) -> Self:
        pointer, *rest = text.split(" ", 2)
        return cls(_path(pointer), *rest)

    def __str__(self) -> str:
        return f"{_pointer(self.path)} {self.verb} {self.operand}".strip()

    def applied(self, manifest: Object) -> Object:
        edited = copy.deepcopy(manifest)
        holder, key = _holder(edited, self.path), self.path[-1]
        if self.verb == "=":
            holder[key] = json.loads(self.operand)
        elif self.verb == "-":
            del holder[key]
        else:
            to = _path(self.operand)
            _holder(edited, to)[to[-1]] = holder.pop(key)
        return edited


def _holder(value: Any, path: Path) -> Any:
    for key in path[:-1]:
        value = value[key]
    return value


def _pointer(path: Path) -> str:
    """A JSON pointer."""
    return "".join("/" + str(key).replace("/", "~1") for key in path)


def _path(pointer: str) -> Path:
    return tuple(int(key) if key.isdecimal() else key.replace("~1", "/") for key in pointer.split("/")[1:])
