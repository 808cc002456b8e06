"""Seeded scenarios in which nodes fail, are drained and come back, and containers keep ending."""

import os
import random

import pytest

from scheduler_core.analysis.compare.summary import Summariser
from scheduler_core.analysis.why import explain
from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Settings
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.contracts import assert_keep_their_contracts
from tests.support.generated import generated
from tests.support.outcome import as_file
from tests.support.workloads import replicated, step

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 6)))


def troubled(seed):
    rng = random.Random(seed)
    documents = generated(seed)[1:]
    nodes = [f"node/{one['metadata']['name']}" for one in documents if one["kind"] == "Node"]
    hasty = [
        {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 5}
    ]
    hints = {"playground/exit-code": "1", "playground/stop-exit-code": "143"}
    policies = [{"event": rng.choice(["*", "PodEvicted", "TaskFailed"]), "action": "RestartJob"}]
    budget = {"selector": {"matchLabels": {"app": "web"}}, "minAvailable": 2}
    documents += [
        replicated("Deployment", replicas=3, restartPolicy="Always", tolerations=hasty, stop_takes=3),
        make.manifest("policy/v1", "PodDisruptionBudget", "web", spec=budget),
        make.job("crash", 2, run_for=9, annotations=hints, restartPolicy="OnFailure", spec={"policies": policies}),
    ]
    verbs = ["fail", "fail", "drain", "drain", "recover", "recover", "cordon", "delete"]
    steps = [step(rng.randint(1, 100), **{rng.choice(verbs): rng.choice(nodes)}) for _ in range(6)]
    steps.append(step(rng.randint(1, 50), fail=rng.choice(nodes), devices={"nvidia.com/gpu": 1}))
    return load([as_file([*documents, make.steps(*steps)])], Settings(until=130_000, seed=seed))


def changes_of(simulation, until=None):
    return [change for batch in simulation.advance(until) for change in batch]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_reference_and_a_copy_made_in_mid_run_give_the_same_changes(seed):
    scenario = troubled(seed)
    original = Simulation(scenario)
    begun = changes_of(original, 65_000)
    assert begun + changes_of(original.copy()) == changes_of(Simulation(scenario, plain=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_starts_on_a_node_that_is_down_and_all_of_it_can_be_told(seed):
    changes, state = changes_of(Simulation(troubled(seed))), State()
    assert_keep_their_contracts(changes)
    for change in changes:
        pod = state.apply(change)
        if change.kind == "pod" and (node := state.find(f"node/{pod.data.get('node')}")):
            is_down = node.reason and any(reason.code == "node-down" for reason in node.reason.walk())
            assert not (
                is_down and ((change.data or {}).get("phase") == "Running" or "restarts" in (change.data or {}))
            )
            assert not (node.state == "NotReady" and "node" in (change.data or {}))
    for record in (*state.records["node"].values(), *state.records["pod"].values()):
        assert explain(state, record.ref).answers[0].text
    assert Summariser(changes).to_json("until", 130_000)["podHoursLost"] >= 0
