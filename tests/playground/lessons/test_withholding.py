import pytest

from playground.lessons.challenge import resembles_any
from playground.lessons.course import read_course
from playground.texts.forms import Packed
from scheduler_core.manifests.limits import Limits
from tests.support.lessons import text_of, withhold

LESSONS = read_course().lessons
TRAIN = {"object": "vcjob/train"}


@pytest.fixture
def given(api, teach):
    withhold(teach("15-no-pods", "no-pods"))
    return f"runs/{api.json('POST', 'lessons/no-pods/runs/')['given']}/"


def test_no_route_suggests_an_edit(api, given):
    questions = {"fixes": TRAIN, "shrink": TRAIN, "upgrade": {"to": "v1.15.1"}, "try": text_of("gang")}
    for kind, question in questions.items():
        assert "solution is withheld" in api.json("POST", f"{given}{kind}/", question, 403)["detail"]
    assert api.get(f"{given}check/").status_code == 403


def test_why_gives_the_cause_and_no_advice(api, given, settings):
    def answers():
        replayed = api.json("POST", f"{given}explain/", {"at": "30s"})["result"]
        return [found["answers"][0] for found in (api.read(f"{given}why/"), replayed)]

    assert all("may hold 4 GPUs" in one["text"] and "What to do" not in str(one) for one in answers())
    settings.LESSON_DIRS = []
    assert all("What to do" in str(one) for one in answers())


def test_nor_for_a_fork_a_copy_or_a_masked_copy(api, given):
    copies = [
        f"runs/{api.json('POST', f'{given}fork/', status=201)['run']['id']}/",
        api.run(text_of("no-pods", ("name: train", "name: mine"), ("replicas: 6", "replicas: 7"))),
        api.run(text_of("no-pods"), "mask=true"),
    ]
    assert [api.send("POST", f"{copy}fixes/", TRAIN).status_code for copy in copies] == [403] * 3
    assert api.json("POST", f"{api.run(text_of('enqueue'))}fixes/", TRAIN)["result"]["fixes"]


def test_the_lesson_keeps_back_its_debrief_and_the_variants_that_solve_it(api, teach):
    withhold(teach("16-finished-group", "ours"))
    lesson = api.read("lessons/ours/")
    assert (lesson["withheld"], lesson["solution"], lesson["challenge"]["debrief"]) == (True, None, "")
    assert [variant["title"] for variant in lesson["variants"]] == ["Upgrade to v1.15.1"]
    assert len(api.json("POST", "lessons/ours/runs/")["variants"]) == 1


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_is_known_in_its_solution_and_in_no_other_lesson(slug):
    solved, others = Packed.of(LESSONS[slug].solved), [one.files for one in LESSONS.values() if one.slug != slug]
    assert resembles_any([LESSONS[slug].files], solved, Limits())
    assert not resembles_any(others, solved, Limits())
