import shutil

import pytest

from playground.lessons.course import BUILT_IN
from tests.support.api import Api


def attempt(api, text, query=""):
    run = api.create(text, query)["run"]["id"]
    return Api().read(f"lessons/gang/attempts/{run}/")


def test_lists_lessons_and_terms(api):
    course = api.read("lessons/")
    assert course["lessons"][0]["slug"] == "gang"
    assert "Pipelined" in [term["name"] for term in course["glossary"]]
    assert api.get("lessons/absent/").status_code == 404


def test_a_lesson_has_times_in_milliseconds_and_whole_references(api):
    moment = api.read("lessons/gang/")["narration"][0]
    assert moment == {"at": 30_000, "select": "vcjob/default/alpha", "say": moment["say"], "kubectl": False}


def test_a_class_shares_one_run_that_nobody_owns(api):
    runs = api.json("POST", "lessons/zombie/runs/")
    assert Api().json("POST", "lessons/zombie/runs/") == runs
    assert [api.read(f"runs/{run}/")["release"]["name"] for run in runs["variants"]] == ["v1.7.0", "v1.15.1"]
    assert api.read("scenarios/")["count"] == 0
    assert api.delete(f"runs/{runs['given']}/").status_code == 403


def test_anyone_with_the_link_sees_whether_it_passes(api):
    lesson = api.read("lessons/gang/")
    given, solved = attempt(api, lesson["files"][0]["text"]), attempt(api, lesson["solution"][0]["text"])
    assert (given["passed"], given["forbidden"]) == (False, [])
    assert solved["passed"] and [each["met"] for each in solved["expectations"]] == [True, True]


def test_meeting_the_expectations_by_a_forbidden_edit_does_not_pass(api):
    text = api.read("lessons/gang/")["files"][0]["text"]
    verdict = attempt(api, text.replace('playground/count: "3"', 'playground/count: "4"'))
    assert all(each["met"] for each in verdict["expectations"])
    assert not verdict["passed"] and "node/gpu-3 was added" in verdict["forbidden"]


def test_a_setting_given_with_the_request_counts_as_an_edit(api):
    solution = api.read("lessons/gang/")["solution"][0]["text"]
    assert attempt(api, solution, "volcano=v1.7.0")["forbidden"] == ["scenario: volcano changed"]


def test_an_unfinished_run_has_no_verdict_yet(api, broker):
    broker.paused = True
    run = api.create(api.read("lessons/gang/")["solution"][0]["text"])["run"]["id"]
    assert api.get(f"lessons/gang/attempts/{run}/").status_code == 409


def test_a_teacher_can_replace_a_lesson_and_withhold_its_solution(api, settings, tmp_path):
    page = shutil.copytree(BUILT_IN / "01-gang", tmp_path / "gang") / "lesson.md"
    page.write_text(page.read_text().replace("challenge:\n", "challenge:\n  reveal: false\n"))
    settings.LESSON_DIRS = [tmp_path]
    assert api.read("lessons/")["lessons"][0]["added"]
    assert "name: gang\\n" not in api.get("lessons/gang/").content.decode()
    assert api.read("lessons/gang/")["solution"] is None


@pytest.mark.parametrize(("slug", "text"), [("gang", "tiers:"), ("enqueue", "a100"), ("zombie", "delete: pod/zombie")])
def test_a_rule_points_at_the_line_to_edit(api, slug, text):
    lesson = api.read(f"lessons/{slug}/")
    assert text in lesson["files"][0]["text"].splitlines()[lesson["rules"][0]["line"] - 1]
