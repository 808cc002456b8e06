"""Pods that kube-scheduler places."""

from tests.support import objects as make

CLASSES = [make.priority_class(name, value) for name, value in {"low": 1, "mid": 10, "high": 100}.items()]


def pod(name, priority=None, **shape):
    stated = {"priorityClassName": priority} if priority else {}
    return make.pod(name, schedulerName="default-scheduler", **stated, **shape)


def deployment(name, replicas, at=0, scheduler="default-scheduler", **shape):
    template = make.template(labels={"app": name}, schedulerName=scheduler, restartPolicy="Always", **shape)
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}
    return make.manifest("apps/v1", "Deployment", name, at, spec=spec)


def term(app, key="kubernetes.io/hostname"):
    required = [{"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}]
    return {"requiredDuringSchedulingIgnoredDuringExecution": required}
