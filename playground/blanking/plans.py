"""A plan quotes its run's text and holds configurations of its own. Once either is blanked, it is worked out anew."""

from django.conf import settings
from django.db import transaction

from playground.plans.models import Plan
from playground.storage.packing import pack, unpack
from playground.texts.planning import blanked_request
from playground.work.models import Status
from scheduler_core.analysis.planning.request import PlanRequest

_NO_RESULT: dict[str, object] = {
    "verdict": None,
    "answers": [],
    "error": [],
    "accuracy": None,
    "notes": [],
    "trials": 0,
}


def request_to_store(plan: Plan) -> dict[str, object]:
    return blanked_request(PlanRequest.from_json(plan.request), settings.INPUT_LIMITS)[0].to_json()


def start_anew(plan: Plan) -> None:
    """Under the same link. One that was cancelled or has failed only loses its curve."""
    empty = unpack(plan.packed_result) | _NO_RESULT
    fields = {"request": request_to_store(plan), "packed_result": pack(empty), "trials_done": 0, "summary": ""}
    if not plan.stopped:
        fields |= {"status": Status.QUEUED, "claim": "", "attempts": 0, "sent": None, "finished": None}
    with transaction.atomic():
        Plan.objects.filter(pk=plan.pk).update(**fields)
        plan.trials.only("id").delete()
