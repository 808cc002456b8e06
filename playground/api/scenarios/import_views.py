"""A cluster's past, brought in as a scenario."""

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from playground.api.fields import DurationField, ProblemSerializer, ReleaseField, Serializer, checked
from playground.api.scenarios.serializers import NameQuery, ScenarioSerializer
from playground.api.scenarios.views import created_response
from playground.api.schema import UPLOAD
from playground.api.uploads import uploaded
from playground.readers.isolation import isolate
from playground.runs.saving import Sharing, read_text
from playground.texts.importing import imported_text
from playground.texts.reading import Options
from scheduler_core.manifests.scenario import Settings


class ImportQuery(NameQuery):
    mask = serializers.BooleanField(default=False, help_text="Replace names before anything is stored.")
    volcano = ReleaseField(required=False, help_text="The cluster's release, if the files do not show it.")
    assumeRunFor = DurationField("How much longer a job runs whose end the history does not show.", required=False)
    column = serializers.ListField(
        child=serializers.CharField(max_length=1000), default=list, help_text="Such as nodes=replicas or nodes=ignore."
    )

    def validate_column(self, given: list[str]) -> dict[str, str]:
        columns = {name.strip(): meaning.strip() for name, _, meaning in (text.rpartition("=") for text in given)}
        if not all([*columns, *columns.values()]):
            raise serializers.ValidationError("write it like nodes=replicas, or nodes=ignore")
        return columns


class ImportAccountSerializer(Serializer):
    summary = serializers.CharField()
    notes = ProblemSerializer(many=True, help_text="How the files were taken, and what had to be assumed.")


class ImportedScenarioSerializer(ScenarioSerializer):
    imported = ImportAccountSerializer(help_text="Not stored.")


class ImportView(APIView):
    @extend_schema(
        request=UPLOAD, parameters=[ImportQuery], responses={201: ImportedScenarioSerializer}, tags=["scenarios"]
    )
    def post(self, request: Request) -> Response:
        """Stores what `import` makes of a dump, or of a CSV of jobs and the nodes sent with it, and starts its run."""
        query = checked(ImportQuery, request.query_params)
        sent = uploaded(request, query["name"])
        chosen = Settings(query.get("volcano"), assume_run_for=query.get("assumeRunFor"))
        text, account = isolate(sent.size, imported_text)(sent, query["column"], chosen, settings.INPUT_LIMITS)
        response = created_response(request, read_text(text, Options(mask=query["mask"])), Sharing())
        response.data["imported"] = account
        return response
