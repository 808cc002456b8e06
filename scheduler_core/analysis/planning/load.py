"""Whether a smaller pool keeps up with a history's arrivals.

A history ends, and then any backlog drains. So a pool that is too small for good may yet meet a goal in the replay.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from scheduler_core.analysis.harm import Fate
from scheduler_core.analysis.planning.pools import Pool
from scheduler_core.history.records import ALLOCATED, Record
from scheduler_core.history.usage import Amounts
from scheduler_core.model.durations import SECOND, rough_duration
from scheduler_core.wording.phrases import resource_noun


class Load:
    """A fold: the work that each node does, also after the last submission."""

    def __init__(self, sizes: Mapping[Pool, int]) -> None:
        self._sizes = sizes
        self._room: dict[str, Amounts] = {}
        self._held: dict[str, tuple[int, str, Amounts]] = {}  # by pod: since when, on which node, and what
        self._work: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))

    def observe(self, at: int, record: Record | None) -> None:
        if record and record.kind == "node" and record.data.get("allocatable"):
            self._room[record.name] = record.data["allocatable"]
        elif record and record.kind == "pod":
            if record.state in ALLOCATED and record.data.get("node"):
                self._held.setdefault(record.name, (at, record.data["node"], record.data["request"]))
            elif record.name in self._held:
                self._release(record.name, at)

    def overload(self, fates: Collection[Fate]) -> str:
        """Empty unless that work is more than the nodes can do from the first submission to the last."""
        times = [max(fate["created"], 0) for fate in fates] or [0]
        span = max(times) - min(times)
        if span < SECOND:  # one batch of jobs has no rate to keep up with
            return ""
        for pod in list(self._held):  # what never ends counts only while jobs arrive
            self._release(pod, max(times))
        share, resource, whose = max(self._shares(span), default=(0, "", ""))
        if share <= 1:
            return ""
        return (
            f"It does not keep up: the jobs that arrive in {rough_duration(span)} need {max(share, 1.01):.0%} of what "
            f"the {resource_noun(resource)} of {whose} can do in that time, so waits would grow if they went on."
        )

    def _release(self, pod: str, at: int) -> None:
        since, node, request = self._held.pop(pod)
        for resource, amount in request.items():
            self._work[node][resource] += amount * max(at - since, 0)

    def _shares(self, span: int) -> Iterator[tuple[float, str, str]]:
        for pool, size in self._sizes.items():
            if not size:  # its work has gone to the others
                yield from self._shares_of(list(self._room), span, "the other nodes")
            elif nodes := list(filter(pool.has, self._room)):  # an autoscaled one's come and go
                yield from self._shares_of(nodes, span * size / len(nodes), pool.show(str(size)))

    def _shares_of(self, nodes: Sequence[str], time: float, whose: str) -> Iterator[tuple[float, str, str]]:
        for resource in {resource for node in nodes for resource in self._work[node]}:
            if room := sum(self._room[node].get(resource, 0) for node in nodes):
                yield sum(self._work[node][resource] for node in nodes) / (room * time), resource, whose
