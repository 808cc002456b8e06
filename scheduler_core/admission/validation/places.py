"""A value together with its path, and the ways in which Kubernetes says that it is wrong."""

import json
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from scheduler_core.admission.refusals import invalid
from scheduler_core.manifests.spelling import nearest
from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason

Fault = Reason[codes.BadField]
Faults = Iterator[Fault]


class Place:
    """A field that is absent has the value None, and so has all below it."""

    __slots__ = ("path", "value")

    def __init__(self, value: Any, path: str = "") -> None:
        self.value, self.path = value, path

    def __getitem__(self, key: str) -> "Place":
        return Place(self.value.get(key) if self.value else None, f"{self.path}.{key}" if self.path else key)

    def __iter__(self) -> Iterator["Place"]:
        """The entries of a list."""
        return (Place(entry, f"{self.path}[{index}]") for index, entry in enumerate(self.value or ()))

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def is_set(self) -> bool:
        return self.value is not None

    def at(self, key: str) -> "Place":
        """In a mapping whose keys are the user's."""
        return Place(self.value.get(key) if self.value else None, f"{self.path}[{key}]")

    def entries(self) -> Iterator[tuple[str, "Place"]]:
        return ((key, self.at(key)) for key in self.value or ())

    def fault(self, text: str, correction: str = "", meant: object = None) -> Fault:
        return invalid(self.path, f"{self.path}: {text}", correction, meant)

    def missing(self, rule: str = "", correction: str = "", meant: object = None) -> Fault:
        return self.fault(f"Required value: {rule}" if rule else "Required value", correction, meant)

    def invalid(self, rule: str, correction: str = "", meant: object = None) -> Fault:
        return self.fault(f"Invalid value: {_quoted(self.value)}: {rule}", correction, meant)

    def forbidden(self, rule: str, correction: str = "") -> Fault:
        return self.fault(f"Forbidden: {rule}", correction or "Remove it.")

    def required(self, correction: str = "") -> Faults:
        if not self.value:
            yield self.missing(correction=correction)

    def one_of(self, choices: str, optional: bool = True) -> Faults:
        allowed = tuple(choices.split())
        if self.value in allowed or (optional and not self.value):
            return
        listed = ", ".join(map(json.dumps, allowed))
        if not self.value:
            yield self.missing(f"supported values: {listed}")
            return
        meant = allowed[0] if len(allowed) == 1 else nearest(self.value, allowed, 0.7)
        text = f"Unsupported value: {_quoted(self.value)}: supported values: {listed}"
        yield self.fault(text, f"Write {meant}." if meant else "", meant)

    def one_of_if_set(self, choices: str) -> Faults:
        """For a field that has a default only where it is absent, and not where it is empty."""
        return self.one_of(choices, optional=not self.is_set)

    def at_least(self, least: int) -> Faults:
        if self.is_set and self.value < least:
            yield self.invalid(f"must be greater than or equal to {least}")

    def between(self, least: int, most: int) -> Faults:
        if self.is_set and not least <= self.value <= most:
            yield self.invalid(f"must be between {least} and {most}, inclusive")


def duplicates(keyed: Iterable[tuple[Hashable, Place]]) -> Faults:
    seen = set()
    for key, place in keyed:
        if key in seen:
            yield place.fault(f"Duplicate value: {_quoted(key)}", "Make the two differ, or remove one.")
        seen.add(key)


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
