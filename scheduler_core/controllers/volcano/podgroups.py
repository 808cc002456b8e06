"""Volcano's PodGroup controller: a group for each pod that names none, shared among the pods of one owner."""

from contextlib import suppress
from functools import partial

from scheduler_core.admission.quota import quantities, quota_usage, stated_total
from scheduler_core.admission.refusals import Refused
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.ownership import controller_reference
from scheduler_core.controllers.runtime.workload import creation_refused, is_active
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Body, Object
from scheduler_core.model.pods import QUEUE_ANNOTATION, Counting, Pod, pod_request
from scheduler_core.model.resources import add_resources
from scheduler_core.releases import Release

# What a pod and its group or job pass to one another.
SHARED_LABELS = ("volcano.sh/preemptable", "volcano.sh/cooldown-time")
SHARED_ANNOTATIONS = (
    *SHARED_LABELS,
    *("volcano.sh/revocable-zone", "volcano.sh/jdb-min-available", "volcano.sh/jdb-max-unavailable"),
)
_CONTROLLER = "podgroup-controller"
_SETS = ("replicaset", "statefulset")


def picked(values: dict[str, str], keys: tuple[str, ...]) -> dict[str, str]:
    return {key: values[key] for key in keys if key in values}


def group_body(spec: Body, labels: Body | None = None, annotations: Body | None = None) -> Body:
    metadata = {key: value for key, value in (("labels", labels), ("annotations", annotations)) if value}
    spec = {key: value for key, value in spec.items() if value not in (None, "", [])}
    return {"apiVersion": "scheduling.volcano.sh/v1beta1", "kind": "PodGroup", "metadata": metadata, "spec": spec}


class GroupController:
    def __init__(self, server: ApiServer) -> None:
        self._server, self._cluster = server, server.cluster
        self._ungrouped: dict[Pod, int] = {}  # since when
        self._cluster.watch("pod", self._on_pod)
        for kind in _SETS:
            if self._cluster.release.has(f"{kind}-podgroup-removed"):
                self._cluster.watch(kind, self._on_set)
        self._with_spare = tuple(f"{kind}/" for kind in _SETS if self._cluster.release.has(f"{kind}-spare-podgroup"))

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if event != "added" or pod.template.scheduler_name not in self._cluster.flags.controller_names:
            return
        if pod.group is None:
            self._ungrouped[pod] = self._cluster.now
            self._server.work.add(self._group_pods)
        elif pod.owner and pod.owner.startswith(self._with_spare):
            self._server.work.add(partial(self._make_spare_group, pod))

    def _make_spare_group(self, pod: Pod) -> None:
        with suppress(Refused):  # Volcano only logs it
            self._owners_group(pod)

    def _on_set(self, workload: Object, event: WatchEvent) -> None:
        if event == "edited" and workload.spec.get("replicas") == 0:
            reason = codes.SCALED_DOWN(_CONTROLLER, {"owner": workload.ref, "replicas": 0})
            if group := self._cluster.groups.get(f"{workload.namespace}/podgroup-{workload.uid}"):
                self._server.work.add(partial(self._server.delete, group, reason))

    def _group_pods(self) -> None:
        pods, self._ungrouped = self._ungrouped, {}
        for pod, since in pods.items():
            try:
                if pod.state != GONE and pod.group is None and is_active(pod):
                    self._group(pod)
            except Refused as refusal:
                self._ungrouped[pod] = since
                reason = creation_refused(_CONTROLLER, refusal, "podgroup", since)
                if pod.node is None and reason != pod.reason:
                    pod.reason = reason
                    self._cluster.report(pod)
        (self._server.work.failed if self._ungrouped else self._server.work.forget)(self._group_pods)

    def _group(self, pod: Pod) -> None:
        key = self._owners_group(pod)
        if pod.node is None:
            pod.reason = None
        self._cluster.join_group(pod, key)

    def _owners_group(self, pod: Pod) -> str:
        """Its key. It is made if need be."""
        owner = self._cluster.find(pod.owner) if pod.owner else None
        uid = owner.uid if owner else (controller_reference(pod.body) or {}).get("uid") or pod.uid
        key = f"{pod.namespace}/podgroup-{uid}"
        if key not in self._cluster.groups:
            inherits = owner is not None and owner.kind in ("replicaset", "statefulset", "job")
            annotations = owner.annotations if owner and inherits else {}
            body = _body_for(self._cluster.release, pod, annotations)
            self._server.create("podgroup", pod.namespace, f"podgroup-{uid}", body, pod.owner or pod.ref)
        return key


def min_member(owner_annotations: dict[str, str]) -> int:
    asked = owner_annotations.get("scheduling.volcano.sh/group-min-member", "")
    return int(asked) if asked.isdecimal() and len(asked) < 10 else 1


def _body_for(release: Release, pod: Pod, owner_annotations: dict[str, str]) -> Body:
    members = min_member(owner_annotations) if release.has("group-min-member") else 1
    counted = counted_in_minimum(release, pod.spec)
    usage = quota_usage(pod_request(counted), stated_total(counted, "limits"))
    mode, tier = (pod.annotations.get(f"volcano.sh/network-topology-{key}") for key in ("mode", "highest-tier"))
    spec = {
        "minMember": members,
        "minResources": quantities(add_resources({}, usage, members)) if members else {},
        "queue": pod.annotations.get(QUEUE_ANNOTATION),
        "priorityClassName": pod.spec.get("priorityClassName"),
        "networkTopology": topology_from(mode, tier) if release.has("topology-from-annotations") else None,
    }
    inherited = volcano_annotations(owner_annotations)
    return group_body(spec, picked(pod.labels, SHARED_LABELS), inherited | picked(pod.annotations, SHARED_ANNOTATIONS))


def counted_in_minimum(release: Release, spec: Body) -> Body:
    """A pod's spec, without what the release's controllers do not know to count."""
    counting = Counting(release.has("minresources-counts-sidecars"), release.has("minresources-counts-pod-level"))
    return counting.known_part(spec)


def volcano_annotations(annotations: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in annotations.items() if key.startswith("volcano.sh/")}


def topology_from(mode: str | None, tier: str | None) -> Body | None:
    if mode is None and tier is None:
        return None
    topology: Body = {"mode": "soft" if (mode or "").lower() == "soft" else "hard"}
    return topology | {"highestTierAllowed": int(tier)} if tier and tier.isdecimal() and len(tier) < 10 else topology
