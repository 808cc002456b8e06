"""What a fix destroys, in a sentence each."""

from collections.abc import Iterator, Sequence

from scheduler_core.analysis.costs import Cost
from scheduler_core.analysis.fixes.case import Moment
from scheduler_core.analysis.fixes.changes import Change, Delete, Update
from scheduler_core.analysis.resubmit import owner_refs
from scheduler_core.analysis.targets import belongs, is_placed
from scheduler_core.model.objects import dig
from scheduler_core.wording.phrases import counted, plain_name, short_ref

_ROLLING_OUT = ("deployment/", "statefulset/", "daemonset/", "leaderworkerset/")
_TEMPLATES = (("spec", "template"), ("spec", "leaderWorkerTemplate"))
_WORK_IS_LOST = "Unsaved work is lost."


def destroyed(case: Moment, changes: Sequence[Change], costs: Sequence[Cost]) -> Iterator[str]:
    """`case` is the cluster without the fix."""
    deletes_pods = any(isinstance(one, Delete) and one.ref.startswith("pod/") and not one.force for one in changes)
    for change in changes:
        if isinstance(change, Delete):
            yield _deletion(case, change, with_its_pods=deletes_pods)
        elif isinstance(change, Update) and case.state.find(change.ref):
            yield from _replacement(case, change)
    failures = {cost.object: f", and {cost.text}" for cost in costs if cost.harm == "fails"}
    for cost in costs:
        if cost.evicted:
            yield f"The scheduler {cost.text}{failures.get(cost.object, '')}. {_WORK_IS_LOST}"


def _deletion(case: Moment, change: Delete, with_its_pods: bool) -> str:
    name = plain_name(change.ref)
    if change.force:
        return (
            f"Pod {name} is removed without waiting for its node. What it has not saved is lost, "
            "and its containers may run on beside the pods that take its place."
        )
    if change.ref.startswith("podgroup/"):
        later = "" if with_its_pods else " A pod that names it later will not be scheduled until it is made again."
        return f"PodGroup {name} is deleted.{later}"
    running = _running(case, change.ref)
    if change.ref.startswith("pod/"):
        return f"Pod {name} is deleted. {_WORK_IS_LOST if running else 'It has not started.'}"
    return f"{short_ref(change.ref)} is deleted, with {_all_that_it_has(running)}"


def _replacement(case: Moment, change: Update) -> Iterator[str]:
    name, running = short_ref(change.ref), _running(case, change.ref)
    new_pods = any(difference.path[:2] in _TEMPLATES for difference in change.differences)
    if not change.in_place:
        yield f"To be made anew, {name} is deleted, with {_all_that_it_has(running)}"
    elif running and new_pods and change.ref.startswith(_ROLLING_OUT):
        yield f"The rollout of {name} replaces {_all_that_it_has(running)}"


def _all_that_it_has(running: int) -> str:
    if running:
        return f"its {counted(running, 'running pod')}. {_WORK_IS_LOST}"
    return "its status and its place in the queue."


def _running(case: Moment, ref: str) -> int:
    """Its pods that run now, or that did in the dump: a fix is made on the cluster as that shows it."""
    own, dumped = {ref}, 0
    for manifest in case.scenario.manifests:  # owners come first
        if manifest.dumped and (manifest.ref == ref or own.intersection(owner_refs(manifest))):
            own.add(manifest.ref)
            dumped += manifest.kind == "pod" and dig(manifest.body, "status", "phase") == "Running"
    return max(dumped, sum(is_placed(pod) and belongs(case.state, pod, ref) for pod in case.state.holding_pods()))
