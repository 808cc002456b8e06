"""kube-scheduler's preemption: it knows priorities and PodDisruptionBudgets, and nothing of queues or gangs."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scheduler_core.model import codes, fields
from scheduler_core.model.pods import DEFAULT_SCHEDULER, Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural
from scheduler_core.model.selectors import matches_labels
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.ties import in_eviction_order, note_victims
from scheduler_core.scheduler.kube.diagnosis import shortage_message, unavailable
from scheduler_core.scheduler.kube.profile import Profile

_NAMED = 5
_FEWEST_CANDIDATES = 100


class Candidate(NamedTuple):
    node: int
    victims: list[Task]  # the most important first
    violations: int  # how many of them a PodDisruptionBudget would have kept
    lower: int  # pods of lower priority on the node


class NoCandidate(NamedTuple):
    message: str  # kube-scheduler's
    reason: Reason


def priority(task: Task) -> int:
    return task.pod.template.priority


def is_preempted(pod: Pod) -> bool:
    return pod.deleted_at is not None and codes.EVICTED.matches(pod.reason) and pod.reason.by == DEFAULT_SCHEDULER


class Preemption:
    """One search, for one pod. `nominees` are the pods whose places it must respect."""

    def __init__(self, ledger: Ledger, profile: Profile, task: Task, nominees: Sequence[Task]) -> None:
        self._ledger, self._nodes, self._profile = ledger, ledger.nodes, profile
        self._task, self._nominees = task, nominees
        self._failures: Counter[str] = Counter()
        self._room: dict[int, list[int]] = {}  # on each node that was tried in vain, without all that may go
        self._kept: list[Task] = []
        self._allowed = 0

    def search(self, resolvable: Mask) -> Candidate | NoCandidate:
        """From a node that falls to chance, until there are enough candidates and one of them breaks no budget."""
        indices = np.flatnonzero(resolvable)
        enough, candidates = max(len(indices) // 10, _FEWEST_CANDIDATES), list[Candidate]()
        offset = self._nodes.ties.choice(self._task.pod.ref, max(len(indices), 1), self._task.lot)
        for index in np.roll(indices, offset).tolist():
            candidates += filter(None, [self._on_node(index)])
            if len(candidates) >= enough and not all(one.violations for one in candidates):
                break
        if candidates:
            return self._least_harmful(candidates)
        self._failures["Preemption is not helpful for scheduling"] = self._nodes.count - len(indices)
        return NoCandidate(unavailable(self._nodes.count, self._failures), self._why_none(len(indices)))

    def _on_node(self, index: int) -> Candidate | None:
        """Takes all pods of lower priority away, and puts back as many as leave room, the most important first."""
        task, nodes = self._task, self._nodes
        lower = sorted((one for one in nodes.tasks[index] if priority(one) < priority(task)), key=self._importance)
        self._kept += [one for one in nodes.tasks[index] if priority(one) >= priority(task)]
        self._allowed += len(lower)
        nominees = [one for one in self._nominees if one.pod.nominated_node == nodes.names[index]]
        for one in lower:
            self._hide(one, True)
        if not (lower and self._profile.fits_beside_pods(task, index, nominees)):
            self._note_failure(index, bool(lower), nominees)
            for one in lower:
                self._hide(one, False)
            return None
        guarded, victims = self._beyond_budgets(lower), []
        for one in sorted(lower, key=lambda one: one not in guarded):
            self._hide(one, False)
            if not self._profile.fits_beside_pods(task, index, nominees):
                self._hide(one, True)
                victims.append(one)
        for one in victims:
            self._hide(one, False)
        victims.sort(key=self._importance)
        return Candidate(index, victims, len(guarded.intersection(victims)), len(lower)) if victims else None

    def _hide(self, task: Task, hidden: bool) -> None:
        self._ledger.move(task, task.status, task.node, hidden)

    def _importance(self, task: Task) -> tuple[int, int, int]:
        return -priority(task), _start_second(task), task.lot

    def _beyond_budgets(self, tasks: list[Task]) -> set[Task]:
        """Those that would overdraw a PodDisruptionBudget, if all went in this order."""
        guarded = set()
        for budget in self._ledger.cluster.objects["poddisruptionbudget"].values():
            if any((selector := fields.selector(budget)).values()):
                in_namespace = (task for task in tasks if task.pod.namespace == budget.namespace and task.pod.labels)
                covered = [task for task in in_namespace if matches_labels(selector, task.pod.labels)]
                guarded.update(covered[fields.disruptions_allowed(budget) :])
        return guarded

    def _least_harmful(self, candidates: list[Candidate]) -> Candidate:
        least = min(map(self._harm, candidates))
        tied = {one.node: one for one in candidates if self._harm(one) == least}
        index = in_eviction_order(self._nodes, np.array(list(tied)), self._task)[0]
        note_victims(self._nodes, index, self._task)
        return tied[index]

    def _harm(self, candidate: Candidate) -> tuple[int, ...]:
        victims = candidate.victims
        # Each victim adds 2**31 to the sum, so fewer victims beat lower priorities.
        total = sum(priority(one) + 2**31 for one in victims)
        return candidate.violations, priority(victims[0]), total, len(victims), -_start_second(victims[0])

    def _note_failure(self, index: int, had_victims: bool, nominees: list[Task]) -> None:
        fit = self._profile.fit(self._task, nominees) if had_victims else None
        nodes, shape = self._nodes, self._task.shape
        free = fit.free[:, index] if fit else nodes.allocatable[:, index] - nodes.requested[:, index]
        room = self._room[index] = [max(int(free[row]), 0) for row, _ in shape.rows]
        if not fit:
            self._failures["No preemption victims found for incoming pod"] += 1
            return
        short = [name for (name, need), have in zip(shape.request.items(), room, strict=True) if have < need]
        refusing = [refusal.message for refusal in fit.refusals if refusal.nodes[index]]
        self._failures.update([*map(shortage_message, short)] or refusing[:1])

    def _why_none(self, searched: int) -> Reason:
        task, kept, request = self._task, self._kept, self._task.shape.request
        if not searched:
            return codes.NO_USEFUL_NODE(DEFAULT_SCHEDULER, {"pod": task.pod.ref})

        def missing(index: int) -> float:
            return sum(max(1 - have / need, 0) for have, need in zip(self._room[index], request.values(), strict=True))

        nearest = min(sorted(self._room), key=missing)
        free = {name: natural(name, have) for name, have in zip(request, self._room[nearest], strict=True)}
        facts: codes.NoVictims = {
            "pod": task.pod.ref,
            "request": task.shape.natural_request,
            "nodes": searched,
            "of": self._nodes.count,
            "allowed": self._allowed,
            "running": self._allowed + len(kept),
            "nearest": {"node": self._nodes.names[nearest], "free": free},
        }
        by_priority: dict[int, list[str]] = {}
        for one in sorted(kept, key=lambda one: one.pod.key):
            by_priority.setdefault(priority(one), []).append(one.pod.ref)
        causes = (
            codes.PRIORITY_NOT_LOWER(
                DEFAULT_SCHEDULER,
                {"priority": level, "claimantPriority": priority(task), "pods": refs[:_NAMED], "count": len(refs)},
            )
            for level, refs in sorted(by_priority.items())[:_NAMED]
        )
        return codes.NO_VICTIMS(DEFAULT_SCHEDULER, facts, tuple(causes))


def _start_second(task: Task) -> int:
    """A pod's startTime is when its kubelet took it, in whole seconds."""
    return (task.pod.bound_at or 0) // 1000
