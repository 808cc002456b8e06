"""A job that failed ran for all its tries together, so in the replay it fails once and is not tried again."""

from scheduler_core.model.objects import Body, dig
from scheduler_core.traces.roles import kind_name

_EVICTED = "PodEvicted"


def forbid_retries(manifest: Body, templates: dict[str, Body]) -> bool:
    """Returns whether a pod's failure is now final. What it does after an eviction stays as it was."""
    kind, spec = kind_name(manifest), manifest["spec"]
    if kind == "sparkapplication":
        return dig(spec, "restartPolicy", "type") in (None, "Never")
    if kind in ("trainjob", "rayjob"):
        return False
    for template in templates.values():
        template.setdefault("spec", {})["restartPolicy"] = "Never"
    if kind == "job":
        rule = {"action": "FailJob", "onExitCodes": {"operator": "NotIn", "values": [0]}}
        spec["podFailurePolicy"] = {"rules": [rule]}
        spec.pop("podReplacementPolicy", None)
    elif kind == "vcjob":
        for holder in (one for one in (spec, *spec.get("tasks", ())) if "policies" in one):
            holder["policies"] = [kept for policy in holder["policies"] if (kept := _without_retry(policy))]
    for key, roles in spec.items():
        for role in roles.values() if key.endswith("ReplicaSpecs") else ():
            role["restartPolicy"] = "Never"
    return True


def _without_retry(policy: Body) -> Body | None:
    if not policy.get("action", "").startswith("Restart"):
        return policy
    named = (policy.get("event"), *policy.get("events", ()))
    events = [_EVICTED if event == "*" else event for event in named if event not in (None, "PodFailed")]
    rest = {key: policy[key] for key in ("action", "timeout") if key in policy}
    return rest | {"events": list(dict.fromkeys(events))} if events else None
