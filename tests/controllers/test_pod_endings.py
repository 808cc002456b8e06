import pytest

from tests.support import objects as make
from tests.support.workloads import batch_job, run, step

FAILS = {"playground/exit-code": "1"}
KILLED = {"playground/stop-exit-code": "143"}


def restarts(result, pod):
    changes = (change for change in result.played.changes if change.name == f"default/{pod}")
    return [change.at / 1000 for change in changes if "restarts" in (change.data or {})]


def test_a_deleted_pod_may_take_its_grace_period_and_fail_before_it_goes():
    pod = make.pod(
        "p", terminationGracePeriodSeconds=600, annotations=KILLED | {"playground/stop-takes": "grace-period"}
    )
    result = run(pod, steps=[step(5, delete="pod/p")], until=None)
    assert result.phases("pod", "p")[-3:] == [("Releasing", 5), ("Failed", 605), ("Gone", 605)]


@pytest.mark.parametrize(
    ("release", "annotations", "outcome"),
    [("v1.15.1", {}, "Running"), ("v1.15.1", KILLED, "Terminated"), ("v1.12.2", KILLED, "Running")],
)
def test_an_evicted_pod_that_fails_first_meets_the_policy_for_failures(release, annotations, outcome):
    policies = [{"event": "PodFailed", "action": "TerminateJob"}, {"event": "PodEvicted", "action": "RestartJob"}]
    job = make.job("j", spec={"policies": policies}, annotations=annotations, stop_takes=2)
    assert run(job, steps=[step(5, delete="pod/j-w-0")], volcano=release)["vcjob/j"].state == outcome


def test_containers_restart_in_place_with_a_back_off_of_up_to_five_minutes():
    result = run(make.pod("p", run_for=5, annotations=FAILS, restartPolicy="OnFailure"), until=1000)
    assert restarts(result, "p") == [5, 20, 45, 90, 175, 340, 645, 950]
    assert result.phases("pod", "p")[-1] == ("Running", 0)
    status = next(item for item in result.dump() if item["kind"] == "Pod")["status"]["containerStatuses"][0]
    assert (status["restartCount"], status["ready"], status["state"]["waiting"]["reason"]) == (
        8,
        False,
        "CrashLoopBackOff",
    )


def test_ten_minutes_of_running_reset_the_back_off():
    exits = [step(at, exit="pod/p", code=1) for at in (10, 20, 700)]
    assert restarts(run(make.pod("p", restartPolicy="OnFailure"), steps=exits, until=None), "p") == [10, 30, 700]


def test_a_restarted_container_does_its_work_again():
    pod = make.pod("p", run_for=10, restartPolicy="OnFailure")
    assert run(pod, steps=[step(6, exit="pod/p", code=1)]).phases("pod", "p")[-1] == ("Succeeded", 16)


def test_a_job_without_a_restart_policy_never_finishes_and_is_told_so():
    job = make.job("j", run_for=3600)
    del job["spec"]["tasks"][0]["template"]["spec"]["restartPolicy"]
    result = run(job, until=None)
    assert (result["vcjob/j"].state, result.played.simulation.outcome.ended) == ("Running", "settled")
    assert [warning.code for warning in result.warnings] == ["restarts-always"]


def test_a_deadline_ends_a_pod_whatever_its_restart_policy():
    pod = make.pod("p", run_for=3, restartPolicy="Always", activeDeadlineSeconds=15)
    assert run(pod).phases("pod", "p")[-1] == ("Failed", 15)


@pytest.mark.parametrize(
    ("replicas", "limit", "event", "last"),
    [
        (1, None, "TaskFailed", ("Aborted", 46)),
        (2, 2, "TaskFailed", ("Aborted", 6)),
        (1, 2, "*", ("Aborted", 21)),
        (1, -1, "TaskFailed", ("Running", 1)),
        (1, 1, "PodFailed", ("Running", 1)),
    ],
)
def test_restarts_count_against_the_tasks_max_retry(replicas, limit, event, last):
    task = make.task(replicas=replicas, run_for=5, annotations=FAILS, restartPolicy="OnFailure")
    task |= {"maxRetry": limit} if limit else {}
    job = make.job("j", tasks=[task], spec={"maxRetry": 1, "policies": [{"event": event, "action": "AbortJob"}]})
    release = "v1.12.2" if limit == -1 else None  # newer ones refuse it
    assert run(job, until=None, volcano=release).phases("vcjob", "j")[-1] == last


def test_restarts_count_against_a_kubernetes_jobs_backoff_limit():
    job = batch_job(spec={"backoffLimit": 3}, run_for=5, annotations=FAILS, restartPolicy="OnFailure")
    assert run(job, until=None).phases("job", "batch")[-1] == ("Failed", 45)
