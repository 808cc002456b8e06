"""From what a request brings to all that is stored of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from playground.storage.packing import pack_files
from playground.texts.edits import Edit, apply_edits, with_settings
from playground.texts.forms import Packed, Text, size_of
from scheduler_core.manifests.editing.editor import ADDED, DUMPED, SCENARIO, Editor
from scheduler_core.manifests.kinds import CONF_KEY, WORKLOADS
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.missing.objects import find_missing
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Manifest, Scenario, Settings, SourceFile
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.releases import DEFAULT_RELEASE, resolve_release
from scheduler_core.sharing.comments import comments_of, without_comments
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.engine import Engine
from scheduler_core.simulation.loading import load

Fields = dict[str, Any]

MOST_WARNINGS_OF_A_KIND = 50
_TITLE_LENGTH = 200


@dataclass(frozen=True)
class Options:
    settings: Settings = field(default_factory=Settings)
    edits: Sequence[Edit] = ()
    mask: bool = False
    mask_table: str | None = None  # the name of the file that is no manifest, but the table of an earlier masking
    default_release: str = DEFAULT_RELEASE  # where the text names none: that of the run that is forked or edited
    public_comments: frozenset[str] = frozenset()
    public_text: Packed | None = None  # its comments are public too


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
    source: Fields  # named as the model names them
    objects: int  # with the pods that they make
    run: Fields  # likewise
    cluster: dict[str, bytes | None] | None  # likewise, each as JSON
    queues: list[Row]
    jobs: list[Row]
    mask: dict[str, Any] | None  # for the sender alone, and never stored
    newly_masked: bool = False  # what it was made from has the real names
    titled: bool = False  # its title is not made up


def read(text: Text, options: Options, limits: Limits) -> Reading:
    """Raises InputError."""
    given = text.files()
    table = _mask_table(given, options.mask_table) if options.mask_table else None
    given = [file for file in given if file.name != options.mask_table]
    files = apply_edits(given, options.edits, limits, options.settings.volcano, options.default_release)
    with errors_as_written(files, options.settings, limits):
        return _read(files, options, table, limits)


def _mask_table(files: Sequence[SourceFile], name: str) -> dict[str, str]:
    with suppress(orjson.JSONDecodeError):
        table = orjson.loads(next((file.text for file in files if file.name == name), ""))
        if isinstance(table, dict) and all(isinstance(original, str) for original in table.values()):
            return table
    message = f"maskTable: send a file named {name} that holds the JSON of an earlier answer's `mask.table`"
    raise InputError([Problem("error", "bad-request", message)])


@contextmanager
def errors_as_written(files: Sequence[SourceFile], settings: Settings, limits: Limits) -> Iterator[None]:
    """A mistake may be blanked too, and an error would then speak of the blank. Errors go to the sender alone."""
    try:
        yield
    except InputError as error:
        if not any(problem.code.startswith("limit-") for problem in error.problems):
            load(files, settings, limits)
        raise


def _read(files: Sequence[SourceFile], options: Options, table: dict[str, str] | None, limits: Limits) -> Reading:
    files, notes = blank_secrets(files, limits)
    if options.settings != Settings():
        files = with_settings(files, options.settings)
    kept, release_notes = _kept_release(files, options.default_release, limits)
    mask = None
    if options.mask:
        from scheduler_core.analysis.masking import mask_checked

        masked = mask_checked(files, kept, limits, table=table)
        files, mask = masked.files, {"table": masked.table, "warnings": warnings_json(masked.problems)}
        # What was noted of the text as it came may name its files and objects.
        notes = [Problem("note", "masked", "Secrets were blanked and names replaced before this was stored.")]
        notes += masked.problems
    inherited = comments_of(options.public_text.files()) if options.public_text else set()
    public = without_comments(files, options.public_comments | inherited)
    scenario = load(public, kept, limits)
    # A release chosen beside the text is not in the sender's own copy, which they may send again.
    default_release = options.settings.volcano or options.default_release
    rows = list(document_rows(scenario))
    return Reading(
        {"packed": pack_files(public), "commented": None if public == tuple(files) else pack_files(files)},
        len(scenario.manifests) + scenario.pods,
        _run_fields(scenario, [*notes, *release_notes]) | {"size": size_of(files), "default_release": default_release},
        _cluster_fields(scenario, files),
        [_flat(row) for row in rows if row["kind"] == "queue"],
        [_flat(row) for row in rows if row["kind"] in WORKLOADS],
        mask,
        newly_masked=options.mask and table is None,
        titled=bool(scenario.title),
    )


def engine_fields(scenario: Scenario) -> Fields:
    """What a run records of the engine that makes it."""
    engine, settings = Engine.of(scenario), scenario.settings
    release = resolve_release(settings.volcano, settings.behaviour)
    return {"engine": engine.version, "plugins": engine.plugins, "switches": sorted(release.switches)}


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
    for position, document in enumerate(submitted(scenario)):
        origin = document.origin
        yield {
            "kind": document.kind,
            "namespace": storable(document.namespace),
            "name": storable(document.name),
            "target": storable(target_of(document) if names[document.ref] > 1 else document.ref),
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


def _kept_release(files: Sequence[SourceFile], release: str, limits: Limits) -> tuple[Settings, list[Problem]]:
    """Not written into the text, where it would hold over a later edit of the scheduler's image."""
    if release == DEFAULT_RELEASE or read_scenario(files, None, limits).settings.volcano:
        return Settings(), []
    try:
        resolve_release(release)
    except ValueError as error:
        message = f"it was made from a run on Volcano {release}, and runs on {DEFAULT_RELEASE}: {error}"
        return Settings(), [Problem("warning", "changed-release", message)]
    message = f"Volcano {release}, like the run that it was made from; `volcano` in a Scenario document chooses another"
    return Settings(release), [Problem("note", "kept-release", message)]


