"""The first sentences of an answer: the blocker, and what an operator must know to make sense of it."""

from collections import Counter
from collections.abc import Iterator

from scheduler_core.analysis.targets import Subject, is_placed
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.circumstances import completed_group, overdue
from scheduler_core.analysis.why.evidence import reservations_of_others
from scheduler_core.analysis.why.machines import stuck_terminating
from scheduler_core.analysis.why.preemption import chief_obstacle
from scheduler_core.analysis.why.retries import as_it_stands
from scheduler_core.analysis.why.shares import unread_deserved
from scheduler_core.analysis.why.typos import typos
from scheduler_core.history.records import TERMINATING, WAITING, Eviction, Record
from scheduler_core.model import codes
from scheduler_core.model.codes import Category
from scheduler_core.model.durations import format_duration
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import amounts, counted, listed, number, plain_name

_NEEDS_NODES = (Category.ENQUEUE_LIMIT, Category.QUEUE_SHARE)


def headline(allocations: Allocations, subject: Subject, blocker: Blocker) -> str:
    is_evicted = codes.category_of(blocker.reason) is Category.EVICTED
    told = [
        *_no_nodes(allocations, blocker),
        *(() if is_evicted else last_eviction(allocations, subject)),
        as_it_stands(allocations, blocker.reason),
        *(typo.text for typo in typos(allocations, blocker)[:2]),
        *_after(allocations, subject, blocker),
        *unread_deserved(allocations, blocker.first),
        *_unseen_nodes(allocations, blocker),
        *_room_lost(allocations, subject, blocker),
        *stuck_terminating(allocations, [*subject.pods, *_awaited(allocations, blocker)]),
        chief_obstacle(allocations, blocker),
        *overdue(allocations, blocker),
        *completed_group(blocker),
    ]
    return " ".join(filter(None, told))


def _no_nodes(allocations: Allocations, blocker: Blocker) -> Iterator[str]:
    if not allocations.state.records["node"] and codes.category_of(blocker.first) in _NEEDS_NODES:
        yield "The pools have no nodes." if allocations.state.records["nodepool"] else "The input has no nodes."


def last_eviction(allocations: Allocations, subject: Subject) -> Iterator[str]:
    """If it has had no pod placed since."""
    if subject.ref.startswith("pod/"):
        last = next((one for one in reversed(allocations.state.evictions) if f"pod/{one.pod}" == subject.ref), None)
    else:
        latest = filter(None, (allocations.last_evictions.get(group.name) for group in subject.groups))
        last = max(latest, key=lambda one: one.at, default=None)
    if last and not any(pod.bound is not None and pod.bound > last.at for pod in subject.pods):
        verb = "Partly evicted" if any(map(is_placed, subject.pods)) else "Evicted"
        served = f" for {allocations.name(last.reason.facts['for'])}" if "for" in last.reason.facts else ""
        yield f"{verb} by {last.reason.by}{served} at {allocations.time(last.at)}."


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
        yield f"It was submitted at {allocations.time(refusal.at)}. {sentence(refusal.reason, allocations)}"
    elif group and blocker.deadlocked and any(pod.state in WAITING for pod in members):
        yield _deadlock(group)
    elif codes.NO_NODE_FITS.matches(blocker.first) and blocker.first.facts.get("eligible"):
        for job, nodes in list(reservations_of_others(allocations, subject).items())[:1]:
            yield f"Room on {listed(list(nodes))} is reserved for {plain_name(job)}, which waits for terminating pods."


def _deadlock(group: Record) -> str:
    assert codes.TOO_FEW_MEMBERS.matches(group.reason)
    facts = group.reason.facts
    has = f"only {number(facts['valid'])}" if facts["valid"] else "none"
    if role := facts.get("role"):
        needed = f"task {role} has its own minimum of {counted(facts['minimum'], 'pod')}"
    else:
        needed = (
            f"it has its minimum of {counted(facts['minimum'], 'sub-group' if 'subGroupPolicy' in facts else 'pod')}"
        )
    return f"That is a deadlock: gang starts none of the job's pods until {needed}, and it has {has}."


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
        yield f"Evictions for it took {counted(len(made), 'pod')} of {whose}{again}, but other jobs got the room."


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
        return f"It does not wait: it has been {record.state} since {allocations.time(record.ended)}. {because}".strip()
    if not placed:
        return because or None
    nodes = [node for node, _ in Counter(pod.data["node"] for pod in placed).most_common()]
    since = max(pod.bound or 0 for pod in placed)
    when = f"since {allocations.time(since)}" if since > 0 else "from the start"
    what = "been" if subject.ref.startswith("pod/") else f"had {counted(len(placed), 'pod')}"
    runs = f"It does not wait: it has {what} on {listed(nodes)} {when}."
    return " ".join([*last_eviction(allocations, subject), runs, because]).strip()
