"""Which running jobs must end before there is room, or that none ending would do."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from scheduler_core.analysis.targets import Subject
from scheduler_core.analysis.why.allocations import Allocations, Holder
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.evidence import MOST_ROWS, capped
from scheduler_core.analysis.why.volumes import hangs_on_binding, in_reach
from scheduler_core.history.jobs import job_of
from scheduler_core.history.records import TERMINATING, WAITING, Record
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.gangs import scarcest, with_pod_slot
from scheduler_core.wording.phrases import amount, counted, figure, listed, plain_name

_SLACK = 1e-6  # amounts are sums of floats


class Hopeless(Evidence):
    """That no job's end would let it start."""


def who_must_end(allocations: Allocations, subject: Subject, blocker: Blocker) -> Iterator[Evidence]:
    first = blocker.first
    own = {job_of(allocations.state, group) for group in subject.groups}
    if codes.QUEUE_SHARE_SPENT.matches(first):
        yield from _under_limit(allocations, _share_limit(allocations, blocker, first.facts, own), own)
    elif codes.QUEUE_FULL.matches(first):
        yield from _under_limit(allocations, _queue_limit(first.facts), own)
    elif codes.CLUSTER_OVERCOMMITTED.matches(first):
        yield from _under_limit(allocations, _cluster_limit(first.facts), own)
    elif codes.NO_NODE_FITS.matches(first) and (resource := scarcest(first.facts)):
        yield from _on_nodes(allocations, blocker, first.facts, own, resource)
    elif codes.WAITS_FOR_RELEASE.matches(first):
        yield from _once_gone(allocations, [pod["pod"] for pod in first.facts["pods"]])


def _once_gone(allocations: Allocations, refs: list[str]) -> Iterator[Evidence]:
    pods = [pod for pod in map(allocations.state.find, refs) if pod and pod.state in TERMINATING]
    ends = {pod: allocations.pod_ends_at(pod) for pod in pods}
    if zombies := [pod for pod, end in ends.items() if end is None]:
        names = listed([plain_name(pod.ref) for pod in zombies])
        yield Hopeless(f"Waiting will not help: nothing in the input ends the termination of {names}.", tuple(refs))
    elif ends:
        last = format_duration(max(end or 0 for end in ends.values()))
        yield Evidence(f"The room is free at {last}, when the last of those pods has gone.", tuple(refs))


def _pods_to_place(blocker: Blocker) -> int:
    gang = blocker.gang
    return max(gang["minimum"] - gang["started"], 1) if gang else 1


class _Limit(NamedTuple):
    """How much of one resource a queue, or else the cluster, allows."""

    queue: str | None
    resource: str
    most: float
    need: float
    taken: float  # by running jobs
    promised: float = 0  # to jobs that were enqueued before
    grows: bool = False  # a deserved share does, when other queues' jobs end
    by_minimum: bool = False  # what a job holds beyond its minimum is not counted, so its end frees no more than that


def _share_limit(allocations: Allocations, blocker: Blocker, facts: codes.QueueLimit, own: set[str]) -> _Limit:
    queue, resource = facts["queue"], facts["resource"]
    members = allocations.state.pods_of(blocker.group.name) if blocker.group else []
    unplaced = sorted(pod.data["request"].get(resource, 0) for pod in members if pod.state in WAITING)
    placed = sum(pod.data["request"].get(resource, 0) for pod in members if pod.state in ("Bound", "Running"))
    need = placed + max(sum(unplaced[: _pods_to_place(blocker)]), facts["need"])
    taken = sum(job.held[resource] for job in allocations.holding(queue, resource) if job.ref not in own)
    return _Limit(queue, resource, facts["limit"], need, taken, grows=facts["limitFrom"] == "deserved")


def _queue_limit(facts: codes.QueueFull) -> _Limit:
    taken, promised = facts["allocated"] - facts["elastic"], facts["inqueue"]
    return _Limit(facts["queue"], facts["resource"], facts["limit"], facts["need"], taken, promised, by_minimum=True)


def _cluster_limit(facts: codes.ClusterOvercommitted) -> _Limit:
    most = facts["total"] * facts["factor"]
    return _Limit(None, facts["resource"], most, facts["need"], facts["used"], facts["inqueue"])


def _under_limit(allocations: Allocations, limit: _Limit, own: set[str]) -> Iterator[Evidence]:
    resource = limit.resource
    if limit.need > limit.most + _SLACK:
        if not limit.grows:
            need, most = amount(resource, limit.need), figure(resource, limit.most)
            yield Hopeless(f"Waiting will not help: it needs {need}, and the limit is {most}.")
        return
    jobs = [job for job in allocations.holding(limit.queue, resource) if job.ref not in own]
    frees = {
        job: min(job.held[resource], _minimum(allocations, job, resource)) if limit.by_minimum else job.held[resource]
        for job in jobs
    }
    chosen, lacking = [], limit.taken + limit.promised + limit.need - limit.most
    for job in _soonest_first(allocations, jobs, lambda job: frees[job]):
        if lacking > _SLACK and frees[job]:
            chosen.append(job)
            lacking -= frees[job]
    if lacking > _SLACK:
        if limit.promised:
            yield Evidence(
                "No running job's end is enough: the jobs enqueued before it must run and end, or be deleted."
            )
        return
    for job in chosen[:-1]:
        if frees[job] <= -lacking + _SLACK:
            chosen.remove(job)
            lacking += frees[job]
    yield from _once_ended(allocations, chosen, resource, "The limit lets it through")


