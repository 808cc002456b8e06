"""Kubernetes' RuntimeClass admission plugin: the overhead and the placement that a class adds to its pods."""

from scheduler_core.admission.refusals import ADMISSION, forbidden, invalid
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import parse_resources


def with_runtime_class(cluster: Cluster, pod: str, spec: Body) -> Body:
    """Raises Refused."""
    runtime = _runtime_class(cluster, pod, spec.get("runtimeClassName"))
    overhead, own_selector = dig(runtime, "overhead", "podFixed"), spec.get("nodeSelector") or {}
    if spec.get("overhead") and parse_resources(spec["overhead"]) != parse_resources(overhead):
        if overhead:
            message = "Pod's Overhead doesn't match RuntimeClass's defined Overhead"
        else:
            message = "Pod Overhead set without corresponding RuntimeClass defined Overhead"
        raise forbidden("pods", pod, invalid("spec.overhead", f"pod rejected: {message}"))
    if not runtime:
        return spec
    selector = dig(runtime, "scheduling", "nodeSelector") or {}
    for key, value in selector.items():
        if own_selector.get(key, value) != value:
            sides = f"runtimeClass.scheduling.nodeSelector[{key}] = {value}; pod.spec.nodeSelector[{key}]"
            raise forbidden("pods", pod, invalid("spec.nodeSelector", f"conflict: {sides} = {own_selector[key]}"))
    brought = {
        "overhead": overhead,
        "nodeSelector": selector | own_selector,
        "tolerations": (spec.get("tolerations") or []) + (dig(runtime, "scheduling", "tolerations") or []),
    }
    return spec | {key: value for key, value in brought.items() if value}


def _runtime_class(cluster: Cluster, pod: str, name: str | None) -> Body:
    if not name:
        return {}
    if found := cluster.objects["runtimeclass"].get(name):
        return found.body
    facts: codes.NoRuntimeClass = {
        "message": f'pod rejected: RuntimeClass "{name}" not found',
        "runtimeClass": f"runtimeclass/{name}",
    }
    raise forbidden("pods", pod, codes.ADMISSION_RUNTIME_CLASS_MISSING(ADMISSION, facts))
