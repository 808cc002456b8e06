"""What follows from the Node objects alone. It is worked out once, however many shapes of pod ask."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import orjson

from scheduler_core.model.objects import Node
from scheduler_core.model.selectors import (
    matches_node_term,
    named_nodes,
    required_node_terms,
    selects_node,
    untolerated_taints,
)
from scheduler_core.model.specs import NodeSelectorTerm, PodSpec, Taint
from scheduler_core.model.volumes import within
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask


class Domains(NamedTuple):
    """The nodes grouped by the value of one label. Those without it make up domain 0."""

    of_node: Indices
    labelled: Mask

    def totals(self, per_node: Integers) -> Integers:
        """For each node, the sum over its domain."""
        return np.bincount(self.of_node, per_node).astype(np.int64)[self.of_node]

    def count_among(self, nodes: Mask | Indices) -> int:
        return int(np.count_nonzero(np.bincount(self.of_node[nodes])))


class NodeFacts:
    def __init__(self, nodes: list[Node]) -> None:
        self._nodes = nodes
        self._labelled = [(node.name, node.labels) for node in nodes]
        self._masks: dict[bytes, Mask] = {}
        self._domains: dict[str, Domains] = {}
        self._by_value: dict[str, dict[str | None, list[int]]] = {}
        self.cordoned = np.array([node.unschedulable for node in nodes], np.bool_)

    def label_values(self, key: str) -> list[str | None]:
        return [labels.get(key) for _, labels in self._labelled]

    def domains(self, key: str) -> Domains:
        if key not in self._domains:
            numbers: dict[str | None, int] = {None: 0}
            of_node = np.array([numbers.setdefault(value, len(numbers)) for value in self.label_values(key)], np.intp)
            self._domains[key] = Domains(of_node, of_node > 0)
        return self._domains[key]

    def selected_by(self, pod_spec: PodSpec) -> Mask:
        key = orjson.dumps([pod_spec.get("nodeSelector"), required_node_terms(pod_spec)])
        if key not in self._masks:
            named = named_nodes(pod_spec)
            selected = [
                (named is None or node[0] in named) and selects_node(pod_spec, *node) for node in self._labelled
            ]
            self._masks[key] = np.array(selected, np.bool_)
        return self._masks[key]

    def matching(self, term: NodeSelectorTerm) -> Mask:
        key = orjson.dumps(term)
        if key not in self._masks:
            self._masks[key] = np.array([matches_node_term(term, *node) for node in self._labelled], np.bool_)
        return self._masks[key]

    def having(self, key: str, values: Iterable[str]) -> Mask:
        """The nodes whose label has one of those values."""
        if key not in self._by_value:
            self._by_value[key] = {}
            for index, value in enumerate(self.label_values(key)):
                self._by_value[key].setdefault(value, []).append(index)
        mask = np.zeros(len(self._nodes), np.bool_)
        for value in values:
            mask[self._by_value[key].get(value, [])] = True
        return mask

    def reached_by(self, terms: list[NodeSelectorTerm]) -> Mask:
        """For a volume's node affinity. Each node may have a volume of its own, so not all are asked for each."""
        key = b"volume" + orjson.dumps(terms)
        if key not in self._masks:
            mask = self._masks[key] = np.zeros(len(self._nodes), np.bool_)
            for term in terms:
                rule = next((one for one in term.get("matchExpressions") or () if one.get("operator") == "In"), None)
                likely = self.having(rule.get("key", ""), rule.get("values") or ()) if rule else ~mask
                for index in likely.nonzero()[0]:
                    mask[index] |= within([term], self._labelled[index][1])
        return self._masks[key]

    def untolerated(self, pod_spec: PodSpec, *effects: str) -> list[tuple[list[Taint], Mask]]:
        """Each set of taints that the pod does not tolerate, with the nodes that have it."""
        tolerations = pod_spec.get("tolerations")
        found = [(untolerated_taints(taints, tolerations, effects), nodes) for taints, nodes in self._taint_sets]
        return [(taints, nodes) for taints, nodes in found if taints]

    @cached_property
    def _taint_sets(self) -> list[tuple[list[Taint], Mask]]:
        members: dict[bytes, list[int]] = {}
        for index, node in enumerate(self._nodes):
            if taints := node.taints:
                plain = [
                    {key: taint.get(key) for key in ("key", "value", "effect") if key in taint} for taint in taints
                ]
                members.setdefault(orjson.dumps(plain), []).append(index)
        everyone = np.arange(len(self._nodes))
        return [(orjson.loads(taints), np.isin(everyone, indices)) for taints, indices in members.items()]

    @cached_property
    def image_credits(self) -> dict[str, dict[int, int]]:
        """For each image, the bytes that a node is credited with for having it: fewer, the rarer the image is."""
        sizes = {
            (name, index): size for index, node in enumerate(self._nodes) for name, size in node.image_sizes.items()
        }
        copies = Counter(name for name, _ in sizes)
        credits: dict[str, dict[int, int]] = {}
        for (name, index), size in sizes.items():
            credits.setdefault(name, {})[index] = int(size * (copies[name] / len(self._nodes)))
        return credits
