"""kube-state-metrics writes nvidia.com/gpu as nvidia_com_gpu. This finds the names again."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from scheduler_core.manifests.schema.annotations import KEPT
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import format_quantity
from scheduler_core.traces.prometheus.queries import Labels

_USUAL = """
    ephemeral-storage kubernetes.io/hostname kubernetes.io/os kubernetes.io/arch node.kubernetes.io/instance-type
    topology.kubernetes.io/zone topology.kubernetes.io/region nvidia.com/gpu.product nvidia.com/gpu.memory
    nvidia.com/gpu.count nvidia.com/gpu.present cloud.google.com/gke-accelerator cloud.google.com/gke-nodepool
    eks.amazonaws.com/nodegroup karpenter.sh/nodepool kubernetes.azure.com/agentpool volcano.sh/nodegroup-name
    volcano.sh/vgpu-number volcano.sh/vgpu-memory volcano.sh/vgpu-cores volcano.sh/gpu-number volcano.sh/gpu-memory
"""
_WITH_DOMAIN = re.compile(r"((?:[a-z0-9]+_)+?(?:com|io|ai|sh|org|net|dev)|rdma)_(.+)")
_LONGEST_KEY = 63


def _sanitised(name: str) -> str:
    return re.sub("[^a-zA-Z0-9_]", "_", name)


def _as_label(key: str) -> str:
    return re.sub("([a-z0-9])([A-Z])", r"\1_\2", _sanitised(key)).lower()


class Names:
    def __init__(self, nodes: Iterable[Body]) -> None:
        """Those of the nodes, and the usual ones, come back as they were. Any other is the same on pods and nodes."""
        known = [*_USUAL.split(), *sorted(KEPT), *(name for node in nodes for name in _names_of(node))]
        self._keys = {_as_label(key): key for key in known}
        self._resources = {_sanitised(name): name for name in known}

    def under(self, prefix: str, labels: Labels) -> Labels:
        """The keys and values that a series carries as `label_…`, `annotation_…` or the like."""
        carried = ((key.removeprefix(prefix), value) for key, value in labels.items() if key.startswith(prefix))
        return {self._keys.get(key) or _valid_key(key): value for key, value in carried}

    def resource(self, name: str) -> str:
        if name not in self._resources:
            if name.startswith(("hugepages_", "attachable_volumes_")) or "_" not in name:
                self._resources[name] = name.replace("_", "-")
            elif parts := _WITH_DOMAIN.fullmatch(name):
                self._resources[name] = f"{parts[1].replace('_', '.')}/{parts[2]}"
            else:
                self._resources[name] = name.replace("_", "/", 1)
        return self._resources[name]


def quantities(amounts: dict[str, float]) -> dict[str, str]:
    return {resource: format_quantity(resource, amount) for resource, amount in sorted(amounts.items())}


def _names_of(node: Body) -> Iterator[str]:
    yield from dig(node, "metadata", "labels") or ()
    yield from dig(node, "status", "allocatable") or ()


def _valid_key(key: str) -> str:
    """Its domain now counts towards its length."""
    if len(key) <= _LONGEST_KEY:
        return key
    return f"{key[: _LONGEST_KEY - 7]}-{hashlib.blake2b(key.encode(), digest_size=3).hexdigest()}"
