"""Warnings about what the manifests use and the chosen release lacks."""

from collections.abc import Iterator

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.scenario import Manifest, Path, Scenario
from scheduler_core.manifests.schema.releases import lacking_fields, paths_of
from scheduler_core.model.flags import GATE_FEATURE
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import Problem
from scheduler_core.releases import SWITCHES, Release

Lack = tuple[str, str, Path]  # the problem's code, its message, and where

_POLICIES = ("spec.policies[]", "spec.tasks[].policies[]")
# Accepted by every release, and without effect unless the switch is on.
_ANNOTATIONS = {
    "scheduling.volcano.sh/group-min-member": "group-min-member",
    "volcano.sh/network-topology-mode": "topology-from-annotations",
    "volcano.sh/network-topology-highest-tier": "topology-from-annotations",
}


def release_warnings(scenario: Scenario, release: Release) -> Iterator[Problem]:
    """Each once, at the first object that it is true of."""
    if scenario.flags.lifts_allocation_gates and not release.has("queue-allocation-gate"):
        message = f"this release's scheduler does not know the feature gate {GATE_FEATURE}, and exits; here it is off"
        yield Problem("warning", "flag-not-in-release", message)
    said = set()
    for manifest in scenario.manifests:
        for code, message, path in _lacks(manifest, release):
            if message not in said:
                said.add(message)
                yield Problem("warning", f"{code}-not-in-release", message, manifest.locate(path))


def _lacks(manifest: Manifest, release: Release) -> Iterator[Lack]:
    kind, body, contents = manifest.kind, manifest.body, release.contents
    if when := contents.lacks("kind", kind):
        yield "kind", f"{KINDS[kind].api_kind} {when}; this release has no CRD for it, and refuses it", ()
        return
    fields = lacking_fields(contents, kind)
    for pattern in fields:
        for path in paths_of(body, pattern):
            when = contents.lacks("field", f"{kind}:{pattern}")
            outcome = "this release's API server drops it, and kubectl refuses it without --validate=false"
            yield "field", f"a {KINDS[kind].api_kind}'s {pattern} {when}; {outcome}", path
    if kind == "vcjob":
        yield from _job_lacks(body, release)
    elif kind == "queue" and "spec.parent" not in fields and dig(body, "spec", "parent"):
        yield from _without_effect(release, "queue-tree", "a Queue's spec.parent", ("spec", "parent"))
    for holder in ("metadata", "annotations"), ("spec", "template", "metadata", "annotations"):
        for key in dig(body, *holder) or ():
            if key in _ANNOTATIONS:
                yield from _without_effect(release, _ANNOTATIONS[key], f"the annotation {key}", (*holder, key))


def _job_lacks(body: Body, release: Release) -> Iterator[Lack]:
    for name in dig(body, "spec", "plugins") or ():
        if when := release.contents.lacks("job plugin", name):
            yield "value", f"the job plugin {name} {when}; this release refuses the job", ("spec", "plugins", name)
    for path in (path for pattern in _POLICIES for path in paths_of(body, pattern)):
        policy = dig(body, *path) or {}
        for word in policy.get("action"), policy.get("event"), *(policy.get("events") or ()):
            if word and (when := release.contents.lacks("policy", word)):
                yield "value", f"{word} in a policy {when}; this release refuses the job", path
        if policy.get("action") == "RestartTask":
            yield from _without_effect(release, "partial-restarts", "RestartTask", path)
        if policy.get("timeout"):
            yield from _without_effect(release, "policy-timeouts", "a policy's timeout", path)


def _without_effect(release: Release, switch: str, what: str, path: Path) -> Iterator[Lack]:
    if not release.has(switch) and switch not in release.moved:
        yield "effect", f"{what} takes effect {SWITCHES[switch].releases}; this release ignores it", path
