"""A message of Volcano's, or a PodGroup without its cluster. It may hold names, so it is neither stored nor logged."""

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from playground.api.contracts import reference
from playground.api.schema import UPLOAD
from playground.api.uploads import uploaded
from playground.readers.isolation import isolate
from playground.texts.outputs import reading_json
from scheduler_core.analysis.messages import MessageAnswerJson


class MessageView(APIView):
    @extend_schema(request=UPLOAD, responses={200: reference(MessageAnswerJson)}, tags=["text"])
    def post(self, request: Request) -> HttpResponse:
        """The causes of an event, a log line or a lone PodGroup's condition. `reading` is null for a scenario."""
        text = uploaded(request, "message")
        return HttpResponse(isolate(text.size, reading_json)(text, settings.INPUT_LIMITS), "application/json")
