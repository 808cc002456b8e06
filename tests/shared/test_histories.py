"""Busy minutes of real Volcano, each played twice, are replayed from the dump of the first play alone."""

import csv
from statistics import fmean

import pytest

import scheduler_core as playground
from scheduler_core.history.jobs import jobs_of


def real_mean(path):
    with path.open() as lines:
        return 1000 * fmean(
            float(row["started"]) - float(row["created"]) for row in csv.DictReader(lines) if row["started"]
        )


@pytest.mark.parametrize("name", ["calm", "evicting"])
def test_the_mean_wait_is_within_15_percent_of_the_real_one(shared, name):
    folder = shared / "histories" / name
    scenario = playground.load(playground.import_dump(folder / "dump.yaml.gz"))
    run = playground.simulate(scenario)
    waits = [job.wait.length(run.outcome.at) for job in jobs_of(run.state())]
    assert fmean(waits) == pytest.approx(real_mean(folder / "real-1.csv"), rel=0.15)
    overall = playground.check_replay(scenario, seeds=2)["overall"]
    assert (overall["jobs"], overall["error"]) == (len(waits), pytest.approx(0, abs=0.15))
