"""Each kind of finding, its figures, and the runs that come near it and are healthy."""

from typing import get_args

import pytest

from scheduler_core.analysis.finding import OutcomeKind
from scheduler_core.analysis.run import simulate
from tests.support import bad_runs
from tests.support.answers import scenario_of
from tests.support.bad_runs import BY_KIND, CLASSES, PREEMPTING, RECLAIM, stream
from tests.support.objects import conf, job, node, queue, resources, steps, task

MINUTE = 60_000
APART = {
    "podAntiAffinity": {
        "requiredDuringSchedulingIgnoredDuringExecution": [
            {"labelSelector": {"matchLabels": {"app": "x"}}, "topologyKey": "kubernetes.io/hostname"}
        ]
    }
}


def run(*documents, until=None, **settings):
    return simulate(scenario_of(*documents, until=until, **settings))


def found(*documents, **settings):
    return {one.id: one for one in run(*documents, **settings).outcome_findings}


@pytest.mark.parametrize("kind", get_args(OutcomeKind))
def test_a_scenario_shows_it_and_its_twin_has_no_finding(kind):
    assert kind in {one.kind for one in found(*BY_KIND[kind]()).values()}
    assert found(*BY_KIND[kind](twin=True)) == {}


def test_an_urgent_job_that_small_ones_pass():
    (finding,) = run(*bad_runs.passed_over()).findings.to_json()["findings"]
    assert finding["id"] == "passed-over:vcjob/big"
    assert finding["title"] == "vcjob/big was passed by 28 jobs of lower priority"
    assert finding["text"].startswith("It waited 30m32s, and would have had room at 4m1s but for small-2, small-3, ")
    assert finding["objects"] == ["vcjob/default/big", *(f"vcjob/default/small-{n}" for n in range(2, 30))]
    assert finding["moments"][:2] == [finding["at"], 5 * MINUTE + 1000]
    assert (finding["cost"]["waiting"], finding["cost"]["text"]) == (28 * MINUTE, "28m of waiting")


def test_one_long_job_of_lower_priority_is_enough_and_one_of_the_same_is_not():
    def documents(priority):
        slipping_in = job("long", at=20, cpu=2, run_for=3600, priority=priority)
        big = job("big", at=10, cpu=8, run_for=9, priority="high")
        return [*CLASSES, node("a"), job("first", cpu=4, run_for=60), big, slipping_in]

    assert found(*documents("low"))["passed-over:vcjob/big"].cost.waiting == 3560_000
    assert found(*documents("high")) == {}


def test_a_backlog_is_not_starvation():
    jobs = [job(f"j{n}", 1 + n % 2, at=n, cpu=4, gpu=2, run_for=600) for n in range(12)]
    assert found(node("a", gpu=4), *jobs) == {}


@pytest.mark.parametrize(
    "hopeless",
    [
        job("big", at=90, cpu=9),
        job("big", at=90, cpu=8, nodeSelector={"no": "such"}),
        job("big", 2, at=90, cpu=4, labels={"app": "x"}, affinity=APART),
        job("big", at=90, cpu=8, queue="tight"),
        job("big", at=90, cpu=8, schedulingGates=[{"name": "later"}]),
    ],
)
def test_others_are_not_blamed_for_a_job_that_could_not_have_started(hopeless):
    tight = queue("tight", capability=resources(cpu=7))
    others = stream(12, queue=hopeless["spec"].get("queue"))
    assert found(conf("allocate"), node("a"), tight, *others, hopeless) == {}


def test_a_gang_of_unlike_pods_goes_by_where_it_was_placed():
    tasks = [task("launcher", cpu=1, run_for=9), task("w", cpu=7, run_for=9)]
    assert list(found(node("a"), *stream(15), job("big", at=90, tasks=tasks))) == ["starved:vcjob/big"]


def test_a_job_may_starve_after_a_restart():
    restarting = {"policies": [{"event": "PodEvicted", "action": "RestartJob"}]}
    big = job("big", 4, cpu=2, run_for=200, stop_takes=30, spec=restarting)
    first = job("first", at=50, cpu=2, run_for=200, priority="high")
    documents = [steps({"at": "55s", "delete": "pod/big-w-0"}), *CLASSES, node("a"), big, first, *stream(20)[1:]]
    assert found(*documents)["starved:vcjob/big"].at > 55_000


def test_surplus_evictions_are_counted_with_their_work():
    finding = found(*bad_runs.surplus_evictions())["surplus-evictions:vcjob/urgent"]
    assert finding.title == "vcjob/urgent had 2 more pods evicted than it needed"
    assert (finding.objects, finding.moments) == (["vcjob/default/urgent", "vcjob/default/cpu"], [11_000])
    assert str(finding.cost) == "2 evictions and 20 pod-seconds of work lost"


def test_an_eviction_for_the_queues_limit_is_not_surplus():
    configuration = conf("allocate, preempt", ["priority"], ["predicates", "proportion"])
    jobs = [
        job("low", 2, minimum=1, cpu=2, queue="q", priority="low"),
        job("x", at=9, cpu=2, queue="q", priority="high"),
    ]
    played = run(configuration, *CLASSES, node("a"), queue("q", capability=resources(cpu=4)), *jobs)
    assert len(played.state().evictions) == 1
    assert played.outcome_findings == []


