"""What the actions did before and after each change: on its example, and where that leaves something out."""

import re

import pytest

from scheduler_core import Settings, SourceFile, load, simulate
from scheduler_core.releases.examples import example_of
from scheduler_core.simulation.simulation import Simulation
from tests.support.objects import conf, job, manifest, node, queue
from tests.support.outcome import Played, play

RECLAIM = conf("allocate, reclaim", [{"name": "gang", "enableReclaimable": False}, "conformance"], ["predicates"])
OWNER_AND_BORROWER = [queue("a", reclaimable=False), queue("b")]


def example(switch, release, **more):
    return Played(Simulation(load([SourceFile("example.yaml", example_of(switch))], Settings(release, **more))))


def roles(pods):
    return " ".join(sorted(re.sub(r"(-w)?-\d+$", "", name) for name in pods))


@pytest.mark.parametrize(
    ("switch", "before", "evicted_before", "after", "evicted_after"),
    [
        ("reclaim-by-job", "v1.13.3", "borrower borrower borrower borrower", "v1.14.0", ""),
        ("reclaim-only-when-starving", "v1.10.2", "borrower borrower borrower", "v1.11.0", "borrower"),
        ("reclaim-asks-allocatable", "v1.10.2", "", "v1.11.0", "borrower borrower"),
        ("reclaim-stops-when-room", "v1.14.4", "borrower borrower", "v1.15.0", "borrower"),
        ("reclaim-victims-in-order", "v1.8.2", "dear", "v1.9.0", "cheap"),
        ("victims-by-queue", "v1.9.1", "cheap", "v1.10.0", "dear"),
        ("victims-tie-by-task", "v1.14.4", "dear", "v1.15.0", "cheap"),
        ("victims-afresh-in-each-tier", "v1.10.2", "", "v1.11.0", "cheap"),
        ("evictions-per-node", "v1.14.4", "large small", "v1.15.0", "large"),
        ("preempt-without-victims", "v1.7.0", "", "v1.8.0", "cheap"),
        ("preempt-bound-pods", "v1.8.1", "", "v1.8.2", "cheap"),
        ("preempt-best-effort-pods", "v1.8.2", "", "v1.9.0", "cheap"),
        ("preemptable-within-job", "v1.9.1", "marked", "v1.10.0", ""),
        ("preemption-policy-never", "v1.10.2", "cheap", "v1.11.0", ""),
        ("preempt-skips-topology-jobs", "v1.13.3", "cheap", "v1.14.0", ""),
        ("preempt-evicts-victim-tasks", "v1.11.2", "guest", "v1.12.0", ""),
        ("reprieve-highest-first", "v1.14.2", "dear large", "v1.14.3", "cheap large"),
        ("nominated-pods-do-not-preempt", "v1.12.4", "cheap lingering", "v1.13.0", "lingering"),
    ],
)
def test_who_is_evicted(switch, before, evicted_before, after, evicted_after):
    assert [roles(example(switch, release).evicted) for release in (before, after)] == [evicted_before, evicted_after]


@pytest.mark.parametrize(
    ("switch", "before", "bound_before", "after", "bound_after"),
    [
        ("allocate-by-namespace", "v1.7.0", "cheap", "v1.8.0", "urgent"),
        ("queue-order-after-each-job", "v1.9.1", "of-a of-a", "v1.10.0", "of-a of-b"),
        ("allocate-continues-after-failure", "v1.9.1", "", "v1.10.0", "either-small"),
        ("error-cache-by-role", "v1.9.1", "", "v1.10.0", "driver executor"),
        ("gated-pods-wait", "v1.9.1", "free", "v1.10.0", ""),
        ("backfill-in-order", "v1.8.2", "cheap", "v1.9.0", "urgent"),
        ("backfill-takes-pipelined", "v1.8.2", "sized", "v1.9.0", "sized tiny"),
        ("backfill-stops-at-failure", "v1.11.2", "", "v1.12.0", "tiny"),
        ("hypernode-gradients", "v1.13.3", "", "v1.14.0", "wide wide wide wide"),
        ("hypernode-for-all-pending", "v1.14.4", "elastic elastic", "v1.15.0", ""),
        ("subgroups-need-hard-topology", "v1.14.0", "", "v1.14.1", "parts parts parts parts"),
        ("preempt-asks-allocatable", "v1.8.2", "cheap cheap cheap cheap", "v1.9.0", "cheap cheap urgent"),
        ("nominated-node-awaited", "v1.12.4", "cheap urgent", "v1.13.0", "cheap"),
        ("rolled-back-victims-stay-gone", "v1.14.4", "spared", "v1.15.0", "same-port spared"),
    ],
)
def test_who_is_bound(switch, before, bound_before, after, bound_after):
    assert [roles(example(switch, release).binds) for release in (before, after)] == [bound_before, bound_after]


@pytest.mark.parametrize(
    ("switch", "name", "before", "node_before", "after", "node_after"),
    [
        ("nominated-node-first", "gang-a-0", "v1.11.2", "better", "v1.12.0", "freed"),
        ("hard-topology-scores-nodes", "gang-w-1", "v1.12.4", "b1", "v1.13.0", "a2"),
        ("soft-topology-as-hard", "gang-w-0", "v1.14.2", "best", "v1.14.3", "next"),
    ],
)
def test_where_a_pod_goes(switch, name, before, node_before, after, node_after):
    assert [example(switch, release).binds[name] for release in (before, after)] == [node_before, node_after]


