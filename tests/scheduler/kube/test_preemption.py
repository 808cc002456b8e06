"""Whom kube-scheduler evicts, and what a nomination keeps."""

from tests.support import kube
from tests.support import objects as make
from tests.support.outcome import play


def on(node, name, priority, **shape):
    return kube.pod(name, priority, nodeName=node, labels={"app": name}, **shape)


def budget(app):
    spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": app}}}
    return make.manifest("policy/v1", "PodDisruptionBudget", app, spec=spec)


def evicted(*documents, cpu=1, **shape):
    return play(*kube.CLASSES, *documents, kube.pod("urgent", "high", at=5, cpu=cpu, **shape)).evicted


def test_it_evicts_no_more_than_it_must_and_the_lowest_first():
    assert evicted(make.node("n", 3), on("n", "a", "mid"), on("n", "b", "low"), on("n", "c", "mid")) == ["b"]


def test_among_equals_the_youngest_goes():
    assert evicted(make.node("n", 2), on("n", "old", "low"), on("n", "young", "low", at=2)) == ["young"]


def test_an_equal_priority_stays():
    assert evicted(make.node("n", 1), on("n", "a", "high")) == []


def test_it_picks_the_node_whose_highest_victim_is_lowest():
    pods = on("a", "one", "mid", cpu=2), on("b", "two", "low"), on("b", "three", "low")
    assert sorted(evicted(make.node("a", 2), make.node("b", 2), *pods, cpu=2)) == ["three", "two"]


def test_a_budget_is_kept_where_it_can_be_and_broken_where_not():
    guarded = make.node("a", 1), on("a", "guarded", "low"), budget("guarded")
    assert evicted(*guarded, make.node("b", 1), on("b", "other", "mid")) == ["other"]
    assert evicted(*guarded) == ["guarded"]


def test_it_evicts_to_lift_its_anti_affinity():
    pods = on("n", "rival", "mid"), on("n", "bystander", "low")
    assert evicted(make.node("n"), *pods, affinity={"podAntiAffinity": kube.term("rival")}) == ["rival"]


def test_preemption_policy_never():
    never = make.priority_class("patient", 1000, preemptionPolicy="Never")
    played = play(*kube.CLASSES, never, make.node("n", 1), on("n", "a", "low"), kube.pod("urgent", "patient"))
    assert played.pods["urgent"].data["message"].endswith("preemption: not eligible due to preemptionPolicy=Never.")
    assert played.evicted == []


def test_it_breaks_a_gang_of_volcanos():
    assert len(evicted(make.node("n", 2), make.job("train", 2))) == 1


def test_a_nominated_pod_keeps_its_room_from_lower_pods_and_evicts_once():
    victims = on("n", "quick", "low", stop_takes=2), on("n", "slow", "low", stop_takes=8)
    late = kube.pod("urgent", "high", at=1, cpu=2), kube.pod("filler", "low", at=2)
    played = play(*kube.CLASSES, make.node("n", 2), *victims, *late)
    assert sorted(played.evicted) == ["quick", "slow"]
    assert (played.binds, played.started("urgent")) == ({"urgent": "n"}, 9)


def test_a_higher_pod_takes_over_a_nomination():
    pods = on("n", "slow", "low", stop_takes=8), kube.pod("first", "mid", at=1), kube.pod("second", "high", at=2)
    played = play(*kube.CLASSES, make.node("n", 1), *pods)
    assert played.binds == {"second": "n"}
    assert played.pods["first"].data["nominated"] is None
