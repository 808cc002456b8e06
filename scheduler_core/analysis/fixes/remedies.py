"""The edit for a workload that is not gang-scheduled. It need not wait, so no blocker leads there."""

from scheduler_core.analysis.costs import costs, summarise
from scheduler_core.analysis.fixes.attempts import carry_out, editor_for, is_turned_away
from scheduler_core.analysis.fixes.case import Moment
from scheduler_core.analysis.fixes.changes import Update
from scheduler_core.analysis.fixes.commands import Dump
from scheduler_core.analysis.fixes.destruction import destroyed
from scheduler_core.analysis.fixes.drafts import ClusterDraft
from scheduler_core.analysis.fixes.results import Fix
from scheduler_core.analysis.mistakes import Mistake
from scheduler_core.analysis.replays import Replay, replay
from scheduler_core.analysis.targets import GangStatus
from scheduler_core.analysis.why import explain
from scheduler_core.history.undetermined import causes_of
from scheduler_core.manifests.editing.editor import unified_diff
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import InputError
from scheduler_core.simulation.loading import load
from scheduler_core.wording.phrases import short_ref


def remedy(scenario: Scenario, before: Replay, mistake: Mistake, limits: Limits | None) -> tuple[str, Fix | None]:
    """What to say, and the fix if the workload starts with it."""
    text, ref, editor = f"{mistake.title}. {mistake.text}", mistake.ref, editor_for(scenario, limits)
    dump = Dump(scenario, editor)
    draft = ClusterDraft(Moment(scenario, before.state), editor.copy(), dump.refs)
    try:
        draft.set_all(mistake.changes)
        plan = carry_out(draft, dump, ref)
        after = replay(load(draft.editor.files, limits=limits), [ref], like=before)
    except InputError:
        return text, None
    if is_turned_away(before, after, draft.changes) or causes_of(after.state, ref):
        return text, None
    starts_at = after.start(ref, GangStatus.WAITING)
    if starts_at is None:
        return f"{text} With that alone it would not start: {explain(after.state, ref).answers[0].text}", None
    losses = costs(before, after, [ref])
    remake = ref not in mistake.changes or any(isinstance(one, Update) and not one.in_place for one in draft.changes)
    return text, Fix(
        "gang-scheduling",
        mistake.remedy,
        starts_at,
        summarise(f"starts under Volcano at {format_duration(starts_at)}", losses),
        losses,
        unified_diff(editor.files, draft.editor.files),
        draft.editor.files,
        plan.kubectl,
        remake,
        f"For it to take effect, {short_ref(ref)} must be made anew." if remake else None,
        plan.by_hand,
        tuple(destroyed(draft.case, draft.changes, losses)),
    )
