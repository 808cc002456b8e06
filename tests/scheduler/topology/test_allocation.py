import pytest

from tests.support.objects import job, node, pod, podgroup, queue, steps, task
from tests.support.outcome import play
from tests.support.placement import hypernode, resident, with_plugins

CONF = with_plugins("predicates", "proportion", "nodeorder", "network-topology-aware")
# Each node takes one pod. Racks a (3 nodes) and b (2) are under one spine; rack c (4) stands alone.
NODES = [node(f"{rack}{index}", 1) for rack, size in zip("abc", (3, 2, 4), strict=True) for index in range(size)]
RACKS = [hypernode(rack, 1, {"regexMatch": {"pattern": f"^{rack}"}}, tierName="rack") for rack in "abc"]
FABRIC = [*NODES, *RACKS, hypernode("spine", 2, "a", "b")]


def hard(tier):
    return {"networkTopology": {"mode": "hard", "highestTierAllowed": tier}}


def partitioned(count, size, minimum=None, **policy):
    made = task("w", count * size, minimum)
    return [made | {"partitionPolicy": {"totalPartitions": count, "partitionSize": size, **policy}}]


def racks(played, name="j"):
    """The rack of each of the job's pods, in their order."""
    return "".join(home[0] for pod_, home in sorted(played.binds.items()) if pod_.startswith(name))


@pytest.mark.parametrize(
    ("replicas", "topology", "expected"),
    [
        (2, hard(1), "bb"),
        (3, hard(1), "aaa"),
        (4, hard(2), "cccc"),
        (5, hard(1), ""),
        (5, hard(2), "aaabb"),
        (6, hard(2), ""),
        (3, {"networkTopology": {"mode": "hard", "highestTierName": "rack"}}, "aaa"),
        (5, {"networkTopology": {"mode": "hard", "highestTierName": "rack"}}, ""),
        (5, {"networkTopology": {"mode": "soft", "highestTierAllowed": 1}}, "aaabb"),
        (9, {"networkTopology": {"mode": "soft"}}, "aaabbcccc"),
    ],
)
def test_a_job_takes_the_lowest_and_fullest_hypernode_that_holds_it(replicas, topology, expected):
    assert "".join(sorted(racks(play(CONF, *FABRIC, job("j", replicas, spec=topology))))) == expected


@pytest.mark.parametrize(
    "selector",
    [
        {"regexMatch": {"pattern": "[[:alpha:]]1$"}},
        {
            "labelMatch": {
                "matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": ["a1", "b1", "c1"]}]
            }
        },
    ],
)
def test_members_by_pattern_or_label(selector):
    played = play(CONF, *NODES, hypernode("ones", 1, selector), job("j", 3, spec=hard(1)))
    assert sorted(played.binds.values()) == ["a1", "b1", "c1"]


def test_the_reason_has_the_nearest_miss():
    facts = play(CONF, *FABRIC, job("j", 5, spec=hard(1))).reasons("j")["no-hypernode-fits"].facts
    assert (facts["highestTier"], facts["need"], facts["hypernodes"], facts["tried"]) == (1, {"cpu": 5}, 3, 0)
    assert (facts["nearest"]["hypernode"], facts["nearest"]["free"]["cpu"]) == ("hypernode/c", 4)


def test_a_hypernode_with_room_in_total_may_still_fail_on_its_nodes():
    played = play(CONF, *NODES, RACKS[2], job("j", 5, cpu="600m", spec=hard(1)))
    reason = played.reasons("j")["no-hypernode-fits"]
    assert (reason.facts["tried"], [cause.code for cause in reason.causes]) == (1, ["no-node-fits"])
    assert "In hyperNode c: 0/4 nodes are unavailable: 4 Insufficient cpu." in played.group("j").data["message"]


def test_the_topology_is_not_blamed_for_a_full_queue():
    played = play(CONF, *FABRIC, queue("q", capability={"cpu": "1"}), job("j", 2, queue="q", spec=hard(1)))
    assert played.group("j").reason.causes[0].code == "queue-share-spent"


@pytest.mark.parametrize(("replicas", "expected"), [(3, "aaa"), (5, "")])
def test_an_elastic_job_needs_room_for_all_its_pending_pods(replicas, expected):
    assert racks(play(CONF, *FABRIC, job("j", replicas, minimum=2, spec=hard(1)))) == expected


