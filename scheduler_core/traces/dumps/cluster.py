"""The nodes, queues, classes and configuration that a dump shows, each from the moment that it can be traced to."""

from collections.abc import Iterator, Mapping, Sequence

from scheduler_core.manifests.kinds import KINDS, new_manifest
from scheduler_core.manifests.missing.daemon_sets import absent_daemon_sets
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.traces.dumps.times import PodLife, conditions, created, moment
from scheduler_core.traces.history import Version

ALWAYS = 0
_TROUBLE = "node.kubernetes.io/"  # the taints that follow from a node's conditions, and from a cordon
_LEFT_OUT = ("event", "service", "jobtemplate", "persistentvolumeclaim", "persistentvolume")


def cluster_of(scenario: Scenario, pods: Sequence[PodLife] = ()) -> list[Version]:
    """What is written by hand replaces what is dumped."""
    used: dict[str, tuple[int, int]] = {}  # by node: the first and the last binding
    for pod in pods:
        if pod.bound is not None:
            first, last = used.get(pod.node, (pod.bound, pod.bound))
            used[pod.node] = min(first, pod.bound), max(last, pod.bound)
    objects = sorted(filter(_is_of_the_cluster, scenario.documents), key=lambda one: not one.dumped)
    replaced = [one for one in objects if one.kind == "configmap" and not one.at][:-1]
    versions: list[Version] = []
    for one in objects:
        if one.kind == "node" and one.dumped:
            versions += _node(one.body, used.get(one.name))
        elif one not in replaced:
            versions.append(Version(ALWAYS, one.body))
    made = [*map(_with_selector, absent_daemon_sets(scenario.manifests)), *_classes(pods, {one.ref for one in objects})]
    return [*versions, *(Version(ALWAYS, body) for body in made)]


def _is_of_the_cluster(one: Manifest) -> bool:
    if one.kind == "priorityclass" and one.name.startswith("system-"):
        return False
    return one.kind == "daemonset" or not (KINDS[one.kind].workload or one.kind in _LEFT_OUT)


def _node(node: Body, used: tuple[int, int] | None) -> Iterator[Version]:
    """One that is cordoned or down now took pods until that began, or else until its last pod came."""
    joined = min([created(node) or ALWAYS, *(used or ())])
    taints = dig(node, "spec", "taints") or []
    lasting = [taint for taint in taints if not taint["key"].startswith(_TROUBLE)]
    healthy = node | {"spec": {"taints": lasting or None}}
    yield Version(joined, healthy)
    down = [one for one in conditions(node) if one["type"] == "Ready" and one["status"] != "True"]
    troubles = [taint for taint in taints if taint not in lasting and taint["effect"] != "PreferNoSchedule"]
    if down or troubles or dig(node, "spec", "unschedulable"):
        times = [*(moment(one, "lastTransitionTime") for one in down), *(moment(one, "timeAdded") for one in troubles)]
        since = min(filter(None, times), default=used[1] + 1000 if used else joined)
        yield Version(max(since, joined), merge_patch(healthy, {"spec": {"unschedulable": True}}))


def _with_selector(daemon_set: Manifest) -> Body:
    labels = dig(daemon_set.body, "spec", "template", "metadata", "labels") or {"app": daemon_set.name[:63]}
    spec = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}}
    return merge_patch(daemon_set.body, {"spec": spec})


def _classes(pods: Sequence[PodLife], present: set[str]) -> list[Body]:
    """Those that the dump lacks, as admission has left them on the pods."""
    found: dict[str, Body] = {}
    for spec in (pod.body.get("spec", {}) for pod in pods):
        if (name := spec.get("priorityClassName")) and not name.startswith("system-"):
            stated: Mapping[str, object] = {key: spec[key] for key in ("preemptionPolicy",) if key in spec}
            found[f"priorityclass/{name}"] = new_manifest("priorityclass", name) | {
                "value": spec.get("priority", 0),
                **stated,
            }
        if name := spec.get("runtimeClassName"):
            overhead = {"overhead": {"podFixed": spec["overhead"]}} if spec.get("overhead") else {}
            found[f"runtimeclass/{name}"] = new_manifest("runtimeclass", name) | {"handler": "runc", **overhead}
    return [body for ref, body in found.items() if ref not in present]
