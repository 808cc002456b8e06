"""Jobs as users think of them: whatever they submitted, with the PodGroups and pods that came of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from scheduler_core.history.records import FINISHED, HOLDING, TERMINATING, WAITING, Eviction, Record, gang_bound
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.changes import GONE, REFUSED
from scheduler_core.model.daemons import PART_OF_THE_NODE

_LAUNCHERS = ("cronvcjob/", "cronjob/", "jobflow/")  # each thing that these make is a job of its own
_MAKERS = [name for name, kind in KINDS.items() if kind.workload and name not in ("pod", "podgroup")]
_UNDER_WAY = HOLDING | FINISHED
_LONGEST_CHAIN = 8  # owners in a dump may form a ring


@dataclass(eq=False)
class Job:
    ref: str
    record: Record | None  # None for an owner that was not dumped, or a bare pod that has gone
    groups: list[Record] = field(default_factory=list)
    pods: list[Record] = field(default_factory=list)
    evictions: int = 0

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
        times = [gang_bound(self.pods, self._minimum), *(group.bound for group in self.groups)]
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
            if self.pods and not replaced and all(pod.state in TERMINATING for pod in self.pods):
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
        at_minimum = gang_bound(self.pods, self._minimum) is not None
        return (at_minimum or not self.waiting_pods) and any(pod.state in ("Bound", "Running") for pod in self.pods)

    @property
    def waiting_pods(self) -> int:
        return sum(pod.state in WAITING for pod in self.pods)

    @property
    def nodes(self) -> Counter[str]:
        return Counter(pod.data["node"] for pod in self.pods if pod.data.get("node"))

    @property
    def _minimum(self) -> int:
        return min((int(group.data["minMember"]) for group in self.groups), default=1)

    @property
    def _records(self) -> list[Record]:
        return [self.record, *self.groups] if self.record else self.groups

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
    return _topmost(state, part.ref)


def job_evicted(state: State, eviction: Eviction) -> str:
    """The reference of the job that lost the pod."""
    if eviction.group:
        return _topmost(state, f"podgroup/{eviction.group}")
    return _topmost(state, eviction.owner or f"pod/{eviction.pod}")


def _topmost(state: State, ref: str) -> str:
    for _ in range(_LONGEST_CHAIN):
        record = state.recall(ref)
        owner = record.owner if record else None
        if not owner or owner.startswith(_LAUNCHERS):
            break
        ref = owner
    return ref


def _was_scheduled(state: State, pod: Record) -> bool:
    """Whether it got its node in this run, and is not part of that node."""
    return not state.template(pod).node_name and not (pod.owner or "").startswith("daemonset/")


def jobs_of(state: State) -> list[Job]:
    """Oldest first. Pods that came with their node and no PodGroup, such as a DaemonSet's, are nobody's job."""
    jobs: dict[str, Job] = {}
    first_parts: dict[str, Record] = {}

    def job_for(part: Record) -> Job:
        ref = job_of(state, part)
        first_parts.setdefault(ref, part)
        return jobs.get(ref) or jobs.setdefault(ref, Job(ref, state.recall(ref)))

    gone = [record for ref, record in state.gone.items() if not state.find(ref)]
    for vcjob in (*state.records["vcjob"].values(), *(record for record in gone if record.kind == "vcjob")):
        job_for(vcjob)
    for batch_job in (*state.records["job"].values(), *(record for record in gone if record.kind == "job")):
        if "firstState" not in batch_job.data:  # its pods may have had no PodGroup, and have gone with their node
            job_for(batch_job)
    groups = (*state.records["podgroup"].values(), *(record for record in gone if record.kind == "podgroup"))
    by_group = {group.name: job_for(group) for group in groups}
    for group in groups:
        by_group[group.name].groups.append(group)
    for name, pods in state.members.items():
        if name in by_group:
            by_group[name].pods += pods.values()
            continue
        for pod in pods.values():
            if (pod.owner or "").startswith(PART_OF_THE_NODE):
                continue
            if pod.bound is None or _was_scheduled(state, pod) or job_of(state, pod) in jobs:
                job_for(pod).pods.append(pod)
    launchers = {job.record.owner for job in jobs.values() if job.record}
    for kind in _MAKERS:
        for record in state.records[kind].values():
            if record.reason and record.ref not in launchers:  # stopped before it could make anything
                job = job_for(record)
                job.record = job.record or record
    for job in jobs.values():
        if not (job.record or job.groups or job.pods):  # its owner is not in the input, and it has made nothing
            job.record = first_parts[job.ref]
    for eviction in state.evictions:
        if eviction.group in by_group:
            by_group[eviction.group].evictions += 1
        elif evicted := jobs.get(job_evicted(state, eviction)):
            evicted.evictions += 1
    return sorted(jobs.values(), key=lambda job: (job.created, (job.record or [*job.groups, *job.pods][0]).seq))
