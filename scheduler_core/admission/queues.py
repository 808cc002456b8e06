"""Defaults and refusals for queues, alone and as a tree."""

from collections.abc import Iterator

from scheduler_core.admission.quota import quantity
from scheduler_core.admission.refusals import ADMISSION, bracketed, deny, invalid, missing_queue
from scheduler_core.admission.schemas import check_schema
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, Queue, dig, given, merge_patch
from scheduler_core.model.pods import ENDED
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, natural, scale

ROOT = "root"
_DEEPEST = 5
_PATH, _WEIGHTS = "volcano.sh/hierarchy", "volcano.sh/hierarchy-weights"
_AMOUNTS = ("capability", "deserved", "guarantee")


def children_of(cluster: Cluster, name: str) -> list[Queue]:
    return [queue for queue in cluster.queues.values() if queue.parent == name]


def admit_queue(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    body = queue_defaults(cluster, name, body)
    check_schema("Queue.scheduling.volcano.sh", name, body["spec"])
    queue, before = Queue(name, body, cluster.now), cluster.queues.get(name) if old else None
    checks_amounts = cluster.release.has("queue-amounts-checked")
    faults = [*(_amount_faults(queue) if checks_amounts else ()), *_weighted_path_faults(cluster, queue)]
    if before and before.state == "Closing":
        message = 'requestBody.spec.state: Invalid value: "Closing": queue state must be in [Open Closed]'
        faults.append(
            codes.ADMISSION_QUEUE_NOT_OPEN(ADMISSION, {"message": message, "queue": queue.ref, "state": before.state})
        )
    deny("queue", faults, bracketed(faults))

    moved = not before or before.parent != queue.parent
    resized = not before or any(getattr(before, field) != getattr(queue, field) for field in _AMOUNTS)
    if checks_amounts and name == ROOT and before and resized:
        message = "root queue's resource attributes (capability, deserved, guarantee) cannot be modified"
        deny("queue", [codes.ADMISSION_IMMUTABLE(ADMISSION, {"message": message, "field": "spec"})])
    if moved and (found := _parent_fault(cluster, queue)):
        deny("queue", [found])
    if checks_amounts and name != ROOT and (moved or resized) and (found := next(_tree_faults(cluster, queue), None)):
        deny("queue", [found])
    return body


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
    if queue.name in ("default", ROOT):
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


def _over(message: str, field: str, resource: str, amount: int, holder: Queue, limit_field: str) -> Reason:
    limit = natural(resource, getattr(holder, limit_field).get(resource, 0))
    return codes.ADMISSION_QUEUE_LIMIT(
        ADMISSION,
        {
            "message": message,
            "field": field,
            "resource": resource,
            "amount": natural(resource, amount),
            "limit": limit,
            "limitField": limit_field,
            "queue": holder.ref,
        },
    )


def _amount_faults(queue: Queue) -> Iterator[Reason]:
    for field in _AMOUNTS:
        for resource, amount in getattr(queue, field).items():
            if amount < 0:
                path = f"spec.{field}.{resource}"
                wrong = f'Invalid value: "{quantity(resource, amount)}": must be greater than or equal to 0'
                yield invalid(path, f"requestBody.{path}: {wrong}")
    for resource, guarantee in queue.guarantee.items():
        deserved = queue.deserved.get(resource)
        if deserved is None or deserved < guarantee:
            message = _deserved_must_be(resource, deserved, f">= guarantee[{resource}]", guarantee)
            yield _over(message, "guarantee", resource, guarantee, queue, "deserved")
    for resource, deserved in queue.deserved.items():
        if deserved > queue.capability.get(resource, deserved):
            message = _deserved_must_be(resource, deserved, f"<= capability[{resource}]", queue.capability[resource])
            yield _over(message, "deserved", resource, deserved, queue, "capability")


def _deserved_must_be(resource: str, deserved: int | None, relation: str, bound: int) -> str:
    shown = "<nil>" if deserved is None else quantity(resource, deserved)
    subject = f"deserved[{resource}]" + ("" if deserved is None else f"={shown}")
    rule = f"{subject} must be {relation}={quantity(resource, bound)}"
    return f'requestBody.spec.deserved.{resource}: Invalid value: "{shown}": {rule}'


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
    for other in cluster.queues.values():
        below = other.annotations.get(_PATH, "")
        if other.name != queue.name and below.startswith(f"{path}/"):
            errors.append((path, f"{path} is not allowed to be in the sub path of {below} of queue {other.name}"))
    for value, error in errors[:1]:
        yield invalid("metadata.annotations", f'requestBody.metadata.annotations: Invalid value: "{value}": {error}')


def _parent_fault(cluster: Cluster, queue: Queue) -> Reason | None:
    if queue.parent in ("", ROOT):
        return None
    if queue.parent == queue.name:
        return invalid("spec.parent", f"queue {queue.name} cannot use itself as parent")
    above, depth = queue.parent, 1
    while above not in ("", ROOT):
        if (depth := depth + 1) > _DEEPEST:
            return invalid("spec.parent", f"queue {queue.name} exceeds the maximum allowed depth of {_DEEPEST}")
        if above not in cluster.queues:
            return missing_queue(above, f"failed to get parent queue {above} of queue {queue.name}: ")
        above = queue.parent if above == queue.name else cluster.queues[above].parent
    if not children_of(cluster, queue.parent) and (pods := _allocated_pods(cluster, queue.parent)):
        message = f"queue {queue.parent} cannot be the parent queue of queue {queue.name}"
        return invalid("spec.parent", f"{message} because it has allocated Pods: {pods}")
    return None


def _allocated_pods(cluster: Cluster, queue: str) -> int:
    groups = {key for key, group in cluster.groups.items() if group.queue == queue}
    held = (pod for pod in cluster.pods.values() if pod.group in groups and pod.node and pod.deleted_at is None)
    return sum(pod.phase not in ENDED for pod in held)


def _tree_faults(cluster: Cluster, queue: Queue) -> Iterator[Reason]:
    if queue.parent != ROOT and (parent := cluster.queues.get(queue.parent)):
        for resource, amount in queue.capability.items():
            cap = next((up for up in _ancestors(cluster, queue) if up.capability.get(resource)), None)
            if cap and amount > cap.capability[resource]:
                own, limit = (_capability_text(one, resource) for one in (queue, cap))
                message = f"queue {queue.name} capability[{resource}]={own} exceeds its ancestor's capability={limit}"
                yield _over(message, "capability", resource, amount, cap, "capability")
        siblings = [child for child in children_of(cluster, parent.name) if child.name != queue.name]
        yield from _sum_faults(parent, [*siblings, queue], "parent queue")
    for resource, amount in queue.capability.items():
        for below in _nearest_capped(cluster, queue, resource):
            if 0 < amount < below.capability[resource]:
                own, most = (_capability_text(one, resource) for one in (queue, below))
                message = f"queue {queue.name} capability[{resource}]={own} is smaller than its descendants' max"
                message += f" capability={most}"
                yield _over(message, "capability", resource, below.capability[resource], queue, "capability")
    yield from _sum_faults(queue, children_of(cluster, queue.name), "queue")


def _ancestors(cluster: Cluster, queue: Queue) -> Iterator[Queue]:
    """Below the root. Bounded, since a dump's parents were never checked."""
    for _ in cluster.queues:
        if queue.parent == ROOT or queue.parent not in cluster.queues:
            return
        queue = cluster.queues[queue.parent]
        yield queue


def _nearest_capped(cluster: Cluster, queue: Queue, resource: str) -> list[Queue]:
    """The descendants with a capability for it and none between them and the queue, largest first."""

    def is_nearest(below: Queue) -> bool:
        stops = (up for up in _ancestors(cluster, below) if up.name == queue.name or up.capability.get(resource))
        return next((up.name for up in stops), None) == queue.name

    capped = [below for below in cluster.queues.values() if below.capability.get(resource) and is_nearest(below)]
    return sorted(capped, key=lambda below: -below.capability[resource])


def _sum_faults(parent: Queue, children: list[Queue], title: str) -> Iterator[Reason]:
    totals: dict[str, Resources] = {"guarantee": {}, "deserved": {}}
    for child in children:
        for field, total in totals.items():
            limit = getattr(parent, field)
            for resource, amount in add_resources(total, getattr(child, field)).items():
                if amount > limit.get(resource, 0 if resource in ("cpu", "memory") else -1):
                    message = (
                        f"{title} {parent.name} validation failed: sum of children's {field} ({_vector_text(total)}) "
                        f"exceeds parent's {field} limit ({_vector_text(limit)})"
                    )
                    yield _over(message, field, resource, amount, parent, field)


def _capability_text(queue: Queue, resource: str) -> str:
    amount = queue.capability[resource]
    return quantity(resource, amount) if resource in ("cpu", "memory") else _scalar_text(resource, amount)


def _scalar_text(resource: str, amount: int) -> str:
    return f"{amount if resource in ('memory', 'pods') else amount * 1000 // scale(resource):.2f}"


def _vector_text(amounts: Resources) -> str:
    names = ["cpu", "memory", *sorted(amounts.keys() - {"cpu", "memory"})]
    return ", ".join(f"{name} {_scalar_text(name, amounts.get(name, 0))}" for name in names)
