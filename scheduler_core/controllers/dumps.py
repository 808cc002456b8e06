"""Objects that came from a cluster: they are stored as they were, with their age, status and owner."""

from dataclasses import replace

from scheduler_core.admission.kinds import served
from scheduler_core.controllers.kubernetes.kubelet import Kubelet
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.ownership import controller_reference
from scheduler_core.controllers.volcano.jobs.phases import LIVE
from scheduler_core.manifests.kinds import KINDS, kind_of, make_ref
from scheduler_core.manifests.missing.daemon_sets import absent_daemon_sets
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model import codes
from scheduler_core.model.daemons import PART_OF_THE_NODE
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig, given, merge_patch
from scheduler_core.model.payloads import EventData
from scheduler_core.model.pods import ENDED, Pod, PodTemplate
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason

_PULL_FAILURES = ("ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName", "ImageInspectError")
_LONGEST_START = 300 * SECOND  # a pod bound for longer than this, and still not running, is taken to be stuck
_SERVICES = ("replicaset/", "statefulset/")


def _owner_of(manifest: Manifest) -> str | None:
    references = manifest.body["metadata"].get("ownerReferences") or [{}]
    return _referred_to(controller_reference(manifest.body) or references[0], manifest.namespace)


def _referred_to(reference: Body, namespace: str) -> str | None:
    if not reference.get("kind") or not reference.get("name"):
        return None
    if kind := kind_of(reference.get("apiVersion") or "", reference["kind"]):
        return make_ref(kind.name, namespace, reference["name"])
    return "/".join(filter(None, (reference["kind"].lower(), namespace, reference["name"])))


