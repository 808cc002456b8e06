"""What a student changed, by object and line."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple, TypedDict

from playground.texts.forms import Text
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents

_CONTEXT = 2


class Hunk(TypedDict):
    object: str
    file: str
    line: int
    lines: list[str]


class _Line(NamedTuple):
    text: str
    object: str
    file: str
    number: int


def diff(given: Text, attempt: Text, limits: Limits) -> list[Hunk]:
    """It runs in a reader. The files are taken as one text, since an attempt may name and divide them otherwise."""
    old, new = (list(_lines(text.files(), limits)) for text in (given, attempt))
    matcher = SequenceMatcher(None, [line.text for line in old], [line.text for line in new], autojunk=False)
    hunks = []
    for group in matcher.get_grouped_opcodes(_CONTEXT):
        marked: list[tuple[str, _Line]] = []
        for tag, old_start, old_end, new_start, new_end in group:
            marked += [("-", line) for line in old[old_start:old_end] if tag != "equal"]
            marked += [(" " if tag == "equal" else "+", line) for line in new[new_start:new_end]]
        changed = [line for mark in "+-" for sign, line in marked if sign == mark]
        objects = ", ".join(dict.fromkeys(line.object for line in changed if line.object))
        lines = [f"{sign} {line.text}" for sign, line in marked]
        hunks.append(Hunk(object=objects, file=changed[0].file, line=changed[0].number, lines=lines))
    return hunks


def _lines(files: Sequence[SourceFile], limits: Limits) -> Iterator[_Line]:
    for file in files:
        starts = {one.locate().line: _name(one.value) for one in parse_documents(file, limits)[0]}
        name = ""
        for number, text in enumerate(file.text.removesuffix("\n").split("\n"), 1):
            name = starts.get(number, "" if text.startswith("---") else name)
            yield _Line(text.removesuffix("\r"), name, file.name, number)


def _name(value: Any) -> str:
    match value:
        case {"kind": str(kind), "metadata": {"name": str(name)}}:
            return f"{kind} {name}"
    return ""
