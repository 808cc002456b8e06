"""Which pods a ResourceQuota applies to."""

from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import parse_resources
from scheduler_core.model.selectors import matches_labels

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def is_scoped(quota: Body) -> bool:
    return bool(quota.get("scopes") or dig(quota, "scopeSelector", "matchExpressions"))


def in_scope(quota: Body, pod: Body) -> bool:
    """Both are specs."""
    if not is_scoped(quota):
        return True
    scopes = {
        "BestEffort" if _is_best_effort(pod) else "NotBestEffort": "",
        "NotTerminating" if pod.get("activeDeadlineSeconds") is None else "Terminating": "",
    }
    if name := pod.get("priorityClassName"):
        scopes["PriorityClass"] = name
    if _looks_across_namespaces(pod):
        scopes["CrossNamespacePodAffinity"] = ""
    wanted = [{"key": scope, "operator": "Exists"} for scope in quota.get("scopes") or []]
    wanted += [term | {"key": term.get("scopeName")} for term in dig(quota, "scopeSelector", "matchExpressions") or []]
    return matches_labels({"matchExpressions": wanted}, scopes)


def _is_best_effort(pod: Body) -> bool:
    parts = [pod, *(pod.get("containers") or []), *(pod.get("initContainers") or [])]
    stated = (parse_resources(dig(part, "resources", side)) for part in parts for side in ("requests", "limits"))
    return not any(amounts.get("cpu") or amounts.get("memory") for amounts in stated)


def _looks_across_namespaces(pod: Body) -> bool:
    terms: list[Body] = []
    for kind in ("podAffinity", "podAntiAffinity"):
        terms += dig(pod, "affinity", kind, _REQUIRED) or []
        terms += [one.get("podAffinityTerm") or {} for one in dig(pod, "affinity", kind, _PREFERRED) or []]
    return any(term.get("namespaces") or "namespaceSelector" in term for term in terms)
