"""What version 0.1.0 stored, opened by an engine that has moved on from ours."""

import io
import json
import os
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.clients import Remote
from tests.support.server import Server
from tests.support.texts import STUCK, job, script
from tests.surface.stored_instances import DATABASE, install
from tests.surface.test_old_links_open import differences
from tests.surface.upgrade_cases import FOLDER

HERE = Path(__file__).parent
LATER = {"PYTHONPATH": os.pathsep.join([str(HERE / "later_engine"), str(HERE.parents[1])])}
KNOWN = json.loads((FOLDER / "0.1.0.json").read_text("utf-8"))
LINKS = KNOWN["links"]
NEW_SWITCH = "preemption-policy-never"  # the engine that stored these links did not know it
SCHEDULER = """---
apiVersion: apps/v1
kind: Deployment
metadata: {name: volcano-scheduler, namespace: volcano-system}
spec: {template: {spec: {containers: [{name: main, image: "volcanosh/vc-scheduler:%s"}]}}}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = LATER | {"PLAYGROUND_SHORT_WORKERS": "1", "PLAYGROUND_LONG_WORKERS": "0"}
    server = Server(tmp_path_factory.mktemp("later"), env=env)
    install(server, FOLDER, "0.1.0")
    with closing(sqlite3.connect(server.data_dir / DATABASE)) as database, database:
        database.execute("UPDATE analyses_analysis SET created = datetime()")  # they are kept for a day
    with server:
        yield server


@pytest.fixture
def remote(server):
    with Remote(server.url) as remote:
        yield remote


def command(server, link, *words):
    line = [sys.executable, "-m", "playground.cli", *words, "-f", f"{server.url}/r/{LINKS[link]['run']}"]
    return subprocess.run(line, env=server.env, capture_output=True, text=True)


def fork(remote, link, query="", **body):
    return remote.post(f"runs/{LINKS[link]['run']}/fork/?{query}", **body).raise_for_status().json()


def as_owner(known):
    return {"Authorization": f"Bearer {known['token']}"}


def exported(remote, link):
    archive = zipfile.ZipFile(io.BytesIO(remote.get(f"runs/{LINKS[link]['run']}/export/").raise_for_status().content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize("link", LINKS)
def test_every_route_of_every_link_works(server, remote, link):
    known = LINKS[link]
    run, scenario = f"runs/{known['run']}/", f"scenarios/{known['scenario']}/"
    for route, old in known["answers"].items():
        assert list(differences(old, remote.get(run + route).json(), route)) == []
    pages = [
        f"{server.url}/{path}" for path in (f"r/{known['run']}", f"embed/{known['run']}", f"s/{known['scenario']}")
    ]
    for path in *pages, scenario, f"{scenario}clusters/", f"{scenario}queues/", f"{scenario}jobs/":
        remote.get(path).raise_for_status()
    release = known["answers"][""]["release"]["name"]
    assert f"volcano: {release}" in remote.get(f"{run}source/").text
    assert release in exported(remote, link)["README.md"]
    assert fork(remote, link)["run"]["release"]["name"] == release
    assert remote.post(f"{run}compare/?wait=30s", json={}).json()["result"]["runs"][0]["engine"] == "1"
    assert remote.post(f"{run}trace/", json={"at": "1s"}).status_code == 409
    assert remote.conversation(run)[1] == 1000


def test_a_link_keeps_only_the_switches_that_its_author_moved(remote):
    moved = {"idle-nodes-first": False, "releasing-failed": True}
    assert remote.run(LINKS["moved switch"]["run"])["release"]["moved"] == moved
    assert fork(remote, "moved switch")["run"]["release"]["moved"] == moved
    release = fork(remote, "never preempts")["run"]["release"]
    assert (release["moved"], NEW_SWITCH in release["switches"]) == ({}, True)


@pytest.mark.parametrize(("options", "note"), [((), "stored-result"), (("--seed", "0"), "other-engine")])
def test_a_new_switch_is_where_the_links_release_has_it(server, options, note):
    result = json.loads(command(server, "never preempts", "run", "-o", "json", *options).stdout)
    assert ([job["evictions"] for job in result["jobs"]], result["switches"]) == ([0, 0], {})
    assert (result["release"], result["warnings"][0]["code"]) == ("v1.15.1", note)


def test_the_new_switch_would_have_made_a_difference(remote):
    turned_off = remote.finished(fork(remote, "never preempts", f"switch={NEW_SWITCH}=off")["run"]["id"])
    assert len(remote.get(f"runs/{turned_off['id']}/overview/").json()["evictions"]) == 3


@pytest.mark.parametrize("link", ["no release", "refused release", "refused field"])
def test_the_command_line_gives_the_links_own_result(server, link):
    done = command(server, link, "run", "-o", "json")
    result, stored = json.loads(done.stdout), LINKS[link]["answers"][""]
    assert (done.returncode, [answer["object"] for answer in result["waiting"]]) == (0, ["vcjob/default/second"])
    assert [verdict["met"] for verdict in result["expectations"]] == [True] * len(stored["expectations"])


def test_so_do_why_and_get(server):
    told = command(server, "no release", "why", "second", "--at", "9s", "--evidence").stdout
    assert "In the way: Job first holds 3 CPUs." in told
    assert "queue resource quota insufficient" in told
    assert "Pending" in command(server, "no release", "get", "vcjob/second").stdout


def test_a_fork_shows_what_the_correction_changed(remote):
    old, new = LINKS["no release"]["run"], fork(remote, "no release")["run"]["id"]
    for base, other, change in (old, new, "starts"), (new, old, "no-longer-starts"):
        result = remote.post(f"runs/{base}/compare/?wait=30s", json={"with": [other]}).json()["result"]
        assert [(fate["job"], fate["change"]) for fate in result["fates"]] == [("vcjob/default/second", change)]


def test_an_edit_keeps_the_release_until_the_text_names_another(remote):
    forked = fork(remote, "no release", content=STUCK + job("third", 1))
    assert (forked["run"]["release"]["name"], forked["warnings"][0]["code"]) == ("v1.15.1", "kept-release")
    for more, release in [
        ("", "v1.15.1"),
        (script("{volcano: v1.9.0}"), "v1.9.0"),
        (SCHEDULER % "v1.10.0", "v1.10.0"),
        (SCHEDULER % "v1.11.0", "v1.11.0"),
        ("", "v1.15.1"),
    ]:
        edited = remote.put(f"scenarios/{forked['id']}/", content=STUCK + more, headers=as_owner(forked)).json()
        assert edited["run"]["release"]["name"] == release
    edited = remote.post(f"scenarios/{forked['id']}/edits/", json={"edits": []}, headers=as_owner(forked)).json()
    assert remote.finished(edited["run"]["id"])["release"]["name"] == "v1.15.1"
    assert fork(remote, "no release", "mask=true")["run"]["release"]["name"] == "v1.15.1"
    assert remote.run(remote.submit(STUCK))["release"]["name"] == "v1.14.0"


@pytest.mark.parametrize(
    ("link", "complaint", "edit"),
    [
        ("refused release", "no Volcano v1.17.0", {"op": "settings", "value": {"volcano": "v1.15.1"}}),
        ("refused release", "no Volcano v1.17.0", {"op": "settings", "value": {"volcano": None}}),
        ("refused field", "at most 100", {"op": "unset", "target": "queue/team", "path": ["spec", "weight"]}),
    ],
)
def test_a_link_that_is_refused_today_is_mended_in_a_fork(remote, link, complaint, edit):
    forked = fork(remote, link)
    assert forked["files"] == LINKS[link]["answers"]["files/"]["files"]
    assert complaint in forked["run"]["stopped"]["message"] and forked["warnings"][0]["line"]
    mended = remote.post(f"scenarios/{forked['id']}/edits/", json={"edits": [edit]}, headers=as_owner(forked))
    assert remote.finished(mended.json()["run"]["id"])["status"] == "done"


def test_the_export_of_a_refused_release_installs_it_and_that_of_a_refused_field_says_what_to_mend(remote):
    script_text = exported(remote, "refused release")["run.sh"]
    assert "v1.17.0" in script_text and "v1.14.0" not in script_text
    files = exported(remote, "refused field")
    assert "at most 100" in files["README.md"] and "weight: 500" in files["scenario.yaml"]


def test_a_queued_run_is_made_whole_by_the_engine_that_takes_it(remote):
    run = remote.finished(KNOWN["queued"])
    assert (run["status"], run["engine"], run["release"]["name"]) == ("done", "later", "v1.15.1")
    assert NEW_SWITCH in run["release"]["switches"]
    assert remote.get(f"runs/{run['id']}/overview/").json()["evictions"] == []


def test_a_run_in_flight_keeps_the_changes_of_the_engine_that_began_it(remote):
    run, polled = remote.finished(KNOWN["in flight"]["run"]), KNOWN["in flight"]["changes"]
    assert (run["engine"], run["stopped"]["code"]) == ("1", "engine-changed")
    assert list(differences(polled, remote.changes(run["id"]), "changes")) == []


def test_comments_stay_as_they_were_stored_and_an_edit_makes_them_private(remote):
    known = LINKS["moved switch"]
    assert remote.run(known["run"])["comments"] == "shared"
    hidden = remote.post(f"runs/{known['run']}/share/", json={"comments": False}, headers=as_owner(known))
    assert hidden.status_code == 409
    own = remote.post(f"runs/{known['run']}/fork/", headers=as_owner(known)).json()
    assert "Two small machines" in own["files"][0]["text"]
    remote.cookies.clear()
    assert "Two small machines" not in remote.get(f"runs/{own['run']['id']}/source/").text


def test_a_hand_in_still_passes(remote):
    assert remote.get(f"lessons/gang/attempts/{LINKS['hand-in']['run']}/").json()["passed"]


def test_a_queued_question_is_not_answered_by_another_engine(remote):
    assert [remote.get(f"analyses/{asked}/?wait=30s").status_code for asked in KNOWN["analyses"]] == [409, 409]
