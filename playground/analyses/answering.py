"""A worker's job: answer one analysis by replaying its run."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.conf import settings

import scheduler_core
from playground.analyses import accuracy, sweeps
from playground.analyses.models import Analysis, Kind
from playground.runs.computing import ENGINE_CHANGED, load_run
from playground.runs.past import past_of
from playground.storage.packing import pack
from playground.storage.quota import measure
from playground.work.claims import Claim, Stopped
from scheduler_core.analysis.fixes import FixReport, find_fixes
from scheduler_core.analysis.progress import Progress
from scheduler_core.analysis.replays import replay
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.analysis.targets import NothingToDo, UnknownObject
from scheduler_core.analysis.upgrade.checking import check_upgrade
from scheduler_core.analysis.what_if import try_jobs
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.cycle_trace import trace_cycle
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import InputError

_PROGRESS_SECONDS = 0.3


class _Reporter:
    """A Progress that writes to the analysis' row."""

    def __init__(self, analysis: Analysis, claim: Claim) -> None:
        self._claim, self._reported = claim, 0.0
        self._bytes_without_result = analysis.stored_bytes - measure(analysis.packed_result)

    def __call__(self, done: int, total: int, note: str) -> None:
        self._claim.check()
        if time.monotonic() - self._reported > _PROGRESS_SECONDS:
            self._reported = time.monotonic()
            self._claim.update(progress={"done": done, "total": total, "note": note})

    def result_so_far(self, result: Any) -> None:
        self._claim.update(**self._stored(pack(result)))

    def finish(self, packed: bytes) -> None:
        self._claim.finish(**self._stored(packed))

    def _stored(self, packed: bytes) -> dict[str, Any]:
        """It replaces an earlier result, in the quota too."""
        return {"packed_result": packed, "stored_bytes": self._bytes_without_result + measure(packed)}


def _trace(analysis: Analysis, progress: Progress) -> Any:
    return trace_cycle(load_run(analysis.run), analysis.question["at"]).to_json()


def _explain(analysis: Analysis, progress: Progress) -> Any:
    """A run's last cycle keeps all its evidence, so this one ends at the moment asked about, as `why --at` does."""
    run, asked = analysis.run, analysis.question
    scenario = load_run(run, replace(run.scenario_settings(), until=asked["at"]))
    state = replay(scenario, heartbeat=lambda: progress(0, 0, "Replaying the run")).state
    explanation = explain(state, asked.get("object"), past_of(run, state.at))
    return (explanation if asked.get("advice", True) else explanation.without_advice()).to_json()


def _fixes(analysis: Analysis, progress: _Reporter) -> Any:
    # A fix is an edited text, which must not lose the comments of whoever applies it.
    scenario = load_run(analysis.run, commented=analysis.question.get("comments", False))
    ref, at, finding = map(analysis.question.get, ("object", "at", "finding"))

    def so_far(report: FixReport) -> None:
        if report.fixes:  # it is polled for, and each fix has a copy of the input
            progress.result_so_far(report.to_json(with_input=False))

    return find_fixes(scenario, ref, progress, settings.INPUT_LIMITS, at, finding, so_far).to_json()


def _shrink(analysis: Analysis, progress: Progress) -> Any:
    scenario, ref = load_run(analysis.run), analysis.question.get("object")
    return shrink(scenario, ref, progress, settings.INPUT_LIMITS, at=analysis.question.get("at")).to_json()


def _try(analysis: Analysis, progress: Progress) -> Any:
    files = [SourceFile(**file) for file in analysis.question["files"]]
    return try_jobs(load_run(analysis.run), files, progress=progress, limits=settings.INPUT_LIMITS).to_json()


def _upgrade(analysis: Analysis, progress: Progress) -> Any:
    run, asked = analysis.run, analysis.question
    # A run always has a release, though its dump may have shown none.
    is_assumed = any(warning["code"] == "assumed-release" for warning in run.warnings)
    current = asked.get("current") or (None if is_assumed else run.release)
    scenario = load_run(run, replace(run.scenario_settings(), volcano=current), commented=asked["comments"])
    return check_upgrade(scenario, asked["to"], progress, asked["seeds"], asked["toCapacity"]).to_json()


_ANSWERS: dict[str, Callable[[Analysis, _Reporter], Any]] = {
    Kind.TRACE: _trace,
    Kind.EXPLAIN: _explain,
    Kind.FIXES: _fixes,
    Kind.SHRINK: _shrink,
    Kind.TRY: _try,
    Kind.UPGRADE: _upgrade,
    Kind.TRIAL: sweeps.run_trial,
    Kind.REPLAY: accuracy.replay_seed,
}


def answer(analysis: Analysis, claim: Claim) -> None:
    replays = analysis.kind != Kind.COMPARE and not analysis.question.get("stored")
    if analysis.engine != scheduler_core.ENGINE_VERSION or (replays and not analysis.run.replayable):
        raise Stopped(ENGINE_CHANGED, "The engine or a plugin has changed since the run. Fork it, and ask there.")
    if analysis.kind == Kind.COMPARE:
        return sweeps.advance(analysis, claim)
    if analysis.kind == Kind.ACCURACY:
        return accuracy.advance(analysis, claim)
    progress = _Reporter(analysis, claim)
    try:
        with claim.interruptible():
            result = pack(_ANSWERS[analysis.kind](analysis, progress))
    except (InputError, UnknownObject, NothingToDo) as error:
        raise Stopped("bad-input", str(error)) from error
    progress.finish(result)
