import csv
import io
import json

import pytest

from scheduler_core.analysis.compare.comparison import compare, compare_variants, summarise
from scheduler_core.analysis.compare.formats import to_csv, to_markdown
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.analysis.compare.trials import Variant, plan_trials
from scheduler_core.analysis.run import simulate
from tests.support import objects as make
from tests.support.runs import PATIENT, PREEMPTING, one_after_another, scenario_of, urgent_arrival


def measures(comparison):
    return {(row["key"], row["queue"]): row["values"] for row in comparison.metrics}


def with_and_without_preemption(label="preempting"):
    world = urgent_arrival()
    return [
        Variant("base", scenario_of(PATIENT, *world, until=72_000)),
        Variant(label, scenario_of(PREEMPTING, *world, until=72_000)),
    ]


def test_the_measures_of_a_run_worked_out_by_hand():
    found = measures(compare_variants([Variant("base", scenario_of(*one_after_another(), until=200_000))]))
    assert found["waitMedian", None] == [0]
    assert found["waitP95", None] == found["waitLongest", None] == [80_000]
    assert found["makespan", None] == [200_000]
    assert found["use:nvidia.com/gpu", None] == found["share", "default"] == [(4 + 3) / 2 / 4]
    assert found["peak:cpu", None] == [2 / 8]
    assert found["gpusStranded", None] == [0]


def test_gpus_are_stranded_while_they_idle_and_a_job_asks_for_them():
    halves = [make.node("a", gpu=2), make.node("b", gpu=2), make.job("wide", at=50, gpu=3)]
    assert measures(compare_variants([Variant("base", scenario_of(*halves, until=100_000))]))["gpusStranded", None] == [
        1.5
    ]


def test_runs_part_at_the_first_decision_and_fates_follow():
    comparison = compare_variants(with_and_without_preemption())
    [parting] = comparison.partings
    assert (parting["at"], parting["object"]) == (36_000, "vcjob/default/urgent")
    assert parting["base"].startswith("waits. ")
    assert parting["other"].startswith("1 pod pipelined on n")
    changes = [(row["job"], row["change"]) for row in comparison.fates]
    assert changes == [("vcjob/default/urgent", "starts"), ("vcjob/default/batch", "evicted")]
    assert measures(comparison)["evictions", None] == [0, 2]
    assert measures(comparison)["gpuHoursLost", None] == [0, pytest.approx(4 * 35 / 3600, abs=1e-6)]


def test_a_run_does_not_differ_from_itself():
    _, variant = with_and_without_preemption()
    comparison = compare_variants([variant, variant], thresholds=Thresholds(0, 0))
    assert comparison.partings == comparison.fates == comparison.switches == comparison.breaches == []


def test_summaries_survive_the_trip_from_a_worker():
    variants = with_and_without_preemption()
    sent = [json.dumps(summarise(trial, simulate(variants[trial.run].scenario))) for trial in plan_trials(variants)]
    assert compare(list(map(json.loads, sent))) == compare_variants(variants)


def test_the_one_switch_that_matters_is_named():
    world = [
        make.conf("enqueue, allocate", ["gang"], ["predicates", "binpack"]),
        make.node("busy", gpu=4),
        make.node("idle", gpu=4),
        make.pod("zombie", gpu=3, stop_takes="never", nodeName="busy"),
        make.job("new", at=10, gpu=2),
        make.steps({"at": "5s", "delete": "pod/zombie"}),
    ]
    comparison = compare_variants([Variant(name, scenario_of(*world, volcano=name)) for name in ("v1.7.0", "v1.15.1")])
    assert [row["change"] for row in comparison.fates] == ["starts"]
    assert [(row["name"], row["on"], row["explains"]) for row in comparison.switches] == [
        ("idle-nodes-first", True, "all")
    ]


def test_seeds_tell_luck_from_a_rule():
    world = [
        make.node("a", cpu=2, labels={"disk": "ssd"}),
        make.node("b", cpu=2),
        make.job("easy", cpu=2),
        make.job("picky", at=5, cpu=2, nodeSelector={"disk": "ssd"}),
    ]
    comparison = compare_variants([Variant("base", scenario_of(*world))], seeds=10)
    assert [row["job"] for row in comparison.luck["jobs"]] == ["vcjob/default/picky"]
    assert next(row["ranges"] for row in comparison.metrics if row["key"] == "neverStarted") == [[0, 1]]
    ruled = compare_variants(with_and_without_preemption(), seeds=3)
    assert (ruled.luck["jobs"], [row["seeds"] for row in ruled.fates]) == ([], [3, 3])


@pytest.mark.parametrize(
    ("backwards", "thresholds", "breach"),
    [
        (False, Thresholds(new_evictions=1), "2 new evictions (limit 1)"),
        (False, Thresholds(newly_stuck=1, new_evictions=2, p95_waits={None: 5000}), None),
        (False, Thresholds(p95_waits={"default": 500}), "the p95 wait in queue default is 2s"),
        (True, Thresholds(newly_stuck=0), "1 job is newly stuck (limit 0): vcjob/urgent never starts"),
        (True, Thresholds(p95_waits={None: 3_600_000}), "endless"),
        (True, Thresholds(newly_stuck=1, new_evictions=0), None),
    ],
)
def test_limits(backwards, thresholds, breach):
    variants = with_and_without_preemption()[:: -1 if backwards else 1]
    breaches = compare_variants(variants, thresholds=thresholds).breaches
    assert [breach in text for text in breaches] == ([True] if breach else [])


@pytest.mark.parametrize("label", ["=1+1", "+1", "-1", "@sum", "\t=1", "a;=1"])
def test_no_csv_cell_is_a_formula(label):
    text = to_csv(compare_variants(with_and_without_preemption(label)))
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "\t"))]
    assert ["started", "vcjob/default/urgent", "s", "", "37.0"] in list(csv.reader(io.StringIO(text)))


def test_a_label_stays_text_in_markdown():
    text = to_markdown(compare_variants(with_and_without_preemption("a|b\n<img> [x](y)")))
    assert r"| Job | Change | base | a\|b \<img\> \[x\](y) |" in text
    assert "<img>" not in text
    assert "@team" not in to_markdown(compare_variants(with_and_without_preemption("for @team")))


def test_a_job_that_starts_in_neither_run_has_one_fate_whether_or_not_its_pods_were_made():
    world = [make.node("n"), make.job("big", 2, cpu=9)]
    assert (
        compare_variants([Variant("base", scenario_of(*world)), Variant("b", scenario_of(PATIENT, *world))]).fates == []
    )
