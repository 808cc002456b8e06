"""The API server's checks of Deployments, ReplicaSets, StatefulSets and Kubernetes Jobs."""

import json
from collections.abc import Iterator

from scheduler_core.admission.pod_specs import spec_faults
from scheduler_core.admission.refusals import invalid, reject
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.reasons import Reason
from scheduler_core.model.selectors import matches_labels


def admit_replicated(kind: str, cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    faults = list(_faults(spec, "replicas"))
    labels = dig(spec, "template", "metadata", "labels") or {}
    if spec.get("selector") and not matches_labels(spec["selector"], labels):
        field = "spec.template.metadata.labels"
        wrong = f"Invalid value: {json.dumps(labels)}: `selector` does not match template `labels`"
        faults.append(invalid(field, f"{field}: {wrong}"))
    reject(kind, name, faults)
    return body


def admit_batch_job(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    reject("Job.batch", name, list(_faults(spec, "parallelism", "completions", "backoffLimit")))
    return body


def _faults(spec: Body, *counts: str) -> Iterator[Reason]:
    for key in counts:
        if (spec.get(key) or 0) < 0:
            yield invalid(f"spec.{key}", f"spec.{key}: Invalid value: {spec[key]}: must be greater than or equal to 0")
    yield from spec_faults(dig(spec, "template", "spec") or {}, "spec.template.spec")
