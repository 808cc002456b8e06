import pytest

from tests.support import objects as make
from tests.support.workloads import batch_job, replicated, run, step

FAILS = {"playground/exit-code": "1"}


def scale(at, ref, replicas):
    return step(at, patch=ref, **{"with": {"spec": {"replicas": replicas}}})


@pytest.mark.parametrize("kind", ["Deployment", "ReplicaSet", "StatefulSet"])
def test_the_pods_share_a_group_that_goes_at_zero_replicas(kind):
    ref = f"{kind.lower()}/web"
    result = run(replicated(kind, replicas=3), steps=[scale(8, ref, 1), scale(12, ref, 0)])
    assert [(len(result.at(t).pods), len(result.at(t).groups)) for t in (7, 11, 15)] == [(3, 1), (1, 1), (0, 0)]


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_deleting_the_owner_deletes_all_beneath_it(kind):
    result = run(replicated(kind), steps=[step(8, delete=f"{kind.lower()}/web")])
    assert (result.at(7).states, result.pods, result.groups) == ({"Running": 2}, {}, [])


@pytest.mark.parametrize(
    ("strategy", "fewest_running", "most_pods"),
    [({}, 3, 5), ({"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 2}}, 2, 4), ({"type": "Recreate"}, 0, 4)],
)
def test_a_rollout_keeps_within_its_strategy(strategy, fewest_running, most_pods):
    versions = [
        replicated("Deployment", replicas=4, at=at, cpu=cpu, spec={"strategy": strategy})
        for at, cpu in ((0, 1), (4.5, 2))
    ]
    result = run(*versions)
    during = [result.at(4.5 + n) for n in range(8)]
    assert min(moment.states.get("Running", 0) for moment in during) == fewest_running
    assert max(len(moment.pods) for moment in during) == most_pods
    assert [(pod.state, pod.data["request"]["cpu"]) for pod in result.pods.values()] == [("Running", 2)] * 4


@pytest.mark.parametrize(("on", "members"), [(False, 1), (True, 2)])
def test_group_min_member(on, members):
    gang = replicated("Deployment", annotations={"scheduling.volcano.sh/group-min-member": "2"}, cpu=3)
    (group,) = run(gang, switches={"group-min-member": on}).groups
    assert (group.data["minMember"], group.data["minResources"]["cpu"]) == (members, 3 * members)


def test_a_deployment_says_why_its_pods_are_refused():
    result = run(replicated("Deployment", priorityClassName="absent"))
    assert list(result.why("deployment/web")) == ["creation-refused", "refused", "admission-priority-class-missing"]


def test_a_selector_must_match_the_template():
    result = run(replicated("Deployment", spec={"selector": {"matchLabels": {"app": "other"}}}))
    assert "`selector` does not match template `labels`" in result.refusals[0].facts["message"]


@pytest.mark.parametrize(("policy", "states"), [("OrderedReady", {"Pending": 1}), ("Parallel", {"Running": 3})])
def test_an_ordered_stateful_set_cannot_form_a_gang(policy, states):
    gang = {"scheduling.volcano.sh/group-min-member": "3"}
    result = run(replicated("StatefulSet", replicas=3, annotations=gang, spec={"podManagementPolicy": policy}))
    assert result.states == states
    waits = {"waits-for-pod": {"pod": "pod/default/web-0", "until": "Running", "missing": 2}}
    assert result.why("statefulset/web") == (waits if policy == "OrderedReady" else {})


def test_a_stateful_set_is_updated_from_its_last_pod_down():
    result = run(replicated("StatefulSet", replicas=3), replicated("StatefulSet", replicas=3, at=8.5, cpu=2))
    created = [result[f"pod/web-{n}"].created for n in (2, 1, 0)]
    assert created == [8500, 9000, 10_000]


def test_pods_that_end_at_once_do_not_stop_the_clock():
    instant = replicated("ReplicaSet", replicas=1, nodeName="n", restartPolicy="Never")
    instant["metadata"]["uid"] = "taken-as-it-is"
    instant["spec"]["template"]["metadata"]["annotations"] = {"playground/run-for": "0s"}
    result = run(instant, until=2)
    assert {pod.created for pod in result.pods.values()} == {0, 1000, 2000}


def test_a_job_works_through_its_completions():
    result = run(batch_job(spec={"parallelism": 2, "completions": 5, "completionMode": "Indexed"}, run_for=3))
    assert sorted(name.split("-")[1] for name in result.pods) == list("01234")
    assert [pod.created for pod in result.pods.values()] == [0, 0, 3000, 3000, 6000]
    assert result.phases("job", "batch")[-1] == ("Completed", 9)


def test_a_failing_job_backs_off_until_its_limit():
    result = run(batch_job(spec={"backoffLimit": 2}, run_for=1, annotations=FAILS), until=60)
    assert [pod.created for pod in result.pods.values()] == [0, 11_000, 32_000]
    assert result.at(20).why("job/batch") == {"backing-off": {"failures": 2, "until": 32_000}}
    assert result.why("job/batch")["retries-spent"] == {"retries": 2, "maxRetry": 2}


def test_a_jobs_deadline_runs_from_when_it_is_resumed():
    resume = step(5, patch="job/batch", **{"with": {"spec": {"suspend": False}}})
    result = run(batch_job(spec={"suspend": True, "activeDeadlineSeconds": 4}), steps=[resume])
    assert (result.at(4).pods, result.at(4).why("job/batch")) == ({}, {"suspended": {}})
    assert (result.phases("job", "batch")[-1], result.pods) == (("Failed", 9), {})


@pytest.mark.parametrize(
    ("workload", "budget", "allowed"),
    [
        (replicated("Deployment", replicas=4), {"minAvailable": 3}, 1),
        (replicated("Deployment", replicas=4), {"minAvailable": "30%"}, 2),
        (replicated("StatefulSet", replicas=4), {"maxUnavailable": 3}, 3),
        (replicated("Deployment", replicas=4, cpu=30), {"maxUnavailable": 3}, 1),  # two of them do not fit
        (make.job("web", 4, labels={"app": "web"}), {"minAvailable": 1}, 3),
        (make.job("web", 4, labels={"app": "web"}), {"maxUnavailable": 3}, 0),  # a job has no scale
    ],
)
def test_a_budget_allows_what_its_healthy_pods_can_spare(workload, budget, allowed):
    spec = {"selector": {"matchLabels": {"app": "web"}}, **budget}
    result = run(make.manifest("policy/v1", "PodDisruptionBudget", "keep", spec=spec), workload, make.pod("other"))
    assert result.state.manifest(result["poddisruptionbudget/keep"])["status"]["disruptionsAllowed"] == allowed
