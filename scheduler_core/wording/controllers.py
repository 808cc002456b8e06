"""The controllers and the kubelet."""

from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.formatter import ReasonFormatter, wording
from scheduler_core.wording.phrases import are, counted, listed, number

_HAS_ITS_NODE = "This is not a scheduling problem: the pod has its node"
_POD_REACHES = {"Available": "has been ready for minReadySeconds", "Gone": "has finished terminating"}


def _creation_refused(facts: codes.CreationRefused, fmt: ReasonFormatter) -> str:
    faults = [fault for cause in fmt.causes for fault in cause.causes or [cause]]
    what = {"pod": "pods", "podgroup": "PodGroup", "persistentvolumeclaim": "pods"}.get(facts["kind"], facts["kind"])
    text = fmt.followed_by(f"The {fmt.by} cannot create its {what}.", faults[:3])
    if facts["givesUpAt"] is None:
        return text
    return f"{text} If that lasts until {fmt.time(facts['givesUpAt'])}, it terminates the job."


def _depends_on(facts: codes.DependsOn, fmt: ReasonFormatter) -> str:
    tasks = [f"{one['task']} ({number(one['ready'])} of {number(one['needed'])} ready)" for one in facts["waitsFor"]]
    whom, missing = listed(tasks, last="or" if facts["any"] else "and"), facts["missing"]
    return f"Task {facts['task']} depends on {whom}, so its {counted(missing, 'pod')} {are(missing)} not created yet."


def _waits_for_pod(facts: codes.WaitsForPod, fmt: ReasonFormatter) -> str:
    missing = counted(facts["missing"], "more pod")
    until = _POD_REACHES.get(facts["until"], f"is {facts['until']}")
    return f"Its controller creates {missing} only once {fmt.name(facts['pod'])} {until}."


def _backing_off(facts: codes.BackingOff, fmt: ReasonFormatter) -> str:
    failures, until = counted(facts["failures"], "failure"), fmt.time(facts["until"])
    return f"After {failures} its controller waits until {until} before it makes a new pod."


def _restarting(facts: codes.Retries, fmt: ReasonFormatter) -> str:
    return fmt.followed_by(
        f"It is restarting (retry {number(facts['retries'])} of {number(facts['maxRetry'])}).", fmt.causes[:3]
    )


def _run_skipped(facts: codes.RunSkipped, fmt: ReasonFormatter) -> str:
    return f"The run due at {fmt.time(facts['at'])} was skipped, as {fmt.name(facts['running'])} had not finished."


def _policy(facts: codes.JobPolicy, fmt: ReasonFormatter) -> str:
    if facts["exitCode"] is not None:
        trigger = f"exit code {facts['exitCode']}"
    else:
        trigger = facts["event"] + (f" lasting {format_duration(facts['timeout'])}" if facts["timeout"] else "")
    about = f" ({fmt.name(facts['pod'])})" if facts["pod"] else ""
    return f"Job {fmt.name(facts['job'])} has the policy {facts['action']} for {trigger}{about}."


def _too_few_succeeded(facts: codes.TooFewSucceeded, fmt: ReasonFormatter) -> str:
    whose = f"task {facts['task']}" if facts["task"] else "the job"
    return f"Only {counted(facts['succeeded'], 'pod')} of {whose} succeeded, and it needs {number(facts['needed'])}."


def _pod_failed(facts: codes.PodFailed, fmt: ReasonFormatter) -> str:
    how = "" if facts["exitCode"] is None else f" with exit code {facts['exitCode']}"
    return f"Pod {fmt.name(facts['pod'])} failed{how}, and is not tried again."


def _failure_rule(facts: codes.FailureRule, fmt: ReasonFormatter) -> str:
    how = f" with exit code {facts['exitCode']}" if facts["exitCode"] else ""
    return f"Pod {fmt.name(facts['pod'])} failed{how}, for which podFailurePolicy.rules[{facts['rule']}] says FailJob."


def _failed_indexes(facts: codes.FailedIndexes, fmt: ReasonFormatter) -> str:
    text, most = f"{number(facts['failed'])} of its indexes failed with no retries left", facts["maxFailedIndexes"]
    return (
        f"{text}, and maxFailedIndexes is {number(most)}."
        if most is not None and facts["failed"] > most
        else f"{text}."
    )


def _image_pull(facts: codes.ImagePull, fmt: ReasonFormatter) -> str:
    container, image = facts["container"], facts["image"]
    return f"{_HAS_ITS_NODE}, but container {container} cannot pull the image {image} ({facts['waiting']})."


def _not_starting(facts: codes.NotStarting, fmt: ReasonFormatter) -> str:
    said = ": ".join(filter(None, [facts["waiting"], facts["message"]]))
    text = f"{_HAS_ITS_NODE}, and the kubelet has not started it"
    return f"{text} ({said})." if said else f"{text}."


