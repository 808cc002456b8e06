"""Defaults and refusals for queues, alone and as a tree."""

from collections.abc import Iterator
from itertools import islice

from scheduler_core.admission.queue_amounts import AMOUNTS, amount_faults, tree_faults
from scheduler_core.admission.queue_tree import ROOT, ancestors_of, children_of, is_root
from scheduler_core.admission.refusals import ADMISSION, API_SERVER, Refused, bracketed, deny, invalid, missing_queue
from scheduler_core.admission.schemas import check_schema
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, Queue, dig, given, merge_patch
from scheduler_core.model.pods import ENDED
from scheduler_core.model.reasons import Reason

_DEEPEST = 5
_PATH, _WEIGHTS = "volcano.sh/hierarchy", "volcano.sh/hierarchy-weights"


def admit_queue(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    if old is None and "spec" not in body:  # the mutating webhook's patch then finds no place for its defaults
        message = 'add operation does not apply: doc is missing path: "/spec/reclaimable": missing value'
        fault = invalid("spec", message, "Write spec: {weight: 1}.", {"weight": 1})
        raise Refused(API_SERVER, f"Internal error occurred: {message}", [fault])
    body = queue_defaults(cluster, name, body)
    spec = body["spec"] | {"parent": body["spec"].get("parent") or None}
    check_schema(cluster.release, "Queue.scheduling.volcano.sh", name, spec)
    queue, before = Queue(name, body, cluster.now), cluster.queues.get(name) if old else None
    faults = list(_own_faults(cluster, queue, before))
    deny("queue", faults, bracketed(faults))
    if cluster.release.has("queue-tree"):
        deny("queue", list(islice(_place_faults(cluster, queue, before), 1)))
    return body


def _own_faults(cluster: Cluster, queue: Queue, before: Queue | None) -> Iterator[Reason]:
    if (weight := queue.spec["weight"]) < 0:  # where the CRD has no bound on it
        wrong = f"Invalid value: {weight}: queue weight must be a positive integer"
        yield invalid("spec.weight", f"requestBody.spec.weight: {wrong}")
    if cluster.release.has("queue-amounts-checked"):
        yield from amount_faults(cluster.release, queue)
    yield from _weighted_path_faults(cluster, queue)
    if before and before.state == "Closing":
        message = 'requestBody.spec.state: Invalid value: "Closing": queue state must be in [Open Closed]'
        yield codes.ADMISSION_QUEUE_NOT_OPEN(ADMISSION, {"message": message, "queue": queue.ref, "state": before.state})


def _place_faults(cluster: Cluster, queue: Queue, before: Queue | None) -> Iterator[Reason]:
    has = cluster.release.has
    moved = not before or before.parent != queue.parent
    resized = not before or any(getattr(before, field) != getattr(queue, field) for field in AMOUNTS)
    if moved and (found := _parent_fault(cluster, queue)):
        yield found
    if not has("queue-amounts-checked"):
        return
    if queue.name == ROOT and before and resized and has("queue-tree-limits"):
        message = "root queue's resource attributes (capability, deserved, guarantee) cannot be modified"
        yield codes.ADMISSION_IMMUTABLE(ADMISSION, {"message": message, "field": "spec"})
    if queue.name != ROOT and (moved or resized) and has("queue-tree-amounts-checked"):
        yield from tree_faults(cluster, queue)


def queue_defaults(cluster: Cluster, name: str, body: Body) -> Body:
    spec = body.get("spec") or {}
    spec = spec | {"weight": spec.get("weight") or 1, "reclaimable": given(spec.get("reclaimable"), True)}
    if name != ROOT and not spec.get("parent") and cluster.release.has("root-queue"):
        spec["parent"] = ROOT
    path, weights = (dig(body, "metadata", "annotations", key) for key in (_PATH, _WEIGHTS))
    if path and weights and not path.startswith(ROOT):
        body = merge_patch(body, {"metadata": {"annotations": {_PATH: f"root/{path}", _WEIGHTS: f"1/{weights}"}}})
    return body | {"spec": spec}


def check_queue_deletion(cluster: Cluster, queue: Queue) -> None:
    children = children_of(cluster, queue.name)
    if queue.name == "default" or is_root(cluster, queue.name):
        message = f"`{queue.name}` queue can not be deleted"
    elif children:
        names = ", ".join(child.name for child in children)
        message = f"queue {queue.name} can not be deleted because it has {len(children)} child queues: {names}"
    else:
        return
    deny(
        "queue",
        [
            codes.ADMISSION_QUEUE_UNDELETABLE(
                ADMISSION, {"message": message, "queue": queue.ref, "children": [child.ref for child in children]}
            )
        ],
    )


def _weighted_path_faults(cluster: Cluster, queue: Queue) -> Iterator[Reason]:
    """The annotations that place a queue in hierarchical DRF's tree."""
    path, weights = queue.annotations.get(_PATH, ""), queue.annotations.get(_WEIGHTS, "")
    if not path and not weights:
        return
    errors = []
    if path.count("/") != weights.count("/"):
        errors.append((path, f"{_PATH} must have the same length with {_WEIGHTS}"))
    for weight in weights.split("/"):
        try:
            if float(weight) <= 0:
                errors.append((weights, f"{weight} in the {weights} must be larger than 0"))
        except ValueError:
            errors.append((weights, f"{weight} in the {weights} is invalid number"))
    start = f"{path}/" if cluster.release.has("hierarchy-paths-by-segment") else path
    for other in cluster.queues.values():
        below = other.annotations.get(_PATH, "")
        if other.name != queue.name and below and below.startswith(start):
            errors.append((path, f"{path} is not allowed to be in the sub path of {below} of queue {other.name}"))
    for value, error in errors[:1]:
        yield invalid("metadata.annotations", f'requestBody.metadata.annotations: Invalid value: "{value}": {error}')


def _parent_fault(cluster: Cluster, queue: Queue) -> Reason | None:
    if queue.parent in ("", ROOT):
        return None
    if queue.parent == queue.name:
        return invalid("spec.parent", f"queue {queue.name} cannot use itself as parent")
    above, depth = queue.parent, 1
    while above not in ("", ROOT) and cluster.release.has("queue-tree-limits"):
        if (depth := depth + 1) > _DEEPEST:
            return invalid("spec.parent", f"queue {queue.name} exceeds the maximum allowed depth of {_DEEPEST}")
        if above not in cluster.queues:
            return missing_queue(above, f"failed to get parent queue {above} of queue {queue.name}: ")
        above = queue.parent if above == queue.name else cluster.queues[above].parent
    if queue.parent not in cluster.queues:
        return missing_queue(queue.parent, f"failed to get parent queue of queue {queue.name}: ")
    may_be_busy = children_of(cluster, queue.parent) and cluster.release.has("busy-parent-takes-children")
    if not may_be_busy and (pods := _allocated_pods(cluster, queue.parent)):
        message = f"queue {queue.parent} cannot be the parent queue of queue {queue.name}"
        return invalid("spec.parent", f"{message} because it has allocated Pods: {pods}")
    return None


def _allocated_pods(cluster: Cluster, name: str) -> int:
    """Its own, and those of its descendants."""
    queues = {
        queue.name
        for queue in cluster.queues.values()
        if any(one.name == name for one in (queue, *ancestors_of(cluster, queue)))
    }
    groups = {key for key, group in cluster.groups.items() if group.queue in queues}
    held = (pod for pod in cluster.pods.values() if pod.group in groups and pod.node and pod.deleted_at is None)
    return sum(pod.phase not in ENDED for pod in held)
