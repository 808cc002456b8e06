"""Why something happened or did not: made where it is decided, worded where it is shown."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Reason:
    code: str
    by: str  # the action, plugin, controller or webhook that decided
    facts: dict[str, Any] = field(default_factory=dict)  # JSON values: object references, natural units
    causes: tuple["Reason", ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "by": self.by, "facts": self.facts, "causes": [c.to_json() for c in self.causes]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Reason":
        return cls(data["code"], data["by"], data["facts"], tuple(map(cls.from_json, data["causes"])))
