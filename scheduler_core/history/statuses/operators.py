"""The statuses of operators' workloads. All are logged in the training operator's words, and get their own here."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from scheduler_core.controllers.operators.plan import gang_resources
from scheduler_core.controllers.operators.ray import worker_count
from scheduler_core.history.records import Record
from scheduler_core.history.statuses.moment import Moment, reported
from scheduler_core.history.statuses.pods import is_ready
from scheduler_core.history.statuses.workloads import active_pods
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.suffixes import template_hash

_LWS_GROUP = "leaderworkerset.sigs.k8s.io/group-index"


def _train_job(moment: Moment, job: Record, body: Body) -> Body:
    """Trainer has no condition for one that is under way."""
    word = {"Completed": "Complete", "Failed": "Failed", "Suspended": "Suspended"}.get(job.state)
    return {"conditions": [moment.condition(word, True, job.since)]} if word else {}


def _spark_application(moment: Moment, application: Record, body: Body) -> Body:
    pods = moment.dependents.of(application.ref, "pod")
    drivers = [pod for pod in pods if moment.label(pod, "spark-role") == "driver"]
    status: Body = {"lastSubmissionAttemptTime": moment.date(drivers[0].created)} if drivers else {}
    if application.state != "Pending" or drivers:
        word = "SUBMITTED" if application.state == "Pending" else application.state.upper()
        status["applicationState"] = {"state": word}
    return status | ({} if application.ended is None else {"terminationTime": moment.date(application.ended)})


def _ray_cluster(moment: Moment, cluster: Record, body: Body) -> Body:
    spec = body.get("spec") or {}
    workers = [(group.get("template"), worker_count(group)) for group in spec.get("workerGroupSpecs") or []]
    wanted = gang_resources([(dig(spec, "headGroupSpec", "template"), 1), *workers])
    running = _ray_nodes(moment, cluster)
    status = {
        "desiredWorkerReplicas": sum(count for _, count in workers),
        "availableWorkerReplicas": running["worker"],
        "desiredCPU": wanted.get("cpu", "0"),
        "desiredMemory": wanted.get("memory", "0"),
        "desiredGPU": next((amount for name, amount in wanted.items() if name.endswith("gpu")), "0"),
        "desiredTPU": wanted.get("google.com/tpu", "0"),
    }
    state = "suspended" if cluster.state == "Suspended" else "ready" if _is_up(running, spec) else None
    return {key: value for key, value in (status | {"state": state}).items() if value}


def _ray_job(moment: Moment, job: Record, body: Body) -> Body:
    """What Ray itself says of the job, `jobStatus`, is known only of one that succeeded."""
    status = {"startTime": reported(moment, job, body).get("startTime")}
    is_up = _is_up(_ray_nodes(moment, job), dig(body, "spec", "rayClusterSpec") or {})
    words = {"Completed": "Complete", "Failed": "Failed", "Suspended": "Suspended"}
    status["jobDeploymentStatus"] = words.get(job.state, "Running" if is_up else "Initializing")
    status["jobStatus"] = "SUCCEEDED" if job.state == "Completed" else None
    clusters = (moment.label(pod, "ray.io/cluster") for pod in moment.dependents.of(job.ref, "pod"))
    status["rayClusterName"] = next(filter(None, clusters), None)
    status["endTime"] = None if job.ended is None else moment.date(job.ended)
    return {key: value for key, value in status.items() if value}


def _ray_nodes(moment: Moment, owner: Record) -> Counter[str | None]:
    """Those that are ready, by type."""
    return Counter(moment.label(pod, "ray.io/node-type") for pod in active_pods(moment, owner) if is_ready(moment, pod))


def _is_up(ready: Counter[str | None], spec: Body) -> bool:
    return ready["head"] > 0 and ready["worker"] >= sum(map(worker_count, spec.get("workerGroupSpecs") or []))


def _leader_worker_set(moment: Moment, workload: Record, body: Body) -> Body:
    pods, templates = active_pods(moment, workload), dig(body, "spec", "leaderWorkerTemplate") or {}
    ready = Counter(moment.label(pod, _LWS_GROUP) for pod in pods if is_ready(moment, pod))
    groups = {moment.label(pod, _LWS_GROUP): pod.data.get("group") or "" for pod in pods}
    revision = f"-{template_hash(templates)}"
    counts = {
        "replicas": len(groups),
        "readyReplicas": sum(count >= given(templates.get("size"), 1) for count in ready.values()),
        "updatedReplicas": sum(name.endswith(revision) for name in groups.values()),
    }
    return {key: count for key, count in counts.items() if count}


def _if_simulated(write: Callable[[Moment, Record, Body], Body], moment: Moment, record: Record, body: Body) -> Body:
    """One that a dump brought with its real pods keeps the status that it came with."""
    return (write if record.data.get("status") else reported)(moment, record, body)


STATUSES = {
    kind: partial(_if_simulated, write)
    for kind, write in {
        "trainjob": _train_job,
        "sparkapplication": _spark_application,
        "raycluster": _ray_cluster,
        "rayjob": _ray_job,
        "leaderworkerset": _leader_worker_set,
    }.items()
}
