"""Why a pod was evicted, or why nobody was. `by` is the action."""

from typing import NotRequired, TypedDict

from scheduler_core.model.codes.code import Category, Code, NoFacts
from scheduler_core.model.codes.gangs import NearestNode
from scheduler_core.model.resources import NaturalResources

_Served = TypedDict("_Served", {"for": str}, total=False)  # the PodGroup that it made room for, or kube-scheduler's pod


class Decided(TypedDict, total=False):
    """How the tiers came to give a pod up. An empty list is left out, and an older run has only `allowedBy`."""

    tier: int  # the one that decided, counted from 1
    allowedBy: list[str]  # its plugins that have a say
    overruled: list[str]  # they protect the pod, in that tier or an earlier one
    neverAsked: list[str]  # the decision was made, or their tier was left, before their turn
    turnedOff: list[str]  # enablePreemptable or enableReclaimable is false


class Evicted(_Served, Decided):
    """shuffle evicts for nobody: it gives only the victim's own facts, and a plugin's reason as the cause."""

    forPod: NotRequired[str]
    forQueue: NotRequired[str]
    forPriority: NotRequired[int]
    node: str
    queue: NotRequired[str]  # kube-scheduler knows none
    priority: int
    candidates: NotRequired[int]  # on its node
    before: NotRequired[str]  # the next in line
    # What put this one first: queue, job:PLUGIN, job-age, job-name, task:PLUGIN, index, age, chance or unordered.
    # From gangpreempt and gangreclaim: spare (its gang survives) or whole-gang.
    order: NotRequired[str]


class NotStarving(TypedDict):
    started: int
    minimum: int


class OfPod(TypedDict):
    pod: str


class AlreadyNominated(OfPod):
    """Its causes are from the cycle that nominated it."""

    node: str


class QueueMayNotEvict(TypedDict):
    """Its first cause is the plugin's refusal, and a second may be no-victims."""

    pod: NotRequired[str]


class ReclaimStopped(TypedDict):
    job: str  # the one ahead of it in its queue


class EvictionRolledBack(TypedDict):
    placed: int
    minimum: int
    evictions: int


class Searched(TypedDict, total=False):
    """Only where all evidence is kept."""

    nodes: int  # those looked at
    of: int
    allowed: int  # pods that could be evicted, yet free too little
    running: int  # pods on those nodes
    nearest: NearestNode  # after evicting all that may be


class NoVictims(OfPod, Searched):
    request: NaturalResources


class NoGangVictims(TypedDict):
    """Before the protections, its causes have what stopped the last try, if any."""

    need: NaturalResources
    pods: int
    domains: int  # HyperNodes searched
    allowed: int  # pods that could be evicted
    enough: bool  # the total would do, but the pods cannot be placed
    free: NotRequired[NaturalResources]  # after evicting them all, in the most promising domain
    hypernode: NotRequired[str]


EVICTED = Code("evicted", Category.EVICTED, Evicted)
NOT_STARVING = Code("not-starving", Category.NO_EVICTION, NotStarving)
NEVER_PREEMPTS = Code("never-preempts", Category.NO_EVICTION, OfPod)
ALREADY_NOMINATED = Code("already-nominated", Category.NO_EVICTION, AlreadyNominated)
TOPOLOGY_JOB = Code("topology-job", Category.NO_EVICTION, NoFacts)
QUEUE_MAY_NOT_EVICT = Code("queue-may-not-evict", Category.NO_EVICTION, QueueMayNotEvict)
NO_USEFUL_NODE = Code("no-useful-node", Category.NO_EVICTION, OfPod)
RECLAIM_STOPPED = Code("reclaim-stopped", Category.NO_EVICTION, ReclaimStopped)
EVICTION_ROLLED_BACK = Code("eviction-rolled-back", Category.NO_EVICTION, EvictionRolledBack)
NO_VICTIMS = Code("no-victims", Category.NO_VICTIMS, NoVictims)
NO_GANG_VICTIMS = Code("no-gang-victims", Category.NO_VICTIMS, NoGangVictims)
