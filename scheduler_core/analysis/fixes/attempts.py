"""Applying edits to the user's files, and replaying the result."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scheduler_core.analysis.costs import costs, summarise
from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.changes import Change, Delete, Update
from scheduler_core.analysis.fixes.commands import Dump, Plan
from scheduler_core.analysis.fixes.destruction import destroyed
from scheduler_core.analysis.fixes.drafts import ClusterDraft, Draft, Edit, Proposal
from scheduler_core.analysis.fixes.results import Fix
from scheduler_core.analysis.progress import Progress
from scheduler_core.analysis.replays import Interval, Replay, replay
from scheduler_core.analysis.targets import GangStatus, UnknownObject, subject_of
from scheduler_core.analysis.why.blockers import blocker_of, wait_signature
from scheduler_core.history.records import WAITING
from scheduler_core.history.undetermined import Cause, causes_of
from scheduler_core.manifests.editing.editor import Editor, unified_diff
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Scenario, Settings
from scheduler_core.model.changes import CAUSE
from scheduler_core.model.durations import SECOND, format_duration, parse_duration
from scheduler_core.model.problems import InputError
from scheduler_core.model.reach import DUMP_DISAGREES, assumptions
from scheduler_core.releases import resolve_release
from scheduler_core.simulation.loading import load
from scheduler_core.wording.phrases import counted, listed, short_ref

# The budget is counted in replays and in changes, not in seconds, so that the answer does not depend on the machine.
MOST_REPLAYS, FEWEST_REPLAYS, MOST_CHANGES = 120, 24, 600_000


class ChosenEdit(NamedTuple):
    proposal: Proposal
    edit: Edit
    case: Case  # what it was proposed from


@dataclass(frozen=True, eq=False)
class Attempt:
    """The input with some edits, and what came of it."""

    choices: tuple[ChosenEdit, ...]
    fix: Fix | None = None  # if the job starts
    case: Case | None = None  # if it still waits
    leaves_pods: bool = False  # it starts, but some of its pods wait on

    @property
    def keys(self) -> frozenset[Hashable]:
        return frozenset(choice.proposal.key for choice in self.choices)

    @property
    def blocker(self) -> Hashable:
        case = self.case
        return case and (
            wait_signature(case.state, case.subject),
            frozenset((r.by, r.code) for _, r in case.protections),
        )


def editor_for(scenario: Scenario, limits: Limits | None) -> Editor:
    """With what the command line chose, which an edited input must state to give the same run."""
    editor = Editor(scenario.files, resolve_release(scenario.settings.volcano).contents.default_configuration)
    written, chosen = vars(read_scenario(scenario.files, None, limits).settings), vars(scenario.settings)
    editor.write_settings(Settings(**{name: value for name, value in chosen.items() if value != written[name]}))
    return editor


def carry_out(draft: ClusterDraft, dump: Dump, ref: str) -> Plan:
    """Writes the steps into the draft's files. If the job `ref` was refused, it is submitted again after them."""
    plan = dump.plan(draft.changes)
    for step in plan.steps:
        draft.editor.add_step(step)
    manifest = draft.case.manifest(ref)
    if plan.steps and manifest and not manifest.dumped and ref in draft.case.state.refusals:
        last = max(parse_duration(step["at"]) for step in plan.steps)
        if last >= manifest.at:
            draft.editor.set(ref, ("metadata", "annotations", "playground/at"), format_duration(last + SECOND))
    return plan


def is_turned_away(before: Replay, after: Replay, changes: Sequence[Change]) -> bool:
    """Whether admission refuses any of the changes, or anything else that it took without them."""
    was, now = before.state.refusals, after.state.refusals
    refused_anew = (one.ref in now and now[one.ref].at != was[one.ref].at for one in changes if one.ref in was)
    return bool(now.keys() - was.keys()) or any(refused_anew)


def _disagrees(run: Replay) -> bool:
    return any(cause.data["code"] == DUMP_DISAGREES for cause in run.state.records[CAUSE].values())


