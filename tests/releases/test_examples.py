"""Each switch's example shows what the switch does."""

import pytest

from conformance.facts import extract
from scheduler_core import Settings, SourceFile, kubernetes_list, load, simulate
from scheduler_core.releases import SWITCHES
from scheduler_core.releases.examples import FOLDER, example_of

# A switch may matter only beside others of its time.
RELEASES = [f"v1.{minor}.0" for minor in (15, 16, *range(14, 6, -1))]


def decisions(switch, release, on):
    run = simulate(load([SourceFile("example.yaml", example_of(switch))], Settings(release, behaviour={switch: on})))
    moves = {(change.at, change.kind, change.name, change.state) for change in run.changes if change.kind != "event"}
    return moves, extract(kubernetes_list(run.state(), run.scenario.now)["items"], 0, placement=True)


@pytest.mark.parametrize("switch", sorted(path.stem for path in FOLDER.glob("*.yaml")))
def test_its_decisions_differ_with_the_switch_off_and_on(switch):
    assert switch in SWITCHES
    assert any(decisions(switch, release, False) != decisions(switch, release, True) for release in RELEASES)
