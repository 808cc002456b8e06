"""What an operator should see first in a run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import NotRequired, TypedDict

from scheduler_core.analysis.finding import Cost, Finding, FindingJson, Kind
from scheduler_core.analysis.harm import Harm, describe, fate_of, harms
from scheduler_core.analysis.losses import Losses
from scheduler_core.analysis.mistakes import mistakes
from scheduler_core.analysis.outcomes import Journal
from scheduler_core.analysis.targets import Subject, gather
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.dumps import disagreement, overtaken
from scheduler_core.analysis.why.explaining import answer, waiting_subjects
from scheduler_core.analysis.why.machines import waiting_drains
from scheduler_core.history.jobs import Job, job_evicted, job_of
from scheduler_core.history.records import FINISHED, Eviction, Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import CauseJson, Causes, by_causes, causes_json, causes_of, undetermined
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import BYPASS_WARNING, REFUSED_WARNING
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import NAMES_NOTHING, Problem
from scheduler_core.model.reasons import Reason
from scheduler_core.simulation.simulation import Outcome
from scheduler_core.wording import sentence
from scheduler_core.wording.causes import cannot_tell
from scheduler_core.wording.phrases import counted, listed, plain_name, short_ref

MOST_OF_A_KIND = 50
_MOST_CAUSES = 3
_MOST_OF_AN_OUTCOME = 3
_BEFORE_OUTCOMES: tuple[Kind, ...] = (
    *("names-nothing", "disagrees", "undetermined", "refused", "not-gang-scheduled", "never-started", "failed"),
    "looped",
)
_AFTER_OUTCOMES: tuple[Kind, ...] = ("stuck", "no-effect", "evicted", "interrupted", "not-scheduling", "not-simulated")
_MORE: dict[Kind, str] = {
    "passed-over": "jobs were passed by jobs of lower priority",
    "starved": "jobs starved",
    "surplus-evictions": "jobs had more pods evicted than they needed",
    "evictions-in-vain": "jobs had pods evicted in vain",
    "evict-each-other": "sets of jobs evict each other",
    "evicted-below-share": "queues were evicted below their shares",
    "kept-below-share": "queues stayed below their shares",
    "idle-gpus": "obstacles kept GPUs idle",
}
_OF_JOBS = ("never-started", "failed", "looped", "stuck", "evicted", "interrupted", "not-scheduling")


class FindingsJson(TypedDict):
    """The most important first."""

    findings: list[FindingJson]
    undetermined: NotRequired[dict[str, list[CauseJson]]]  # by job


@dataclass(frozen=True)
class FindingsReport:
    findings: tuple[Finding, ...]
    undetermined: Causes

    def to_json(self) -> FindingsJson:
        findings = [finding.to_json() for finding in self.findings]
        return {"findings": findings, "undetermined": causes_json(self.undetermined)}


def report(
    journal: Journal, outcome: Outcome, problems: Iterable[Problem], outcomes: Sequence[Finding]
) -> FindingsReport:
    """`outcomes` are the journal's `outcome_findings`."""
    state = journal.state
    allocations, warnings = Allocations(state), [problem for problem in problems if problem.severity == "warning"]
    lines = [warning for warning in warnings if warning.code == REFUSED_WARNING]
    steps = [warning for warning in warnings if warning.code == NAMES_NOTHING]
    warnings = [one for one in warnings if one.code not in (REFUSED_WARNING, BYPASS_WARNING, NAMES_NOTHING)]
    jobs = journal.jobs()
    by_kind: dict[Kind, list[Finding]] = {kind: [] for kind in (*_BEFORE_OUTCOMES, *_AFTER_OUTCOMES)}
    for finding in chain(
        (Finding("names-nothing", "A step names nothing", str(step)) for step in steps),
        _disagreements(state, warnings),
        _undetermined(state),
        _refusals(allocations, lines),
        (Finding(one.kind, one.title, one.text, one.ref, fixable=bool(one.changes)) for one in mistakes(state)),
        _waits(allocations, jobs),
        _drains(allocations),
        _loop(allocations, outcome),
        _harmed(allocations, jobs, journal.losses),
        (Finding("not-simulated", "The result may be off", str(warning)) for warning in warnings),
    ):
        if not (finding.kind in _OF_JOBS and finding.object and causes_of(state, finding.object)):
            by_kind[finding.kind].append(finding)
    before, after = (
        [finding for kind in kinds for finding in _first_few(kind, by_kind[kind])]
        for kinds in (_BEFORE_OUTCOMES, _AFTER_OUTCOMES)
    )
    return FindingsReport((*before, *worst_few(outcomes), *after), undetermined(state))


