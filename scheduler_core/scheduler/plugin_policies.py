"""What the plugins and the cache do in a release."""

from dataclasses import dataclass, fields
from typing import Self

from scheduler_core.releases import Release


@dataclass(frozen=True)
class PluginPolicies:
    """Each field is the switch of that name, which `releases/plugins.py` describes."""

    # The cache.
    pods_resource: bool
    sidecars_counted: bool
    pod_level_requests: bool
    resizes_counted: bool
    task_spec_label: bool
    not_ready_nodes_counted: bool
    queue_allocation_gate: bool

    # Limits on queues.
    capability_limits_only_named: bool
    guarantees_beyond_cluster: bool
    shares_beyond_cluster: bool
    elastic_by_resource: bool
    limits_only_requested_resources: bool
    closed_queue_stops_scheduling: bool
    inqueue_less_allocated: bool
    inqueue_devices_in_full: bool
    reserve_after_vote: bool
    reclaim_from_smaller_queues: bool

    # capacity.
    capacity_reclaim_within_deserved: bool
    capacity_reclaim_any_resource: bool
    capacity_reclaim_within_capability: bool
    capacity_victims_by_resource: bool
    capacity_victim_order: bool
    capacity_deserved_beyond_request: bool
    capacity_deserved_zero: bool
    capacity_best_effort_queues_last: bool
    capacity_parents_limit_enqueue: bool
    capacity_inherits_devices: bool
    capacity_tree_as_stated: bool
    capacity_tree_only_warns: bool
    root_queue_unlimited: bool

    # Victims.
    gang_counts_placed_besteffort: bool
    cdp_shields_from_reclaim: bool
    evict_despite_neighbours: bool
    anti_affinity_unresolvable: bool

    # Filters and scores.
    spread_policies: bool
    sidecar_host_ports: bool
    volume_binding_filter: bool
    claims_count_as_attachments: bool
    nodeorder_default_weights: bool
    nodeorder_needs_predicates: bool
    nodeorder_counts_sidecars: bool
    nodeorder_counts_pod_level: bool
    nodeorder_scores_pod_level: bool
    imagelocality_init_containers: bool
    balanced_skips_besteffort: bool
    balanced_scores_improvement: bool
    soft_spread_misses_pods: bool
    node_affinity_normalized: bool
    binpack_full_node_scores_zero: bool
    task_topology_hyphenated_names: bool
    task_topology_needs_group_prefix: bool
    hypernode_binpack: bool
    nodegroup_queue_from_podgroup: bool
    nodegroup_resource_limits: bool

    # Shared GPUs.
    vgpu_memory_ignored: bool
    vgpu_sharing_modes: bool
    vgpu_nouse_one_type: bool
    deviceshare_scores: bool
    deviceshare_skips_nodes_without_cards: bool
    node_without_cards_crashes: bool
    vgpu_memory_percentage: bool
    vgpu_needs_allocatable: bool
    vgpu_policy_orders_cards: bool
    vgpu_podgroup_policy: bool
    evictions_free_cards: bool
    vgpu_card_ids: bool
    gpushare_frees_on_rollback: bool

    @classmethod
    def of(cls, release: Release) -> Self:
        return cls(*(release.has(field.name.replace("_", "-")) for field in fields(cls)))
