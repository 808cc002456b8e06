"""Defaults and refusals for PodGroups, and for the pods that name one."""

from collections.abc import Iterator

from scheduler_core.admission.refusals import ADMISSION, deny, invalid, missing_queue
from scheduler_core.admission.schemas import check_schema
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import GROUP_ANNOTATION, QUEUE_ANNOTATION, PodTemplate
from scheduler_core.model.reasons import Reason
from scheduler_core.releases import Release

TIER_TWICE = "must not specify 'highestTierAllowed' and 'highestTierName' in networkTopology simultaneously"


def names_tier_twice(holder: Body) -> bool:
    topology = holder.get("networkTopology") or {}
    return topology.get("highestTierAllowed") is not None and bool(topology.get("highestTierName"))


def admit_group(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    check_schema(cluster.release, "PodGroup.scheduling.volcano.sh", name, spec | {"queue": spec.get("queue") or None})
    spec = with_topology_defaults(cluster.release, spec) | {"queue": spec.get("queue") or "default"}
    if policies := spec.get("subGroupPolicy"):
        defaults = {"subGroupSize": 1, "minSubGroups": 0}
        spec["subGroupPolicy"] = [defaults | with_topology_defaults(cluster.release, policy) for policy in policies]
    if old is None and cluster.release.has("queue-checked-on-podgroup"):
        _check_creation(cluster, spec)
    return body if spec == body.get("spec") else body | {"spec": spec}


def with_topology_defaults(release: Release, holder: Body) -> Body:
    topology = holder.get("networkTopology")
    if topology is None:
        return holder
    tier = {"highestTierAllowed": 1} if release.has("highest-tier-default") else {}
    return holder | {"networkTopology": {"mode": "hard"} | tier | topology}


def with_namespace_queue(cluster: Cluster, namespace: str, body: Body) -> Body:
    """For a new PodGroup."""
    spec, home = body.get("spec") or {}, cluster.objects["namespace"].get(namespace)
    queue = home.annotations.get(QUEUE_ANNOTATION) if home and cluster.release.has("namespace-queue") else None
    if queue and not spec.get("queue"):
        return body | {"spec": spec | {"queue": queue}}
    return body


def check_pod_queue(cluster: Cluster, namespace: str, name: str, template: PodTemplate) -> None:
    """For a new pod."""
    if cluster.release.has("queue-checked-on-podgroup") or template.scheduler_name not in cluster.flags.webhook_names:
        return
    annotations = dig(template.body, "metadata", "annotations") or {}
    queue, named = annotations.get(QUEUE_ANNOTATION), annotations.get(GROUP_ANNOTATION)
    if group := cluster.groups.get(f"{namespace}/{named}") if named else None:
        queue = group.queue
    elif named:
        absent = f'podgroups.scheduling.volcano.sh "{named}" not found'
        deny("pod", [invalid("metadata.annotations", f"failed to get PodGroup for pod <{namespace}/{name}>: {absent}")])
    deny("pod", list(job_queue_faults(cluster, queue)) if queue else [])


def job_queue_faults(cluster: Cluster, name: str) -> Iterator[Reason]:
    queue = cluster.queues.get(name)
    if queue is None:
        yield missing_queue(name, "unable to find job queue: ", ";")
    elif queue.state != "Open":
        message = f"can only submit job to queue with state `Open`, queue `{name}` status is `{queue.state}`;"
        yield codes.ADMISSION_QUEUE_NOT_OPEN(ADMISSION, {"message": message, "queue": queue.ref, "state": queue.state})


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
