import io
import json
import zipfile

import pytest
import yaml

from playground.api.runs import moments
from playground.api.runs.serializers import RunSerializer
from playground.cli import main
from playground.runs import computing
from playground.runs import moments as stored_moments
from playground.runs.models import Checkpoint, Run
from tests.support.texts import CLUSTER, STUCK, busy, job, script


def test_a_run_has_the_fields_that_the_schema_gives_it(api):
    assert set(api.read(api.run(STUCK))) == set(RunSerializer().fields)


def test_a_run_reports_its_end_and_its_expectations(api):
    expect = "[{at: 9s, object: vcjob/first, is: Running}, {at: 9s, object: vcjob/second, is: Running}]"
    path = api.run(STUCK + script(f"{{until: 20s, expect: {expect}}}"))
    run = api.read(path)
    assert (run["outcome"]["ended"], run["progress"]["at"]) == ("settled", 20_000)
    assert run["progress"]["changes"] == len(api.read(f"{path}changes/")["changes"])
    assert [verdict["met"] for verdict in run["expectations"]] == [True, False]


def test_changes_come_in_pages_without_gap_or_repeat(api, monkeypatch):
    monkeypatch.setattr(computing, "CHUNK_CHANGES", 7)
    path = api.run(busy(6))
    whole, paged, page = api.read(f"{path}changes/")["changes"], [], {"last": 0, "more": True}
    while page["more"]:
        page = api.read(f"{path}changes/?after={page['last']}&limit=25")
        paged += page["changes"]
    assert paged == whole and [change["seq"] for change in whole] == list(range(1, len(whole) + 1))
    some = api.read(f"{path}changes/?from=3s&to=6s&kind=pod")["changes"]
    assert some and some == [c for c in whole if c["kind"] == "pod" and 3000 <= c["at"] <= 6000]


def test_reasons_are_served_with_a_sentence(api):
    reasons = [change["reason"] for change in api.read(f"{api.run(STUCK)}changes/")["changes"] if "reason" in change]
    assert "team" in reasons[-1]["text"]


def test_objects_and_why_are_the_command_lines(api, tmp_path, capsys):
    (tmp_path / "x.yaml").write_text(STUCK)
    path = api.run(STUCK)
    for command, route in (["get", "all"], "objects/?"), (["why", "vcjob/second"], "why/?object=vcjob/second&"):
        main([*command, "-f", str(tmp_path / "x.yaml"), "--at", "9s", "-o", "json"])
        assert api.read(f"{path}{route}at=9s").items() <= json.loads(capsys.readouterr().out).items()


def test_objects_can_be_chosen_paged_and_read_as_yaml(api):
    path = f"{api.run(STUCK)}objects/"
    assert api.read(f"{path}?at=500ms&kind=pods")["items"] == []
    page = api.read(f"{path}?kind=po&limit=2")
    [last] = api.read(f"{path}?kind=po&offset={page['metadata']['continue']}")["items"]
    assert yaml.safe_load(api.get(f"{path}?object=pod/first-w-2&output=yaml").content)["items"] == [last]


def test_checkpoints_give_the_states_that_the_changes_give(api, monkeypatch):
    monkeypatch.setattr(computing, "CHUNK_CHANGES", 11)
    monkeypatch.setattr(computing, "CHECKPOINT_CHANGES", 30)
    path = api.run(busy(8))
    moments = [f"{path}objects/?at={second}s" for second in range(0, 22, 3)]
    quick = list(map(api.read, moments))
    assert Checkpoint.objects.all().delete()[0] > 3
    assert quick == list(map(api.read, moments))


def test_a_kept_state_gives_what_a_fresh_one_does_in_any_order(api, monkeypatch):
    monkeypatch.setattr(computing, "CHECKPOINT_CHANGES", 100)
    monkeypatch.setattr(computing, "CHUNK_CHANGES", 20)
    runs = api.run(busy(8)), api.run(busy(9).replace("steady", "other"))
    moments = [(0, 3), (0, 3), (0, 4), (0, 19), (0, 2), (1, 5), (1, 6), (0, 7)]
    paths = [f"{runs[run]}{route}/?at={second}s" for run, second in moments for route in ("objects", "why")]
    fresh = list(map(api.read, paths))
    monkeypatch.setattr("playground.runs.moments.BIG_RUN_CHANGES", 0)
    assert list(map(api.read, paths)) == fresh


