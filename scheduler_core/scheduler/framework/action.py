"""What an action is given. docs/plugins.md shows how to write one."""

from collections.abc import Mapping
from typing import Any

from scheduler_core.model import codes
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.shortcuts import Shortcuts
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.plugin import Argument, Configurable, CycleView, Reason, Task


class Action(Configurable):
    """Made for one cycle."""

    view: CycleView  # what a plugin has as its `cycle`

    def __init__(self, cycle: Cycle, shortcuts: Shortcuts, arguments: Mapping[str, Any]) -> None:
        self.cycle, self.shortcuts, self.arguments = cycle, shortcuts, arguments
        self.tiers, self.nodes, self.evidence = cycle.tiers, cycle.nodes, cycle.evidence

    def run(self) -> None:
        self.evidence.action = self.name
        self.evidence.step("action")
        self.execute()

    def execute(self) -> None:
        raise NotImplementedError

    def evict(self, task: Task, cause: Reason) -> None:
        """At once and for nobody in particular, as shuffle does."""
        job = task.job
        facts: codes.Evicted = {"node": task.node or "", "queue": job.queue.ref, "priority": job.priority}
        statement = Statement(self.cycle, job)
        statement.evict(task, codes.EVICTED(self.name, facts, (cause,)))
        statement.commit()


ERROR_CACHE = Argument(
    "predicateErrorCacheEnable",
    "bool",
    True,
    "A node that has refused one pod of a task is not asked again for the task's next pods.",
)
