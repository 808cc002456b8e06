"""The HyperNodes as a tree over the node table, under one root that stands for the whole cluster."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from scheduler_core.model import codes, fields
from scheduler_core.model.objects import Object
from scheduler_core.model.reasons import Reason
from scheduler_core.model.selectors import matches_labels
from scheduler_core.model.specs import HyperNodeSpec, MemberSelector
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask, Scores
from scheduler_core.scheduler.cache.nodes import NodeTable

WHOLE_CLUSTER = "<cluster-top-hypernode>"


@dataclass(eq=False)
class HyperNode:
    name: str
    tier: int
    number: int  # its place in the tree's list
    nodes: Mask
    parent: "HyperNode | None" = field(default=None, repr=False)
    children: list["HyperNode"] = field(default_factory=list, repr=False)

    @property
    def ref(self) -> str | None:
        return f"hypernode/{self.name}" if self.parent else None

    def lineage(self) -> list["HyperNode"]:
        """Itself first, the root last."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line

    def subtree(self) -> Iterator["HyperNode"]:
        found = [self]
        for hypernode in found:
            found += hypernode.children
            yield hypernode

    def joined_with(self, other: "HyperNode | None") -> "HyperNode":
        """The lowest HyperNode that holds both."""
        theirs = (other or self).lineage()
        return next(ancestor for ancestor in self.lineage() if ancestor in theirs)


class HyperNodeTree:
    def __init__(self, objects: Iterable[Object], table: NodeTable) -> None:
        specs = {item.name: fields.hypernode(item) for item in objects}
        labels = [node.labels for node in table.objects] if specs else []
        self.fault: Reason | None = None
        self.tier_named = {spec["tierName"]: spec.get("tier") or 0 for spec in specs.values() if spec.get("tierName")}
        self.all = [
            HyperNode(name, spec.get("tier") or 0, number, _own_nodes(spec, table, labels))
            for number, (name, spec) in enumerate(specs.items())
        ]
        self.by_name = {hypernode.name: hypernode for hypernode in self.all}
        for parent in self.all:
            for selector in _selectors(specs[parent.name], "HyperNode"):
                if child := self.by_name.get((selector.get("exactMatch") or {}).get("name", "")):
                    self._adopt(parent, child)
        top_tier = max([0, *(hypernode.tier for hypernode in self.all)]) + 1
        self.root = self.by_name[WHOLE_CLUSTER] = HyperNode(WHOLE_CLUSTER, top_tier, len(specs), table.everywhere())
        for hypernode in self.all:
            if not hypernode.parent:
                self._adopt(self.root, hypernode)
        self.all.append(self.root)
        for hypernode in reversed(list(self.root.subtree())):
            if hypernode.parent:
                hypernode.parent.nodes |= hypernode.nodes
        # For each tier, the number of the HyperNode that each node is in there, or -1.
        self.homes: dict[int, Indices] = {}
        for hypernode in reversed(self.all):
            self.homes.setdefault(hypernode.tier, np.full(table.count, -1))[hypernode.nodes] = hypernode.number
        self.lowest_tier = min(self.homes)

    def leaf_of(self, node: int) -> HyperNode | None:
        """Volcano looks for a node in the lowest tier alone."""
        number = int(self.homes[self.lowest_tier][node])
        return self.all[number] if number >= 0 else None

    def lowest_around(self, nodes: list[int]) -> HyperNode:
        return min((one for one in self.all if one.nodes[nodes].all()), key=lambda one: one.tier)

    def _adopt(self, parent: HyperNode, child: HyperNode) -> None:
        if child.parent is parent:
            return
        if child.parent or child in parent.lineage():
            facts: codes.HyperNodesBroken = {
                "hypernode": f"hypernode/{child.name}",
                "fault": "two-parents" if child.parent else "cycle",
            }
            self.fault = self.fault or codes.HYPERNODES_BROKEN("allocate", facts)
        else:
            child.parent = parent
            parent.children.append(child)


def totals(nodes: NodeTable, matrix: Integers, hypernodes: Sequence[HyperNode], resources: Iterable[str]) -> Scores:
    """One of the node table's matrices summed up: a row to each HyperNode, a column to each resource."""
    rows = [matrix[nodes.rows[name]] if name in nodes.rows else np.zeros(nodes.count) for name in resources]
    members = np.array([hypernode.nodes for hypernode in hypernodes], np.float64).reshape(len(hypernodes), nodes.count)
    return members @ np.array(rows, np.float64).reshape(len(rows), nodes.count).T


def _selectors(spec: HyperNodeSpec, kind: str) -> list[MemberSelector]:
    return [member.get("selector") or {} for member in spec.get("members") or () if member.get("type") == kind]


def _own_nodes(spec: HyperNodeSpec, table: NodeTable, labels: list[dict[str, str]]) -> Mask:
    members = np.zeros(table.count, np.bool_)
    for selector in _selectors(spec, "Node"):
        if (name := (selector.get("exactMatch") or {}).get("name", "")) in table.index:
            members[table.index[name]] = True
        if pattern := (selector.get("regexMatch") or {}).get("pattern"):
            members |= _named_like(pattern, table.names)
        if any((by_labels := selector.get("labelMatch") or {}).values()):
            members |= np.array([matches_labels(by_labels, its) for its in labels], np.bool_)
    return members


def _named_like(pattern: str, names: list[str]) -> Mask:
    import re2  # Go's syntax, and no pattern can make it hang; loaded late, as few scenarios need it

    options = re2.Options()
    options.log_errors = False
    try:
        search = re2.compile(pattern, options).search
    except re2.error:
        return np.zeros(len(names), np.bool_)
    return np.array([search(name) is not None for name in names], np.bool_)
