import gzip
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db.models import F
from django.utils import timezone

import scheduler_core
from playground.background import sweeper
from playground.plans import searching
from playground.plans.models import Plan, Trial
from playground.process.limiter import PastLimit
from playground.runs.models import Run
from playground.scenarios.models import Source
from playground.storage.packing import pack_files
from playground.work.queue import claim_next
from scheduler_core import SourceFile, load
from scheduler_core.analysis.accuracy.running import check_replay
from scheduler_core.analysis.planning.request import PlanRequest
from scheduler_core.analysis.planning.running import find_plan
from tests.support.api import Api
from tests.support.exposure import stored_with
from tests.support.plans import CROWDED, JOBS_CSV, MORE_NODES, NODES, ONE_MINUTE
from tests.support.texts import job

CONFIGURATION = """\
actions: enqueue, allocate  # LEAK
tiers:
- plugins:
  - name: gang
  - name: predicates
metrics: {address: "https://me:LEAK@prometheus.test"}
"""


@pytest.fixture
def run(api):
    return api.run(CROWDED)


def start(api, run, asked=MORE_NODES):
    return f"plans/{api.json('POST', f'{run}plans/', asked, 201)['id']}/"


def answer_of(plan):
    return plan["result"]["answers"][0]


def under_way(api, broker, run):
    """A plan that has the results of its first round, and has handed out its second."""
    broker.paused = True
    path = start(api, run)
    while not Plan.objects.get().trials_done:
        broker.deliver_one()
    return path


def test_the_workers_find_what_the_engine_finds(api, run):
    plan = api.read(start(api, run))
    assert (plan["status"], answer_of(plan)["point"]["values"]) == ("done", ["4"])
    expected = find_plan(load(SourceFile("scenario.yaml", CROWDED)), PlanRequest.from_json(plan["request"]))
    assert plan["result"] == expected.to_json()
    assert (plan["progress"]["done"], Trial.objects.count()) == (expected.trials, 0)


def test_the_knobs_are_the_runs_own(api, run):
    knobs = api.read(f"{run}knobs/")
    assert (knobs["pools"], [queue["name"] for queue in knobs["queues"]]) == (
        [{"pool": "gpu", "size": 2}],
        ["default", "team"],
    )
    assert (knobs["allocatable"]["nvidia.com/gpu"], knobs["fields"][0], knobs["hasRealWaits"]) == (16, "weight", False)


def test_a_cancelled_plan_keeps_its_curve_and_runs_no_more(api, broker, run):
    path = under_way(api, broker, run)
    so_far = api.read(path)
    assert (so_far["status"], so_far["result"]["verdict"]) == ("running", None)
    assert answer_of(so_far)["points"]
    api.json("POST", f"{path}cancel/")
    broker.deliver()
    plan = api.read(path)
    assert (plan["status"], plan["result"], Trial.objects.count()) == ("cancelled", so_far["result"], 0)


@pytest.mark.parametrize("held", [Plan, Trial])
def test_a_plan_outlives_the_worker_that_held_it_or_a_trial(api, broker, run, held):
    path = under_way(api, broker, run)
    while not held.claimable().exists():
        broker.deliver_one()
    assert isinstance(claim_next("long"), held)
    broker.deliver()
    assert api.read(path)["status"] == "running"
    held.objects.update(heartbeat=timezone.now() - timedelta(seconds=11))
    sweeper.recover()
    sweeper.resend()
    broker.deliver()
    assert answer_of(api.read(path))["point"]["values"] == ["4"]


def test_a_trial_past_a_limit_stops_its_plan_and_is_named(api, run, monkeypatch):
    def run_trial(space, trial, heartbeat, run_trial=searching.run_trial):
        if trial.point.values == ("3",):
            raise PastLimit("run_seconds", "900 seconds")
        return run_trial(space, trial, heartbeat)

    monkeypatch.setattr(searching, "run_trial", run_trial)
    plan = api.read(start(api, run))
    assert (plan["status"], plan["stopped"]["code"], bool(answer_of(plan)["points"])) == ("failed", "limit", True)
    assert plan["stopped"]["message"].startswith("3 nodes in gpu: It was stopped at the limit of 900 seconds")
    sweeper.expire()
    assert not Trial.objects.exists()


def test_another_owners_work_has_its_turn_between_two_trials(api, broker, run):
    under_way(api, broker, run)
    other = Api().create(CROWDED)["run"]["id"]
    Run.objects.filter(pk=other).update(lane="long")
    Trial.objects.filter(status="done").update(claimed=timezone.now())
    assert Trial.claimable().exists()
    assert claim_next("long").pk == other


