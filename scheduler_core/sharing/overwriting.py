"""Overwrites values in a text so that no line moves and no comment is lost."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import yaml

from scheduler_core.manifests.editing.rewriting import Splice, tight_end
from scheduler_core.manifests.yaml.documents import Document
from scheduler_core.manifests.yaml.outline import Span
from scheduler_core.manifests.yaml.writing import dump_inline

_COMMENT = re.compile(r"#[^\r\n]*")
_COLON = re.compile(r"(?:\s|#.*)*+:")
_LINE_END = re.compile(r"\r?\n")


def find_comments(text: str, start: int, end: int) -> Iterator[Splice]:
    """In a stretch of YAML that parses: whatever follows a `#` outside a scalar."""
    if text.find("#", start, end) < 0:
        return
    position = start
    for token in yaml.scan(text[start:end], yaml.CSafeLoader):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            opens, closes = start + token.start_mark.index, start + token.end_mark.index
            if token.style in ("|", ">"):  # its first line is a header, which may have a comment
                opens = header.start() if (header := _LINE_END.search(text, opens, closes)) else closes
            yield from comments_between(text, position, opens)
            position = closes
    yield from comments_between(text, position, end)


def comments_between(text: str, start: int, end: int) -> Iterator[Splice]:
    return (Splice(*match.span(), match[0]) for match in _COMMENT.finditer(text, start, end))


class Overwriter:
    def __init__(self, document: Document) -> None:
        self._document, self._text = document, document.file.text

    def value(self, span: Span, value: Any) -> Splice:
        start, end = span.content_start(self._text), tight_end(self._text, span)
        written = json.dumps(value) if self._document.is_json or not value else dump_inline(value)
        # A block list may stand at its key's own depth, where `[]` may not.
        if span.key and span.style in ("map", "list") and not span.flow and not span.anchor:
            colon = _COLON.match(self._text, span.key.end)
            start, written = (colon.end(), f" {written}") if colon else (start, written)
        elif span.style in ("map", "list") and not span.flow:
            start, written = span.start, f"&{span.anchor} {written}" if span.anchor else written
        return Splice(start, end, written + self._emptied(start, end))

    def embedded(self, span: Span, text: str) -> Splice:
        """`text` has as many lines as the one that it replaces."""
        if span.style != "|":
            return self.value(span, text)
        start, end = span.content_start(self._text), tight_end(self._text, span)
        header, *lines = self._text[start:end].split("\n")
        for index, (old, new) in enumerate(zip(span.text.split("\n")[: len(lines)], text.split("\n"), strict=False)):
            if old != new:
                written = lines[index].removesuffix("\r")
                indent = len(written) - len(written.lstrip(" ")) - (len(old) - len(old.lstrip(" ")))
                lines[index] = (" " * indent + new if new else "") + lines[index][len(written) :]
        return Splice(start, end, "\n".join([header, *lines]))

    def _emptied(self, start: int, end: int) -> str:
        """Its line ends and its comments."""
        kept, position = [], start
        if not self._document.is_json and self._text.find("#", start, end) >= 0:
            for comment in self._comments[bisect_left(self._comments, (start,)) : bisect_left(self._comments, (end,))]:
                before = self._text[self._text.rfind("\n", 0, comment.start) + 1 : comment.start]
                kept += [*_LINE_END.findall(self._text, position, comment.start), " " if before.strip() else before]
                kept.append(comment.text)
                position = comment.end
        return "".join(kept + _LINE_END.findall(self._text, position, end))

    @cached_property
    def _comments(self) -> list[Splice]:
        return list(find_comments(self._text, self._document.start, self._document.end))
