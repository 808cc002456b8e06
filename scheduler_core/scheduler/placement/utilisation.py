"""Kubernetes' scores for how full a node would be with the pod on it. Each is a whole number from 0 to 100."""

from collections.abc import Callable

import numpy as np

from scheduler_core.scheduler.cache.arrays import Integers, Scores
from scheduler_core.scheduler.cache.shapes import SCORED_CPU, SCORED_MEMORY
from scheduler_core.scheduler.placement.load import Load

Requested = Callable[[str], Integers]


def fullness(load: Load, requested: Requested, *, reverse: bool) -> Integers:
    """The mean percentage of cpu and memory in use or, in reverse, left over. What a node lacks is left out."""
    percentages, offered = [], []
    for resource, scored in (("cpu", SCORED_CPU), ("memory", SCORED_MEMORY)):
        capacity = load.allocatable(resource)
        taken = np.minimum(requested(scored) + load.shape.scored[scored], capacity)
        percentages.append((capacity - taken if reverse else taken) * 100 // np.maximum(capacity, 1))
        offered.append(capacity > 0)
    total = percentages[0] + percentages[1]
    return np.where(offered[0] & offered[1], total >> 1, total)


def balance_gained(load: Load, requested: Requested, resources: tuple[str, ...]) -> Integers:
    """75 where the pod leaves the node's balance as it is; up to 25 more or less where it mends or spoils it."""
    return 50 + (50 + balance(load, requested, resources) - balance(load, requested, resources, with_pod=False)) // 2


def balance(load: Load, requested: Requested, resources: tuple[str, ...], with_pod: bool = True) -> Integers:
    """100 less the standard deviation of the shares in use of two or three resources."""
    asked = load.shape.scored
    capacity = np.array([load.allocatable(resource) for resource in resources])
    taken = np.array([requested(resource) + with_pod * asked.get(resource, 0) for resource in resources])
    with np.errstate(invalid="ignore"):
        shares = np.minimum(taken, capacity) / capacity  # not a number where the node has none
    if len(resources) == 3:
        deviation = np.sqrt(np.square(shares - shares.sum(axis=0) / 3).sum(axis=0) / 3)
        if (fewer := np.isnan(deviation)).any():
            deviation = np.where(fewer, _half_gap(shares), deviation)
    else:
        deviation = _half_gap(shares)
    scores: Integers = ((1 - np.fmax(deviation, 0)) * 100).astype(np.int64)
    return scores


def _half_gap(shares: Scores) -> Scores:
    """What Kubernetes takes where there are two shares. It rounds differently from the general formula."""
    gap: Scores = np.fmax.reduce(shares) - np.fmin.reduce(shares)
    return gap / 2
