import pytest

from tests.support.objects import job, manifest, node, pod, steps
from tests.support.outcome import play
from tests.support.placement import (
    HOST,
    ZONE,
    accepting,
    apart,
    near,
    plugin,
    refusals,
    resident,
    spread,
    term,
    with_plugins,
)

TAINT = {"key": "reserved", "effect": "NoSchedule"}
# a and b share a zone, c has one to itself, and d is in none.
ZONED = [*(node(name, labels={ZONE: zone}) for name, zone in zip("abc", "xxy", strict=True)), node("d")]
WEB = {"labels": {"app": "web"}}


def listening(made, *ports):
    made["spec"]["containers"][0]["ports"] = [{"containerPort": 80, "hostPort": 80} | port for port in ports]
    return made


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ({}, "ad"),
        ({"nodeSelector": {"disk": "ssd"}}, "d"),
        ({"tolerations": [{"key": "reserved", "operator": "Exists"}]}, "acd"),
        ({"tolerations": [{"key": "node.kubernetes.io/unschedulable", "operator": "Exists"}]}, "abd"),
        ({"tolerations": [{"operator": "Exists"}]}, "abcd"),
    ],
)
def test_cordons_taints_and_selectors(spec, expected):
    soft = node("a", taints=[TAINT | {"effect": "PreferNoSchedule"}])
    nodes = [soft, node("b", unschedulable=True), node("c", taints=[TAINT]), node("d", labels={"disk": "ssd"})]
    assert accepting(*nodes, pod("p", 1, **spec)) == expected


def test_a_refusal_names_the_taint_and_the_selector():
    nodes = [node("a"), node("b", labels={"disk": "ssd"}, taints=[TAINT])]
    played = play(*nodes, job("j", nodeSelector={"disk": "ssd"}))
    found = refusals(played, "j")
    assert (found["taint"]["nodes"], found["taint"]["taints"]) == (["b"], [TAINT])
    assert (found["selector"]["nodes"], found["selector"]["nodeSelector"]) == (["a"], {"disk": "ssd"})


@pytest.mark.parametrize(
    ("held", "wanted", "expected"),
    [
        ({}, {}, "b"),
        ({}, {"hostPort": 81}, "ab"),
        ({}, {"protocol": "UDP"}, "ab"),
        ({}, {"hostIP": "10.0.0.1"}, "b"),
        ({"hostIP": "10.0.0.1"}, {}, "b"),
        ({"hostIP": "10.0.0.1"}, {"hostIP": "10.0.0.2"}, "ab"),
    ],
)
def test_host_ports(held, wanted, expected):
    pods = [listening(resident("old", "a"), held), listening(pod("p", 1), wanted)]
    assert accepting(node("a"), node("b"), *pods) == expected


def test_a_terminating_pod_keeps_its_port_and_its_place_in_the_pod_count():
    old = [listening(resident("x", "a", stop_takes=5), {}), resident("y", "b", stop_takes=5)]
    deletions = steps({"at": "1s", "delete": "pod/x"}, {"at": "1s", "delete": "pod/y"})
    documents = [deletions, node("a"), node("b", more={"pods": 1}), *old, listening(pod("p", 2), {})]
    assert accepting(*documents, at=2) == ""
    assert play(*documents).started("p") == 6


@pytest.mark.parametrize(
    ("affinity", "labels", "expected"),
    [
        (near(term("db")), {}, "a"),
        (near(term("db", ZONE)), {}, "ab"),
        (near(term("db", ZONE), term("cache", ZONE)), {}, ""),  # one pod must match both
        (near(term("web", ZONE)), {}, ""),
        (near(term("web", ZONE)), {"app": "web"}, "abc"),  # the first of its kind
        (near(term("db", ZONE)), {"app": "db"}, "ab"),
        (apart(term("db")), {}, "bcd"),
        (apart(term("db", ZONE)), {}, "cd"),
        (apart(term("db"), term("cache")), {}, "cd"),
        (apart({"labelSelector": {}, "topologyKey": HOST, "matchLabelKeys": ["app"]}), {"app": "db"}, "bcd"),
        (apart({"labelSelector": {}, "topologyKey": HOST, "mismatchLabelKeys": ["app"]}), {"app": "db"}, "acd"),
        (apart({"topologyKey": HOST}), {}, "abcd"),
    ],
)
def test_pod_affinity(affinity, labels, expected):
    pods = [resident("db", "a"), resident("cache", "b"), pod("p", 1, affinity=affinity, labels=labels)]
    assert accepting(*ZONED, *pods) == expected


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        ({}, ""),
        ({"namespaces": ["data"]}, "a"),
        ({"namespaceSelector": {}}, "a"),
        ({"namespaceSelector": {"matchLabels": {"tier": "storage"}}}, "a"),
        ({"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "data"}}}, "a"),
        ({"namespaceSelector": {"matchLabels": {"tier": "web"}}}, ""),
    ],
)
def test_a_term_reaches_other_namespaces_only_when_it_says_so(scope, expected):
    namespace = manifest("v1", "Namespace", "data", labels={"tier": "storage"})
    pods = [resident("db", "a", namespace="data"), pod("p", 1, affinity=near(term("db", **scope)))]
    assert accepting(*ZONED, namespace, *pods) == expected


