"""PersistentVolumes, their claims, and StorageClasses."""

from typing import cast

from scheduler_core.model.objects import Body, Object, dig
from scheduler_core.model.resources import parse_resources
from scheduler_core.model.selectors import Labels, matches_labels, matches_node_term
from scheduler_core.model.specs import NodeSelectorTerm

CLAIM, VOLUME, STORAGE_CLASS = "persistentvolumeclaim", "persistentvolume", "storageclass"
SELECTED_NODE = "volume.kubernetes.io/selected-node"
DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class"
VOLUME_TOPOLOGY = "playground/volume-topology"
NO_PROVISIONER = "kubernetes.io/no-provisioner"
# Their volumes lie on one node's own disks.
LOCAL_PROVISIONERS = (
    *("rancher.io/local-path", "hostpath.csi.k8s.io", "openebs.io/local", "topolvm.io"),
    *("local.csi.openebs.io", "zfs.csi.openebs.io"),
)
ZONE = "topology.kubernetes.io/zone"
# Each with the label that replaced it.
ZONE_LABELS = {
    "failure-domain.beta.kubernetes.io/zone": ZONE,
    "failure-domain.beta.kubernetes.io/region": "topology.kubernetes.io/region",
    ZONE: ZONE,
    "topology.kubernetes.io/region": "topology.kubernetes.io/region",
}
_CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class"


def stated_class(body: Body) -> str | None:
    """None asks for the default class, and an empty name for no class."""
    annotated = dig(body, "metadata", "annotations", _CLASS_ANNOTATION)
    return cast(str | None, dig(body, "spec", "storageClassName") if annotated is None else annotated)


def within(terms: list[NodeSelectorTerm] | None, labels: Labels) -> bool:
    """Volumes go by a node's labels alone, so a term's matchFields always hold."""
    return terms is None or any(
        matches_node_term({"matchExpressions": term["matchExpressions"]}, "", labels)
        if term.get("matchExpressions")
        else bool(term.get("matchFields"))
        for term in terms
    )


def labels_within(terms: list[NodeSelectorTerm] | None) -> dict[str, str]:
    """Those of some node that the terms allow."""
    rules = dig(terms, 0, "matchExpressions") or ()
    return {rule["key"]: rule["values"][0] for rule in rules if rule.get("operator") == "In" and rule.get("values")}


class _Storage(Object):
    """What a claim asks for and a volume offers. Its state is its phase."""

    __slots__ = ("access_modes", "class_name", "size")

    def read(self, body: Body) -> None:
        self.body = body
        self.class_name = stated_class(body) or ""
        self.access_modes = frozenset(self.spec.get("accessModes") or ())
        amounts = self.spec.get("capacity") or dig(self.spec, "resources", "requests")
        self.size = parse_resources(amounts).get("storage", 0)

    @property
    def mode(self) -> str:
        return self.spec.get("volumeMode") or "Filesystem"

    @property
    def is_deleted(self) -> bool:
        """It stays while it is in use."""
        return "deletionTimestamp" in self.metadata

    @property
    def is_shared(self) -> bool:
        """Whether several nodes may mount it."""
        return bool(self.access_modes & {"ReadWriteMany", "ReadOnlyMany"})


class Claim(_Storage):
    """Its state is Pending, Bound or Lost."""

    __slots__ = ()

    def read(self, body: Body) -> None:
        super().read(body)
        phase = dig(body, "status", "phase")
        self.state = phase if phase in ("Bound", "Lost") else "Pending"

    @property
    def volume_name(self) -> str:
        return self.spec.get("volumeName") or ""

    @property
    def volume_ref(self) -> str:
        return f"{VOLUME}/{self.volume_name}"

    @property
    def selected_node(self) -> str | None:
        return self.annotations.get(SELECTED_NODE)

    @property
    def request(self) -> str:
        return str(dig(self.spec, "resources", "requests", "storage") or "0")


class Volume(_Storage):
    """Its state is Available, Bound, Released or Failed."""

    __slots__ = ("claim_key", "node_terms")

    def read(self, body: Body) -> None:
        super().read(body)
        phase, reference = dig(body, "status", "phase"), self.spec.get("claimRef")
        self.state = phase if phase in ("Bound", "Released", "Failed") else "Available"
        # Of the claim that it is bound to or set aside for.
        self.claim_key = f"{reference.get('namespace', '')}/{reference.get('name', '')}" if reference else None
        required = dig(self.spec, "nodeAffinity", "required")
        self.node_terms: list[NodeSelectorTerm] | None = (
            None if required is None else required.get("nodeSelectorTerms") or []
        )

    @property
    def zones(self) -> dict[str, list[str]]:
        """By label. It is how volumes said where they are before they had node affinity."""
        return {key: self.labels[key].split("__") for key in ZONE_LABELS if self.labels.get(key)}

    def is_kept_for(self, claim: Claim) -> bool:
        """One that an earlier claim of that name has released is not."""
        uid = dig(self.spec, "claimRef", "uid")
        return self.claim_key == claim.key and self.state in ("Available", "Bound") and uid in (None, "", claim.uid)

    def holds(self, claim: Claim) -> bool:
        offers = self.size >= claim.size and self.mode == claim.mode and claim.access_modes <= self.access_modes
        return offers and not self.is_deleted

    def is_open_to(self, claim: Claim) -> bool:
        """Whether it is free, and of the class and the labels that the claim asks for."""
        if self.claim_key or self.state != "Available" or self.class_name != claim.class_name:
            return False
        return matches_labels(claim.spec.get("selector") or {}, self.labels)


class StorageClass(Object):
    __slots__ = ()

    @property
    def provisioner(self) -> str:
        return self.body.get("provisioner") or ""

    @property
    def provisions(self) -> bool:
        return self.provisioner not in ("", NO_PROVISIONER)

    @property
    def waits_for_consumer(self) -> bool:
        return self.body.get("volumeBindingMode") == "WaitForFirstConsumer"

    @property
    def is_default(self) -> bool:
        return self.annotations.get(DEFAULT_CLASS) == "true"

    @property
    def node_terms(self) -> list[NodeSelectorTerm] | None:
        """Its allowedTopologies, as node affinity."""
        terms = [
            {
                "matchExpressions": [
                    {"key": rule.get("key", ""), "operator": "In", "values": rule.get("values") or []}
                    for rule in term.get("matchLabelExpressions") or ()
                ]
            }
            for term in self.body.get("allowedTopologies") or ()
        ]
        return cast(list[NodeSelectorTerm], terms) or None


STORAGE_TYPES: dict[str, type[Object]] = {CLAIM: Claim, VOLUME: Volume, STORAGE_CLASS: StorageClass}
