import pytest

from tests.support.objects import job, node, queue
from tests.support.outcome import play
from tests.support.placement import PREFERRED, REQUIRED, accepting, plugin, refusals, scores, with_plugins

NODES = [*(node(name, labels={"volcano.sh/nodegroup-name": name}) for name in "abc"), node("x")]
JOB, ITS_POD = job("j", at=1, queue="q"), {"name": "j-w-0", "at": 2}


def affinity(required="", preferred="", forbidden="", avoided=""):
    return {
        "nodeGroupAffinity": {REQUIRED: list(required), PREFERRED: list(preferred)},
        "nodeGroupAntiAffinity": {REQUIRED: list(forbidden), PREFERRED: list(avoided)},
    }


@pytest.mark.parametrize(
    ("stated", "strict", "expected"),
    [
        (affinity(required="a", preferred="b"), True, "ab"),
        (affinity(required="a"), False, "a"),
        (affinity(required="ab", forbidden="b"), True, "a"),
        (affinity(forbidden="b"), True, ""),
        (affinity(forbidden="b", avoided="b"), True, "b"),
        (affinity(), True, ""),
        (affinity(), False, "x"),
    ],
)
def test_a_queue_uses_only_the_groups_that_it_names(stated, strict, expected):
    configuration = with_plugins(plugin("nodegroup", {"strict": strict}))
    assert accepting(configuration, *NODES, queue("q", affinity=stated), JOB, **ITS_POD) == expected


@pytest.mark.parametrize(
    ("stated", "ordered", "expected"),
    [
        (affinity(required="ab", preferred="bc"), False, [100, 150, 50]),
        (affinity(required="a", preferred="cb"), True, [100, 25, 50]),
        (affinity(required="abc", avoided="c"), False, [100, 100, -1]),
    ],
)
def test_scores(stated, ordered, expected):
    configuration = with_plugins(plugin("nodegroup", {"enablePreferredOrder": ordered}))
    found = scores("nodegroup", configuration, *NODES, queue("q", affinity=stated), JOB, **ITS_POD)
    assert [found[name] for name in "abc"] == expected


@pytest.mark.parametrize(
    ("hierarchy", "own", "expected"), [(True, {}, "a"), (False, {}, ""), (True, {"affinity": affinity("b")}, "b")]
)
def test_affinity_is_inherited_in_a_hierarchy(hierarchy, own, expected):
    queues = [queue("top", affinity=affinity("a")), queue("middle", parent="top"), queue("q", parent="middle", **own)]
    configuration = with_plugins(plugin("nodegroup", enableHierarchy=hierarchy))
    assert accepting(configuration, *NODES, *queues, JOB, **ITS_POD) == expected


def test_a_refusal_names_the_queue_and_its_groups():
    found = refusals(play(with_plugins("nodegroup"), *NODES, queue("q", affinity=affinity("z")), JOB), "j")
    assert {cause: group["count"] for cause, group in found.items()} == {"no-node-group": 1, "other-node-group": 3}
    assert (found["other-node-group"]["queue"], found["other-node-group"]["nodeGroups"]) == ("queue/q", ["z"])
