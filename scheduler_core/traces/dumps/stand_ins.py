"""Manifests for what a dump shows only by its pods."""

from collections import defaultdict

import orjson

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.traces.dumps.families import Family
from scheduler_core.traces.dumps.times import PodLife
from scheduler_core.traces.roles import queue_of
from scheduler_core.traces.submitted import as_submitted
from scheduler_core.traces.workload import as_name

_OF_THE_GANG = ("queue", "priorityClassName", "networkTopology")


def without_group(pod: Body) -> Body:
    return merge_patch(pod, {"metadata": {"annotations": {GROUP_ANNOTATION: None}}})


def pod_group(family: Family) -> Body:
    """For one that has been deleted. Its gang is taken to be the pods that were there when the first was placed."""
    _, namespace, name = family.ref.split("/")
    return new_manifest("podgroup", name, namespace=namespace) | {
        "spec": {"minMember": _gang(family), **_rules(family)}
    }


def volcano_job(family: Family) -> tuple[Body, dict[str, list[PodLife]]]:
    """With a task for each shape of pod, and those pods by task. Like their own controller, it replaces a lost pod."""
    alike: defaultdict[bytes, list[PodLife]] = defaultdict(list)
    for pod in family.pods:
        spec = as_submitted(pod.body)["spec"] | {"restartPolicy": "Never"}
        spec.pop("nodeName", None)
        alike[orjson.dumps(spec)].append(pod)
    tasks, by_task = [], {}
    for index, (shape, pods) in enumerate(alike.items()):
        first, *others = (pod.body["metadata"].get("labels", {}) for pod in pods)
        labels = {key: value for key, value in first.items() if all(one.get(key) == value for one in others)}
        annotations = dig(as_submitted(without_group(pods[0].body)), "metadata", "annotations")
        template = {"metadata": {"labels": labels, "annotations": annotations}, "spec": orjson.loads(shape)}
        tasks.append({"name": f"task{index}", "replicas": len(pods), "template": template})
        by_task[f"task{index}"] = pods
    least = min(dig(family.group and family.group.body, "spec", "minMember") or _gang(family), len(family.pods))
    for task in tasks if least < len(family.pods) else ():
        task["minAvailable"] = 0
    scheduler = family.pods[0].body["spec"]["schedulerName"]
    spec = {"schedulerName": scheduler, "minAvailable": least, **_rules(family), "tasks": tasks}
    namespace, name = family.pods[0].body["metadata"].get("namespace"), as_name(family.ref.rpartition("/")[2], "job")
    return new_manifest("vcjob", name, namespace=namespace) | {"spec": spec}, by_task


def _gang(family: Family) -> int:
    first = min((pod.bound for pod in family.pods if pod.bound is not None), default=None)
    return sum(first is None or pod.created <= first for pod in family.pods)


def _rules(family: Family) -> Body:
    if family.group:
        return {key: value for key, value in family.group.body.get("spec", {}).items() if key in _OF_THE_GANG}
    pod = family.pods[0].body
    stated = {"queue": queue_of(pod), "priorityClassName": pod["spec"].get("priorityClassName")}
    return {key: value for key, value in stated.items() if value}
