"""The figures behind a blocker."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from scheduler_core.analysis.targets import Subject
from scheduler_core.analysis.why.allocations import Allocations, Holder
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.room import passed_nodes
from scheduler_core.history.jobs import job_of
from scheduler_core.history.records import Record
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.wording import sentence
from scheduler_core.wording.gangs import scarcest, shortfall
from scheduler_core.wording.phrases import amount, amounts, are, counted, figure, listed, plain_name, resource_noun
from scheduler_core.wording.placement import node_group

MOST_ROWS = 6


def capped(rows: Sequence[Evidence], total: int | None = None) -> tuple[Evidence, ...]:
    rest = (len(rows) if total is None else total) - MOST_ROWS
    return (*rows[:MOST_ROWS], *([Evidence(f"and {rest:,} more")] if rest > 0 else []))


def blocker_evidence(allocations: Allocations, subject: Subject, blocker: Blocker) -> Iterator[Evidence]:
    first = blocker.first
    met = blocker.holder.reason_since if blocker.holder and blocker.holder is blocker.group else None
    if met is not None and met < allocations.state.at and not allocations.configuration.get("detailed", True):
        yield Evidence(
            f"This run is too large to keep every cycle's figures. Those above date from {allocations.time(met)} "
            "or later; the lists below are of this moment. `why --at` on the command line works them out exactly."
        )
    if codes.QUEUE_FULL.matches(first):
        yield from _enqueue_vote(allocations, first.facts, first.facts["queue"], first.facts["elastic"])
    elif codes.CLUSTER_OVERCOMMITTED.matches(first):
        yield from _enqueue_vote(allocations, first.facts)
    elif codes.QUEUE_SHARE_SPENT.matches(first):
        yield from _holders(allocations, first.facts["queue"], first.facts["resource"])
    elif codes.NO_NODE_FITS.matches(first):
        yield from _nodes(allocations, subject, first.facts, blocker.gang["rolledBack"] if blocker.gang else 0)
    elif codes.WAITS_FOR_RELEASE.matches(first):
        yield from _terminating(allocations, subject, first.facts)
    else:
        yield from (Evidence(sentence(cause, allocations)) for cause in first.causes)
    if blocker.gang:
        others = [cause for cause in blocker.reason.causes[1:] if cause not in blocker.notes]
        yield from (Evidence(f"Also: {sentence(cause, allocations)}") for cause in others[:MOST_ROWS])


def _enqueue_vote(
    allocations: Allocations, facts: codes.EnqueueShortage, queue: str | None = None, elastic: float = 0
) -> Iterator[Evidence]:
    resource = facts["resource"]
    yield from _holders(allocations, queue, resource)
    if elastic:
        yield Evidence(f"Not counted as taken: {amount(resource, elastic)} that jobs hold beyond their minimum.")
    promised = allocations.promised(queue, resource)
    rows = [
        Evidence(
            f"{allocations.name(group.ref)}: {amount(resource, group.data['minResources'][resource])}"
            + ("" if allocations.state.pods_of(group.name) else ", though it has no pods"),
            (job_of(allocations.state, group),),
            _barred_from_every_node(allocations, group),
        )
        for group in promised[:MOST_ROWS]
    ]
    if rows:
        yield Evidence(
            "Enqueued and not started, so their minResources are reserved:", details=capped(rows, len(promised))
        )
    if others := [resource_noun(name) for name in facts["resources"] if name != resource]:
        yield Evidence(f"It is also short of {listed(others)}.")


def _barred_from_every_node(allocations: Allocations, group: Record) -> tuple[Evidence, ...]:
    """No free room starts such a job, so what it is promised stays unused."""
    causes = group.reason.causes[:1] if group.reason else ()
    barred = (cause for cause in causes if codes.NO_NODE_FITS.matches(cause) and "eligible" not in cause.facts)
    return tuple(Evidence(sentence(cause, allocations)) for cause in barred)


def _holders(
    allocations: Allocations, queue: str | None, resource: str, nodes: Container[str] | None = None
) -> Iterator[Evidence]:
    jobs = allocations.holding(queue, resource)
    where = f"in queue {plain_name(queue)}" if queue else "in the cluster"
    if nodes is not None:
        jobs, where = (
            [job for job in jobs if any(pod.data["node"] in nodes for pod in job.pods)],
            "on the nodes that it may use",
        )
    if rows := [_holder_row(job, resource) for job in jobs[:MOST_ROWS]]:
        yield Evidence(
            f"Who holds {resource_noun(resource)} {where}:", (queue,) if queue else (), capped(rows, len(jobs))
        )


def _holder_row(job: Holder, resource: str) -> Evidence:
    nodes = sorted({pod.data["node"] for pod in job.pods})
    going = ", terminating" if job.terminating else ""
    held = f"{amount(resource, job.held[resource])} in {counted(len(job.pods), 'pod')} on {listed(nodes)}{going}"
    return Evidence(f"{plain_name(job.ref)}: {held}", (job.ref, *(f"node/{node}" for node in nodes[:MOST_ROWS])))


def _nodes(allocations: Allocations, subject: Subject, facts: codes.NoNodeFits, trial: int) -> Iterator[Evidence]:
    rows = tuple(
        Evidence(
            f"{node_group(group)}: {listed(group['nodes'], group['count'], most=5)}",
            tuple(f"node/{name}" for name in group["nodes"]),
        )
        for group in facts["groups"]
    )
    if not rows:
        return
    after = f", once {counted(trial, 'pod')} of its gang {are(trial)} placed" if trial else ""
    request = amounts({name: value for name, value in facts["request"].items() if name != "pods"})
    yield Evidence(f"Pod {plain_name(facts['pod'])} requests {request}. The nodes{after}:", (facts["pod"],), rows)
    if (resource := scarcest(facts)) and resource != "pods":
        nearest, need = facts["nearest"]["node"], facts["request"][resource]
        if facts["eligible"] > 1 and facts["mostFree"][resource]:
            yield Evidence(shortfall(facts), (f"node/{nearest}",))
        if facts["largest"][resource] >= need:
            passed = passed_nodes(allocations.state, facts) if facts["eligible"] < facts["nodes"] else None
            yield from _holders(allocations, None, resource, set(passed) if passed else None)
            yield from _reservations(allocations, subject)
        if facts["free"][resource] >= need > facts["mostFree"][resource] and facts["largest"][resource] >= need:
            free, most = amount(resource, facts["free"][resource]), figure(resource, facts["mostFree"][resource])
            yield Evidence(f"The cluster is fragmented: {free} free, at most {most} on one node.")


def reservations_of_others(allocations: Allocations, subject: Subject) -> dict[str, Counter[str]]:
    own = {job_of(allocations.state, group) for group in subject.groups}
    return {job: nodes for job, nodes in allocations.reserved.items() if job not in own}


def _reservations(allocations: Allocations, subject: Subject) -> Iterator[Evidence]:
    rows = [
        Evidence(
            f"{plain_name(job)}: {counted(nodes.total(), 'pod')} on {listed(list(nodes))}",
            (job, *(f"node/{node}" for node in nodes)),
        )
        for job, nodes in reservations_of_others(allocations, subject).items()
    ]
    if rows:
        yield Evidence("Room is reserved for jobs that wait for terminating pods:", details=capped(rows))


def _terminating(allocations: Allocations, subject: Subject, facts: codes.WaitsForRelease) -> Iterator[Evidence]:
    state = allocations.state
    for pod in facts["pods"][:MOST_ROWS]:
        age, grace = format_duration(state.at - pod["since"]), format_duration(pod["grace"])
        text = f"Pod {plain_name(pod['pod'])} on node {pod['node']} was deleted {age} ago; its grace period is {grace}."
        yield Evidence(text, (pod["pod"], f"node/{pod['node']}"))
    held = sorted({node for pod in subject.pods if pod.state == "Allocated" and (node := pod.data["pipelined"])})
    if held:
        text = f"Meanwhile room for {counted(facts['allocated'], 'more pod')} is reserved for it on {listed(held)}."
        yield Evidence(text, tuple(f"node/{node}" for node in held[:MOST_ROWS]))
