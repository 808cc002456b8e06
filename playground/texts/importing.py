"""From an uploaded dump or list of jobs to the text that replays it."""

from collections.abc import Mapping
from dataclasses import replace
from io import BytesIO
from typing import Any

from playground.texts.forms import Packed, Uploaded, size_of
from playground.texts.reading import warnings_json
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.paths import read_stream
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.traces.dumps.reading import history_of, read_dump
from scheduler_core.traces.importing import import_trace, is_manifests
from scheduler_core.traces.outcomes import real_outcomes
from scheduler_core.traces.own_cluster import onto
from scheduler_core.traces.scenario import scenario_of
from scheduler_core.wording.phrases import counted

_IMPORTED = "this history has been imported, which settled its release and its run times; leave those out"


def imported_text(
    sent: Uploaded, columns: Mapping[str, str], settings: Settings, limits: Limits
) -> tuple[Packed, dict[str, Any]]:
    """And an account of it, which quotes the files and so is for their sender alone. Raises InputError."""
    files = _unpacked(sent, limits)
    manifests, lists = [file for file in files if is_manifests(file)], [one for one in files if not is_manifests(one)]
    cluster = read_dump(manifests, settings.volcano) if manifests else None
    if cluster and not lists and (jobs := real_outcomes(cluster)):  # it is what `import` printed
        if settings != Settings():
            raise InputError([Problem("error", "bad-request", _IMPORTED)])
        return Packed.of(files), {"summary": counted(len(jobs), "job"), "notes": []}
    if cluster and not lists:
        history = history_of(cluster)
    else:
        workload = import_trace(lists, columns)
        history = onto(cluster, workload) if cluster else workload.with_nodes(None, None).history()
    history = replace(history, release=settings.volcano or history.release)
    imported = scenario_of(history, assume_run_for=settings.assume_run_for)
    account = {"summary": imported.summary, "notes": warnings_json(imported.notes)}
    return Packed.of([SourceFile("history.yaml", imported.text)]), account


def _unpacked(sent: Uploaded, limits: Limits) -> list[SourceFile]:
    files: list[SourceFile] = []
    for upload in sent.uploads:
        files.append(read_stream(upload.name, BytesIO(upload.stream.read()), limits))
        if size_of(files) > limits.input_bytes:
            raise InputError([limits.exceeded("input_bytes", "the files unpack to too many bytes")])
    return files
