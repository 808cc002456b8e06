"""What a manifest from a dump says of the cluster that it was taken from."""

from typing import NamedTuple

from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig

AT_ONCE = 2 * SECOND  # enqueue, make the pods, allocate
LONG_ENOUGH = 10 * SECOND  # a younger pod may just not have met a cycle
_UNSCHEDULED = (("PodScheduled", "False"), ("Unschedulable", "True"))


class Dumped(NamedTuple):
    """A manifest that was written by hand has none of it."""

    uid: str | None
    phase: str | None
    unschedulable: str | None  # the condition's message, which may be empty
    terminating: bool
    deletion_grace: int | None  # seconds

    @classmethod
    def read(cls, body: Body) -> "Dumped":
        metadata, conditions = body.get("metadata") or {}, dig(body, "status", "conditions") or []
        unmet = [one for one in conditions if (one.get("type"), one.get("status")) in _UNSCHEDULED]
        return cls(
            metadata.get("uid"),
            dig(body, "status", "phase"),
            str(unmet[0].get("message") or unmet[0].get("reason") or "") if unmet else None,
            bool(metadata.get("deletionTimestamp")),
            metadata.get("deletionGracePeriodSeconds"),
        )