def test_later_pods_are_tied_to_the_hypernode_of_the_first():
    pods = [pod("j-first", group="j", count=2), pod("j-later", 5, group="j")]
    played = play(CONF, *FABRIC, podgroup("j", 2, **hard(1)), *pods)
    assert racks(played) == "bb"
    assert played.reasons("j")["no-hypernode-fits"].facts["within"] == "hypernode/b"


def test_pods_that_were_already_bound_tie_the_rest():
    pods = [resident("j-old", "c0", group="j"), pod("j-new", 1, group="j")]
    assert racks(play(CONF, *FABRIC, podgroup("j", 2, **hard(1)), *pods)) == "cc"


def test_the_tie_lapses_with_the_last_pod():
    pods = [pod("j-first", group="j", run_for=2), pod("j-later", 5, group="j", count=4)]
    assert racks(play(CONF, *FABRIC, podgroup("j", 1, **hard(1)), *pods)) == "bcccc"


@pytest.mark.parametrize(
    ("tasks", "topology", "expected"),
    [
        (partitioned(2, 2, **hard(1)), hard(1), "cccc"),
        (partitioned(2, 3, **hard(1)), {}, "aaaccc"),
        (partitioned(2, 3, **hard(1)), hard(2), ""),
        (partitioned(3, 3, **hard(1)), {}, ""),
        (partitioned(3, 3, minimum=6, minPartitions=2, **hard(1)), {}, "aaaccc"),
    ],
)
def test_each_partition_keeps_to_its_own_limit(tasks, topology, expected):
    assert racks(play(CONF, *FABRIC, job("j", tasks=tasks, spec=topology))) == expected


def test_the_reason_names_the_partition_that_found_no_room():
    played = play(CONF, *FABRIC, job("j", tasks=partitioned(3, 3, **hard(1))))
    facts = played.reasons("j")["no-hypernode-fits"].facts
    assert (facts["subGroup"], facts["nearest"]["hypernode"], facts["nearest"]["free"]["cpu"]) == (
        "w-2",
        "hypernode/b",
        2,
    )


def test_partitions_start_whole_without_any_topology():
    played = play(node("n", 5), job("j", tasks=partitioned(3, 2, minimum=2, minPartitions=1)))
    assert sorted(played.binds) == ["j-w-0", "j-w-1", "j-w-2", "j-w-3"]


@pytest.mark.parametrize("cpu", [0, 1, 100])
def test_a_partitions_limit_without_the_plugin_gets_the_warning_whatever_becomes_of_the_job(cpu):
    tasks = [task("w", 4, cpu=cpu) | {"partitionPolicy": {"totalPartitions": 2, "partitionSize": 2, **hard(1)}}]
    played = play(*FABRIC, job("j", tasks=tasks))
    assert "topology-ignored" in [problem.code for problem in played.simulation.problems]


def test_without_the_plugin_the_limit_is_ignored_with_a_warning():
    played = play(*FABRIC, job("j", 5, spec=hard(1)))
    assert played.running == {"j": 5}
    assert "topology-ignored" in [problem.code for problem in played.simulation.problems]


@pytest.mark.parametrize(
    ("extra", "fault"),
    [([hypernode("other", 2, "a")], "two-parents"), ([hypernode("x", 2, "y"), hypernode("y", 3, "x")], "cycle")],
)
def test_a_broken_tree_stops_only_jobs_with_a_topology(extra, fault):
    played = play(CONF, *FABRIC, *extra, job("j", spec=hard(1)), job("plain"))
    assert played.running == {"plain": 1}
    assert played.reasons("j")["hypernodes-broken"].facts["fault"] == fault


def test_a_job_starts_when_a_new_hypernode_makes_room():
    wider = steps({"at": "5s", "apply": hypernode("spine", 2, "a", "b", "c")})
    assert play(wider, CONF, *FABRIC, job("j", 6, spec=hard(2))).started("j-w-0") == 5


def test_a_hypernodes_members_are_reported_when_they_change():
    played = play(*FABRIC, node("b2", at=3), node("unrelated", at=5))
    reports = [(c.at, c.data) for c in played.changes if c.name == "spine" and "nodes" in c.data]
    members = ["a0", "a1", "a2", "b0", "b1"]
    assert reports == [(0, {"tier": 2, "nodes": members}), (3000, {"tier": 2, "nodes": [*members, "b2"]})]
