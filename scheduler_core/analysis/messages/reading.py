"""Finds the known messages in a text: events, a log, or what `kubectl describe` prints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypedDict

from scheduler_core.analysis.messages.catalogue import KUBE_SCHEDULER, MESSAGES, NOT_ENQUEUED, Message, Tells
from scheduler_core.analysis.messages.causes import PossibleCause, PossibleCauseJson
from scheduler_core.model.problems import InputError, Problem

MOST_CHARACTERS = 2_000_000
COLLECT = ("volcano-playground snapshot > cluster.yaml", "volcano-playground why -f cluster.yaml")

_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}[mK]")
_HISTOGRAM = re.compile(r"nodes are unavailable: (\d.{1,2000}?)(?:\.(?![\w/])|$)")
_NEXT_ENTRY = re.compile(r"(?:^|, )\d+ ")
_MOST_UNKNOWN, _LONGEST_UNKNOWN = 5, 120


class KnownMessageJson(TypedDict):
    words: str
    meaning: str
    causes: list[PossibleCauseJson]


class ReadingJson(TypedDict):
    text: str
    messages: list[KnownMessageJson]
    unknown: list[str]
    cannotTell: bool
    collect: list[str]


class MessageAnswerJson(TypedDict):
    reading: ReadingJson | None


@dataclass(frozen=True)
class KnownMessage:
    message: Message
    causes: Sequence[PossibleCause]  # those that the rest of the text leaves possible

    def to_json(self) -> KnownMessageJson:
        causes = [cause.to_json() for cause in self.causes]
        return {"words": self.message.words, "meaning": self.message.meaning, "causes": causes}


@dataclass(frozen=True)
class Reading:
    messages: Sequence[KnownMessage]
    unknown: Sequence[str] = ()  # what nodes refused a pod for, in words that are not known

    @property
    def cannot_tell(self) -> bool:
        return not self.messages or bool(self.unknown)

    @property
    def text(self) -> str:
        if self.unknown:
            quoted = ", ".join(f'"{words}"' for words in self.unknown)
            return f"Cannot tell what gives {quoted}: those words are not known here."
        if not self.messages:
            return "Cannot tell: this holds no message of Volcano's that is known here."
        return "These are the known causes of what Volcano says. It takes the cluster to tell which is yours."

    def to_json(self) -> ReadingJson:
        return {
            "text": self.text,
            "messages": [known.to_json() for known in self.messages],
            "unknown": list(self.unknown),
            "cannotTell": self.cannot_tell,
            "collect": list(COLLECT),
        }


def read_message(text: str, phase: str | None = None) -> Reading:
    """`phase` is that of the PodGroup which it is about. Raises InputError."""
    if len(text) > MOST_CHARACTERS:
        message = f"a message or a log may have {MOST_CHARACTERS:,} characters; keep the lines about one job"
        raise InputError([Problem("error", "limit-message", message)])
    text = " ".join(_COLOUR.sub("", text).split())
    found = [message for message in MESSAGES if message.pattern.search(text)]
    if phase == "Pending" and not found:
        found = [NOT_ENQUEUED]
    unknown = list(dict.fromkeys(_unknown_refusals(text)))[:_MOST_UNKNOWN]
    if unknown or any(message.tells in (Tells.NODES, Tells.WAIT) for message in found):
        found = [message for message in found if message.tells is not Tells.NOTHING]
    by_volcano = KUBE_SCHEDULER not in found or "nodes are unavailable" in text

    def is_possible(cause: PossibleCause) -> bool:
        in_phase = phase not in ("Pending", "Inqueue") or cause.phase in (None, phase)
        return in_phase and (by_volcano or not cause.needs_volcano)

    # An event outlives its cause, so a message that the phase rules out is an old one.
    known = [KnownMessage(message, list(filter(is_possible, message.causes))) for message in found]
    return Reading([one for one in known if one.causes or not one.message.causes], unknown)


def _unknown_refusals(text: str) -> Iterator[str]:
    for histogram in dict.fromkeys(_HISTOGRAM.findall(text)):
        for entry in filter(None, _NEXT_ENTRY.split(histogram)):
            if not any(message.pattern.search(entry) for message in MESSAGES):
                yield entry[:_LONGEST_UNKNOWN]
