"""Python's cycle collector, at its default pace, rescans a big state many times while it is being built."""

import gc


def relax_collector() -> None:
    gc.freeze()
    gc.set_threshold(200_000, 20, 50)
