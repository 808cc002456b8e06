"""Events, with those that are too many to log and follow from the state.

Their messages are Volcano's own (Apache-2.0; see NOTICE).
"""

import re
from collections.abc import Iterator
from operator import attrgetter

from scheduler_core.history.records import WAITING, Event, Record
from scheduler_core.history.state import MAX_EVENTS, State

_CONTROLLERS = "vc-controller-manager"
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
    return sorted(logged + derived, key=attrgetter("last"))


def _derived(state: State) -> Iterator[Event]:
    pods = state.records["pod"].values()
    for pod in sorted((pod for pod in pods if pod.bound is not None), key=attrgetter("bound"))[-MAX_EVENTS:]:
        at = pod.bound or 0
        if at > max(pod.created, 0) or not state.template(pod).node_name:
            message = f"Successfully assigned {pod.name} to {pod.data['node']}"
            yield Event(pod.ref, "Normal", "Scheduled", message, state.template(pod).scheduler_name, at, at, 1)
    for pod in pods:
        if pod.state in WAITING and (waiting := pod_message(state, pod)):
            yield Event(
                pod.ref,
                "Warning",
                "FailedScheduling",
                waiting,
                state.template(pod).scheduler_name,
                pod.since,
                state.at,
                1,
            )
    for group in state.records["podgroup"].values():
        job = state.find(group.owner or "")
        if job and job.kind == "vcjob" and group.data.get("message") and group.name in state.members:
            message = f"PodGroup {job.namespace}:{job.short_name} unschedulable, reason: {group.data['message']}"
            yield Event(job.ref, "Warning", "PodGroupPending", message, _CONTROLLERS, group.since, state.at, 1)
