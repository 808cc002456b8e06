"""What each knob does to a scenario, and the YAML that it gives."""

from collections import Counter

import pytest
import yaml

from scheduler_core import (
    InputError,
    PlanConfiguration,
    PlanRequest,
    PoolKnob,
    QueueKnob,
    SourceFile,
    load,
    simulate,
)
from scheduler_core.analysis.compare.overlays import lay_over
from scheduler_core.analysis.planning.results import Point
from scheduler_core.analysis.planning.space import Space
from tests.support.objects import conf, job, manifest, node, pod, podgroup, queue, resources, steps, template
from tests.support.planning import GPU, answer, changed, plan, pool, rush, scenario, space, wait

H100 = {"pools": [PoolKnob("gpu=h100")]}
UNSHARED = 'actions: "enqueue, allocate"\ntiers:\n- plugins: [{name: gang}, {name: predicates}]  # no shares\n'


def h100(name, zone="a", **more):
    return node(name, gpu=8, labels={"gpu": "h100", "zone": zone, "kubernetes.io/hostname": name}, **more)


def dumped(document, owner=None, **status):
    metadata = {"uid": f"uid-{document['metadata']['name']}", "creationTimestamp": "2026-01-01T00:00:00Z"}
    if owner:
        api = "v1" if owner[0] == "Node" else "apps/v1"
        metadata["ownerReferences"] = [{"apiVersion": api, "kind": owner[0], "name": owner[1], "uid": "u"}]
    return document | {"metadata": document["metadata"] | metadata, "status": document.get("status", {}) | status}


def running(name, on, owner=None, **shape):
    return dumped(pod(name, nodeName=on, schedulerName="default-scheduler", **shape), owner, phase="Running")


def nodes_of(changed_scenario, at=None):
    return simulate(changed_scenario).state(at).records["node"]


def pods_of(changed_scenario):
    pods = simulate(changed_scenario).state().records["pod"].values()
    return {one.short_name: one.data.get("node") for one in pods}


@pytest.mark.parametrize(("size", "zones"), [(3, {"a": 2, "b": 1}), (9, {"a": 6, "b": 3}), (15, {"a": 10, "b": 5})])
def test_a_labelled_pool_keeps_its_mix_and_leaves_other_nodes_alone(size, zones):
    documents = [*(h100(f"n{index}", "aab"[index % 3]) for index in range(6)), node("cpu")]
    nodes = nodes_of(changed(documents, size, **H100))
    assert Counter(one.data["labels"].get("zone") for one in nodes.values()) == zones | {None: 1}
    assert all(one.data["labels"]["kubernetes.io/hostname"] == name for name, one in nodes.items())


def test_only_labels_that_something_reads_make_nodes_differ():
    nodes = [node(f"n{n}", labels={"gpu": "h100", "serial": f"s{n}", "rack": f"r{n % 2}"}) for n in range(4)]

    def added(*more):
        text = space([*nodes, *more], **H100).yaml(Point(("8",)))
        return [one["metadata"]["labels"] for one in yaml.safe_load_all(text)]

    assert added() == [{"gpu": "h100"}]
    assert added(job("j", nodeSelector={"rack": "r0"})) == [{"gpu": "h100", "rack": rack} for rack in ("r0", "r1")]


def test_a_labelled_pool_may_hold_copies_and_single_nodes():
    documents = [pool(3, labels={"gpu": "h100", "zone": "a"}), h100("one")]
    assert set(nodes_of(changed(documents, 2, **H100))) == {"gpu-0", "gpu-1"}
    assert len(nodes_of(changed(documents, 6, **H100))) == 6


