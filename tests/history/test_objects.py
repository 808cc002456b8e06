import json

import pytest

from scheduler_core.history.objects import ALL, Selection, kubernetes_list, parse_kinds
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.runs import PREEMPTING, run_of, urgent_arrival


def listed(run, kinds, at=None, **selection):
    items = kubernetes_list(run.state(at), run.scenario.now, Selection(parse_kinds(kinds), **selection))["items"]
    return {item["metadata"]["name"]: item for item in items}


@pytest.fixture(scope="module")
def busy():
    delete = {"at": "30s", "delete": "pod/train-w-1"}
    return run_of(
        make.steps(delete, now="2026-03-01T09:00:00Z", until="40s"),
        make.node("n", cpu=4),
        make.queue("team"),
        make.job("train", 2, at=1, queue="team", cpu=2, stop_takes="never", terminationGracePeriodSeconds=5),
        make.podgroup("late", at=5, namespace="other"),
        make.pod("late", at=5, group="late", namespace="other", cpu=1, nodeSelector={"zone": "z"}),
    )


def test_a_pod_has_its_node_owner_and_dates(busy):
    pod, job = listed(busy, "po", 9000)["train-w-0"], listed(busy, "vj", 9000)["train"]
    assert (pod["apiVersion"], pod["kind"], pod["spec"]["nodeName"], pod["status"]["phase"]) == (
        "v1",
        "Pod",
        "n",
        "Running",
    )
    assert pod["metadata"]["creationTimestamp"] == "2026-03-01T09:00:01Z"
    assert pod["status"]["startTime"] == "2026-03-01T09:00:02Z"
    [owner] = pod["metadata"]["ownerReferences"]
    assert (owner["apiVersion"], owner["kind"], owner["uid"]) == (job["apiVersion"], "Job", job["metadata"]["uid"])
    assert pod["metadata"]["annotations"]["scheduling.k8s.io/group-name"] == f"train-{owner['uid']}"


def test_a_deletion_timestamp_is_the_end_of_the_grace_period(busy):
    assert listed(busy, "po")["train-w-1"]["metadata"]["deletionTimestamp"] == "2026-03-01T09:00:35Z"


def test_counts_follow_from_the_pods(busy):
    assert listed(busy, "vj", 9000)["train"]["status"]["taskStatusCount"] == {"w": {"phase": {"Running": 2}}}
    status = listed(busy, "vj")["train"]["status"]
    assert (status["running"], status["terminating"]) == (1, 1)


def test_a_queue_and_its_parent_count_what_is_held_but_not_what_is_leaving(busy):
    def allocated(at):
        return {name: queue["status"]["allocated"]["cpu"] for name, queue in listed(busy, "q", at).items()}

    assert allocated(9000) == {"default": "0", "root": "4", "team": "4"}
    assert allocated(40_000) == {"default": "0", "root": "2", "team": "2"}


def test_a_pending_pod_and_its_group_carry_volcanos_message(busy):
    [scheduled] = listed(busy, "po", 9000)["late"]["status"]["conditions"]
    [unschedulable] = listed(busy, "pg", 9000)["late"]["status"]["conditions"]
    assert (scheduled["type"], scheduled["status"], scheduled["reason"]) == ("PodScheduled", "False", "Unschedulable")
    assert unschedulable["message"].startswith("1/1 tasks in gang unschedulable")
    assert scheduled["message"] in unschedulable["message"]
    assert "tasks in gang" not in scheduled["message"]


def test_events_tell_of_binds_and_evictions():
    events = listed(run_of(PREEMPTING, *urgent_arrival()), "ev").values()
    told = {(e["reason"], e["involvedObject"]["kind"], e["involvedObject"]["name"], e["message"]) for e in events}
    assert ("Scheduled", "Pod", "urgent-w-0", "Successfully assigned default/urgent-w-0 to n") in told
    assert ("Evict", "Pod", "batch-w-0", "Pod is evicted, because of preempt") in told
    pending = [message for reason, _, name, message in told if (reason, name) == ("PodGroupPending", "batch")]
    assert pending[0].startswith("PodGroup default:batch unschedulable, reason: ")


def test_a_deployments_pods_have_generated_names():
    spec = {"selector": {"matchLabels": {"app": "web"}}, "template": make.template(labels={"app": "web"})}
    spec["template"]["spec"]["restartPolicy"] = "Always"
    run = run_of(make.node("n"), make.manifest("apps/v1", "Deployment", "web", spec=spec))
    [pod], [replicaset] = listed(run, "pods").values(), listed(run, "rs")
    assert pod["metadata"]["generateName"] == f"{replicaset}-"
    assert pod["metadata"]["ownerReferences"][0]["kind"] == "ReplicaSet"


@pytest.mark.parametrize("whole", [make.job("x"), make.pod("x"), make.podgroup("x"), make.queue("x"), make.node("x")])
def test_a_dumped_object_may_have_been_cut_down_to_its_name(whole):
    bare = {"apiVersion": whole["apiVersion"], "kind": whole["kind"], "metadata": {"name": "x", "uid": "1"}}
    assert listed(run_of(bare), "all")["x"]["metadata"]["uid"] == "1"


def test_a_selection_narrows_by_namespace_and_name(busy):
    assert list(listed(busy, "po,no", namespace="other")) == ["late", "n"]
    assert list(listed(busy, "po", names=["train-w-1"])) == ["train-w-1"]


def essence(state):
    kinds = ("pod", "podgroup", "vcjob", "queue", "node")
    records = [record for kind in kinds for record in state.records[kind].values()]
    return {r.ref: (r.state, r.data.get("node"), r.kind == "podgroup" and r.reason and r.reason.code) for r in records}


@pytest.mark.parametrize("seed", range(20))
def test_a_settled_state_read_back_as_a_dump_stays_as_it_is(seed):
    run = run_of(*generated(seed), until=600_000)
    assert run.outcome.ended == "settled"
    everything = Selection([*ALL, "priorityclass", "configmap", "poddisruptionbudget", "resourcequota"])
    dump = json.loads(json.dumps(kubernetes_list(run.state(), run.scenario.now, everything)))
    again = run_of(dump, seed=seed, until=10_000)
    assert essence(again.state()) == essence(run.state())
    assert (again.scenario.now - run.scenario.now).total_seconds() == 600
