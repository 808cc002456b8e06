from scheduler_core.analysis.why import explain
from scheduler_core.history.jobs import jobs_of
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.outcome import play
from tests.support.runs import PREEMPTING, one_after_another, run_of, urgent_arrival
from tests.support.workloads import batch_job


def fates(run, at=None):
    return {job.ref: (job.state, job.started, job.ended) for job in jobs_of(run.state(at))}


def test_a_bare_gang_starts_when_it_is_bound_and_ends_with_its_pods():
    run = run_of(*one_after_another())
    assert fates(run, 50_000) == {
        "podgroup/default/first": ("Running", 0, None),
        "podgroup/default/second": ("Waiting", None, None),
    }
    assert fates(run)["podgroup/default/first"] == ("Completed", 0, 100_000)
    assert fates(run)["podgroup/default/second"] == ("Completed", 100_000, 200_000)


def test_a_job_that_is_cleaned_away_keeps_its_ending():
    run = run_of(make.node("n"), make.job("j", run_for=5, spec={"ttlSecondsAfterFinished": 1}), until=20_000)
    assert not run.state().records["vcjob"]
    assert fates(run) == {"vcjob/default/j": ("Completed", 1000, 6000)}


def test_a_job_that_is_deleted_did_not_complete():
    run = run_of(make.node("n"), make.job("j"), make.steps({"at": "9s", "delete": "vcjob/j"}))
    assert fates(run) == {"vcjob/default/j": ("Deleted", 1000, 9000)}


def test_a_bare_pod_keeps_its_start_once_it_has_gone():
    run = run_of(make.node("n"), make.pod("p", at=1), make.steps({"at": "9s", "delete": "pod/p"}))
    assert fates(run) == {"pod/default/p": ("Deleted", 1000, 9000)}


def test_a_gang_keeps_its_start_on_a_release_that_calls_it_running_before_its_binds():
    gone = make.steps(*({"at": "30s", "delete": f"pod/p-{index}"} for index in range(2)))
    gang = make.podgroup("g", 2, at=5), make.pod("p", at=5, group="g", count=2, run_for=20)
    [job] = jobs_of(run_of(make.node("n"), *gang, gone, volcano="v1.7.0").state())
    assert (job.pods, job.started) == ([], 5000)


def test_a_stopped_workload_stands_for_an_owner_that_was_not_dumped():
    template = make.template(labels={"app": "web"}, restartPolicy="Always", priorityClassName="absent")
    spec = {"selector": {"matchLabels": {"app": "web"}}, "template": template}
    replicaset = make.manifest("apps/v1", "ReplicaSet", "web-1", spec=spec)
    owner = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", "uid": "2", "controller": True}
    replicaset["metadata"] |= {"uid": "1", "ownerReferences": [owner]}
    assert fates(run_of(make.node("n"), replicaset)) == {"deployment/default/web": ("Waiting", None, None)}


def test_a_zombie_is_not_said_to_run():
    run = run_of(make.node("n"), make.pod("p", stop_takes="never"), make.steps({"at": "9s", "delete": "pod/p"}))
    assert fates(run) == {"pod/default/p": ("Terminating", 0, None)}


def test_a_job_between_attempts_waits():
    template = make.template(run_for=1, annotations={"playground/exit-code": "1"})
    retrying = make.manifest("batch/v1", "Job", "retrying", spec={"template": template})
    restart = make.steps({"at": "4s", "command": "RestartJob", "target": "vcjob/restarting"})
    run = run_of(make.node("n"), retrying, make.job("restarting", stop_takes=60), restart, until=5000)
    assert [(state, ended) for state, _, ended in fates(run).values()] == [("Waiting", None)] * 2


def test_an_evicted_job_waits_again():
    batch, _ = jobs_of(run_of(PREEMPTING, *urgent_arrival()).state())
    assert (batch.state, batch.started, batch.evictions, batch.waiting_pods) == ("Waiting", 1000, 2, 2)


def test_a_workload_that_can_make_no_pod_waits():
    template = make.template(labels={"app": "web"}, restartPolicy="Always", priorityClassName="absent")
    web = make.manifest(
        "apps/v1", "Deployment", "web", spec={"selector": {"matchLabels": {"app": "web"}}, "template": template}
    )
    assert fates(run_of(make.node("n"), web)) == {"deployment/default/web": ("Waiting", None, None)}


def test_half_a_gang_has_not_started():
    without_gang = make.conf("allocate", ["predicates"])
    run = run_of(without_gang, make.node("n", cpu=1), make.podgroup("g", 2), make.pod("p", group="g", count=2))
    [job] = jobs_of(run.state())
    assert (job.state, job.started, job.nodes) == ("Waiting", None, {"n": 1})


def test_another_schedulers_pod_is_a_job_unless_it_came_with_its_node():
    other = {"schedulerName": "default-scheduler"}
    run = run_of(make.node("n"), make.pod("agent", nodeName="n", **other), make.pod("web", **other))
    assert fates(run) == {"pod/default/web": ("Running", 0, None)}


def test_a_job_that_backs_off_or_restarts_is_waiting():
    failing = batch_job(run_for=1, annotations={"playground/exit-code": "1"})
    restart = make.steps({"at": "5s", "command": "RestartJob", "target": "vcjob/j"})
    run = run_of(make.node("n"), failing, make.job("j", stop_takes="never"), restart, until=20_000)
    assert [state for state, _, _ in fates(run).values()] == ["Waiting", "Waiting"]


def test_a_job_that_has_gone_and_whose_owner_was_not_dumped_is_still_listed_and_explained():
    spec = {"template": make.template(restartPolicy="Never")}
    going = dumped(make.manifest("batch/v1", "Job", "etl", spec=spec), owner=("x.io/v1", "Pipeline", "nightly"))
    going["metadata"]["deletionTimestamp"] = "2026-03-01T12:00:00Z"
    state = play(make.node("a"), going).state
    (job,) = jobs_of(state)
    assert (job.ref, job.record.ref) == ("pipeline/default/nightly", "job/default/etl")
    assert explain(state, job.ref).answers[0].object == "job/default/etl"
