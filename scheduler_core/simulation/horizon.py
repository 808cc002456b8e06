"""Telling a run that is merely long from one that would never settle."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal

from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.daemons import PART_OF_THE_NODE
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Node
from scheduler_core.model.pods import Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Task

Ending = Literal["settled", "until", "horizon", "loop"]

LOOP_ROUNDS = 20  # cycles in which one job evicts another, with no input or finished pod between them
_SUSPECT_ROUNDS = 3


@dataclass(frozen=True)
class Outcome:
    ended: Ending
    at: int
    looping: tuple[str, ...] = ()  # PodGroups that keep evicting, or being evicted

    def to_json(self) -> dict[str, Any]:
        return {"ended": self.ended, "at": self.at, "looping": list(self.looping)}

    @classmethod
    def from_json(cls, outcome: dict[str, Any]) -> "Outcome":
        return cls(outcome["ended"], outcome["at"], tuple(outcome["looping"]))


class Horizon:
    def __init__(self, cluster: Cluster, manifest_count: int) -> None:
        self._cluster = cluster
        self._rounds: Counter[tuple[str, str]] = Counter()  # by victim and preemptor
        # Finite work makes pods, or turns a cycle over with no pod moving, a few times for each manifest.
        self._allowance = 2000 + 20 * manifest_count
        self._busy_moments = 0
        self._made = self._moved = False
        self._regrowths, self._has_shrunk = 0, False  # with no input or bound pod between them
        cluster.watch("pod", self._pod_changed)
        cluster.watch("node", self._node_changed)

    def _node_changed(self, node: Node, event: WatchEvent) -> None:
        if event in ("added", "removed"):
            self._regrowths += self._has_shrunk and event == "added"
            self._has_shrunk = event == "removed"

    def _pod_changed(self, pod: Pod, event: WatchEvent) -> None:
        self._moved = True
        self._made |= event == "added" or event == "containers"
        if self._regrowths and event == "bound" and not (pod.owner or "").startswith(PART_OF_THE_NODE):
            self._regrowths = 0
        if self._rounds and event == "phase" and pod.phase == "Succeeded":
            self._rounds.clear()

    def note_instant(
        self, had_input: bool, had_work: bool, evictions: list[tuple[Task, Reason[codes.Evicted]]]
    ) -> None:
        if had_input:
            self._rounds.clear()
            self._busy_moments = self._regrowths = 0
        if evictions:
            self._rounds.update(
                {(task.job.ref, reason.facts["for"]) for task, reason in evictions if "for" in reason.facts}
            )
        self._busy_moments += self._made or (had_work and not self._moved)
        self._made = self._moved = False

    def reached(self) -> Ending | None:
        if self._rounds and max(self._rounds.values()) >= LOOP_ROUNDS:
            return "loop"
        if self._regrowths >= _SUSPECT_ROUNDS and not self._cluster.agenda.keeps_run_going():
            return "horizon"
        return "horizon" if self._busy_moments > self._allowance else None

    def outcome(self, ended: Ending, at: int) -> Outcome:
        pairs = [pair for pair, rounds in self._rounds.items() if rounds >= _SUSPECT_ROUNDS and ended != "settled"]
        looping = tuple(sorted({ref for pair in pairs for ref in pair}))
        stop = f"the run was ended at {format_duration(at)}"
        if looping:
            owners = sorted({getattr(self._cluster.find(ref), "owner", None) or ref for ref in looping})
            message = f"{' and '.join(owners)} never settle: pods are evicted, come back and are evicted again; {stop}"
            self._cluster.warn(Problem("warning", "eviction-loop", message))
        elif ended != "settled" and self._regrowths >= _SUSPECT_ROUNDS:
            message = f"the autoscaler keeps adding and removing nodes for pods that do not start; {stop}"
            self._cluster.warn(Problem("warning", "autoscaler-loop", message))
        elif ended == "horizon":
            message = f"this scenario does not settle, so {stop}; set `until` to choose another end"
            self._cluster.warn(Problem("warning", "horizon", message))
        return Outcome(ended, at, looping)
