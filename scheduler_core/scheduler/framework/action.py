"""What an action is given."""

from collections.abc import Mapping
from typing import Any

from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.shortcuts import Shortcuts
from scheduler_core.scheduler.plugin import Argument, Configurable


class Action(Configurable):
    """Made for one cycle."""

    def __init__(self, cycle: Cycle, shortcuts: Shortcuts, arguments: Mapping[str, Any]) -> None:
        self.cycle, self.shortcuts, self.arguments = cycle, shortcuts, arguments
        self.tiers, self.nodes, self.evidence = cycle.tiers, cycle.nodes, cycle.evidence

    def run(self) -> None:
        self.evidence.action = self.name
        self.evidence.step("action")
        self.execute()

    def execute(self) -> None:
        raise NotImplementedError


ERROR_CACHE = Argument(
    "predicateErrorCacheEnable",
    "bool",
    True,
    "A node that has refused one pod of a task is not asked again for the task's next pods.",
)
