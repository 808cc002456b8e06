from collections.abc import Sequence
from functools import cmp_to_key
from typing import Any

from scheduler_core.model import codes
from scheduler_core.model.payloads import Sharing
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.cache.amounts import (
    TOLERANCE,
    UNLIMITED,
    Amounts,
    asked_for,
    dominant_share,
    schedulable,
    shown,
    within,
)
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugin import Argument, Conflict, Shields
from scheduler_core.scheduler.plugins.queues import limits
from scheduler_core.scheduler.plugins.queues.tree import QueueTree

_PROPORTION = Conflict(
    "proportion",
    "warning",
    "proportion and capacity are not meant to be used together: both limit each queue, so keep one",
)


class Capacity(limits.QueueLimits):
    """Each queue states what it deserves, may borrow up to its capability, and gives back what it has borrowed."""

    name = "capacity"
    ARGUMENTS = (
        Argument("ancestorReclaimLevel", "int", 0, "How many levels of parents must be above their share too."),
        Argument("capacity.DynamicResourceAllocationEnable", "bool", True, "Count DRA devices.", simulated=False),
        Argument("capacity.DRAConsumableCapacityEnable", "bool", False, "Count DRA capacity.", simulated=False),
    )
    FLAGS = ("enableHierarchy",)
    CONFLICTS = (_PROPORTION,)

    def joins(self, stage: str) -> bool:
        return super().joins(stage) and (stage != "victim_queue_order" or bool(self.flags.get("enableHierarchy")))

    def layout_changed(self) -> None:
        super().layout_changed()
        queues = list(self.ledger.queues)
        self._tree = QueueTree(queues) if self.flags.get("enableHierarchy") else None
        self.reclaim_obeys_room = not self._tree  # it does not look at parents' limits
        self.deserved = {}
        for queue in queues:
            stated, guarantee = schedulable(queue.queue.deserved), schedulable(queue.queue.guarantee)
            most = {} if self._tree else self.real_capabilities[queue]
            capped = {name: min(amount, most.get(name, UNLIMITED)) for name, amount in stated.items()}
            self.deserved[queue] = capped | {name: max(n, capped.get(name, 0)) for name, n in guarantee.items()}
        if self._tree and self._tree.root:
            root = self._tree.root
            stated = schedulable(root.queue.capability)
            self.real_capabilities[root] = (
                {**stated} if asked_for(stated) else dict.fromkeys(self.ledger.nodes.total, UNLIMITED)
            )
            self._hand_down(self._tree, root, self.real_capabilities[root])

    def explain_share(self, queue: QueueInfo, with_working: bool) -> Sharing:
        return super().explain_share(queue, with_working) | {"stated": shown(queue.queue.deserved)}

    def _hand_down(self, tree: QueueTree, parent: QueueInfo, inherited: Amounts) -> None:
        guaranteed = limits.guarantees(tree.children[parent])
        for child in tree.children[parent]:
            capability = {**inherited, **limits.stated_capability(child)}
            self.real_capabilities[child] = limits.real_capability(
                child, self.real_capabilities[parent], guaranteed, capability
            )
            self._hand_down(tree, child, capability)

    def open(self) -> None:
        super().open()
        self._broken: Reason | None = None
        if tree := self._tree:
            parents = [queue for queue, children in tree.children.items() if children]
            busy = next((queue for queue in parents if queue.job_count), None)
            fault = tree.fault or (None if busy is None else (busy.name, "job-in-parent"))
            if fault:
                self._broken = codes.QUEUE_TREE_BROKEN(self.name, {"queue": f"queue/{fault[0]}", "fault": fault[1]})
            # Only a leaf's share follows what is allocated within the cycle.
            self._parent_ranks = {queue: self._rank(queue) for queue in parents}

    def path_to_root(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        return self._tree.paths[queue] if self._tree else (queue,)

    def members(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        return self._tree.members[queue] if self._tree else (queue,)

    def unusable(self, queue: QueueInfo) -> Reason | None:
        return self._broken or super().unusable(queue)

    def limit_source(self, queue: QueueInfo, resource: str, limit: float) -> codes.LimitSource:
        source, path = super().limit_source(queue, resource, limit), self.path_to_root(queue)
        if source != "capability" and len(path) > 1:
            return "parent" if limit == self.real_capabilities[path[1]].get(resource, 0) else "guarantees"
        return source

    def _held(self, queue: QueueInfo) -> Resources:
        held: Resources = {}
        for member in self.members(queue):
            add_resources(held, member.allocated)
        return held

    def _rank(self, queue: QueueInfo) -> tuple[float, bool]:
        """A queue that deserves nothing counts as just satisfied."""
        deserved = self.deserved[queue]
        if not any(amount for name, amount in deserved.items() if name != "pods"):
            return 1, True
        return dominant_share(self._held(queue), deserved), False

    def queue_order(self, queue: QueueInfo) -> Any:
        if self._broken:
            return 0
        return -queue.queue.priority, cmp_to_key(self._compare_in_tree)(queue) if self._tree else self._rank(queue)

    def _compare_in_tree(self, one: QueueInfo, other: QueueInfo) -> int:
        """Two leaves compare as the branches in which they part."""
        assert self._tree
        depth = self._tree.shared_depth(one, other)
        branches = (self._tree.branch(queue, depth) for queue in (one, other))
        left, right = (self._parent_ranks.get(branch) or self._rank(branch) for branch in branches)
        return (left > right) - (left < right)

    def victim_queue_order(self, queue: QueueInfo, preemptor: QueueInfo) -> int:
        return -self._tree.shared_depth(queue, preemptor) if self._tree else 0

    def _ancestors(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        """Those that reclaim looks at, nearest first. Root is never among them."""
        return self.path_to_root(queue)[1:-1][: max(self.arguments["ancestorReclaimLevel"], 0)]

    def refuse_reclaim(self, queue: QueueInfo, tasks: Sequence[Task]) -> Reason | None:
        asked = limits.total_asked(tasks)
        if refusal := self.unusable(queue) or self.over_limit((queue,), asked):
            return refusal
        for owner in (queue, *self._ancestors(queue)):
            deserved = self.deserved[owner]
            if any(self.allocated(owner, name) + n < deserved.get(name, 0) + TOLERANCE for name, n in asked.items()):
                return None
        facts = self.held_and_deserved(queue, add_resources(self._held(queue), asked))
        return codes.BEYOND_DESERVED(self.name, facts | {"resources": list(asked)})

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        left: dict[QueueInfo, Resources] = {}
        for task in self.cycle.in_victim_order(preemptor.job, candidates):
            if not task.shape.asked.keys() & preemptor.shape.asked.keys():
                yield task, codes.NO_SHARED_RESOURCE(self.name, {})
            elif reason := self._no_claim(preemptor, task) or self._take(task, self._rivals(preemptor, task), left):
                yield task, reason

    def shield_from_gang(self, preemptor: Job, action: str, candidates: Sequence[Task]) -> Shields:
        left: dict[QueueInfo, Resources] = {}
        for task in candidates if action == "gangreclaim" else ():
            if reason := self._take(task, (), left):
                yield task, reason

    def _rivals(self, preemptor: Task, victim: Task) -> list[QueueInfo]:
        """The victim's ancestors, where they are not the preemptor's at the same level."""
        ours = self._ancestors(preemptor.job.queue)
        theirs = enumerate(self._ancestors(victim.job.queue))
        return [ancestor for level, ancestor in theirs if ancestor not in ours[level : level + 1]]

    def _deserves_any(self, queue: QueueInfo, task: Task) -> bool:
        return any(self.deserved[queue].get(name) for name in task.shape.request)

    def _no_claim(self, preemptor: Task, victim: Task) -> Reason | None:
        """Between relatives that both deserve nothing, neither takes from the other."""
        ours, theirs = preemptor.job.queue, victim.job.queue
        if self._deserves_any(theirs, victim) or self._deserves_any(ours, preemptor):
            return None
        if not set(self._ancestors(ours)) & set(self._ancestors(theirs)):
            return None
        return codes.NO_CLAIM_ON_SIBLING(self.name, {"queue": theirs.ref, "claimantQueue": ours.ref})

    def _take(self, task: Task, ancestors: Sequence[QueueInfo], left: dict[QueueInfo, Resources]) -> Reason | None:
        """Takes the task off what its queue and those ancestors have left, or says why it must stay."""
        if self._broken:
            return self._broken
        queue = task.job.queue
        for owner in (queue, *ancestors):
            if owner not in left:
                left[owner] = self._held(owner)
        guarantee = schedulable(queue.queue.guarantee)
        if not within(guarantee, add_resources(dict(left[queue]), task.shape.request, -1)):
            facts: codes.WithinGuarantee = {
                "queue": queue.ref,
                "allocated": shown(left[queue]),
                "guarantee": shown(guarantee),
            }
            return codes.WITHIN_GUARANTEE(self.name, facts)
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
