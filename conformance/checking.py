"""Sets the simulator against a recording."""

from collections.abc import Iterable

import scheduler_core
from conformance.corpus import ROOT, Scenario
from conformance.facts import extract, in_order
from conformance.recordings import Recording, release_order

DISAGREEMENTS = ROOT / "disagreements.txt"
_HEADING = "# The recordings that the simulator does not agree with yet, with seed 0. A test fails once one does.\n"


def simulate(scenario: Scenario, release: str, seed: int = 0) -> scheduler_core.Run:
    file = scheduler_core.SourceFile(scenario.path.name, scenario.path.read_text("utf-8"))
    return scheduler_core.simulate(scheduler_core.load([file], scheduler_core.Settings(volcano=release, seed=seed)))


def differences(scenario: Scenario, release: str, recording: Recording, seed: int = 0) -> list[str]:
    """A fact that is missing, different or extra counts, unless it varied on the real cluster."""
    if recording.digest != scenario.digest:
        return ["the scenario has changed since it was recorded"]
    try:
        run = simulate(scenario, release, seed)
    except scheduler_core.InputError as error:
        return [f"the simulator refuses it: {problem.message}" for problem in error.problems]
    warnings = " ".join(problem.message for problem in run.problems if problem.severity == "warning")
    # A warning must name what the incident's last word does: the crash, the configuration, the plugin or the action.
    found = [
        f"{incident}, and no warning says so: {line}"
        for incident, line in recording.incidents.items()
        if incident.split()[-1] not in warnings
    ]
    if recording.crashed:  # a cluster would have restarted the program, and the recorder does not
        return found
    # Real cycles begin late and take time, which shows only where evictions go round and round.
    lags = (0, 1, 2) if any(problem.code == "eviction-loop" for problem in run.problems) else (0,)
    for second in scenario.readings:
        fewest = min((_differences_at(second, lag, run, scenario, recording) for lag in lags), key=len)
        found += fewest
    return found


def _differences_at(
    second: int, lag: int, run: scheduler_core.Run, scenario: Scenario, recording: Recording
) -> list[str]:
    objects = scheduler_core.kubernetes_list(run.state((second - lag) * 1000), run.scenario.now)["items"]
    simulated = extract(objects, second, scenario.placement, scenario.details)
    real = {key: value for key, value in recording.facts.items() if key.startswith(f"{second}s ")}
    return [
        f"{key}: real {real.get(key)}, simulated {simulated.get(key)}"
        for key in in_order((real.keys() | simulated.keys()) - recording.varies.keys())
        if real.get(key) != simulated.get(key)
    ]


def known_disagreements() -> set[tuple[str, str]]:
    """Each as its release and the scenario's name."""
    rows = (line.split() for line in DISAGREEMENTS.read_text().splitlines() if line and not line.startswith("#"))
    return {(release, name) for release, name in rows}


def write_disagreements(disagreements: Iterable[tuple[str, str]]) -> None:
    rows = sorted(disagreements, key=lambda row: (release_order(row[0]), row[1]))
    DISAGREEMENTS.write_text(_HEADING + "".join(f"{release} {name}\n" for release, name in rows))
