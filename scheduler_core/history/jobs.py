"""Jobs as users think of them: whatever they submitted, with the PodGroups and pods that came of it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from scheduler_core.history.records import FINISHED, HOLDING, TERMINATING, WAITING, Eviction, Record, gang_bound
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import KINDS, WORKLOADS
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE, REFUSED
from scheduler_core.model.daemons import PART_OF_THE_NODE

LAUNCHERS = ("cronvcjob/", "cronjob/", "jobflow/")  # each thing that these make is a job of its own
_MAKERS = [name for name, kind in KINDS.items() if kind.workload and name not in ("pod", "podgroup")]
_UNDER_WAY = HOLDING | FINISHED
_LONGEST_CHAIN = 8  # owners in a dump may form a ring


class Wait(NamedTuple):
    """A job's wait for its start."""

    began: int
    ended: int | None  # when it started, or ended without starting

    def length(self, now: int) -> int:
        return (now if self.ended is None else self.ended) - self.began


def first_wait(created: int, started: int | None, ended: int | None) -> Wait | None:
    """From submission, or from 0 s for what a dump brought. What was running then has no wait that we know of."""
    if created < 0 == started:
        return None
    return Wait(max(created, 0), ended if started is None else started)


@dataclass(eq=False)
class Job:
    ref: str
    record: Record | None  # None for an owner that was not dumped, or a bare pod that has gone
    groups: list[Record] = field(default_factory=list)
    pods: list[Record] = field(default_factory=list)
    evictions: int = 0
    withheld: bool = False  # a controller does not make all of its pods

    @property
    def queue(self) -> str | None:
        return next((record.data["queue"] for record in self._records if record.data.get("queue")), None)

    @property
    def created(self) -> int:
        return min(record.created for record in self._records or self.pods)

    @property
    def started(self) -> int | None:
        """When its gang was first placed. A PodGroup's phase says so a cycle late, and at times untruly."""
        if any(record.data.get("firstState") in FINISHED for record in self._records):
            return 0
        times = [gang_bound(self.pods, self.minimum), *(group.bound for group in self.groups)]
        if self.record and self.record.kind != "podgroup":
            times += [self.record.started, self.record.bound]
        return min((time for time in times if time is not None), default=None)

    @property
    def started_earlier(self) -> bool:
        """It came from a dump that shows it under way, so `started` is only when the run first saw it."""
        parts = (*self._records, *self.pods)
        return self.started == 0 and any(part.data.get("firstState") in _UNDER_WAY for part in parts)

    @property
    def ended(self) -> int | None:
        if self.record and (self.record.ended is not None or self.record.kind != "podgroup"):
            return self.record.ended
        parts = self.pods or self.groups
        times = [part.ended for part in parts if part.ended is not None]
        return max(times) if parts and len(times) == len(parts) else None

    @property
    def state(self) -> str:
        """Waiting, Running, Terminating, Deleted, or the phase in which it finished."""
        if self.ended is None:
            replaced = self.record and self.record.kind in _MAKERS
            stopping = self.record and self.record.state in ("Aborting", "Terminating")
            if stopping or (self.pods and not replaced and all(pod.state in TERMINATING for pod in self.pods)):
                return "Terminating"
            return "Running" if self.runs else "Waiting"
        phase: str = self.record.data.get("lastState", self.record.state) if self.record else GONE
        if phase in FINISHED:
            return "Completed" if phase in ("Succeeded", "Complete") else phase
        if phase == GONE or (self.record and self.record.state == GONE) or not self.pods:
            return "Deleted"
        return "Failed" if any(pod.state == "Failed" for pod in self.pods) else "Completed"

    @property
    def runs(self) -> bool:
        if self.record and not self.pods:
            return self.record.state == "Running" and not any(record.reason for record in self._records)
        at_minimum = gang_bound(self.pods, self.minimum) is not None
        return (at_minimum or not self.waiting_pods) and any(pod.state in ("Bound", "Running") for pod in self.pods)

    @property
    def waits(self) -> bool:
        """Whether a scheduler or a controller holds back any of it, though the rest may run."""
        if self.record and (self.record.ended is not None or self.record.state in TERMINATING):
            return False
        return self.withheld or self.waiting_pods > 0 or any(map(self._is_held_back, self.groups))

    @property
    def wait(self) -> Wait | None:
        return first_wait(self.created, self.started, self.ended)

    @property
    def waiting_pods(self) -> int:
        return sum(pod.state in WAITING for pod in self.pods)

    @property
    def nodes(self) -> Counter[str]:
        return Counter(pod.data["node"] for pod in self.pods if pod.data.get("node"))

    @property
    def minimum(self) -> int:
        return min((int(group.data["minMember"]) for group in self.groups), default=1)

    @property
    def _records(self) -> list[Record]:
        return [self.record, *self.groups] if self.record else self.groups

    def _is_held_back(self, group: Record) -> bool:
        if group.ended is not None:
            return False
        if group.reason is None:  # no cycle has seen it yet
            return group.state == "Pending" and not self.pods
        # Volcano finds too few members in a job that runs on after one has failed.
        placed = sum(pod.bound is not None and pod.state not in TERMINATING for pod in self.pods)
        return not (codes.TOO_FEW_MEMBERS.matches(group.reason) and placed >= max(self.minimum, 1))

    def fate(self) -> dict[str, Any]:
        return {
            "queue": self.queue,
            "state": self.state,
            "created": self.created,
            "started": self.started,
            "ended": self.ended,
            "evictions": self.evictions,
            "waitingPods": self.waiting_pods,
        }


