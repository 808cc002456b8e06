"""What a fix does to one object of the cluster. `at` is when that is replayed, unless a command does it at once."""

from dataclasses import dataclass
from functools import cached_property

from scheduler_core.analysis.fixes.patches import Difference, differences
from scheduler_core.model.objects import Body


@dataclass(frozen=True)
class Create:
    ref: str
    document: Body


@dataclass(frozen=True)
class Update:
    ref: str
    before: Body
    after: Body
    in_place: bool = True  # or else the object must be made anew
    at: int | None = None  # None: its manifest is edited, so that it is made that way from the start

    @cached_property
    def differences(self) -> list[Difference]:
        return list(differences(self.before, self.after))


@dataclass(frozen=True)
class Configure(Update):
    """`before` and `after` are the scheduler's configuration, which is a text in the ConfigMap `ref`."""

    text: str = ""


@dataclass(frozen=True)
class OpenQueue:
    ref: str
    at: int


@dataclass(frozen=True)
class Delete:
    ref: str
    at: int
    force: bool = False


@dataclass(frozen=True)
class Instruction:
    """What only a person can do."""

    ref: str
    text: str
    lines: tuple[str, ...] = ()


Change = Create | Update | OpenQueue | Delete | Instruction
