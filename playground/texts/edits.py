"""The API's edits, as operations of the engine's comment-keeping editor."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from scheduler_core.manifests.editing.editor import CONF, DUMPED, SCENARIO, Editor
from scheduler_core.manifests.kinds import KINDS, kind_of, make_ref, parse_ref
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.missing.objects import fill_missing, find_missing
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Path, Settings, SourceFile
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.releases import DEFAULT_RELEASE, version_of
from scheduler_core.releases.contents import Contents

FILL_MISSING = "fillMissing"


@dataclass(frozen=True)
class Edit:
    op: str
    target: str = ""
    path: Path = ()
    value: Any = None
    index: int = 0
    file: str | None = None  # takes what the edit adds

    @property
    def full_target(self) -> str:
        name, separator, time = self.target.partition("@")
        try:
            return (name if name in (CONF, SCENARIO) else parse_ref(name)) + separator + time
        except ValueError as error:
            raise _bad_edit(str(error)) from error


class Operation(NamedTuple):
    needs: tuple[str, ...]
    apply: Callable[[Editor, Edit], None]
    value_type: Any = dict


def _set_configuration_text(editor: Editor, edit: Edit) -> None:
    if edit.value is None:
        editor.delete(CONF)
    else:
        editor.set_conf_text(edit.value)


OPERATIONS = {
    "set": Operation(("target", "path", "value"), lambda editor, e: editor.set(e.full_target, e.path, e.value), object),
    "unset": Operation(("target", "path"), lambda editor, e: editor.remove(e.full_target, e.path)),
    "patch": Operation(("target", "value"), lambda editor, e: editor.patch(e.full_target, e.value)),
    "replace": Operation(("target", "value"), lambda editor, e: editor.replace(e.full_target, e.value)),
    "add": Operation(("value",), lambda editor, e: editor.add(e.value)),
    "remove": Operation(("target",), lambda editor, e: editor.delete_with_dependents(e.full_target)),
    "configure": Operation(("value",), lambda editor, e: editor.patch(CONF, e.value)),
    "configurationText": Operation(("value",), _set_configuration_text, str | None),
    "addStep": Operation(("value",), lambda editor, e: editor.add_step(e.value)),
    "removeStep": Operation(("index",), lambda editor, e: editor.remove_step(e.index)),
    "settings": Operation(("value",), lambda editor, e: editor.patch_spec(e.value)),
    FILL_MISSING: Operation((), lambda editor, e: None),  # it needs the whole scenario, so apply_edits does it
}


def apply_edits(
    files: Sequence[SourceFile],
    edits: Sequence[Edit],
    limits: Limits,
    chosen_release: str | None = None,
    default_release: str = DEFAULT_RELEASE,
) -> Sequence[SourceFile]:
    """The text's own release ranks between the two. Raises InputError."""
    if not edits:
        return files
    editor = Editor(files)
    for edit in edits:
        if (edit.op == "configure" or edit.target.partition("@")[0] == CONF) and not editor.conf_text():
            release = chosen_release or _own_release(editor.files, limits) or default_release
            editor = Editor(editor.files, Contents(version_of(release)).default_configuration)
        editor.own_file = edit.file
        OPERATIONS[edit.op].apply(editor, edit)
        if edit.op == FILL_MISSING:
            missing = find_missing(read_scenario(editor.files, None, limits))
            editor = Editor(fill_missing(editor.files, missing))
    return editor.files


def _own_release(files: Sequence[SourceFile], limits: Limits) -> str | None:
    with suppress(InputError):  # a text with errors can still be edited
        return read_scenario(files, None, limits).settings.volcano
    return None


def with_settings(files: Sequence[SourceFile], settings: Settings) -> Sequence[SourceFile]:
    editor = Editor(files)
    editor.write_settings(settings)
    return editor.files


def manifest_ref(manifest: Body, kinds: Collection[str]) -> str:
    """Raises InputError unless it is of one of these kinds."""
    kind = kind_of(str(manifest.get("apiVersion")), str(manifest.get("kind")))
    if kind is None or kind.name not in kinds:
        example = KINDS["vcjob" if "vcjob" in kinds else min(kinds)]
        raise _bad_edit(f"this takes a manifest such as apiVersion: {example.api_version}, kind: {example.api_kind}")
    namespace, name = (str(dig(manifest, "metadata", key) or "") for key in ("namespace", "name"))
    return make_ref(kind.name, namespace, name)


def document_edits(kind: str, before: Sequence[Body], after: Sequence[Body]) -> Iterator[Edit]:
    """What turns one list of manifests of a kind into another, leaving alone those that are the same."""

    def target(manifest: Body) -> str:
        dumped = dig(manifest, "metadata", "uid")
        at = DUMPED if dumped else dig(manifest, "metadata", "annotations", "playground/at")
        return f"{manifest_ref(manifest, [kind])}@{at or '0s'}"

    unmatched = {target(manifest): manifest for manifest in before}
    for manifest in after:
        old = unmatched.pop(target(manifest), None)
        if old is None:
            yield Edit("add", value=manifest)
        elif old != manifest:
            yield Edit("replace", target(manifest), value=manifest)
    yield from (Edit("remove", name) for name in unmatched)


def _bad_edit(message: str) -> InputError:
    return InputError([Problem("error", "bad-edit", message)])
