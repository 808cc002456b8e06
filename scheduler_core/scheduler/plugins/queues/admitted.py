"""The room that capacity keeps for pods that have passed the queue allocation gate, until they have a node."""

from collections import defaultdict
from collections.abc import Iterable

from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo


class Admitted:
    """Serves one cycle."""

    def __init__(self, jobs: Iterable[Job]) -> None:
        self._queues: dict[Task, QueueInfo] = {}
        self._kept: defaultdict[QueueInfo, Resources] = defaultdict(dict)
        for task in (task for job in jobs for task in job.pending if not task.gated):
            self.add(task)

    def add(self, task: Task) -> None:
        if task.pod.template.wants_allocation_gate and task.job.queue_info and task not in self._queues:
            self._queues[task] = task.job.queue
            add_resources(self._kept[task.job.queue], task.shape.asked)

    def discard(self, task: Task) -> None:
        if queue := self._queues.pop(task, None):
            add_resources(self._kept[queue], task.shape.asked, -1)

    def of_others(self, task: Task) -> Resources:
        """In its own queue. A parent's limit does not count them."""
        kept = self._kept[task.job.queue]
        return add_resources(dict(kept), task.shape.asked, -1) if task in self._queues else kept
