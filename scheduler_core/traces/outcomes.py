"""What really happened to the jobs of an imported scenario."""

from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.objects import dig
from scheduler_core.model.real import REAL_ANNOTATION, Real


def real_outcomes(scenario: Scenario) -> dict[str, tuple[int, Real]]:
    """By job: when it is submitted, and what really happened to it."""
    return {
        manifest.ref: (manifest.at, Real.parse(text))
        for manifest in scenario.manifests
        if not manifest.dumped and (text := dig(manifest.body, "metadata", "annotations", REAL_ANNOTATION))
    }


def has_real_waits(scenario: Scenario) -> bool:
    return any("unknown-start" not in real.marks for _, real in real_outcomes(scenario).values())
