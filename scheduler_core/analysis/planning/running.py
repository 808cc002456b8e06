"""A plan's trials on this machine: in this process, or in several."""

import gc
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial

from scheduler_core.analysis.planning.answers import plan_of
from scheduler_core.analysis.planning.request import PlanRequest
from scheduler_core.analysis.planning.results import Plan, Trial, TrialResult
from scheduler_core.analysis.planning.search import Search
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.trials import run_trial
from scheduler_core.analysis.processes import SECONDS_BETWEEN_REPORTS, leave_if_orphaned, process_pool
from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.manifests.scenario import Scenario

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
    with process_pool(workers) as pool:
        while trials := search.next_trials(results):
            running |= {trial: pool.schedule(_run, [space, trial]) for trial in trials if trial not in running}
            progress(len(results), len(results) + len(running), space.label(next(iter(running)).point))
            done = wait(running.values(), SECONDS_BETWEEN_REPORTS, FIRST_COMPLETED).done
            for trial in [trial for trial, future in running.items() if future in done]:
                results.append(running.pop(trial).result())
    return results


def _run(space: Space, trial: Trial) -> TrialResult:
    """The space comes with each trial: given at their start, it would make the workers start one after another."""
    if space.size > _LARGE:
        gc.collect()
    return run_trial(space, trial, leave_if_orphaned)
