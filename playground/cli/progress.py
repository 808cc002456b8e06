"""A line of progress, on a terminal only, and only once the work has taken a while."""

import sys
import time
from typing import TYPE_CHECKING, NoReturn, Self

from playground.cli.output import printable
from scheduler_core.model.durations import SECOND, format_duration

if TYPE_CHECKING:
    from tqdm import tqdm

_QUIET_SECONDS = 0.7


class ProgressLine:
    def __enter__(self) -> Self:
        self._due = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._line: tqdm[NoReturn] | None = None
        return self

    def __exit__(self, *_: object) -> None:
        if self._line is not None:
            self._line.close()

    def show(self, text: str) -> None:
        if time.monotonic() < self._due:
            return
        text = printable(text).replace("\n", " ")
        if self._line is None:
            from tqdm import tqdm  # not before, so that a quick command stays quick

            self._line = tqdm(desc=text, bar_format="{desc} [{elapsed}]", leave=False, dynamic_ncols=True, miniters=1)
        self._line.set_description_str(text, refresh=False)
        self._line.update()

    def clear(self) -> None:
        """Makes way for other output, until the next `show`."""
        if self._line is not None:
            self._line.clear()

    def simulated(self, now: int) -> None:
        if time.monotonic() >= self._due:
            self.show(f"Simulated {format_duration(now - now % SECOND)} (Ctrl-C stops)")
