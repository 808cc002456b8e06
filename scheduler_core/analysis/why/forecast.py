"""Which running jobs must end before there is room, or that none ending would do.

It is arithmetic on the scheduler's verdict: the limit that a plugin stated, or the nodes that its filters let through.
"""

from collections.abc import Callable
from typing import NamedTuple

from scheduler_core.analysis.targets import is_placed
from scheduler_core.analysis.why.allocations import Allocations, Holder
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.evidence import MOST_ROWS, capped
from scheduler_core.analysis.why.room import SLACK, Room, passed_nodes
from scheduler_core.history.records import TERMINATING, WAITING, Record
from scheduler_core.model import codes
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.reasons import Reason
from scheduler_core.model.specs import REQUIRED
from scheduler_core.wording.gangs import scarcest, with_pod_slot
from scheduler_core.wording.phrases import amount, counted, figure, listed, plain_name

# A node that refuses for one of these goes on refusing, whichever pods end.
_LASTING = (
    *(codes.CORDONED, codes.SELECTOR, codes.TAINT, codes.SPREAD_LABEL, codes.REVOCABLE_NODE),
    *(codes.NO_NODE_GROUP, codes.OTHER_NODE_GROUP, codes.QUEUE_HAS_NO_NODE_GROUP),
    *(codes.NO_GPU_CARDS, codes.VGPU_MODE, codes.VOLUME_AFFINITY, codes.VOLUME_ZONE),
)


class Forecast(NamedTuple):
    evidence: tuple[Evidence, ...] = ()
    wait: str = ""  # as advice, where waiting helps
    is_hopeless: bool = False  # no job's end would let it start
    goes_round: bool = False  # pods are evicted for it again and again


NEW_NODES = Forecast(wait="wait for the new nodes")


def forecast(allocations: Allocations, blocker: Blocker, own: set[str]) -> Forecast:
    """`own` are the references of the job that is asked about."""
    first = blocker.first
    if codes.QUEUE_SHARE_SPENT.matches(first):
        return _under_limit(allocations, _share_limit(allocations, blocker, first.facts, own), own)
    if codes.QUEUE_FULL.matches(first):
        return _under_limit(allocations, _queue_limit(first.facts), own)
    if codes.CLUSTER_OVERCOMMITTED.matches(first):
        return _under_limit(allocations, _cluster_limit(first.facts), own)
    if codes.NO_NODE_FITS.matches(first):
        return _on_nodes(allocations, blocker, first.facts, own)
    if codes.WAITS_FOR_RELEASE.matches(first):
        once_gone = _once_gone(allocations, [pod["pod"] for pod in first.facts["pods"]])
        if once_gone.wait and (rounds := _rounds_lost(allocations, blocker)) > 1:
            text = f"Cannot tell when it starts: other jobs got the room after each of {rounds:,} rounds of evictions."
            return Forecast((Evidence(text),), goes_round=True)
        return once_gone
    return Forecast()


def _rounds_lost(allocations: Allocations, blocker: Blocker) -> int:
    """The rounds of evictions for a job that has no pod on a node, but for the last, which it waits for."""
    group = blocker.group
    if not group or any(map(is_placed, allocations.state.pods_of(group.name))):
        return 0
    return len({one.at for one in allocations.evictions_for.get(group.ref, [])}) - 1


def _hopeless(why: str, objects: tuple[str, ...] = ()) -> Forecast:
    return Forecast((Evidence(f"Waiting will not help: {why}.", objects),), is_hopeless=True)


def _cannot_tell(why: str) -> Forecast:
    return Forecast((Evidence(f"Cannot tell when there will be room: {why}."),))


def _once_gone(allocations: Allocations, refs: list[str]) -> Forecast:
    pods = [pod for pod in map(allocations.state.find, refs) if pod and pod.state in TERMINATING]
    ends = {pod: allocations.pod_ends_at(pod) for pod in pods}
    if stuck := [plain_name(pod.ref) for pod, end in ends.items() if end is None]:
        return _hopeless(f"nothing in the input makes {listed(stuck)} finish terminating", tuple(refs))
    if not ends:
        return Forecast()
    last = allocations.time(max(end or 0 for end in ends.values()))
    free = Evidence(f"The room is free at {last}, when the last of those pods has gone.", tuple(refs))
    return Forecast((free,), f"wait until {last}")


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


def _under_limit(allocations: Allocations, limit: _Limit, own: set[str]) -> Forecast:
    resource = limit.resource
    if limit.need > limit.most + SLACK:
        need, most = amount(resource, limit.need), figure(resource, limit.most)
        return Forecast() if limit.grows else _hopeless(f"it needs {need}, and the limit is {most}")
    jobs = [job for job in allocations.holding(limit.queue, resource) if job.ref not in own and job.can_end]
    frees = {
        job: min(job.held[resource], _minimum(allocations, job, resource)) if limit.by_minimum else job.held[resource]
        for job in jobs
    }
    chosen, lacking = [], limit.taken + limit.promised + limit.need - limit.most
    for job in _soonest_first(allocations, jobs, lambda job: frees[job]):
        if lacking > SLACK and frees[job]:
            chosen.append(job)
            lacking -= frees[job]
    if lacking > SLACK:
        if not limit.promised:
            return Forecast()
        if stuck := _never_fit(allocations, limit):
            text = f"No running job's end is enough, and the nodes would not take {stuck} even if all had ended."
            return Forecast(
                (Evidence(text),), f"delete or correct {stuck}, which the nodes would not take even if empty"
            )
        text = "No running job's end is enough: the jobs enqueued before it must run and end, or be deleted."
        return Forecast((Evidence(text),), "wait for the enqueued jobs to run and end, or delete them")
    for job in chosen[:-1]:
        if frees[job] <= -lacking + SLACK:
            chosen.remove(job)
            lacking += frees[job]
    return _once_ended(allocations, chosen, resource, "It is within the limit")


