"""Gangs that are enqueued and still wait, and the nodes that refuse their pods."""

from itertools import accumulate

from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.model.flags import GATE_FEATURE
from scheduler_core.model.pods import ALLOCATION_GATE, DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import NaturalResources
from scheduler_core.wording.formatter import ReasonFormatter, wording
from scheduler_core.wording.phrases import amount, amounts, are, counted, figure, listed, number
from scheduler_core.wording.placement import node_group
from scheduler_core.wording.queues import by_whom
from scheduler_core.wording.volumes import CLAIM_FAULTS, claim_fault


def scarcest(facts: codes.NoNodeFits) -> str | None:
    """The resource that even the best node lacks most of."""
    if "nearest" not in facts:
        return None
    request, free = with_pod_slot(facts["request"]), facts["mostFree"]
    if all(have >= request[name] for name, have in free.items()):
        free = facts["nearest"]["free"]
    short = {name: have / request[name] for name, have in free.items() if have < request[name]}
    # Among equals, a device is likelier to be the point than CPU or memory.
    return min(short, key=lambda name: (short[name], name in ("cpu", "memory")), default=None)


def with_pod_slot(request: NaturalResources) -> NaturalResources:
    return {**request, "pods": 1}


def shortfall(facts: codes.NoNodeFits) -> str:
    """What the closest node lacks."""
    request, nearest = with_pod_slot(facts["request"]), facts["nearest"]
    short = {name: have for name, have in nearest["free"].items() if have < request[name]}
    needs = amounts({name: request[name] for name in short})
    return f"Node {nearest['node']} comes closest: it has {amounts(short)} free, and the pod needs {needs}."


def _no_node_fits(facts: codes.NoNodeFits, fmt: ReasonFormatter) -> str:
    if not facts["nodes"]:
        return "The cluster has no nodes."
    pod, resource = fmt.name(facts["pod"]), scarcest(facts)
    if fault := next((group for group in facts["groups"] if group["cause"] in CLAIM_FAULTS and "claim" in group), None):
        return f"No node accepts {pod}: {claim_fault(fault['cause'], fault)}."
    if resource is None:
        return f"No node accepts {pod}: {'; '.join(node_group(group) for group in facts['groups'][:3])}."
    if resource == "pods":
        return f"No node has room for {pod}: every node that it may use holds as many pods as it allows."
    if facts["mostFree"][resource] >= facts["request"][resource]:
        both = amounts({name: need for name, need in facts["request"].items() if need})
        return f"No single node has room for {pod} ({both})."
    need = amount(resource, facts["request"][resource])
    text = f"No node has room for {pod}: it needs {need}{_room(facts, fmt, resource)}."
    # Other nodes may well have the room, and then the filter that bars them is half of the story.
    others, totals = facts["nodes"] - facts["eligible"], accumulate(group["count"] for group in facts["groups"])
    barred = [node_group(group) for group, total in zip(facts["groups"][:3], totals, strict=False) if total <= others]
    return f"{text} Of the other nodes, {'; '.join(barred)}." if barred else text


def _room(facts: codes.NoNodeFits, fmt: ReasonFormatter, resource: str) -> str:
    """Follows "it needs 4 GPUs"."""
    need, free, largest = facts["request"][resource], facts["free"][resource], facts["largest"][resource]
    some = f"the {counted(facts['eligible'], 'node')} of {number(facts['nodes'])} that it may use"
    usable, where = ("", "") if facts["eligible"] == facts["nodes"] else (some, f" on {some}")
    if not largest:
        return f", and there are none{where or ' on any node'}"
    if largest < need and facts["eligible"] == 1:
        return f", and {usable or 'the only node'} has {figure(resource, largest)}"
    if largest < need:
        return f", and the largest {f'of {usable}' if usable else 'node'} has {figure(resource, largest)}"
    if free >= need:
        most = figure(resource, facts["mostFree"][resource])
        return f" on one node; {figure(resource, free)} are free{where}, but at most {most} on one"
    left = f"only {figure(resource, free)} {are(free)}" if free else "none is"
    return f", and {left} free{where or by_whom(fmt, None, resource, 'taken ')}"


def _first_cause(facts: codes.GangWaits, fmt: ReasonFormatter) -> list[str]:
    return [str(fmt.tell(cause, on_trial=facts["rolledBack"])) for cause in fmt.causes[:1]]


def _asks_nothing(cause: Reason) -> bool:
    if codes.NO_NODE_FITS.matches(cause):
        return not any(cause.facts["request"].values())
    return codes.ACTION_MISSING.matches(cause) and cause.facts["action"] == "backfill"