@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        ({"goals": []}, 400, "needs a goal"),
        ({"goal": []}, 400, "goal"),
        ({"pools": [{"pool": "gpu", "prize": 1}]}, 400, "prize"),
        ({"pools": [{"pool": "tpu"}]}, 400, "no node is in pool tpu"),
        ({"queues": [{"queue": "tean", "field": "weight", "values": ["2"]}]}, 400, "there is no queue 'tean'"),
        ({"configurations": [{"name": "mine", "text": "actions: [a"}]}, 400, "mine:"),
        ({"trials": 501}, 413, "PLAYGROUND_MAX_PLAN_TRIALS"),
        ({"seeds": 100, "growth": [0, 10, 20]}, 413, "600 trials"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_stored(api, run, change, status, said):
    assert said in api.json("POST", f"{run}plans/", MORE_NODES | change, status)["detail"]
    assert not Plan.objects.exists()


def test_the_growths_share_the_limit_on_trials(api, broker, run, settings):
    settings.LIMITS, broker.paused = replace(settings.LIMITS, plan_trials=30), True
    assert api.read(start(api, run, MORE_NODES | {"growth": [0, 50]}))["progress"]["most"] == 30


def test_a_plan_counts_towards_its_owners_quota(api, broker, run, settings):
    path = under_way(api, broker, run)
    settings.LIMITS = replace(settings.LIMITS, stored_mb_per_owner=1)
    Trial.objects.update(stored_bytes=1 << 20)
    assert "quota" in api.json("POST", f"{run}plans/", MORE_NODES, 413)["detail"]
    broker.deliver()
    assert "quota" in api.read(path)["stopped"]["message"]


def test_a_stranger_reads_a_plan_and_opens_its_points_and_changes_nothing(api, run):
    path, stranger = start(api, run), Api()
    plan = stranger.read(path)
    assert (plan["mine"], stranger.read("plans/")["count"], api.read("plans/")["count"]) == (False, 0, 1)
    assert "Add 2 nodes" in stranger.get(plan["url"].removeprefix("http://testserver")).text
    assert {stranger.delete(path).status_code, stranger.send("POST", f"{path}cancel/").status_code} == {403}

    opened = stranger.json("POST", f"{path}fork/", answer_of(plan)["point"], 201)["run"]
    assert (opened["title"], opened["mine"]) == ("4 nodes in gpu", True)
    assert {job["started"] for job in stranger.read(f"runs/{opened['id']}/jobs/")["jobs"]} == {1000}
    stranger.json("POST", f"{path}fork/", {"values": ["40000"]}, 400)

    assert api.delete(run).status_code == 204
    assert (stranger.get(path).status_code, stranger.get(f"runs/{opened['id']}/").status_code) == (404, 200)


def test_a_plan_can_be_deleted_while_it_runs(api, broker, run):
    assert api.delete(under_way(api, broker, run)).status_code == 204
    broker.deliver()
    assert (Plan.objects.count(), Trial.objects.count(), api.get(run).status_code) == (0, 0, 200)


def test_a_draft_with_a_plan_does_not_expire(api):
    created = api.create(CROWDED, "draft=true")
    path = start(api, f"runs/{created['run']['id']}/", ONE_MINUTE)
    api.json("PUT", f"scenarios/{created['id']}/?draft=true&change=amend&base={created['run']['id']}", CROWDED)
    for model in Run, Plan:
        model.objects.update(created=F("created") - timedelta(days=400))
    sweeper.expire()
    assert api.read(path)["result"]["verdict"] == "missed"


def test_a_plan_that_was_backed_up_under_way_goes_on_once_restored(api, broker, run, tmp_path):
    path = under_way(api, broker, run)
    call_command("backup", tmp_path / "backup.jsonl.gz")
    call_command("flush", interactive=False)
    call_command("restore", tmp_path / "backup.jsonl.gz")
    broker.deliver()
    assert answer_of(api.read(path))["point"]["values"] == ["4"]


def test_a_later_engine_shows_a_plan_and_adds_nothing_to_it(api, broker, run, monkeypatch):
    done = start(api, run, ONE_MINUTE)
    broker.paused = True
    unfinished = start(api, run)
    monkeypatch.setattr(scheduler_core, "ENGINE_VERSION", "later")
    Run.objects.update(engine="earlier")
    broker.deliver()
    assert (api.read(done)["status"], api.read(unfinished)["stopped"]["code"]) == ("done", "engine-changed")
    api.json("POST", f"{done}fork/", {"values": []}, 409)


def test_a_configuration_is_blanked_and_the_plan_says_so(api, run):
    plan = api.read(start(api, run, ONE_MINUTE | {"configurations": [{"name": "mine", "text": CONFIGURATION}]}))
    assert (plan["status"], stored_with("LEAK")) == ("done", set())
    assert "apply your own copy of mine" in plan["warnings"][0]["message"]


@pytest.mark.parametrize("where", ["text", "configuration"])
def test_blank_has_a_plan_worked_out_anew_under_its_link(api, broker, run, where):
    path = start(api, run, MORE_NODES | {"configurations": [{"name": "mine", "text": "actions: allocate\n"}]})
    plan = Plan.objects.get()
    if where == "text":
        text = CROWDED + job("other", 1, queue="default", annotations="example.com/token: LEAK")
        Source.objects.update(packed=pack_files([SourceFile("x.yaml", text)]))
    else:
        plan.request["configurations"][0]["text"] = CONFIGURATION
    plan.summary = "LEAK"
    plan.save()
    call_command("blank", apply=True)
    assert (api.read(path)["status"], stored_with("LEAK")) == ("queued", set())
    sweeper.resend()
    assert answer_of(api.read(path))["verdict"] == "met"


def imported(api, query="", status=201, **files):
    parts = [SimpleUploadedFile(name.replace("_", "."), data) for name, data in files.items()]
    response = api.post(f"imports/?{query}", {"files": parts})
    assert response.status_code == status, response.content
    return response.json()


@pytest.mark.parametrize("query", ["", "mask=true"])
def test_a_csv_comes_in_as_a_history_whose_accuracy_is_the_engines(api, broker, query):
    created = imported(api, query, jobs_csv_gz=gzip.compress(JOBS_CSV.encode("utf-16")), nodes_yaml=NODES.encode())
    run = f"runs/{created['run']['id']}/"
    assert created["imported"]["summary"].startswith("4 jobs") and api.read(f"{run}knobs/")["hasRealWaits"]
    assert bool(stored_with("vision")) != bool(query)
    analysis = api.json("POST", f"{run}accuracy/", {"seeds": 2})
    assert analysis["result"] == check_replay(load([SourceFile(**file) for file in created["files"]]), 2)
    assert [job["wait"]["real"] for job in analysis["result"]["jobs"]] == [642_000]
    broker.paused = True
    assert Api().json("POST", f"{run}accuracy/", {"seeds": 2}) == analysis


def test_what_import_printed_comes_in_as_it_is_and_its_plan_carries_the_accuracy(api):
    [file] = imported(api, jobs_csv=JOBS_CSV.encode(), nodes_yaml=NODES.encode())["files"]
    again = imported(api, history_yaml=file["text"].encode())
    assert again["files"] == [file]
    plan = api.read(start(api, f"runs/{again['run']['id']}/", {"goals": [{"kind": "starved"}], "seeds": 1}))
    assert plan["result"]["accuracy"]["overall"]["jobs"] == 4


def test_a_points_run_has_the_waits_of_its_worst_trial(api):
    run = imported(api, jobs_csv=JOBS_CSV.encode(), nodes_yaml=NODES.encode())["run"]["id"]
    longest = {"goals": [{"kind": "wait", "percentile": 100}], "pools": [{"pool": "gpu", "least": 3, "most": 3}]}
    path = start(api, f"runs/{run}/", longest | {"growth": [50], "seeds": 4})
    point = next(one for one in answer_of(api.read(path))["points"] if one["isCurrent"])
    assert point["worstSeed"] != 0
    opened = api.json("POST", f"{path}fork/", point["point"], 201)["run"]
    jobs = api.read(f"runs/{opened['id']}/jobs/")["jobs"]
    assert (opened["title"], len(jobs)) == ("The cluster as it is, with 50% more jobs", 6)
    assert max(job["started"] - job["created"] for job in jobs) == point["measures"][0]["high"]


def test_an_import_may_not_unpack_to_more_than_an_upload(api, settings):
    settings.INPUT_LIMITS, packed = replace(settings.INPUT_LIMITS, input_bytes=1000), gzip.compress(b" " * 600)
    assert "PLAYGROUND_MAX_INPUT_BYTES" in imported(api, status=400, a_gz=packed, b_gz=packed)["detail"]


def test_an_import_names_the_column_that_it_cannot_place(api):
    csv = b"name,submit,duration,nodes,gpu\na,0,60,2,8\n"
    assert "nodes" in imported(api, status=400, jobs_csv=csv)["detail"]
    assert "1 job on 2 nodes" in imported(api, "column=nodes=replicas", jobs_csv=csv)["imported"]["summary"]


def test_accuracy_needs_real_waits(api, run):
    assert "real wait" in api.json("POST", f"{run}accuracy/", {"seeds": 1}, 400)["detail"]
    api.json("POST", f"{run}accuracy/", {"seeds": 51}, 413)
