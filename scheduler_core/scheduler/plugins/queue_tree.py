"""Queues as a tree under root, for capacity with enableHierarchy."""

from scheduler_core.scheduler.accounts import Account

ROOT = "root"


class QueueTree:
    def __init__(self, queues: list[Account]) -> None:
        by_name = {queue.name: queue for queue in queues}
        self.root = by_name.get(ROOT)
        self.fault: tuple[str, str] | None = None if self.root else (ROOT, "no-root")
        self.lines: dict[Account, list[Account]] = {}  # from the queue itself up to root
        self.children: dict[Account, list[Account]] = {queue: [] for queue in queues}
        self.members: dict[Account, list[Account]] = {queue: [] for queue in queues}  # itself and all beneath it
        for queue in queues:
            line = self.lines[queue] = [queue]
            while line[-1] is not self.root:
                parent = by_name.get(line[-1].queue.parent or ROOT)
                if parent is None or parent in line:
                    self.fault = self.fault or (line[-1].name, "cycle" if parent else "missing-parent")
                    break
                line.append(parent)
            for ancestor in line:
                self.members[ancestor].append(queue)
            if len(line) > 1:
                self.children[line[1]].append(queue)

    def shared_depth(self, one: Account, other: Account) -> int:
        """The depth of the lowest ancestor that both have; root's is 0."""
        theirs = self.lines[other][1:]
        return max(sum(ancestor in theirs for ancestor in self.lines[one][1:]) - 1, 0)

    def branch(self, queue: Account, depth: int) -> Account:
        """The queue's ancestor just beneath that depth, or else the queue itself."""
        line = self.lines[queue]
        return line[max(len(line) - depth - 2, 0)]
