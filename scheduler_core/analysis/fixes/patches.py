"""The fields in which two versions of an object differ: as a JSON patch, and as lines for a person."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scheduler_core.manifests.editing.rewriting import with_value
from scheduler_core.manifests.scenario import Path
from scheduler_core.model.objects import Body, dig


class Difference(NamedTuple):
    """None stands for an absent field."""

    path: Path
    old: Any
    new: Any


def edited(body: Body, fields: dict[Path, Any]) -> Body:
    """None removes a field."""
    for path, value in fields.items():
        if value is not None:
            body = with_value(body, path, value)
        elif isinstance(holder := dig(body, *path[:-1]), dict):
            body = with_value(body, path[:-1], {key: kept for key, kept in holder.items() if key != path[-1]})
    return body


def differences(old: Any, new: Any, path: Path = ()) -> Iterator[Difference]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and _line_up(old, new):
        for index, entry in enumerate(new):
            yield from differences(dig(old, index), entry, (*path, index))
    elif old != new:
        yield Difference(path, old, new)


def _line_up(old: list[Any], new: list[Any]) -> bool:
    """Whether each entry has kept its place. A plugin that has moved would otherwise read as several renamed ones."""
    return len(old) <= len(new) and all(
        dig(was, "name") == dig(now, "name") for was, now in zip(old, new, strict=False)
    )


def as_dumped(dumped: Body, paths: Sequence[Path]) -> list[Body]:
    """Tests that the uid and these fields are unchanged. The API server takes a test for null as one for absence."""
    tested: list[Path] = [("metadata", "uid")]
    for path in paths:
        tested += _identities(dumped, path)
        # A new entry goes at the end of the list as it was dumped.
        tested.append(path[:-1] if isinstance(path[-1], int) and dig(dumped, *path) is None else path)
    return [{"op": "test", "path": _pointer(path), "value": dig(dumped, *path)} for path in dict.fromkeys(tested)]


def _identities(dumped: Body, path: Path) -> Iterator[Path]:
    """What tells each list entry on the path from its neighbours, since an index may have come to mean another."""
    for depth, key in enumerate(path[:-1], 1):
        if isinstance(key, int):
            if not dig(dumped, *path[:depth], "name"):
                yield path[:depth]
                return
            yield (*path[:depth], "name")


def operations(changed: Sequence[Difference]) -> list[Body]:
    return [
        {"op": "remove", "path": _pointer(path)}
        if new is None
        else {"op": "add" if old is None else "replace", "path": _pointer(path), "value": new}
        for path, old, new in changed
    ]


def _pointer(path: Path) -> str:
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in path)


def lines_to_edit(before: Body, changed: Sequence[Difference]) -> list[str]:
    return [
        f"{sign} {_field_name(before, path)}: {json.dumps(value)}"
        for path, old, new in changed
        for sign, value in (("-", old), ("+", new))
        if value is not None
    ]


def _field_name(body: Body, path: Path) -> str:
    """Such as `spec.containers[name=main].resources.limits["nvidia.com/gpu"]`."""
    parts = []
    for depth, key in enumerate(path, 1):
        if isinstance(key, str):
            parts.append(f".{key}" if key.replace("-", "_").isidentifier() else f"[{json.dumps(key)}]")
        else:
            name = dig(body, *path[:depth], "name")
            parts.append(f"[name={name}]" if name and str(name).isprintable() else f"[{key}]")
    return "".join(parts).removeprefix(".")
