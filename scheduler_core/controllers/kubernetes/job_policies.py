"""The rules of a Kubernetes Job's podFailurePolicy and successPolicy."""

from scheduler_core.controllers.kubernetes.job_indexes import Indexes
from scheduler_core.controllers.runtime.workload import true_conditions
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import Pod
from scheduler_core.releases import Release

_PLAIN_DELETIONS = (codes.DELETED, codes.OWNER_DELETED, codes.OWNER_STOPPED, codes.SCALED_DOWN, codes.REPLACED)
_VOLCANO_ACTIONS = (*codes.EVICTING_ACTIONS, "shuffle")


def failure_rule(spec: Body, pod: Pod, release: Release) -> tuple[int, str] | None:
    """The index and the action of the first rule that a failed pod meets."""
    for index, rule in enumerate(dig(spec, "podFailurePolicy", "rules") or []):
        if _meets_exit_codes(rule.get("onExitCodes"), pod) or _meets_conditions(rule, pod, release):
            return index, rule.get("action", "")
    return None


def _meets_exit_codes(requirement: Body | None, pod: Pod) -> bool:
    """The exit code is that of all its containers, and never that of an init container."""
    if not requirement or not pod.exit_code:
        return False
    containers = [None, *(container.get("name") for container in pod.spec.get("containers") or [])]
    listed = pod.exit_code in (requirement.get("values") or [])
    return requirement.get("containerName") in containers and listed == (requirement.get("operator") == "In")


def _meets_conditions(rule: Body, pod: Pod, release: Release) -> bool:
    held = {(kind, "True") for kind in true_conditions(pod.body.get("status") or {})} | {("Ready", "False")}
    if _is_disrupted(pod, release):
        held.add(("DisruptionTarget", "True"))
    return any((one.get("type"), one.get("status") or "True") in held for one in rule.get("onPodConditions") or [])


def _is_disrupted(pod: Pod, release: Release) -> bool:
    """Whatever evicts a pod gives it the condition DisruptionTarget; a plain deletion does not."""
    reason = pod.reason
    if reason is None or codes.is_one_of(reason, *_PLAIN_DELETIONS):
        return False
    if reason.by in _VOLCANO_ACTIONS:
        return release.has("eviction-sets-disruption-target")
    return pod.deleted_at is not None or codes.category_of(reason) is codes.Category.DELETED


def meets_success_policy(spec: Body, succeeded: Indexes) -> bool:
    for rule in dig(spec, "successPolicy", "rules") or []:
        among = Indexes.parse(rule.get("succeededIndexes"))
        needed = rule.get("succeededCount") or len(among)
        if 0 < needed <= len(among & succeeded if among else succeeded):
            return True
    return False
