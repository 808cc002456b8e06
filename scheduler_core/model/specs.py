"""The parts of Kubernetes' objects that reasons quote, and that placement reads. Reading has checked their shapes."""

from typing import TypedDict


class Requirement(TypedDict, total=False):
    key: str
    operator: str
    values: list[str] | None


class LabelSelector(TypedDict, total=False):
    matchLabels: dict[str, str] | None
    matchExpressions: list[Requirement] | None


class NodeSelectorTerm(TypedDict, total=False):
    matchExpressions: list[Requirement] | None
    matchFields: list[Requirement] | None


class Taint(TypedDict, total=False):
    key: str
    value: str | None
    effect: str
