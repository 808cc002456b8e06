"""The queues as a tree."""

from collections.abc import Iterator

from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Queue

ROOT = "root"


def is_root(cluster: Cluster, name: str) -> bool:
    return name == ROOT and cluster.release.has("queue-tree")


def children_of(cluster: Cluster, name: str) -> list[Queue]:
    if not cluster.release.has("queue-tree"):
        return []
    return [queue for queue in cluster.queues.values() if queue.parent == name]


def parent_of(cluster: Cluster, queue: Queue) -> Queue | None:
    return cluster.queues.get(queue.parent) if cluster.release.has("queue-tree") else None


def ancestors_of(cluster: Cluster, queue: Queue) -> Iterator[Queue]:
    """Below the root. Bounded, since a dump's parents were never checked."""
    for _ in cluster.queues:
        if queue.parent == ROOT or queue.parent not in cluster.queues:
            return
        queue = cluster.queues[queue.parent]
        yield queue
