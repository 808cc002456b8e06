"""A dump as the submissions that build its state again on an empty cluster."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import timedelta

from scheduler_core.analysis.reports.documents import annotated
from scheduler_core.analysis.resubmit import as_new, owner_refs
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.missing.objects import find_missing
from scheduler_core.manifests.reading.entries import CONF_NAMESPACE
from scheduler_core.manifests.reading.installation import is_volcano_image
from scheduler_core.manifests.scenario import Manifest, Scenario, Step
from scheduler_core.manifests.schema.fields import timestamp
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.model.volumes import CLAIM

# Pods that keep their nodes come at 0 s. Workloads follow as far as they had got on the cluster.
_STARTED_AT, _UNCORDONED_AT, _ENQUEUED_AT, _DUMPED_AT = (seconds * SECOND for seconds in (2, 8, 11, 15))
_COMPONENT_NAMES = ("volcano-scheduler", "volcano-controllers", "volcano-admission", "volcano-agent")
_ENDED = ("Succeeded", "Failed", "Completed", "Terminated", "Aborted")
_LONGEST_CHAIN = 8  # owners in a dump may form a ring


class Staging:
    """Leaves out Volcano itself and what has ended.

    No controller can be told where to put a pod. So a workload that is under way is either `pinned`, as its PodGroup
    and its pods on their nodes, or submitted again, while the nodes that it was not on are cordoned.
    """

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._components = scenario, _components(scenario)
        kept = (one for one in scenario.manifests if one.dumped and one.ref not in self._components)
        self._dumped = {one.ref: one for one in kept}
        live = [one for one in self._dumped.values() if one.kind in WORKLOADS and not _has_ended(one)]
        placed = [one for one in live if one.kind == "pod" and dig(one.body, "spec", "nodeName")]
        self._nodes: defaultdict[str, set[str]] = defaultdict(set)  # by workload
        for pod in placed:
            self._nodes[self.root(pod.ref)].add(pod.body["spec"]["nodeName"])
        self.under_way = {root for root in self._nodes if not root.startswith("daemonset/")}
        self._closed = {one.name for one in self._dumped.values() if one.kind == "queue" and _is_closed(one)}
        # Those of a closed queue come last, just before it closes.
        groups = [one for one in live if one.kind == "podgroup" and dig(one.body, "spec", "queue") not in self._closed]
        self._enqueued = {self.root(group.ref) for group in groups if _phase(group) != "Pending"}
        self._groups_in_use = {_group_of(pod) for pod in placed}
        self.lead = _DUMPED_AT if live else 0  # the moment of the dump, from which the input's own times count

    def root(self, ref: str) -> str:
        """Its topmost owner in the dump."""
        for _ in range(_LONGEST_CHAIN):
            owners = owner_refs(self._dumped[ref]) if ref in self._dumped else []
            ref = next((owner for owner in owners if owner in self._dumped), ref)
        return ref

    def staged(self, pinned: Collection[str]) -> Scenario:
        """Nothing in it is from a dump."""
        scenario, lead = self._scenario, self.lead
        manifests = {(one.ref, one.at): one for one in self._submissions(pinned)}
        steps = [step for one in manifests.values() for step in self._steps_for(self._dumped[one.ref])]
        for one in scenario.manifests:
            if not one.dumped and one.ref not in self._components:
                at = one.at + lead if one.at or one.kind in WORKLOADS else 0
                dumped = self._dumped.get(one.ref)  # then it is an update, and what it leaves out stays
                body = merge_patch(as_new(dumped.body), one.body) if dumped else one.body
                manifests[one.ref, at] = replace(one, at=at, body=body)
        steps += [replace(step, at=step.at + lead) for step in scenario.steps if step.target not in self._components]
        if lead:
            manifests |= {(one.ref, one.at): one for one in self._cordons(list(manifests.values()))}
        until = scenario.settings.until
        staged = replace(
            scenario,
            manifests=tuple(sorted(manifests.values(), key=lambda one: one.at)),
            steps=tuple(sorted(steps, key=lambda step: step.at)),
            expectations=tuple(replace(claim, at=claim.at + lead) for claim in scenario.expectations),
            settings=replace(scenario.settings, until=None if until is None else until + lead),
            now=scenario.now - timedelta(milliseconds=lead),
        )
        return replace(staged, manifests=(*self._absent_classes(staged), *staged.manifests))

    def _submissions(self, pinned: Collection[str]) -> Iterator[Manifest]:
        for manifest in self._dumped.values():
            if (at := self._time_of(manifest, pinned)) is not None:
                body = as_new(manifest.body)
                if manifest.kind == "pod" and (due := manifest.body["metadata"].get("deletionTimestamp")):
                    body = _terminating(body, is_overdue=timestamp(due) <= self._scenario.now)
                elif manifest.kind == CLAIM:  # a dump may have been trimmed to what decides
                    body = merge_patch({"spec": {"resources": {"requests": {"storage": "1Gi"}}}}, body)
                yield replace(manifest, body=body, at=at, dumped=False)

    def _time_of(self, manifest: Manifest, pinned: Collection[str]) -> int | None:
        """None for what is left out, or what its owner makes again."""
        kind, root = manifest.kind, self.root(manifest.ref)
        if kind == "pod" and "deletionTimestamp" in manifest.body["metadata"]:
            return 0
        # The API server has a Service of its own.
        if (
            kind == "event"
            or _has_ended(manifest)
            or (kind == "service" and not dig(manifest.body, "spec", "selector"))
        ):
            return None
        if kind not in WORKLOADS - {"daemonset"}:
            return 0 if root == manifest.ref else None
        if root in pinned:
            if kind == "pod":
                return 0 if dig(manifest.body, "spec", "nodeName") else _ENQUEUED_AT
            return 0 if kind == "podgroup" and not root.startswith("pod/") else None
        if root != manifest.ref:
            return None
        if manifest.ref in self._groups_in_use or dig(manifest.body, "spec", "nodeName"):
            return 0
        if root in self.under_way:
            return _STARTED_AT
        is_enqueued = root in self._enqueued or self.root(_group_of(manifest)) in self._enqueued
        return _ENQUEUED_AT if is_enqueued else _DUMPED_AT

    def _cordons(self, manifests: list[Manifest]) -> Iterator[Manifest]:
        """Each node that is to be cordoned at first, and then as it really is."""
        wanted = {name for one in manifests if one.at == _STARTED_AT for name in self._nodes[one.ref]}
        for node in manifests if wanted else ():
            if (node.kind, node.at) == ("node", 0) and node.name not in wanted:
                yield replace(node, body=merge_patch(node.body, {"spec": {"unschedulable": True}}))
                yield replace(node, at=_UNCORDONED_AT)

    def _steps_for(self, dumped: Manifest) -> Iterator[Step]:
        """To the states in which no object can be made."""
        if dumped.kind == "pod" and "deletionTimestamp" in dumped.body["metadata"]:
            yield Step(SECOND, "delete", dumped.ref, dumped.origin)
        elif dumped.kind == "queue" and dumped.name in self._closed:
            yield Step(self.lead, "command", dumped.ref, dumped.origin, command="CloseQueue")

    def _absent_classes(self, staged: Scenario) -> Iterator[Manifest]:
        """A dumped pod was admitted, so the classes that it names were there."""
        pods = [one for one in staged.manifests if one.kind == "pod" and one.ref in self._dumped]
        named = {dig(pod.body, "spec", key) for pod in pods for key in ("priorityClassName", "runtimeClassName")}
        for missing in find_missing(staged) if named - {None} else ():
            if missing.kind in ("priorityclass", "runtimeclass") and missing.name in named:
                yield from (
                    Manifest(missing.kind, "", missing.name, one, 0, pods[0].locate) for one in missing.documents
                )


def _terminating(pod: Body, is_overdue: bool) -> Body:
    notes = {"playground/stop-takes": "never"} | pod["metadata"].get("annotations", {})
    return merge_patch(annotated(pod, notes), {"spec": {"terminationGracePeriodSeconds": 1}} if is_overdue else {})


def _is_closed(queue: Manifest) -> bool:
    return dig(queue.body, "status", "state") in ("Closing", "Closed")


def _group_of(pod: Manifest) -> str:
    return f"podgroup/{pod.namespace}/{dig(pod.body, 'metadata', 'annotations', GROUP_ANNOTATION)}"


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
    conditions = dig(manifest.body, "status", "conditions") or [] if manifest.kind not in ("node", "pod") else []
    is_over = any(one.get("type") in ("Complete", *_ENDED) and one.get("status") == "True" for one in conditions)
    return is_over or (manifest.kind in WORKLOADS and _phase(manifest) in _ENDED)
