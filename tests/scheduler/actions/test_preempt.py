import pytest

from tests.support.objects import conf, job, node, pod, podgroup, priority_class, queue, steps, task
from tests.support.outcome import play

CLASSES = [priority_class("low", 10), priority_class("mid", 100), priority_class("high", 1000)]
LOOSE_GANG = {"name": "gang", "enablePreemptable": False}
PREEMPT = conf("allocate, preempt, backfill", ["priority", LOOSE_GANG, "conformance"], ["predicates", "nodeorder"])
UNTOUCHABLE = {"volcano.sh/preemptable": "false"}


def low(name="a", replicas=4, **more):
    return job(name, replicas, minimum=1, priority="low", **more)


def high(replicas=2, **more):
    return job("h", replicas, at=5, priority="high", **more)


@pytest.mark.parametrize(
    ("objects", "evicted", "reason"),
    [
        pytest.param([low(), high()], ["a-w-3", "a-w-2"], None, id="as few as it takes, the last pods first"),
        pytest.param(
            [job("m", 2, priority="mid"), low("a", 2), high(3)], ["a-w-1", "a-w-0", "m-w-1"], None, id="lowest"
        ),
        pytest.param([low(), high(3, minimum=1)], ["a-w-3"], "not-starving", id="only for the minimum"),
        pytest.param([low(), job("h", 2, at=5, priority="low")], [], "priority-not-lower", id="equal priority"),
        pytest.param([queue("q"), low(queue="q"), high()], [], "other-queue", id="another queue"),
        pytest.param([low(annotations=UNTOUCHABLE), high()], [], "marked-not-preemptable", id="annotation"),
        pytest.param([low(labels=UNTOUCHABLE), high()], [], "marked-not-preemptable", id="label"),
        pytest.param([low(), high(5)], [], "eviction-rolled-back", id="not for part of a gang"),
        pytest.param([low(), high(nodeSelector={"x": "y"})], [], "no-node-fits", id="no node would do"),
        pytest.param([low(), high(1, cpu=5)], [], "no-victims", id="too big for any node"),
    ],
)
def test_who_is_evicted(objects, evicted, reason):
    run = play(PREEMPT, *CLASSES, node("n", 4), *objects)
    assert run.evicted == evicted
    assert reason in run.reasons("h") if reason else run.running["h"] == len(evicted)


def test_a_pod_whose_class_never_preempts_waits():
    polite = priority_class("polite", 1000, preemptionPolicy="Never")
    run = play(PREEMPT, *CLASSES, polite, node("n", 4), low(), high(priorityClassName="polite"))
    assert (run.evicted, "never-preempts" in run.reasons("h")) == ([], True)


def test_a_task_of_higher_priority_evicts_one_of_its_own_job():
    tasks = [task("w", 2, 0, priorityClassName="low"), task("m", 1, 0, cpu=2, priorityClassName="high")]
    late_master = steps({"at": "5s", "patch": "node/n", "with": {"metadata": {"labels": {"master": "yes"}}}})
    tasks[1]["template"]["spec"]["nodeSelector"] = {"master": "yes"}
    run = play(
        conf("allocate, preempt", ["priority"], ["predicates"]),
        *CLASSES,
        node("n", 3),
        job("a", minimum=1, tasks=tasks),
        late_master,
    )
    assert run.evicted == ["a-w-1"]


def test_the_eviction_says_for_whom_and_why_this_pod():
    run = play(PREEMPT, *CLASSES, node("n", 4), job("m", 3, priority="mid"), low("a", 1), high(1))
    facts = run.state.evictions[0].reason.facts
    assert (facts["forPod"], facts["order"]) == ("pod/default/h-w-0", "job:priority")
    assert facts["allowedBy"] == ["priority", "conformance"]


def test_a_preemptor_waits_for_slow_victims_and_evicts_no_more():
    run = play(PREEMPT, *CLASSES, node("n", 4), low(stop_takes=8), high())
    assert run.evicted == ["a-w-3", "a-w-2"]
    assert run.started("h-w-0") == 14


