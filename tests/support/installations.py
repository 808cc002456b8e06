"""Volcano as a dump shows it, and as Flux and Argo CD install it."""

from tests.support import objects as make


def conf_text(actions):
    return f"actions: {actions}\ntiers:\n- plugins:\n  - name: gang\n  - name: predicates\n  - name: proportion\n"


def values(actions, **more):
    return {"custom": {"scheduler_config_override": conf_text(actions), **more}}


def from_cluster(document):
    return document | {"metadata": document["metadata"] | {"uid": f"uid-{document['metadata']['name']}"}}


def config_map(name, **data):
    metadata = {"name": name, "namespace": "volcano-system"}
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}


def scheduler_conf(name, actions):
    return config_map(name, **{"volcano-scheduler.conf": conf_text(actions)})


def scheduler(name="volcano-scheduler", tag="v1.15.1", mounts="volcano-scheduler-configmap", replicas=1, args=()):
    container = {"name": "s", "image": f"volcanosh/vc-scheduler:{tag}", "args": list(args)}
    pod = {"containers": [container], "volumes": [{"name": "conf", "configMap": {"name": mounts}}]}
    template = {"metadata": {"labels": {"app": name}}, "spec": pod}
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}
    return make.manifest("apps/v1", "Deployment", name, spec=spec) | {
        "metadata": {"name": name, "namespace": "volcano-system"}
    }


def helm_release(name="volcano", version="1.14.4", **spec):
    spec = {"chart": {"spec": {"chart": name, "version": version}}} | spec
    metadata = {"name": name, "namespace": "volcano-system"}
    return {"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease", "metadata": metadata, "spec": spec}


def application(*others, **helm):
    source = {"repoURL": "https://me:LEAK@example.com", "chart": "volcano", "targetRevision": "1.14.4", "helm": helm}
    spec = {"sources": [source, *others]} if others else {"source": source}
    return {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "volcano"}, "spec": spec}
