"""Keeping cpu and memory for a node's idle devices."""

from collections.abc import Mapping, Sequence

from scheduler_core.model import codes
from scheduler_core.model.resources import natural
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.placement.refusals import Refusal

Reserves = Mapping[str, Sequence[float]]  # for each device: the cores and the gigabytes that an idle one keeps


def proportional_refusals(nodes: NodeTable, shape: Shape, reserves: Reserves) -> list[Refusal]:
    """A pod that asks for any of the devices may use what is kept."""
    asked = shape.asked
    if not reserves or any(name in asked for name in reserves):
        return []
    cpu_left, memory_left = (nodes.idle[nodes.rows[name]] - asked.get(name, 0) for name in ("cpu", "memory"))
    refusals = []
    for name, (cores, gigabytes) in reserves.items():
        if (row := nodes.rows.get(name)) is not None:
            idle = nodes.idle[row]
            starved = (nodes.allocatable[row] > 0) & (
                (cpu_left < idle * cores) | (memory_left < idle * gigabytes * 1e6)
            )
            memory = natural("memory", gigabytes * 1e9)
            kept = codes.KEPT_FOR_DEVICES({"resource": name, "cpuEach": cores, "memoryEach": memory})
            refusals.append(Refusal.of(starved, kept, f"proportional of resource {name} check failed"))
    return [refusal for refusal in refusals if refusal.nodes.any()]