def test_evictions_are_not_in_vain_while_the_victims_still_terminate():
    victim = job("victim", 2, minimum=1, cpu=4, priority="low", stop_takes=20)
    documents = [PREEMPTING, *CLASSES, node("a"), victim, job("urgent", at=10, cpu=4, priority="high")]
    assert found(*documents, until=20) == {}
    deleted = found(steps({"at": "15s", "delete": "vcjob/urgent"}), *documents)
    assert [one.title for one in deleted.values()] == ["vcjob/urgent had 1 pod evicted, and never started"]


def test_a_loop_that_takes_queues_below_their_shares_worst_first():
    findings = found(*bad_runs.evict_each_other())
    assert [(id, one.cost.evictions) for id, one in findings.items()] == [
        ("evict-each-other:vcjob/new", 21),
        ("evicted-below-share:queue/c", 1),
        ("evicted-below-share:queue/a", 20),
    ]
    assert findings["evicted-below-share:queue/c"].text.startswith("At 31s it held 4 CPUs and deserved 4, and reclaim")


def test_a_guarantee_is_named():
    configuration = conf(RECLAIM, ["priority", "conformance"], ["predicates", "capacity"])
    queues = [queue(name, deserved=resources(cpu=4), guarantee=resources(cpu=4)) for name in "ab"]
    pinned = {"cpu": 4, "nodeSelector": {"kubernetes.io/hostname": "p"}}
    jobs = [job("holder", queue="a", **pinned), job("new", at=10, queue="b", **pinned)]
    findings = found(configuration, node("p", cpu=4), node("q", cpu=4), *queues, *jobs, until=20)
    assert findings["evicted-below-share:queue/a"].title == "queue/a was evicted below its guarantee"


def test_a_queue_that_is_kept_below_its_share_names_the_borrower():
    finding = found(*bad_runs.kept_below_share())["kept-below-share:queue/b"]
    assert finding.text == "At 10m1s it held 0 of its 4 CPUs, and owed waited for 4. Beyond its own share, a held 4."
    assert (finding.objects, finding.cost.waiting) == (["queue/b", "queue/a", "vcjob/default/owed"], 50 * MINUTE)


def test_jobs_that_wait_side_by_side_count_the_idle_gpus_once():
    (finding,) = found(conf("allocate"), *bad_runs.idle_gpus(), job("second", at=600, gpu=4, run_for=60)).values()
    assert finding.cost.gpu_hours_idle == pytest.approx(4 * 50 / 60, abs=0.01)
    assert finding.cost.waiting == 100 * MINUTE


@pytest.mark.parametrize(
    ("documents", "apart"),
    [
        (bad_runs.idle_gpus(), "They lay scattered over 2 nodes, where no pod of 4 GPUs would fit."),
        ([node("a", gpu=4), node("b"), job("cpu", 2, cpu=7), job("x", at=5, cpu=2, gpu=1)], "lacked CPUs."),
        (
            [node("a", gpu=4), queue("q", capability=resources(gpu=2)), job("x", gpu=3, queue="q")],
            "proportion held it back for the capability of queue q, in GPUs.",
        ),
        (
            [node("a", gpu=4), job("x", 2, gpu=1, labels={"app": "x"}, affinity=APART)],
            "A rule about other pods kept it off those nodes",
        ),
        (  # as in Volcano's issue 2814
            [node("a", gpu=1), node("b", gpu=1), job("wide", gpu=2), job("small", at=10, gpu=1)],
            "overcommit did not enqueue it, and counted the GPUs of wide, which only waited.",
        ),
    ],
)
def test_what_kept_the_gpus_and_the_job_apart(documents, apart):
    (finding,) = found(*documents).values()
    assert finding.kind == "idle-gpus"
    assert apart in finding.text


def test_gpus_that_a_job_may_not_use_are_not_idle_for_it():
    spare = [
        node("cordoned", gpu=4, unschedulable=True),
        node("b", gpu=4, taints=[{"key": "k", "effect": "NoSchedule"}]),
    ]
    assert found(node("a", gpu=4), *spare, job("first", gpu=4), job("x", at=5, gpu=4)) == {}


def test_nothing_is_stated_of_an_undetermined_job():
    documents = bad_runs.idle_gpus()
    documents[-1] = job("whole", at=600, gpu=4, run_for=60, resourceClaims=[{"name": "c", "resourceClaimName": "c"}])
    played = run(*documents)
    assert played.outcome_findings == []
    assumed = run(*documents, assume=tuple(cause.code for cause in played.undetermined["vcjob/default/whole"]))
    assert [one.id for one in assumed.outcome_findings] == ["idle-gpus:vcjob/whole"]


def test_only_the_worst_of_a_kind_are_listed_and_the_rest_are_summed():
    big = [job(f"big-{n}", at=90, cpu=8, priority="high") for n in range(5)]
    played = run(conf("allocate"), *CLASSES, node("a"), *stream(priority="low"), *big, until=1200)
    shown = [one for one in played.findings.findings if one.cost]
    assert (len(played.outcome_findings), len(shown)) == (5, 4)
    assert (shown[-1].title, shown[-1].id) == ("2 more jobs were passed by jobs of lower priority", None)
    assert shown[-1].cost.waiting == 2 * shown[0].cost.waiting
    assert str(shown[0].cost) == "15m59s of waiting so far"
