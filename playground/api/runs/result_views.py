"""What a stored run shows without a replay."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpResponse, HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from playground.api.contracts import reference
from playground.api.fields import DurationField, PlaceField, ReferenceField, Serializer, checked, objects_field, parsed
from playground.api.formats import file_response, json_response, packed_response
from playground.api.runs.moments import ended, finished, known_moment
from playground.api.runs.views import UnderRun
from playground.readers.isolation import isolate
from playground.runs.advice import is_advised, require_advised
from playground.runs.answers import answer, objects_page, state_as_json
from playground.runs.comments import public_text
from playground.runs.models import Run
from playground.runs.past import past_of
from playground.runs.reports import FIGURES, FINDINGS, OVERVIEW, packed_report, pages_naming
from playground.texts.exporting import exported, exported_zip
from scheduler_core.analysis.findings import FindingsJson
from scheduler_core.analysis.run import jobs_json
from scheduler_core.analysis.targets import UnknownObject
from scheduler_core.analysis.traps import TRAPS
from scheduler_core.analysis.traps.checking import TrapCheckJson, check_traps
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.answers import ExplanationJson
from scheduler_core.history.objects import ALL, Selection, parse_kinds
from scheduler_core.history.state import State
from scheduler_core.model.problems import Problem
from scheduler_core.releases import resolve_release

_CONTENT_TYPES = {"json": "application/json", "yaml": "application/yaml; charset=utf-8"}


class ExportQuery(Serializer):
    output = serializers.ChoiceField(
        ["zip", "json"], default="zip", help_text="json has the files, and whether their replay keeps the problem."
    )


class JobsQuery(Serializer):
    at = DurationField("The moment; the run's end unless given.", required=False)


class MomentQuery(JobsQuery):
    object = ReferenceField("One object.", required=False)


class CheckQuery(Serializer):
    accept = serializers.ListField(
        child=serializers.ChoiceField(list(TRAPS)), default=list, help_text="Traps that do not count in the verdict."
    )


class ObjectsQuery(MomentQuery):
    kind = serializers.ListField(child=serializers.CharField(), default=list, help_text="As kubectl takes them.")
    namespace = serializers.CharField(required=False)
    output = serializers.ChoiceField(["json", "yaml"], default="json")
    limit = serializers.IntegerField(min_value=1, max_value=20_000, default=5000)
    offset = PlaceField("A cut List's metadata.continue.")

    def validate_kind(self, words: list[str]) -> list[str]:
        return parsed(parse_kinds, ",".join(words)) if words else []


class SearchQuery(Serializer):
    search = serializers.CharField(max_length=320, help_text="Part of a pod's NAMESPACE/NAME.")
    limit = serializers.IntegerField(min_value=1, default=10)


_LIST = inline_serializer(
    "KubernetesList",
    {
        "apiVersion": serializers.CharField(),
        "kind": serializers.CharField(),
        "metadata": serializers.DictField(),
        "items": objects_field("As an API server would return them."),
    },
)
_TRACKS = "Each has kind, name, and points of [at, state, data]."
_OVERVIEW = inline_serializer(
    "Overview",
    {
        "seq": serializers.IntegerField(),
        "end": serializers.IntegerField(),
        "tracks": objects_field(f"Of nodes, queues and PodGroups. {_TRACKS}"),
        "usage": serializers.DictField(help_text="By PodGroup: points of [at, pods that hold a node, resources]."),
        "evictions": objects_field("Each has at, pod, group, node and for."),
        "pages": objects_field("Each has from, to and groups; detail/ has its pods."),
    },
)
_JOBS = inline_serializer("RunJobs", {"jobs": objects_field("Each has object, queue, state and its times.")})
_DETAIL = inline_serializer("Detail", {"tracks": objects_field(f"Of pods. {_TRACKS}")})
_PAGES = inline_serializer("Pages", {"pages": serializers.ListField(child=serializers.IntegerField())})
_FIGURES = inline_serializer(
    "Figures",
    {
        "jobs": serializers.DictField(help_text="By reference: points of [at, the figures that have changed]."),
        "releasing": serializers.DictField(help_text="By PodGroup: points of [at, terminating pods, resources]."),
        "detailed": serializers.ListField(
            child=serializers.ListField(), help_text="Points of [at, whether reasons are kept in detail]."
        ),
    },
)


def _why(ref: str | None, with_advice: bool, run: Run, state: State) -> ExplanationJson:
    explanation = explain(state, ref, past_of(run, state.at))
    return (explanation if with_advice else explanation.without_advice()).to_json()


def _check(accepted: list[str], run: Run, state: State) -> TrapCheckJson:
    release = resolve_release(run.release, run.moved_switches)
    return check_traps(state, release, map(Problem.from_json, run.warnings), accepted).to_json()


def _jobs(run: Run, state: State) -> dict[str, Any]:
    return {"jobs": jobs_json(state)}


class ResultViewSet(UnderRun):
    def _report(self, name: str) -> HttpResponseBase:
        packed = packed_report(ended(self.get_object()), name)
        return packed_response(self.request, packed)

    def _run_and_moment(self, at: int | None) -> tuple[Run, int]:
        run = self.get_object()
        return run, known_moment(run, at)

    def _read_state(self, at: int | None, read: Callable[[Run, State], Any]) -> HttpResponse:
        """A reader may be the one to call `read`, so it is no lambda."""
        return json_response(answer(state_as_json, *self._run_and_moment(at), read))

    @extend_schema(parameters=[ObjectsQuery], responses={(200, "application/json", "application/yaml"): _LIST})
    @action(detail=True)
    def objects(self, request: Request, pk: str) -> HttpResponse:
        """The cluster at a moment, as a Kubernetes List."""
        query = checked(ObjectsQuery, request.query_params)
        selection = Selection(query["kind"] or ALL, query.get("namespace"))
        if "object" in query:
            kind, *namespace, name = query["object"].split("/")
            selection = Selection(query["kind"] or [kind], namespace[0] if namespace else None, [name])
        run, at = self._run_and_moment(query.get("at"))
        page = answer(objects_page, run, at, selection, query["offset"], query["limit"], query["output"])
        return HttpResponse(page, _CONTENT_TYPES[query["output"]])

    @extend_schema(parameters=[MomentQuery], responses={200: reference(ExplanationJson)})
    @action(detail=True)
    def why(self, request: Request, pk: str) -> HttpResponse:
        """Why an object waits or was evicted; with no object, why all that waits does."""
        query = checked(MomentQuery, request.query_params)
        try:
            return self._read_state(query.get("at"), partial(_why, query.get("object"), is_advised(self.get_object())))
        except UnknownObject as error:
            raise NotFound(str(error)) from error

    @extend_schema(parameters=[CheckQuery], responses={200: reference(TrapCheckJson)})
    @action(detail=True)
    def check(self, request: Request, pk: str) -> HttpResponse:
        """The known traps that the configuration and the queues are open to, as they are at the run's end."""
        accepted = checked(CheckQuery, request.query_params)["accept"]
        require_advised(self.get_object())
        return self._read_state(None, partial(_check, accepted))

    @extend_schema(parameters=[JobsQuery], responses=_JOBS)
    @action(detail=True)
    def jobs(self, request: Request, pk: str) -> HttpResponse:
        """Each job's state and times, as `run -o json` gives them."""
        at = checked(JobsQuery, request.query_params).get("at")
        return self._read_state(at, _jobs)

    @extend_schema(responses={200: reference(FindingsJson)})
    @action(detail=True)
    def findings(self, request: Request, pk: str) -> HttpResponseBase:
        """What never started, was evicted, looped or was not simulated."""
        return packed_response(request, packed_report(finished(self.get_object()), FINDINGS))

    @extend_schema(responses=_OVERVIEW)
    @action(detail=True)
    def overview(self, request: Request, pk: str) -> HttpResponseBase:
        """Enough to draw a big run without its changes."""
        return self._report(OVERVIEW)

    @extend_schema(responses=_FIGURES)
    @action(detail=True)
    def figures(self, request: Request, pk: str) -> HttpResponseBase:
        """Each job's state, wait and allocation over the whole run."""
        return self._report(FIGURES)

    @extend_schema(parameters=[SearchQuery], responses=_PAGES)
    @action(detail=True)
    def pages(self, request: Request, pk: str) -> Response:
        """Which of the overview's pages have a pod of that name."""
        query = checked(SearchQuery, request.query_params)
        return Response({"pages": answer(pages_naming, ended(self.get_object()), query["search"], query["limit"])})

    @extend_schema(responses=_DETAIL)
    @action(detail=True, url_path="detail/<int:page>")
    def page(self, request: Request, pk: str, page: int) -> HttpResponseBase:
        """The pods of one of the overview's pages."""
        return self._report(f"detail/{page}")

    @extend_schema(
        parameters=[ExportQuery],
        responses={(200, "application/zip"): OpenApiTypes.BINARY, (200, "application/json"): OpenApiTypes.OBJECT},
    )
    @action(detail=True)
    def export(self, request: Request, pk: str) -> HttpResponse:
        """Plain manifests with KWOK nodes, and a script of the timed steps, to confirm it on real Volcano."""
        run = self.get_object()
        given = public_text(run), run.scenario_settings(), settings.INPUT_LIMITS, bool(run.stopped)
        if checked(ExportQuery, request.query_params)["output"] == "json":
            return Response(isolate(run.size, exported)(*given).to_json())
        archive = isolate(run.size, exported_zip)(*given)
        return file_response(archive, "application/zip", "volcano-playground-export.zip")
