"""A whole run, held in memory."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from operator import attrgetter
from typing import Any

from scheduler_core.analysis.expectations import Verdict, check_expectations
from scheduler_core.analysis.finding import Finding
from scheduler_core.analysis.findings import FindingsReport, report
from scheduler_core.analysis.flat_tables import FlatTables, Row
from scheduler_core.analysis.losses import Losses
from scheduler_core.analysis.outcomes import Journal, outcome_findings
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.past import Past, figures_of_job
from scheduler_core.history.jobs import Job, jobs_of
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Causes, causes_json, told_fate, undetermined
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.changes import Change
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.releases import Release
from scheduler_core.simulation.simulation import Outcome, Simulation
from scheduler_core.wording import sentence

Progress = Callable[[int], None]  # told the simulated time as it passes; it may raise to cancel

_FOLDED_AT_ONCE = 2000  # a few at a time take twice as long, as the engine empties the processor's caches in between
_ENDINGS = {
    "settled": "settled by {}",
    "until": "stopped at {}",
    "horizon": "stopped at the horizon, {}, without settling",
    "loop": "stopped at {}, as it would never settle",
    "stopped": "failed or was cancelled at {}",  # only a stored run
}


@dataclass(frozen=True, eq=False)
class Run:
    scenario: Scenario
    release: Release
    changes: Sequence[Change]
    outcome: Outcome
    problems: list[Problem]
    _folded: Journal | None = None

    def state(self, at: int | None = None) -> State:
        """The state at that time, or at the end. The last state is shared between callers, so do not modify it."""
        if at is None or at == self.outcome.at:
            return self._journal.state
        state = State(islice(self.changes, bisect_right(self.changes, at, key=attrgetter("at"))))
        state.at = at
        return state

    def past(self, until: int) -> Past:
        """What `explain` needs to tell of the waits before that time."""
        return Past(partial(figures_of_job, self.changes, until), self.state)

    @property
    def jobs(self) -> list[Job]:
        """At the end, oldest first."""
        return self._journal.jobs()

    @property
    def losses(self) -> Losses:
        return self._journal.losses

    @cached_property
    def expectations(self) -> list[Verdict]:
        stopped_at = None if self.outcome.ended == "settled" else self.outcome.at
        return check_expectations(self.scenario, self.changes, stopped_at)

    @property
    def undetermined(self) -> Causes:
        """By job: why its outcome cannot be told. `changes` and `state` have it as if each assumption held."""
        return undetermined(self.state())

    @property
    def objections(self) -> list[str]:
        """What a strict reader would hold against the input, beyond its warnings."""
        unmatched = [verdict.text for verdict in self.expectations if verdict.reached and not verdict.matched]
        return [*(f"{ref} was refused" for ref in self.state().refusals), *unmatched]

    @cached_property
    def findings(self) -> FindingsReport:
        return report(self._journal, self.outcome, self.problems, self.outcome_findings)

    @cached_property
    def outcome_findings(self) -> list[Finding]:
        """All that have a cost, worst first. `findings` has only the worst of each kind."""
        return outcome_findings(self._journal, self.outcome)

    def jobs_table(self) -> list[Row]:
        return self._flat_tables.jobs()

    def pods_table(self) -> list[Row]:
        return self._flat_tables.pods()

    def usage_table(self) -> list[Row]:
        """A row to each queue and stretch of time."""
        return self._flat_tables.usage()

    def to_json(self) -> dict[str, Any]:
        state = self.state()
        return {
            "title": self.scenario.title,
            "release": self.release.name,
            "switches": dict(self.release.moved),
            "seed": self.scenario.settings.seed or 0,
            "outcome": self.outcome.to_json(),
            "warnings": [problem.to_json() for problem in self.problems],
            "findings": self.findings.to_json()["findings"],
            "jobs": jobs_json(state),
            "undetermined": causes_json(self.undetermined),
            "waiting": [answer.to_json() for answer in explain(state).answers],
            "refusals": [
                {"object": ref, "at": at, "text": sentence(reason)} for ref, at, reason in state.refusals.values()
            ],
            "expectations": [verdict.to_json() for verdict in self.expectations],
        }

    @cached_property
    def _flat_tables(self) -> FlatTables:
        return FlatTables(self.changes, self.outcome)

    @cached_property
    def _journal(self) -> Journal:
        journal = self._folded or Journal(State())
        if not self._folded:
            journal.fold(self.changes)
        journal.state.at = self.outcome.at
        return journal


def jobs_json(state: State) -> list[dict[str, Any]]:
    found = undetermined(state)
    return [
        {"object": job.ref, **told_fate(job.fate(), found.get(job.ref, ()))}
        | {"nodes": {} if job.ref in found else dict(job.nodes)}
        for job in jobs_of(state)
    ]


def describe_settings(release: str, switches: Mapping[str, bool], seed: int) -> str:
    moved = [f"{name}={'on' if on else 'off'}" for name, on in switches.items()]
    return ", ".join([f"Volcano {release}", *moved, f"seed {seed}"])


def describe_ending(ended: str, at: int) -> str:
    return _ENDINGS[ended].format(format_duration(at))


def simulate(scenario: Scenario, progress: Progress | None = None) -> Run:
    """Runs a scenario to its end."""
    simulation = Simulation(scenario)
    changes: list[Change] = []
    for batch in simulation.advance():
        changes += batch
        if progress:
            progress(simulation.now)
    assert simulation.outcome
    return Run(scenario, simulation.release, changes, simulation.outcome, list(simulation.problems))


def simulate_for_its_end(scenario: Scenario, progress: Progress | None = None) -> Run:
    """For a caller that needs only the last state and the findings. The changes are folded as they come, and let go."""
    simulation, journal = Simulation(scenario), Journal(State())
    unfolded: list[Change] = []
    for batch in simulation.advance():
        unfolded += batch
        if len(unfolded) > _FOLDED_AT_ONCE:
            journal.fold(unfolded)
            unfolded.clear()
        if progress:
            progress(simulation.now)
    journal.fold(unfolded)
    assert simulation.outcome
    problems = list(simulation.problems)
    return Run(scenario, simulation.release, _Replayed(scenario), simulation.outcome, problems, journal)


class _Replayed(Sequence[Change]):
    """Changes that were not kept. A run is a pure function, so whoever asks for them after all gets the same."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    @cached_property
    def _changes(self) -> Sequence[Change]:
        return simulate(self._scenario).changes

    def __len__(self) -> int:
        return len(self._changes)

    def __getitem__(self, index: Any) -> Any:
        return self._changes[index]
