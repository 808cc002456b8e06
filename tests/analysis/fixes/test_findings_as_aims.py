"""`fix` for a finding; and the edits of tiers, sla, actions and other jobs, which serve a job too."""

import os
from collections import Counter
from pathlib import Path

import pytest

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.fixes.mending import Mend, job_to_edit
from scheduler_core.analysis.replays import replay
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.targets import UnknownObject
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support import bad_runs
from tests.support import objects as make
from tests.support.answers import dump_of, fixes, scenario_of
from tests.support.traps import example

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 8)))
BIG, SMALL = "vcjob/default/big", "vcjob/default/small"


def given(name):
    return load([SourceFile(name, (Path(__file__).parent / "inputs" / name).read_text())])


def titled(report, start):
    [fix] = [fix for fix in report.fixes if fix.title.startswith(start) and "+" not in fix.kind]
    return fix, simulate(load(fix.files))


def starts(run):
    return {job.ref: job.started for job in jobs_of(run.state())}


def ids(run):
    return [finding.id for finding in run.outcome_findings]


def whole(documents):
    return scenario_of(*documents, until=None)


def is_met(documents, edited, kind):
    scenario = whole(documents)
    run = replay(scenario)
    finding = next(one for one in run.findings if one.kind == kind)
    watched = [job_to_edit(run, finding)]
    after = replay(whole(edited), watched)
    assert finding.id not in [one.id for one in after.findings]
    return Mend(replay(scenario, watched), finding).is_met(after)


@pytest.mark.parametrize("aim", [{"finding": "passed-over:vcjob/big"}, {"ref": BIG}])
def test_sla_starts_the_starving_job_at_six_minutes(aim):
    fix, run = titled(find_fixes(given("big-job-starves.yaml"), **aim), "Add the sla plugin")
    assert fix.starts_at == starts(run)[BIG] == 361_000
    assert "small-4 starts 7m later" in fix.summary
    assert not ids(run)


def test_moving_conformance_down_ends_all_evictions():
    report = find_fixes(given("tier-bypasses-deserved.yaml"), finding="evict-each-other:vcjob/new")
    fix, run = titled(report, "Move conformance down to the tier of capacity")
    assert (fix.summary, fix.starts_at) == ("ends all 21 evictions; new never starts", None)
    assert not run.state().evictions
    assert fix.by_hand[0].lines[-1].startswith('+ tiers[1].plugins: [{"name": "conformance"}, {"name": "predicates"}')
    assert report.fixes[0].title == "Remove its nodeSelector (vcjob/new)"


def test_the_order_of_tiers_serves_a_job_too():
    _, run = titled(find_fixes(given("tier-bypasses-deserved.yaml"), "vcjob/default/within"), "Move conformance down")
    assert not run.state().evictions


@pytest.mark.parametrize("aim", [{"finding": "idle-gpus:vcjob/small"}, {"ref": SMALL}])
def test_a_job_that_can_never_fit_is_deleted_or_enqueue_is_dropped(aim):
    report = find_fixes(given("impossible-job-blocks.yaml"), **aim)
    deletion, without_job = titled(report, "Delete vcjob/wide, which can never fit")
    _, without_action = titled(report, "Drop the action enqueue")
    assert starts(without_job)[SMALL] == starts(without_action)[SMALL] == 11_000
    assert deletion.destroys[0].startswith("vcjob/wide is deleted")


def test_on_a_dump_the_deletion_is_a_command():
    fix, run = titled(find_fixes(dump_of(given("impossible-job-blocks.yaml")), SMALL), "Delete vcjob/wide")
    assert " delete " in fix.kubectl
    assert starts(run)[SMALL] is not None


def test_a_job_that_fits_later_is_not_deleted():
    others = make.job("wide", gpu=2), make.node("large", gpu=2, at=15)
    found = fixes("vcjob/small", make.node("a", gpu=1), make.node("b", gpu=1), *others, make.job("small", at=5, gpu=1))
    assert "drop-action" in found
    assert "never-fits" not in found


def test_conformance_stays_where_another_action_needs_it():
    documents = bad_runs.evict_each_other()
    documents[0] = make.conf(f"{bad_runs.RECLAIM}, preempt", ["priority", "conformance"], ["predicates", "capacity"])
    titles = [fix.title for fix in find_fixes(whole(documents), finding="evict-each-other:vcjob/new").fixes]
    assert "Move capacity up to the tier of conformance" in titles
    assert not any("conformance down" in title for title in titles)


def test_priority_is_moved_ahead_of_drf():
    configuration = make.conf("allocate", ["drf"], ["priority", "predicates"])
    stream = [make.job(f"small-{n}", at=n, cpu=4, run_for=5, priority="low") for n in range(2, 8)]
    urgent = make.job("urgent", 2, minimum=1, cpu=4, priority="high")
    brief = make.job("brief", cpu=4, run_for=5, priority="high")
    found = fixes("vcjob/urgent", configuration, *bad_runs.CLASSES, make.node("a"), brief, urgent, *stream, until=60)
    assert found["tiers"].title == "Move the priority plugin ahead of all others"


