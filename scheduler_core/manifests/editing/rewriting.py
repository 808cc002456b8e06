"""Changes a document's text as little as it takes to give it a new value."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from scheduler_core.manifests.reading.entries import entries
from scheduler_core.manifests.scenario import Path, SourceFile
from scheduler_core.manifests.yaml.documents import Document, parse_documents
from scheduler_core.manifests.yaml.outline import Span
from scheduler_core.manifests.yaml.writing import dump_inline, dump_yaml
from scheduler_core.model.objects import dig

_PLAIN_LINES = re.compile(r"\S.*\n(?:.*\n)*(?<!\n\n)")


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    parts, position = list[str](), 0
    for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        parts += text[position : splice.start], splice.text
        position = splice.end
    return "".join(parts) + text[position:]


def tight_end(text: str, span: Span) -> int:
    """A block scalar's span runs on over the white space after it."""
    end = span.end
    while end > span.start and text[end - 1] in " \r\n":
        end -= 1
    return end


def with_value(root: Any, path: Path, value: Any) -> Any:
    """A copy that shares all but the containers on the path, which are made where absent."""
    if not path:
        return value
    key, child = path[0], with_value(dig(root, path[0]), path[1:], value)
    if isinstance(key, str):
        return (root if isinstance(root, dict) else {}) | {key: child}
    items = root if isinstance(root, list) else []
    return [*items[:key], child, *items[key + 1 :]]


def rewrite(document: Document, path: Path, value: Any) -> str:
    """The file's text, with `value` at a path that the document has."""
    text, wanted = document.file.text, with_value(document.value, path, value)
    if document.may_have_aliases:  # the path may lead through one
        path, value = (), wanted
    span = document.follow(path)[0]
    splices = list(_Rewriter(text, document.is_json).change(span, dig(document.value, *path), value))
    if document.may_have_aliases:
        splices += _detached_aliases(document.outline, document.value, splices)
    result = spliced(text, splices)
    if _says(result, document.start, wanted):
        return result
    # Rare syntax, such as a `? key`: the value matters more than the comments.
    whole = json.dumps(wanted, indent=2) if document.is_json else "\n" + dump_yaml(wanted)
    return spliced(text, [Splice(document.start, document.end, whole)])


def _says(text: str, start: int, wanted: Any) -> bool:
    document = next((found for found in parse_documents(SourceFile("", text))[0] if found.end > start), None)
    if document:
        list(entries(document))  # gives the items of a typed list their type, as `wanted` has it
    return document is not None and document.value == wanted


def _detached_aliases(root: Span, value: Any, splices: list[Splice]) -> list[Splice]:
    """Spells out each alias whose anchor is being changed, so that the change reaches only one place."""
    found: list[Splice] = []

    def touched(span: Span) -> bool:
        return any(splice.start <= span.end and span.start <= splice.end for splice in splices + found)

    def visit(span: Span) -> None:
        if span.alias_of and touched(span.alias_of) and not touched(span):
            found.append(Splice(span.start, span.end, dump_inline(anchored[id(span.alias_of)])))
        for child in span.children.values():
            visit(child)

    anchored = dict(_anchored_values(root, value))
    visit(root)
    return found


def _anchored_values(span: Span, value: Any) -> Iterator[tuple[int, Any]]:
    if span.anchor:
        yield id(span), value
    if span.key and span.key.anchor:
        yield id(span.key), span.key.text
    for key, child in span.children.items():
        merged = key == "<<" and child.style == "map"
        yield from _anchored_values(
            child, {name: value[name] for name in child.children} if merged else dig(value, key)
        )


def _same(old: Any, new: Any) -> bool:
    return old is new or (old == new and json.dumps(old, sort_keys=True) == json.dumps(new, sort_keys=True))


