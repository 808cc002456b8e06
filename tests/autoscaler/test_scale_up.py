import pytest

from scheduler_core.model.problems import InputError
from tests.support import objects as make
from tests.support import storage
from tests.support.answers import fixes, lines, scenario_of, why
from tests.support.pools import NO_ENQUEUE, node_changes, pool
from tests.support.workloads import daemon_set, replicated, run, step


def on(*documents, until=200, **settings):
    return run(*documents, node=False, until=until, **settings)


def added(*documents, **settings):
    return {name: at for name, (at, *_) in node_changes(on(*documents, **settings)).items() if at}


def test_a_pool_grows_at_the_next_scan_by_as_many_nodes_as_the_pods_fill():
    result = on(pool(), NO_ENQUEUE, make.job("j", replicas=5, cpu=4, at=3))
    assert node_changes(result) == {"p-0": [70], "p-1": [70], "p-2": [70]}
    assert (result.at(69).states, result.at(70).states) == ({"Pending": 5}, {"Running": 5})
    assert set(result.events("TriggeredScaleUp")) == {"pod triggered scale-up: [{p 0->3 (max: 10)}]"}


@pytest.mark.parametrize(
    ("shape", "ready_at"),
    [
        ({"at": 9}, 80),
        ({"at": 3, "gpu": 1}, 100),
        ({"at": 3, "annotations": {"cluster-autoscaler.kubernetes.io/pod-scale-up-delay": "45s"}}, 110),
    ],
)
def test_new_pods_are_left_for_a_later_scan(shape, ready_at):
    assert added(pool(gpu=8), NO_ENQUEUE, make.job("j", **shape)) == {"p-0": ready_at}


def test_pods_of_kube_scheduler_count_too():
    web = replicated("Deployment", replicas=3, cpu=5, schedulerName="default-scheduler")
    assert added(pool(count=1), web) == {"p-1": 70, "p-2": 70}


def test_daemon_sets_take_their_part_of_each_new_node():
    assert len(added(pool(), NO_ENQUEUE, daemon_set(cpu=1), make.job("j", replicas=4, cpu=4))) == 4


BY_NODE = {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}}


@pytest.mark.parametrize(
    ("rule", "nodes"),
    [
        ({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [BY_NODE]}}}, 3),
        ({"topologySpreadConstraints": [BY_NODE | {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}]}, 1),
    ],
)
def test_the_estimate_follows_the_rules_between_pods(rule, nodes):
    assert len(added(pool(), NO_ENQUEUE, replicated("Deployment", replicas=3, **rule))) == nodes


def test_the_pool_that_wastes_least_is_chosen():
    pools = [pool("large", cpu=64, memory=256), pool("snug", cpu=8, memory=32), pool("tiny", cpu=2, memory=8)]
    assert list(added(*pools, NO_ENQUEUE, make.job("j", cpu=6, memory=16))) == ["snug-0"]


def test_the_pool_in_the_zone_of_a_pods_volume_is_chosen():
    pools = [pool("snug", cpu=1, labels={storage.ZONE: "a"}), pool("large", labels={storage.ZONE: "b"})]
    disk = [storage.volume("disk", zone="b"), storage.claim("data", volumeName="disk")]
    assert list(added(*pools, *disk, NO_ENQUEUE, make.job("j", volumes=storage.mounts("data")))) == ["large-0"]


def test_one_pool_grows_in_a_scan():
    pools = [pool(name, labels={"pool": name}) for name in "ab"]
    jobs = [make.job(name, nodeSelector={"pool": name}) for name in "ab"]
    assert sorted(added(*pools, NO_ENQUEUE, *jobs).values()) == [70, 80]


def test_a_pool_is_brought_back_to_its_least_size_under_a_new_name():
    result = on(pool(count=2, least=2), steps=[step(15, delete="node/p-1")])
    assert node_changes(result) == {"p-0": [0], "p-1": [0, 15], "p-2": [80]}


def test_a_queues_limit_does_not_keep_its_pods_from_bringing_nodes_that_they_cannot_use():
    limited = make.queue("q", capability=make.resources(cpu=8))
    result = on(pool(count=1), limited, make.job("j", replicas=3, minimum=1, cpu=8, queue="q"), until=3600)
    assert (len(result.state.records["node"]), result.states) == (3, {"Running": 1, "Pending": 2})


GATED = {"schedulingGates": [{"name": "example.com/hold"}]}
FULL = make.job("first", cpu=8)


