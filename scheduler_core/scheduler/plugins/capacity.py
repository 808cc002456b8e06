from collections.abc import Iterable, Sequence
from functools import cmp_to_key
from typing import Any

from scheduler_core.model import codes
from scheduler_core.model.payloads import Sharing
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.cache.amounts import (
    CPU_AND_MEMORY,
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
from scheduler_core.scheduler.cache.statuses import PENDING
from scheduler_core.scheduler.plugin import Argument, Conflict, Shields
from scheduler_core.scheduler.plugins.queues import limits
from scheduler_core.scheduler.plugins.queues.admitted import Admitted
from scheduler_core.scheduler.plugins.queues.tree import QueueTree
from scheduler_core.scheduler.plugins.queues.tree_checks import excesses, first_above, total_deserved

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

    exact_rollback = True

    _written_into_root: Amounts | None = None
    _admitted: Admitted | None = None

    def joins(self, stage: str) -> bool:
        if stage == "moved":
            return self.ledger.policies.lifts_allocation_gates
        return super().joins(stage) and (stage != "victim_queue_order" or bool(self.flags.get("enableHierarchy")))

    def layout_changed(self) -> None:
        super().layout_changed()
        self._tree = tree = QueueTree(list(self.ledger.queues)) if self.flags.get("enableHierarchy") else None
        self._ancestor_levels = max(self.arguments["ancestorReclaimLevel"], 0) if tree else 0
        # It does not look at parents' limits.
        self.reclaim_obeys_room = self.policies.capacity_reclaim_within_capability and not tree
        self._capabilities: dict[QueueInfo, Amounts] = {}  # in a tree: as stated, or else inherited
        if tree and tree.root:
            self._capabilities[tree.root], self.real_capabilities[tree.root] = self._limits_of_root(tree.root)
            self._hand_down(tree, tree.root)
        self.deserved = {queue: self._deserved_by(queue) for queue in self.ledger.queues}

    def _limits_of_root(self, root: QueueInfo) -> tuple[Amounts, dict[str, float]]:
        """Its capability, and its real capability."""
        total, stated = self.ledger.nodes.total, schedulable(root.queue.capability)
        own: Amounts | None = dict.fromkeys(CPU_AND_MEMORY, 0) | stated if asked_for(stated) else None
        if self.policies.root_queue_unlimited:
            capability: Amounts = own or dict.fromkeys(total, UNLIMITED)
            return capability, {**capability}
        return own if own and self.policies.capacity_tree_as_stated else total, {**total}

    def _hand_down(self, tree: QueueTree, parent: QueueInfo) -> None:
        guaranteed, inherited = limits.guarantees(tree.children[parent]), self._capabilities[parent]
        if not self.policies.capacity_inherits_devices:
            inherited = {name: inherited[name] for name in CPU_AND_MEMORY}
        for child in tree.children[parent]:
            capability = self._capabilities[child] = {**inherited, **limits.stated_capability(child)}
            self.real_capabilities[child] = limits.real_capability(
                child, self.real_capabilities[parent], guaranteed, capability
            )
            self._hand_down(tree, child)

    def _deserved_by(self, queue: QueueInfo) -> dict[str, float]:
        """What it states, cut down to what it can have, and raised to its guarantee."""
        policies = self.policies
        as_stated = self._tree and policies.capacity_tree_as_stated
        deserved: dict[str, float] = {**schedulable(queue.queue.deserved)}
        if not as_stated:
            deserved = _at_most(deserved, self.real_capabilities[queue], UNLIMITED)
        if not policies.capacity_deserved_beyond_request:
            request = dict.fromkeys(CPU_AND_MEMORY, 0) | _total(member.request for member in self.members(queue))
            deserved = _at_most(deserved, request, 0 if self._tree else UNLIMITED)
        if not as_stated or policies.root_queue_unlimited:
            deserved |= {name: max(n, deserved.get(name, 0)) for name, n in limits.guarantees([queue]).items()}
        return {name: amount for name, amount in deserved.items() if amount or policies.capacity_deserved_zero}

    def explain_share(self, queue: QueueInfo, with_working: bool) -> Sharing:
        return super().explain_share(queue, with_working) | {"stated": shown(queue.queue.deserved)}

    def open(self) -> None:
        super().open()
        if self.ledger.policies.lifts_allocation_gates:
            self._admitted = Admitted(self.ledger.jobs)
        if not self.policies.capacity_deserved_beyond_request:
            deserved = {queue: self._deserved_by(queue) for queue in self.ledger.queues}
            self.deserved = self.deserved if deserved == self.deserved else deserved
        if tree := self._tree:
            parents = [queue for queue, children in tree.children.items() if children]
            if fault := self._fault(tree, parents):
                self.halted = codes.QUEUE_TREE_BROKEN(self.name, fault)
            elif not self.policies.shares_beyond_cluster:
                for parent in parents:
                    self.crash_if_above(limits.guarantees(tree.children[parent]), self.real_capabilities[parent])
            # Only a leaf's share follows what is allocated within the cycle.
            self._parent_ranks = {queue: self._rank(queue) for queue in parents}

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        if self._admitted:
            waits = task.status == PENDING and not task.gated
            (self._admitted.add if waits else self._admitted.discard)(task)

    def refuse_allocation(self, task: Task, after: int = 0) -> Reason | None:
        if not self._admitted:
            return super().refuse_allocation(task, after)
        queue, kept = task.job.queue, self._admitted.of_others(task)
        refusal = self.unusable(queue) or self.over_limit(self.path_to_root(queue), task.shape.asked, after, kept)
        if not refusal:
            self._admitted.add(task)
        return refusal

    def _fault(self, tree: QueueTree, parents: list[QueueInfo]) -> codes.QueueTreeBroken | None:
        if tree.fault:
            return {"queue": f"queue/{tree.fault[0]}", "fault": tree.fault[1]}
        if busy := next((queue for queue in parents if queue.job_count), None):
            return {"queue": busy.ref, "fault": "job-in-parent"}
        if self.policies.capacity_tree_only_warns or not tree.root:
            return None
        deserved = {**self.deserved, tree.root: self._deserved_by_root(tree, tree.root)}
        return next(excesses(tree, self._capabilities, deserved), None)

    def _deserved_by_root(self, tree: QueueTree, root: QueueInfo) -> Amounts:
        """The cluster's total. Volcano writes it into root, and may then go by that until the children exceed it."""
        written = self._written_into_root or schedulable(root.queue.deserved)
        exceeded = first_above(total_deserved(tree.children[root], self.deserved), written)
        stands = self.policies.capacity_tree_as_stated and any(written.values()) and not exceeded
        self._written_into_root = written if stands else self.ledger.nodes.total
        return self._written_into_root

    def path_to_root(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        return self._tree.paths[queue] if self._tree else (queue,)

    def members(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        return self._tree.members[queue] if self._tree else (queue,)

    def limit_source(self, queue: QueueInfo, resource: str, limit: float) -> codes.LimitSource:
        source, path = super().limit_source(queue, resource, limit), self.path_to_root(queue)
        if source != "capability" and len(path) > 1:
            return "parent" if limit == self.real_capabilities[path[1]].get(resource, 0) else "guarantees"
        return source

    def _held(self, queue: QueueInfo) -> Resources:
        if len(members := self.members(queue)) == 1:
            return {name: amount for name, amount in queue.allocated.items() if amount}
        return _total(member.allocated for member in members)

    def _rank(self, queue: QueueInfo) -> tuple[float, bool]:
        """A queue that deserves nothing counts as just satisfied."""
        deserved = self.deserved[queue]
        if self.policies.capacity_best_effort_queues_last and not any(
            deserved[name] for name in deserved.keys() - {"pods"}
        ):
            return 1, True
        is_leaf = len(self.members(queue)) == 1
        return dominant_share(queue.allocated if is_leaf else self._held(queue), deserved), False

    def queue_order(self, queue: QueueInfo) -> Any:
        if self.halted:
            return 0
        return -queue.queue.priority, cmp_to_key(self._compare_in_tree)(queue) if self._tree else self._rank(queue)

    def _compare_in_tree(self, one: QueueInfo, other: QueueInfo) -> int:
        """Two leaves compare as the branches in which they part."""
        assert self._tree
        depth = self._tree.shared_depth(one, other)
        first, second = self._tree.branch(one, depth), self._tree.branch(other, depth)
        left = self._parent_ranks.get(first) or self._rank(first)
        right = self._parent_ranks.get(second) or self._rank(second)
        return (left > right) - (left < right)

    def victim_queue_order(self, queue: QueueInfo, preemptor: QueueInfo) -> int:
        return -self._tree.shared_depth(queue, preemptor) if self._tree else 0

    def _ancestors(self, queue: QueueInfo) -> Sequence[QueueInfo]:
        """Those that reclaim looks at, nearest first. Root is never among them."""
        return self.path_to_root(queue)[1:-1][: self._ancestor_levels]

    def refuse_reclaim(self, queue: QueueInfo, tasks: Sequence[Task]) -> Reason | None:
        policies, asked = self.policies, limits.total_asked(tasks)
        if refusal := self.unusable(queue):
            return refusal
        if policies.capacity_reclaim_within_capability and (refusal := self.over_limit((queue,), asked)):
            return refusal
        if not policies.capacity_reclaim_within_deserved:
            if not within(self.deserved[queue], held := self._held(queue)):
                return None
            return codes.QUEUE_OVERUSED(self.name, self.held_and_deserved(queue, held))
        enough = any if policies.capacity_reclaim_any_resource else all
        for owner in (queue, *self._ancestors(queue)):
            deserved = self.deserved[owner]
            if enough(self.allocated(owner, name) + n < deserved.get(name, 0) + TOLERANCE for name, n in asked.items()):
                return None
        facts = self.held_and_deserved(queue, add_resources(self._held(queue), asked))
        return codes.BEYOND_DESERVED(self.name, facts | {"resources": list(asked)})

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        # A pod's place in the order matters only among those that count against the same share.
        by_share: dict[QueueInfo | None, list[Task]] = {}
        for task in candidates:
            by_share.setdefault(None if self._ancestor_levels else task.job.queue, []).append(task)
        left = {queue: self._held(queue) for queue in {task.job.queue for task in candidates}}
        for task in (task for tasks in by_share.values() for task in self._in_order(preemptor, tasks)):
            queue = task.job.queue
            if reason := (
                self._no_claim(preemptor, task)
                or self.too_small_to_give(queue, left[queue], preemptor)
                or self._take(task, self._rivals(preemptor, task) if self._ancestor_levels else (), left)
            ):
                yield task, reason

    def protects_all_now(self, queue: QueueInfo) -> bool:
        if not self.policies.capacity_victims_by_resource:
            return False
        deserved = self.deserved[queue]
        return all(held <= deserved.get(name, 0) for name, held in self._held(queue).items() if name != "pods")

    def _in_order(self, preemptor: Task, candidates: list[Task]) -> list[Task]:
        if len(candidates) == 1:
            return candidates
        if self.policies.capacity_victim_order:
            return self.cycle.in_victim_order(preemptor.job, candidates)
        # They come out of a Go map, which most often gives a node's few pods in the order of their arrival.
        return sorted(candidates, key=lambda task: task.pod.bound_at or 0)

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
        return any(self.deserved[queue].get(name) for name in task.shape.charged)

    def _no_claim(self, preemptor: Task, victim: Task) -> Reason | None:
        """None on a pod that holds nothing of use, nor between relatives that both deserve nothing."""
        if self.policies.capacity_victims_by_resource and not victim.shape.asked.keys() & preemptor.shape.asked.keys():
            return codes.NO_SHARED_RESOURCE(self.name, {})
        ours, theirs = preemptor.job.queue, victim.job.queue
        if not self._ancestor_levels or self._deserves_any(theirs, victim) or self._deserves_any(ours, preemptor):
            return None
        if not set(self._ancestors(ours)) & set(self._ancestors(theirs)):
            return None
        return codes.NO_CLAIM_ON_SIBLING(self.name, {"queue": theirs.ref, "claimantQueue": ours.ref})

    def _take(self, task: Task, ancestors: Sequence[QueueInfo], left: dict[QueueInfo, Resources]) -> Reason | None:
        """Takes the task off what its queue and those ancestors have left, or says why it must stay."""
        if self.halted:
            return self.halted
        queue = task.job.queue
        for owner in (queue, *ancestors):
            if owner not in left:
                left[owner] = self._held(owner)
        guarantee = self.guarantees[queue]
        if guarantee and not within(guarantee, add_resources(dict(left[queue]), task.shape.charged, -1)):
            facts: codes.WithinGuarantee = {
                "queue": queue.ref,
                "allocated": shown(left[queue]),
                "guarantee": shown(guarantee),
            }
            return codes.WITHIN_GUARANTEE(self.name, facts)
        for owner in (queue, *ancestors):
            if not self._has_borrowed(owner, left[owner], task):
                return self.within_deserved(owner, left[owner])
        for owner in (queue, *ancestors):
            add_resources(left[owner], task.shape.charged, -1)
        return None

    def _has_borrowed(self, queue: QueueInfo, held: Resources, task: Task) -> bool:
        deserved = self.deserved[queue]
        if not self.policies.capacity_victims_by_resource:
            return _is_above_in_any(held, deserved)
        return not self._deserves_any(queue, task) or _is_above(held, deserved, task)


def _is_above(held: Resources, deserved: Amounts, task: Task) -> bool:
    """Only resources that the task holds and the queue names count; cpu or memory stated as 0 are not named."""
    named = (name for name in task.shape.asked if name in deserved and (deserved[name] or name not in CPU_AND_MEMORY))
    return any(held.get(name, 0) > deserved[name] for name in named)


def _is_above_in_any(held: Resources, deserved: Amounts) -> bool:
    """A device that is not named is without bound on either side: holding none of a deserved one counts as above."""
    if any(held.get(name, 0) > deserved.get(name, 0) for name in CPU_AND_MEMORY):
        return True
    return any(held.get(name, UNLIMITED) > most for name, most in deserved.items() if name not in CPU_AND_MEMORY)


def _at_most(amounts: Amounts, most: Amounts, if_absent: float) -> dict[str, float]:
    return {name: min(amount, most.get(name, if_absent)) for name, amount in amounts.items()}


def _total(parts: Iterable[Resources]) -> Resources:
    """Without the resources of which there is none."""
    total: Resources = {}
    for part in parts:
        add_resources(total, part)
    return {name: amount for name, amount in total.items() if amount}
