"""When a job started, going only by the pods that it had last, as a dump shows it."""

from collections.abc import Iterable


def latest_start(pods: Iterable[tuple[int, int]], minimum: int) -> int | None:
    """Of pods as their creation and their binding. Where some were replaced, the others show when the gang began."""
    by_binding = sorted(pods, key=lambda pod: pod[1])
    if not by_binding:
        return None
    first = by_binding[0][1]
    together = [bound for created, bound in by_binding if created <= first]
    return together[minimum - 1] if 0 < minimum <= len(together) else first
