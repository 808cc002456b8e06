"""What really happened to the jobs of an imported scenario."""

import random
from dataclasses import replace
from operator import attrgetter

from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import dig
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


def with_seed(scenario: Scenario, seed: int) -> Scenario:
    """Any seed but its own also draws which cycle each job just made or missed, as whole seconds do not tell.

    With ties alone, all seeds would share one order of events, and their range would be far narrower than a cluster's.
    """
    if seed == (scenario.settings.seed or 0):
        return scenario
    outcomes = real_outcomes(scenario)

    def moved(manifest: Manifest) -> Manifest:
        _, real = outcomes.get(manifest.ref, (0, None))
        if not real or real.until < SECOND or "unknown-start" in real.marks or manifest.kind == "podgroup":
            return manifest
        late = random.Random(f"{seed} {manifest.ref}").randrange(-SECOND // 2, SECOND // 2)
        return replace(manifest, at=manifest.at + late) if late > 0 else manifest

    manifests = tuple(sorted(map(moved, scenario.manifests), key=attrgetter("at")))
    return replace(scenario, manifests=manifests, settings=replace(scenario.settings, seed=seed))
