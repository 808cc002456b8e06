import json

import orjson
import pytest

import scheduler_core
from playground.analyses import answering
from playground.analyses.models import Analysis
from playground.api.analyses.serializers import analysis_json
from playground.cli import main
from playground.runs.models import Run
from playground.storage.quota import ROW_BYTES
from scheduler_core.manifests.reading.not_read import not_read_document
from scheduler_core.releases.examples import example_of
from tests.support import bad_runs
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.outcome import as_file
from tests.support.texts import STUCK, job
from tests.support.upgrades import CLUSTER, GUARANTEED

ROOMY = STUCK.replace('{cpu: "4"}', '{cpu: "8"}')
WORKFLOW = "---\napiVersion: example.com/v1\nkind: Workflow\nmetadata: {name: w}\n"
DRA = make.job("dra", resourceClaims=[{"name": "gpu", "resourceClaimName": "gpu"}])


def as_text(document):
    return f"---\n{as_file([document]).text}"


@pytest.fixture
def run(api):
    return api.run(STUCK)


def test_a_fix_applied_as_a_fork_starts_the_job(api, run):
    fix = api.json("POST", f"{run}fixes/", {"object": "vcjob/second"})["result"]["fixes"][0]
    fork = api.json("POST", f"{run}fork/", fix["scenario"], 201)["run"]
    assert api.read(f"runs/{fork['id']}/objects/?object=pod/second-w-0")["items"][0]["status"]["phase"] == "Running"


def test_the_fixes_found_so_far_are_told_until_all_are(api, run, monkeypatch):
    told, keep = [], answering._Reporter.result_so_far

    def noting(self, result):
        keep(self, result)
        told.append(json.loads(orjson.dumps(analysis_json(Analysis.objects.get()))))

    monkeypatch.setattr(answering._Reporter, "result_so_far", noting)
    done = api.json("POST", f"{run}fixes/", {"object": "vcjob/second"})
    [first] = told[0]["resultSoFar"]["fixes"]
    assert (told[0]["status"], told[0]["result"], done["resultSoFar"]) == ("running", None, None)
    assert first == {
        key: value for key, value in done["result"]["fixes"][0].items() if key not in ("scenario", "files")
    }
    stored = Analysis.objects.get()
    assert 0 <= stored.stored_bytes - len(stored.packed_result) - ROW_BYTES < 100


def test_a_finding_is_mended_by_its_id(api):
    run = api.run(as_file(bad_runs.evict_each_other()).text)
    finding = next(one for one in api.read(f"{run}findings/")["findings"] if one["kind"] == "evict-each-other")
    result = api.json("POST", f"{run}fixes/", {"finding": finding["id"]})["result"]
    assert (finding["fixable"], result["finding"]) == (True, finding["id"])
    fork = api.json("POST", f"{run}fork/", result["fixes"][0]["scenario"], 201)["run"]
    assert finding["id"] not in [one.get("id") for one in api.read(f"runs/{fork['id']}/findings/")["findings"]]


@pytest.mark.parametrize(
    "asked", [{}, {"finding": "none"}, {"finding": "x", "object": "vcjob/second"}, {"finding": "x", "at": "1s"}]
)
def test_fixes_take_one_aim_that_the_run_has(api, run, asked):
    assert "finding" in json.dumps(api.json("POST", f"{run}fixes/", asked, 400))


def test_a_trace_is_the_command_lines(api, run, tmp_path, capsys):
    (tmp_path / "x.yaml").write_text(STUCK)
    main(["trace", "-f", str(tmp_path / "x.yaml"), "--at", "3s", "-o", "json"])
    assert (
        api.json("POST", f"{run}trace/", {"at": "3s"})["result"]["steps"]
        == json.loads(capsys.readouterr().out)["steps"]
    )


def test_a_shrunk_scenario_still_waits_and_has_a_report(api):
    run = api.run(STUCK + job("bystander", 1, queue="default"))
    shrunk = api.json("POST", f"{run}shrink/", {"object": "vcjob/second"})
    assert "bystander" not in shrunk["result"]["scenario"]
    assert api.read(f"{api.run(shrunk['result']['scenario'])}why/?object=vcjob/second")["answers"][0]["waiting"]
    assert api.get(f"analyses/{shrunk['id']}/report/").text == shrunk["result"]["report"]
    api.json("GET", f"analyses/{shrunk['id']}/report/?output=csv", status=400)


def test_one_call_says_whether_a_job_would_start(api, run):
    tried = api.json("POST", f"{run}try/", job("fits", 1, at="5s") + job("too-big", 9, at="5s"))["result"]
    assert [(workload["object"], workload["starts"]) for workload in tried["workloads"]] == [
        ("vcjob/default/fits", True),
        ("vcjob/default/too-big", False),
    ]


def test_a_comparison_names_the_job_whose_fate_changed(api, run):
    answer = api.json("POST", f"{run}compare/", {"with": [api.create(ROOMY)["run"]["id"]]})
    assert [(fate["job"], fate["change"]) for fate in answer["result"]["fates"]] == [("vcjob/default/second", "starts")]
    for output in "csv", "markdown":
        assert "second" in api.get(f"analyses/{answer['id']}/report/?output={output}").text


