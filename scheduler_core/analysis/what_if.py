"""Would this job start? A scenario run with further files, and set against the run without them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from scheduler_core.analysis.costs import Cost, costs, summarise
from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.analysis.replays import Replay, replay
from scheduler_core.analysis.targets import GangStatus, NothingToDo, UnknownObject
from scheduler_core.analysis.why import Answer, explain
from scheduler_core.history.undetermined import Cause, causes_of
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Manifest, Scenario, SourceFile
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.simulation.loading import load
from scheduler_core.wording.causes import cannot_tell
from scheduler_core.wording.phrases import listed, short_ref

MOST_WORKLOADS = 100


@dataclass(frozen=True)
class Forecast:
    object: str
    text: str
    at: int | None = None  # when it starts
    waits: int | None = None
    nodes: dict[str, int] | None = None
    costs: tuple[Cost, ...] = ()  # of all the added files together
    why: Answer | None = None
    undetermined: tuple[Cause, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "starts": None if self.undetermined else self.at is not None,
            "undetermined": [cause.to_json() for cause in self.undetermined],
            "nodes": self.nodes or {},
            "costs": [cost.to_json() for cost in self.costs],
            "why": self.why and self.why.to_json(),
        }


@dataclass(frozen=True)
class WhatIf:
    workloads: tuple[Forecast, ...]
    warnings: tuple[Problem, ...]

    def to_json(self) -> dict[str, Any]:
        return {name: [item.to_json() for item in items] for name, items in vars(self).items()}


def try_jobs(
    scenario: Scenario, files: Sequence[SourceFile], progress: Progress = no_progress, limits: Limits | None = None
) -> WhatIf:
    """Raises InputError on bad files, and NothingToDo if they hold no new workload."""
    joined = load([*scenario.files, *files], scenario.settings, limits)
    known = {manifest.ref for manifest in scenario.manifests}
    added = {m.ref: m for m in reversed(joined.manifests) if m.kind in WORKLOADS and m.ref not in known}
    if not 0 < len(added) <= MOST_WORKLOADS:
        raise NothingToDo(
            f"send from 1 to {MOST_WORKLOADS} workloads that the run does not have; these hold {len(added):,}"
        )
    heartbeat = partial(progress, 0, 2, "Running the cluster with the new workloads")
    after = replay(joined, list(added), heartbeat=heartbeat, keeps_checkpoint=True)
    before = replay(scenario, heartbeat=partial(progress, 1, 2, "Running it as it is"), like=after)
    losses = costs(before, after, list(added))
    forecasts = [_forecast(after, manifest, losses) for manifest in reversed(added.values())]
    return WhatIf(tuple(forecasts), tuple(after.problems))


def _forecast(run: Replay, manifest: Manifest, losses: tuple[Cost, ...]) -> Forecast:
    ref, name = manifest.ref, short_ref(manifest.ref)
    if causes := causes_of(run.state, ref):
        text = f"Cannot tell whether {name} starts. {cannot_tell(cause.text for cause in causes)}"
        return Forecast(ref, text, undetermined=causes)
    started = next((s for s in run.intervals[ref] if s.status in (GangStatus.PARTIAL, GangStatus.PLACED)), None)
    if started is None:
        try:
            why = explain(run.state, ref).answers[0]
        except UnknownObject:
            return Forecast(ref, f"{name} is due at {format_duration(manifest.at)}, after the run's end.")
        return Forecast(ref, f"{name} does not start. {why.text}", costs=losses, why=why)
    nodes = Counter(started.nodes)
    lead = f"{name} starts at {format_duration(started.start)} on {listed(list(nodes))}"
    return Forecast(ref, f"{summarise(lead, losses)}.", started.start, started.start - manifest.at, dict(nodes), losses)
