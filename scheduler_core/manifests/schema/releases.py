"""The fields of a manifest that a release's CustomResourceDefinitions lack."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import orjson

from scheduler_core.manifests.scenario import Path
from scheduler_core.model.objects import Body
from scheduler_core.releases.contents import Contents


@cache
def lacking_fields(contents: Contents, kind: str) -> list[str]:
    """Each as a pattern, such as spec.tasks[].partitionPolicy."""
    return [name.removeprefix(f"{kind}:") for name in contents.lacking("field") if name.startswith(f"{kind}:")]


def pruned(contents: Contents, kind: str, body: Body) -> Body:
    """As the API server stores it."""
    patterns = lacking_fields(contents, kind)
    text = orjson.dumps(body, default=str) if patterns else b""  # few name such a field, and a search is quick
    for pattern in patterns:
        for path in list(paths_of(body, pattern)) if pattern.rstrip("[]").rpartition(".")[2].encode() in text else ():
            body = _without(body, path)
    return body


def paths_of(body: Body, pattern: str) -> Iterator[Path]:
    return _paths(body, pattern.replace("[]", ".[]").split("."), ())


def _paths(value: Any, steps: Sequence[str], path: Path) -> Iterator[Path]:
    if not steps:
        yield path
    elif steps[0] == "[]" and isinstance(value, list):
        for index, entry in enumerate(value):
            yield from _paths(entry, steps[1:], (*path, index))
    elif isinstance(value, dict) and value.get(steps[0]) is not None:
        yield from _paths(value[steps[0]], steps[1:], (*path, steps[0]))


def _without(value: Any, path: Path) -> Any:
    changed = value.copy()
    if path[1:]:
        changed[path[0]] = _without(value[path[0]], path[1:])
    else:
        del changed[path[0]]
    return changed
