"""Blanks, in the user's own text, all that scheduling does not read. No line moves, and comments stay."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scheduler_core.manifests.editing.rewriting import Splice, spliced
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.reader import collector_paused
from scheduler_core.manifests.scenario import Path, SourceFile
from scheduler_core.manifests.schema.fields import Field
from scheduler_core.manifests.yaml.documents import Document, parse_documents
from scheduler_core.manifests.yaml.outline import Span
from scheduler_core.manifests.yaml.repeated_keys import without_repeated_keys
from scheduler_core.manifests.yaml.values import ValueBuilder
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.sharing.blanks import choose_blanks
from scheduler_core.sharing.declarations import Declarations
from scheduler_core.sharing.overwriting import Overwriter
from scheduler_core.sharing.parts import Part, parts_of
from scheduler_core.sharing.unread import Unread

_MOST_LISTED = 8
_MERGE_KEY = re.compile(r"<<\s*:")

_OTHER = "other text"


class _Blank(NamedTuple):
    unread: Unread  # with its path from the document's root
    replacement: Any
    what: str  # for the note


_Found = Iterator[tuple[Splice, str]]


def blank_secrets(
    files: Sequence[SourceFile], limits: Limits | None = None
) -> tuple[tuple[SourceFile, ...], list[Problem]]:
    """The blanked files, and a note if anything was blanked. Raises InputError on text that does not parse."""
    builder = ValueBuilder(limits or Limits.from_environment())
    with collector_paused():
        parsed = [parse_documents(file, builder=builder) for file in files]
        if errors := [problem for _, problems in parsed for problem in problems]:
            raise InputError(errors)
        parts = [(document, part) for documents, _ in parsed for document in documents for part in parts_of(document)]
        blanker = _Blanker(Declarations.installed(), builder)
        splices = blanker.splices(parts)
    blanked = (
        SourceFile(file.name, spliced(file.text, (one for document in documents for one in splices.get(document, ()))))
        for file, (documents, _) in zip(files, parsed, strict=True)
    )
    return tuple(blanked), list(_notes(blanker.counts))


def blank_embedded(text: str, schema: Field) -> str:
    """Of YAML that a field holds, such as the scheduler's configuration."""
    return _Blanker(Declarations(), ValueBuilder(Limits.from_environment())).embedded(text, schema)


def _notes(counts: Counter[str]) -> Iterator[Problem]:
    listed = ", ".join(f"{what} ({count:,})" for what, count in counts.most_common(_MOST_LISTED))
    if rest := sum(count for _, count in counts.most_common()[_MOST_LISTED:]):
        listed += f" and {rest:,} more"
    if listed:
        message = f"blanked, since scheduling does not read them and they may be secret: {listed}"
        yield Problem("note", "secrets-blanked", message)


class _Blanker:
    def __init__(self, declared: Declarations, builder: ValueBuilder) -> None:
        self._declared, self._builder = declared, builder
        self.counts: Counter[str] = Counter()

    def splices(self, parts: Sequence[tuple[Document, Part]]) -> dict[Document, list[Splice]]:
        # What a merge key brings may be overridden, and so be in the text though it is in no value.
        documents = dict.fromkeys(document for document, _ in parts)
        blanks: dict[Document, list[_Blank]] = {document: [] for document in documents if _shares_values(document)}
        for index, chosen in choose_blanks([part for _, part in parts], self._declared):
            document, part = parts[index]
            for unread, blank in chosen:
                replacement = self.embedded(unread.value, unread.embedded) if unread.embedded else blank
                if replacement != unread.value:
                    placed = unread._replace(path=part.base + unread.path)
                    blanks.setdefault(document, []).append(_Blank(placed, replacement, _named(part, unread)))
        return {document: self._counted(_splices(document, found)) for document, found in blanks.items()}

    def _counted(self, found: _Found) -> list[Splice]:
        named = dict(found)
        self.counts.update(filter(None, named.values()))
        return list(named)

    def embedded(self, text: str, schema: Field) -> str:
        documents, problems = parse_documents(SourceFile("", text), builder=self._builder)
        if problems and (once := without_repeated_keys(text)) != text:
            return self.embedded(once, schema)
        if problems:
            self.counts["configuration that is not valid YAML"] += 1
            return ""
        splices = self.splices([(document, Part((), document.value, schema)) for document in documents])
        return spliced(text, (splice for found in splices.values() for splice in found))


def _named(part: Part, unread: Unread) -> str:
    """What the note calls it. Only keys that stay in the text are used."""
    keys = [key for key in unread.path if isinstance(key, str)]
    if unread.embedded:
        return ""  # its parts have been counted
    if unread.is_key or not keys or not re.fullmatch(r"[\w./-]{1,40}", keys[-1]):
        return "annotations" if keys[-2:-1] == ["annotations"] else _OTHER
    if keys[-2:-1] in (["annotations"], ["sparkConf"], ["data"]):
        return keys[-2]
    kind = dig(part.value, "kind")
    return f"{kind} {keys[-1]}" if len(keys) == 1 and type(kind) is str and kind.isalpha() else keys[-1]


def _shares_values(document: Document) -> bool:
    if document.is_json:
        return False
    return document.may_have_aliases or bool(_MERGE_KEY.search(document.file.text, document.start, document.end))


def _splices(document: Document, blanks: list[_Blank]) -> _Found:
    writer, shares = Overwriter(document), _shares_values(document)
    for unread, replacement, what in blanks:
        span, rest = document.outline.follow(unread.path) if shares else document.follow(unread.path)
        if unread.is_key and span.key and not rest:
            yield writer.value(span.key, replacement), what
        elif unread.embedded and not rest:
            yield writer.embedded(span.target, replacement), what
        elif not shares:
            yield writer.value(span, replacement), what
    if shares:
        yield from _SharedValues(document, blanks, writer).splices(document.outline)


class _SharedValues:
    """With aliases and merge keys, one place in the text can be several values, or none. It stays if any is kept."""

    def __init__(self, document: Document, blanks: list[_Blank], writer: Overwriter) -> None:
        self._writer = writer
        self._unread = {one.unread.path: one for one in blanks if not one.unread.is_key and not one.unread.embedded}
        self._blanks: dict[int, _Blank] = {}
        self._kept: set[int] = set()
        self._mark(document.outline, document.value, ())

    def _mark(self, span: Span, value: Any, path: Path) -> None:
        if span.key:
            self._kept.add(id(span.key.target))
        if path in self._unread:
            self._blanks.setdefault(id(span), self._unread[path])
            return
        self._keep(span)
        for key in value if type(value) is dict else range(len(value)) if type(value) is list else ():
            if child := span.child(key):
                self._mark(child, value[key], (*path, key))

    def _keep(self, span: Span) -> None:
        self._kept.update((id(span), id(span.target)))
        if merge := span.target.children.get("<<"):
            self._kept.update((id(merge), id(merge.target)))
        for source in span.target.merged:
            self._keep(source)

    def splices(self, span: Span) -> _Found:
        if self._holds_kept(span):
            for child in span.children.values():
                yield from self.splices(child)
        elif blank := self._blanks.get(id(span)):
            yield self._writer.value(span, blank.replacement), blank.what
        elif span.text or span.children or span.alias_of:
            yield self._writer.value(span, {"map": {}, "list": []}.get(span.target.style, "")), _OTHER

    def _holds_kept(self, span: Span) -> bool:
        inner = span.children.values()
        return id(span) in self._kept or any(id(child.key) in self._kept or self._holds_kept(child) for child in inner)
