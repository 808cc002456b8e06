import pytest

from tests.support.objects import job, node, task
from tests.support.outcome import play
from tests.support.placement import plugin, scores, with_plugins

STRONG = plugin("task-topology", {"task-topology.weight": 10})


def training(workers=2, **rules):
    annotations = {f"volcano.sh/task-topology-{name.replace('_', '-')}": text for name, text in rules.items()}
    return job("j", at=1, tasks=[task("ps", 2), task("worker", workers)], metadata={"annotations": annotations})


def housemates(played):
    """The initials of the roles on each node."""
    homes = {}
    for name, home in sorted(played.binds.items()):
        homes[home] = homes.get(home, "") + name[2]
    return sorted(homes.values())


@pytest.mark.parametrize(
    ("rules", "others", "expected"),
    [
        ({}, "nodeorder", ["p", "p", "w", "w"]),
        ({"affinity": "ps,worker"}, "nodeorder", ["ppww"]),
        ({"affinity": "worker"}, "nodeorder", ["p", "p", "ww"]),
        ({"affinity": "ps,worker", "anti_affinity": "ps"}, "nodeorder", ["pw", "pw"]),
        ({}, "binpack", ["ppww"]),
        ({"anti_affinity": "ps,worker"}, "binpack", ["pp", "ww"]),
        ({"anti_affinity": "ps;worker;ps,worker"}, "binpack", ["p", "p", "w", "w"]),
    ],
)
def test_roles_are_drawn_together_or_kept_apart(rules, others, expected):
    played = play(with_plugins("predicates", others, STRONG), *map(node, "abcd"), training(**rules))
    assert housemates(played) == expected


def test_a_node_scores_by_how_much_of_the_bucket_it_can_hold():
    documents = [with_plugins("task-topology"), node("a", 8), node("b", 2), training(affinity="ps,worker")]
    assert scores("task-topology", *documents, name="j-ps-0", at=2) == {"a": 100, "b": 50}


@pytest.mark.parametrize(("order", "first"), [("ps,worker", "j-ps-0"), ("worker,ps", "j-worker-0")])
def test_the_stated_order_decides_who_goes_first(order, first):
    elastic = training(affinity="ps,worker", task_order=order)
    elastic["spec"]["minAvailable"] = 1
    assert list(play(with_plugins("task-topology"), node("a", 1), elastic).binds) == [first]


def test_an_unknown_role_voids_all_rules_with_a_warning():
    documents = [with_plugins("predicates", "nodeorder", STRONG), *map(node, "abcd"), training(affinity="ps,wroker")]
    played = play(*documents)
    assert housemates(played) == ["p", "p", "w", "w"]
    assert any("'wroker'" in problem.message for problem in played.simulation.problems)


@pytest.mark.parametrize(("actions", "warned"), [("allocate", False), ("allocate, preempt", True)])
def test_the_case_in_which_volcano_panics_is_named(actions, warned):
    played = play(with_plugins("task-topology", actions=actions), node("a", 3), training(affinity="ps,worker"))
    assert any("panic" in problem.message for problem in played.simulation.problems) is warned
