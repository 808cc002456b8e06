import pytest

from tests.support import objects as make
from tests.support.workloads import run, step


def job(*policies, replicas=2, spec=None, **shape):
    return make.job("a", replicas, spec={"policies": list(policies), **(spec or {})}, **shape)


def on(event, action, **more):
    return {"event": event, "action": action, **more}


def exits(at, pod, code=1):
    return step(at, exit=f"pod/a-{pod}", code=code)


def command(at, name):
    return step(at, command=name, target="vcjob/a")


def retries(result):
    return result["vcjob/a"].data["status"].get("retryCount", 0)


@pytest.mark.parametrize(
    ("spec", "codes", "phase", "shortfall"),
    [
        ({}, [0, 0, 0], "Completed", None),
        ({}, [0, 0, 1], "Failed", {"task": "w", "succeeded": 2, "needed": 3}),
        ({"minAvailable": 2}, [0, 1, 0], "Completed", None),
        ({"minAvailable": 2}, [0, 1, 1], "Failed", {"task": None, "succeeded": 1, "needed": 2}),
        ({"minAvailable": 1, "minSuccess": 3}, [0, 0, 1], "Failed", {"task": None, "succeeded": 2, "needed": 3}),
        ({"minSuccess": 1}, [0], "Completed", None),
        ({}, [1, 1], "Running", None),
    ],
)
def test_the_end_follows_from_the_pods(spec, codes, phase, shortfall):
    result = run(job(replicas=3, spec=spec), steps=[exits(5 + n, f"w-{n}", code) for n, code in enumerate(codes)])
    assert (result["vcjob/a"].state, result.why("vcjob/a").get("too-few-succeeded")) == (phase, shortfall)
    assert bool(result.groups) == (phase == "Running")


@pytest.mark.parametrize(
    ("policy", "happens", "phase", "retried"),
    [
        (on("PodFailed", "AbortJob"), exits(5, "w-0"), "Aborted", 0),
        (on("PodFailed", "RestartJob"), exits(5, "w-0"), "Running", 1),
        (on("PodFailed", "RestartJob"), exits(5, "w-0", 0), "Running", 0),
        (on("PodEvicted", "TerminateJob"), step(5, delete="pod/a-w-0"), "Terminated", 0),
        (on("*", "CompleteJob"), exits(5, "w-0"), "Completed", 0),
        (on("Unknown", "RestartJob"), exits(5, "w-0"), "Running", 1),
        (on("PodPending", "AbortJob"), exits(5, "w-0", 0), "Running", 0),  # that event needs a timeout
        ({"exitCode": 3, "action": "AbortJob"}, exits(5, "w-0", 3), "Aborted", 0),
        ({"exitCode": 3, "action": "AbortJob"}, exits(5, "w-0", 4), "Running", 0),
    ],
)
def test_a_policy_chooses_the_action(policy, happens, phase, retried):
    result = run(job(policy), steps=[happens])
    assert (result["vcjob/a"].state, retries(result)) == (phase, retried)


@pytest.mark.parametrize(
    ("action", "remade"),
    [
        ("RestartPod", {"w-0"}),
        ("RestartPartition", {"w-0", "w-1"}),
        ("RestartTask", {"w-0", "w-1", "w-2", "w-3"}),
        ("RestartJob", {"w-0", "w-1", "w-2", "w-3", "ps-0"}),
    ],
)
def test_a_restart_reaches_only_its_target(action, remade):
    tasks = [make.task("ps"), make.task("w", 4) | {"partitionPolicy": {"totalPartitions": 2, "partitionSize": 2}}]
    result = run(job(on("PodFailed", action), tasks=tasks), steps=[exits(5, "w-0")])
    assert {name[2:] for name, pod in result.pods.items() if pod.created >= 5000} == remade
    assert (result.states, retries(result)) == ({"Running": 5}, 1)


def test_pods_that_fail_together_cost_one_retry_until_all_are_spent():
    result = run(job(on("PodFailed", "RestartJob"), run_for=3, annotations={"playground/exit-code": "1"}))
    assert [second for phase, second in result.phases("vcjob", "a") if phase == "Restarting"] == [4, 8, 12]
    assert result.why("vcjob/a")["retries-spent"] == {"retries": 3, "maxRetry": 3}
    assert result.states == {"Failed": 2}


@pytest.mark.parametrize(("start_takes", "last"), [("3s", ("Running", 4)), ("30s", ("Aborted", 10))])
def test_a_pending_timeout_acts_unless_the_pod_has_started(start_takes, last):
    result = run(job(on("PodPending", "AbortJob", timeout="10s"), annotations={"playground/start-takes": start_takes}))
    assert result.phases("vcjob", "a")[-1] == last
    assert result.events("ExecuteAction")[0] == "Execute action AbortJob after 10s"


@pytest.mark.parametrize(("cordoned", "phase"), [(False, "Running"), (True, "Terminated")])
def test_an_eviction_timeout_acts_unless_the_pod_is_back(cordoned, phase):
    cordon = step(4, patch="node/n", **{"with": {"spec": {"unschedulable": cordoned}}})
    result = run(job(on("PodEvicted", "TerminateJob", timeout="5s")), steps=[cordon, step(5, delete="pod/a-w-0")])
    assert result["vcjob/a"].state == phase


@pytest.mark.parametrize(("switch", "phase"), [(False, "Running"), (True, "Pending")])
def test_job_returns_to_pending(switch, phase):
    steps = [step(4, patch="node/n", **{"with": {"spec": {"unschedulable": True}}}), step(5, delete="pod/a-w-0")]
    assert run(job(), steps=steps, switches={"job-returns-to-pending": switch})["vcjob/a"].state == phase


def test_an_aborted_job_waits_for_its_pods_and_can_be_resumed():
    result = run(job(stop_takes=3), steps=[command(5, "AbortJob"), command(12, "ResumeJob")])
    assert result.phases("vcjob", "a")[2:] == [
        ("Aborting", 5),
        ("Aborted", 8),
        ("Restarting", 12),
        ("Pending", 12),
        ("Running", 13),
    ]
    assert result.at(10).why("vcjob/a")["job-command"]["action"] == "AbortJob"


def test_a_finished_job_ignores_commands():
    result = run(job(), steps=[command(5, "TerminateJob"), command(7, "ResumeJob"), command(9, "RestartJob")])
    assert (result.phases("vcjob", "a")[-1], result.pods) == (("Terminated", 5), {})


def test_a_zombie_keeps_a_restarting_job_from_its_new_pod():
    result = run(job(stop_takes="never"), steps=[command(5, "RestartJob")])
    assert (result["vcjob/a"].state, result.states) == ("Restarting", {"Releasing": 2})
    assert result.why("vcjob/a")["waits-for-pod"] == {"pod": "pod/default/a-w-0", "until": "Gone", "missing": 2}


def test_a_job_and_its_pods_go_after_their_time_to_live():
    result = run(job(run_for=2, spec={"ttlSecondsAfterFinished": 5}))
    assert (result.phases("vcjob", "a")[-2:], result.pods) == ([("Completed", 3), ("Gone", 8)], {})
