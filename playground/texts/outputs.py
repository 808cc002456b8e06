"""What is made of a text without storing anything."""

from collections.abc import Sequence
from typing import Any

import orjson

from playground.texts.edits import Edit, apply_edits, with_settings
from playground.texts.forms import Text
from playground.texts.reading import errors_as_written, first_configuration, submitted, target_of, warnings_json
from scheduler_core.analysis.messages import read_files
from scheduler_core.manifests.editing.editor import CONF, Editor, join_files
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.missing.objects import find_missing
from scheduler_core.manifests.scenario import Manifest, Settings, SourceFile
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import InputError
from scheduler_core.releases import resolve_release
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load


def checked_json(text: Text, limits: Limits) -> bytes:
    answer: dict[str, Any] = {"ok": False, "missing": [], "documents": [], "spec": {}}
    answer |= {"configuration": None, "defaultConfiguration": None}
    try:
        scenario = load(text.files(), None, limits)
    except InputError as error:
        return orjson.dumps(answer | {"problems": [problem.to_json() for problem in error.problems]})
    editor = Editor(scenario.files)
    written = editor.manifests()
    found = {
        "ok": True,
        "problems": warnings_json(scenario.problems),
        "missing": [missing.to_json() for missing in find_missing(scenario)],
        "documents": [_described(one, written.get(target_of(one), one.body)) for one in submitted(scenario)],
        "configuration": first_configuration(scenario) and editor.get(CONF),
        "defaultConfiguration": resolve_release(scenario.settings.volcano).contents.default_configuration,
        "spec": editor.spec(),
    }
    return orjson.dumps(answer | found)


def reading_json(text: Text, limits: Limits) -> bytes:
    reading = read_files(text.files(), limits)
    return orjson.dumps({"reading": reading.to_json() if reading else None})


def _described(document: Manifest, written: Body) -> dict[str, Any]:
    """Nothing is blanked or converted, so that an edit can put it back in the sender's own text."""
    origin = document.origin
    return {
        "kind": document.kind,
        "namespace": document.namespace,
        "name": document.name,
        "target": target_of(document),
        "dumped": document.dumped,
        "file": origin.file,
        "line": origin.line,
        "manifest": written,
    }


def spec_json(text: Text) -> bytes:
    return orjson.dumps({"spec": Editor(text.files()).spec()})


def edited_json(text: Text, edits: Sequence[Edit], limits: Limits) -> bytes:
    return orjson.dumps({"files": apply_edits(text.files(), edits, limits)})


def blanked_files(text: Text, limits: Limits) -> Sequence[SourceFile]:
    """Raises InputError: the worker that reads them next could only speak of their blanks."""
    files = text.files()
    with errors_as_written(files, Settings(), limits):
        blanked = without_comments(blank_secrets(files, limits)[0])
        load(blanked, None, limits)
    return blanked


def replaying_yaml(text: Text, settings: Settings) -> str:
    return join_files(with_settings(text.files(), settings))
