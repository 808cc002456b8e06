import pytest

from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.workloads import replicated, run, step

SPARE = make.node("spare", cpu=1)
ON_N = {"nodeSelector": {"kubernetes.io/hostname": "n"}}


def patch(at, node="n", **change):
    return step(at, patch=f"node/{node}", **{"with": change})


def condition(at, kind, status, node="n"):
    return patch(at, node, status={"conditions": [{"type": kind, "status": status}]})


def taint(at, *keys):
    return patch(at, spec={"taints": [{"key": key, "effect": "NoExecute"} for key in keys]})


def tolerating(*seconds):
    keys = zip("ab", seconds, strict=False)
    return [
        {"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": limit} for key, limit in keys
    ]


def taints(moment, node="n"):
    found = moment.state.node(moment[f"node/{node}"]).taints
    return {f"{one['key'].rpartition('/')[2]}:{one['effect']}" for one in found}


def budget(name="web", **spec):
    return make.manifest(
        "policy/v1", "PodDisruptionBudget", name, spec={"selector": {"matchLabels": {"app": "web"}}, **spec}
    )


def evictions(result):
    return [(one.at / 1000, one.node) for one in result.state.evictions]


@pytest.mark.parametrize(
    ("kind", "bad", "good", "brought"),
    [
        ("Ready", "False", "True", {"not-ready:NoSchedule", "not-ready:NoExecute"}),
        ("Ready", "Unknown", "True", {"unreachable:NoSchedule", "unreachable:NoExecute"}),
        ("DiskPressure", "True", "False", {"disk-pressure:NoSchedule"}),
        ("NetworkUnavailable", "True", "False", {"network-unavailable:NoSchedule"}),
    ],
)
def test_a_condition_brings_its_taints_and_takes_them_away(kind, bad, good, brought):
    result = run(SPARE, make.pod("p", at=3, **ON_N), steps=[condition(2, kind, bad), condition(9, kind, good)])
    assert (taints(result.at(5)), taints(result)) == (brought, set())
    assert result.phases("pod", "p")[-1] == ("Running", 9)


def test_a_taint_stays_if_the_manifest_does_not_state_its_condition():
    node = make.node("n", taints=[{"key": "node.kubernetes.io/disk-pressure", "effect": "NoSchedule"}])
    assert taints(run(node, node=False)) == {"disk-pressure:NoSchedule"}


@pytest.mark.parametrize(
    ("steps", "last"),
    [
        ([condition(10, "Ready", "False")], ("Gone", 310)),
        ([condition(10, "Ready", "False"), condition(200, "Ready", "True")], ("Running", 0)),
        ([condition(10, "Ready", "False"), condition(200, "Ready", "Unknown")], ("Releasing", 310)),
        ([step(10, delete="node/n")], ("Gone", 70)),
        ([step(10, fail="node/n")], ("Releasing", 360)),
        ([step(10, fail="node/n"), step(500, delete="node/n")], ("Gone", 560)),
        ([step(10, fail="node/n"), step(500, recover="node/n")], ("Gone", 500)),
        ([step(10, fail="node/n"), step(100, recover="node/n")], ("Failed", 100)),
        ([step(10, fail="node/n"), taint(100, "node.kubernetes.io/out-of-service")], ("Gone", 120)),
    ],
)
def test_pods_outlive_their_node_for_as_long_as_on_a_cluster(steps, last):
    result = run(SPARE, make.pod("p", **ON_N), steps=steps, until=900)
    assert [one for one in result.phases("pod", "p") if one[0] != "ReleasingFailed"][-1] == last


@pytest.mark.parametrize(
    ("tolerations", "steps", "last"),
    [
        ([], [taint(5, "a")], ("Gone", 5)),
        (tolerating(None), [taint(5, "a")], ("Running", 0)),
        (tolerating(7), [taint(5, "a")], ("Gone", 12)),
        (tolerating(7), [taint(5, "a"), taint(11)], ("Running", 0)),
        (tolerating(7, 3), [taint(5, "a", "b")], ("Gone", 8)),
        (tolerating(7), [taint(5, "a"), taint(6, "a", "b")], ("Gone", 6)),
    ],
)
def test_a_no_execute_taint_evicts_a_pod_once_its_toleration_runs_out(tolerations, steps, last):
    result = run(make.pod("p", tolerations=tolerations), steps=steps)
    assert (result.phases("pod", "p")[-1], result.warnings) == (last, [])


