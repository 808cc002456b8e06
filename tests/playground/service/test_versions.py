"""One history of deliberate changes, whichever run they were made from."""

import json
from string import ascii_lowercase

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.support.api import Api
from tests.support.texts import CLUSTER, STUCK, job, script

SEED = {"edits": [{"op": "settings", "value": {"seed": 4}}]}


class History:
    def __init__(self, api, text=CLUSTER, query=""):
        created = api.create(text, query)
        self.api, self.path, self.first = api, f"scenarios/{created['id']}/", created["run"]

    def put(self, text, base, change="edit", draft=False):
        return self.api.json("PUT", f"{self.path}?base={base['id']}&change={change}&draft={draft}", text)["run"]

    def type(self, base, *names):
        runs = []
        for name in names:
            runs.append(base := self.put(CLUSTER + job(name, 1), base, "amend" if runs else "edit", draft=True))
        return runs

    def listed(self, query=""):
        return [run["id"] for run in self.api.read(f"{self.path}runs/?{query}")["results"]]


def test_typing_is_one_version_however_many_runs_it_makes(api):
    history = History(api)
    *keystrokes, typed = history.type(history.first, "b", "binpa", "binpack")
    Api().read(f"runs/{keystrokes[1]['id']}/")  # a follower saw it
    assert typed["parent"] == history.first["id"]
    assert history.listed("versions=true") == [typed["id"], history.first["id"]]
    assert len(history.listed()) == 4


def test_a_typed_version_is_kept_once_another_follows_it(api):
    history = History(api)
    keystroke, typed = history.type(history.first, "a", "ab")
    history.put(STUCK, history.first)
    assert [api.read(f"runs/{run['id']}/")["draft"] for run in (keystroke, typed)] == [True, False]


def test_deleting_a_version_deletes_what_was_typed_on_the_way_to_it(api):
    history = History(api)
    earlier = history.type(history.first, "a", "ab")
    later = history.type(earlier[-1], "initec", "initech")
    api.delete(f"runs/{later[-1]['id']}/")
    assert history.listed() == [run["id"] for run in (*earlier[::-1], history.first)]


def test_an_edit_starts_from_its_base_and_reaches_followers(api):
    history = History(api)
    newest = history.put(STUCK, history.first)
    api.delete(f"runs/{newest['id']}/")
    edited = api.json("POST", f"{history.path}edits/?base={history.first['id']}", SEED)
    assert "first" not in edited["files"][0]["text"] and edited["run"]["parent"] == history.first["id"]
    assert Api().read(history.path)["run"]["id"] == edited["run"]["id"]


def test_going_back_restores_the_release_and_the_version_before(api):
    history = History(api)
    second = history.put(STUCK, history.first)
    api.json("PUT", f"{history.path}?volcano=v1.7.0", STUCK)
    restored = history.put(STUCK, second, "restore")
    assert (restored["parent"], restored["release"]) == (history.first["id"], second["release"])


@pytest.mark.parametrize("change", ["amend", "restore"])
def test_anothers_run_as_a_base_tells_nothing_of_its_past_and_stays_as_it_is(api, change):
    theirs = History(Api())
    shared = theirs.put(STUCK, theirs.first)
    mine = History(api)
    assert mine.put(STUCK, shared, change)["parent"] is None
    assert theirs.listed("versions=true") == [shared["id"], theirs.first["id"]]
    assert "research & ops" not in api.json("POST", f"{mine.path}edits/?base={shared['id']}", SEED)["files"][0]["text"]


def test_a_rename_titles_the_owners_runs_until_the_text_gets_another_title(api):
    history = History(api, STUCK + script("{title: Old}"))
    api.json("PATCH", history.path, {"title": "Plan"})
    first = f"runs/{history.first['id']}/"
    assert (api.read(first)["title"], Api().read(first)["title"]) == ("Plan", "Old")
    assert api.json("POST", f"{history.path}edits/", SEED)["run"]["title"] == "Plan"
    assert api.json("PUT", history.path, STUCK + script("{title: New}"))["run"]["title"] == "New"


def test_a_masked_scenario_goes_on_through_its_table(api):
    created = api.create(CLUSTER.replace("team", "acmeteam"), "mask=true")
    table, base = created["mask"]["table"], created["run"]["id"]
    texts = {"masked.yaml": created["files"][0]["text"], "acme.yaml": job("acmejob", 1, queue="acmeteam")}

    def put(table):
        files = [SimpleUploadedFile(name, text.encode()) for name, text in (texts | {"names": table}).items()]
        body = encode_multipart(BOUNDARY, {"file": files})
        return api.generic("PUT", f"scenarios/{created['id']}/?base={base}&maskTable=names", body, MULTIPART_CONTENT)

    assert [put(bad).status_code for bad in ("", "[]", '{"a": 1}')] == [400] * 3
    saved = put(json.dumps(table)).json()
    assert table.items() < saved.pop("mask")["table"].items() and "acme" not in str(saved)
    assert (saved["run"]["parent"], saved["run"]["missing"]) == (base, [])


def test_what_masking_could_not_keep_is_a_warning_of_the_run(api):
    # Too many words of one letter for each to get a stand-in as short, so the name becomes too long.
    run = api.run(CLUSTER + job("-".join(ascii_lowercase), 1), "mask=true")
    assert "mask-changed-outcome" in [warning["code"] for warning in api.read(run)["warnings"]]
