"""Which validation each kind has."""

from collections.abc import Callable

from scheduler_core.admission.refusals import reject
from scheduler_core.admission.validation import batch, cluster, pods, quotas, storage, workloads
from scheduler_core.admission.validation.names import (
    DNS_LABEL,
    DNS_SUBDOMAIN,
    SERVICE_NAME,
    metadata_faults,
    owner_faults,
)
from scheduler_core.admission.validation.places import Faults, Place
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import Body

_NAME_FORMS = {"namespace": DNS_LABEL, "statefulset": DNS_LABEL, "service": SERVICE_NAME, "poddisruptionbudget": None}
_VALIDATIONS: dict[str, Callable[[Place], Faults]] = {
    "pod": pods.pod_faults,
    "node": cluster.node_faults,
    "priorityclass": cluster.priority_class_faults,
    "runtimeclass": cluster.runtime_class_faults,
    "limitrange": quotas.limit_range_faults,
    "resourcequota": quotas.quota_faults,
    "persistentvolume": storage.volume_faults,
    "storageclass": storage.storage_class_faults,
    "service": cluster.service_faults,
    "poddisruptionbudget": workloads.budget_faults,
    "deployment": workloads.deployment_faults,
    "replicaset": workloads.replica_set_faults,
    "statefulset": workloads.stateful_set_faults,
    "daemonset": workloads.daemon_set_faults,
    "job": batch.job_faults,
    "cronjob": batch.cron_job_faults,
}


def validate(kind: str, namespace: str, name: str, body: Body, old: Body | None = None) -> None:
    """Of what a user writes. What was already wrong in `old`, as may be in a dump, is let be. Raises Refused."""
    faults = list(_faults(kind, namespace, name, body))
    if faults and old:
        known = {fault.message for fault in _faults(kind, namespace, name, old)}
        faults = [fault for fault in faults if fault.message not in known]
    reject(f"{KINDS[kind].api_kind}.{KINDS[kind].group}".removesuffix("."), name, faults)


def _faults(kind: str, namespace: str, name: str, body: Body) -> Faults:
    root = Place(body | {"metadata": (body.get("metadata") or {}) | {"name": name, "namespace": namespace}})
    metadata = root["metadata"]
    if form := _NAME_FORMS.get(kind, DNS_SUBDOMAIN):
        yield from form.faults(metadata["name"])
    yield from DNS_LABEL.faults(metadata["namespace"])
    yield from metadata_faults(metadata)
    if "ownerReferences" in metadata.value or "finalizers" in metadata.value:
        yield from owner_faults(metadata)
    if validation := _VALIDATIONS.get(kind):
        yield from validation(root)
