"""Short cuts, copies and the scans that are not played change no decision."""

import random

import pytest

from scheduler_core.analysis.reports.documents import scenario_text
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.plugin_check import decisions
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.answers import scenario_of
from tests.support.pools import NO_ENQUEUE, pool
from tests.support.workloads import daemon_set, replicated


def scenario(seed):
    rng = random.Random(seed)
    jobs = [
        make.job(
            f"j{n}",
            replicas=rng.randint(1, 4),
            at=rng.randint(0, 700),
            cpu=rng.choice([1, 3, 7]),
            gpu=rng.choice([0, 0, 4]),
            run_for=rng.randint(20, 400),
        )
        for n in range(6)
    ]
    pools = [pool("a", count=rng.randint(1, 3), greatest=5), pool("b", count=1, greatest=3, gpu=8, boot=25)]
    others = [daemon_set(), replicated("Deployment", replicas=3, schedulerName="default-scheduler")]
    return scenario_of(*pools, *[NO_ENQUEUE] * (seed % 2), *others, *jobs, until=1800)


def played(*parts):
    changes = [change for part in parts for batch in part for change in batch]
    return decisions(changes), [(one.at, one.name, one.state) for one in changes if one.kind == "node"]


@pytest.mark.parametrize("seed", range(2))
def test_the_run_is_the_same_however_it_is_played(seed):
    given = scenario(seed)
    expected = played(Simulation(given).advance())
    assert any(state == "Gone" for _, _, state in expected[1])
    assert played(Simulation(given, detail_budget=0).advance()) == expected

    first = Simulation(given)
    early = list(first.advance(400_000))
    assert played(early, first.copy().advance()) == expected

    every_scan = Simulation(given, plain=True, explain_at=range(0, 1_800_000, 10_000))
    every_scan._tell_autoscaler = lambda had_input: every_scan._autoscaler.notice_change()
    assert played(every_scan.advance()) == expected


def test_a_scenario_that_is_written_out_keeps_its_pools():
    given = scenario(1)
    again = load([SourceFile("shrunk.yaml", scenario_text(given, "shrunk"))])
    assert played(Simulation(again).advance()) == played(Simulation(given).advance())