def _never_fit(allocations: Allocations, limit: _Limit) -> str:
    """The names of the enqueued jobs that it is of no use to wait for."""
    names = []
    for group in allocations.promised(limit.queue, limit.resource)[:MOST_ROWS]:
        theirs = Blocker(group.reason, group, group) if group.reason else None
        if theirs and theirs.refused_pod and forecast(allocations, theirs, set()).is_hopeless:
            names.append(allocations.name(group.ref))
    return listed(names) if names else ""


def _minimum(allocations: Allocations, job: Holder, resource: str) -> float:
    groups = {allocations.state.records["podgroup"].get(pod.data["group"] or "") for pod in job.pods}
    return float(sum(group.data["minResources"].get(resource, 0) for group in groups if group))


def _on_nodes(allocations: Allocations, blocker: Blocker, facts: codes.NoNodeFits, own: set[str]) -> Forecast:
    state, resource = allocations.state, scarcest(facts)
    refusals = [codes.cause_of(group) for group in facts["groups"] if "by" in group]
    are_lasting = all(map(_is_lasting, refusals))
    if "eligible" not in facts:
        return _hopeless("no node accepts it, whichever pods end") if refusals and are_lasting else Forecast()
    pod, nodes = state.find(facts["pod"]), passed_nodes(state, facts)
    if pod is None or resource is None:
        return Forecast()
    if nodes is None:
        return _cannot_tell("the run does not record which nodes accept it at this moment")
    room, (wanted, rest) = Room(allocations, nodes, facts["request"]), _pods_needed(allocations, blocker, pod)
    total = {
        name: wanted * need + sum(with_pod_slot(one.data["request"]).get(name, 0) for one in rest)
        for name, need in room.request.items()
    }

    def is_enough() -> bool:
        return room.places >= wanted and all(room.total[name] + SLACK >= need for name, need in total.items())

    others = [job for job in allocations.jobs if job.ref not in own and job.can_end]
    chosen = []
    for job in _soonest_first(allocations, others, lambda job: job.held[resource]):
        if is_enough():
            break
        chosen.append(job)
        room.vacate(job)
    if room.places < wanted and are_lasting:
        holds = f"even without the other jobs, the nodes that accept it have room for {room.places or 'none'}"
        return _hopeless(f"it needs room for {counted(wanted, 'such pod')}, and {holds}")
    if not is_enough() or _has_rules_about_pods(state.template(pod)):
        return _cannot_tell("that depends on where other pods are placed")
    for job in reversed(chosen[:-1]):
        room.occupy(job)
        if is_enough():
            chosen.remove(job)
        else:
            room.vacate(job)
    return _once_ended(allocations, chosen, resource, "The nodes have room for it")


def _is_lasting(refusal: Reason) -> bool:
    if codes.NO_VOLUME_TO_BIND.matches(refusal):
        return bool(refusal.facts["allowedTopologies"])
    return any(code.matches(refusal) for code in _LASTING)


def _has_rules_about_pods(template: PodTemplate) -> bool:
    """With such a rule, a node's free resources do not say how many of the pods it takes."""
    spec = template.placement
    ports = (port for container in spec.get("containers") or () for port in container.get("ports") or ())
    affinity = spec.get("affinity") or {}
    return (
        any(rules and rules.get(REQUIRED) for rules in (affinity.get("podAffinity"), affinity.get("podAntiAffinity")))
        or any(one.get("whenUnsatisfiable") == "DoNotSchedule" for one in spec.get("topologySpreadConstraints") or ())
        or any(port.get("hostPort") or spec.get("hostNetwork") for port in ports)
    )


def _pods_needed(allocations: Allocations, blocker: Blocker, pod: Record) -> tuple[int, list[Record]]:
    """How many pods like that one the gang needs, and which of its others must find room on the same nodes."""
    state, template = allocations.state, allocations.state.template(pod)
    unplaced = [one for one in state.pods_of(pod.data["group"]) if not one.data.get("node")] if blocker.gang else []
    key, needed = template.placement_key(), _pods_to_place(blocker)
    unlike = [one for one in unplaced if state.template(one).placement_key() != key]
    alike = max(min(len(unplaced) - len(unlike), needed - len(unlike)), 1)
    return alike, [one for one in unlike[: needed - alike] if state.template(one).node_rules == template.node_rules]


def _soonest_first(allocations: Allocations, jobs: list[Holder], frees: Callable[[Holder], float]) -> list[Holder]:
    """Among jobs with no stated end, the largest, so that fewest are named."""
    return sorted(jobs, key=lambda job: ((end := allocations.ends_at(job)) is None, end or 0, -frees(job)))


def _once_ended(allocations: Allocations, jobs: list[Holder], resource: str, then: str) -> Forecast:
    if not jobs:
        return Forecast()
    ends = [allocations.ends_at(job) for job in jobs]
    known = [end for end in ends if end is not None]
    rows = [
        Evidence(
            f"{plain_name(job.ref)}: holds {amount(resource, job.held[resource])}, "
            + ("has no stated end" if end is None else f"ends at {allocations.time(end)}"),
            (job.ref,),
        )
        for job, end in zip(jobs[:MOST_ROWS], ends, strict=False)
    ]
    when = f", at {allocations.time(max(known))}" if len(known) == len(ends) else ""
    these = "this job has" if len(jobs) == 1 else f"these {len(jobs):,} jobs have"
    text = f"{then} once {these} ended{when}, unless another job gets there first:"
    names = listed([plain_name(job.ref) for job in jobs])
    return Forecast((Evidence(text, details=capped(rows, len(jobs))),), f"wait for {names} to end{when}")
