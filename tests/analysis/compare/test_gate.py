import pytest

from scheduler_core.analysis.compare.comparison import compare_variants
from scheduler_core.analysis.compare.formats import to_csv, to_markdown
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.model.problems import InputError
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.runs import scenario_of
from tests.support.workloads import step

NODES = [make.node(name, gpu=8, more={"ephemeral-storage": "9Gi"}) for name in "ab"]
TEAM = make.queue("team")
TRAIN = make.job("train", 2, queue="team", gpu=8, spec={"policies": [{"event": "PodEvicted", "action": "RestartJob"}]})
BASE = [*NODES, TEAM, TRAIN]
NO_STUCK = Thresholds(newly_stuck=0)
LIMITS = [NO_STUCK, Thresholds(new_evictions=9), Thresholds(p95_waits={None: 60_000}), Thresholds(newly_harmed=9)]
ODD = make.job("odd", more={"ephemeral-storage": "512m"})
DRA = make.job("dra", resourceClaims=[{"name": "gpu", "resourceClaimName": "gpu"}])


def workflow(image="a"):
    return make.manifest("example.com/v1", "Workflow", "w", spec={"template": {"containers": [{"image": image}]}})


def gate(other, limits=NO_STUCK, base=BASE, seeds=1, **settings):
    sides = (Variant(label, scenario_of(*side, **settings)) for label, side in (("base", base), ("change", other)))
    return compare_variants(list(sides), seeds, limits)


def outcome(*arguments, **more):
    comparison = gate(*arguments, **more)
    return comparison.verdict, " | ".join(comparison.breaches or comparison.doubts).replace("change: ", "")


def running_dump():
    pod = make.pod("train-0", group="train", gpu=8, nodeName="a")
    return [
        *(dumped(one, 0) for one in (*NODES, TEAM)),
        dumped(make.podgroup("train", queue="team"), status={"phase": "Running"}),
        dumped(pod, status={"phase": "Running"}),
    ]


@pytest.mark.parametrize("limits", LIMITS)
@pytest.mark.parametrize(
    ("change", "text"),
    [
        (workflow(), "Workflow is not simulated"),
        (make.queue("new", capabilty={"cpu": "1"}), "queue/new was refused by"),
        (make.queue("team", at=5, weight=-1), "the update of queue/team was refused by"),
        (make.steps(step(5, drain="node/z")), "node/z does not exist"),
        (make.steps(step(900, drain="node/a")), "node/a at 15m was skipped, as the run ends before then"),
        (make.steps(expect=[{"at": "9s", "object": "vcjob/trian", "is": "Gone"}]), "an expectation fails"),
        (make.conf("enqueue, allocate", ["gang", "predicates", "binpak"]), "binpak"),
    ],
)
def test_any_limit_fails_a_change_that_was_skipped_not_understood_or_refused(limits, change, text):
    verdict, said = outcome([*BASE, change], limits, until=60_000)
    assert (verdict, text in said) == ("failed", True), said


def test_without_a_limit_there_is_no_verdict_and_no_claim_about_what_was_not_read():
    comparison = gate([*BASE, workflow()], None)
    report = to_markdown(comparison)
    assert (comparison.verdict, comparison.breaches, "Cannot tell all that change changes" in report) == (
        None,
        [],
        True,
    )
    assert "same decisions" not in report
    assert "No job's fate changes" not in report
    assert "change makes the same decisions as base" in to_markdown(gate([*BASE, make.queue("new")], None))


def test_what_the_base_has_too_passes_unless_the_change_edits_it():
    for before, after in (
        (workflow("a"), workflow("b")),
        (make.queue("q", weight=-1), make.queue("q", weight=-1, priority=3)),
    ):
        assert outcome([before, *BASE], base=[*BASE, before])[0] == "passed"
        assert outcome([*BASE, after], base=[*BASE, before])[0] == "failed"


def test_a_step_that_names_nothing_fails_even_if_the_base_has_it():
    world = [*BASE, make.steps(step(5, drain="node/z"))]
    assert outcome(world, base=world)[0] == "failed"


def test_strict_fails_on_the_warnings_that_are_new():
    strict, again = Thresholds(strict=True), ODD | {"metadata": {"name": "again"}}
    assert outcome([*BASE, ODD])[0] == "passed"
    assert outcome([*BASE, ODD], strict)[0] == "failed"
    assert outcome([ODD, *BASE, make.queue("new")], strict, [*BASE, ODD])[0] == "passed"
    assert outcome([*BASE, ODD, again], strict, [*BASE, ODD])[0] == "failed"
    assert compare_variants([Variant("base", scenario_of(*BASE, ODD))], 2, strict).verdict == "failed"


@pytest.mark.parametrize(
    ("other", "text"),
    [
        ([*NODES, make.queue("team", capability={"nvidia.com/gpu": "8"}), TRAIN], "vcjob/train never starts"),
        ([*BASE, make.steps(step(60, drain="node/a"))], "vcjob/train stops at 1m and does not run again"),
        ([*BASE, make.steps(step(60, command="AbortJob", target="vcjob/train"))], "vcjob/train is aborted at 1m"),
        ([*BASE, make.steps(step(60, delete="vcjob/train"))], "vcjob/train is deleted at 1m"),
        ([*NODES, TEAM], "vcjob/train is no longer there"),
        ([*BASE, make.job("new", cpu=99)], "vcjob/new never starts"),
    ],
)
def test_a_job_that_never_starts_stalls_fails_or_disappears_is_newly_stuck(other, text):
    assert outcome(other) == ("failed", f"1 job is newly stuck (limit 0): {text}")
    assert outcome(other, Thresholds(newly_stuck=1))[0] == "passed"


