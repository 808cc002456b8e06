import pytest

from scheduler_core import Goal, InputError, PoolKnob, QueueKnob, load, simulate
from scheduler_core.analysis.planning.results import Point, Trial
from scheduler_core.analysis.planning.trials import files_of, scenario_of
from tests.support.objects import conf, job, priority_class, queue, resources, steps
from tests.support.planning import GPU, answer, plan, pool, rush, space, wait

UP_TO_8 = [PoolKnob("gpu", 1, 8)]


def real(document, text):
    document["metadata"].setdefault("annotations", {})["playground/real"] = text
    return document


@pytest.mark.parametrize(("percentile", "seconds", "nodes"), [(100, 5, 8), (100, 110, 4), (50, 5, 4), (75, 110, 3)])
def test_a_percentile_goes_by_nearest_rank(percentile, seconds, nodes):
    assert answer([pool(2), *rush(8)], wait(seconds, None, percentile), pools=UP_TO_8).point.values == (str(nodes),)


def test_without_a_queue_each_must_meet_the_goal_and_a_parent_has_its_childrens_jobs():
    tree = [queue("top"), queue("a", parent="top"), queue("b", capability=resources(gpu=8))]
    documents = [pool(20), *tree, *rush(9, "a"), *rush(2, "b", "b")]
    assert answer(documents, wait(5, "top")).verdict == "met"
    assert "in b (goal 5s)" in answer(documents, wait(5, None, 75)).binds[0]


def test_refused_jobs_count_in_the_queue_that_they_asked_for():
    refused = [job(f"bad{index}", 1, minimum=2, queue="a") for index in range(2)]
    found = answer([pool(2), queue("a"), *rush(2, "a"), *refused], wait(60, "a", 75))
    assert (found.verdict, found.points[0].measures[0].text) == ("missed", "endless")
    assert "Refused" in found.binds[0]


@pytest.mark.parametrize(
    "ending", [steps({"at": "5s", "delete": "vcjob/j1"}), steps(until="5s")], ids=["cancelled", "stopped"]
)
def test_a_job_that_had_not_started_is_not_taken_for_one_that_waited_little(ending):
    documents = [pool(1), *rush(2), ending]
    assert answer(documents, wait(60)).verdict == "cannot-tell"
    assert answer(documents, wait(3)).verdict == "missed"
    found = answer(documents, wait(60), pools=[PoolKnob("gpu", 1, 3)])
    assert (found.verdict, found.point.values) == ("cannot-tell", ("2",))
    assert found.remarks[1].startswith("Cannot tell whether less would do: 1 node in gpu. vcjob/j1 had not started")


def test_jobs_that_were_running_when_a_history_began_do_not_dilute_its_waits():
    late = real(job("late", at=3, gpu=8, run_for=10), "Completed started=100s until=110s")
    assert answer([pool(3), *rush(3), late], wait(10, None, 50)).verdict == "missed"
    early = real(job("early", at=1000, gpu=8, run_for=10), "Completed started=1s until=11s")
    assert [answer([pool(1), *rush(2), early], wait(limit)).verdict for limit in (60, 200)] == ["missed", "met"]


def test_a_goal_that_rests_on_undetermined_jobs_cannot_be_told_and_few_trials_show_that():
    unknown = job("dra", gpu=8, run_for=10, resourceClaims=[{"name": "gpu", "resourceClaimName": "one"}])
    found = plan([pool(2), unknown], wait(60), pools=[PoolKnob("gpu", 1, 200)])
    assert (found.verdict, found.answers[0].point, found.answers[0].yaml) == ("cannot-tell", None, "")
    assert "--assume unsimulated-dra" in found.answers[0].remarks[0]
    assert found.trials < 15
    assert answer([pool(2), unknown], wait(60), settings={"assume": ("unsimulated-dra",)}).verdict == "met"
    for goal in Goal("starved"), Goal("gpu-hours-lost", 5):
        assert answer([pool(2), unknown], goal).verdict == "cannot-tell"


