"""How allocate takes on a job with a network topology or sub-groups."""

from collections import deque

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import JobTopology
from scheduler_core.scheduler.topology.allocation import AllocateTasks, Allocation
from scheduler_core.scheduler.topology.by_tier import AllocationByTier


def allocate_by_topology(cycle: Cycle, job: Job, tasks: deque[Task], allocate_tasks: AllocateTasks) -> Statement | None:
    """Takes tasks off the queue, and returns the open statement if the job is ready or pipelined."""
    ledger, policies = LedgerView(cycle.ledger), cycle.policies
    topology = JobTopology(ledger, job)
    if topology.tree.fault and (topology.has_topology if policies.hypernode_gradients else topology.has_limit):
        cycle.evidence.job_refused(job, topology.tree.fault)
        return None
    if topology.has_limit and not (policies.hypernode_gradients or job.subgroup_policies):
        return AllocationByTier(cycle, topology, allocate_tasks).run(tasks)
    _warn_of_lost_limit(ledger, topology, bool(cycle.tiers.at["hypernode_gradients"]))
    if job.subgroup_policies and policies.subgroups_need_hard_topology and not topology.has_limit:
        _pass_over_subgroups(cycle, tasks)
    allocation = Allocation(cycle, topology, allocate_tasks)
    if not (topology.has_limit or job.subgroup_policies):
        return allocation.run_anywhere(tasks)
    return allocation.run(tasks) if tasks else None


def _warn_of_lost_limit(ledger: LedgerView, topology: JobTopology, has_plugin: bool) -> None:
    if topology.has_limit and not has_plugin:
        lack = "the network-topology-aware plugin"
    elif topology.has_topology and not (topology.has_limit or topology.is_soft):
        lack = "highestTierAllowed or a known tier name"
    else:
        return
    ledger.warn(
        "topology-ignored", f"a networkTopology sets no limit without {lack}; Volcano places such jobs anywhere"
    )


def _pass_over_subgroups(cycle: Cycle, tasks: deque[Task]) -> None:
    for task in [task for task in tasks if task.subgroup and task.subgroup.policy]:
        tasks.remove(task)
        cycle.evidence.task_refused(task, codes.SUBGROUPS_PASSED_OVER("allocate", {}))