def test_a_sweep_is_a_message_for_each_run_and_shows_its_progress(api, broker, run):
    broker.paused = True
    asked = api.json("POST", f"{run}compare/?wait=0s", {"variants": [{"volcano": "v1.7.0"}], "seeds": 3}, 202)
    broker.deliver_one()
    assert len(broker.messages) == 6
    broker.deliver_one()
    assert api.read(f"analyses/{asked['id']}/")["progress"].items() >= {"done": 1, "total": 6}.items()
    broker.deliver()
    result = api.read(f"analyses/{asked['id']}/")["result"]
    assert ([side["release"] for side in result["runs"]], result["luck"]["seeds"]) == (["v1.15.1", "v1.7.0"], 3)


def test_a_comparison_of_releases_finds_the_switch(api):
    run = api.run(example_of("completed-phase"))
    variants = [{"behaviour": {"completed-phase": False, "releasing-failed": True}}]
    switches = api.json("POST", f"{run}compare/", {"variants": variants})["result"]["switches"]
    assert [switch["name"] for switch in switches] == ["completed-phase"]


def test_cancelling_a_sweep_cancels_its_parts(api, broker, run):
    broker.paused = True
    asked = api.json("POST", f"{run}compare/?wait=0s", {"seeds": 4}, 202)
    broker.deliver_one()
    api.json("POST", f"analyses/{asked['id']}/cancel/")
    broker.deliver()
    assert list(Analysis.objects.values_list("status", flat=True)) == ["cancelled"] * 5


@pytest.mark.parametrize(
    ("route", "body", "status", "complaint"),
    [
        ("fixes/", {"object": "vcjob/nobody"}, 400, "there is no vcjob/default/nobody"),
        ("trace/", {}, 400, "at: "),
        ("try/", "kind: [", 400, "job.yaml:"),
        ("compare/", {"seeds": 51}, 413, "PLAYGROUND_MAX_SWEEP_RUNS"),
        ("compare/", {"maxP95Wait": {"defualt": "1m"}}, 400, "there is no queue 'defualt'"),
        ("compare/", {"maxNewlyStuck": -1}, 400, "maxNewlyStuck"),
        ("compare/", {"labels": ["a", "b"]}, 400, "more labels than runs"),
        ("compare/", {"with": ["absent"]}, 404, "nothing"),
    ],
)
def test_a_bad_question_is_refused(api, run, route, body, status, complaint):
    assert complaint in api.json("POST", run + route, body, status)["detail"]


def test_a_run_of_another_engine_must_be_forked_to_be_replayed(api, run):
    Run.objects.update(engine="older")
    assert "Fork it" in api.json("POST", f"{run}trace/", {"at": "1s"}, 409)["detail"]
    fork = api.json("POST", f"{run}fork/", status=201)["run"]["id"]
    assert api.json("POST", f"runs/{fork}/trace/", {"at": "1s"})["status"] == "done"


@pytest.mark.parametrize(("route", "body"), [("trace/", {"at": "3s"}), ("compare/", {"seeds": 2})])
def test_a_question_is_not_answered_by_a_worker_of_another_engine(api, broker, run, monkeypatch, route, body):
    broker.paused = True
    asked = api.json("POST", f"{run}{route}?wait=0s", body, 202)
    if route == "compare/":
        broker.deliver_one()  # its plan
        broker.deliver_one()  # and one of its trials
    monkeypatch.setattr(scheduler_core, "ENGINE_VERSION", "later")
    broker.deliver()
    assert "Fork it" in api.json("GET", f"analyses/{asked['id']}/", status=409)["detail"]


def test_a_run_of_another_engine_is_compared_as_it_was_stored(api):
    """Its text is that of a run in which `second` waits, and its changes those of one in which it starts."""
    old, waiting = (api.create(text)["run"]["id"] for text in (ROOMY, STUCK))
    Run.objects.filter(pk=old).update(engine="0", source=Run.objects.get(pk=waiting).source)
    fork = api.json("POST", f"runs/{old}/fork/?switch=completed-phase=off", status=201)["run"]["id"]
    for base, other, change in (old, fork, "no-longer-starts"), (fork, old, "starts"):
        result = api.json("POST", f"runs/{base}/compare/", {"with": [other]})["result"]
        stored = result["runs"][base == fork]
        assert [fate["change"] for fate in result["fates"]] == [change]
        assert (stored["engine"], stored["label"].endswith("(engine 0)"), result["switches"]) == ("0", True, [])
    api.json("POST", f"runs/{old}/compare/", {"variants": [{"seed": 1}]}, 409)
    api.json("POST", f"runs/{fork}/compare/", {"with": [old], "seeds": 2}, 409)