def test_a_queue_with_no_jobs_has_not_met_its_goal():
    found = plan([pool(1), queue("a"), *rush(1)], wait(60, "a"), pools=[PoolKnob("gpu", 1, 60)])
    assert (found.verdict, found.trials < 15) == ("cannot-tell", True)
    assert found.answers[0].remarks[0] == "No job is submitted to queue a in the run."


def test_a_job_that_is_overtaken_for_long_or_never_starts_is_starved():
    stream = [job(f"small{index}", at=30 * index, gpu=4, run_for=50) for index in range(20)]
    documents = [pool(1), *stream, job("big", at=5, gpu=8, run_for=10)]
    assert "vcjob/big starved" in answer(documents, Goal("starved")).binds[0]
    assert answer(documents, Goal("starved"), pools=[PoolKnob("gpu", 1, 3)]).verdict == "met"
    assert answer([pool(1), job("gang", 3, gpu=8)], Goal("starved"), pools=UP_TO_8).point.values == ("3",)


def test_lost_work_is_bounded_and_no_pool_shrinks_to_where_nothing_runs():
    preempting = conf("enqueue, allocate, preempt", ["priority"], ["predicates", "nodeorder"])
    urgent = job("urgent", at=3601, priority="high", gpu=8, run_for=10)
    documents = [pool(1), preempting, priority_class("high", 9), job("long", gpu=8, run_for=7200), urgent]
    found = answer(documents, Goal("gpu-hours-lost", 7), pools=[PoolKnob("gpu", 0, 3)])
    assert found.point.values == ("2",)
    none, now = found.points[:2]
    assert now.measures[0].low == pytest.approx(8, abs=0.01)
    assert (none.is_ruled_out, none.why) == (True, "It leaves vcjob/long and vcjob/urgent waiting for good.")


def test_what_binds_is_named_where_nodes_do_not_help():
    found = answer([pool(2), queue("a", capability=resources(gpu=16)), *rush(6, "a")], wait(60, "a"), pools=UP_TO_8)
    assert found.headline == "Nothing in the ranges given meets the goal."
    assert found.binds[0].startswith("The closest is ")
    assert found.binds[1].startswith("With 8 nodes in gpu, it misses on a's longest wait")
    assert "Of the 4 jobs that are late, 4 mostly wait as" in found.binds[1]
    assert "capability" in found.binds[1]


def test_a_range_that_is_too_narrow_is_named():
    found = answer([pool(1), *rush(6)], wait(5), pools=[PoolKnob("gpu", 1, 3)])
    assert found.binds[-1] == "That is the closest, and the end of the range, so try a wider one."


def test_who_pays():
    shares = conf("enqueue, allocate", ["gang"], ["predicates", "proportion"])
    documents = [pool(4), shares, queue("a"), queue("b"), *rush(3, "a", "a"), *rush(2, "b", "b")]
    found = answer(documents, wait(5, "a"), queues=[QueueKnob("a", "weight", ["2", "3", "4"])], seeds=2)
    assert found.headline == "Set queue a's weight to 3, from 1."
    assert found.payers.lines == [
        "Queue b: p95 wait 1m41s (now 1s).",
        "1 job is worse off with every seed: vcjob/b1 starts 1m40s later.",
    ]


