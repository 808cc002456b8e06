"""A client for the recorder's own API server."""

import json
import re
import ssl
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

import httpx

from conformance.facts import Object

# The kinds that a step may name.
KINDS = {
    "pod": ("v1", "Pod"),
    "node": ("v1", "Node"),
    "event": ("v1", "Event"),
    "namespace": ("v1", "Namespace"),
    "service": ("v1", "Service"),
    "resourcequota": ("v1", "ResourceQuota"),
    "limitrange": ("v1", "LimitRange"),
    "persistentvolume": ("v1", "PersistentVolume"),
    "persistentvolumeclaim": ("v1", "PersistentVolumeClaim"),
    "storageclass": ("storage.k8s.io/v1", "StorageClass"),
    "deployment": ("apps/v1", "Deployment"),
    "replicaset": ("apps/v1", "ReplicaSet"),
    "statefulset": ("apps/v1", "StatefulSet"),
    "daemonset": ("apps/v1", "DaemonSet"),
    "job": ("batch/v1", "Job"),
    "cronjob": ("batch/v1", "CronJob"),
    "poddisruptionbudget": ("policy/v1", "PodDisruptionBudget"),
    "priorityclass": ("scheduling.k8s.io/v1", "PriorityClass"),
    "runtimeclass": ("node.k8s.io/v1", "RuntimeClass"),
    "vcjob": ("batch.volcano.sh/v1alpha1", "Job"),
    "cronvcjob": ("batch.volcano.sh/v1alpha1", "CronJob"),
    "podgroup": ("scheduling.volcano.sh/v1beta1", "PodGroup"),
    "queue": ("scheduling.volcano.sh/v1beta1", "Queue"),
    "hypernode": ("topology.volcano.sh/v1alpha1", "HyperNode"),
}
_SHORT_NAMES = {"pv": "persistentvolume", "pvc": "persistentvolumeclaim", "pdb": "poddisruptionbudget"}
_CLUSTER_SCOPED = {
    *("Node", "Namespace", "Queue", "PriorityClass", "RuntimeClass", "HyperNode"),
    *("PersistentVolume", "StorageClass", "CSIDriver", "CSINode", "VolumeAttachment"),
    *("CustomResourceDefinition", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"),
}


class Refused(Exception):
    """The API server, or a webhook behind it, said no."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


def path_of(kind: str, name: str, namespace: str = "default") -> str:
    return f"{_collection(*KINDS[_SHORT_NAMES.get(kind, kind)], namespace)}/{name}"


def path_to(item: Object) -> str:
    metadata = item["metadata"]
    return f"{_collection(item['apiVersion'], item['kind'], metadata.get('namespace', 'default'))}/{metadata['name']}"


def _collection(api_version: str, kind: str, namespace: str | None) -> str:
    root = "/api/v1" if api_version == "v1" else f"/apis/{api_version}"
    plural = re.sub("y$", "ie", re.sub("s$", "se", kind.lower())) + "s"
    return (
        f"{root}/namespaces/{namespace}/{plural}" if namespace and kind not in _CLUSTER_SCOPED else f"{root}/{plural}"
    )


def _answer(response: httpx.Response) -> Object:
    answer: Object = response.json() if response.text.startswith("{") else {}
    if not response.is_success:
        raise Refused(answer.get("message", response.text.strip()), response.status_code)
    return answer


class Api:
    def __init__(self, url: str, token: str, authority: Path) -> None:
        tls, headers = ssl.create_default_context(cafile=authority), {"Authorization": f"Bearer {token}"}
        self._client = httpx.Client(base_url=url, headers=headers, verify=tls, timeout=30, trust_env=False)

    def close(self) -> None:
        self._client.close()

    def call(self, method: str, path: str, body: Object | None = None) -> Object:
        headers = {"Content-Type": "application/merge-patch+json"} if method == "PATCH" else {}
        return _answer(self._client.request(method, path, json=body, headers=headers))

    def has(self, path: str) -> bool:
        return self._client.get(path).is_success

    def apply(self, item: Object) -> None:
        """On the server's side, so one request creates or updates it."""
        headers, query = {"Content-Type": "application/apply-patch+yaml"}, {"fieldManager": "recorder"}
        _answer(self._client.patch(path_to(item), json=item, headers=headers, params=query))

    def create(self, item: Object, dry_run: bool = False) -> Object:
        namespace = item["metadata"].get("namespace", "default")
        return self.call(
            "POST", _collection(item["apiVersion"], item["kind"], namespace) + "?dryRun=All" * dry_run, item
        )

    def all(self, kind: str, selector: str = "") -> list[Object]:
        api_version, api_kind = KINDS[kind]
        items = self.call("GET", f"{_collection(api_version, api_kind, None)}?labelSelector={quote(selector)}")["items"]
        return [item | {"apiVersion": api_version, "kind": api_kind} for item in items]

    def has_state(self, queue: str) -> bool:
        """Whether Volcano's controller has seen the queue."""
        return bool(self.call("GET", path_of("queue", queue)).get("status", {}).get("state"))

    def watch(self, kind: str, seconds: int) -> Iterator[Object]:
        path, query = _collection(*KINDS[kind], None), {"watch": 1, "timeoutSeconds": seconds}
        with self._client.stream("GET", path, params=query, timeout=seconds + 10) as response:
            yield from map(json.loads, response.raise_for_status().iter_lines())
