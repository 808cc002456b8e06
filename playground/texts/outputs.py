"""What is made of a text without storing anything."""

from collections.abc import Sequence
from typing import Any

import orjson

from playground.texts.edits import Edit, apply_edits, with_settings
from playground.texts.forms import Text
from playground.texts.reading import document_rows, errors_as_written, first_configuration, warnings_json
from scheduler_core.manifests.editing.editor import SCENARIO, Editor, join_files
from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.missing.objects import find_missing
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.problems import InputError
from scheduler_core.releases import resolve_release
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load

_DOCUMENT_FIELDS = ("kind", "namespace", "name", "file", "line", "manifest")


def checked_json(text: Text, limits: Limits) -> bytes:
    answer: dict[str, Any] = {"ok": False, "missing": [], "documents": [], "spec": {}}
    answer |= {"configuration": None, "defaultConfiguration": None}
    try:
        scenario = load(text.files(), None, limits)
    except InputError as error:
        return orjson.dumps(answer | {"problems": [problem.to_json() for problem in error.problems]})
    configmap = first_configuration(scenario)
    found = {
        "ok": True,
        "problems": warnings_json(scenario.problems),
        "missing": [missing.to_json() for missing in find_missing(scenario)],
        "documents": [{key: row[key] for key in _DOCUMENT_FIELDS} for row in document_rows(scenario)],
        "configuration": configmap and parse_value(configmap.body["data"][CONF_KEY]),
        "defaultConfiguration": resolve_release(scenario.settings.volcano).contents.default_configuration,
        "spec": Editor(scenario.files).get(SCENARIO, ("spec",)) or {},
    }
    return orjson.dumps(answer | found)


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
