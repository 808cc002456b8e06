"""Fields that decide whether, when or where a pod runs, and that the simulation passes over."""

from collections.abc import Iterator

from scheduler_core.manifests.scenario import Path
from scheduler_core.model.objects import Body, dig

_NAMESPACE_SELECTOR = "scheduler.alpha.kubernetes.io/node-selector"
DRA = "dynamic resource allocation is not simulated; each claim is assumed to be met on every node"
_OF_PODS = {
    "readinessGates": "each is assumed to be met as soon as the pod runs",
    "workloadRef": "kube-scheduler places each pod by itself",
    "schedulingGroup": "kube-scheduler places each pod by itself",
}


def of_pod(spec: Body) -> Iterator[tuple[Path, str]]:
    """Where each is, and the warning."""
    for field, instead in _OF_PODS.items():
        if spec.get(field):
            yield (field,), f"{field} is not simulated; {instead}"
    system = dig(spec, "os", "name") or "linux"
    if system != "linux" and dig(spec, "nodeSelector", "kubernetes.io/os") != system:
        yield ("os",), "os is not simulated; no scheduler reads it, and a kubelet of another system would fail the pod"
    for index, container in enumerate(spec.get("containers", [])):
        if container.get("restartPolicy"):
            yield ("containers", index), "a container's own restartPolicy is not simulated; the pod's counts"


def of_object(kind: str, body: Body) -> Iterator[tuple[Path, str]]:
    if kind == "namespace" and dig(body, "metadata", "annotations", _NAMESPACE_SELECTOR):
        instead = "the admission plugin PodNodeSelector is assumed to be off, as it is by default"
        yield ("metadata", "annotations", _NAMESPACE_SELECTOR), f"{_NAMESPACE_SELECTOR} is not simulated; {instead}"
    for index, task in enumerate((dig(body, "spec", "tasks") or []) if kind in ("vcjob", "jobtemplate") else []):
        if task.get("topologyPolicy") not in (None, "", "none"):
            yield ("spec", "tasks", index, "topologyPolicy"), "topologyPolicy is not simulated; NUMA limits no pod"
