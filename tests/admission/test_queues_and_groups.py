import pytest

from tests.support import objects as make
from tests.support.workloads import run, step

ORG = make.queue("org", capability={"cpu": "8"}, deserved={"cpu": "6"}, guarantee={"cpu": "2"})


def weighted(name, path, weights):
    return make.queue(name, annotations={"volcano.sh/hierarchy": path, "volcano.sh/hierarchy-weights": weights})


def hypernode(*selectors, **spec):
    members = [{"type": "Node", "selector": selector} for selector in selectors]
    return make.manifest("topology.volcano.sh/v1alpha1", "HyperNode", "rack", spec={"members": members, **spec})


def patch(at, name, **spec):
    return step(at, patch=f"queue/{name}", **{"with": {"spec": spec}})


@pytest.mark.parametrize(
    ("release", "queues"), [("v1.15.1", {"default": "root", "root": ""}), ("v1.7.0", {"default": ""})]
)
def test_the_standing_queues_are_those_of_the_release(release, queues):
    records = run(volcano=release).state.records["queue"]
    assert {name: record.data["parent"] for name, record in records.items()} == queues


@pytest.mark.parametrize(("on", "refusals"), [(False, 0), (True, 2)])
def test_queue_amounts_checked(on, refusals):
    queues = ORG, make.queue("a", guarantee={"cpu": "1"}), make.queue("b", parent="org", capability={"cpu": "9"})
    assert len(run(*queues, switches={"queue-amounts-checked": on}).refusals) == refusals


def test_a_weighted_path_is_put_under_the_root():
    result = run(weighted("a", "sci/a", "2/3"))
    assert list(result.state.manifest(result["queue/a"])["metadata"]["annotations"].values()) == ["root/sci/a", "1/2/3"]


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        ([make.queue("a", weight=70000)], "spec.weight in body should be less than or equal to 65535"),
        ([make.queue("a", parent="a")], "queue a cannot use itself as parent"),
        ([make.queue("a", deserved={"cpu": "4"}, capability={"cpu": "2"})], "deserved[cpu]=4 must be <= capability"),
        ([make.queue("root", capability={"cpu": "1"})], "root queue's resource attributes"),
        ([ORG, make.queue("a", parent="org", capability={"cpu": "9"})], "=9 exceeds its ancestor's capability=8"),
        (
            [ORG, make.queue("a", parent="org", deserved={"nvidia.com/gpu": "1"})],
            "memory 0.00, nvidia.com/gpu 1000.00)",
        ),
        (
            [ORG, make.queue("a", parent="org", deserved={"cpu": "3"}, guarantee={"cpu": "3"})],
            "sum of children's guarantee (cpu 3000.00, memory 0.00) exceeds parent's guarantee limit (cpu 2000.00",
        ),
        (
            [make.queue("q0"), *(make.queue(f"q{n + 1}", parent=f"q{n}") for n in range(5))],
            "queue q5 exceeds the maximum allowed depth of 5",
        ),
        (
            [make.queue("busy"), make.job("j", 2, queue="busy"), make.queue("a", at=5, parent="busy")],
            "queue busy cannot be the parent queue of queue a because it has allocated Pods: 2",
        ),
        ([weighted("a", "root/a", "1")], "must have the same length"),
        ([weighted("a", "root/a", "1/0")], "0 in the 1/0 must be larger than 0"),
        (
            [weighted("a", "root/a/b", "1/1/1"), weighted("b", "root/a", "1/1")],
            "root/a is not allowed to be in the sub",
        ),
        ([make.podgroup("g", queue="x")], 'unable to find queue: queue.scheduling.volcano.sh "x" not found'),
        ([make.podgroup("g", networkTopology={"highestTierAllowed": 1, "highestTierName": "rack"})], "simultaneously."),
        ([hypernode({"exactMatch": {"name": "n"}})], "spec.tier: Required value"),
        ([hypernode({"exactMatch": {"name": "n"}, "labelMatch": {}}, tier=1)], "Only one of ExactMatch, RegexMatch"),
        ([hypernode({"regexMatch": {"pattern": "n(?=x)"}}, tier=1)], "member regexMatch pattern is invalid"),
        ([hypernode(tier=1)], "member must have at least one member"),
    ],
)
def test_creation_is_refused(documents, message):
    (refusal,) = run(*documents).refusals
    assert message in refusal.facts["message"]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([step(5, delete="queue/default")], "`default` queue can not be deleted"),
        ([step(5, delete="queue/org")], "queue org can not be deleted because it has 1 child queues: team"),
        ([patch(5, "org", capability={"cpu": "6"})], "=6 is smaller than its descendants' max capability=7"),
        ([patch(5, "org", deserved={"cpu": "3"})], "queue org validation failed: sum of children's deserved"),
        ([patch(5, "org", parent="team")], "exceeds the maximum allowed depth"),
        ([step(4, command="CloseQueue", target="queue/team"), patch(5, "team", weight=2)], "queue state must be in"),
    ],
)
def test_a_change_to_the_tree_is_refused(steps, message):
    team = make.queue("team", parent="org", capability={"cpu": "7"}, deserved={"cpu": "4"})
    (refusal,) = run(ORG, team, make.job("j", queue="team"), steps=steps).refusals
    assert message in refusal.facts["message"]
