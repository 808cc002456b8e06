"""A worker's jobs: run one trial, or take a plan's search a round further."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import msgspec
import orjson
from django.conf import settings
from django.db import transaction

import scheduler_core
from playground.plans.models import Plan, Trial
from playground.plans.saving import result_fields
from playground.runs.comments import public_text
from playground.runs.computing import ENGINE_CHANGED
from playground.runs.models import Run
from playground.storage.packing import pack, unpack
from playground.storage.quota import ROW_BYTES, charge
from playground.texts.forms import Packed
from playground.texts.reading import warnings_json
from playground.work.claims import Claim, Stopped
from playground.work.models import Status
from playground.work.sending import send
from scheduler_core.analysis.planning import results
from scheduler_core.analysis.planning.answers import plan_of
from scheduler_core.analysis.planning.request import PlanRequest
from scheduler_core.analysis.planning.search import Search
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.trials import run_trial
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.simulation.loading import load
from scheduler_core.wording.phrases import capitalised


def try_point(trial: Trial, claim: Claim) -> None:
    with _working_on(trial.plan, claim) as space:
        result = pack(run_trial(space, results.Trial.from_json(trial.question), claim.check).to_json())
    claim.finish(packed_result=result, **charge(result))


def advance(plan: Plan, claim: Claim) -> None:
    trials = list(plan.trials.order_by("created", "pk"))
    with _working_on(plan, claim) as space:
        found = [results.TrialResult.from_json(unpack(one.packed_result)) for one in trials if one.packed_result]
        wanted, so_far = Search(space).next_trials(found), plan_of(space, found)
    fields = result_fields(plan.request, so_far)
    for trial in trials:
        if trial.stopped:
            claim.update(**fields)
            label = space.label(results.Trial.from_json(trial.question).point)
            raise Stopped(trial.stopped["code"], f"{capitalised(label)}: {trial.stopped['message']}")
    if wanted:
        _hand_out(plan, claim, wanted, fields)
        return
    met = warnings_json([Problem.from_json(problem) for result in found for problem in result.problems])
    known = [*plan.run.warnings, *plan.warnings]
    with transaction.atomic():
        claim.finish(warnings=plan.warnings + [one for one in met if one not in known], **fields)
        plan.trials.only("id").delete()


def _hand_out(plan: Plan, claim: Claim, wanted: list[results.Trial], fields: dict[str, object]) -> None:
    given = {"plan": plan, "lane": plan.lane, "stored_bytes": ROW_BYTES, **plan.client._asdict()}
    trials = [Trial(question=trial.to_json(), **given) for trial in wanted]
    with transaction.atomic():
        claim.update(status=Status.QUEUED, claim="", attempts=0, **fields)
        Trial.objects.bulk_create(trials)
    for trial in trials:
        send(trial)


@contextmanager
def _working_on(plan: Plan, claim: Claim) -> Iterator[Space]:
    if plan.engine != scheduler_core.ENGINE_VERSION or not plan.run.replayable:
        raise Stopped(ENGINE_CHANGED, "The engine or a plugin has changed since the run. Fork it, and plan there.")
    try:
        with claim.interruptible():
            yield _space(plan.run, public_text(plan.run), orjson.dumps(plan.request))
    except InputError as error:
        raise Stopped("bad-input", str(error)) from error


@lru_cache(maxsize=2)  # it takes the reading of the whole input, and holds little more than the text
def _space(run: Run, text: Packed, request: bytes) -> Space:
    scenario = load(text.files(), run.scenario_settings(), settings.INPUT_LIMITS)
    return Space(scenario, msgspec.json.decode(request, type=PlanRequest))
