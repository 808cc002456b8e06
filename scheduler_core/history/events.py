"""Events, with those of the scheduler that are too many to log and follow from the state."""

import re
from collections.abc import Iterator

from scheduler_core.history.records import WAITING, Event, Record
from scheduler_core.history.state import State

_SCHEDULER = "volcano"
_GANG_COUNT = re.compile(r"^-?\d+/\d+ tasks in gang unschedulable: ")


def pod_message(state: State, pod: Record) -> str | None:
    """What Volcano says of a waiting pod: its own message, or else its group's."""
    group = state.records["podgroup"].get(pod.data.get("group") or "")
    message: str | None = pod.data.get("message") or (group.data.get("message") if group else None)
    return message and _GANG_COUNT.sub("", message)


def all_events(state: State) -> list[Event]:
    """Oldest first."""
    logged = list(state.events.values())
    told = {(event.about, event.reason) for event in logged}
    derived = [event for event in _derived(state) if (event.about, event.reason) not in told]
    return sorted(logged + derived, key=lambda event: event.last)


def _derived(state: State) -> Iterator[Event]:
    for pod in state.records["pod"].values():
        if pod.bound is not None and not state.manifest(pod)["spec"].get("nodeName"):
            message = f"Successfully assigned {pod.name} to {pod.data['node']}"
            yield Event(pod.ref, "Normal", "Scheduled", message, _SCHEDULER, pod.bound, pod.bound, 1)
        elif pod.state in WAITING and (waiting := pod_message(state, pod)):
            yield Event(pod.ref, "Warning", "FailedScheduling", waiting, _SCHEDULER, pod.since, state.at, 1)
