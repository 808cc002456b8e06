"""The short cuts change nothing: each seeded scenario is run with them, and with the reference."""

import os

import pytest

from scheduler_core.manifests.scenario import Settings
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.plugin_check import check_plugins, decisions
from scheduler_core.simulation.simulation import Simulation
from tests.support.crowded import crowded
from tests.support.outcome import as_file
from tests.support.varied import PROMISING_NOTHING, install, varied

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 12)))


@pytest.fixture(autouse=True)
def outside_plugins(monkeypatch):
    install(monkeypatch, *PROMISING_NOTHING)


def scenario_of(seed, **size):
    return load([as_file(varied(seed, **size))])


def changes_of(simulation, until=None):
    return [change for batch in simulation.advance(until) for change in batch]


@pytest.mark.parametrize("seed", SEEDS)
def test_with_all_the_evidence_every_change_is_the_reference_s(seed):
    scenario = scenario_of(seed)
    reference = changes_of(Simulation(scenario, plain=True))
    assert changes_of(Simulation(scenario)) == reference
    for budget in 300, 0:
        assert decisions(changes_of(Simulation(scenario, detail_budget=budget))) == decisions(reference)


@pytest.mark.parametrize("seed", SEEDS)
def test_where_many_wait_a_big_run_s_decisions_are_the_reference_s(seed, monkeypatch):
    if seed % 2:
        monkeypatch.setattr("scheduler_core.scheduler.framework.window.ALWAYS_SEEN", 2)
    assert check_plugins(scenario_of(1000 + seed, nodes=6, jobs=16)) == []


@pytest.mark.parametrize("seed", SEEDS[::8])
def test_where_only_some_nodes_are_looked_at_too(seed):
    assert check_plugins(scenario_of(seed, nodes=240, jobs=40)) == []


def crowded_decisions(seed, **size):
    """Those of a big run, which are checked against the reference's."""
    scenario = load([as_file(crowded(seed, **size))])
    changes = changes_of(Simulation(scenario, detail_budget=0))
    assert decisions(changes) == decisions(changes_of(Simulation(scenario, plain=True, detail_budget=0)))
    return changes


# With 9 and 41 it matters which nominated pods count as tried, and with 34 and 50 that a cycle starts over.
@pytest.mark.parametrize("seed", sorted({*SEEDS[::3], 9, 41, 34, 50}))
def test_on_a_crowded_cluster_with_evictions(seed, monkeypatch):
    monkeypatch.setattr("scheduler_core.scheduler.framework.window.ALWAYS_SEEN", [100, 2, 3][seed % 3])
    crowded_decisions(seed)


def test_where_victims_that_were_spared_change_the_scores(monkeypatch):
    monkeypatch.setattr("scheduler_core.scheduler.framework.window.ALWAYS_SEEN", 2)
    crowded_decisions(46, nodes=12, jobs=20)


@pytest.mark.parametrize("seed", SEEDS[::12])
def test_on_a_crowded_cluster_of_over_100_nodes_with_evictions(seed):
    changes = crowded_decisions(seed, nodes=130, jobs=14, until=24)
    assert seed or any(change.data and change.data.get("nominated") for change in changes)  # a rare seed has none


@pytest.mark.parametrize("seed", SEEDS)
def test_on_earlier_releases_too(seed):
    release = Settings(volcano=f"v1.{7 + seed % 8}.0")
    assert check_plugins(load([as_file(varied(2000 + seed, nodes=4, jobs=14))], release)) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_copy_made_in_mid_run_finishes_with_the_same_changes(seed):
    scenario, budget = scenario_of(seed), {"detail_budget": 0} if seed % 2 else {}
    whole, original = changes_of(Simulation(scenario, **budget)), Simulation(scenario, **budget)
    start = changes_of(original, 4000 + 700 * (seed % 25))
    copied = original.copy()
    assert start + changes_of(copied) == whole
    assert start + changes_of(original) == whole
