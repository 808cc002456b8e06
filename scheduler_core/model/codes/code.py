"""An entry of the catalogue, and how a reason is told to be one."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, Generic, TypedDict, TypeGuard, TypeVar

from scheduler_core.model.reasons import Reason

F = TypeVar("F", bound=Mapping[str, object])
Shared = TypeVar("Shared", bound=Mapping[str, object], covariant=True)

EVICTING_ACTIONS = ("preempt", "reclaim", "gangpreempt", "gangreclaim")  # those that evict for a job that waits
# All that `by` names in our own reasons. An outside plugin may use one of our codes, with facts of its own.
BUILT_IN = frozenset(
    {"user", "drain", "admission", "kube-apiserver", "kubelet", "scheduler", "default-scheduler"}
    | {f"validate{kind}.volcano.sh" for kind in ("job", "pod", "podgroup", "queue", "hypernodes", "cronjob")}
    | {f"{kind}-controller" for kind in ("job", "podgroup", "cronjob", "jobflow", "kube-job", "taint-eviction")}
    | {f"{kind}-controller" for kind in ("deployment", "replicaset", "statefulset", "daemonset", "lws")}
    | {"garbage-collector", "pod-garbage-collector", "persistentvolume-controller", "kubeflow-trainer"}
    | {"cluster-autoscaler"}
    | {"training-operator", "mpi-operator", "kuberay-operator", "spark-operator"}
    | {"enqueue", "allocate", "backfill", "preempt", "reclaim", "gangpreempt", "gangreclaim", "shuffle"}
    | {"priority", "gang", "conformance", "pdb", "cdp", "overcommit", "drf", "proportion", "capacity", "resourcequota"}
    | {"predicates", "resource-strategy-fit", "nodegroup", "network-topology-aware", "deviceshare", "tdm"}
)


class Category(Enum):
    REFUSAL = auto()  # admission turned a write away
    INVALID = auto()  # a fault that it found
    WITHHELD = auto()  # a controller makes no pods, or none that Volcano would take
    DEFERRED = auto()  # a controller waits for its turn, as it is meant to
    STOPPED = auto()  # why a job no longer runs
    KUBELET = auto()  # a pod has its node, and does not start
    DRAIN = auto()  # how far a node's drain has come
    DELETED = auto()  # why an object was deleted
    UNSCHEDULED = auto()  # the scheduler passes over the job, or has yet to come to it
    ENQUEUE_LIMIT = auto()  # its queue or the cluster has no room for its minimum
    QUEUE_SHARE = auto()  # its queue has had its share
    GANG = auto()  # an enqueued job waits; the causes say why
    NO_ROOM = auto()  # no node or HyperNode takes its pods
    HELD = auto()  # places are held for it, and nothing is bound
    NODE = auto()  # why some nodes refuse a pod
    NO_EVICTION = auto()  # why an action did not evict for it
    NO_VICTIMS = auto()  # the action searched in vain; the causes are protections
    PROTECTION = auto()  # why some pods may not be evicted
    EVICTED = auto()
    AUTOSCALING = auto()  # whether a pool grows for a job, or gives up a node


class NoFacts(TypedDict):
    pass


class Entry(Generic[Shared]):
    """The reading side of a code. It is covariant, so that several codes can be read by the facts that they share."""

    def __init__(self, name: str, category: Category, facts: type[Shared]) -> None:
        self.name, self.category, self.facts = name, category, facts
        if CATALOGUE.setdefault(name, self) is not self:
            raise ValueError(f"the code {name} is taken")

    def matches(self, reason: Reason | None) -> TypeGuard[Reason[Shared]]:
        if reason is None or reason.code != self.name:
            return False
        return reason.by in BUILT_IN or _conforms(reason.facts, self.facts)


class Code(Entry[F]):
    def __call__(self, by: str, facts: F, causes: tuple[Reason, ...] = ()) -> Reason[F]:
        return Reason(self.name, by, facts, causes)


CATALOGUE: dict[str, Entry[Any]] = {}


def is_one_of(reason: Reason | None, *codes: Entry[Shared]) -> TypeGuard[Reason[Shared]]:
    return reason is not None and any(code.matches(reason) for code in codes)


def category_of(reason: Reason | None) -> Category | None:
    """None for an outside plugin's own reason."""
    code = CATALOGUE.get(reason.code) if reason else None
    return code.category if code and code.matches(reason) else None


def _conforms(facts: Mapping[str, object], shape: type) -> bool:
    import msgspec  # only runs with an outside plugin need it

    try:
        msgspec.convert(facts, shape)
    except msgspec.ValidationError:
        return False
    return True
