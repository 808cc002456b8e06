"""In some releases, capacity takes the cpu and memory that `deserved` does not name as 0, and so forbids reclaim."""

import math
from typing import Any

from scheduler_core.analysis.traps.cluster import SLACK, ClusterView
from scheduler_core.analysis.traps.phrases import first_release_with, named
from scheduler_core.analysis.traps.shares import reclaimable_from, reported_shares
from scheduler_core.analysis.traps.trap import Diagnosis, Needs, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.manifests.scenario import Path
from scheduler_core.model import codes
from scheduler_core.model.resources import format_quantity, is_extended
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import listed

_MENDED_BY = "capacity-reclaim-any-resource"
_UPGRADE = f"or upgrade to {first_release_with(_MENDED_BY)} or later"


class DeservedDevicesOnly(Trap):
    name = "deserved-devices-only"
    title = "A queue that deserves only GPUs never reclaims"
    issue = 4658

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        cluster = wait.cluster
        refusals = (cause for note in wait.from_reclaim for cause in note.causes)
        refusal = next(filter(codes.BEYOND_DESERVED.matches, refusals), None)
        if not (refusal and wait.lacks_room):
            return None
        queue, facts = cluster.queues[wait.queue], refusal.facts
        stated, asked = cluster.stated_deserved(queue), facts.get("resources", [])
        above = [name for name in asked if facts["allocated"].get(name, 0) > facts["deserved"].get(name, 0) + SLACK]
        if not above or any(is_extended(name) or stated.get(name) for name in above):
            return None
        shares = reported_shares(cluster)
        shares[queue.name] = {name: amount for name, amount in shares[queue.name].items() if stated.get(name)}
        if not reclaimable_from(wait, shares):
            return None
        text = (
            f"The deserved of queue {queue.name} names no {listed(above, last='or')}, which this release takes as 0. "
            "So the queue may not reclaim for this job, though it is within all that it does name."
        )
        changes: dict[Path, Any] = {
            ("spec", "deserved", name): format_quantity(
                name, math.ceil(cluster.held[queue.name].get(name, 0) + wait.need.get(name, 0))
            )
            for name in above
        }
        remedy = f"State {listed(above)} in its deserved, {_UPGRADE}."
        return Diagnosis(self, text, remedy, (queue.ref,), {queue.ref: changes})

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        has_fault = release.has("capacity-reclaim-within-deserved") and not release.has(_MENDED_BY)
        if not (has_fault and cluster.reclaims_by_share and cluster.plugin("capacity", "enablePreemptive")):
            return None
        if not cluster.has_own_queues:
            return Needs("queue")
        stated = {name: cluster.stated_deserved(queue) for name, queue in cluster.queues.items() if name != "root"}
        names = [
            name
            for name, deserved in stated.items()
            if name not in cluster.children
            and any(is_extended(resource) and amount for resource, amount in deserved.items())
            and not (deserved.get("cpu") and deserved.get("memory"))
        ]
        if not names:
            return None
        text = (
            f"The deserved of {named('queue', names)} names devices, and not both cpu and memory. This release takes "
            "what is not named as 0, so nothing is reclaimed for a pod that requests it."
        )
        remedy = f"State cpu and memory in deserved too, {_UPGRADE}."
        return Diagnosis(self, text, remedy, tuple(f"queue/{name}" for name in names))
