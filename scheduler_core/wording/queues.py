"""Enqueue votes and queue shares."""

from scheduler_core.wording.formatter import ReasonFormatter, Wording, absent
from scheduler_core.wording.phrases import amount, figure, listed

_LIMITS = {
    "capability": "queue {queue:name} may hold {limit:amount}",
    "deserved": "queue {queue:name} deserves {limit:amount}",
    "cluster": "queue {queue:name} may use the whole cluster's {limit:amount}",
    "guarantees": "other queues' guarantees leave queue {queue:name} {limit:amount}",
    "parent": "the queues above it leave queue {queue:name} {limit:amount}",
}
_TREE_FAULTS = {
    "missing-parent": "the parent of queue {queue:name} does not exist",
    "cycle": "queue {queue:name} is its own ancestor",
    "job-in-parent": "queue {queue:name} has both jobs and child queues",
    "no-root": "there is no root queue",
}


def by_whom(t: ReasonFormatter, queue: str | None, resource: str, verb: str = "") -> str:
    holders = t.context.holders(queue, resource)
    whom = [*holders[:3], *([f"{len(holders) - 3:,} more"] if holders[3:] else [])]
    whom += [t("this gang's first {onTrial:pod}").replace(" 1 ", " ")] if t.get("onTrial") else []
    return f" ({verb}by {listed(whom, most=5)})" if whom else ""


def _in_use(t: ReasonFormatter, taken: float, promised: float) -> list[str]:
    queue, resource = t.get("queue"), t["resource"]
    clauses = []
    if taken > 0:
        clauses.append(t("{n:figure} {n:is} taken", n=taken) + by_whom(t, queue, resource))
    if promised > 0:
        whom = listed(t.context.enqueued(queue, resource)) or "jobs"
        clauses.append(t("{n:figure} {n:is} promised to {whom} (enqueued, not started)", n=promised, whom=whom))
    return clauses


def _not_enqueued(t: ReasonFormatter, limit: str, in_use: list[str]) -> str:
    needs = t("and this job needs {need:figure}.")
    return t("Not enqueued by {by}: ") + ", ".join([limit, *in_use, needs])


def _queue_full(t: ReasonFormatter) -> str:
    in_use = _in_use(t, t["allocated"] - t["elastic"], t["inqueue"])
    if t["limitFrom"] == "cluster" and not t["limit"]:
        return _not_enqueued(t, t("no node has any {resource}"), [])
    return _not_enqueued(t, t(_LIMITS[t["limitFrom"]]), in_use)


def _overcommitted(t: ReasonFormatter) -> str:
    if not t["total"]:
        return _not_enqueued(t, t("no node has any {resource}"), [])
    limit = t("the cluster has {total:amount}")
    if t["factor"] != 1:
        limit += t(", which a factor of {factor} stretches to {most:figure}", most=t["total"] * t["factor"])
    return _not_enqueued(t, limit, _in_use(t, t["used"], t["inqueue"]))


def _quota_exceeded(t: ReasonFormatter) -> str:
    taken = t["used"] + t["reserved"]
    limit = t("ResourceQuota {quota:name} allows {hard:amount}")
    return _not_enqueued(t, limit, [t("{n:figure} {n:is} taken", n=taken)] if taken else [])


def _share_spent(t: ReasonFormatter) -> str:
    limit = t(_LIMITS[t["limitFrom"]])
    if t["allocated"] + t["need"] <= t["limit"]:  # Volcano's floating-point division fell a hair short
        limit = t("queue {queue:name} deserves just under {limit:amount} after rounding")
    if t["need"] > t["limit"]:
        who = "it" if t.get("onTrial") is None else "one pod alone"
        if t["limitFrom"] == "cluster" and not t["limit"]:
            return t("No node has any {resource}, and {who} needs {need:figure}, so {by} holds it back.", who=who)
        return t("Held back by {by}: {limit}, and {who} needs {need:figure}.", limit=limit, who=who)
    taken = t("{allocated:figure} {allocated:is} taken") + by_whom(t, t["queue"], t["resource"])
    return t("Held back by {by}: {limit}, {taken}, and the next pod needs {need:figure}.", limit=limit, taken=taken)


def held_against(held: dict[str, float], allowed: dict[str, float]) -> str:
    """`6 of 8 GPUs and 4 of 4 CPUs`, for the resources that are both held and limited."""
    pairs = [f"{figure(name, held[name])} of {amount(name, most)}" for name, most in allowed.items() if held.get(name)]
    return listed(pairs, most=5) or "nothing"


def _overused(t: ReasonFormatter) -> str:
    if not any(t["deserved"].values()):
        return t("Passed over by {by}: queue {queue:name} deserves nothing, so it counts as overused.")
    held = held_against(t["allocated"], t["deserved"])
    return t("Passed over by {by}: queue {queue:name} already holds all that it deserves ({held}).", held=held)


def _beyond_deserved(t: ReasonFormatter) -> str:
    held, deserved = t["allocated"], t["deserved"]
    if not any(deserved.get(name) for name in held):
        return t("Held back by {by}: queue {queue:name} deserves none of what it asks for, so it may only borrow.")
    text = (
        "Held back by {by}: with this pod queue {queue:name} would hold {held} deserved; past that it may only borrow."
    )
    return t(text, held=held_against(held, deserved))


WORDINGS: dict[str, Wording] = {
    "queue-missing": absent("queue", "Its queue {queue:name} does not exist, so the scheduler ignores it."),
    "no-enqueue-action": "The configuration has no enqueue action, and this release schedules only enqueued jobs.",
    "next-cycle": "Nothing is in its way so far: the next cycle takes it further.",
    "queue-not-open": "Held back by {by}: queue {queue:name} is {state}, and only an Open queue starts work.",
    "queue-not-leaf": "Held back by {by}: queue {queue:name} has child queues, and only a leaf queue runs jobs.",
    "queue-tree-broken": lambda t: t("The {by} plugin stops every queue: {fault}.", fault=t(_TREE_FAULTS[t["fault"]])),
    "cluster-overcommitted": _overcommitted,
    "queue-full": _queue_full,
    "namespace-quota-exceeded": _quota_exceeded,
    "enqueue-rejected": "Not enqueued: the {by} plugin voted against it.",
    "beyond-deserved": _beyond_deserved,
    "queue-overused": _overused,
    "queue-share-spent": _share_spent,
}
