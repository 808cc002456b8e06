"""Roughly what pods a workload will ask for, without running its controller: enough to size nodes by."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from scheduler_core.manifests.scenario import Manifest
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.fields import read_fields
from scheduler_core.manifests.schema.pods import POD_SPEC
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.pods import container_request, pod_request
from scheduler_core.model.resources import Resources, parse_resources
from scheduler_core.model.spark import SparkSettings

_COPIES = ("replicas", "parallelism", "size", "numOfHosts")


@dataclass(frozen=True)
class Demand:
    """So many like pods."""

    spec: Body
    request: Resources
    count: int


def demands_of(manifest: Manifest, manifests: Sequence[Manifest]) -> list[Demand]:
    spec = manifest.body.get("spec", {})
    if manifest.kind == "podgroup":
        members = max(spec.get("minMember", 1), 1)
        minimum = parse_resources(spec.get("minResources"))
        plain = [name for name in minimum if not name.startswith(("requests.", "limits.", "count/", "pods"))]
        return [Demand({}, {name: -(-minimum[name] // members) for name in plain}, members)]
    if manifest.kind == "sparkapplication":
        return [_spark_role(spec, role) for role in ("driver", "executor")]
    if manifest.kind == "trainjob":
        name = dig(spec, "runtimeRef", "name")
        runtime = next((m for m in manifests if m.kind.endswith("trainingruntime") and m.name == name), None)
        nodes = dig(spec, "trainer", "numNodes") or dig(runtime and runtime.body, "spec", "mlPolicy", "numNodes") or 1
        own = pod_request({"containers": [{"resources": dig(spec, "trainer", "resourcesPerNode")}]})
        found = _templates(runtime, nodes) if runtime else [Demand({}, {}, nodes)]
        patches = [patch.spec for patch in _templates(manifest)]
        return [Demand(reduce(merge_patch, patches, each.spec), each.request | own, each.count) for each in found]
    return list(_templates(manifest))


def _templates(manifest: Manifest, copies: int = 1) -> Iterator[Demand]:
    for path, field, spec in read_fields(SCHEMAS[manifest.kind], manifest.body):
        if field is POD_SPEC:
            holders = (dig(manifest.body, *path[:depth]) for depth in range(len(path)))
            counts = (count for holder in holders for key in _COPIES if type(count := dig(holder, key)) is int)
            yield Demand(spec, pod_request(spec), copies * math.prod(max(count, 1) for count in counts))


def _spark_role(spec: Body, role: str) -> Demand:
    pod, settings = spec.get(role, {}), SparkSettings(spec)
    layers = [dig(pod, "template", "spec") or {}, pod, {"nodeSelector": settings.node_selector(role)}]
    request = container_request({"resources": settings.resources(role)})
    return Demand(reduce(merge_patch, layers), request, max(settings.executors, 1) if role == "executor" else 1)
