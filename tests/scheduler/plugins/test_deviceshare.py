import pytest

from tests.support.objects import conf, job, node, pod, priority_class
from tests.support.outcome import play
from tests.support.placement import plugin, refusals, resident, scores, with_plugins

TWO_CARDS = node("n", more={"volcano.sh/gpu-memory": 32, "volcano.sh/gpu-number": 2})


def sharing(way, *others, **arguments):
    stated = {f"deviceshare.{name}": value for name, value in {f"{way}Enable": True, **arguments}.items()}
    return with_plugins(*others or ["predicates"], plugin("deviceshare", stated))


def gpu_memory(amount):
    return {"more": {"volcano.sh/gpu-memory": amount}}


def vgpu(number=1, annotations=None, **amounts):
    asked = {f"volcano.sh/vgpu-{name}": amount for name, amount in {"number": number, **amounts}.items()}
    return {"more": asked, "annotations": annotations}


def vgpu_node(name="n", cards=2, slots=3, mode="hami-core"):
    made = node(name, 64, more=vgpu(100, memory=1000, cores=1000)["more"])
    register = "".join(f"GPU-{name}{card},{slots},16,NVIDIA-A100,true,{mode}:" for card in range(cards))
    made["metadata"]["annotations"] = {"volcano.sh/node-vgpu-register": register}
    return made


def in_turn(configuration, home, *shapes):
    """Which of the pods start, when they come one after the other."""
    played = play(configuration, home, *(pod(f"p{at}", at + 1, **shape) for at, shape in enumerate(shapes)))
    return "".join("y" if f"p{at}" in played.binds else "-" for at in range(len(shapes)))


@pytest.mark.parametrize(
    ("amounts", "started"), [([16, 16], "yy"), ([17], "-"), ([10, 10, 10, 6], "yy-y"), ([8, 8, 16], "yyy")]
)
def test_shared_memory_must_fit_on_one_card(amounts, started):
    assert in_turn(sharing("GPUSharing"), TWO_CARDS, *map(gpu_memory, amounts)) == started


def test_cards_are_booked_only_beside_predicates():
    assert in_turn(sharing("GPUSharing", "nodeorder"), TWO_CARDS, *map(gpu_memory, [10, 10, 10])) == "yyy"


def test_a_card_is_free_again_when_its_pod_ends():
    pods = [pod(name, 1, run_for=5, **gpu_memory(10)) for name in "ab"]
    assert play(sharing("GPUSharing"), TWO_CARDS, *pods, pod("c", 2, **gpu_memory(10))).started("c") == 6


def test_cards_stay_booked_across_a_change_of_configuration():
    later = conf("allocate", ["predicates", plugin("deviceshare", {"deviceshare.GPUSharingEnable": True})], at=3)
    pods = [pod(name, at, **gpu_memory(10)) for name, at in (("a", 1), ("b", 1), ("c", 5))]
    assert sorted(play(sharing("GPUSharing"), later, TWO_CARDS, *pods).binds) == ["a", "b"]


def test_a_gang_that_is_rolled_back_blocks_its_cards_for_the_rest_of_the_cycle():
    played = play(
        sharing("GPUSharing"), TWO_CARDS, job("big", 3, **gpu_memory(10)), job("small", at=2, **gpu_memory(10))
    )
    assert played.running == {}
    assert {fact: refusals(played, "small")["gpu-memory"][fact] for fact in ("need", "mostFree")} == {
        "need": 10,
        "mostFree": 6,
    }
    assert "1 GpuShare no enough gpu memory on node n." in played.group("small").data["message"]


def test_a_pod_from_a_cluster_holds_the_card_in_its_annotation():
    old = [resident(f"old{card}", "n", annotations={"volcano.sh/gpu-index": card}, **gpu_memory(10)) for card in "01"]
    assert "p" not in play(sharing("GPUSharing"), TWO_CARDS, *old, pod("p", 1, **gpu_memory(10))).binds


def test_whole_cards_must_be_healthy():
    ailing = TWO_CARDS | {"metadata": {"name": "n", "annotations": {"volcano.sh/gpu-unhealthy-ids": "1"}}}
    assert in_turn(sharing("GPUNumber"), ailing, *[{"more": {"volcano.sh/gpu-number": 1}}] * 2) == "y-"


