"""Kubernetes' scorers, each from 0 to 100, times its weight."""

from typing import NamedTuple

import numpy as np

from scheduler_core.model.specs import PREFERRED, Container
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.node_facts import NodeFacts
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.affinity import affinity_scores
from scheduler_core.scheduler.placement.default_spread import DefaultSpreads
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.placement.neighbours import Neighbours
from scheduler_core.scheduler.placement.pod_rules import Spread
from scheduler_core.scheduler.placement.spread import spread_scores
from scheduler_core.scheduler.placement.utilisation import Requested, balance, balance_gained, fullness

_MIB = 1 << 20
_SMALLEST_PULL, _LARGEST_PULL = 23 * _MIB, 1000 * _MIB  # the latter for each container


class Weights(NamedTuple):
    least_requested: int
    most_requested: int
    balanced_resource: int
    node_affinity: int
    pod_affinity: int
    taint_toleration: int
    image_locality: int
    pod_topology_spread: int


class NodePreferences(NamedTuple):
    """What a shape of pod thinks of each Node object. None stands for the same everywhere."""

    preferred: Integers | None  # the weights of the preferred node affinity terms that it matches
    soft_taints: Integers | None  # how many PreferNoSchedule taints go untolerated
    images: Integers | None  # a finished score


class Scorers:
    """Serves one node table."""

    def __init__(
        self, ledger: LedgerView, neighbours: Neighbours, weights: Weights, balances_gpus: bool = True
    ) -> None:
        self._ledger, self._neighbours, self._weights = ledger, neighbours, weights
        self._policies = ledger.policies.for_plugins
        self._balanced = ("cpu", "memory", "nvidia.com/gpu") if balances_gpus else ("cpu", "memory")
        self._preferences: dict[Shape, NodePreferences] = {}
        self._default_spreads = DefaultSpreads(ledger)

    def open(self) -> None:
        """Call before a round of placements."""
        self._default_spreads = DefaultSpreads(self._ledger)

    def by_load(self, load: Load, requested: Requested) -> Scores:
        """The scores that depend on each node alone."""
        weights, policies, preferences = self._weights, self._policies, self._preferences_of(load.shape)
        untainted = 100 * weights.taint_toleration if preferences.soft_taints is None else 0
        scores = np.full(len(load.indices), float(untainted))
        if weights.least_requested:
            scores += weights.least_requested * fullness(load, requested, reverse=True)
        if weights.most_requested:
            scores += weights.most_requested * fullness(load, requested, reverse=False)
        asked = [resource for resource in self._balanced if resource in load.shape.scored]
        if weights.balanced_resource and (asked or not policies.balanced_skips_besteffort):
            scorer = balance_gained if policies.balanced_scores_improvement else balance
            scores += weights.balanced_resource * scorer(
                load, requested, tuple(dict.fromkeys(("cpu", "memory", *asked)))
            )
        if preferences.images is not None:
            scores += weights.image_locality * preferences.images[load.indices]
        return scores

    def among(self, task: Task, candidates: Indices) -> Scores | None:
        """The scores that are normalised over the candidates."""
        weights, neighbours = self._weights, self._neighbours
        preferred, soft_taints, _ = self._preferences_of(task.shape)
        parts: list[Integers] = []
        if preferred is not None:
            matched = preferred[candidates]
            normalized = self._policies.node_affinity_normalized
            parts.append(weights.node_affinity * (_percent_of_highest(matched) if normalized else matched))
        if soft_taints is not None:
            parts.append(weights.taint_toleration * (100 - _percent_of_highest(soft_taints[candidates])))
        if neighbours.any_pod_affinity and weights.pod_affinity:
            attraction = affinity_scores(neighbours.index(), task, neighbours.rules.of(task), candidates)
            if attraction is not None:
                parts.append(weights.pod_affinity * attraction)
        if (spreads := self._spreads(task)) and weights.pod_topology_spread:
            blind = self._policies.soft_spread_misses_pods
            spread = spread_scores(neighbours.index(), task, spreads, candidates, nodes_look_empty=blind)
            parts.append(weights.pod_topology_spread * spread)
        return np.sum(parts, axis=0, dtype=np.float64) if parts else None

    def _spreads(self, task: Task) -> tuple[Spread, ...]:
        if task.shape.spec.get("topologySpreadConstraints"):
            return self._neighbours.rules.of(task).soft_spread
        return self._default_spreads.of(task.pod)

    def _preferences_of(self, shape: Shape) -> NodePreferences:
        if shape not in self._preferences:
            facts, spec = self._ledger.nodes.facts, shape.spec
            terms = ((spec.get("affinity") or {}).get("nodeAffinity") or {}).get(PREFERRED) or ()
            containers = list(spec.get("containers") or ())
            if self._policies.imagelocality_init_containers:
                containers += spec.get("initContainers") or ()
            self._preferences[shape] = NodePreferences(
                _total([(term.get("weight") or 0) * facts.matching(term.get("preference") or {}) for term in terms]),
                _total([len(taints) * nodes for taints, nodes in facts.untolerated(spec, "PreferNoSchedule")]),
                _image_scores(facts, containers) if facts.image_credits else None,
            )
        return self._preferences[shape]


def _total(parts: list[Integers]) -> Integers | None:
    return np.sum(parts, axis=0) if parts else None


def _percent_of_highest(values: Integers) -> Integers:
    return 100 * values // max(int(values.max()), 1)


def _image_scores(facts: NodeFacts, containers: list[Container]) -> Integers:
    present = np.zeros(len(facts.cordoned), np.int64)
    for container in containers:
        image = container.get("image") or ""
        tagged = image if ":" in image.rpartition("/")[2] else f"{image}:latest"
        for node, credit in facts.image_credits.get(tagged, {}).items():
            present[node] += credit
    largest = _LARGEST_PULL * max(len(containers), 1)
    scores: Integers = 100 * (present.clip(_SMALLEST_PULL, largest) - _SMALLEST_PULL) // (largest - _SMALLEST_PULL)
    return scores
