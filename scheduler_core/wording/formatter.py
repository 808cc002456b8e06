"""One reason on its way into words: its facts, formatted on request."""

from collections.abc import Callable
from dataclasses import dataclass
from string import Formatter
from typing import Any

from scheduler_core.manifests.spelling import meant_name
from scheduler_core.model.durations import format_duration
from scheduler_core.model.reasons import Reason
from scheduler_core.wording import phrases


class Context:
    """What a reason does not know by itself. `why` answers these from the cluster's state."""

    def name(self, ref: str) -> str:
        return phrases.plain_name(ref)

    def holders(self, queue: str | None, resource: str) -> list[str]:
        """The jobs that hold a resource in that queue, or in any."""
        return []

    def enqueued(self, queue: str | None, resource: str) -> list[str]:
        """The jobs that are promised a resource, and have not started."""
        return []

    def in_place_of(self, ref: str) -> tuple[str, ...]:
        """The names that do exist, where that object does not."""
        return ()

    def now(self) -> int | None:
        return None


@dataclass(frozen=True)
class ReasonFormatter(Formatter):
    reason: Reason
    context: Context
    tell: Callable[[Reason], str]  # words a cause

    def __getitem__(self, fact: str) -> Any:
        return self.reason.facts[fact]

    def get(self, fact: str) -> Any:
        return self.reason.facts.get(fact)

    def __call__(self, template: str, **more: Any) -> str:
        """Fills in `{fact}` and `{fact:style}`. Facts are values and never templates, so users' text stays text."""
        return self.vformat(template, (), {"by": self.reason.by, **self.reason.facts, **more})

    def instead(self, fact: str) -> str:
        """To follow a sentence which says that this object does not exist."""
        ref, names = self[fact], self.context.in_place_of(self[fact])
        if meant := meant_name(ref.rpartition("/")[2], names):
            return f" Did you mean {meant}?"
        return f" There {'is only' if len(names) == 1 else 'are'} {phrases.listed(names, most=5)}." if names else ""

    def format_field(self, value: Any, style: str) -> str:
        match style:
            case "":
                return phrases.number(value) if isinstance(value, int | float) else str(value)
            case "name":
                return self.context.name(value)
            case "names":
                return phrases.listed([self.context.name(ref) for ref in value])
            case "list":
                return phrases.listed([str(item) for item in value], most=5)
            case "time":
                return format_duration(value)
            case "amount":
                return phrases.amount(self["resource"], value)
            case "figure":
                return phrases.figure(self["resource"], value)
            case "amounts":
                return phrases.amounts(value)
            case "resource":
                return phrases.resource_noun(value)
            case "percent":
                return f"{value:.0%}"
            case "is":
                return "is" if value == 1 else "are"
        return phrases.counted(value, style)


Wording = str | Callable[[ReasonFormatter], str]


def absent(fact: str, template: str) -> Wording:
    """Says that the object in that fact does not exist, and then what does."""
    return lambda t: t(template) + t.instead(fact)
