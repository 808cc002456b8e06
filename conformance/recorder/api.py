"""A client for the recorder's own API server."""

import json
import ssl
from collections.abc import Iterator
from pathlib import Path

import httpx

from conformance.facts import Object

# The kinds that are read, and that a step may name.
KINDS = {
    "pod": ("v1", "Pod"),
    "node": ("v1", "Node"),
    "event": ("v1", "Event"),
    "vcjob": ("batch.volcano.sh/v1alpha1", "Job"),
    "podgroup": ("scheduling.volcano.sh/v1beta1", "PodGroup"),
    "queue": ("scheduling.volcano.sh/v1beta1", "Queue"),
}
_CLUSTER_SCOPED = {
    *("Node", "Namespace", "Queue", "PriorityClass", "HyperNode"),
    *("CustomResourceDefinition", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"),
}


class Refused(Exception):
    """The API server, or a webhook behind it, said no."""


def path_of(kind: str, name: str, namespace: str = "default") -> str:
    return f"{_collection(*KINDS[kind], namespace)}/{name}"


def _collection(api_version: str, kind: str, namespace: str | None) -> str:
    root = "/api/v1" if api_version == "v1" else f"/apis/{api_version}"
    plural = kind.lower() + ("es" if kind.endswith("s") else "s")
    return (
        f"{root}/namespaces/{namespace}/{plural}" if namespace and kind not in _CLUSTER_SCOPED else f"{root}/{plural}"
    )


class Api:
    def __init__(self, url: str, token: str, authority: Path) -> None:
        tls, headers = ssl.create_default_context(cafile=authority), {"Authorization": f"Bearer {token}"}
        self._client = httpx.Client(base_url=url, headers=headers, verify=tls, timeout=30, trust_env=False)

    def close(self) -> None:
        self._client.close()

    def call(self, method: str, path: str, body: Object | None = None) -> Object:
        headers = {"Content-Type": "application/merge-patch+json"} if method == "PATCH" else {}
        response = self._client.request(method, path, json=body, headers=headers)
        answer: Object = response.json() if response.text.startswith("{") else {}
        if not response.is_success:
            raise Refused(answer.get("message", response.text.strip()))
        return answer

    def create(self, item: Object) -> Object:
        namespace = item["metadata"].get("namespace", "default")
        return self.call("POST", _collection(item["apiVersion"], item["kind"], namespace), item)

    def all(self, kind: str) -> list[Object]:
        api_version, api_kind = KINDS[kind]
        items = self.call("GET", _collection(api_version, api_kind, None))["items"]
        return [item | {"apiVersion": api_version, "kind": api_kind} for item in items]

    def has_state(self, queue: str) -> bool:
        """Whether Volcano's controller has seen the queue."""
        return bool(self.call("GET", path_of("queue", queue)).get("status", {}).get("state"))

    def watch(self, kind: str, seconds: int) -> Iterator[Object]:
        path, query = _collection(*KINDS[kind], None), {"watch": 1, "timeoutSeconds": seconds}
        with self._client.stream("GET", path, params=query, timeout=seconds + 10) as response:
            yield from map(json.loads, response.raise_for_status().iter_lines())
