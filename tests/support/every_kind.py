"""One run with objects of every kind, many of them in unusual states."""

from functools import cache
from pathlib import Path

import yaml

from tests.support import objects as make
from tests.support import operators, storage, workloads
from tests.support.runs import PREEMPTING, run_of

FLOW = "flow.volcano.sh/v1alpha1"
PRINTER_COLUMNS = yaml.safe_load(Path(__file__).with_name("printer_columns.yaml").read_text())


def _pods():
    sidecar = {"name": "proxy", "image": "envoy", "restartPolicy": "Always"}
    first = [{"name": "fetch", "image": "curl"}, sidecar]
    blanked = make.pod("blanked", volumes=[{"name": "share", "nfs": {"server": "s", "path": "/"}}])
    blanked["spec"]["volumes"] += [
        {"name": "host", "hostPath": {"path": "/dev"}},
        {"name": "shm", "emptyDir": {"medium": "Memory", "sizeLimit": "1Gi"}},
    ]
    blanked["spec"]["containers"][0] |= {"command": ["sh"], "resources": {"limits": {"cpu": 1}}}
    return [
        blanked,
        make.pod("sidecar", initContainers=first),
        make.pod("routed", at=70, readinessGates=[{"conditionType": "example.com/routed"}]),
        make.pod("initializing", initContainers=first, annotations={"playground/start-takes": "1h"}),
        make.pod("creating", annotations={"playground/start-takes": "1h"}),
        make.pod("crashing", run_for=9, restartPolicy="OnFailure", annotations={"playground/exit-code": "3"}),
        make.pod("failed", run_for=2, annotations={"playground/exit-code": "3"}),
        make.pod("gated", schedulingGates=[{"name": "example.com/gate"}]),
        make.pod("stopping", stop_takes="never"),
        make.pod("large", cpu=500, at=3, namespace="undeclared"),
        make.pod("stored", volumes=storage.mounts("data")),
    ]


def _kubernetes():
    selector = {"matchExpressions": [{"key": "app", "operator": "In", "values": ["web", "api"]}]}
    cron = {"schedule": "* * * * *", "jobTemplate": {"spec": workloads.batch_job(run_for=30)["spec"]}}
    capped = workloads.replicated("Deployment", "capped", 3)
    capped["metadata"]["namespace"] = "team"
    hard = {"pods": "1", "limits.cpu": "8"}
    return [
        make.manifest("v1", "Namespace", "team"),
        make.manifest("v1", "ResourceQuota", "few", namespace="team", spec={"hard": hard}),
        make.manifest("v1", "LimitRange", "sizes", namespace="team", spec={"limits": [{"type": "Container"}]}),
        capped,
        make.manifest("node.k8s.io/v1", "RuntimeClass", "kata", handler="kata"),
        make.manifest("v1", "Service", "web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]}),
        make.manifest("policy/v1", "PodDisruptionBudget", "web", spec={"minAvailable": 1, "selector": selector}),
        workloads.replicated("Deployment", spec={"selector": selector}),
        workloads.replicated("Deployment", at=10, cpu=2, spec={"selector": selector}),
        workloads.replicated("StatefulSet", "db"),
        workloads.daemon_set(nodeSelector={"pool": "a"}),
        workloads.batch_job("done", run_for=4),
        workloads.batch_job("wide", {"parallelism": 2}),
        workloads.batch_job("held", {"suspend": True}),
        workloads.batch_job("lost", {"backoffLimit": 0}, run_for=2, annotations={"playground/exit-code": "1"}),
        make.manifest("batch/v1", "CronJob", "often", spec=cron),
        storage.storage_class("fast", annotations={"storageclass.kubernetes.io/is-default-class": "true"}),
        storage.volume("spare", hostPath={"path": "/spare"}),
        storage.claim("data"),
        storage.claim("unused"),
    ]


def _volcano():
    cron = {"schedule": "* * * * *", "jobTemplate": {"spec": make.job("c", run_for=30)["spec"]}}
    members = [{"type": "Node", "selector": {"regexMatch": {"pattern": "^[ab]$"}}}]
    return [
        make.priority_class("high", 1000),
        make.queue("team"),
        make.manifest("topology.volcano.sh/v1alpha1", "HyperNode", "rack", spec={"tier": 1, "members": members}),
        make.job("batch", 2, minimum=1, gpu=6, queue="team"),
        make.job("urgent", at=35, priority="high", gpu=12, queue="team", priorityClassName="high"),
        make.job("stuck", 2, cpu=90),
        make.manifest(FLOW, "JobTemplate", "step", spec=make.job("step", run_for=3)["spec"]),
        make.manifest(FLOW, "JobFlow", "flow", spec={"flows": [{"name": "step"}]}),
        make.manifest("batch.volcano.sh/v1alpha1", "CronJob", "hourly", spec=cron),
    ]


def _operators():
    def named(name, manifest):
        return manifest | {"metadata": {"name": name}}

    role, ray = operators.role, operators.ray_cluster()
    ray["workerGroupSpecs"][0] |= {"replicas": 1, "template": make.template(memory=1)}
    submitted = {"rayClusterSpec": ray, "submitterPodTemplate": make.template(run_for=5)}
    return [
        named("torch", operators.kubeflow("PyTorchJob", {"Master": role(run_for=5)})),
        named("tf", operators.kubeflow("TFJob", {"Worker": role()})),
        named("mpi", operators.kubeflow("MPIJob", {"Launcher": role(), "Worker": role()}, "v2beta1")),
        operators.runtime(),
        named("own", operators.runtime()) | {"kind": "TrainingRuntime"},
        operators.trainer("TrainJob", "train", runtimeRef={"name": "r"}),
        make.manifest("ray.io/v1", "RayCluster", "ray", spec=ray),
        make.manifest("ray.io/v1", "RayJob", "submitted", spec=submitted),
        named("spark", operators.spark()),
        named("serve", operators.leader_workers()),
    ]


@cache
def every_kind():
    roles = {"node-role.kubernetes.io/worker": "", "pool": "a"}
    nodes = [make.node("a", 100, 512, 12, roles), make.node("b", 4), make.node("c", unschedulable=True)]
    nodes[0]["status"]["nodeInfo"] = {"kubeletVersion": "v1.34.1"}
    steps = make.steps({"at": "20s", "delete": "pod/stopping"}, until="70s")
    return run_of(steps, PREEMPTING, *nodes, *_pods(), *_kubernetes(), *_volcano(), *_operators())
