"""The input on one release. Each run is made when it is first asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from scheduler_core.analysis.compare.comparison import summarise
from scheduler_core.analysis.compare.differences import Summary
from scheduler_core.analysis.compare.trials import Trial, Variant, plan_trials
from scheduler_core.analysis.fixes.case import Moment
from scheduler_core.analysis.progress import Progress
from scheduler_core.analysis.run import Run, simulate
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import Scenario, SourceFile
from scheduler_core.releases import Release, resolve_release
from scheduler_core.scheduler.policies import Policies
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation


@dataclass(frozen=True, eq=False)
class Side:
    scenario: Scenario
    seeds: int
    progress: Progress

    def with_files(self, files: Sequence[SourceFile]) -> Self:
        """Raises InputError."""
        self.progress(0, 0, f"Reading the input as {self.release.name} does")
        return replace(self, scenario=load(files, self.scenario.settings, self.scenario.limits))

    @cached_property
    def release(self) -> Release:
        return resolve_release(self.scenario.settings.volcano, self.scenario.settings.behaviour)

    @cached_property
    def policies(self) -> Policies:
        return Policies.of(self.release)

    @cached_property
    def at_start(self) -> Simulation:
        simulation = Simulation(self.scenario)
        list(simulation.advance(0))
        return simulation

    @cached_property
    def run(self) -> Run:
        """With the jobs as they stand, and the first seed."""
        return self._simulate(self.scenario)

    @cached_property
    def at_end(self) -> Moment:
        return Moment(self.scenario, self.run.state())

    @cached_property
    def summaries(self) -> dict[bool, list[Summary]]:
        """One for each seed, by whether the dump's workloads are resubmitted."""
        has_dump = any(manifest.dumped and manifest.kind in WORKLOADS for manifest in self.scenario.manifests)
        return {
            resubmit: list(map(self._summary, plan_trials([Variant("", self.given(resubmit))], self.seeds)))
            for resubmit in ((False, True) if has_dump else (False,))
        }

    def given(self, resubmit: bool) -> Scenario:
        return replace(self.scenario, settings=replace(self.scenario.settings, resubmit=resubmit))

    def probe(self, resubmit: bool, switches: Mapping[str, bool]) -> Summary:
        """With the first seed, and these switches moved."""
        settings = self.given(resubmit).settings
        return self._summary(Trial(0, "", replace(settings, behaviour={**settings.behaviour, **switches})))

    def _summary(self, trial: Trial) -> Summary:
        is_first = trial.settings == self.scenario.settings
        return summarise(
            trial, self.run if is_first else self._simulate(replace(self.scenario, settings=trial.settings))
        )

    def _simulate(self, scenario: Scenario) -> Run:
        settings = scenario.settings
        note = f"{self.release.name}, {'resubmitted' if settings.resubmit else 'as it stands'}, seed {settings.seed}"
        return simulate(scenario, lambda now: self.progress(0, 0, note))
