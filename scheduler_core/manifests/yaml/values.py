"""YAML text to JSON values, with the meaning that it has to kubectl.

libyaml parses; building the values here is several times faster than PyYAML's loader, and lets limits act early.
"""

import json
import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import orjson
import yaml

from scheduler_core.manifests.limits import Limits

_WORDS: dict[str, bool | None] = {
    spelling: value
    for words, value in (("y yes on true", True), ("n no off false", False), ("null ~", None))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": None}
_INTEGER = re.compile(r"[-+]?(?:0x[0-9a-fA-F]{1,15}|0b[01]{1,62}|0o?[0-7]{1,20}|0|[1-9][0-9]{0,18})")
_FLOAT = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")
_SCALAR_STARTS = frozenset("0123456789+-.")
_MERGE = object()
_NO_KEY = object()

Bounds = tuple[int, int]


class YamlError(Exception):
    """Text that parses, but is refused. With `limit`, the message says what went past that limit."""

    def __init__(self, message: str, index: int, code: str = "syntax", limit: str = "") -> None:
        super().__init__(message)
        self.index, self.code, self.limit = index, code, limit


def events(text: str) -> Iterator[Any]:
    return iter(yaml.CSafeLoader(text).get_event, None)


@lru_cache(maxsize=4096)
def plain_value(text: str) -> Any:
    """What a scalar without quotes stands for. Timestamps and `1:30` are strings."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in _SCALAR_STARTS:
        return text
    digits = text.replace("_", "")
    if _INTEGER.fullmatch(digits):
        number = int(digits, 8 if re.match(r"[-+]?0\d", digits) else 0)
        return number if abs(number) < 2**63 else float(number)
    return float(digits) if _FLOAT.fullmatch(digits) and math.isfinite(float(digits)) else text


def deeper_than(value: Any, levels: int) -> bool:
    level = [value] if type(value) in (dict, list) else []
    while level and levels > 0:
        levels -= 1
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) is dict or type(child) is list
        ]
    return bool(level)


class ValueBuilder:
    """Builds one document after another, under one allowance for aliases."""

    def __init__(self, limits: Limits, on_item: Callable[[Any], None] | None = None) -> None:
        """`on_item` is given each item of a List as soon as it is built, and may cut it down."""
        self.limits, self._on_item = limits, on_item
        self.expanded = 0
        self.respelt = False  # the last document has a scalar such as `1.10` or `yes`, whose value loses its spelling
        self.items: list[Bounds] = []  # where each entry of its `items` stands, if they can be parsed apart
        self._anchors: dict[str, tuple[Any, int] | None] = {}

    def build(self, text: str) -> Any:
        self.respelt, self.items, self._anchors = False, [], {}
        root: list[Any] = []
        parent: Any = root
        key: Any = _NO_KEY
        merged: list[Any] = []
        stack: list[tuple[Any, Any, list[Any], Any, int]] = []
        room = self.limits.values
        for event in events(text):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                value = event.value
                if key is _NO_KEY and type(parent) is dict:
                    if value in parent or (merged and value in merged[0]):
                        message = f"the key {value!r} appears twice in one mapping; is a `---` or a `-` missing?"
                        raise YamlError(message, event.start_mark.index, "duplicate-key")
                    key = _MERGE if value == "<<" and not event.style else value
                    if event.anchor:
                        self._anchors[event.anchor] = value, len(value)
                    continue
                if not event.style and (value in _WORDS or value[0] in _SCALAR_STARTS):
                    value = self._typed(event)
                if event.anchor:
                    self._anchors[event.anchor] = value, len(event.value) + 1
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._check_opening(event, len(stack), key is _NO_KEY and type(parent) is dict)
                stack.append((parent, key, merged, event, self.expanded))
                parent, key, merged = {} if kind is yaml.MappingStartEvent else [], _NO_KEY, []
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                value = merged[1] | parent if merged else parent
                parent, key, merged, opening, expanded = stack.pop()
                if opening.anchor:
                    size = event.end_mark.index - opening.start_mark.index + self.expanded - expanded
                    self._anchors[opening.anchor] = value, size
                if len(stack) == 2 and stack[1][1] == "items":
                    self.items.append((opening.start_mark.index, event.end_mark.index))
                    if self._on_item and not self._anchors:
                        self._on_item(value)
            elif kind is yaml.AliasEvent:
                value = self._expand(event, len(stack))
                if key is _NO_KEY and type(parent) is dict:
                    key = str(value)
                    continue
            elif kind is yaml.DocumentStartEvent and root:
                raise YamlError("a second document starts here; put `---` before it", event.start_mark.index)
            else:
                continue
            if key is _NO_KEY:
                parent.append(value)
            elif key is _MERGE:
                merged = _set_aside(parent, merged, value, event)
            else:
                parent[key] = value
            key = _NO_KEY
            if (room := room - 1) < 0:
                raise YamlError("this document holds too many values", event.start_mark.index, limit="values")
        if self._anchors:
            self.items = []
        return root[0] if root else None

    def _typed(self, event: Any) -> Any:
        value = event.value if event.tag in ("!", "tag:yaml.org,2002:str") else plain_value(event.value)
        if not self.respelt and value is not None and type(value) is not str:
            self.respelt = json.dumps(value) != event.value
        return value

    def _check_opening(self, event: Any, depth: int, is_key: bool) -> None:
        if is_key:
            raise YamlError("a key must be plain text, not a mapping or a list", event.start_mark.index)
        if depth >= self.limits.nesting:
            raise YamlError("the nesting is too deep", event.start_mark.index, limit="nesting")
        if event.anchor:
            self._anchors[event.anchor] = None

    def _expand(self, event: Any, depth: int) -> Any:
        """A copy, since checking a field may change it."""
        index, name = event.start_mark.index, event.anchor
        if name not in self._anchors:
            raise YamlError(f"the alias *{name} has no anchor &{name} above it in the same document", index)
        if (anchored := self._anchors[name]) is None:
            raise YamlError(f"the alias *{name} contains itself", index, "recursive-alias")
        value, size = anchored
        self.expanded += size
        if self.expanded > self.limits.alias_bytes:
            raise YamlError("YAML aliases expand to too many bytes", index, limit="alias_bytes")
        if deeper_than(value, self.limits.nesting - depth):
            raise YamlError("the nesting is too deep", index, limit="nesting")
        return orjson.loads(orjson.dumps(value))


def _set_aside(own: dict[str, Any], merged: list[Any], sources: Any, event: Any) -> list[Any]:
    """At a `<<`, which overrides the keys above it: the keys written so far, and the values so far. Empties `own`."""
    written, values = merged or (set(), {})
    written, values = written | set(own), values | own
    own.clear()
    for source in reversed(sources if type(sources) is list else [sources]):
        if type(source) is not dict:
            raise YamlError("`<<` takes a mapping or a list of mappings", max(event.start_mark.index - 1, 0))
        values |= source
    return [written, values]
