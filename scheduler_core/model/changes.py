"""The output of a run. Everything shown about a run is a fold over these; docs/changes.md has the format."""

from typing import Any, NamedTuple, NotRequired, TypedDict, cast

from scheduler_core.model.identity import IdentityMap
from scheduler_core.model.payloads import Data, Payload
from scheduler_core.model.reasons import Reason, ReasonJson

GONE = "Gone"
REFUSED = "Refused"
CAUSE = "cause"  # a kind of change


class ChangeJson(TypedDict):
    seq: int
    at: int
    kind: str
    name: str
    state: str
    data: NotRequired[Data]
    reason: NotRequired[ReasonJson]


class Change(NamedTuple):
    seq: int  # from 1, without gaps
    at: int  # milliseconds
    kind: str  # as kubectl names it: pod, podgroup, vcjob, queue, node, ...; also event and manifest
    name: str  # NAMESPACE/NAME, or NAME where there is no namespace
    state: str
    data: Data | None  # merged, key by key, into what is known of the object; shared, so never modified
    reason: Reason | None  # replaces the object's reason

    def to_json(self) -> ChangeJson:
        seq, at, kind, name, state, data, reason = self
        change: ChangeJson = {"seq": seq, "at": at, "kind": kind, "name": name, "state": state}
        if data:
            change["data"] = data
        if reason:
            change["reason"] = reason.to_json()
        return change

    @classmethod
    def from_json(cls, change: ChangeJson) -> "Change":
        reason = Reason.from_json(change["reason"]) if "reason" in change else None
        return cls(
            change["seq"], change["at"], change["kind"], change["name"], change["state"], change.get("data"), reason
        )


class ChangeLog:
    """Numbers changes, and holds them until they are taken."""

    def __init__(self) -> None:
        self.count = 0
        self._waiting: list[Change] = []
        self._manifest_ids = IdentityMap[dict[str, Any], str]()

    def add(
        self, at: int, kind: str, name: str, state: str, data: Payload | None, reason: Reason | None = None
    ) -> None:
        self.count += 1
        # A NamedTuple's own constructor takes twice as long.
        self._waiting.append(tuple.__new__(Change, (self.count, at, kind, name, state, data, reason)))

    def manifest_id(self, at: int, body: dict[str, Any]) -> str:
        """A body is logged once, however many pods or copies share it."""
        known = self._manifest_ids.get(body)
        if known is None:
            known = self._manifest_ids[body] = str(len(self._manifest_ids) + 1)
            self.add(at, "manifest", known, "Stored", cast(Payload, body))
        return known

    def take(self) -> list[Change]:
        taken, self._waiting = self._waiting, []
        return taken
