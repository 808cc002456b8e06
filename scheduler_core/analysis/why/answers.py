"""What `why` answers with."""

from dataclasses import dataclass
from typing import Any, Literal

from scheduler_core.model.reasons import Reason
from scheduler_core.wording import sentence

Topic = Literal["dump", "gate", "preemption", "patience", "share", "eviction", "pods"]


@dataclass(frozen=True)
class Evidence:
    text: str
    objects: tuple[str, ...] = ()  # references to what the text names
    details: tuple["Evidence", ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "objects": list(self.objects), "details": [d.to_json() for d in self.details]}


@dataclass(frozen=True)
class Section:
    topic: Topic
    title: str
    items: tuple[Evidence, ...]

    def to_json(self) -> dict[str, Any]:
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

    def to_json(self) -> dict[str, Any]:
        return {
            "object": self.object,
            "state": self.state,
            "waiting": self.waiting,
            "since": self.since,
            "group": self.group,
            "text": self.text,
            "reason": self.reason and self.reason.to_json() | {"text": sentence(self.reason)},
            "evidence": [section.to_json() for section in self.evidence],
            "volcano": self.volcano,
        }


@dataclass(frozen=True)
class Explanation:
    at: int
    answers: tuple[Answer, ...]

    def to_json(self) -> dict[str, Any]:
        return {"at": self.at, "answers": [answer.to_json() for answer in self.answers]}
