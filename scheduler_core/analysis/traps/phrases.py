"""Parts of the traps' sentences."""

from collections.abc import Iterable, Sequence

from scheduler_core.history.records import Record
from scheduler_core.releases import SWITCHES
from scheduler_core.releases.switch import version_name
from scheduler_core.wording.phrases import listed


def named(noun: str, names: Sequence[str]) -> str:
    """`queue a`, or `queues a and b`."""
    return f"{noun}{'s' * (len(names) != 1)} {listed(names)}"


def down(nodes: Iterable[Record]) -> str:
    """`nodes a (NotReady) and b (cordoned)`."""
    return named("node", [f"{node.name} ({'cordoned' if node.state == 'Cordoned' else node.state})" for node in nodes])


def first_release_with(switch: str) -> str:
    return version_name(SWITCHES[switch].since[0])
