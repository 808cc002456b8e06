"""Comments stay with their owner."""

import shutil
from pathlib import Path

import pytest

from playground import scenarios
from playground.lessons.course import BUILT_IN
from tests.support.api import Api
from tests.support.exposure import answers, routes_with
from tests.support.texts import STUCK, job

CONFIGURATION = "actions: enqueue, allocate  # PRIVATE 2\ntiers:\n- plugins: [{name: gang}, {name: proportion}]\n"
TEXT = f"""\
{STUCK.replace("Two small machines.", "PRIVATE 1").replace("agreed with research & ops, 1+1", "PRIVATE 3")}---
apiVersion: v1
kind: ConfigMap
metadata: {{name: volcano-scheduler-configmap, namespace: volcano-system}}
data:
  volcano-scheduler.conf: |
{"".join(f"    {line}" for line in CONFIGURATION.splitlines(keepends=True))}"""
QUESTIONS = {
    "trace/": {"at": "3s"},
    "fixes/": {"object": "vcjob/second"},
    "shrink/": {"object": "vcjob/second"},
    "compare/": {"seeds": 2},
    "try/": job("third", 1),
    "fork/": None,
}


def count(text):
    return sum(f"PRIVATE {number}" in str(text) for number in "123")


def seen_by_others(saved):
    return Api().read(f"runs/{saved['run']['id']}/files/")["files"][0]["text"]


def test_no_route_gives_them_to_anyone_else(api):
    created, other = api.create(TEXT), Api()
    assert routes_with("PRIVATE", answers(other, created, QUESTIONS)) == set()
    assert seen_by_others(created).count("\n") == TEXT.count("\n")


def test_the_owner_reads_them_and_no_cache_keeps_the_answer(api):
    created = api.create(TEXT)
    run, scenario = f"runs/{created['run']['id']}/", f"scenarios/{created['id']}/"
    assert created["run"]["comments"] == "private"
    for reader in api, Api(Authorization=f"Bearer {created['token']}"):
        for path in scenario, f"{run}files/", f"{run}source/":
            answer = reader.get(path)
            assert (count(answer.text), "no-store" in answer["Cache-Control"]) == (3, True)
    assert api.read(f"{scenario}clusters/")[0]["schedulerConfiguration"] == CONFIGURATION


@pytest.mark.parametrize(("query", "shown"), [("", 0), ("comments=true", 3)])
def test_the_owner_gets_a_file_to_pass_on_with_only_those_that_they_shared(api, query, shown):
    run = api.create(TEXT, query)["run"]
    assert count(api.get(f"runs/{run['id']}/source/?shared=true").text) == shown


def test_the_owner_shows_and_hides_them_run_by_run(api):
    created = api.create(TEXT, "comments=true")
    share, scenario = f"runs/{created['run']['id']}/share/", f"scenarios/{created['id']}/"
    assert (created["run"]["comments"], seen_by_others(created)) == ("shared", TEXT)
    assert (count(Api().read(scenario)), count(Api().read(f"{scenario}clusters/"))) == (3, 1)
    assert api.json("POST", share)["comments"] == "shared"
    assert (api.json("POST", share, {"comments": False})["comments"], count(seen_by_others(created))) == ("private", 0)
    Api().json("POST", share, {"comments": True}, 403)
    assert (api.json("POST", share, {"comments": True})["comments"], count(seen_by_others(created))) == ("shared", 3)

    edited = api.json("PUT", scenario, TEXT)
    assert (edited["run"]["comments"], count(seen_by_others(edited)), count(Api().read(scenario))) == ("private", 0, 0)


def test_a_text_without_comments_has_none_to_share(api):
    run = api.run(job("alone", 1), "comments=true")
    assert api.json("POST", f"{run}share/", {"comments": True})["comments"] == "none"


def test_the_owner_loses_none_by_editing_or_writing_rows(api):
    scenario = f"scenarios/{api.create(TEXT)['id']}/"
    api.json("POST", f"{scenario}edits/", {"edits": [{"op": "configure", "value": {"actions": "allocate"}}]})
    [queue], [cluster] = api.read(f"{scenario}queues/"), api.read(f"{scenario}clusters/")
    api.json("PATCH", f"{scenario}queues/{queue['id']}/", {"manifest": {"spec": {"weight": 2}}})
    api.json("PUT", f"{scenario}clusters/{cluster['id']}/", cluster | {"revision": 3})
    rewritten = {"schedulerConfiguration": cluster["schedulerConfiguration"].replace("proportion", "drf")}
    written = api.json("PATCH", f"{scenario}clusters/{cluster['id']}/", rewritten)
    assert written["schedulerConfiguration"] == rewritten["schedulerConfiguration"]
    assert (count(api.read(scenario)["files"]), count(seen_by_others(written))) == (3, 0)


def test_the_owner_loses_none_by_forking_or_applying_a_fix(api):
    run = api.run(TEXT)
    fixes = api.json("POST", f"{run}fixes/", {"object": "vcjob/second"})
    for body in None, fixes["result"]["fixes"][0]["scenario"]:
        fork = api.json("POST", f"{run}fork/", body, 201)
        assert (count(fork["files"]), count(seen_by_others(fork))) == (3, 0)
    assert api.read(f"analyses/{fixes['id']}/") == fixes
    Api().json("GET", f"analyses/{fixes['id']}/", status=403)


def test_those_of_a_forked_link_stay_public_and_the_forks_own_do_not(api):
    other = Api()
    fork = other.json("POST", f"{api.run(TEXT, 'comments=true')}fork/", status=201)
    assert (fork["run"]["comments"], seen_by_others(fork)) == ("none", TEXT)
    edited = other.json("PUT", f"scenarios/{fork['id']}/", f"{TEXT}# mine\n")
    assert (edited["run"]["comments"], seen_by_others(edited)) == ("private", f"{TEXT}#\n")


@pytest.mark.parametrize("source", ["example", "lesson", "host"])
def test_those_of_the_example_and_the_lessons_stay_public(api, settings, tmp_path, source):
    [path] = shutil.copytree(BUILT_IN / "01-gang", tmp_path / "ours").glob("*.yaml")
    if source == "host":
        path.write_text(f"# Our own cluster.\n{path.read_text()}")
        settings.LESSON_DIRS = [tmp_path]
    text = (Path(scenarios.__file__).with_name("example.yaml") if source == "example" else path).read_text()
    seen = seen_by_others(api.create(f"{text}# mine\n"))
    written = [line for line in text.splitlines() if line.startswith("#")]
    assert written and [line for line in seen.splitlines() if line.startswith("#")] == [*written, "#"]
