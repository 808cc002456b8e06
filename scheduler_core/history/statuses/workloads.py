"""The statuses of Kubernetes' own workloads, and of both kinds of CronJob."""

from collections import Counter
from operator import attrgetter

from scheduler_core.controllers.kubernetes.deployments import rollout_bounds
from scheduler_core.history.records import Record
from scheduler_core.history.statuses.moment import Moment, reported
from scheduler_core.history.statuses.pods import is_ready
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import Body, dig, given

_JOB_ENDINGS = {"Completed": ("SuccessCriteriaMet", "Complete"), "Failed": ("FailureTarget", "Failed")}


def active_pods(moment: Moment, owner: Record) -> list[Record]:
    pods = moment.dependents.of(owner.ref, "pod")
    return [pod for pod in pods if pod.ended is None and pod.data.get("deleted") is None]


def _observed(moment: Moment, workload: Record, body: Body) -> Body:
    """A controller here sees an edit at once. Until it has said so, `kubectl rollout status` waits."""
    return reported(moment, workload, body) | {"observedGeneration": body["metadata"]["generation"]}


def _replica_counts(moment: Moment, pods: list[Record], body: Body) -> Body:
    """The log has how many pods are wanted, and stands still while admission refuses one."""
    counts = {"replicas": len(pods), "readyReplicas": sum(is_ready(moment, pod) for pod in pods)}
    return counts if dig(body, "spec", "minReadySeconds") else counts | {"availableReplicas": counts["readyReplicas"]}


def _replica_set(moment: Moment, replica_set: Record, body: Body) -> Body:
    return _observed(moment, replica_set, body) | _replica_counts(moment, active_pods(moment, replica_set), body)


def _deployment(moment: Moment, deployment: Record, body: Body) -> Body:
    status = _observed(moment, deployment, body)
    made = {one: active_pods(moment, one) for one in moment.dependents.of(deployment.ref, "replicaset")}
    # The log has the size of the ReplicaSet with the present template, which may have made fewer pods.
    wanted = status.get("updatedReplicas", 0)
    sized = [one for one in made if given(dig(moment.state.manifest(one), "spec", "replicas"), 1) == wanted]
    updated = min(wanted, len(made[max(sized, key=attrgetter("seq"))])) if sized else wanted
    status |= _replica_counts(moment, [pod for pods in made.values() for pod in pods], body)
    status["updatedReplicas"] = updated
    sizes = sum(given(dig(moment.state.manifest(one), "spec", "replicas"), 1) for one in made)
    if (unavailable := sizes - status.get("availableReplicas", 0)) > 0:
        status["unavailableReplicas"] = unavailable
    return status | {"conditions": [_availability(body["spec"], status.get("availableReplicas", 0))]}


def _availability(spec: Body, available: int) -> Body:
    spare = rollout_bounds(spec, spec["replicas"])[1] if spec["strategy"]["type"] == "RollingUpdate" else 0
    holds = available >= spec["replicas"] - spare
    reason = "MinimumReplicasAvailable" if holds else "MinimumReplicasUnavailable"
    return {"type": "Available", "status": str(holds), "reason": reason}


def _stateful_set(moment: Moment, stateful_set: Record, body: Body) -> Body:
    status, pods = _observed(moment, stateful_set, body), active_pods(moment, stateful_set)
    status |= _replica_counts(moment, pods, body)
    status["replicas"] = len(moment.dependents.of(stateful_set.ref, "pod"))
    revisions = Counter(_revision(moment, pod, status, body.get("status") or {}) for pod in pods)
    status["currentReplicas"] = revisions[status.get("currentRevision")]
    status["updatedReplicas"] = revisions[status.get("updateRevision")]
    return status


def _revision(moment: Moment, pod: Record, status: Body, dumped: Body) -> str | None:
    """As the log names it. A dump's pods have the real cluster's name for it."""
    label = moment.label(pod, "controller-revision-hash")
    current, update = status.get("currentRevision"), status.get("updateRevision")
    if label in (current, update) or not dig(moment.state.manifest(pod), "metadata", "uid"):
        return label
    was_updated = (current, label) == (dumped.get("currentRevision"), dumped.get("updateRevision"))
    return update if was_updated else current


def _daemon_set(moment: Moment, daemon_set: Record, body: Body) -> Body:
    status = _observed(moment, daemon_set, body)
    unavailable = status.get("desiredNumberScheduled", 0) - status.get("numberAvailable", 0)
    return status | ({"numberUnavailable": unavailable} if unavailable > 0 else {})


def _job(moment: Moment, job: Record, body: Body) -> Body:
    status = reported(moment, job, body)
    if job.state == "Suspended":
        status["conditions"] = [{"type": "Suspended", "status": "True"}]
        status.pop("startTime", None)
    if job.state in _JOB_ENDINGS and job.data.get("status"):
        ended = status.pop("completionTime", None) if job.state == "Failed" else status.get("completionTime")
        holds = {"status": "True", "lastTransitionTime": ended}
        status["conditions"] = [{"type": word, **holds} for word in _JOB_ENDINGS[job.state]]
    return status


def _cron_job(moment: Moment, cron_job: Record, body: Body) -> Body:
    kind = KINDS["job" if cron_job.kind == "cronjob" else "vcjob"]
    head = {"apiVersion": kind.api_version, "kind": kind.api_kind, "namespace": cron_job.namespace}
    jobs = (job for job in moment.dependents.of(cron_job.ref, kind.name) if job.ended is None)
    active = [head | {"name": job.short_name, "uid": moment.state.uid(job)} for job in jobs]
    status = {key: value for key, value in reported(moment, cron_job, body).items() if key != "active"}
    return status | ({"active": active} if active else {})


STATUSES = {
    "replicaset": _replica_set,
    "deployment": _deployment,
    "statefulset": _stateful_set,
    "daemonset": _daemon_set,
    "job": _job,
    "cronjob": _cron_job,
    "cronvcjob": _cron_job,
}
