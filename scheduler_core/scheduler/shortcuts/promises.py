"""The promises that hold for a configuration: those that every plugin with a say in the matter makes."""

from scheduler_core.scheduler.cache.amounts import UNLIMITED
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.plugin import Plugin

_STAGES_FOR_A_POD = ("refuse_allocation", "refuse_reclaim", "shield_from_preempt", "shield_from_reclaim", "can_seat")


class Promises:
    def __init__(self, tiers: Tiers) -> None:
        at, self._tiers = tiers.at, tiers
        self.stable_job_order = tiers.judges_jobs_alone("job_order", "job_invalid")
        self.stable_conditions = tiers.judges_jobs_alone("job_unschedulable")
        self.starves_below_minimum = all(plugin.starves_below_minimum for plugin in at["job_starving"])
        self.exact_rollback = all(plugin.exact_rollback for plugin in at["moved"])
        self.same_for_replicas = all(plugin.same_for_replicas for stage in _STAGES_FOR_A_POD for plugin in at[stage])
        # reclaim asks whether a queue may reclaim, not whether it may be allocated more.
        self.reclaim_obeys_room = all(
            plugin.reclaim_obeys_room and plugin in at["refuse_reclaim"] for plugin in at["allocation_room"]
        )
        first_to_vote = [plugin for tier in tiers.by_tier["job_pipelined"][:1] for plugin in tier]
        # Whether trying a job that stays below its minimum is sure to leave no trace.
        self.all_or_nothing = self.exact_rollback and all(
            any(plugin.needs_minimum for plugin in plugins) for plugins in (first_to_vote, at["job_ready"])
        )

    def filters_are_steady(self, task: Task) -> bool:
        return all(plugin.filter_is_steady(task) for plugin in self._tiers.at["filter"])

    def skips_pre_filter(self, task: Task) -> bool:
        return all(plugin.skips_pre_filter(task) for plugin in self._tiers.at["filter"])

    def allocation_room(self, queue: QueueInfo, resource: str) -> float:
        room = UNLIMITED
        for plugin in self._tiers.at["allocation_room"]:
            if (left := plugin.allocation_room(queue, resource)) < room:
                room = left
        return room

    def open_tiers(
        self, stage: str, preemptor_priority: int, queue: QueueInfo, priority: int, now: bool = False
    ) -> list[list[Plugin]]:
        """The tiers that might give up such a job's pods, each as its plugins whose protection is sure to hold.

        That is for the rest of the cycle, or with `now`, in reclaim until the queue is allocated more.
        """
        found = []
        for tier in self._tiers.by_tier[stage]:
            # With three or more in a tier, only the last is sure to have the last word.
            decisive = tier if len(tier) < 3 else tier[-1:]
            for plugin in decisive:
                if plugin.protects_all(stage, preemptor_priority, queue, priority) or (
                    now and plugin.protects_all_now(queue)
                ):
                    break
            else:
                found.append(decisive)
        return found