def test_a_neighbours_anti_affinity_keeps_a_pod_away():
    assert accepting(*ZONED, resident("db", "a", affinity=apart(term("web", ZONE))), pod("p", 1, **WEB)) == "cd"


@pytest.mark.parametrize(("arrives", "running"), [(1, {"db": 1, "web": 1}), (3, {"db": 1})])
def test_the_anti_affinity_of_a_pod_placed_in_the_same_cycle_is_overlooked(arrives, running):
    pods = [job("db", at=1, affinity=apart(term("web"))), job("web", at=arrives, **WEB)]
    assert play(node("a"), *pods).running == running


def test_a_gang_counts_its_own_trial_placements_and_leaves_none_behind():
    rule = {"affinity": apart(term("web")), **WEB}
    played = play(node("a"), node("b"), job("big", 3, **rule), job("small", 2, **rule))
    assert sorted(played.binds.values()) == ["a", "b"]
    assert played.running == {"small": 2}


@pytest.mark.parametrize(
    ("homes", "constraint", "more", "expected"),
    [
        ("", spread("web"), {}, "abc"),
        ("a", spread("web"), {}, "c"),
        ("a", spread("web", skew=2), {}, "abc"),
        ("a", spread("web", HOST), {}, "bcd"),
        ("a", spread("web"), {"labels": {}}, "abc"),  # the pod itself adds nothing
        ("ac", spread("web"), {}, "abc"),
        ("ac", spread("web", minDomains=3), {}, ""),
        ("a", spread("web"), {"nodeSelector": {ZONE: "x"}}, "ab"),
        ("a", spread("web", nodeAffinityPolicy="Ignore"), {"nodeSelector": {ZONE: "x"}}, ""),
        ("a", spread("web", labelSelector={}), {}, "abc"),
        ("a", spread("web", when="ScheduleAnyway"), {}, "abcd"),
    ],
)
def test_topology_spread(homes, constraint, more, expected):
    old = [resident(f"old-{home}", home, "web") for home in homes]
    assert accepting(*ZONED, *old, pod("p", 1, topologySpreadConstraints=[constraint], **WEB | more)) == expected


@pytest.mark.parametrize(("policy", "expected"), [("Ignore", ""), ("Honor", "a")])
def test_a_tainted_zone_counts_as_empty_unless_taints_are_honoured(policy, expected):
    nodes = [node("a", labels={ZONE: "x"}), node("b", labels={ZONE: "y"}, taints=[TAINT])]
    new = pod("p", 1, topologySpreadConstraints=[spread("web", nodeTaintsPolicy=policy)], **WEB)
    assert accepting(*nodes, resident("old", "a", "web"), new) == expected


@pytest.mark.parametrize(
    ("rule", "expected"),
    [({"topologySpreadConstraints": [spread("web")]}, "abc"), ({"affinity": apart(term("web", ZONE))}, "cd")],
)
def test_a_terminating_pod_counts_for_anti_affinity_but_not_for_spread(rule, expected):
    old = [steps({"at": "1s", "delete": "pod/old"}), resident("old", "a", "web", stop_takes="never")]
    assert accepting(*ZONED, *old, pod("p", 2, **rule, **WEB), at=2) == expected


@pytest.mark.parametrize(
    ("argument", "new"),
    [
        ("NodeAffinityEnable", pod("p", 1, nodeSelector={"disk": "ssd"}, tolerations=[{"operator": "Exists"}])),
        ("TaintTolerationEnable", pod("p", 1)),
        ("NodePortsEnable", listening(pod("p", 1, tolerations=[{"operator": "Exists"}]), {})),
        ("PodAffinityEnable", pod("p", 1, affinity=apart(term("old")), tolerations=[{"operator": "Exists"}])),
        (
            "PodTopologySpreadEnable",
            pod("p", 1, topologySpreadConstraints=[spread("old")], tolerations=[{"operator": "Exists"}]),
        ),
    ],
)
@pytest.mark.parametrize("enabled", [True, False])
def test_each_filter_can_be_turned_off(argument, new, enabled):
    configuration = with_plugins(plugin("predicates", {f"predicate.{argument}": enabled}))
    cluster = [node("a", taints=[TAINT]), listening(resident("old", "a"), {})]
    assert accepting(configuration, *cluster, new) == ("" if enabled else "a")
