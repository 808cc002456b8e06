"""A release's switches, resolved once into the choices that the scheduler makes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import given
from scheduler_core.releases import Release
from scheduler_core.releases.contents import Contents
from scheduler_core.scheduler.plugin_policies import PluginPolicies


class Rollback(Enum):
    """When evictions that did not make enough room are undone."""

    PER_NODE = auto()  # as soon as their node turns out not to do
    PER_JOB = auto()  # only if the whole job fails


class Reclaiming(Enum):
    BY_JOB = auto()  # for a whole gang or not at all
    BY_TASK = auto()  # for one pod a turn, and at once


class Nomination(Enum):
    """Whether a pod for which others were evicted goes back to that node."""

    NONE = auto()
    IF_IDLE = auto()  # if it has room now
    AWAITED = auto()  # also if it will once its terminating pods have gone


class VictimOrder(Enum):
    BY_QUEUE = auto()  # then by job, then by task
    BY_JOB = auto()  # then by task
    BY_CHANCE = auto()


class Turns(Enum):
    """How allocate finds the job whose turn it is."""

    BY_QUEUE = auto()
    BY_STALE_QUEUE = auto()  # a queue is ranked again before its turn, not after
    BY_NAMESPACE = auto()


class BestEffort(Enum):
    """What becomes of a gang's pods that request nothing."""

    READY_WHILE_PENDING = auto()  # they count towards the minimum at once, and backfill places them
    BACKFILLED = auto()  # they count once backfill has placed them
    ALLOCATED = auto()  # allocate places them with the rest


class WithoutEnqueue(Enum):
    """Which PodGroups allocate moves to Inqueue where the enqueue action is not configured."""

    NONE = auto()
    PENDING = auto()
    ALL = auto()  # Running and Completed ones too


@dataclass(frozen=True)
class EvictionPolicies:
    """For preempt and reclaim. The switches in releases/evictions.py say what each means."""

    reclaiming: Reclaiming
    rollback: Rollback
    nomination: Nomination
    victim_order: VictimOrder
    reclaim_victim_order: VictimOrder
    victims_tie_by_task: bool
    afresh_in_each_tier: bool
    rolled_back_stay_gone: bool
    honours_never: bool
    reclaim_only_when_starving: bool
    reclaim_asks_allocatable: bool
    reclaim_stops_when_room: bool
    reclaim_in_node_order: bool
    preempt_in_queue_order: bool
    preempt_asks_allocatable: bool
    preempt_without_victims: bool
    preempt_bound_pods: bool
    preempt_best_effort_pods: bool
    preemptable_within_job: bool
    preempt_skips_topology_jobs: bool
    preempt_skips_nominated: bool
    preempt_evicts_victim_tasks: bool
    reprieve_highest_first: bool

    @classmethod
    def of(cls, has: Callable[[str], bool]) -> Self:
        nomination = Nomination.AWAITED if has("nominated-node-awaited") else Nomination.IF_IDLE
        victim_order = VictimOrder.BY_QUEUE if has("victims-by-queue") else VictimOrder.BY_JOB
        return cls(
            reclaiming=Reclaiming.BY_JOB if has("reclaim-by-job") else Reclaiming.BY_TASK,
            rollback=Rollback.PER_NODE if has("evictions-per-node") else Rollback.PER_JOB,
            nomination=nomination if has("nominated-node-first") else Nomination.NONE,
            victim_order=victim_order,
            reclaim_victim_order=victim_order if has("reclaim-victims-in-order") else VictimOrder.BY_CHANCE,
            victims_tie_by_task=has("victims-tie-by-task"),
            afresh_in_each_tier=has("victims-afresh-in-each-tier"),
            rolled_back_stay_gone=has("rolled-back-victims-stay-gone"),
            honours_never=has("preemption-policy-never"),
            reclaim_only_when_starving=has("reclaim-only-when-starving"),
            reclaim_asks_allocatable=has("reclaim-asks-allocatable"),
            reclaim_stops_when_room=has("reclaim-stops-when-room"),
            reclaim_in_node_order=has("reclaim-in-node-order"),
            preempt_in_queue_order=has("preempt-in-queue-order"),
            preempt_asks_allocatable=has("preempt-asks-allocatable"),
            preempt_without_victims=has("preempt-without-victims"),
            preempt_bound_pods=has("preempt-bound-pods"),
            preempt_best_effort_pods=has("preempt-best-effort-pods"),
            preemptable_within_job=has("preemptable-within-job"),
            preempt_skips_topology_jobs=has("preempt-skips-topology-jobs"),
            preempt_skips_nominated=has("nominated-pods-do-not-preempt"),
            preempt_evicts_victim_tasks=has("preempt-evicts-victim-tasks"),
            reprieve_highest_first=has("reprieve-highest-first"),
        )


