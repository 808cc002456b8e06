"""Why something happened or did not: made where it is decided, worded where it is shown. `codes` lists them all."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NotRequired, TypedDict

from typing_extensions import TypeVar

# JSON values. To read one, first ask the catalogue which reason it is: `codes.QUEUE_FULL.matches(reason)`.
Facts = TypeVar("Facts", bound=Mapping[str, object], default=Mapping[str, object], covariant=True)


class ReasonJson(TypedDict):
    code: str
    by: str
    facts: Mapping[str, Any]
    causes: list["ReasonJson"]
    text: NotRequired[str]  # the API adds it


@dataclass(frozen=True, slots=True)
class Reason(Generic[Facts]):
    code: str
    by: str  # the action, plugin, controller or webhook that decided
    facts: Facts = field(default_factory=dict)  # type: ignore[assignment]  # no default fits every type of facts
    causes: tuple["Reason", ...] = ()

    def walk(self) -> Iterator["Reason"]:
        """This reason and all beneath it, depth first."""
        yield self
        for cause in self.causes:
            yield from cause.walk()

    @property
    def message(self) -> str:
        """The real component's own words, where it has any."""
        return str(self.facts.get("message") or "")

    def to_json(self) -> ReasonJson:
        return {"code": self.code, "by": self.by, "facts": self.facts, "causes": [c.to_json() for c in self.causes]}

    @staticmethod
    def from_json(data: ReasonJson) -> "Reason":
        return Reason(data["code"], data["by"], data["facts"], tuple(map(Reason.from_json, data["causes"])))
