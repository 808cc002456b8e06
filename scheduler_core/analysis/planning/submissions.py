"""What only a job's manifest can tell."""

from scheduler_core.analysis.resubmit import named_by
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model.objects import dig
from scheduler_core.traces.outcomes import real_outcomes


def queue_named_by(manifest: Manifest) -> str | None:
    return next((name for kind, name, _ in named_by(manifest) if kind == "queue"), None)


def queues_under(scenario: Scenario, queue: str) -> set[str]:
    """Itself too."""
    parents = {one.name: dig(one.body, "spec", "parent") for one in scenario.manifests if one.kind == "queue"}
    found = {queue}
    while children := {name for name, parent in parents.items() if parent in found} - found:
        found |= children
    return found


def under_way(scenario: Scenario) -> set[str]:
    """The jobs that were running when an imported history began. It submits them at 0 s, to give them their nodes."""
    reals = real_outcomes(scenario)
    first = (one.ref for one in scenario.manifests if reals and one.at == 0 and one.kind in WORKLOADS)
    return {ref for ref in first if ref not in reals or "unknown-start" in reals[ref][1].marks}