def _node_lost(facts: codes.NodeLost, fmt: ReasonFormatter) -> str:
    fate = "was deleted at" if facts["deleted"] else "has been NotReady since"
    return f"Its node {fmt.name(facts['node'])} {fate} {fmt.time(facts['since'])}."


WORDINGS = [
    wording(codes.CREATION_REFUSED, _creation_refused),
    wording(codes.DEPENDS_ON, _depends_on),
    wording(codes.WAITS_FOR_POD, _waits_for_pod),
    wording(codes.BACKING_OFF, _backing_off),
    wording(codes.SUSPENDED, "It is suspended, so its controller makes no pods."),
    wording(codes.PAUSED, "It is paused, so its controller makes no ReplicaSet."),
    wording(
        codes.MANAGED_ELSEWHERE,
        lambda facts, fmt: f"Its managedBy leaves it to {facts['managedBy']}, so no pods are made for it here.",
    ),
    wording(
        codes.TEMPLATE_MISSING,
        lambda facts, fmt: fmt.absent("Its template", facts["template"], ", so its controller makes nothing"),
    ),
    wording(
        codes.FLOW_WAITS,
        lambda facts, fmt: (
            f"Step {facts['flow']} of the flow starts only once {fmt.names(facts['waitsFor'])} has completed."
        ),
    ),
    wording(
        codes.OTHER_SCHEDULER,
        lambda facts, fmt: (
            f"Its schedulerName is {facts['scheduler']}, not {' or '.join(facts.get('answersTo') or ['volcano'])}, "
            "so Volcano never looks at its pods."
            + (" The scheduler's --scheduler-name says so." if "answersTo" in facts else "")
        ),
    ),
    wording(codes.JOB_RESTARTING, _restarting),
    wording(
        codes.GROUP_NOT_ENQUEUED,
        lambda facts, fmt: f"Its {counted(facts['missing'], 'pod')} will be created once its PodGroup is enqueued.",
    ),
    wording(codes.NEXT_RUN, lambda facts, fmt: f"Its next run is due at {fmt.time(facts['at'])}."),
    wording(codes.RUN_SKIPPED, _run_skipped),
    wording(codes.JOB_STOPPED, lambda facts, fmt: fmt.followed_by(f"It is {facts['phase']}.", fmt.causes[:3])),
    wording(codes.JOB_POLICY, _policy),
    wording(
        codes.JOB_COMMAND, lambda facts, fmt: f"Job {fmt.name(facts['job'])} was sent the command {facts['action']}."
    ),
    wording(
        codes.RETRIES_SPENT,
        lambda facts, fmt: f"It has used {number(facts['retries'])} of its {number(facts['maxRetry'])} retries.",
    ),
    wording(codes.TOO_FEW_SUCCEEDED, _too_few_succeeded),
    wording(codes.DEADLINE_PASSED, "It ran past its deadline."),
    wording(codes.POD_FAILED, _pod_failed),
    wording(codes.FAILURE_RULE, _failure_rule),
    wording(
        codes.DRIVER_LOST,
        lambda facts, fmt: fmt.followed_by(f"Its driver {fmt.name(facts['pod'])} is gone.", fmt.causes[:1]),
    ),
    wording(codes.FAILED_INDEXES, _failed_indexes),
    wording(codes.IMAGE_PULL, _image_pull),
    wording(codes.NOT_STARTING, _not_starting),
    wording(codes.DELETED, "It was deleted."),
    wording(codes.OWNER_DELETED, lambda facts, fmt: f"Its owner {fmt.name(facts['owner'])} was deleted."),
    wording(codes.OWNER_STOPPED, lambda facts, fmt: f"Its owner {fmt.name(facts['owner'])} is {facts['phase']}."),
    wording(
        codes.SCALED_DOWN,
        lambda facts, fmt: (
            f"Its owner {fmt.name(facts['owner'])} was scaled to {counted(facts['replicas'], 'replica')}."
        ),
    ),
    wording(codes.REPLACED, lambda facts, fmt: f"Its owner {fmt.name(facts['owner'])} replaced it."),
    wording(
        codes.NODE_NOT_MATCHED,
        lambda facts, fmt: f"Its owner {fmt.name(facts['owner'])} no longer has a pod on node {facts['node']}.",
    ),
    wording(
        codes.TIME_TO_LIVE,
        lambda facts, fmt: (
            f"It was deleted {counted(facts['seconds'], 'second')} after it finished (ttlSecondsAfterFinished)."
        ),
    ),
    wording(
        codes.HISTORY_LIMIT,
        lambda facts, fmt: (
            f"Its owner {fmt.name(facts['owner'])} keeps only {counted(facts['limit'], 'finished job')}."
        ),
    ),
    wording(codes.NODE_LOST, _node_lost),
]
