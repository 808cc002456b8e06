"""The network-topology-aware plugin: which HyperNodes a job tries, and which of those that fit it takes."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import groupby

import numpy as np

from scheduler_core.model.resources import Resources
from scheduler_core.scheduler.cache.arrays import Indices, Scores
from scheduler_core.scheduler.cache.hypernodes import HyperNode, HyperNodeTree, totals
from scheduler_core.scheduler.cache.jobs import Task, total_request
from scheduler_core.scheduler.placement.job_topology import AllocatedHyperNodes, HyperNodeSearch, stated_topology
from scheduler_core.scheduler.plugin import Argument, Plugin

_RESOURCES = "hypernode.binpack.resources"
_FADING, _DEFAULT_FADING = "hypernode.binpack.normal-pod.fading", 0.8
_MOST_TO_EVICT_IN, _DEFAULT_MOST_TO_EVICT_IN = "hypernode.gradient.evict.max-hypernodes", 8
_DEEPEST_TIER = 1000  # bounds the work for a tier typed with too many digits


class NetworkTopologyAware(Plugin):
    """Keeps a job with a networkTopology in the lowest HyperNode that holds it, and fills HyperNodes one by one."""

    name = "network-topology-aware"
    ARGUMENTS = (
        Argument("weight", "int", 1, "The weight of the plugin's scores."),
        Argument("hypernode.binpack.cpu", "int", 1, "How much cpu counts towards a HyperNode's fullness."),
        Argument("hypernode.binpack.memory", "int", 1, "How much memory counts."),
        Argument(_RESOURCES, "string", "", "Further resources that count, separated by commas."),
        Argument(f"{_RESOURCES}.", "int", 1, "How much one of those counts."),
        Argument("hypernode.binpack.normal-pod.enable", "bool", True, "Pack pods without a topology too."),
        Argument(_FADING, "float", _DEFAULT_FADING, "For those pods, each tier counts this many times the one below."),
        Argument(_MOST_TO_EVICT_IN, "int", _DEFAULT_MOST_TO_EVICT_IN, "How many HyperNodes an eviction searches."),
    )

    def open(self) -> None:
        self._free_at_open = (self.ledger.nodes.idle.copy(), self.ledger.nodes.future.copy())

    def hypernode_gradients(self, search: HyperNodeSearch) -> list[list[HyperNode]]:
        """A batch to each tier: the lowest first for allocating, and the highest first for evicting."""
        if search.highest_tier is None:
            return [[search.within]]
        nodes, found = self.ledger.nodes, search.low_enough()
        if not search.allocated_in:
            matrices = (nodes.allocatable,) if search.evicting else self._free_at_open
            need = list(search.need.values())
            roomy = np.any([(totals(nodes, free, found, search.need) >= need).all(axis=1) for free in matrices], axis=0)
            found = [hypernode for hypernode, fits in zip(found, roomy, strict=True) if fits]
        found.sort(key=lambda hypernode: hypernode.tier)
        if search.evicting:
            most = self.arguments[_MOST_TO_EVICT_IN]
            found = found[-(most if most > 0 else _DEFAULT_MOST_TO_EVICT_IN) :]
        batches = [list(batch) for _, batch in groupby(found, lambda hypernode: hypernode.tier)]
        return batches[::-1] if search.evicting else batches

    def score_hypernodes(self, tasks: Collection[Task], hypernodes: Sequence[HyperNode]) -> list[float]:
        if self.ledger.policies.hypernode_gradients:
            scores = self._fullness(hypernodes, total_request(tasks)) if self._packs else np.zeros(len(hypernodes))
        else:  # by closeness to the job's placed pods, unless the nodes' scores see to that
            names = next(iter(tasks)).job.state(AllocatedHyperNodes).names
            home = self.ledger.hypernodes.by_name.get(names.get(None, ""))
            if not home or self.ledger.policies.hard_topology_scores_nodes:
                return [0] * len(hypernodes)
            scores = self._closeness(hypernodes, home)
        scores += _tie_break(scores, self._share_placed_in(hypernodes, tasks))
        return [float(score) for score in scores * self._full_score]

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        tree = self.ledger.hypernodes
        if not tree.root.children:
            return None
        if (stated := stated_topology(task.job, task.subgroup)) is None:
            return self._packing(tree, task, candidates) if self._packs else None
        if stated.get("mode") != "soft" and not self.ledger.policies.hard_topology_scores_nodes:
            return None
        if not (so_far := task.job.state(AllocatedHyperNodes).so_far):
            return None
        numbers, leaf_places = np.unique(tree.homes[tree.lowest_tier][candidates], return_inverse=True)
        leaves = [tree.all[number] for number in numbers]
        closeness = self._closeness(leaves, so_far)
        placed = self._share_placed_in(leaves, (task.subgroup or task.job).tasks)
        scores, shares = ((values * (numbers >= 0))[leaf_places] for values in (closeness, placed))
        total: Scores = (scores + _tie_break(scores, shares)) * self._full_score
        return total

    def _closeness(self, hypernodes: Sequence[HyperNode], to: HyperNode) -> Scores:
        return np.array([1 if one is to else self._lowness(one.joined_with(to)) for one in hypernodes], np.float64)

    def _packing(self, tree: HyperNodeTree, task: Task, candidates: Indices) -> Scores | None:
        """How full the node's HyperNodes would be, as a weighted mean over the tiers. Being in none counts as full."""
        fading = self.arguments[_FADING] if self.arguments[_FADING] >= 0 else _DEFAULT_FADING
        tiers = np.arange(tree.lowest_tier, min(tree.root.tier, _DEEPEST_TIER) + 1)
        with np.errstate(all="ignore"):
            weights = np.float64(fading) ** (tiers - 1.0)
        if not self.arguments["hypernode.binpack.normal-pod.enable"] or not 0 < weights.sum() < np.inf:
            return None
        fullness = np.append(self._fullness(tree.all, task.shape.request), 1)
        scores = np.zeros(len(candidates))
        for tier, weight in zip(tiers.tolist(), weights, strict=True):
            scores += weight * (fullness[tree.homes[tier][candidates]] if tier in tree.homes else 1)
        total: Scores = scores / weights.sum() * self._full_score
        return total

    def _fullness(self, hypernodes: Sequence[HyperNode], request: Resources) -> Scores:
        """From 0 to 1, with the request added. One that would overflow gets 0."""
        nodes, weights = self.ledger.nodes, {name: self._weights[name] for name in request if name in self._weights}
        capacity = totals(nodes, nodes.allocatable, hypernodes, weights)
        taken = totals(nodes, nodes.requested, hypernodes, weights) + [request[name] for name in weights]
        mean = (taken / capacity.clip(1) * list(weights.values())).sum(axis=1) / max(sum(weights.values()), 1)
        return np.where((taken > capacity).any(axis=1), 0, mean)

    def _share_placed_in(self, hypernodes: Sequence[HyperNode], tasks: Collection[Task]) -> Scores:
        index = self.ledger.nodes.index
        places = [index[task.node] for task in tasks if task.node in index]
        return np.array([hypernode.nodes[places].sum() / len(tasks) for hypernode in hypernodes])

    def _lowness(self, hypernode: HyperNode) -> float:
        """From 0 at the top to 1 at the lowest tier. The releases that pack put a tier above the highest HyperNode."""
        tree = self.ledger.hypernodes
        top = tree.root.tier if self._packs else tree.root.tier - 1
        return max(top - hypernode.tier, 0) / max(top - tree.lowest_tier, 1)

    @property
    def _packs(self) -> bool:
        return self.ledger.policies.for_plugins.hypernode_binpack

    @cached_property
    def _weights(self) -> dict[str, int]:
        further = filter(None, map(str.strip, self.arguments[_RESOURCES].split(",")))
        stated = {name: self.arguments.get(f"{_RESOURCES}.{name}", 1) for name in further}
        stated |= {name: self.arguments[f"hypernode.binpack.{name}"] for name in ("cpu", "memory")}
        return {name: weight if weight >= 0 else 1 for name, weight in stated.items()}

    @cached_property
    def _full_score(self) -> int:
        return 100 * int(self.arguments["weight"] if self.arguments["weight"] >= 0 else 1)


def _tie_break(scores: Scores, bonus: Scores) -> Scores:
    """Only where several lead together do they get the bonus."""
    leading = scores == scores.max()
    return np.where(leading & (np.count_nonzero(leading) > 1), bonus, 0)
