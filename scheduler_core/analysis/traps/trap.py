"""What a trap is, and what it says of a job or of a cluster."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path as FilePath
from typing import Any, ClassVar, Literal, NamedTuple, TypedDict

from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.manifests.scenario import Path
from scheduler_core.releases import Release

_EXAMPLES = FilePath(__file__).parent / "examples"


class DiagnosisJson(TypedDict):
    name: str
    title: str
    text: str
    remedy: str
    thread: str
    objects: list[str]


@dataclass(frozen=True)
class Diagnosis:
    """A trap in the terms of one cluster: how it holds a job, or how it could."""

    trap: "Trap"
    text: str
    remedy: str  # what to do, in whole sentences
    objects: tuple[str, ...] = ()  # references to what the text names
    changes: dict[str, dict[Path, Any]] = field(default_factory=dict)  # by reference: the remedy, if it edits objects

    def to_json(self) -> DiagnosisJson:
        return {
            "name": self.trap.name,
            "title": self.trap.title,
            "text": self.text,
            "remedy": self.remedy,
            "thread": self.trap.thread,
            "objects": list(self.objects),
        }


class Needs(NamedTuple):
    """Whether the cluster is open to the trap depends on objects of a kind that the input has none of."""

    kind: Literal["node", "queue"]


class Trap(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    issue: ClassVar[int]  # in Volcano's tracker

    @property
    def thread(self) -> str:
        return f"https://github.com/volcano-sh/volcano/issues/{self.issue}"

    @property
    def example(self) -> str:
        """A small scenario in which it holds a job."""
        return (_EXAMPLES / f"{self.name}.yaml").read_text("utf-8")

    @abstractmethod
    def diagnose(self, wait: Wait) -> Diagnosis | None:
        """Only where the job would get past its blocker without the trap."""

    @abstractmethod
    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        """None where the cluster is not open to it on that release."""