def refused_fate(at: int) -> dict[str, Any]:
    unstarted = {"queue": None, "started": None, "ended": None, "evictions": 0, "waitingPods": 0}
    return {"state": REFUSED, "created": at, **unstarted}


def job_of(state: State, part: Record) -> str:
    """The reference of the job that a pod or a PodGroup belongs to."""
    if part.kind == "pod" and part.data.get("group"):
        part = state.recall(f"podgroup/{part.data['group']}") or part
    return topmost(state, part.ref)


def job_evicted(state: State, eviction: Eviction) -> str:
    """The reference of the job that lost the pod."""
    if eviction.group:
        return topmost(state, f"podgroup/{eviction.group}")
    return topmost(state, eviction.owner or f"pod/{eviction.pod}")


def topmost(state: State, ref: str) -> str:
    for _ in range(_LONGEST_CHAIN):
        record = state.recall(ref)
        owner = record.owner if record else None
        if not owner or owner.startswith(LAUNCHERS):
            break
        ref = owner
    return ref


def _was_scheduled(state: State, pod: Record) -> bool:
    """Whether it got its node in this run, and is not part of that node."""
    return not state.template(pod).node_name and not (pod.owner or "").startswith("daemonset/")


class Roster:
    """Which records make up which job. It keeps up with a state by being told of each record that changes."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._parts: defaultdict[str, dict[Record, None]] = defaultdict(dict)  # a PodGroup stands for its pods
        self._homes: dict[Record, str] = {}
        self._launchers: set[str] = set()  # those that have made a job

    def note(self, record: Record) -> list[str]:
        """Returns the references of the jobs that its change may bear on."""
        state, kind = self._state, record.kind
        if kind == "pod" and (group := self._group_of(record)):
            # A pod's change leaves its group where it is, unless the pod owns it.
            if record not in self._homes and group in self._homes and not (group.owner or "").startswith("pod/"):
                return [self._homes[group]]
            return [*self._move(record, None), *self._move(group, job_of(state, group))]
        if kind not in WORKLOADS or (kind == "pod" and (record.owner or "").startswith(PART_OF_THE_NODE)):
            return []
        before, ref = self._homes.get(record, record.ref), job_of(state, record)
        touched = self._move(record, ref)
        if kind == "podgroup":
            touched += [one for pod in state.pods_of(record.name) if pod in self._homes for one in self.note(pod)]
        if before != ref:  # what it had made goes with it to its new owner
            for part in list(self._parts.get(before, ())):
                touched += self._move(part, job_of(state, part))
        if (owner := record.owner) and owner.startswith(LAUNCHERS) and owner not in self._launchers:
            self._launchers.add(owner)
            touched.append(owner)
        return touched

    def job(self, ref: str) -> Job | None:
        """None where its records make no job, as with pods that came with their node and no PodGroup."""
        state = self._state
        for part in [part for part in self._parts[ref] if part is not state.recall(part.ref)]:
            self._move(part, None)
        parts = self._parts[ref]
        telling = next(filter(self._makes_a_job, parts), None)
        if telling is None:
            return None
        groups = sorted((part for part in parts if part.kind == "podgroup"), key=attrgetter("seq"))
        pods = [pod for group in groups for pod in state.pods_of(group.name)]
        job = Job(ref, state.recall(ref), groups, pods + [part for part in parts if part.kind == "pod"])
        reasons = (part.reason for part in parts if part.reason and part.ended is None)
        job.withheld = any(codes.category_of(reason) is codes.Category.WITHHELD for reason in reasons)
        if not job.record:  # its owner is not in the input
            job.record = next(filter(self._is_stopped, parts), None if job.groups or job.pods else telling)
        return job

    def _group_of(self, pod: Record) -> Record | None:
        name = pod.data.get("group") or ""
        return self._state.records["podgroup"].get(name) or self._state.gone.get(f"podgroup/{name}")

    def _move(self, record: Record, ref: str | None) -> list[str]:
        before = self._homes.get(record)
        if before and before != ref:
            del self._parts[before][record], self._homes[record]
        if ref:
            self._parts[ref][record], self._homes[record] = None, ref
        return [one for one in (before, ref) if one]

    def _makes_a_job(self, part: Record) -> bool:
        if part.kind == "pod":
            return part.bound is None or _was_scheduled(self._state, part)
        # A batch Job's pods may have had no PodGroup, and have gone with their node.
        made_here = part.kind == "job" and "firstState" not in part.data
        return part.kind in ("vcjob", "podgroup") or made_here or self._is_stopped(part)

    def _is_stopped(self, part: Record) -> bool:
        """Whether it is a workload that was stopped before it could make anything."""
        stopped = part.kind in _MAKERS and part.reason is not None and part.state != GONE
        return stopped and part.ref not in self._launchers


def jobs_of(state: State) -> list[Job]:
    """Oldest first."""
    roster = Roster(state)
    present = (record for kind in sorted(WORKLOADS - {"pod"}) for record in state.records[kind].values())
    gone = (record for ref, record in state.gone.items() if not state.find(ref))
    loose = (pod for name in state.members if not state.recall(f"podgroup/{name}") for pod in state.pods_of(name))
    refs = dict.fromkeys(ref for record in chain(present, gone, loose) for ref in roster.note(record))
    jobs = {ref: job for ref in refs if (job := roster.job(ref))}
    for eviction in state.evictions:
        if evicted := jobs.get(job_evicted(state, eviction)):
            evicted.evictions += 1
    return sorted(jobs.values(), key=lambda job: (job.created, (job.record or [*job.groups, *job.pods][0]).seq))
