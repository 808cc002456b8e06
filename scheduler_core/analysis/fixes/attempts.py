"""Applying edits to the user's files, and replaying the result."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scheduler_core.analysis.costs import costs, summarise
from scheduler_core.analysis.fixes.aims import Aim, Gain
from scheduler_core.analysis.fixes.case import Case, decision
from scheduler_core.analysis.fixes.changes import Change, Delete, Update
from scheduler_core.analysis.fixes.commands import Dump, Plan
from scheduler_core.analysis.fixes.destruction import destroyed
from scheduler_core.analysis.fixes.drafts import ClusterDraft, Draft, Edit, Proposal, Size
from scheduler_core.analysis.fixes.results import Fix
from scheduler_core.analysis.progress import Progress
from scheduler_core.analysis.replays import Replay, replay
from scheduler_core.analysis.why.blockers import wait_signature
from scheduler_core.history.undetermined import Cause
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
from scheduler_core.wording.phrases import listed, short_ref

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
    fix: Fix | None = None  # if the aim is met
    case: Case | None = None  # if it is not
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
            frozenset(map(decision, case.evictions)),
            frozenset(cause.code for cause in case.hidden_barrier.causes) if case.hidden_barrier else None,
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
    """An aim, and the means to see what an edit does for it."""

    def __init__(self, scenario: Scenario, aim: Aim, progress: Progress, limits: Limits | None) -> None:
        self._scenario, self.aim, self._progress, self._limits = scenario, aim, progress, limits
        self._ref, self._baseline = aim.ref, aim.baseline
        self.budget = max(FEWEST_REPLAYS, min(MOST_REPLAYS, MOST_CHANGES // max(aim.baseline.state.seq, 1)))
        self.replays, self._note = 0, "Finding out why"
        self.doubts: dict[Cause, None] = {}  # why we cannot tell whether some edits meet the aim
        self._editor = editor_for(scenario, limits)
        self._dump = Dump(scenario, self._editor)

    def untouched(self) -> Attempt:
        return Attempt((), case=self.aim.first_case(self._scenario, self._heartbeat))

    def play(self, choices: Sequence[ChosenEdit], unedited: bool = False) -> Attempt | None:
        """None if the edits do not apply, make admission refuse something, or are not surely what meets the aim."""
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
        run = self._replay(scenario, self.aim.deadline)
        if _disagrees(run) and not _disagrees(self._baseline):
            # The edit is in the dump's own text, as the configuration's is. It is what starts the job.
            draft.editor.write_settings(Settings(assume=assumptions([*scenario.settings.assume, DUMP_DISAGREES])))
            scenario = load(draft.editor.files, limits=self._limits)
            run = self._replay(scenario, self.aim.deadline)
        if len(run.state.evictions) > self.aim.most_evictions:
            return None
        is_met = self.aim.is_met(run)
        if is_met and self.aim.deadline is not None:  # only now is the rest of the run worth its time
            run = self._replay(scenario, None)
        if is_turned_away(self._baseline, run, draft.changes):
            return None
        if not is_met:
            return Attempt(tuple(choices), case=self.aim.next_case(scenario, run, self._heartbeat))
        if causes := self.aim.doubts(run):
            self.doubts |= dict.fromkeys(causes)
            return None
        # A job that is made anew lands elsewhere and loses its place, which may be all that starts it.
        is_remade = any(isinstance(one, Update) and one.at is not None and not one.in_place for one in draft.changes)
        if is_remade and not unedited and (control := self.play(choices, unedited=True)) and control.fix:
            return None
        gain = self.aim.gain(run)
        return Attempt(tuple(choices), self._fix(choices, draft, plan, run, gain), leaves_pods=gain.leaves_pods)

    def _replay(self, scenario: Scenario, until: int | None) -> Replay:
        return replay(scenario, [self._ref], until, self._heartbeat, self.aim.most_evictions, like=self._baseline)

    def _heartbeat(self) -> None:
        self._progress(min(self.replays, self.budget), self.budget, self._note)

    def _title(self, choice: ChosenEdit) -> str:
        title = choice.edit.title
        is_unclear = not self.aim.is_of_one_job and choice.proposal.size is Size.JOB and "/" not in title
        return f"{title} ({short_ref(choice.case.subject.ref)})" if is_unclear else title

    def _fix(self, choices: Sequence[ChosenEdit], draft: Draft, plan: Plan, run: Replay, gain: Gain) -> Fix:
        first, *later = map(self._title, choices)
        losses, lead = costs(self._baseline, run, self.aim.served), gain.text
        said = (re.split(r"(?<=\.) ", choice.edit.note) for choice in choices if choice.edit.note)
        notes = list(dict.fromkeys(sentence for note in said for sentence in note))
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
            gain.starts_at,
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
