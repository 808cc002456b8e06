"""Records scenarios on one release, on several clusters at once. Each is saved as it ends, so a session can resume."""

import shutil
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from queue import SimpleQueue

import httpx

from conformance import recordings
from conformance.corpus import Scenario
from conformance.recorder import repeating
from conformance.recorder.api import Refused
from conformance.recorder.cluster import Cluster, Programs
from conformance.recorder.playing import play
from conformance.recorder.processes import ClusterFault
from conformance.recordings import Recording

_STARTED_AT_ONCE = 6

say = partial(print, flush=True)


class Session:
    def __init__(self, release: str, runs: int, again: bool, folder: Path) -> None:
        recordings.release_order(release)
        self._release, self._runs, self._again, self._folder = release, runs, again, folder
        self._idle: SimpleQueue[Cluster] = SimpleQueue()
        self._started: list[Cluster] = []

    def record(self, scenarios: Sequence[Scenario], programs: Programs, clusters: int) -> list[str]:
        """Returns the names of those that are still not recorded."""
        programs.require_all()
        self._folder.mkdir(parents=True, exist_ok=True)
        wanted = [scenario for scenario in scenarios if self._again or self._release not in self._current(scenario)]
        wanted.sort(key=lambda scenario: -scenario.until)  # so that the clusters finish together
        left = {scenario.name for scenario in wanted}
        logs = Path(tempfile.mkdtemp(prefix="conformance-"))
        say(f"{self._release}: {len(wanted)} to record, {len(scenarios) - len(wanted)} recorded before; logs in {logs}")
        try:
            with ExitStack() as stack:
                stack.callback(self._stop_clusters)
                start = partial(self._start_cluster, programs, logs)
                with ThreadPoolExecutor(_STARTED_AT_ONCE) as starter:  # all before the first run, or it would be late
                    for started in [starter.submit(start) for _ in range(min(clusters, len(wanted)))]:
                        self._idle.put(started.result())
                pool = ThreadPoolExecutor(clusters)
                stack.callback(pool.shutdown, cancel_futures=True)
                names = {pool.submit(self._record_one, scenario, start): scenario.name for scenario in wanted}
                for count, done in enumerate(as_completed(names), 1):
                    if error := done.exception():
                        outcome = f"NOT RECORDED: {type(error).__name__}: {error}"
                    else:
                        outcome = _summary(done.result())
                        left.remove(names[done])
                    say(f"[{count}/{len(wanted)}] {names[done]}: {outcome}")
        except (ClusterFault, Refused, httpx.HTTPError) as error:
            say(f"A cluster did not start: {error}")
        finally:
            if left:
                say(f"{len(left)} not recorded, which the same command will try again: {' '.join(sorted(left))}")
            else:
                shutil.rmtree(logs)
        return sorted(left)

    def _start_cluster(self, programs: Programs, logs: Path) -> Cluster:
        self._started.append(cluster := Cluster(programs, Path(tempfile.mkdtemp(dir=logs))))
        cluster.start()
        return cluster

    def _stop_clusters(self) -> None:
        while self._started:
            self._started.pop().stop()

    def _current(self, scenario: Scenario) -> dict[str, Recording]:
        """Its recordings, but for those of an earlier text."""
        found = recordings.read(scenario.name, self._folder)
        return {release: recording for release, recording in found.items() if recording.digest == scenario.digest}

    def _record_one(self, scenario: Scenario, start_cluster: Callable[[], Cluster]) -> Recording:
        neighbours = {} if self._again else repeating.neighbours(self._release, self._current(scenario))
        cluster = self._idle.get()
        try:
            if cluster.processes.exited():  # or else every scenario that is left would fail on it
                broken, cluster = cluster, start_cluster()
                broken.stop()
            recording = repeating.record(partial(play, cluster, scenario), scenario.digest, neighbours, self._runs)
        finally:
            self._idle.put(cluster)
        earlier = recordings.read(scenario.name, self._folder)
        recordings.write(scenario.name, earlier | {self._release: recording}, self._folder)
        return recording


def _summary(recording: Recording) -> str:
    how = f"like {recording.like}" if recording.like else f"{recording.runs} runs, {len(recording.varies)} facts vary"
    return "; ".join([how, *(f"{incident}: {line}" for incident, line in recording.incidents.items())])
