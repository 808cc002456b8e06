"""On random clusters: wherever a trap is named, taking it away gets the job past its blocker."""

import os
import random

from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from tests.support import objects as make
from tests.support.answers import scenario_of
from tests.support.traps import configured, named, without

SEEDS = [*range(int(os.environ.get("PROPERTY_SEEDS", 25))), 102, 280]  # those two meet the rarest traps
ASKED = "vcjob/default/asked"
SPREAD = {"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "DoNotSchedule"}


class Cluster:
    """Two queues fill it, something may then go wrong with a node, and a job comes to a third queue."""

    def __init__(self, seed):
        rng = random.Random(seed)
        self.sizes = {f"n{index}": rng.choice([4, 8]) for index in range(rng.randint(2, 4))}
        self.down = {"down": rng.choice([8, 16])} if rng.random() < 0.5 else {}
        self.lost = rng.choice([None, None, "n0"])
        self.actions = rng.choice(["enqueue, allocate", "enqueue, allocate, reclaim", "enqueue, allocate, reclaim"])
        shares, total = rng.choice(["proportion", "proportion", "capacity"]), sum(self.sizes.values())
        self.tiers = rng.choice([[["gang", shares], ["predicates"]], [["gang"], ["predicates", shares]]])
        self.tiers[rng.randrange(2)] += rng.choice([[], ["overcommit"]])
        third = make.resources(gpu=total // 3)
        guarantee = third if rng.random() < 0.4 else None
        self.queues = [make.queue(name, deserved=third, reclaimable=rng.random() < 0.85) for name in ("one", "two")]
        self.queues.append(make.queue("three", deserved=third, guarantee=guarantee))
        self.jobs = [
            make.job(name, count, at, rng.choice([1, 1, count]), name, cpu=0, gpu=1)
            for name, at in (("one", 1), ("two", 3))
            for count in [rng.randint(1, total)]
        ]
        spread = [SPREAD | {"labelSelector": {"matchLabels": {"app": "asked"}}}] if rng.random() < 0.3 else []
        shape = {"cpu": 0, "gpu": rng.choice([1, 1, 2]), "labels": {"app": "asked"}}
        queue = rng.choice(["three", "three", "one"])
        self.jobs.append(
            make.job("asked", rng.randint(1, 5), 8, None, queue, topologySpreadConstraints=spread, **shape)
        )

    def documents(self):
        nodes = [make.node(name, gpu=n, labels={"zone": "ab"[int(name[1]) % 2]}) for name, n in self.sizes.items()]
        nodes += [make.node(name, gpu=n, labels={"zone": "a"}, unschedulable=True) for name, n in self.down.items()]
        fewer = {"status": {"allocatable": make.resources(gpu=self.sizes["n0"] - 1)}}
        steps = make.steps(*[{"at": "6s", "patch": "node/n0", "with": fewer}] * bool(self.lost))
        return [make.conf(self.actions, *self.tiers), *nodes, *self.queues, *self.jobs, steps]

    def without_trap(self, trap):
        documents = self.documents()
        tiers = [[plugin for plugin in tier if plugin != "overcommit"] for tier in self.tiers]
        cache_off = make.conf(self.actions, *self.tiers, allocate={"predicateErrorCacheEnable": False})
        return {
            "predicate-error-cache": configured(documents, cache_off),
            "enqueue-before-reclaim": configured(documents, make.conf(self.actions, *tiers)),
            "dead-nodes-in-shares": without(documents, "down"),
            "lost-devices": without(documents, "test"),
            "eaten-guarantee": [one for one in documents if one not in self.jobs[:2]],
        }[trap]


def asked(documents):
    return explain(simulate(scenario_of(*documents, until=15)).state(), ASKED).answers[0]


def blocker(answer):
    reasons = answer.reason.walk() if answer.waiting else ()
    return [(one.code, [group["cause"] for group in one.facts.get("groups", ())]) for one in reasons]


def test_taking_a_named_trap_away_changes_the_outcome():
    met = set()
    for seed in SEEDS:
        cluster = Cluster(seed)
        before = asked(cluster.documents())
        for trap in named(before):
            after = asked(cluster.without_trap(trap))
            assert blocker(after) != blocker(before), (seed, trap)
            assert trap not in named(after), (seed, trap)
            met.add(trap)
    assert len(met) == 5
