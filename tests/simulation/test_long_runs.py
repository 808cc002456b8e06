"""What a long run lets go of, or works out once, changes nothing that it gives."""

import pytest

from scheduler_core.analysis.run import simulate, simulate_for_its_end
from scheduler_core.scheduler import scheduler
from scheduler_core.scheduler.shortcuts import batch_picker
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.runs import PREEMPTING, run_of, scenario_of, urgent_arrival

FINISHED = [make.node("n"), make.podgroup("g", 2), make.pod("p", group="g", count=2, run_for=2)]
GROUP_GOES = {"at": "5s", "delete": "podgroup/g"}
GROUP_RETURNS = {"at": "9s", "apply": make.podgroup("g", 3)}


def played(*documents, **options):
    simulation = Simulation(scenario_of(*documents), **options)
    return [change for batch in simulation.advance() for change in batch], simulation.scheduler.ledger


def test_the_ledger_keeps_no_finished_job():
    _, ledger = played(make.node("n"), make.job("done", 2, run_for=2), make.job("runs"))
    assert (len(ledger.jobs), [pod.name for pod in ledger.tasks]) == (1, ["runs-w-0"])


def test_outside_code_still_sees_finished_jobs(monkeypatch):
    monkeypatch.setattr(scheduler, "is_built_in", lambda kind: kind.name != "gang")
    _, ledger = played(make.node("n"), make.job("done", 2, run_for=2))
    assert [task.status for task in ledger.tasks.values()] == ["Succeeded"] * 2


@pytest.mark.parametrize(("steps", "bound"), [([], 3), ([{"at": "7s", "delete": "pod/p-0"}], 2)])
def test_a_podgroup_that_returns_counts_the_pods_that_had_succeeded(steps, bound):
    documents = *FINISHED, make.pod("late", at=9, group="g"), make.steps(GROUP_GOES, *steps, GROUP_RETURNS, until="15s")
    changes, _ = played(*documents)
    assert sum(change.state == "Bound" for change in changes) == bound
    assert changes == played(*documents, plain=True)[0]


@pytest.mark.parametrize("scored_at_once", [1, 8, 4096])
def test_a_gang_is_placed_alike_however_far_ahead_its_nodes_are_scored(monkeypatch, scored_at_once):
    monkeypatch.setattr(batch_picker, "_SCORED_AT_ONCE", scored_at_once)
    nodes = [make.node(f"n{index}", cpu=cpu, gpu=index % 3) for index, cpu in enumerate([4, 9, 16, 16])]
    documents = *nodes, make.job("a", 25), make.job("b", 3, gpu=1), make.job("c", 20, minimum=1, at=3)
    assert played(*documents)[0] == played(*documents, plain=True)[0]


def test_one_pod_spec_is_admitted_by_the_defaults_of_its_own_namespace_and_moment():
    def defaults(cpu, **where):
        return make.manifest("v1", "LimitRange", "r", spec={"limits": [{"type": "Container", "default": cpu}]}, **where)

    bare = {"spec": {"schedulerName": "volcano", "containers": [{"name": "c", "image": "i"}]}}
    tasks = [{"name": "w", "replicas": 1, "template": bare}]
    elsewhere = make.job("elsewhere", tasks=tasks, metadata={"namespace": "other"})
    jobs = make.job("first", tasks=tasks), elsewhere, make.job("later", at=9, tasks=tasks)
    run = run_of(make.node("n"), defaults({"cpu": "2"}, namespace="other"), defaults({"cpu": "3"}, at=5), *jobs)
    requests = {pod.short_name: pod.data["request"] for pod in run.state().records["pod"].values()}
    assert requests == {"first-w-0": {}, "elsewhere-w-0": {"cpu": 2}, "later-w-0": {"cpu": 3}}


def test_every_job_with_one_faulty_spec_is_refused():
    run = run_of(make.node("n"), *(make.job(name, restartPolicy="Sometimes") for name in "ab"))
    assert list(run.state().refusals) == ["vcjob/default/a", "vcjob/default/b"]


def test_a_run_that_let_its_changes_go_tells_the_same():
    scenario = scenario_of(PREEMPTING, *urgent_arrival())
    whole, folded = simulate(scenario), simulate_for_its_end(scenario)
    assert folded.to_json() == whole.to_json()
    assert list(folded.changes) == whole.changes
    assert folded.state(10_000).to_json() == whole.state(10_000).to_json()
