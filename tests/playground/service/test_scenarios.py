import pytest

from playground.scenarios.models import Source
from tests.support.api import Api
from tests.support.texts import STUCK, job, script


def test_an_edit_makes_a_new_run_and_leaves_the_old_one_as_it_was(api):
    created = api.create(STUCK)
    old = f"runs/{created['run']['id']}/"
    before = api.read(f"{old}changes/"), api.read(f"{old}files/")
    edited = api.json("PUT", f"scenarios/{created['id']}/", STUCK + job("third", 1))
    assert (edited["revision"], edited["run"]["parent"]) == (2, created["run"]["id"])
    assert (api.read(f"{old}changes/"), api.read(f"{old}files/")) == before
    assert [run["revision"] for run in api.read(f"scenarios/{created['id']}/runs/")["results"]] == [2, 1]


def test_a_stale_revision_or_bad_text_loses_nothing(api):
    path = f"scenarios/{api.create(STUCK)['id']}/"
    current = api.json("PUT", f"{path}?revision=1", STUCK + job("third", 1))
    api.json("PUT", f"{path}?revision=1", STUCK, 409)
    api.json("POST", f"{path}edits/?revision=1", {"edits": []}, 409)
    api.json("PUT", path, "kind: [", 400)
    assert (api.read(path)["revision"], api.read(path)["files"]) == (2, current["files"])


def test_a_newer_edit_cancels_a_draft_but_not_a_kept_run(api, broker):
    broker.paused = True
    created = api.create(STUCK)
    drafts = [api.json("PUT", f"scenarios/{created['id']}/?draft=true", STUCK) for _ in range(2)]
    broker.deliver()
    statuses = [api.read(f"runs/{answer['run']['id']}/")["status"] for answer in (created, *drafts)]
    assert statuses == ["done", "cancelled", "done"]


def test_the_title_follows_the_text_until_it_is_renamed(api):
    created = api.create(STUCK)
    path = f"scenarios/{created['id']}/"
    assert created["title"] == "first and 1 more on 2 nodes"
    assert api.json("PUT", path, STUCK + script("{title: Quota}"))["title"] == "Quota"
    api.json("PATCH", path, {"title": "Mine"})
    assert api.json("PUT", path, STUCK)["title"] == "Mine"


def test_the_list_holds_only_what_this_browser_made(api):
    mine = [api.create(STUCK)["id"] for _ in range(2)]
    Api().create(STUCK)
    assert [scenario["id"] for scenario in api.read("scenarios/")["results"]] == mine[::-1]
    assert Api().read("scenarios/")["count"] == 0


def test_a_fork_outlives_what_it_came_from(api):
    created, other = api.create(STUCK, "comments=true"), Api()
    fork = other.json("POST", f"runs/{created['run']['id']}/fork/", status=201)
    assert (fork["files"], fork["run"]["parent"], fork["mine"]) == (created["files"], created["run"]["id"], True)
    assert api.delete(f"scenarios/{created['id']}/").status_code == 204
    api.json("GET", f"runs/{created['run']['id']}/", status=404)
    assert other.read(f"runs/{fork['run']['id']}/files/")["files"] == created["files"]
    assert Source.objects.count() == 1


@pytest.mark.parametrize(
    ("edit", "written"),
    [
        ({"op": "set", "target": "queue/team", "path": ["spec", "weight"], "value": 7}, "weight: 7  # agreed"),
        ({"op": "patch", "target": "q/team", "value": {"spec": {"capability": {"cpu": "9"}}}}, 'cpu: "9"'),
        ({"op": "configure", "value": {"actions": "allocate, reclaim"}}, "allocate, reclaim"),
        ({"op": "addStep", "value": {"at": "10s", "delete": "vcjob/first"}}, "delete: vcjob/first"),
        ({"op": "settings", "value": {"volcano": "v1.7.0"}}, "volcano: v1.7.0"),
    ],
)
def test_an_edit_is_the_same_stored_forked_or_on_bare_text(api, edit, written):
    created, edits = api.create(STUCK), {"edits": [edit]}
    [file] = api.json("POST", "edit/", edits | {"files": created["files"]})["files"]
    assert written in file["text"] and "# Two small machines." in file["text"]
    assert api.json("POST", f"runs/{created['run']['id']}/fork/?edits=true", edits, 201)["files"] == [file]
    assert api.json("POST", f"scenarios/{created['id']}/edits/", edits)["files"] == [file]


def test_an_edit_of_the_configuration_starts_from_the_releases_own(api):
    created = api.create(STUCK, "volcano=v1.10.2")
    edits = {"edits": [{"op": "configure", "value": {"actions": "allocate"}}]}
    assert "name: capacity" in api.json("POST", f"scenarios/{created['id']}/edits/", edits)["files"][0]["text"]
    assert "name: capacity" in api.json("POST", "check/", created["files"][0]["text"])["defaultConfiguration"]


def test_an_intervention_takes_effect_and_can_be_undone(api):
    path = f"scenarios/{api.create(STUCK)['id']}/edits/"

    def waiting_after(edit):
        run = api.json("POST", path, {"edits": [edit]})["run"]["id"]
        return [answer["object"] for answer in api.read(f"runs/{run}/why/")["answers"]]

    assert waiting_after({"op": "addStep", "value": {"at": "10s", "delete": "vcjob/first"}}) == []
    assert waiting_after({"op": "removeStep", "index": 0}) == ["vcjob/default/second"]


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"op": "remove", "target": "queue/absent"}, "queue/absent is not in the input"),
        ({"op": "remove", "target": "team"}, "does not name an object"),
        ({"op": "set", "target": "queue/team"}, "set needs path and value"),
        ({"op": "add", "value": 3}, "wrong type"),
        ({"op": "unset", "target": "queue/team", "path": [{}]}, "edits.0.path"),
    ],
)
def test_a_bad_edit_says_what_is_wrong(api, edit, complaint):
    path = f"scenarios/{api.create(STUCK)['id']}/edits/"
    assert complaint in api.json("POST", path, {"edits": [edit]}, 400)["detail"]


def test_a_release_chosen_beside_the_text_holds_when_the_text_is_sent_again(api):
    created = api.create(STUCK, "volcano=v1.7.0")
    assert api.json("PUT", f"scenarios/{created['id']}/", STUCK)["run"]["release"]["name"] == "v1.7.0"
    assert api.json("POST", f"runs/{created['run']['id']}/fork/", STUCK, 201)["run"]["release"]["name"] == "v1.7.0"


def test_a_daemonset_does_not_name_the_scenario(api):
    daemon = "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {}}\n---\n"
    assert api.create(daemon + STUCK)["title"] == "first and 1 more on 2 nodes"
