import pytest

from tests.support import objects as make
from tests.support.workloads import run, step


def test_no_pod_is_made_until_the_group_is_enqueued():
    job = make.job("a", queue="q", replicas=3, cpu=2)
    grow = step(10, patch="queue/q", **{"with": {"spec": {"capability": {"cpu": "6"}}}})
    result = run(make.queue("q", capability={"cpu": "4"}), job, steps=[grow])
    assert result.at(9).pods == {}
    assert result.at(9).why("vcjob/a") == {"group-not-enqueued": {"group": result.groups[0].ref, "missing": 3}}
    assert (result.states, result.why("vcjob/a")) == ({"Running": 3}, {})


@pytest.mark.parametrize(
    ("minimum", "on", "cpu"),
    [
        (2, False, 1 + 1),  # two of the first task
        (2, True, 1 + 10),  # each task's own minimum
        (3, False, 1 + 1 + 1),
        (3, True, 1 + 10 + 1),
        (1, True, 1),  # below the tasks' minimums, the switch changes nothing
    ],
)
def test_minresources_from_task_minimums(minimum, on, cpu):
    tasks = [make.task("big", 2, cpu=10, minimum=1), make.task("small", 3, cpu=1, minimum=1, priorityClassName="high")]
    job = make.job("a", minimum=minimum, tasks=tasks)
    result = run(make.priority_class("high", 9), job, switches={"minresources-from-task-minimums": on}, until=0)
    assert result.groups[0].data["minResources"]["cpu"] == cpu


def test_a_limit_alone_sets_nothing_aside():
    job = make.job("a", 2, cpu=4, gpu=1)
    del job["spec"]["tasks"][0]["template"]["spec"]["containers"][0]["resources"]["requests"]
    result = run(job, until=0)
    assert result.spec(result.groups[0].ref)["minResources"] == {"pods": "2", "count/pods": "2", "limits.cpu": "8"}


def test_partitions_become_sub_groups():
    policy = {"totalPartitions": 2, "partitionSize": 2, "minPartitions": 1}
    result = run(make.job("a", tasks=[make.task("w", 4) | {"partitionPolicy": policy}]))
    spec = result.spec(result.groups[0].ref)
    assert (spec["minMember"], spec["subGroupPolicy"][0]["subGroupSize"]) == (2, 2)
    assert [pod.data["labels"]["volcano.sh/partition-id"] for pod in result.pods.values()] == ["0", "0", "1", "1"]


@pytest.mark.parametrize(("iteration", "second"), [("all", 8), ("any", 3)])
def test_depends_on(iteration, second):
    earlier = [
        make.task(name, annotations={"playground/start-takes": takes}) for name, takes in (("x", "2s"), ("y", "7s"))
    ]
    last = make.task("z") | {"dependsOn": {"name": ["x", "y"], "iteration": iteration}}
    result = run(make.job("a", minimum=2, tasks=[*earlier, last]))
    assert result["pod/a-z-0"].created == second * 1000
    assert result.at(2).why("vcjob/a")["depends-on"]["waitsFor"][0] == {"task": "x", "ready": 0, "needed": 1}


@pytest.mark.parametrize(("host_network", "running"), [(False, 2), (True, 1)])
def test_a_plugins_port_keeps_pods_apart_on_the_host_network(host_network, running):
    tasks = [make.task(name, hostNetwork=host_network) for name in ("master", "worker")]
    result = run(make.job("a", minimum=1, tasks=tasks, spec={"plugins": {"pytorch": []}}))
    assert result.states["Running"] == running


def test_a_later_manifest_scales_the_job_and_its_group():
    result = run(make.job("a", 2), make.job("a", 4, at=5), make.job("a", 1, at=10))
    assert [(len(result.at(t).pods), result.at(t).groups[0].data["minMember"]) for t in (4, 9, 14)] == [
        (2, 2),
        (4, 4),
        (1, 1),
    ]
    assert result.phases("pod", "a-w-0")[-1] == ("Running", 1)


@pytest.mark.parametrize(("on", "priority"), [(False, 0), (True, 9)])
def test_pods_inherit_job_priority(on, priority):
    result = run(
        make.priority_class("high", 9), make.job("a", priority="high"), switches={"pods-inherit-job-priority": on}
    )
    assert result.spec("pod/a-w-0")["priority"] == priority


def test_a_job_for_another_scheduler_says_so():
    result = run(make.job("a", schedulerName="volcano-scheduler"))
    assert result.why("vcjob/a") == result.why("pod/a-w-0") == {"other-scheduler": {"scheduler": "volcano-scheduler"}}


def test_refused_pods_are_made_at_the_first_retry_after_their_class_appears():
    late_class = make.priority_class("high", 9, at=8)
    result = run(make.job("a", 2, priority="high"), late_class)
    assert result.at(7).why("vcjob/a")["admission-priority-class-missing"]["priorityClass"] == "priorityclass/high"
    assert result["pod/a-w-0"].created == 5 * (2**11 - 1)
    assert result["vcjob/a"].state == "Running"


def test_a_job_whose_pods_stay_refused_waits_and_is_terminated_after_15_retries():
    job = make.job("a", priority="absent")
    settled = run(job, until=None)
    assert (settled["vcjob/a"].state, settled.why("vcjob/a")["creation-refused"]["givesUpAt"]) == ("Pending", 163_835)
    later = run(job, until=200)
    assert later.phases("vcjob", "a")[-1] == ("Terminated", 163.835)
    assert "admission-priority-class-missing" in later.why("vcjob/a")


def test_a_job_whose_queue_is_deleted_is_no_longer_synced():
    result = run(make.queue("q"), make.job("a", queue="q", run_for=8), steps=[step(5, delete="queue/q")])
    assert (result.states, result["vcjob/a"].state) == ({"Succeeded": 1}, "Running")
    assert result.why("vcjob/a")["admission-queue-missing"]["queue"] == "queue/q"


def test_a_new_job_waits_for_the_pod_that_its_namesake_left():
    result = run(make.job("a", stop_takes=8), make.job("a", at=6), steps=[step(5, delete="vcjob/a")])
    assert result.at(9).why("pod/a-w-0") == {"owner-deleted": {"owner": "vcjob/default/a"}}
    assert result.at(9).why("vcjob/a")["waits-for-pod"]["pod"] == "pod/default/a-w-0"
    assert (result["pod/a-w-0"].created, result["vcjob/a"].state) == (13_000, "Running")
