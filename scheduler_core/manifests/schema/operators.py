"""The kinds of Kubeflow, KubeRay, the Spark operator and LeaderWorkerSet."""

from typing import Any

from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.schema.annotations import ANNOTATIONS
from scheduler_core.manifests.schema.checker import Checker
from scheduler_core.manifests.schema.common import (
    METADATA,
    NETWORK_TOPOLOGY,
    PRIORITY_CLASS,
    QUEUE_NAME,
    amounts,
    bounds,
    labels,
    status,
    strings,
    top_level,
)
from scheduler_core.manifests.schema.fields import (
    CountOrPercent,
    Field,
    Flag,
    Integer,
    ListOf,
    Mapped,
    Quantity,
    Struct,
    Text,
    Time,
)
from scheduler_core.manifests.schema.kubernetes import JOB_SPEC
from scheduler_core.manifests.schema.pods import AFFINITY, CONTAINER, NODE_SELECTOR, RESOURCES, TEMPLATE, TOLERATIONS
from scheduler_core.manifests.schema.storage import VOLUME
from scheduler_core.model.objects import merge_patch
from scheduler_core.model.spark import SparkSettings

_SUSPEND = Flag("No pods are made while this is true.")
_REPLICAS = Integer("How many pods.")
_TTL = Integer("It is cleaned up this long after it ends.")
_DEADLINE = Integer("It fails after this long.", bits=40)
_MANAGED_BY = Text("MultiKueue runs it on another cluster.", "kueue.x-k8s.io/multikueue")
_STARTED: dict[str, Field] = {"startTime": Time()}

_SCHEDULING_POLICY = Struct(
    {
        "minAvailable": Integer("The gang; all replicas if absent."),
        "queue": QUEUE_NAME,
        "priorityClass": PRIORITY_CLASS,
        "minResources": bounds("What enqueue sets aside; worked out from the pods if absent."),
    },
    "What goes into its PodGroup.",
    unread="scheduleTimeoutSeconds",
)
_RUN_POLICY: dict[str, Field] = {
    "schedulingPolicy": _SCHEDULING_POLICY,
    "cleanPodPolicy": Text("Which pods are deleted when it ends.", "None Running All"),
    "backoffLimit": Integer("How often it may retry."),
    "activeDeadlineSeconds": _DEADLINE,
    "ttlSecondsAfterFinished": _TTL,
    "suspend": _SUSPEND,
}
_ROLE = Struct(
    {"replicas": _REPLICAS, "restartPolicy": Text(choices="Never OnFailure Always ExitCode"), "template": TEMPLATE},
    unread="",
    copies=("replicas",),
)


def _kubeflow(about: str, roles_key: str, roles: str, **more: Field) -> Struct:
    replica_specs = Mapped(_ROLE, "Its roles, each with a pod template.", dict.fromkeys(roles.split(), _ROLE))
    run_policy = Struct(_RUN_POLICY | {"managedBy": _MANAGED_BY}, "Its gang, queue and clean-up.", unread="")
    spec = Struct({roles_key: replica_specs, "runPolicy": run_policy, **_RUN_POLICY, **more})
    return top_level(about, spec=spec, status=status({"startTime": Time(), "completionTime": Time()}))


_REPLICATED_JOB = Struct(
    {
        "name": Text(),
        "replicas": Integer("How many Jobs."),
        "dependsOn": ListOf(Struct({"name": Text(), "status": Text()})),
        "template": Struct({"metadata": METADATA, "spec": JOB_SPEC}),
    },
    zero={"name": ""},
    copies=("replicas",),
)
_JOB_SET = Struct(
    {
        "metadata": METADATA,
        "spec": Struct(
            {"replicatedJobs": ListOf(_REPLICATED_JOB), "successPolicy": Struct({"targetReplicatedJobs": strings()})}
        ),
    }
)
_RUNTIME = top_level(
    "What a TrainJob's pods are made from.",
    spec=Struct(
        {
            "mlPolicy": Struct(
                {
                    "numNodes": Integer("How many trainer pods."),
                    "torch": Struct({}),
                    "mpi": Struct({"runLauncherAsNode": Flag()}),
                },
                copies=("numNodes",),
            ),
            "podGroupPolicy": Struct(
                {"volcano": Struct({"networkTopology": NETWORK_TOPOLOGY}, "Makes the pods a Volcano gang.")}
            ),
            "template": _JOB_SET,
        }
    ),
)
_TRAIN_JOB = Struct(
    {
        "runtimeRef": Struct(
            {"name": Text(), "apiGroup": Text(), "kind": Text(choices="ClusterTrainingRuntime TrainingRuntime")},
            "The runtime that its pods are made from.",
            zero={"name": ""},
        ),
        "trainer": Struct(
            {"numNodes": Integer("How many trainer pods."), "resourcesPerNode": RESOURCES, "image": Text()},
            copies=("numNodes",),
        ),
        "podTemplateOverrides": ListOf(
            Struct({"targetJobs": ListOf(Struct({"name": Text()})), **TEMPLATE.fields}),
            "Changes to the runtime's pods.",
        ),
        "runtimePatches": ListOf(
            Struct({"trainingRuntimeSpec": Struct({"template": _JOB_SET})}), "Changes to the runtime."
        ),
        "labels": labels(),
        "annotations": ANNOTATIONS,
        "managedBy": _MANAGED_BY,
        "activeDeadlineSeconds": _DEADLINE,
        "suspend": _SUSPEND,
    }
)