@pytest.mark.parametrize("kind", sorted(bad_runs.BY_KIND.keys() - {"passed-over", "starved"}))
def test_each_kind_has_a_fix(kind):
    scenario = whole(bad_runs.BY_KIND[kind]())
    run = simulate(scenario)
    finding = next(one for one in run.outcome_findings if one.kind == kind)
    assert finding.fixable
    assert check_fixes(scenario, run, finding)


def test_evictions_are_no_longer_in_vain_once_the_preemptor_starts():
    report = find_fixes(whole(bad_runs.evictions_in_vain()), finding="evictions-in-vain:vcjob/urgent")
    assert titled(report, "Force-delete")[0].summary.startswith("leaves no eviction in vain; urgent starts at 41s")
    assert "urgent still does not start" in titled(report, "Drop the action preempt")[0].summary


def test_it_is_no_fix_that_the_preemptor_never_starts():
    documents = bad_runs.surplus_evictions()
    assert not is_met(
        documents, [make.conf("allocate", ["priority"], ["predicates"]), *documents[1:]], "surplus-evictions"
    )
    assert is_met(documents, [*documents, make.node("b", gpu=2, at=5)], "surplus-evictions")


def test_it_is_no_fix_that_the_finding_gets_another_id():
    documents = bad_runs.passed_over()
    assert not is_met(
        documents, [*documents[:-1], make.job("big", 4, at=90, cpu=2, run_for=300, priority="low")], "passed-over"
    )


def test_it_is_no_fix_that_the_run_ends_sooner():
    documents = bad_runs.evict_each_other()
    assert not is_met(documents, [*documents, make.steps(until="20s")], "evict-each-other")


def test_it_is_no_fix_that_the_share_is_lowered_to_what_is_left():
    documents = bad_runs.evicted_below_share()
    lowered = make.queue("a", deserved=make.resources(cpu=0) | {"cpu": "0"})
    edited = [lowered if (one["kind"], one["metadata"]["name"]) == ("Queue", "a") else one for one in documents]
    assert not is_met(documents, edited, "evicted-below-share")


def test_an_unknown_id_is_told_the_nearest():
    with pytest.raises(UnknownObject, match="no finding idle-gpus:small; the nearest is idle-gpus:vcjob/small"):
        find_fixes(given("impossible-job-blocks.yaml"), finding="idle-gpus:small")


@pytest.mark.parametrize("aim", [{}, {"ref": SMALL, "finding": "x"}, {"finding": "x", "at": 0}])
def test_there_is_one_aim(aim):
    with pytest.raises(ValueError, match="either ref"):
        find_fixes(given("impossible-job-blocks.yaml"), **aim)


def test_a_rollout_is_said_to_go_on_when_it_does():
    fix = fixes("deployment/web", *example("stalled-rollout"))["max-surge"]
    assert (fix.summary, fix.starts_at) == ("has 2 new pods placed at 11s; costs other jobs nothing", 11_000)


def check_fixes(scenario, before, finding):
    """By a run of each edited text, without the search's own judgement. Gives how many there are."""
    report = find_fixes(scenario, finding=finding.id)
    was = {job.ref: job for job in jobs_of(before.state())}
    for fix in report.fixes:
        after = simulate(load([SourceFile("fixed.yaml", fix.scenario)]))
        now = {job.ref: job for job in jobs_of(after.state())}
        assert finding.id not in ids(after), fix.title
        assert not any(one.object == finding.object and one.id not in ids(before) for one in after.outcome_findings)
        assert after.outcome.ended == "settled" or after.outcome.at >= before.outcome.at, fix.title
        if finding.object in was and finding.kind != "evict-each-other":
            old, new = was[finding.object], now[finding.object]
            assert old.started is None or new.started <= old.started + 1000, fix.title
        if not finding.cost.evictions:
            assert now[report.object].started is not None, fix.title
        elif finding.kind != "evictions-in-vain":
            lost = [Counter({ref: job.evictions for ref, job in jobs.items()}) for jobs in (was, now)]
            assert any(lost[1][ref] < lost[0][ref] for ref in finding.objects), fix.title
    return len(report.fixes)


def test_each_fix_of_a_generated_run_removes_its_finding():
    checked = 0
    for seed in SEEDS:
        scenario = whole(bad_runs.busy(seed))
        run = simulate(scenario)
        if found := run.outcome_findings:
            checked += check_fixes(scenario, run, found[seed % len(found)])
    assert checked >= len(SEEDS) / 2
