"""Puts an answer together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from scheduler_core.analysis.targets import GangStatus, Subject, UnknownObject, gang_status, gather, subject_of
from scheduler_core.analysis.traps import diagnose
from scheduler_core.analysis.why.advice import advice
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.answers import Answer, Evidence, Explanation, Lead, PastWait, Section, Topic
from scheduler_core.analysis.why.blockers import Blocker, blocker_of
from scheduler_core.analysis.why.circumstances import restarts
from scheduler_core.analysis.why.dumps import disagreement
from scheduler_core.analysis.why.evidence import MOST_ROWS, blocker_evidence, capped
from scheduler_core.analysis.why.forecast import NEW_NODES, forecast
from scheduler_core.analysis.why.headline import fate, headline, last_eviction
from scheduler_core.analysis.why.in_the_way import Obstacle, obstacles
from scheduler_core.analysis.why.lead import decision, lead
from scheduler_core.analysis.why.machines import about_drain, assumed_stop, waiting_drains
from scheduler_core.analysis.why.past import Past, Span, longest_wait
from scheduler_core.analysis.why.preemption import why_no_eviction
from scheduler_core.analysis.why.scaling import scaling
from scheduler_core.analysis.why.shares import share_arithmetic, share_summary
from scheduler_core.analysis.why.unlisted import unlisted_causes
from scheduler_core.history.jobs import job_evicted, job_of
from scheduler_core.history.records import TERMINATING, WAITING, Eviction, Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, Cause, causes_of, undetermined
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE, REFUSED
from scheduler_core.model.codes import Category
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.wording import sentence
from scheduler_core.wording.causes import cannot_tell, how_to_assume
from scheduler_core.wording.evictions import why_this_victim
from scheduler_core.wording.phrases import plain_name

# When all that waits is asked for, only so many answers get their evidence.
MOST_IN_FULL, MOST_IN_FULL_IF_LARGE, LARGE_CLUSTER = 20, 3, 100
_TWO_CYCLES = 2 * SECOND  # one enqueues a job and the next places it, so such a wait needs no explaining


def explain(state: State, ref: str | None = None, past: Past | None = None) -> Explanation:
    """About one object, or all that waits, oldest first. With `past`, also its longest wait. Raises UnknownObject."""
    allocations = Allocations(state)
    if ref and (gaps := unlisted_causes(state, ref)):
        return Explanation(state.at, (_cannot_tell(ref, UNDETERMINED, gaps),), allocations.time(state.at))
    answers = _about_all(allocations) if ref is None else (_about(allocations, subject_of(state, ref), past),)
    return Explanation(state.at, answers, allocations.time(state.at))


def _about_all(allocations: Allocations) -> tuple[Answer, ...]:
    state = allocations.state
    in_full = MOST_IN_FULL if len(state.records["node"]) <= LARGE_CLUSTER else MOST_IN_FULL_IF_LARGE
    waiting = [one for one in waiting_subjects(state) if not causes_of(state, one.ref)]
    answers = [answer(allocations, one, index < in_full) for index, one in enumerate(waiting)]
    may_wait = [_cannot_tell(ref, UNDETERMINED, causes) for ref, causes in undetermined(state).items()]
    return *answers, *waiting_drains(allocations), *may_wait


def _about(allocations: Allocations, subject: Subject, past: Past | None) -> Answer:
    if subject.record and subject.record.kind == "queue":
        return _about_queue(allocations, subject.record)
    if subject.record and codes.DRAIN_WAITS.matches(subject.record.reason):
        return about_drain(allocations, subject.record, subject.record.reason)
    told = answer(allocations, subject)
    if not past or told.undetermined or not (wait := longest_wait(allocations.state, subject, past)):
        return told
    if wait.length > _TWO_CYCLES:
        return _with_wait(told, wait, Allocations(past.state(wait.middle)))
    lines = () if told.waiting else (Lead("wait", "Longest wait", f"Only {format_duration(wait.length)}."),)
    return replace(told, lead=(*told.lead, *lines), longest_wait=PastWait(*wait, wait.middle, None))


def _with_wait(told: Answer, wait: Span, then: Allocations) -> Answer:
    """Adds what `why` would have said in the middle of that wait."""
    try:
        earlier = answer(then, subject_of(then.state, told.object))
    except UnknownObject:  # a part of the job that was made later
        return told
    moment = then.time(wait.middle)
    text = f"{format_duration(wait.length)}, from {then.time(wait.began)} to {then.time(wait.ended)}."
    if earlier.waiting:
        about = "" if then.configuration.get("detailed", True) else ", with figures that may be an earlier cycle's"
        text += f" At {moment}{about}: {earlier.text}"
    lines = [replace(line, title=f"{line.title} then") for line in earlier.lead if line.topic in ("obstacles", "trap")]
    figures = [
        Evidence(section.title, details=section.items)
        for section in earlier.evidence
        if section.topic in ("gate", "share", "preemption")
    ]
    return replace(
        told,
        lead=(*told.lead, Lead("wait", "Longest wait", text), *lines),
        evidence=(*told.evidence, *([_section("wait", f"Its longest wait, at {moment}", figures)] if figures else ())),
        longest_wait=PastWait(*wait, wait.middle, earlier.reason if earlier.waiting else None),
    )


def waiting_subjects(state: State) -> list[Subject]:
    parts: defaultdict[str, list[Record]] = defaultdict(list)
    jobs: dict[str, str] = {}  # by the PodGroup that they were found through
    for group in state.records["podgroup"].values():
        if (group.reason or group.state == "Pending") and group.ended is None:
            jobs[group.name] = job_of(state, group)
            parts[jobs[group.name]] += [group, *state.pods_of(group.name)]
    for kind in sorted(WORKLOADS - {"podgroup"}):
        for record in state.not_over(kind):
            if record.data.get("group") in jobs:
                continue
            is_held = record.reason and codes.category_of(record.reason) in (Category.WITHHELD, Category.KUBELET)
            if is_held or (kind == "pod" and record.state in WAITING):
                parts[job_of(state, record)].append(record)
    subjects = [gather(state, ref, found) for ref, found in parts.items()]
    subjects = [one for one in subjects if _blocker(state, one) and gang_status(state, one) is not None]
    subjects.sort(key=lambda one: min((part.created, part.seq) for part in parts[one.ref]))
    refused = [ref for ref in state.refusals if ref.partition("/")[0] in WORKLOADS and not state.recall(ref)]
    return subjects + [gather(state, ref, []) for ref in refused]


def answer(allocations: Allocations, subject: Subject, in_full: bool = True) -> Answer:
    state, record = allocations.state, subject.record
    differs = disagreement(state, subject) if in_full else None
    sections = [_section("dump", "The dump disagrees", map(Evidence, differs.details))] if differs else []
    if causes := _causes(state, subject):
        told = _cannot_tell(subject.ref, UNDETERMINED, causes)
        return replace(told, evidence=tuple(sections), volcano=differs.message if differs else None)
    blocker = _blocker(state, subject)
    evictions = _evictions(state, subject) if in_full else []
    if blocker:
        text = headline(allocations, subject, blocker)
    else:
        text = differs.text if differs else fate(allocations, subject, evictions) or f"It is {_state(state, subject)}."
    autoscaler = scaling(allocations, subject, blocker)
    text = " ".join([text, *restarts(allocations, subject), autoscaler.text]).strip()
    traps = diagnose(state, blocker.holder) if blocker else ()
    in_the_way, to_do = list[Obstacle](), ""
    if blocker and in_full:
        own = {job_of(state, part) for part in (*subject.groups, *subject.pods[:1])}
        outlook = NEW_NODES if autoscaler.nodes_will_come else forecast(allocations, blocker, own)
        in_the_way = obstacles(allocations, blocker, own, outlook.is_hopeless)
        to_do = advice(allocations, blocker, outlook, in_the_way)
        # What the cluster could not hold even empty, no eviction lets in.
        no_eviction = () if outlook.is_hopeless and not blocker.notes else why_no_eviction(allocations, blocker)
        sections += [
            _section("gate", "Evidence", blocker_evidence(allocations, subject, blocker)),
            _section("share", "Its queue's share", _share(allocations, blocker)),
            _section("preemption", "Why nothing is evicted for it", no_eviction),
            _section("patience", "If it just waits", outlook.evidence),
        ]
    sections.append(_section("autoscaler", "Node pools", autoscaler.evidence if in_full else ()))
    if evictions:
        rows = [_eviction_row(allocations, eviction) for eviction in evictions[: -MOST_ROWS - 1 : -1]]
        items = (*capped(rows, len(evictions)), *assumed_stop(state, subject))
        is_the_news = any(last_eviction(allocations, subject))
        sections.insert(0 if is_the_news else len(sections), _section("eviction", "Evictions, latest first", items))
    group = blocker.group if blocker else next(iter(subject.groups), None)
    return Answer(
        subject.ref,
        _state(state, subject),
        blocker is not None and codes.category_of(blocker.reason) is not Category.KUBELET,
        text,
        blocker.reason if blocker else record.reason if record else None,
        tuple(section for section in sections if section.items),
        _volcano_says(subject, blocker) if blocker else None,
        group.ref if group else None,
        _since(state, subject, blocker) if blocker else None,
        traps,
        (*decision(allocations, evictions, text), *lead(in_the_way, traps, to_do)),
    )


def _causes(state: State, subject: Subject) -> tuple[Cause, ...]:
    """A name may stand for a part of a job, or for an owner that is not in the input."""
    refs = [subject.ref, *(part.ref for part in (*subject.groups, *subject.pods[:1]))]
    return next(filter(None, (causes_of(state, ref) for ref in refs)), ())


def _cannot_tell(ref: str, state: str, causes: tuple[Cause, ...]) -> Answer:
    to_do = tuple(lead((), (), how_to_assume(cause.code for cause in causes)))
    text = f"Cannot tell. {cannot_tell(cause.text for cause in causes)}"
    return Answer(ref, state, False, text, lead=to_do, undetermined=causes)


def _blocker(state: State, subject: Subject) -> Blocker | None:
    record = subject.record
    if record and (record.ended is not None or record.state in TERMINATING):
        return None
    blocker = blocker_of(state, subject)
    # Volcano finds too few members in a job that runs on after one has failed, but nothing of that job waits.
    too_few = blocker and codes.TOO_FEW_MEMBERS.matches(blocker.reason)
    return None if too_few and gang_status(state, subject) is GangStatus.PLACED else blocker


def _section(topic: Topic, title: str, items: Iterable[Evidence]) -> Section:
    return Section(topic, title, tuple(items))


def _state(state: State, subject: Subject) -> str:
    known = subject.record or next(iter([*subject.groups, *subject.pods]), None)
    return known.state if known else REFUSED if subject.ref in state.refusals else GONE


def _since(state: State, subject: Subject, blocker: Blocker) -> int:
    if blocker.holder is None:
        return state.refusals[subject.ref].at
    waiting = [pod.created for pod in subject.pods if pod.state in WAITING]
    unstarted = [group.created for group in subject.groups if group.started is None]
    return min([*waiting, *unstarted], default=blocker.holder.reason_since or blocker.holder.created)


def _share(allocations: Allocations, blocker: Blocker) -> Iterator[Evidence]:
    causes = [blocker.first, *(cause for note in blocker.notes for cause in note.causes)]
    for cause in causes:
        if codes.is_one_of(cause, codes.QUEUE_OVERUSED, codes.BEYOND_DESERVED):
            ref, resource = cause.facts["queue"], None
        elif codes.QUEUE_SHARE_SPENT.matches(cause) and cause.facts["limitFrom"] == "deserved":
            ref, resource = cause.facts["queue"], cause.facts["resource"]
        else:
            continue
        if queue := allocations.state.find(ref):
            yield from share_arithmetic(allocations, queue, resource)
            return


def _volcano_says(subject: Subject, blocker: Blocker) -> str | None:
    """What `kubectl describe` shows: the refusal, or the enqueue vote, the PodGroup's condition and a pod's."""
    if refusal := next(filter(codes.REFUSED.matches, (blocker.reason, *blocker.reason.causes)), None):
        return refusal.message
    vote = blocker.first.message if blocker.group and blocker.group.state == "Pending" else None
    pods = [pod for pod in subject.pods if pod.state in WAITING and pod.data.get("message")]
    pod = next((pod for pod in pods if pod.ref == blocker.refused_pod), next(iter(pods), None))
    told = [vote, *(record.data.get("message") for record in (blocker.group, pod) if record)]
    lines: list[str] = []
    for line in filter(None, told):
        lines += [] if any(line in earlier for earlier in lines) else [line]
    return "\n".join(lines) or None


def _evictions(state: State, subject: Subject) -> list[Eviction]:
    kind, _, name = subject.ref.partition("/")
    if kind == "pod":
        return [eviction for eviction in state.evictions if eviction.pod == name]
    groups = {group.name for group in subject.groups}

    def is_own(eviction: Eviction) -> bool:
        return eviction.owner is not None and subject.ref in (eviction.owner, job_evicted(state, eviction))

    return [eviction for eviction in state.evictions if eviction.group in groups or is_own(eviction)]


def _eviction_row(allocations: Allocations, eviction: Eviction) -> Evidence:
    reason, pod = eviction.reason, f"pod/{eviction.pod}"
    text = f"{plain_name(pod)}, at {allocations.time(eviction.at)}. {sentence(reason, allocations)}"
    if "for" not in reason.facts:
        return Evidence(text, (pod,))
    return Evidence(text, (pod, reason.facts["for"]), (Evidence(why_this_victim(reason.facts, allocations)),))


def _about_queue(allocations: Allocations, queue: Record) -> Answer:
    state, queues = allocations.state, allocations.within(queue.ref)
    groups = [group for group in state.records["podgroup"].values() if group.data["queue"] in queues]
    if causes := [cause for group in groups if group.ended is None for cause in causes_of(state, group.ref)]:
        return _cannot_tell(queue.ref, queue.state, tuple({cause.code: cause for cause in reversed(causes)}.values()))
    waiting = [one for one in waiting_subjects(state) if any(group.data["queue"] in queues for group in one.groups)]
    rows = [
        Evidence(f"{plain_name(one.ref)}: {answer(allocations, one, in_full=False).text}", (one.ref,))
        for one in waiting[:MOST_ROWS]
    ]
    sections = [
        _section("share", "Its share", share_arithmetic(allocations, queue)),
        _section("pods", "What waits in it", capped(rows, len(waiting))),
    ]
    text = share_summary(allocations, queue, len(waiting))
    return Answer(queue.ref, queue.state, False, text, queue.reason, tuple(one for one in sections if one.items))
