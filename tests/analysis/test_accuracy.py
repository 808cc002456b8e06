"""A replay's waits beside the real ones."""

import json
import pickle

import pytest

import scheduler_core as playground
from playground.cli import main
from scheduler_core.analysis.accuracy.playing import replay_waits
from scheduler_core.analysis.accuracy.report import accuracy_of
from tests.support import objects as make
from tests.support.outcome import as_file
from tests.support.runs import PATIENT, PREEMPTING, scenario_of

CLUSTER = [PATIENT, make.node("n", gpu=8), make.queue("a"), make.queue("b")]


def job(name, at, real, run_for=60, queue="a", gpu=8, **more):
    return make.job(
        name, at=at, queue=queue, gpu=gpu, run_for=run_for, metadata={"annotations": {"playground/real": real}}, **more
    )


FIRST = job("first", 0, "Completed started=1s until=61s")
QUEUED = [
    *CLUSTER,
    FIRST,
    job("second", 11, "Completed started=50s until=110s"),
    job("idle", 200, "Completed started=100s until=160s", queue="b"),
]


def test_the_figures_by_queue_and_for_all():
    report = playground.check_replay(scenario_of(*QUEUED), 1)
    rows = [
        (
            row["queue"],
            row["jobs"],
            row["mean"]["real"],
            row["mean"]["simulated"]["mean"],
            row["p95"]["real"],
            row["error"],
        )
        for row in (*report["queues"], report["overall"])
    ]
    assert rows == [
        ("a", 2, 25_500, 25_500, 50_000, 0),
        ("b", 1, 100_000, 1000, 100_000, -0.99),
        (None, 3, 50_333, 17_333, 100_000, -0.6556),
    ]
    assert report["summary"] == "The replay's mean wait is 17.3s, and the real one was 50.3s: 66% shorter."
    assert [(one["jobs"], one["real"]) for one in report["overall"]["overTime"]] == [
        (1, 1000),
        (1, 50_000),
        (1, 100_000),
    ]


def test_seeds_can_run_apart_and_vary_the_cycle_that_a_job_meets():
    scenario = scenario_of(*QUEUED)
    play = pickle.loads(pickle.dumps(replay_waits))
    report = accuracy_of([json.loads(json.dumps(play(scenario, seed))) for seed in range(8)])
    assert report == playground.check_replay(scenario, 8) == json.loads(json.dumps(report))
    waits = report["queues"][1]["mean"]["simulated"]
    assert (waits["least"], waits["most"]) == (1000, 2000)


def test_several_workers_give_the_same_report():
    scenario = scenario_of(*QUEUED)
    assert playground.check_replay(scenario, 3, workers=2) == playground.check_replay(scenario, 3)


def test_seconds_in_a_wait_of_hours_are_no_difference():
    jobs = [job("first", 0, "Completed started=1s until=2h", 7200), job("j", 1, "Completed started=2h9s until=3h")]
    report = playground.check_replay(scenario_of(*CLUSTER, *jobs), 1)
    assert (report["overall"]["p95"]["simulated"]["mean"], report["jobs"]) == (7_200_000, [])


def test_both_sides_are_seen_up_to_the_end_of_the_history():
    jobs = [job("first", 0, "Running started=1s until=100s", None), job("stuck", 40, "Waiting until=60s")]
    overall = playground.check_replay(scenario_of(*CLUSTER, *jobs), 1)["overall"]
    assert (overall["mean"]["real"], overall["error"], overall["neverStarted"]["real"]) == (30_500, 0, 1)


