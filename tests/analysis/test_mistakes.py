import pytest

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.mistakes import mistakes
from scheduler_core.analysis.run import simulate
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.operators import kubeflow, leader_workers, role, runtime, spark, trainer
from tests.support.outcome import as_file
from tests.support.workloads import replicated, run

GANG = {"scheduling.volcano.sh/group-min-member": "2"}
NOT_VOLCANO = {"schedulerName": None}
TRAIN_JOB = trainer("TrainJob", "j", runtimeRef={"name": "r"}, trainer={"numNodes": 3})


def misplaced():
    deployment = replicated("Deployment", "j")
    deployment["spec"]["template"]["metadata"]["annotations"] = GANG
    return deployment


def scenario(*documents, cpu=64):
    return load([as_file([make.node("n", cpu=cpu), *documents])])


@pytest.mark.parametrize(
    ("documents", "title", "members"),
    [
        ([TRAIN_JOB, runtime(gang=False)], "trainjob/j is not gang-scheduled", 3),
        ([TRAIN_JOB, runtime(scheduler=None)], "trainjob/j never reaches Volcano", 3),
        ([TRAIN_JOB, runtime(gang=False, scheduler=None)], "trainjob/j never reaches Volcano", 3),
        ([leader_workers(replicas=1, scheduler=None)], "leaderworkerset/j never reaches Volcano", 3),
        ([spark(batchScheduler=None)], "sparkapplication/j never reaches Volcano", 1),
        (
            [kubeflow("TFJob", {"Worker": role(2, schedulerName="default-scheduler")})],
            "tfjob/j never reaches Volcano",
            2,
        ),
        ([make.job("j", 2, schedulerName="default-scheduler")], "vcjob/j never reaches Volcano", 2),
        ([replicated("Deployment", "j", annotations=GANG, **NOT_VOLCANO)], "deployment/j never reaches Volcano", 2),
        ([make.pod("j", group="g", **NOT_VOLCANO), make.podgroup("g")], "pod/j never reaches Volcano", 1),
        ([misplaced()], "deployment/j is not gang-scheduled", 2),
    ],
)
def test_a_workload_that_is_not_gang_scheduled_runs_and_is_a_finding_whose_fix_works(documents, title, members):
    before = simulate(scenario(*documents))
    assert {pod.state for pod in before.state().records["pod"].values()} == {"Running"}
    (finding,) = before.findings.findings
    assert (finding.kind, finding.title, finding.fixable) == ("not-gang-scheduled", title, True)
    after = simulate(load(find_fixes(before.scenario, finding.object).fixes[0].files))
    state = after.state()
    assert after.findings.findings == ()
    assert {state.template(pod).scheduler_name for pod in state.records["pod"].values()} == {"volcano"}
    assert [group.data["minMember"] for group in state.records["podgroup"].values()] == [members]


def test_a_fix_says_when_the_gang_would_not_fit():
    report = find_fixes(scenario(TRAIN_JOB, runtime(gang=False), cpu=2), "trainjob/default/j")
    assert "Add that to clustertrainingruntime/r. With that alone it would not start" in report.text
    assert "gang-scheduling" not in [fix.kind for fix in report.fixes]


@pytest.mark.parametrize(
    "documents",
    [
        [TRAIN_JOB, runtime()],
        [leader_workers()],
        [spark()],
        [kubeflow("TFJob", {"Worker": role(2, **NOT_VOLCANO)})],
        [make.job("j", **NOT_VOLCANO)],
        [replicated("Deployment", **NOT_VOLCANO)],
        [replicated("Deployment", annotations=GANG)],
    ],
)
def test_what_is_gang_scheduled_or_does_not_ask_to_be_is_no_mistake(documents):
    assert list(mistakes(run(*documents).state)) == []


def test_a_quota_on_a_devices_bare_name_is_a_finding():
    quota = make.manifest("v1", "ResourceQuota", "q", spec={"hard": {"nvidia.com/gpu": "4", "cpu": "9"}})
    (finding,) = simulate(scenario(quota)).findings.findings
    assert (finding.kind, finding.title) == ("no-effect", "resourcequota/q does not cap nvidia.com/gpu")
    assert finding.text.endswith("Name it requests.nvidia.com/gpu.")