def worst_few(outcomes: Sequence[Finding]) -> list[Finding]:
    """The worst of each kind, and then one for the rest of that kind."""
    alike: defaultdict[Kind, list[Finding]] = defaultdict(list)
    shown = []
    for finding in outcomes:
        alike[finding.kind].append(finding)
        if len(alike[finding.kind]) <= _MOST_OF_AN_OUTCOME:
            shown.append(finding)
    for kind, found in alike.items():
        if len(rest := found[_MOST_OF_AN_OUTCOME:]) == 1:
            shown += rest
        elif rest:
            refs, cost = [one.object for one in rest if one.object], Cost.total(one.cost for one in rest if one.cost)
            title, text = f"{len(rest):,} more {_MORE[kind]}", f"{listed([plain_name(ref) for ref in refs], most=5)}."
            shown.append(Finding(kind, title, text, objects=refs, cost=cost))
    return shown


def disagreeing_subjects(state: State) -> list[Subject]:
    parts: defaultdict[str, list[Record]] = defaultdict(list)
    for record in chain(state.records["podgroup"].values(), state.records["pod"].values()):
        if overtaken(state, record):
            parts[job_of(state, record)] += [record, *(state.pods_of(record.name) if record.kind == "podgroup" else ())]
    return [gather(state, ref, found) for ref, found in parts.items()]


def _first_few(kind: Kind, found: list[Finding]) -> list[Finding]:
    if rest := found[MOST_OF_A_KIND:]:
        names = listed([plain_name(finding.object) if finding.object else finding.text for finding in rest], most=5)
        return [*found[:MOST_OF_A_KIND], Finding(kind, f"And {len(rest):,} more like that", f"{names}.")]
    return found


def _disagreements(state: State, warnings: list[Problem]) -> Iterator[Finding]:
    for subject in disagreeing_subjects(state):
        if found := disagreement(state, subject):
            title = f"The cluster and the simulation disagree about {short_ref(subject.ref)}"
            details = [*found.details, *(f"Warning: {warning.message}" for warning in warnings[:3])]
            yield Finding("disagrees", title, f"{short_ref(subject.ref)}: {found.text}", subject.ref, 0, details)


def _undetermined(state: State) -> Iterator[Finding]:
    for causes, refs in by_causes(undetermined(state)).items():
        title = f"Cannot tell what becomes of {listed([short_ref(ref) for ref in refs])}"
        assume = list(dict.fromkeys(cause.code for cause in causes))
        yield Finding("undetermined", title, cannot_tell(cause.text for cause in causes), refs[0], assume=assume)


def _refusals(allocations: Allocations, lines: list[Problem]) -> Iterator[Finding]:
    for ref, at, reason in allocations.state.refusals.values():
        fixable = ref.partition("/")[0] in WORKLOADS and not allocations.state.recall(ref)
        details = [reason.message, *see_lines(lines_of_refusal(ref, lines))]
        yield Finding(
            "refused", f"{short_ref(ref)} was refused", sentence(reason, allocations), ref, at, details, fixable
        )


def lines_of_refusal(ref: str, problems: Iterable[Problem]) -> list[Problem]:
    """The warnings that point at what was refused in that object."""
    lead = f"{ref.partition('/')[0]}/{ref.rpartition('/')[2]} is refused"
    return [one for one in problems if one.code == REFUSED_WARNING and one.message.startswith(lead)]


def see_lines(lines: Sequence[Problem]) -> list[str]:
    return [f"See {listed(list(dict.fromkeys(str(one.origin) for one in lines)), most=5)}."] if lines else []


def _waits(allocations: Allocations, jobs: Sequence[Job]) -> Iterator[Finding]:
    by_ref = {job.ref: job for job in jobs}
    for subject in waiting_subjects(allocations.state):
        if not (subject.record or subject.groups or subject.pods):
            continue
        told, name = answer(allocations, subject, in_full=False), short_ref(subject.ref)
        job = by_ref.get(subject.ref)
        started = (job and job.started is not None) or any(part.bound is not None for part in subject.pods)
        kind: Kind
        if not told.waiting:
            verb = "run" if codes.is_one_of(told.reason, codes.NODE_DOWN, codes.CRASH_LOOP) else "start"
            kind, title, text = "not-scheduling", f"{name} is placed, and does not {verb}", f"{name}: {told.text}"
        elif started:
            kind, title, text = "stuck", f"{name} has pods that still wait", told.text
        else:
            kind, title, text = "never-started", f"{name} never started", told.text
        if told.reason:
            yield Finding(kind, title, text, subject.ref, allocations.state.at, fixable=told.waiting)


