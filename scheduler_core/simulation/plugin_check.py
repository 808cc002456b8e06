"""Holding plugins to their promises and to the rules, on a scenario that is too small to need the short cuts."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.changes import Change
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.scheduler.shortcuts.audit import Audit
from scheduler_core.simulation.simulation import Simulation


class Decision(NamedTuple):
    at: int
    ref: str
    outcome: str

    def __str__(self) -> str:
        return f"{self.ref} is {self.outcome} at {format_duration(self.at)}"


def decisions(changes: Iterable[Change]) -> list[Decision]:
    """Binds, evictions, nominations and phases, without what is only said about them."""
    states: dict[str, str] = {}
    found = []
    for change in changes:
        if change.kind not in ("pod", "podgroup", "vcjob"):
            continue
        ref, data = f"{change.kind}/{change.name}", change.data or {}
        state = "Pending" if change.state in ("Pipelined", "Allocated") else change.state
        if data.get("nominated"):
            found.append(Decision(change.at, ref, f"nominated to {data['nominated']}"))
        elif states.get(ref) != state:
            found.append(Decision(change.at, ref, f"{state} on {data['node']}" if data.get("node") else state))
        states[ref] = state
    return found


def check_plugins(scenario: Scenario) -> list[Problem]:
    """Runs it with no short cut, and with all those of a big run. Returns an error for each fault that shows."""
    reference = Simulation(scenario, shortcuts=Audit)
    expected = decisions(change for batch in reference.advance() for change in batch)
    problems = [problem for problem in reference.problems if problem.code == "broken-promise"]
    forced = Simulation(scenario, detail_budget=0)
    found = decisions(change for batch in forced.advance(reference.now) for change in batch)
    for right, wrong in zip_longest(expected, found, fillvalue="nothing more happens"):
        if right != wrong:
            message = f"a plugin breaks a rule or a promise: without short cuts {right}, and with them {wrong}"
            return [*problems, Problem("error", "short-cut-differs", message)]
    return problems
