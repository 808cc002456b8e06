"""Reduces Kubernetes objects, real or simulated, to the facts that are compared."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

Object = dict[str, Any]
Facts = dict[str, Any]  # such as {"9s vcjob default/train phase": "Running"}

# Read here and not by the simulator, so that a fault in its reading cannot hide itself.
_SUFFIXES = {
    **{unit: Decimal(1024) ** power for power, unit in enumerate(["Ki", "Mi", "Gi", "Ti", "Pi"], 1)},
    **{unit: Decimal(1000) ** power for power, unit in enumerate("kMGTP", 1)},
    "m": Decimal("0.001"),
    "": Decimal(1),
}


def extract(objects: Iterable[Object], second: int, placement: bool) -> Facts:
    """With `placement`, the pods' nodes are facts too."""
    facts: Facts = {}
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for item in objects:
        kind, metadata, status = item["kind"], item["metadata"], item.get("status") or {}
        if kind == "Pod":
            counts[f"pods {_pod_role(item)}"][_pod_state(item)] += 1
            if placement and item["spec"].get("nodeName"):
                counts[f"nodes {_pod_role(item)}"][item["spec"]["nodeName"]] += 1
        elif kind == "PodGroup":
            name = _group_name(item)
            facts[f"podgroup {name} phase"] = status.get("phase") or "Pending"
            facts[f"podgroup {name} minMember"] = item["spec"].get("minMember", 0)
            facts[f"podgroup {name} minResources"] = _min_resources(item)
        elif kind == "Job" and item["apiVersion"].startswith("batch.volcano.sh"):
            name = f"{metadata['namespace']}/{metadata['name']}"
            facts[f"vcjob {name} phase"] = status.get("state", {}).get("phase") or "Pending"
            facts[f"vcjob {name} retries"] = status.get("retryCount", 0)
        elif kind == "Queue" and metadata["name"] not in ("default", "root"):
            facts[f"queue {metadata['name']} state"] = status.get("state") or "Open"
        elif kind == "Event" and item.get("reason") == "Evict" and item["involvedObject"]["kind"] == "Pod":
            pod = item["involvedObject"]
            facts[f"evicted {_role(pod['namespace'], pod['name'])}"] = True
    facts |= {key: dict(sorted(count.items())) for key, count in counts.items()}
    return {f"{second}s {key}": value for key, value in facts.items()}


def in_order(keys: Iterable[str]) -> list[str]:
    """By time, then by name."""
    return sorted(keys, key=lambda key: (int(key.partition("s ")[0]), key))


def merge(runs: Sequence[Facts]) -> tuple[Facts, dict[str, list[Any]]]:
    """The facts that all runs agree on, and the values seen of the others. None stands for a fact's absence."""
    agreed, varies = {}, {}
    for key in in_order({key for run in runs for key in run}):
        seen = [run.get(key) for run in runs]
        distinct = [value for index, value in enumerate(seen) if value not in seen[:index]]
        if len(distinct) == 1:
            agreed[key] = distinct[0]
        else:
            varies[key] = distinct
    return agreed, varies


def _role(namespace: str, pod_name: str) -> str:
    """Pods that differ only by index are interchangeable: `train-worker-3` is a `train-worker`."""
    return f"{namespace}/{re.sub(r'-[0-9]+$', '', pod_name)}"


def _pod_role(pod: Object) -> str:
    metadata = pod["metadata"]
    return _role(metadata["namespace"], metadata["labels"]["app"] if metadata.get("generateName") else metadata["name"])


def _pod_state(pod: Object) -> str:
    if pod["metadata"].get("deletionTimestamp"):
        return "Terminating"
    phase: str = pod.get("status", {}).get("phase", "Pending")
    return "Bound" if phase == "Pending" and pod["spec"].get("nodeName") else phase


def _group_name(group: Object) -> str:
    """A generated PodGroup has a UID in its name, so it goes by its owner's name."""
    metadata = group["metadata"]
    owner = (metadata.get("ownerReferences") or [metadata])[0]
    name = owner["name"].rsplit("-", 1)[0] if owner.get("kind") == "ReplicaSet" else owner["name"]
    return f"{metadata['namespace']}/{name}"


def _min_resources(group: Object) -> dict[str, float]:
    """Plain resource names only: the quota spellings beside them repeat the same amounts."""
    return {
        name: _quantity(amount)
        for name, amount in sorted((group["spec"].get("minResources") or {}).items())
        if not name.startswith(("requests.", "limits.", "count/")) and name != "pods" and _quantity(amount)
    }


def _quantity(written: str | float) -> float:
    number = str(written).rstrip("".join(_SUFFIXES))
    return float(Decimal(number) * _SUFFIXES[str(written).removeprefix(number)])
