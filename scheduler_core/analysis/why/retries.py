"""A controller that was refused tries again after a growing delay, and until then its reason is the last refusal."""

from dataclasses import replace

from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.history.state import State
from scheduler_core.model import codes, fields
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import natural_resources
from scheduler_core.wording import sentence
from scheduler_core.wording.admission import quota_usage


def as_it_stands(allocations: Allocations, reason: Reason) -> str:
    """The reason in words, with a quota's figures of this moment."""
    state = allocations.state
    if not codes.CREATION_REFUSED.matches(reason):
        return sentence(reason, allocations)
    reason = _with_present_figures(state, reason)
    if not is_backing_off(allocations, reason):
        return sentence(reason, allocations)
    lifted = " ".join(_lifted(allocations, fault) or "" for fault in _faults(reason))
    return f"{lifted} The {reason.by} is backing off after being refused, and has yet to try again."


def is_backing_off(allocations: Allocations, reason: Reason) -> bool:
    """Whether all that the controller was refused for has gone."""
    if not codes.CREATION_REFUSED.matches(reason):
        return False
    faults = _faults(_with_present_figures(allocations.state, reason))
    return bool(faults) and all(_lifted(allocations, fault) for fault in faults)


def _faults(reason: Reason) -> list[Reason]:
    return [fault for refusal in reason.causes for fault in refusal.causes]


def _with_present_figures(state: State, reason: Reason) -> Reason:
    if codes.ADMISSION_QUOTA_EXCEEDED.matches(reason) and (quota := state.find(reason.facts["quota"])):
        hard, used = map(natural_resources, fields.quota(state.object(quota)))
        capped = [name for name in reason.facts["hard"] if name in hard]
        figures = {"hard": {name: hard[name] for name in capped}, "used": {name: used.get(name, 0) for name in capped}}
        return Reason(reason.code, reason.by, {**reason.facts, **figures})
    return replace(reason, causes=tuple(_with_present_figures(state, cause) for cause in reason.causes))


def _lifted(allocations: Allocations, fault: Reason) -> str | None:
    """What has changed, if the fault is no more."""
    state = allocations.state
    if codes.ADMISSION_QUOTA_EXCEEDED.matches(fault):
        facts, quota = fault.facts, f"ResourceQuota {allocations.name(fault.facts['quota'])}"
        if not (facts["hard"] and state.find(facts["quota"])):
            return f"{quota} no longer limits it."
        has_room = all(facts["used"][name] + facts["requested"][name] <= most for name, most in facts["hard"].items())
        return f"{quota} has room now: it allows {quota_usage(facts)}." if has_room else None
    if codes.ADMISSION_PRIORITY_CLASS_MISSING.matches(fault):
        what, ref = "PriorityClass", fault.facts["priorityClass"]
    elif codes.ADMISSION_RUNTIME_CLASS_MISSING.matches(fault):
        what, ref = "RuntimeClass", fault.facts["runtimeClass"]
    elif codes.ADMISSION_QUEUE_MISSING.matches(fault):
        what, ref = "Queue", fault.facts["queue"]
    elif codes.ADMISSION_QUEUE_NOT_OPEN.matches(fault):
        queue = state.find(fault.facts["queue"])
        return f"Queue {queue.name} is Open now." if queue and queue.state == "Open" else None
    else:
        return None
    return f"{what} {allocations.name(ref)} exists now." if state.find(ref) else None
