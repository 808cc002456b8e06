"""The kinds that are simulated, under the names that kubectl knows them by."""

from dataclasses import dataclass
from typing import Any

CONF_KEY = "volcano-scheduler.conf"
_BUILT_IN_GROUPS = ("", "apps", "batch", "policy", "node.k8s.io", "scheduling.k8s.io", "storage.k8s.io")


@dataclass(frozen=True)
class Kind:
    name: str
    api_version: str
    api_kind: str
    namespaced: bool = True
    workload: bool = False  # it is a pod, a group of pods, or makes them
    aliases: tuple[str, ...] = ()

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    @property
    def is_custom(self) -> bool:
        return self.group not in _BUILT_IN_GROUPS

    @property
    def plural(self) -> str:
        return self.api_kind.lower() + ("es" if self.api_kind.endswith("s") else "s")

    @property
    def resource(self) -> str:
        """What `kubectl get` takes, whatever else is installed."""
        return f"{self.plural}.{self.group}" if self.group else self.plural


def _workload(name: str, api_version: str, api_kind: str, *aliases: str) -> Kind:
    return Kind(name, api_version, api_kind, workload=True, aliases=aliases)


# What is referred to comes before what refers to it, and an owner before what it owns.
KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in [
        Kind("namespace", "v1", "Namespace", namespaced=False, aliases=("ns",)),
        Kind("configmap", "v1", "ConfigMap", aliases=("cm",)),
        Kind("priorityclass", "scheduling.k8s.io/v1", "PriorityClass", namespaced=False, aliases=("pc",)),
        Kind("runtimeclass", "node.k8s.io/v1", "RuntimeClass", namespaced=False),
        Kind("limitrange", "v1", "LimitRange", aliases=("limits",)),
        Kind("node", "v1", "Node", namespaced=False, aliases=("no",)),
        Kind("storageclass", "storage.k8s.io/v1", "StorageClass", namespaced=False, aliases=("sc",)),
        Kind("persistentvolume", "v1", "PersistentVolume", namespaced=False, aliases=("pv",)),
        Kind("persistentvolumeclaim", "v1", "PersistentVolumeClaim", aliases=("pvc",)),
        Kind("hypernode", "topology.volcano.sh/v1alpha1", "HyperNode", namespaced=False, aliases=("hn",)),
        Kind("queue", "scheduling.volcano.sh/v1beta1", "Queue", namespaced=False, aliases=("q",)),
        Kind("resourcequota", "v1", "ResourceQuota", aliases=("quota",)),
        Kind("poddisruptionbudget", "policy/v1", "PodDisruptionBudget", aliases=("pdb",)),
        Kind("service", "v1", "Service", aliases=("svc",)),
        Kind("jobtemplate", "flow.volcano.sh/v1alpha1", "JobTemplate", aliases=("jt",)),
        Kind("clustertrainingruntime", "trainer.kubeflow.org/v1alpha1", "ClusterTrainingRuntime", namespaced=False),
        Kind("trainingruntime", "trainer.kubeflow.org/v1alpha1", "TrainingRuntime"),
        _workload("jobflow", "flow.volcano.sh/v1alpha1", "JobFlow", "jf"),
        _workload("cronvcjob", "batch.volcano.sh/v1alpha1", "CronJob", "cronvj"),
        _workload("pytorchjob", "kubeflow.org/v1", "PyTorchJob"),
        _workload("tfjob", "kubeflow.org/v1", "TFJob"),
        _workload("mpijob", "kubeflow.org/v2beta1", "MPIJob"),
        _workload("trainjob", "trainer.kubeflow.org/v1alpha1", "TrainJob"),
        _workload("rayjob", "ray.io/v1", "RayJob"),
        _workload("raycluster", "ray.io/v1", "RayCluster"),
        _workload("sparkapplication", "sparkoperator.k8s.io/v1beta2", "SparkApplication", "sparkapp"),
        _workload("leaderworkerset", "leaderworkerset.x-k8s.io/v1", "LeaderWorkerSet", "lws"),
        _workload("deployment", "apps/v1", "Deployment", "deploy"),
        _workload("replicaset", "apps/v1", "ReplicaSet", "rs"),
        _workload("statefulset", "apps/v1", "StatefulSet", "sts"),
        _workload("daemonset", "apps/v1", "DaemonSet", "ds"),
        _workload("cronjob", "batch/v1", "CronJob", "cj"),
        _workload("job", "batch/v1", "Job"),
        _workload("vcjob", "batch.volcano.sh/v1alpha1", "Job", "vj"),
        _workload("podgroup", "scheduling.volcano.sh/v1beta1", "PodGroup", "pg"),
        _workload("pod", "v1", "Pod", "po"),
        Kind("event", "v1", "Event", aliases=("ev",)),
    ]
}

WORKLOADS = frozenset(kind.name for kind in KINDS.values() if kind.workload)

_FORMER_GROUPS = {
    "extensions": "apps",
    "scheduling.incubator.k8s.io": "scheduling.volcano.sh",
    "scheduling.sigs.dev": "scheduling.volcano.sh",
    "events.k8s.io": "",
}
_BY_TYPE = {(kind.group, kind.api_kind): kind for kind in KINDS.values()}
_BY_WORD = {
    word: kind
    for kind in KINDS.values()
    for word in (
        kind.name,
        kind.name + kind.plural.removeprefix(kind.api_kind.lower()),
        kind.resource,
        f"{kind.api_kind.lower()}.{kind.group}",
        *kind.aliases,
    )
}


def kind_of(api_version: str, api_kind: str) -> Kind | None:
    """The kind of a manifest or an ownerReference, in any version of its API."""
    group = api_version.rpartition("/")[0]
    return _BY_TYPE.get((_FORMER_GROUPS.get(group, group), api_kind))


def find_kind(word: str) -> Kind:
    """Takes what kubectl takes: pod, pods, po, jobs.batch.volcano.sh. Raises ValueError."""
    if kind := _BY_WORD.get(word.lower()):
        return kind
    raise ValueError(f"{word!r} is not a kind that is simulated; the kinds are {', '.join(sorted(KINDS))}")


def new_manifest(kind: str, name: str, **metadata: Any) -> dict[str, Any]:
    """Its type and metadata, leaving out what is empty."""
    given = {"name": name} | {key: value for key, value in metadata.items() if value}
    return {"apiVersion": KINDS[kind].api_version, "kind": KINDS[kind].api_kind, "metadata": given}


def make_ref(kind: str, namespace: str, name: str) -> str:
    return f"{kind}/{namespace or 'default'}/{name}" if KINDS[kind].namespaced else f"{kind}/{name}"


def parse_ref(text: str, namespace: str = "default") -> str:
    """`vj/train` or `vcjob/default/train` as a full reference. Raises ValueError."""
    parts = text.split("/")
    if len(parts) not in (2, 3) or not all(parts):
        raise ValueError(f"{text!r} does not name an object; write it like vcjob/train or pod/NAMESPACE/NAME")
    return make_ref(find_kind(parts[0]).name, parts[1] if len(parts) == 3 else namespace, parts[-1])
