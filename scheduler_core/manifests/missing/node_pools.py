"""Nodes on which given pods would fit, for input that has none."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.missing.demands import Demand
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import Resources, add_resources, format_quantity, natural, scale

_HOSTNAME = "kubernetes.io/hostname"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_SMALLEST = {"cpu": 16_000, "memory": 64 * 2**30}
_DEVICES_TO_A_NODE = 8
_ROOMY_POOL = 64  # past this many nodes, there is room for the largest workload but not for all at once
_MOST_MERGED = 100
_CARD_MEMORY = 81_920


def pools_for(workloads: Sequence[list[Demand]], daemons: Sequence[Demand] = ()) -> list[Body]:
    """One pool to each set of node labels that the pods insist on. Each node also has room for the `daemons`."""
    pools: dict[tuple[tuple[str, str], ...], dict[int, list[Demand]]] = defaultdict(lambda: defaultdict(list))
    for index, demands in enumerate(workloads):
        for demand in demands:
            pools[tuple(sorted(_wanted_labels(demand.spec)))][index].append(demand)
    for labels in sorted(pools, key=len)[:_MOST_MERGED]:  # pods that would also fit another pool must be counted there
        if wider := next((other for other in pools if set(labels) < set(other)), None):
            for index, demands in pools.pop(labels).items():
                pools[wider][index] += demands
    found = []
    for number, (labels, by_workload) in enumerate((pools or {(): {}}).items()):
        everything = [demand for demands in by_workload.values() for demand in demands]
        size = _node_size([demand.request for demand in everything])
        largest = max((_nodes_needed(demands, size) for demands in by_workload.values()), default=1)
        count = max(largest, min(_nodes_needed(everything, size), _ROOMY_POOL), 1)
        name = f"added-{chr(ord('a') + number % 26)}{number // 26 or ''}" if len(pools) > 1 else "added"
        for daemon in daemons:
            add_resources(size, daemon.request)
        found.append(_node(name, size, dict(labels), count))
    return found


def node_holding(name: str, demands: Sequence[Demand]) -> Body:
    total: Resources = {}
    for demand in demands:
        add_resources(total, demand.request, demand.count)
    return _node(name, _node_size([total]), {}, None)


def describe_pool(node: Body) -> str:
    count = dig(node, "metadata", "annotations", "playground/count") or "1"
    size = ", ".join(f"{amount} {resource}" for resource, amount in node["status"]["allocatable"].items())
    return f"{count} {'node' if count == '1' else 'nodes'} with {size}"


def _wanted_labels(spec: Body) -> Iterator[tuple[str, str]]:
    labels = {term["topologyKey"]: "added" for term in _pod_terms(spec) if term["topologyKey"] not in ("", _HOSTNAME)}
    for rule in dig(spec, "affinity", "nodeAffinity", _REQUIRED, "nodeSelectorTerms", 0, "matchExpressions") or []:
        first = dig(rule, "values", 0) or "true"
        if rule["operator"] in ("In", "Exists"):
            labels[rule["key"]] = first
        elif rule["operator"] in ("Gt", "Lt") and first.isdecimal() and len(first) < 19:
            labels[rule["key"]] = str(int(first) + (1 if rule["operator"] == "Gt" else -1))
    yield from (labels | spec.get("nodeSelector", {})).items()


def _pod_terms(spec: Body) -> list[Body]:
    between = [dig(spec, "affinity", side, _REQUIRED) or [] for side in ("podAffinity", "podAntiAffinity")]
    return [*between[0], *between[1], *spec.get("topologySpreadConstraints", [])]


def _needs_own_node(spec: Body) -> bool:
    ports = [port for container in spec.get("containers", []) for port in container.get("ports", [])]
    has_host_port = any(spec.get("hostNetwork") or port.get("hostPort") for port in ports)
    return has_host_port or bool(dig(spec, "affinity", "podAntiAffinity", _REQUIRED))


def _node_size(requests: Sequence[Resources]) -> Resources:
    """The largest request of each resource, rounded up to a power of two."""
    size = dict(_SMALLEST)
    for request in requests:
        for resource, amount in request.items():
            if amount > 0:
                unit = scale(resource)
                whole = max(math.ceil(amount / unit), _DEVICES_TO_A_NODE)
                size[resource] = min(max(size.get(resource, 0), unit << (whole - 1).bit_length()), 2**53 // unit * unit)
    if "volcano.sh/vgpu-number" in size:
        cards = {"number": 10, "memory": _CARD_MEMORY, "cores": 100}
        size |= {f"volcano.sh/vgpu-{name}": amount * _DEVICES_TO_A_NODE * 1000 for name, amount in cards.items()}
    return size


def _nodes_needed(demands: Sequence[Demand], size: Resources) -> int:
    """Each kind of pod gets nodes of its own, so they fit however the scheduler spreads them."""
    shapes: dict[int, int] = defaultdict(int)
    for demand in demands:
        fitting = (size[resource] // amount for resource, amount in demand.request.items() if amount > 0)
        shapes[1 if _needs_own_node(demand.spec) else max(min((110, *fitting)), 1)] += demand.count
    return sum(math.ceil(count / to_a_node) for to_a_node, count in shapes.items())


def _node(name: str, size: Resources, labels: dict[str, str], count: int | None) -> Body:
    annotations = {} if count is None else {"playground/count": str(count)}
    if "volcano.sh/vgpu-number" in size:
        cards = (f"GPU-{index},10,{_CARD_MEMORY},NVIDIA,true,hami-core:" for index in range(_DEVICES_TO_A_NODE))
        annotations["volcano.sh/node-vgpu-register"] = "".join(cards)
    allocatable = {resource: format_quantity(resource, natural(resource, amount)) for resource, amount in size.items()}
    return new_manifest("node", name, labels=labels, annotations=annotations) | {"status": {"allocatable": allocatable}}
