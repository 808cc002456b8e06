"""Passing over a job with nominated pods, though preempt treats such a pod otherwise once an action has tried it.

Few of those jobs ever get a turn in preempt. So the actions before it pass over all but those that lately had one, and
if another is about to have one, the cycle starts over with that job tried.
"""

from scheduler_core.model.durations import SECOND
from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.shortcuts.promises import Promises
from scheduler_core.scheduler.shortcuts.waiting import PodsByJob

_LATELY = 60 * SECOND
_CAN_BE_UNDONE = {"allocate", "backfill", "reclaim"}


class PassedOverError(Exception):
    def __init__(self, job: Job) -> None:
        self.job = job


class NominatedJobs:
    def __init__(self, pods: PodsByJob, promises: Promises) -> None:
        self._pods, self._promises = pods, promises
        self._last_turns: dict[Job, int] = {}

    def open(self, cycle: Cycle) -> None:
        self._cycle = cycle
        self.preempts_to_come = cycle.actions.count("preempt")
        self._had_whole_turn: set[Job] = set()
        if self.preempts_to_come:
            self._last_turns = {job: at for job, at in self._last_turns.items() if cycle.now - at < _LATELY}
            earlier = cycle.actions[int(cycle.actions[0] == "enqueue") : cycle.actions.index("preempt")]
            is_undone = self._promises.exact_rollback and not cycle.policies.lifts_allocation_gates
            self._can_start_over = is_undone and self.preempts_to_come == 1 and _CAN_BE_UNDONE.issuperset(earlier)

    def must_be_tried(self, job: Job) -> bool:
        """By an action that comes before preempt."""
        return self._pods[job].any_nominated and (job in self._last_turns or not self._can_start_over)

    def can_be_made_up_for(self, job: Job) -> bool:
        """Whether `before_turn_within` can stand in for the tries of a turn in preempt that come to nothing."""
        pods, promises = self._pods[job], self._promises
        if not pods.any_nominated:
            return True
        return promises.starves_below_minimum and all(map(promises.skips_pre_filter, pods.samples))

    def before_turn(self, job: Job) -> None:
        """In which it preempts other jobs. Raises PassedOverError."""
        self._had_whole_turn.add(job)
        if not self._cycle.evidence.detailed:
            may_have_been_passed_over = self._pods[job].any_nominated and not self.must_be_tried(job)
            self._last_turns[job] = self._cycle.now
            if may_have_been_passed_over:
                raise PassedOverError(job)

    def cut_short(self, job: Job) -> None:
        self._had_whole_turn.discard(job)

    def before_turn_within(self, job: Job) -> None:
        """Raises PassedOverError."""
        if job in self._had_whole_turn or not self._pods[job].any_nominated:
            return
        if not self.can_be_made_up_for(job):
            self.before_turn(job)
        for task in job.pending:
            if task.pod.nominated_node:
                self._cycle.pre_filtered.setdefault(task, ())
