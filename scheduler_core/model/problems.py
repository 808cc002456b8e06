"""What is wrong with an input, or worth knowing about it, and where."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from scheduler_core.model.reach import EVERY_JOB, NO_JOB, REACHES, Reach

Severity = Literal["error", "warning", "note"]

# The codes of the warnings about what was skipped or not understood.
NOT_READ = frozenset(
    {
        "not-read",  # a file, a folder, or settings of Volcano's that cannot be resolved
        "not-understood",  # an object of a kind that is neither simulated nor known to be harmless
        "not-understood-in-dump",  # the same from a cluster, where what it has done so far is in the dump
        "unknown-kind",  # it is nearly a simulated kind
        "unknown-workload",  # it holds a pod template
        "snapshot-gap",  # a kind that `snapshot` could not list
        "changed-not-read",  # a change deletes one of the above, or may have edited it
    }
)
NAMES_NOTHING = "step-names-nothing"  # the one warning that fails a run


@dataclass(frozen=True)
class Origin:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Problem:
    """An error stops the run; a warning may make its result wrong; a note states an assumption."""

    severity: Severity
    code: str
    message: str
    origin: Origin | None = None
    reach: Reach | None = field(default=None, compare=False)  # where it is known better than its code tells

    @property
    def reaches(self) -> Reach:
        """The jobs whose outcome rests on it: all, unless its reach is declared."""
        return (self.reach or REACHES.get(self.code, EVERY_JOB)) if self.severity == "warning" else NO_JOB

    def given(self, assumed: Collection[str]) -> "Problem":
        """What the user has stated as an assumption is only a note."""
        return replace(self, severity="note") if self.severity == "warning" and self.code in assumed else self

    def __str__(self) -> str:
        return f"{self.origin}: {self.message}" if self.origin else self.message

    def to_json(self) -> dict[str, Any]:
        file, line = (self.origin.file, self.origin.line) if self.origin else (None, None)
        return {"severity": self.severity, "code": self.code, "message": self.message, "file": file, "line": line}

    @classmethod
    def from_json(cls, found: dict[str, Any]) -> "Problem":
        origin = Origin(found["file"], found["line"]) if found["line"] else None
        return cls(found["severity"], found["code"], found["message"], origin)


class PluginError(Exception):
    """A plugin or an outside action has failed. The message names it and its stage."""

    def __init__(self, message: str, traceback: str = "") -> None:
        self.message, self.traceback = message, traceback
        super().__init__(message, traceback)

    def __str__(self) -> str:
        return self.message


class InputError(Exception):
    """The input cannot be run. Holds every error found, not just the first."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
