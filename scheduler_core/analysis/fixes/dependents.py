"""What must change together with a workload, because no controller carries the edit over to it."""

from collections.abc import Iterator

from scheduler_core.analysis.fixes.case import Moment
from scheduler_core.analysis.fixes.changes import Change, Delete, Instruction, Update
from scheduler_core.analysis.fixes.patches import edited, lines_to_edit
from scheduler_core.analysis.targets import belongs
from scheduler_core.history.records import WAITING, Record
from scheduler_core.manifests.scenario import Path
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import format_quantity, parse_quantity
from scheduler_core.wording.phrases import listed, short_ref

MIN_MEMBER: Path = ("metadata", "annotations", "scheduling.volcano.sh/group-min-member")
_COPIED_TO_THE_GROUP = {"resources", "priorityClassName", "metadata"}
_IF_APPLIED = "If {} is on the cluster already,"


def dependent_changes(case: Moment, update: Update) -> Iterator[Change]:
    if not update.in_place:
        return
    size = dig(update.after, *MIN_MEMBER)
    if size != dig(update.before, *MIN_MEMBER) and str(size).isdecimal():
        yield from _resized_groups(case, update, int(size))
    has_new_template = any(one.path[:2] == ("spec", "template") for one in update.differences)
    if has_new_template and update.ref.startswith("statefulset/"):
        yield from _stale_parts(case, update)


def resizing(group: Body, size: int) -> dict[Path, object]:
    """The fields of a PodGroup with another minimum."""
    share = size / (dig(group, "spec", "minMember") or 1)
    return {("spec", "minMember"): size} | {
        ("spec", "minResources", resource): format_quantity(resource, float(parse_quantity(text)) * share)
        for resource, text in (dig(group, "spec", "minResources") or {}).items()
    }


def _resized_groups(case: Moment, update: Update, size: int) -> Iterator[Change]:
    """Volcano reads the annotation only when it makes a PodGroup."""
    for group in _parts(case, update, "podgroup"):
        before = manifest.body if (manifest := case.manifest(group.ref)) else case.body(group.ref)
        change = Update(group.ref, before, edited(before, resizing(before, size)), at=update.at)
        if update.at is not None:
            yield change
        else:
            text = f"{_IF_APPLIED.format(short_ref(update.ref))} edit its PodGroup too: Volcano does not update that."
            yield Instruction(group.ref, text, tuple(lines_to_edit(before, change.differences)))


def _stale_parts(case: Moment, update: Update) -> Iterator[Change]:
    """A StatefulSet's rollout waits for a Pending pod for ever, and its PodGroup outlives its pods."""
    pods = _parts(case, update, "pod")
    stale = [pod for pod in pods if pod.state in WAITING]
    if stale == pods and any(_COPIED_TO_THE_GROUP.intersection(one.path[2:]) for one in update.differences):
        stale = [*_parts(case, update, "podgroup"), *stale]
    if update.at is not None:
        yield from (Delete(part.ref, update.at) for part in stale)
    elif stale:
        names = listed(["its PodGroup" if part.kind == "podgroup" else short_ref(part.ref) for part in stale])
        lead = _IF_APPLIED.format(short_ref(update.ref))
        yield Instruction(stale[-1].ref, f"{lead} then delete {names}: a StatefulSet does not replace a Pending pod.")


def _parts(case: Moment, update: Update, kind: str) -> list[Record]:
    """Those that are there when the update is made."""
    state = case.state
    parts = (one for one in state.records[kind].values() if update.at is None or one.created <= update.at)
    return [part for part in parts if part.owner and belongs(state, part, update.ref)]
