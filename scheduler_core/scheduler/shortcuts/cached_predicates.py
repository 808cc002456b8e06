"""The static filters' answers, kept until the layout changes."""

from collections import defaultdict

from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.framework.predicates import Predicates, StaticFit
from scheduler_core.scheduler.framework.tiers import Tiers


class CachedPredicates(Predicates):
    """Pods of one shape and queue share them; only those of one job, where a filter declares what it reads."""

    def __init__(self, tiers: Tiers, nodes: NodeTable) -> None:
        super().__init__(tiers, nodes)
        self._by_job = any(plugin.ANNOTATIONS or plugin.FIELDS for plugin in tiers.at["static_filter"])
        self._known: defaultdict[Job | QueueInfo | None, dict[Shape, StaticFit]] = defaultdict(dict)

    def static(self, task: Task) -> StaticFit:
        known = self._known[task.job if self._by_job else task.job.queue_info]
        if task.shape not in known:
            known[task.shape] = super().static(task)
        return known[task.shape]

    def job_changed(self, job: Job) -> None:
        self._known.pop(job, None)
