"""How fast Kubernetes empties failed nodes. It takes a wide failure for one of the network, and holds back."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum

from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Node

_UNHEALTHY_SHARE, _FEWEST_UNHEALTHY, _LARGE_ZONE = 0.55, 3, 50
_EXCLUDED = "node.kubernetes.io/exclude-disruption"


class Pace(Enum):
    """The first two are the time from one node to the next."""

    NORMAL = 10 * SECOND
    SLOW = 100 * SECOND
    PAUSED = -1
    ALL_DOWN = -2  # evictions that are due are called off too


def zone_of(node: Node) -> str:
    labels = node.labels
    return "/".join(
        labels.get(f"failure-domain.beta.kubernetes.io/{level}") or labels.get(f"topology.kubernetes.io/{level}", "")
        for level in ("region", "zone")
    )


def paces(nodes: Iterable[Node]) -> dict[str, Pace]:
    sizes, failed = Counter[str](), Counter[str]()
    for node in nodes:
        zone, counts = zone_of(node), _EXCLUDED not in node.labels
        sizes[zone] += counts
        failed[zone] += counts and not node.ready
    if failed.total() == sizes.total() > 0:
        return dict.fromkeys(sizes, Pace.ALL_DOWN)
    return {zone: _pace(failed[zone], size) for zone, size in sizes.items()}


def _pace(failed: int, size: int) -> Pace:
    if failed == size or failed < _FEWEST_UNHEALTHY or failed / size < _UNHEALTHY_SHARE:
        return Pace.NORMAL
    return Pace.SLOW if size > _LARGE_ZONE else Pace.PAUSED
