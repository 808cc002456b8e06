from functools import cached_property

import numpy as np

from scheduler_core.scheduler.cache.arrays import Scores
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.plugin import Argument, Plugin


class Binpack(Plugin):
    """Prefers the fullest node, by the resources that the pod asks for."""

    name = "binpack"
    ARGUMENTS = (
        Argument("binpack.weight", "int", 1, "The plugin's weight among the scorers."),
        Argument("binpack.cpu", "int", 1, "The weight of cpu."),
        Argument("binpack.memory", "int", 1, "The weight of memory."),
        Argument("binpack.resources", "string", "", "Further resources to pack, with commas between them."),
        Argument("binpack.resources.", "int", 1, "The weight of one of those, as in binpack.resources.nvidia.com/gpu."),
    )

    @cached_property
    def _weights(self) -> dict[str, int]:
        arguments = self.arguments
        further = filter(None, map(str.strip, arguments["binpack.resources"].split(",")))
        weights = {name: arguments.get(f"binpack.resources.{name}", 1) for name in further}
        weights |= {name: arguments[f"binpack.{name}"] for name in ("cpu", "memory")}
        return {name: 1 if weight < 0 else weight for name, weight in weights.items()}

    def score_load(self, load: Load) -> Scores | None:
        weighted = [(name, n, weight) for name, n in load.shape.request.items() if (weight := self._weights.get(name))]
        if not (weighted and self.arguments["binpack.weight"]):
            return None
        score, too_full = np.zeros(len(load.indices)), []
        for name, amount, weight in weighted:
            capacity, filled = load.allocatable(name), load.used(name) + amount
            if np.count_nonzero(over := filled > capacity):
                too_full.append(over & (capacity > 0))
                score += np.divide(filled * float(weight), capacity, out=np.zeros(len(score)), where=~over)
            else:
                score += filled * float(weight) / capacity
        for nodes in too_full if self.ledger.policies.for_plugins.binpack_full_node_scores_zero else ():
            score[nodes] = 0
        packed: Scores = score / sum(weight for *_, weight in weighted) * (100 * self.arguments["binpack.weight"])
        return packed
