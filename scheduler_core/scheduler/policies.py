"""A release's switches, resolved once into the choices that the scheduler makes."""

from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Self

from scheduler_core.releases import Release
from scheduler_core.releases.contents import Contents


class Rollback(Enum):
    """When evictions that did not make enough room are undone."""

    PER_NODE = auto()  # as soon as their node turns out not to do
    PER_JOB = auto()  # only if the whole job fails


class Nomination(Enum):
    """Whether a pod for which others were evicted goes back to that node."""

    NONE = auto()
    AFTER_EVICTION = auto()


class VictimOrder(Enum):
    BY_QUEUE = auto()  # then by job, then by task
    BY_JOB = auto()  # then by task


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
class Policies:
    rollback: Rollback
    nomination: Nomination
    victim_order: VictimOrder
    best_effort: BestEffort
    without_enqueue: WithoutEnqueue
    idle_nodes_first: bool
    releasing_fails: bool  # a pod that outstays its grace period no longer counts as about to free its node
    marks_completed: bool
    skips_completed: bool
    contents: Contents

    @classmethod
    def of(cls, release: Release) -> Self:
        has = release.has
        best_effort = BestEffort.READY_WHILE_PENDING if has("besteffort-counts-as-ready") else BestEffort.BACKFILLED
        without_enqueue = WithoutEnqueue.PENDING if has("inqueue-only-from-pending") else WithoutEnqueue.ALL
        return cls(
            rollback=Rollback.PER_NODE,
            nomination=Nomination.AFTER_EVICTION,
            victim_order=VictimOrder.BY_QUEUE,
            best_effort=BestEffort.ALLOCATED if has("besteffort-in-allocate") else best_effort,
            without_enqueue=without_enqueue if has("schedule-without-enqueue") else WithoutEnqueue.NONE,
            idle_nodes_first=has("idle-nodes-first"),
            releasing_fails=has("releasing-failed"),
            marks_completed=has("completed-phase"),
            skips_completed=has("skip-completed-groups"),
            contents=release.contents,
        )

    def include(self, *choices: Enum) -> bool:
        chosen = [getattr(self, field.name) for field in fields(self)]
        return all(choice in chosen for choice in choices)
