from operator import attrgetter

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.nodes import PODS
from scheduler_core.scheduler.cache.statuses import ALLOCATED, BINDING, PENDING, PIPELINED
from scheduler_core.scheduler.framework.action import ERROR_CACHE, Action
from scheduler_core.scheduler.framework.backlog import JobsByQueue
from scheduler_core.scheduler.framework.fit_errors import FitError
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.policies import BestEffort


class Backfill(Action):
    """Places the pods that request nothing, with no regard for queues' shares."""

    name = "backfill"
    ARGUMENTS = (ERROR_CACHE,)

    def execute(self) -> None:
        cycle = self.cycle
        if cycle.policies.best_effort is BestEffort.ALLOCATED:
            return
        if cycle.policies.backfill_takes_pipelined:
            for task in [task for task in cycle.placed if task.status == PIPELINED and task.shape.best_effort]:
                cycle.ledger.move(task, PENDING, None)
                del cycle.placed[task]
        stopped: Reason | None = None
        for job, tasks in self._in_order():
            if stopped:
                self.evidence.job_refused(job, stopped)
                continue
            self.evidence.step("job", job)
            for task in tasks:
                if not self._place(task) and cycle.policies.backfill_stops_at_failure:
                    stopped = codes.BACKFILL_STOPPED(self.name, {"pod": task.pod.ref})
                    break

    def _in_order(self) -> list[tuple[Job, list[Task]]]:
        cycle = self.cycle
        tasks = {job: found for job in self.shortcuts.jobs_to_backfill() if (found := self._best_effort_tasks(job))}
        if not cycle.policies.backfill_in_order:
            by_chance = sorted(cycle.valid(tasks), key=lambda job: cycle.ledger.cluster.ties.lot("podgroup", job.name))
            return [(job, sorted(tasks[job], key=attrgetter("lot"))) for job in by_chance]
        jobs = JobsByQueue(self.tiers, cycle.valid(tasks))
        return [(job, self.tiers.in_task_order(tasks[job])) for queue in jobs.queues() for job in jobs.drain(queue)]

    def _best_effort_tasks(self, job: Job) -> list[Task]:
        return [task for task in job.pending if task.shape.best_effort and not self.cycle.is_held_back(task)]

    def _place(self, task: Task) -> bool:
        cycle, picker = self.cycle, self.shortcuts.node_picker(task, by_resources=False)
        pick = picker.pick if cycle.policies.backfill_scores_nodes else picker.pick_any
        best = pick(task, cycle.pre_filter(task))
        if isinstance(best, FitError):
            cycle.no_node_for(task, best)
            return False
        Statement(cycle, task.job).allocate(task, self.nodes.names[best])
        if self.tiers.job_ready(task.job):
            self._bind(task.job)
        return True

    def _bind(self, job: Job) -> None:
        """This binds what allocate has left holding a place, too."""
        for task in job.tasks:
            if task.status == ALLOCATED:
                if self.nodes.idle[PODS, self.nodes.index[task.node or ""]] < 0:
                    return  # the bind is refused, as the node has its full count of pods
                self.cycle.ledger.move(task, BINDING, task.node)
        self.evidence.step("commit", job)
