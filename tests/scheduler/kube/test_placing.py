"""Where kube-scheduler puts a pod, when, and what it says where it cannot."""

from collections import Counter

from scheduler_core.history.events import all_events
from scheduler_core.history.jobs import jobs_of
from scheduler_core.simulation.simulation import Simulation
from tests.support import kube
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.outcome import play
from tests.support.runs import scenario_of


def test_a_pod_is_bound_at_once_with_no_podgroup():
    played = play(make.node("n"), kube.pod("web", at=1.5))
    assert played.started("web") == 1.5
    assert not played.state.records["podgroup"]
    assert [(event.reason, event.source) for event in all_events(played.state)] == [("Scheduled", "default-scheduler")]
    assert [job.ref for job in jobs_of(played.state)] == ["pod/default/web"]


def test_it_takes_the_emptiest_node_whatever_volcano_is_told():
    packing = make.conf("enqueue, allocate", ["gang", "binpack"])
    played = play(packing, make.node("a"), make.node("b"), make.pod("old", nodeName="a"), kube.pod("web"))
    assert played.binds["web"] == "b"


def test_gpus_do_not_count_in_its_balance():
    nodes = make.node("a", 8, 8, gpu=1), make.node("b", 8, 8, gpu=4)
    played = play(*nodes, make.pod("old", cpu=1, memory=1, nodeName="b"), kube.pod("web", cpu=1, memory=1, gpu=1))
    assert played.binds["web"] == "a"


def test_a_required_affinity_of_a_running_pod_draws_the_pod_that_it_selects():
    old = make.pod("old", nodeName="a", affinity={"podAffinity": kube.term("web")})
    assert play(make.node("a"), make.node("b"), old, kube.pod("web", labels={"app": "web"})).binds["web"] == "a"


def test_anti_affinity_holds_against_a_pod_placed_in_the_same_instant():
    loner = kube.pod("loner", affinity={"podAntiAffinity": kube.term("web")})
    assert play(make.node("n"), loner, kube.pod("web", labels={"app": "web"})).binds == {"loner": "n"}


def test_a_pod_is_tried_again_when_its_partner_comes():
    crowd = kube.pod("huge", count=30, cpu=100)
    follower = kube.pod("follower", affinity={"podAffinity": kube.term("web")})
    assert play(make.node("n"), crowd, follower, kube.pod("web", at=5, labels={"app": "web"})).started("follower") == 5


def test_replicas_are_spread_over_nodes_of_unequal_size():
    played = play(make.node("small", 8), make.node("large", 64), kube.deployment("web", 4))
    assert Counter(played.binds.values()) == {"small": 2, "large": 2}


def test_freed_room_goes_by_priority_then_by_age_and_before_volcanos_cycle():
    never = make.priority_class("patient", 5, preemptionPolicy="Never")
    waiting = [
        kube.pod("second", at=2, run_for=1),
        kube.pod("third", at=3),
        kube.pod("first", "patient", at=4, run_for=1),
    ]
    played = play(make.node("n", 1), never, kube.pod("old", run_for=10), make.job("train", at=1), *waiting)
    assert [played.started(name) for name in ("first", "second", "third")] == [10, 11, 12]
    assert "train-w-0" not in played.binds


def test_a_gate_holds_it_back_until_it_is_removed():
    lift = make.steps({"at": "5s", "patch": "pod/web", "with": {"spec": {"schedulingGates": None}}})
    assert play(make.node("n"), kube.pod("web", schedulingGates=[{"name": "a"}]), lift).started("web") == 5


def test_each_node_answers_with_its_first_filter_and_every_shortage():
    taint = [{"key": "a", "effect": "NoSchedule"}]
    nodes = [make.node("tiny", 1, 1), make.node("tainted", 1, taints=taint), make.node("full", 2)]
    played = play(*nodes, make.pod("old", nodeName="full"), kube.pod("web", cpu=2, memory=2))
    assert played.pods["web"].data["message"] == (
        "0/3 nodes are available: 1 Insufficient memory, 1 node(s) had untolerated taint(s), 2 Insufficient cpu. "
        "no new claims to deallocate, preemption: 0/3 nodes are available: "
        "1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling."
    )


def test_each_replica_has_a_reason_of_its_own():
    played = play(make.node("n"), kube.pod("web", count=2, cpu=9))
    assert [pod.reason.causes[0].facts["pod"] for pod in played.pods.values()] == [f"pod/default/web-{n}" for n in "01"]


def test_a_copy_goes_on_like_the_original():
    original = Simulation(scenario_of(make.node("n", 2), kube.pod("web", count=5, run_for=4)))
    list(original.advance(1000))
    copy = original.copy()
    assert (rest := list(copy.advance()))
    assert rest == list(original.advance())


def test_a_dumped_pod_that_is_being_deleted_is_not_placed():
    going = dumped(kube.pod("going", stop_takes=5))
    going["metadata"]["deletionTimestamp"] = "2026-03-01T12:00:00Z"
    assert list(play(make.node("n"), going, kube.pod("web")).binds) == ["web"]


def test_a_dumped_pod_that_claims_to_run_on_no_node_gives_back_the_room_that_it_gets():
    odd = dumped(kube.pod("odd", cpu=8), status={"phase": "Running"})
    played = play(make.node("n"), odd, kube.pod("web", at=1), make.steps({"at": "5s", "delete": "pod/odd"}))
    assert played.started("web") <= 5