def test_a_pod_nominated_in_a_rolled_back_attempt_never_preempts_again():
    """Volcano keeps the nomination, and takes it as a sign that the victims are already on their way out."""
    second_node = [node("m", 1, at=10), low("b", 1, at=10, nodeName="m")]
    run = play(PREEMPT, *CLASSES, node("n", 4), low(), high(5), *second_node)
    assert run.evicted == []
    assert run.pods["h-w-0"].data["nominated"] == "n"
    assert "already-nominated" in run.reasons("h")


@pytest.mark.parametrize(
    ("tiers", "evicted"),
    [
        pytest.param([["priority", "gang"]], 0, id="within a tier all must agree"),
        pytest.param([["priority", "gang"], ["conformance"]], 2, id="a tier that names nobody is passed over"),
        pytest.param([["priority"], ["gang"]], 2, id="a tier that names somebody is final"),
        pytest.param([[LOOSE_GANG]], 0, id="nobody has a say"),
    ],
)
def test_how_tiers_choose_victims(tiers, evicted):
    whole = job("a", 4, priority="low")
    run = play(conf("allocate, preempt", *tiers, ["predicates"]), *CLASSES, node("n", 4), whole, high(), until=6)
    assert len(run.evicted) == evicted


@pytest.mark.parametrize(("dry_run", "evicted"), [(False, ["small-w-0", "big-w-0"]), (True, ["big-w-0"])])
def test_the_dry_run_spares_victims_that_need_not_go(dry_run, evicted):
    configuration = conf(
        "allocate, preempt",
        ["priority", LOOSE_GANG],
        ["predicates"],
        preempt={"enableTopologyAwarePreemption": dry_run},
    )
    victims = [low("small", 1), job("big", priority="mid", cpu=3)]
    assert play(configuration, *CLASSES, node("n", 4), *victims, high(1, cpu=3), until=6).evicted == evicted


def test_on_a_large_cluster_a_cycle_sees_one_window_of_nodes():
    small = [node(f"n{index}", 1) for index in range(220)]

    def second_of_eviction(at):
        run = play(PREEMPT, *CLASSES, *small, node("z", 2), low("a", 1, cpu=2), job("h", cpu=2, at=at, priority="high"))
        return next(change.at // 1000 for change in run.changes if change.state == "Releasing")

    # The pod exists a second after its job, and there are three windows.
    assert sorted(second_of_eviction(at) - at for at in (5, 6, 7)) == [1, 2, 3]


def test_the_window_rests_once_it_has_been_all_round():
    run = play(PREEMPT, *CLASSES, *(node(f"n{index}", 1) for index in range(220)), high(1, cpu=2), until=None)
    assert (run.simulation.outcome.ended, run.simulation.now < 15_000) == ("settled", True)


def test_a_nominated_node_is_judged_by_the_pods_that_were_there_when_allocate_tried_it():
    term = {"labelSelector": {"matchLabels": {"app": "lead"}}, "topologyKey": "kubernetes.io/hostname"}
    affinity = {"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    polite = priority_class("polite", 2000, preemptionPolicy="Never")
    lead = pod("lead", group="g", labels={"app": "lead"}, priorityClassName="polite")
    member = pod("member", group="g", cpu=2, affinity=affinity) | {"status": {"nominatedNodeName": "n"}}
    member["metadata"]["uid"] = "from-a-dump"
    group = podgroup("g", 2, priorityClassName="high")
    run = play(PREEMPT, *CLASSES, polite, node("n", 3), pod("resident", cpu=2, nodeName="n"), group, lead, member)
    assert "already-nominated" in run.reasons("g")  # though the lead's place has been rolled back since


def test_on_a_large_cluster_a_victim_outside_the_window_is_found():
    full = [node(f"n{index}", 1) for index in range(120)]
    others = job("m", 120, priority="high")
    run = play(PREEMPT, *CLASSES, *full, node("last", 1, at=2), others, low("a", 1, at=2), high(1))
    assert run.evicted == ["a-w-0"]
