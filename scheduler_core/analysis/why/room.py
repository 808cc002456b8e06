"""The room on the nodes that the scheduler's filters have let through. Which those are is never worked out here."""

from collections.abc import Iterable, Mapping

from scheduler_core.analysis.why.allocations import Allocations, Holder
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.node_sets import members
from scheduler_core.wording.gangs import with_pod_slot

SLACK = 1e-6  # amounts are sums of floats


def passed_nodes(state: State, facts: codes.NoNodeFits) -> list[str] | None:
    """None where the reason does not tell: an older engine made it, or nodes have come or gone since."""
    nodes = state.records["node"]
    if "passed" in facts:
        return members(facts["passed"], nodes)
    refused = {name for group in facts["groups"] if "by" in group for name in group["nodes"]}
    passed = [name for name in nodes if name not in refused]
    return passed if len(passed) == facts.get("eligible") else None


class Room:
    """Counts places for pods of one request, as other jobs are taken off the nodes and put back."""

    def __init__(self, allocations: Allocations, nodes: Iterable[str], request: Mapping[str, float]) -> None:
        self.request = {name: need for name, need in with_pod_slot(dict(request)).items() if need}
        records, used = allocations.state.records["node"], allocations.used
        self.free = {
            node: {name: records[node].data["allocatable"].get(name, 0) - used[node][name] for name in self.request}
            for node in nodes
        }
        self.total = {name: sum(free[name] for free in self.free.values()) for name in self.request}
        self.places_on = {node: self._places(node) for node in self.free}
        self.places = sum(self.places_on.values())

    def vacate(self, job: Holder) -> None:
        self._move(job, 1)

    def occupy(self, job: Holder) -> None:
        self._move(job, -1)

    def _move(self, job: Holder, sign: int) -> None:
        for pod in job.pods:
            node, request = pod.data["node"], with_pod_slot(pod.data["request"])
            if free := self.free.get(node):
                for name in free:
                    free[name] += sign * request.get(name, 0)
                    self.total[name] += sign * request.get(name, 0)
                before, self.places_on[node] = self.places_on[node], self._places(node)
                self.places += self.places_on[node] - before

    def _places(self, node: str) -> int:
        free = self.free[node]
        return max(0, int(min([(free[name] + SLACK) // need for name, need in self.request.items()])))
