from collections import deque

from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task
from scheduler_core.scheduler.framework import turns
from scheduler_core.scheduler.framework.action import ERROR_CACHE, Action
from scheduler_core.scheduler.framework.error_cache import ErrorCache, starts_without_cache
from scheduler_core.scheduler.framework.fit_errors import FitError, FitErrors
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.policies import Nomination, Turns, WithoutEnqueue
from scheduler_core.scheduler.topology.allocation import WHOLE_JOB, Scope
from scheduler_core.scheduler.topology.entry import allocate_by_topology


class Allocate(Action):
    """Gives nodes to pending pods: a gang's minimum in one turn, then a pod a turn, neediest queue first."""

    name = "allocate"
    ARGUMENTS = (ERROR_CACHE,)

    def execute(self) -> None:
        cycle = self.cycle
        if "enqueue" not in cycle.actions:
            self._enqueue_without_vote()
        self._untried: dict[Job, deque[Task]] = {}
        if cycle.policies.turns is Turns.BY_QUEUE:
            turns.by_queue(cycle, self.shortcuts.jobs_to_allocate(), self._take_turn)
        elif cycle.backlog.to_allocate:
            loop = turns.by_namespace if cycle.policies.turns is Turns.BY_NAMESPACE else turns.by_stale_queue
            is_worth = self.shortcuts.worth_a_turn()
            loop(cycle, lambda job: (job in self._untried or is_worth(job)) and self._take_turn(job))

    def _take_turn(self, job: Job) -> bool:
        """Says whether the job wants another."""
        tasks = self._untried.get(job)
        if tasks is None:
            tasks = self._untried[job] = deque(self.tiers.in_task_order(self.cycle.tasks_to_allocate(job)))
        was_bound = bool(tasks) and self._allocate_job(job, tasks)
        return was_bound and bool(tasks)

    def _allocate_job(self, job: Job, tasks: deque[Task]) -> bool:
        """Binds what it has placed if the job is ready. One that is only pipelined holds its places for the cycle."""
        self.evidence.step("job", job)
        if job.is_placed_by_topology:
            statement = allocate_by_topology(self.cycle, job, tasks, self._allocate_tasks, self.shortcuts)
        else:
            statement = self._allocate_tasks(job, tasks)
        if not (statement and self.tiers.job_ready(job)):
            return False
        statement.commit()
        return True

    def _allocate_tasks(self, job: Job, tasks: deque[Task], scope: Scope = WHOLE_JOB) -> Statement | None:
        """Places tasks until the gang is ready. If it ends up neither ready nor pipelined, all is rolled back."""
        cycle, tiers, nodes = self.cycle, self.tiers, self.nodes
        statement, fit_errors = Statement(cycle, job), cycle.fit_errors[job]
        error_cache = ErrorCache(cycle, self.arguments[ERROR_CACHE.name])
        while tasks:
            task = tasks.popleft()
            if refusal := tiers.refuse_allocation(task):
                self.evidence.task_refused(task, refusal)
                continue
            if cycle.policies.lifts_allocation_gates and cycle.awaits_queue(task):
                cycle.ungated[task] = None
                continue
            if error := fit_errors.of_same_role(task):
                cycle.no_node_for(task, error)
                continue
            following = tasks[0] if tasks else None
            own_refusals = cycle.pre_filter(task)
            refusals = error_cache.with_earlier_refusals(task, own_refusals, following)
            picker = self.shortcuts.node_picker(task, scope.nodes)
            best = picker.pick(task, refusals, self._nominated_node(task) if task.pod.nominated_node else None)
            if isinstance(best, FitError):
                cycle.no_node_for(task, error_cache.explained(task, best, own_refusals, scope.nodes))
                if not cycle.policies.continues_after_failure:
                    tasks.clear()
                elif _others_may_suffice(job, scope.subgroup, fit_errors):
                    continue
                break
            if not nodes.in_transit or nodes.fits_now(task.shape, best):
                statement.allocate(task, nodes.names[best])
            else:  # it has room only once terminating pods have gone
                statement.pipeline(task, nodes.names[best])
            if scope.on_placed:
                scope.on_placed(best, picker.best_score)
            if tiers.gang_ready(job, scope.subgroup):
                return statement
        if tiers.gang_ready(job, scope.subgroup) or tiers.gang_pipelined(job, scope.subgroup):
            return statement
        self.evidence.gave_up(job, len(statement.operations))
        statement.discard()
        if error_cache.has_hidden_room and self.evidence.detailed and not scope.subgroup:
            self.evidence.attempts[job].held_by_error_cache |= starts_without_cache(cycle, job, scope.nodes)
        return None

    def _nominated_node(self, task: Task) -> int | None:
        """The one to try before all others."""
        nomination = self.cycle.policies.evictions.nomination
        index = self.nodes.index.get(task.pod.nominated_node or "")
        if index is None or nomination is Nomination.NONE:
            return None
        return index if nomination is Nomination.AWAITED or self.nodes.fits_now(task.shape, index) else None

    def _enqueue_without_vote(self) -> None:
        cycle, which = self.cycle, self.cycle.policies.without_enqueue
        jobs = list(cycle.backlog.to_enqueue) if which is WithoutEnqueue.PENDING else []
        if which is WithoutEnqueue.ALL:
            jobs = [job for job in cycle.ledger.jobs.values() if job.queue_info and job.phase != "Inqueue"]
        for job in jobs:
            cycle.enqueue(job)


def _others_may_suffice(job: Job, subgroup: SubGroup | None, fit_errors: FitErrors) -> bool:
    """After a task has found no node: whether the others could still make up the minimum."""
    gang = subgroup or job
    if job.minimum == job.size or gang.minimum >= gang.size:
        return False
    if subgroup:
        return True
    failed = {role for _, role in fit_errors.failed_roles}
    if job.required_roles or not job.podgroup.min_task_member:
        return all(job.role(role).is_ready for role in failed)
    return job.started + sum(task.role not in failed for task in job.pending) >= job.minimum
