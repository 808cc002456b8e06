"""Enqueue votes and queue shares."""

from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.model.resources import NaturalResources
from scheduler_core.wording.formatter import ReasonFormatter, Sentence, wording
from scheduler_core.wording.phrases import amount, are, counted, figure, listed, number, resource_noun


def by_whom(fmt: ReasonFormatter, queue: str | None, resource: str, verb: str = "", at_enqueue: bool = False) -> str:
    holders = fmt.context.holders(queue, resource, at_enqueue)
    whom = [*holders[:3], *([f"{len(holders) - 3:,} more"] if holders[3:] else [])]
    if fmt.on_trial:
        whom.append(f"this gang's first {'pod' if fmt.on_trial == 1 else counted(fmt.on_trial, 'pod')}")
    return f" ({verb}by {listed(whom, most=5)})" if whom else ""


def held_against(held: NaturalResources, allowed: NaturalResources) -> str:
    """`6 of 8 GPUs and 4 of 4 CPUs`, for the resources that are both held and limited."""
    pairs = [f"{figure(name, held[name])} of {amount(name, most)}" for name, most in allowed.items() if held.get(name)]
    return listed(pairs, most=5) or "nothing"


def _limit(facts: codes.QueueLimit, fmt: ReasonFormatter) -> str:
    queue, limit = f"queue {fmt.name(facts['queue'])}", amount(facts["resource"], facts["limit"])
    match facts["limitFrom"]:
        case "capability":
            return f"{queue} may hold {limit}"
        case "deserved":
            return f"{queue} deserves {limit}"
        case "cluster":
            return f"{queue} may use the whole cluster's {limit}"
        case "guarantees":
            return f"other queues' guarantees leave {queue} {limit}"
        case "parent":
            return f"the queues above it leave {queue} {limit}"


def _taken(resource: str, taken: float) -> str:
    return f"{figure(resource, taken)} {are(taken)} taken"


def _in_use(facts: codes.EnqueueShortage, fmt: ReasonFormatter, queue: str | None, taken: float) -> list[str]:
    resource, promised = facts["resource"], facts["inqueue"]
    clauses = []
    if taken > 0:
        clauses.append(_taken(resource, taken) + by_whom(fmt, queue, resource, at_enqueue=True))
    if promised > 0:
        whom = listed(fmt.context.enqueued(queue, resource)) or "jobs"
        clauses.append(f"{figure(resource, promised)} {are(promised)} reserved for {whom} (enqueued, not started)")
    return clauses


def _not_enqueued(facts: codes.Shortage, fmt: ReasonFormatter, *clauses: str) -> Sentence:
    needs = f"and this job needs {figure(facts['resource'], facts['need'])}."
    if not facts["need"]:
        needs = "and this release refuses even a job that needs none."
    return Sentence(f"Not enqueued by {fmt.by}", ", ".join([*clauses, needs]))


def _held_back(fmt: ReasonFormatter, text: str) -> Sentence:
    return Sentence(f"Held back by {fmt.by}", text)


def _queue_full(facts: codes.QueueFull, fmt: ReasonFormatter) -> Sentence:
    if facts["limitFrom"] == "cluster" and not facts["limit"]:
        return _not_enqueued(facts, fmt, f"no node has any {facts['resource']}")
    return _not_enqueued(
        facts, fmt, _limit(facts, fmt), *_in_use(facts, fmt, facts["queue"], facts["allocated"] - facts["elastic"])
    )


def _overcommitted(facts: codes.ClusterOvercommitted, fmt: ReasonFormatter) -> Sentence:
    resource, total, factor = facts["resource"], facts["total"], facts["factor"]
    if not total:
        return _not_enqueued(facts, fmt, f"no node has any {resource}")
    limit = f"the cluster has {amount(resource, total)}"
    if factor != 1:
        limit += f" ({figure(resource, total * factor)} with an overcommit-factor of {number(factor)})"
    return _not_enqueued(facts, fmt, limit, *_in_use(facts, fmt, None, facts["used"]))


def _quota_exceeded(facts: codes.NamespaceQuotaExceeded, fmt: ReasonFormatter) -> Sentence:
    limit = f"ResourceQuota {fmt.name(facts['quota'])} allows {amount(facts['resource'], facts['hard'])}"
    taken = facts["used"] + facts["reserved"]
    return _not_enqueued(facts, fmt, limit, *([_taken(facts["resource"], taken)] if taken else []))


