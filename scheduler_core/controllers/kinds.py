"""The kinds that have a controller of their own."""

from scheduler_core.controllers.jobs.job import VolcanoJob
from scheduler_core.controllers.kubernetes.deployments import Deployment
from scheduler_core.controllers.kubernetes.jobs import KubernetesJob
from scheduler_core.controllers.kubernetes.replicasets import ReplicaSet
from scheduler_core.controllers.kubernetes.statefulsets import StatefulSet
from scheduler_core.controllers.workload import Workload

WORKLOAD_TYPES: dict[str, type[Workload]] = {
    "vcjob": VolcanoJob,
    "deployment": Deployment,
    "replicaset": ReplicaSet,
    "statefulset": StatefulSet,
    "job": KubernetesJob,
}
