"""Claims and volumes. `claim`, `volume` and `storageClass` are references."""

from typing import TypedDict

from scheduler_core.model.codes.code import Category, Code
from scheduler_core.model.codes.nodes import NodeCode
from scheduler_core.model.specs import NodeSelectorTerm


class OfClaim(TypedDict):
    claim: str


class OfVolume(OfClaim):
    volume: str


class ClaimUnbound(OfClaim):
    storage: str  # its request, as written
    storageClass: str | None
    volume: str | None  # the one that it names
    lacks: str  # class, volume, provisioner, consumer; match where the volume that it names will not do


class VolumeAffinity(OfVolume):
    nodeAffinity: list[NodeSelectorTerm]


class VolumeZone(OfVolume):
    label: str
    zones: list[str]


class NoVolumeToBind(OfClaim):
    storage: str
    storageClass: str
    allowedTopologies: list[NodeSelectorTerm] | None  # None where the class provisions nothing


class NoAttachments(OfClaim):
    provisioner: str


class ClaimOnNode(OfClaim):
    node: str


class ClaimInUse(OfClaim):
    pod: str


class ClaimMissing(OfClaim):
    message: str


# These refuse the pod before any node is looked at.
CLAIM_ABSENT = NodeCode("claim-absent", OfClaim)
CLAIM_DELETED = NodeCode("claim-deleted", OfClaim)
CLAIM_LOST = NodeCode("claim-lost", OfVolume)
CLAIM_NOT_OWNED = NodeCode("claim-not-owned", OfClaim)  # it has the name of the pod's ephemeral volume
CLAIM_UNBOUND = NodeCode("claim-unbound", ClaimUnbound)
NO_ATTACHMENTS = NodeCode("no-attachments", NoAttachments)  # Volcano counts it against a CSI driver that cannot exist

VOLUME_AFFINITY = NodeCode("volume-affinity", VolumeAffinity)
VOLUME_ZONE = NodeCode("volume-zone", VolumeZone)
NO_VOLUME_TO_BIND = NodeCode("no-volume-to-bind", NoVolumeToBind)
CLAIM_ON_OTHER_NODE = NodeCode("claim-on-other-node", ClaimOnNode)  # its first consumer was given that node
CLAIM_IN_USE = NodeCode("claim-in-use", ClaimInUse)  # ReadWriteOncePod
OUTSCORED = NodeCode("outscored", OfClaim)  # the claim was tried only on a node that scored higher

CLAIM_PENDING = Code("claim-pending", Category.DEFERRED, ClaimUnbound)  # on the claim itself
JOB_CLAIM_MISSING = Code("job-claim-missing", Category.INVALID, ClaimMissing)
MOUNT_REFUSED = Code("mount-refused", Category.KUBELET, ClaimInUse)
