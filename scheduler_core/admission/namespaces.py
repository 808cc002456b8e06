"""A namespace that is being deleted takes nothing new."""

from scheduler_core.admission.refusals import forbidden, invalid
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.cluster import Cluster


def check_namespace(cluster: Cluster, kind: str, namespace: str, name: str) -> None:
    found = cluster.objects["namespace"].get(namespace)
    if found and found.is_dumped and "deletionTimestamp" in found.metadata:
        message = f"unable to create new content in namespace {namespace} because it is being terminated"
        raise forbidden(KINDS[kind].resource, name, invalid("metadata.namespace", message))
