import pytest

from scheduler_core.analysis.harm import describe, fates, harms, pods_lost
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.runs import run_of
from tests.support.workloads import replicated, step

HOUR = 3600
NODES = [make.node(name, gpu=8, labels={"rack": "r0"}) for name in "ab"]
RESTARTS = {"policies": [{"event": "PodEvicted", "action": "RestartJob"}]}
TRAIN = "vcjob/default/train"


def train(**spec):
    return make.job("train", 2, gpu=8, spec=RESTARTS | spec)


def fate(*documents, ref=TRAIN):
    run = run_of(*NODES, *documents, until=15 * HOUR * 1000)
    return fates(run.state(), run.losses).get(ref)


def told(*documents):
    return [(one.kind, one.title, " ".join([one.text, *one.details])) for one in run_of(*documents).findings.findings]


def away(*steps):
    return make.steps(step(10 * HOUR + 1, cordon="node/a"), *steps)


DELETE = step(10 * HOUR + 1, delete="pod/train-w-0")


@pytest.mark.parametrize(
    ("documents", "text"),
    [
        ([train()], ""),
        ([], "is no longer there"),
        ([train(queue="absent")], "is refused"),
        ([make.job("train", 3, gpu=8)], "never starts"),
        (
            [make.node("x"), train(), make.steps(step(0, cordon="node/a"), step(60, recover="node/a"))],
            "starts 59s later",
        ),
        (
            [train(), away(DELETE, step(14 * HOUR + 1, recover="node/a"))],
            "restarts at 10h1s and is down for 4h; loses 1 pod; loses 160 GPU-hours of work",
        ),
        ([train(), away(DELETE)], "stops at 10h1s and does not run again; loses 1 pod; loses 160 GPU-hours of work"),
        ([train(maxRetry=1), away(DELETE)], "fails at 10h1s; loses 1 pod; loses 160 GPU-hours of work"),
        (
            [train(), make.steps(step(HOUR + 1, delete="vcjob/train"))],
            "is deleted at 1h1s; loses 16 GPU-hours of work",
        ),
    ],
)
def test_how_a_job_is_worse_off(documents, text):
    assert describe(harms(fate(train()), fate(*documents))) == text


def test_harm_that_both_runs_have_is_not_new_and_nor_is_a_gain():
    stalled, never = fate(train(), away(DELETE)), fate(make.job("train", 3, gpu=8))
    assert harms(stalled, stalled) == harms(never, never) == harms(stalled, fate(train())) == []


def test_a_job_that_only_waited_is_worse_off_if_it_goes():
    big = make.job("train", 3, gpu=8)
    deleted = fate(big, make.steps(step(60, delete="vcjob/train")))
    assert describe(harms(fate(big), deleted)) == "is deleted at 1m without having started"
    assert describe(harms(fate(big), None)) == "is no longer there"


@pytest.mark.parametrize("removal", [{"drain": "node/a"}, {"fail": "node/a"}, {"delete": "node/a"}])
def test_a_pod_counts_once_whatever_removed_it(removal):
    assert pods_lost(fate(train(), make.steps(step(60, **removal)))) == 1


def test_a_job_that_runs_with_fewer_pods_stalls():
    ref, web = "deployment/default/web", replicated("Deployment", replicas=4)
    quota = make.manifest("v1", "ResourceQuota", "q", spec={"hard": {"pods": "2"}})
    capped = make.queue("default", capability={"cpu": "3"})
    assert describe(harms(fate(web, ref=ref), fate(quota, web, ref=ref))) == "cannot create all its pods"
    assert describe(harms(fate(web, ref=ref), fate(capped, web, ref=ref))) == "is left with 1 pod pending"


def test_a_job_that_is_deleted_while_it_waits_is_a_finding():
    assert told(NODES[0], train(), make.steps(step(120, delete="vcjob/train"))) == [
        ("never-started", "vcjob/train never started", "vcjob/train is deleted at 2m without having started.")
    ]


def test_a_job_that_fails_is_a_finding_unless_it_had_before_the_dump():
    failing = make.job("train", run_for=60, annotations={"playground/exit-code": "1"})
    [(kind, title, text)] = told(*NODES, failing)
    assert (kind, title, "fails at 1m1s" in text) == ("failed", "vcjob/train failed", True)
    assert told(dumped(NODES[0], 0), dumped(failing, 60, status={"state": {"phase": "Failed"}})) == []


def test_a_job_that_restarts_without_an_eviction_is_a_finding():
    [(kind, _, text)] = told(*NODES, train(), make.steps(DELETE))
    assert kind == "interrupted"
    assert text.startswith("Its pod train-w-0 stopped running at 10h1s. It was deleted. vcjob/train restarts at 10h1s")


def test_a_finding_names_each_node_whose_drain_evicted():
    steps = make.steps(step(11, drain="nodes", selector="rack=r0"), step(21, recover="nodes", selector="rack=r0"))
    [(_, title, text)] = told(*NODES, train(), steps)
    assert title == "vcjob/train lost 2 pods to eviction"
    assert text.startswith(
        "Evicted by the drain of node a. Evicted by the drain of node b. vcjob/train restarts at 11s"
    )
