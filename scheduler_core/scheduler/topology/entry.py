"""How allocate takes on a job with a network topology or sub-groups."""

from collections import deque
from collections.abc import Iterable

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.shortcuts import Shortcuts
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import JobTopology
from scheduler_core.scheduler.topology.allocation import AllocateTasks, Allocation
from scheduler_core.scheduler.topology.by_tier import AllocationByTier


def allocate_by_topology(
    cycle: Cycle, job: Job, tasks: deque[Task], allocate_tasks: AllocateTasks, shortcuts: Shortcuts
) -> Statement | None:
    """Takes tasks off the queue, and returns the open statement if the job is ready or pipelined."""
    ledger, policies = LedgerView(cycle.ledger), cycle.policies
    topology = JobTopology(ledger, job)
    if topology.tree.fault and (topology.has_topology if policies.hypernode_gradients else topology.has_limit):
        cycle.evidence.job_refused(job, topology.tree.fault)
        return None
    if topology.has_limit and not (policies.hypernode_gradients or job.subgroup_policies):
        return AllocationByTier(cycle, topology, allocate_tasks).run(tasks)
    if topology.has_topology and not (topology.has_limit or topology.is_soft):
        _warn(cycle, "highestTierAllowed or a known tier name")
    if job.subgroup_policies and policies.subgroups_need_hard_topology and not topology.has_limit:
        _pass_over_subgroups(cycle, tasks)
    allocation = Allocation(cycle, topology, allocate_tasks)
    if not (topology.has_limit or job.subgroup_policies):
        return allocation.run_anywhere(tasks)
    if not tasks:
        return None
    return shortcuts.place_whole_gang(topology, tasks, allocate_tasks) or allocation.run(tasks)


def warn_of_absent_plugin(cycle: Cycle, jobs: Iterable[Job]) -> None:
    """Apart from allocate, which never sees a job that is not enqueued or that asks for nothing."""
    if cycle.policies.hypernode_gradients and not cycle.tiers.at["hypernode_gradients"]:
        for group in (job.group for job in jobs if job.group):
            if group.network_topology or any(policy.get("networkTopology") for policy in group.subgroup_policies):
                _warn(cycle, "the network-topology-aware plugin")


def _warn(cycle: Cycle, lack: str) -> None:
    message = f"a networkTopology sets no limit without {lack}; Volcano places such jobs anywhere"
    LedgerView(cycle.ledger).warn("topology-ignored", message)


def _pass_over_subgroups(cycle: Cycle, tasks: deque[Task]) -> None:
    for task in [task for task in tasks if task.subgroup and task.subgroup.policy]:
        tasks.remove(task)
        cycle.evidence.task_refused(task, codes.SUBGROUPS_PASSED_OVER("allocate", {}))
