"""Hierarchical DRF. Queues name their place in a tree, and its weights, in two annotations."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.cache.amounts import Amounts, dominant_share
from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.view import LedgerView


@dataclass
class _Branch:
    weight: float = 1
    children: dict[str | Job, "_Branch"] = field(default_factory=dict)
    held: Amounts = field(default_factory=dict)
    share: float = 0
    saturated: bool = False  # nothing beneath it could use more


class ShareTree:
    """The shares as they stand, or as they would if some jobs held something else."""

    def __init__(self, ledger: LedgerView, supposing: Mapping[Job, Resources]) -> None:
        self._total = ledger.nodes.total
        holdings = {job: supposing.get(job, job.held) for job in ledger.jobs if job.queue_info}
        taken: Resources = {}
        for held in holdings.values():
            add_resources(taken, held)
        exhausted = {name for name, amount in taken.items() if amount >= self._total.get(name, 0)}
        self._root = _Branch()
        self._paths = {queue: self._grow(queue) for queue in ledger.queues if queue.job_count}
        for job, held in holdings.items():
            wanted: Resources = {}
            for task in job.tasks:
                add_resources(wanted, task.shape.charged)
            saturated = any(
                n and wanted.get(name) and (n >= wanted[name] or name in exhausted) for name, n in held.items()
            )
            leaf = _Branch(held=held, share=dominant_share(held, self._total), saturated=saturated)
            self._paths[job.queue][-1].children[job] = leaf
        self._add_up(self._root)

    def _grow(self, queue: QueueInfo) -> list[_Branch]:
        annotations = queue.queue.annotations
        names = annotations.get("volcano.sh/hierarchy", "").split("/")
        weights = annotations.get("volcano.sh/hierarchy-weights", "").split("/")
        path = [self._root]
        for name, weight in zip(names[1:], weights[1:], strict=False):
            is_number = weight.replace(".", "", 1).isdecimal()
            path.append(path[-1].children.setdefault(name, _Branch(max(float(weight), 1) if is_number else 1)))
        return path

    def _add_up(self, branch: _Branch) -> None:
        """Children that want more are scaled to the smallest among them, so that one large one starves no sibling."""
        children = branch.children.values()
        for child in children:
            if child.children:
                self._add_up(child)
        smallest = min([1, *(child.share for child in children if child.share and not child.saturated)])
        held: dict[str, float] = {}
        for child in children:
            for name, amount in child.held.items() if child.share else ():
                held[name] = held.get(name, 0) + amount * (1 if child.saturated else smallest / child.share)
        branch.held, branch.share = held, dominant_share(held, self._total)
        branch.saturated = all(child.saturated for child in children)

    def compare(self, one: QueueInfo, other: QueueInfo) -> int:
        """Negative if the first has the better claim, judged at the highest level where they differ."""
        for left, right in zip(self._paths[one], self._paths[other], strict=False):
            mine, theirs = ((branch.saturated, branch.share / branch.weight) for branch in (left, right))
            if mine != theirs:
                return -1 if mine < theirs else 1
        return 0
