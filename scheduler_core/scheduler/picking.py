"""Choosing a node for a task: filter, look at a window of what is left, score, break the tie."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.fit import NODE, NoFit, Refusals, no_fit, passing, shortages, static_fit
from scheduler_core.scheduler.nodes import ALWAYS_SEEN, Indices, Integers, Load, Mask, Scores, fitting
from scheduler_core.scheduler.tasks import Task
from scheduler_core.scheduler.trace import MOST_VERDICTS

_BEST_FEW = 5


def window_size(node_count: int) -> int:
    """How many fitting nodes Volcano is content with: half on a small cluster, down to 5% on a huge one."""
    return max(node_count * max(50 - node_count // 125, 5) // 100, ALWAYS_SEEN)


def in_window(cycle: Cycle, feasible: Indices) -> Indices:
    """The nodes that Volcano finds, going round from where the last search stopped."""
    size = window_size(cycle.nodes.count)
    start = int(feasible.searchsorted(cycle.scheduler.window))
    if start == 0 or start + size <= len(feasible):
        return feasible[start : start + size]
    return np.concatenate((feasible[start:], feasible[: min(start, start + size - len(feasible))]))


def in_windows(cycle: Cycle, feasible: Indices) -> Iterator[Indices]:
    """All of them, a window at a time. Volcano needs a cycle for each, as its window also moves on when it fails."""
    size, start = window_size(cycle.nodes.count), int(feasible.searchsorted(cycle.scheduler.window))
    going_round = np.concatenate((feasible[start:], feasible[:start]))
    return (going_round[first : first + size] for first in range(0, len(feasible), size))


def move_window(cycle: Cycle, seen: Indices) -> None:
    if cycle.nodes.count > ALWAYS_SEEN and len(seen) == window_size(cycle.nodes.count):
        cycle.scheduler.window = (int(seen[-1]) + 1) % cycle.nodes.count


def scores_by_plugin(cycle: Cycle, task: Task, candidates: Indices) -> list[tuple[str, Scores]]:
    load = Load(cycle.nodes, candidates, task.shape)
    found = [(plugin.name, plugin.score_load(load)) for plugin in cycle.tiers.at["score_load"]]
    found += [(plugin.name, plugin.score(task, candidates)) for plugin in cycle.tiers.at["score"]]
    return [(name, scores) for name, scores in found if scores is not None]


def total_scores(cycle: Cycle, task: Task, candidates: Indices) -> Scores:
    return sum((scores for _, scores in scores_by_plugin(cycle, task, candidates)), np.zeros(len(candidates)))


def picker_for(cycle: Cycle, task: Task, within: Mask | None, by_resources: bool = True) -> "Picker":
    """The last picker, if nothing but its own placements has happened since."""
    key = (task.shape, task.job.account, by_resources)
    picker = cycle.picker
    if (
        cycle.plain
        or not picker
        or (picker.key, picker.version) != (key, cycle.nodes.version)
        or picker.within is not within
    ):
        picker = cycle.picker = Picker(cycle, task, within, by_resources)
    return picker


class Picker:
    """Serves a run of tasks of one shape. Load scores are worked out for all nodes at once, a pod deeper at a time."""

    def __init__(self, cycle: Cycle, task: Task, within: Mask | None, by_resources: bool) -> None:
        self.cycle, self.nodes, self.shape = cycle, cycle.nodes, task.shape
        self.key, self.version, self.within = (task.shape, task.job.account, by_resources), self.nodes.version, within
        self._by_resources = by_resources
        allowed = static_fit(cycle, task).allowed
        allowed = allowed if within is None else allowed & within
        self._fits = fitting(self.shape, self.nodes.future, allowed) if by_resources else allowed.copy()
        self._feasible = self._fits.nonzero()[0]
        self._scores: Scores | None = None
        self._depths: dict[int, int] = {}  # how many pods each node has been given since it was scored
        self._layers: dict[int, Scores] = {}
        self._unscored: list[int] = []
        self._failure: NoFit | None = None

    def pick(self, task: Task, dynamic: Refusals, first_choice: str | None = None) -> int | None:
        cycle, nodes = self.cycle, self.nodes
        fits = passing(self._fits, dynamic)
        if first_choice in nodes.index and fits[nodes.index[first_choice]]:
            candidates = seen = np.array([nodes.index[first_choice]])
        else:
            candidates = seen = in_window(cycle, fits.nonzero()[0] if dynamic else self._feasible)
            move_window(cycle, seen)
        if nodes.in_transit and self._by_resources and cycle.release.has("idle-nodes-first"):
            idle = seen[fitting(self.shape, nodes.idle, fits)[seen]]
            candidates = idle if len(idle) else seen
        if cycle.trace:
            self._trace(task, dynamic, fits, seen, candidates)
        if len(candidates) < 2:
            return int(candidates[0]) if len(candidates) else None
        if self._scores is None and len(task.job.pending) == 1:  # no task follows that other nodes' scores would serve
            scores = self._scores_of(candidates)
        else:
            scores = self._load_scores()[candidates]
        for plugin in cycle.tiers.at["score"]:
            if (more := plugin.score(task, candidates)) is not None:
                scores = scores + more
        best = candidates[scores == scores[scores.argmax()]]
        return int(best[(nodes.lots[best] * np.uint64(task.lot)).argmax()] if len(best) > 1 else best[0])

    def allocated(self, index: int) -> None:
        """Call after allocating, not pipelining, a task to the node that was picked."""
        self.version += 1
        if self._by_resources and not self.nodes.fits_later(self.shape, index):
            self._fits[index] = False
            self._feasible = self._fits.nonzero()[0]
        elif self._scores is not None:
            self._unscored.append(index)
        self._failure = None

    def failure(self, task: Task, dynamic: Refusals) -> NoFit:
        if dynamic or not self._failure:
            free = self.nodes.future if self._by_resources else None
            failure = no_fit(self.cycle, task, dynamic, free, self.within)
            self._failure = None if dynamic else failure
            return failure
        reason = self._failure.reason
        return replace(self._failure, reason=replace(reason, facts=reason.facts | {"pod": task.pod.ref}))

    def _load_scores(self) -> Scores:
        if self._scores is None:
            self._scores = self._layer(0)
        for index in self._unscored:
            self._depths[index] = self._depths.get(index, 0) + 1
        for index in self._unscored:
            depth = self._depths[index]
            if depth not in self._layers:
                self._layers[depth] = self._layer(depth)
            self._scores[index] = self._layers[depth][index]
        self._unscored.clear()
        return self._scores

    def _layer(self, depth: int) -> Scores:
        """Each node's score once it has been given `depth` pods, counting those that it has been given already."""
        extra: Integers | None = None
        if self._depths:
            extra = np.full(self.nodes.count, depth)
            extra[list(self._depths)] -= list(self._depths.values())
            extra = np.maximum(extra[self._feasible], 0)
        layer = np.zeros(self.nodes.count)
        layer[self._feasible] = self._scores_of(self._feasible, extra)
        return layer

    def _scores_of(self, indices: Indices, extra: Integers | None = None) -> Scores:
        load = Load(self.nodes, indices, self.shape, extra)
        found = (plugin.score_load(load) for plugin in self.cycle.tiers.at["score_load"])
        return sum((scores for scores in found if scores is not None), np.zeros(len(indices)))

    def _trace(self, task: Task, dynamic: Refusals, fits: Mask, seen: Indices, candidates: Indices) -> None:
        cycle, nodes = self.cycle, self.nodes
        assert cycle.trace
        scored = scores_by_plugin(cycle, task, candidates) if len(candidates) else []
        total = sum((scores for _, scores in scored), np.zeros(len(candidates)))
        ranked = {int(candidates[place]): place for place in np.argsort(-total, kind="stable")}
        causes = [(refusal.message, refusal.nodes) for _, refusal in (*static_fit(cycle, task).refusals, *dynamic)]
        short = shortages(self.shape, nodes.future if self._by_resources else None)
        causes += [(f"Insufficient {resource}", lacking) for resource, lacking in short]
        looked_at = set(seen.tolist())

        def verdict(index: int) -> dict[str, Any]:
            found: dict[str, Any] = {"name": nodes.names[index], "scores": {}, "total": None}
            if not fits[index]:
                cause = ", ".join(text for text, refused in causes if refused[index]).replace(NODE, nodes.names[index])
                return found | {"verdict": "refused", "cause": cause or "outside the HyperNode being tried"}
            if index not in looked_at:
                return found | {"verdict": "unseen"}
            if index in ranked:
                for name, scores in scored:
                    found["scores"][name] = round(found["scores"].get(name, 0) + float(scores[ranked[index]]), 3)
                found["total"] = round(float(total[ranked[index]]), 3)
            return found | {"verdict": "idle" if nodes.fits_now(self.shape, index) else "releasing"}

        listed = list(ranked | dict.fromkeys(range(nodes.count)))
        if cycle.trace.verdicts > MOST_VERDICTS:
            listed = listed[:_BEST_FEW]
        cycle.step("task", task, nodes=[verdict(index) for index in listed], nodeCount=nodes.count)
