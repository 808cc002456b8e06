"""When a job started, going only by the pods that it had last, as a dump shows it."""

from collections.abc import Sequence


def latest_start(pods: Sequence[tuple[int, int | None]], minimum: int) -> int | None:
    """Of pods as their creation and their binding. Where some were replaced, the others show when the gang began."""
    first = min((bound for _, bound in pods if bound is not None), default=None)
    together = [bound for created, bound in pods if first is not None and created <= first]
    if len(together) < minimum:
        return first
    return next(iter(sorted(bound for bound in together if bound is not None)[max(minimum, 1) - 1 :]), None)
