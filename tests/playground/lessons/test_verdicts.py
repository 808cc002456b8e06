import shutil

import pytest

from playground.lessons.goals import ANOTHER_WAY
from playground.lessons.models import Pass
from tests.support.api import Api
from tests.support.lessons import rewrite, solution_of, text_of

MINIMUMS = [
    ("name: loader\n", "name: loader\n    minAvailable: 3\n"),
    ("worker\n    replicas: 4", "worker\n    minAvailable: 1\n    replicas: 4"),
]
NO_DRF = ("      - name: drf\n", "")


def hand_in(api, slug, text):
    return f"lessons/{slug}/attempts/{api.create(text)['run']['id']}/"


@pytest.mark.parametrize(
    ("slug", "edits", "unmet"),
    [
        ("zombie", [("  - {at: 10s, delete: pod/zombie}\n", "")], "It is gone by 40s."),
        ("failures", [("  maxRetry", "  policies: [{event: PodFailed, action: CompleteJob}]\n  maxRetry")], "All four"),
        ("minimums", MINIMUMS, "if only one GPU came free"),
        ("enqueue", [("gpu-model: a100", "gpu-model: 100")], "`train` is mended"),
    ],
)
def test_meeting_the_expectations_and_missing_the_goal_does_not_pass(api, slug, edits, unmet):
    verdict = api.read(hand_in(api, slug, text_of(slug, *edits)))
    assert all(each["met"] for each in verdict["expectations"]) and verdict["forbidden"] == []
    assert (verdict["passed"], verdict["debrief"]) == (False, "")
    assert any(unmet in each["text"] for each in verdict["requirements"] if not each["met"])


def test_the_debrief_is_of_the_students_own_run(api):
    by_gang, by_order = (
        api.read(hand_in(api, "gang", text)) for text in (solution_of("gang"), text_of("gang", NO_DRF))
    )
    assert by_gang["passed"] and by_gang["debrief"].startswith("With the gang plugin")
    assert by_order["passed"] and "`beta` took the other two" in by_order["debrief"]


def test_a_lesson_with_one_debrief_gives_it_only_where_its_claims_hold(api, teach):
    page = teach("01-gang", "ours") / "lesson.md"
    page.write_text("""---
challenge:
  goal: Finish both.
  mayEdit: [scheduler tiers]
  debrief: beta holds nothing.
  shows: {at: 2m, pod/beta-*: {Pending: 4}}
---""")
    verdicts = [api.read(hand_in(api, "ours", text)) for text in (solution_of("gang"), text_of("gang", NO_DRF))]
    assert [(one["passed"], one["debrief"]) for one in verdicts] == [(True, "beta holds nothing."), (True, ANOTHER_WAY)]


def test_an_undetermined_run_does_not_pass(api):
    text = text_of("gang", ("- name: priority\n", "- name: gang\n      - name: usage\n"))
    verdict = api.read(hand_in(api, "gang", text))
    assert not verdict["passed"] and all(each["undetermined"] for each in verdict["expectations"])
    assumed = text.replace("  until:", f"  assume: [{verdict['expectations'][0]['undetermined'][0]['code']}]\n  until:")
    assert api.read(hand_in(api, "gang", assumed))["forbidden"] == ["scenario: assume changed"]


def test_a_requirement_is_not_met_by_an_undetermined_job(api):
    text = solution_of("binpack").replace("- name: conformance", "- name: usage")
    assert [each["met"] for each in api.read(hand_in(api, "binpack", text))["requirements"]] == [False]


def test_a_cancelled_run_does_not_pass_and_says_so(api, broker):
    broker.paused = True
    path = hand_in(api, "gang", solution_of("gang"))
    api.json("POST", f"runs/{path.split('/')[-2]}/cancel/")
    verdict = api.read(path)
    assert not verdict["passed"] and "stopped early" in verdict["requirements"][0]["text"]


def test_a_pass_outlives_a_change_of_the_lesson_and_its_removal(api, teach):
    folder = teach("01-gang", "ours")
    path = hand_in(api, "ours", solution_of("gang"))
    first = api.read(path)
    assert first["passed"] and not first["lessonChanged"] and Api().read(path) == first
    rewrite(folder / "scenario.yaml", "128Gi", "64Gi")
    rewrite(folder / "lesson.md", "Make both jobs finish", "Do more")
    assert Api().read(path) == first | {"lessonChanged": True}
    shutil.rmtree(folder)
    assert Api().read(path) == first | {"lessonChanged": True}
    lines = [
        "      - plugins:",
        "        - name: priority",
        "+       - name: gang",
        "      - plugins:",
        "        - name: drf",
    ]
    hunk = {"object": "ConfigMap volcano-scheduler-configmap", "file": "scenario.yaml", "line": 20, "lines": lines}
    assert Api().read(f"{path}diff/") == {"hunks": [hunk]}
    assert api.delete(f"runs/{path.split('/')[-2]}/").status_code == 204 and not Pass.objects.exists()


def test_an_attempt_at_the_lesson_as_it_was_is_not_blamed(api, teach):
    folder = teach("01-gang", "gang")
    api.json("POST", "lessons/gang/runs/")
    honest, cheating = (hand_in(api, "gang", text_of("gang", edit)) for edit in (NO_DRF, ('"3"', '"4"')))
    rewrite(folder / "scenario.yaml", "128Gi", "64Gi")
    assert [api.read(honest)[key] for key in ("passed", "forbidden", "lessonChanged")] == [False, [], True]
    assert api.read(cheating)["forbidden"] and not api.read(cheating)["lessonChanged"]


def test_a_variant_is_not_taken_for_an_earlier_lesson(api):
    variant = api.json("POST", "lessons/zombie/runs/")["variants"][0]
    verdict = api.read(f"lessons/zombie/attempts/{variant}/")
    assert verdict["forbidden"] and not verdict["lessonChanged"]


def test_a_diff_shows_comments_only_to_those_who_may_see_them(api):
    path = hand_in(api, "gang", solution_of("gang") + "# by Ada\n")
    assert ["by Ada" in reader.get(f"{path}diff/").text for reader in (api, Api())] == [True, False]
