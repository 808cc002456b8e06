"""What the input says of storage as a whole: what a dump has left out of it, and what is not simulated."""

import re
from collections.abc import Iterator, Sequence

from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.scenario import Manifest
from scheduler_core.model.dumped import Dumped
from scheduler_core.model.objects import dig
from scheduler_core.model.pods import ENDED, claim_names
from scheduler_core.model.problems import Problem
from scheduler_core.model.storage import DumpGaps
from scheduler_core.model.volumes import CLAIM, STORAGE_CLASS

LIMIT_KINDS = ("CSINode", "CSIStorageCapacity")
_ABSENT = re.compile(r'persistentvolumeclaim "([^"]+)" not found')
_UNBOUND = re.compile(r"unbound immediate|had no (?:pv )?name|storageclass\S* \S+ not found")


def dump_gaps(manifests: Sequence[Manifest]) -> DumpGaps:
    dumped = [manifest for manifest in manifests if manifest.dumped]
    if not dumped:
        return DumpGaps()
    stated = {manifest.key for manifest in manifests if manifest.kind == CLAIM}
    in_use: set[str] = set()
    unbound: set[str] = set()
    for pod in _pods_with_volumes(dumped):
        keys, said = (
            [f"{pod.namespace}/{name}" for name in claim_names(pod.name, pod.body["spec"])],
            Dumped.read(pod.body),
        )
        if pod.body["spec"].get("nodeName"):
            in_use.update(() if said.phase in ENDED else keys)
        elif said.unschedulable:
            stated.update(f"{pod.namespace}/{name}" for name in _ABSENT.findall(said.unschedulable))
            unbound.update(keys if _UNBOUND.search(said.unschedulable) else ())
    namespaces = frozenset(manifest.namespace for manifest in dumped if manifest.kind == CLAIM)
    return DumpGaps(
        frozenset(stated),
        frozenset(in_use),
        None if len(namespaces) > 1 else namespaces,  # only a listing of all namespaces gives several
        not any(manifest.kind == STORAGE_CLASS for manifest in dumped),
        frozenset(unbound),
    )


def limits_that_may_matter(manifests: Sequence[Manifest], ignored: Sequence[Entry]) -> Iterator[Problem]:
    """`ignored` are the input's CSINodes and CSIStorageCapacities."""
    claims = sum(manifest.kind == CLAIM for manifest in manifests)
    may_grow = any(dig(manifest.body, "spec", "volumeClaimTemplates") for manifest in manifests)
    for node in (entry for entry in ignored if entry.field("kind") == "CSINode"):
        drivers = dig(node.body, "spec", "drivers")
        counts = [dig(driver, "allocatable", "count") for driver in drivers] if isinstance(drivers, list) else []
        if any(isinstance(count, int) and (count < claims or may_grow) for count in counts):
            message = "a node's limit on attached volumes is not simulated; each node is assumed to take any number"
            yield Problem("warning", "unsimulated-volume-limits", message, node.locate())
            break
    waiting = {one.name for one in manifests if one.body.get("volumeBindingMode") == "WaitForFirstConsumer"}
    if capacity := next((entry for entry in ignored if entry.field("storageClassName") in waiting), None):
        message = "storage capacity is not simulated; each provisioner is assumed to have room for every claim"
        yield Problem("warning", "unsimulated-storage-capacity", message, capacity.locate())


def _pods_with_volumes(manifests: Sequence[Manifest]) -> Iterator[Manifest]:
    return (one for one in manifests if one.kind == "pod" and dig(one.body, "spec", "volumes"))
