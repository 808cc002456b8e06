"""Dumps of real Volcano."""

from collections import Counter

from conformance.corpus import DUMPS
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load


def run_file(path, **settings):
    return simulate(load([SourceFile(path.name, path.read_text())], Settings(**settings)))


def test_real_dumps_stay_as_they_are():
    paths = sorted(DUMPS.glob("*.yaml"))
    assert paths
    for path in paths:
        run = run_file(path, until=300_000)
        dumped = Counter(
            manifest.ref for manifest in run.scenario.manifests if manifest.kind in ("pod", "podgroup", "vcjob")
        )
        changes = [change for change in run.changes if change.kind in ("pod", "podgroup", "vcjob")]
        states = {
            (f"{c.kind}/{c.name}", c.state.replace("Pipelined", "Pending").replace("Allocated", "Pending"))
            for c in changes
        }
        assert Counter(ref for ref, _ in states) == dumped, path.name
