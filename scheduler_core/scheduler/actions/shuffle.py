from scheduler_core.scheduler.eviction.victim_tasks import evict_victim_tasks
from scheduler_core.scheduler.framework.action import Action


class Shuffle(Action):
    """Evicts the running pods that a plugin wants gone, for nobody in particular."""

    name = "shuffle"

    def execute(self) -> None:
        evict_victim_tasks(self.cycle)
