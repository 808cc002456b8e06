"""Why a job that is enqueued still waits."""

from typing import Literal, NotRequired, TypedDict

from scheduler_core.model.codes.code import Category, Code, NoFacts
from scheduler_core.model.codes.nodes import NodeGroup
from scheduler_core.model.node_sets import NodeSet
from scheduler_core.model.resources import NaturalResources


class GroupMissing(TypedDict):
    group: str


class TooFewMembers(TypedDict):
    valid: int
    minimum: int
    role: NotRequired[str]
    subGroupPolicy: NotRequired[str]


class GangWaits(TypedDict):
    """Its first cause is what stopped it first. Those by an evicting action say why nobody was evicted."""

    minimum: int
    started: int
    pending: int
    rolledBack: int  # tasks placed before allocate gave up
    short: NotRequired[dict[str, list[int]]]  # by role or sub-group: [ready, minimum]
    heldByErrorCache: NotRequired[bool]  # without that cache, allocate would have placed the gang


class ActionMissing(TypedDict):
    action: str  # allocate, or backfill for pods that request nothing
    pods: int


class PodsGated(TypedDict):
    pods: int
    gates: list[str]


class NearestNode(TypedDict):
    node: str
    free: NaturalResources


class FreeRoom(TypedDict, total=False):
    """Over the nodes that pass the filters, after the gang's own trial. All are absent where no node passes."""

    eligible: int
    free: NaturalResources
    mostFree: NaturalResources
    largest: NaturalResources
    nearest: NearestNode


class NoNodeFits(FreeRoom):
    pod: str
    request: NaturalResources
    nodes: int
    message: str
    groups: list[NodeGroup]
    passed: NotRequired[NodeSet]  # the nodes that pass the filters, unless the groups name all that do not


class NearestHyperNode(TypedDict):
    hypernode: str | None  # None for the whole cluster
    tier: int
    free: NaturalResources


class NoHyperNodeFits(TypedDict):
    """If any was tried, its cause is what stopped the best try."""

    highestTier: int | None  # None where the whole cluster would do
    need: NaturalResources
    hypernodes: int  # those that are low enough
    tried: int  # those with room in total
    subGroup: NotRequired[str]
    within: NotRequired[str]  # the HyperNode that its placed pods are in
    nearest: NotRequired[NearestHyperNode]


class HyperNodesBroken(TypedDict):
    """It stops every job with a network topology."""

    hypernode: str
    fault: Literal["cycle", "two-parents"]


class BackfillStopped(TypedDict):
    pod: str  # the one that found no node


class TerminatingPod(TypedDict):
    pod: str
    node: str
    since: int
    grace: int


class WaitsForRelease(TypedDict):
    allocated: int
    nodes: list[str]
    pods: list[TerminatingPod]  # a few
    pipelined: int
    terminating: int


class HeldForGang(TypedDict):
    allocated: int
    nodes: list[str]
    pipelinedBy: NotRequired[str]  # an action


GROUP_MISSING = Code("group-missing", Category.UNSCHEDULED, GroupMissing)
GROUP_COMPLETED = Code("group-completed", Category.UNSCHEDULED, GroupMissing)  # a pod's
TOO_FEW_MEMBERS = Code("too-few-members", Category.UNSCHEDULED, TooFewMembers)
GANG_WAITS = Code("gang-waits", Category.GANG, GangWaits)
EXTRA_PODS_WAIT = Code("extra-pods-wait", Category.GANG, GangWaits)  # its minimum is met

# Causes of those two, and pods' own reasons.
ACTION_MISSING = Code("action-missing", Category.UNSCHEDULED, ActionMissing)
PODS_GATED = Code("pods-gated", Category.UNSCHEDULED, PodsGated)
BACKFILL_STOPPED = Code("backfill-stopped", Category.UNSCHEDULED, BackfillStopped)
SUBGROUPS_PASSED_OVER = Code("subgroups-passed-over", Category.UNSCHEDULED, NoFacts)
HYPERNODES_BROKEN = Code("hypernodes-broken", Category.UNSCHEDULED, HyperNodesBroken)
# On a pod of default-scheduler. Its first cause is what stopped it, and a second says why nobody was evicted.
UNSCHEDULABLE = Code("unschedulable", Category.GANG, NoFacts)
NO_NODE_FITS = Code("no-node-fits", Category.NO_ROOM, NoNodeFits)
NO_HYPERNODE_FITS = Code("no-hypernode-fits", Category.NO_ROOM, NoHyperNodeFits)
WAITS_FOR_RELEASE = Code("waits-for-release", Category.HELD, WaitsForRelease)
HELD_FOR_GANG = Code("held-for-gang", Category.HELD, HeldForGang)
