"""Why pods may not be evicted: the causes of no-victims and no-gang-victims. `claimant` in a fact is the preemptor."""

from typing import TypedDict, cast

from scheduler_core.model.codes.code import Category, Code
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import NaturalResources


class Protected(TypedDict, total=False):
    """A plugin gives its reason for one pod. The action adds these, as it gathers the pods of a job.

    The reason is that of the plugin which has the last word. Its cause, if any, is that of one asked earlier.
    """

    pods: list[str]  # a few
    count: int
    job: str  # absent for pods of no job


def protected_by(reason: Reason) -> Protected:
    """Of any cause of a search for victims, an outside plugin's too. Empty if that cause is no protection."""
    return cast(Protected, reason.facts) if "count" in reason.facts else {}


class InQueue(Protected):
    queue: str


class QueueHoldsLess(InQueue):
    resource: str


class BetweenQueues(InQueue):
    claimantQueue: str


class WithinDeserved(InQueue):
    """The queue may be an ancestor of the pod's."""

    allocated: NaturalResources  # less the victims before it
    deserved: NaturalResources


class WithinGuarantee(InQueue):
    allocated: NaturalResources
    guarantee: NaturalResources


class PriorityNotLower(Protected):
    priority: int
    claimantPriority: int


class GangMinimum(Protected):
    minimum: int


class GangAtMinimum(GangMinimum):
    started: int


class SystemCritical(Protected):
    namespace: str
    priorityClass: str | None


class ShareNotLarger(Protected):
    share: float  # without the pod
    claimantShare: float  # with its new pod


class DisruptionBudget(Protected):
    budget: str
    allowed: int


class CoolingDown(Protected):
    until: int


# The actions' own rules.
OTHER_QUEUE = Code("other-queue", Category.PROTECTION, InQueue)
OTHER_JOB = Code("other-job", Category.PROTECTION, Protected)
SAME_QUEUE = Code("same-queue", Category.PROTECTION, Protected)
NOT_VOLCANO_POD = Code("not-volcano-pod", Category.PROTECTION, Protected)
MARKED_NOT_PREEMPTABLE = Code("marked-not-preemptable", Category.PROTECTION, Protected)
NOT_BEST_EFFORT = Code("not-best-effort", Category.PROTECTION, Protected)
BEST_EFFORT = Code("best-effort", Category.PROTECTION, Protected)
NOT_RUNNING_YET = Code("not-running-yet", Category.PROTECTION, Protected)
QUEUE_NOT_RECLAIMABLE = Code("queue-not-reclaimable", Category.PROTECTION, InQueue)
NO_VICTIM_RULE = Code("no-victim-rule", Category.PROTECTION, Protected)
JOB_NOT_PREEMPTABLE = Code("job-not-preemptable", Category.PROTECTION, Protected)
WOULD_BREAK_GANG = Code("would-break-gang", Category.PROTECTION, GangMinimum)
GANG_PARTLY_PROTECTED = Code("gang-partly-protected", Category.PROTECTION, Protected)

# The plugins'.
PRIORITY_NOT_LOWER = Code("priority-not-lower", Category.PROTECTION, PriorityNotLower)
GANG_AT_MINIMUM = Code("gang-at-minimum", Category.PROTECTION, GangAtMinimum)
SYSTEM_CRITICAL = Code("system-critical", Category.PROTECTION, SystemCritical)
SHARE_NOT_LARGER = Code("share-not-larger", Category.PROTECTION, ShareNotLarger)
QUEUE_SHARE_NOT_LARGER = Code("queue-share-not-larger", Category.PROTECTION, BetweenQueues)
WITHIN_DESERVED = Code("within-deserved", Category.PROTECTION, WithinDeserved)
WITHIN_GUARANTEE = Code("within-guarantee", Category.PROTECTION, WithinGuarantee)
QUEUE_HOLDS_LESS = Code("queue-holds-less", Category.PROTECTION, QueueHoldsLess)  # than the preemptor requests
NO_SHARED_RESOURCE = Code("no-shared-resource", Category.PROTECTION, Protected)
NO_CLAIM_ON_SIBLING = Code("no-claim-on-sibling", Category.PROTECTION, BetweenQueues)
DISRUPTION_BUDGET = Code("disruption-budget", Category.PROTECTION, DisruptionBudget)
NO_LABELS = Code("no-labels", Category.PROTECTION, Protected)
COOLING_DOWN = Code("cooling-down", Category.PROTECTION, CoolingDown)
