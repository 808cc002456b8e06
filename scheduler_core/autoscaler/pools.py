"""The cloud's side: groups of like nodes that can be made larger, and that lose the nodes they are told to."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from itertools import count, islice

from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Body, Node
from scheduler_core.model.payloads import NodePoolData
from scheduler_core.model.pools import PoolBounds

_MEMBER = re.compile(r"(.+)-([0-9]{1,9})")


class NodePool:
    """Its nodes are those named NAME-0, NAME-1 and so on, unless a dump brought them."""

    def __init__(self, server: ApiServer, name: str, taken_names: Collection[str]) -> None:
        self._server, self._cluster = server, server.cluster
        self.name, self._taken_names = name, taken_names
        self.nodes: dict[str, Node] = {}
        self.booting: dict[str, int] = {}  # when each will be ready
        self._next_index = 0
        self._reported: NodePoolData = {}
        self._cluster.watch("node", self._on_node)
        for node in self._cluster.nodes.values():
            self._on_node(node, "added")

    def read(self, body: Body, bounds: PoolBounds) -> None:
        self.body, self.bounds = body, bounds

    @property
    def size(self) -> int:
        return len(self.nodes) + len(self.booting)

    @property
    def headroom(self) -> int:
        return max(0, self.bounds.greatest - self.size)

    def node(self, name: str) -> Node:
        """As it would be."""
        return Node(name, self.body, self._cluster.now)

    def unused_names(self) -> Iterator[str]:
        names = (f"{self.name}-{index}" for index in count(self._next_index))
        return (name for name in names if name not in self._taken_names and name not in self.booting)

    def grow(self, more: int) -> None:
        ready_at = self._cluster.now + (self.bounds.boot_takes or 0)
        names = list(islice(self.unused_names(), more))
        self.booting |= dict.fromkeys(names, ready_at)
        self._cluster.agenda.at(ready_at, partial(self._join, names))
        self.report()

    def report(self) -> None:
        least, greatest, boot_takes = self.bounds
        data: NodePoolData = {"least": least, "greatest": greatest, "bootTakes": boot_takes}
        data |= {"size": self.size, "booting": len(self.booting)}
        if data != self._reported:
            self._reported = data
            self._cluster.log.add(self._cluster.now, "nodepool", self.name, "Active", data)

    def _join(self, names: list[str]) -> None:
        for name in names:
            del self.booting[name]
            self._cluster.add(self._server.build("node", "", name, self.body, self._cluster.now, None))

    def _on_node(self, node: Node, event: WatchEvent) -> None:
        member = _MEMBER.fullmatch(node.name) if event in ("added", "removed") else None
        if member and member[1] == self.name and "uid" not in node.metadata:
            if event == "added":
                self.nodes[node.name] = node
                self._next_index = max(self._next_index, int(member[2]) + 1)
            else:
                del self.nodes[node.name]
            self._server.work.add(self.report)
