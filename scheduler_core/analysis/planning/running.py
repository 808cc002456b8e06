"""A plan's trials on this machine: in this process, or in several."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from functools import partial
from multiprocessing import resource_tracker

from pebble import ProcessExpired, ProcessPool

from scheduler_core.analysis.planning.answers import plan_of
from scheduler_core.analysis.planning.request import PlanRequest, bad_request
from scheduler_core.analysis.planning.results import Plan, Trial, TrialResult
from scheduler_core.analysis.planning.search import Search
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.trials import run_trial
from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.manifests.scenario import Scenario

_SECONDS_BETWEEN_REPORTS = 0.25
_LARGE = 20_000  # a space's size, from which a run's garbage is worth collecting before the next begins


def find_plan(scenario: Scenario, request: PlanRequest, progress: Progress = no_progress, workers: int = 1) -> Plan:
    """More than one worker are new processes, which import the main module. Raises InputError and PluginError."""
    space = Space(scenario, request)
    return plan_of(space, run_trials(space, progress, workers))


def run_trials(space: Space, progress: Progress = no_progress, workers: int = 1) -> list[TrialResult]:
    """All that the search asks for. The total that `progress` is told grows, as the search learns what it needs."""
    if workers > 1:
        return _in_processes(space, progress, workers)
    search, results = Search(space), list[TrialResult]()
    while trials := search.next_trials(results):
        total = len(results) + len(trials)
        for trial in trials:
            results.append(run_trial(space, trial, partial(progress, len(results), total, space.label(trial.point))))
    return results


def _in_processes(space: Space, progress: Progress, workers: int) -> list[TrialResult]:
    search, results = Search(space), list[TrialResult]()
    running: dict[Trial, Future[TrialResult]] = {}
    pool = ProcessPool(workers, context=multiprocessing.get_context("spawn"))
    try:
        with _interrupts_held():
            assert pool.active  # which starts its processes
        while trials := search.next_trials(results):
            running |= {trial: pool.schedule(_run, [space, trial]) for trial in trials if trial not in running}
            progress(len(results), len(results) + len(running), space.label(next(iter(running)).point))
            done = wait(running.values(), _SECONDS_BETWEEN_REPORTS, FIRST_COMPLETED).done
            for trial in [trial for trial, future in running.items() if future in done]:
                results.append(running.pop(trial).result())
    except ProcessExpired as error:
        raise bad_request(f"a worker ended in mid-trial ({error}); if memory ran out, use fewer workers") from error
    finally:
        pool.stop()
        pool.join()
    return results


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C reaches every process of a terminal. One that starts meanwhile inherits this: no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # or it would start meanwhile, and let them through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(space: Space, trial: Trial) -> TrialResult:
    """The space comes with each trial: given at their start, it would make the workers start one after another."""
    gc.set_threshold(200_000, 20, 50)  # a run makes millions of objects that live to its end
    if space.size > _LARGE:
        gc.collect()
    return run_trial(space, trial, _leave_if_orphaned)


def _leave_if_orphaned() -> None:
    if (parent := multiprocessing.parent_process()) and not parent.is_alive():
        os._exit(1)
