"""Manifests in a line each, for table tests."""

import yaml

VOLCANO = "scheduling.volcano.sh/v1beta1"
DEFAULT_TIERS = (
    ["priority", {"name": "gang", "enablePreemptable": False}, "conformance"],
    ["overcommit", {"name": "drf", "enablePreemptable": False}, "predicates", "proportion", "nodeorder", "binpack"],
)


def resources(cpu=0, memory=0, gpu=0, **others):
    """Memory is in GiB."""
    named = {"cpu": cpu, "memory": memory and f"{memory}Gi", "nvidia.com/gpu": gpu, **others}
    return {name: str(amount) for name, amount in named.items() if amount}


def manifest(api_version, kind, name, at=0, labels=None, annotations=None, namespace=None, **body):
    annotations = ({"playground/at": f"{at}s"} if at else {}) | (annotations or {})
    metadata = {"name": name, "namespace": namespace, "labels": labels, "annotations": annotations}
    return {"apiVersion": api_version, "kind": kind, "metadata": {k: v for k, v in metadata.items() if v}, **body}


def node(name, cpu=8, memory=64, gpu=0, labels=None, at=0, more=None, **spec):
    status = {"allocatable": resources(cpu, memory, gpu, **(more or {}))}
    return manifest("v1", "Node", name, at, labels, spec=spec, status=status)


def queue(name, at=0, labels=None, annotations=None, guarantee=None, **spec):
    spec |= {"guarantee": {"resource": guarantee}} if guarantee else {}
    return manifest(VOLCANO, "Queue", name, at, labels, annotations, spec=spec)


def priority_class(name, value, **more):
    return manifest("scheduling.k8s.io/v1", "PriorityClass", name, value=value, **more)


def template(cpu=1, memory=0, gpu=0, labels=None, annotations=None, run_for=None, stop_takes=None, more=None, **spec):
    hints = {"playground/run-for": run_for, "playground/stop-takes": stop_takes}
    hints = {key: value if value == "never" else f"{value}s" for key, value in hints.items() if value}
    amounts = resources(cpu, memory, gpu, **(more or {}))
    container = {"name": "main", "image": "busybox", "resources": {"requests": amounts, "limits": dict(amounts)}}
    return {
        "metadata": {"labels": labels or {}, "annotations": hints | (annotations or {})},
        "spec": {"schedulerName": "volcano", "restartPolicy": "Never", "containers": [container], **spec},
    }


def pod(name, at=0, group=None, count=None, namespace=None, **shape):
    made = template(**shape)
    annotations = made["metadata"]["annotations"]
    annotations |= {"scheduling.k8s.io/group-name": group} if group else {}
    annotations |= {"playground/count": str(count)} if count else {}
    return manifest("v1", "Pod", name, at, made["metadata"]["labels"], annotations, namespace, spec=made["spec"])


def podgroup(name, minimum=1, at=0, annotations=None, namespace=None, **spec):
    return manifest(VOLCANO, "PodGroup", name, at, None, annotations, namespace, spec={"minMember": minimum, **spec})


def task(name="w", replicas=1, minimum=None, **shape):
    made = {"name": name, "replicas": replicas, "template": template(**shape)}
    return made if minimum is None else made | {"minAvailable": minimum}


def job(name, replicas=1, at=0, minimum=None, queue=None, priority=None, tasks=None, spec=None, metadata=None, **shape):
    """A Volcano Job whose pods are NAME-w-0, NAME-w-1, ... unless `tasks` are given."""
    stated = {"minAvailable": minimum, "queue": queue, "priorityClassName": priority}
    spec = {k: v for k, v in stated.items() if v is not None} | (spec or {})
    spec |= {"schedulerName": "volcano", "tasks": tasks or [task("w", replicas, **shape)]}
    return manifest("batch.volcano.sh/v1alpha1", "Job", name, at, spec=spec, **(metadata or {}))


def conf(actions="enqueue, allocate, backfill", *tiers, at=0, **arguments_by_action):
    """Each tier is a list of plugins, by name or as whole entries."""
    entries = [[{"name": p} if isinstance(p, str) else p for p in tier] for tier in tiers or DEFAULT_TIERS]
    text = {"actions": actions, "tiers": [{"plugins": tier} for tier in entries]}
    if arguments_by_action:
        text["configurations"] = [{"name": name, "arguments": given} for name, given in arguments_by_action.items()]
    data = {"volcano-scheduler.conf": yaml.safe_dump(text, sort_keys=False)}
    return manifest("v1", "ConfigMap", "volcano-scheduler-configmap", at, namespace="volcano-system", data=data)


def steps(*entries, **spec):
    return manifest("playground/v1", "Scenario", "test", spec={"steps": list(entries), **spec})
