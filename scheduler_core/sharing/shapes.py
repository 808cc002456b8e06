"""Kinds of field that only blanking needs, and the shape of the scheduler's configuration."""

from collections.abc import Callable
from typing import Any

from scheduler_core.manifests.schema.fields import Field, ListOf, Struct, Text
from scheduler_core.model.objects import dig
from scheduler_core.sharing.declarations import reads_argument


class Embedded(Field):
    """A text that holds YAML, in which the same rule applies."""

    def __init__(self, inner: Field) -> None:
        self.inner = inner


class Chosen(Field):
    """Its shape depends on its value."""

    def __init__(self, choose: Callable[[Any], Field]) -> None:
        self.choose = choose


ANYTHING = Field()
UNKNOWN = Field()  # blanked, but for the pod templates, manifests and Helm values found inside


def _action_or_plugin(entry: Any) -> Field:
    name, given = str(dig(entry, "name")), dig(entry, "arguments")
    read = [argument for argument in given if reads_argument(name, argument)] if type(given) is dict else []
    return Struct({"name": Text(), "arguments": Struct({}, kept=dict.fromkeys(read, ANYTHING))})


_ENTRIES = ListOf(Chosen(_action_or_plugin))
CONFIGURATION = Struct({"actions": Text(), "tiers": ListOf(Struct({"plugins": _ENTRIES})), "configurations": _ENTRIES})
TOP_KEYS = Embedded(Struct({}))  # only which settings there are
