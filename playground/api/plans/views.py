from typing import Any

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from playground.access.callers import caller_of
from playground.api.contracts import reference
from playground.api.fields import WaitSerializer, checked
from playground.api.formats import json_response
from playground.api.permissions import require_owner
from playground.api.plans.serializers import (
    ChosenPointSerializer,
    ListedPlanSerializer,
    PlansQuery,
    StoredPlanSerializer,
    listed_plan_json,
    plan_json,
)
from playground.api.runs.views import UnderRun, replayable
from playground.api.scenarios.serializers import ScenarioSerializer
from playground.api.scenarios.views import created_response
from playground.plans.models import Plan
from playground.plans.saving import cancel_plans, start_plan, worst_seed
from playground.readers.isolation import isolate
from playground.runs.advice import require_advised
from playground.runs.comments import public_text
from playground.runs.models import scenarios_of
from playground.runs.saving import Sharing, read_fork
from playground.texts.planning import Knobs, knobs_json, point_text
from playground.texts.reading import Options
from playground.work.waiting import wait_for
from scheduler_core.analysis.planning.request import PlanRequest
from scheduler_core.analysis.planning.results import Point


class PlanningViewSet(UnderRun):
    @extend_schema(responses={200: reference(Knobs)}, tags=["plans"])
    @action(detail=True)
    def knobs(self, request: Request, pk: str) -> HttpResponse:
        """The pools and queues that a plan could vary, and whether its jobs carry real waits."""
        run = self.get_object()
        read = isolate(run.size, knobs_json)
        return json_response(read(public_text(run), run.scenario_settings(), settings.INPUT_LIMITS))

    @extend_schema(
        request={"application/json": reference(PlanRequest)},
        parameters=[WaitSerializer],
        responses={201: StoredPlanSerializer},
        tags=["plans"],
    )
    @action(detail=True, methods=["post"])
    def plans(self, request: Request, pk: str) -> Response:
        """Starts a plan on this run's input; for the owner. Others fork it first."""
        run, wait = self.get_object(), checked(WaitSerializer, request.query_params).get("wait", 0)
        require_owner(request, run.scenario)
        require_advised(run)
        asked = PlanRequest.from_json({"atOnce": max(settings.LONG_WORKERS, 2)} | dict(request.data))
        plan = start_plan(replayable(run), asked)
        plan.refresh_from_db()
        wait_for(plan, wait)
        return Response(plan_json(plan, request), 201)


class PlanViewSet(viewsets.GenericViewSet[Plan]):
    """Whoever has a plan's id may read it, and open its points."""

    queryset = Plan.objects.select_related("run__scenario")
    permission_classes = []
    lookup_value_converter = "slug"

    def _own_plan(self) -> Any:
        require_owner(self.request, (plan := self.get_object()).run.scenario)
        return Plan.objects.filter(pk=plan.pk)

    @extend_schema(parameters=[PlansQuery], responses=ListedPlanSerializer(many=True))
    def list(self, request: Request) -> Response:
        """Your plans, the newest first."""
        mine = self.get_queryset().filter(run__scenario__in=scenarios_of(caller_of(request)))
        mine = mine.filter(**checked(PlansQuery, request.query_params)).defer("packed_result")
        page: Any = self.paginate_queryset(mine.order_by("-created"))
        return self.get_paginated_response([listed_plan_json(plan, request) for plan in page])

    @extend_schema(parameters=[WaitSerializer], responses=StoredPlanSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """Its progress, its curve so far, and its answer once it is done."""
        plan = self.get_object()
        wait_for(plan, checked(WaitSerializer, request.query_params).get("wait", 0))
        return Response(plan_json(plan, request))

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        """Deletes it; for the owner. The scenarios that were opened from its points stay."""
        plans = self._own_plan()
        cancel_plans(plans)  # so that no worker adds a trial meanwhile
        plans.delete()
        return Response(status=204)

    @extend_schema(request=None, responses=StoredPlanSerializer)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        """Stops it, keeping its curve; for the owner."""
        cancel_plans(self._own_plan())
        return Response(plan_json(self.get_object(), request))

    @extend_schema(request=ChosenPointSerializer, responses={201: ScenarioSerializer})
    @action(detail=True, methods=["post"])
    def fork(self, request: Request, pk: str) -> Response:
        """Makes a scenario of your own from one of its points. Its run is that point's trial with its worst seed."""
        plan, chosen = self.get_object(), checked(ChosenPointSerializer, request.data)
        run, point = replayable(plan.run), Point(tuple(chosen["values"]), chosen["growth"])
        text = isolate(run.size, point_text)(
            public_text(run),
            run.scenario_settings(),
            PlanRequest.from_json(plan.request),
            point,
            worst_seed(plan, point),
            settings.INPUT_LIMITS,
        )
        return created_response(request, read_fork(run, caller_of(request), text, Options()), Sharing(), run)
