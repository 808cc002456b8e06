import pytest

from playground.lessons.course import read_course
from playground.lessons.proofreading import proofread
from scheduler_core import load, simulate
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.sharing.secrets import blank_secrets

COURSE = read_course()
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons.values(), ids=COURSE.lessons)


def test_thirteen_lessons_come_before_the_five_classic_cases():
    assert COURSE.problems == []
    assert [lesson.script["classic"] for lesson in COURSE.lessons.values()] == [False] * 13 + [True] * 5


@each_lesson
def test_the_narration_is_true_and_only_the_solution_passes(lesson):
    assert list(proofread(lesson, COURSE.glossary)) == []


@each_lesson
def test_has_every_part_and_backs_its_words_with_claims(lesson):
    script = lesson.script
    assert script["prediction"] and script["challenge"]["hint"] and "](#" in lesson.text
    assert len(script["narration"]) >= 2
    assert all(part["shows"] for part in (*script["narration"], *script["variants"], script["challenge"]))


@each_lesson
def test_teaches_the_same_whichever_way_ties_fall(lesson):
    for seed in (1, 2):
        for files, passes in (lesson.files, False), (lesson.solved, True):
            run = simulate(load(files, Settings(seed=seed)))
            assert all(verdict.met for verdict in run.expectations) == passes


@each_lesson
def test_leans_on_nothing_that_is_not_simulated(lesson):
    problems = simulate(load(lesson.files)).problems
    assert [str(problem) for problem in problems if problem.severity == "warning"] == []


@each_lesson
def test_has_nothing_to_blank(lesson):
    for files in lesson.files, *lesson.variants, lesson.solved:
        assert blank_secrets(files) == (tuple(files), [])


@pytest.mark.parametrize("slug", [slug for slug, lesson in COURSE.lessons.items() if lesson.script["classic"]])
def test_the_first_variant_of_a_classic_case_is_its_fix(slug):
    assert all(verdict.met for verdict in simulate(load(COURSE.lessons[slug].variants[0])).expectations)


@pytest.mark.parametrize(
    ("slug", "replacements"),
    [
        ("queues", {"  weight: 1\n": "  weight: 1\n  capability: {nvidia.com/gpu: 8}\n"}),
        ("failures", {"  maxRetry: 3\n": "  maxRetry: 3\n  policies: [{event: PodFailed, action: RestartPod}]\n"}),
        (
            "reclaim",
            {
                "name: overcommit\n": "name: overcommit\n        arguments: {overcommit-factor: 2.0}\n",
                "reclaimable: false": "reclaimable: true",
            },
        ),
    ],
)
def test_the_other_way_that_a_hint_offers_works_too(slug, replacements):
    text = COURSE.lessons[slug].files[0].text
    for old, new in replacements.items():
        text = text.replace(old, new)
    assert all(verdict.met for verdict in simulate(load([SourceFile("mine.yaml", text)])).expectations)


@pytest.mark.parametrize("edit", [("      - name: overcommit\n", ""), ("reclaimable: false", "reclaimable: true")])
def test_reclaim_has_two_obstacles_as_its_challenge_says(edit):
    text = COURSE.lessons["reclaim"].files[0].text.replace(*edit)
    assert not all(verdict.met for verdict in simulate(load([SourceFile("mine.yaml", text)])).expectations)
