"""The kinds that have a controller of their own."""

from scheduler_core.controllers.kubernetes.cronjobs import KubernetesCronJob
from scheduler_core.controllers.kubernetes.daemonsets import DaemonSet
from scheduler_core.controllers.kubernetes.deployments import Deployment
from scheduler_core.controllers.kubernetes.jobs import KubernetesJob
from scheduler_core.controllers.kubernetes.replicasets import ReplicaSet
from scheduler_core.controllers.kubernetes.statefulsets import StatefulSet
from scheduler_core.controllers.operators.kubeflow import MPIJob, PyTorchJob, TFJob
from scheduler_core.controllers.operators.leader_workers import LeaderWorkerSet
from scheduler_core.controllers.operators.ray import RayCluster, RayJob
from scheduler_core.controllers.operators.spark import SparkApplication
from scheduler_core.controllers.operators.trainer import TrainJob
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.controllers.volcano.cronjobs import CronJob
from scheduler_core.controllers.volcano.jobflows import JobFlow
from scheduler_core.controllers.volcano.jobs.job import VolcanoJob

WORKLOAD_TYPES: dict[str, type[Workload]] = {
    "vcjob": VolcanoJob,
    "deployment": Deployment,
    "replicaset": ReplicaSet,
    "statefulset": StatefulSet,
    "daemonset": DaemonSet,
    "job": KubernetesJob,
    "cronjob": KubernetesCronJob,
    "jobflow": JobFlow,
    "cronvcjob": CronJob,
    "pytorchjob": PyTorchJob,
    "tfjob": TFJob,
    "mpijob": MPIJob,
    "trainjob": TrainJob,
    "raycluster": RayCluster,
    "rayjob": RayJob,
    "sparkapplication": SparkApplication,
    "leaderworkerset": LeaderWorkerSet,
}
