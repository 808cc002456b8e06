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
        for task in [task for task in cycle.placed if task.status == PIPELINED and task.shape.best_effort]:
            cycle.ledger.move(task, PENDING, None)
            del cycle.placed[task]
        tasks = {job: found for job in self.shortcuts.jobs_to_backfill() if (found := _best_effort_tasks(job))}
        jobs = JobsByQueue(self.tiers, cycle.valid(tasks))
        for queue in jobs.queues():
            for job in jobs.drain(queue):
                self.evidence.step("job", job)
                for task in self.tiers.in_task_order(tasks[job]):
                    self._place(task)

    def _place(self, task: Task) -> None:
        cycle = self.cycle
        cycle.pre_filter(task)
        best = self.shortcuts.node_picker(task, by_resources=False).pick(task, cycle.predicates.dynamic(task))
        if isinstance(best, FitError):
            cycle.no_node_for(task, best)
            return
        Statement(cycle, task.job).allocate(task, self.nodes.names[best])
        if self.tiers.job_ready(task.job):
            self._bind(task.job)

    def _bind(self, job: Job) -> None:
        """This binds what allocate has left holding a place, too."""
        for task in job.tasks:
            if task.status == ALLOCATED:
                if self.nodes.idle[PODS, self.nodes.index[task.node or ""]] < 0:
                    return  # the bind is refused, as the node has its full count of pods
                self.cycle.ledger.move(task, BINDING, task.node)
        self.evidence.step("commit", job)


def _best_effort_tasks(job: Job) -> list[Task]:
    return [task for task in job.pending if task.shape.best_effort and not task.gated]
