"""Keeps the worker processes running, and leaves none behind."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterable

logger = logging.getLogger(__name__)


def _start(queue: str) -> "subprocess.Popen[bytes]":
    # -P, so that a folder named like one of our packages is not imported from wherever the user stands.
    command = [sys.executable, "-P", "-m", "playground.serving.worker", queue]
    # In a session of its own, Ctrl-C does not reach it, and stopping it is left to this process.
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, start_new_session=True)


class Workers:
    def __init__(self, queues: Iterable[str]) -> None:
        self._queues = list(queues)
        self._processes: list[subprocess.Popen[bytes]] = []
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
            process.kill()
            process.communicate()

    def _replace_the_dead(self) -> None:
        while not self._stopping.wait(1):
            for place, process in enumerate(self._processes):
                if process.poll() is not None:
                    logger.warning("a worker ended with code %s; starting another", process.returncode)
                    process.communicate()
                    self._processes[place] = _start(self._queues[place])
