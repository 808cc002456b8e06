"""What a release's admission would turn away."""

import copy
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scheduler_core.admission.kinds import admit
from scheduler_core.admission.pods import PodAdmission
from scheduler_core.admission.refusals import Refused
from scheduler_core.analysis.resubmit import as_new, owner_refs
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.manifests.scenario import Manifest
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.reasons import Reason
from scheduler_core.releases import resolve_release


class Refusal(NamedTuple):
    ref: str
    anew: bool  # the object that exists can still be updated; only creating it is refused
    reason: Reason

    @property
    def faults(self) -> Sequence[Reason]:
        return self.reason.causes or [self.reason]


def new_refusals(old: Side | None, new: Side) -> list[Refusal]:
    """One for each object that the old side takes and the new does not."""
    known = {(ref, anew) for ref, anew, _ in _refusals(old)} if old else set()
    found: dict[str, Refusal] = {}
    for refusal in _refusals(new):
        if (refusal.ref, refusal.anew) not in known:
            found.setdefault(refusal.ref, refusal)
    return [refusal for refusal in found.values() if not _follows_from(refusal, found)]


def _follows_from(refusal: Refusal, others: dict[str, Refusal]) -> bool:
    return all(codes.ADMISSION_QUEUE_MISSING.matches(one) and one.facts["queue"] in others for one in refusal.faults)


def _refusals(side: Side) -> Iterator[Refusal]:
    """A dump's objects pass no admission in a run, so each is applied here. Those that a controller makes are not."""
    cluster, manifests = side.at_start.cluster, side.scenario.manifests
    present, pods = {manifest.ref for manifest in manifests}, PodAdmission(cluster)
    for manifest in manifests:
        if manifest.dumped and not present.intersection(owner_refs(manifest)):
            for anew in (False, True):
                if reason := _refusal(cluster, pods, manifest, anew):
                    yield Refusal(manifest.ref, anew, reason)
    for ref, _, reason in side.at_end.state.refusals.values():
        yield Refusal(ref, False, reason)


def _refusal(cluster: Cluster, pods: PodAdmission, manifest: Manifest, anew: bool) -> Reason | None:
    try:
        if manifest.kind == "pod":
            if anew:
                pods.template(manifest.namespace, manifest.name, as_new(manifest.body))
        elif anew:
            admit(cluster, manifest.kind, manifest.name, as_new(manifest.body))
        else:
            admit(cluster, manifest.kind, manifest.name, manifest.body, manifest.body)
    except Refused as refused:
        return refused.reason
    return None


def refusing_switches(new: Side, refusal: Refusal, switches: Sequence[str]) -> list[str]:
    """Those without which the object would be admitted."""
    manifest = new.at_end.manifest(refusal.ref)
    if manifest is None:
        return []
    cluster, anew = copy.copy(new.at_start.cluster), refusal.anew or not manifest.dumped

    def admitted_without(name: str) -> bool:
        cluster.release = resolve_release(new.release.name, {**new.release.moved, name: not new.release.has(name)})
        return _refusal(cluster, PodAdmission(cluster), manifest, anew) is None

    is_refused = _refusal(cluster, PodAdmission(cluster), manifest, anew)
    return list(filter(admitted_without, switches)) if is_refused else []