def _share_spent(facts: codes.QueueLimit, fmt: ReasonFormatter) -> str | Sentence:
    resource, limit = facts["resource"], _limit(facts, fmt)
    need = figure(resource, facts["need"])
    # Volcano's floating-point division may fall a hair short.
    if facts["allocated"] + facts.get("admitted", 0) + facts["need"] <= facts["limit"]:
        limit = (
            f"queue {fmt.name(facts['queue'])} deserves just under {amount(resource, facts['limit'])} after rounding"
        )
    if facts["need"] > facts["limit"]:
        who = "it" if fmt.on_trial is None else "one pod alone"
        if facts["limitFrom"] == "cluster" and not facts["limit"]:
            return f"No node has any {resource}, and {who} needs {need}, so {fmt.by} holds it back."
        return _held_back(fmt, f"{limit}, and {who} needs {need}.")
    taken = _taken(resource, facts["allocated"]) + by_whom(fmt, facts["queue"], resource)
    if admitted := facts.get("admitted"):
        taken += (
            f", {figure(resource, admitted)} {are(admitted)} reserved for pods that have passed the allocation gate"
        )
    return _held_back(fmt, f"{limit}, {taken}, and the next pod needs {need}.")


def _overused(facts: codes.QueueShare, fmt: ReasonFormatter) -> Sentence:
    lead, queue = f"Held back by {fmt.by}", fmt.name(facts["queue"])
    if not any(facts["deserved"].values()):
        return Sentence(lead, f"queue {queue} has a deserved share of nothing, so it counts as overused.")
    held = held_against(facts["allocated"], facts["deserved"])
    return Sentence(lead, f"queue {queue} already holds its whole deserved share ({held}).")


def _beyond_deserved(facts: codes.QueueShare, fmt: ReasonFormatter) -> Sentence:
    queue = fmt.name(facts["queue"])
    if not any(facts["deserved"].get(name) for name in facts["allocated"]):
        return _held_back(fmt, f"queue {queue} has no deserved share of these resources, so it gets only idle ones.")
    held = held_against(facts["allocated"], facts["deserved"])
    over = f"this pod would take queue {queue} over its deserved share ({held})"
    return _held_back(fmt, f"{over}, and beyond that a queue gets only idle resources.")


def _not_open(facts: codes.QueueNotOpen, fmt: ReasonFormatter) -> Sentence:
    return _held_back(fmt, f"queue {fmt.name(facts['queue'])} is {facts['state']}, and only an Open queue starts work.")


def _tree_broken(facts: codes.QueueTreeBroken, fmt: ReasonFormatter) -> Sentence:
    queue, resource = fmt.name(facts["queue"]), resource_noun(facts.get("resource", ""))
    parent = "the cluster has" if facts["queue"] == "queue/root" else "it"
    faults: dict[codes.TreeFault, str] = {
        "missing-parent": f"the parent of queue {queue} does not exist.",
        "cycle": f"queue {queue} is its own ancestor.",
        "job-in-parent": f"queue {queue} has both jobs and child queues.",
        "no-root": "there is no root queue.",
        "capability-above-parent": f"queue {queue} has a capability of more {resource} than there is above it.",
        "children-deserve-more": f"the children of queue {queue} deserve more {resource} than {parent}.",
        "children-guaranteed-more": f"the children of queue {queue} are guaranteed more {resource} than it.",
    }
    return Sentence(f"The {fmt.by} plugin stops every queue", faults[facts["fault"]])


def _crashes(facts: codes.SchedulerCrashes, fmt: ReasonFormatter) -> Sentence:
    resource = resource_noun(facts["resource"])
    return Sentence(
        f"The scheduler crashes in {fmt.by}", f"the queues' guarantees add up to more {resource} than is available."
    )


WORDINGS = [
    wording(
        codes.QUEUE_MISSING, lambda facts, fmt: fmt.absent("Its queue", facts["queue"], ", so the scheduler ignores it")
    ),
    wording(
        codes.NO_ENQUEUE_ACTION,
        "The configuration has no enqueue action, and this release schedules only enqueued jobs.",
    ),
    wording(codes.NEXT_CYCLE, "Nothing is in its way so far: it waits for the next scheduling cycle."),
    wording(codes.QUEUE_NOT_OPEN, _not_open),
    wording(codes.QUEUE_TREE_BROKEN, _tree_broken),
    wording(
        codes.BETWEEN_CYCLES,
        lambda facts, fmt: (
            f"It waits for the next scheduling cycle, at {fmt.time(facts['next'])}: "
            f"the scheduler's --schedule-period is {format_duration(facts['period'])}."
        ),
    ),
    wording(
        codes.BAD_ARGUMENT,
        lambda facts, fmt: (
            f"The scheduler crashes in every cycle, so nothing is placed: the argument "
            f"{'.'.join(map(str, facts['argument']))} of the {facts['plugin']} plugin must be {facts['wanted']}."
        ),
    ),
    wording(codes.SCHEDULER_CRASHES, _crashes),
    wording(codes.NAMESPACE_QUOTA_EXCEEDED, _quota_exceeded),
    wording(codes.ENQUEUE_REJECTED, lambda facts, fmt: f"Not enqueued: the {fmt.by} plugin voted against it."),
    wording(codes.CLUSTER_OVERCOMMITTED, _overcommitted),
    wording(codes.QUEUE_FULL, _queue_full),
    wording(codes.QUEUE_OVERUSED, _overused),
    wording(codes.QUEUE_SHARE_SPENT, _share_spent),
    wording(codes.BEYOND_DESERVED, _beyond_deserved),
]
