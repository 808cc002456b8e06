"""The first sentences of an answer: the blocker, and what an operator must know to make sense of it."""

from collections import Counter
from collections.abc import Iterator

from scheduler_core.analysis.targets import Subject, is_placed
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.evidence import reservations_of_others
from scheduler_core.analysis.why.machines import stuck_terminating
from scheduler_core.analysis.why.preemption import chief_obstacle
from scheduler_core.analysis.why.typos import typos
from scheduler_core.history.records import TERMINATING, WAITING, Eviction, Record
from scheduler_core.model import codes
from scheduler_core.model.codes import Category
from scheduler_core.model.durations import format_duration
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import amounts, counted, listed, plain_name

_NEEDS_NODES = (Category.ENQUEUE_LIMIT, Category.QUEUE_SHARE)


def headline(allocations: Allocations, subject: Subject, blocker: Blocker) -> str:
    told = [
        *_before(allocations, subject, blocker),
        sentence(blocker.reason, allocations),
        *(typo.text for typo in typos(allocations, blocker)[:2]),
        *_after(allocations, subject, blocker),
        *_unseen_nodes(allocations, blocker),
        *_room_lost(allocations, subject, blocker),
        *stuck_terminating(allocations, [*subject.pods, *_awaited(allocations, blocker)]),
        chief_obstacle(allocations, blocker),
    ]
    return " ".join(filter(None, told))


def _before(allocations: Allocations, subject: Subject, blocker: Blocker) -> Iterator[str]:
    if not allocations.state.records["node"] and codes.category_of(blocker.first) in _NEEDS_NODES:
        yield "The pools have no nodes." if allocations.state.records["nodepool"] else "The input has no nodes."
    last = allocations.last_evictions.get(blocker.group.name) if blocker.group else None
    if subject.ref.startswith("pod/"):
        last = next((one for one in reversed(allocations.state.evictions) if f"pod/{one.pod}" == subject.ref), None)
    if (
        last
        and codes.category_of(blocker.reason) is not Category.EVICTED
        and not any(pod.bound is not None and pod.bound > last.at for pod in subject.pods)
    ):
        verb = "Partly evicted" if any(map(is_placed, subject.pods)) else "Evicted"
        served = f" for {allocations.name(last.reason.facts['for'])}" if "for" in last.reason.facts else ""
        yield f"{verb} by {last.reason.by}{served} at {format_duration(last.at)}."


def _after(allocations: Allocations, subject: Subject, blocker: Blocker) -> Iterator[str]:
    state, group, reason = allocations.state, blocker.group, blocker.reason
    owner = state.find(group.owner or "") if group else None
    members = state.pods_of(group.name) if group else []
    if blocker.holder is None:
        yield "Nothing was created."
    elif blocker.holder is group and owner and codes.GROUP_NOT_ENQUEUED.matches(owner.reason):
        yield "No pods are created until it is enqueued."
    elif group and codes.TOO_FEW_MEMBERS.matches(reason) and not members and group.state == "Inqueue":
        yield from _left_over(group)
    elif codes.GROUP_MISSING.matches(reason) and (refusal := state.refusals.get(reason.facts["group"])):
        yield f"It was submitted at {format_duration(refusal.at)}. {sentence(refusal.reason, allocations)}"
    elif group and blocker.deadlocked and any(pod.state in WAITING for pod in members):
        minimum = group.data["minMember"]
        yield f"That is a deadlock: gang places none of its pods until {minimum} exist, and it has only {len(members)}."
    elif codes.NO_NODE_FITS.matches(blocker.first) and blocker.first.facts.get("eligible"):
        for job, nodes in list(reservations_of_others(allocations, subject).items())[:1]:
            yield f"Places on {listed(list(nodes))} are kept for {plain_name(job)}, which waits for terminating pods."


def _unseen_nodes(allocations: Allocations, blocker: Blocker) -> Iterator[str]:
    selector, nodes = allocations.configuration.get("nodeSelector"), allocations.state.records["node"].values()
    lacks_room = codes.category_of(blocker.first) in (*_NEEDS_NODES, Category.NO_ROOM)
    unseen = [node.name for node in nodes if not allocations.volcano_sees(node)] if selector else []
    if selector and unseen and lacks_room and blocker.reason.by != DEFAULT_SCHEDULER:
        yield f"Volcano runs with --node-selector={','.join(selector)}, and does not see {listed(unseen)}."


def _awaited(allocations: Allocations, blocker: Blocker) -> Iterator[Record]:
    first = blocker.first
    leaving = first.facts["pods"] if codes.WAITS_FOR_RELEASE.matches(first) else []
    return filter(None, (allocations.state.find(pod["pod"]) for pod in leaving))


def _left_over(group: Record) -> Iterator[str]:
    if group.started is not None:
        yield "It has run before and its pods are gone, but Volcano has enqueued it again."
    if held := {name: value for name, value in group.data["minResources"].items() if name != "pods"}:
        yield f"Until it is deleted, enqueue counts its {amounts(held)} as taken."


def _room_lost(allocations: Allocations, subject: Subject, blocker: Blocker) -> Iterator[str]:
    made = allocations.evictions_for.get(blocker.group.ref, []) if blocker.group else []
    rounds = len({one.at for one in made})
    nominated = any(map(codes.ALREADY_NOMINATED.matches, blocker.notes))
    passed_over = nominated and codes.category_of(blocker.first) is not Category.HELD
    if made and (rounds > 1 or passed_over) and not any(map(is_placed, subject.pods)):
        whose = listed(list(dict.fromkeys(allocations.name(f"podgroup/{one.group}") for one in made)))
        again = f" in {rounds:,} rounds" if rounds > 1 else ""
        yield f"It has had {counted(len(made), 'pod')} of {whose} evicted{again}, but others took the room."


def fate(allocations: Allocations, subject: Subject, evictions: list[Eviction]) -> str | None:
    """What became of something that does not wait."""
    record, placed = subject.record, [pod for pod in subject.pods if is_placed(pod) and pod.ended is None]
    because = sentence(record.reason, allocations) if record and record.reason else ""
    if not record and evictions and not subject.pods:
        return sentence(evictions[-1].reason, allocations)
    if record and record.state in TERMINATING and record.data.get("node"):
        age, holds = format_duration(allocations.state.at - record.data["deleted"]), amounts(record.data["request"])
        holding = f"It has been terminating for {age}, and still holds {holds} on {record.data['node']}."
        return " ".join([because, holding, *stuck_terminating(allocations, [record])]).strip()
    because = " ".join([because, *stuck_terminating(allocations, subject.pods)]).strip()
    if record and record.ended is not None:
        return f"It does not wait: it has been {record.state} since {format_duration(record.ended)}. {because}".strip()
    if not placed:
        return because or None
    nodes = [node for node, _ in Counter(pod.data["node"] for pod in placed).most_common()]
    since = max(pod.bound or 0 for pod in placed)
    when = f"since {format_duration(since)}" if since > 0 else "from the start"
    what = "been" if subject.ref.startswith("pod/") else f"had {counted(len(placed), 'pod')}"
    return f"It does not wait: it has {what} on {listed(nodes)} {when}. {because}".strip()
