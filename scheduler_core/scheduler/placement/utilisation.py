"""Kubernetes' scores for how full a node would be with the pod on it. Each is a whole number from 0 to 100."""

from collections.abc import Callable

import numpy as np

from scheduler_core.scheduler.cache.amounts import CPU_AND_MEMORY
from scheduler_core.scheduler.cache.arrays import Integers, Scores
from scheduler_core.scheduler.cache.shapes import SCORED_CPU, SCORED_MEMORY
from scheduler_core.scheduler.placement.load import Load

Requested = Callable[[str], Integers]


def fullness(load: Load, requested: Requested, *, reverse: bool) -> Integers:
    """The mean percentage of cpu and memory in use or, in reverse, left over. What a node lacks is left out."""
    percentages, capacities, all_offer = [], [], load.nodes.on_every_node.issuperset(CPU_AND_MEMORY)
    for resource, scored in (("cpu", SCORED_CPU), ("memory", SCORED_MEMORY)):
        capacity = load.allocatable(resource)
        taken = np.minimum(requested(scored) + load.shape.scored[scored], capacity)
        divisor = capacity if all_offer else np.maximum(capacity, 1)
        percentages.append((capacity - taken if reverse else taken) * 100 // divisor)
        capacities.append(capacity)
    total: Integers = percentages[0] + percentages[1]
    return total >> 1 if all_offer else np.where(np.minimum(*capacities) > 0, total >> 1, total)


def balance_gained(load: Load, requested: Requested, resources: tuple[str, ...]) -> Integers:
    """75 where the pod leaves the node's balance as it is; up to 25 more or less where it mends or spoils it."""
    return 50 + (50 + balance(load, requested, resources) - balance(load, requested, resources, with_pod=False)) // 2


def balance(load: Load, requested: Requested, resources: tuple[str, ...], with_pod: bool = True) -> Integers:
    """100 less the standard deviation of the shares in use of two or three resources."""
    asked, all_offer = load.shape.scored, load.nodes.on_every_node.issuperset(resources)
    shares = np.empty((len(resources), len(load.indices)))
    for row, resource in enumerate(resources):
        capacity = load.allocatable(resource)
        taken = np.minimum(requested(resource) + with_pod * asked.get(resource, 0), capacity)
        shares[row] = taken / (capacity if all_offer else np.where(capacity, capacity, np.nan))
    if len(resources) == 3:
        squares = np.square(shares - np.add.reduce(shares) / 3)
        deviation = np.sqrt(np.add.reduce(squares) / 3)
        if not all_offer:  # a share is not a number where the node has none
            deviation = np.where(np.isnan(deviation), _half_gap(shares), deviation)
    else:
        deviation = _half_gap(shares)
    scores: Integers = ((1 - (deviation if all_offer else np.fmax(deviation, 0))) * 100).astype(np.int64)
    return scores


def _half_gap(shares: Scores) -> Scores:
    """What Kubernetes takes where there are two shares. It rounds differently from the general formula."""
    gap: Scores = np.fmax.reduce(shares) - np.fmin.reduce(shares)
    return gap / 2
