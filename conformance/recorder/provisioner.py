"""Stands in for every dynamic provisioner: makes a volume for each claim that Kubernetes hands to one."""

from functools import partial

from conformance.facts import Object
from conformance.recorder.api import Api, path_of, path_to
from conformance.recorder.background import Background

_PROVISIONER = "volume.kubernetes.io/storage-provisioner"
_SELECTED_NODE = "volume.kubernetes.io/selected-node"
_PROVISIONED_BY = "pv.kubernetes.io/provisioned-by"
_ZONE = "topology.kubernetes.io/zone"


class Provisioner:
    def __init__(self, api: Api, background: Background) -> None:
        self._api, self._background = api, background

    def observe_claim(self, claim: Object) -> None:
        if _PROVISIONER in claim["metadata"].get("annotations", {}) and not claim["spec"].get("volumeName"):
            self._background.later(0, partial(self._provision, claim))  # a second volume of that name is refused

    def observe_volume(self, volume: Object) -> None:
        is_ours = _PROVISIONED_BY in volume["metadata"].get("annotations", {})
        policy, phase = volume["spec"]["persistentVolumeReclaimPolicy"], volume["status"].get("phase")
        if is_ours and (policy, phase) == ("Delete", "Released"):
            self._background.later(0, partial(self._api.call, "DELETE", path_to(volume)))

    def _provision(self, claim: Object) -> None:
        storage_class = self._api.call("GET", path_of("storageclass", claim["spec"]["storageClassName"]))
        name = claim["metadata"]["annotations"].get(_SELECTED_NODE)
        if name or storage_class["volumeBindingMode"] == "Immediate":
            labels = self._api.call("GET", path_of("node", name))["metadata"]["labels"] if name else None
            self._api.create(_volume(claim, storage_class, topology(storage_class, labels)))


def topology(storage_class: Object, node_labels: dict[str, str] | None) -> dict[str, str]:
    """The selected node's, by the keys that the class names or else by zone. Without a node, the first allowed."""
    terms = [term["matchLabelExpressions"] for term in storage_class.get("allowedTopologies", [])]
    if node_labels is None:
        return {one["key"]: one["values"][0] for term in terms[:1] for one in term}
    keys = [one["key"] for term in terms for one in term] or [_ZONE]
    return {key: node_labels[key] for key in keys if key in node_labels}


def _volume(claim: Object, storage_class: Object, labels: dict[str, str]) -> Object:
    metadata, asked = claim["metadata"], claim["spec"]
    name, driver = f"pvc-{metadata['uid']}", metadata["annotations"][_PROVISIONER]
    spec = {
        "capacity": asked["resources"]["requests"],
        "accessModes": asked["accessModes"],
        "volumeMode": asked["volumeMode"],
        "storageClassName": asked["storageClassName"],
        "persistentVolumeReclaimPolicy": storage_class["reclaimPolicy"],
        "claimRef": {key: metadata[key] for key in ("namespace", "name", "uid")},
        "csi": {"driver": driver.replace("/", "."), "volumeHandle": name},  # a driver's name has no slash
    }
    if labels:
        required = [{"key": key, "operator": "In", "values": [value]} for key, value in labels.items()]
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": required}]}}
    about = {"name": name, "annotations": {_PROVISIONED_BY: driver}}
    return {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": about, "spec": spec}
