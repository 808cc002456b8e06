"""Tries the proposed edits. One that only brings the job to its next blocker is followed by edits for that blocker."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, partial

from scheduler_core.analysis.finding import Finding
from scheduler_core.analysis.fixes.aims import Start
from scheduler_core.analysis.fixes.attempts import Attempt, ChosenEdit, Replayer
from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.cluster import cluster_edits
from scheduler_core.analysis.fixes.configuration import configuration_edits, release_edits
from scheduler_core.analysis.fixes.corrections import corrections
from scheduler_core.analysis.fixes.drafts import Proposal, Size
from scheduler_core.analysis.fixes.hopeless import hopeless_jobs
from scheduler_core.analysis.fixes.jobs import barrier_edits, job_edits
from scheduler_core.analysis.fixes.mending import Mend, job_to_edit
from scheduler_core.analysis.fixes.nodes import extra_nodes
from scheduler_core.analysis.fixes.queues import queue_edits
from scheduler_core.analysis.fixes.refusals import refusal_edits
from scheduler_core.analysis.fixes.remedies import remedy
from scheduler_core.analysis.fixes.results import Fix, FixReport
from scheduler_core.analysis.fixes.sizes import first_that_works
from scheduler_core.analysis.fixes.tiers import tier_edits
from scheduler_core.analysis.fixes.traps import trap_edits
from scheduler_core.analysis.fixes.volumes import volume_edits
from scheduler_core.analysis.mistakes import mistakes
from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.analysis.replays import Interval, Replay, replay
from scheduler_core.analysis.targets import GangStatus, UnknownObject
from scheduler_core.analysis.why import explain
from scheduler_core.history.undetermined import causes_of, undetermined
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.causes import cannot_tell
from scheduler_core.wording.phrases import listed, short_ref

MOST_FIXES = 6
MOST_EDITS = 4  # in one fix
_PROPOSERS = (
    refusal_edits,
    corrections,
    trap_edits,
    cluster_edits,
    hopeless_jobs,
    job_edits,
    volume_edits,
    queue_edits,
    tier_edits,
    configuration_edits,
    release_edits,
)
# No share, priority or eviction starts a job whose pods no node takes. Those edits may follow one of these.
_FOR_A_BARRIER = (corrections, barrier_edits, extra_nodes)

_Listener = Callable[[FixReport], None]


@dataclass(frozen=True)
class _Request:
    scenario: Scenario
    progress: Progress
    limits: Limits | None
    tell: _Listener

    def replayer(self, aim: Start | Mend) -> Replayer:
        return Replayer(self.scenario, aim, self.progress, self.limits)


def find_fixes(
    scenario: Scenario,
    ref: str | None = None,
    progress: Progress = no_progress,
    limits: Limits | None = None,
    at: int | None = None,
    finding: str | None = None,
    so_far: _Listener | None = None,
) -> FixReport:
    """For the job `ref`, or for the finding with that id. Raises UnknownObject.

    Of a job's waits it takes the one at `at`; without that, the one that never ends, or else the longest.
    `so_far` is given the report as it stands: before edits are tried, and with each fix that is found.
    """

    def as_it_is(*watched: str) -> Replay:
        heartbeat = partial(progress, 0, 1, "Running the scenario as it is")
        return replay(scenario, watched, heartbeat=heartbeat, keeps_checkpoint=True)

    request = _Request(scenario, progress, limits, so_far or (lambda report: None))
    if ref is not None and finding is None:
        return _for_job(request, ref, as_it_is(ref), at)
    if finding is None or ref is not None or at is not None:
        raise ValueError("give either ref, with or without at, or finding")
    run = as_it_is()
    found = next((one for one in run.findings if one.id == finding), None)
    if found is None:
        raise UnknownObject(_no_such_finding(run, finding))
    return _for_finding(request, found, as_it_is(job_to_edit(run, found)))


def _no_such_finding(run: Replay, asked: str) -> str:
    ids = get_close_matches(asked, [one.id for one in run.findings if one.id], n=5, cutoff=0)
    known = f"the nearest {'is' if len(ids) == 1 else 'are'} {listed(ids, most=5)}" if ids else "none has an id"
    unknown = ". None is made about an undetermined job" if undetermined(run.state) else ""
    return f"the run has no finding {asked}; {known}{unknown}"


def _for_finding(request: _Request, finding: Finding, run: Replay) -> FixReport:
    replayer = request.replayer(Mend(run, finding))
    ref, text = replayer.aim.ref, f"{finding.title}. {finding.text} Cost: {finding.cost}."
    report = replace(_without_fixes(ref, text, run, run.wait(ref)), finding=finding.id)
    return _with_fixes(report, replayer, replayer.untouched(), "mends", request.tell)


def _for_job(request: _Request, ref: str, run: Replay, at: int | None) -> FixReport:
    if causes := causes_of(run.state, ref):
        text = f"Cannot tell whether {short_ref(ref)} waits. {cannot_tell(cause.text for cause in causes)}"
        return replace(_without_fixes(ref, text, run, None), undetermined=causes)
    mistake = next((one for one in mistakes(run.state) if one.ref == ref and one.changes), None)
    if mistake is None:
        return _for_wait(request, ref, run, at)
    text, fix = remedy(request.scenario, run, mistake, request.limits)

    def with_remedy(report: FixReport) -> FixReport:
        return replace(
            report,
            text=f"{text} As it is, {report.text}" if report.waits else text,
            tried=report.tried + 1,
            fixes=(fix, *report.fixes) if fix else report.fixes,
        )

    telling_remedy = replace(request, tell=lambda report: request.tell(with_remedy(report)))
    return with_remedy(_for_wait(telling_remedy, ref, run, at))


def _for_wait(request: _Request, ref: str, run: Replay, at: int | None) -> FixReport:
    wait = run.wait(ref, at)
    if wait is None:
        text = f"{short_ref(ref)}: {explain(run.state, ref).answers[0].text}"
        text = text if at is None else f"{short_ref(ref)} does not wait at {format_duration(at)}."
        return _without_fixes(ref, text, run, None)
    replayer = request.replayer(Start(run, ref, wait, at))
    start = replayer.untouched()
    case, fate = start.case, "waits" if wait.status is GangStatus.WAITING else "has pods that wait"
    if case and case.blocker.holder is None:
        fate = "is not admitted"
    if wait.end is not None:
        fate += f" from {format_duration(wait.start)} until {format_duration(wait.end)}"
    text = f"{short_ref(ref)} {fate}. {explain(case.state if case else run.state, ref).answers[0].text}"
    if case and case.hidden_barrier:
        text += f" {case.hidden_barrier.text}"
    return _with_fixes(_without_fixes(ref, text, run, wait), replayer, start, "starts", request.tell)


def _without_fixes(ref: str, text: str, run: Replay, wait: Interval | None) -> FixReport:
    stuck = wait is not None and wait.end is None
    return FixReport(ref, text, wait is not None, stuck, 0, (), tuple(run.problems), tuple(run.state.refusals))


def _with_fixes(report: FixReport, replayer: Replayer, start: Attempt, verb: str, tell: _Listener) -> FixReport:
    tell(report)
    for found in _search(replayer, start):
        report = replace(report, fixes=_smallest(found), tried=replayer.replays)
        tell(report)
    if not report.fixes and (doubts := tuple(replayer.doubts)):
        text = f"Cannot tell whether an edit {verb} it. {cannot_tell(cause.text for cause in doubts)}"
        report = replace(report, text=f"{report.text} {text}", undetermined=doubts)
    return replace(report, tried=replayer.replays)


def _search(replayer: Replayer, start: Attempt) -> Iterator[list[Attempt]]:
    """All that work, whenever there is one more. Breadth first, so the budget goes to single edits before chains."""
    frontier, found = deque([start]), list[Attempt]()
    seen: set[frozenset[Hashable]] = set()
    while frontier:
        parent = frontier.popleft()
        for proposal in _worth_trying(parent.case):
            keys = parent.keys | {proposal.key}
            # More edits on top of some that already work would be no smaller a fix.
            if replayer.replays >= replayer.budget or keys in seen or any(one.keys <= keys for one in found):
                continue
            seen.add(keys)
            for attempt in _smallest_edits(replayer, parent, proposal):
                if attempt.fix:
                    found.append(_without_needless_edits(replayer, attempt))
                    yield found
                elif len(attempt.choices) < MOST_EDITS:
                    frontier.append(attempt)


def _worth_trying(case: Case | None) -> list[Proposal]:
    """Smallest first."""
    proposals = _proposed(case, _FOR_A_BARRIER if case.barrier else _PROPOSERS) if case else {}
    return sorted(proposals.values(), key=lambda proposal: proposal.size)


def _proposed(case: Case, proposers: Iterable[Callable[[Case], Iterable[Proposal]]]) -> dict[Hashable, Proposal]:
    return {one.key: one for propose in proposers for one in propose(case)}


def _smallest_edits(replayer: Replayer, parent: Attempt, proposal: Proposal) -> list[Attempt]:
    """The smallest of the edits that meets the aim; or else the smallest that gets the job past its blocker."""
    top = len(proposal.edits) - 1

    @cache
    def attempt(index: int) -> Attempt | None:
        assert parent.case
        return replayer.play([*parent.choices, ChosenEdit(proposal, proposal.edits[index], parent.case)])

    def meets(index: int) -> bool:
        return bool((tried := attempt(index)) and tried.fix)

    def places_all(index: int) -> bool:
        return bool((tried := attempt(index)) and tried.fix and not tried.leaves_pods)

    def passes(index: int) -> bool:
        tried = attempt(index)
        if not (tried and tried.case) or tried.blocker == parent.blocker:
            return False
        return proposal.key not in _proposed(tried.case, (*_PROPOSERS, *(_FOR_A_BARRIER if tried.case.barrier else ())))

    def smallest(works: Callable[[int], bool]) -> Attempt | None:
        index = first_that_works(works, len(proposal.edits), proposal.estimate)
        return None if index is None else attempt(index)

    if least := smallest(meets):
        whole = smallest(places_all) if least.leaves_pods and proposal.seeks_all_pods else None
        return [whole, least] if whole else [least]
    if proposal.size is Size.UNRELEASED:
        return []
    # Where every pod is to be placed, no half measure will do.
    further = (passes(top) and attempt(top)) if replayer.aim.needs_all_pods else smallest(passes)
    return [further] if further else []


def _without_needless_edits(replayer: Replayer, attempt: Attempt) -> Attempt:
    """An edit for a later blocker may let the job in before the earlier blockers have come about."""
    kinds = Counter(choice.proposal.kind for choice in attempt.choices)
    for choice in attempt.choices[:-1]:
        if choice.proposal.kind == "toleration" and kinds["toleration"] > 1:  # the later one repeats it in its list
            continue
        shorter = replayer.play([other for other in attempt.choices if other is not choice])
        attempt = shorter if shorter and shorter.fix and shorter.leaves_pods <= attempt.leaves_pods else attempt
    return attempt


def _smallest(found: list[Attempt]) -> tuple[Fix, ...]:
    ranked = [
        (
            (
                sum(choice.proposal.size for choice in attempt.choices),
                len(attempt.choices),
                attempt.leaves_pods,
                len(fix.costs),
                fix.starts_at or 0,
            ),
            fix,
        )
        for attempt in found
        if (fix := attempt.fix) and not any(other.keys < attempt.keys for other in found)
    ]
    unique = {fix.diff: fix for _, fix in sorted(ranked, key=lambda entry: entry[0])}
    return tuple(unique.values())[:MOST_FIXES]
