"""A dump's objects as they would be submitted to another cluster."""

from dataclasses import replace

from scheduler_core.manifests.kinds import WORKLOADS, kind_of
from scheduler_core.manifests.reading.entries import CONF_NAMESPACE
from scheduler_core.manifests.reading.installation import is_volcano_image
from scheduler_core.manifests.scenario import Manifest, Scenario, Step
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig, merge_patch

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
_COMPONENT_NAMES = ("volcano-scheduler", "volcano-controllers", "volcano-admission", "volcano-agent")
_JOB_UID_LABELS = dict.fromkeys(["controller-uid", "batch.kubernetes.io/controller-uid"])
_ENDED = ("Succeeded", "Failed", "Completed", "Terminated", "Aborted")


def owner_refs(manifest: Manifest) -> list[str]:
    named = manifest.body["metadata"].get("ownerReferences", [])
    kinds = [(kind_of(owner.get("apiVersion", ""), owner.get("kind", "")), owner) for owner in named]
    return [f"{kind.name}/{manifest.namespace}/{owner.get('name')}" for kind, owner in kinds if kind]


def as_new(body: Body) -> Body:
    """Without what the cluster gave it."""
    if dig(body, "spec", "template", "metadata", "labels", "controller-uid") and body["kind"] == "Job":
        body = merge_patch(body, {"spec": {"selector": None, "template": {"metadata": {"labels": _JOB_UID_LABELS}}}})
    metadata = {key: value for key, value in body["metadata"].items() if key not in _ASSIGNED}
    return {key: value for key, value in body.items() if key != "status" or body["kind"] == "Node"} | {
        "metadata": metadata
    }


def resubmit(scenario: Scenario) -> tuple[list[Manifest], list[Step]]:
    """Leaves out Volcano itself, what has ended and what an owner will make again.

    A terminating pod is made, and then deleted.
    """
    present = {manifest.ref for manifest in scenario.manifests}
    components = _components(scenario)
    manifests, steps = [], [step for step in scenario.steps if step.target not in components]
    for manifest in scenario.manifests:
        if manifest.ref in components:
            continue
        if not manifest.dumped:
            manifests.append(manifest)
            continue
        body, going = as_new(manifest.body), "deletionTimestamp" in manifest.body["metadata"]
        if manifest.kind == "pod" and going:
            notes = {"playground/stop-takes": "never"} | body["metadata"].get("annotations", {})
            body["metadata"] |= {"annotations": notes}
            steps.append(Step(SECOND, "delete", manifest.ref, manifest.origin))
        elif (
            (manifest.kind == "service" and not dig(body, "spec", "selector"))
            or manifest.kind == "event"
            or _has_ended(manifest)
            or present.intersection(owner_refs(manifest))
        ):  # such as the API server's own
            continue
        # What has no node yet follows what has one, as it did on the cluster.
        later = manifest.kind in WORKLOADS and not _has_started(manifest)
        manifests.append(replace(manifest, body=body, at=3 * SECOND if later else 0))
    return manifests, steps


def _components(scenario: Scenario) -> set[str]:
    """Volcano's own workloads, known by image or else by their usual names, and all that they own."""
    found: set[str] = set()
    for manifest in scenario.manifests:  # owners come first
        spec = dig(manifest.body, "spec", "template", "spec") or manifest.body.get("spec")
        has_image = any(is_volcano_image(container.get("image")) for container in dig(spec, "containers") or [])
        has_name = manifest.namespace == CONF_NAMESPACE and manifest.name.startswith(_COMPONENT_NAMES)
        if manifest.kind in WORKLOADS and (has_image or has_name or found.intersection(owner_refs(manifest))):
            found.add(manifest.ref)
    return found


def _phase(manifest: Manifest) -> str | None:
    status = manifest.body.get("status", {})
    phase: str | None = status.get("state", {}).get("phase") if manifest.kind == "vcjob" else status.get("phase")
    return phase


def _has_ended(manifest: Manifest) -> bool:
    return _phase(manifest) in _ENDED


def _has_started(manifest: Manifest) -> bool:
    return _phase(manifest) not in ("Pending", "Inqueue") or "nodeName" in manifest.body.get("spec", {})
