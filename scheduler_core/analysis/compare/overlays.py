"""A variant given as a few files to lay over the base, such as a new scheduler configuration or one changed queue."""

from collections.abc import Sequence

from scheduler_core.manifests.editing.editor import SCENARIO, Editor
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Manifest, Scenario, SourceFile
from scheduler_core.model.durations import format_duration


def is_whole(base: Scenario, files: Sequence[SourceFile]) -> bool:
    """Whether they could run alone: they have both nodes and workloads."""
    kinds = {manifest.kind for manifest in read_scenario(files, now=base.now).documents}
    return "node" in kinds and any(KINDS[kind].workload for kind in kinds)


def lay_over(base: Scenario, files: Sequence[SourceFile]) -> list[SourceFile]:
    """The base's files, less what the new ones define again, and then the new ones."""
    laid = read_scenario(files, now=base.now)
    replaced = set(map(_identity, laid.documents))
    editor = Editor(base.files)
    for manifest in base.documents:
        if _identity(manifest) in replaced:
            editor.delete(f"{manifest.ref}@{format_duration(manifest.at)}")
    if laid.name and laid.name == base.name:
        editor.delete(SCENARIO)
    return [*editor.files, *files]


def _identity(manifest: Manifest) -> tuple[str, int, bool]:
    # A scheduler has one configuration, whatever its ConfigMap is called.
    return "configmap" if manifest.kind == "configmap" else manifest.ref, manifest.at, manifest.dumped
