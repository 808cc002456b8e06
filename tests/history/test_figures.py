import os
import random
from collections import Counter

import pytest

from scheduler_core.analysis.metrics import Meter
from scheduler_core.analysis.run import Run
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.shares import allocated
from scheduler_core.history.figures import Figures, figures_of
from scheduler_core.history.jobs import jobs_of
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, undetermined
from scheduler_core.scheduler.reporting.detail import DETAIL_BUDGET
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.runs import PATIENT, PREEMPTING, run_of, scenario_of

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 12)))
GPU = "nvidia.com/gpu"


def folded(run):
    figures = Figures(State())
    for change in run.changes:
        figures.apply(change)
    return figures.to_json()


def jobs_at(figures, at):
    jobs = {}
    for ref, points in figures["jobs"].items():
        for _, moved in (point for point in points if point[0] <= at):
            jobs[ref] = jobs.get(ref, {}) | moved
    return jobs


def outcomes(run, at):
    jobs = jobs_at(folded(run), at).items()
    return {ref.rpartition("/")[2]: (job["state"], job["waits"], job["waitEnded"]) for ref, job in jobs}


def measured(run):
    meter = Meter(state := State())
    for change in run.changes:
        if record := state.apply(change):
            meter.observe(record)
    return meter.to_json(run.outcome.at)


@pytest.mark.parametrize("budget", [DETAIL_BUDGET, 0], ids=["small", "big"])
# 25: a gang loses its pods before its PodGroup runs. 169: jobs are undetermined. 281: a PodGroup is Pending again.
@pytest.mark.parametrize("seed", sorted({*SEEDS, 25, 169, 281}))
def test_the_figures_the_jobs_the_findings_and_why_agree_at_any_moment(seed, budget):
    scenario = scenario_of(*generated(seed))
    simulation = Simulation(scenario, detail_budget=budget)
    changes = [change for batch in simulation.advance() for change in batch]
    run = Run(scenario, simulation.release, changes, simulation.outcome, simulation.problems)
    figures, instants = folded(run), sorted({change.at for change in changes})
    unknown = undetermined(run.state(run.outcome.at)).keys()
    assert unknown == {ref for ref, job in jobs_at(figures, run.outcome.at).items() if job["state"] == UNDETERMINED}

    for at in [*random.Random(seed).sample(instants, min(8, len(instants))), run.outcome.at]:
        state, shown = run.state(at), jobs_at(figures, at)
        known = {ref: job for ref, job in shown.items() if ref not in unknown}
        jobs = {job.ref: figures_of(job) for job in jobs_of(state) if job.ref not in unknown}
        assert {ref: job for ref, job in known.items() if job["state"] != "Refused"} == jobs
        waiting = {ref for ref, job in known.items() if job["waits"] or job["state"] == "Refused"}
        assert waiting == {answer.object for answer in explain(state).answers if answer.waiting} - unknown
        assert waiting == {ref for ref in known if explain(state, ref).answers[0].waiting}
        for queue in state.records["queue"].values():
            own = [Counter(job["allocated"]) for job in shown.values() if job["queue"] == queue.name]
            if queue.name != "root":
                assert sum(own, Counter()) == +Counter(allocated(Allocations(state), queue))

    found = {(one.kind, one.object) for one in run.findings.findings}
    assert waiting <= {ref for _, ref in found}
    assert not [ref for kind, ref in found if kind == "never-started" and ref and shown[ref]["started"] is not None]


def test_a_wait_ends_when_the_job_does_and_a_refused_job_is_listed():
    steps = make.steps(
        {"at": "1m", "command": "AbortJob", "target": "vcjob/aborted"}, {"at": "2m", "delete": "vcjob/deleted"}
    )
    jobs = [make.job(name, cpu=99) for name in ("aborted", "deleted", "patient")]
    run = run_of(make.node("n"), *jobs, make.job("wrong", queue="absent"), make.job("fine"), steps)
    assert outcomes(run, 240_000) == {
        "aborted": ("Aborted", False, 60_000),
        "deleted": ("Deleted", False, 120_000),
        "patient": ("Waiting", True, None),
        "wrong": ("Refused", False, None),
        "fine": ("Running", False, 1000),
    }


def test_a_job_that_runs_with_pods_left_over_waits():
    run = run_of(PATIENT, make.node("n", gpu=4), make.job("elastic", 3, minimum=1, gpu=2))
    assert outcomes(run, 9000) == {"elastic": ("Running", True, 1000)}


def test_a_job_that_is_being_aborted_does_not_wait():
    abort = make.steps({"at": "5s", "command": "AbortJob", "target": "vcjob/j"})
    assert outcomes(run_of(make.node("n"), make.job("j", stop_takes=30), abort), 9000)["j"][:2] == (
        "Terminating",
        False,
    )


def test_a_job_of_which_we_cannot_tell_has_no_wait_and_no_outcome():
    run = run_of(make.conf("enqueue, allocate", ["gang", "usage"]), make.node("n"), make.job("j", at=5, run_for=5))
    assert outcomes(run, 4000) == {}
    assert outcomes(run, 5000) == outcomes(run, 60_000) == {"j": ("Undetermined", False, None)}


def test_a_pod_that_is_adopted_is_a_job_no_longer():
    template = make.template(labels={"app": "web"}, restartPolicy="Always")
    spec = {"replicas": 2, "selector": {"matchLabels": {"app": "web"}}, "template": template}
    web = make.manifest("apps/v1", "ReplicaSet", "web", 3, spec=spec)
    run = run_of(make.node("n"), make.pod("stray", labels={"app": "web"}), web)
    shown = jobs_at(folded(run), 3000)
    assert shown.pop("pod/default/stray")["state"] == "Gone"
    assert shown == {job.ref: figures_of(job) for job in jobs_of(run.state(3000))}


def test_a_bare_pod_that_the_state_has_forgotten_stays():
    pod = make.pod("web", schedulerName="default-scheduler")
    run = run_of(make.node("n"), pod, make.steps({"at": "9s", "delete": "pod/web"}))
    assert (jobs_of(run.state()), outcomes(run, 9000)) == ([], {"web": ("Deleted", False, 0)})


def test_terminating_pods_are_releasing_and_no_part_of_a_queues_share():
    batch = make.job("batch", 2, minimum=1, gpu=2, stop_takes="never")
    urgent = make.job("urgent", at=10, priority="high", gpu=4, priorityClassName="high")
    run = run_of(PREEMPTING, make.node("n", gpu=4), make.priority_class("high", 1000), batch, urgent, until=100_000)
    [[[at, pods, amounts]]] = folded(run)["releasing"].values()
    assert (at, pods, amounts[GPU]) == (11_000, 2, 4)
    assert jobs_at(folded(run), at)["vcjob/default/batch"]["allocated"] == {}
    assert measured(run)["share"] == {"default": 0.1}


def test_the_gpus_of_a_cordoned_node_are_not_free():
    cordon = make.steps({"at": "50s", "cordon": "node/n"})
    run = run_of(make.node("n", gpu=4), make.job("wide", gpu=8), cordon, until=100_000)
    assert measured(run)["gpusStranded"] == 2
