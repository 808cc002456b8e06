import pytest

from scheduler_core.sharing.mask import mask_scenario
from tests.support import objects as make
from tests.support.answers import dumped, scenario_of
from tests.support.workloads import run, step


def cron_job(schedule="* * * * *", run_for=10, exit_code=0, name="c", **spec):
    hints = {"playground/exit-code": str(exit_code)}
    template = make.template(run_for=run_for, annotations=hints, restartPolicy="Never")
    job = {"spec": {"backoffLimit": 0, "template": template}}
    return make.manifest("batch/v1", "CronJob", name, spec={"schedule": schedule, "jobTemplate": job, **spec})


def created(result):
    """The second at which each job was made."""
    changes = reversed([change for change in result.played.changes if change.kind == "job"])
    return sorted({change.name: change.at / 1000 for change in changes}.values())


def jobs(result):
    return {job.short_name: job.state for job in result.state.records["job"].values()}


def test_a_job_is_made_at_each_moment_and_named_for_its_minute():
    assert jobs(run(cron_job("*/2 * * * *"), until=245)) == {"c-29453762": "Completed", "c-29453764": "Running"}


@pytest.mark.parametrize(
    ("spec", "moments", "running"),
    [
        ({}, [60, 120, 180], 2),
        ({"concurrencyPolicy": "Replace"}, [60, 120, 180], 1),
        ({"concurrencyPolicy": "Forbid"}, [60, 150], 1),
        ({"concurrencyPolicy": "Forbid", "startingDeadlineSeconds": 20}, [60, 180], 1),
    ],
)
def test_a_run_that_falls_due_while_the_last_goes_on(spec, moments, running):
    result = run(cron_job(run_for=90, **spec), until=200)
    assert (created(result), result.states["Running"]) == (moments, running)


def test_on_resuming_only_the_last_missed_run_is_made_up_for():
    resume = step(200, patch="cronjob/c", **{"with": {"spec": {"suspend": False}}})
    assert created(run(cron_job(suspend=True), steps=[resume], until=250)) == [200, 240]


@pytest.mark.parametrize(("options", "kept"), [({}, 3), ({"exit_code": 1}, 1), ({"successfulJobsHistoryLimit": 0}, 0)])
def test_only_so_many_finished_jobs_are_kept(options, kept):
    result = run(cron_job(**options), until=330)
    assert (len(created(result)), len(jobs(result)), len(result.pods)) == (5, kept, kept)


def test_the_schedule_is_in_its_time_zone():
    assert created(run(cron_job("0 6 * * *", timeZone="Asia/Kolkata"), until=7200)) == [1800]


def test_masking_keeps_the_schedule_and_its_zone():
    masked = mask_scenario(scenario_of(cron_job("0 */6 * * mon-fri", timeZone="Asia/Kolkata"))).file.text
    assert "Asia/Kolkata" in masked
    assert "0 */6 * * mon-fri" in masked


def test_a_dumped_one_goes_on_from_its_last_run():
    hourly = dumped(cron_job("30 * * * *"), status={"lastScheduleTime": "2026-03-01T11:30:00Z"})
    assert created(run(make.steps(now="2026-03-01T12:00:00Z"), hourly, until=2000)) == [1800]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"schedule": "* * * *"}, "expected exactly 5 fields"),
        ({"schedule": "TZ=UTC * * * * *"}, "use timeZone field instead"),
        ({"timeZone": "Mars/Olympus"}, "unknown time zone Mars/Olympus"),
        ({"failedJobsHistoryLimit": -1}, "greater than or equal to 0"),
        ({"name": "c" * 53}, "no more than 52 characters"),
    ],
)
def test_what_the_api_server_refuses(options, words):
    (refusal,) = run(cron_job(**options)).refusals
    assert words in refusal.message