def test_a_restart_counts_as_an_eviction_and_as_harm_and_is_named_where_no_limit_counts_it():
    other = [*BASE, make.steps(step(60, delete="pod/train-w-0"))]
    assert outcome(other, Thresholds(new_evictions=0)) == ("failed", "1 new eviction (limit 0): vcjob/train")
    assert outcome(other, Thresholds(newly_harmed=0))[1].startswith(
        "1 job is worse off (limit 0): vcjob/train restarts"
    )
    assert "Within those limits, 1 job is worse off." in to_markdown(gate(other))


def test_an_evicted_pod_that_leaves_no_job_behind_counts():
    base = [*NODES, make.job("x"), make.pod("bare", nodeName="a", schedulerName="default-scheduler")]
    verdict, said = outcome([*base, make.steps(step(5, drain="node/a"))], Thresholds(new_evictions=0), base)
    assert (verdict, "pod/bare" in said) == ("failed", True)


@pytest.mark.parametrize("limits", [NO_STUCK, Thresholds(new_evictions=0), Thresholds(p95_waits={"default": 60_000})])
def test_a_limit_that_rests_on_an_undetermined_job_cannot_be_told(limits):
    base = [*BASE, DRA]
    verdict, said = outcome([*base, make.queue("new")], limits, base)
    assert (verdict, "vcjob/dra is undetermined" in said) == ("cannot-tell", True)
    assert outcome([*base, make.queue("new")], limits, base, assume=("unsimulated-dra",))[0] == "passed"


def test_an_undetermined_job_does_not_matter_where_the_limit_is_passed_or_met_either_way():
    base = [*BASE, DRA]
    assert outcome(base, base=base)[0] == outcome([*base, make.queue("new")], Thresholds(9), base)[0] == "passed"
    assert outcome([*base, make.queue("new", weight=-1)], base=base)[0] == "failed"


def test_a_run_that_never_settles_cannot_be_told_without_an_end():
    endless = [*BASE, make.job("long", run_for=10 * 365 * 86_400)]
    verdict, said = outcome([*endless, make.queue("new")], base=endless, until=None)
    assert (verdict, "never settles" in said) == ("cannot-tell", True)
    assert outcome([*endless, make.queue("new")], base=endless, until=60_000)[0] == "passed"


def test_a_limit_with_nothing_to_measure_cannot_be_told():
    assert outcome([*NODES, TEAM], base=NODES) == ("cannot-tell", "the input has no job to try the change on")
    assert outcome(BASE, Thresholds(p95_waits={"default": 1}))[0] == "cannot-tell"
    with pytest.raises(InputError, match="there is no queue 'taem', only default and team"):
        gate(BASE, Thresholds(p95_waits={"taem": 1}))


@pytest.mark.parametrize("seeds", [1, 2])
def test_a_change_is_also_tried_on_the_jobs_that_a_dump_shows_running(seeds):
    dump = running_dump()
    assert outcome([*dump, make.queue("team", capability={"nvidia.com/gpu": "4"})], base=dump, seeds=seeds) == (
        "failed",
        "when the dump's jobs are submitted again, 1 job is newly stuck (limit 0): podgroup/train never starts",
    )
    assert (
        outcome([*dump, make.queue("team", capability={"nvidia.com/gpu": "8"})], base=dump, seeds=seeds)[0] == "passed"
    )
    assert "1 job had started before the dump" in to_markdown(gate([*dump, make.queue("new")], None, dump))


def test_a_refused_update_is_not_told_as_an_object_that_does_not_exist():
    dump = running_dump()
    [first] = gate([*dump, make.queue("team", weight=-1)], base=dump).partings
    assert (first["object"], first["base"]) == ("queue/team", "nothing is refused")
    assert first["other"].startswith("the update was refused by ")


@pytest.mark.parametrize(
    ("until", "limit", "verdict", "wait"),
    [
        (None, 3_600_000, "failed", "endless"),
        (30_000, 10_000, "failed", "at least 30s"),
        (30_000, 60_000, "cannot-tell", "at least 30s"),
    ],
)
def test_the_table_and_the_limit_have_one_p95_which_counts_jobs_that_never_start(until, limit, verdict, wait):
    world = [*BASE, make.job("huge", queue="team", cpu=99), make.job("long", run_for=100)]
    comparison = gate(world, Thresholds(p95_waits={"team": limit}), world, until=until)
    report = to_markdown(comparison)
    assert comparison.verdict == verdict
    assert f"the p95 wait in queue team is {wait} (limit" in report
    assert f"| Queue team: wait, p95 | {wait} | {wait} |" in report
    assert f"waitP95,team,s,{'30.0' if until else 'inf'}," in to_csv(comparison)
