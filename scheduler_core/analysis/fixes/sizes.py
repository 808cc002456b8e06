"""Finding the smallest of ever larger edits that works, in few replays."""

from bisect import bisect_left
from collections.abc import Callable


def first_that_works(works: Callable[[int], bool], count: int, estimate: int | None = None) -> int | None:
    """Its index, or None if the last does not work. From an estimate it goes in steps that double, and then halves."""
    last = count - 1
    start, step = (0, count) if estimate is None else (min(max(estimate, 0), last), 1)
    if works(start):
        high = start
        while (low := max(high - step, -1)) >= 0 and works(low):
            high, step = low, 2 * step
    elif works(last):
        low = start
        while (high := min(low + step, last)) < last and not works(high):
            low, step = high, 2 * step
    else:
        return None
    return bisect_left(range(high), True, lo=low + 1, key=works)