def test_a_new_node_has_none_of_its_models_troubles():
    taints = [
        {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"},
        {"key": "gpu", "effect": "NoSchedule"},
    ]
    model = h100("old", unschedulable=True, taints=taints)
    model = dumped(model, capacity=resources(8, 64, 8), allocatable=resources(8, 64, 6))
    state = simulate(changed([model], 2, **H100)).state()
    new = state.find("node/new-gpu-h100-0")
    assert (new.state, new.data["allocatable"][GPU], state.node(new).taints) == ("Ready", 8, taints[1:])


def test_new_nodes_carry_the_daemon_sets_and_the_room_of_static_pods():
    spec = {"selector": {"matchLabels": {"app": "logs"}}, "template": template(labels={"app": "logs"})}
    spec["template"]["spec"] |= {"restartPolicy": "Always", "schedulerName": "default-scheduler"}
    documents = [
        dumped(h100("old")),
        manifest("apps/v1", "DaemonSet", "logs", spec=spec),
        running("driver-x", "old", ("DaemonSet", "driver"), cpu=2),
        running("proxy", "old", ("Node", "old"), cpu=1),
    ]
    grown = changed(documents, 2, **H100)
    assert sorted(name.split("-")[0] for name, on in pods_of(grown).items() if on != "old") == ["driver", "logs"]
    assert nodes_of(grown)["new-gpu-h100-0"].data["allocatable"]["cpu"] == 7


@pytest.mark.parametrize("as_list", [False, True])
def test_the_emptiest_nodes_go_and_their_pods_move(as_list):
    documents = [dumped(h100(name)) for name in ("empty", "busy", "light")]
    documents += [running(f"driver-{name}", name, ("DaemonSet", "driver")) for name in ("empty", "busy", "light")]
    documents += [running("a", "busy"), running("b", "busy"), running("c", "light")]
    documents = [{"apiVersion": "v1", "kind": "List", "items": documents}] if as_list else documents
    assert set(nodes_of(changed(documents, 2, **H100))) == {"busy", "light"}
    assert pods_of(changed(documents, 1, **H100)) == dict.fromkeys(["driver-busy", "a", "b", "c"], "busy")
    assert space(documents, **H100).yaml(Point(("1",))).splitlines()[1:] == ["#   empty", "#   light"]


def test_a_pool_that_changed_on_the_way_has_one_size_throughout_and_keeps_its_outages():
    script = steps({"at": "50s", "delete": "node/gone"}, {"at": "20s", "cordon": "node/old"})
    documents = [h100("old"), h100("gone"), h100("late", at=100), h100("late", "b", at=200), script]
    made = space(documents, **H100)
    assert (made.current().values, made.as_it_was) == (("2",), None)
    assert "Here each value holds from start to end." in next(made.notes())
    now = changed(documents, 2, **H100)
    assert set(nodes_of(now, 0)) == set(nodes_of(now)) == {"old", "late"}
    assert (nodes_of(now, 0)["late"].data["labels"]["zone"], nodes_of(now)["old"].state) == ("b", "Cordoned")
    assert not simulate(changed(documents, 0, **H100)).problems


def test_new_nodes_join_the_hypernodes_that_name_their_models():
    def rack(name, *nodes):
        members = [{"type": "Node", "selector": {"exactMatch": {"name": one}}} for one in nodes]
        return manifest("topology.volcano.sh/v1alpha1", "HyperNode", name, spec={"tier": 1, "members": members})

    for nodes, knobs in ([h100("gpu-0"), h100("gpu-1")], H100), ([pool(2)], {"pools": [PoolKnob("gpu")]}):
        state = simulate(changed([*nodes, rack("r0", "gpu-0"), rack("r1", "gpu-1")], 6, **knobs)).state()
        assert [len(one.data["nodes"]) for one in state.records["hypernode"].values()] == [3, 3]


def test_an_autoscaled_pools_size_is_its_greatest():
    documents = [pool(2, annotations={"playground/min-count": "2", "playground/max-count": "4"})]
    knobs = {"pools": [PoolKnob("gpu")]}
    assert space(documents, **knobs).current().values == ("4",)
    for size, bounds in (1, ["1", "1", "1"]), (9, ["2", "2", "9"]):
        assert list(changed(documents, size, **knobs).pools[0].body["metadata"]["annotations"].values()) == bounds


def test_a_points_files_keep_the_rest_of_the_text():
    text = "# ours\r\napiVersion: v1\r\nkind: Node\r\nmetadata:\r\n  name: n  # short\r\n"
    text += "  annotations: {playground/count: '2'}\r\nstatus: {allocatable: {cpu: 8}}\r\n"
    made = Space(load([SourceFile("a.yaml", text)]), PlanRequest([wait(5)], [PoolKnob("n")]))
    [file] = made.files_of(Point(("5",)), 0)
    assert file.text.replace('"5"', "'5'") == text.replace("'2'", "'5'")


@pytest.mark.parametrize(
    "queues",
    [
        [queue("a", weight=2)],
        [dumped(queue("a", weight=2))],
        [queue("a", weight=7), queue("a", at=30, weight=2)],
        [queue("a", weight=7), steps({"at": "30s", "patch": "queue/a", "with": {"spec": {"weight": 2}}})],
    ],
    ids=["written", "dumped", "applied again", "patched"],
)
def test_a_queues_values_hold_from_start_to_end(queues):
    knobs = {"queues": [QueueKnob("a", "weight", ["5"]), QueueKnob("a", "capability", ["16"], GPU)]}
    assert space([pool(1), *queues], **knobs).current().values == ("2", "")
    for weight in 2, 5:
        run = simulate(changed([pool(1), *queues], weight, 16, **knobs))
        for data in run.state(0).find("queue/a").data, run.state().find("queue/a").data:
            assert (data["weight"], data["capability"]) == (weight, {GPU: 16})


def test_a_dumped_queues_yaml_is_whole_and_has_nothing_of_the_dump():
    documents = [pool(1), dumped(queue("a", weight=2, capability=resources(gpu=8), reclaimable=False), state="Open")]
    text = space(documents, queues=[QueueKnob("a", "weight", ["5"])]).yaml(Point(("5",)))
    assert yaml.safe_load(text) == queue("a", weight=5, capability={GPU: "8"}, reclaimable=False)


@pytest.mark.parametrize("rival", [queue("b"), dumped(queue("b"))], ids=["written", "dumped"])
def test_a_change_that_admission_refuses_is_no_answer_though_it_would_clear_the_way(rival):
    documents = [pool(1), queue("a"), rival, job("first", queue="b", gpu=8, run_for=100), *rush(1, "a", at=5)]
    found = answer(documents, wait(5, "a"), queues=[QueueKnob("b", "guarantee", ["8"], GPU)])
    assert found.verdict == "missed"
    assert found.binds[-1].startswith("Ruled out: b's guarantee of nvidia.com/gpu 8. queue/b: Refused")


@pytest.mark.parametrize("now", [[], [conf()], [conf(at=1)], [conf("allocate"), conf(at=50)]])
def test_a_configuration_is_chosen_and_given_with_its_comments(now):
    documents = [pool(2), queue("a", capability=resources(gpu=8)), *now, *rush(2, "a", at=60)]
    found = answer(documents, wait(5), configurations=[PlanConfiguration("unshared.conf", UNSHARED)])
    assert found.headline == "Use the configuration unshared.conf."
    assert yaml.safe_load(found.yaml)["data"] == {"volcano-scheduler.conf": UNSHARED}


@pytest.mark.parametrize("text", [yaml.safe_dump_all([conf(), queue("a")]), "actions: [", ""])
def test_a_configuration_is_nothing_else(text):
    with pytest.raises(InputError):
        space([pool(1)], configurations=[PlanConfiguration("new.conf", text)])


@pytest.mark.parametrize("nodes", [[pool(1, labels={"gpu": "h100"})], [dumped(h100("old"))]])
def test_the_yaml_when_applied_gives_the_waits_that_were_promised(nodes):
    documents = [*nodes, queue("a", capability=resources(gpu=8)), *rush(6, "a")]
    knobs = {"pools": [PoolKnob("gpu=h100", 1, 4)], "queues": [QueueKnob("a", "capability", ["16", "24", "32"], GPU)]}
    found = answer(documents, wait(110, "a"), **knobs)
    assert found.point.values == ("3", "24")
    applied = simulate(load(lay_over(scenario(documents), [SourceFile("plan.yaml", found.yaml)])))
    [promised] = next(one.measures for one in found.points if one.point == found.point)
    assert max(one["started"] for one in applied.to_json()["jobs"]) == promised.high


def test_growth_adds_to_each_queue_jobs_of_its_own_mix_within_its_own_hours():
    documents = [pool(1), queue("a"), queue("b")]
    documents += [job(f"a{n}", 1 + 7 * (n % 2), at=100 + n, queue="a", run_for=5) for n in range(20)]
    documents += [job(f"b{n}", at=900 + n, queue="b", run_for=5) for n in range(4)]

    def added(seed=0, **more):
        found = changed(documents, percent=50, seed=seed, growth=[50], **more).manifests
        return [
            (one.name[0], one.body["spec"]["tasks"][0]["replicas"], one.at // 100_000)
            for one in found
            if "-g" in one.name
        ]

    assert Counter(added()) == Counter(added(1)) == {("a", 1, 1): 5, ("a", 8, 1): 5, ("b", 1, 9): 2}
    assert added(growing=["b"]) == [("b", 1, 9)] * 2


def test_growth_copies_a_podgroup_with_its_pods_and_a_job_with_its_cancellation():
    gang = [podgroup("gang", 2, at=1), pod("member", at=1, group="gang", count=2, run_for=5)]
    documents = [pool(1), *gang, job("endless", at=9), steps({"at": "29s", "delete": "vcjob/endless"})]
    run = simulate(changed(documents, percent=100, growth=[100]))
    lives = Counter((one["state"], one["ended"] - one["created"] > 10_000) for one in run.to_json()["jobs"])
    assert (lives, run.problems) == ({("Completed", False): 2, ("Deleted", True): 2}, [])


def test_each_growth_has_its_own_answer():
    found = plan([pool(4), *rush(4)], wait(5), pools=[PoolKnob("gpu", 1, 7)], growth=[100, 0, 50])
    assert [one.headline for one in found.answers] == [
        "The cluster as it is meets the goal.",
        "With 50% more jobs: add 2 nodes (16 GPUs) to gpu, which makes 6.",
        "With 100% more jobs: nothing in the ranges given meets the goal.",
    ]
    assert found.verdict == "missed"
