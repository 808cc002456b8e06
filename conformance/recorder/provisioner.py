"""Stands in for every storage driver: registers it on the nodes, and makes a volume for each claim handed to it."""

from collections.abc import Iterator, Sequence
from functools import partial

from conformance.corpus import hint
from conformance.facts import Object
from conformance.recorder.api import Api, path_of, path_to
from conformance.recorder.background import Background

_PROVISIONER = "volume.kubernetes.io/storage-provisioner"
_SELECTED_NODE = "volume.kubernetes.io/selected-node"
_PROVISIONED_BY = "pv.kubernetes.io/provisioned-by"
_ZONE, _HOSTNAME = "topology.kubernetes.io/zone", "kubernetes.io/hostname"
_ON_THE_NODE = (
    *("rancher.io/local-path", "hostpath.csi.k8s.io", "openebs.io/local", "topolvm.io"),
    *("local.csi.openebs.io", "zfs.csi.openebs.io"),
)


class Provisioner:
    def __init__(self, api: Api, background: Background, objects: Sequence[Object]) -> None:
        self._api, self._background = api, background
        self._drivers = sorted(set(_csi_drivers(objects)))
        self._registered = {item["metadata"]["name"] for item in objects if item["kind"] == "CSINode"}
        self._has_classes = any(item["kind"] == "StorageClass" for item in objects)

    def start(self) -> None:
        if self._drivers:
            self._background.watch("node", self._register)
        if self._has_classes:
            self._background.watch("persistentvolumeclaim", self._observe_claim)
            self._background.watch("persistentvolume", self._observe_volume)

    def _register(self, node: Object) -> None:
        """Volcano puts a driver's volumes only on nodes whose CSINode lists it."""
        if (name := node["metadata"]["name"]) not in self._registered:
            self._registered.add(name)
            spec = {"drivers": [{"name": driver, "nodeID": name} for driver in self._drivers]}
            self._api.create(
                {"apiVersion": "storage.k8s.io/v1", "kind": "CSINode", "metadata": {"name": name}, "spec": spec}
            )

    def _observe_claim(self, claim: Object) -> None:
        if _PROVISIONER in claim["metadata"].get("annotations", {}) and not claim["spec"].get("volumeName"):
            self._background.later(0, partial(self._provision, claim))  # a second volume of that name is refused

    def _observe_volume(self, volume: Object) -> None:
        is_ours = _PROVISIONED_BY in volume["metadata"].get("annotations", {})
        policy, phase = volume["spec"]["persistentVolumeReclaimPolicy"], volume["status"].get("phase")
        if is_ours and (policy, phase) == ("Delete", "Released"):
            self._background.later(0, partial(self._api.call, "DELETE", path_to(volume)))

    def _provision(self, claim: Object) -> None:
        storage_class = self._api.call("GET", path_of("storageclass", claim["spec"]["storageClassName"]))
        name = claim["metadata"]["annotations"].get(_SELECTED_NODE)
        if name or storage_class["volumeBindingMode"] == "Immediate":
            labels = self._api.call("GET", path_of("node", name))["metadata"]["labels"] if name else None
            self._api.create(_volume(claim, storage_class, topology(storage_class, claim, labels)))


def topology(storage_class: Object, claim: Object, node_labels: dict[str, str] | None) -> dict[str, str]:
    """The labels of the nodes that a new volume reaches: the selected node's, or without one the first allowed."""
    terms = [term["matchLabelExpressions"] for term in storage_class.get("allowedTopologies", [])]
    if node_labels is None:
        node_labels = {one["key"]: one["values"][0] for term in terms[:1] for one in term}
    if stated := hint(storage_class, "volume-topology"):
        keys = stated.replace(" ", "").split(",")
    elif storage_class["provisioner"] in _ON_THE_NODE:
        keys = [_HOSTNAME]
    elif terms:
        keys = [one["key"] for term in terms for one in term]
    else:
        keys = [] if any(mode.endswith("Many") for mode in claim["spec"]["accessModes"]) else [_ZONE]
    return {key: node_labels[key] for key in keys if key in node_labels}


def _csi_drivers(objects: Sequence[Object]) -> Iterator[str]:
    for item in objects:
        if item["kind"] == "StorageClass" and _is_csi(item["provisioner"]):
            yield item["provisioner"]
        elif item["kind"] == "PersistentVolume" and "csi" in item["spec"]:
            yield item["spec"]["csi"]["driver"]


def _is_csi(provisioner: str) -> bool:
    return "/" not in provisioner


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
    }
    spec |= {"csi": {"driver": driver, "volumeHandle": name}} if _is_csi(driver) else {"hostPath": {"path": f"/{name}"}}
    if labels:
        required = [{"key": key, "operator": "In", "values": [value]} for key, value in labels.items()]
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": required}]}}
    about = {"name": name, "annotations": {_PROVISIONED_BY: driver}}
    return {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": about, "spec": spec}
