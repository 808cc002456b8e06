"""Gangs that are enqueued and still wait, and the nodes that refuse their pods."""

from dataclasses import replace

from scheduler_core.model.reasons import Reason
from scheduler_core.wording.formatter import ReasonFormatter, Wording
from scheduler_core.wording.phrases import amount, amounts, counted, figure, listed
from scheduler_core.wording.placement import node_group
from scheduler_core.wording.queues import by_whom


def scarcest(reason: Reason) -> str | None:
    """Of a `no-node-fits`: the resource that even the best node lacks most of."""
    facts, request = reason.facts, with_pod_slot(reason.facts["request"])
    free = facts.get("mostFree", {})
    if all(have >= request[name] for name, have in free.items()):
        free = facts.get("nearest", {}).get("free", {})
    short = {name: have / request[name] for name, have in free.items() if have < request[name]}
    # Among equals, a device is likelier to be the point than CPU or memory.
    return min(short, key=lambda name: (short[name], name in ("cpu", "memory")), default=None)


def with_pod_slot(request: dict[str, float]) -> dict[str, float]:
    return {**request, "pods": 1}


def _no_node_fits(t: ReasonFormatter) -> str:
    if not t["nodes"]:
        return "The cluster has no nodes."
    resource = scarcest(t.reason)
    if resource is None:
        return t("No node accepts {pod:name}: {why}.", why="; ".join(node_group(group) for group in t["groups"][:3]))
    if resource == "pods":
        return t("No node has room for {pod:name}: every node that it may use holds as many pods as it allows.")
    need, free, most, largest = (t[fact][resource] for fact in ("request", "free", "mostFree", "largest"))
    if most >= need:
        both = {name: t["request"][name] for name in t["request"] if t["request"][name]}
        return t(
            "No one node has all that {pod:name} needs ({both:amounts}), though each is free somewhere.", both=both
        )
    lead = t("No node has room for {pod:name}: it needs {need}", need=amount(resource, need))
    usable = "" if t["eligible"] == t["nodes"] else t("the {eligible:node} of {nodes} that it may use")
    where = f" on {usable}" if usable else ""
    # Other nodes may well have the room, and then the filter that bars them is half of the story.
    barred = "".join(f" Of the rest, {node_group(group)}." for group in t["groups"][:1] if usable)
    if not largest:
        return f"{lead}, and there are none{where or ' on any node'}.{barred}"
    if largest < need and t["eligible"] == 1:
        return f"{lead}, and {usable or 'the only node'} has {figure(resource, largest)}.{barred}"
    if largest < need:
        return (
            f"{lead}, and the largest {f'of {usable}' if usable else 'node'} has {figure(resource, largest)}.{barred}"
        )
    if free >= need:
        spread = f"{figure(resource, free)} are free{where}, but at most {figure(resource, most)} on one"
        return f"{lead} on one node; {spread}.{barred}"
    left = t("only {n} {free:is}", n=figure(resource, free), free=free) if free else "none is"
    return f"{lead}, and {left} free{where or by_whom(t, None, resource, 'taken ')}.{barred}"


def _first_blocker(t: ReasonFormatter) -> list[str]:
    """The blocker's figures were taken while the gang's other pods were placed on trial, so it is told of them."""
    return [t.tell(replace(cause, facts={**cause.facts, "onTrial": t["rolledBack"]})) for cause in t.reason.causes[:1]]


def _asks_nothing(cause: Reason) -> bool:
    if cause.code == "no-node-fits":
        return not any(cause.facts["request"].values())
    return cause.facts.get("action") == "backfill"


