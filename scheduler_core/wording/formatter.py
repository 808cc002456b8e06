"""What a wording is, and what it is given beside its reason's facts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from scheduler_core.manifests.spelling import meant_name
from scheduler_core.model.codes.code import Code, F
from scheduler_core.model.durations import format_duration
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.phrases import listed, plain_name


class Context:
    """What a reason does not know by itself. `why` answers these from the cluster's state."""

    def name(self, ref: str) -> str:
        return plain_name(ref)

    def holders(self, queue: str | None, resource: str, at_enqueue: bool = False) -> list[str]:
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

    def time(self, at: int) -> str:
        """A moment of the run: a date, where the input has them."""
        return format_duration(at)


class Sentence(NamedTuple):
    """Its lead says who decided. A reason that has said so already quotes its cause without it."""

    lead: str
    text: str

    def __str__(self) -> str:
        return f"{self.lead}: {self.text}" if self.lead else self.text


@dataclass(frozen=True)
class ReasonFormatter:
    """One reason on its way into words."""

    reason: Reason
    context: Context
    word: Callable[["ReasonFormatter"], Sentence]
    on_trial: int | None = None  # for a gang's cause: how many of its pods were placed when the figures were taken

    @property
    def by(self) -> str:
        return self.reason.by

    @property
    def causes(self) -> tuple[Reason, ...]:
        return self.reason.causes

    def tell(self, cause: Reason, on_trial: int | None = None) -> Sentence:
        return self.word(ReasonFormatter(cause, self.context, self.word, on_trial))

    def followed_by(self, text: str, causes: Sequence[Reason]) -> str:
        return " ".join([text, *(str(self.tell(cause)) for cause in causes)])

    def name(self, ref: str) -> str:
        return self.context.name(ref)

    def time(self, at: int) -> str:
        return self.context.time(at)

    def names(self, refs: Sequence[str]) -> str:
        return listed([self.name(ref) for ref in refs])

    def absent(self, what: str, ref: str, consequence: str = "") -> str:
        """Says that an object does not exist, and then what does."""
        text, names = f"{what} {self.name(ref)} does not exist{consequence}.", self.context.in_place_of(ref)
        if meant := meant_name(ref.rpartition("/")[2], names):
            return f"{text} Did you mean {meant}?"
        return f"{text} There {'is only' if len(names) == 1 else 'are'} {listed(names, most=5)}." if names else text


Wording = str | Callable[[F, ReasonFormatter], str | Sentence]


def wording(code: Code[F], words: Wording[F]) -> tuple[str, Wording[Any]]:
    """Pairs them, so that mypy holds the words to the code's facts."""
    return code.name, words
