from scheduler_core.scheduler.actions.placing import ERROR_CACHE
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import dynamic_refusals
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.nodes import PODS
from scheduler_core.scheduler.picking import picker_for
from scheduler_core.scheduler.plugin import Action
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import ALLOCATED, BINDING, PENDING, PIPELINED, Task


class Backfill(Action):
    """Places the pods that request nothing, with no regard for queues' shares."""

    name = "backfill"
    ARGUMENTS = (ERROR_CACHE,)
    may_be_put_off = True

    def run(self, cycle: Cycle) -> None:
        if not cycle.ledger.has_best_effort or cycle.release.has("besteffort-in-allocate"):
            return
        cycle.catch_up()
        for task in [task for task in cycle.placed if task.status == PIPELINED and task.shape.best_effort]:
            cycle.ledger.move(task, PENDING, None)
            del cycle.placed[task]
        # A job with such a pod never sleeps.
        wanting = {job: tasks for job in cycle.waiting.unplaced.awake if (tasks := _best_effort_tasks(job))}
        for _, jobs in cycle.by_queue(cycle.eligible(wanting)):
            for job in jobs:
                cycle.step("job", job)
                for task in cycle.tiers.in_task_order(wanting[job]):
                    self._place(cycle, task)

    def _place(self, cycle: Cycle, task: Task) -> None:
        cycle.shown_to_filters(task)
        job, dynamic = task.job, dynamic_refusals(cycle, task)
        picker = picker_for(cycle, task, None, by_resources=False)
        index = picker.pick(task, dynamic)
        if index is None:
            failure = picker.failure(task, dynamic)
            cycle.attempt(job).no_fit(task, failure)
            cycle.step("refuse", task, failure.reason)
            return
        Statement(cycle, job).allocate(task, cycle.nodes.names[index])
        picker.allocated(index)
        if cycle.tiers.job_ready(job):
            # This binds what allocate has left holding a place, too.
            for held in job.tasks:
                if held.status == ALLOCATED:
                    if cycle.nodes.idle[PODS, cycle.nodes.index[held.node or ""]] < 0:
                        return  # the bind is refused, as the node has its full count of pods
                    cycle.ledger.move(held, BINDING, held.node)
            cycle.step("commit", job)


def _best_effort_tasks(job: Job) -> list[Task]:
    return [task for task in job.pending if task.shape.best_effort and not task.gated]