@pytest.mark.parametrize(
    ("switch", "name", "before", "after", "first"),
    [
        ("preempt-in-queue-order", "urgent-blue", "v1.13.2", "v1.13.3", "best"),
        ("reclaim-in-node-order", "lender", "v1.9.1", "v1.10.0", "n-0"),
        ("backfill-scores-nodes", "tiny", "v1.8.1", "v1.8.2", "wanted"),
    ],
)
def test_what_was_left_to_chance_falls_by_the_seed(switch, name, before, after, first):
    old, new = ({example(switch, one, seed=seed).binds[name] for seed in range(4)} for one in (before, after))
    assert (len(old) > 1, new) == (True, {first})


@pytest.mark.parametrize(
    ("switch", "release", "group", "code"),
    [
        ("backfill-stops-at-failure", "v1.11.2", "tiny", "backfill-stopped"),
        ("subgroups-need-hard-topology", "v1.14.0", "parts", "subgroups-passed-over"),
        ("preempt-best-effort-pods", "v1.8.2", "urgent", "best-effort"),
        ("preempt-bound-pods", "v1.8.1", "urgent", "not-running-yet"),
        ("gated-pods-wait", "v1.9.1", "both", "pods-gated"),
    ],
)
def test_a_job_that_waits_only_on_that_release_is_told_why(switch, release, group, code):
    assert code in example(switch, release).reasons(group)


def test_a_node_that_the_error_cache_refuses_is_named_so():
    groups = example("error-cache-by-role", "v1.9.1").reasons("both")["no-node-fits"].facts["groups"]
    assert [group["cause"] for group in groups] == ["selector", "refused-earlier"]


def test_phases():
    failed = [example("failed-pods-count-as-ended", release).group("one").state for release in ("v1.10.2", "v1.11.0")]
    assert failed == ["Inqueue", "Completed"]
    runs = [example("running-once-bound", release).changes for release in ("v1.12.4", "v1.13.0")]
    assert [next(c.at for c in run if (c.kind, c.state) == ("podgroup", "Running")) for run in runs] == [1000, 2000]


def test_reclaim_by_task_counts_no_free_room_and_so_evicts_in_vain():
    nodes = [node("first", 3, labels={"pool": "a"}), node("second", 3, labels={"pool": "b"})]
    borrowers = [job(name, cpu=cpu, queue="b", nodeSelector={"pool": name}) for name, cpu in (("a", 1), ("b", 3))]
    objects = [RECLAIM, *nodes, *OWNER_AND_BORROWER, *borrowers, job("owner", cpu=3, at=5, queue="a")]
    assert [play(*objects, volcano=one).evicted for one in ("v1.13.3", "v1.14.0")] == [["a-w-0", "b-w-0"], ["a-w-0"]]


def test_reclaim_by_task_leaves_a_queue_at_its_first_job_that_asks_too_much():
    shares = conf("allocate, reclaim", [{"name": "gang", "enableReclaimable": False}], ["proportion", "predicates"])
    owners = [job("huge", cpu=7, at=5, queue="a"), job("small", at=7, queue="a")]
    objects = [shares, node("n"), *OWNER_AND_BORROWER, job("borrower", 8, minimum=1, queue="b"), *owners]
    old, new = (play(*objects, volcano=release) for release in ("v1.13.3", "v1.15.1"))
    assert (old.evicted, old.reasons("small")["reclaim-stopped"].facts["job"]) == (
        [],
        f"podgroup/{old.group('huge').name}",
    )
    assert new.running["small"] == 1


@pytest.mark.parametrize(("weight", "running"), [(1, {"a": 4, "b": 4}), (3, {"a": 2, "b": 6})])
def test_drf_shares_among_namespaces_by_weight_in_v1_7(weight, running):
    hard = {"volcano.sh/namespace.weight": str(weight)}
    quota = manifest("v1", "ResourceQuota", "weight", namespace="b", spec={"hard": hard})
    jobs = [job(name, 8, minimum=1, metadata={"namespace": name}) for name in "ab"]
    run = play(conf("allocate", ["gang"], ["drf", "predicates"]), quota, *jobs, node("n", at=3), volcano="v1.7.0")
    assert run.running == running


@pytest.mark.parametrize(
    ("release", "percentage", "chosen"),
    [("v1.8.2", None, "z-last"), ("v1.9.0", None, "a-first"), ("v1.9.0", 100, "z-last"), ("v1.8.2", 0, "a-first")],
)
def test_the_flag_overrides_how_many_nodes_a_release_looks_at(release, percentage, chosen):
    flags = f"  flags: {{scheduler: [--percentage-nodes-to-find={percentage}]}}\n" * (percentage is not None)
    text = example_of("adaptive-nodes-to-find").replace("  until:", f"{flags}  until:")
    run = simulate(load([SourceFile("example.yaml", text)], Settings(release)))
    assert run.state().records["pod"]["default/choosy"].data["node"] == chosen
