"""The simulator's verdict on a slip."""

import json
from collections.abc import Iterable, Iterator

from conformance.dry_runs.verdicts import Verdict, cluster_objects
from conformance.facts import Object
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.model.problems import InputError
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation


def refusal(text: str, around: Iterable[Object]) -> str | None:
    """Why the manifest in that text is not created, if it is not."""
    cluster = SourceFile("cluster.json", json.dumps(list(around)))
    try:
        scenario = load([cluster, SourceFile("manifest.yaml", text)], Settings(until=0))
    except InputError as error:
        return str(error)
    own = [manifest.ref for manifest in scenario.manifests if manifest.origin.file != cluster.name]
    if not own:
        return "its kind is unknown"
    changes = [change for instant in Simulation(scenario).advance() for change in instant]
    return next((c.reason.message for c in changes if c.kind == "refusal" and c.name in own and c.reason), None)


def disagreements(verdicts: Iterable[Verdict]) -> Iterator[str]:
    around = cluster_objects()
    for verdict in verdicts:
        ours = refusal(json.dumps(verdict.edit.applied(verdict.manifest)), around)
        if verdict.created and ours:
            yield f"{verdict.name}: {verdict.edit}\n    is created, and refused here: {ours}"
        elif not verdict.created and not ours:
            yield f"{verdict.name}: {verdict.edit}\n    is refused, and created here. {verdict.message}"
