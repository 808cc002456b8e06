"""How large an input may be."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Self

from scheduler_core.model.durations import format_duration, parse_duration
from scheduler_core.model.problems import InputError, Origin, Problem

_MEGABYTE = 1024 * 1024
_DUMP_FACTOR = 10


@dataclass(frozen=True)
class Limits:
    """Each is set by the variable PLAYGROUND_MAX_ and its name, such as PLAYGROUND_MAX_PODS."""

    input_bytes: int = 100 * _MEGABYTE
    nesting: int = 100
    values: int = 6_000_000  # in one document
    alias_bytes: int = 10 * _MEGABYTE  # the text that all aliases together stand for
    objects: int = 500_000
    nodes: int = 50_000
    pods: int = 1_000_000
    until: int = parse_duration("43800h")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        chosen = {}
        for limit in fields(cls):
            if text := environment.get(_variable(limit.name)):
                try:
                    chosen[limit.name] = parse_duration(text) if limit.name == "until" else int(text)
                except ValueError:
                    example = cls()._shown(limit.name).replace(",", "")
                    message = f"{_variable(limit.name)} is {text!r}; write it like {example}"
                    raise InputError([Problem("error", "bad-limit", message)]) from None
        return cls(**chosen)

    @classmethod
    def for_a_dump(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """One that is imported, and leaves a scenario a small part of its size."""
        roomier = {_variable(name): str(getattr(cls, name) * _DUMP_FACTOR) for name in ("input_bytes", "values")}
        return cls.from_environment({**roomier, **environment})

    def exceeded(self, limit: str, what: str, origin: Origin | None = None) -> Problem:
        message = f"{what}; the limit is {self._shown(limit)} ({_variable(limit)})"
        return Problem("error", f"limit-{limit.replace('_', '-')}", message, origin)

    def _shown(self, limit: str) -> str:
        return format_duration(self.until) if limit == "until" else f"{getattr(self, limit):,}"


def _variable(limit: str) -> str:
    return f"PLAYGROUND_MAX_{limit.upper()}"
