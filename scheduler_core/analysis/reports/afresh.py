"""A dump's objects as they would be submitted to another cluster."""

from dataclasses import replace

from scheduler_core.manifests.kinds import WORKLOADS, kind_of
from scheduler_core.manifests.scenario import Manifest, Scenario, Step
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body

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
_ENDED = ("Succeeded", "Failed", "Completed", "Terminated", "Aborted")


def owner_refs(manifest: Manifest) -> list[str]:
    named = manifest.body["metadata"].get("ownerReferences", [])
    kinds = [(kind_of(owner.get("apiVersion", ""), owner.get("kind", "")), owner) for owner in named]
    return [f"{kind.name}/{manifest.namespace}/{owner.get('name')}" for kind, owner in kinds if kind]


def as_new(body: Body) -> Body:
    """Without what the cluster gave it."""
    metadata = {key: value for key, value in body["metadata"].items() if key not in _ASSIGNED}
    return {key: value for key, value in body.items() if key != "status" or body["kind"] == "Node"} | {
        "metadata": metadata
    }


def afresh(scenario: Scenario) -> tuple[list[Manifest], list[Step]]:
    """Leaves out what has ended and what an owner will make again. A terminating pod is made, and then deleted."""
    present = {manifest.ref for manifest in scenario.manifests}
    manifests, steps = [], list(scenario.steps)
    for manifest in scenario.manifests:
        if not manifest.dumped:
            manifests.append(manifest)
            continue
        body, going = as_new(manifest.body), "deletionTimestamp" in manifest.body["metadata"]
        if manifest.kind == "pod" and going:
            notes = {"playground/stop-takes": "never"} | body["metadata"].get("annotations", {})
            body["metadata"] |= {"annotations": notes}
            steps.append(Step(SECOND, "delete", manifest.ref, manifest.origin))
        elif manifest.kind == "event" or _has_ended(manifest) or present.intersection(owner_refs(manifest)):
            continue
        # What has no node yet follows what has one, as it did on the cluster.
        later = manifest.kind in WORKLOADS and not _has_started(manifest)
        manifests.append(replace(manifest, body=body, at=3 * SECOND if later else 0))
    return manifests, steps


def _phase(manifest: Manifest) -> str | None:
    status = manifest.body.get("status", {})
    phase: str | None = status.get("state", {}).get("phase") if manifest.kind == "vcjob" else status.get("phase")
    return phase


def _has_ended(manifest: Manifest) -> bool:
    return _phase(manifest) in _ENDED


def _has_started(manifest: Manifest) -> bool:
    return _phase(manifest) not in ("Pending", "Inqueue") or "nodeName" in manifest.body.get("spec", {})
