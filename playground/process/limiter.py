"""The limits on time and memory, for a worker's job and a reader's call alike."""

import _thread
import inspect
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Self

import psutil

from playground.environment import ServiceLimits, limit_variable

TICK_SECONDS = 0.1
_TICKS_OF_GRACE = 30  # for an interruption to take effect, before the process is ended
_SIGNAL = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGUSR2"]
# An exception that came out of nowhere would leave a connection or a module half made, or be lost.
_NEVER_INTERRUPTED = ("django.db", "importlib", "logging", "weakref")


class Interruption(BaseException):
    """Like KeyboardInterrupt, it may be raised anywhere, and `except Exception` lets it pass."""


class Outgrown(Interruption):
    """It is holding up short work."""


class PastLimit(Interruption):
    def __init__(self, limit: str, amount: str) -> None:
        super().__init__(limit, amount)
        self.limit, self.amount = limit, amount

    def __str__(self) -> str:
        return f"the limit of {self.amount} ({limit_variable(self.limit)})"


class Limiter:
    """Watches its own process. Past `short_seconds` of CPU, the work has outgrown its place."""

    def __init__(
        self, limits: ServiceLimits, short_seconds: float, before_exit: Callable[[Interruption], None] | None = None
    ) -> None:
        self._limits, self._short_seconds, self._before_exit = limits, short_seconds, before_exit
        self._interruption: Interruption | None = None
        self._is_interruptible = False
        self._over = threading.Event()

    def __enter__(self) -> Self:
        self._started, self._cpu_before, self._memory_before = time.monotonic(), time.process_time(), _memory()
        self._depth = len(_modules_at(inspect.currentframe())) - 1
        self._on_main_thread = threading.current_thread() is threading.main_thread()  # the only one that has signals
        if self._on_main_thread:
            signal.signal(_SIGNAL, self._raise_in)
        threading.Thread(target=self._watch, daemon=True, name="limiter").start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_interruptible = False
        self._over.set()

    @property
    def cpu_seconds(self) -> float:
        return time.process_time() - self._cpu_before

    def interrupt(self, interruption: Interruption) -> None:
        """From any thread."""
        self._interruption = self._interruption or interruption

    def check(self) -> None:
        if self._interruption:
            raise self._interruption

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """For code that can be dropped at any line, such as the middle of a scheduling cycle."""
        self.check()
        self._is_interruptible = True
        try:
            yield
        finally:
            self._is_interruptible = False

    def _raise_in(self, _: int, frame: FrameType | None) -> None:
        modules = _modules_at(frame)[self._depth :]
        is_unwinding = isinstance(sys.exception(), Interruption)
        if self._is_interruptible and not is_unwinding and not any(m.startswith(_NEVER_INTERRUPTED) for m in modules):
            self.check()

    def _watch(self) -> None:
        ticks_ignored = 0
        while not self._over.wait(TICK_SECONDS):
            if excess := self._excess():
                self.interrupt(excess)
            if self._interruption and self._is_interruptible:
                ticks_ignored += 1
                if ticks_ignored > _TICKS_OF_GRACE:
                    self._exit(self._interruption)
                if self._on_main_thread:
                    _thread.interrupt_main(_SIGNAL)

    def _excess(self) -> Interruption | None:
        limits = self._limits
        if _memory() - self._memory_before > limits.memory_mb << 20:
            return PastLimit("memory_mb", f"{limits.memory_mb} MB of memory")
        if time.monotonic() - self._started > limits.run_seconds:
            return PastLimit("run_seconds", f"{limits.run_seconds} seconds")
        return Outgrown() if self.cpu_seconds > self._short_seconds else None

    def _exit(self, interruption: Interruption) -> None:
        """It is stuck in a call that never comes back to Python. Whoever started this process starts another."""
        try:
            if self._before_exit:
                self._before_exit(interruption)
        finally:
            os._exit(1)


def _modules_at(frame: FrameType | None) -> list[str]:
    """Those on the stack, the outermost first."""
    return [caller.f_globals.get("__name__", "") for caller, _ in traceback.walk_stack(frame)][::-1]


def _memory() -> int:
    return psutil.Process().memory_info().rss