def test_a_pod_placed_on_a_tainted_node_counts_from_its_arrival():
    assert run(make.pod("p", at=8, tolerations=tolerating(7)), steps=[taint(5, "a")]).phases("pod", "p")[-1] == (
        "Gone",
        15,
    )


def test_a_dead_machine_takes_pods_until_it_is_missed_and_starts_none():
    pods = make.pod("early", at=30, **ON_N), make.pod("late", at=61, **ON_N), make.pod("old", run_for=20, **ON_N)
    result = run(SPARE, *pods, steps=[step(10, fail="node/n")], until=100)
    assert {name: pod.state for name, pod in result.pods.items()} == {
        "early": "Bound",
        "late": "Pending",
        "old": "Running",
    }
    assert result.phases("node", "n") == [("Ready", 0), ("NotReady", 60)]
    assert result.why("pod/early") == {"node-down": {"node": "node/n", "since": 10_000}}


@pytest.mark.parametrize(
    ("size", "failed", "times"),
    [(6, 3, [350, 360, 370]), (5, 3, []), (2, 2, []), (51, 29, [350, 450, 550])],
)
def test_failed_nodes_are_emptied_one_by_one_unless_too_many_fail(size, failed, times):
    nodes = [make.node(f"n{index}", labels={"rack": "r0" if index < failed else "r1"}) for index in range(size)]
    pods = [make.pod(f"p{index}", nodeName=f"n{index}") for index in range(min(failed, 3))]
    result = run(*nodes, *pods, node=False, steps=[step(0, fail="nodes", selector="rack=r0")], until=None)
    assert [at for at, _ in evictions(result)] == times
    assert any(problem.code == "evictions-paused" for problem in result.played.simulation.problems) == (not times)


def test_a_whole_zone_that_fails_is_emptied():
    zones = {"a0": "a", "a1": "a", "a2": "a", "b0": "b"}
    nodes = [make.node(name, labels={"topology.kubernetes.io/zone": zone}) for name, zone in zones.items()]
    steps = [step(0, fail="nodes", selector="topology.kubernetes.io/zone in (a)")]
    assert evictions(run(*nodes, make.pod("p", nodeName="a1"), node=False, steps=steps, until=None)) == [(360, "a1")]


def test_lost_gpus_leave_allocatable_until_the_node_recovers():
    lose = {"fail": "node/n", "devices": {"nvidia.com/gpu": 2}}
    steps = [step(2, **lose), step(3, **lose), step(9, recover="node/n")]
    result = run(make.pod("holder", gpu=4), make.pod("p", at=4, gpu=9), steps=steps)
    node = result.at(5).state.node(result.at(5)["node/n"])
    assert (node.allocatable["nvidia.com/gpu"], node.capacity["nvidia.com/gpu"], node.ready) == (12_000, 16_000, True)
    assert [result.phases("pod", name)[-1] for name in ("holder", "p")] == [("Running", 0), ("Running", 9)]


def test_a_cordon_keeps_new_pods_off_until_the_node_recovers():
    result = run(make.pod("old"), make.pod("new", at=3), steps=[step(2, cordon="node/n"), step(9, recover="node/n")])
    assert [result.phases("pod", name)[-1] for name in ("old", "new")] == [("Running", 0), ("Running", 9)]
    assert (taints(result.at(5)), taints(result)) == ({"unschedulable:NoSchedule"}, set())


def test_a_drain_leaves_the_pods_that_belong_to_the_node():
    owner = {"apiVersion": "apps/v1", "kind": "DaemonSet", "name": "agent", "controller": True}
    agent = make.pod("agent", nodeName="n")
    agent["metadata"] |= {"uid": "1", "ownerReferences": [owner]}
    result = run(agent, make.pod("p", stop_takes=4), steps=[step(5, drain="node/n")])
    assert set(result.pods) == {"agent"}
    assert result.at(6).why("node/n")["drain-waits"]["terminating"] == ["pod/default/p"]
    assert result.why("node/n") == {"node-drained": {"node": "node/n", "since": 5000, "ended": 9000}}


