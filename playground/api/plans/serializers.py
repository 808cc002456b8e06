from typing import Any

import orjson
from django.db.models import Count, Q
from django.http import HttpRequest
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from playground.access.callers import caller_of
from playground.api.contracts import reference
from playground.api.fields import ProblemSerializer, Serializer, StoppedSerializer
from playground.api.runs.serializers import link, title_for
from playground.plans.models import Plan
from playground.storage.packing import inflate
from playground.work.models import Status
from scheduler_core.analysis.planning import results
from scheduler_core.analysis.planning.request import PlanRequest


@extend_schema_field({"allOf": [reference(PlanRequest)]})
class RequestField(serializers.DictField):
    pass


@extend_schema_field({"allOf": [reference(results.Plan)]})
class ResultField(serializers.DictField):
    pass


class PlanProgressSerializer(Serializer):
    done = serializers.IntegerField(help_text="Trials that have ended.")
    running = serializers.IntegerField(help_text="Those that a worker has now.")
    most = serializers.IntegerField(help_text="About how many the search may take. It often ends sooner.")


class ListedPlanSerializer(Serializer):
    id = serializers.CharField()
    url = serializers.CharField(help_text="The share link.")
    run = serializers.CharField(help_text="The run whose input it varies.")
    title = serializers.CharField(help_text="That run's.")
    summary = serializers.CharField(help_text="Its goals, and its answer once it has one.")
    mine = serializers.BooleanField()
    created = serializers.DateTimeField()
    status = serializers.ChoiceField(Status.values)
    progress = PlanProgressSerializer()
    stopped = StoppedSerializer(allow_null=True)


class StoredPlanSerializer(ListedPlanSerializer):
    """A search for the cheapest change that meets some goals. Its id is the share link."""

    request = RequestField(help_text="As it is stored: with `trials`, and its configurations blanked.")
    warnings = ProblemSerializer(many=True, help_text="Beyond its run's.")
    result = ResultField(help_text="What `plan -o json` prints. Until it is done, the points so far.")


class PlansQuery(Serializer):
    run = serializers.SlugField(required=False, help_text="Only those of this run.")


class ChosenPointSerializer(Serializer):
    """A `point` of the result."""

    values = serializers.ListField(child=serializers.CharField(allow_blank=True, trim_whitespace=False))
    growth = serializers.FloatField(default=0)


def listed_plan_json(plan: Plan, request: HttpRequest) -> dict[str, Any]:
    status, progress = plan.status, {"done": plan.trials_done, "running": 0}
    if not plan.ended:
        progress = plan.trials.aggregate(
            done=Count("pk", filter=Q(status=Status.DONE)), running=Count("pk", filter=Q(status=Status.RUNNING))
        )
        status = Status.RUNNING if any(progress.values()) else status
    mine = plan.run.belongs_to(caller_of(request))
    return {
        "id": plan.id,
        "url": link(request, f"/p/{plan.id}"),
        "run": plan.run_id,
        "title": title_for(plan.run, mine),
        "summary": plan.summary,
        "mine": mine,
        "created": plan.created,
        "status": status,
        "progress": progress | {"most": plan.request["trials"] * max(len(set(plan.request["growth"])), 1)},
        "stopped": plan.stopped,
    }


def plan_json(plan: Plan, request: HttpRequest) -> dict[str, Any]:
    result = orjson.Fragment(inflate(plan.packed_result))
    return listed_plan_json(plan, request) | {"request": plan.request, "warnings": plan.warnings, "result": result}
