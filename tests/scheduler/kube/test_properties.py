"""On random clusters that both schedulers share."""

import random
from collections import Counter

import pytest

from scheduler_core.history.state import State
from scheduler_core.simulation.plugin_check import decisions
from scheduler_core.simulation.simulation import Simulation
from tests.support import kube
from tests.support import objects as make
from tests.support.runs import PREEMPTING, scenario_of


def shared_cluster(seed):
    pick = random.Random(seed).choice
    documents = [PREEMPTING, *kube.CLASSES, *(make.node(f"n{index}", pick([2, 4, 6])) for index in range(3))]
    for index in range(14):
        shape = {
            "at": pick(range(15)),
            "cpu": pick([1, 2, 3]),
            "run_for": pick([None, 4, 9]),
            "stop_takes": pick([0, 3]),
        }
        shape |= {"labels": {"app": pick("ab")}} | pick([{}, {}, {"affinity": {"podAntiAffinity": kube.term("a")}}])
        priority = pick(["low", "mid", "high"])
        if index % 3:
            documents.append(kube.pod(f"p{index}", priority, count=pick([1, 2]), **shape))
        else:
            documents.append(make.job(f"j{index}", 2, priority=priority, priorityClassName=priority, **shape))
    return scenario_of(*documents, until=40_000, seed=seed)


def changes_of(scenario, **options):
    return [change for batch in Simulation(scenario, **options).advance() for change in batch]


@pytest.mark.parametrize("seed", range(4))
def test_no_node_is_overfilled_and_no_short_cut_changes_a_decision(seed, monkeypatch):
    scenario, state = shared_cluster(seed), State()
    reference = changes_of(scenario, plain=True)
    for change in reference:
        state.apply(change)
        used = Counter()
        for pod in state.holding_pods():
            used[pod.data["node"]] += pod.data["request"]["cpu"]
        assert all(cpu <= state.find(f"node/{node}").data["allocatable"]["cpu"] for node, cpu in used.items())
    monkeypatch.setattr("scheduler_core.scheduler.kube.scheduler._KEPT_EXACT", 0)
    assert decisions(changes_of(scenario, detail_budget=0)) == decisions(reference)
