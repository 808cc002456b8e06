"""A line of progress, on a terminal only, and only once the work has taken a while."""

import shutil
import sys
import time
from typing import Self

from playground.cli.output import printable
from scheduler_core.model.durations import SECOND, format_duration

_QUIET_SECONDS = 0.7
_SECONDS_BETWEEN = 0.1
_CLEAR_LINE = "\r\x1b[K"


class ProgressLine:
    def __enter__(self) -> Self:
        self._due = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._shown = False
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)

    def show(self, text: str) -> None:
        if time.monotonic() >= self._due:
            self._due, self._shown = time.monotonic() + _SECONDS_BETWEEN, True
            line = printable(text).replace("\n", " ")[: shutil.get_terminal_size().columns - 1]
            print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)

    def simulated(self, now: int) -> None:
        if time.monotonic() >= self._due:
            self.show(f"Simulated {format_duration(now - now % SECOND)} (Ctrl-C stops)")
