"""The kinds that have a controller of their own. Most runs need one or two, so each is imported on first use."""

from functools import cache, partial
from pkgutil import resolve_name
from typing import Any

from scheduler_core.controllers.runtime.api_server import WorkloadType
from scheduler_core.controllers.runtime.workload import Workload

_CLASSES = {
    "vcjob": "volcano.jobs.job:VolcanoJob",
    "deployment": "kubernetes.deployments:Deployment",
    "replicaset": "kubernetes.replicasets:ReplicaSet",
    "statefulset": "kubernetes.statefulsets:StatefulSet",
    "daemonset": "kubernetes.daemonsets:DaemonSet",
    "job": "kubernetes.jobs:KubernetesJob",
    "cronjob": "kubernetes.cronjobs:KubernetesCronJob",
    "jobflow": "volcano.jobflows:JobFlow",
    "cronvcjob": "volcano.cronjobs:CronJob",
    "pytorchjob": "operators.kubeflow:PyTorchJob",
    "tfjob": "operators.kubeflow:TFJob",
    "mpijob": "operators.kubeflow:MPIJob",
    "trainjob": "operators.trainer:TrainJob",
    "raycluster": "operators.ray:RayCluster",
    "rayjob": "operators.ray:RayJob",
    "sparkapplication": "operators.spark:SparkApplication",
    "leaderworkerset": "operators.leader_workers:LeaderWorkerSet",
}


@cache
def _class_of(kind: str) -> type[Workload]:
    found: type[Workload] = resolve_name(f"scheduler_core.controllers.{_CLASSES[kind]}")
    return found


def _workload(kind: str, *arguments: Any) -> Workload:
    return _class_of(kind)(*arguments)


WORKLOAD_TYPES: dict[str, WorkloadType] = {kind: partial(_workload, kind) for kind in _CLASSES}
