"""One side of a comparison as files that give its run by themselves, as a link needs."""

from collections.abc import Sequence
from dataclasses import replace

from scheduler_core.manifests.editing.editor import SCENARIO, Editor
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.reading.scenario_documents import settings_as_spec
from scheduler_core.manifests.scenario import Scenario, SourceFile
from scheduler_core.model.problems import NOT_READ, InputError
from scheduler_core.simulation.loading import load


def standalone_files(scenario: Scenario) -> Sequence[SourceFile]:
    """With the settings that were chosen beside them, and what the change deletes. Raises InputError."""
    plain = load(scenario.files, scenario.settings)
    _refuse_what_is_not_read(scenario, plain)
    editor = Editor(scenario.files)
    for ours, written in zip(scenario.manifests, plain.manifests, strict=True):
        if ours.removed != written.removed:
            for path in ours.removed:
                editor.set(f"{ours.ref}@0s", path, None)
    for step in reversed(scenario.steps[: len(scenario.steps) - len(plain.steps)]):
        editor.patch(SCENARIO, {"spec": {}})
        editor.insert(SCENARIO, ("spec", "steps"), {"at": "0s", "delete": step.target}, 0)
    stated = settings_as_spec(read_scenario(scenario.files).settings)
    if chosen := {key: one for key, one in settings_as_spec(scenario.settings).items() if stated.get(key) != one}:
        editor.patch_spec(chosen)
    return editor.files


def _refuse_what_is_not_read(scenario: Scenario, plain: Scenario) -> None:
    """Only the two sides together show that such a thing has changed, and a link would say that nothing has."""
    known = {problem.code for problem in plain.problems}
    lost = [one for one in scenario.problems if one.severity == "warning" and one.code in NOT_READ - known]
    if lost:
        lead = "a link could not show this, so nothing was sent"
        raise InputError(replace(one, severity="error", message=f"{lead}: {one.message}") for one in lost)
