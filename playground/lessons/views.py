from django.conf import settings
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from playground.access.callers import caller_of
from playground.api.errors import Conflict, TooLarge
from playground.api.formats import file_response
from playground.lessons.challenge import locate_rules
from playground.lessons.course import read_course
from playground.lessons.diffs import diff
from playground.lessons.lesson import IMAGE_TYPES, Lesson
from playground.lessons.models import Pass, shared_run
from playground.lessons.serializers import (
    AttemptDiffSerializer,
    AttemptSerializer,
    CourseSerializer,
    LessonRunsSerializer,
    LessonSerializer,
)
from playground.lessons.verdicts import could_be_attempt, judge, kept_verdict
from playground.readers.isolation import isolate
from playground.runs.comments import public_text, text_for
from playground.runs.expiry import note_use
from playground.runs.models import Run
from playground.texts.forms import Packed
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.sharing.secrets import blank_secrets


def _lesson(slug: str) -> Lesson:
    if lesson := read_course(settings.LESSON_DIRS).lessons.get(slug):
        return lesson
    raise Http404


def _attempt(request: Request, slug: str, run_id: str) -> tuple[Run, Pass | None]:
    run = get_object_or_404(Run, pk=run_id)
    note_use(run, caller_of(request))
    return run, next((kept for kept in run.passes.all() if kept.slug == slug), None)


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
        solution = None if lesson.withheld else lesson.solved
        shown = {
            "slug": slug,
            "text": lesson.text,
            "rules": locate_rules(read_scenario(lesson.files), challenge["mayEdit"]) if challenge else [],
            "files": blank_secrets(lesson.files)[0],
            "solution": solution and blank_secrets(solution)[0],
            "withheld": lesson.withheld,
        }
        return Response(LessonSerializer(lesson.shown_script() | shown).data)


class LessonRunsView(APIView):
    @extend_schema(request=None, responses=LessonRunsSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """The runs of a lesson, started if nobody has asked before. They belong to no one; fork them to edit."""
        lesson = _lesson(slug)
        variants = [shared_run(files) for _, files in lesson.shown_variants()]
        return Response({"given": shared_run(lesson.files), "variants": variants})


class AttemptView(APIView):
    @extend_schema(responses=AttemptSerializer)
    def get(self, request: Request, slug: str, run_id: str) -> Response:
        """Whether a run passes the challenge: it meets the goal, and edits only what may be edited. A pass is kept."""
        course = read_course(settings.LESSON_DIRS)
        lesson, (run, kept) = course.lessons.get(slug), _attempt(request, slug, run_id)
        if kept:
            return Response(kept_verdict(kept, lesson))
        if not lesson or not lesson.script["challenge"]:
            raise Http404
        if not run.ended:
            raise Conflict("The run has not ended yet.")
        return Response(judge(course, lesson, run))


class AttemptDiffView(APIView):
    @extend_schema(responses=AttemptDiffSerializer)
    def get(self, request: Request, slug: str, run_id: str) -> Response:
        """How a run's text differs from the lesson's: as that was when the run passed, or else as it is."""
        run, kept = _attempt(request, slug, run_id)
        given = public_text(kept.given) if kept else Packed.of(blank_secrets(_lesson(slug).files)[0])
        if not could_be_attempt(run, tuple(given.files())):
            raise TooLarge("This scenario is far larger than the lesson's.")
        hunks = isolate(run.size, diff)(given, text_for(caller_of(request), run), settings.INPUT_LIMITS)
        return Response({"hunks": hunks})


class ImageView(APIView):
    @extend_schema(responses={(200, *sorted(set(IMAGE_TYPES.values()))): OpenApiTypes.BINARY})
    def get(self, request: Request, slug: str, name: str) -> HttpResponse:
        """An image that the lesson's Markdown shows, by its path in the lesson's folder."""
        if not (path := _lesson(slug).image(name)):
            raise Http404
        # As an attachment, an SVG is an image in a page and never a page itself.
        return file_response(path.read_bytes(), IMAGE_TYPES[path.suffix.lower()], path.name)
