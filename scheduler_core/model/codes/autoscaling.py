"""What cluster-autoscaler makes of the pods that wait, and of its pools' nodes. Pools and nodes go by name."""

from typing import Literal, TypedDict

from scheduler_core.model.codes.code import Category, Code, NoFacts

# Whether a job's pods bring new nodes. `pods` counts those that the reason is true of.


class WaitingPods(TypedDict):
    pods: int


class SeenInPart(WaitingPods):
    schedulable: int  # its pods that Volcano marks Schedulable, which the autoscaler does not count


class ScaleUpDue(SeenInPart):
    pool: str
    nodes: int
    at: int


class NodesBooting(SeenInPart):
    pools: list[str]
    readyAt: int


class RoomOnNodes(SeenInPart):
    nodes: list[str]  # the first few
    nodeCount: int


class ScaleUpDelayed(WaitingPods):
    until: int


class Expendable(WaitingPods):
    priority: int
    cutoff: int


SCALE_UP_DUE = Code("scale-up-due", Category.AUTOSCALING, ScaleUpDue)
NODES_BOOTING = Code("nodes-booting", Category.AUTOSCALING, NodesBooting)
NO_POOL_HELPS = Code("no-pool-helps", Category.AUTOSCALING, WaitingPods)  # with a cause for each pool
ROOM_ON_NODES = Code("room-on-nodes", Category.AUTOSCALING, RoomOnNodes)
SCALE_UP_DELAYED = Code("scale-up-delayed", Category.AUTOSCALING, ScaleUpDelayed)
AWAITS_PREEMPTION = Code("awaits-preemption", Category.AUTOSCALING, WaitingPods)
EXPENDABLE = Code("expendable", Category.AUTOSCALING, Expendable)
MARKED_SCHEDULABLE = Code("marked-schedulable", Category.AUTOSCALING, WaitingPods)


class OfPool(TypedDict):
    pool: str


class PoolSize(OfPool):
    size: int


class PoolTooSmall(OfPool):
    resource: str
    need: float
    allocatable: float
    daemons: float  # what DaemonSets take of that


class PoolRefuses(OfPool):
    message: str


POOL_AT_GREATEST = Code("pool-at-greatest", Category.AUTOSCALING, PoolSize)
POOL_TOO_SMALL = Code("pool-too-small", Category.AUTOSCALING, PoolTooSmall)
POOL_REFUSES = Code("pool-refuses", Category.AUTOSCALING, PoolRefuses)

# Why a pool's node stays, or when it goes.

Hindrance = Literal["no-controller", "other-controller", "kube-system", "annotation", "local-storage", "budget", "room"]


class NodeInUse(TypedDict):
    resource: str
    waiting: int  # the pods that are counted there, though they are not bound


class PodHoldsNode(TypedDict):
    pod: str
    hindrance: Hindrance
    waits: bool  # it is counted there, though it is not bound


class NodeUnneeded(TypedDict):
    since: int
    goesAt: int


class LooksAgain(TypedDict):
    at: int


class NodeScaledDown(OfPool):
    node: str  # a reference
    since: int  # when it became unneeded


POOL_AT_LEAST = Code("pool-at-least", Category.AUTOSCALING, PoolSize)
SCALE_DOWN_DISABLED = Code("scale-down-disabled", Category.AUTOSCALING, NoFacts)
NODE_IN_USE = Code("node-in-use", Category.AUTOSCALING, NodeInUse)
POD_HOLDS_NODE = Code("pod-holds-node", Category.AUTOSCALING, PodHoldsNode)
RECENTLY_UNREMOVABLE = Code("recently-unremovable", Category.AUTOSCALING, LooksAgain)
NODE_UNNEEDED = Code("node-unneeded", Category.AUTOSCALING, NodeUnneeded)
NODE_SCALED_DOWN = Code(
    "node-scaled-down", Category.DELETED, NodeScaledDown
)  # on the node and the pods that go with it
SCALE_DOWN_EVICTED = Code("scale-down-evicted", Category.EVICTED, NodeScaledDown)
