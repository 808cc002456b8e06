from collections.abc import Sequence

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.plugin import Plugin, Shields
from scheduler_core.scheduler.tasks import Task

_CRITICAL = ("system-cluster-critical", "system-node-critical")


class Conformance(Plugin):
    """Protects pods in kube-system and those of the two system-critical classes."""

    name = "conformance"

    def shield_from_preempt(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        return self._critical(candidates)

    def shield_from_reclaim(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        return self._critical(candidates)

    def shield_from_gang(self, claimant: Job, action: str, candidates: Sequence[Task]) -> Shields:
        return self._critical(candidates)

    def _critical(self, candidates: Sequence[Task]) -> Shields:
        for task in candidates:
            namespace, priority_class = task.pod.namespace, task.pod.template.spec.get("priorityClassName")
            if namespace == "kube-system" or priority_class in _CRITICAL:
                facts = {"namespace": namespace, "priorityClass": priority_class}
                yield task, Reason("system-critical", self.name, facts)
