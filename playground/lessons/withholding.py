"""Which runs get no fix and no advice, since a lesson withholds its solution."""

from functools import lru_cache

from django.conf import settings

from playground.lessons.challenge import resembles_any
from playground.lessons.course import read_course
from playground.lessons.lesson import Files
from playground.lessons.verdicts import could_be_attempt
from playground.readers.isolation import isolate
from playground.runs.comments import public_text
from playground.runs.models import Run


def is_of_withheld_lesson(run: Run) -> bool:
    """Goes by its text, and not by where it came from: a student can paste the scenario anywhere."""
    lessons = read_course(settings.LESSON_DIRS).lessons.values()
    withheld = tuple(lesson.files for lesson in lessons if lesson.withheld and could_be_attempt(run, lesson.files))
    return bool(withheld) and _resembles(run, withheld)


@lru_cache(maxsize=256)  # the drawer asks again at each move of the playhead
def _resembles(run: Run, lessons: tuple[Files, ...]) -> bool:
    return isolate(run.size, resembles_any)(lessons, public_text(run), settings.INPUT_LIMITS)
