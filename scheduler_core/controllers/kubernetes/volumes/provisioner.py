"""Stands in for every provisioner. Only a real one knows which nodes its volumes reach, so that is assumed."""

import hashlib

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, Node
from scheduler_core.model.problems import Problem
from scheduler_core.model.selectors import Labels
from scheduler_core.model.specs import NodeSelectorTerm
from scheduler_core.model.volumes import (
    LOCAL_PROVISIONERS,
    VOLUME,
    VOLUME_TOPOLOGY,
    ZONE,
    Claim,
    StorageClass,
    labels_within,
    within,
)

_HOSTNAME = "kubernetes.io/hostname"


def provisioned_volume(cluster: Cluster, claim: Claim, of_class: StorageClass, node: Node | None) -> Body:
    """`node` is that of its first consumer, if the class waits for one."""
    keys, is_guess = _topology_keys(cluster, claim, of_class)
    labels = node.labels if node else _any_place(cluster, claim, of_class, keys)
    spec = {
        "capacity": {"storage": claim.request},
        "accessModes": claim.spec.get("accessModes") or [],
        "volumeMode": claim.mode,
        "storageClassName": of_class.name,
        "persistentVolumeReclaimPolicy": of_class.body.get("reclaimPolicy") or "Delete",
        "csi": {"driver": of_class.provisioner},
    }
    if rules := [{"key": key, "operator": "In", "values": [labels[key]]} for key in keys if key in labels]:
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": rules}]}}
        if is_guess:
            message = (
                f"a new volume of {of_class.ref} is assumed to reach only the nodes of one {' and '.join(keys)}; "
                f"the annotation {VOLUME_TOPOLOGY} on the class names another label, or `none`"
            )
            cluster.warn(Problem("note", "assumed-volume-topology", message))
    return new_manifest(VOLUME, f"pvc-{claim.uid}") | {"spec": spec, "status": {"phase": "Bound"}}


def _topology_keys(cluster: Cluster, claim: Claim, of_class: StorageClass) -> tuple[list[str], bool]:
    """The node labels that a volume of the class is tied to, and whether that is only a guess."""
    if stated := of_class.annotations.get(VOLUME_TOPOLOGY):
        return [] if stated == "none" else [key.strip() for key in stated.split(",")], False
    dumped = (one for one in cluster.storage.volumes.values() if one.is_dumped)
    if sibling := next((one for one in dumped if one.class_name == of_class.name), None):
        return _keys(sibling.node_terms), False
    if of_class.provisioner in LOCAL_PROVISIONERS:
        return [_HOSTNAME], False
    if of_class.node_terms:
        return _keys(of_class.node_terms), False
    return [] if claim.is_shared else [ZONE], True


def _keys(terms: list[NodeSelectorTerm] | None) -> list[str]:
    rules = (rule for term in terms or () for rule in term.get("matchExpressions") or ())
    return list(dict.fromkeys(rule.get("key", "") for rule in rules))


def _any_place(cluster: Cluster, claim: Claim, of_class: StorageClass, keys: list[str]) -> Labels:
    """With no pod to go by, it falls to the seed, among the places that the class allows and that have a node."""
    terms, seed = of_class.node_terms, cluster.ties.seed
    places: list[Labels] = [
        labels
        for node in (cluster.nodes.values() if keys else ())
        if within(terms, labels := node.labels) and any(key in labels for key in keys)
    ]

    def lot(labels: Labels) -> bytes:
        return hashlib.blake2b(repr((seed, claim.key, [labels.get(key) for key in keys])).encode()).digest()

    if not places:
        return labels_within(terms)
    return places[cluster.ties.choice(claim.ref, len(places), places.index(min(places, key=lot)))]
