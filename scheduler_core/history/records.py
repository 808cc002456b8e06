"""What a state remembers of objects, events, refusals and evictions."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeGuard

from scheduler_core.model import codes
from scheduler_core.model.payloads import Data
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.reasons import Reason

WAITING = frozenset({"Pending", "Allocated", "Pipelined"})
HOLDING = frozenset({"Bound", "Running", "Releasing", "ReleasingFailed"})  # a pod's request counts on its node
TERMINATING = frozenset({"Releasing", "ReleasingFailed"})
ALLOCATED = HOLDING - TERMINATING  # it counts against its queue, and towards its gang's minimum
FINISHED = frozenset({"Succeeded", "Failed", "Completed", "Complete", "Terminated", "Aborted"})
_EVICTIONS = frozenset(
    code.name for code in (codes.EVICTED, codes.DRAINED, codes.TAINT_EVICTED, codes.SCALE_DOWN_EVICTED)
)


@dataclass(slots=True, eq=False)
class Record:
    """One object, as its changes have left it."""

    kind: str
    name: str  # NAMESPACE/NAME, or NAME where there is no namespace
    seq: int  # of its first change
    state: str
    data: Data
    created: int  # negative for what a dump brought
    since: int  # when it entered this state
    reason: Reason | None = None
    reason_since: int | None = None  # when it met this blocker; the numbers may have moved since
    bound: int | None = None  # when a pod got its node; a PodGroup keeps its gang's time here once a pod has gone
    started: int | None = None  # when it first ran
    ended: int | None = None  # when it finished or went
    version: int = 0  # the number of its last change, or of the last by which a pod of its finished or left it

    @property
    def ref(self) -> str:
        return f"{self.kind}/{self.name}"

    @property
    def namespace(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def short_name(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def is_over(self) -> bool:
        """It has finished, and no reason says why, as a kubelet's refusal would."""
        return self.ended is not None and self.reason is None

    @property
    def owner(self) -> str | None:
        return self.data.get("owner")


def outage_of(node: Record) -> Reason[codes.OfNode] | None:
    return next(filter(codes.NODE_DOWN.matches, node.reason.walk()), None) if node.reason else None


def gang_bound(pods: Iterable[Record], minimum: int) -> int | None:
    """When that many of the pods had been bound."""
    times = sorted([pod.bound for pod in pods if pod.bound is not None])
    return times[max(minimum, 1) - 1] if len(times) >= max(minimum, 1) else None


EventKey = tuple[str, str, str]


class Event(NamedTuple):
    about: str  # a reference
    type: str
    reason: str
    message: str
    source: str
    first: int
    last: int
    times: int
    version: int = 0  # the number of its last change
    created: int | None = None  # these two tell the object that it is about from others of that name
    manifest: str | None = None

    @classmethod
    def of(cls, about: Record, told: tuple[str, str, str], source: str, seen: tuple[int, int], version: int) -> "Event":
        """`told` is its type, reason and message, and `seen` its first and last time."""
        return cls(about.ref, *told, source, *seen, 1, version, about.created, about.data["manifest"])

    @property
    def key(self) -> EventKey:
        return self.about, self.reason, self.message


def scheduled_event(pod: Record, template: PodTemplate) -> Event | None:
    """None unless a scheduler of this run gave the pod its node. These are too many to log."""
    if pod.bound is None or (pod.bound <= max(pod.created, 0) and template.node_name):
        return None
    told = "Normal", "Scheduled", f"Successfully assigned {pod.name} to {pod.data['node']}"
    return Event.of(pod, told, template.scheduler_name, (pod.bound, pod.bound), pod.version)


class Refusal(NamedTuple):
    ref: str
    at: int
    reason: Reason


class Eviction(NamedTuple):
    at: int
    pod: str  # NAMESPACE/NAME, like `group`
    group: str | None
    node: str | None
    started: int | None  # when the pod began the work that it lost
    reason: Reason[Any]  # of the category EVICTED; only a scheduler's says whom it was `for`
    owner: str | None = None  # of a pod that has no group


def is_eviction(reason: Reason | None, before: Reason | None) -> TypeGuard[Reason[Any]]:
    """Whether a pod's change, with that reason after that one, evicts it. Later changes repeat the reason."""
    return reason is not None and _evicts(reason) and not (before and _evicts(before))


def _evicts(reason: Reason) -> bool:
    return reason.code in _EVICTIONS and codes.category_of(reason) is codes.Category.EVICTED
