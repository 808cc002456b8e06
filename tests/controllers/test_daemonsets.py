import pytest

from tests.support import objects as make
from tests.support.answers import dumped, fixes
from tests.support.workloads import daemon_set, run, step

TAINT = {"key": "reserved", "effect": "NoSchedule"}


def nodes_of(moment):
    return sorted(pod.data["node"] for pod in moment.pods.values() if pod.state == "Running")


def patch(at, ref, **change):
    return step(at, patch=ref, **{"with": change})


def on(*documents, **settings):
    return run(*documents, node=False, **settings)


def test_each_node_that_it_matches_gets_a_pod_whenever_it_joins():
    nodes = [
        make.node("a", labels={"gpu": "yes"}),
        make.node("cordoned", labels={"gpu": "yes"}, unschedulable=True),
        make.node("late", labels={"gpu": "yes"}, at=10),
        make.node("tainted", labels={"gpu": "yes"}, taints=[TAINT]),
        make.node("unlabelled"),
    ]
    result = on(*nodes, daemon_set(nodeSelector={"gpu": "yes"}))
    assert (nodes_of(result.at(9)), nodes_of(result)) == (["a", "cordoned"], ["a", "cordoned", "late"])
    assert len(result.pods) == result["daemonset/agent"].data["status"]["numberReady"] == 3


@pytest.mark.parametrize(
    ("change", "stays"),
    [
        ({"spec": {"taints": [TAINT]}}, True),
        ({"spec": {"taints": [TAINT | {"effect": "NoExecute"}]}}, False),
        ({"metadata": {"labels": {"gpu": None}}}, False),
    ],
)
def test_a_node_that_no_longer_matches_loses_its_pod(change, stays):
    node = make.node("a", labels={"gpu": "yes"})
    result = on(node, daemon_set(nodeSelector={"gpu": "yes"}), steps=[patch(5, "node/a", **change)])
    assert (nodes_of(result.at(4)), len(result.pods)) == (["a"], stays)


def test_a_pod_that_does_not_fit_waits_for_its_own_node_and_goes_with_it():
    result = on(make.node("big"), make.node("small", cpu=1), daemon_set(cpu=2), steps=[step(9, delete="node/small")])
    assert (result.at(8).states, result.states) == ({"Running": 1, "Pending": 1}, {"Running": 1})


def test_a_deleted_pod_is_replaced_once_it_has_gone():
    first = next(iter(on(make.node("a"), daemon_set()).pods))
    result = on(make.node("a"), daemon_set(stop_takes=5), steps=[step(5, delete=f"pod/{first}")])
    assert (result.at(9).states, result.states) == ({"Releasing": 1}, {"Running": 1})


def test_pods_that_keep_failing_are_replaced_ever_more_slowly():
    first = next(iter(on(make.node("a"), daemon_set()).pods))
    names = [first, *on(make.node("a"), daemon_set(), steps=[step(5, delete=f"pod/{first}")]).pods]
    failing = [patch(5 + n / 2, f"pod/{name}", status={"phase": "Failed"}) for n, name in enumerate(names)]
    result = on(make.node("a"), daemon_set(), steps=failing)
    assert [result.phases("pod", name)[-1] for name in names] == [("Gone", 5), ("Gone", 6)]


@pytest.mark.parametrize(
    ("strategy", "fewest_running", "most_pods", "cpu"),
    [
        ({}, 3, 4, 2),
        ({"rollingUpdate": {"maxUnavailable": "50%"}}, 2, 4, 2),
        ({"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}, 4, 5, 2),
        ({"type": "OnDelete"}, 4, 4, 1),
    ],
)
def test_a_rollout_keeps_within_its_strategy(strategy, fewest_running, most_pods, cpu):
    slow = {"playground/start-takes": "2s"}
    versions = [daemon_set(at, {"updateStrategy": strategy}, cpu=cpu, annotations=slow) for at, cpu in ((0, 1), (5, 2))]
    result = on(*map(make.node, "abcd"), *versions)
    during = [result.at(5.5 + n) for n in range(12)]
    assert min(moment.states.get("Running", 0) for moment in during) == fewest_running
    assert max(len(moment.pods) for moment in during) == most_pods
    assert [(pod.state, pod.data["request"]["cpu"]) for pod in result.pods.values()] == [("Running", cpu)] * 4


def test_a_rollout_waits_for_min_ready_seconds():
    versions = [daemon_set(at, {"minReadySeconds": 6}, cpu=cpu) for at, cpu in ((0, 1), (8, 2))]
    result = on(make.node("a"), make.node("b"), *versions)
    assert [sum(pod.data["request"]["cpu"] for pod in result.at(t).pods.values()) for t in (13, 16)] == [3, 4]


def test_a_pod_whose_container_was_restarted_waits_for_min_ready_seconds_again():
    documents = [make.node("a"), daemon_set(0, {"minReadySeconds": 30})]
    [pod] = on(*documents).pods.values()
    result = on(*documents, steps=[step(40, exit=pod.ref, code=1)], until=100)
    assert [result.at(t)["daemonset/agent"].data["status"]["numberAvailable"] for t in (39, 60, 90)] == [1, 0, 1]


def dump():
    owner = ("apps/v1", "DaemonSet", "agent")
    pod = make.pod("agent-x", cpu=2, nodeName="n1", schedulerName="default-scheduler")
    return [dumped(make.node("n1")), dumped(daemon_set(cpu=2)), dumped(pod, owner=owner, status={"phase": "Running"})]


def test_a_dumps_pods_are_adopted_and_a_new_node_gets_its_own():
    result = on(*dump(), make.node("n2", at=5))
    assert (list(result.at(4).pods), nodes_of(result)) == (["agent-x"], ["n1", "n2"])


@pytest.mark.parametrize("left_out", ["", "DaemonSet"])
def test_a_node_that_a_fix_adds_has_room_for_the_daemon_sets_too(left_out):
    documents = [document for document in dump() if document["kind"] != left_out]
    fix = fixes("vcjob/train", *documents, make.job("train", cpu=7))["nodes"]
    assert fix.title == "Add 1 node with 9 CPUs, of which DaemonSets take 2 CPUs"


def test_a_daemon_set_that_the_dump_lacks_goes_to_new_nodes_like_those_that_have_its_pod():
    old = [make.node("n1", labels={"gpu": "yes"}), make.node("n2"), make.node("n3", labels={"gpu": "yes"})]
    new = [make.node("new-gpu", labels={"gpu": "yes"}), make.node("new-plain")]
    assert nodes_of(on(*map(dumped, old), dump()[-1], *new)) == ["n1", "new-gpu"]
