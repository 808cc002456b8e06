"""The tdm plugin's reasons."""

from typing import TypedDict

from scheduler_core.model.codes.code import Category, Code
from scheduler_core.model.codes.nodes import NodeCode
from scheduler_core.model.codes.protections import Protected


class InZone(TypedDict):
    zone: str


class RevocableZone(InZone):
    hours: str | None  # as the configuration has them; None where it has none


class JobDisruptionBudget(Protected):
    allowed: int


ZONE_CLOSED = NodeCode("zone-closed", RevocableZone)
REVOCABLE_NODE = NodeCode("revocable-node", InZone)
PREEMPTOR_IS_PREEMPTABLE = Code("preemptor-is-preemptable", Category.PROTECTION, Protected)
NOT_ON_ORDINARY_NODE = Code("not-on-ordinary-node", Category.PROTECTION, Protected)
JOB_DISRUPTION_BUDGET = Code("job-disruption-budget", Category.PROTECTION, JobDisruptionBudget)
ZONE_REVOKED = Code("zone-revoked", Category.DELETED, RevocableZone)  # the cause of an eviction by shuffle
