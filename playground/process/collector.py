"""Python's cycle collector, at its default pace, rescans a big state many times while it is being built."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from scheduler_core.manifests.reading.reader import collector_paused


def relax_collector() -> None:
    gc.freeze()
    gc.set_threshold(200_000, 20, 50)


@contextmanager
def building_to_keep() -> Iterator[None]:
    """What is made meanwhile joins the oldest generation without being scanned on its way there."""
    gc.collect(1)  # or the garbage that is about would join it too
    with collector_paused():
        yield
        gc.freeze()
        gc.unfreeze()
