"""Random clusters that are asked for more than they have, with preempt and reclaim. One seed gives the same one."""

import random

from tests.support import objects as make

_ACTIONS = [
    *["enqueue, allocate, backfill, preempt, reclaim"] * 3,
    "enqueue, allocate, preempt, backfill",
    "enqueue, reclaim, allocate, backfill, preempt",
    "allocate, reclaim, preempt",
    "enqueue, preempt, allocate, reclaim",
]


def crowded(seed, nodes=6, jobs=14, until=50):
    """The documents of one. Early jobs of low priority fill the cluster, and the others have to evict or wait."""
    rng = random.Random(f"crowded {seed}")
    queues = [f"q{index}" for index in range(rng.randint(2, 3))]
    documents = [make.steps(until=f"{until}s", seed=seed), _configuration(rng)]
    documents += [make.priority_class(name, value) for name, value in (("low", 10), ("mid", 100), ("high", 1000))]
    for index in range(nodes):
        taints = [{"key": "reserved", "effect": "NoSchedule"}] if rng.random() < 0.04 else []
        labels = {"zone": "ab"[index % 5 == 0]}
        documents.append(make.node(f"n{index}", cpu=16, memory=64, gpu=4, labels=labels, taints=taints))
    for name in queues:
        documents.append(
            make.queue(name, weight=rng.randint(1, 3), deserved=make.resources(gpu=rng.randint(1, 2) * nodes))
        )
    left, index = 4 * nodes * rng.uniform(0.8, 1.1), 0
    while left > 0:
        gpus, replicas = rng.choice([1, 2, 4]), rng.randint(1, max(nodes // 4, 2))
        documents.append(_job(rng, f"early{index}", 0, rng.choice([*queues, queues[0]]), "low", replicas, gpus, until))
        left, index = left - gpus * replicas, index + 1
    for index in range(jobs):
        at, priority = rng.randint(2, until // 2), rng.choice(["low", "low", "mid", "high"])
        replicas, gpus = rng.choice([1, 2, 3, 5, 8]), rng.choice([1, 2, 4, 4])
        documents.append(_job(rng, f"late{index}", at, rng.choice(queues), priority, replicas, gpus, until))
    return documents


def _configuration(rng):
    first = ["priority", {"name": "gang", "enablePreemptable": rng.random() < 0.1}, "conformance"]
    second = [{"name": "drf", "enablePreemptable": False}, "predicates", rng.choice(["proportion"] * 3 + ["capacity"])]
    return make.conf(rng.choice(_ACTIONS), first, [*second, "nodeorder", "binpack"])


def _job(rng, name, at, queue, priority, replicas, gpus, until):
    shape = {"gpu": gpus, "cpu": gpus * rng.choice([1, 2, 4]), "memory": gpus * rng.choice([4, 15])}
    shape |= {"run_for": rng.choice([None, rng.randint(5, until)]), "stop_takes": rng.choice([None, None, 3])}
    if rng.random() < 0.25:
        shape["nodeSelector"] = {"zone": rng.choice("ab")}
    if rng.random() < 0.02:
        term = {"labelSelector": {"matchLabels": {"app": name}}, "topologyKey": "kubernetes.io/hostname"}
        shape["affinity"] = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    minimum = rng.choice([replicas] * 4 + [rng.randint(1, replicas)])
    return make.job(name, replicas, at, minimum, queue, priority, labels={"app": name}, **shape)