def test_an_upgrade_is_the_command_lines_and_takes_no_assumed_release_for_the_current_one(api, tmp_path, capsys):
    text = as_file([*CLUSTER, dumped(GUARANTEED)]).text
    run, asked = api.run(text), {"to": "v1.15.1", "seeds": 2}
    assert api.json("POST", f"{run}upgrade/", asked)["result"]["current"] is None
    answer = api.json("POST", f"{run}upgrade/", asked | {"current": "v1.12.2"})
    (tmp_path / "x.yaml").write_text(text)
    main(["upgrade", "-f", str(tmp_path / "x.yaml"), "--volcano=v1.12.2", "--to=v1.15.1", "--seeds=2", "-o", "json"])
    assert answer["result"]["summary"] == json.loads(capsys.readouterr().out)["summary"]
    assert "1 queue would be refused" in api.get(f"analyses/{answer['id']}/report/").text
    api.json("POST", f"{run}upgrade/", {"current": "v1.15.1", "to": "v1.12.2"}, 400)


@pytest.mark.parametrize(
    ("text", "limits", "options", "verdict"),
    [
        (STUCK, {"maxNewlyStuck": 0}, "--max-newly-stuck 0", "failed"),
        (STUCK, {"maxNewlyHarmed": 1, "strict": True}, "--max-newly-harmed 1 --strict", "passed"),
        (STUCK, {"maxP95Wait": {"*": "1h"}}, "--max-p95-wait 1h", "failed"),
        (ROOMY + WORKFLOW, {"maxNewEvictions": 0}, "--max-new-evictions 0", "failed"),
        (ROOMY + as_text(DRA), {"maxNewlyStuck": 0}, "--max-newly-stuck 0", "cannot-tell"),
    ],
    ids=["stuck", "within", "p95", "not-understood", "undetermined"],
)
def test_limits_give_the_command_lines_verdict(api, tmp_path, monkeypatch, capsys, text, limits, options, verdict):
    asked = {"with": [api.create(text)["run"]["id"]], "labels": ["main", "change"], **limits}
    served = api.json("POST", f"{api.run(ROOMY)}compare/", asked)["result"]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "base.yaml").write_text(ROOMY)
    (tmp_path / "other.yaml").write_text(text)
    main(f"compare -f base.yaml --with other.yaml --label main --label change -o json {options}".split())
    printed = json.loads(capsys.readouterr().out)
    assert served["verdict"] == printed["verdict"] == verdict
    assert [run["label"] for run in served["runs"]] == ["main", "change"]
    assert (served["met"], served["fates"]) == (printed["met"], printed["fates"])


@pytest.mark.parametrize("uid", ["", ", uid: u"], ids=["written", "dumped"])
@pytest.mark.parametrize("limits", [{"maxNewlyStuck": 0}, {"strict": True}])
def test_two_runs_cannot_be_told_alike_in_what_is_stored_blanked(api, uid, limits):
    text = f"{ROOMY}---\napiVersion: example.com/v1\nkind: Policy\nmetadata: {{name: p{uid}}}\nspec: {{rule: RULE}}\n"
    other = api.create(text.replace("RULE", "deny"))["run"]["id"]
    result = api.json("POST", f"{api.run(text.replace('RULE', 'warn'))}compare/", {"with": [other], **limits})["result"]
    assert (result["verdict"], "stored blanked" in result["doubts"][0]) == ("cannot-tell", True)
    assert not any("Nothing that scheduling reads differs" in remark for remark in result["runs"][1]["remarks"])


def test_what_is_stored_blanked_is_the_same_in_variants_of_one_run(api):
    run = api.run(ROOMY + WORKFLOW.replace("name: w", "name: w, uid: u"))
    assert api.json("POST", f"{run}compare/", {"variants": [{"seed": 1}], "maxNewlyStuck": 0})["result"]["doubts"] == []


@pytest.mark.parametrize("queue", ["absent", "default"])
def test_why_cannot_tell_of_a_queue_where_queues_were_not_listed(api, queue):
    gap = not_read_document("Unlisted", "queues.scheduling.volcano.sh")
    [answer] = api.read(f"{api.run(ROOMY + as_text(gap))}why/?object=queue/{queue}")["answers"]
    assert [cause["code"] for cause in answer["undetermined"]] == ["snapshot-gap"]


def test_a_limit_also_holds_for_a_dumps_jobs_when_they_are_submitted_again(api):
    running = dumped(make.pod("p", nodeName="n"), status={"phase": "Running"})
    dump = as_file([dumped(make.node("n"), 0), running]).text
    other = api.create(dump + as_text(make.conf("enqueue")))["run"]["id"]
    result = api.json("POST", f"{api.run(dump)}compare/", {"with": [other], "maxNewlyStuck": 0})["result"]
    assert (result["verdict"], "submitted again" in result["breaches"][0]) == ("failed", True)


def test_a_runs_jobs_are_those_of_the_command_line(api, run, tmp_path, capsys):
    (tmp_path / "x.yaml").write_text(STUCK)
    main(["run", "-f", str(tmp_path / "x.yaml"), "-o", "json"])
    assert api.read(f"{run}jobs/") == {"jobs": json.loads(capsys.readouterr().out)["jobs"]}
    assert api.read(f"{run}jobs/?at=0s") == {"jobs": []}
