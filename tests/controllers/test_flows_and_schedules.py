import pytest

from tests.support import objects as make
from tests.support.workloads import run

FLOW = "flow.volcano.sh/v1alpha1"


def template(name, at=0, **shape):
    return make.manifest(FLOW, "JobTemplate", name, at, spec=make.job(name, run_for=3, **shape)["spec"])


def flow(**spec):
    flows = [{"name": "a"}, {"name": "b", "dependsOn": {"targets": ["a"]}}]
    return make.manifest(FLOW, "JobFlow", "f", spec={"flows": flows, **spec})


def cron(schedule="* * * * *", run_for=5, **spec):
    job = {"spec": make.job("c", run_for=run_for)["spec"]}
    return make.manifest(
        "batch.volcano.sh/v1alpha1", "CronJob", "c", spec={"schedule": schedule, "jobTemplate": job, **spec}
    )


def starts(result):
    return [c.at / 1000 for c in result.played.changes if c.kind == "vcjob" and c.data and "manifest" in c.data]


@pytest.mark.parametrize(("policy", "kept"), [("retain", 2), ("delete", 0)])
def test_a_flow_runs_its_jobs_in_order(policy, kept):
    result = run(flow(jobRetainPolicy=policy), template("a"), template("b"))
    assert result.at(2).why("jobflow/f") == {"flow-waits": {"flow": "b", "waitsFor": ["vcjob/default/f-a"]}}
    assert (starts(result), result["jobflow/f"].state, len(result.state.records["vcjob"])) == (
        [0, 4],
        "Completed",
        kept,
    )


def test_a_flow_waits_for_its_template_and_fails_with_its_job():
    result = run(flow(), template("a", at=5, annotations={"playground/exit-code": "1"}), template("b"))
    assert result.at(4).why("jobflow/f") == {"template-missing": {"template": "jobtemplate/default/a"}}
    assert (starts(result), result["jobflow/f"].state) == ([5], "Failed")


@pytest.mark.parametrize(
    ("job", "seconds"),
    [
        (cron(), [60, 120, 180, 240]),
        (cron("@every 100s"), [100, 200]),
        (cron("32 5 * * *", timeZone="Asia/Kolkata"), [120]),
        (cron(suspend=True), []),
        (cron("0 0 30 2 *"), []),
        (cron(startingDeadlineSeconds=0), []),
        (cron(run_for=90, concurrencyPolicy="Forbid"), [60, 151, 242]),
        (cron(run_for=90, concurrencyPolicy="Forbid", startingDeadlineSeconds=10), [60, 180]),
    ],
)
def test_a_cron_job_keeps_its_schedule(job, seconds):
    assert starts(run(job, until=250)) == seconds


@pytest.mark.parametrize(
    ("job", "left"), [(cron(successfulJobsHistoryLimit=2), 2), (cron(run_for=90, concurrencyPolicy="Replace"), 1)]
)
def test_a_cron_job_deletes_its_old_jobs(job, left):
    assert len(run(job, until=250).state.records["vcjob"]) == left


@pytest.mark.parametrize(
    ("job", "message"),
    [
        (cron("61 * * * *"), "schedule is not a valid cron expression"),
        (cron("0 * * * * *"), "schedule is not a valid cron expression"),
        (cron("0 0 * * 7"), "schedule is not a valid cron expression"),
        (cron("0 0 L * *"), "schedule is not a valid cron expression"),
        (cron("TZ=UTC 0 0 * * *"), "TZ should only be set in the timeZone field"),
        (cron(timeZone="../etc"), "invalid timeZone"),
    ],
)
def test_a_schedule_that_cannot_be_read_is_refused(job, message):
    assert run(job).refusals[0].facts["message"].endswith(message)


def test_a_cron_job_runs_on_its_days_of_the_month_and_on_its_weekday():
    hours = [second / 3600 for second in starts(run(cron("0 0 */2 * 1"), until=170 * 3600))]
    assert hours == [48, 96, 144]  # the 3rd, Monday the 5th, and the 7th
