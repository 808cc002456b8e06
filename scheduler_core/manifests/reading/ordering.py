"""The order in which objects are created, and the rule that no two share a name and a time."""

from collections.abc import Iterator, Sequence
from itertools import islice

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.scenario import Manifest
from scheduler_core.manifests.schema.checker import MOST_PROBLEMS
from scheduler_core.model.problems import Problem

_RANKS = {name: rank for rank, name in enumerate(KINDS)}


def in_order(manifests: Sequence[Manifest]) -> list[Manifest]:
    """What others refer to; then a dump's workloads, owners first and by age; then the rest in file order."""
    parents = {m.name: m.body.get("spec", {}).get("parent") for m in manifests if m.kind == "queue"}

    def depth(queue: str) -> int:
        levels = 0 if queue == "root" else 1
        while (queue := parents.get(queue) or "root") != "root" and levels < 100:
            levels += 1
        return levels

    def position(manifest: Manifest) -> tuple[int, int, int, bool, str]:
        kind, dumped = manifest.kind, manifest.dumped
        rank = len(_RANKS) if KINDS[kind].workload and not dumped else _RANKS[kind]
        created = manifest.body["metadata"].get("creationTimestamp", "") if dumped else ""
        return manifest.at, rank, depth(manifest.name) if kind == "queue" else 0, not dumped, created

    return sorted(manifests, key=position)


def clashes(manifests: Sequence[Manifest]) -> list[Problem]:
    return list(islice(_clashes(manifests), MOST_PROBLEMS))


def _clashes(manifests: Sequence[Manifest]) -> Iterator[Problem]:
    seen: dict[tuple[str, str, str, int, bool], Manifest] = {}
    configurations: dict[tuple[int, bool], Manifest] = {}
    for manifest in manifests:
        first = seen.setdefault(
            (manifest.kind, manifest.namespace, manifest.name, manifest.at, manifest.dumped), manifest
        )
        if first is not manifest and manifest.kind != "event":
            message = f"{manifest.ref} is defined twice, here and at {first.origin}"
            yield Problem("error", "duplicate-object", message, manifest.origin)
        elif manifest.kind == "configmap":
            if earlier := configurations.get((manifest.at, manifest.dumped)):
                message = f"there are two scheduler configurations; this one replaces that at {earlier.origin}"
                yield Problem("warning", "two-configurations", message, manifest.origin)
            configurations[manifest.at, manifest.dumped] = manifest