def _drains(allocations: Allocations) -> Iterator[Finding]:
    for told in waiting_drains(allocations):
        yield Finding("stuck", f"The drain of {told.object} still waits", told.text, told.object, allocations.state.at)


def _loop(allocations: Allocations, outcome: Outcome) -> Iterator[Finding]:
    if outcome.looping:
        names = listed([allocations.name(ref) for ref in outcome.looping], most=5)
        text = f"Pods of {names} are evicted and come back over and over. The run was ended there."
        yield Finding("looped", "The run never settles", text, _job(allocations.state, outcome.looping[0]), outcome.at)


def _harmed(allocations: Allocations, jobs: Sequence[Job], losses: Losses) -> Iterator[Finding]:
    """What has happened to jobs. What they still wait for is a finding of its own."""
    state = allocations.state
    evicted: defaultdict[str, list[Eviction]] = defaultdict(list)
    for eviction in state.evictions:
        evicted[job_evicted(state, eviction)].append(eviction)
    suffered: dict[str, list[Harm]] = {}
    for job in jobs:
        if job.record and job.record.data.get("firstState") in FINISHED:
            continue
        if job.pods and job.state == "Completed" and job.ref not in evicted and not losses.first_loss(job.ref):
            continue  # as most jobs of a big run are
        found = suffered[job.ref] = harms(None, fate_of(job, losses))
        if found and found[0].kind == "never-starts" and job.ended is not None:
            yield _given_up(allocations, job, found)
        elif found and found[0].kind == "fails":
            yield _failed(allocations, job, found, losses)
        elif job.ref not in evicted and (loss := losses.first_loss(job.ref)):
            title, text = f"{short_ref(job.ref)} was interrupted", _tell(job.ref, found)
            yield Finding("interrupted", title, _cause(allocations, *loss), job.ref, loss[0], text)
    for ref, lost in sorted(evicted.items(), key=lambda item: -len(item[1])):
        yield _evicted(allocations, ref, lost, [harm for harm in suffered.get(ref, ()) if harm.kind != "loses-pods"])


def _tell(ref: str, found: Sequence[Harm]) -> list[str]:
    return [f"{short_ref(ref)} {describe(found)}."] if found else []


def _cause(allocations: Allocations, at: int, pod: str, reason: Reason | None) -> str:
    lead = f"Its pod {plain_name(pod)} stopped running at {format_duration(at)}."
    return f"{lead} {sentence(reason, allocations)}" if reason else lead


def _given_up(allocations: Allocations, job: Job, found: Sequence[Harm]) -> Finding:
    """A job that no longer waits only because it was deleted, or its controller or a command has stopped it."""
    reason = job.record.reason if job.record and job.state != "Deleted" else None
    text = sentence(reason, allocations) if reason else _tell(job.ref, found)[0]
    return Finding(
        "never-started", f"{short_ref(job.ref)} never started", text, job.ref, job.ended, fixable=bool(reason)
    )


def _failed(allocations: Allocations, job: Job, found: Sequence[Harm], losses: Losses) -> Finding:
    texts = [sentence(job.record.reason, allocations)] if job.record and job.record.reason else []
    if not texts and (loss := losses.first_loss(job.ref)):
        texts.append(_cause(allocations, *loss))
    text, *details = *texts, *_tell(job.ref, found)
    verb = "failed" if job.state == "Failed" else f"was {job.state.lower()}"
    return Finding("failed", f"{short_ref(job.ref)} {verb}", text, job.ref, job.ended, details)


def _evicted(allocations: Allocations, ref: str, lost: Sequence[Eviction], found: Sequence[Harm]) -> Finding:
    causes: dict[tuple[str, str, str | None], Reason] = {}
    for one in lost:
        blamed = None if codes.EVICTED.matches(one.reason) else one.node  # a drain or a taint is of one node
        causes.setdefault((one.reason.code, one.reason.by, blamed), one.reason)
    texts = [sentence(reason, allocations) for reason in islice(causes.values(), _MOST_CAUSES)]
    if len(causes) > _MOST_CAUSES:
        texts.append(f"And {counted(len(causes) - _MOST_CAUSES, 'more cause')}.")
    served = dict.fromkeys(allocations.name(one.reason.facts["for"]) for one in lost if "for" in one.reason.facts)
    details = [f"They made room for {listed(list(served))}."] if len(served) > 1 else []
    title = f"{short_ref(ref)} lost {counted(len(lost), 'pod')} to eviction"
    return Finding("evicted", title, " ".join(texts), ref, lost[0].at, [*details, *_tell(ref, found)])


def _job(state: State, ref: str) -> str:
    record = state.recall(ref)
    return job_of(state, record) if record else ref
