"""Events, with those of the scheduler that are too many to log and follow from the state."""

import re
from collections.abc import Iterator

from scheduler_core.history.records import WAITING, Event, Record
from scheduler_core.history.state import State

_GANG_COUNT = re.compile(r"^-?\d+/\d+ tasks in gang unschedulable: ")


def pod_message(state: State, pod: Record) -> str | None:
    """What Volcano says of a waiting pod: its own message, or else its group's."""
    group = state.records["podgroup"].get(pod.data.get("group") or "")
    message: str | None = pod.data.get("message") or (group.data.get("message") if group else None)
    return message and _GANG_COUNT.sub("", message)


def all_events(state: State) -> list[Event]:
    """Oldest first."""
    logged = list(state.events.values())
    said = {(event.about, event.reason, event.message) for event in logged}
    derived = [event for event in _derived(state) if (event.about, event.reason, event.message) not in said]
    return sorted(logged + derived, key=lambda event: event.last)


def _derived(state: State) -> Iterator[Event]:
    def event(about: Record, kind: str, reason: str, message: str, first: int, last: int) -> Event:
        return Event(about.ref, kind, reason, message, "volcano", first, last, 1)

    for pod in state.records["pod"].values():
        if pod.bound is not None and not state.manifest(pod).get("spec", {}).get("nodeName"):
            message = f"Successfully assigned {pod.name} to {pod.data['node']}"
            yield event(pod, "Normal", "Scheduled", message, pod.bound, pod.bound)
        elif pod.state in WAITING and (waiting := pod_message(state, pod)):
            yield event(pod, "Warning", "FailedScheduling", waiting, max(pod.since, 0), state.at)
    for group in state.records["podgroup"].values():
        if group.data.get("message"):
            yield event(group, "Warning", "Unschedulable", group.data["message"], group.since, state.at)
        elif group.started is not None and group.created >= 0:
            yield event(group, "Normal", "Scheduled", "pod group is ready", group.started, group.started)
