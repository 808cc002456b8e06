"""A filter's answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Mask


@dataclass(frozen=True)
class Refusal:
    """The nodes that a filter turns away for one cause."""

    nodes: Mask
    cause: str  # a short code, such as "taint"
    message: str  # Volcano's, such as "node(s) had untolerated taint(s)"
    resolvable: bool = False  # whether preempt and reclaim still consider such a node
    facts: Mapping[str, Any] = field(default_factory=dict)
    from_pre_filter: bool = False  # it rests on what was counted when an action last tried the pod
    of_pod: bool = False  # a pre-filter has failed, so no node is looked at and no other cause is given
    after_scoring: bool = False  # it filters nothing, but fails the pod if it refuses the node that is chosen

    @staticmethod
    def of(nodes: Mask, cause: codes.Cause, message: str, resolvable: bool = False) -> "Refusal":
        """For a cause from the catalogue."""
        return Refusal(nodes, cause.code, message, resolvable, cause.facts)
