"""The lines that an answer leads with."""

import pytest

from conformance.corpus import SCENARIOS
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load
from tests.support.answers import leads, lines, scenario_of, why
from tests.support.objects import conf, job, manifest, node, priority_class, queue, steps, template


def about_report(number, name, second, **settings):
    [path] = SCENARIOS.glob(f"report-{number}-*.yaml")
    run = simulate(load([SourceFile(path.name, path.read_text())], Settings(**settings)))
    return explain(run.state(second * 1000), name and parse_ref(name)).answers[0]


def test_a_full_queue_names_its_holder_and_the_limit_to_raise():
    documents = (
        queue("q", capability={"cpu": "4"}),
        job("hog", 3, queue="q", run_for=60),
        job("x", 2, at=3, queue="q"),
    )
    assert leads(why("vcjob/x", node("a"), *documents)) == {
        "obstacles": "Job hog holds 3 CPUs.",
        "advice": "Wait for hog to end, at 1m1s. Or raise the capability of queue q for CPUs.",
    }


def test_a_capability_as_large_as_the_cluster_is_not_the_only_limit():
    answer = why(
        "vcjob/x",
        conf("enqueue", ["proportion"]),
        node("a"),
        queue("q", capability={"cpu": "8"}),
        job("x", 9, queue="q"),
    )
    assert leads(answer) == {
        "advice": "Waiting will not help. Raise the capability of queue q for CPUs, and add nodes."
    }


def test_times_are_dates_where_the_input_has_them():
    documents = (steps(now="2026-03-01T14:00:00+02:00"), node("a"), job("hog", 8, run_for=60), job("x", at=3))
    explanation = explain(simulate(scenario_of(*documents)).state(), "vcjob/default/x")
    [answer] = explanation.answers
    assert explanation.heading(answer) == "vcjob/x at 2026-03-01 12:00:20 UTC: Pending, waiting for 17s"
    assert leads(answer)["advice"].startswith("Wait for hog to end, at 2026-03-01 12:01:01 UTC.")


def test_a_dependent_tasks_own_minimum_is_the_deadlock():
    answer = about_report(2944, "vcjob/equal", 20)
    assert answer.text.endswith("until task follow has its own minimum of 1 pod, and it has none.")
    assert leads(answer)["advice"].startswith("Set the minAvailable of task follow to 0")


def test_a_job_that_is_past_its_sla_is_told_what_sla_does_not_do():
    assert "past its sla-waiting-time of 2s, but sla evicts nothing" in about_report(1901, "job/large", 30).text


def test_a_job_that_runs_again_is_told_of_its_restarts():
    assert about_report(4814, "vcjob/a", 30).text.endswith("2 restarts, and fails when that reaches its maxRetry of 3.")


def test_a_completed_group_with_a_waiting_pod():
    text = about_report(5871, "job/serial", 15).text
    assert text.endswith("Its PodGroup shows Completed all the same, because its minimum of 1 pod has ended.")
    skipped = about_report(5871, "job/serial", 30, behaviour={"skip-completed-groups": True})
    assert skipped.text.endswith("is Completed, and this release schedules no more pods of such a group.")


def test_a_queue_under_an_unlimited_root_may_borrow_with_no_limit():
    tree = conf("enqueue, allocate", ["gang"], ["predicates", {"name": "capacity", "enableHierarchy": True}])
    answer = why(
        "queue/leaf", tree, node("a"), queue("team"), queue("leaf", parent="team"), job("x", at=1, queue="leaf")
    )
    assert "it may borrow with no limit" in lines(answer, "share")


def test_a_guarantee_with_no_deserved():
    answer = why("queue/q", node("a", 32), queue("q", guarantee={"cpu": "16"}))
    assert "set spec.deserved to at least 16 CPUs." in answer.text


def deployment(**shape):
    made = template(labels={"app": "web"}, restartPolicy="Always", **shape)
    return manifest(
        "apps/v1", "Deployment", "web", 1, spec={"selector": {"matchLabels": {"app": "web"}}, "template": made}
    )


@pytest.mark.parametrize(
    ("ends", "text"),
    [
        (
            (100, 100),
            "has room now: it allows 4 CPUs (0 taken, 3 more needed). The replicaset-controller is backing",
        ),
        ((100, None), "cannot create its pods. ResourceQuota q allows 4 CPUs (2 taken, 3 more needed)."),
    ],
)
def test_a_quotas_figures_are_those_of_the_moment(ends, text):
    quota = manifest("v1", "ResourceQuota", "q", spec={"hard": {"cpu": "4"}})
    hogs = [job(f"hog{index}", cpu=2, run_for=end) for index, end in enumerate(ends)]
    assert text in why("deployment/web", node("a"), quota, *hogs, deployment(cpu=3), until=120).text


def test_a_class_that_has_come_since_is_not_called_missing():
    documents = (node("a"), deployment(priorityClassName="high"), priority_class("high", 1, at=100))
    answer = why("deployment/web", *documents, until=120)
    assert answer.text.startswith("PriorityClass high exists now.")
    assert leads(answer) == {"advice": "Wait for the controller's next try."}


def test_a_known_traps_remedy_is_what_to_do():
    *_, trap, advice = about_report(4220, None, 19).lead
    assert (trap.topic, trap.link) == ("trap", "https://github.com/volcano-sh/volcano/issues/4220")
    assert advice.text.startswith("Set enableJobEnqueued: false on the resourcequota plugin")


def test_a_job_that_this_cycle_has_bound_is_not_named_as_holding_and_as_enqueued():
    jobs = job("old", 1, queue="q"), job("new", 1, at=5, queue="q"), job("x", 4, at=5, queue="q")
    answer = why("vcjob/x", node("a"), queue("q", capability={"cpu": "4"}), *jobs, until=6)
    assert "1 is taken (by old), 1 is reserved for new" in answer.text
    assert leads(answer)["obstacles"] == "Job old holds 1 CPU. Job new is enqueued with 1 CPU reserved."


def test_every_node_that_a_pod_may_not_use_is_accounted_for():
    others = about_report(4370, "vcjob/b", 20).text.partition("Of the other nodes")[2]
    assert "1 node is cordoned" in others and "1 node is NotReady" in others