@pytest.mark.parametrize(
    ("documents", "cause"),
    [
        ([pool(count=1), make.job("j", replicas=4, cpu=8)], "Volcano enqueues by the nodes that exist"),
        (
            [pool(count=2), NO_ENQUEUE, make.job("j", replicas=4, cpu=8)],
            "finds room for its 2 Unschedulable pods on p-0 and p-1. The gang needs that room for 2 other pods",
        ),
        ([pool(), NO_ENQUEUE, make.job("j", **GATED)], "behind a scheduling gate"),
        ([pool(), NO_ENQUEUE, make.job("j", gpu=1)], "A node of pool p has no GPUs, and the pod needs 1."),
        (
            [pool(), NO_ENQUEUE, daemon_set(cpu=2), make.job("j", cpu=7)],
            "has 8 CPUs, of which DaemonSets take 2, and the pod needs 7",
        ),
        ([pool(taints=[{"key": "k", "effect": "NoSchedule"}]), NO_ENQUEUE, make.job("j")], "untolerated taint"),
        ([pool(count=1, greatest=1), NO_ENQUEUE, FULL, make.job("j", at=2)], "playground/max-count"),
        (
            [pool(), NO_ENQUEUE, make.priority_class("spare", -11), make.job("j", priorityClassName="spare")],
            "expendable",
        ),
        (
            [pool(count=2), make.queue("q", capability={"cpu": "1"}), make.job("j", 2, minimum=1, queue="q")],
            "It knows nothing of queues",
        ),
    ],
)
def test_why_says_what_keeps_a_job_from_triggering_a_scale_up(documents, cause):
    text = why("vcjob/j", *documents, until=100).text
    assert "It triggers no scale-up." in text
    assert cause in text
    assert not added(*documents)


@pytest.mark.parametrize(
    ("until", "words"),
    [
        (5, "has yet to see its pods"),
        (15, "The autoscaler will add 2 nodes to pool p at 40s."),
        (50, "by 2 nodes at 40s. New nodes of pool p will be ready for its 2 Unschedulable pods at 1m40s."),
        (200, "It triggered a scale-up of pool p by 2 nodes at 40s."),
    ],
)
def test_why_follows_a_scale_up(until, words):
    answer = why("vcjob/j", pool(gpu=8), NO_ENQUEUE, make.job("j", replicas=2, gpu=8, at=3), until=until)
    assert words in answer.text
    assert "A new one takes 1m." in " ".join(lines(answer, "autoscaler"))


def test_a_gang_that_partly_fits_gets_too_few_nodes_and_a_higher_least_size_mends_that():
    documents = [pool(count=2), NO_ENQUEUE, make.job("j", replicas=5, cpu=8)]
    assert "by 1 node at 10s. It now triggers no other." in why("vcjob/j", *documents, until=200).text
    assert fixes("vcjob/j", *documents, until=200)["pool-min"].title == "Keep at least 5 nodes in pool p"


def test_a_run_in_which_a_pool_only_grows_and_shrinks_is_ended_unless_a_job_has_yet_to_finish():
    documents = [pool(count=2), NO_ENQUEUE, make.job("j", replicas=5, cpu=8, at=2)]
    assert [problem.code for problem in on(*documents, until=None).warnings] == ["autoscaler-loop"]
    other = [make.node("big", cpu=40), make.job("first", cpu=40, run_for=5000)]
    assert on(*documents, *other, until=None).states["Running"] == 5


def test_a_pool_whose_node_would_be_refused_does_not_grow():
    result = on(pool(labels={"not a key": "x"}), NO_ENQUEUE, make.job("j"))
    assert (node_changes(result), list(result.state.refusals)) == ({}, ["node/p"])


def test_fix_raises_the_greatest_size():
    documents = [pool(count=1, greatest=1), NO_ENQUEUE, FULL, make.job("j", replicas=2, cpu=8, at=2)]
    assert fixes("vcjob/j", *documents, until=200)["pool-max"].title == "Let pool p grow to 3 nodes"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"count": None}, "needs playground/count"),
        ({"least": 11}, "more than the playground/max-count of 10"),
        ({"greatest": 10**9}, "PLAYGROUND_MAX_NODES"),
    ],
)
def test_bounds_that_make_no_sense_are_errors(options, words):
    with pytest.raises(InputError, match=words):
        scenario_of(pool(**options))
