"""A file as its documents. Each is YAML or JSON, and can say on which line a field stands."""

import json
import re
from collections.abc import Iterator, Sequence
from sys import intern
from typing import Any

import orjson
import yaml

from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Path, SourceFile
from scheduler_core.manifests.yaml.outline import JsonSpan, Span, yaml_outline
from scheduler_core.manifests.yaml.syntax_errors import check_indentation, likely_cause
from scheduler_core.manifests.yaml.values import Bounds, ValueBuilder, YamlError, deeper_than
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import InputError, Origin, Problem

_BLOCK = 4096
_MARKER = r"\ufeff?(?:(?:---|\.\.\.)(?!\S)|%YAML .*)"
_FIRST_SEPARATOR = re.compile(f"{_MARKER}|\ufeff?")
_SEPARATOR = re.compile(f"\n(?:{_MARKER}|\ufeff)")
_BLANK = re.compile(r"(?:[ \t\r\n]++|#.*+)*+")
_UNPRINTABLE = re.compile("[^\t\n\r -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class Lines:
    """Turns an index in a file's text into its line."""

    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self._lines_at_blocks = [1]

    def origin(self, index: int) -> Origin:
        text, known, block = self.file.text, self._lines_at_blocks, index // _BLOCK
        while len(known) <= block:
            known.append(known[-1] + text.count("\n", (len(known) - 1) * _BLOCK, len(known) * _BLOCK))
        return Origin(self.file.name, known[block] + text.count("\n", block * _BLOCK, index))


class Document:
    """`value` is what the text from `start` to `end` of the file says."""

    __slots__ = ("_item", "_outline", "end", "is_json", "items", "lines", "respelt", "start", "value")

    def __init__(self, lines: Lines, start: int, end: int, value: Any, is_json: bool) -> None:
        self.lines, self.start, self.end, self.value, self.is_json = lines, start, end, value, is_json
        self.respelt = False
        self.items: Sequence[Bounds] = ()
        self._outline: Span | None = None
        self._item: tuple[int, Span] | None = None

    @property
    def file(self) -> SourceFile:
        return self.lines.file

    @property
    def may_have_aliases(self) -> bool:
        return not self.is_json and not self.items and self.file.text.find("*", self.start, self.end) >= 0

    @property
    def outline(self) -> Span:
        if self._outline is None:
            self._outline = self._outline_of(self.start, self.end)
        return self._outline

    def follow(self, path: Path) -> tuple[Span, Path]:
        """The deepest span on the path, and the rest of the path. Holds only one item of a long List at a time."""
        if len(path) > 1 and path[0] == "items" and isinstance(index := path[1], int):
            if self.is_json and not self.items and (listed := self.outline.child("items")):
                self.items = [(item.start - self.start, item.end - self.start) for item in listed.children.values()]
            if index < len(self.items):
                if not self._item or self._item[0] != index:
                    start, end = self.items[index]
                    self._item = index, self._outline_of(self.start + start, self.start + end)
                return self._item[1].follow(path[2:])
        return self.outline.follow(path)

    def _outline_of(self, start: int, end: int) -> Span:
        return (JsonSpan if self.is_json else yaml_outline)(self.file.text, start, end)

    def locate(self, path: Path = ()) -> Origin:
        """The line of a field, or of the nearest one above it. A path may go on into YAML held in a `|` block."""
        if not path:
            return self.lines.origin(self.start if self.is_json else _skip_blank(self.file.text, self.start, self.end))
        span, rest = self.follow(path)
        if rest and span.style == "|":
            inner, _ = parse_documents(SourceFile("", span.text))
            line = inner[0].locate(rest).line if inner else 0
            return Origin(self.file.name, self.lines.origin(span.start).line + line)
        return self.lines.origin((span.key or span).start)

    def spelling(self, path: Path, value: float) -> str:
        """A number or a truth value as it was typed."""
        if self.respelt or type(value) is float:
            span, rest = self.follow(path)
            if not rest and span.target.is_scalar:
                return span.target.text
        return json.dumps(value)


def parse_documents(
    file: SourceFile, limits: Limits | None = None, builder: ValueBuilder | None = None
) -> tuple[list[Document], list[Problem]]:
    """Those that parse and are not empty, and an error for each other one. Stops at a limit."""
    builder = builder or ValueBuilder(limits or Limits.from_environment())
    lines = Lines(file)
    documents: list[Document] = []
    problems: list[Problem] = []
    for count, (start, end) in enumerate(stretches(file.text)):
        if count + len(documents) > 2 * builder.limits.objects or len(problems) >= 100:
            excess = builder.limits.exceeded("objects", "there are too many documents", lines.origin(start))
            return documents, problems or [excess]
        try:
            documents += _json_documents(lines, start, end, builder.limits) or _yaml_document(
                lines, start, end, builder
            )
        except (yaml.YAMLError, YamlError, UnicodeEncodeError) as error:
            problems.append(_problem(error, lines, start, end, builder.limits))
            if problems[-1].code.startswith("limit-"):
                break
    return documents, problems


def parse_value(text: str, name: str = "") -> Any:
    """The first document's value, or None. Raises InputError."""
    documents, problems = parse_documents(SourceFile(name, text))
    if problems:
        raise InputError(problems)
    return documents[0].value if documents else None


def split_at_text(value: Any, path: Path) -> tuple[Path, Path]:
    """Of a path that may go on into YAML held in a text: the part up to that text, and the part inside it."""
    depth = next((depth for depth in range(len(path)) if isinstance(dig(value, *path[:depth]), str)), len(path))
    return path[:depth], path[depth:]


def dig_into_text(value: Any, path: Path) -> Any:
    """The value at such a path. Raises InputError."""
    outer, inner = split_at_text(value, path)
    return dig(parse_value(dig(value, *outer)), *inner) if inner else dig(value, *outer)


def stretches(text: str) -> Iterator[Bounds]:
    """What lies between the `---` lines."""
    first = _FIRST_SEPARATOR.match(text)
    start = first.end() if first else 0
    for separator in _SEPARATOR.finditer(text, start):
        yield start, separator.start() + 1
        start = separator.end()
    yield start, len(text)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {intern(key): value for key, value in pairs}  # or each document would have its own copy of every key
    if len(mapping) < len(pairs):
        raise ValueError("duplicate key")
    return mapping


_decode_json = json.JSONDecoder(object_pairs_hook=_unique, parse_constant=str).raw_decode


def _json_documents(lines: Lines, start: int, end: int, limits: Limits) -> list[Document]:
    """One value or several in a row, as jq prints them. Whatever is amiss is left for the YAML parser to locate."""
    text = lines.file.text
    if not text.startswith(("{", "["), _skip_blank(text, start, end), end):
        return []
    text, index, documents = text[start:end], 0, []
    openings = text.count("{") + text.count("[")
    if openings + text.count(",") > limits.values:
        raise YamlError("this document holds too many values", _skip_blank(text, 0, len(text)), limit="values")
    while (index := _skip_blank(text, index, len(text))) < len(text):
        try:
            value, stop = _decode_json(text, index)
            orjson.dumps(value)  # refuses half a surrogate pair and integers past 64 bits, which nothing could store
        except (ValueError, TypeError, RecursionError):
            return []
        if openings > limits.nesting and deeper_than(value, limits.nesting):
            raise YamlError("the nesting is too deep", index, limit="nesting")
        documents.append(Document(lines, start + index, start + stop, value, is_json=True))
        index = stop
    return documents


def _yaml_document(lines: Lines, start: int, end: int, builder: ValueBuilder) -> list[Document]:
    text = lines.file.text
    if _skip_blank(text, start, end) == end or (value := builder.build(text[start:end])) is None:
        return []
    check_indentation(text[start:end])
    document = Document(lines, start, end, value, is_json=False)
    document.respelt = builder.respelt
    if builder.items and type(value["items"]) is list and len(value["items"]) == len(builder.items):
        document.items = builder.items
    return [document]


def _problem(error: Exception, lines: Lines, start: int, end: int, limits: Limits) -> Problem:
    text = lines.file.text[start:end]
    if isinstance(error, YamlError):
        if error.limit:
            return limits.exceeded(error.limit, str(error), lines.origin(start + error.index))
        code, message, index, context = error.code, str(error), error.index, error.index
    elif isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        index = min(error.problem_mark.index, len(text.rstrip()))
        if "nesting depth" in str(error.problem):  # libyaml reads ahead, so it may meet its own limit before ours
            return limits.exceeded("nesting", "the nesting is too deep", lines.origin(start + index))
        context = error.context_mark.index if error.context_mark else index
        code, message = "syntax", f"this is not valid YAML: {error.problem}"
        if error.context and error.context_mark:
            message += f" {error.context} that starts on line {lines.origin(start + context).line}"
    else:
        found = _UNPRINTABLE.search(text)
        index = context = found.start() if found else 0
        code, message = "syntax", f"YAML does not allow the control character U+{ord(text[index]):04X}"
    code, message, index = likely_cause(text, index, context) or (code, message, index)
    return Problem("error", code, message, lines.origin(start + index))


def _skip_blank(text: str, start: int, end: int) -> int:
    match = _BLANK.match(text, start, end)
    return match.end() if match else start