class _Rewriter:
    def __init__(self, text: str, is_json: bool) -> None:
        self.text, self.is_json = text, is_json

    def change(self, span: Span, old: Any, new: Any, in_flow: bool | None = None) -> Iterator[Splice]:
        if _same(old, new):
            return
        if span.style == "map" and isinstance(new, dict) and self._keeps_its_form(span, old, new):
            yield from self._change_map(span, old, new)
        elif span.style == "list" and isinstance(new, list) and old and new:
            yield from self._change_list(span, old, new)
        else:
            yield self._replace(span, new, span.flow if in_flow is None else in_flow)

    def _keeps_its_form(self, span: Span, old: dict[str, Any], new: dict[str, Any]) -> bool:
        inherited_goes = any(source.child(key) for source in span.merged for key in old if key not in new)
        return not inherited_goes and any(key in new or key == "<<" for key in span.children)

    def _change_map(self, span: Span, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Splice]:
        added = {}
        for key, value in new.items():
            if key in span.children:
                yield from self.change(span.children[key], old[key], value, span.flow)
            elif key not in old or not _same(old[key], value):
                added[key] = value
        yield from self._remove(span, [key in old and key not in new for key in span.children])
        if added:
            yield self._insert(span, len(span.children), added)

    def _change_list(self, span: Span, old: list[Any], new: list[Any]) -> Iterator[Splice]:
        shared_end = 0
        while shared_end < min(len(old), len(new)) and _same(old[-1 - shared_end], new[-1 - shared_end]):
            shared_end += 1
        old_end, new_end = len(old) - shared_end, len(new) - shared_end
        for index in range(min(old_end, new_end)):
            yield from self.change(span.children[index], old[index], new[index], span.flow)
        yield from self._remove(span, [new_end <= index < old_end for index in range(len(old))])
        if new_end > old_end:
            yield self._insert(span, old_end, new[old_end:new_end])

    def _replace(self, span: Span, value: Any, in_flow: bool) -> Splice:
        end = tight_end(self.text, span)
        if span.style == "|" and isinstance(value, str) and _PLAIN_LINES.fullmatch(value) and "\n" in span.text:
            indent = re.search(r"\n( *)\S", self.text[span.start : end])
            lines = "".join(
                f"\n{indent[1] if indent else ''}{line}" if line else "\n" for line in value.split("\n")[:-1]
            )
            return Splice(span.start, end, "|" + lines)
        block = dump_yaml({"": value}).count("\n") > 1 and not in_flow and not (span.flow and span.children)
        opens_line = span.style in ("map", "list") and not span.flow
        if span.key and not in_flow and (block or opens_line):
            return Splice(span.key.start, self._line_end(end), self._block({span.key.text: value}, span.key.start))
        if block:
            return Splice(span.start, self._line_end(end), self._block(value, span.start))
        written = self._inline(value) if in_flow or isinstance(value, dict | list) else dump_yaml([value])[2:-1]
        return Splice(span.start, end, " " * (span.start == span.end) + written)

    def _remove(self, parent: Span, going: list[bool]) -> Iterator[Splice]:
        children = list(parent.children.values())
        first_kept = going.index(False)
        for index, child in enumerate(children):
            if not going[index]:
                continue
            start = self._entry_start(parent, child)
            if index < first_kept and (parent.flow or not self._opens_line(self._entry_start(parent, children[0]))):
                yield Splice(start, self._entry_start(parent, children[index + 1]), "")
            elif parent.flow:
                yield Splice(children[index - 1].end, child.end, "")
            else:
                yield Splice(start - self._column(start) - 1, self._line_end(tight_end(self.text, child)), "")

    def _insert(self, parent: Span, index: int, added: Any) -> Splice:
        """`added` is a mapping or a list, as the parent is; its entries go before the one at `index`."""
        children = list(parent.children.values())
        start = self._entry_start(parent, children[min(index, len(children) - 1)])
        new_line = "\n" + " " * self._column(start)
        if parent.flow:
            written, gap = self._inline(added)[1:-1], "," + (new_line if self._opens_line(start) else " ")
        else:
            written, gap = self._block(added, start), new_line
            if isinstance(added, list) and children[-1].flow:
                written = new_line.join(f"- {self._inline(item)}" for item in added)
        if index < len(children):
            return Splice(start, start, written + gap)
        end = children[-1].end if parent.flow else self._line_end(tight_end(self.text, children[-1]))
        return Splice(end, end, gap + written)

    def _entry_start(self, parent: Span, child: Span) -> int:
        if child.key or parent.flow:
            return (child.key or child).start
        return self.text.rfind("-", 0, child.start)

    def _inline(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if self.is_json else dump_inline(value)

    def _block(self, value: Any, start: int) -> str:
        text = dump_yaml(value).removesuffix("\n")
        return re.sub(r"\n(?=.)", "\n" + " " * self._column(start), text)

    def _column(self, index: int) -> int:
        return index - self.text.rfind("\n", 0, index) - 1

    def _opens_line(self, index: int) -> bool:
        line_start = index - self._column(index)
        return line_start > 0 and not self.text[line_start:index].strip()

    def _line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end
