"""What `fix` answers with."""

from dataclasses import dataclass
from typing import Any

from scheduler_core.analysis.costs import Cost
from scheduler_core.history.undetermined import Cause
from scheduler_core.manifests.editing.editor import join_files
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import Problem


@dataclass(frozen=True)
class ManualEdit:
    """A part of a fix for which no command would be safe."""

    object: str
    text: str  # what to do, and why by hand
    lines: tuple[str, ...]  # fields to take out, after `-`, and to put in, after `+`

    def to_json(self) -> dict[str, Any]:
        return {"object": self.object, "text": self.text, "lines": list(self.lines)}


@dataclass(frozen=True)
class Fix:
    kind: str
    title: str
    starts_at: int | None  # None for a finding about evictions
    summary: str
    costs: tuple[Cost, ...]
    diff: str
    files: tuple[SourceFile, ...]
    kubectl: str | None
    remake: bool  # the real object cannot be patched so, and must be made anew
    note: str | None
    by_hand: tuple[ManualEdit, ...]
    destroys: tuple[str, ...]

    @property
    def scenario(self) -> str:
        """The whole edited input."""
        return join_files(self.files)

    def to_json(self, with_input: bool = True) -> dict[str, Any]:
        edited = {"scenario": self.scenario, "files": [vars(file) for file in self.files]} if with_input else {}
        return {
            "kind": self.kind,
            "title": self.title,
            "startsAt": self.starts_at,
            "summary": self.summary,
            "costs": [cost.to_json() for cost in self.costs],
            "diff": self.diff,
            **edited,
            "kubectl": self.kubectl,
            "remake": self.remake,
            "note": self.note,
            "byHand": [edit.to_json() for edit in self.by_hand],
            "destroys": list(self.destroys),
        }


@dataclass(frozen=True)
class FixReport:
    object: str
    text: str
    waits: bool  # at some time in the run
    stuck: bool  # and still at its end
    tried: int
    fixes: tuple[Fix, ...]  # smallest first
    warnings: tuple[Problem, ...]
    refused: tuple[str, ...]  # what admission turned away in the run as given
    undetermined: tuple[Cause, ...] = ()  # why we cannot tell whether it waits, or whether any edit starts it
    finding: str | None = None  # its id, if that was the aim

    def to_json(self, with_input: bool = True) -> dict[str, Any]:
        return {
            "object": self.object,
            "finding": self.finding,
            "text": self.text,
            "waits": self.waits,
            "stuck": self.stuck,
            "tried": self.tried,
            "fixes": [fix.to_json(with_input) for fix in self.fixes],
            "undetermined": [cause.to_json() for cause in self.undetermined],
            "warnings": [problem.to_json() for problem in self.warnings],
        }
