"""The nodeorder plugin: Kubernetes' own scorers, each from 0 to 100, times its weight."""

from typing import NamedTuple

import numpy as np

from scheduler_core.model.objects import Body
from scheduler_core.scheduler.constraints.affinity import affinity_scores
from scheduler_core.scheduler.constraints.census import WatchesNeighbours
from scheduler_core.scheduler.constraints.node_facts import NodeFacts, node_facts
from scheduler_core.scheduler.constraints.pod_rules import PREFERRED, Spread, pod_rules
from scheduler_core.scheduler.constraints.spread import default_spreads, spread_scores
from scheduler_core.scheduler.constraints.utilisation import Requested, balance, fullness
from scheduler_core.scheduler.nodes import Indices, Integers, Load, Scores
from scheduler_core.scheduler.plugin import Argument
from scheduler_core.scheduler.shapes import Shape
from scheduler_core.scheduler.tasks import Task

_MIB = 1 << 20
_SMALLEST_PULL, _LARGEST_PULL = 23 * _MIB, 1000 * _MIB  # the latter for each container


class Leanings(NamedTuple):
    """What a shape of pod thinks of each Node object. None stands for the same everywhere."""

    preferred: Integers | None  # the weights of the preferred node affinity terms that it matches
    soft_taints: Integers | None  # how many PreferNoSchedule taints go untolerated
    images: Integers | None  # a finished score


class NodeOrder(WatchesNeighbours):
    """Scores nodes by how empty and balanced they are, and by the pod's preferences."""

    name = "nodeorder"
    ARGUMENTS = (
        Argument("leastrequested.weight", "int", 1, "Favour nodes with much cpu and memory left."),
        Argument("mostrequested.weight", "int", 0, "Favour nodes with little cpu and memory left."),
        Argument("balancedresource.weight", "int", 1, "Favour nodes whose cpu, memory and GPUs fill up evenly."),
        Argument("nodeaffinity.weight", "int", 2, "Favour nodes that match preferred node affinity."),
        Argument("podaffinity.weight", "int", 2, "Follow preferred pod affinity and anti-affinity."),
        Argument("tainttoleration.weight", "int", 3, "Avoid PreferNoSchedule taints."),
        Argument("imagelocality.weight", "int", 1, "Favour nodes that have the pod's images."),
        Argument("podtopologyspread.weight", "int", 2, "Follow ScheduleAnyway spread constraints."),
    )
    _owned_like: tuple[str | None, Shape | None] = (None, None)
    _default_spreads: tuple[Spread, ...] = ()

    def open(self) -> None:
        # It is predicates that tells Kubernetes' scorers of the cycle's placements. Without it they see none.
        self.stale_within_cycle = not any(plugin.name == "predicates" for plugin in self.cycle.tiers.plugins)
        if self.stale_within_cycle:
            self._requested_at_open = self.ledger.nodes.requested.copy()
        self._owned_like = (None, None)
        super().open()

    def score_load(self, load: Load) -> Scores:
        weights, leanings, requested = self.arguments, self._leanings(load.shape), self._requested(load)
        untainted = 100 * weights["tainttoleration.weight"] if leanings.soft_taints is None else 0
        scores = np.full(len(load.indices), float(untainted))
        if weight := weights["leastrequested.weight"]:
            scores += weight * fullness(load, requested, reverse=True)
        if weight := weights["mostrequested.weight"]:
            scores += weight * fullness(load, requested, reverse=False)
        if (weight := weights["balancedresource.weight"]) and (balanced := balance(load, requested)) is not None:
            scores += weight * balanced
        if leanings.images is not None:
            scores += weights["imagelocality.weight"] * leanings.images[load.indices]
        return scores

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        preferred, soft_taints, _ = self._leanings(task.shape)
        parts: dict[str, Integers] = {}
        if preferred is not None:
            parts["nodeaffinity.weight"] = _percent_of_highest(preferred[candidates])
        if soft_taints is not None:
            parts["tainttoleration.weight"] = 100 - _percent_of_highest(soft_taints[candidates])
        if self.any_pod_affinity and self.arguments["podaffinity.weight"]:
            attraction = affinity_scores(self.census(), task, pod_rules(task), candidates)
            if attraction is not None:
                parts["podaffinity.weight"] = attraction
        if (spreads := self._spreads(task)) and self.arguments["podtopologyspread.weight"]:
            parts["podtopologyspread.weight"] = spread_scores(self.census(), task, spreads, candidates)
        if not parts:
            return None
        return sum((self.arguments[weight] * scores for weight, scores in parts.items()), np.zeros(len(candidates)))

    def _requested(self, load: Load) -> Requested:
        if self.stale_within_cycle:
            return lambda resource: self._requested_at_open[load.nodes.rows[resource]][load.indices]
        return load.requested

    def _spreads(self, task: Task) -> tuple[Spread, ...]:
        if task.shape.spec.get("topologySpreadConstraints"):
            return pod_rules(task).soft_spread
        pod = task.pod
        if (pod.owner, task.shape) != self._owned_like:
            self._owned_like, self._default_spreads = (pod.owner, task.shape), default_spreads(self.ledger.cluster, pod)
        return self._default_spreads

    def _leanings(self, shape: Shape) -> Leanings:
        leanings: Leanings | None = shape.cache.get(Leanings)
        if leanings is None:
            facts, spec = node_facts(self.ledger.nodes), shape.spec
            entries = ((spec.get("affinity") or {}).get("nodeAffinity") or {}).get(PREFERRED) or ()
            leanings = shape.cache[Leanings] = Leanings(
                _total(
                    [(entry.get("weight") or 0) * facts.matching(entry.get("preference") or {}) for entry in entries]
                ),
                _total([len(taints) * nodes for taints, nodes in facts.untolerated(spec, "PreferNoSchedule")]),
                _image_scores(facts, spec) if facts.image_credits else None,
            )
        return leanings


def _total(parts: list[Integers]) -> Integers | None:
    return np.sum(parts, axis=0) if parts else None


def _percent_of_highest(values: Integers) -> Integers:
    return 100 * values // max(int(values.max()), 1)


def _image_scores(facts: NodeFacts, spec: Body) -> Integers:
    containers = [*(spec.get("initContainers") or ()), *(spec.get("containers") or ())]
    present = np.zeros(len(facts.cordoned), np.int64)
    for container in containers:
        image = container.get("image") or ""
        tagged = image if ":" in image.rpartition("/")[2] else f"{image}:latest"
        for node, credit in facts.image_credits.get(tagged, {}).items():
            present[node] += credit
    largest = _LARGEST_PULL * max(len(containers), 1)
    scores: Integers = 100 * (present.clip(_SMALLEST_PULL, largest) - _SMALLEST_PULL) // (largest - _SMALLEST_PULL)
    return scores
