import shutil
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from playground.lessons.course import BUILT_IN, read_course


@pytest.fixture
def folder(tmp_path):
    """A teacher's copy of the first lesson."""
    return shutil.copytree(BUILT_IN / "01-gang", tmp_path / "1-Week One")


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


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
    (found,) = course.problems
    assert found.startswith("1-Week One: ") and problem in found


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
    ],
)
def test_checking_finds_where_words_and_runs_disagree(folder, file, old, new, fault):
    rewrite(folder / file, old, new)
    with pytest.raises(CommandError) as raised:
        check(folder.parent)
    assert fault in str(raised.value)
