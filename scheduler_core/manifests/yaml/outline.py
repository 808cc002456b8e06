"""Where each value of a document stands in the text. Worked out only when a line or an edit is needed."""

import json
import re
from typing import Any

import yaml

from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.yaml.values import events

_JSON_GAP = re.compile(r"[\s,:]*")
_PROPERTIES = re.compile(r"(?:[&!][^\s,\]}]*\s*)*")
_JSON_STYLES = {"{": "map", "[": "list", '"': '"'}
_skim_json = json.JSONDecoder(object_pairs_hook=len).raw_decode  # builds no objects: only the end is wanted

Key = str | int


class Span:
    """One value, from `start` to `end` of the file's text. An anchor or a tag before it is part of it."""

    __slots__ = ("_children", "alias_of", "anchor", "end", "flow", "key", "merged", "start", "style", "text")

    def __init__(self, start: int, end: int, style: str, flow: bool, text: str = "") -> None:
        self.start, self.end = start, end
        self.style = style  # map, list, alias; for a scalar nothing, a quote, | or >
        self.flow = flow  # it is in brackets, or has its own
        self.text = text  # a scalar's
        self.key: Span | None = None
        self.anchor: str | None = None
        self.alias_of: Span | None = None
        self.merged: tuple[Span, ...] = ()
        self._children: dict[Key, Span] | None = None

    @property
    def children(self) -> dict[Key, "Span"]:
        """Those that are written here, by key or index."""
        return self._children or {}

    @property
    def target(self) -> "Span":
        return self.alias_of or self

    @property
    def is_scalar(self) -> bool:
        return self.style not in ("map", "list", "alias")

    def content_start(self, text: str) -> int:
        """Past its anchor and tag."""
        return min(_end(_PROPERTIES, text, self.start), self.end)

    def child(self, key: Key) -> "Span | None":
        """Sees through aliases and merge keys. A `<<` overrides the keys above it."""
        span = self.target
        own = span.children.get(key)
        if not span.merged or (own and own.start > span.children["<<"].start):
            return own
        return next(filter(None, (source.child(key) for source in span.merged)), own)

    def follow(self, path: Path) -> tuple["Span", Path]:
        """The deepest span on the path, and the rest of the path."""
        span = self
        for depth, key in enumerate(path):
            if (child := span.child(key)) is None:
                return span, path[depth:]
            span = child
        return span, ()


class JsonSpan(Span):
    """Finds its children on demand, so one field of a large dump costs little."""

    __slots__ = ("_source",)

    def __init__(self, source: str, start: int, end: int | None = None) -> None:
        style = _JSON_STYLES.get(source[start], "")
        value, end = (None, end) if end else _skim_json(source, start)
        super().__init__(start, end, style, True, str(value) if style == '"' else "" if style else source[start:end])
        self._source = source

    @property
    def children(self) -> dict[Key, Span]:
        if self._children is None:
            self._children = {}
            index = self.end if self.is_scalar else self.start + 1
            while (index := _end(_JSON_GAP, self._source, index)) < self.end - 1:
                key = JsonSpan(self._source, index) if self.style == "map" else None
                child = JsonSpan(self._source, _end(_JSON_GAP, self._source, key.end) if key else index)
                child.key, index = key, child.end
                self._children[key.text if key else len(self._children)] = child
        return self._children


def yaml_outline(text: str, start: int, end: int) -> Span:
    """Of a stretch that is known to parse; it may be an entry of a list."""
    column = start - text.rfind("\n", 0, start) - 1
    padding = column if text[start] != "{" and text[start - column : start].strip() == "-" else 0
    shift = start - padding
    root = Span(start, start, "list", False)
    stack, keys = [root], list[Span | None]([None])
    anchors: dict[str, Span] = {}
    for event in events(" " * padding + text[start:end]):
        if isinstance(event, yaml.CollectionEndEvent):
            span = stack.pop()
            keys.pop()
            span.end = _bounds(event, shift)[1] if span.flow else next(reversed(span.children.values())).end
        elif isinstance(event, yaml.NodeEvent):
            span = _span(event, shift, stack[-1].flow, anchors)
            if stack[-1].style == "map" and keys[-1] is None:
                keys[-1] = span
                continue
            span.key, keys[-1] = keys[-1], None
            siblings = stack[-1]._children = stack[-1].children
            siblings[span.key.target.text if span.key else len(siblings)] = span
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(span)
                keys.append(None)
                continue
        else:
            continue
        if span.key and span.key.text == "<<" and not span.key.style:
            stack[-1].merged = tuple(span.target.children.values()) if span.target.style == "list" else (span,)
    return root.children[0]


def _span(event: Any, shift: int, in_flow: bool, anchors: dict[str, Span]) -> Span:
    start, end = _bounds(event, shift)
    if isinstance(event, yaml.AliasEvent):
        span = Span(start, end, "alias", in_flow)
        span.alias_of = anchors[str(event.anchor)]
        return span
    if isinstance(event, yaml.ScalarEvent):
        span = Span(start, end, event.style or "", in_flow, event.value)
    else:
        span = Span(start, end, "map" if isinstance(event, yaml.MappingStartEvent) else "list", bool(event.flow_style))
    if event.anchor:
        span.anchor, anchors[event.anchor] = event.anchor, span
    return span


def _bounds(event: Any, shift: int) -> tuple[int, int]:
    return event.start_mark.index + shift, event.end_mark.index + shift


def _end(pattern: re.Pattern[str], text: str, index: int) -> int:
    match = pattern.match(text, index)
    return match.end() if match else index
