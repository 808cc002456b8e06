"""What a change to a Namespace does to the workloads in it, and a run does not simulate."""

from collections.abc import Iterator

from scheduler_core.analysis.compare.deletions import pruned
from scheduler_core.analysis.compare.unread_changes import changed_warning
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import Problem

_ENFORCE = "pod-security.kubernetes.io/enforce"
_STRICTNESS = {"baseline": 1, "restricted": 2}


def namespace_warnings(scenario: Scenario, base: Scenario, before: Scenario, after: Scenario) -> Iterator[Problem]:
    """`scenario` is `after` applied to `base`."""
    in_use = {one.namespace for one in scenario.manifests if one.kind in WORKLOADS}
    for one in pruned(before.manifests, after.manifests):
        if one.kind == "namespace" and one.name in in_use:
            message = f"the change deletes namespace {one.name} and so every workload in it, which is not simulated"
            yield changed_warning(message, one.origin)
    earlier = {one.name: _level(one) for one in (*base.manifests, *before.manifests) if one.kind == "namespace"}
    for one in after.manifests:
        is_in_use = one.kind == "namespace" and one.name in in_use
        if is_in_use and _STRICTNESS.get(_level(one), 0) > _STRICTNESS.get(earlier.get(one.name, ""), 0):
            message = (
                f"the change enforces the {_level(one)} Pod Security Standard in namespace {one.name}, "
                "and which pods that refuses is not simulated"
            )
            yield changed_warning(message, one.origin)


def _level(namespace: Manifest) -> str:
    return str(dig(namespace.body, "metadata", "labels", _ENFORCE) or "")
