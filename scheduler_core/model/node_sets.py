"""Some of a cluster's nodes, in a form small enough to go with every reason of a run of thousands."""

from collections.abc import Collection
from typing import TypedDict


class NodeSet(TypedDict):
    bits: str  # hexadecimal, a bit to a node in the order of their creation, each byte from its highest bit
    count: int  # of all nodes then
    last: str  # the newest of them


def members(chosen: NodeSet, nodes: Collection[str]) -> list[str] | None:
    """`nodes` are all the cluster's, oldest first. None if any has come or gone since the set was made."""
    names = list(nodes)
    if len(names) != chosen["count"] or names[-1] != chosen["last"]:
        return None
    bits = bytes.fromhex(chosen["bits"])
    return [name for index, name in enumerate(names) if bits[index // 8] & (0x80 >> index % 8)]