@pytest.mark.parametrize(
    ("shapes", "started"),
    [
        ([vgpu(memory=10)] * 3, "yy-"),
        ([vgpu()] * 3, "yy-"),  # no memory stated takes all of it
        ([vgpu(memory=1)] * 7, "yyyyyy-"),
        ([vgpu(memory=1, cores=60)] * 3, "yy-"),
        ([vgpu(2, memory=1), vgpu(memory=1, cores=100)], "y-"),
        ([vgpu(2, memory=1, cores=100), vgpu(memory=1)], "y-"),
        ([vgpu(3, memory=1)], "-"),
        ([vgpu(annotations={"nvidia.com/use-gputype": "v100,a100"})], "y"),
        ([vgpu(annotations={"nvidia.com/use-gputype": "v100"})], "-"),
        ([vgpu(annotations={"nvidia.com/nouse-gputype": "a100"})], "-"),
        ([vgpu(annotations={"volcano.sh/vgpu-mode": "mps"})], "-"),
    ],
)
def test_vgpu(shapes, started):
    assert in_turn(sharing("VGPU"), vgpu_node(), *shapes) == started


@pytest.mark.parametrize(("policy", "started"), [("binpack", "yyy"), ("spread", "yy-")])
def test_the_policy_chooses_the_card(policy, started):
    shapes = [vgpu(memory=4), vgpu(memory=4), vgpu(memory=16)]
    assert in_turn(sharing("VGPU", SchedulePolicy=policy), vgpu_node(), *shapes) == started


@pytest.mark.parametrize(("policy", "expected"), [("binpack", {"a": 150, "b": 50}), ("spread", {"a": 0, "b": 0})])
def test_only_binpack_scores_nodes(policy, expected):
    old = resident("old", "a", **vgpu(memory=8, annotations={"volcano.sh/vgpu-ids-new": "GPU-a0,NVIDIA,8,0:"}))
    documents = [vgpu_node("a"), vgpu_node("b"), old, pod("p", 1, **vgpu(memory=4))]
    assert scores("deviceshare", sharing("VGPU", SchedulePolicy=policy, ScheduleWeight=2), *documents) == expected


@pytest.mark.parametrize(("annotations", "running"), [({}, 3), ({"volcano.sh/vgpu-podgroup-policy": "spread"}, 2)])
def test_a_group_may_ask_for_separate_cards(annotations, running):
    played = play(sharing("VGPU"), vgpu_node(), job("j", 3, minimum=1, **vgpu(memory=1, annotations=annotations)))
    assert played.running == {"j": running}


def test_pods_under_one_exclusive_rule_share_no_card():
    shapes = [vgpu(memory=1) | {"labels": {"team": team}} for team in "aaab"]
    assert in_turn(sharing("VGPU", GPUExclusiveRules=[{"team": "a"}]), vgpu_node(), *shapes) == "yy-y"


@pytest.mark.parametrize(
    ("configuration", "word"), [(sharing("VGPU"), "MIG"), (sharing("VGPU", GPUSharingEnable=True), "exits")]
)
def test_what_is_left_out_is_named(configuration, word):
    played = play(configuration, vgpu_node(mode="mig"), pod("p", **vgpu()))
    assert any(word in problem.message for problem in played.simulation.problems)


@pytest.mark.parametrize("action", ["preempt", "gangpreempt"])
@pytest.mark.parametrize(("wanted", "evicted"), [(16, True), (17, False)])
def test_nobody_is_evicted_for_a_pod_that_no_card_could_hold(action, wanted, evicted):
    plugins = ["predicates", plugin("deviceshare", {"deviceshare.GPUSharingEnable": True})]
    configuration = conf(f"allocate, {action}", ["priority"], plugins)
    jobs = [job("old", 2, **gpu_memory(16)), job("new", at=5, priority="high", **gpu_memory(wanted))]
    assert bool(play(configuration, priority_class("high", 9), TWO_CARDS, *jobs, until=8).evicted) is evicted


@pytest.mark.parametrize(
    ("wanted", "mode", "starts"),
    [("mig", "hami-core", False), ("hami-core", "mig", False), ("mig", "mig", True), (None, "mig", True)],
)
def test_a_pod_that_names_a_vgpu_mode_needs_a_node_in_that_mode(wanted, mode, starts):
    shape = vgpu(annotations=wanted and {"volcano.sh/vgpu-mode": wanted})
    assert in_turn(sharing("VGPU"), vgpu_node(mode=mode), shape) == "-y"[starts]
