"""The predicates plugin: Kubernetes' own filters."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from scheduler_core.model.selectors import required_node_terms, untolerated_taints
from scheduler_core.scheduler.constraints.affinity import affinity_refusals
from scheduler_core.scheduler.constraints.census import WatchesNeighbours
from scheduler_core.scheduler.constraints.node_facts import node_facts
from scheduler_core.scheduler.constraints.pod_rules import NO_RULES, PodRules, pod_rules
from scheduler_core.scheduler.constraints.spread import spread_refusals
from scheduler_core.scheduler.nodes import Mask
from scheduler_core.scheduler.plugin import Argument, Refusal
from scheduler_core.scheduler.tasks import Task

_CORDON = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}
_NO_VOLUMES = "It makes no difference here: every volume is taken to be available on every node."


class Predicates(WatchesNeighbours):
    """Refuses nodes by cordon, selector, taint, pod count, host port, pod affinity and topology spread."""

    name = "predicates"
    ARGUMENTS = (
        Argument("predicate.NodeAffinityEnable", "bool", True, "Honour nodeSelector and required node affinity."),
        Argument("predicate.TaintTolerationEnable", "bool", True, "Keep pods off taints that they do not tolerate."),
        Argument("predicate.NodePortsEnable", "bool", True, "Keep pods that use one host port apart."),
        Argument("predicate.PodAffinityEnable", "bool", True, "Honour required pod affinity and anti-affinity."),
        Argument("predicate.PodTopologySpreadEnable", "bool", True, "Honour DoNotSchedule spread constraints."),
        Argument("predicate.CacheEnable", "bool", False, "Remember verdicts within a cycle. It changes no placement."),
        Argument("predicate.NodeVolumeLimitsEnable", "bool", True, _NO_VOLUMES),
        Argument("predicate.VolumeZoneEnable", "bool", True, _NO_VOLUMES),
        Argument("predicate.VolumeBindingEnable", "bool", True, _NO_VOLUMES),
        Argument("predicate.DynamicResourceAllocationEnable", "bool", True, "Allocate resource claims.", False),
        Argument("volumebinding.weight", "int", 1, "The weight of a node's storage capacity.", False),
        Argument("volumebinding.shape", "object", None, "Scores by the share of storage in use.", False),
        Argument("volumebinding.bindTimeoutSeconds", "int", 600, _NO_VOLUMES),
        Argument("dynamicresources.filterTimeoutSeconds", "int", 10, "How long to search for devices.", False),
    )

    def static_filter(self, task: Task) -> Sequence[Refusal]:
        return [refusal for refusal in self._by_node_objects(task) if refusal.nodes.any()]

    def filter(self, task: Task) -> Sequence[Refusal]:
        full, rules = self.ledger.nodes.at_pod_limit, pod_rules(task)
        refusals = [Refusal(self._mask(full), "pod-count", "node(s) pod number exceeded", True)] if full else []
        if self.any_pod_affinity or rules is not NO_RULES:
            refusals += self._by_other_pods(task, rules)
        return refusals

    def _by_node_objects(self, task: Task) -> Iterator[Refusal]:
        facts, spec = node_facts(self.ledger.nodes), task.shape.spec
        if untolerated_taints([_CORDON], spec.get("tolerations")):
            yield Refusal(facts.cordoned, "cordoned", "node(s) were unschedulable")
        if self.arguments["predicate.NodeAffinityEnable"]:
            wanted = {"nodeSelector": spec.get("nodeSelector"), "nodeAffinity": required_node_terms(spec)}
            message = "node(s) didn't match Pod's node affinity/selector"
            yield Refusal(~facts.selected_by(spec), "selector", message, facts=wanted)
        if self.arguments["predicate.TaintTolerationEnable"]:
            for taints, nodes in facts.untolerated(spec, "NoSchedule", "NoExecute"):
                yield Refusal(nodes, "taint", "node(s) had untolerated taint(s)", facts={"taints": taints})

    def _by_other_pods(self, task: Task, rules: PodRules) -> Iterator[Refusal]:
        census = self.census()
        if rules.ports and self.arguments["predicate.NodePortsEnable"]:
            taken = {port: nodes for port in rules.ports if (nodes := census.nodes_using(port))}
            if taken:
                yield Refusal(
                    self._mask(node for nodes in taken.values() for node in nodes),
                    "host-port",
                    "node(s) didn't have free ports for the requested pod ports",
                    resolvable=True,
                    facts={"ports": [f"{port.number}/{port.protocol}" for port in taken]},
                )
        if self.any_pod_affinity and self.arguments["predicate.PodAffinityEnable"]:
            yield from affinity_refusals(census, task, rules)
        if rules.hard_spread and self.arguments["predicate.PodTopologySpreadEnable"]:
            yield from spread_refusals(census, task, rules.hard_spread)

    def _mask(self, indices: Iterable[int]) -> Mask:
        mask = np.zeros(self.ledger.nodes.count, np.bool_)
        mask[list(indices)] = True
        return mask
