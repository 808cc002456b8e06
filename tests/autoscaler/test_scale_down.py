import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.answers import scenario_of, why
from tests.support.pools import NO_ENQUEUE, node_changes, pool
from tests.support.workloads import batch_job, daemon_set, replicated, run

SAFE = "cluster-autoscaler.kubernetes.io/safe-to-evict"
# It joins late, so that the pods start on the pool's node.
SPARE = make.node("spare", at=30, gpu=8)


def on(*documents, until=3000, **settings):
    return run(*documents, node=False, until=until, **settings)


def removed(*documents, **settings):
    return {name: span[1] for name, span in node_changes(on(*documents, **settings)).items() if span[1:]}


def test_idle_nodes_go_after_ten_minutes_down_to_the_least_size_and_ten_at_a_time():
    gone = removed(pool(count=13, least=1, greatest=20))
    assert sorted(gone.values()) == [605] * 10 + [615] * 2


def test_a_run_without_an_end_settles_once_the_pool_has_shrunk():
    result = on(pool(count=1), daemon_set(), make.job("j", cpu=6, run_for=100), until=None)
    assert (node_changes(result), result.played.simulation.outcome.ended) == ({"p-0": [0, 715]}, "settled")
    assert "Running" not in result.states


def test_nothing_goes_within_ten_minutes_of_a_scale_up():
    pools = [pool("idle", count=1, cpu=1), pool("busy")]
    assert removed(*pools, NO_ENQUEUE, make.job("j", cpu=8, at=295)) == {"idle-0": 905}


@pytest.mark.parametrize(
    ("gpus", "shape", "goes"),
    [
        (0, {"cpu": 4}, True),
        (0, {"cpu": 5}, False),
        (0, {"memory": 33}, False),
        (8, {"cpu": 8, "gpu": 4}, True),
        (8, {"gpu": 5}, False),
    ],
)
def test_a_node_is_emptied_if_at_most_half_is_requested_and_a_gpu_node_goes_by_its_gpus(gpus, shape, goes):
    result = on(pool(count=1, gpu=gpus), SPARE, replicated("Deployment", replicas=1, **shape))
    assert [pod.data["node"] for pod in result.pods.values()] == ["spare" if goes else "p-0"]
    assert len(result.state.evictions) == goes


def budget(least):
    spec = {"minAvailable": least, "selector": {"matchLabels": {"app": "web"}}}
    return make.manifest("policy/v1", "PodDisruptionBudget", "b", spec=spec)


def web(**shape):
    made = replicated("Deployment", replicas=1)
    made["spec"]["template"] = make.template(labels={"app": "web"}, restartPolicy="Always", **shape)
    return made


@pytest.mark.parametrize(
    ("documents", "cause"),
    [
        ([make.job("j")], "j-w-0 belongs to no ReplicaSet, StatefulSet or Kubernetes Job"),
        ([make.pod("bare")], "bare has no controller"),
        ([web(annotations={SAFE: "false"})], 'safe-to-evict: "false"'),
        ([web(volumes=[{"name": "v", "emptyDir": {}}])], "emptyDir or hostPath"),
        ([web(volumes=[{"name": "v", "hostPath": {"path": "/data"}}])], "emptyDir or hostPath"),
        ([web(), budget(1)], "allows no disruption"),
        ([web(nodeSelector={"pool": "p"})], "fits no other node"),
        ([daemon_set(cpu=5)], "more than half of its CPUs"),
    ],
)
def test_why_says_what_keeps_a_node(documents, cause):
    assert cause in why("node/p-0", pool(count=1, labels={"pool": "p"}), SPARE, *documents, until=3000).text


@pytest.mark.parametrize(
    "workload",
    [make.job("j", annotations={SAFE: "true"}), web(volumes=[{"name": "v", "emptyDir": {"medium": "Memory"}}])],
)
def test_a_pod_that_is_safe_to_evict_moves(workload):
    result = on(pool(count=1), SPARE, workload)
    assert ([pod.data["node"] for pod in result.pods.values()], list(result.state.records["node"])) == (
        ["spare"],
        ["spare"],
    )


def test_a_masked_scenario_keeps_what_holds_a_node():
    given = scenario_of(pool(count=1), SPARE, web(volumes=[{"name": "v", "hostPath": {"path": "/data"}}]), until=900)
    state = simulate(load([mask_scenario(given).file])).state()
    assert [verdict.reason.facts["hindrance"] for verdict in state.records["autoscaler"].values()] == ["local-storage"]


def test_a_job_is_still_listed_once_its_pods_have_gone_with_their_node():
    result = on(pool(count=1), batch_job(run_for=10, schedulerName="default-scheduler"))
    assert (result.pods, [job.state for job in jobs_of(result.state)]) == ({}, ["Completed"])


def test_a_node_that_is_annotated_stays():
    assert not removed(pool(count=1, notes={"cluster-autoscaler.kubernetes.io/scale-down-disabled": "true"}))


def test_a_node_that_a_pod_held_is_looked_at_again_only_every_five_minutes():
    """Held at 10s, 310s and 610s; free at 400s, so unneeded from 610s."""
    assert removed(pool(count=1), make.job("j", run_for=400)) == {"p-0": 1215}


def test_two_half_empty_nodes_do_not_both_count_on_the_other():
    result = on(pool(count=2), replicated("Deployment", replicas=2, cpu=3))
    assert (len(result.state.records["node"]), result.states) == (1, {"Running": 2})


def test_new_pods_keep_off_an_unneeded_node():
    jobs = [make.job("first", cpu=4), make.job("second", at=60)]
    assert len({pod.data["node"] for pod in on(pool(count=2), *jobs, until=100).pods.values()}) == 1


def test_the_waiting_pods_of_a_stuck_gang_keep_the_nodes():
    documents = [pool(count=2), NO_ENQUEUE, make.job("j", replicas=4, cpu=8)]
    assert "counting 1 waiting pod" in why("node/p-0", *documents, until=3000).text
