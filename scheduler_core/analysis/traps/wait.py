"""A PodGroup that waits, as the traps look at it."""

from dataclasses import dataclass
from functools import cached_property

from scheduler_core.analysis.targets import is_placed
from scheduler_core.analysis.traps.cluster import SLACK, Amounts, ClusterView, summed
from scheduler_core.history.records import WAITING, Record
from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason

_BY_NODE_ALONE = {code.name for code in (codes.INSUFFICIENT, codes.CORDONED, codes.SELECTOR, codes.TAINT)}


@dataclass(frozen=True, eq=False)
class Wait:
    cluster: ClusterView
    group: Record
    reason: Reason

    @cached_property
    def first(self) -> Reason:
        """Beneath a gang's summary, what stopped it."""
        is_summary = codes.is_one_of(self.reason, codes.GANG_WAITS, codes.EXTRA_PODS_WAIT)
        return self.reason.causes[0] if is_summary and self.reason.causes else self.reason

    @property
    def from_reclaim(self) -> list[Reason]:
        """Why reclaim evicted nobody for it."""
        return [cause for cause in self.reason.causes[1:] if cause.by == "reclaim"]

    @property
    def queue(self) -> str:
        return self.group.data["queue"]

    @property
    def lacks_room(self) -> bool:
        """Whether room is all that the nodes which it may use lack."""
        first = self.first
        if not (codes.NO_NODE_FITS.matches(first) and "largest" in first.facts):
            return False
        would_fit = all(first.facts["largest"].get(name, n) >= n for name, n in first.facts["request"].items())
        return would_fit and all(group["cause"] in _BY_NODE_ALONE for group in first.facts["groups"])

    @cached_property
    def pods(self) -> list[Record]:
        """Those that it lacks for its minimum; at least one, if any waits."""
        members = self.cluster.state.pods_of(self.group.name)
        lacking = self.group.data["minMember"] - sum(map(is_placed, members))
        return [pod for pod in members if pod.state in WAITING][: max(lacking, 1)]

    @cached_property
    def need(self) -> Amounts:
        """What those pods request. Until they are created, its minResources."""
        asked = summed([pod.data["request"] for pod in self.pods] or [self.group.data["minResources"]])
        return {name: amount for name, amount in asked.items() if amount and name != "pods"}

    @cached_property
    def nodes(self) -> frozenset[str]:
        """Those that it may use."""
        return self.cluster.usable_by(self.pods[0] if self.pods else None)

    @cached_property
    def shortage(self) -> Amounts:
        """What it needs beyond all that is free on those nodes."""
        free = self.cluster.free_on(self.nodes)
        return {name: n - free.get(name, 0) for name, n in self.need.items() if n > free.get(name, 0) + SLACK}
