"""A gang's pods differ in little, so what is written of one will nearly do for the next."""

from typing import Any

from scheduler_core.history.records import Record
from scheduler_core.model.objects import Body, made_up_uid


class LikePods:
    """Remembers one pod, with all that its object is written from but its name, node, labels and version."""

    def __init__(self) -> None:
        self._likeness: tuple[Any, ...] | None = None

    def remember(self, pod: Record, manifest: Body, version_of_surroundings: int) -> None:
        # Copies of a bare pod are jobs of their own, in any namespace; one from a dump has its own uid.
        given = manifest.get("metadata") or {}
        self._likeness = _likeness(pod) if pod.owner and "uid" not in given else None
        self._version = version_of_surroundings

    def forget(self) -> None:
        self._likeness = None

    def is_like(self, pod: Record) -> bool:
        return _likeness(pod) == self._likeness

    def own_metadata(self, pod: Record, labels: dict[str, str]) -> Body:
        name, version = pod.name.partition("/")[2], str(max(pod.version, self._version))
        own: Body = {"name": name, "uid": made_up_uid(f"pod/{pod.name}", pod.created), "resourceVersion": version}
        if labels:
            own["labels"] = labels
        return own


def _likeness(pod: Record) -> tuple[Any, ...]:
    data: Body = {**pod.data, "node": bool(pod.data.get("node")), "labels": bool(pod.data.get("labels"))}
    return data, pod.state, pod.created, pod.reason, pod.reason_since, pod.bound, pod.started, pod.ended
