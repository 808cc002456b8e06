"""Edits that are offered: each is applied to the user's files, and replayed on the new release."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.fixes.changes import Change, Configure, Update
from scheduler_core.analysis.fixes.commands import Dump
from scheduler_core.analysis.fixes.drafts import ClusterDraft
from scheduler_core.analysis.fixes.patches import lines_to_edit
from scheduler_core.analysis.targets import UnknownObject
from scheduler_core.analysis.upgrade.fates import ChangedFate, by_change, changed_fates
from scheduler_core.analysis.upgrade.refusals import new_refusals
from scheduler_core.analysis.upgrade.results import UpgradeDetail, UpgradeEdit, grouped
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.manifests.editing.editor import Editor, unified_diff
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.model.problems import InputError
from scheduler_core.wording.phrases import listed, plain_name, short_ref

_MOST_SEARCHES = 2  # each takes dozens of replays
_OF_THE_RELEASE = {"release", "switch"}  # fixes that would undo the upgrade


class _Attempt(NamedTuple):
    title: str
    draft: ClusterDraft
    side: Side
    fates: list[ChangedFate]


class Edits:
    """Numbers them as they are made. `old` is None where the current release is not known."""

    def __init__(self, old: Side | None) -> None:
        self._old = old
        self._count = self._searches = 0
        self.fates: dict[int, list[ChangedFate]] = {}  # by an edit's number: those that still change with it
        self.changing: set[int] = set()  # the numbers of those that are themselves the cause of such a change

    def offer(
        self, new: Side, ways: Mapping[str, Callable[[ClusterDraft], None]], admits: Sequence[str] = ()
    ) -> list[UpgradeEdit]:
        """Of the ways, by title, that get `admits` admitted: the first that changes the fewest fates."""
        editor, attempts = _editor(new), []
        for title, apply in ways.items():
            if attempt := self._attempt(new, title, apply, ClusterDraft(new.at_end, editor.copy()), admits):
                attempts.append(attempt)
                if not attempt.fates:
                    break
        if not attempts:
            return []
        best = min(attempts, key=lambda attempt: len(attempt.fates))
        self._count += 1
        self.fates[self._count] = best.fates
        files, own = list(best.draft.editor.files), changed_fates(new, best.side)
        if own and best.fates:
            self.changing.add(self._count)
        kubectl, by_hand, _ = Dump(new.scenario, editor).plan(best.draft.changes)
        admitted = f"{'it is' if len(admits) == 1 else 'these are'} admitted, and " if admits else ""
        victims = _names([fate for fate in own if fate.change == "evicted" and not fate.resubmitted])
        edit = UpgradeEdit(
            self._count,
            best.title,
            f"replayed on {new.release.name}: {admitted}{self._outcome(best.fates, own)}",
            _fields(best.draft.changes),
            unified_diff(editor.files, files),
            files,
            kubectl,
            list(by_hand),
            [f"The scheduler evicts pods of {victims}. Unsaved work is lost."] if victims else [],
            self._timing(files),
        )
        return [edit]

    def _attempt(
        self, new: Side, title: str, apply: Callable[[ClusterDraft], None], draft: ClusterDraft, admits: Sequence[str]
    ) -> _Attempt | None:
        edited = _edited(new, apply, draft)
        if not edited or self._refused(edited).intersection(admits) or new_refusals(new, edited):
            return None
        return _Attempt(title, draft, edited, changed_fates(self._old or new, edited))

    def admitted_with(self, new: Side, apply: Callable[[ClusterDraft], None], refs: Sequence[str]) -> list[str]:
        """Those of these refused objects that an edit would get admitted."""
        edited = _edited(new, apply, ClusterDraft(new.at_end, _editor(new)))
        refused = self._refused(edited) if edited else refs
        return [ref for ref in refs if ref not in refused]

    def _refused(self, side: Side) -> set[str]:
        return {refusal.ref for refusal in new_refusals(self._old, side)}

    def _outcome(self, fates: Sequence[ChangedFate], own: Sequence[ChangedFate]) -> str:
        """`fates` change from how they are now, and `own` from the upgrade without the edit."""
        if not fates and self._old:
            return f"every job fares as on {self._old.release.name}"
        if not own:
            return "the edit changes no job's fate"
        return "; ".join(f"{title} ({_names(alike)})" for title, alike in by_change(fates).items())

    def _timing(self, files: Sequence[SourceFile]) -> str | None:
        """Whether it can be made ahead of the upgrade, which takes a replay on the current release."""
        if not (old := self._old):
            return None
        wait = f"Make it with the upgrade, not before: on {old.release.name}"
        try:
            early = old.with_files(files)
        except InputError as error:
            return f"{wait}, {error.problems[0].message}."
        known = {problem.message for problem in old.run.problems}
        if lack := next((p for p in early.run.problems if p.severity == "warning" and p.message not in known), None):
            return f"{wait}, {lack.message}."
        if touched := [one.ref for one in new_refusals(old, early)] + [one.job for one in changed_fates(old, early)]:
            return f"{wait} it changes the fate of {listed([*map(short_ref, dict.fromkeys(touched))])}."
        return f"It can be made before the upgrade: on {old.release.name} it changes no job's fate."

    def mending(self, fate: ChangedFate) -> int | None:
        """The number of an edit already offered with which the job fares as it does now."""
        mend = (number for number, fates in self.fates.items() if all(other.job != fate.job for other in fates))
        return next(mend, None)

    def for_job(self, new: Side, fate: ChangedFate) -> list[UpgradeEdit]:
        """The smallest that `fix` finds, for the first few jobs."""
        assert self._old
        self._searches += 1
        if self._searches > _MOST_SEARCHES:
            return []
        scenario = new.given(fate.resubmitted)
        try:
            fixes = find_fixes(scenario, fate.job, new.progress, scenario.limits).fixes
        except UnknownObject:
            return []
        fix = next((fix for fix in fixes if _OF_THE_RELEASE.isdisjoint(fix.kind.split("+"))), None)
        if fix is None:
            return []
        # They name the new release, and checked again as they are would be an upgrade to nowhere.
        editor = Editor(fix.files)
        editor.write_settings(Settings(volcano=self._old.release.name))
        self._count += 1
        summary = f"replayed on {new.release.name}: {short_ref(fate.job)} {fix.summary}"
        by_hand, destroys = list(fix.by_hand), list(fix.destroys)
        files = list(editor.files)
        return [
            UpgradeEdit(self._count, fix.title, summary, [], fix.diff, files, fix.kubectl, by_hand, destroys, fix.note)
        ]


def _editor(side: Side) -> Editor:
    return Editor(side.scenario.files, side.release.contents.default_configuration)


def _edited(side: Side, apply: Callable[[ClusterDraft], None], draft: ClusterDraft) -> Side | None:
    try:
        apply(draft)
        return side.with_files(draft.editor.files) if draft.changes else None
    except InputError:
        return None


def _names(fates: Sequence[ChangedFate]) -> str:
    return listed(list(dict.fromkeys(plain_name(fate.job) for fate in fates)))


def _fields(changes: Sequence[Change]) -> list[UpgradeDetail]:
    """A configuration's lines are better read in the diff."""
    plain = [change for change in changes if isinstance(change, Update) and not isinstance(change, Configure)]
    return grouped([(one.ref, "; ".join(lines_to_edit(one.before, one.differences))) for one in plain])
