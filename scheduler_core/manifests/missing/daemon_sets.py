"""DaemonSets that a dump lacks, as far as their pods show them. A node that is added would have those pods too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scheduler_core.manifests.kinds import make_ref, new_manifest
from scheduler_core.manifests.scenario import Manifest
from scheduler_core.model.daemons import runs_on, target_node
from scheduler_core.model.objects import Body, Node, dig, merge_patch
from scheduler_core.model.specs import REQUIRED

# What binding and admission gave the pod. Admission gives some of it again.
_ASSIGNED = ("nodeName", "priority", "preemptionPolicy", "overhead", "runtimeClassName")


def absent_daemon_sets(manifests: Sequence[Manifest]) -> Iterator[Manifest]:
    """Each has a pod on just those dumped nodes that have one now."""
    present = {manifest.ref for manifest in manifests}
    pods: defaultdict[tuple[str, str], list[Manifest]] = defaultdict(list)
    for pod in (manifest for manifest in manifests if manifest.dumped and manifest.kind == "pod"):
        for owner in pod.body["metadata"].get("ownerReferences", ()):
            if owner["kind"] == "DaemonSet" and make_ref("daemonset", pod.namespace, owner["name"]) not in present:
                pods[pod.namespace, owner["name"]].append(pod)
    nodes = [Node(one.name, one.body, 0) for one in manifests if pods and one.dumped and one.kind == "node"]
    for (namespace, name), own in pods.items():
        newest, specs = own[-1], [pod.body.get("spec", {}) for pod in own]
        spec = merge_patch(specs[-1], dict.fromkeys(_ASSIGNED) | _requiring(None))
        priority_class = spec.get("priorityClassName", "")
        if f"priorityclass/{priority_class}" not in present and not priority_class.startswith("system-"):
            spec.pop("priorityClassName", None)
        if term := _lost_affinity(spec, nodes, {one.get("nodeName") or target_node(one) for one in specs}):
            spec = merge_patch(spec, _requiring({"nodeSelectorTerms": [term]}))
        metadata = newest.body["metadata"]
        uid = next(owner.get("uid") for owner in metadata["ownerReferences"] if owner["kind"] == "DaemonSet")
        body = new_manifest("daemonset", name, namespace=namespace, uid=uid or name)
        body["spec"] = {"template": {"metadata": {"labels": dig(metadata, "labels") or {}}, "spec": spec}}
        yield Manifest("daemonset", namespace, name, body, 0, newest.locate, dumped=True)


def _requiring(selector: Body | None) -> Body:
    return {"affinity": {"nodeAffinity": {REQUIRED: selector}}}


def _lost_affinity(spec: Body, nodes: list[Node], served: set[str | None]) -> Body | None:
    """A pod's pin has replaced its node affinity. That is taken to be the labels that set its nodes apart."""
    others = [node for node in nodes if node.name not in served and runs_on(spec, node)]
    if not others:
        return None
    own = [node.labels for node in nodes if node.name in served] or [{}]
    shared = {key: value for key, value in own[0].items() if all(labels.get(key) == value for labels in own)}
    shared.pop("kubernetes.io/hostname", None)
    telling = {key: value for key, value in shared.items() if any(node.labels.get(key) != value for node in others)}
    alike = [node.name for node in others if telling.items() <= node.labels.items()]
    return {
        "matchExpressions": [{"key": key, "operator": "In", "values": [value]} for key, value in telling.items()],
        "matchFields": [{"key": "metadata.name", "operator": "NotIn", "values": [name]} for name in alike],
    }
