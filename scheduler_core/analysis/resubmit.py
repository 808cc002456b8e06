"""A dump's objects as they would be submitted to another cluster."""

from collections.abc import Iterator
from dataclasses import replace

from scheduler_core.manifests.kinds import kind_of
from scheduler_core.manifests.missing.objects import references
from scheduler_core.manifests.scenario import Manifest, Path
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.pods import GROUP_ANNOTATION

_ASSIGNED = (
    "uid",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "ownerReferences",
    "finalizers",
    "managedFields",
    "resourceVersion",
    "generation",
)
_JOB_UID_LABELS = dict.fromkeys(["controller-uid", "batch.kubernetes.io/controller-uid"])


def owner_refs(manifest: Manifest) -> list[str]:
    named = manifest.body["metadata"].get("ownerReferences", [])
    kinds = [(kind_of(owner.get("apiVersion", ""), owner.get("kind", "")), owner) for owner in named]
    return [f"{kind.name}/{manifest.namespace}/{owner.get('name')}" for kind, owner in kinds if kind]


def named_by(manifest: Manifest) -> Iterator[tuple[str, str, Path]]:
    """All that it would name if it were submitted. A dump's run does not miss what a template names."""
    return references(replace(manifest, dumped=False))


def as_new(body: Body) -> Body:
    """Without what the cluster gave it."""
    if body["kind"] == "Job" and _JOB_UID_LABELS.keys() & (dig(body, "spec", "template", "metadata", "labels") or {}):
        body = merge_patch(body, {"spec": {"selector": None, "template": {"metadata": {"labels": _JOB_UID_LABELS}}}})
    # The PodGroup that Volcano made for a pod goes with that pod.
    if dig(body, "metadata", "annotations", GROUP_ANNOTATION) == f"podgroup-{body['metadata'].get('uid')}":
        body = merge_patch(body, {"metadata": {"annotations": {GROUP_ANNOTATION: None}}})
    metadata = {key: value for key, value in body["metadata"].items() if key not in _ASSIGNED}
    return {key: value for key, value in body.items() if key != "status" or body["kind"] == "Node"} | {
        "metadata": metadata
    }
