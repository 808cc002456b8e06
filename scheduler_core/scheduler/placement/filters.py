"""Kubernetes' filters. The messages are Kubernetes' own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scheduler_core.model import codes
from scheduler_core.model.selectors import required_node_terms, untolerated_taints
from scheduler_core.model.specs import Taint
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.affinity import affinity_refusals
from scheduler_core.scheduler.placement.neighbours import Neighbours
from scheduler_core.scheduler.placement.pod_index import PodIndex
from scheduler_core.scheduler.placement.pod_rules import NO_RULES, Port
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.placement.spread import spread_refusals

_CORDON: Taint = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}


@dataclass(frozen=True)
class Filters:
    """Each flag turns on the kube-scheduler plugin of that name."""

    ledger: LedgerView
    neighbours: Neighbours
    node_affinity: bool = True
    taint_toleration: bool = True
    node_ports: bool = True
    inter_pod_affinity: bool = True
    pod_topology_spread: bool = True

    def by_nodes(self, shape: Shape) -> list[Refusal]:
        """What follows from the Node objects alone."""
        facts, spec, refusals = self.ledger.nodes.facts, shape.spec, []
        if untolerated_taints([_CORDON], spec.get("tolerations")):
            refusals.append(Refusal.of(facts.cordoned, codes.CORDONED({}), "node(s) were unschedulable"))
        if self.node_affinity:
            wanted = codes.SELECTOR(
                {"nodeSelector": spec.get("nodeSelector"), "nodeAffinity": required_node_terms(spec)}
            )
            message = "node(s) didn't match Pod's node affinity/selector"
            refusals.append(Refusal.of(~facts.selected_by(spec), wanted, message))
        if self.taint_toleration:
            for taints, nodes in facts.untolerated(spec, "NoSchedule", "NoExecute"):
                if taints == [_CORDON]:  # it only repeats the cordon
                    nodes = nodes & ~facts.cordoned
                refusals.append(Refusal.of(nodes, codes.TAINT({"taints": taints}), "node(s) had untolerated taint(s)"))
        return [refusal for refusal in refusals if refusal.nodes.any()]

    def by_pods(self, task: Task) -> list[Refusal]:
        """What follows from the pods that are on the nodes now."""
        nodes, neighbours, refusals = self.ledger.nodes, self.neighbours, []
        if nodes.at_pod_limit:
            full = nodes.mask(nodes.at_pod_limit)
            refusals.append(Refusal.of(full, codes.POD_COUNT({}), "node(s) pod number exceeded", resolvable=True))
        rules = neighbours.rules.of(task)
        if rules is NO_RULES and not neighbours.any_pod_affinity:
            return refusals
        pods = neighbours.index()
        if self.node_ports:
            refusals += _port_refusals(pods, rules.ports)
        counted: list[Refusal] = []
        if neighbours.any_pod_affinity and self.inter_pod_affinity:
            counted += affinity_refusals(pods, task, rules)
        if rules.hard_spread and self.pod_topology_spread:
            counted += spread_refusals(pods, task, rules.hard_spread)
        return refusals + [replace(refusal, from_pre_filter=True) for refusal in counted]


def _port_refusals(pods: PodIndex, ports: Sequence[Port]) -> Iterator[Refusal]:
    if taken := {port: nodes for port in ports if (nodes := pods.nodes_using(port))}:
        yield Refusal.of(
            pods.nodes.mask(node for nodes in taken.values() for node in nodes),
            codes.HOST_PORT({"ports": [f"{port.number}/{port.protocol}" for port in taken]}),
            "node(s) didn't have free ports for the requested pod ports",
            resolvable=True,
        )
