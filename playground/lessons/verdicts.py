"""The verdict on an attempt at a challenge. A pass is kept, with the lesson as it was then."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import OperationalError

from playground.lessons.challenge import Edits, locate_rules, read_edits
from playground.lessons.claims import Values
from playground.lessons.course import Course
from playground.lessons.goals import Assessment, assess, fields_spoken_of
from playground.lessons.lesson import Files, Lesson
from playground.lessons.models import Pass, earlier_texts, shared_run
from playground.readers.isolation import isolate
from playground.runs.answers import answer
from playground.runs.comments import public_text
from playground.runs.history import changes_of
from playground.runs.models import Run
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.model.problems import InputError

_ROOM_FOR_EDITS = 50_000  # characters; an attempt is read in the request, so it must stay small


def could_be_attempt(run: Run, files: Files) -> bool:
    return run.size <= sum(len(file.text) for file in files) + _ROOM_FOR_EDITS


def kept_verdict(kept: Pass, lesson: Lesson | None) -> dict[str, Any]:
    changed = lesson is None or lesson.digest != kept.digest
    return {**kept.verdict, "expectations": kept.run.expectations, "lessonChanged": changed}


def judge(course: Course, lesson: Lesson, run: Run) -> dict[str, Any]:
    """The run has ended, and the lesson has a challenge."""
    challenge = lesson.script["challenge"]
    edits = _edits(lesson.files, challenge, run)
    outdated = bool(edits.forbidden) and _keeps_to_earlier_text(course, lesson, run)
    requirements, debrief = _assessment(challenge, run, edits)
    checks = [*run.expectations, *requirements]
    passed = bool(checks) and all(check["met"] for check in checks) and not edits.forbidden
    verdict = {
        "passed": passed,
        "forbidden": [] if outdated else edits.forbidden,
        "requirements": requirements,
        "debrief": debrief if passed else "",
        "title": lesson.script["title"],
        "goal": challenge["goal"],
        "rules": locate_rules(read_scenario(lesson.files), challenge["mayEdit"]),
    }
    if passed:
        with suppress(OperationalError):  # a full disk should not close the link; the next use tries again
            kept = {"digest": lesson.digest, "given_id": shared_run(lesson.files), "verdict": verdict}
            Pass.objects.get_or_create(run=run, slug=lesson.slug, defaults=kept)
    return verdict | {"expectations": run.expectations, "lessonChanged": outdated}


def _edits(given: Files, challenge: dict[str, Any], run: Run) -> Edits:
    if not could_be_attempt(run, given):
        return Edits(["this scenario is far larger than the lesson's"], {})
    # Its text need not name its release. One that an earlier engine made may have had another default than the lesson.
    release = run.release if run.replayable else None
    fields = fields_spoken_of(challenge)
    read = isolate(run.size, read_edits)
    return read(given, public_text(run), release, challenge["mayEdit"], fields, settings.INPUT_LIMITS)


def _keeps_to_earlier_text(course: Course, lesson: Lesson, run: Run) -> bool:
    """Then it is the teacher who has edited what may not be."""
    # Under this lesson's title, another's text may be the one that this was copied from.
    present = lesson.texts() if run.title == read_scenario(lesson.files).title else course.texts()
    for files in earlier_texts(run.title, present):
        with suppress(InputError):
            if not _edits(files, lesson.script["challenge"], run).forbidden:
                return True
    return False


def _assessment(challenge: dict[str, Any], run: Run, edits: Edits) -> Assessment:
    if run.stopped:
        return Assessment([{"met": False, "text": f"The run stopped early. {run.stopped['message']}"}], "")
    return Assessment([], "") if edits.forbidden else answer(_assess, run, challenge, edits.values)


def _assess(run: Run, challenge: dict[str, Any], values: Values) -> Assessment:
    settled = run.outcome and run.outcome["ended"] == "settled"
    return assess(challenge, changes_of(run), values, None if settled else run.reached)
