"""What `kubectl apply`, `cordon` and `drain` ask of the API server. kubectl itself starts too slowly to keep time."""

from collections.abc import Sequence
from functools import partial
from http import HTTPStatus

from conformance.facts import Object
from conformance.recorder.api import Api, Refused, path_to
from conformance.recorder.background import Background

_EVICT_AGAIN_AFTER = 5


class Kubectl:
    def __init__(self, api: Api, background: Background) -> None:
        self._api, self._background = api, background
        self._applied: dict[str, Object] = {}

    def apply(self, item: Object) -> None:
        if "name" not in item["metadata"]:  # it has a generateName
            self._api.create(item)
            return
        path = path_to(item)
        if self._api.has(path):
            self._api.call("PATCH", path, merge_patch(self._applied.get(path, {}), item))
        else:
            self._api.create(item)
        self._applied[path] = item

    def cordon(self, node: Object, unschedulable: bool = True) -> None:
        self._api.call("PATCH", path_to(node), {"spec": {"unschedulable": unschedulable}})

    def drain(self, nodes: Sequence[Object]) -> None:
        """With --ignore-daemonsets and --force, and all nodes at once."""
        for node in nodes:
            self.cordon(node)
        names = {node["metadata"]["name"] for node in nodes}
        self._evict([pod for pod in self._api.all("pod") if pod["spec"].get("nodeName") in names and not _stays(pod)])

    def _evict(self, pods: Sequence[Object]) -> None:
        forbidden = []
        for pod in pods:
            metadata = pod["metadata"]
            eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": metadata["name"]}}
            eviction["deleteOptions"] = {"preconditions": {"uid": metadata["uid"]}}
            try:
                self._api.call("POST", f"{path_to(pod)}/eviction", eviction)
            except Refused as refusal:
                if refusal.status == HTTPStatus.TOO_MANY_REQUESTS:
                    forbidden.append(pod)
        if forbidden:
            self._background.later(_EVICT_AGAIN_AFTER, partial(self._evict_again, forbidden))

    def _evict_again(self, pods: Sequence[Object]) -> None:
        """Whoever uncordons a node has given up its drain."""
        cordoned = {node["metadata"]["name"] for node in self._api.all("node") if node["spec"].get("unschedulable")}
        self._evict([pod for pod in pods if pod["spec"]["nodeName"] in cordoned])


def merge_patch(before: Object, after: Object) -> Object:
    """Sets all that is applied now, and removes what only was before. What others have set stays."""
    patch: Object = dict.fromkeys(before)
    for key, value in after.items():
        nested = isinstance(value, dict) and isinstance(before.get(key), dict)
        patch[key] = merge_patch(before[key], value) if nested else value
    for key in ("labels", "annotations"):  # kubectl too leaves the keys that it never applied
        if key not in after and isinstance(before.get(key), dict):
            patch[key] = dict.fromkeys(before[key])
    return patch


def _stays(pod: Object) -> bool:
    is_daemon = any(owner["kind"] == "DaemonSet" for owner in pod["metadata"].get("ownerReferences", []))
    return is_daemon and pod["status"]["phase"] not in ("Succeeded", "Failed")
