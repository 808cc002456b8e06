"""Collects what is wrong with one object, each thing at its line."""

import re
from typing import Any

from scheduler_core.manifests.scenario import Flaw, Path
from scheduler_core.manifests.yaml.documents import Document
from scheduler_core.manifests.yaml.syntax_errors import UNRENDERED
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem, Severity

MOST_PROBLEMS = 200
_TYPE_WORDS: dict[type, str] = {dict: "a mapping", list: "a list"}
_MOST_FLAWS = 20
_STAND_IN = re.compile(r"blanked-\d{1,9}")

_LETTERS = ("y", "n", "Y", "N")  # in a scenario these are short names, and never meant as yes and no


class Checker:
    """What checking one object finds. Paths are from the object, which stands at `base` in its document."""

    def __init__(self, document: Document, base: Path, problems: list[Problem]) -> None:
        self.document, self.base, self.problems = document, base, problems
        self.failed = False
        self.typed_by_hand = True  # typos are looked for only then
        self.patching = False  # null then removes a field, so it stays
        self.strict = False  # what the API server cannot decode is then a flaw of this object, and no error
        self.is_custom = False  # its kind has a CustomResourceDefinition, which drops a null; otherwise null is zero
        self.flaws: list[Flaw] = []
        self.schema_flaws: list[Flaw] = []  # those that only a CustomResourceDefinition minds
        self.pods = 0
        self.pod_specs: list[tuple[Path, Body]] = []

    @property
    def is_full(self) -> bool:
        return len(self.flaws) >= _MOST_FLAWS if self.strict else len(self.problems) >= MOST_PROBLEMS

    def report(self, severity: Severity, code: str, path: Path, message: str) -> None:
        self.failed |= severity == "error"
        if len(self.problems) < MOST_PROBLEMS * (2 if severity == "error" else 1):
            self.problems.append(Problem(severity, code, message, self.document.locate(self.base + path)))

    def refuse(self, path: Path, message: str, value: Any = None) -> None:
        if isinstance(value, str) and "{{" in value:
            self.report("error", "unrendered-template", path, UNRENDERED)
        else:
            self.report("error", "bad-field", path, f"{dotted(path)}: {message}" if path else message)

    def flaw(self, flaw: Flaw) -> None:
        if self.strict and not self.is_full:
            self.flaws.append(flaw)

    def schema_flaw(self, flaw: Flaw) -> None:
        if self.strict and len(self.schema_flaws) < _MOST_FLAWS:
            self.schema_flaws.append(flaw)

    def unreadable(self, path: Path, message: str, value: Any) -> None:
        """A value that means nothing, to us as to the API server."""
        if not self.strict or not path or (isinstance(value, str) and "{{" in value):
            self.refuse(path, message, value)
        elif not (isinstance(value, str) and _STAND_IN.fullmatch(value)):
            self.flaw(Flaw(path, f"{dotted(path)}: {message}"))

    def mistyped(self, path: Path, wanted: str, value: Any) -> None:
        found = _TYPE_WORDS.get(type(value)) or repr(value)[:60]
        self.unreadable(path, f"expected {wanted}, found {found}", value)

    def misshapen(self, path: Path, wanted: str, value: Any) -> None:
        """In place of a mapping or a list. A link has such a value blanked, so a flaw does not quote it."""
        if self.strict:
            self.unreadable(path, f"expected {wanted}", value)
        else:
            self.mistyped(path, wanted, value)

    def misquoted(self, path: Path, wanted: str, meant: str | int) -> None:
        """A value that is understood here, and not by the API server."""
        if self.strict and meant in _LETTERS:
            message = f'{dotted(path)}: kubectl takes {meant} for a truth value, so write "{meant}" before you apply it'
            self.report("note", "unquoted-letter", path, message)
        elif self.strict:
            correction = (
                f'Write "{meant}", in quotes.' if type(meant) is str else f"Write {str(meant).lower()}, without quotes."
            )
            self.flaw(Flaw(path, f"{dotted(path)}: expected {wanted}", correction, meant))


def dotted(path: Path) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key[:80]}" for key in path).removeprefix(".")
