"""The near side of a process that reads users' text, which is ended if it passes a limit."""

import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, ClassVar
from weakref import WeakSet

import psutil
from django.conf import settings

from playground.environment import limit_variable
from playground.process.stopping import Stopping, stopping
from playground.work.models import Lane
from scheduler_core.model.problems import InputError, Problem

SHORT_CPU_SECONDS = 1.0


class Outgrown(Exception):
    """The call is holding up the short readers."""


class Reader:
    """One process, started when it is needed and again after it was ended."""

    everyone: ClassVar["WeakSet[Reader]"] = WeakSet()

    def __init__(self, lane: Lane) -> None:
        self.everyone.add(self)
        self._lane = lane
        self._child: psutil.Popen | None = None
        self._ready = False  # it has done its imports
        self._thread = ThreadPoolExecutor(1, "reader")

    def start(self) -> psutil.Popen:
        """Does not wait for it."""
        if self._child is None or self._child.poll() is not None:
            self.close()
            command = [sys.executable, "-P", "-m", "playground.readers.main", self._lane]
            # In a process group of its own, Ctrl-C does not reach it. It ends when its input closes.
            self._child = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)
            self._ready = False
        return self._child

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(psutil.NoSuchProcess, BrokenPipeError), child:
                child.kill()

    def ask(self, call: bytes) -> Any:
        try:
            child = self.start()
            self._ready = self._ready or _exchange(child, b"")
            before = _usage(child)
            answer = self._thread.submit(_exchange, child, call)
            while not wait([answer], timeout=0.05).done:
                with suppress(psutil.NoSuchProcess):
                    self._check(*(now - then for now, then in zip(_usage(child), before, strict=True)))
            return answer.result()
        except BaseException:
            self.close()
            raise

    def _check(self, seconds: float, cpu_seconds: float, memory: float) -> None:
        limits = settings.LIMITS
        if stopping.is_set():
            raise Stopping
        if memory > limits.memory_mb << 20:
            raise _over("memory_mb", f"{limits.memory_mb} MB of memory")
        if seconds > limits.run_seconds:
            raise _over("run_seconds", f"{limits.run_seconds} seconds")
        if self._lane == Lane.SHORT and cpu_seconds > SHORT_CPU_SECONDS:
            raise Outgrown


def _usage(child: psutil.Popen) -> tuple[float, float, float]:
    cpu = child.cpu_times()
    return time.monotonic(), cpu.user + cpu.system, child.memory_info().rss


def _exchange(child: psutil.Popen, call: bytes) -> Any:
    try:
        child.stdin.write(call)
        child.stdin.flush()
        return pickle.load(child.stdout)
    except (EOFError, BrokenPipeError, ValueError, pickle.UnpicklingError) as error:
        raise ChildProcessError("the process that read the input ended without an answer") from error


def _over(limit: str, amount: str) -> InputError:
    message = f"reading the input takes more than the limit of {amount} ({limit_variable(limit)})"
    return InputError([Problem("error", f"limit-{limit.replace('_', '-')}", message)])
