"""Edits of an autoscaled pool's bounds."""

from collections.abc import Iterator
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size
from scheduler_core.history.records import Record
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, Node
from scheduler_core.model.pools import MAX_COUNT, MIN_COUNT
from scheduler_core.wording.phrases import counted

_MOST_POOLS = 3


def larger_pools(case: Case, most_nodes: int) -> Iterator[Proposal]:
    """A higher greatest size; and a higher least one, for the pods that the autoscaler does not see."""
    written = {
        one.name: one for one in case.scenario.pools if one.at <= case.state.at and one in case.scenario.documents
    }
    pools = [pool for pool in case.state.records["nodepool"].values() if pool.name in written]
    wanted = {name for pod in case.waiting_pods for name in pod.data["request"]}
    wanted |= set(case.blocker.group.data["minResources"]) if case.blocker.group else set()
    pools.sort(key=lambda pool: len(wanted - _resources(written[pool.name].body)))
    for pool in pools[:_MOST_POOLS]:
        target = f"node/{pool.name}@{format_duration(written[pool.name].at)}"
        sizes = range(pool.data["size"] + 1, pool.data["size"] + most_nodes + 1)
        if pool.data["size"] >= pool.data["greatest"]:
            edits = [
                Edit(
                    f"Let pool {pool.name} grow to {counted(size, 'node')}", partial(_bound, target, {MAX_COUNT: size})
                )
                for size in sizes
            ]
            yield Proposal("pool-max", pool.name, Size.NODES, edits, seeks_all_pods=True)
        yield Proposal("pool-min", pool.name, Size.HARDWARE, [_at_least(pool, target, size) for size in sizes])


def _resources(node: Body) -> set[str]:
    return set(Node("", node, 0).allocatable)


def _at_least(pool: Record, target: str, size: int) -> Edit:
    bounds = {MIN_COUNT: size, MAX_COUNT: max(size, pool.data["greatest"])}
    return Edit(f"Keep at least {counted(size, 'node')} in pool {pool.name}", partial(_bound, target, bounds))


def _bound(target: str, bounds: dict[str, int], draft: Draft) -> None:
    for key, size in bounds.items():
        draft.editor.set(target, ("metadata", "annotations", key), str(size))
