"""The predicates plugin: Kubernetes' own filters."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import PIPELINED
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.attachments import attachment_refusals
from scheduler_core.scheduler.placement.claim_checks import BINDING, ZONE
from scheduler_core.scheduler.placement.filters import Filters
from scheduler_core.scheduler.placement.neighbours import Neighbours
from scheduler_core.scheduler.placement.pod_rules import NO_RULES
from scheduler_core.scheduler.placement.proportional import Reserves, proportional_refusals
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.placement.volumes import VolumeFilters
from scheduler_core.scheduler.plugin import Argument
from scheduler_core.scheduler.plugin_policies import PluginPolicies
from scheduler_core.scheduler.plugins.deviceshare.shared_gpus import SharedGpus, sharing_arguments

_ANTI_AFFINITY = {codes.POD_ANTI_AFFINITY.name, codes.OTHERS_ANTI_AFFINITY.name}
_NEIGHBOURS = {code.name for code in (codes.HOST_PORT, codes.SPREAD, codes.GPU_MEMORY, codes.GPU_NUMBER, codes.VGPU)}


def _final_causes(policies: PluginPolicies) -> set[str]:
    """The refusals that an eviction might lift, but that the release calls unresolvable."""
    final = set() if policies.pods_resource else {codes.POD_COUNT.name}
    if not policies.evict_despite_neighbours:
        final |= _NEIGHBOURS | _ANTI_AFFINITY
    return final | _ANTI_AFFINITY if policies.anti_affinity_unresolvable else final


class PredicatesPlugin(SharedGpus):
    """Refuses nodes by cordon, selector, taint, pod count, host port, pod affinity, topology spread and volumes."""

    name = "predicates"
    PREFIX = "predicate"
    ARGUMENTS = (
        Argument("predicate.NodeAffinityEnable", "bool", True, "Honour nodeSelector and required node affinity."),
        Argument("predicate.TaintTolerationEnable", "bool", True, "Keep pods off taints that they do not tolerate."),
        Argument("predicate.NodePortsEnable", "bool", True, "Keep pods that use one host port apart."),
        Argument("predicate.PodAffinityEnable", "bool", True, "Honour required pod affinity and anti-affinity."),
        Argument("predicate.PodTopologySpreadEnable", "bool", True, "Honour DoNotSchedule spread constraints."),
        Argument("predicate.CacheEnable", "bool", False, "Remember verdicts within a cycle. It changes no placement."),
        Argument(
            "predicate.NodeVolumeLimitsEnable", "bool", True, "It makes no difference: nodes have no attach limit here."
        ),
        Argument("predicate.VolumeZoneEnable", "bool", True, "Honour the zone and region labels of bound volumes."),
        Argument("predicate.VolumeBindingEnable", "bool", True, "Honour volumes' node affinity, and find claims one."),
        Argument("predicate.DynamicResourceAllocationEnable", "bool", True, "Allocate resource claims.", False),
        Argument("volumebinding.weight", "int", 1, "The weight of a node's storage capacity.", False),
        Argument("volumebinding.shape", "object", None, "Scores by the share of storage in use.", False),
        Argument("volumebinding.bindTimeoutSeconds", "int", 600, "It makes no difference: binding takes no time here."),
        Argument("dynamicresources.filterTimeoutSeconds", "int", 10, "How long to search for devices.", False),
        *sharing_arguments(PREFIX),
        Argument("predicate.ProportionalEnable", "bool", False, "Keep cpu and memory for idle devices."),
        Argument("predicate.resources", "string", "", "Those devices, with commas between them."),
        Argument("predicate.resources.", "float", 1, "DEVICE.cpu and DEVICE.memory: cores and GB kept for each."),
    )
    needs_pre_filter = True

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        super().__init__(ledger, arguments)
        self._neighbours = Neighbours(ledger)
        # Putting a victim back begins with reserving its volumes and claims, which fails for want of a pre-filter.
        reserves = ("predicate.VolumeBindingEnable", "predicate.DynamicResourceAllocationEnable")
        self.loses_victims = ledger.policies.evictions.rolled_back_stay_gone and any(map(self.arguments.get, reserves))
        self._reserves = self._stated_reserves() if self._argument("ProportionalEnable") else {}
        self._final = _final_causes(self._policies)
        self._filters = Filters(
            ledger,
            self._neighbours,
            node_affinity=self.arguments["predicate.NodeAffinityEnable"],
            taint_toleration=self.arguments["predicate.TaintTolerationEnable"],
            node_ports=self.arguments["predicate.NodePortsEnable"],
            inter_pod_affinity=self.arguments["predicate.PodAffinityEnable"],
            pod_topology_spread=self.arguments["predicate.PodTopologySpreadEnable"],
        )
        is_filter = self._policies.volume_binding_filter
        enabled = {
            ZONE: self._argument("VolumeZoneEnable"),
            BINDING: self._argument("VolumeBindingEnable") or not is_filter,
        }
        lead_in = "plugin {plugin} pre-predicates failed "
        self._volumes = VolumeFilters(ledger, [name for name in enabled if enabled[name]], lead_in, not is_filter)

    def open(self) -> None:
        super().open()
        self._neighbours.open()

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        self._neighbours.moved(task, old_status)
        if old_status == PIPELINED and old_node and task.shape.best_effort and self._neighbours.rules.of(task).ports:
            self._neighbours.index().forget_ports(task, old_node)
        if task.pod.template.has_claims:
            self._volumes.moved(task)
        if self._sharing:
            super().moved(task, old_status, old_node)

    def static_filter(self, task: Task) -> Sequence[Refusal]:
        return self._filters.by_nodes(task.shape)

    def filter(self, task: Task) -> Sequence[Refusal]:
        refusals = self._filters.by_pods(task)
        if task.pod.template.has_claims:
            refusals += self._volumes.refusals(task)
            refusals += attachment_refusals(self.ledger, task) if self._policies.claims_count_as_attachments else ()
        if self._sharing or self._reserves:
            refusals += [*super().filter(task), *proportional_refusals(self.ledger.nodes, task.shape, self._reserves)]
        if not self._final:
            return refusals
        return [replace(refusal, resolvable=False) if refusal.cause in self._final else refusal for refusal in refusals]

    def filter_is_steady(self, task: Task) -> bool:
        """Placing a partner lifts a refusal for pod affinity, and spread constraints refuse a node only once."""
        rules = self._neighbours.rules.of(task)
        if task.pod.template.has_claims and not self._volumes.are_steady(task):
            return False
        if self._final - _ANTI_AFFINITY or (self._final and self._neighbours.any_pod_affinity):
            return False
        return not rules.affinity and len(rules.hard_spread) < 2 and not self._reserves

    def skips_pre_filter(self, task: Task) -> bool:
        """Only the limit on a node's pods is then left."""
        neighbours = self._neighbours
        if self._final or self._sharing or self._reserves or neighbours.any_pod_affinity:
            return False
        return not task.pod.template.has_claims and neighbours.rules.of(task) is NO_RULES

    def _stated_reserves(self) -> Reserves:
        def rate(name: str) -> float:
            stated = self._argument(f"resources.{name}")
            return 1 if stated is None or stated < 0 else float(stated)

        devices = filter(None, map(str.strip, self._argument("resources").split(",")))
        return {device: [rate(f"{device}.cpu"), rate(f"{device}.memory")] for device in devices}
