"""The annotations that give a node pool to the autoscaler."""

from collections.abc import Mapping
from typing import NamedTuple

from scheduler_core.model.durations import parse_duration

COUNT, MIN_COUNT, MAX_COUNT = "playground/count", "playground/min-count", "playground/max-count"
BOOT_TAKES = "playground/boot-takes"
POOL_ANNOTATIONS = (MIN_COUNT, MAX_COUNT, BOOT_TAKES)


class PoolBounds(NamedTuple):
    least: int
    greatest: int
    boot_takes: int | None


def pool_bounds(annotations: Mapping[str, str]) -> PoolBounds | None:
    """None for nodes that are not autoscaled."""
    if MIN_COUNT not in annotations and MAX_COUNT not in annotations:
        return None
    least, boot_takes = int(annotations.get(MIN_COUNT, 0)), annotations.get(BOOT_TAKES)
    greatest = int(annotations.get(MAX_COUNT, max(least, int(annotations.get(COUNT, 0)))))
    return PoolBounds(least, greatest, None if boot_takes is None else parse_duration(boot_takes))
