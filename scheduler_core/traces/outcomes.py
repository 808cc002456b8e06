"""What really happened to the jobs of an imported scenario."""

import random
from dataclasses import replace
from operator import attrgetter

from scheduler_core.manifests.editing.editor import Editor
from scheduler_core.manifests.kinds import make_ref
from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.real import REAL_ANNOTATION, Real


def real_outcomes(scenario: Scenario) -> dict[str, tuple[int, Real]]:
    """By job: when it is submitted, and what really happened to it."""
    return {
        manifest.ref: (manifest.at, Real.parse(text))
        for manifest in scenario.manifests
        if not manifest.dumped and (text := dig(manifest.body, "metadata", "annotations", REAL_ANNOTATION))
    }


def cancelled(scenario: Scenario) -> set[str]:
    """The scenario deletes them at that moment, though a change may have let them start."""
    return {ref for ref, (_, real) in real_outcomes(scenario).items() if real.state == "Cancelled"}


def has_real_waits(scenario: Scenario) -> bool:
    return any("unknown-start" not in real.marks for _, real in real_outcomes(scenario).values())


def delayed(scenario: Scenario, seed: int) -> dict[str, int]:
    """When the jobs that a seed delays are submitted. Whole seconds do not tell which cycle each just made or missed.

    With ties alone, all seeds would share one order of events, and their range would be far narrower than a cluster's.
    The scenario's own seed delays none.
    """
    if seed == (scenario.settings.seed or 0):
        return {}
    return {
        ref: at + late
        for ref, (at, real) in real_outcomes(scenario).items()
        if real.until >= SECOND and "unknown-start" not in real.marks and not ref.startswith("podgroup/")
        if (late := random.Random(f"{seed} {ref}").randrange(-SECOND // 2, SECOND // 2)) > 0
    }


def with_seed(scenario: Scenario, seed: int) -> Scenario:
    if seed == (scenario.settings.seed or 0):
        return scenario
    later = delayed(scenario, seed)
    moved = (replace(one, at=later[one.ref]) if one.ref in later else one for one in scenario.manifests)
    manifests = tuple(sorted(moved, key=attrgetter("at")))
    return replace(scenario, manifests=manifests, settings=replace(scenario.settings, seed=seed))


def files_with_seed(scenario: Scenario, seed: int) -> tuple[SourceFile, ...]:
    """Those whose own run is that of `with_seed`: the seed and its delays are written into them."""
    if seed == (scenario.settings.seed or 0):
        return scenario.files
    later, editor = delayed(scenario, seed), Editor(scenario.files)

    def moved(entry: Entry) -> Body:
        body: Body = entry.body
        name, namespace = (entry.field("metadata", key) for key in ("name", "namespace"))
        at = later.get(make_ref(entry.kind.name, namespace or "default", name)) if entry.kind else None
        return (
            body
            if at is None
            else merge_patch(body, {"metadata": {"annotations": {"playground/at": format_duration(at)}}})
        )

    editor.change_all(REAL_ANNOTATION, moved)
    editor.write_settings(Settings(seed=seed))
    return editor.files
