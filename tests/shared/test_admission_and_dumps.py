"""Refusals in the recorded words, and dumps of real Volcano."""

import json
from collections import Counter

from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load


def run_file(path, **settings):
    return simulate(load([SourceFile(path.name, path.read_text())], Settings(**settings)))


def test_refusals_have_the_recorded_words(shared):
    recordings = {path.stem: json.loads(path.read_text()) for path in shared.glob("conformance/recordings/v1.15.1/*")}
    refused = {name: sorted(recording["refused"]) for name, recording in recordings.items() if recording["refused"]}
    assert refused
    for name, recorded in refused.items():
        changes = run_file(shared / f"conformance/scenarios/{name}.yaml").changes
        assert (
            sorted(f"{c.at / 1000:g}s: {c.reason.facts['message']}" for c in changes if c.kind == "refusal") == recorded
        )


def test_real_dumps_stay_as_they_are(shared):
    paths = sorted(shared.glob("conformance/dumps/*.yaml"))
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
