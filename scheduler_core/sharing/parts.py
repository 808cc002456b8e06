"""A document as the parts that the rule is applied to: objects, patches, and what wraps them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.reading.entries import Entry, entries_at, is_bare_configuration, is_list
from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.schema.catalogue import SCENARIO
from scheduler_core.manifests.schema.common import words
from scheduler_core.manifests.schema.fields import Field, ListOf, Struct
from scheduler_core.manifests.yaml.documents import Document
from scheduler_core.model.objects import dig
from scheduler_core.sharing.shapes import ANYTHING, CONFIGURATION
from scheduler_core.sharing.unread import schema_of

_LIST = Struct({**words("apiVersion kind"), "items": ListOf(ANYTHING)})


class Part(NamedTuple):
    base: Path  # in its document
    value: Any
    schema: Field
    ref: str = ""  # of the simulated object that it is, or patches
    dumped: bool = False
    is_patch: bool = False

    @property
    def kind(self) -> str:
        return self.ref.partition("/")[0]


def parts_of(document: Document) -> Iterator[Part]:
    if is_bare_configuration(document.value):
        yield Part((), document.value, CONFIGURATION)
    else:
        yield from _objects(document, (), document.value)


def _objects(document: Document, base: Path, value: Any) -> Iterator[Part]:
    yield from _lists(base, value)
    for entry in entries_at(document, base, value):
        if entry.is_scenario:
            yield Part(entry.base, entry.body, SCENARIO)
            yield from _steps(entry)
        else:
            dumped = bool(entry.field("metadata", "uid")) and "apply" not in entry.base
            yield Part(entry.base, entry.body, schema_of(entry.body), entry.ref or "", dumped)


def _lists(base: Path, value: Any) -> Iterator[Part]:
    if type(value) is list:
        for index, item in enumerate(value):
            yield from _lists((*base, index), item)
    elif is_list(value):
        yield Part(base, value, _LIST if type(value["items"]) is list else Struct(_LIST.fields | {"items": ANYTHING}))
        yield from _lists((*base, "items"), value["items"])


def _steps(script: Entry) -> Iterator[Part]:
    steps = dig(script.body, "spec", "steps")
    for index, step in enumerate(steps if type(steps) is list else ()):
        base = (*script.base, "spec", "steps", index)
        if (manifest := dig(step, "apply")) is not None:
            yield from _objects(script.document, (*base, "apply"), manifest)
        if (patch := dig(step, "with")) is not None:
            ref = ""
            with suppress(ValueError):
                ref = parse_ref(str(step.get("patch")), str(step.get("namespace", "default")))
            yield Part((*base, "with"), patch, schema_of(patch, ref.partition("/")[0]), ref, is_patch=True)
