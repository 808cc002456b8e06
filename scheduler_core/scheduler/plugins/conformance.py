from collections.abc import Sequence

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.plugin import Plugin, Shields

_CRITICAL = ("system-cluster-critical", "system-node-critical")


class Conformance(Plugin):
    """Protects pods in kube-system and those of the two system-critical classes."""

    name = "conformance"
    same_for_replicas = True

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        return self._critical(candidates)

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        return self._critical(candidates)

    def shield_from_gang(self, preemptor: Job, action: str, candidates: Sequence[Task]) -> Shields:
        return self._critical(candidates)

    def _critical(self, candidates: Sequence[Task]) -> Shields:
        for task in candidates:
            namespace, priority_class = task.pod.namespace, task.pod.template.priority_class
            if namespace == "kube-system" or priority_class in _CRITICAL:
                facts: codes.SystemCritical = {"namespace": namespace, "priorityClass": priority_class}
                yield task, codes.SYSTEM_CRITICAL(self.name, facts)
