"""Arithmetic on resources by name, as the scheduler does it. A resource that is not named is zero."""

from collections.abc import Mapping
from functools import lru_cache

from scheduler_core.model.resources import Resources, natural
from scheduler_core.scheduler.plugin_policies import PluginPolicies

Amounts = Mapping[str, float]

TOLERANCE = 0.1  # amounts closer than this are equal to Volcano
UNLIMITED = float("inf")
CPU_AND_MEMORY = ("cpu", "memory")  # Volcano always has an amount of these; any other may be absent
_ON_VGPU_CARDS = ("volcano.sh/vgpu-memory", "volcano.sh/vgpu-memory-percentage", "volcano.sh/vgpu-cores")


def schedulable(resources: Resources) -> Resources:
    """Without what only a ResourceQuota understands, such as `requests.cpu` and `count/pods`. cpu and memory lead."""
    return {name: resources[name] for name in _schedulable_names(*resources)}


@lru_cache(maxsize=256)
def _schedulable_names(*names: str) -> list[str]:
    return sorted(filter(_is_schedulable, names), key=lambda name: (name != "cpu", name != "memory", name))


def known_resources(resources: Resources, policies: PluginPolicies) -> Resources:
    """Those of a request that the release counts."""
    unknown = [*(_ON_VGPU_CARDS if policies.vgpu_memory_ignored else ()), *(() if policies.pods_resource else ["pods"])]
    return {name: amount for name, amount in schedulable(resources).items() if name not in unknown}


def _is_schedulable(name: str) -> bool:
    if name in ("cpu", "memory", "pods", "ephemeral-storage") or name.startswith(("hugepages-", "attachable-")):
        return True
    return "/" in name and not name.startswith(("count/", "requests."))


def asked_for(amounts: Resources) -> Resources:
    """What queues put limits on: all that is above zero, but the count of pods."""
    return {name: amount for name, amount in amounts.items() if amount > 0 and name != "pods"}


def within(amounts: Amounts, limits: Amounts) -> bool:
    for name, amount in amounts.items():  # noqa: SIM110  # a generator would take twice as long
        if amount >= limits.get(name, 0) + TOLERANCE:
            return False
    return True


def excess(amounts: Resources, over: Resources) -> Resources:
    return {name: left for name, amount in amounts.items() if (left := amount - over.get(name, 0)) > 0}


def dominant_share(held: Amounts, whole: Amounts) -> float:
    largest = 0.0
    for name, amount in whole.items():
        if amount >= TOLERANCE and (share := held.get(name, 0) / amount) > largest:
            largest = share
    return largest


def shown(amounts: Amounts) -> dict[str, float]:
    """For a reader: in natural units, and without the count of pods or what is unlimited."""
    return {name: natural(name, n) for name, n in amounts.items() if name != "pods" and n != UNLIMITED}
