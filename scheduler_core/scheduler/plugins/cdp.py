from collections.abc import Sequence

from scheduler_core.model import codes
from scheduler_core.model.durations import duration_or_none
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.plugin import Plugin, Shields

_COOLDOWN = "volcano.sh/cooldown-time"


class Cdp(Plugin):
    """Protects a running pod for its volcano.sh/cooldown-time after it was scheduled."""

    name = "cdp"
    same_for_replicas = True

    def joins(self, stage: str) -> bool:
        absent = stage == "shield_from_reclaim" and not self.ledger.policies.for_plugins.cdp_shields_from_reclaim
        return super().joins(stage) and not absent

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        for task in candidates:
            pod = task.pod
            cooldown = duration_or_none(pod.labels.get(_COOLDOWN, pod.template.annotations.get(_COOLDOWN)))
            if cooldown and pod.phase == "Running" and (until := (pod.bound_at or 0) + cooldown) > self.cycle.now:
                self.cycle.wake_at(until)
                yield task, codes.COOLING_DOWN(self.name, {"until": until})

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        return self.shield_from_preempt(preemptor, candidates)