def submitted(scenario: Scenario) -> Iterator[Manifest]:
    """The documents, less what a dumped cluster made by itself, such as a job's pods."""
    for document in scenario.documents:
        made = document.kind == "event" or (
            document.kind in WORKLOADS and "ownerReferences" in document.body["metadata"]
        )
        if not (document.dumped and made):
            yield document


def target_of(document: Manifest) -> str:
    """What an edit calls it, whatever else has its name."""
    return f"{document.ref}@{DUMPED if document.dumped else format_duration(document.at)}"


def _run_fields(scenario: Scenario, notes: Sequence[Problem]) -> Fields:
    settings = scenario.settings
    release = resolve_release(settings.volcano, settings.behaviour)
    return engine_fields(scenario) | {
        "release": release.name,
        "moved_switches": release.moved,
        "seed": settings.seed or 0,
        "title": storable(scenario.title or _made_up_title(scenario))[:_TITLE_LENGTH],
        "description": storable(scenario.description),
        "now": scenario.now,
        "until": settings.until,
        "warnings": warnings_json([*notes, *scenario.problems]),
        "missing": [missing.to_json() for missing in find_missing(scenario)],
    }


def _made_up_title(scenario: Scenario) -> str:
    if scenario.name not in ("", SCENARIO, ADDED):  # those are what an edit calls the document that it adds
        return scenario.name
    kinds = set(WORKLOADS) - {"daemonset"}  # it comes with the nodes
    workloads = [document.name for document in submitted(scenario) if document.kind in kinds]
    nodes = sum(manifest.kind == "node" for manifest in scenario.manifests)
    cluster = f"{nodes:,} node{'s' * (nodes != 1)}"
    if not workloads:
        return cluster
    others = f" and {len(workloads) - 1:,} more" if len(workloads) > 1 else ""
    return f"{workloads[0]}{others} on {cluster}"


def _cluster_fields(scenario: Scenario, commented: Sequence[SourceFile]) -> dict[str, bytes | None] | None:
    configmap = first_configuration(scenario)
    configuration = configmap and configmap.body["data"][CONF_KEY]
    written = configmap and Editor(commented).conf_text()
    fields = {
        "nodes": [document.body for document in scenario.documents if document.kind == "node"],
        "priority_classes": [document.body for document in scenario.documents if document.kind == "priorityclass"],
        "scheduler_configuration": configuration,
        "commented_configuration": written if written != configuration else None,
    }
    encoded = {name: None if value is None else orjson.dumps(value) for name, value in fields.items()}
    return encoded if any(fields.values()) else None
