"""What a change's `data` holds, by the kind of its object. A change has only the keys that it sets."""

from collections.abc import Mapping
from typing import Any, TypedDict

from scheduler_core.model.resources import NaturalResources


class ObjectData(TypedDict, total=False):
    """Of every object, in its first change."""

    manifest: str  # the name of a `manifest` change
    created: int  # where that is not the change's own time
    owner: str | None  # a reference; a later change has it when it is adopted or released
    freedByInput: bool  # it waited in a dump, and starts at once only because of what the input changes


class PodData(ObjectData, total=False):
    group: str | None  # a PodGroup's NAMESPACE/NAME
    task: str
    request: NaturalResources
    phase: str
    node: str
    pipelined: str | None  # the node that it holds, while Allocated or Pipelined
    nominated: str | None
    labels: dict[str, str]  # beyond its manifest's
    deleted: int  # when it was asked to go
    exitCode: int
    ready: bool  # of a pod that is Running; true if absent
    restarts: int  # of each container
    started: int  # when its containers last started, if before the run or after a restart
    message: str | None  # Volcano's


class PodGroupData(ObjectData, total=False):
    queue: str
    minMember: int
    minResources: NaturalResources
    message: str | None  # Volcano's
    withinCycle: bool  # the end of the same cycle undoes this phase


class SharingRound(TypedDict):
    totalWeight: float
    remaining: NaturalResources
    deserved: NaturalResources


class Arithmetic(TypedDict, total=False):
    weight: int  # proportion's
    totalWeight: int
    request: NaturalResources
    rounds: list[SharingRound]
    stated: NaturalResources  # capacity's: the queue's spec.deserved


class Sharing(Arithmetic):
    """How a queue's deserved share came about."""

    by: str
    total: NaturalResources
    limit: NaturalResources
    guarantee: NaturalResources


class QueueData(ObjectData, total=False):
    parent: str
    weight: int
    priority: int
    capability: NaturalResources
    guarantee: NaturalResources
    deserved: NaturalResources
    sharing: Sharing


class NodeData(ObjectData, total=False):
    allocatable: NaturalResources
    labels: dict[str, str]


class NodePoolData(TypedDict, total=False):
    least: int
    greatest: int
    bootTakes: int | None  # None where it is not stated
    size: int  # with those that boot
    booting: int


class ScaleUp(TypedDict):
    pool: str
    nodes: int
    at: int


class AutoscalerData(TypedDict, total=False):
    scaleUps: list[ScaleUp]  # the last few that its pods triggered


class HyperNodeData(ObjectData, total=False):
    tier: int
    nodes: list[str]  # all beneath it


class ConfiguredPlugin(TypedDict):
    name: str
    flags: Mapping[str, bool]
    arguments: Mapping[str, Any]


class SchedulerData(TypedDict, total=False):
    actions: list[str]
    tiers: list[list[ConfiguredPlugin]]
    configmap: str | None
    period: int  # between cycles, unless that is a second
    nodeSelector: list[str]  # its --node-selector, each as KEY:VALUE
    detailed: bool
    schedulerNames: list[str]  # its --scheduler-name, unless that is volcano alone
    start: str  # the date at 0 s, where the input has one


class WorkloadData(ObjectData, total=False):
    """Of every kind that PAYLOADS does not name."""

    queue: str  # a vcjob's
    status: dict[str, Any] | None  # as the API server would show it


class EventData(TypedDict, total=False):
    reason: str
    message: str | None
    source: str
    first: int  # these three come with a dump's events
    last: int
    count: int


class ReachData(TypedDict, total=False):
    """The fields of a `Reach` that are set."""

    jobs: str
    objects: list[str]
    nodes: list[str]
    resources: list[str]
    pods: str
    above_nodes: int


class CauseData(TypedDict, total=False):
    """Something that was not read or is not simulated, and on which outcomes rest from now on."""

    code: str
    text: str
    reach: ReachData


Payload = (
    ObjectData
    | PodData
    | PodGroupData
    | QueueData
    | NodeData
    | HyperNodeData
    | SchedulerData
    | WorkloadData
    | EventData
    | NodePoolData
    | AutoscalerData
    | CauseData
)

PAYLOADS: dict[str, type] = {
    "pod": PodData,
    "podgroup": PodGroupData,
    "queue": QueueData,
    "node": NodeData,
    "nodepool": NodePoolData,
    "autoscaler": AutoscalerData,
    "hypernode": HyperNodeData,
    "scheduler": SchedulerData,
    "event": EventData,
    "cause": CauseData,
    "manifest": dict,
}


class Data(
    PodData,
    PodGroupData,
    QueueData,
    NodeData,
    HyperNodeData,
    SchedulerData,
    WorkloadData,
    EventData,
    NodePoolData,
    AutoscalerData,
    CauseData,
    total=False,
):
    """What is known of an object of any kind, for those who read changes."""

    firstState: str  # a State notes these two: of what a dump brought,
    lastState: str  # and of what has gone
    lastMessage: str  # and these: a PodGroup's message once it has been withdrawn, and since when it had it
    lastMessageAt: int