@dataclass(frozen=True)
class Policies:
    evictions: EvictionPolicies
    turns: Turns
    best_effort: BestEffort
    without_enqueue: WithoutEnqueue
    idle_nodes_first: bool
    continues_after_failure: bool
    error_cache_by_role: bool
    gated_pods_wait: bool
    lifts_allocation_gates: bool
    backfill_scores_nodes: bool
    backfill_in_order: bool
    backfill_takes_pipelined: bool
    backfill_stops_at_failure: bool
    percentage_nodes_to_find: int  # 0 goes by the cluster's size
    hypernode_gradients: bool
    hypernode_for_all_pending: bool
    subgroups_need_hard_topology: bool
    soft_topology_as_hard: bool
    hard_topology_scores_nodes: bool
    releasing_fails: bool  # a pod that outstays its grace period no longer counts as about to free its node
    marks_completed: bool
    failed_count_as_ended: bool
    running_once_bound: bool
    skips_completed: bool
    contents: Contents
    for_plugins: PluginPolicies

    @classmethod
    def of(cls, release: Release, flags: Flags | None = None) -> Self:
        has = release.has
        best_effort = BestEffort.READY_WHILE_PENDING if has("besteffort-counts-as-ready") else BestEffort.BACKFILLED
        without_enqueue = WithoutEnqueue.PENDING if has("inqueue-only-from-pending") else WithoutEnqueue.ALL
        turns = Turns.BY_QUEUE if has("queue-order-after-each-job") else Turns.BY_STALE_QUEUE
        return cls(
            evictions=EvictionPolicies.of(has),
            turns=Turns.BY_NAMESPACE if has("allocate-by-namespace") else turns,
            best_effort=BestEffort.ALLOCATED if has("besteffort-in-allocate") else best_effort,
            without_enqueue=without_enqueue if has("schedule-without-enqueue") else WithoutEnqueue.NONE,
            idle_nodes_first=has("idle-nodes-first"),
            continues_after_failure=has("allocate-continues-after-failure"),
            error_cache_by_role=has("error-cache-by-role"),
            gated_pods_wait=has("gated-pods-wait"),
            lifts_allocation_gates=has("queue-allocation-gate") and bool(flags and flags.lifts_allocation_gates),
            backfill_scores_nodes=has("backfill-scores-nodes"),
            backfill_in_order=has("backfill-in-order"),
            backfill_takes_pipelined=has("backfill-takes-pipelined"),
            backfill_stops_at_failure=has("backfill-stops-at-failure"),
            percentage_nodes_to_find=given(
                flags and flags.percentage_nodes_to_find, 0 if has("adaptive-nodes-to-find") else 100
            ),
            hypernode_gradients=has("hypernode-gradients"),
            hypernode_for_all_pending=has("hypernode-for-all-pending"),
            subgroups_need_hard_topology=has("subgroups-need-hard-topology"),
            soft_topology_as_hard=has("soft-topology-as-hard"),
            hard_topology_scores_nodes=has("hard-topology-scores-nodes"),
            releasing_fails=has("releasing-failed"),
            marks_completed=has("completed-phase"),
            failed_count_as_ended=has("failed-pods-count-as-ended"),
            running_once_bound=has("running-once-bound"),
            skips_completed=has("skip-completed-groups"),
            contents=release.contents,
            for_plugins=PluginPolicies.of(release),
        )
