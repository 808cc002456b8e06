"""What `import` said of a history, kept in its scenario's description so that later answers can repeat the warnings."""

from collections.abc import Iterable

from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.problems import Problem
from scheduler_core.wording.phrases import capitalised

_WARNING = "- Warning: "


def description_of(notes: Iterable[Problem]) -> str:
    return "\n".join(
        f"{_WARNING}{note.message}." if note.severity == "warning" else f"- {capitalised(note.message)}."
        for note in notes
        if not note.origin
    )


def warnings_in(scenario: Scenario) -> list[str]:
    lines = scenario.description.splitlines()
    return [capitalised(line.removeprefix(_WARNING)) for line in lines if line.startswith(_WARNING)]