_RAY_WORKERS = Struct(
    {
        "groupName": Text("Part of each pod's name."),
        "replicas": _REPLICAS,
        "minReplicas": Integer("With autoscaling, the gang."),
        "maxReplicas": Integer("The most replicas."),
        "numOfHosts": Integer("Pods to a replica."),
        "suspend": _SUSPEND,
        "template": TEMPLATE,
    },
    zero={"groupName": ""},
    copies=("replicas|minReplicas", "numOfHosts"),
)
_RAY_CLUSTER = Struct(
    {
        "headGroupSpec": Struct({"template": TEMPLATE}, "The head pod."),
        "workerGroupSpecs": ListOf(_RAY_WORKERS, "The worker pods."),
        "enableInTreeAutoscaling": Flag("The gang is then the minReplicas."),
        "managedBy": _MANAGED_BY,
        "autoscalerOptions": Struct({"resources": RESOURCES}),
        "suspend": _SUSPEND,
    }
)
_RAY_JOB = Struct(
    {
        "rayClusterSpec": _RAY_CLUSTER,
        "clusterSelector": labels("An existing RayCluster to run on."),
        "submissionMode": Text("How the job reaches the cluster.", "K8sJobMode HTTPMode InteractiveMode SidecarMode"),
        "submitterPodTemplate": TEMPLATE,
        "managedBy": _MANAGED_BY,
        "shutdownAfterJobFinishes": Flag("Deletes the cluster when the job ends."),
        "ttlSecondsAfterFinished": _TTL,
        "activeDeadlineSeconds": _DEADLINE,
        "suspend": _SUSPEND,
    }
)

_SPARK_POD: dict[str, Field] = {
    "cores": Integer("Its CPU request, unless coreRequest is given."),
    "coreRequest": Quantity("Its CPU request.", bits=40),
    "coreLimit": Quantity(bits=40),
    "memory": Text("In Java's units: 512m is 512 MiB."),
    "memoryOverhead": Text("Added to its memory request."),
    "memoryLimit": Text("Its memory limit; the request if absent."),
    "gpu": Struct({"name": Text("Such as nvidia.com/gpu."), "quantity": Integer()}, zero={"name": "", "quantity": 0}),
    "image": Text(),
    "labels": labels(),
    "annotations": ANNOTATIONS,
    "nodeSelector": NODE_SELECTOR,
    "affinity": AFFINITY,
    "tolerations": TOLERATIONS,
    "schedulerName": Text(),
    "priorityClassName": PRIORITY_CLASS,
    "terminationGracePeriodSeconds": Integer(),
    "volumeMounts": ListOf(Struct({"name": Text()}), "Which of the application's volumes it has."),
    "sidecars": ListOf(CONTAINER),
    "initContainers": ListOf(CONTAINER),
    "template": TEMPLATE,
}
_SPARK_SETTINGS = r"""(?x) spark\.(?:
    (?:driver|executor)\.(?:cores|instances|memory(?:Overhead(?:Factor)?)?|minMemoryOverhead|pyspark\.memory
        |resource\.\w+\.(?:amount|vendor))
    | kubernetes\.(?:(?:driver|executor)\.)?
        (?:(?:request|limit)\.cores|memoryOverheadFactor|scheduler\.name|(?:label|node\.selector)\..+
        |annotation\.scheduling\.(?:k8s\.io/group-name|volcano\.sh/queue-name))
    | dynamicAllocation\.(?:enabled|(?:initial|min|max)Executors)
    | memory\.offHeap\.(?:enabled|size)
)"""


class _SparkSpec(Struct):
    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        """sparkConf may ask for executors too."""
        before, spec = checker.pods, super().check(value, path, checker)
        if spec and spec.get("sparkConf"):
            at_most = merge_patch({}, spec["sparkConf"] | {"spark.dynamicAllocation.enabled": "true"})
            checker.pods = max(checker.pods, before + 1 + SparkSettings({"sparkConf": at_most}).executors)
        return spec


