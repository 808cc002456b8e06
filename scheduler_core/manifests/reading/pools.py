"""What may be wrong with the annotations of an autoscaled node pool."""

from collections.abc import Iterator, Mapping

from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.model.pools import COUNT, MAX_COUNT, MIN_COUNT, POOL_ANNOTATIONS, pool_bounds
from scheduler_core.model.problems import Problem


def pool_problems(entry: Entry, kind: str, hints: Mapping[str, str]) -> Iterator[Problem]:
    key = next((key for key in POOL_ANNOTATIONS if key in hints), None)
    if key is None:
        return
    origin, bounds = entry.locate(("metadata", "annotations", key)), pool_bounds(hints)
    if kind != "node":
        yield Problem("warning", "odd-annotation", f"{key} has no effect; it belongs on a Node", origin)
    elif bounds is None:
        yield Problem("warning", "odd-annotation", f"{key} has no effect without {MAX_COUNT}", origin)
    elif COUNT not in hints:
        yield Problem("error", "bad-field", f"{key} needs {COUNT}, the number of nodes at the start", origin)
    elif bounds.least > bounds.greatest:
        message = f"{MIN_COUNT} is {bounds.least:,}, which is more than the {MAX_COUNT} of {bounds.greatest:,}"
        yield Problem("error", "bad-field", message, origin)
