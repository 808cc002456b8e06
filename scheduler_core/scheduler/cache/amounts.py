"""Arithmetic on resources by name, as the scheduler does it. A resource that is not named is zero."""

from collections.abc import Mapping

from scheduler_core.model.resources import Resources, natural_resources
from scheduler_core.scheduler.plugin_policies import PluginPolicies

Amounts = Mapping[str, float]

TOLERANCE = 0.1  # amounts closer than this are equal to Volcano
UNLIMITED = float("inf")
CPU_AND_MEMORY = ("cpu", "memory")  # Volcano always has an amount of these; any other may be absent
_ON_VGPU_CARDS = ("volcano.sh/vgpu-memory", "volcano.sh/vgpu-memory-percentage", "volcano.sh/vgpu-cores")


def schedulable(resources: Resources) -> Resources:
    """Without what only a ResourceQuota understands, such as `requests.cpu` and `count/pods`. cpu and memory lead."""
    kept = {name: amount for name, amount in resources.items() if _is_schedulable(name)}
    return {name: kept[name] for name in sorted(kept, key=lambda name: (name != "cpu", name != "memory", name))}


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
    return all(amount < limits.get(name, 0) + TOLERANCE for name, amount in amounts.items())


def excess(amounts: Resources, over: Resources) -> Resources:
    return {name: left for name, amount in amounts.items() if (left := amount - over.get(name, 0)) > 0}


def dominant_share(held: Amounts, whole: Amounts) -> float:
    return max((held.get(name, 0) / amount for name, amount in whole.items() if amount >= TOLERANCE), default=0.0)


def shown(amounts: Amounts) -> dict[str, float]:
    """For a reader: in natural units, and without the count of pods or what is unlimited."""
    return natural_resources({name: n for name, n in amounts.items() if name != "pods" and n != UNLIMITED})
