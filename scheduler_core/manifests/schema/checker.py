"""Collects what is wrong with one object, each thing at its line."""

from typing import Any

from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.yaml.documents import Document
from scheduler_core.manifests.yaml.syntax_errors import UNRENDERED
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem, Severity

MOST_PROBLEMS = 200
_TYPE_WORDS: dict[type, str] = {dict: "a mapping", list: "a list"}


class Checker:
    """What checking one object finds. Paths are from the object, which stands at `base` in its document."""

    def __init__(self, document: Document, base: Path, problems: list[Problem]) -> None:
        self.document, self.base, self.problems = document, base, problems
        self.failed = False
        self.typed_by_hand = True  # typos are looked for only then
        self.patching = False  # null then removes a field, so it stays
        self.pods = 0
        self.pod_specs: list[tuple[Path, Body]] = []

    def report(self, severity: Severity, code: str, path: Path, message: str) -> None:
        self.failed |= severity == "error"
        if len(self.problems) < MOST_PROBLEMS * (2 if severity == "error" else 1):
            self.problems.append(Problem(severity, code, message, self.document.locate(self.base + path)))

    def refuse(self, path: Path, message: str, value: Any = None) -> None:
        if isinstance(value, str) and "{{" in value:
            self.report("error", "unrendered-template", path, UNRENDERED)
        else:
            self.report("error", "bad-field", path, f"{dotted(path)}: {message}" if path else message)

    def mistyped(self, path: Path, wanted: str, value: Any) -> None:
        self.refuse(path, f"expected {wanted}, found {_TYPE_WORDS.get(type(value)) or repr(value)[:60]}", value)


def dotted(path: Path) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key[:80]}" for key in path).removeprefix(".")
