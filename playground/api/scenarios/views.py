from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from playground.access.callers import caller_of
from playground.access.cookies import remember_browser
from playground.api.fields import checked
from playground.api.permissions import require_owner
from playground.api.runs.serializers import RunSerializer, run_json
from playground.api.runs.views import UnderRun
from playground.api.scenarios.serializers import (
    EditQuery,
    EditsSerializer,
    ForkQuery,
    ListedScenarioSerializer,
    RenameSerializer,
    ReplaceQuery,
    RunsQuery,
    ScenarioSerializer,
    UploadQuery,
    listed_scenario_json,
    options_of,
    scenario_json,
    sharing_of,
)
from playground.api.scenarios.turns import in_turn
from playground.api.schema import UPLOAD
from playground.api.uploads import uploaded
from playground.readers.isolation import isolate
from playground.runs import saving
from playground.runs.comments import public_text
from playground.runs.expiry import delete_with_text, note_use_of_scenario
from playground.runs.models import Run, present_runs, scenarios_of, with_newest_run
from playground.runs.versions import Base, Change
from playground.scenarios.models import Scenario
from playground.texts.outputs import spec_json
from playground.texts.reading import Options, Reading
from playground.work.sending import announce


def _saved(request: Request, run: Run, reading: Reading) -> dict[str, Any]:
    assert run.scenario
    return scenario_json(run.scenario, run, request) | ({"mask": reading.mask} if reading.mask else {})


def created_response(
    request: Request, reading: Reading, sharing: saving.Sharing, parent: Run | None = None
) -> Response:
    caller = caller_of(request)
    run, token = saving.create_scenario(reading, caller, sharing, parent)
    ownership = {"id": run.scenario_id, "token": token} | ({"user": caller.user} if caller.user else {})
    response = Response(ownership | _saved(request, run, reading), status=201)
    remember_browser(request._request, response)
    return response


def _base_of(request: Request, query: dict[str, Any]) -> Base | None:
    if "base" not in query:
        return None
    run = get_object_or_404(Run.objects.select_related("scenario"), pk=query["base"])
    return Base(run, Change(query["change"]), caller_of(request))


class ScenarioViewSet(viewsets.GenericViewSet[Any]):
    queryset = Scenario.objects.all()
    lookup_value_converter = "slug"

    @extend_schema(request=UPLOAD, parameters=[UploadQuery], responses={201: ScenarioSerializer})
    def create(self, request: Request) -> Response:
        """Stores files as a scenario, and starts its run. A body that is not multipart is the YAML or JSON itself."""
        query = checked(UploadQuery, request.query_params)
        reading = saving.read_text(uploaded(request, query["name"]), options_of(query))
        return created_response(request, reading, sharing_of(query))

    @extend_schema(responses=ListedScenarioSerializer(many=True))
    def list(self, request: Request) -> Response:
        """Your scenarios, the most recently edited first."""
        mine = with_newest_run(scenarios_of(caller_of(request))).order_by("-updated")
        page: Any = self.paginate_queryset(mine)
        runs = Run.objects.select_related("scenario").in_bulk([scenario.newest for scenario in page])
        return self.get_paginated_response([listed_scenario_json(one, runs.get(one.newest), request) for one in page])

    @extend_schema(responses=ScenarioSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """A scenario, with its files and its newest run."""
        scenario, caller = self.get_object(), caller_of(request)
        note_use_of_scenario(scenario, caller)
        runs = scenario.runs.all() if caller.owns(scenario) else present_runs().filter(scenario=scenario)
        return Response(scenario_json(scenario, runs.first(), request))

    @extend_schema(request=UPLOAD, parameters=[ReplaceQuery], responses=ScenarioSerializer)
    def update(self, request: Request, pk: str) -> Response:
        """Replaces its files, and starts a run."""
        scenario, query = self.get_object(), checked(ReplaceQuery, request.query_params)
        saving.check_revision(scenario, query.get("revision"))
        base = _base_of(request, query)
        reading = saving.read_edit(scenario, uploaded(request, query["name"]), options_of(query), base)
        run = saving.revise_scenario(scenario, reading, query.get("revision"), sharing_of(query), base=base)
        return Response(_saved(request, run, reading))

    @extend_schema(request=RenameSerializer, responses=ScenarioSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Renames it."""
        Scenario.objects.filter(pk=self.get_object().pk).update(**checked(RenameSerializer, request.data), renamed=True)
        return self.retrieve(request, pk)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        """Deletes it and its runs. Forks of them stay."""
        delete_with_text(Scenario.objects.filter(pk=self.get_object().pk))
        announce(pk)
        return Response(status=204)

    @extend_schema(parameters=[RunsQuery], responses=RunSerializer(many=True))
    @action(detail=True)
    def runs(self, request: Request, pk: str) -> Response:
        """Its runs, newest first; for the owner."""
        scenario = self.get_object()
        require_owner(request, scenario)
        only_versions = checked(RunsQuery, request.query_params)["versions"]
        page: Any = self.paginate_queryset(
            scenario.runs.filter(amended=False) if only_versions else scenario.runs.all()
        )
        return self.get_paginated_response([run_json(run, request) for run in page])

    @extend_schema(request=EditsSerializer, parameters=[EditQuery], responses=ScenarioSerializer)
    @action(detail=True, methods=["post"])
    def edits(self, request: Request, pk: str) -> Response:
        """Edits its text in place, and starts a run."""
        scenario, query = self.get_object(), checked(EditQuery, request.query_params)
        options, base = Options(edits=checked(EditsSerializer, request.data)["edits"]), _base_of(request, query)

        def write() -> Response:
            scenario.refresh_from_db()
            saving.check_revision(scenario, query.get("revision"))
            reading = saving.read_edit(scenario, None, options, base)
            run = saving.revise_scenario(scenario, reading, scenario.revision, sharing_of(query), base=base)
            return Response(_saved(request, run, reading))

        return in_turn(request, scenario.pk, write)


class ForkViewSet(UnderRun):
    """What it takes to go on from a run's text."""

    @extend_schema(responses=inline_serializer("Spec", {"spec": serializers.DictField()}))
    @action(detail=True)
    def spec(self, request: Request, pk: str) -> HttpResponse:
        """What its Scenario documents add up to: its settings, steps and expectations, as written."""
        run = self.get_object()
        return HttpResponse(isolate(run.size, spec_json)(public_text(run)), "application/json")

    @extend_schema(
        request=UPLOAD | {"application/json": EditsSerializer},
        parameters=[ForkQuery],
        responses={201: ScenarioSerializer},
    )
    @action(detail=True, methods=["post"])
    def fork(self, request: Request, pk: str) -> Response:
        """Makes a scenario of your own from a run: as it is, with other files, or with edits."""
        parent, query = self.get_object(), checked(ForkQuery, request.query_params)
        edits = checked(EditsSerializer, request.data)["edits"] if query["edits"] else None
        sent = uploaded(request, query["name"])
        text = sent if edits is None and sent.size else None
        reading = saving.read_fork(parent, caller_of(request), text, options_of(query, edits))
        return created_response(request, reading, sharing_of(query), parent)
