import math

import pandas
import pytest

from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.runs import PREEMPTING, run_of, urgent_arrival

GPU = "nvidia.com/gpu"
CLAIMS = {"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "one-gpu"}]}


def by_name(rows):
    return {row["name"]: row for row in rows}


def cells(row, *columns):
    return tuple(row[column] for column in columns)


@pytest.fixture(scope="module")
def two_teams():
    return run_of(
        make.node("n", gpu=4),
        make.node("late", gpu=4, at=500),
        make.queue("a"),
        make.queue("b"),
        make.job("first", 2, queue="a", gpu=2, memory=1, run_for=100),
        make.job("second", queue="b", at=10, gpu=4, cpu="500m", run_for=50),
        make.job("huge", 4, queue="b", at=600, gpu=4),
        make.job("wrong", minimum=5),
    )


def test_pandas_takes_each_table_as_it_is(two_teams):
    for rows in two_teams.jobs_table(), two_teams.pods_table(), two_teams.usage_table():
        assert len({tuple(row) for row in rows}) == 1
        frame = pandas.DataFrame(rows)
        figures = [column for column in frame if column.endswith("Seconds") or "." in column]
        assert list(frame[figures].select_dtypes("number")) == figures


def test_a_job_has_its_wait_and_its_resources(two_teams):
    jobs = by_name(two_teams.jobs_table())
    times = ("state", "createdSeconds", "startedSeconds", "endedSeconds", "waitSeconds")
    assert cells(jobs["first"], *times) == ("Completed", 0, 1, 101, 1)
    assert cells(jobs["first"], f"requests.{GPU}", "requests.cpu", "requests.memory") == (4, 2, 2 << 30)
    assert cells(jobs["second"], "queue", "waitSeconds", "waitIsExact", "requests.cpu") == ("b", 92, True, 0.5)
    assert cells(jobs["huge"], "waitSeconds", f"requests.{GPU}", f"minResources.{GPU}") == (math.inf, None, 16)
    assert cells(jobs["wrong"], "state", "queue") == ("Refused", "")


def test_use_over_time_adds_up_to_what_the_pods_held(two_teams):
    usage, pods = pandas.DataFrame(two_teams.usage_table()), pandas.DataFrame(two_teams.pods_table())
    used = (usage[f"allocated.{GPU}"] * usage.durationSeconds).groupby(usage.queue).sum()
    held = (pods[f"requests.{GPU}"] * (pods.endedSeconds - pods.boundSeconds)).groupby(pods.queue).sum()
    assert used.to_dict() == held.to_dict() == {"a": 400, "b": 200}
    of_b = usage[usage.queue == "b"].set_index("atSeconds")
    assert of_b.durationSeconds.sum() == two_teams.outcome.at / 1000
    assert (of_b.waitingJobs[10], of_b[f"allocatable.{GPU}"][10], of_b[f"allocatable.{GPU}"][500]) == (1, 4, 8)


def test_an_evicted_pod_and_its_replacement_have_a_row_each_and_count_once_in_their_job():
    run = run_of(PREEMPTING, *urgent_arrival())
    lives = [cells(pod, "state", "evicted") for pod in run.pods_table() if pod["name"] == "batch-w-0"]
    assert lives == [("Deleted", True), ("Pending", False)]
    batch = by_name(run.jobs_table())["batch"]
    assert cells(batch, f"requests.{GPU}", "evictions") == (4, 2)
    assert batch["gpuHoursLost"] == pytest.approx(4 * 35 / 3600, abs=0.001)


def test_a_wait_that_the_end_of_the_run_cuts_short_is_a_lower_bound():
    run = run_of(make.node("n", 1), make.job("first", run_for=100), make.job("second", at=35), until=60_000)
    assert cells(by_name(run.jobs_table())["second"], "waitSeconds", "waitIsExact") == (25, False)


def test_what_ran_before_a_dump_has_no_wait():
    run = run_of(
        dumped(make.node("n"), age=0),
        dumped(make.pod("old", nodeName="n", group="old"), status={"phase": "Running"}),
        dumped(make.podgroup("old"), status={"phase": "Running"}),
    )
    [job], [pod] = run.jobs_table(), run.pods_table()
    assert cells(job, "state", "startedSeconds", "waitSeconds") == ("Running", None, None)
    assert cells(pod, "node", "boundSeconds") == ("n", None)


def test_nothing_is_guessed_of_an_undetermined_job():
    run = run_of(
        make.node("n", gpu=8), make.queue("a"), make.job("train", queue="a", gpu=4, at=5, **CLAIMS), make.job("other")
    )
    job, pod = by_name(run.jobs_table())["train"], by_name(run.pods_table())["train-w-0"]
    assert cells(job, "state", "undetermined") == cells(pod, "state", "undetermined")
    assert cells(job, "state", "undetermined") == ("Undetermined", "unsimulated-dra")
    assert cells(job, "startedSeconds", "waitSeconds", "evictions") == (None, None, None)
    assert cells(pod, "node", "boundSeconds") == (None, None)
    last = {row["queue"]: cells(row, "allocated.cpu", "runningJobs", "undeterminedJobs") for row in run.usage_table()}
    assert last == {"a": (None, None, 1), "default": (1, 1, 0)}
