"""A stored run's past, for `why`."""

from collections.abc import Sequence
from functools import partial

from playground.runs.history import changes_of
from playground.runs.models import Run
from playground.runs.moments import BIG_RUN_CHANGES, state_at
from playground.runs.reports import FIGURES
from playground.storage.packing import unpack
from scheduler_core.analysis.why.past import Past, figures_of_job
from scheduler_core.history.figures import Point


def past_of(run: Run, until: int) -> Past:
    return Past(partial(_figures, run, until), partial(state_at, run))


def _figures(run: Run, until: int, ref: str) -> Sequence[Point]:
    for packed in run.reports.filter(name=FIGURES).values_list("packed", flat=True):
        points: Sequence[Point] = unpack(packed)["jobs"].get(ref, ())
        return points
    if run.last_seq > BIG_RUN_CHANGES and not run.ended:  # each question would fold all of it again
        return ()
    return figures_of_job(changes_of(run), until, ref)
