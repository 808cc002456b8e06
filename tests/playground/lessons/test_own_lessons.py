import shutil
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from playground.lessons.course import BUILT_IN, read_course
from tests.support.lessons import rewrite


@pytest.fixture
def folder(tmp_path):
    """A teacher's copy of the first lesson."""
    return shutil.copytree(BUILT_IN / "01-gang", tmp_path / "1-Week One")


def check(root):
    output = StringIO()
    call_command("checklessons", root, stdout=output)
    return output.getvalue()


def test_a_folder_of_lessons_or_a_single_one_joins_the_course(folder):
    assert read_course([folder.parent]).added == read_course([folder]).added == {"week-one"}
    assert check(folder.parent).startswith("Lessons checked: 1.")


def test_plain_markdown_and_a_scenario_are_enough(folder):
    (folder / "lesson.md").unlink()
    (folder / "README.md").write_text("# Our cluster\n\nHave a look.\n")
    lesson = read_course([folder.parent]).lessons["week-one"]
    assert (lesson.script["title"], lesson.text, lesson.script["challenge"]) == ("Our cluster", "Have a look.", None)


def test_files_saved_on_windows_read_the_same(folder):
    for path in folder.iterdir():
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    lessons = read_course([folder.parent]).lessons
    assert (lessons["week-one"].script, lessons["week-one"].solved) == (lessons["gang"].script, lessons["gang"].solved)


def test_an_edit_shows_without_a_restart_and_terms_can_be_added(folder):
    read_course([folder.parent])
    rewrite(folder / "lesson.md", "title: Deadlock, and the gang", "title: No")
    (folder.parent / "glossary.md").write_text("## Our pool\nThe machines in room 4.\n")
    course = read_course([folder.parent])
    assert course.lessons["week-one"].script["title"] == "No"
    assert course.glossary["our-pool"].text == "The machines in room 4."


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("summary:", "sumary:", "lesson.md: sumary: Not one of title, summary"),
        ("answer: 2", "answer: 4", "prediction.answer: There are only 3 options."),
        ("- at: 30s", "- at: soon", "narration.0.at: 'soon' is not a duration"),
        ("summary: Two", "summary: Note: two", "line 3"),
        ('replace: "      - name: priority', 'replace: "      - name: absent', "is there 0 times"),
    ],
)
def test_a_broken_lesson_is_named_and_left_out(folder, old, new, problem):
    rewrite(folder / "lesson.md", old, new)
    course = read_course([folder.parent])
    assert "week-one" not in course.lessons and "gang" in course.lessons
    (public,), (detail,) = course.problems, course.details
    assert public.startswith("1-Week One: ") and detail.startswith(public) and problem in detail


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("scenario.yaml", "kind: Node", "kind: [Node", "the scenario has an error in scenario.yaml, line "),
        ("scenario.yaml", "128Gi", "128Ei", "the scenario has an error in scenario.yaml, line "),
        ("scenario.yaml", "- name: priority", "-  name: priority", "the solution does not fit the scenario"),
        ("lesson.md", r'- name: gang\n"}', r"- name: gang\n}", "is not valid YAML"),
        ("lesson.md", r'- name: gang\n"}', r'- name: [gang\n"}', "the solution has an error"),
        ("lesson.md", "  - {replace:", "  - {add gang: x, replace:", "a mistake in the challenge of lesson.md"),
        ("lesson.md", "---\ntitle", "title", "between two lines of ---"),
        ("lesson.md", "---\ntitle", "----\ntitle", "between two lines of ---"),
        ("lesson.md", "---\ntitle", "# Week one\n---\ntitle", "between two lines of ---"),
        ("lesson.md", "\n---\nA dis", "\nA dis", "between two lines of ---"),
        ("lesson.md", "\nchallenge:", "\n---\nchallenge:", "between two lines of ---"),
    ],
)
def test_a_broken_lesson_shows_no_answer_nor_does_the_one_that_it_replaces(api, teach, file, old, new, problem):
    rewrite(teach("01-gang", "1-Gang") / file, old, new)
    (found,) = api.read("lessons/")["problems"]
    assert found.startswith("1-Gang: ") and problem in found and "gang" not in found and "priority" not in found
    assert api.get("lessons/gang/").status_code == 404


@pytest.mark.parametrize(("old", "new"), [("---\n", "--- \n"), ("---\n", "\n---\n"), ("\n---\n", "\n---\t\n")])
def test_blanks_around_the_dashes_do_not_count(folder, old, new):
    rewrite(folder / "lesson.md", old, new)
    lessons = read_course([folder.parent]).lessons
    assert (lessons["week-one"].script, lessons["week-one"].text) == (lessons["gang"].script, lessons["gang"].text)


def test_the_second_folder_of_a_name_is_named(folder):
    shutil.copytree(folder, folder.with_name("2-week-one"))
    course = read_course([folder.parent])
    assert course.lessons["week-one"].folder == folder
    assert course.problems == ["2-week-one: its link, /learn/week-one, is that of 1-Week One"]


def test_a_teachers_lessons_come_first_by_their_numbers(folder):
    for name in "15-last", "2-drf":
        shutil.copytree(folder, folder.with_name(name))
    assert list(read_course([folder.parent]).lessons)[:4] == ["week-one", "drf", "last", "gang"]


def test_only_the_images_that_a_lesson_shows_are_served(api, teach):
    folder = teach("01-gang", "ours")
    (folder / "art").mkdir()
    for name in "art/our rack.png", "answer.png", "../outside.png":
        (folder / name).write_bytes(b"picture")
    rewrite(folder / "lesson.md", "A distributed", "![](art/our%20rack.png) ![](../outside.png) ![](lesson.md)")
    shown = api.get("lessons/ours/images/art/our%20rack.png")
    assert (shown.content, shown["Content-Type"]) == (b"picture", "image/png")
    for name in "answer.png", "../outside.png", "lesson.md":
        assert api.get(f"lessons/ours/images/{name}/").status_code == 404


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("lesson.md", "{Pending: 8}", "{Running: 8}", "pod/* is {'Pending': 8}, not {'Running': 8}"),
        ("lesson.md", "{Pending: 8}", "{Pending by sla: 8}", "not {'Pending by sla': 8}"),
        ("lesson.md", "{Running: 6,", "{Running on gpu-0: 6,", "narration at 9m"),
        ("lesson.md", "select: vcjob/beta", "select: vcjob/gamma", "there is no vcjob/default/gamma to select"),
        ("lesson.md", "(#cycle)", "(#bicycle)", "the glossary has no term #bicycle"),
        ("lesson.md", r"- name: gang\n", r"- name: binpack\n", "the solution fails"),
        ("lesson.md", "[scheduler tiers]", "[scheduler actions]", "the solution breaks the rules"),
        ("scenario.yaml", '"3"', '"4"', "the challenge is passed as given"),
        ("scenario.yaml", "128Gi", "128Ei", "scenario.yaml:"),
        ("lesson.md", "*.name: gang", "*.name: sla", "plugins.*.name has {'sla': 0}, not {'sla': '1+'}"),
        ("lesson.md", "{Pending: 8}", "{Pending: 9+}", "not {'Pending': '9+'}"),
        ("lesson.md", "    at: 2m\n", "    from: 2m\n", "Give its time"),
        ("lesson.md", "    at: 2m\n", "    from: 2m\n    until: 5m\n", "the solution at 5m"),
    ],
)
def test_checking_finds_where_words_and_runs_disagree(folder, file, old, new, fault):
    rewrite(folder / file, old, new)
    with pytest.raises(CommandError) as raised:
        check(folder.parent)
    assert fault in str(raised.value)