class Dump:
    def __init__(self, server: ApiServer, scenario: Scenario) -> None:
        self._server, self._cluster, self._settings = server, server.cluster, scenario.settings
        dumped = [manifest for manifest in scenario.manifests if manifest.dumped]
        self.refs = {manifest.ref for manifest in dumped}
        self._with_workloads = {manifest.namespace for manifest in dumped if KINDS[manifest.kind].workload}
        self._resubmitted = {job.ref for job in dumped if self._settings.resubmit and _is_live_vcjob(job)}
        if scenario.pools or any(one.kind == "node" and one.ref not in self.refs for one in scenario.manifests):
            for daemon_set in absent_daemon_sets(scenario.manifests):
                self._assume(daemon_set)

    def _assume(self, daemon_set: Manifest) -> None:
        built = self._server.build("daemonset", daemon_set.namespace, daemon_set.name, daemon_set.body, 0, None)
        self._cluster.add(built)
        message = "new nodes get the pods of DaemonSets that the dump lacks, as its nodes with like labels have them"
        self._cluster.warn(Problem("note", "assumed-daemonsets", message))

    def assumed_run_for(self, pod: Pod) -> int | None:
        """For the dump's pods, and those that its jobs have yet to make. A service's replacements run on."""
        assumed, owner = self._settings.assume_run_for, pod.owner or ""
        if assumed is None or owner.startswith(PART_OF_THE_NODE):
            return None
        from_dump = pod.is_dumped or (owner in self.refs and not owner.startswith(_SERVICES))
        return assumed if from_dump else None

    def adopt(self, manifest: Manifest, kubelet: Kubelet) -> None:
        manifest = replace(manifest, body=served(self._cluster, manifest.kind, manifest.body))
        owner, body = _owner_of(manifest), manifest.body
        if self._settings.resubmit and KINDS[manifest.kind].workload:
            leaves = manifest.kind == "pod" and "deletionTimestamp" in body["metadata"]
            if owner in self._resubmitted or (leaves and self._is_volcanos(body)):
                return
            body = self._as_submitted(manifest, owner)
        created = self._server.moment(dig(body, "metadata", "creationTimestamp"))
        if manifest.kind == "pod":
            pod = Pod(manifest.namespace, manifest.name, PodTemplate(body), created, owner)
            self._adopt_pod(pod, manifest.written or body, kubelet)
            return
        if manifest.kind == "resourcequota" and manifest.namespace not in self._with_workloads:
            self._server.quotas.trust_status(manifest.key, body)
        item = self._server.build(manifest.kind, manifest.namespace, manifest.name, body, created, owner)
        if manifest.kind == "queue" and dig(body, "status", "state") in ("Closing", "Closed"):
            item.state = body["status"]["state"]
        self._cluster.add(item)

    def recall_event(self, manifest: Manifest) -> None:
        event, moment = manifest.written or manifest.body, self._server.moment
        about = event.get("involvedObject") or {}
        ref = _referred_to(about, about.get("namespace") or manifest.namespace)
        if ref and not self._settings.resubmit:
            first = moment(
                event.get("firstTimestamp") or event.get("eventTime") or event["metadata"].get("creationTimestamp")
            )
            data: EventData = {
                "reason": event.get("reason", ""),
                "message": event.get("message", ""),
                "source": str(dig(event, "source", "component") or event.get("reportingComponent") or ""),
                "first": min(first, 0),
                "last": min(moment(event.get("lastTimestamp"), first), 0),
                "count": event.get("count") or 1,
            }
            self._cluster.log.add(self._cluster.now, "event", ref, event.get("type") or "Normal", data)

    def _as_submitted(self, manifest: Manifest, owner: str | None) -> Body:
        body, phase = manifest.body, dig(manifest.body, "status", "phase")
        if manifest.ref in self._resubmitted or (manifest.kind == "podgroup" and phase != "Completed"):
            return merge_patch(body, {"status": None})
        movable = manifest.kind == "pod" and not (owner or "").startswith(PART_OF_THE_NODE)
        if movable and phase not in ENDED and self._is_volcanos(body):
            return merge_patch(body, {"status": None, "spec": {"nodeName": None}})
        return body

    def _is_volcanos(self, pod: Body) -> bool:
        return dig(pod, "spec", "schedulerName") in self._cluster.flags.scheduler_names

    def _adopt_pod(self, pod: Pod, written: Body, kubelet: Kubelet) -> None:
        moment, status = self._server.moment, pod.body.get("status") or {}
        containers, phase = _container_statuses(pod.body), status.get("phase")
        pod.phase = (
            phase if phase in ENDED else "Running" if pod.node and phase in ("Running", "Unknown") else "Pending"
        )
        pod.nominated_node = None if pod.node else status.get("nominatedNodeName")
        if pod.node:
            pod.bound_at = moment(status.get("startTime"), pod.created)
        if pod.phase != "Pending":
            pod.started_at = moment(dig(containers, 0, "state", "running", "startedAt"), pod.bound_at or 0)
        elif pod.node:
            pod.reason = _why_not_running(pod, _container_statuses(written))
        pod.restarts = max((one.get("restartCount") or 0 for one in containers), default=0)
        if pod.phase in ENDED:
            pod.exit_code = dig(containers, 0, "state", "terminated", "exitCode")

        leaves = pod.metadata.get("deletionTimestamp")
        if leaves:
            grace = given(pod.metadata.get("deletionGracePeriodSeconds"), pod.template.grace_period // SECOND)
            pod.deleted_at, pod.reason = moment(leaves) - grace * SECOND, codes.DELETED("user", {})
        self._server.store_pod(pod)
        if leaves and moment(leaves) > 0 and "playground/stop-takes" not in pod.annotations:
            kubelet.remove_at(pod, moment(leaves))


def _is_live_vcjob(manifest: Manifest) -> bool:
    phase = dig(manifest.body, "status", "state", "phase") or "Pending"
    return manifest.kind == "vcjob" and phase in LIVE


def _container_statuses(pod: Body) -> list[Body]:
    status = pod.get("status") or {}
    return [*status.get("containerStatuses", []), *status.get("initContainerStatuses", [])]


def _why_not_running(pod: Pod, containers: list[Body]) -> Reason | None:
    waits = [(one, dig(one, "state", "waiting")) for one in containers if dig(one, "state", "waiting")]
    for container, wait in waits:
        if wait.get("reason") in _PULL_FAILURES:
            return codes.IMAGE_PULL(
                "kubelet",
                {
                    "container": container.get("name"),
                    "image": container.get("image"),
                    "waiting": wait["reason"],
                    "message": wait.get("message"),
                },
            )
    if (pod.bound_at or 0) >= -_LONGEST_START or pod.template.start_takes:
        return None
    told: Body = next(
        (wait for _, wait in waits if wait.get("reason") != "PodInitializing"), waits[0][1] if waits else {}
    )
    facts: codes.NotStarting = {"since": pod.bound_at, "waiting": told.get("reason"), "message": told.get("message")}
    return codes.NOT_STARTING("kubelet", facts)
