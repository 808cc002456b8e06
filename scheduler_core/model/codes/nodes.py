"""Why nodes refuse a pod: the `cause` of each of no-node-fits' `groups`, and the facts that it adds to the group."""

from typing import NotRequired, TypedDict

from scheduler_core.model.codes.code import Category, Code, NoFacts
from scheduler_core.model.reasons import Reason
from scheduler_core.model.specs import LabelSelector, NodeSelectorTerm, Taint


class NodeGroup(TypedDict):
    cause: str
    by: NotRequired[str]  # the plugin; a shortage has none
    message: str
    count: int
    nodes: list[str]  # a few


def cause_of(group: NodeGroup) -> Reason:
    """A group as a reason, so that the facts of its cause can be read."""
    return Reason(group["cause"], group.get("by", "scheduler"), group)


class Insufficient(TypedDict):
    resource: str


class Unselected(TypedDict):
    nodeSelector: dict[str, str] | None
    nodeAffinity: list[NodeSelectorTerm] | None  # its required terms


class Tainted(TypedDict):
    taints: list[Taint]  # those not tolerated


class PortsTaken(TypedDict):
    ports: list[str]  # such as 8080/TCP


class PodTerm(TypedDict):
    topologyKey: str
    selector: LabelSelector | None


class Skewed(PodTerm):
    maxSkew: int
    fewest: int  # matching pods in the emptiest domain


class NodeGroups(TypedDict):
    queue: str
    nodeGroups: list[str]  # those that it may use


class KeptForDevices(TypedDict):
    resource: str
    cpuEach: float  # kept for each idle one
    memoryEach: float


class GpuShortage(TypedDict):
    need: int
    mostFree: int


class VgpuShortage(TypedDict):
    cards: int
    memory: int | None  # None for a percentage
    cores: int
    mostFree: int  # memory on one card


INSUFFICIENT = Code("insufficient", Category.NODE, Insufficient)
CORDONED = Code("cordoned", Category.NODE, NoFacts)
SELECTOR = Code("selector", Category.NODE, Unselected)
TAINT = Code("taint", Category.NODE, Tainted)
POD_COUNT = Code("pod-count", Category.NODE, NoFacts)  # terminating pods count too
HOST_PORT = Code("host-port", Category.NODE, PortsTaken)
POD_AFFINITY = Code("pod-affinity", Category.NODE, PodTerm)  # no such pod is near
POD_ANTI_AFFINITY = Code("pod-anti-affinity", Category.NODE, PodTerm)  # such a pod is near
OTHERS_ANTI_AFFINITY = Code("others-anti-affinity", Category.NODE, PodTerm)  # a pod nearby has this term against it
SPREAD = Code("spread", Category.NODE, Skewed)
SPREAD_LABEL = Code("spread-label", Category.NODE, PodTerm)  # the node lacks the topologyKey
NO_NODE_GROUP = Code("no-node-group", Category.NODE, NodeGroups)
OTHER_NODE_GROUP = Code("other-node-group", Category.NODE, NodeGroups)
QUEUE_HAS_NO_NODE_GROUP = Code("queue-has-no-node-group", Category.NODE, NodeGroups)
KEPT_FOR_DEVICES = Code("kept-for-devices", Category.NODE, KeptForDevices)
GPU_MEMORY = Code("gpu-memory", Category.NODE, GpuShortage)  # on one card, in the node's own unit
GPU_NUMBER = Code("gpu-number", Category.NODE, GpuShortage)  # idle cards on one node
VGPU = Code("vgpu", Category.NODE, VgpuShortage)
