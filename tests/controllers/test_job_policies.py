import pytest

from scheduler_core.controllers.kubernetes.job_indexes import Indexes
from tests.support import objects as make
from tests.support.workloads import batch_job, run, step

FAILS = {"playground/exit-code": "1"}


def indexed(completions, **spec):
    return {"completionMode": "Indexed", "completions": completions, "parallelism": completions, **spec}


def on_codes(action, operator="In", **more):
    rule = {"action": action, "onExitCodes": {"operator": operator, "values": [42], **more}}
    return {"podFailurePolicy": {"rules": [rule]}}


def pod_names(job):
    return list(run(job, until=1).pods)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (on_codes("Ignore") | {"backoffLimit": 0}, None),
        (on_codes("Ignore", "NotIn") | {"backoffLimit": 0}, "retries-spent"),
        (on_codes("FailJob"), "failure-rule"),
        (on_codes("FailJob", containerName="main"), "failure-rule"),
        (on_codes("Count"), None),
        (on_codes("FailIndex") | indexed(1, backoffLimitPerIndex=5), "failed-indexes"),
    ],
)
def test_a_pod_failure_policy_decides_what_an_exit_code_means(spec, cause):
    job = batch_job(spec=spec, run_for=60)
    result = run(job, steps=[step(10, exit=f"pod/{pod_names(job)[0]}", code=42)], until=99)
    assert result.phases("job", "batch")[-1] == (("Failed", 10) if cause else ("Completed", 80))
    assert list(result.why("job/batch")) == (["job-stopped", cause] if cause else [])


@pytest.mark.parametrize(("marks", "state"), [(True, "Completed"), (False, "Failed")])
def test_a_preempted_pod_is_ignored_only_if_volcano_marks_it_as_disrupted(marks, state):
    rules = [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}]
    job = batch_job(spec={"backoffLimit": 0, "podFailurePolicy": {"rules": rules}}, cpu=64, run_for=30)
    urgent = make.job("urgent", at=5, priority="high", run_for=5)
    conf = make.conf("allocate, preempt", ["priority"], ["predicates"])
    result = run(
        conf, make.priority_class("high", 9), job, urgent, until=60, switches={"eviction-sets-disruption-target": marks}
    )
    assert (len(result.state.evictions), result["job/batch"].state) == (1, state)


@pytest.mark.parametrize(("policy", "replaced"), [("TerminatingOrFailed", 15), ("Failed", 45)])
def test_a_deleted_pod_is_replaced_by_the_replacement_policy(policy, replaced):
    job = batch_job(spec={"podReplacementPolicy": policy}, stop_takes=30)
    result = run(job, steps=[step(5, delete=f"pod/{pod_names(job)[0]}")], until=60)
    assert [pod.created for pod in result.pods.values()] == [replaced * 1000]


def test_each_index_has_its_own_retries_and_back_off():
    result = run(batch_job(spec=indexed(8, backoffLimitPerIndex=1), run_for=1, annotations=FAILS))
    assert [pod.created for pod in result.pods.values()] == [0] * 8 + [11_000] * 8
    assert result.why("job/batch")["failed-indexes"] == {"failed": 8, "maxFailedIndexes": None}


@pytest.mark.parametrize(("most", "state"), [(0, "Failed"), (1, "Running")])
def test_too_many_failed_indexes_end_the_job(most, state):
    job = batch_job(spec=indexed(3, backoffLimitPerIndex=0, maxFailedIndexes=most))
    result = run(job, steps=[step(5, exit=f"pod/{pod_names(job)[1]}", code=1)])
    assert (result["job/batch"].state, result.states.get("Running", 0)) == (state, 2 * most)


@pytest.mark.parametrize(
    ("rule", "state"),
    [
        ({"succeededIndexes": "1"}, "Completed"),
        ({"succeededIndexes": "0-1"}, "Running"),
        ({"succeededIndexes": "0-1", "succeededCount": 1}, "Completed"),
        ({"succeededCount": 2}, "Running"),
    ],
)
def test_a_success_policy_completes_the_job_early(rule, state):
    job = batch_job(spec=indexed(3, successPolicy={"rules": [rule]}))
    result = run(job, steps=[step(5, exit=f"pod/{pod_names(job)[1]}", code=0)])
    assert (result["job/batch"].state, "Running" in result.states) == (state, state == "Running")


def test_a_job_has_ended_only_once_its_pods_have_stopped():
    result = run(batch_job(spec={"activeDeadlineSeconds": 5}, stop_takes=20), until=30)
    assert result.phases("job", "batch")[-1] == ("Failed", 25)


def test_an_indexed_job_that_is_scaled_down_loses_its_highest_indexes():
    smaller = step(5, patch="job/batch", **{"with": {"spec": {"completions": 2, "parallelism": 2}}})
    assert sorted(name.split("-")[1] for name in run(batch_job(spec=indexed(4)), steps=[smaller]).pods) == ["0", "1"]


def test_a_job_that_another_controller_manages_gets_no_pods():
    result = run(batch_job(spec={"managedBy": "kueue.x-k8s.io/multikueue"}))
    assert (result.pods, list(result.why("job/batch"))) == ({}, ["managed-elsewhere"])


def test_a_dumps_completed_indexes_are_not_run_again():
    job = batch_job(spec=indexed(5), run_for=1) | {"status": {"succeeded": 4, "completedIndexes": "0-2,4"}}
    job["metadata"]["uid"] = "u"
    result = run(job)
    assert ([name.split("-")[1] for name in result.pods], result["job/batch"].state) == (["3"], "Completed")


def test_a_dumped_job_keeps_backing_off():
    before = run(batch_job(run_for=1, annotations=FAILS), until=15)
    after = run(*before.dump(), node=False, until=10)
    assert (len(before.pods), len(after.pods), list(after.why("job/batch"))) == (2, 2, ["backing-off"])


def test_indexes_are_written_as_kubernetes_writes_them():
    assert str(Indexes.parse("7,1-3,2-4,9-10")) == "1-4,7,9,10"
    assert Indexes.parse("0,2-3").first_absent(5, 6) == [1, 4, 5]
