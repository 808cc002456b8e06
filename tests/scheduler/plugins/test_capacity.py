import pytest

from tests.support.objects import conf, job, node, queue, resources
from tests.support.outcome import play

LOOSE_GANG = {"name": "gang", "enableReclaimable": False}


def capacity(hierarchy=False, **arguments):
    plugin = {"name": "capacity", "enableHierarchy": hierarchy, "arguments": arguments}
    return conf("enqueue, allocate, reclaim", ["priority", LOOSE_GANG], ["predicates", plugin])


def greedy(name, **more):
    return job(name, **{"replicas": 8, "minimum": 1, "queue": f"q{name}"} | more)


def deserving(name, cpu, **more):
    return queue(name, deserved=resources(cpu), **more)


@pytest.mark.parametrize(
    ("queues", "running"),
    [
        pytest.param([deserving("qa", 2), deserving("qb", 6)], {"a": 2, "b": 6}, id="in proportion to deserved"),
        pytest.param([queue("qa"), deserving("qb", 8)], {"b": 8}, id="a queue that deserves nothing comes last"),
        pytest.param([deserving("qa", 1, priority=5), deserving("qb", 7)], {"a": 8}, id="queue priority comes first"),
        pytest.param(
            [deserving("qa", 1, capability=resources(1)), deserving("qb", 1)], {"a": 1, "b": 7}, id="capability"
        ),
    ],
)
def test_two_queues_start_together(queues, running):
    assert play(capacity(), node("n"), *queues, greedy("a"), greedy("b"), until=1).running == running


@pytest.mark.parametrize(
    ("lender", "owner", "evicted", "reason"),
    [
        pytest.param(deserving("qa", 2), deserving("qb", 4), 4, None, id="what was borrowed"),
        pytest.param(queue("qa"), deserving("qb", 4), 4, None, id="a queue that deserves nothing"),
        pytest.param(deserving("qa", 6), deserving("qb", 4), 0, "within-deserved", id="not below its deserved"),
        pytest.param(deserving("qa", 2), deserving("qb", 3), 0, "beyond-deserved", id="not in order to borrow"),
    ],
)
def test_a_gang_of_four_takes_back(lender, owner, evicted, reason):
    run = play(capacity(), node("n"), lender, owner, greedy("a"), job("b", 4, at=5, queue="qb"))
    assert len(run.evicted) == evicted
    assert reason in run.reasons("b") if reason else run.running["b"] == 4


def test_a_victim_must_hold_something_that_the_claimant_asks_for():
    queues = [queue("qa"), queue("qb", deserved=resources(gpu=1))]
    run = play(
        capacity(), node("n", gpu=1, more={"pods": 8}), *queues, greedy("a"), job("b", at=5, queue="qb", cpu=0, gpu=1)
    )
    assert (run.evicted, "no-shared-resource" in run.reasons("b")) == ([], True)


def test_children_share_their_parents_capability():
    tree = [queue("team", capability=resources(4)), queue("qa", parent="team"), queue("qb", parent="team")]
    run = play(capacity(True), node("n"), *tree, greedy("a", replicas=3), greedy("b", at=3))
    assert run.running == {"a": 3, "b": 1}
    assert run.reasons("b")["queue-share-spent"].facts["queue"] == "queue/team"


def family(left_deserves):
    parents = [deserving("left", left_deserves), deserving("right", 2)]
    return [*parents, deserving("qa", 1, parent="left"), deserving("qb", 2, parent="right")]


@pytest.mark.parametrize(("level", "left_deserves", "evicted"), [(0, 8, 2), (1, 8, 0), (1, 4, 2)])
def test_ancestor_reclaim_level_spares_a_family_that_is_within_its_share(level, left_deserves, evicted):
    objects = [node("n"), *family(left_deserves), greedy("a"), job("b", 2, at=5, queue="qb")]
    assert len(play(capacity(True, ancestorReclaimLevel=level), *objects).evicted) == evicted


def test_the_nearest_relative_gives_back_first():
    tree = [
        deserving("team", 4),
        deserving("qa", 1, parent="team"),
        deserving("qb", 1, parent="team"),
        deserving("qc", 1),
    ]
    jobs = [greedy("a", replicas=2), greedy("c", replicas=6), job("b", at=5, queue="qb")]
    assert play(capacity(True), node("n"), *tree, *jobs).evicted == ["a-w-1"]
