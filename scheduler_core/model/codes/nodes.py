"""Why nodes refuse a pod: the `cause` of each of no-node-fits' `groups`, and the facts that it adds to the group."""

from collections.abc import Mapping
from typing import NamedTuple, NotRequired, TypedDict

from scheduler_core.model.codes.code import Category, Entry, F, NoFacts
from scheduler_core.model.reasons import Reason
from scheduler_core.model.specs import LabelSelector, NodeSelectorTerm, Taint


class Cause(NamedTuple):
    code: str
    facts: Mapping[str, object]


class NodeCode(Entry[F]):
    def __init__(self, name: str, facts: type[F]) -> None:
        super().__init__(name, Category.NODE, facts)

    def __call__(self, facts: F) -> Cause:
        return Cause(self.name, facts)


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


class NodeGroupLimit(TypedDict):
    queue: str
    resource: str | None  # None where the queue's limits cannot be read


class KeptForDevices(TypedDict):
    resource: str
    cpuEach: float  # kept for each idle one
    memoryEach: float


class GpuShortage(TypedDict):
    need: int
    mostFree: int


class VgpuMode(TypedDict):
    wanted: str
    mode: str


class VgpuShortage(TypedDict):
    cards: int
    memory: int | None  # None for a percentage
    cores: int
    mostFree: int  # memory on one card


INSUFFICIENT = NodeCode("insufficient", Insufficient)
REFUSED_EARLIER = NodeCode("refused-earlier", NoFacts)  # by allocate's error cache
CORDONED = NodeCode("cordoned", NoFacts)
SELECTOR = NodeCode("selector", Unselected)
TAINT = NodeCode("taint", Tainted)
POD_COUNT = NodeCode("pod-count", NoFacts)  # terminating pods count too
HOST_PORT = NodeCode("host-port", PortsTaken)
POD_AFFINITY = NodeCode("pod-affinity", PodTerm)  # no such pod is near
POD_ANTI_AFFINITY = NodeCode("pod-anti-affinity", PodTerm)  # such a pod is near
OTHERS_ANTI_AFFINITY = NodeCode("others-anti-affinity", PodTerm)  # a pod nearby has this term against it
SPREAD = NodeCode("spread", Skewed)
SPREAD_LABEL = NodeCode("spread-label", PodTerm)  # the node lacks the topologyKey
NO_NODE_GROUP = NodeCode("no-node-group", NodeGroups)
OTHER_NODE_GROUP = NodeCode("other-node-group", NodeGroups)
QUEUE_HAS_NO_NODE_GROUP = NodeCode("queue-has-no-node-group", NodeGroups)
NODE_GROUP_LIMIT = NodeCode("node-group-limit", NodeGroupLimit)
KEPT_FOR_DEVICES = NodeCode("kept-for-devices", KeptForDevices)
NO_GPU_CARDS = NodeCode("no-gpu-cards", NoFacts)
GPU_MEMORY = NodeCode("gpu-memory", GpuShortage)  # on one card, in the node's own unit
GPU_NUMBER = NodeCode("gpu-number", GpuShortage)  # idle cards on one node
VGPU_MODE = NodeCode("vgpu-mode", VgpuMode)
VGPU = NodeCode("vgpu", VgpuShortage)
