"""What a client is warned of, so that it takes no guess for a fact."""

from collections.abc import Iterator
from itertools import islice

from playground.kube.clock import Clock
from scheduler_core.history.queries import Query
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Causes, in_sentences
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.durations import format_duration
from scheduler_core.model.volumes import CLAIM, VOLUME
from scheduler_core.wording import sentence

_MOST = 30  # more than a header has room for
# Beside workloads: the kinds whose status follows from what runs.
_FOLLOWING_JOBS = "event", "node", "queue", "resourcequota", "poddisruptionbudget", CLAIM, VOLUME


def of_causes(found: Causes, query: Query) -> tuple[str, ...]:
    """Of all jobs in the namespace, whatever is selected: one that is missing from an answer may be a guess too."""
    if not (KINDS[query.kind].workload or query.kind in _FOLLOWING_JOBS):
        return ()
    near = {ref: causes for ref, causes in found.items() if _is_within(ref, query)}
    return tuple(f"cannot tell: {said}" for said in in_sentences(near)[:_MOST])


def of_refusals(state: State, query: Query, name: str = "") -> tuple[str, ...]:
    def said() -> Iterator[str]:
        for ref, at, reason in state.refusals.values():
            is_asked_for = ref.startswith(f"{query.kind}/") and name in ("", ref.rpartition("/")[2])
            if is_asked_for and _is_within(ref, query):
                yield f"refused: {ref} at {format_duration(at)}: {sentence(reason)}"

    return tuple(islice(said(), _MOST))


def of_the_end(clock: Clock, at: int) -> tuple[str, ...]:
    if not clock.is_cut_short or at < clock.end:
        return ()
    return (f"the run ends at {format_duration(clock.end)} without having settled, and the clock stops there",)


def of_standing_still(clock: Clock) -> tuple[str, ...]:
    """`kubectl wait`, `rollout status` and `get -w` would hang without a word."""
    if clock.speed:
        return ()
    return (f"time stands still at {format_duration(clock.start)}; for changes, get a kubeconfig with a speed",)


def _is_within(ref: str, query: Query) -> bool:
    return not query.namespace or ref.split("/")[1] == query.namespace
