"""Parts of the traps' sentences."""

from collections.abc import Sequence

from scheduler_core.history.records import Record
from scheduler_core.releases import SWITCHES
from scheduler_core.releases.switch import version_name
from scheduler_core.wording.phrases import listed


def named(noun: str, names: Sequence[str]) -> str:
    """`queue a`, or `queues a and b`."""
    return f"{noun}{'s' * (len(names) != 1)} {listed(names)}"


def down(nodes: Sequence[Record]) -> str:
    """`the NotReady node a and the cordoned nodes b and c`."""
    words = {"NotReady": "the NotReady node", "Cordoned": "the cordoned node"}
    names = {noun: [node.name for node in nodes if node.state == state] for state, noun in words.items()}
    return " and ".join(named(noun, some) for noun, some in names.items() if some)


def first_release_with(switch: str) -> str:
    return version_name(SWITCHES[switch].since[0])
