"""Tries the proposed edits. One that only brings the job to its next gate is followed by edits for that gate."""

from bisect import bisect_left
from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cache

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.cluster import cluster_edits
from scheduler_core.analysis.fixes.configuration import configuration_edits, release_edits
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size
from scheduler_core.analysis.fixes.jobs import job_edits
from scheduler_core.analysis.fixes.queues import queue_edits
from scheduler_core.analysis.fixes.results import Fix, FixReport
from scheduler_core.analysis.progress import Progress, unwatched
from scheduler_core.analysis.replays import Replay, Stretch, costs, replay, summarise
from scheduler_core.analysis.targets import Standing, UnknownObject, subject_of
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.gates import gate_of, likeness
from scheduler_core.manifests.editing import Editor, unified_diff
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reader import read_scenario
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.problems import InputError
from scheduler_core.scheduler.config import DEFAULT_CONF
from scheduler_core.simulation.loading import load
from scheduler_core.wording.phrases import listed, short_ref

MOST_FIXES = 6
MOST_EDITS = 4  # in one fix
# The budget is counted in replays and in changes, not in seconds, so that the answer does not depend on the machine.
MOST_REPLAYS, FEWEST_REPLAYS, MOST_CHANGES = 120, 24, 600_000
_PROPOSERS = (cluster_edits, job_edits, queue_edits, configuration_edits, release_edits)


@dataclass(frozen=True, eq=False)
class Attempt:
    """The input with some edits, and what came of it."""

    edits: tuple[tuple[Proposal, Edit], ...]
    draft: Draft
    run: Replay
    starts_at: int | None = None
    case: Case | None = None  # if it still waits

    @property
    def keys(self) -> frozenset[Hashable]:
        return frozenset(proposal.key for proposal, _ in self.edits)

    @property
    def gate(self) -> Hashable:
        case = self.case
        return case and (likeness(case.state, case.subject), frozenset((r.by, r.code) for _, r in case.protections))


def find_fixes(
    scenario: Scenario, ref: str, progress: Progress = unwatched, limits: Limits | None = None, at: int | None = None
) -> FixReport:
    """For the wait at `at`; without it, for the wait that never ends, or else the longest. Raises UnknownObject."""
    run = replay(scenario, [ref], pulse=lambda: progress(0, 1, "Running the scenario as it is"))
    problems, refused = tuple(run.problems), tuple(run.state.refusals)
    wait = run.wait(ref, at)
    if wait is None:
        return FixReport(
            ref, f"{short_ref(ref)}: {explain(run.state, ref).answers[0].text}", False, False, 0, (), problems, refused
        )
    search = _Search(scenario, ref, run, wait, at, progress, limits)
    case = search.diagnose(scenario, run)
    fate = "waits" if wait.standing is Standing.WAITING else "has pods that wait"
    if wait.end is not None:
        fate += f" from {format_duration(wait.start)} until {format_duration(wait.end)}"
    why = explain(case.state if case else run.state, ref).answers[0].text
    fixes = search.fixes(case) if case else ()
    return FixReport(
        ref, f"{short_ref(ref)} {fate}. {why}", True, wait.end is None, search.replays, fixes, problems, refused
    )


def _proposed(case: Case) -> dict[Hashable, Proposal]:
    return {one.key: one for propose in _PROPOSERS for one in propose(case)}


