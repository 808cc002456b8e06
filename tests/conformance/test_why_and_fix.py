"""why and fix over the conformance scenarios and the dumps."""

import pytest

from conformance.corpus import DUMPS, ROOT, SCENARIOS
from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.targets import is_placed, subject_of
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load
from tests.support.answers import assert_specific, placed_pods

OLD = "v1.7.0"
# Scenario, release, object, second asked about, and the true cause.
CAUSES = [
    ("classic-besteffort-no-room", None, "vcjob/mixed", 9, "3 CPUs"),
    ("classic-besteffort-unplaceable", None, "vcjob/mixed", None, "request nothing count as ready"),
    ("classic-besteffort-without-backfill", None, "vcjob/pure", None, "Only backfill places pods"),
    ("classic-minresources-underestimate", None, "vcjob/job", None, "may hold 6 CPUs, and this job needs 10"),
    ("classic-minresources-underestimate", OLD, "vcjob/job", None, "none starts. Held back by proportion: queue team"),
    ("classic-noenqueue-group-loses-pod", None, "podgroup/g", None, "needs 2 pods, and has only 1"),
    ("classic-noenqueue-marked-completed", None, "podgroup/done", None, "Volcano has enqueued it again"),
    ("classic-quota-no-pods-created", None, "vcjob/second", 9, "may hold 4 CPUs, 3 are taken (by first)"),
    ("classic-quota-without-enqueue", None, "vcjob/second", 9, "Held back by proportion: queue team may hold 4 CPUs"),
    ("classic-zombie-blocks-gang", None, "vcjob/gang", None, "zombie has been terminating for 20s"),
    ("classic-zombie-blocks-gang", None, "vcjob/small", None, "is reserved for gang"),
    ("classic-zombie-default-config", OLD, "vcjob/new", None, "on busy (Pipelined), and waits for zombie"),
    ("classic-zombie-idle-node-elsewhere", OLD, "vcjob/new", None, "on busy (Pipelined), and waits for zombie"),
    ("classic-zombie-slow-but-leaves", None, "vcjob/new", 19, "4 are taken (by slow while it terminates)"),
    ("report-1331-vendor-gpu", None, "vcjob/both", None, "queue a may hold 3 example.com/card"),
    ("report-2612-low-against-high", None, "vcjob/low", None, "rounds, but other jobs got the room"),
    ("report-2612-low-against-high", None, "vcjob/high", None, "drf allows it, though that job's priority is not"),
    ("report-2633-leftover-groups", None, "vcjob/new", None, "10 are reserved for leftover1 and leftover2"),
    ("report-2772-two-against-one", None, "vcjob/low", None, "Evicted by preempt for high"),
    ("report-2884-running-without-pods", None, "vcjob/low", None, "Evicted by preempt for high"),
    ("report-3990-gang-above-deserved", None, "vcjob/gang", None, "two over its deserved share (6 of 5 CPUs)"),
    ("report-4658-deserved-gpus-only", None, "vcjob/old", None, "Partly evicted by reclaim for new"),
    ("report-4679-root-full", None, "vcjob/b-extra", None, "Evicted by reclaim for a2"),
    ("report-4808-one-victim-stays", None, "vcjob/high", None, "The gang plugin protects 1 pod of low"),
    ("report-569-enqueue-before-reclaim", None, "vcjob/b", None, "never got past enqueue"),
]


def read(path, release=None):
    return load([SourceFile(path.name, path.read_text())], Settings(volcano=release))


def test_all_that_waits_at_the_end_has_a_specific_reason():
    answers = [
        answer
        for path in sorted([*SCENARIOS.iterdir(), *DUMPS.iterdir()])
        for answer in explain(simulate(read(path)).state()).answers
    ]
    assert len(answers) > 100
    for answer in answers:
        assert_specific(answer)


@pytest.mark.parametrize(("name", "release", "target", "second", "cause"), CAUSES)
def test_why_names_the_true_cause(name, release, target, second, cause):
    run = simulate(read(SCENARIOS / f"{name}.yaml", release))
    assert cause in explain(run.state(second and second * 1000), parse_ref(target)).answers[0].text


@pytest.mark.parametrize(
    ("pattern", "release"),
    [("scenarios/classic-*", None), ("scenarios/classic-*", OLD), ("scenarios/report-*", None), ("dumps/*", None)],
)
def test_each_stuck_job_gets_a_fix_and_every_fix_works(pattern, release):
    replayed = 0
    for path in sorted(ROOT.glob(pattern)):
        scenario = read(path, release)
        state = simulate(scenario).state()
        for answer in explain(state).answers:
            subject = subject_of(state, answer.object)
            if answer.reason.code == "too-few-members":  # it has no pod to start
                continue
            fixes = find_fixes(scenario, answer.object).fixes
            assert fixes, (path.name, answer.object)
            for fix in fixes:
                assert placed_pods(fix.scenario, answer.object) > sum(map(is_placed, subject.pods)), fix.title
                replayed += 1
    assert replayed > 5


def test_no_dump_of_real_volcano_disagrees():
    found = [simulate(read(path)).findings.findings for path in DUMPS.glob("*.yaml")]
    assert {finding.kind for findings in found for finding in findings} == {"never-started", "stuck", "idle-gpus"}
