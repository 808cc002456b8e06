"""What is made of a text without storing anything. Like reading, each of these runs in a reader."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import orjson

from playground.scenarios.edits import Edit, apply_edits
from playground.scenarios.reading import document_rows, first_configuration, warnings_json
from playground.scenarios.texts import Text
from scheduler_core.analysis.reports.export import export
from scheduler_core.manifests.editing.editor import SCENARIO, Editor, join_files
from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.missing.objects import find_missing
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.problems import InputError
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load

_DOCUMENT_FIELDS = ("kind", "namespace", "name", "file", "line", "manifest")


def checked_json(text: Text, limits: Limits) -> bytes:
    answer: dict[str, Any] = {"ok": False, "missing": [], "documents": [], "configuration": None, "spec": {}}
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
        "spec": Editor(scenario.files).get(SCENARIO, ("spec",)) or {},
    }
    return orjson.dumps(answer | found)


def edited_json(text: Text, edits: Sequence[Edit], limits: Limits) -> bytes:
    return orjson.dumps({"files": apply_edits(text.files(), edits, limits)})


def blanked_files(text: Text, limits: Limits) -> Sequence[SourceFile]:
    return without_comments(blank_secrets(text.files(), limits)[0])


def replaying_yaml(text: Text, settings: Settings) -> str:
    editor = Editor(text.files())
    editor.bake(settings)
    return join_files(editor.files)


def exported_zip(text: Text, settings: Settings, limits: Limits) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in export(load(text.files(), settings, limits)).items():
            entry = ZipInfo(name)
            entry.external_attr = (0o100755 if name.endswith(".sh") else 0o100644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()
