import gc
import logging
import time

from django.db import InterfaceError, OperationalError

from playground.analyses.answering import answer
from playground.analyses.models import Analysis
from playground.celery import app
from playground.plans.models import Plan, Trial
from playground.plans.searching import advance, try_point
from playground.runs.computing import compute
from playground.runs.models import Run
from playground.work.claims import perform
from playground.work.models import Lane
from playground.work.queue import claim_next
from playground.work.sending import TASK, send

logger = logging.getLogger(__name__)

SHORT_RUN_SECONDS, SHORT_ANALYSIS_SECONDS = 2, 5
_SECONDS_WORTH_COLLECTING = 0.5  # a collection takes longer than a plan's small trial


@app.task(name=TASK)
def work_on_next(lane: str) -> None:
    """There may be nothing to do, as when a message comes twice."""
    began = time.process_time()
    try:
        match claim_next(lane):
            case Run() as run:
                perform(run, compute, SHORT_RUN_SECONDS)
            case Analysis() as analysis:
                perform(analysis, answer, SHORT_ANALYSIS_SECONDS)
                for whole in Analysis.claimable().filter(parts=analysis.pk):
                    send(whole)
            case Plan() as plan:
                perform(plan, advance, SHORT_ANALYSIS_SECONDS)
            case Trial() as trial:
                perform(trial, try_point, SHORT_ANALYSIS_SECONDS)
                for plan in Plan.claimable().filter(pk=trial.plan_id):
                    send(plan)
            case None:
                return
    except (OperationalError, InterfaceError) as error:
        # The database is away, or too full even to say that it is.
        logger.warning("the work is left for the sweeper to send again: %s", error)
    if lane == Lane.LONG and time.process_time() - began > _SECONDS_WORTH_COLLECTING:
        gc.collect()  # a simulation is full of cycles, and an idle worker should not hold on to a big one
