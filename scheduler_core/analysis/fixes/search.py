"""Tries the proposed edits. One that only brings the job to its next gate is followed by edits for that gate."""

from bisect import bisect_left
from collections import deque
from collections.abc import Hashable
from functools import cache

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.cluster import cluster_edits
from scheduler_core.analysis.fixes.configuration import configuration_edits, release_edits
from scheduler_core.analysis.fixes.corrections import corrections
from scheduler_core.analysis.fixes.drafts import Proposal, Size
from scheduler_core.analysis.fixes.jobs import job_edits
from scheduler_core.analysis.fixes.queues import queue_edits
from scheduler_core.analysis.fixes.results import Fix, FixReport
from scheduler_core.analysis.fixes.trials import Bench, Move, Trial
from scheduler_core.analysis.progress import Progress, unwatched
from scheduler_core.analysis.replays import replay
from scheduler_core.analysis.targets import Standing
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import short_ref

MOST_FIXES = 6
MOST_EDITS = 4  # in one fix
_PROPOSERS = (corrections, cluster_edits, job_edits, queue_edits, configuration_edits, release_edits)


def find_fixes(
    scenario: Scenario, ref: str, progress: Progress = unwatched, limits: Limits | None = None, at: int | None = None
) -> FixReport:
    """For the wait at `at`; without it, for the wait that never ends, or else the longest. Raises UnknownObject."""
    run = replay(scenario, [ref], pulse=lambda: progress(0, 1, "Running the scenario as it is"))
    problems, refused = tuple(run.problems), tuple(run.state.refusals)
    wait = run.wait(ref, at)
    if wait is None:
        text = f"{short_ref(ref)}: {explain(run.state, ref).answers[0].text}"
        text = text if at is None else f"{short_ref(ref)} does not wait at {format_duration(at)}."
        return FixReport(ref, text, False, False, 0, (), problems, refused)
    bench = Bench(scenario, ref, run, wait, at, progress, limits)
    start = bench.untouched()
    fate = "waits" if wait.standing is Standing.WAITING else "has pods that wait"
    if start.case and start.case.gate.holder is None:
        fate = "is not admitted"
    if wait.end is not None:
        fate += f" from {format_duration(wait.start)} until {format_duration(wait.end)}"
    why = explain(start.case.state if start.case else run.state, ref).answers[0].text
    fixes = _smallest(_search(bench, start))
    text = f"{short_ref(ref)} {fate}. {why}"
    return FixReport(ref, text, True, wait.end is None, bench.replays, fixes, problems, refused)


def _search(bench: Bench, start: Trial) -> list[Trial]:
    """Breadth first, so that the budget goes to single edits before it goes to chains."""
    frontier, found = deque([start]), list[Trial]()
    seen: set[frozenset[Hashable]] = set()
    while frontier:
        parent = frontier.popleft()
        for proposal in sorted(_proposed(parent.case).values(), key=lambda proposal: proposal.size):
            keys = parent.keys | {proposal.key}
            # More edits on top of some that already work would be no smaller a fix.
            if bench.replays >= bench.budget or keys in seen or any(one.keys <= keys for one in found):
                continue
            seen.add(keys)
            trial = _climb(bench, parent, proposal)
            if trial and trial.fix:
                found.append(_without_needless_edits(bench, trial))
            elif trial and len(trial.moves) < MOST_EDITS:
                frontier.append(trial)
    return found


def _proposed(case: Case | None) -> dict[Hashable, Proposal]:
    return {one.key: one for propose in _PROPOSERS for one in propose(case)} if case else {}


def _climb(bench: Bench, parent: Trial, proposal: Proposal) -> Trial | None:
    """The lowest rung of the ladder that starts the job; or else the lowest that gets it past its gate."""
    top = len(proposal.ladder) - 1

    @cache
    def trial(rung: int) -> Trial | None:
        assert parent.case
        return bench.play([*parent.moves, Move(proposal, proposal.ladder[rung], parent.case)])

    def starts(rung: int) -> bool:
        return bool((tried := trial(rung)) and tried.fix)

    def passes(rung: int) -> bool:
        tried = trial(rung)
        return bool(tried and tried.case and tried.gate != parent.gate and proposal.key not in _proposed(tried.case))

    for works in starts, passes:
        if works is passes and proposal.size is Size.UNRELEASED:
            break
        if works is passes and bench.standing is Standing.PARTIAL:  # every pod is to be placed: no half measure will do
            return trial(top) if passes(top) else None
        if works(0):
            return trial(0)
        if works(top):
            return trial(bisect_left(range(top), True, lo=1, key=works))
    return None


def _without_needless_edits(bench: Bench, trial: Trial) -> Trial:
    """An edit for a later gate may let the job in before the earlier gates have closed."""
    for move in trial.moves[:-1]:
        shorter = bench.play([other for other in trial.moves if other is not move])
        trial = shorter if shorter and shorter.fix else trial
    return trial


def _smallest(found: list[Trial]) -> tuple[Fix, ...]:
    ranked = [
        ((sum(move.proposal.size for move in trial.moves), len(trial.moves), len(fix.costs), fix.starts_at), fix)
        for trial in found
        if (fix := trial.fix) and not any(other.keys < trial.keys for other in found)
    ]
    unique = {fix.diff: fix for _, fix in sorted(ranked, key=lambda entry: entry[0])}
    return tuple(unique.values())[:MOST_FIXES]
