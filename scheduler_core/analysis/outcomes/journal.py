"""What a run's last state has forgotten: where each pod was, what held each PodGroup back, and each queue's share."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, cast

from scheduler_core.analysis.losses import Losses
from scheduler_core.history.jobs import Job, jobs_of
from scheduler_core.history.records import ALLOCATED, HOLDING, WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.history.usage import Amounts
from scheduler_core.model.changes import Change
from scheduler_core.model.payloads import Sharing
from scheduler_core.model.reasons import Reason

NEVER = 2**62
_TERMS = frozenset({"by", "total", "limit", "guarantee", "stated", "weight", "totalWeight"})


@dataclass(slots=True, eq=False)
class Stay:
    """A pod on its node."""

    pod: Record
    node: str
    bound: int
    released: int = NEVER  # from then on its queue is not charged
    released_seq: int = NEVER
    left: int = NEVER  # and from then on its node is not


class NodeVersion(NamedTuple):
    at: int
    state: str
    allocatable: Amounts
    manifest: str


class QueueVersion(NamedTuple):
    at: int
    deserved: Amounts
    guarantee: Amounts
    sharing: Sharing | None  # without its request and rounds; None where no plugin divides the cluster

    def full_share(self, resource: str) -> float:
        """By its weight or its spec.deserved, whatever its pods request."""
        sharing, part = self.sharing, 0.0
        if sharing:
            total = sharing["total"].get(resource, 0)
            by_weight = total * sharing.get("weight", 0) / (sharing.get("totalWeight") or 1)
            part = min(sharing.get("stated", {}).get(resource, by_weight), sharing["limit"].get(resource, total))
        return max(part, self.guarantee.get(resource, 0))


class Journal:
    """A fold that only takes notes, so that a run with nothing to find pays little."""

    def __init__(self, state: State) -> None:
        self.state, self.losses = state, Losses(state)
        self.stays: list[Stay] = []
        self.victims: list[Stay | None] = []  # of each of the state's evictions
        self.reasons: defaultdict[str, list[tuple[int, Reason | None]]] = defaultdict(list)  # by PodGroup
        self.nodes: defaultdict[str, list[NodeVersion]] = defaultdict(list)
        self.queues: defaultdict[str, list[QueueVersion]] = defaultdict(list)
        self._staying: dict[Record, Stay] = {}
        self._jobs: tuple[int, list[Job]] = 0, []

    def fold(self, changes: Iterable[Change]) -> None:
        """Applies them to its state."""
        for record in map(self.state.apply, changes):
            self.observe(record)

    def observe(self, record: Record | None) -> None:
        """Call it with whatever `State.apply` returns. It tells `losses` too."""
        if record is None:
            return
        if record.kind == "pod":
            if record.state not in WAITING or record.reason:
                if record.state != "Bound":  # until it runs it has nothing to lose
                    self.losses.observe(record)
                self._follow_pod(record)
        elif record.kind == "podgroup":
            reason, before = record.reason if record.ended is None else None, self.reasons.get(record.name)
            if reason is not (before[-1][1] if before else None):
                self.reasons[record.name].append((self.state.at, reason))
        elif record.kind == "queue":
            self._follow_queue(record)
        elif record.kind == "node":
            data = record.data
            version = NodeVersion(self.state.at, record.state, data["allocatable"], data["manifest"])
            self.nodes[record.name].append(version)

    def jobs(self) -> list[Job]:
        if self._jobs[0] != self.state.seq:
            self._jobs = self.state.seq, jobs_of(self.state)
        return self._jobs[1]

    def queue_at(self, name: str, at: int) -> QueueVersion | None:
        log = self.queues.get(name, [])
        index = bisect_right(log, at, key=attrgetter("at"))
        return log[index - 1] if index else None

    def _follow_pod(self, pod: Record) -> None:
        state, stay = self.state, self._staying.get(pod)
        if stay is None and pod.state in HOLDING and (node := pod.data.get("node")):
            stay = self._staying[pod] = Stay(pod, node, state.at)
            self.stays.append(stay)
        if stay and pod.state not in ALLOCATED:
            if stay.released == NEVER:
                stay.released, stay.released_seq = state.at, state.seq
            if pod.state not in HOLDING:
                self._staying.pop(pod).left = state.at
        if len(self.victims) < len(state.evictions):
            self.victims.append(stay)

    def _follow_queue(self, queue: Record) -> None:
        data, log = queue.data, self.queues[queue.name]
        sharing = cast(
            "Sharing | None", {key: n for key, n in data.get("sharing", {}).items() if key in _TERMS} or None
        )
        if log and log[-1].sharing == sharing:  # as it mostly is, so one will do
            sharing = log[-1].sharing
        log.append(QueueVersion(self.state.at, data.get("deserved", {}), data["guarantee"], sharing))
