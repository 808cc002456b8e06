import pytest

from scheduler_core.model.selectors import matches_labels, matches_node_term, selects_node, untolerated_taints

LABELS = {"zone": "a", "gpus": "8"}


def expression(key, operator, *values):
    return {"matchExpressions": [{"key": key, "operator": operator, "values": list(values)}]}


@pytest.mark.parametrize(
    ("selector", "matches"),
    [
        (None, False),
        ({}, True),
        ({"matchLabels": {"zone": "a"}}, True),
        ({"matchLabels": {"zone": "a", "rack": "1"}}, False),
        (expression("zone", "In", "a", "b"), True),
        (expression("rack", "In", "1"), False),
        (expression("zone", "NotIn", "a"), False),
        (expression("rack", "NotIn", "1"), True),
        (expression("zone", "Exists"), True),
        (expression("zone", "DoesNotExist"), False),
        (expression("zone", "Resembles", "a"), False),
        ({"matchLabels": {"zone": "a"}} | expression("rack", "Exists"), False),
    ],
)
def test_label_selector(selector, matches):
    assert matches_labels(selector, LABELS) is matches


@pytest.mark.parametrize(
    ("term", "matches"),
    [
        ({}, False),
        (expression("gpus", "Gt", "7"), True),
        (expression("gpus", "Gt", "8"), False),
        (expression("gpus", "Lt", "10"), True),
        (expression("zone", "Lt", "10"), False),
        (expression("rack", "Lt", "10"), False),
        ({"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["n"]}]}, True),
        ({"matchFields": [{"key": "metadata.name", "operator": "NotIn", "values": ["n"]}]}, False),
    ],
)
def test_node_selector_term(term, matches):
    assert matches_node_term(term, "n", LABELS) is matches


@pytest.mark.parametrize(
    ("selector", "zones", "selected"),
    [({}, "ba", True), ({}, "b", False), ({}, "", False), ({"gpus": "4"}, "a", False)],
)
def test_a_node_must_match_the_selector_and_one_term(selector, zones, selected):
    required = {"nodeSelectorTerms": [expression("zone", "In", zone) for zone in zones]}
    affinity = {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": required}}
    assert selects_node({"nodeSelector": selector, "affinity": affinity}, "n", LABELS) is selected


@pytest.mark.parametrize(
    ("toleration", "tolerated"),
    [
        ({"key": "gpu", "value": "a100"}, True),
        ({"key": "gpu"}, False),
        ({"key": "gpu", "operator": "Exists"}, True),
        ({"key": "tpu", "operator": "Exists"}, False),
        ({"operator": "Exists"}, True),
        ({"operator": "Exists", "effect": "NoExecute"}, False),
    ],
)
def test_toleration(toleration, tolerated):
    hard, soft = {"key": "gpu", "value": "a100", "effect": "NoSchedule"}, {"key": "old", "effect": "PreferNoSchedule"}
    assert untolerated_taints([hard, soft], [toleration]) == ([] if tolerated else [hard])
