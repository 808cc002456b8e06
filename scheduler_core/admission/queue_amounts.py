"""How a queue's capability, deserved and guarantee must go together, and with those of its parent and children."""

from collections.abc import Iterator

from scheduler_core.admission.queue_tree import ROOT, ancestors_of, children_of
from scheduler_core.admission.quota import quantity
from scheduler_core.admission.refusals import ADMISSION, invalid
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Queue
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, is_extended, natural, scale
from scheduler_core.releases import Release

AMOUNTS = ("capability", "deserved", "guarantee")
_PLAIN_RESOURCES = ("cpu", "memory", "pods", "ephemeral-storage")  # Volcano drops any other without a domain


def amount_faults(release: Release, queue: Queue) -> Iterator[Reason]:
    if release.has("queue-tree-amounts-checked"):
        yield from _quantity_faults(queue)
    checks_guarantee = bool(queue.deserved) or release.has("guarantee-needs-deserved")
    check = _faults_by_resource if release.has("queue-amounts-by-resource") else _faults_as_a_whole
    yield from check(queue, checks_guarantee)


def tree_faults(cluster: Cluster, queue: Queue) -> Iterator[Reason]:
    by_resource = cluster.release.has("queue-amounts-by-resource")
    if queue.parent != ROOT and (parent := cluster.queues.get(queue.parent)):
        yield from _over_ancestors(cluster, queue) if by_resource else _over_parent(queue, parent)
        siblings = [child for child in children_of(cluster, parent.name) if child.name != queue.name]
        yield from _sum_faults(parent, [*siblings, queue], "parent queue", by_resource)
    children = children_of(cluster, queue.name)
    if by_resource:
        yield from _under_descendants(cluster, queue)
    else:
        yield from (fault for child in children for fault in _over_parent(child, queue))
    yield from _sum_faults(queue, children, "queue", by_resource)


def _quantity_faults(queue: Queue) -> Iterator[Reason]:
    for field in AMOUNTS:
        for resource, amount in getattr(queue, field).items():
            if amount < 0 or (is_extended(resource) and amount % scale(resource)):
                path, rule = f"spec.{field}.{resource}", "greater than or equal to 0" if amount < 0 else "an integer"
                wrong = f'Invalid value: "{quantity(resource, amount)}": must be {rule}'
                yield invalid(path, f"requestBody.{path}: {wrong}")


def _faults_by_resource(queue: Queue, checks_guarantee: bool) -> Iterator[Reason]:
    """A resource that the capability does not name is not limited."""
    for resource, guarantee in queue.guarantee.items() if checks_guarantee else ():
        deserved = queue.deserved.get(resource)
        if deserved is None or deserved < guarantee:
            message = _deserved_must_be(resource, deserved, f">= guarantee[{resource}]", guarantee)
            yield _over(message, "guarantee", resource, guarantee, queue, "deserved")
    for resource, deserved in queue.deserved.items():
        if deserved > queue.capability.get(resource, deserved):
            message = _deserved_must_be(resource, deserved, f"<= capability[{resource}]", queue.capability[resource])
            yield _over(message, "deserved", resource, deserved, queue, "capability")


def _faults_as_a_whole(queue: Queue, checks_guarantee: bool) -> Iterator[Reason]:
    """A resource that the capability does not name is limited to none. Only the first fault is told."""
    pairs = [("deserved", "capability"), ("guarantee", "capability")] if queue.capability else []
    for field, limit in pairs + [("guarantee", "deserved")] * checks_guarantee:
        amounts = getattr(queue, field)
        if resource := _excess(amounts, getattr(queue, limit)):
            wrong = f'Invalid value: "{_vector_text(amounts)}": {field} should less equal than {limit}'
            yield _over(f"requestBody.spec.{field}: {wrong}", field, resource, amounts[resource], queue, limit)
            return


def _over_parent(child: Queue, parent: Queue) -> Iterator[Reason]:
    if resource := _excess(child.capability, parent.capability):
        own, limit = (f"queue {one.name} capability ({_vector_text(one.capability)})" for one in (child, parent))
        amount = child.capability[resource]
        yield _over(f"{own} exceeds parent {limit}", "capability", resource, amount, parent, "capability")


