"""Beyond what the comparing tool checks with seed 0: other seeds, and the words that users search for."""

import importlib
import json
import os
import re

import pytest

from scheduler_core import Settings, SourceFile, kubernetes_list, load, simulate
from scheduler_core.model.durations import parse_duration

SEEDS = [int(seed) for seed in os.environ.get("RECORDING_SEEDS", "1 2 3 4").split()]


@pytest.fixture
def facts(shared, monkeypatch):
    monkeypatch.syspath_prepend(shared / "conformance" / "tools")
    return importlib.import_module("facts")


def recorded_runs(shared, release, seed):
    files = sorted(shared.glob(f"conformance/recordings/{release}/*.json"))
    assert files
    for file in files:
        recording = json.loads(file.read_text())
        text = (shared / "conformance" / "scenarios" / f"{file.stem}.yaml").read_text()
        yield (
            file.stem,
            text,
            recording,
            simulate(load([SourceFile(file.stem, text)], Settings(recording["volcano"], seed=seed))),
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_every_recording_agrees_whatever_the_seed(shared, facts, seed):
    differences = []
    for name, text, recording, run in recorded_runs(shared, "*", seed):
        for at, recorded in recording["states"].items():
            items = kubernetes_list(run.state(parse_duration(at)), run.scenario.now)["items"]
            simulated = facts.extract(items, "conformance/placement: exact" in text)
            differences += [f"{name} at {at}: {found}" for found in facts.differences(recorded, simulated)]
    assert differences == []


def test_what_is_said_of_nodes_and_queues_is_what_real_volcano_said(shared):
    phrase = re.compile(r"0/\d+ nodes are unavailable: .*|(?:queue resource quota insufficient|resource in cluster).*")
    missing = []
    for name, _, recording, run in recorded_runs(shared, "v1.15.1", 0):
        said = " ".join(event.message for event in run.state().events.values())
        of_waiting = (message for message in recording["messages"] if " Binding" not in message)
        heard = {found[0] for message in of_waiting if (found := phrase.search(message))}
        missing += [f"{name}: {words}" for words in heard if words not in said]
    assert missing == []
