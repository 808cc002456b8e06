from collections.abc import Sequence
from functools import cmp_to_key
from typing import Any

from scheduler_core.model import codes, fields
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, natural
from scheduler_core.scheduler.cache.amounts import dominant_share
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugin import Conflict, Plugin, Shields
from scheduler_core.scheduler.plugins.queues.share_tree import ShareTree
from scheduler_core.scheduler.policies import Turns

_SAME_SHARE = 1e-6
_WEIGHT = "volcano.sh/namespace.weight"
_PROPORTION = Conflict(
    "proportion", "error", "proportion and drf with hierarchy enabled conflicts", "enableHierarchy", in_same_tier=True
)


class Drf(Plugin):
    """The job with the smallest share of any resource goes first. With enableHierarchy, queues are ordered so too."""

    name = "drf"
    FLAGS = ("enableHierarchy",)
    CONFLICTS = (_PROPORTION,)
    stable_job_order = True
    exact_rollback = True
    same_for_replicas = True

    def joins(self, stage: str) -> bool:
        needs_tree = stage in ("open", "moved", "queue_order", "shield_from_reclaim")
        return super().joins(stage) and (not needs_tree or bool(self.flags.get("enableHierarchy")))

    def _share(self, held: Resources) -> float:
        return dominant_share(held, self.ledger.nodes.total) if held else 0.0

    def namespace_order(self, namespace: str) -> float:
        return self._weighted_share(namespace, self._held_in(namespace))

    def _held_in(self, namespace: str) -> Resources:
        held: Resources = {}
        for job in self.ledger.jobs:
            if job.queue_info and job.podgroup.namespace == namespace:
                add_resources(held, job.held)
        return held

    def _weighted_share(self, namespace: str, held: Resources) -> float:
        quotas = (quota for quota in self.ledger.objects("resourcequota").values() if quota.namespace == namespace)
        weights = [natural(_WEIGHT, fields.quota(quota).hard.get(_WEIGHT, 0)) for quota in quotas]
        return self._share(held) / max([1, *weights])

    def job_order(self, job: Job) -> float:
        return self._share(job.held)

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        by_namespace = self.ledger.policies.turns is Turns.BY_NAMESPACE and self.flags.get("enableNamespaceOrder", True)
        return (self._shield_by_namespace if by_namespace else self._shield_by_job)(preemptor, candidates)

    def _shield_by_namespace(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        """Jobs' shares decide only within a namespace, or between two whose shares would be equal."""
        own = preemptor.pod.namespace
        ours = self._weighted_share(own, add_resources(self._held_in(own), preemptor.shape.charged))
        left = {name: self._held_in(name) for name in {task.pod.namespace for task in candidates}}
        undecided = []
        for task in candidates:
            name = task.pod.namespace
            theirs = (
                ours if name == own else self._weighted_share(name, add_resources(left[name], task.shape.charged, -1))
            )
            if ours > theirs + _SAME_SHARE:
                yield task, self._not_larger(theirs, ours)
            elif ours >= theirs:
                undecided.append(task)
        yield from self._shield_by_job(preemptor, undecided)

    def _not_larger(self, theirs: float, ours: float) -> Reason:
        return codes.SHARE_NOT_LARGER(self.name, {"share": round(theirs, 4), "claimantShare": round(ours, 4)})

    def _shield_by_job(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        ours = self._share(_with(preemptor, 1))
        left: dict[Job, Resources] = {}
        for task in candidates:
            held = left.setdefault(task.job, dict(task.job.held))
            theirs = self._share(add_resources(held, task.shape.charged, -1))
            if ours > theirs + _SAME_SHARE:
                yield task, self._not_larger(theirs, ours)

    def open(self) -> None:
        self._tree: ShareTree | None = None

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        self._tree = None

    def queue_order(self, queue: QueueInfo) -> Any:
        return cmp_to_key(self._compare)(queue)

    def _compare(self, one: QueueInfo, other: QueueInfo) -> int:
        self._tree = self._tree or ShareTree(self.ledger, {})
        return self._tree.compare(one, other)

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        ours = preemptor.job.queue
        for task in candidates:
            afterwards = ShareTree(self.ledger, {preemptor.job: _with(preemptor, 1), task.job: _with(task, -1)})
            if afterwards.compare(ours, task.job.queue) >= 0:
                facts: codes.BetweenQueues = {"queue": task.job.queue.ref, "claimantQueue": ours.ref}
                yield task, codes.QUEUE_SHARE_NOT_LARGER(self.name, facts)


def _with(task: Task, times: int) -> Resources:
    return add_resources(dict(task.job.held), task.shape.charged, times)
