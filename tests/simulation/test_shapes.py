"""Partitions, shared GPUs and rollouts keep books between cycles or skip dry runs. The reference does neither."""

import os
import random

import pytest

from scheduler_core.controllers.kubernetes.replicasets import ReplicaSet
from scheduler_core.controllers.runtime.workload import is_active, is_ready
from scheduler_core.scheduler.topology.allocation import Allocation
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.outcome import as_file
from tests.support.placement import hypernode, with_plugins

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 15)))


def changes_of(documents, **options):
    return [change for batch in Simulation(load([as_file(documents)]), **options).advance() for change in batch]


def fabric(rng, racks):
    nodes = [make.node(f"r{rack}-{n}", rng.choice([2, 4])) for rack in range(racks) for n in range(rng.randint(1, 3))]
    leaves = [hypernode(f"r{rack}", 1, {"regexMatch": {"pattern": f"^r{rack}-"}}) for rack in range(racks)]
    spines = [hypernode(f"s{first}", 2, f"r{first}", f"r{first + 1}") for first in range(0, racks - 1, 2)]
    return [with_plugins("predicates", "proportion", "nodeorder", "network-topology-aware"), *nodes, *leaves, *spines]


def hard(tier):
    return {"networkTopology": {"mode": "hard", "highestTierAllowed": tier}}


def partitioned(name, count, size, tier, **shape):
    policy = {"totalPartitions": count, "partitionSize": size, **hard(tier)}
    return make.task(name, count * size, **shape) | {"partitionPolicy": policy}


@pytest.mark.parametrize("seed", SEEDS)
def test_partitions_are_placed_as_if_every_dry_run_were_made(seed):
    rng = random.Random(seed)
    documents = [*fabric(rng, rng.randint(3, 7)), make.steps({"at": "3s", "delete": "vcjob/j0"}, until="9s", seed=seed)]
    for index in range(4):
        tasks = []
        for name in "ab"[: rng.randint(1, 2)]:
            shape = {"cpu": rng.randint(1, 2), "run_for": rng.choice([None, 2]), "stop_takes": rng.choice([None, 2])}
            tasks.append(partitioned(name, rng.randint(1, 3), rng.randint(1, 3), rng.choice([1, 1, 2]), **shape))
        tasks += [make.task("m")] * (rng.random() < 0.3)
        documents.append(make.job(f"j{index}", at=index, tasks=tasks, spec=rng.choice([{}, hard(2), hard(3)])))
    assert changes_of(documents) == changes_of(documents, plain=True)


def test_a_gang_that_fits_takes_few_dry_runs_for_each_partition(monkeypatch):
    tried, try_subjob = [], Allocation._try_subjob
    monkeypatch.setattr(Allocation, "_try_subjob", lambda *given: tried.append(1) or try_subjob(*given))
    gang = make.job("j", tasks=[partitioned("w", 12, 2, 1)], spec=hard(3))
    changes = changes_of([*fabric(random.Random(0), 20), gang])
    assert sum(change.state == "Bound" for change in changes) == 24
    assert len(tried) <= 12 * 2 * 3  # the best rack and the last, in a HyperNode of each tier


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_are_shared_as_if_every_node_were_asked_in_each_cycle(seed):
    rng = random.Random(seed)
    arguments = {"VGPUEnable": True, "SchedulePolicy": rng.choice(["binpack", "spread"]), "ScheduleWeight": seed % 3}
    plugin = {"name": "deviceshare", "arguments": {f"deviceshare.{name}": value for name, value in arguments.items()}}
    documents = [make.conf("allocate, preempt", ["priority"], ["gang", "predicates", plugin]), make.steps(until="12s")]
    offered = {"volcano.sh/vgpu-number": 20, "volcano.sh/vgpu-memory": 200, "volcano.sh/vgpu-cores": 200}
    for index in range(4):
        cards = "".join(f"GPU-{index}-{card},3,{rng.choice([60, 100])},NVIDIA,true,hami-core:" for card in range(2))
        node = make.node(f"n{index}", 64, more=offered, at=rng.choice([0, 0, 4]))
        node["metadata"].setdefault("annotations", {})["volcano.sh/node-vgpu-register"] = cards
        documents.append(node)
    for index in range(8):
        shape = {"more": {"volcano.sh/vgpu-number": 1, "volcano.sh/vgpu-memory": rng.choice([30, 50, 70])}}
        shape["annotations"] = rng.choice([{}, {}, {"volcano.sh/vgpu-podgroup-policy": "spread"}])
        shape |= {"priority": rng.choice([None, "high"]), "run_for": rng.choice([None, 3])}
        documents.append(make.job(f"j{index}", rng.randint(1, 4), at=index, minimum=1, **shape))
    documents.append(make.priority_class("high", 100))
    changes = changes_of(documents)
    assert any(change.state == "Bound" for change in changes)
    assert changes == changes_of(documents, plain=True)


@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_rollout_the_tally_is_that_of_the_pods(seed):
    rng = random.Random(seed)
    template = make.template(labels={"app": "web"}, stop_takes=rng.choice([None, 2]), schedulerName="volcano")
    spec = {"replicas": 6, "selector": {"matchLabels": {"app": "web"}}, "template": template}
    patches = [
        {"template": {"metadata": {"labels": {"v": "2"}}}},
        {"minReadySeconds": rng.choice([0, 4])},
        {"replicas": rng.randint(2, 9)},
    ]
    steps = [{"patch": "deployment/web", "with": {"spec": patch}} for patch in patches] + [{"fail": "node/n0"}]
    documents = [
        *(make.node(f"n{index}", 4) for index in range(3)),
        make.manifest("apps/v1", "Deployment", "web", spec=spec | {"minReadySeconds": rng.choice([0, 2])}),
        make.steps(*({"at": f"{rng.randint(2, 12)}s", **step} for step in steps), until="70s"),
    ]
    simulation, changes = Simulation(load([as_file(documents)])), []
    for batch in simulation.advance():
        changes += batch
        for one in simulation.cluster.objects["replicaset"].values():
            assert isinstance(one, ReplicaSet)
            pods = one.pods.values()
            assert set(one.tally.active) == set(filter(is_active, pods))
            assert (one.ready, one.available) == (sum(map(is_ready, pods)), sum(map(one.is_available, pods)))
    assert changes == changes_of(documents, plain=True)
