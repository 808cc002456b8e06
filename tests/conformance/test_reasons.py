import pytest

from conformance.corpus import SCENARIOS
from scheduler_core import Settings, SourceFile, load, simulate
from tests.support.contracts import assert_keep_their_contracts


@pytest.mark.parametrize("release", ["v1.15.1", "v1.7.0"])
def test_every_scenario_keeps_to_the_catalogue_and_the_payloads(release):
    files = sorted(SCENARIOS.glob("*.yaml"))
    assert files
    for file in files:
        run = simulate(load([SourceFile(file.name, file.read_text())], Settings(release)))
        assert_keep_their_contracts(run.changes)
