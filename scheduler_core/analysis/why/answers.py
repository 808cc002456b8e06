"""What `why` answers with."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from scheduler_core.analysis.traps import Diagnosis, DiagnosisJson
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason, ReasonJson
from scheduler_core.wording import sentence

Topic = Literal["dump", "gate", "preemption", "patience", "share", "eviction", "pods", "autoscaler"]


class EvidenceJson(TypedDict):
    text: str
    objects: list[str]
    details: list["EvidenceJson"]


class SectionJson(TypedDict):
    topic: Topic
    title: str
    items: list[EvidenceJson]


class AnswerJson(TypedDict):
    object: str
    state: str
    waiting: bool
    since: int | None
    group: str | None
    text: str
    reason: ReasonJson | None
    evidence: list[SectionJson]
    volcano: str | None
    traps: list[DiagnosisJson]


class ExplanationJson(TypedDict):
    at: int
    answers: list[AnswerJson]


@dataclass(frozen=True)
class Evidence:
    text: str
    objects: tuple[str, ...] = ()  # references to what the text names
    details: tuple["Evidence", ...] = ()

    def to_json(self) -> EvidenceJson:
        return {"text": self.text, "objects": list(self.objects), "details": [d.to_json() for d in self.details]}


@dataclass(frozen=True)
class Section:
    topic: Topic
    title: str
    items: tuple[Evidence, ...]

    def to_json(self) -> SectionJson:
        return {"topic": self.topic, "title": self.title, "items": [item.to_json() for item in self.items]}


@dataclass(frozen=True)
class Answer:
    object: str
    state: str
    waiting: bool
    text: str  # the first blocker that stopped it, or what became of it
    reason: Reason | None = None
    evidence: tuple[Section, ...] = ()
    volcano: str | None = None  # Volcano's own message
    group: str | None = None  # the reference of the PodGroup that the answer rests on
    since: int | None = None  # when the wait began
    traps: tuple[Diagnosis, ...] = ()  # those of Volcano's known traps that hold it

    @property
    def speaker(self) -> str:
        """Whose message `volcano` is."""
        return "kube-scheduler" if self.reason and self.reason.by == DEFAULT_SCHEDULER else "Volcano"

    def to_json(self) -> AnswerJson:
        return {
            "object": self.object,
            "state": self.state,
            "waiting": self.waiting,
            "since": self.since,
            "group": self.group,
            "text": self.text,
            "reason": {**self.reason.to_json(), "text": sentence(self.reason)} if self.reason else None,
            "evidence": [section.to_json() for section in self.evidence],
            "volcano": self.volcano,
            "traps": [trap.to_json() for trap in self.traps],
        }


@dataclass(frozen=True)
class Explanation:
    at: int
    answers: tuple[Answer, ...]

    def to_json(self) -> ExplanationJson:
        return {"at": self.at, "answers": [answer.to_json() for answer in self.answers]}
