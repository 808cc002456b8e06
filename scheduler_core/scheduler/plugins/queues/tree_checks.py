"""The check that a tree of queues had to pass before capacity would schedule anything."""

from collections.abc import Iterable, Iterator, Mapping

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.amounts import CPU_AND_MEMORY, Amounts, schedulable
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugins.queues.limits import guarantees
from scheduler_core.scheduler.plugins.queues.tree import QueueTree

ByQueue = Mapping[QueueInfo, Amounts]


def excesses(tree: QueueTree, capabilities: ByQueue, deserved: ByQueue) -> Iterator[codes.QueueTreeBroken]:
    """Wherever children have more than their parent. root's guarantee is whatever its children's come to."""
    for parent, children in tree.children.items():
        for child in children:
            if name := first_above(capabilities[child], capabilities[parent]):
                yield {"queue": child.ref, "fault": "capability-above-parent", "resource": name}
        if name := first_above(total_deserved(children, deserved), deserved[parent]):
            yield {"queue": parent.ref, "fault": "children-deserve-more", "resource": name}
        if parent is not tree.root and (name := first_above(guarantees(children), guarantees([parent]))):
            yield {"queue": parent.ref, "fault": "children-guaranteed-more", "resource": name}


def total_deserved(queues: Iterable[QueueInfo], deserved: ByQueue) -> Amounts:
    """It names all that the queues state, also where that has been cut down to nothing."""
    total: dict[str, float] = {}
    for queue in queues:
        for name in {**schedulable(queue.queue.deserved), **deserved[queue]}:
            total[name] = total.get(name, 0) + deserved[queue].get(name, 0)
    return total


def first_above(amounts: Amounts, limits: Amounts) -> str | None:
    """Even 0 of a device is above a limit that does not name it."""
    above = (name for name, n in amounts.items() if n > limits.get(name, 0 if name in CPU_AND_MEMORY else -1))
    return next(above, None)
