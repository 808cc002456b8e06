"""What an operator should see first in a run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypedDict

from scheduler_core.analysis.mistakes import mistakes
from scheduler_core.analysis.targets import Subject, gather
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.dumps import disagreement, overtaken
from scheduler_core.analysis.why.explaining import answer, waiting_subjects
from scheduler_core.analysis.why.machines import waiting_drains
from scheduler_core.history.jobs import job_evicted, job_of
from scheduler_core.history.records import Eviction, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import BYPASS_WARNING, REFUSED_WARNING
from scheduler_core.model import codes
from scheduler_core.model.problems import Problem, Severity
from scheduler_core.simulation.simulation import Outcome
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import counted, listed, plain_name, short_ref

MOST_OF_A_KIND = 50
Kind = Literal[
    "disagrees",
    "refused",
    "not-gang-scheduled",
    "never-started",
    "looped",
    "stuck",
    "no-effect",
    "evicted",
    "not-scheduling",
    "not-simulated",
]
_KINDS: dict[Kind, Severity] = {  # in the order shown
    "disagrees": "error",
    "refused": "error",
    "not-gang-scheduled": "warning",
    "never-started": "error",
    "looped": "error",
    "stuck": "warning",
    "no-effect": "warning",
    "evicted": "warning",
    "not-scheduling": "note",
    "not-simulated": "warning",
}


class FindingJson(TypedDict):
    kind: Kind
    title: str
    text: str
    object: str | None
    at: int | None
    details: list[str]
    fixable: bool
    severity: Severity


class FindingsJson(TypedDict):
    """The most important first."""

    findings: list[FindingJson]


@dataclass(frozen=True)
class Finding:
    kind: Kind
    title: str
    text: str
    object: str | None = None
    at: int | None = None
    details: Sequence[str] = ()
    fixable: bool = False  # whether `fix` applies to it

    def to_json(self) -> FindingJson:
        return {
            "kind": self.kind,
            "title": self.title,
            "text": self.text,
            "object": self.object,
            "at": self.at,
            "details": list(self.details),
            "fixable": self.fixable,
            "severity": _KINDS[self.kind],
        }


@dataclass(frozen=True)
class FindingsReport:
    findings: tuple[Finding, ...]

    def to_json(self) -> FindingsJson:
        return {"findings": [finding.to_json() for finding in self.findings]}


def report(state: State, outcome: Outcome, problems: Iterable[Problem]) -> FindingsReport:
    """`state` is the run's last."""
    allocations, warnings = Allocations(state), [problem for problem in problems if problem.severity == "warning"]
    lines = [warning for warning in warnings if warning.code == REFUSED_WARNING]
    warnings = [warning for warning in warnings if warning.code not in (REFUSED_WARNING, BYPASS_WARNING)]
    by_kind: dict[Kind, list[Finding]] = {kind: [] for kind in _KINDS}
    for finding in chain(
        _disagreements(state, warnings),
        _refusals(allocations, lines),
        (Finding(one.kind, one.title, one.text, one.ref, fixable=bool(one.changes)) for one in mistakes(state)),
        _waits(allocations),
        _drains(allocations),
        _given_up(allocations),
        _loop(allocations, outcome),
        _evictions(allocations),
        (Finding("not-simulated", "The result may be off", str(warning)) for warning in warnings),
    ):
        by_kind[finding.kind].append(finding)
    return FindingsReport(tuple(finding for kind, found in by_kind.items() for finding in _first_few(kind, found)))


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


def _refusals(allocations: Allocations, lines: list[Problem]) -> Iterator[Finding]:
    for ref, at, reason in allocations.state.refusals.values():
        fixable = ref.partition("/")[0] in WORKLOADS and not allocations.state.recall(ref)
        lead = f"{ref.partition('/')[0]}/{ref.rpartition('/')[2]} is refused"
        origins = dict.fromkeys(str(one.origin) for one in lines if one.message.startswith(lead))
        details = [reason.message, *([f"See {listed(list(origins), most=5)}."] if origins else [])]
        yield Finding(
            "refused", f"{short_ref(ref)} was refused", sentence(reason, allocations), ref, at, details, fixable
        )


def _waits(allocations: Allocations) -> Iterator[Finding]:
    for subject in waiting_subjects(allocations.state):
        if not (subject.record or subject.groups or subject.pods):
            continue
        told, name = answer(allocations, subject, in_full=False), short_ref(subject.ref)
        started = any(part.bound is not None for part in subject.pods) or any(
            g.started is not None for g in subject.groups
        )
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


def _given_up(allocations: Allocations) -> Iterator[Finding]:
    """Jobs that no longer wait only because their controller, or a command, has stopped them."""
    for job in allocations.state.records["vcjob"].values():
        if job.state in ("Terminated", "Aborted") and job.started is None and job.reason and job.created >= 0:
            title = f"{short_ref(job.ref)} never started"
            yield Finding("never-started", title, sentence(job.reason, allocations), job.ref, job.ended, fixable=True)


def _loop(allocations: Allocations, outcome: Outcome) -> Iterator[Finding]:
    if outcome.looping:
        names = listed([allocations.name(ref) for ref in outcome.looping], most=5)
        text = f"Pods of {names} are evicted and come back over and over. The run was ended there."
        yield Finding("looped", "The run never settles", text, _job(allocations.state, outcome.looping[0]), outcome.at)


def _evictions(allocations: Allocations) -> Iterator[Finding]:
    by_job: defaultdict[str, list[Eviction]] = defaultdict(list)
    for eviction in allocations.state.evictions:
        by_job[job_evicted(allocations.state, eviction)].append(eviction)
    for job, lost in sorted(by_job.items(), key=lambda item: -len(item[1])):
        title = f"{short_ref(job)} lost {counted(len(lost), 'pod')} to eviction"
        served = dict.fromkeys(allocations.name(one.reason.facts["for"]) for one in lost if "for" in one.reason.facts)
        details = [f"They made room for {listed(list(served))}."] if len(served) > 1 else []
        yield Finding("evicted", title, sentence(lost[0].reason, allocations), job, lost[0].at, details)


def _job(state: State, ref: str) -> str:
    record = state.recall(ref)
    return job_of(state, record) if record else ref
