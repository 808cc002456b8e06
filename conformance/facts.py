"""Reduces Kubernetes objects, real or simulated, to the facts that are compared."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from typing import Any

Object = dict[str, Any]
Facts = dict[str, Any]  # such as {"9s vcjob default/train phase": "Running"}

# Facts that a scenario asks for with the label conformance/NAME: exact.
DETAILS = ("taints", "claims", "restarts")

# What Kubernetes adds to the names of pods: a ReplicaSet's hash or an Indexed Job's index, and five random letters.
_GENERATED = re.compile(r"(-[b-df-hj-np-tv-xz24-9]{6,10}|-\d+)?-[b-df-hj-np-tv-xz24-9]{5}$")
_SCHEDULED_AT = re.compile(r"-\d{8}\b")  # in the name of a CronJob's job: the minutes since 1970
# Read here and not by the simulator, so that a fault in its reading cannot hide itself.
_SUFFIXES = {
    **{unit: Decimal(1024) ** power for power, unit in enumerate(["Ki", "Mi", "Gi", "Ti", "Pi"], 1)},
    **{unit: Decimal(1000) ** power for power, unit in enumerate("kMGTP", 1)},
    "m": Decimal("0.001"),
    "": Decimal(1),
}


def extract(objects: Iterable[Object], second: int, placement: bool, details: Collection[str] = ()) -> Facts:
    """With `placement`, the pods' nodes are facts too."""
    facts: Facts = {}
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for item in objects:
        kind, metadata, status = item["kind"], item["metadata"], item.get("status") or {}
        if kind == "Pod":
            counts[f"pods {_pod_role(item)}"][_pod_state(item)] += 1
            if placement and item["spec"].get("nodeName"):
                counts[f"nodes {_pod_role(item)}"][item["spec"]["nodeName"]] += 1
            if "restarts" in details and (restarts := _restarts(status)):
                counts[f"restarts {_pod_role(item)}"][str(restarts)] += 1
        elif kind == "Node" and "taints" in details:
            taints = (item.get("spec") or {}).get("taints") or []
            facts[f"node {metadata['name']} taints"] = sorted(f"{one['key']}:{one['effect']}" for one in taints)
        elif kind == "PersistentVolumeClaim" and "claims" in details:
            phase = "Terminating" if metadata.get("deletionTimestamp") else status.get("phase") or "Pending"
            counts[f"claims {_claim_role(metadata)}"][phase] += 1
        elif kind == "PodGroup":
            name = _group_name(item)
            facts[f"podgroup {name} phase"] = status.get("phase") or "Pending"
            facts[f"podgroup {name} minMember"] = item["spec"].get("minMember", 0)
            facts[f"podgroup {name} minResources"] = _min_resources(item)
        elif kind == "Job" and item["apiVersion"].startswith("batch.volcano.sh"):
            name = f"{metadata['namespace']}/{_SCHEDULED_AT.sub('', metadata['name'])}"
            facts[f"vcjob {name} phase"] = status.get("state", {}).get("phase") or "Pending"
            facts[f"vcjob {name} retries"] = status.get("retryCount", 0)
        elif kind == "Queue" and metadata["name"] not in ("default", "root"):
            facts[f"queue {metadata['name']} state"] = status.get("state") or "Open"
        elif kind == "Event" and item.get("reason") == "Evict" and item["involvedObject"]["kind"] == "Pod":
            pod = item["involvedObject"]
            facts[f"evicted {_role(pod['namespace'], _GENERATED.sub('', pod['name']))}"] = True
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
    return f"{namespace}/{re.sub(r'-[0-9]+$', '', _SCHEDULED_AT.sub('', pod_name))}"


def _pod_role(pod: Object) -> str:
    metadata = pod["metadata"]
    name = metadata["name"]
    if metadata.get("generateName"):
        name = (metadata.get("labels") or {}).get("app") or _GENERATED.sub("", name)
    return _role(metadata["namespace"], name)


def _claim_role(metadata: Object) -> str:
    """Volcano names the claims of a job's `volumes` at random."""
    return _role(metadata["namespace"], re.sub(r"-pvc-\w+$", "-pvc", metadata["name"]))


def _restarts(status: Object) -> int:
    return max((one.get("restartCount", 0) for one in status.get("containerStatuses") or []), default=0)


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
    return f"{metadata['namespace']}/{_SCHEDULED_AT.sub('', name)}"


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
