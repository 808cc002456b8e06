"""Random mixes of pod rules, HyperNodes and shared cards, whose books are kept up from cycle to cycle."""

import random
from collections import Counter

import pytest

from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support.objects import job, node, priority_class, steps
from tests.support.outcome import Played, as_file
from tests.support.placement import HOST, PREFERRED, ZONE, apart, hypernode, near, plugin, spread, term, with_plugins

APPS = ["j0", "j1", "j2", "j3", "j4"]
CARDS = {"volcano.sh/gpu-memory": 32, "volcano.sh/gpu-number": 2}


def mix(seed):
    rng = random.Random(seed)
    sharing = plugin("deviceshare", {"deviceshare.GPUSharingEnable": True})
    actions = rng.choice(["allocate", "allocate, preempt", "allocate, gangpreempt"])
    documents = [
        steps({"at": "9s", "patch": "node/a", "with": {"metadata": {"labels": {ZONE: "z"}}}}, until="25s"),
        with_plugins("predicates", "nodeorder", "network-topology-aware", sharing, actions=actions),
        priority_class("high", 10),
        *(node(name, rng.randint(2, 5), labels={ZONE: rng.choice("xy")}, more=CARDS) for name in "abcd"),
        hypernode("left", 1, "a", "b"),
        hypernode("right", 1, "c", "d"),
    ]
    for number, app in enumerate(APPS):
        other = term(rng.choice(APPS), rng.choice([HOST, ZONE]))
        rules = [
            {"affinity": near(other)},
            {"affinity": apart(other)},
            {"affinity": {"podAffinity": {PREFERRED: [{"weight": 5, "podAffinityTerm": other}]}}},
            {"topologySpreadConstraints": [spread(app, when=rng.choice(["DoNotSchedule", "ScheduleAnyway"]))]},
            {"spec": {"networkTopology": {"mode": "hard", "highestTierAllowed": 1}}},
            {"more": {"volcano.sh/gpu-memory": 9}},
        ]
        shape = {"affinity": apart(term(app))} if app == "j0" else rng.choice(rules)
        shape |= {"run_for": rng.choice([None, 6]), "stop_takes": rng.choice([None, 2]), "labels": {"app": app}}
        documents.append(job(app, rng.randint(1, 5), 2 * number, priority=rng.choice([None, "high"]), **shape))
    return load([as_file(documents)])


@pytest.mark.parametrize("seed", range(12))
def test_books_that_are_kept_up_agree_with_books_made_anew(seed):
    fast, plain = (Played(Simulation(mix(seed), plain)) for plain in (False, True))
    assert fast.changes == plain.changes
    homes = Counter(record.data["node"] for name, record in fast.pods.items() if name in fast.binds and "j0" in name)
    assert set(homes.values()) <= {1}
