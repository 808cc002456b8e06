"""What keeps a pod off every node that a scenario ever has, whatever else runs and whoever goes first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, Node
from scheduler_core.model.payloads import ConfiguredPlugin
from scheduler_core.model.pods import Counting, pod_request
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources
from scheduler_core.model.selectors import required_node_terms, selects_node, untolerated_taints
from scheduler_core.model.specs import Taint
from scheduler_core.scheduler.cache.amounts import schedulable
from scheduler_core.wording.phrases import listed

_PASSING_TAINTS = (
    "node.kubernetes.io/",
    "node.cloudprovider.kubernetes.io/",
    "ToBeDeletedByClusterAutoscaler",
    "DeletionCandidateOfClusterAutoscaler",
)
_LEAST = Counting(sidecars=False, pod_level=False, overhead_of_init_containers=False)  # no release counts less
_WAYS = {
    codes.SELECTOR.name: "fails the nodeSelector or node affinity",
    codes.TAINT.name: "has a taint that is not tolerated",
    codes.INSUFFICIENT.name: "is too small",
}
_FILTERS = ("predicate.NodeAffinityEnable", "predicate.TaintTolerationEnable")


class Barrier(NamedTuple):
    """A job lacks pods that no node takes, so only an edit of those pods or a new node can give it all of them."""

    refused: list[tuple[Body, list[Reason]]]  # the spec of each kind of such pod, with the causes of its refusals
    placeable: int  # how many of the job's pods some node would take

    @property
    def causes(self) -> list[Reason]:
        return [cause for _, causes in self.refused for cause in causes]

    @property
    def text(self) -> str:
        met = {cause.code for cause in self.causes}
        ways = [way for code, way in _WAYS.items() if code in met]
        pods = "some of its pods" if self.placeable else "its pods"
        return f"Waiting will not help: for {pods}, every node {listed(ways, last='or')}."


def lasting_taints(taints: Iterable[Taint]) -> list[Taint]:
    return [one for one in taints if not one.get("key", "").startswith(_PASSING_TAINTS)]


class AllNodes(NamedTuple):
    """Each counts as there from start to end, empty, and free of any trouble."""

    nodes: list[Node]

    @classmethod
    def of(cls, scenario: Scenario, plugins: Sequence[ConfiguredPlugin]) -> Self | None:
        """None unless the manifests alone say which nodes take a pod. `plugins` are those in force at some time."""
        predicates = next((one for one in plugins if one["name"] == "predicates"), None)
        if not predicates or not predicates["flags"].get("enablePredicate", True) or scenario.settings.packages:
            return None
        if not all(predicates["arguments"].get(name, True) for name in _FILTERS):
            return None
        nodes = [Node(one.name, one.body, one.at) for one in scenario.manifests if one.kind == "node"]
        may_change = (
            scenario.pools
            or len({node.name for node in nodes}) < len(nodes)
            or any(one.kind == "configmap" and one.at > 0 for one in scenario.manifests)
            or any(step.patch and step.target.startswith(("node", "configmap/")) for step in scenario.steps)
        )
        return cls(nodes) if nodes and not may_change else None

    def refusals(self, spec: Body, is_admitted: bool) -> list[Reason]:
        """Empty if any node takes the pod. Admission may yet add tolerations to one that is not admitted."""
        request = schedulable(pod_request(_LEAST.known_part(spec)))
        causes: dict[str, codes.Cause] = {}
        for node in self.nodes:
            if not (found := _causes(spec, request, node, is_admitted)):
                return []
            causes |= {repr(cause): cause for cause in found}
        return [Reason(cause.code, "predicates", cause.facts) for cause in causes.values()]


def _causes(spec: Body, request: Resources, node: Node, heeds_taints: bool) -> list[codes.Cause]:
    causes = []
    if not selects_node(spec, node.name, node.labels):
        causes.append(
            codes.SELECTOR({"nodeSelector": spec.get("nodeSelector"), "nodeAffinity": required_node_terms(spec)})
        )
    elif heeds_taints and (taints := untolerated_taints(lasting_taints(node.taints), spec.get("tolerations"))):
        causes.append(codes.TAINT({"taints": taints}))
    for name, need in request.items():
        # Some releases leave Volcano's own resources to the deviceshare plugin.
        if not name.startswith("volcano.sh/") and need > max(node.allocatable.get(name, 0), node.capacity.get(name, 0)):
            causes.append(codes.INSUFFICIENT({"resource": name}))
    return causes
