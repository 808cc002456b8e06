import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Settings
from scheduler_core.simulation import horizon
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.outcome import as_file

HOUR = 3_600_000


def hourly(settings, **spec):
    pod = {"spec": {"restartPolicy": "Never", "containers": [{"name": "main", "image": "x"}]}}
    spec |= {"schedule": "30 * * * *", "jobTemplate": {"spec": {"template": pod}}}
    cron_job = {"apiVersion": "batch/v1", "kind": "CronJob", "metadata": {"name": "c"}, "spec": spec}
    return simulate(load([as_file([make.node("n"), cron_job])], settings))


@pytest.fixture(autouse=True)
def small_pile(monkeypatch):
    monkeypatch.setattr(horizon, "PILED_JOBS", 5)


def test_a_run_ends_once_a_cron_jobs_jobs_pile_up():
    run = hourly(Settings())
    assert (run.outcome.ended, run.outcome.at // HOUR) == ("horizon", 4)
    assert any("the jobs of cronjob/default/c pile up" in problem.message for problem in run.problems)


def test_an_end_that_was_chosen_holds():
    assert hourly(Settings(until=9 * HOUR)).outcome.at == 9 * HOUR


def test_jobs_that_are_replaced_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(horizon.Horizon, "reached", stop_after_a_day(horizon.Horizon.reached))
    assert hourly(Settings(), concurrencyPolicy="Replace").outcome.at >= 24 * HOUR


def stop_after_a_day(reached):
    return lambda self, *given: "horizon" if self._cluster.now > 24 * HOUR else reached(self, *given)
