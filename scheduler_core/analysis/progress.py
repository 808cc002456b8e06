"""How long work reports on itself."""

from collections.abc import Callable

# Called with (done, total, note). Whatever it raises ends the work, which is how a caller cancels.
Progress = Callable[[int, int, str], None]


def no_progress(done: int, total: int, note: str) -> None:
    """The progress of work that nobody watches."""
