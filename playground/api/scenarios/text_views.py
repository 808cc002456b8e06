"""Routes that work on a text and store nothing."""

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from playground.api.fields import FilesSerializer, ProblemSerializer, Serializer, checked, objects_field
from playground.api.scenarios.serializers import EditsSerializer, NameQuery
from playground.api.schema import UPLOAD
from playground.api.uploads import uploaded
from playground.readers.isolation import isolate
from playground.texts.forms import Packed
from playground.texts.outputs import checked_json, edited_json
from scheduler_core.manifests.scenario import SourceFile


class CheckSerializer(Serializer):
    ok = serializers.BooleanField()
    problems = ProblemSerializer(many=True)
    missing = objects_field("What the input names and lacks.")
    documents = objects_field("Each has kind, namespace, name, target, dumped, file, line and manifest.")
    configuration = serializers.JSONField(allow_null=True, help_text="The scheduler's, parsed.")
    defaultConfiguration = serializers.CharField(allow_null=True, help_text="That of the text's release.")
    spec = serializers.DictField(help_text="What the Scenario documents add up to.")


class TextEditsSerializer(FilesSerializer, EditsSerializer):
    pass


class CheckView(APIView):
    @extend_schema(request=UPLOAD, parameters=[NameQuery], responses=CheckSerializer, tags=["text"])
    def post(self, request: Request) -> HttpResponse:
        """Reads files, and says what is in them and what is wrong. Bad input gets 200 too."""
        text = uploaded(request, checked(NameQuery, request.query_params)["name"])
        answer = isolate(text.size, checked_json)(text, settings.INPUT_LIMITS)
        return HttpResponse(answer, "application/json")


class EditView(APIView):
    @extend_schema(request=TextEditsSerializer, responses=FilesSerializer, tags=["text"])
    def post(self, request: Request) -> HttpResponse:
        """Applies edits to files."""
        given = checked(TextEditsSerializer, request.data)
        text = Packed.of([SourceFile(**file) for file in given["files"]])
        answer = isolate(text.size, edited_json)(text, given["edits"], settings.INPUT_LIMITS)
        return HttpResponse(answer, "application/json")
