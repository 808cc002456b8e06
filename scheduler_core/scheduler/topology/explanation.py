"""Why no HyperNode would do for a job."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import add_resources, natural, natural_resources
from scheduler_core.scheduler.cache.amounts import asked_for, excess
from scheduler_core.scheduler.cache.hypernodes import HyperNode, totals
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import HyperNodeSearch, JobTopology, SubJob


class Failure(NamedTuple):
    placed: int
    reason: Reason | None


class DryRunFailures:
    """Of all the dry runs that fail, the one that got furthest says most about why."""

    def __init__(self, cycle: Cycle, topology: JobTopology) -> None:
        self._cycle, self._topology, self._job = cycle, topology, topology.job
        self._attempt = cycle.evidence.attempts[self._job]
        self._placed_before = self._job.ready + self._job.pipelined
        self._of_subgroup = Failure(0, None)  # one for which no HyperNode would do
        self._of_task = Failure(0, None)  # one that was refused
        self._in_this_run: Reason | None = None

    def forget(self, concerned: Callable[[Task], bool]) -> None:
        refusals = self._attempt.task_refusals
        for task in list(filter(concerned, refusals)):
            del refusals[task]

    def no_hypernode_for(self, subjob: SubJob, search: HyperNodeSearch) -> None:
        if subjob.subgroup and subjob.subgroup.policy and subjob.highest_tier is not None and not self._in_this_run:
            self._in_this_run = _no_hypernode_fits(self._cycle, search, subjob.name)

    def job_tried(self, placed: int) -> None:
        if placed >= self._of_subgroup.placed:
            self._of_subgroup = Failure(placed, self._in_this_run)
        self._in_this_run = None

    def subjob_tried(
        self, subjob: SubJob, tasks: list[Task], hypernode: HyperNode, statement: Statement | None
    ) -> None:
        job, attempt, errors = self._job, self._attempt, self._cycle.fit_errors[self._job].by_task
        for task, error in errors.items():
            if hypernode.parent and task.subgroup is subjob.subgroup and error.message.startswith("0/"):
                errors[task] = replace(error, message=f"In hyperNode {hypernode.name}: {error.message}")
        if statement and statement.operations:
            return
        placed = job.ready + job.pipelined - self._placed_before + (0 if statement else attempt.rolled_back)
        refusal = next(filter(None, map(attempt.task_refusals.get, tasks)), None)
        if refusal and placed >= self._of_task.placed:
            self._of_task = Failure(placed, refusal)

    def explain(self, search: HyperNodeSearch) -> None:
        """The topology is to blame only if it kept the job from nodes, and not if the queue or all nodes refused."""
        attempt, root, refusal = self._attempt, self._topology.tree.root, self._of_task.reason
        attempt.rolled_back = max(self._of_subgroup.placed, self._of_task.placed)
        confined = self._of_subgroup.reason or (search.highest_tier is not None and search.highest_tier < root.tier)
        has_say = self._cycle.tiers.at["hypernode_gradients"] or not self._cycle.policies.hypernode_gradients
        if refusal and (not codes.NO_NODE_FITS.matches(refusal) or not confined or not has_say):
            attempt.refusal = None if refusal in attempt.task_refusals.values() else refusal
            return
        if not self._job.subgroup_policies and self._cycle.policies.hypernode_for_all_pending:
            pending = self._topology.subjobs[None].search(root).need
            search = replace(search, need=add_resources(excess(search.need, pending), pending))
        reason = self._of_subgroup.reason or _no_hypernode_fits(self._cycle, search)
        attempt.refusal = replace(reason, causes=(refusal,) if refusal else ())


def _no_hypernode_fits(cycle: Cycle, search: HyperNodeSearch, subgroup: str | None = None) -> Reason:
    hypernodes = search.low_enough()
    need = {name: amount for name, amount in search.need.items() if amount > 0}
    free = totals(cycle.nodes, cycle.nodes.future, hypernodes, need).clip(0)
    lacking = (1 - free / list(need.values())).clip(0).sum(axis=1)
    confined = search.highest_tier is not None and search.highest_tier < search.within.lineage()[-1].tier
    facts: codes.NoHyperNodeFits = {
        "highestTier": search.highest_tier if confined else None,
        "need": natural_resources(asked_for(need)),
        "hypernodes": len(hypernodes),
        "tried": int(np.count_nonzero(lacking == 0)),
    }
    if subgroup:
        facts["subGroup"] = subgroup
    if search.allocated_in and search.allocated_in.ref:
        facts["within"] = search.allocated_in.ref
    if hypernodes:
        place = int(lacking.argmin())
        room = {name: natural(name, amount) for name, amount in zip(need, free[place].tolist(), strict=True)}
        facts["nearest"] = {"hypernode": hypernodes[place].ref, "tier": hypernodes[place].tier, "free": room}
    return codes.NO_HYPERNODE_FITS("network-topology-aware", facts)
