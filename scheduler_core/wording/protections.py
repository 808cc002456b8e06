"""Why pods may not be evicted."""

from typing import Any, TypeVar

from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.formatter import ReasonFormatter, Sentence, Wording, wording
from scheduler_core.wording.phrases import amounts, counted, number, resource_noun
from scheduler_core.wording.queues import held_against

P = TypeVar("P", bound=codes.Protected)


def _protection(code: codes.Code[P], grounds: Wording[P]) -> tuple[str, Wording[Any]]:
    """The grounds follow "3 pods of train:"."""

    def words(facts: P, fmt: ReasonFormatter) -> Sentence:
        return Sentence(_whose(facts, fmt), f"{grounds if isinstance(grounds, str) else grounds(facts, fmt)}.")

    return wording(code, words)


def _whose(facts: codes.Protected, fmt: ReasonFormatter) -> str:
    if "count" not in facts:
        return ""
    pods = counted(facts["count"], "pod")
    return f"{pods} of {fmt.name(facts['job'])}" if "job" in facts else f"{pods} ({fmt.names(facts['pods'])})"


def _would_break_gang(facts: codes.GangMinimum, fmt: ReasonFormatter) -> str:
    minimum = number(facts["minimum"])
    return f"evicting them would take that job below its minimum of {minimum}, and allowWholeBundle is off"


def _priority(facts: codes.PriorityNotLower, fmt: ReasonFormatter) -> str:
    return (
        f"kept by priority, as {number(facts['priority'])} is not below this job's {number(facts['claimantPriority'])}"
    )


def _share(facts: codes.ShareNotLarger, fmt: ReasonFormatter) -> str:
    theirs, ours = facts["share"], facts["claimantShare"]
    return f"kept by drf, as that job's share would fall to {theirs:.0%}, below this job's {ours:.0%}"


def _queue_share(facts: codes.BetweenQueues, fmt: ReasonFormatter) -> str:
    theirs, ours = fmt.name(facts["queue"]), fmt.name(facts["claimantQueue"])
    return f"kept by drf, as queue {theirs} has no larger share than queue {ours}"


def _within_deserved(facts: codes.WithinDeserved, fmt: ReasonFormatter) -> str:
    held = held_against(facts["allocated"], facts["deserved"])
    return f"kept by {fmt.by}, as queue {fmt.name(facts['queue'])} would hold no more than it deserves ({held})"


def _within_guarantee(facts: codes.WithinGuarantee, fmt: ReasonFormatter) -> str:
    guarantee = amounts(facts["guarantee"])
    return f"kept by {fmt.by}, as queue {fmt.name(facts['queue'])} would fall below its guarantee of {guarantee}"


def _holds_less(facts: codes.QueueHoldsLess, fmt: ReasonFormatter) -> str:
    queue, resource = fmt.name(facts["queue"]), resource_noun(facts["resource"])
    return f"kept by {fmt.by}, as this job's pod asks for more {resource} than all of queue {queue} holds"


def _no_claim(facts: codes.BetweenQueues, fmt: ReasonFormatter) -> str:
    return f"kept by {fmt.by}, as queue {fmt.name(facts['claimantQueue'])} deserves none of what this job asks for"


WORDINGS = [
    _protection(
        codes.OTHER_QUEUE, lambda facts, fmt: f"in queue {fmt.name(facts['queue'])}, and preempt stays within a queue"
    ),
    _protection(codes.OTHER_JOB, "having tried other jobs, preempt now looks only within this one"),
    _protection(codes.SAME_QUEUE, "in the same queue, and reclaim takes only from other queues"),
    _protection(codes.NOT_VOLCANO_POD, "in no PodGroup, and Volcano evicts only its own"),
    _protection(codes.MARKED_NOT_PREEMPTABLE, "marked volcano.sh/preemptable: false"),
    _protection(codes.NOT_BEST_EFFORT, "a pod that requests nothing evicts only its like"),
    _protection(codes.BEST_EFFORT, "without requests, and in this release preempt passes over such pods"),
    _protection(codes.NOT_RUNNING_YET, lambda facts, fmt: f"not Running yet, and {fmt.by} takes only Running pods"),
    _protection(
        codes.QUEUE_NOT_RECLAIMABLE, lambda facts, fmt: f"queue {fmt.name(facts['queue'])} has reclaimable: false"
    ),
    _protection(codes.NO_VICTIM_RULE, "no plugin in the configuration names victims, so there are none"),
    _protection(codes.JOB_NOT_PREEMPTABLE, "its PodGroup is marked volcano.sh/preemptable: false"),
    _protection(codes.WOULD_BREAK_GANG, _would_break_gang),
    _protection(codes.GANG_PARTLY_PROTECTED, "that gang goes whole or not at all, and some of its pods are protected"),
    _protection(codes.PRIORITY_NOT_LOWER, _priority),
    _protection(
        codes.GANG_AT_MINIMUM,
        lambda facts, fmt: f"kept by gang, as that job would fall below its minimum of {number(facts['minimum'])}",
    ),
    _protection(codes.SYSTEM_CRITICAL, "kept by conformance, as system-critical or in kube-system"),
    _protection(codes.SHARE_NOT_LARGER, _share),
    _protection(codes.QUEUE_SHARE_NOT_LARGER, _queue_share),
    _protection(codes.WITHIN_DESERVED, _within_deserved),
    _protection(codes.WITHIN_GUARANTEE, _within_guarantee),
    _protection(
        codes.NO_SHARED_RESOURCE, lambda facts, fmt: f"kept by {fmt.by}, as holding nothing that this job asks for"
    ),
    _protection(codes.QUEUE_HOLDS_LESS, _holds_less),
    _protection(codes.NO_CLAIM_ON_SIBLING, _no_claim),
    _protection(
        codes.DISRUPTION_BUDGET,
        lambda facts, fmt: (
            f"kept by pdb, as budget {fmt.name(facts['budget'])} allows {counted(facts['allowed'], 'disruption')}"
        ),
    ),
    _protection(codes.PREEMPTOR_IS_PREEMPTABLE, "kept by tdm, which evicts only for a pod that is not preemptable"),
    _protection(codes.NOT_ON_ORDINARY_NODE, "kept by tdm, which preempts only Running pods outside revocable zones"),
    _protection(
        codes.JOB_DISRUPTION_BUDGET,
        lambda facts, fmt: f"kept by tdm, as that job may lose {counted(facts['allowed'], 'pod')} at a time",
    ),
    _protection(codes.NO_LABELS, "kept by pdb, which never offers a pod without labels"),
    _protection(
        codes.COOLING_DOWN,
        lambda facts, fmt: f"kept by cdp, which shields new pods until {format_duration(facts['until'])}",
    ),
]