def _gang_waits(facts: codes.GangWaits, fmt: ReasonFormatter) -> str:
    started, minimum, fit = facts["started"], facts["minimum"], facts["started"] + facts["rolledBack"]
    lead = []
    if facts["rolledBack"] and fit < minimum:
        outcome = "no more start" if started else "none starts"
        lead = [f"Only {number(fit)} of the gang's {number(minimum)} pods can be placed, so {outcome}."]
    elif facts["rolledBack"] and "short" in facts:
        short = listed([f"{part} needs {least}" for part, (_, least) in facts["short"].items()])
        lead = [f"The gang does not start, as not every task or sub-group can reach its own minimum ({short})."]
    elif started and fmt.causes and _asks_nothing(fmt.causes[0]):
        has = f"{number(started)} of its minimum of {number(minimum)}"
        lead = [f"It runs with {has}, as pods that request nothing count as ready."]
    elif started:
        lead = [f"Only {number(started)} of its minimum of {counted(minimum, 'pod')} {are(started)} placed."]
    told = " ".join([*lead, *_first_cause(facts, fmt)])
    return told or f"Its gang needs {counted(minimum, 'pod')}, and {number(started)} {are(started)} placed."


def _extra_pods_wait(facts: codes.GangWaits, fmt: ReasonFormatter) -> str:
    has = f"{counted(facts['started'], 'pod')} (its minimum is {number(facts['minimum'])})"
    lead = f"It runs with {has}, and {number(facts['pending'])} more cannot start."
    return " ".join([lead, *_first_cause(facts, fmt)])


def _too_few_members(facts: codes.TooFewMembers, fmt: ReasonFormatter) -> str:
    whole = f"task {facts['role']}" if facts.get("role") else facts.get("subGroupPolicy") or "the PodGroup"
    needed = counted(facts["minimum"], "sub-group" if facts.get("subGroupPolicy") else "pod")
    has = f"only {number(facts['valid'])}" if facts["valid"] else "none"
    return f"Skipped by {fmt.by}: {whole} needs {needed}, and has {has}."


def _action_missing(facts: codes.ActionMissing, fmt: ReasonFormatter) -> str:
    if facts["action"] == "backfill":
        return (
            f"Only backfill places pods that request nothing (here {number(facts['pods'])}), "
            "and the configuration lacks that action."
        )
    return f"The configuration has no {facts['action']} action, so nothing places its pods."


def _gated(facts: codes.PodsGated, fmt: ReasonFormatter) -> str:
    gates = listed(facts["gates"], most=5)
    text = f"The scheduling gate {gates} holds back {counted(facts['pods'], 'pod')} until it is removed."
    if facts["gates"] != [ALLOCATION_GATE]:
        return text
    return f"{text} Volcano lifts it only from pods that are annotated so, and with the feature gate {GATE_FEATURE}."


def _waits_for_release(facts: codes.WaitsForRelease, fmt: ReasonFormatter) -> str:
    whom = listed([fmt.name(pod["pod"]) for pod in facts["pods"]], facts["terminating"])
    status, who = ("nominated", fmt.by) if fmt.by == DEFAULT_SCHEDULER else ("Pipelined", "Volcano")
    nodes = listed(facts["nodes"], most=5)
    text = f"It has a place reserved on {nodes} ({status}), and waits for {whom} to finish terminating."
    first, now = min(facts["pods"], key=lambda pod: pod["since"]), fmt.context.now()
    if now is None or now - first["since"] <= first["grace"]:
        return text
    return (
        f"{text} Pod {fmt.name(first['pod'])} has been terminating for {format_duration(now - first['since'])}, "
        f"past its grace period of {format_duration(first['grace'])}, and {who} still counts on its room."
    )


def _held_for_gang(facts: codes.HeldForGang, fmt: ReasonFormatter) -> str:
    nodes = listed(facts["nodes"], most=5)
    if action := facts.get("pipelinedBy"):
        return (
            f"In every cycle {action} reserves free room for it on {nodes} (Pipelined). Only allocate binds pods, "
            "and it skips those that already have a place reserved."
        )
    pods = counted(facts["allocated"], "pod")
    return f"Room is reserved for {pods} on {nodes}, but none starts until the whole gang can."


WORDINGS = [
    wording(
        codes.GROUP_MISSING,
        lambda facts, fmt: f"Its PodGroup {fmt.name(facts['group'])} does not exist, so the scheduler ignores it.",
    ),
    wording(
        codes.GROUP_COMPLETED,
        lambda facts, fmt: (
            f"Its PodGroup {fmt.name(facts['group'])} is Completed, and this release schedules no more pods of such a "
            "group."
        ),
    ),
    wording(codes.TOO_FEW_MEMBERS, _too_few_members),
    wording(codes.GANG_WAITS, _gang_waits),
    wording(codes.EXTRA_PODS_WAIT, _extra_pods_wait),
    wording(codes.ACTION_MISSING, _action_missing),
    wording(codes.PODS_GATED, _gated),
    wording(
        codes.BACKFILL_STOPPED,
        lambda facts, fmt: f"backfill found no node for {fmt.name(facts['pod'])}, and in this release it stops there.",
    ),
    wording(codes.SUBGROUPS_PASSED_OVER, "In this release allocate places sub-groups only under a hard topology."),
    wording(
        codes.UNSCHEDULABLE,
        lambda facts, fmt: fmt.followed_by("It is scheduled by default-scheduler, not by Volcano.", fmt.causes[:1]),
    ),
    wording(codes.NO_NODE_FITS, _no_node_fits),
    wording(codes.WAITS_FOR_RELEASE, _waits_for_release),
    wording(codes.HELD_FOR_GANG, _held_for_gang),
]
