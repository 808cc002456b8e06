"""What a fix destroys, in a sentence each."""

from collections.abc import Iterator, Sequence

from scheduler_core.analysis.fixes.changes import Change, Delete, Update
from scheduler_core.analysis.replays import Cost
from scheduler_core.analysis.targets import belongs, is_placed
from scheduler_core.history.state import State
from scheduler_core.wording.phrases import counted, plain_name, short_ref

_ROLLING_OUT = ("deployment/", "statefulset/", "daemonset/", "leaderworkerset/")
_WORK_IS_LOST = "Unsaved work is lost."


def destroyed(state: State, changes: Sequence[Change], costs: Sequence[Cost]) -> Iterator[str]:
    """`state` is the cluster without the fix."""
    for change in changes:
        if isinstance(change, Delete):
            yield _deletion(change)
        elif isinstance(change, Update) and state.find(change.ref):
            yield from _replacement(state, change)
    for cost in costs:
        if cost.kind == "evicts":
            yield f"The scheduler {cost.text}. {_WORK_IS_LOST}"


def _deletion(change: Delete) -> str:
    name = plain_name(change.ref)
    if change.force:
        return (
            f"Pod {name} is removed without waiting for its node. What it has not saved is lost, "
            "and its containers may run on beside the pods that take its place."
        )
    return f"PodGroup {name} is deleted. A pod that names it later will not be scheduled until it is made again."


def _replacement(state: State, change: Update) -> Iterator[str]:
    changes_spec = any(difference.path[0] == "spec" for difference in change.differences)
    if change.in_place and not (changes_spec and change.ref.startswith(_ROLLING_OUT)):
        return
    name = short_ref(change.ref)
    running = sum(is_placed(pod) and belongs(state, pod, change.ref) for pod in state.holding_pods())
    pods = f"its {counted(running, 'running pod')}. {_WORK_IS_LOST}"
    if not change.in_place:
        lost = pods if running else "its status and its place in the queue."
        yield f"To be made anew, {name} is deleted, with {lost}"
    elif running:
        yield f"The rollout of {name} replaces {pods}"
