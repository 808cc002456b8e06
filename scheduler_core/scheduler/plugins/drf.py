from collections.abc import Sequence
from functools import cmp_to_key
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.amounts import dominant_share
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.plugin import Plugin, Shields
from scheduler_core.scheduler.plugins.share_tree import ShareTree
from scheduler_core.scheduler.tasks import Task

_SAME_SHARE = 1e-6


class Drf(Plugin):
    """The job with the smallest share of any resource goes first. With enableHierarchy, queues are ordered so too."""

    name = "drf"

    def joins(self, stage: str) -> bool:
        needs_tree = stage in ("open", "moved", "queue_order", "shield_from_reclaim")
        return super().joins(stage) and (not needs_tree or bool(self.flags.get("enableHierarchy")))

    def _share(self, held: Resources) -> float:
        return dominant_share(held, self.ledger.nodes.total) if held else 0.0

    def job_order(self, job: Job) -> float:
        return self._share(job.held)

    def shield_from_preempt(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        ours = self._share(_with(claimant, 1))
        left: dict[Job, Resources] = {}
        for task in candidates:
            held = left.setdefault(task.job, dict(task.job.held))
            theirs = self._share(add_resources(held, task.shape.request, -1))
            if ours > theirs + _SAME_SHARE:
                facts = {"share": round(theirs, 4), "claimantShare": round(ours, 4)}
                yield task, Reason("share-not-larger", self.name, facts)

    def open(self) -> None:
        self._tree: ShareTree | None = None

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        self._tree = None

    def queue_order(self, queue: Account) -> Any:
        return cmp_to_key(self._compare)(queue)

    def _compare(self, one: Account, other: Account) -> int:
        self._tree = self._tree or ShareTree(self.ledger, {})
        return self._tree.compare(one, other)

    def shield_from_reclaim(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        ours = claimant.job.queue
        for task in candidates:
            afterwards = ShareTree(self.ledger, {claimant.job: _with(claimant, 1), task.job: _with(task, -1)})
            if afterwards.compare(ours, task.job.queue) >= 0:
                facts = {"queue": task.job.queue.ref, "claimantQueue": ours.ref}
                yield task, Reason("queue-share-not-larger", self.name, facts)


def _with(task: Task, times: int) -> Resources:
    return add_resources(dict(task.job.held), task.shape.request, times)
