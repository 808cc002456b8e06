import json

import pytest

from scheduler_core.analysis.compare.comparison import compare_variants
from scheduler_core.analysis.compare.overlays import lay_over
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.analysis.reports.export import export
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.answers import dumped, fixes, lines, scenario_of, why
from tests.support.workloads import replicated, step

RESTARTS = {"policies": [{"event": "PodEvicted", "action": "RestartJob"}]}
RACKS = [make.node(name, gpu=8, labels={"cabinet": f"attic{name}"}) for name in "abc"]
ON_A = {"nodeSelector": {"kubernetes.io/hostname": "a"}}
HOUR = 3600


def train(replicas=3, **more):
    return make.job("train", replicas, gpu=8, spec=RESTARTS, **more)


def held_drain():
    spec = {"selector": {"matchLabels": {"app": "web"}}, "minAvailable": 2}
    budget = make.manifest("policy/v1", "PodDisruptionBudget", "web", spec=spec)
    return *RACKS, replicated("Deployment", **ON_A), budget, make.steps(step(5, drain="node/a"))


def dead_node():
    prefers_a = {
        "weight": 100,
        "preference": {"matchExpressions": [{"key": "cabinet", "operator": "In", "values": ["attica"]}]},
    }
    job = train(1, affinity={"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [prefers_a]}})
    return *RACKS, job, make.steps(step(10, fail="nodes", selector="cabinet=attica"))


def changed_fate(documents, *steps, until):
    other = scenario_of(*documents, make.steps(*steps), until=until)
    (row,) = compare_variants([Variant("base", scenario_of(*documents, until=until)), Variant("other", other)]).fates
    return row["change"], row["text"].partition(" (before")[0]


def test_a_waiting_drain_names_its_budget_and_is_a_finding():
    run = simulate(scenario_of(*held_drain()))
    (answer,) = explain(run.state()).answers
    assert answer.text.startswith("The drain of node a, begun at 5s, waits. PodDisruptionBudget web forbids evicting")
    assert answer.text.endswith("it needs 2 healthy pods, and has 2.")
    assert why("node/a", *held_drain()) == answer
    assert "The drain of node/a still waits" in [finding.title for finding in run.findings.findings]


def test_a_pod_on_a_dead_node_is_told_why_it_does_not_run_and_why_it_does_not_go():
    assert why("vcjob/train", *dead_node()).text.startswith("Node a has been down since 10s")
    for name in "pod/train-w-0", "vcjob/train":
        assert "No kubelet can confirm that train-w-0 stopped, as a is down" in why(name, *dead_node(), until=900).text
    assert (
        "is unreachable, and the pod tolerates that for only 5m" in why("pod/train-w-0", *dead_node(), until=900).text
    )


def test_a_job_that_waits_for_a_pod_on_a_dead_node_is_freed_by_a_forced_deletion():
    assert "train-w-0" in fixes("vcjob/train", *dead_node(), until=900)["force-delete"].title


def test_a_gang_that_waits_for_such_a_pod_is_not_told_to_lower_its_minimum():
    documents = (
        *RACKS,
        make.job("train", 3, gpu=8),
        make.node("spare", gpu=8, at=5),
        make.steps(step(10, fail="node/a")),
    )
    told = {lead.topic: lead.text for lead in why("vcjob/train", *documents, until=900).lead}
    assert "Bring node a back, or, if its machine is off, force-delete train-w-" in told["advice"]
    found = fixes("vcjob/train", *documents, until=900)
    assert "force-delete" in found and "minimum" not in found


def test_a_forced_deletion_spares_the_other_pods_of_the_dead_node():
    documents = replicated("StatefulSet", replicas=1, **ON_A), *dead_node()
    fix = fixes("vcjob/train", *documents, until=900)["force-delete"]
    assert fix.title == "Force-delete the terminating pod train-w-0"


@pytest.mark.parametrize("policy", ["OrderedReady", "Parallel"])
def test_a_statefulset_waits_for_its_pod_on_a_dead_node(policy):
    workload = replicated("StatefulSet", replicas=1)
    workload["spec"]["podManagementPolicy"] = policy
    documents = make.node("a"), make.node("b", at=5), workload, make.steps(step(10, fail="node/a"))
    answer = why("statefulset/web", *documents, until=900)
    assert answer.waiting
    assert "Its controller creates 1 more pod only once web-0 has finished terminating. No kubelet" in answer.text
    assert "force-delete" in fixes("statefulset/web", *documents, until=900)


def test_a_node_that_a_step_cordoned_can_be_uncordoned():
    documents = *RACKS, train(at=5), make.steps(step(2, cordon="nodes", selector="cabinet=attica"))
    assert fixes("vcjob/train", *documents)["uncordon"].title == "Uncordon a"


def test_an_answer_about_an_eviction_names_the_annotations_that_are_not_given():
    def advice(**annotations):
        job = train(terminationGracePeriodSeconds=600, annotations=annotations)
        return " ".join(lines(why("vcjob/train", *RACKS, job, make.steps(step(5, drain="node/a"))), "eviction"))

    assert "`playground/stop-takes: grace-period` it takes its whole grace period of 10m" in advice()
    assert "playground/stop-exit-code" in advice()
    assert "playground/" not in advice(**{"playground/stop-takes": "1s", "playground/stop-exit-code": "0"})


def test_a_drain_costs_the_work_of_the_whole_gang():
    steps = step(10 * HOUR + 1, drain="node/a"), step(14 * HOUR, recover="node/a")
    assert changed_fate([*RACKS, train()], *steps, until=15 * HOUR) == (
        "evicted",
        "starts at 1s, loses 1 pod to eviction, stops at 10h1s, 240 GPU-hours lost, runs again at 14h",
    )


def test_a_job_that_is_restarted_without_an_eviction_is_interrupted():
    change, text = changed_fate([*RACKS, train()], step(HOUR + 1, delete="pod/train-w-0"), until=2 * HOUR)
    assert (change, text) == ("interrupted", "starts at 1s, stops at 1h1s, 24 GPU-hours lost, runs again at 1h2s")


def test_a_job_above_its_minimum_loses_work_and_does_not_stop():
    job = make.job("train", 3, minimum=2, gpu=8, tasks=None)
    assert "stops" not in changed_fate([*RACKS, job], step(HOUR + 1, drain="node/a"), until=2 * HOUR)[1]


def test_work_stops_when_the_machine_dies_and_counts_from_a_dumped_pods_start():
    status = {"phase": "Running", "startTime": "2026-03-01T07:00:00Z"}
    base = scenario_of(
        dumped(RACKS[0], age=0),
        RACKS[1],
        dumped(make.pod("p", gpu=8, nodeName="a"), 5 * HOUR, status=status),
        until=None,
    )
    overlay = SourceFile("fail.yaml", json.dumps(make.steps({"at": "2026-03-01T14:00:00Z", "fail": "node/a"})))
    comparison = compare_variants([Variant("base", base), Variant("fail", load(lay_over(base, [overlay])))])
    assert next(row["values"] for row in comparison.metrics if row["key"] == "gpuHoursLost") == [0, 7 * 8]


def test_masking_renames_selectors_and_devices_as_it_does_the_nodes():
    nodes = [make.node(name, labels={"cabinet": f"attic{name}"}, more={"acme.example/widget": 2}) for name in "ab"]
    steps = make.steps(
        step(5, drain="nodes", selector="cabinet in (attica,atticz)"),
        step(6, fail="node/b", devices={"acme.example/widget": 1}),
    )
    job = make.job("train", 2, more={"acme.example/widget": 2})
    text = mask_checked(scenario_of(*nodes, job, steps).files).files[0].text
    run = simulate(load([SourceFile("masked.yaml", text)]))
    assert not [word for word in ("cabinet", "attic", "acme", "widget") if word in text]
    assert len(run.state().evictions) == 1
    assert not [problem for problem in run.problems if problem.code.startswith("step-")]


def test_shrinking_keeps_the_step_that_matters():
    steps = make.steps(step(3, cordon="node/c"), step(5, drain="nodes", selector="cabinet!=atticc"))
    text = shrink(scenario_of(*RACKS, train(1, **ON_A), steps), "vcjob/default/train").scenario
    (kept,) = load([SourceFile("shrunk.yaml", text)]).steps
    assert (kept.verb, kept.selector["matchExpressions"][0]["operator"]) == ("drain", "NotIn")


def test_an_export_names_each_node_that_a_step_chooses():
    lose = {"fail": "node/c", "devices": {"nvidia.com/gpu": 3}}
    steps = (
        step(1, drain="nodes", selector="cabinet!=atticc"),
        step(2, **lose),
        step(3, fail="node/c"),
        step(4, recover="node/c"),
    )
    script = export(scenario_of(*RACKS, train(), make.steps(*steps)))["run.sh"]
    played = [line.strip() for line in script.partition("  at 1\n")[2].partition("  at 20")[0].splitlines()]
    commands = [line.removeprefix("kubectl ") for line in played if line.startswith("kubectl")]
    assert [" ".join(line.split()[:2]) for line in commands[:4]] == ["cordon a", "cordon b", "drain a", "drain b"]
    assert '{"nvidia.com/gpu": "5"}' in commands[4]
    assert commands[5] == "annotate nodes c kwok.x-k8s.io/node-"
    assert ('{"nvidia.com/gpu": "8"}' in commands[7], commands[8]) == (True, "uncordon c")
