"""From what a request brings to all that is stored of it. No Django here: it runs in a reader."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from playground.packing import pack_files
from playground.scenarios.edits import Edit, apply_edits
from playground.scenarios.texts import Text
from scheduler_core.manifests.editing import SCENARIO, Editor
from scheduler_core.manifests.kinds import CONF_KEY, WORKLOADS
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.missing import find_missing
from scheduler_core.manifests.scenario import Manifest, Scenario, Settings, SourceFile
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.releases import resolve_release
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load

Fields = dict[str, Any]

MOST_WARNINGS_OF_A_KIND = 50
_TITLE_LENGTH = 200


@dataclass(frozen=True)
class Options:
    settings: Settings = field(default_factory=Settings)
    edits: Sequence[Edit] = ()
    mask: bool = False


class Row(NamedTuple):
    """A queue or a job, as its table has it. Flat, since the web process may be handed 500,000 at once."""

    kind: str
    namespace: str
    name: str
    target: str
    manifest: str  # JSON
    file: str
    line: int
    position: int


@dataclass(frozen=True)
class Reading:
    packed: bytes  # the files
    objects: int  # with the pods that they make
    run: Fields  # named as the model names them
    cluster: dict[str, bytes | None] | None  # likewise, each as JSON
    queues: list[Row]
    jobs: list[Row]
    mask: dict[str, Any] | None  # for the sender alone, and never stored


def read(text: Text, options: Options, limits: Limits) -> Reading:
    """Raises InputError."""
    files, notes = _blanked(apply_edits(text.files(), options.edits, limits), limits)
    if options.settings != Settings():
        editor = Editor(files)
        editor.bake(options.settings)
        files = editor.files
    mask = None
    if options.mask:
        from scheduler_core.analysis.masking import mask_checked

        masked = mask_checked(files, limits=limits)
        files, mask = masked.files, {"table": masked.table, "warnings": warnings_json(masked.problems)}
        # What was noted of the text as it came may name its files and objects.
        notes = [Problem("note", "masked", "Secrets were blanked and names replaced before this was stored.")]
    scenario = load(files, None, limits)
    rows = list(document_rows(scenario))
    return Reading(
        pack_files(files),
        len(scenario.manifests) + scenario.pods,
        _run_fields(scenario, notes),
        _cluster_fields(scenario),
        [_flat(row) for row in rows if row["kind"] == "queue"],
        [_flat(row) for row in rows if row["kind"] in WORKLOADS],
        mask,
    )


def warnings_json(problems: Sequence[Problem]) -> list[dict[str, Any]]:
    counts = Counter(problem.code for problem in problems)
    seen: Counter[str] = Counter()
    shown = []
    for problem in problems:
        seen[problem.code] += 1
        if seen[problem.code] <= MOST_WARNINGS_OF_A_KIND:
            shown.append(problem)
        elif seen[problem.code] == counts[problem.code]:
            more = counts[problem.code] - MOST_WARNINGS_OF_A_KIND
            shown.append(Problem(problem.severity, problem.code, f"and {more:,} more like that"))
    return [problem.to_json() for problem in shown]


def document_rows(scenario: Scenario) -> Iterator[Fields]:
    names = Counter(document.ref for document in scenario.documents)
    for position, document in enumerate(_submitted(scenario)):
        origin = document.origin
        yield {
            "kind": document.kind,
            "namespace": storable(document.namespace),
            "name": storable(document.name),
            "target": storable(_target(document, shared_name=names[document.ref] > 1)),
            "manifest": document.body,
            "file": storable(origin.file),
            "line": origin.line,
            "position": position,
        }


def first_configuration(scenario: Scenario) -> Manifest | None:
    """The scheduler's ConfigMap that a run starts with: of those that come first, the last written."""
    configmaps = [document for document in reversed(scenario.documents) if document.kind == "configmap"]
    return min(configmaps, key=lambda document: document.at, default=None)


def storable(text: str) -> str:
    """PostgreSQL's text holds no NUL."""
    return text.replace("\0", "\ufffd")


def _flat(row: Fields) -> Row:
    return Row(**row)._replace(manifest=orjson.dumps(row["manifest"]).decode())


def _blanked(files: Sequence[SourceFile], limits: Limits) -> tuple[Sequence[SourceFile], list[Problem]]:
    try:
        return blank_secrets(files, limits)
    except InputError as error:
        if not any(problem.code.startswith("limit-") for problem in error.problems):
            load(files, None, limits)  # it raises the errors of the other documents too, which go to the sender alone
        raise


def _submitted(scenario: Scenario) -> Iterator[Manifest]:
    """The documents, less what a dumped cluster made by itself, such as a job's pods."""
    for document in scenario.documents:
        made = document.kind == "event" or (
            document.kind in WORKLOADS and "ownerReferences" in document.body["metadata"]
        )
        if not (document.dumped and made):
            yield document


def _target(document: Manifest, shared_name: bool) -> str:
    return f"{document.ref}@{format_duration(document.at)}" if shared_name else document.ref


def _run_fields(scenario: Scenario, notes: Sequence[Problem]) -> Fields:
    settings = scenario.settings
    release = resolve_release(settings.volcano, settings.behaviour)
    return {
        "size": sum(len(file.text) for file in scenario.files),
        "release": release.name,
        "switches": sorted(release.switches),
        "seed": settings.seed or 0,
        "title": storable(scenario.title or _made_up_title(scenario))[:_TITLE_LENGTH],
        "description": storable(scenario.description),
        "now": scenario.now,
        "until": settings.until,
        "warnings": warnings_json([*notes, *scenario.problems]),
        "missing": [missing.to_json() for missing in find_missing(scenario)],
    }


def _made_up_title(scenario: Scenario) -> str:
    if scenario.name not in ("", SCENARIO):  # the latter is what an edit calls the document that it adds
        return scenario.name
    workloads = [document.name for document in _submitted(scenario) if document.kind in WORKLOADS]
    nodes = sum(manifest.kind == "node" for manifest in scenario.manifests)
    cluster = f"{nodes:,} node{'s' * (nodes != 1)}"
    if not workloads:
        return cluster
    others = f" and {len(workloads) - 1:,} more" if len(workloads) > 1 else ""
    return f"{workloads[0]}{others} on {cluster}"


def _cluster_fields(scenario: Scenario) -> dict[str, bytes | None] | None:
    configmap = first_configuration(scenario)
    fields = {
        "nodes": [document.body for document in scenario.documents if document.kind == "node"],
        "priority_classes": [document.body for document in scenario.documents if document.kind == "priorityclass"],
        "scheduler_configuration": configmap and configmap.body["data"][CONF_KEY],
    }
    encoded = {name: None if value is None else orjson.dumps(value) for name, value in fields.items()}
    return encoded if any(fields.values()) else None
