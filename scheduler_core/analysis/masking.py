"""Masks a scenario, and replays both to see that the masked one still tells the same story."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scheduler_core.analysis.run import Progress, simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.simulation.loading import load

_MOST_NAMED = 5

Fate = tuple[str, int | None, int | None, int]  # state, start, end, evictions


@dataclass(frozen=True)
class Masked:
    files: tuple[SourceFile, ...]
    table: dict[str, str]  # stand-in to original
    problems: tuple[Problem, ...]  # they use the masked names, so they may be stored with the files

    def to_json(self) -> dict[str, Any]:
        return {
            "files": [{"name": file.name, "text": file.text} for file in self.files],
            "table": self.table,
            "problems": [problem.to_json() for problem in self.problems],
        }


def mask_checked(
    files: Sequence[SourceFile],
    settings: Settings | None = None,
    limits: Limits | None = None,
    progress: Progress | None = None,
) -> Masked:
    """The settings are written into the masked file. Raises InputError."""
    original = load(files, settings, limits)
    masking = mask_scenario(original)
    before = {masking.rename(ref): fate for ref, fate in _fates(original, progress).items()}
    after = _fates(load([masking.file], None, limits), progress)
    changed = [
        f"{ref} {_told(after[ref])}, but {_told(fate)} before"
        for ref, fate in before.items()
        if after.get(ref, fate) != fate
    ]
    # A name that a controller makes from a hash differs after masking, so those jobs can only be compared in bulk.
    unpaired = [
        sorted(repr(one[ref]) for ref in one.keys() - other.keys()) for one, other in ((before, after), (after, before))
    ]
    if unpaired[0] != unpaired[1]:
        changed.append("jobs with generated names fare differently")
    if not changed:
        return Masked((masking.file,), masking.table, ())
    more = f"; and {len(changed) - _MOST_NAMED:,} more" if len(changed) > _MOST_NAMED else ""
    message = "with the new names a tie fell differently, which changed the outcome (another --seed may restore it): "
    warning = Problem("warning", "mask-changed-outcome", message + "; ".join(changed[:_MOST_NAMED]) + more)
    return Masked((masking.file,), masking.table, (warning,))


def _fates(scenario: Scenario, progress: Progress | None) -> dict[str, Fate]:
    state = simulate(scenario, progress).state()
    refused: dict[str, Fate] = dict.fromkeys(state.refusals, ("Refused", None, None, 0))
    return refused | {job.ref: (job.state, job.started, job.ended, job.evictions) for job in jobs_of(state)}


def _told(fate: Fate) -> str:
    state, started, ended, evictions = fate
    start = "never started" if started is None else f"started at {format_duration(started)}"
    end = "" if ended is None else f", ended at {format_duration(ended)}"
    return f"is {state} ({start}{end}{f', {evictions} evicted' if evictions else ''})"
