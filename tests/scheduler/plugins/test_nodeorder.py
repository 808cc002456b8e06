"""The expected scores are worked out by hand from Kubernetes' formulas."""

import pytest

from scheduler_core.scheduler.plugins.nodeorder import NodeOrder
from tests.support.objects import job, manifest, node, pod, template
from tests.support.outcome import play
from tests.support.placement import (
    HOST,
    PREFERRED,
    ZONE,
    near,
    plugin,
    resident,
    scores,
    spread,
    term,
    with_plugins,
)

ZONED = [*(node(name, labels={ZONE: zone}) for name, zone in zip("abc", "xxy", strict=True)), node("d")]


def only(scorer, weight=1):
    weights = {argument.name: 0 for argument in NodeOrder.ARGUMENTS} | {f"{scorer}.weight": weight}
    return plugin("nodeorder", weights)


def scored_by(scorer, *documents, weight=1, **which):
    found = scores("nodeorder", with_plugins("predicates", only(scorer, weight)), *documents, **which)
    return [found[name] for name in sorted(found)]


def preferring(kind, *weighted):
    return {kind: {PREFERRED: [{"weight": weight, "podAffinityTerm": one} for weight, one in weighted]}}


@pytest.mark.parametrize(
    ("scorer", "request_", "expected"),
    [
        ("leastrequested", {"cpu": 1, "memory": 1}, [(50 + 70) // 2, (66 + 85) // 2]),
        ("leastrequested", {"cpu": 1}, [(50 + 78) // 2, (66 + 97) // 2]),  # as if for 200Mi
        ("leastrequested", {"cpu": 0}, [(61 + 78) // 2, (96 + 97) // 2]),  # and for 100m
        ("mostrequested", {"cpu": 1, "memory": 1}, [(50 + 30) // 2, (33 + 14) // 2]),
        ("balancedresource", {"cpu": 1, "memory": 1}, [90, 90]),
        ("balancedresource", {"cpu": 1}, [85, 83]),
        ("balancedresource", {"cpu": 1, "memory": 1, "gpu": 1}, [89, 63]),
        ("balancedresource", {"cpu": 0}, [0, 0]),
    ],
)
def test_utilisation(scorer, request_, expected):
    cluster = [node("a", 8, 10, gpu=4), resident("old", "a", cpu=3, memory=2), node("b", 3, 7, gpu=1)]
    assert scored_by(scorer, *cluster, pod("p", 1, **request_)) == expected


@pytest.mark.parametrize(("scorer", "expected"), [("leastrequested", [75, 87]), ("balancedresource", [100, 100])])
def test_what_a_node_does_not_have_is_left_out(scorer, expected):
    assert scored_by(scorer, node("a", 4, 0), node("b", 8, 0), pod("p", 1)) == expected


def test_a_weight_multiplies_the_whole_number():
    assert scored_by("mostrequested", node("a", 3, 0), node("b", 7, 0), pod("p", 1), weight=5) == [165, 70]


def test_preferred_node_affinity_is_relative_to_the_best_candidate():
    def wants(weight, key, value):
        return {
            "weight": weight,
            "preference": {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]},
        }

    affinity = {"nodeAffinity": {PREFERRED: [wants(10, ZONE, "x"), wants(20, HOST, "a"), wants(99, HOST, "e")]}}
    documents = [*ZONED, node("e", unschedulable=True), pod("p", 1, affinity=affinity)]
    assert scored_by("nodeaffinity", *documents) == [100, 33, 0, 0, 0]


@pytest.mark.parametrize(
    ("tolerated", "expected"), [("", [100, 67, 0]), ("x", [100, 100, 0]), ("xyz", [100, 100, 100])]
)
def test_soft_taints(tolerated, expected):
    def tainted(name, keys):
        return node(name, taints=[{"key": key, "effect": "PreferNoSchedule"} for key in keys])

    new = pod("p", 1, tolerations=[{"key": key, "operator": "Exists"} for key in tolerated])
    assert scored_by("tainttoleration", tainted("a", ""), tainted("b", "x"), tainted("c", "xyz"), new) == expected


@pytest.mark.parametrize(
    ("own", "neighbours", "expected"),
    [
        (preferring("podAffinity", (10, term("db", ZONE))), {}, [100, 100, 0, 0]),
        (preferring("podAntiAffinity", (10, term("db"))), {}, [0, 100, 100, 100]),
        (preferring("podAffinity", (10, term("db", ZONE)), (20, term("db"))), {}, [100, 33, 0, 0]),
        ({}, preferring("podAffinity", (5, term("web", ZONE))), [100, 100, 0, 0]),
        (
            preferring("podAffinity", (10, term("db", ZONE))),
            preferring("podAntiAffinity", (30, term("web"))),
            [0, 100, 66, 66],
        ),
        ({}, near(term("web")), [0, 0, 0, 0]),  # Volcano gives a neighbour's required affinity no weight
    ],
)
def test_pod_affinity(own, neighbours, expected):
    pods = [resident("db", "a", affinity=neighbours), pod("p", 1, affinity=own, labels={"app": "web"})]
    assert scored_by("podaffinity", *ZONED, *pods) == expected


@pytest.mark.parametrize(
    ("key", "skew", "expected"),
    [
        (HOST, 1, [0, 100, 50, 100]),  # 2 and 1 pods, times ln 6, round to 4 and 2
        (ZONE, 1, [33, 33, 100, 0]),  # times ln 4, to 3 and 1
        (ZONE, 3, [60, 60, 100, 0]),
    ],
)
def test_soft_spread(key, skew, expected):
    old = [resident(f"old-{number}", home, "web") for number, home in enumerate("aac")]
    new = pod("p", 1, topologySpreadConstraints=[spread("web", key, skew, "ScheduleAnyway")])
    assert scored_by("podtopologyspread", *ZONED, *old, new) == expected


def deployment():
    spec = {"replicas": 4, "selector": {"matchLabels": {"app": "web"}}, "template": template(labels={"app": "web"})}
    spec["template"]["spec"]["restartPolicy"] = "Always"
    return manifest("apps/v1", "Deployment", "web", spec=spec)


@pytest.mark.parametrize(
    ("workload", "nodes_used"),
    [(deployment(), 2), (job("j", 4, spec={"plugins": {"svc": []}}), 2), (job("j", 4), 1)],
)
def test_the_pods_of_a_replica_set_or_a_service_are_spread_unasked(workload, nodes_used):
    packing = plugin("nodeorder", {"leastrequested.weight": 0, "mostrequested.weight": 1, "balancedresource.weight": 0})
    played = play(with_plugins("predicates", packing), node("a"), node("b"), workload)
    assert (len(played.binds), len(set(played.binds.values()))) == (4, nodes_used)


def test_an_image_counts_by_its_size_and_by_how_many_nodes_have_it():
    nodes = [node(name) for name in "abcd"]
    for one in nodes[:2]:
        one["status"]["images"] = [{"names": ["busybox:latest"], "sizeBytes": 1000 * 2**20}]
    assert scored_by("imagelocality", *nodes, pod("p", 1)) == [48, 48, 0, 0]  # (500 - 23) / (1000 - 23)


@pytest.mark.parametrize(("plugins", "homes"), [(["predicates"], "aabb"), ([], "aaaa")])
def test_without_predicates_it_does_not_see_the_placements_of_its_own_cycle(plugins, homes):
    played = play(with_plugins(*plugins, only("leastrequested")), node("a", 9), node("b", 8), job("j", 4, cpu=2))
    assert "".join(sorted(played.binds.values())) == homes
