"""Admission, the controllers and the kubelet."""

import re

from scheduler_core.wording.formatter import ReasonFormatter, Wording, absent
from scheduler_core.wording.phrases import amount, figure, listed

_LEADING_PATH = re.compile(r"^(spec|metadata)\.\S+: ")


def _with_causes(lead: str) -> Wording:
    return lambda t: " ".join([t(lead), *map(t.tell, t.reason.causes[:3])])


def _as_said(t: ReasonFormatter) -> str:
    said = " ".join(t["message"].split()).rstrip(".;")
    # The message has the path too, though Volcano may spell it otherwise.
    said = _LEADING_PATH.sub("", said).replace(f"{t['field']} in body ", "it ")
    return t("In {field}: {said}.", said=said)


def _min_available(t: ReasonFormatter) -> str:
    whose = t("Task {task}") if t["task"] else "The job"
    return t("{whose} has a minAvailable of {minAvailable}, but only {replicas:replica}.", whose=whose)


def _quota_exceeded(t: ReasonFormatter) -> str:
    def limit(name: str) -> str:
        taken, asked = figure(name, t["used"].get(name, 0)), figure(name, t["requested"][name])
        return f"{amount(name, t['hard'][name])} ({taken} taken, {asked} more asked for)"

    return t("ResourceQuota {quota:name} allows {limits}.", limits=listed([limit(name) for name in t["hard"]]))


def _creation_refused(t: ReasonFormatter) -> str:
    faults = [fault for cause in t.reason.causes for fault in cause.causes or [cause]]
    lead = t(
        "The {by} cannot create its {what}.", what={"pod": "pods", "podgroup": "PodGroup"}.get(t["kind"], t["kind"])
    )
    end = [t("If that lasts until {givesUpAt:time}, it terminates the job.")] if t["givesUpAt"] is not None else []
    return " ".join([lead, *map(t.tell, faults[:3]), *end])


def _depends_on(t: ReasonFormatter) -> str:
    tasks = [t("{task} ({ready} of {needed} ready)", **other) for other in t["waitsFor"]]
    whom = listed(tasks, last="or" if t["any"] else "and")
    return t("Task {task} depends on {whom}, so {missing:pod} of it {missing:is} not created yet.", whom=whom)


def _policy(t: ReasonFormatter) -> str:
    if t["exitCode"] is not None:
        trigger = t("exit code {exitCode}")
    else:
        trigger = t("{event}") + (t(" lasting {timeout:time}") if t["timeout"] else "")
    about = t(" ({pod:name})") if t["pod"] else ""
    return t("A policy of job {job:name} answers {trigger}{about} with {action}.", trigger=trigger, about=about)


def _too_few_succeeded(t: ReasonFormatter) -> str:
    whose = t("task {task}") if t["task"] else "the job"
    return t("Only {succeeded:pod} of {whose} succeeded, and it needs {needed}.", whose=whose)


def _not_starting(t: ReasonFormatter) -> str:
    said = ": ".join(filter(None, [t["waiting"], t["message"]]))
    text = "This is no scheduling problem: the pod has its node, and the kubelet has not started it"
    return f"{text} ({said})." if said else f"{text}."


def _node_lost(t: ReasonFormatter) -> str:
    return t(
        "Its node {node:name} {fate} {since:time}.",
        fate="was deleted at" if t["deleted"] else "has been NotReady since",
    )


WORDINGS: dict[str, Wording] = {
    "refused": lambda t: " ".join(
        [t("Refused by {by}."), *(map(t.tell, t.reason.causes[:3]) if t.reason.causes else [t["message"]])]
    ),
    "admission-invalid": _as_said,
    "admission-immutable": "The field {field} cannot be changed once the object exists.",
    "admission-min-available": _min_available,
    "admission-min-available-differs": "Its minAvailable is {minAvailable}, but its tasks' add up to {taskMinimums}.",
    "admission-queue-missing": absent("queue", "Queue {queue:name} does not exist."),
    "admission-queue-not-open": "Queue {queue:name} is {state}, and only an Open queue takes new work.",
    "admission-queue-not-leaf": "Queue {queue:name} is not a leaf of the queue tree, and only a leaf takes jobs.",
    "admission-queue-undeletable": lambda t: (
        t("Queue {queue:name} cannot be deleted")
        + (t(" while it has children ({children:names}).") if t["children"] else ".")
    ),
    "admission-queue-limit": "Its {field} comes to {amount:amount}, "
    "which does not go with the {limitField} of {limit:figure} of queue {queue:name}.",
    "admission-priority-class-missing": absent("priorityClass", "PriorityClass {priorityClass:name} does not exist."),
    "admission-runtime-class-missing": absent("runtimeClass", "RuntimeClass {runtimeClass:name} does not exist."),
    "admission-limit-range": "LimitRange {limitRange:name} sets a {bound} of {limit:amount}, "
    "and the pod has {amount:figure}.",
    "admission-quota-exceeded": _quota_exceeded,
    "admission-quota-unspecified": "ResourceQuota {quota:name} makes every pod state {resources:list}.",
    "group-not-enqueued": "Its {missing:pod} will be created once its PodGroup is enqueued.",
    "creation-refused": _creation_refused,
    "depends-on": _depends_on,
    "waits-for-pod": "Its controller creates {missing:more pod} only once {pod:name} is {until}.",
    "backing-off": "After {failures:failure} its controller waits until {until:time} before it makes a new pod.",
    "suspended": "It is suspended, so its controller makes no pods.",
    "template-missing": absent(
        "template", "Its template {template:name} does not exist, so its controller makes nothing."
    ),
    "flow-waits": "Step {flow} of the flow starts only once {waitsFor:names} has completed.",
    "next-run": "Its next run is due at {at:time}.",
    "run-skipped": "The run due at {at:time} was skipped, as {running:name} had not finished.",
    "job-restarting": _with_causes("It is restarting (retry {retries} of {maxRetry})."),
    "job-stopped": _with_causes("It is {phase}."),
    "job-policy": _policy,
    "job-command": "Job {job:name} was sent the command {action}.",
    "retries-spent": "It has used {retries} of its {maxRetry} retries.",
    "too-few-succeeded": _too_few_succeeded,
    "deadline-passed": "It ran past its deadline.",
    "pod-failed": "Pod {pod:name} failed with exit code {exitCode}, and is not tried again.",
    "other-scheduler": "Its schedulerName is {scheduler}, not volcano, so Volcano never looks at its pods.",
    "image-pull": "This is no scheduling problem: the pod has its node, "
    "but container {container} cannot pull the image {image} ({waiting}).",
    "not-starting": _not_starting,
    "deleted": "It was deleted.",
    "owner-deleted": "Its owner {owner:name} was deleted.",
    "owner-stopped": "Its owner {owner:name} is {phase}.",
    "scaled-down": "Its owner {owner:name} was scaled to {replicas:replica}.",
    "replaced": "Its owner {owner:name} replaced it.",
    "time-to-live": "It was deleted {seconds:second} after it finished (ttlSecondsAfterFinished).",
    "history-limit": "Its owner {owner:name} keeps only {limit:finished job}.",
    "node-lost": _node_lost,
}