class Replayer:
    """One wait of one job, and the means to see what an edit does to it."""

    def __init__(
        self,
        scenario: Scenario,
        ref: str,
        run: Replay,
        wait: Interval,
        at: int | None,
        progress: Progress,
        limits: Limits | None,
    ) -> None:
        self._scenario, self._ref, self._baseline, self._progress, self._limits = scenario, ref, run, progress, limits
        self._since = wait.start
        self.status = wait.status or GangStatus.WAITING
        # The job must have started by this moment, as one cycle is no gain; None means by the end of the run.
        self._deadline = None if wait.end is None else max(wait.start, wait.end - 2 * SECOND)
        self._moment = run.moment_to_explain(ref, wait) if at is None else at
        self.budget = max(FEWEST_REPLAYS, min(MOST_REPLAYS, MOST_CHANGES // max(run.state.seq, 1)))
        self.replays, self._note = 0, "Finding out why it waits"
        self.doubts: dict[Cause, None] = {}  # why we cannot tell whether some edits start it
        self._editor = editor_for(scenario, limits)
        self._dump = Dump(scenario, self._editor)

    def untouched(self) -> Attempt:
        run = self._baseline if self._moment is None else replay(self._scenario, (), self._moment, self._heartbeat)
        return Attempt((), case=self._diagnose(self._scenario, run))

    def play(self, choices: Sequence[ChosenEdit], unedited: bool = False) -> Attempt | None:
        """None if the edits do not apply, make admission refuse something, or are not surely what starts the job."""
        self.replays, self._note = self.replays + 1, choices[-1].edit.title
        self._heartbeat()
        draft = Draft(choices[0].case, self._editor.copy(), self._dump.refs, unedited)
        try:
            for choice in choices:
                draft.case = choice.case
                choice.edit.apply(draft)
            draft.case = choices[0].case
            plan = carry_out(draft, self._dump, self._ref)
            scenario = load(draft.editor.files, limits=self._limits)
        except InputError:
            return None
        run = replay(scenario, [self._ref], self._deadline, self._heartbeat)
        if _disagrees(run) and not _disagrees(self._baseline):
            # The edit is in the dump's own text, as the configuration's is. It is what starts the job.
            draft.editor.write_settings(Settings(assume=assumptions([*scenario.settings.assume, DUMP_DISAGREES])))
            scenario = load(draft.editor.files, limits=self._limits)
            run = replay(scenario, [self._ref], self._deadline, self._heartbeat)
        starts_at = run.start(self._ref, self.status)
        if starts_at is not None and self._deadline is not None:  # only now is the rest of the run worth its time
            run = replay(scenario, [self._ref], heartbeat=self._heartbeat)
        if is_turned_away(self._baseline, run, draft.changes):
            return None
        if starts_at is None:
            return Attempt(tuple(choices), case=self._diagnose(scenario, run))
        if causes := causes_of(run.state, self._ref):
            self.doubts |= dict.fromkeys(causes)
            return None
        # A job that is made anew lands elsewhere and loses its place, which may be all that starts it.
        is_remade = any(isinstance(one, Update) and one.at is not None and not one.in_place for one in draft.changes)
        if is_remade and not unedited and (control := self.play(choices, unedited=True)) and control.fix:
            return None
        leaves_pods = run.intervals[self._ref][-1].status is GangStatus.PARTIAL
        return Attempt(tuple(choices), self._fix(choices, draft, plan, run, starts_at), leaves_pods=leaves_pods)

    def _diagnose(self, scenario: Scenario, run: Replay) -> Case | None:
        try:
            subject = subject_of(run.state, self._ref)
        except UnknownObject:
            return None
        blocker = blocker_of(run.state, subject)
        return Case(scenario, run.state, subject, blocker, self._since) if blocker else None

    def _heartbeat(self) -> None:
        self._progress(min(self.replays, self.budget), self.budget, self._note)

    def _fix(self, choices: Sequence[ChosenEdit], draft: Draft, plan: Plan, run: Replay, starts_at: int) -> Fix:
        first, *later = [choice.edit.title for choice in choices]
        losses = costs(self._baseline, run, [self._ref])
        lead = "starts" if self.status is GangStatus.WAITING else "has all its pods placed"
        lead += f" at {format_duration(starts_at)}"
        if self._baseline.start(self._ref, self.status, starts_at) is not None:
            lead += " and keeps running"
        if run.intervals[self._ref][-1].status is GangStatus.PARTIAL:
            left = sum(pod.state in WAITING for pod in subject_of(run.state, self._ref).pods)
            lead += f", with {counted(left, 'pod')} still pending" if left else ", without all its pods"
        notes = list(dict.fromkeys(choice.edit.note for choice in choices if choice.edit.note))
        remade = [short_ref(one.ref) for one in draft.changes if isinstance(one, Update) and not one.in_place]
        if remade:
            notes.insert(0, f"This cannot be patched: {listed(remade)} must be made anew.")
        elif self._ref in self._baseline.state.refusals:
            notes.insert(0, "It was refused, so submit it again afterwards.")
        destroys = tuple(destroyed(draft.case, draft.changes, losses))
        deletes = any(isinstance(change, Delete) for change in draft.changes)
        return Fix(
            "+".join(choice.proposal.kind for choice in choices),
            listed([first, *(title[0].lower() + title[1:] for title in later)], most=len(choices)),
            starts_at,
            f"{lead}; delays no other job" if deletes and not losses else summarise(lead, losses),
            losses,
            unified_diff(self._editor.files, draft.editor.files),
            draft.editor.files,
            plan.kubectl,
            bool(remade),
            " ".join(notes) or None,
            plan.by_hand,
            destroys,
        )
