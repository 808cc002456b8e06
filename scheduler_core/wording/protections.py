"""Why pods may not be evicted."""

from typing import Any, TypeVar

from scheduler_core.model import codes
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.formatter import ReasonFormatter, Sentence, Wording, wording
from scheduler_core.wording.phrases import amounts, capitalised, counted, listed, number, resource_noun
from scheduler_core.wording.queues import held_against

P = TypeVar("P", bound=codes.Protected)


def _protection(code: codes.Code[P], grounds: Wording[P]) -> tuple[str, Wording[Any]]:
    """The grounds follow "The gang plugin protects 3 pods of train:"."""

    def words(facts: P, fmt: ReasonFormatter) -> Sentence:
        text = f"{grounds if isinstance(grounds, str) else grounds(facts, fmt)}."
        return Sentence(_who_protects(facts, fmt), " ".join([text, *map(_in_earlier_tier, fmt.causes[:1])]))

    return wording(code, words)


def _who_protects(facts: codes.Protected, fmt: ReasonFormatter) -> str:
    whom = "the pod"
    if "count" in facts:
        pods = counted(facts["count"], "pod")
        names = listed([fmt.name(pod) for pod in facts["pods"]], facts["count"])
        whom = f"{pods} of {fmt.name(facts['job'])}" if "job" in facts else f"{pods} ({names})"
    if fmt.by in (*codes.EVICTING_ACTIONS, DEFAULT_SCHEDULER):
        return f"{capitalised(whom)} cannot be evicted"
    return f"The {fmt.by} plugin protects {whom}"


def _in_earlier_tier(protection: Reason) -> str:
    return f"The {protection.by} plugin, which is asked first, refuses too."


def _priority(facts: codes.PriorityNotLower, fmt: ReasonFormatter) -> str:
    whose, ours = "its" if facts.get("count", 1) == 1 else "their", number(facts["claimantPriority"])
    if facts["priority"] == facts["claimantPriority"]:
        return f"{whose} priority is the same as this job's ({ours})"
    return f"{whose} priority ({number(facts['priority'])}) is higher than this job's ({ours})"


def _below_minimum(facts: codes.GangMinimum, fmt: ReasonFormatter) -> str:
    return f"that job would fall below its minimum of {counted(facts['minimum'], 'pod')}"


def _share(facts: codes.ShareNotLarger, fmt: ReasonFormatter) -> str:
    theirs, ours = facts["share"], facts["claimantShare"]
    return f"that job's share of the cluster would fall to {theirs:.0%}, below this job's {ours:.0%}"


def _queue_share(facts: codes.BetweenQueues, fmt: ReasonFormatter) -> str:
    return f"queue {fmt.name(facts['queue'])} has no larger share than queue {fmt.name(facts['claimantQueue'])}"


def _within_deserved(facts: codes.WithinDeserved, fmt: ReasonFormatter) -> str:
    held = held_against(facts["allocated"], facts["deserved"])
    return f"queue {fmt.name(facts['queue'])} has nothing above its deserved share to give back ({held})"


def _within_guarantee(facts: codes.WithinGuarantee, fmt: ReasonFormatter) -> str:
    return f"queue {fmt.name(facts['queue'])} would fall below its guarantee of {amounts(facts['guarantee'])}"


def _holds_less(facts: codes.QueueHoldsLess, fmt: ReasonFormatter) -> str:
    queue, resource = fmt.name(facts["queue"]), resource_noun(facts["resource"])
    return f"this job's pod requests more {resource} than the whole of queue {queue} holds"


def _no_claim(facts: codes.BetweenQueues, fmt: ReasonFormatter) -> str:
    return f"queue {fmt.name(facts['claimantQueue'])} has no deserved share of what this job requests"


WORDINGS = [
    _protection(
        codes.OTHER_QUEUE,
        lambda facts, fmt: f"that job is in queue {fmt.name(facts['queue'])}, and preempt evicts only within a queue",
    ),
    _protection(codes.OTHER_JOB, "having tried other jobs, preempt now looks only within this one"),
    _protection(codes.SAME_QUEUE, "that job is in the same queue, and reclaim evicts only from other queues"),
    _protection(codes.NOT_VOLCANO_POD, "Volcano evicts only pods that are in a PodGroup"),
    _protection(codes.MARKED_NOT_PREEMPTABLE, "volcano.sh/preemptable is set to false"),
    _protection(codes.NOT_BEST_EFFORT, "a pod without requests may evict only other pods without requests"),
    _protection(codes.BEST_EFFORT, "in this release preempt skips pods without requests"),
    _protection(codes.NOT_RUNNING_YET, lambda facts, fmt: f"{fmt.by} evicts only pods that are already Running"),
    _protection(
        codes.QUEUE_NOT_RECLAIMABLE, lambda facts, fmt: f"queue {fmt.name(facts['queue'])} has reclaimable: false"
    ),
    _protection(codes.NO_VICTIM_RULE, "no plugin in the configuration chooses pods to evict"),
    _protection(codes.JOB_NOT_PREEMPTABLE, "that job's PodGroup has volcano.sh/preemptable set to false"),
    _protection(
        codes.WOULD_BREAK_GANG, lambda facts, fmt: f"{_below_minimum(facts, fmt)}, and allowWholeBundle is off"
    ),
    _protection(codes.GANG_PARTLY_PROTECTED, "that gang is evicted only as a whole, and some of it is protected"),
    _protection(codes.PRIORITY_NOT_LOWER, _priority),
    _protection(codes.GANG_AT_MINIMUM, _below_minimum),
    _protection(codes.SYSTEM_CRITICAL, "pods that are system-critical or in kube-system are never evicted"),
    _protection(codes.SHARE_NOT_LARGER, _share),
    _protection(codes.QUEUE_SHARE_NOT_LARGER, _queue_share),
    _protection(codes.WITHIN_DESERVED, _within_deserved),
    _protection(codes.WITHIN_GUARANTEE, _within_guarantee),
    _protection(codes.NO_SHARED_RESOURCE, "that job holds nothing that this one requests"),
    _protection(codes.QUEUE_HOLDS_LESS, _holds_less),
    _protection(codes.NO_CLAIM_ON_SIBLING, _no_claim),
    _protection(
        codes.DISRUPTION_BUDGET,
        lambda facts, fmt: (
            f"PodDisruptionBudget {fmt.name(facts['budget'])} allows {counted(facts['allowed'], 'disruption')}"
        ),
    ),
    _protection(codes.PREEMPTOR_IS_PREEMPTABLE, "it evicts only for a pod that is not itself preemptable"),
    _protection(codes.NOT_ON_ORDINARY_NODE, "it preempts only Running pods outside revocable zones"),
    _protection(
        codes.JOB_DISRUPTION_BUDGET,
        lambda facts, fmt: f"that job may lose only {counted(facts['allowed'], 'pod')} at a time",
    ),
    _protection(codes.NO_LABELS, "it never lets a pod without labels be evicted"),
    _protection(codes.COOLING_DOWN, lambda facts, fmt: f"the cooldown time lasts until {fmt.time(facts['until'])}"),
]