@pytest.mark.parametrize(
    ("documents", "code", "text"),
    [
        (
            [job("j", 0, "Completed started=90s until=150s")],
            "unexplained",
            "other jobs held 0 GPUs on the cluster and 0 GPUs",
        ),
        ([job("j", 0, "Completed started=90s until=150s in-gap")], "in-gap", "Nothing was recorded"),
        (
            [FIRST, job("j", 5, "Completed started=1s until=150s node-gone")],
            "node-gone",
            "a node that the history does not have",
        ),
        ([job("j", 0, "Completed started=1s until=61s", queue="gone")], "refused", "gone"),
        (
            [job("first", 0, "Completed started=1s until=9s"), job("j", 9, "Completed started=1s until=150s")],
            "other-jobs",
            "when it really started, the replay was running vcjob/first, and the cluster was not. In the replay: ",
        ),
        (
            [job("first", 0, "Cancelled until=3s assumed-run-time"), job("j", 9, "Completed started=1s until=150s")],
            "assumed-run-time",
            "the replay was running vcjob/first, whose run time is assumed",
        ),
        (
            [job("first", 0, "Completed started=1s until=99s", 5), job("j", 9, "Completed started=90s until=150s")],
            "other-jobs",
            "when the replay started it, the cluster was running vcjob/first, and the replay was not",
        ),
    ],
)
def test_a_cause_rests_on_what_was_seen(documents, code, text):
    report = playground.check_replay(scenario_of(*CLUSTER, *documents), 1)
    (differing,) = report["jobs"]
    assert (differing["object"], differing["cause"]["code"]) == ("vcjob/default/j", code)
    assert text in differing["cause"]["text"]
    assert [(cause["code"], cause["jobs"], cause["share"]) for cause in report["causes"]] == [(code, 1, 1)]


def test_an_eviction_on_one_side_is_the_cause():
    urgent = job("urgent", 20, "Completed started=1s until=61s", priority="high", priorityClassName="high")
    documents = [PREEMPTING, *CLUSTER[1:], make.priority_class("high", 9), urgent]
    report = playground.check_replay(
        scenario_of(*documents, job("j", 0, "Completed started=1s until=200s latest-start")), 1
    )
    assert report["jobs"][0]["cause"]["code"] == "evicted"


def test_a_tie_is_told_as_chance():
    pinned = job("j", 5, "Completed started=1s until=116s", nodeSelector={"kubernetes.io/hostname": "m"})
    report = playground.check_replay(scenario_of(*CLUSTER, make.node("m", gpu=8), FIRST, pinned), 8)
    assert [cause["code"] for cause in report["causes"]] == ["chance"]


@pytest.fixture
def replay(tmp_path, capsys):
    def command(documents, *options):
        (tmp_path / "history.yaml").write_text(as_file(documents).text)
        code = main(["replay", "-f", str(tmp_path / "history.yaml"), *options])
        return code, "".join(capsys.readouterr())

    return command


def test_the_command_prints_a_table_a_chart_and_the_causes(replay):
    code, text = replay(QUEUED, "--seeds", "1")
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert code == 0
    assert {"b 1 1m40s 1s -99% 1m40s 1s", f"b real {'█' * 50} 1m40s", f"a real {'█' * 13} 25.5s"} <= set(lines)
    assert "vcjob/idle waited 1m40s; in the replay, 1s. At 3m21s, when the replay started it" in text


def test_an_undetermined_job_is_left_out_until_its_cause_is_assumed(replay):
    claimed = job(
        "dra", 300, "Completed started=1s until=61s", resourceClaims=[{"name": "c", "resourceClaimName": "c"}]
    )
    code, text = replay([*QUEUED, claimed])
    assert (code, "undetermined: 1 job" in text, "--assume unsimulated-dra" in text) == (3, True, True)
    assert replay([*QUEUED, claimed], "--assume", "unsimulated-dra")[0] == 0


@pytest.mark.parametrize(
    ("workload", "message"),
    [
        (make.job("j"), "no job here carries its real wait"),
        (job("j", 0, "Done at noon"), "is not what `import` writes"),
    ],
)
def test_what_is_no_history_is_refused(replay, workload, message):
    code, text = replay([*CLUSTER, workload])
    assert (code, message in text) == (2, True)


def test_a_job_whose_pods_have_gone_still_counts_for_what_it_held():
    gone = make.steps({"at": "70s", "delete": "vcjob/first"})
    request = replay_waits(scenario_of(*QUEUED, gone), 0)["jobs"][0]["request"]
    assert request == {"cpu": 1, "nvidia.com/gpu": 8}


def test_a_comparison_counts_no_lost_work_for_a_job_that_its_owner_cancelled():
    def lost(real):
        documents = [*CLUSTER, FIRST, job("j", 10, real), make.steps({"at": "50s", "delete": "vcjob/j"})]
        larger = scenario_of(*documents, make.node("m", gpu=8))
        variants = [playground.Variant("now", scenario_of(*documents)), playground.Variant("more", larger)]
        return "GPU-hours of work" in playground.to_markdown(playground.compare_variants(variants))

    assert (lost("Cancelled until=40s"), lost("Waiting until=40s")) == (False, True)
