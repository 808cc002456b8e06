"""Defaults and refusals for PodGroups."""

from scheduler_core.admission.refusals import ADMISSION, deny, invalid, missing_queue
from scheduler_core.admission.schemas import check_schema
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body

TIER_TWICE = "must not specify 'highestTierAllowed' and 'highestTierName' in networkTopology simultaneously"


def names_tier_twice(holder: Body) -> bool:
    topology = holder.get("networkTopology") or {}
    return topology.get("highestTierAllowed") is not None and bool(topology.get("highestTierName"))


def admit_group(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    check_schema("PodGroup.scheduling.volcano.sh", name, spec)
    spec = _with_mode(spec) | {"queue": spec.get("queue") or "default"}
    if policies := spec.get("subGroupPolicy"):
        spec["subGroupPolicy"] = [{"subGroupSize": 1, "minSubGroups": 0} | _with_mode(policy) for policy in policies]
    if old is None:
        _check_creation(cluster, spec)
    return body if spec == body.get("spec") else body | {"spec": spec}


def _with_mode(holder: Body) -> Body:
    topology = holder.get("networkTopology")
    return holder if topology is None else holder | {"networkTopology": {"mode": "hard"} | topology}


def _check_creation(cluster: Cluster, spec: Body) -> None:
    faults = []
    queue = cluster.queues.get(spec["queue"])
    if queue is None:
        faults.append(missing_queue(spec["queue"], "unable to find queue: "))
    elif queue.state != "Open":
        message = (
            f"can only submit PodGroup to queue with state `Open`, queue `{queue.name}` status is `{queue.state}`."
        )
        faults.append(
            codes.ADMISSION_QUEUE_NOT_OPEN(ADMISSION, {"message": message, "queue": queue.ref, "state": queue.state})
        )
    if names_tier_twice(spec):
        faults.append(invalid("spec.networkTopology", f"{TIER_TWICE}."))
    if policy := next(filter(names_tier_twice, spec.get("subGroupPolicy") or []), None):
        faults.append(invalid("spec.subGroupPolicy", f"in subGroupPolicy '{policy.get('name', '')}': {TIER_TWICE}."))
    deny("podgroup", faults)
