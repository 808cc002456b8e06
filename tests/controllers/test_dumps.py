import pytest

from scheduler_core.model.objects import merge_patch
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.workloads import batch_job, replicated, run

NOW = make.steps(now="2026-03-01T12:00:00Z")
LEFT_OUT_OF_GET_ALL = ("ConfigMap", "PriorityClass")


def dumped_pod(name, owner=None, status=None, metadata=None, **shape):
    stamped = {"uid": name, "creationTimestamp": "2026-03-01T11:00:00Z", **(metadata or {})}
    if owner:
        stamped["ownerReferences"] = [
            {"apiVersion": "apps/v1", "kind": owner, "name": "o", "uid": "o", "controller": True}
        ]
    return merge_patch(
        make.pod(name, **{"nodeName": "n", **shape}), {"metadata": stamped, "status": status or {"phase": "Running"}}
    )


def waiting(reason):
    return {
        "phase": "Pending",
        "containerStatuses": [{"name": "main", "image": "x", "state": {"waiting": {"reason": reason}}}],
    }


def codes(reason):
    """Less what only history can tell: which command or policy acted, and what an earlier cycle found."""
    if reason is None or reason.code in ("job-policy", "job-command"):
        return []
    causes = () if reason.code == "already-nominated" else reason.causes
    return [reason.code, *(code for cause in causes for code in codes(cause))]


def picture(result):
    """A dump does not say why a terminating pod was deleted."""
    return {
        record.ref: (record.state, record.data.get("node"), "deleted" in record.data or codes(record.reason))
        for kind in ("pod", "podgroup", "vcjob", "queue", "node")
        for record in result.state.records[kind].values()
    }


@pytest.mark.parametrize("seed", range(25))
def test_a_settled_run_fed_back_stays_as_it_is(seed):
    documents = generated(seed)
    before = run(*documents, node=False, until=200)
    assert before.played.changes[-1].at < 150_000, "this seed never settles"
    rest = [document for document in documents if document["kind"] in LEFT_OUT_OF_GET_ALL]
    after = run(*before.dump(), *rest, node=False, seed=seed)
    assert picture(after) == picture(before)


@pytest.mark.parametrize("left_out", [None, "ReplicaSet", "Deployment"])
def test_no_controller_makes_anything_twice(left_out):
    workloads = (
        replicated("Deployment"),
        replicated("StatefulSet", "db"),
        batch_job(spec={"completions": 2}, run_for=12),
    )
    before = run(*workloads, batch_job("done", run_for=1))
    after = run(*(item for item in before.dump() if item["kind"] != left_out), node=False, until=1)
    assert {name: pod.state for name, pod in after.pods.items()} == {
        name: pod.state for name, pod in before.pods.items()
    }
    assert [len(after.groups), after["job/done"].state] == [4, "Completed"]


def test_a_rollout_that_is_stuck_on_a_crashing_pod_stays_stuck():
    crashing = {"phase": "Running", "conditions": [{"type": "Ready", "status": "False"}]}
    rolling = run(replicated("Deployment", replicas=1), replicated("Deployment", replicas=1, cpu=99, at=5)).dump()
    dump = [
        merge_patch(item, {"status": crashing, "spec": {"nodeName": "n"}})
        if item["kind"] == "Pod" and "nodeName" not in item["spec"]
        else item
        for item in rolling
    ]
    assert run(*dump, node=False).states == {"Running": 2}


def test_a_workload_that_is_being_deleted_makes_nothing():
    deleting = {"metadata": {"uid": "u", "deletionTimestamp": "2026-03-01T11:00:00Z"}}
    result = run(NOW, merge_patch(make.job("a"), deleting), merge_patch(replicated("Deployment"), deleting))
    assert (result["vcjob/a"].state, result.pods, result.groups) == ("Pending", {}, [])


def test_pods_hold_their_room_whoever_placed_them_until_they_end():
    pods = (
        dumped_pod("agent", "DaemonSet", cpu=30, schedulerName="default-scheduler"),
        dumped_pod("old", cpu=30, status={"phase": "Succeeded"}),
    )
    result = run(NOW, *pods, make.job("fits", cpu=34), make.job("late", cpu=1, at=3))
    assert (result["pod/fits-w-0"].state, result["pod/late-w-0"].state) == ("Running", "Pending")
    assert (result["pod/agent"].created, result["pod/agent"].owner) == (-3_600_000, "daemonset/default/o")


@pytest.mark.parametrize(("leaves", "last"), [("12:00:07", ("Gone", 7)), ("11:59:00", ("Releasing", 0))])
def test_a_terminating_pod_leaves_on_time_or_is_a_zombie(leaves, last):
    result = run(
        NOW, dumped_pod("p", metadata={"deletionTimestamp": f"2026-03-01T{leaves}Z", "deletionGracePeriodSeconds": 30})
    )
    assert result.phases("pod", "p")[-1] == last
    assert result.at(0)["pod/p"].data["deleted"] == (-23_000 if last[0] == "Gone" else -90_000)


@pytest.mark.parametrize(
    ("status", "state", "expected"),
    [
        (waiting("ImagePullBackOff"), "Bound", ["image-pull"]),
        (waiting("ContainerCreating"), "Bound", ["not-starting"]),
        (waiting("ContainerCreating") | {"startTime": "2026-03-01T11:59:58Z"}, "Running", []),
    ],
)
def test_a_bound_pod_that_cannot_start_stays_bound(status, state, expected):
    result = run(NOW, dumped_pod("p", status=status))
    assert (result["pod/p"].state, list(result.why("pod/p"))) == (state, expected)


def test_an_assumed_run_time_ends_all_but_a_nodes_own_pods():
    """The second job is enqueued when the first ends, and placed a cycle later."""
    dump = run(make.job("first", cpu=60), make.job("second", cpu=60, at=2)).dump()
    result = run(*dump, dumped_pod("agent", "DaemonSet", schedulerName="other"), node=False, assume_run_for=5000)
    assert [result.phases("vcjob", name)[-1] for name in ("first", "second")] == [("Completed", 5), ("Completed", 11)]
    assert result["pod/agent"].state == "Running"


def test_resubmitting_schedules_the_workloads_again():
    jobs = make.job("low", cpu=60), make.job("high", cpu=60, at=3, priority="high"), make.job("done", run_for=1)
    dump = [make.priority_class("high", 9), *run(make.priority_class("high", 9), *jobs, make.pod("bare")).dump()]
    for resubmit, winner in (False, "low"), (True, "high"):
        result = run(*dump, make.conf("allocate"), node=False, resubmit=resubmit)
        assert {name for name, pod in result.pods.items() if pod.state == "Running"} == {f"{winner}-w-0", "bare"}
        assert result["vcjob/done"].state == "Completed"


def test_a_manifest_updates_the_dumped_object_of_its_name():
    dump = run(make.queue("q", weight=3, capability={"cpu": "1"}), make.job("a", 2, queue="q")).dump()
    result = run(*dump, make.queue("q", capability={"cpu": "2"}), node=False)
    assert (result.states, result["queue/q"].data["weight"]) == ({"Running": 2}, 3)
