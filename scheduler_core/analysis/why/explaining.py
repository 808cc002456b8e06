"""Puts an answer together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from scheduler_core.analysis.targets import Standing, Subject, gather, is_placed, standing, subject_of
from scheduler_core.analysis.why.answers import Answer, Evidence, Explanation, Section, Topic
from scheduler_core.analysis.why.dumps import disagreement
from scheduler_core.analysis.why.evidence import MOST_ROWS, capped, gate_evidence, reservations_of_others
from scheduler_core.analysis.why.gates import NOT_SCHEDULING, WITHHOLDING, Gate, gate_of
from scheduler_core.analysis.why.holdings import Holdings
from scheduler_core.analysis.why.patience import HOPELESS, who_must_end
from scheduler_core.analysis.why.preemption import chief_obstacle, why_no_eviction
from scheduler_core.analysis.why.shares import share_arithmetic, share_summary
from scheduler_core.history.jobs import job_of
from scheduler_core.history.records import TERMINATING, WAITING, Eviction, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.changes import GONE, REFUSED
from scheduler_core.model.durations import format_duration
from scheduler_core.wording import sentence
from scheduler_core.wording.evictions import why_this_victim
from scheduler_core.wording.phrases import amounts, counted, listed, plain_name

# When all that waits is asked for, only so many answers get their evidence.
MOST_IN_FULL = 20
_NEEDS_NODES = ("cluster-overcommitted", "queue-full", "queue-overused", "queue-share-spent")


def explain(state: State, ref: str | None = None) -> Explanation:
    """About one object, or all that waits, oldest first. Raises UnknownObject."""
    holdings = Holdings(state)
    if ref is None:
        subjects = enumerate(waiting_subjects(state))
        return Explanation(state.at, tuple(answer(holdings, one, index < MOST_IN_FULL) for index, one in subjects))
    subject = subject_of(state, ref)
    if subject.record and subject.record.kind == "queue":
        return Explanation(state.at, (_about_queue(holdings, subject.record),))
    return Explanation(state.at, (answer(holdings, subject),))


def waiting_subjects(state: State) -> list[Subject]:
    parts: defaultdict[str, list[Record]] = defaultdict(list)
    for group in state.records["podgroup"].values():
        if group.reason and group.ended is None:
            parts[job_of(state, group)] += [group, *state.pods_of(group.name)]
    for kind in sorted(WORKLOADS - {"podgroup"}):
        for record in state.records[kind].values():
            code = record.reason and record.reason.code
            if code in WITHHOLDING or (kind == "pod" and (record.state in WAITING or code in NOT_SCHEDULING)):
                parts[job_of(state, record)].append(record)
    subjects = [gather(state, ref, found) for ref, found in parts.items()]
    subjects = [one for one in subjects if _gate(state, one) and standing(state, one) is not None]
    subjects.sort(key=lambda one: min((part.created, part.seq) for part in parts[one.ref]))
    refused = [ref for ref in state.refusals if ref.partition("/")[0] in WORKLOADS and not state.recall(ref)]
    return subjects + [gather(state, ref, []) for ref in refused]


def answer(holdings: Holdings, subject: Subject, in_full: bool = True) -> Answer:
    state, record = holdings.state, subject.record
    gate = _gate(state, subject)
    evictions = _evictions(state, subject) if in_full else []
    differs = disagreement(state, subject) if in_full else None
    sections = [_section("dump", "The dump disagrees", map(Evidence, differs.details))] if differs else []
    text = _headline(holdings, subject, gate) if gate else _fate(holdings, subject, evictions)
    if gate and in_full:
        patience = _section("patience", "If it just waits", who_must_end(holdings, subject, gate))
        # What the cluster could not hold even empty, no eviction lets in.
        hopeless = not gate.notes and any(item.text.startswith(HOPELESS) for item in patience.items)
        sections += [
            _section("gate", "Evidence", gate_evidence(holdings, subject, gate)),
            _section("share", "Its queue's share", _share(holdings, gate)),
            _section("preemption", "Why nobody is evicted for it", () if hopeless else why_no_eviction(holdings, gate)),
            patience,
        ]
    rows = [_eviction_row(holdings, eviction) for eviction in evictions[: -MOST_ROWS - 1 : -1]]
    sections.append(_section("eviction", "Evictions, latest first", capped(rows, len(evictions))))
    group = gate.group if gate else next(iter(subject.groups), None)
    return Answer(
        subject.ref,
        _state(state, subject),
        gate is not None and gate.reason.code not in NOT_SCHEDULING,
        differs.text if differs and not gate else text,
        gate.reason if gate else record.reason if record else None,
        tuple(section for section in sections if section.items),
        _volcano_says(subject, gate) if gate else None,
        group.ref if group else None,
        _since(state, subject, gate) if gate else None,
    )


def _gate(state: State, subject: Subject) -> Gate | None:
    record = subject.record
    if record and (record.ended is not None or record.state in TERMINATING):
        return None
    gate = gate_of(state, subject)
    # Volcano finds too few members in a job that runs on after one has failed, but nothing of that job waits.
    runs_on = gate and gate.reason.code == "too-few-members" and standing(state, subject) is Standing.PLACED
    return None if runs_on else gate


def _section(topic: Topic, title: str, items: Iterable[Evidence]) -> Section:
    return Section(topic, title, tuple(items))


def _state(state: State, subject: Subject) -> str:
    known = subject.record or next(iter([*subject.groups, *subject.pods]), None)
    return known.state if known else REFUSED if subject.ref in state.refusals else GONE


def _since(state: State, subject: Subject, gate: Gate) -> int:
    if gate.holder is None:
        return state.refusals[subject.ref].at
    waiting = [pod.created for pod in subject.pods if pod.state in WAITING]
    unstarted = [group.created for group in subject.groups if group.started is None]
    return min([*waiting, *unstarted], default=gate.holder.reason_since or gate.holder.created)


def _headline(holdings: Holdings, subject: Subject, gate: Gate) -> str:
    text = sentence(gate.reason, holdings)
    if not holdings.state.records["node"] and gate.first.code in _NEEDS_NODES:
        text = f"The input has no nodes. {text}"
    owner = gate.group and holdings.state.find(gate.group.owner or "")
    if gate.holder is gate.group and owner and owner.reason and owner.reason.code == "group-not-enqueued":
        text += " No pods are created until it is enqueued."
    elif gate.group and gate.reason.code == "too-few-members" and not holdings.state.pods_of(gate.group.name):
        text += f" {_left_over(gate.group)}".rstrip()
    elif gate.reason.code == "group-missing" and (refusal := holdings.state.refusals.get(gate.reason.facts["group"])):
        text += f" It was submitted at {format_duration(refusal.at)}. {sentence(refusal.reason, holdings)}"
    elif gate.deadlocked and gate.group and any(pod.state in WAITING for pod in subject.pods):
        text += (
            f" That is a deadlock: gang places none of its pods until the minimum of {gate.group.data['minMember']} "
            f"exist, and there are only {len(holdings.state.pods_of(gate.group.name))}."
        ).replace("are only 1.", "is only 1.")
    elif gate.holder is None:
        text += " Nothing was created."
    elif gate.first.code == "no-node-fits" and gate.first.facts.get("eligible"):
        for job, nodes in list(reservations_of_others(holdings, subject).items())[:1]:
            text += (
                f" Places on {listed(list(nodes))} are kept for {plain_name(job)}, which waits for terminating pods."
            )
    obstacle = chief_obstacle(holdings, gate)
    return " ".join(
        filter(None, [_evicted_lately(holdings, subject, gate), text, _room_lost(holdings, gate), obstacle])
    )


def _left_over(group: Record) -> str:
    revived = group.started is not None and group.state == "Inqueue"
    past = "It has run before and its pods are gone, but Volcano has enqueued it again." if revived else ""
    held = amounts({name: value for name, value in group.data["minResources"].items() if name != "pods"})
    cost = (
        f" Until it is deleted, enqueue counts its {held} as taken."
        if group.state == "Inqueue" and held != "nothing"
        else ""
    )
    return (past + cost).strip()


def _evicted_lately(holdings: Holdings, subject: Subject, gate: Gate) -> str | None:
    last = holdings.last_evictions.get(gate.group.name) if gate.group else None
    if last is None or any(pod.bound is not None and pod.bound > last.at for pod in subject.pods):
        return None
    served = f" for {holdings.name(ref)}" if (ref := last.reason.facts.get("for")) else ""
    return f"Evicted by {last.reason.by}{served} at {format_duration(last.at)}, and waiting since."


def _room_lost(holdings: Holdings, gate: Gate) -> str | None:
    if gate.group is None or not any(note.code == "already-nominated" for note in gate.notes):
        return None
    made = [one for one in holdings.state.evictions if one.reason.facts.get("for") == gate.group.ref]
    if not made or gate.first.code in ("waits-for-release", "held-for-gang"):
        return None
    whose = listed(list(dict.fromkeys(holdings.name(f"podgroup/{one.group}") for one in made)))
    return f"It had {counted(len(made), 'pod')} of {whose} evicted, and others took the room."


def _share(holdings: Holdings, gate: Gate) -> Iterator[Evidence]:
    causes = [gate.first, *(cause for note in gate.notes for cause in note.causes)]
    for cause in causes:
        limited = cause.code in ("queue-overused", "beyond-deserved") or cause.facts.get("limitFrom") == "deserved"
        if limited and (queue := holdings.state.find(cause.facts["queue"])):
            yield from share_arithmetic(holdings, queue, cause.facts.get("resource"))
            return


def _volcano_says(subject: Subject, gate: Gate) -> str | None:
    """What `kubectl describe` shows: the refusal, or the enqueue vote, the PodGroup's condition and a pod's."""
    if refusal := next((cause for cause in (gate.reason, *gate.reason.causes) if cause.code == "refused"), None):
        return str(refusal.facts["message"])
    vote = gate.first.facts.get("message") if gate.group and gate.group.state == "Pending" else None
    pods = [pod for pod in subject.pods if pod.state in WAITING and pod.data.get("message")]
    pod = next((pod for pod in pods if pod.ref == gate.first.facts.get("pod")), next(iter(pods), None))
    told = [vote, *(record.data.get("message") for record in (gate.group, pod) if record)]
    lines: list[str] = []
    for line in filter(None, told):
        lines += [] if any(line in earlier for earlier in lines) else [line]
    return "\n".join(lines) or None


def _evictions(state: State, subject: Subject) -> list[Eviction]:
    kind, _, name = subject.ref.partition("/")
    if kind == "pod":
        return [eviction for eviction in state.evictions if eviction.pod == name]
    groups = {group.name for group in subject.groups}
    return [eviction for eviction in state.evictions if eviction.group in groups]


def _eviction_row(holdings: Holdings, eviction: Eviction) -> Evidence:
    reason, pod = eviction.reason, f"pod/{eviction.pod}"
    text = f"{plain_name(pod)}, at {format_duration(eviction.at)}. {sentence(reason, holdings)}"
    chosen = why_this_victim(reason, holdings)
    return Evidence(text, (pod, *filter(None, [reason.facts.get("for")])), (Evidence(chosen),) if chosen else ())


def _fate(holdings: Holdings, subject: Subject, evictions: list[Eviction]) -> str:
    """What became of something that does not wait."""
    record, placed = subject.record, [pod for pod in subject.pods if is_placed(pod) and pod.ended is None]
    because = f" {sentence(record.reason, holdings)}" if record and record.reason else ""
    if not record and evictions and not subject.pods:
        return sentence(evictions[-1].reason, holdings)
    if record and record.state in TERMINATING:
        age, holds = format_duration(holdings.state.at - record.data["deleted"]), amounts(record.data["request"])
        text = f"It has been terminating for {age}, and still holds {holds} on {record.data['node']}."
        return f"{because} {text}".strip()
    if record and record.ended is not None:
        return f"It does not wait: it has been {record.state} since {format_duration(record.ended)}.{because}"
    if placed and standing(holdings.state, subject) is Standing.PLACED:
        nodes = [node for node, _ in Counter(pod.data["node"] for pod in placed).most_common()]
        since = max(pod.bound or 0 for pod in placed)
        when = f"since {format_duration(since)}" if since > 0 else "from the start"
        what = "been" if subject.ref.startswith("pod/") else f"had {counted(len(placed), 'pod')}"
        return f"It does not wait: it has {what} on {listed(nodes)} {when}.{because}"
    return because.strip() or f"It does not wait: it is {_state(holdings.state, subject)}."


def _about_queue(holdings: Holdings, queue: Record) -> Answer:
    state, queues = holdings.state, holdings.within(queue.ref)
    waiting = [one for one in waiting_subjects(state) if any(group.data["queue"] in queues for group in one.groups)]
    rows = [
        Evidence(f"{plain_name(one.ref)}: {answer(holdings, one, in_full=False).text}", (one.ref,))
        for one in waiting[:MOST_ROWS]
    ]
    sections = [
        _section("share", "Its share", share_arithmetic(holdings, queue)),
        _section("pods", "What waits in it", capped(rows, len(waiting))),
    ]
    text = share_summary(holdings, queue, len(waiting))
    return Answer(queue.ref, queue.state, False, text, queue.reason, tuple(one for one in sections if one.items))