def _minimum(allocations: Allocations, job: Holder, resource: str) -> float:
    groups = {allocations.state.records["podgroup"].get(pod.data["group"] or "") for pod in job.pods}
    return float(sum(group.data["minResources"].get(resource, 0) for group in groups if group))


class _Room:
    """Counts places for pods of one request, as jobs are taken off the nodes and put back."""

    def __init__(self, nodes: dict[str, Record], request: dict[str, float]) -> None:
        self._request = {name: need for name, need in request.items() if need}
        self._free = {
            node: {name: record.data["allocatable"].get(name, 0) for name in self._request}
            for node, record in nodes.items()
        }
        self._places_on = {node: self._places(node) for node in nodes}
        self.places = sum(self._places_on.values())

    def shift(self, node: str, amounts: dict[str, float], sign: int) -> None:
        if free := self._free.get(node):
            for name in free:
                free[name] += sign * amounts.get(name, 0)
            before, self._places_on[node] = self._places_on[node], self._places(node)
            self.places += self._places_on[node] - before

    def move(self, job: Holder, sign: int) -> None:
        for pod in job.pods:
            self.shift(pod.data["node"], with_pod_slot(pod.data["request"]), sign)

    def _places(self, node: str) -> int:
        free = self._free[node]
        return max(0, int(min([(free[name] + _SLACK) // need for name, need in self._request.items()])))


def _on_nodes(
    allocations: Allocations, blocker: Blocker, facts: codes.NoNodeFits, own: set[str], resource: str
) -> Iterator[Evidence]:
    pod = allocations.state.find(facts["pod"])
    if pod is None or hangs_on_binding(facts):
        return
    nodes, wanted = in_reach(allocations.usable_nodes(pod), facts), _like_it(allocations, blocker, pod)
    room = _Room(nodes, with_pod_slot(pod.data["request"]))
    if room.places < wanted:
        holds = f"even empty, the nodes that it may use hold {room.places or 'none'}"
        yield Hopeless(f"Waiting will not help: it needs room for {counted(wanted, 'such pod')}, and {holds}.")
        return
    for node in nodes:
        room.shift(node, allocations.used[node], -1)
    others, chosen = [job for job in allocations.jobs if job.ref not in own], []
    for job in _soonest_first(allocations, others, lambda job: job.held[resource]):
        if room.places >= wanted:
            break
        chosen.append(job)
        room.move(job, 1)
    if room.places < wanted:
        return
    for job in reversed(chosen[:-1]):
        room.move(job, -1)
        if room.places < wanted:
            room.move(job, 1)
        else:
            chosen.remove(job)
    yield from _once_ended(allocations, chosen, resource, "The nodes have room for it")


def _like_it(allocations: Allocations, blocker: Blocker, pod: Record) -> int:
    """How many pods of that request the gang needs placed, if all its others find room."""
    members = allocations.state.pods_of(pod.data["group"]) if blocker.gang else []
    alike = Counter(other.data["request"] == pod.data["request"] for other in members if not other.data.get("node"))
    return max(min(alike[True], _pods_to_place(blocker) - alike[False]), 1)


def _soonest_first(allocations: Allocations, jobs: list[Holder], frees: Callable[[Holder], float]) -> list[Holder]:
    """Among jobs with no stated end, the largest, so that fewest are named."""
    return sorted(jobs, key=lambda job: ((end := allocations.ends_at(job)) is None, end or 0, -frees(job)))


def _once_ended(allocations: Allocations, jobs: list[Holder], resource: str, then: str) -> Iterator[Evidence]:
    if not jobs:
        return
    ends = [allocations.ends_at(job) for job in jobs]
    known = [end for end in ends if end is not None]
    rows = [
        Evidence(
            f"{plain_name(job.ref)}: holds {amount(resource, job.held[resource])}, "
            + ("has no stated end" if end is None else f"ends at {format_duration(end)}"),
            (job.ref,),
        )
        for job, end in zip(jobs[:MOST_ROWS], ends, strict=False)
    ]
    when = f", at {format_duration(max(known))}" if len(known) == len(ends) else ""
    these = "this job has" if len(jobs) == 1 else f"these {len(jobs):,} jobs have"
    yield Evidence(
        f"{then} once {these} ended{when}, unless another job gets there first:", details=capped(rows, len(jobs))
    )