class _Search:
    def __init__(
        self,
        scenario: Scenario,
        ref: str,
        run: Replay,
        wait: Stretch,
        at: int | None,
        progress: Progress,
        limits: Limits | None,
    ) -> None:
        self.scenario, self.ref, self.baseline, self.wait = scenario, ref, run, wait
        self.above = wait.standing or Standing.WAITING
        self.progress, self.limits = progress, limits
        # The job must have started by this moment, as one cycle is no gain; None means by the end of the run.
        self.deadline = None if wait.end is None else max(wait.start, wait.end - 2 * SECOND)
        self.moment = run.telling_moment(ref, wait) if at is None else at
        self.budget = max(FEWEST_REPLAYS, min(MOST_REPLAYS, MOST_CHANGES // max(run.state.seq, 1)))
        self.replays, self._note = 0, "Finding out why it waits"
        self.found: list[Attempt] = []

    def diagnose(self, scenario: Scenario, run: Replay) -> Case | None:
        if self.moment is not None:
            run = replay(scenario, until=self.moment, pulse=self._pulse)
        try:
            subject = subject_of(run.state, self.ref)
        except UnknownObject:
            return None
        gate = gate_of(run.state, subject)
        return gate and Case(scenario, run.state, subject, gate)

    def fixes(self, case: Case) -> tuple[Fix, ...]:
        editor = Editor(self.scenario.files, DEFAULT_CONF)
        editor.bake(self._chosen_elsewhere())
        before = editor.files
        frontier = deque([Attempt((), Draft(case, editor), self.baseline, case=case)])
        seen: set[frozenset[Hashable]] = set()
        while frontier:
            parent = frontier.popleft()
            for proposal in self._proposals(parent):
                keys = parent.keys | {proposal.key}
                # More edits on top of some that already work would be no smaller a fix.
                if self.replays >= self.budget or keys in seen or any(one.keys <= keys for one in self.found):
                    continue
                seen.add(keys)
                attempt = self._climb(parent, proposal)
                if attempt and attempt.starts_at is not None:
                    self.found.append(attempt)
                elif attempt and len(attempt.edits) < MOST_EDITS:
                    frontier.append(attempt)
        fixes = [
            (sum(proposal.size for proposal, _ in one.edits), len(one.edits), self._fix(one, before))
            for one in self.found
        ]
        fixes.sort(key=lambda entry: (*entry[:2], len(entry[2].costs), entry[2].starts_at))
        return tuple(fix for *_, fix in fixes[:MOST_FIXES])

    def _chosen_elsewhere(self) -> Settings:
        """What the command line chose, which an edited input must state to give the same run."""
        written = vars(read_scenario(self.scenario.files, None, self.limits).settings)
        return Settings(
            **{name: value for name, value in vars(self.scenario.settings).items() if value != written[name]}
        )

    def _proposals(self, parent: Attempt) -> Iterator[Proposal]:
        assert parent.case
        proposals = _proposed(parent.case)
        return iter(sorted((one for key, one in proposals.items() if key not in parent.keys), key=lambda one: one.size))

    def _climb(self, parent: Attempt, proposal: Proposal) -> Attempt | None:
        """The lowest rung that starts the job; or else the lowest that gets it past its gate."""
        attempt = cache(lambda rung: self._try(parent, proposal, proposal.ladder[rung]))
        top = len(proposal.ladder) - 1

        def starts(rung: int) -> bool:
            return (tried := attempt(rung)) is not None and tried.starts_at is not None

        def moves(rung: int) -> bool:
            tried = attempt(rung)
            if tried is None or tried.case is None or tried.gate == parent.gate or proposal.size is Size.UNRELEASED:
                return False
            return proposal.key not in _proposed(tried.case)

        for works in starts, moves:
            if (
                works is moves and self.above is Standing.PARTIAL
            ):  # every pod is to be placed, so no half measure will do
                return attempt(top) if moves(top) else None
            if works(0):
                return attempt(0)
            if works(top):
                return attempt(bisect_left(range(top), True, lo=1, key=works))
        return None

    def _try(self, parent: Attempt, proposal: Proposal, edit: Edit) -> Attempt | None:
        assert parent.case
        self.replays += 1
        self._note = edit.title
        self._pulse()
        draft = parent.draft.fork(parent.case)
        try:
            edit.apply(draft)
            scenario = load(draft.editor.files, limits=self.limits)
        except InputError:
            return None
        run = replay(scenario, [self.ref], pulse=self._pulse)
        if run.state.refusals.keys() - self.baseline.state.refusals.keys():
            return None
        edits = (*parent.edits, (proposal, edit))
        starts_at = run.start(self.ref, self.above, self.deadline)
        return Attempt(edits, draft, run, starts_at, self.diagnose(scenario, run) if starts_at is None else None)

    def _pulse(self) -> None:
        self.progress(min(self.replays, self.budget), self.budget, self._note)

    def _fix(self, attempt: Attempt, before: tuple[SourceFile, ...]) -> Fix:
        assert attempt.starts_at is not None
        draft, (first, *later) = attempt.draft, [edit.title for _, edit in attempt.edits]
        losses = costs(self.baseline, attempt.run, [self.ref])
        verb = "starts" if self.wait.standing is Standing.WAITING else "has all its pods placed"
        stays = " and keeps running" if self.baseline.start(self.ref, self.above, attempt.starts_at) is not None else ""
        lead = f"{verb} at {format_duration(attempt.starts_at)}{stays}"
        notes = list(dict.fromkeys(edit.note for _, edit in attempt.edits if edit.note))
        if draft.remade:
            remade = listed([short_ref(ref) for ref in draft.remade])
            notes.insert(0, f"This cannot be patched: {remade} must be deleted and made anew from the edited manifest.")
        if self.ref in self.baseline.state.refusals and not draft.remade:
            notes.insert(0, "It was refused, so submit it again afterwards.")
        return Fix(
            "+".join(proposal.kind for proposal, _ in attempt.edits),
            listed([first, *(title[0].lower() + title[1:] for title in later)], most=MOST_EDITS),
            attempt.starts_at,
            summarise(lead, losses),
            losses,
            unified_diff(before, draft.editor.files),
            draft.editor.files,
            "\n".join(draft.commands.values()) or None,
            bool(draft.remade),
            " ".join(notes) or None,
        )
