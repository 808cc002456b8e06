"""Placing a gang of sub-groups without the dry runs that are sure to fail or to lose.

Those leave only the evidence for why pods wait. So this search stands if it places every pod, and otherwise the full
one follows it. The last dry run of a batch is never skipped: Volcano's event quotes its error even for a placed gang.
"""

from collections import Counter, deque
from collections.abc import Collection, Sequence

import numpy as np

from scheduler_core.scheduler.cache.hypernodes import HyperNode
from scheduler_core.scheduler.cache.jobs import Gang, Job, Task
from scheduler_core.scheduler.cache.nodes import slots
from scheduler_core.scheduler.cache.statuses import ALLOCATED
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.placement.job_topology import HyperNodeSearch, SubJob
from scheduler_core.scheduler.plugins.gang import Gang as GangPlugin
from scheduler_core.scheduler.plugins.network_topology_aware import NetworkTopologyAware
from scheduler_core.scheduler.shortcuts.promises import Promises
from scheduler_core.scheduler.topology.allocation import Allocation, DryRun

# Only of these is it known that a sub-group needs its minimum, and that a HyperNode's score is its own affair.
_RESTS_ON = {"subgroup_ready": GangPlugin, "subgroup_pipelined": GangPlugin, "score_hypernodes": NetworkTopologyAware}


def may_skip_dry_runs(cycle: Cycle, promises: Promises, job: Job, tasks: Collection[Task]) -> bool:
    if cycle.evidence.trace or not (job.subgroup_policies and promises.all_or_nothing):
        return False
    if any([type(plugin) for plugin in cycle.tiers.at[stage]] != [kind] for stage, kind in _RESTS_ON.items()):
        return False
    # A gated pod still waits once it is placed, and trying one with a claim may warn of a crash.
    is_plain = not any(task.gated or task.pod.template.has_claims for task in tasks)
    return is_plain and len(job.pending) == len(tasks) <= _lacking(job)


class WholeGang(Allocation):
    def run(self, tasks: deque[Task]) -> Statement | None:
        """None unless the best dry run allocates all the tasks."""
        runs = self._dry_runs(tasks, self.topology.search())
        best = self._best(runs) if runs else None
        if best and sum(operation.status == ALLOCATED for operation in best.operations) == len(tasks):
            return self._for_real(best, tasks)
        return None

    def _try_batch(self, work: dict[SubJob, list[Task]], batch: list[HyperNode]) -> list[DryRun]:
        tasks = [task for own in work.values() for task in own]
        return super()._try_batch(work, [*self._with_room(self.job, tasks, batch[:-1]), *batch[-1:]])

    def _best_for_subjob(self, subjob: SubJob, tasks: list[Task], search: HyperNodeSearch) -> DryRun | None:
        if subjob.subgroup is None or any(task.node for task in subjob.tasks):  # its pods would break ties of scores
            return super()._best_for_subjob(subjob, tasks, search)
        for batch in filter(None, self.tiers.hypernode_gradients(search)):
            roomy = self._with_room(subjob.subgroup, tasks, batch)
            scores = dict(zip(roomy, self._scores(subjob.tasks, roomy) if roomy else (), strict=True))
            best_first = sorted(roomy, key=lambda one: self._merit(one, scores[one]), reverse=True)
            run = next(filter(None, (self._try_subjob(subjob, tasks, one) for one in best_first)), None)
            if not run or run.hypernode is not batch[-1]:
                self._try_subjob(subjob, tasks, batch[-1])
            if run:
                return run._replace(score=scores[run.hypernode])
        return None

    def _with_room(self, gang: Gang, tasks: Collection[Task], hypernodes: Sequence[HyperNode]) -> list[HyperNode]:
        """Those in which the gang might get to its minimum, if each shape of pod had all the free room to itself."""
        members = np.array([one.nodes for one in hypernodes], np.int64).reshape(len(hypernodes), self.cycle.nodes.count)
        most = np.zeros(len(hypernodes), np.int64)
        for shape, count in Counter(task.shape for task in tasks).items():
            most += np.minimum(members @ np.minimum(slots(shape, self.cycle.nodes.future), count), count)
        return [one for one, pods in zip(hypernodes, most.tolist(), strict=True) if pods >= _lacking(gang)]


def _lacking(gang: Gang) -> int:
    return gang.minimum - gang.ready - gang.pipelined
