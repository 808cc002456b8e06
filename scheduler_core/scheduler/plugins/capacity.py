from collections.abc import Sequence
from functools import cmp_to_key
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.actions.victims import in_victim_order
from scheduler_core.scheduler.amounts import (
    TOLERANCE,
    UNLIMITED,
    Amounts,
    asked_for,
    dominant_share,
    schedulable,
    within,
)
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.plugin import Argument, Shields
from scheduler_core.scheduler.plugins import queue_limits as limits
from scheduler_core.scheduler.plugins.queue_tree import QueueTree
from scheduler_core.scheduler.tasks import Task


class Capacity(limits.QueueLimits):
    """Each queue states what it deserves, may borrow up to its capability, and gives back what it has borrowed."""

    name = "capacity"
    ARGUMENTS = (
        Argument("ancestorReclaimLevel", "int", 0, "How many levels of parents must be above their share too."),
        Argument("capacity.DynamicResourceAllocationEnable", "bool", True, "Count DRA devices.", simulated=False),
        Argument("capacity.DRAConsumableCapacityEnable", "bool", False, "Count DRA capacity.", simulated=False),
    )

    def joins(self, stage: str) -> bool:
        return super().joins(stage) and (stage != "victim_queue_order" or bool(self.flags.get("enableHierarchy")))

    def lay_out(self, queues: list[Account]) -> None:
        super().lay_out(queues)
        self._tree = QueueTree(queues) if self.flags.get("enableHierarchy") else None
        self.deserved = {}
        for queue in queues:
            stated, guarantee = schedulable(queue.queue.deserved), schedulable(queue.queue.guarantee)
            ceiling = {} if self._tree else self.ceilings[queue]
            capped = {name: min(amount, ceiling.get(name, UNLIMITED)) for name, amount in stated.items()}
            self.deserved[queue] = capped | {name: max(n, capped.get(name, 0)) for name, n in guarantee.items()}
        if self._tree and self._tree.root:
            root = self._tree.root
            stated = schedulable(root.queue.capability)
            self.ceilings[root] = {**stated} if asked_for(stated) else dict.fromkeys(self.ledger.nodes.total, UNLIMITED)
            self._hand_down(self._tree, root, self.ceilings[root])
        for queue in queues:
            self.report(queue, {"stated": limits.shown(queue.queue.deserved)})

    def _hand_down(self, tree: QueueTree, parent: Account, inherited: Amounts) -> None:
        guaranteed = limits.guarantees(tree.children[parent])
        for child in tree.children[parent]:
            capability = {**inherited, **limits.stated_capability(child)}
            self.ceilings[child] = limits.real_capability(child, self.ceilings[parent], guaranteed, capability)
            self._hand_down(tree, child, capability)

    def open(self) -> None:
        super().open()
        self._broken: Reason | None = None
        if tree := self._tree:
            parents = [queue for queue, children in tree.children.items() if children]
            fault = tree.fault or next(((queue.name, "job-in-parent") for queue in parents if queue.jobs), None)
            if fault:
                self._broken = Reason("queue-tree-broken", self.name, {"queue": f"queue/{fault[0]}", "fault": fault[1]})
            # Only a leaf's share follows what is allocated within the cycle.
            self._parent_ranks = {queue: self._rank(queue) for queue in parents}

    def line_of(self, queue: Account) -> Sequence[Account]:
        return self._tree.lines[queue] if self._tree else (queue,)

    def members(self, queue: Account) -> Sequence[Account]:
        return self._tree.members[queue] if self._tree else (queue,)

    def unusable(self, queue: Account) -> Reason | None:
        return self._broken or super().unusable(queue)

    def limit_source(self, queue: Account, resource: str, limit: float) -> str:
        source, line = super().limit_source(queue, resource, limit), self.line_of(queue)
        if source != "capability" and len(line) > 1:
            return "parent" if limit == self.ceilings[line[1]].get(resource, 0) else "guarantees"
        return source

    def _held(self, queue: Account) -> Resources:
        held: Resources = {}
        for member in self.members(queue):
            add_resources(held, member.allocated)
        return held

    def _rank(self, queue: Account) -> tuple[float, bool]:
        """A queue that deserves nothing counts as just satisfied."""
        deserved = self.deserved[queue]
        if not any(amount for name, amount in deserved.items() if name != "pods"):
            return 1, True
        return dominant_share(self._held(queue), deserved), False

    def queue_order(self, queue: Account) -> Any:
        if self._broken:
            return 0
        return -queue.queue.priority, cmp_to_key(self._compare_in_tree)(queue) if self._tree else self._rank(queue)

    def _compare_in_tree(self, one: Account, other: Account) -> int:
        """Two leaves compare as the branches in which they part."""
        assert self._tree
        depth = self._tree.shared_depth(one, other)
        branches = (self._tree.branch(queue, depth) for queue in (one, other))
        left, right = (self._parent_ranks.get(branch) or self._rank(branch) for branch in branches)
        return (left > right) - (left < right)

    def victim_queue_order(self, queue: Account, claimant: Account) -> int:
        return -self._tree.shared_depth(queue, claimant) if self._tree else 0

    def _ancestors(self, queue: Account) -> Sequence[Account]:
        """Those that reclaim looks at, nearest first. Root is never among them."""
        return self.line_of(queue)[1:-1][: max(self.arguments["ancestorReclaimLevel"], 0)]

    def refuse_reclaim(self, queue: Account, tasks: Sequence[Task]) -> Reason | None:
        asked = limits.total_request(tasks)
        if refusal := self.unusable(queue) or self.over_limit((queue,), asked):
            return refusal
        for owner in (queue, *self._ancestors(queue)):
            deserved = self.deserved[owner]
            if any(self.allocated(owner, name) + n < deserved.get(name, 0) + TOLERANCE for name, n in asked.items()):
                return None
        facts = self.within_deserved(queue, add_resources(self._held(queue), asked)).facts
        return Reason("beyond-deserved", self.name, facts | {"resources": list(asked)})

    def shield_from_reclaim(self, claimant: Task, candidates: Sequence[Task]) -> Shields:
        left: dict[Account, Resources] = {}
        for task, _ in in_victim_order(self.cycle, claimant.job, candidates):
            if not task.shape.asked.keys() & claimant.shape.asked.keys():
                yield task, Reason("no-shared-resource", self.name)
            elif reason := self._no_claim(claimant, task) or self._take(task, self._rivals(claimant, task), left):
                yield task, reason

    def shield_from_gang(self, claimant: Job, action: str, candidates: Sequence[Task]) -> Shields:
        left: dict[Account, Resources] = {}
        for task in candidates if action == "gangreclaim" else ():
            if reason := self._take(task, (), left):
                yield task, reason

    def _rivals(self, claimant: Task, victim: Task) -> list[Account]:
        """The victim's ancestors, where they are not the claimant's at the same level."""
        ours = self._ancestors(claimant.job.queue)
        theirs = enumerate(self._ancestors(victim.job.queue))
        return [ancestor for level, ancestor in theirs if ancestor not in ours[level : level + 1]]

    def _deserves_any(self, queue: Account, task: Task) -> bool:
        return any(self.deserved[queue].get(name) for name in task.shape.request)

    def _no_claim(self, claimant: Task, victim: Task) -> Reason | None:
        """Between relatives that both deserve nothing, neither takes from the other."""
        ours, theirs = claimant.job.queue, victim.job.queue
        if self._deserves_any(theirs, victim) or self._deserves_any(ours, claimant):
            return None
        if not set(self._ancestors(ours)) & set(self._ancestors(theirs)):
            return None
        return Reason("no-claim-on-sibling", self.name, {"queue": theirs.ref, "claimantQueue": ours.ref})

    def _take(self, task: Task, ancestors: Sequence[Account], left: dict[Account, Resources]) -> Reason | None:
        """Takes the task off what its queue and those ancestors have left, or says why it must stay."""
        if self._broken:
            return self._broken
        queue = task.job.queue
        for owner in (queue, *ancestors):
            if owner not in left:
                left[owner] = self._held(owner)
        guarantee = schedulable(queue.queue.guarantee)
        if not within(guarantee, add_resources(dict(left[queue]), task.shape.request, -1)):
            facts = {"queue": queue.ref, "allocated": limits.shown(left[queue]), "guarantee": limits.shown(guarantee)}
            return Reason("within-guarantee", self.name, facts)
        for owner in (queue, *ancestors):
            if self._deserves_any(owner, task) and not self._is_above(left[owner], self.deserved[owner], task):
                return self.within_deserved(owner, left[owner])
        for owner in (queue, *ancestors):
            add_resources(left[owner], task.shape.request, -1)
        return None

    @staticmethod
    def _is_above(held: Resources, deserved: Amounts, task: Task) -> bool:
        """Only resources that the task holds and the queue names count; cpu or memory stated as 0 are not named."""
        named = (
            name
            for name in task.shape.asked
            if deserved.get(name) or (name in deserved and name not in ("cpu", "memory"))
        )
        return any(held.get(name, 0) > deserved[name] for name in named)
