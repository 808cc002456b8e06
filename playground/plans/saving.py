"""Starting and stopping a plan."""

from typing import Any

import orjson
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

import scheduler_core
from playground.plans.models import Plan, Trial
from playground.readers.isolation import isolate
from playground.runs.comments import public_text
from playground.runs.expiry import keep
from playground.runs.models import Run
from playground.storage.packing import pack, unpack
from playground.storage.quota import ROW_BYTES, check_quota, measure
from playground.texts.planning import check_trials, read_request
from playground.work.models import UNFINISHED, Lane, cancel
from playground.work.sending import send
from scheduler_core.analysis.planning import results
from scheduler_core.analysis.planning.request import PlanRequest
from scheduler_core.wording.phrases import capitalised


def start_plan(run: Run, asked: PlanRequest) -> Plan:
    """Raises InputError, TooManyTrials and OverQuota."""
    check_trials(asked, settings.LIMITS.plan_trials)  # before the input is read, which may take a while
    check_quota(run.client)
    size = run.size + sum(len(one.text) for one in asked.configurations)
    request, warnings, empty = isolate(size, read_request)(
        public_text(run), run.scenario_settings(), asked, settings.INPUT_LIMITS, settings.LIMITS.plan_trials
    )
    with transaction.atomic():
        keep(run)
        plan = Plan.objects.create(
            run=run,
            request=request.to_json(),
            engine=scheduler_core.ENGINE_VERSION,
            warnings=warnings,
            lane=Lane.LONG,
            **result_fields(request.to_json(), empty),
            **run.client._asdict(),
        )
    send(plan)
    return plan


def result_fields(request: dict[str, Any], result: results.Plan) -> dict[str, Any]:
    packed = pack(result.to_json())
    goals = capitalised("; ".join(goal.label for goal in result.goals))
    answers = [answer.headline for answer in result.answers if result.verdict]
    return {
        "packed_result": packed,
        "summary": " ".join([f"{goals}.", *answers]),
        "trials_done": result.trials,
        "stored_bytes": ROW_BYTES + measure(orjson.dumps(request), packed),
    }


def worst_seed(plan: Plan, point: results.Point) -> int:
    """For a point that was not tried, the first."""
    result = results.Plan.from_json(unpack(plan.packed_result))
    tried = (one for answer in result.answers for one in answer.points if one.point == point)
    return next((one.worst_seed for one in tried), result.seeds[0])


def cancel_plans(plans: QuerySet[Plan]) -> None:
    """Each keeps its curve. A worker whose trial is gone gives it up."""
    with transaction.atomic():
        cancel(plans)
        Trial.objects.filter(plan__in=plans).only("id").delete()


def expire_trials() -> None:
    """Those that a failed plan has left."""
    Trial.objects.exclude(plan__status__in=UNFINISHED).only("id").delete()
