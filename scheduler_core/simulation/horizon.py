"""Telling a run that is merely long from one that would never settle."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal

from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.daemons import PART_OF_THE_NODE
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Node, Object
from scheduler_core.model.pods import Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.wording.phrases import listed

Ending = Literal["settled", "until", "horizon", "loop"]

LOOP_ROUNDS = 20  # cycles in which one job evicts another, or one pod goes, with no input or finished pod between them
LOOP_EVICTIONS = 1000  # with none between them either, after which even a run with an `until` is ended
_SUSPECT_ROUNDS = 3
PILED_JOBS = 100  # of one CronJob that have not ended; each makes every later moment dearer
_CRON_JOBS = ("cronjob/", "cronvcjob/")
_FINISHED = ("Completed", "Failed", "Terminated", "Aborted", GONE)


@dataclass(frozen=True)
class Outcome:
    ended: Ending
    at: int
    looping: tuple[str, ...] = ()  # PodGroups that keep evicting, or being evicted
    restarting: bool = False  # containers keep ending and starting, which alone does not keep a run going

    @property
    def is_final(self) -> bool:
        """Whether every later moment looks like its last."""
        return self.ended == "settled" and not self.restarting

    def to_json(self) -> dict[str, Any]:
        return {"ended": self.ended, "at": self.at, "looping": list(self.looping), "restarting": self.restarting}

    @classmethod
    def from_json(cls, outcome: dict[str, Any]) -> "Outcome":
        return cls(outcome["ended"], outcome["at"], tuple(outcome["looping"]), outcome.get("restarting", False))


class Horizon:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._rounds: Counter[tuple[str, str]] = Counter()  # by victim and preemptor
        self._evicted: Counter[tuple[str, str]] = Counter()  # in those rounds, by job and pod
        self._busy_moments = 0
        self._made = self._moved = False
        self._regrowths, self._has_shrunk = 0, False  # with no input or bound pod between them
        self._scheduled: dict[str, list[Object]] = {}  # each CronJob's jobs that had not ended at its last run
        cluster.watch("job", self._job_changed)
        cluster.watch("vcjob", self._job_changed)
        cluster.watch("pod", self._pod_changed)
        cluster.watch("node", self._node_changed)

    def _job_changed(self, job: Object, event: WatchEvent) -> None:
        if event == "added" and job.owner and job.owner.startswith(_CRON_JOBS):
            earlier = self._scheduled.get(job.owner, ())
            self._scheduled[job.owner] = [*(one for one in earlier if one.state not in _FINISHED), job]

    def _piling_up(self) -> list[str]:
        return [owner for owner, jobs in self._scheduled.items() if len(jobs) >= PILED_JOBS]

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
            self._forget_evictions()

    def _forget_evictions(self) -> None:
        self._rounds.clear()
        self._evicted.clear()

    def note_instant(
        self, had_input: bool, had_work: bool, evictions: list[tuple[Task, Reason[codes.Evicted]]]
    ) -> None:
        if had_input:
            self._forget_evictions()
            self._busy_moments = self._regrowths = 0
        if for_jobs := [(task, reason.facts["for"]) for task, reason in evictions if "for" in reason.facts]:
            self._rounds.update({(task.job.ref, preemptor) for task, preemptor in for_jobs})
            self._evicted.update((task.job.ref, task.pod.ref) for task, _ in for_jobs)
        self._busy_moments += self._made or (had_work and not self._moved)
        self._made = self._moved = False

    def reached(self, has_until: bool, manifest_count: int) -> Ending | None:
        if self._rounds and max(*self._rounds.values(), *self._evicted.values()) >= LOOP_ROUNDS:
            return "loop" if self._evicted.total() >= LOOP_EVICTIONS or not has_until else None
        if has_until:
            return None
        if self._regrowths >= _SUSPECT_ROUNDS and not self._cluster.agenda.keeps_run_going():
            return "horizon"
        # Finite work makes pods, or turns a cycle over with no pod moving, a few times for each manifest.
        return "horizon" if self._busy_moments > 2000 + 20 * manifest_count or self._piling_up() else None

    @property
    def eviction_loop(self) -> str:
        """In a sentence, or empty if there is none."""
        owners = sorted({getattr(self._cluster.find(ref), "owner", None) or ref for ref in self._looping()})
        if not owners:
            return ""
        verb = "settles" if len(owners) == 1 else "settle"
        return f"{listed(owners)} never {verb}: pods are evicted, come back and are evicted again"

    def _looping(self) -> tuple[str, ...]:
        pairs = [pair for pair, rounds in self._rounds.items() if rounds >= _SUSPECT_ROUNDS]
        victims = {job for (job, _), times in self._evicted.items() if times >= _SUSPECT_ROUNDS}
        return tuple(sorted(victims.union(*pairs)))

    def outcome(self, ended: Ending, at: int) -> Outcome:
        looping = () if ended == "settled" else self._looping()
        stop = f"the run was ended at {format_duration(at)}"
        if looping:
            self._cluster.warn(Problem("warning", "eviction-loop", f"{self.eviction_loop}; {stop}"))
        elif ended != "settled" and self._regrowths >= _SUSPECT_ROUNDS:
            message = f"the autoscaler keeps adding and removing nodes for pods that do not start; {stop}"
            self._cluster.warn(Problem("warning", "autoscaler-loop", message))
        elif ended == "horizon":
            piling = listed(self._piling_up()) if self._piling_up() else ""
            cause = f"the jobs of {piling} pile up without ending" if piling else "this scenario does not settle"
            message = f"{cause}, so {stop}; set `until` to choose another end"
            self._cluster.warn(Problem("warning", "horizon", message))
        return Outcome(ended, at, looping, any(map(_keeps_restarting, self._cluster.pods.values())))


def _keeps_restarting(pod: Pod) -> bool:
    return pod.phase == "Running" and pod.template.loops and not codes.NODE_DOWN.matches(pod.reason)
