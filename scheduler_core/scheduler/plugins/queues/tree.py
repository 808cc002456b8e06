"""Queues as a tree under root, for capacity with enableHierarchy."""

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.queues import QueueInfo

ROOT = "root"


class QueueTree:
    def __init__(self, queues: list[QueueInfo]) -> None:
        by_name = {queue.name: queue for queue in queues}
        self.root = by_name.get(ROOT)
        self.fault: tuple[str, codes.TreeFault] | None = None if self.root else (ROOT, "no-root")
        self.paths: dict[QueueInfo, list[QueueInfo]] = {}  # from the queue itself up to root
        self.children: dict[QueueInfo, list[QueueInfo]] = {queue: [] for queue in queues}
        self.members: dict[QueueInfo, list[QueueInfo]] = {queue: [] for queue in queues}  # itself and all beneath it
        for queue in queues:
            path = self.paths[queue] = [queue]
            while path[-1] is not self.root:
                parent = by_name.get(path[-1].queue.parent or ROOT)
                if parent is None or parent in path:
                    self.fault = self.fault or (path[-1].name, "cycle" if parent else "missing-parent")
                    break
                path.append(parent)
            for ancestor in path:
                self.members[ancestor].append(queue)
            if len(path) > 1:
                self.children[path[1]].append(queue)
        self._ancestors = {queue: set(path[1:]) for queue, path in self.paths.items()}

    def shared_depth(self, one: QueueInfo, other: QueueInfo) -> int:
        """The depth of the lowest ancestor that both have; root's is 0."""
        return max(len(self._ancestors[one] & self._ancestors[other]) - 1, 0)

    def branch(self, queue: QueueInfo, depth: int) -> QueueInfo:
        """The queue's ancestor just beneath that depth, or else the queue itself."""
        path = self.paths[queue]
        return path[max(len(path) - depth - 2, 0)]
