"""Whether a run has got far enough for a question."""

from playground.api.errors import Conflict
from playground.runs.models import Run
from playground.work.waiting import wait_for
from scheduler_core.model.durations import SECOND, format_duration

_PATIENCE = 5 * SECOND  # a small run ends in far less, so a script need not poll before it asks


def ended(run: Run) -> Run:
    wait_for(run, _PATIENCE)
    if not run.ended:
        raise Conflict(f"The run has not ended: it has got to {format_duration(run.reached)}.")
    return run


def finished(run: Run) -> Run:
    """For a verdict. What a failed or cancelled run had come to is none."""
    if ended(run).stopped:
        raise _stopped(run)
    return run


def known_moment(run: Run, at: int | None) -> int:
    """That moment, or else the run's end."""
    if at is None:
        finished(run)
    elif at >= run.reached:
        ended(run)
    if run.stopped and (not run.last_seq or (at or 0) > run.reached):
        raise _stopped(run)
    if at is not None and at > run.reached and not run.is_final:
        raise Conflict(f"The run ends at {format_duration(run.reached)}. Fork it with a later `until`.")
    return run.reached if at is None else at


def _stopped(run: Run) -> Conflict:
    assert run.stopped
    return Conflict(f"The run stopped at {format_duration(run.reached)}. {run.stopped['message']}")
