"""Finding a gang its places in a HyperNode from which the victims have been taken."""

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.hypernodes import HyperNode
from scheduler_core.scheduler.cache.jobs import Job, Task, total_request
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import FitError
from scheduler_core.scheduler.framework.predicates import unresolvable
from scheduler_core.scheduler.framework.shortcuts import Shortcuts
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import JobTopology, SubJob
from scheduler_core.scheduler.topology.order import subjob_order


class GangPlanner:
    """Unlike allocate it takes the first HyperNode that fits, and places all of a subjob's pods or none."""

    def __init__(self, cycle: Cycle, shortcuts: Shortcuts, job: Job) -> None:
        self.cycle, self._shortcuts, self.job = cycle, shortcuts, job
        self.topology = JobTopology(LedgerView(cycle.ledger), job)
        work = self.topology.split(task for task in cycle.pending_tasks(job) if not task.shape.best_effort)
        subjobs = sorted(work, key=subjob_order(cycle.tiers, self.topology))[
            : 1 if cycle.tiers.job_ready(job) else None
        ]
        self._work = {subjob: work[subjob] for subjob in subjobs}
        self.tasks = [task for tasks in self._work.values() for task in tasks]
        self.need = total_request(self.tasks)
        self.obstacle: Reason | None = None  # what stopped the last try

    def pipeline(self, domain: HyperNode, statement: Statement) -> bool:
        """Says whether the job is now pipelined. If not, the statement is for the caller to discard."""
        for subjob, tasks in self._work.items():
            batches = self.cycle.tiers.hypernode_gradients(subjob.search(domain, evicting=True))
            if not any(self._try(subjob, tasks, hypernode, statement) for batch in batches for hypernode in batch):
                return False
            if self.cycle.tiers.job_pipelined(self.job):
                return True
        return False

    def _try(self, subjob: SubJob, tasks: list[Task], hypernode: HyperNode, into: Statement) -> bool:
        tiers, statement = self.cycle.tiers, Statement(self.cycle, self.job)
        if all(self._pipeline_task(task, hypernode, statement) for task in tasks) and (
            tiers.gang_ready(self.job, subjob.subgroup) or tiers.gang_pipelined(self.job, subjob.subgroup)
        ):
            into.merge(statement)
            return True
        statement.discard()
        return False

    def _pipeline_task(self, task: Task, hypernode: HyperNode, statement: Statement) -> bool:
        cycle = self.cycle
        if refusal := cycle.tiers.refuse_allocation(task):
            self.obstacle = refusal
            return False
        nodes, error = hypernode.nodes, cycle.fit_errors[self.job].by_task.get(task)
        if error and error.unresolvable is not None and not error.unresolvable.all():
            nodes = nodes & ~error.unresolvable
        # Volcano trusts the evictions to mend whatever they might, and does not check that they have.
        best = self._shortcuts.node_picker(task, nodes).pick(task, unresolvable(cycle.predicates.dynamic(task)))
        if isinstance(best, FitError):
            self.obstacle = best.reason
            return False
        if not cycle.tiers.can_seat(task, best):
            return False
        statement.pipeline(task, cycle.nodes.names[best], after_eviction=True)
        return True
