"""A cluster's object as it would be submitted again: without what the cluster gave it, or scheduling does not read."""

import orjson

from scheduler_core.manifests.schema.annotations import ANNOTATIONS
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.common import METADATA
from scheduler_core.manifests.schema.fields import Struct, read_fields
from scheduler_core.manifests.schema.pods import POD_SPEC
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.sharing.bodies import blank_manifest, without_unread
from scheduler_core.traces.roles import kind_name

_IDENTITY = ("name", "namespace", "labels", "annotations")
_NEED_THEIR_BLANKS = ("configmap", "persistentvolume", "runtimeclass")
_JOB_LABELS = ("controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name")
_ASSIGNED = dict.fromkeys(("priority", "preemptionPolicy", "overhead", "schedulingGates"))
_GIVEN_BY_THE_CLUSTER: dict[str, Body] = {
    "pod": {"spec": _ASSIGNED},
    "persistentvolume": {"spec": {"claimRef": {"uid": None}}},
}


def as_submitted(manifest: Body) -> Body:
    """A copy that shares nothing with it."""
    kind = kind_name(manifest)
    body = {key: value for key, value in manifest.items() if key != "status"}
    body["metadata"] = {key: manifest["metadata"][key] for key in _IDENTITY if manifest["metadata"].get(key)}
    if kind == "node":
        body["status"] = {"allocatable": dig(manifest, "status", "allocatable") or dig(manifest, "status", "capacity")}
    if kind == "pod" or dig(body, "spec", "claimRef"):
        body = merge_patch(body, _GIVEN_BY_THE_CLUSTER[kind])
    if kind in _NEED_THEIR_BLANKS:
        return _copy(blank_manifest(body))
    body = _copy(without_unread(body))
    if kind == "job" and not dig(body, "spec", "manualSelector"):
        _drop_generated_selector(body)
    for _, field, value in reversed(list(read_fields(SCHEMAS[kind], body))):
        if isinstance(field, Struct) and type(value) is dict:
            _tidy(field, value)
        elif field is ANNOTATIONS and value and "uid" in manifest["metadata"]:  # they have had their effect
            for key in [key for key in value if key.startswith("playground/")]:
                del value[key]
    return body


def _copy(body: Body) -> Body:
    copy: Body = orjson.loads(orjson.dumps(body))
    return copy


def _drop_generated_selector(job: Body) -> None:
    job.get("spec", {}).pop("selector", None)
    for labels in dig(job, "metadata", "labels"), dig(job, "spec", "template", "metadata", "labels"):
        for key in _JOB_LABELS if labels else ():
            labels.pop(key, None)


def _tidy(struct: Struct, value: Body) -> None:
    """Blanking leaves unread numbers and truth values. One from a newer Kubernetes would have the object refused."""
    if struct is POD_SPEC and "volumes" in value:
        claims = [one for one in value["volumes"] or () if one.keys() & {"persistentVolumeClaim", "ephemeral"}]
        value["volumes"] = claims or None
    for key, item in list(value.items()):
        is_unread = key not in struct.shared and type(item) in (bool, int, float)
        is_empty = item == {} and (struct is METADATA or key == "metadata")
        if item is None or is_unread or is_empty:
            del value[key]