def _gang_waits(t: ReasonFormatter) -> str:
    lead = []
    if t["rolledBack"] and t["started"] + t["rolledBack"] < t["minimum"]:
        fit = t["started"] + t["rolledBack"]
        lead = [t("Only {fit} of the gang's {minimum} pods could be placed, so it was rolled back.", fit=fit)]
    elif t["rolledBack"] and t.get("short"):
        lead = [
            t("The gang was rolled back, as not every part could reach its own minimum ({short}).", short=_short(t))
        ]
    elif t["started"] and t.reason.causes and _asks_nothing(t.reason.causes[0]):
        lead = [t("It runs with {started} of its minimum of {minimum}, as pods that request nothing count as ready.")]
    elif t["started"]:
        lead = [t("Only {started} of its minimum of {minimum:pod} {started:is} placed.")]
    return " ".join([*lead, *_first_blocker(t)]) or t(
        "Its gang needs {minimum:pod}, and {started} {started:is} placed."
    )


def _short(t: ReasonFormatter) -> str:
    return listed([f"{part} needs {minimum}" for part, (_, minimum) in t["short"].items()])


def _extra_pods_wait(t: ReasonFormatter) -> str:
    lead = t("It has its minimum ({started} placed, {minimum} needed), and {pending:more pod} cannot start.")
    return " ".join([lead, *_first_blocker(t)])


def _too_few_members(t: ReasonFormatter) -> str:
    whole = t("task {role}") if t.get("role") else t.get("subGroupPolicy") or "the PodGroup"
    needed = counted(t["minimum"], "sub-group" if t.get("subGroupPolicy") else "pod")
    has = t("only {valid}") if t["valid"] else "none"
    return t("Skipped by {by}: {whole} needs {needed}, and has {has}.", whole=whole, needed=needed, has=has)


def _action_missing(t: ReasonFormatter) -> str:
    if t["action"] == "backfill":
        return t(
            "Only backfill places pods that request nothing (here {pods}), and the configuration lacks that action."
        )
    return t("The configuration has no {action} action, so nothing places its pods.")


def _waits_for_release(t: ReasonFormatter) -> str:
    lead = t("Pipelined onto {nodes:list}")
    first, now = min(t["pods"], key=lambda pod: pod["since"]), t.context.now()
    whom = listed([t.context.name(pod["pod"]) for pod in t["pods"]], t["terminating"])
    text = t("{lead}, where it waits for {whom} to finish terminating.", lead=lead, whom=whom)
    if now is not None and now - first["since"] > first["grace"]:
        overdue = "{pod:name} has been terminating for {age:time}, past its grace period of {grace:time}"
        text += t(f" Pod {overdue}, and Volcano still counts on its room.", age=now - first["since"], **first)
    return text


def _held_for_gang(t: ReasonFormatter) -> str:
    if t.get("pipelinedBy"):
        return t(
            "In every cycle {pipelinedBy} pipelines it onto free room on {nodes:list}. That binds nothing, and "
            "allocate, which does bind, passes over pods that are already pipelined."
        )
    return t("A place is held for {allocated:pod} on {nodes:list}, but none is bound until the gang is ready.")


def shortfall(reason: Reason) -> str:
    """Of a `no-node-fits`: how near the nearest miss came."""
    request, nearest = with_pod_slot(reason.facts["request"]), reason.facts["nearest"]
    short = {name: have for name, have in nearest["free"].items() if have < request[name]}
    needs = amounts({name: request[name] for name in short})
    return f"Nearest miss: node {nearest['node']} has {amounts(short)} free, and the pod needs {needs}."


WORDINGS: dict[str, Wording] = {
    "too-few-members": _too_few_members,
    "gang-waits": _gang_waits,
    "extra-pods-wait": _extra_pods_wait,
    "action-missing": _action_missing,
    "pods-gated": "The scheduling gate {gates:list} holds back {pods:pod} until it is removed.",
    "no-node-fits": _no_node_fits,
    "waits-for-release": _waits_for_release,
    "held-for-gang": _held_for_gang,
    "not-tried": "Not tried: allocate gave up on its gang before it came to this pod.",
    "group-missing": "Its PodGroup {group:name} does not exist, so the scheduler ignores it.",
}
