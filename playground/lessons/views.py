from django.conf import settings
from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from playground.access.callers import caller_of
from playground.api.errors import Conflict
from playground.lessons.challenge import judge_attempt, locate_rules
from playground.lessons.course import read_course
from playground.lessons.lesson import Lesson
from playground.lessons.models import shared_run
from playground.lessons.serializers import AttemptSerializer, CourseSerializer, LessonRunsSerializer, LessonSerializer
from playground.readers.isolation import isolate
from playground.runs.comments import public_text
from playground.runs.expiry import note_use
from playground.runs.models import Run
from playground.work.models import Status
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.sharing.secrets import blank_secrets

_ROOM_FOR_EDITS = 50_000  # characters; an attempt is read in the request, so it must stay small


def _lesson(slug: str) -> Lesson:
    if lesson := read_course(settings.LESSON_DIRS).lessons.get(slug):
        return lesson
    raise Http404


class CourseView(APIView):
    @extend_schema(responses=CourseSerializer, operation_id="lessons_list")
    def get(self, request: Request) -> Response:
        """The lessons in order, and the glossary."""
        course = read_course(settings.LESSON_DIRS)
        lessons = [each.script | {"slug": slug, "added": slug in course.added} for slug, each in course.lessons.items()]
        listing = {"lessons": lessons, "glossary": course.glossary.values(), "problems": course.problems}
        return Response(CourseSerializer(listing).data)


class LessonView(APIView):
    @extend_schema(responses=LessonSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """A lesson's text, narration, challenge and scenario."""
        lesson = _lesson(slug)
        challenge = lesson.script["challenge"]
        solution = lesson.solved if challenge and challenge["reveal"] else None
        shown = {
            "slug": slug,
            "text": lesson.text,
            "rules": locate_rules(read_scenario(lesson.files), challenge["mayEdit"]) if challenge else [],
            "files": blank_secrets(lesson.files)[0],
            "solution": solution and blank_secrets(solution)[0],
        }
        return Response(LessonSerializer(lesson.script | shown).data)


class LessonRunsView(APIView):
    @extend_schema(request=None, responses=LessonRunsSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """The runs of a lesson, started if nobody has asked before. They belong to no one; fork them to edit."""
        lesson = _lesson(slug)
        return Response({"given": shared_run(lesson.files), "variants": list(map(shared_run, lesson.variants))})


class AttemptView(APIView):
    @extend_schema(responses=AttemptSerializer)
    def get(self, request: Request, slug: str, run_id: str) -> Response:
        """Whether a run passes the challenge: it meets every expectation, and edits only what may be edited."""
        lesson, run = _lesson(slug), get_object_or_404(Run, pk=run_id)
        note_use(run, caller_of(request))
        if not lesson.script["challenge"]:
            raise Http404
        if not run.ended:
            raise Conflict("The run has not ended yet.")
        forbidden = _forbidden(lesson, run)
        met = run.status == Status.DONE and bool(run.expectations) and all(each["met"] for each in run.expectations)
        return Response({"passed": met and not forbidden, "forbidden": forbidden, "expectations": run.expectations})


def _forbidden(lesson: Lesson, run: Run) -> list[str]:
    if run.size > sum(len(file.text) for file in lesson.files) + _ROOM_FOR_EDITS:
        return ["this scenario is far larger than the lesson's"]
    judge = isolate(run.size, judge_attempt)
    # Its text need not name its release. One that an earlier engine made may have had another default than the lesson.
    release = run.release if run.replayable else None
    return judge(lesson.files, public_text(run), release, lesson.script["challenge"]["mayEdit"], settings.INPUT_LIMITS)
