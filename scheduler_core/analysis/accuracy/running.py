"""A history's replays on this machine: in this process, or in several."""

import gc
from concurrent.futures import wait
from functools import partial

from scheduler_core.analysis.accuracy.playing import replay_waits, require_real_waits
from scheduler_core.analysis.accuracy.report import SEEDS, accuracy_of
from scheduler_core.analysis.accuracy.results import Accuracy, Replayed
from scheduler_core.analysis.processes import SECONDS_BETWEEN_REPORTS, leave_if_orphaned, process_pool
from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import rough_duration


def check_replay(
    scenario: Scenario, seeds: int = SEEDS, progress: Progress = no_progress, workers: int = 1
) -> Accuracy:
    """Replays an imported history with its own seed and the ones after it. Raises InputError if it is none.

    More than one worker are new processes, which import the main module.
    """

    def report(done: int, now: int) -> None:
        progress(done, seeds, f"simulated {rough_duration(now)}")

    require_real_waits(scenario)
    first, workers = scenario.settings.seed or 0, min(workers, seeds)
    if workers <= 1:
        return accuracy_of([replay_waits(scenario, first + done, partial(report, done)) for done in range(seeds)])
    with process_pool(workers) as pool:
        replays = [pool.schedule(_replay, [scenario, first + done]) for done in range(seeds)]
        while left := wait(replays, SECONDS_BETWEEN_REPORTS).not_done:
            progress(seeds - len(left), seeds, f"{min(workers, len(left))} at a time")
        return accuracy_of([replay.result() for replay in replays])


def _replay(scenario: Scenario, seed: int) -> Replayed:
    gc.collect()  # the last run's garbage
    return replay_waits(scenario, seed, leave_if_orphaned)
