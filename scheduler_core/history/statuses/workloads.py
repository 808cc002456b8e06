"""The statuses of Kubernetes' own workloads, and of both kinds of CronJob."""

from scheduler_core.history.records import Record
from scheduler_core.history.statuses.moment import Moment, reported
from scheduler_core.history.statuses.pods import is_ready
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import Body, dig, given


def active_pods(moment: Moment, owner: Record) -> list[Record]:
    pods = moment.dependents.of(owner.ref, "pod")
    return [pod for pod in pods if pod.ended is None and pod.data.get("deleted") is None]


def _replica_set(moment: Moment, replica_set: Record, body: Body) -> Body:
    """Its controller logs how many pods it wants, and nothing while admission refuses one."""
    pods = active_pods(moment, replica_set)
    counts = {"replicas": len(pods), "readyReplicas": sum(map(is_ready, pods))}
    if not dig(body, "spec", "minReadySeconds"):
        counts["availableReplicas"] = counts["readyReplicas"]
    return reported(moment, replica_set, body) | counts


def _deployment(moment: Moment, deployment: Record, body: Body) -> Body:
    status = reported(moment, deployment, body)
    sets = moment.dependents.of(deployment.ref, "replicaset")
    made = {one: len(active_pods(moment, one)) for one in sets}
    # The log has the size of the ReplicaSet with the present template, which is the one that is still making pods.
    updated = status.get("updatedReplicas", 0)
    sized = [one for one in sets if given(dig(moment.state.manifest(one), "spec", "replicas"), 1) == updated]
    if sized:
        updated = min(updated, made[max(sized, key=lambda one: one.seq)])
    return status | {"replicas": sum(made.values()), "updatedReplicas": updated}


def _stateful_set(moment: Moment, stateful_set: Record, body: Body) -> Body:
    pods = moment.dependents.of(stateful_set.ref, "pod")
    ready = sum(map(is_ready, active_pods(moment, stateful_set)))
    return reported(moment, stateful_set, body) | {"replicas": len(pods), "readyReplicas": ready}


def _job(moment: Moment, job: Record, body: Body) -> Body:
    status = reported(moment, job, body)
    if job.state == "Suspended":
        status["conditions"] = [{"type": "Suspended", "status": "True"}]
        status.pop("startTime", None)
    if job.state == "Failed" and job.data.get("status"):  # only one that succeeded has a completionTime
        ended = status.pop("completionTime", None)
        status["conditions"] = [{"lastTransitionTime": ended} | one for one in status.get("conditions", ())]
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
    "job": _job,
    "cronjob": _cron_job,
    "cronvcjob": _cron_job,
}