def test_a_plan_says_when_its_margin_is_inside_the_replays_error():
    def history(waited):
        waits = [1, waited // 2, waited]
        jobs = [job(f"j{index}", at=5, gpu=8, run_for=99) for index in range(3)]
        return [pool(1), *(real(one, f"Completed started={n}s until=999s") for one, n in zip(jobs, waits, strict=True))]

    exact, off = (plan(history(waited), wait(110, "default"), pools=UP_TO_8) for waited in (201, 300))
    assert [one.answers[0].point.values for one in (exact, off)] == [("2",), ("2",)]
    assert [one.answers[0].inside_error for one in (exact, off)] == [False, True]
    assert off.error[1].startswith("In default the real p100 was 5m, 49% above the replay's 3m21s.")
    assert off.answers[0].remarks[-1].startswith("The margin of 9% is inside the replay's error of 49%")
    assert off.answers[0].remarks[-1].endswith("take 3 nodes in gpu.")
    assert off.accuracy["overall"]["jobs"] == 3
    assert "no real waits" in plan([pool(1), *rush(1)], wait(5)).error[0]


def really_waited(*seconds, nodes=1, queue=None):
    """On one node the replay's waits are about 1, 101 and 201 s."""
    jobs = [job(f"j{index}", at=5, gpu=8, run_for=99, queue=queue) for index in range(len(seconds))]
    return [pool(nodes), *(real(one, f"Completed started={n}s until=9h") for one, n in zip(jobs, seconds, strict=True))]


@pytest.mark.parametrize(
    ("documents", "goal", "why"),
    [
        (really_waited(1, 101, 260), wait(230, "default"), "so the cluster missed the goal"),
        (really_waited(1, 1, 400, nodes=3), wait(300), "so the cluster missed the goal"),
        (really_waited(1, 300, 600), wait(110), "An error of that size would miss"),
        (really_waited(1, 1, 1), wait(110), "so the cluster met the goal"),
        (really_waited(1, 20, 40), wait(30), "so it would ask for more than the cluster needs"),
        (really_waited(1, 400, 900), Goal("gpu-hours-lost"), "far less crowded"),
        (
            [queue("top"), queue("a", parent="top"), *really_waited(1, 101, 260, queue="a")],
            wait(230, "top", 99),
            "In top the real p99 wait was 4m20s",
        ),
    ],
)
def test_where_the_history_speaks_against_the_replays_answer_it_cannot_tell(documents, goal, why):
    found = answer(documents, goal, pools=UP_TO_8)
    assert (found.verdict, found.point, found.yaml) == ("cannot-tell", None, "")
    assert why in found.remarks[0]
    assert found.remarks[1].startswith("In the replay alone: ")


@pytest.mark.parametrize(
    ("documents", "seconds", "nodes"),
    [(really_waited(1, 300, 600), 30, "3"), (really_waited(6, 6, 6, nodes=3), 210, "1")],
)
def test_an_error_that_the_answer_can_spare_or_that_is_only_latency_leaves_it_standing(documents, seconds, nodes):
    assert answer(documents, wait(seconds), pools=UP_TO_8).point.values == (nodes,)


def test_a_replay_that_is_somewhat_too_long_leaves_the_answer_and_says_that_less_may_do():
    found = answer(really_waited(1, 60, 120), wait(110), pools=UP_TO_8)
    assert found.point.values == ("2",)
    assert "error of 40%. The replay's waits were too long, so less may do." in found.remarks[-1]


def steady(nodes):
    """Work for two and a half nodes, which arrives over 19 minutes."""
    jobs = [job(f"j{index}", at=60 * index, gpu=8, run_for=142) for index in range(20)]
    return [pool(nodes), *(real(one, "Completed started=1s until=143s") for one in jobs)]


def test_a_pool_shrinks_only_if_asked_and_no_further_than_keeps_up_with_the_history():
    assert answer(steady(5), wait(3600), pools=[PoolKnob("gpu")]).headline == "The cluster as it is meets the goal."
    found = answer(steady(5), wait(3600), pools=UP_TO_8)
    assert found.point.values == ("3",)
    assert found.remarks[2].startswith(
        "Ruled out: 2 nodes in gpu. It does not keep up: the jobs that arrive in 19m need 125% of what the GPUs"
    )
    assert answer(steady(5), wait(3600, None, 50), pools=UP_TO_8, settings={"until": 630_000}).point.values == ("3",)


def test_a_pool_is_not_emptied_onto_nodes_that_do_not_keep_up():
    found = answer([pool(2, "other"), *steady(2)], wait(3600), pools=[PoolKnob("gpu", 0, 2)])
    assert (found.point.values, "of the other nodes" in found.points[0].why) == (("1",), True)


def test_no_setting_may_leave_another_queues_job_waiting_for_good():
    documents = [pool(2), queue("a"), queue("b"), job("big", 2, queue="b", gpu=8, run_for=100)]
    documents.append(job("small", at=5, queue="a", gpu=8, run_for=10))
    found = answer(documents, wait(5, "a"), queues=[QueueKnob("b", "capability", ["8"], GPU)])
    assert found.point is None
    assert found.binds[-1].endswith("It leaves vcjob/big waiting for good.")


def test_the_jobs_that_come_after_the_end_are_counted_under_the_headline():
    found = plan(steady(5), wait(60), settings={"until": 270_000})
    said = "This leaves out 15 of the 20 jobs, which are submitted after the run's end at 4m30s (--until)."
    assert found.answers[0].remarks[0] == said
    assert found.accuracy["summary"].endswith(said)


def test_no_wider_range_is_advised_for_a_goal_shorter_than_a_cycle():
    found = answer([pool(1), *rush(6)], wait(0), pools=[PoolKnob("gpu", 1, 3)])
    assert found.binds[-1].endswith("which comes every 1s. Allow a longer wait.")


def test_a_trials_files_give_its_run_with_any_seed():
    made = space(steady(2), pools=UP_TO_8, seeds=3, growth=[20])
    runs = set()
    for trial in (Trial(Point(("3",), 20), seed) for seed in made.seeds):
        written, tried = load(files_of(made, trial)), scenario_of(made, trial)
        pods = [[(c.at, c.name, c.state) for c in simulate(one).changes if c.kind == "pod"] for one in (written, tried)]
        assert pods[0] == pods[1]
        runs.add(tuple(one.at for one in written.manifests if one.name in ("j1", "j2", "j3", "j4")))
    assert len(runs) == 3


def test_a_percentile_is_not_a_share():
    with pytest.raises(InputError, match=r"write 95, not 0\.95"):
        plan([pool(1)], wait(5, None, 0.95))


def test_a_percentile_of_a_few_jobs_is_said_to_be_one_jobs_wait():
    error = plan(really_waited(1, 101, 201), wait(300, "default", 95)).error[1]
    assert error.endswith("the same as the replay's. With only 3 jobs, that p95 is one job's wait: the longest.")


def test_a_job_that_its_owner_cancelled_loses_no_work_by_starting_first():
    gave_up = real(job("gave-up", at=10, gpu=8, run_for=999), "Cancelled until=40s")
    documents = [*really_waited(1), gave_up, steps({"at": "50s", "delete": "vcjob/gave-up"})]
    found = answer(documents, wait(5), Goal("gpu-hours-lost", 0), pools=UP_TO_8)
    assert (found.point.values, found.payers.harmed) == (("2",), 0)


@pytest.mark.parametrize(
    ("knobs", "message"),
    [
        ({"pools": [PoolKnob("gpus")]}, r"no node is in pool gpus; try gpu \(2\) or model=h100 \(2\)"),
        ({"pools": [PoolKnob("a=b=c")]}, "not a label selector"),
        ({"pools": [PoolKnob("gpu", 5, 3)]}, "least size, 5, is more than"),
        ({"pools": [PoolKnob("gpu"), PoolKnob("model=h100")]}, "both have gpu-0 and gpu-1"),
        ({"pools": [PoolKnob("gpu", 0, 999_999)]}, "narrower range"),
        ({"pools": [PoolKnob("gpu", 0, 99_000, 1000)]}, "the limit is 50,000"),
        ({"pools": [PoolKnob("gpu", price=-1)]}, "price"),
        ({"queues": [QueueKnob("b", "weight", ["2"])]}, "there is no queue 'b', only a and default"),
        ({"queues": [QueueKnob("a", "weight", ["1.5"])]}, "whole number"),
        ({"queues": [QueueKnob("a", "deserved", ["8"], "gpu")]}, "no node has gpu; the nodes have"),
        ({"queues": [QueueKnob("a", "deserved", ["lots"], GPU)]}, "not a Kubernetes quantity"),
        ({"queues": [QueueKnob("a", "weight", ["2"])] * 2}, "given twice"),
        ({"queues": [QueueKnob("a", "deserved", ["8"], GPU)]}, "it takes the capacity plugin"),
        ({"queues": [QueueKnob("a", "capability", ["16"], "memory")]}, "give it a unit"),
        ({"growth": [10]}, "growth needs jobs"),
        ({"seeds": 0}, "seeds"),
    ],
)
def test_a_bad_request_is_refused_before_any_trial(knobs, message):
    with pytest.raises(InputError, match=message):
        plan([pool(2, labels={"model": "h100"}), queue("a")], wait(5), **knobs)
