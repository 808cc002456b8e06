"""Small random scenarios that mix most features. The same seed gives the same one."""

import random

from tests.support import objects as make

_EVICTING = ["preempt", "reclaim", "preempt, reclaim", "reclaim, preempt", "gangpreempt, gangreclaim"]


def generated(seed, nodes=4, jobs=8):
    """The documents of one; tests.support.outcome.as_file makes a file of them."""
    rng = random.Random(seed)
    node_names = [f"n{index}" for index in range(rng.randint(max(nodes // 2, 1), nodes))]
    documents = [_configuration(rng), make.priority_class("low", 10), make.priority_class("high", 1000)]
    documents += [_node(rng, name) for name in node_names]
    queues = [f"q{index}" for index in range(rng.randint(1, 3))]
    documents += [_queue(rng, name) for name in queues]
    names = [f"j{index}" for index in range(rng.randint(max(jobs // 2, 1), jobs))]
    for name in names:
        documents += _workload(rng, name, rng.choice(queues))
    choices = [
        {"patch": f"node/{rng.choice(node_names)}", "with": {"spec": {"unschedulable": True}}},
        {"patch": f"queue/{rng.choice(queues)}", "with": {"spec": {"weight": 5}}},
        {"delete": f"pod/{rng.choice(names)}-w-0"},
        {"command": "CloseQueue", "target": f"queue/{rng.choice(queues)}"},
    ]
    steps = [{"at": f"{rng.randint(15, 40)}s", **step} for step in choices if rng.random() < 0.2]
    return [make.steps(*steps, until="60s", seed=seed), *documents]


def _configuration(rng):
    actions = [rng.choice(["enqueue, allocate"] * 3 + ["allocate"]), "backfill"]
    if rng.random() < 0.6:
        actions.insert(rng.choice([0, 1, 1, 2, 2]), rng.choice(_EVICTING))
    gang = {"name": "gang", "enablePreemptable": rng.random() < 0.3}
    first = rng.choice([["priority", gang, "conformance"]] * 5 + [[gang, "priority"], ["priority"]])
    if rng.random() < 0.15:
        first = [*first, {"name": "sla", "arguments": {"sla-waiting-time": "10s"}}]
    second = [
        *rng.choice([["overcommit"], ["overcommit"], []]),
        {"name": "drf", "enablePreemptable": rng.random() < 0.2},
        "predicates",
        *rng.choice([["proportion"], ["proportion"], ["capacity"], []]),
        *rng.choice([["nodeorder", "binpack"], ["nodeorder"], ["binpack"]]),
    ]
    if rng.random() < 0.2:
        rng.shuffle(second)
    return make.conf(", ".join(actions), first, second)


def _node(rng, name):
    taints = [{"key": "reserved", "effect": "NoSchedule"}] if rng.random() < 0.1 else []
    size = {"cpu": rng.choice([4, 8, 16]), "memory": rng.choice([16, 64]), "gpu": rng.choice([0, 4, 4, 8])}
    return make.node(name, labels={"zone": rng.choice("ab")}, taints=taints, **size)


def _queue(rng, name):
    spec = {"weight": rng.randint(1, 3), "deserved": make.resources(cpu=rng.choice([4, 8]), gpu=rng.choice([0, 4]))}
    if rng.random() < 0.3:
        spec["capability"] = make.resources(cpu=rng.choice([8, 12]), gpu=rng.choice([0, 4]))
    if rng.random() < 0.2:
        spec["guarantee"] = make.resources(cpu=2)
    return make.queue(name, **spec)


def _shape(rng, name):
    shape = {"cpu": rng.choice([1, 1, 2, 4]), "memory": rng.choice([0, 2, 8]), "gpu": rng.choice([0, 0, 1, 2])}
    if rng.random() < 0.08:
        shape = {"cpu": 0}
    shape |= {"run_for": rng.choice([None, 7, 20]), "stop_takes": rng.choice([None] * 5 + [3, 3, "never"])}
    shape["labels"] = {"app": name}
    if rng.random() < 0.2:
        shape["nodeSelector"] = {"zone": rng.choice("ab")}
    if rng.random() < 0.1:
        term = {"labelSelector": {"matchLabels": {"app": name}}, "topologyKey": "kubernetes.io/hostname"}
        shape["affinity"] = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    return shape


def _workload(rng, name, queue):
    at, replicas, priority = rng.randint(0, 14), rng.randint(1, 6), rng.choice([None, "low", "low", "high"])
    minimum = rng.choice([replicas, replicas, rng.randint(1, replicas)])
    if rng.random() < 0.2:
        group = make.podgroup(name, minimum, at, queue=queue, **({"priorityClassName": priority} if priority else {}))
        return [group, make.pod(f"{name}-w", at, group=name, count=replicas, **_shape(rng, name))]
    tasks = [make.task("w", replicas, **_shape(rng, name))]
    if rng.random() < 0.25:
        tasks.append(make.task("m", 1, **_shape(rng, name)))
        minimum += 1
    return [make.job(name, at=at, minimum=minimum, queue=queue, priority=priority, tasks=tasks)]
