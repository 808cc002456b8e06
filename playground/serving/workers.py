"""Keeps the worker processes running, and leaves none behind."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Iterable

import psutil

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_RESTARTS = 4  # so that a worker which cannot start does not take the machine
_SECONDS_FROZEN = 5  # after which a worker is killed: it may hold SQLite's one write lock


def _start(queue: str) -> psutil.Popen:
    # -P, so that a folder named like one of our packages is not imported from wherever the user stands.
    command = [sys.executable, "-P", "-m", "playground.serving.worker", queue]
    # In a process group of its own, Ctrl-C does not reach it, and stopping it is left to this process.
    return psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0)


class Workers:
    def __init__(self, queues: Iterable[str]) -> None:
        self._queues = list(queues)
        self._processes: list[psutil.Popen] = []
        self._stopping = threading.Event()
        self._keeper = threading.Thread(target=self._replace_the_dead, name="workers")

    def __enter__(self) -> "Workers":
        self._processes = [_start(queue) for queue in self._queues]
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._keeper.join()
        for process in self._processes:
            if process.poll() is None:
                process.kill()
            process.wait()

    def _replace_the_dead(self) -> None:
        started = [float("-inf")] * len(self._processes)
        awake = [time.monotonic()] * len(self._processes)
        while not self._stopping.wait(0.5):
            for place, process in enumerate(self._processes):
                now = time.monotonic()
                if process.poll() is None:
                    if process.status() != psutil.STATUS_STOPPED:
                        awake[place] = now
                    elif now - awake[place] > _SECONDS_FROZEN:
                        process.kill()
                elif now - started[place] > _SECONDS_BETWEEN_RESTARTS:
                    logger.warning("a worker ended with code %s; starting another", process.returncode)
                    self._processes[place], started[place] = _start(self._queues[place]), now
