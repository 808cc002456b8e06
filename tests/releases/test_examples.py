"""Each switch's example shows what the switch does."""

import pytest

from conformance.facts import extract
from scheduler_core import Settings, SourceFile, kubernetes_list, load, simulate
from scheduler_core.analysis.concerns import concerns_met
from scheduler_core.releases import SWITCHES
from scheduler_core.releases.examples import FOLDER, example_of

# A switch may matter only beside others of its time.
RELEASES = [f"v1.{minor}.0" for minor in (15, 16, *range(14, 6, -1))]


def played(switch, release, on):
    return simulate(load([SourceFile("example.yaml", example_of(switch))], Settings(release, {switch: on})))


def decisions(run):
    moves = {(change.at, change.kind, change.name, change.state) for change in run.changes if change.kind != "event"}
    return moves, extract(kubernetes_list(run.state(), run.scenario.now)["items"], 0, placement=True)


@pytest.mark.parametrize("switch", sorted(path.stem for path in FOLDER.glob("*.yaml")))
def test_its_decisions_differ_with_the_switch_off_and_on_and_it_has_what_the_switch_concerns(switch):
    pairs = ([played(switch, release, on) for on in (False, True)] for release in RELEASES)
    runs = next((pair for pair in pairs if decisions(pair[0]) != decisions(pair[1])), None)
    assert runs
    assert all(concerns_met(*((run.scenario, run.state()) for run in runs))[switch])


def test_every_released_switch_has_an_example_concerns_and_advice():
    released = [switch for switch in SWITCHES.values() if switch.since]
    assert [one.name for one in released if not (example_of(one.name) and one.concerns and one.advice)] == []