_SPARK = _SparkSpec(
    {
        "type": Text(choices="Scala Java Python R"),
        "mode": Text(choices="cluster client"),
        "image": Text(),
        "batchScheduler": Text("`volcano` makes the pods a PodGroup.", "volcano"),
        "batchSchedulerOptions": Struct(
            {"queue": QUEUE_NAME, "priorityClassName": PRIORITY_CLASS, "resources": amounts("Its minResources.")}
        ),
        "driver": Struct({**_SPARK_POD, "podName": Text()}, "The pod that starts first."),
        "executor": Struct({**_SPARK_POD, "instances": _REPLICAS}, "The pods that it starts.", copies=("instances",)),
        "dynamicAllocation": Struct(
            {"enabled": Flag(), **dict.fromkeys(["initialExecutors", "minExecutors", "maxExecutors"], Integer())},
            copies=("initialExecutors|minExecutors",),
        ),
        "memoryOverheadFactor": Text("The share of memory that is added as overhead."),
        "nodeSelector": NODE_SELECTOR,
        "restartPolicy": Struct(
            {
                "type": Text("When it is submitted again.", "Never OnFailure Always"),
                "onFailureRetries": Integer("How often, with OnFailure; never if absent."),
                "onFailureRetryInterval": Integer("Seconds, times the attempts so far; 5 if absent."),
            }
        ),
        "volumes": ListOf(VOLUME, "For the volumeMounts of its driver and executors."),
        "timeToLiveSeconds": _TTL,
        "sparkConf": Mapped(Text(), "Spark's own settings.", kept=_SPARK_SETTINGS),
        "suspend": _SUSPEND,
    },
)
_LEADER_WORKER_SET = Struct(
    {
        "replicas": Integer("How many groups, each a gang."),
        "startupPolicy": Text("When the workers are made.", "LeaderCreated LeaderReady"),
        "rolloutStrategy": Struct(
            {
                "rollingUpdateConfiguration": Struct(
                    {"maxUnavailable": CountOrPercent(), "maxSurge": CountOrPercent(), "partition": Integer()}
                )
            },
            "How a new template replaces the groups.",
        ),
        "leaderWorkerTemplate": Struct(
            {
                "size": Integer("Pods in a group, the leader included."),
                "leaderTemplate": TEMPLATE,
                "workerTemplate": TEMPLATE,
                "restartPolicy": Text(choices="RecreateGroupOnPodRestart RecreateGroupAfterStart None Default"),
            },
            copies=("size",),
        ),
    },
    copies=("replicas",),
)

SCHEMAS = {
    "pytorchjob": _kubeflow(
        "Kubeflow's PyTorch training job.",
        "pytorchReplicaSpecs",
        "Master Worker",
        elasticPolicy=Struct({"minReplicas": Integer(), "maxReplicas": Integer()}),
    ),
    "tfjob": _kubeflow(
        "Kubeflow's TensorFlow training job.",
        "tfReplicaSpecs",
        "Chief PS Worker Evaluator",
        successPolicy=Text(choices="AllWorkers"),
    ),
    "mpijob": _kubeflow(
        "Kubeflow's MPI job.",
        "mpiReplicaSpecs",
        "Launcher Worker",
        launcherCreationPolicy=Text("When the launcher is made.", "AtStartup WaitForWorkersReady"),
        runLauncherAsWorker=Flag(),
    ),
    "trainingruntime": _RUNTIME,
    "clustertrainingruntime": _RUNTIME,
    "trainjob": top_level("Kubeflow Trainer's job.", spec=_TRAIN_JOB, status=status(_STARTED)),
    "raycluster": top_level(
        "A Ray head and its workers.", spec=_RAY_CLUSTER, status=status({"state": Text(), **_STARTED})
    ),
    "rayjob": top_level(
        "A Ray cluster made for one job.",
        spec=_RAY_JOB,
        status=status(dict.fromkeys(["jobStatus", "jobDeploymentStatus", "rayClusterName"], Text()) | _STARTED),
    ),
    "sparkapplication": top_level(
        "A Spark driver and its executors.",
        spec=_SPARK,
        status=status(
            {"applicationState": Struct({"state": Text()}), **_STARTED}
            | {"executionAttempts": Integer(), "lastSubmissionAttemptTime": Time()}
        ),
    ),
    "leaderworkerset": top_level(
        "Groups of a leader and its workers.", spec=_LEADER_WORKER_SET, status=status(_STARTED)
    ),
}
