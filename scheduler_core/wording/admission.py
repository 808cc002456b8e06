"""What admission refuses."""

import re

from scheduler_core.model import codes
from scheduler_core.wording.formatter import ReasonFormatter, wording
from scheduler_core.wording.phrases import amount, counted, figure, listed, number

_LEADING_PATH = re.compile(r"^(spec|metadata|template)\.\S+: ")


def _refused(facts: codes.Said, fmt: ReasonFormatter) -> str:
    lead = f"Refused by {fmt.by}."
    return fmt.followed_by(lead, fmt.causes[:3]) if fmt.causes else f"{lead} {facts['message']}"


def _as_said(facts: codes.BadField, fmt: ReasonFormatter) -> str:
    said = " ".join(facts["message"].split()).rstrip(".;")
    # The message has the path too, though Volcano may spell it otherwise.
    said = _LEADING_PATH.sub("", said).replace(f"{facts['field']} in body ", "it ")
    said = said.removeprefix(f"{facts['field']}: ").replace(f' "{facts["field"]}"', "")
    return f"In {facts['field'] or 'the manifest'}: {said}. {facts.get('correction', '')}".strip()


def _min_available(facts: codes.MinAvailable, fmt: ReasonFormatter) -> str:
    whose = f"Task {facts['task']}" if facts["task"] else "The job"
    replicas = counted(facts["replicas"], "replica")
    return f"{whose} has a minAvailable of {number(facts['minAvailable'])}, but only {replicas}."


def _minimums_differ(facts: codes.MinAvailableDiffers, fmt: ReasonFormatter) -> str:
    own, of_tasks = number(facts["minAvailable"]), number(facts["taskMinimums"])
    return f"Its minAvailable is {own}, but those of its tasks add up to {of_tasks}."


def _undeletable(facts: codes.QueueWithChildren, fmt: ReasonFormatter) -> str:
    children = f" while it has children ({fmt.names(facts['children'])})" if facts["children"] else ""
    return f"Queue {fmt.name(facts['queue'])} cannot be deleted{children}."


def _over_queue_limit(facts: codes.OverQueueLimit, fmt: ReasonFormatter) -> str:
    field, queue = facts["field"], fmt.name(facts["queue"])
    stated, limit = amount(facts["resource"], facts["amount"]), figure(facts["resource"], facts["limit"])
    if (field, facts["limitField"]) == ("guarantee", "deserved"):
        return f"Its guarantee may not be more than it deserves ({limit}): set spec.deserved to at least {stated}."
    if field == facts["limitField"] == "capability":
        return f"A queue below {queue} would have a capability of {stated}, more than that of {queue} ({limit})."
    if field == facts["limitField"]:
        return f"spec.{field} of the children of queue {queue} would add up to {stated}, more than its own ({limit})."
    return f"spec.{field} would come to {stated}, more than the {facts['limitField']} of queue {queue} ({limit})."


def _outside_limit_range(facts: codes.OutsideLimitRange, fmt: ReasonFormatter) -> str:
    limit, has = amount(facts["resource"], facts["limit"]), figure(facts["resource"], facts["amount"])
    what = "claim" if facts["resource"] == "storage" else "pod"
    return f"LimitRange {fmt.name(facts['limitRange'])} sets a {facts['bound']} of {limit}, and the {what} has {has}."


def _over_limit_ratio(facts: codes.OverLimitRatio, fmt: ReasonFormatter) -> str:
    resource = facts["resource"]
    return (
        f"LimitRange {fmt.name(facts['limitRange'])} wants a {resource} limit of at most {facts['ratio']:g} times the "
        f"request, and the pod has a limit of {figure(resource, facts['limit'])} on a request of "
        f"{figure(resource, facts['request'])}."
    )


def quota_usage(facts: codes.OverQuota) -> str:
    def limit(name: str) -> str:
        taken, asked = figure(name, facts["used"].get(name, 0)), figure(name, facts["requested"][name])
        return f"{amount(name, facts['hard'][name])} ({taken} taken, {asked} more needed)"

    return listed([limit(name) for name in facts["hard"]])


def _quota_exceeded(facts: codes.OverQuota, fmt: ReasonFormatter) -> str:
    return f"ResourceQuota {fmt.name(facts['quota'])} allows {quota_usage(facts)}."


WORDINGS = [
    wording(codes.REFUSED, _refused),
    wording(codes.ADMISSION_INVALID, _as_said),
    wording(
        codes.ADMISSION_IMMUTABLE,
        lambda facts, fmt: f"The field {facts['field']} cannot be changed once the object exists.",
    ),
    wording(codes.ADMISSION_MIN_AVAILABLE, _min_available),
    wording(codes.ADMISSION_MIN_AVAILABLE_DIFFERS, _minimums_differ),
    wording(
        codes.ADMISSION_QUEUE_MISSING,
        lambda facts, fmt: (
            "It names no queue, and in its namespace no webhook fills one in."
            if facts["queue"] == "queue/"
            else fmt.absent("Queue", facts["queue"])
        ),
    ),
    wording(
        codes.ADMISSION_QUEUE_NOT_OPEN,
        lambda facts, fmt: (
            f"Queue {fmt.name(facts['queue'])} is {facts['state']}, and only an Open queue takes new work."
        ),
    ),
    wording(
        codes.ADMISSION_QUEUE_NOT_LEAF,
        lambda facts, fmt: (
            f"Queue {fmt.name(facts['queue'])} is not a leaf of the queue tree, and only a leaf takes jobs."
        ),
    ),
    wording(codes.ADMISSION_QUEUE_UNDELETABLE, _undeletable),
    wording(codes.ADMISSION_QUEUE_LIMIT, _over_queue_limit),
    wording(
        codes.ADMISSION_PRIORITY_CLASS_MISSING, lambda facts, fmt: fmt.absent("PriorityClass", facts["priorityClass"])
    ),
    wording(
        codes.ADMISSION_RUNTIME_CLASS_MISSING, lambda facts, fmt: fmt.absent("RuntimeClass", facts["runtimeClass"])
    ),
    wording(codes.ADMISSION_LIMIT_RANGE, _outside_limit_range),
    wording(codes.ADMISSION_LIMIT_RATIO, _over_limit_ratio),
    wording(codes.ADMISSION_QUOTA_EXCEEDED, _quota_exceeded),
    wording(
        codes.ADMISSION_QUOTA_UNSPECIFIED,
        lambda facts, fmt: (
            f"ResourceQuota {fmt.name(facts['quota'])} requires every pod to set {listed(facts['resources'], most=5)}."
        ),
    ),
]
