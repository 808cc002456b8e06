"""A change as the steps of a scenario, so that it meets admission and the controllers as it would on a cluster."""

from scheduler_core.analysis.fixes.changes import Change, Delete, OpenQueue, Update
from scheduler_core.analysis.resubmit import as_new
from scheduler_core.manifests.editing.rewriting import with_value
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.objects import Body, dig
from scheduler_core.sharing.bodies import without_unread
from scheduler_core.wording.phrases import short_ref

# To their update rules, a blank field that goes is a forbidden change.
_KEEPING_BLANKS = ("vcjob/", "pod/")


def steps_of(change: Change, is_command: bool) -> list[Body]:
    """None for a change that is made in the text. A command is run on the cluster as it was dumped, at 0 s."""
    if not isinstance(change, Update | OpenQueue | Delete) or change.at is None:
        return []
    at, name = 0 if is_command else change.at, short_ref(change.ref)
    when = {"at": format_duration(at)}
    if isinstance(change, OpenQueue):
        return [when | {"command": "OpenQueue", "target": name}]
    if isinstance(change, Delete):
        return [when | {"delete": name} | ({"force": True} if change.force else {})]
    if change.in_place:
        return [when | {"patch": name, "with": merge_patch_of(change)}]
    anew = without_unread(as_new(change.after))
    return [when | {"delete": name}, {"at": format_duration(at + SECOND), "apply": anew}]


def merge_patch_of(update: Update) -> Body:
    """The differences that a command writes. A merge patch replaces a list whole, so it carries all of each list."""
    after = update.after if update.ref.startswith(_KEEPING_BLANKS) else without_unread(update.after)
    patch = Body()
    for path, _, _ in update.differences:
        reach = next((depth for depth, key in enumerate(path) if isinstance(key, int)), len(path))
        patch = with_value(patch, path[:reach], dig(after, *path[:reach]))
    return patch
