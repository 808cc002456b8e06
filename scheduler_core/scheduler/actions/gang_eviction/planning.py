"""Finding a gang its places in a HyperNode from which the victims have been taken."""

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import dynamic_refusals
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.picking import picker_for
from scheduler_core.scheduler.statement import Statement
from scheduler_core.scheduler.tasks import Task
from scheduler_core.scheduler.topology.demands import Demands, Part, total_request
from scheduler_core.scheduler.topology.tree import HyperNode


class Planner:
    """Unlike allocate it takes the first HyperNode that fits, and places all of a part's pods or none."""

    def __init__(self, cycle: Cycle, job: Job) -> None:
        self.cycle, self.job, self.demands = cycle, job, Demands(cycle.ledger, job)
        work = self.demands.split(task for task in cycle.claimants(job) if not task.shape.best_effort)
        turn = self.demands.turns(cycle.tiers)
        parts = sorted(work, key=turn)[: 1 if cycle.tiers.job_ready(job) else None]
        self._work = {part: work[part] for part in parts}
        self.tasks = [task for tasks in self._work.values() for task in tasks]
        self.need = total_request(self.tasks)
        self.obstacle: Reason | None = None  # what stopped the last try

    def pipeline(self, domain: HyperNode, statement: Statement) -> bool:
        """Says whether the job is now pipelined. If not, the statement is for the caller to discard."""
        for part, tasks in self._work.items():
            batches = part.search(domain, evicting=True).batches(self.cycle.tiers)
            if not any(self._try(part, tasks, hypernode, statement) for batch in batches for hypernode in batch):
                return False
            if self.cycle.tiers.job_pipelined(self.job):
                return True
        return False

    def _try(self, part: Part, tasks: list[Task], hypernode: HyperNode, into: Statement) -> bool:
        tiers, trial = self.cycle.tiers, Statement(self.cycle, self.job)
        if all(self._pipeline_task(task, hypernode, trial) for task in tasks) and (
            tiers.gang_ready(self.job, part.subgroup) or tiers.gang_pipelined(self.job, part.subgroup)
        ):
            into.merge(trial)
            return True
        trial.discard()
        return False

    def _pipeline_task(self, task: Task, hypernode: HyperNode, statement: Statement) -> bool:
        cycle = self.cycle
        if refusal := cycle.tiers.refuse_allocation(task):
            self.obstacle = refusal
            return False
        nodes, failure = hypernode.nodes, cycle.attempt(self.job).fit_errors.get(task)
        if failure and failure.hopeless is not None and not failure.hopeless.all():
            nodes = nodes & ~failure.hopeless
        # Volcano trusts the evictions to mend whatever they might, and does not check that they have.
        lasting = [(plugin, refusal) for plugin, refusal in dynamic_refusals(cycle, task) if not refusal.resolvable]
        picker = picker_for(cycle, task, nodes)
        index = picker.pick(task, lasting)
        if index is None:
            self.obstacle = picker.failure(task, lasting).reason
            return False
        if not all(plugin.can_seat(task, index) for plugin in cycle.tiers.at["can_seat"]):
            return False
        statement.pipeline(task, cycle.nodes.names[index], evicting=True)
        return True
