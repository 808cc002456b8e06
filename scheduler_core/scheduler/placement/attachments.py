"""Volcano counts a claim as a request for one attachment of its CSI driver, which nodes offer in their CSINodes."""

from dataclasses import replace

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.refusals import Refusal

_ALWAYS_IGNORED = ("rancher.io/local-path", "hostpath.csi.k8s.io")


def attachment_refusals(ledger: LedgerView, task: Task) -> list[Refusal]:
    """For an unbound claim it takes the provisioner to be the driver. No driver has a slash in its name."""
    storage, ignored = ledger.storage, (*_ALWAYS_IGNORED, *ledger.flags.ignored_provisioners)
    for claim in filter(storage.waits_for_consumer, filter(None, map(storage.claims.get, task.pod.claims))):
        provisioner = storage.classes[claim.class_name].provisioner
        if "/" in provisioner and provisioner not in ignored:
            cause = codes.NO_ATTACHMENTS({"claim": claim.ref, "provisioner": provisioner})
            message = f"Insufficient attachable-volumes-csi-{provisioner}"
            return [replace(Refusal.of(ledger.nodes.everywhere(), cause, message), of_pod=True)]
    return []
