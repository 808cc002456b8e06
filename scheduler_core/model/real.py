"""What really happened to an imported job, as its annotation says it: `Completed started=12s until=1h2m`."""

from dataclasses import dataclass
from typing import Literal, Self, cast, get_args

from scheduler_core.model.durations import format_duration, parse_duration

REAL_ANNOTATION = "playground/real"

RealState = Literal["Completed", "Failed", "Cancelled", "Running", "Waiting"]
Mark = Literal[
    "unknown-start",  # it ran, and its wait is not known
    "latest-start",  # had it been evicted, the source would show only the pods that it had last
    "assumed-run-time",
    "in-gap",  # the source was not looking for some of its life
    "node-gone",  # it ran on a node that the history does not have
]
_STATES: tuple[RealState, ...] = get_args(RealState)
_MARKS: tuple[Mark, ...] = get_args(Mark)


@dataclass(frozen=True)
class Real:
    """Times count from its submission."""

    state: RealState
    started: int | None  # when its gang got its nodes
    until: int  # when it ended, or the history did
    evictions: int = 0  # those that the source shows
    marks: frozenset[Mark] = frozenset()

    def __str__(self) -> str:
        words = [self.state, *([] if self.started is None else [f"started={format_duration(self.started)}"])]
        words += [f"until={format_duration(self.until)}", *[f"evictions={self.evictions}"] * (self.evictions > 0)]
        return " ".join([*words, *sorted(self.marks)])

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError."""
        state, *words = text.split() or [""]
        values = dict(word.split("=", 1) for word in words if "=" in word)
        marks = frozenset(cast(Mark, word) for word in words if "=" not in word)
        started, until, evictions = (values.pop(key, "") for key in ("started", "until", "evictions"))
        is_count = not evictions or (evictions.isdecimal() and len(evictions) < 10)
        if state not in _STATES or values or not until or not is_count or marks.difference(_MARKS):
            raise ValueError(f"{text[:80]!r} is not what `import` writes, such as Completed started=12s until=1h")
        began = parse_duration(started) if started else None
        return cls(state, began, parse_duration(until), int(evictions or 0), marks)
