"""The operators' workloads, each named j."""

from tests.support import objects as make


def kubeflow(kind, roles, version="v1", **spec):
    field = {"PyTorchJob": "pytorch", "TFJob": "tf", "MPIJob": "mpi"}[kind] + "ReplicaSpecs"
    return make.manifest(f"kubeflow.org/{version}", kind, "j", spec={field: roles, **spec})


def role(replicas=1, restart=None, **shape):
    return {"replicas": replicas, "restartPolicy": restart, "template": make.template(**shape)}


def ray_cluster(**spec):
    workers = {"groupName": "g", "replicas": 3, "minReplicas": 1, "numOfHosts": 2, "template": make.template(gpu=1)}
    return {"headGroupSpec": {"template": make.template()}, "workerGroupSpecs": [workers], **spec}


def spark(**spec):
    spec = {"type": "Scala", "mode": "cluster", "driver": {"memory": "1g"}, "executor": {"instances": 2}, **spec}
    spec = {"batchScheduler": "volcano"} | spec
    return make.manifest("sparkoperator.k8s.io/v1beta2", "SparkApplication", "j", spec=spec)


def leader_workers(at=0, annotations=None, cpu=1, scheduler="volcano", **spec):
    worker = make.template(cpu, schedulerName=scheduler, restartPolicy="Always")
    spec = {"replicas": 2, "leaderWorkerTemplate": {"size": 3, "workerTemplate": worker}, **spec}
    return make.manifest("leaderworkerset.x-k8s.io/v1", "LeaderWorkerSet", "j", at, annotations=annotations, spec=spec)


def trainer(kind, name, at=0, **spec):
    return make.manifest("trainer.kubeflow.org/v1alpha1", kind, name, at, spec=spec)


def runtime(at=0, gang=True, scheduler="volcano", **policy):
    def job(name, **labels):
        pod = make.template(schedulerName=scheduler)
        pod["spec"]["containers"][0] |= {"name": "node", "resources": {"requests": {"cpu": "1", "memory": "1Gi"}}}
        return {"name": name, "template": {"metadata": {"labels": labels}, "spec": {"template": pod}}}

    trains = {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}
    jobs = [job("launcher", **trains), job("node")] if "mpi" in policy else [job("node", **trains)]
    grouping = {"podGroupPolicy": {"volcano": {}}} if gang else {}
    return trainer(
        "ClusterTrainingRuntime", "r", at, mlPolicy=policy, **grouping, template={"spec": {"replicatedJobs": jobs}}
    )
