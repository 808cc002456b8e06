"""Evictions, and why there were none."""

from scheduler_core.model.reasons import Reason
from scheduler_core.wording.formatter import Context, ReasonFormatter, Wording
from scheduler_core.wording.phrases import amounts
from scheduler_core.wording.queues import held_against

_ORDERS = {
    "queue": "its queue gives way first",
    "job": "the {plugin} plugin ranks its job lower",
    "task": "the {plugin} plugin ranks it lower within its job",
    "index": "it has the higher index",
    "spare": "its gang stays at its minimum without it",
    "whole-gang": "its gang is evicted whole",
    "age": "it is the younger",
    "chance": "nothing tells them apart, so Volcano picks at random",
}


def _evicted(t: ReasonFormatter) -> str:
    rule = " with ".join(t.get("allowedBy") or ["the configuration"])
    if t["queue"] != t["forQueue"]:
        grounds = t("queue {forQueue:name} takes back its share from queue {queue:name}")
    elif t["forPriority"] > t["priority"]:
        grounds = t("priority {forPriority} against {priority}")
    else:
        grounds = t("{rule} allows it, though the priority is {forPriority} against {priority}", rule=rule)
    return t("Evicted from node {node} by {by} to make room for {forPod:name}: {grounds}.", grounds=grounds)


def why_this_victim(reason: Reason, context: Context) -> str | None:
    t = ReasonFormatter(reason, context, str)
    if not t.get("candidates") and not t.get("order"):
        return None
    if t.get("order") in ("spare", "whole-gang"):
        return t("It was picked because {order}.", order=_ORDERS[t["order"]])
    if not t.get("before"):
        if t["candidates"] == 1:
            return t("It was the only pod on node {node} that could be evicted.")
        return t("All {candidates} pods on node {node} that could be evicted had to go.")
    level, _, plugin = t["order"].partition(":")
    order = t(_ORDERS[level], plugin=plugin)
    return t("Of {candidates:candidate} on node {node} it went before {before:name}: {order}.", order=order)


def _no_victims(t: ReasonFormatter) -> str:
    if t.get("running") is None:  # a big run keeps no count
        return t("{by} found no pods that it may evict and that free enough for {pod:name}.")
    if not t["running"]:
        return t("{by} found no other job's pods on the nodes that could take {pod:name}.")
    if not t["allowed"]:
        return t("{by} may evict nothing for {pod:name}, having looked at {running:pod} on {nodes:node}.")
    text = t("{by} may evict only {allowed} of {running:pod}, which frees too little for {pod:name}")
    nearest = t.get("nearest")
    short = {name: need for name, need in t["request"].items() if nearest and nearest["free"].get(name, 0) < need}
    if not short:
        return f"{text}."
    free = amounts({name: nearest["free"].get(name, 0) for name in short})
    return f"{text}: at best {free} on node {nearest['node']}, where it needs {amounts(short)}."


def _queue_may_not_evict(t: ReasonFormatter) -> str:
    cause = t.reason.causes[0]
    return t(
        "{by} is held back by {plugin}: {why}",
        plugin=cause.by,
        why=t.tell(cause).split(": ", 1)[-1],
    )


def _no_gang_victims(t: ReasonFormatter) -> str:
    if not t["allowed"]:
        return t("{by} may evict no pod for the {pods:pod} that need {need:amounts}.")
    if t["enough"]:
        return t(
            "{by} may evict {allowed:pod}, which frees enough in total, but the gang's pods would not fit the gaps."
        )
    free = t(": at best {free:amounts}") if t.get("free") else ""
    return t("{by} may evict only {allowed:pod}, which frees too little for {need:amounts}{free}.", free=free)


def _protection(grounds: Wording) -> Wording:
    def word(t: ReasonFormatter) -> str:
        whose = t("{count:pod} of {job:name}") if t.get("job") else t("{count:pod} ({pods:names})")
        return f"{whose}: {t(grounds) if isinstance(grounds, str) else grounds(t)}."

    return word


_PROTECTIONS: dict[str, Wording] = {
    "other-queue": "in queue {queue:name}, and preempt stays within a queue",
    "other-job": "having tried other jobs, preempt now looks only within this one",
    "same-queue": "in the same queue, and reclaim takes only from other queues",
    "not-volcano-pod": "in no PodGroup, and Volcano evicts only its own",
    "marked-not-preemptable": "marked volcano.sh/preemptable: false",
    "not-best-effort": "a pod that requests nothing evicts only its like",
    "not-running-yet": "not Running yet, and reclaim takes only Running pods",
    "queue-not-reclaimable": "queue {queue:name} has reclaimable: false",
    "no-victim-rule": "no plugin in the configuration names victims, so there are none",
    "priority-not-lower": "kept by priority, as {priority} is not below this job's {claimantPriority}",
    "gang-at-minimum": "kept by gang, as that job would fall below its minimum of {minimum}",
    "system-critical": "kept by conformance, as system-critical or in kube-system",
    "share-not-larger": "kept by drf, as that job's share would fall to {share:percent}, "
    "below this job's {claimantShare:percent}",
    "queue-share-not-larger": "kept by drf, as queue {queue:name} has no larger share than queue {claimantQueue:name}",
    "within-deserved": lambda t: t(
        "kept by {by}, as queue {queue:name} would hold no more than it deserves ({held})",
        held=held_against(t["allocated"], t["deserved"]),
    ),
    "within-guarantee": "kept by {by}, as queue {queue:name} would fall below its guarantee of {guarantee:amounts}",
    "no-shared-resource": "kept by {by}, as holding nothing that this job asks for",
    "no-claim-on-sibling": "kept by {by}, as queue {claimantQueue:name} deserves none of what this job asks for",
    "disruption-budget": "kept by pdb, as budget {budget:name} allows {allowed:disruption}",
    "no-labels": "kept by pdb, which never offers a pod without labels",
    "job-not-preemptable": "its PodGroup is marked volcano.sh/preemptable: false",
    "would-break-gang": "evicting them would take that job below its minimum of {minimum}, and allowWholeBundle is off",
    "gang-partly-protected": "that gang goes whole or not at all, and some of its pods are protected",
    "cooling-down": "kept by cdp, which shields new pods until {until:time}",
}

WORDINGS: dict[str, Wording] = {
    "evicted": _evicted,
    "not-starving": "{by} evicts only for a job below its minimum, and this one has {started} of {minimum}.",
    "never-preempts": "{by} evicts nobody for {pod:name}: its preemptionPolicy is Never.",
    "already-nominated": "{by} does not try again for {pod:name}, which it has already nominated for node {node}.",
    "topology-job": "preempt leaves a job with a network topology to the gangpreempt action.",
    "queue-may-not-evict": _queue_may_not_evict,
    "no-useful-node": "{by} cannot help: every node refuses {pod:name} for something that no eviction changes.",
    "no-victims": _no_victims,
    "no-gang-victims": _no_gang_victims,
    "eviction-rolled-back": "{by} could make room for only {placed} of the {minimum:pod} needed, "
    "so it took back its {evictions:eviction}.",
    **{code: _protection(grounds) for code, grounds in _PROTECTIONS.items()},
}
