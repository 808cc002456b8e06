"""What `why` answers with."""

from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from scheduler_core.analysis.traps import Diagnosis, DiagnosisJson
from scheduler_core.history.undetermined import Cause, CauseJson
from scheduler_core.model.changes import REFUSED
from scheduler_core.model.durations import format_duration
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason, ReasonJson
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import short_ref

Topic = Literal["dump", "gate", "preemption", "patience", "share", "eviction", "pods", "autoscaler", "wait"]
LeadTopic = Literal["obstacles", "trap", "advice", "eviction", "wait"]


class EvidenceJson(TypedDict):
    text: str
    objects: list[str]
    details: list["EvidenceJson"]


class SectionJson(TypedDict):
    topic: Topic
    title: str
    items: list[EvidenceJson]


class LeadJson(TypedDict):
    topic: LeadTopic
    title: str
    text: str
    objects: list[str]
    link: str | None


class PastWaitJson(TypedDict):
    began: int
    ended: int
    at: int
    reason: ReasonJson | None


class AnswerJson(TypedDict):
    object: str
    state: str
    waiting: bool
    since: int | None
    group: str | None
    text: str
    lead: list[LeadJson]
    reason: ReasonJson | None
    evidence: list[SectionJson]
    volcano: str | None
    traps: list[DiagnosisJson]
    undetermined: list[CauseJson]
    longestWait: PastWaitJson | None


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
class Lead:
    """One of the few lines that follow an answer's text, before its evidence."""

    topic: LeadTopic
    title: str
    text: str
    objects: tuple[str, ...] = ()
    link: str | None = None  # a trap's upstream thread

    def to_json(self) -> LeadJson:
        return {
            "topic": self.topic,
            "title": self.title,
            "text": self.text,
            "objects": list(self.objects),
            "link": self.link,
        }


@dataclass(frozen=True)
class PastWait:
    began: int
    ended: int
    at: int  # the moment of it that is explained
    reason: Reason | None

    def to_json(self) -> PastWaitJson:
        return {"began": self.began, "ended": self.ended, "at": self.at, "reason": _with_text(self.reason)}


def _with_text(reason: Reason | None) -> ReasonJson | None:
    return {**reason.to_json(), "text": sentence(reason)} if reason else None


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
    lead: tuple[Lead, ...] = ()
    undetermined: tuple[Cause, ...] = ()  # why we cannot tell; then there is no reason
    longest_wait: PastWait | None = None  # if that is over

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
            "lead": [line.to_json() for line in self.lead],
            "reason": _with_text(self.reason),
            "evidence": [section.to_json() for section in self.evidence],
            "volcano": self.volcano,
            "traps": [trap.to_json() for trap in self.traps],
            "undetermined": [cause.to_json() for cause in self.undetermined],
            "longestWait": self.longest_wait.to_json() if self.longest_wait else None,
        }


@dataclass(frozen=True)
class Explanation:
    at: int
    answers: tuple[Answer, ...]
    moment: str  # `at` in words: a date, where the input has them

    @property
    def nothing_waits(self) -> str:
        return f"Nothing waits at {self.moment}."

    def heading(self, answer: Answer) -> str:
        waited = self.at - answer.since if answer.waiting and answer.since is not None else 0
        how_long = f", waiting for {format_duration(waited)}" if waited and answer.state != REFUSED else ""
        return f"{short_ref(answer.object)} at {self.moment}: {answer.state}{how_long}"

    def without_advice(self) -> "Explanation":
        """The causes alone, for one who is to find the remedy."""
        answers = (
            replace(answer, traps=(), lead=tuple(line for line in answer.lead if line.topic == "obstacles"))
            for answer in self.answers
        )
        return replace(self, answers=tuple(answers))

    def to_json(self) -> ExplanationJson:
        return {"at": self.at, "answers": [answer.to_json() for answer in self.answers]}