def _over_ancestors(cluster: Cluster, queue: Queue) -> Iterator[Reason]:
    for resource, amount in queue.capability.items():
        cap = next((up for up in ancestors_of(cluster, queue) if up.capability.get(resource)), None)
        if cap and amount > cap.capability[resource]:
            own, limit = (_capability_text(one, resource) for one in (queue, cap))
            message = f"queue {queue.name} capability[{resource}]={own} exceeds its ancestor's capability={limit}"
            yield _over(message, "capability", resource, amount, cap, "capability")


def _under_descendants(cluster: Cluster, queue: Queue) -> Iterator[Reason]:
    for resource, amount in queue.capability.items():
        for below in _nearest_capped(cluster, queue, resource):
            if 0 < amount < below.capability[resource]:
                own, most = (_capability_text(one, resource) for one in (queue, below))
                message = f"queue {queue.name} capability[{resource}]={own} is smaller than its descendants' max"
                message += f" capability={most}"
                yield _over(message, "capability", resource, below.capability[resource], queue, "capability")


def _nearest_capped(cluster: Cluster, queue: Queue, resource: str) -> list[Queue]:
    """The descendants with a capability for it and none between them and the queue, largest first."""

    def is_nearest(below: Queue) -> bool:
        stops = (up for up in ancestors_of(cluster, below) if up.name == queue.name or up.capability.get(resource))
        return next((up.name for up in stops), None) == queue.name

    capped = [below for below in cluster.queues.values() if below.capability.get(resource) and is_nearest(below)]
    return sorted(capped, key=lambda below: -below.capability[resource])


def _sum_faults(parent: Queue, children: list[Queue], title: str, strict: bool) -> Iterator[Reason]:
    """Unless `strict`, a parent that does not state the amount limits it by its capability, or not at all."""
    totals: dict[str, Resources] = {"guarantee": {}, "deserved": {}}
    for child in children:
        for field, total in totals.items():
            limit_field = field if strict or getattr(parent, field) else "capability"
            limit = getattr(parent, limit_field)
            add_resources(total, getattr(child, field))
            if (strict or limit) and (resource := _excess(total, limit)):
                message = (
                    f"{title} {parent.name} validation failed: sum of children's {field} ({_vector_text(total)}) "
                    f"exceeds parent's {limit_field} limit ({_vector_text(limit)})"
                )
                yield _over(message, field, resource, total[resource], parent, limit_field)


def _excess(amounts: Resources, limit: Resources) -> str | None:
    """The first resource over the limit. Even none of an extended resource is over a limit that does not name it."""
    absent = {"cpu": 0, "memory": 0}
    counted = (name for name in amounts if "/" in name or name.startswith("hugepages-") or name in _PLAIN_RESOURCES)
    return next((name for name in counted if amounts[name] > limit.get(name, absent.get(name, -1))), None)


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


def _deserved_must_be(resource: str, deserved: int | None, relation: str, bound: int) -> str:
    shown = "<nil>" if deserved is None else quantity(resource, deserved)
    subject = f"deserved[{resource}]" + ("" if deserved is None else f"={shown}")
    rule = f"{subject} must be {relation}={quantity(resource, bound)}"
    return f'requestBody.spec.deserved.{resource}: Invalid value: "{shown}": {rule}'


def _capability_text(queue: Queue, resource: str) -> str:
    amount = queue.capability[resource]
    return quantity(resource, amount) if resource in ("cpu", "memory") else _scalar_text(resource, amount)


def _scalar_text(resource: str, amount: int) -> str:
    return f"{amount if resource in ('memory', 'pods') else amount * 1000 // scale(resource):.2f}"


def _vector_text(amounts: Resources) -> str:
    names = ["cpu", "memory", *sorted(amounts.keys() - {"cpu", "memory"})]
    return ", ".join(f"{name} {_scalar_text(name, amounts.get(name, 0))}" for name in names)