def test_a_drain_goes_as_fast_as_the_budget_allows():
    web = replicated("Deployment", replicas=3, annotations=None)
    web["spec"]["template"]["metadata"]["annotations"]["playground/start-takes"] = "7s"
    documents = web, budget(minAvailable=2), make.node("other", at=9)
    result = run(*documents, steps=[step(10, drain="node/n")], until=None)
    assert evictions(result) == [(10, "n"), (20, "n"), (30, "n")]
    assert [pod["healthy"] for pod in result.at(12).why("node/n")["drain-waits"]["held"]] == [2, 2]


@pytest.mark.parametrize(
    "budgets", [[budget(maxUnavailable=0)], [budget(minAvailable=0), budget("two", minAvailable=0)]]
)
def test_a_drain_that_can_never_finish_lets_the_run_settle(budgets):
    result = run(replicated("Deployment"), *budgets, steps=[step(5, drain="node/n")], until=None)
    assert (result.played.simulation.outcome.ended, result.states) == ("settled", {"Running": 2})
    assert len(result.why("node/n")["drain-waits"]["held"][0]["budgets"]) == len(budgets)


@pytest.mark.parametrize(("ending", "times"), [({"delete": "pdb/web"}, [20, 20]), ({"recover": "node/n"}, [])])
def test_a_waiting_drain_goes_on_without_the_budget_and_ends_with_the_cordon(ending, times):
    steps = [step(5, drain="node/n"), step(17, **ending), step(30, delete="pdb/web")]
    result = run(replicated("Deployment"), budget(maxUnavailable=0), steps=steps, until=40)
    assert [at for at, _ in evictions(result)] == times


@pytest.mark.parametrize(("policy", "evicted"), [("IfHealthyBudget", 0), ("AlwaysAllow", 2)])
def test_the_pods_of_a_node_that_is_not_ready_are_not_healthy(policy, evicted):
    documents = SPARE, replicated("Deployment", **ON_N), budget(minAvailable=1, unhealthyPodEvictionPolicy=policy)
    assert len(evictions(run(*documents, steps=[condition(3, "Ready", "False"), step(5, drain="node/n")]))) == evicted


@pytest.mark.parametrize(
    ("skipped", "why"),
    [
        ({"drain": "nodes", "selector": "rack==r9"}, "nodes with rack=r9 do not exist"),
        ({"fail": "node/m"}, "node/m does not exist"),
        ({"fail": "node/n", "devices": {"amd.com/gpu": 1}}, "node/n has no amd.com/gpu"),
    ],
)
def test_a_step_that_finds_no_node_is_a_warning(skipped, why):
    assert [one.message for one in run(steps=[step(1, **skipped)]).warnings] == [f"The step at 1s did nothing: {why}."]


def test_a_job_makes_no_progress_on_a_failed_node_though_its_pool_is_enlarged():
    def pool(count, at):
        return make.manifest(
            "v1", "Node", "gpu", at, annotations={"playground/count": str(count)}, status=SPARE["status"]
        )

    steps = [step(180, fail="node/gpu-0")]
    result = run(pool(2, 0), make.job("j", 2, run_for=600), pool(4, 200), node=False, steps=steps, until=1200)
    assert {pod.data["node"]: pod.state for pod in result.pods.values()} == {"gpu-0": "Releasing", "gpu-1": "Succeeded"}
    assert evictions(result) == [(530, "gpu-0")]


def test_a_node_that_was_dumped_not_ready_takes_pods_once_it_is_brought_back():
    unreachable = [{"key": "node.kubernetes.io/unreachable", "effect": one} for one in ("NoSchedule", "NoExecute")]
    node = dumped(make.node("n", taints=unreachable))
    node["status"]["conditions"] = [{"type": "Ready", "status": "Unknown"}]
    result = run(node, make.pod("p"), node=False, steps=[step(9, recover="node/n")])
    assert (taints(result), result.phases("pod", "p")[-1]) == (set(), ("Running", 9))
