"""The PodGroup and the pods that a Volcano Job asks for."""

from functools import lru_cache

from scheduler_core.admission.jobs import plugin_flag
from scheduler_core.admission.quota import quantities, quota_usage, stated_total
from scheduler_core.controllers.runtime.workload import pod_body
from scheduler_core.controllers.volcano.podgroups import (
    SHARED_ANNOTATIONS,
    SHARED_LABELS,
    counted_in_minimum,
    group_body,
    picked,
)
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, Object, dig
from scheduler_core.model.pods import GROUP_ANNOTATION, TASK_KEY
from scheduler_core.model.resources import Resources, add_resources

VERSION_ANNOTATION = "volcano.sh/job-version"
PARTITION_LABEL = "volcano.sh/partition-id"


def job_group(cluster: Cluster, job: Object, spec: Body) -> Body:
    partitioned = [task for task in spec["tasks"] if task.get("partitionPolicy")]
    group_spec = {
        "minMember": spec["minAvailable"],
        "minTaskMember": {task["name"]: task["minAvailable"] for task in spec["tasks"]},
        "minResources": _shared_quantities(*min_resources(cluster, spec).items()),
        "queue": spec["queue"],
        "priorityClassName": spec.get("priorityClassName"),
        "networkTopology": spec.get("networkTopology"),
        "subGroupPolicy": [_sub_group(task["name"], task["partitionPolicy"]) for task in partitioned],
    }
    return group_body(group_spec, job.labels, job.annotations)


@lru_cache(maxsize=4096)
def _shared_quantities(*amounts: tuple[str, int]) -> dict[str, str]:
    return quantities(dict(amounts))


def _sub_group(task: str, partitions: Body) -> Body:
    topology = partitions.get("networkTopology")
    return {
        "name": task,
        "subGroupSize": partitions.get("partitionSize"),
        "minSubGroups": partitions.get("minPartitions") or 0,
        "labelSelector": {"matchLabels": {TASK_KEY: task}},
        "matchLabelKeys": [PARTITION_LABEL],
    } | ({} if topology is None else {"networkTopology": topology})


def min_resources(cluster: Cluster, spec: Body) -> Resources:
    """The first `minAvailable` pods, by task priority. In a template, a limit does not stand in for a request."""

    def priority(task: Body) -> int:
        found = cluster.priority_class(dig(task, "template", "spec", "priorityClassName") or "")
        return (found or {}).get("value") or 0

    tasks = sorted(spec["tasks"], key=priority, reverse=True)
    left = spec["minAvailable"]
    minimums = [(task, task["minAvailable"]) for task in tasks]
    if left >= sum(count for _, count in minimums) and cluster.release.has("minresources-from-task-minimums"):
        offers = minimums + [(task, task["replicas"] - task["minAvailable"]) for task in tasks]
    else:
        offers = [(task, task["replicas"]) for task in tasks]
    total: Resources = {}
    for task, count in offers:
        if taken := min(count, left):
            pod = counted_in_minimum(cluster.release, dig(task, "template", "spec") or {})
            add_resources(total, quota_usage(stated_total(pod, "requests"), stated_total(pod, "limits")), taken)
            left -= taken
    return total


def scheduler_of(spec: Body, task: Body) -> str:
    return str(dig(task, "template", "spec", "schedulerName") or spec["schedulerName"])


def task_pod(cluster: Cluster, job: Object, spec: Body, task: Body, group: str, version: int) -> Body:
    identity = {TASK_KEY: task["name"], "volcano.sh/job-name": job.name, "volcano.sh/queue-name": spec["queue"]}
    labels = identity | {"volcano.sh/job-namespace": job.namespace} | picked(job.labels, SHARED_LABELS)
    annotations = identity | {GROUP_ANNOTATION: group, VERSION_ANNOTATION: str(version)}
    annotations |= picked(job.annotations, SHARED_ANNOTATIONS)
    body = pod_body(task.get("template"), labels, annotations, schedulerName=scheduler_of(spec, task))
    pod = body["spec"]
    inherits = not pod.get("priorityClassName") and cluster.release.has("pods-inherit-job-priority")
    if inherits and spec.get("priorityClassName"):
        pod["priorityClassName"] = spec["priorityClassName"]
    if pod.get("hostNetwork"):  # only there do the ports that job plugins open keep pods apart
        pod["containers"] = [_with_ports(one, _plugin_ports(spec, task, one)) for one in pod.get("containers") or []]
    return body


@lru_cache(maxsize=4096)
def index_labels(index: int, partition_size: int | None) -> dict[str, str]:
    partition = {PARTITION_LABEL: str(index // partition_size)} if partition_size else {}
    return {"volcano.sh/task-index": str(index)} | partition


def _plugin_ports(spec: Body, task: Body, container: Body) -> list[int]:
    plugins = spec.get("plugins") or {}

    def flag(plugin: str, name: str, default: str) -> str:
        return plugin_flag(plugins[plugin], name, default)

    ports = []
    if "mpi" in plugins:
        ports.append(flag("mpi", "port", "22"))
    if "pytorch" in plugins and any(one["name"] == flag("pytorch", "master", "master") for one in spec["tasks"]):
        ports.append(flag("pytorch", "port", "23456"))
    here = (task["name"], container.get("name"))
    if "ray" in plugins and here == (flag("ray", "head", "head"), flag("ray", "headContainer", "head")):
        ports += [flag("ray", *port) for port in (("port", "6379"), ("dashboardPort", "8265"), ("clientPort", "10001"))]
    return [int(port) for port in ports if port.isdecimal() and len(port) < 6]


def _with_ports(container: Body, numbers: list[int]) -> Body:
    ports = container.get("ports") or []
    taken = [port.get("containerPort") for port in ports]
    added = [{"containerPort": number} for number in numbers if number not in taken]
    return container | {"ports": ports + added} if added else container
