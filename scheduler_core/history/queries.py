"""Which objects a list or a watch is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from scheduler_core.model.objects import Body
from scheduler_core.model.selectors import matches_labels


class FieldTerm(Protocol):
    """One term of a field selector."""

    @property
    def field(self) -> str: ...

    def admits(self, found: object) -> bool:
        """Given the field's value, or None."""

    def matches(self, body: Body) -> bool: ...


@dataclass(frozen=True)
class Query:
    kind: str
    namespace: str | None = None  # None for all of them
    labels: Body | None = None  # a LabelSelector; None selects all
    fields: Sequence[FieldTerm] = ()

    def matches(self, body: Body) -> bool:
        metadata = body["metadata"]
        return (
            (not self.namespace or metadata.get("namespace", self.namespace) == self.namespace)
            and (self.labels is None or matches_labels(self.labels, metadata.get("labels") or {}))
            and all(term.matches(body) for term in self.fields)
        )