def test_viewers_at_different_moments_each_keep_their_state(api, monkeypatch):
    monkeypatch.setattr(computing, "CHECKPOINT_CHANGES", 30)
    monkeypatch.setattr(computing, "CHUNK_CHANGES", 11)
    monkeypatch.setattr(stored_moments, "BIG_RUN_CHANGES", 0)
    monkeypatch.setattr(stored_moments, "_kept", [])
    api.run(busy(8))
    run = Run.objects.get()
    early, late = stored_moments.listing_at_hand(run, 1000), stored_moments.listing_at_hand(run, run.reached)
    assert (stored_moments.listing_at_hand(run, 1000), stored_moments.listing_at_hand(run, run.reached)) == (
        early,
        late,
    )
    monkeypatch.setattr(stored_moments, "_MOST_CHANGES_KEPT", 0)
    stored_moments.listing_at_hand(run, 1000)
    assert stored_moments.listing_at_hand(run, run.reached) is not late


def test_what_was_not_computed_is_not_answered(api, broker, monkeypatch):
    monkeypatch.setattr(moments, "_PATIENCE", 0)
    assert "ends at 5s" in api.json("GET", f"{api.run(busy(9), 'until=5s')}objects/?at=6s", status=409)["detail"]
    assert api.read(f"{api.run(STUCK)}why/?at=100h")["answers"][0]["object"] == "vcjob/default/second"
    broker.paused = True
    api.json("GET", f"{api.run(STUCK)}findings/", status=409)


def test_why_names_what_is_near_an_unknown_object(api):
    assert "vcjob/default/second" in api.json("GET", f"{api.run(STUCK)}why/?object=vcjob/secnd", status=404)["detail"]


def test_the_source_replays_the_run(api):
    path = api.run(job("alone", 2), "fillMissing=true&volcano=v1.7.0&seed=3")
    replay = api.run(api.get(f"{path}source/").content)
    assert api.read(f"{replay}changes/") == api.read(f"{path}changes/")
    assert b"v1.15.1" in api.get(f"{api.run(CLUSTER)}source/").content


def test_findings_and_the_overview_are_stored(api):
    path = api.run(STUCK)
    assert api.read(f"{path}findings/")["findings"][0]["object"] == "vcjob/default/second"
    assert len(api.read(f"{path}overview/")["pages"]) == 1
    assert [track["name"] for track in api.read(f"{path}detail/0/")["tracks"]] == [
        f"default/first-w-{n}" for n in "012"
    ]
    api.json("GET", f"{path}detail/1/", status=404)
    assert api.get(f"{path}overview/", headers={"Accept-Encoding": "gzip"})["Content-Encoding"] == "gzip"


def test_the_export_says_whether_it_keeps_the_problem(api):
    exported = api.get(f"{api.run(STUCK)}export/?output=json").json()
    assert (exported["kept"], exported["differences"], "run.sh" in exported["files"]) == (True, [], True)
    assert exported["text"] in exported["files"]["README.md"]


def test_the_export_is_a_zip_with_a_script_that_can_be_run(api):
    archive = zipfile.ZipFile(io.BytesIO(api.get(f"{api.run(STUCK)}export/").content))
    assert archive.getinfo("run.sh").external_attr >> 16 & 0o111
    assert any(b"kwok" in archive.read(name) for name in archive.namelist() if name.endswith(".yaml"))


@pytest.mark.parametrize("route", ["changes/", "objects/", "why/", "findings/", "overview/"])
def test_a_link_shows_what_was_stored_once_the_engine_has_changed(api, route):
    path = api.run(STUCK)
    before = api.read(path + route)
    Run.objects.update(engine="older")
    assert api.read(path + route) == before and not api.read(path)["replayable"]
