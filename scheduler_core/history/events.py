"""Events, with those that are too many to log and follow from the state.

Their messages are Volcano's own (Apache-2.0; see NOTICE).
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import attrgetter

from scheduler_core.history.records import WAITING, Event, EventKey, Record, scheduled_event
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
    pods = state.records["pod"].values()
    bound = sorted((pod for pod in pods if pod.bound is not None), key=attrgetter("bound"))[-MAX_EVENTS:]
    waiting = [pod for pod in pods if pod.bound is None]
    return _with_derived(state, list(state.events.values()), [*bound, *waiting, *state.records["podgroup"].values()])


class EventsByObject:
    """It keeps up with a state by being told of each event that is logged."""

    def __init__(self, state: State) -> None:
        self._state = state

    def about(self, ref: str) -> list[Event]:
        """Oldest first."""
        state = self._state
        logged = [state.events[key] for key in self._keys.get(ref, ()) if key in state.events]
        if ref.startswith("vcjob/"):
            sources = [group for group in state.records["podgroup"].values() if group.owner == ref]
        else:
            sources = list(filter(None, [state.find(ref)])) if ref.startswith("pod/") else []
        return _with_derived(state, logged, sources)

    def note(self, key: EventKey) -> None:
        self._keys[key[0]][key] = None

    @cached_property
    def _keys(self) -> defaultdict[str, dict[EventKey, None]]:
        keys: defaultdict[str, dict[EventKey, None]] = defaultdict(dict)
        for key in self._state.events:
            keys[key[0]][key] = None
        return keys


def _with_derived(state: State, logged: list[Event], sources: Iterable[Record]) -> list[Event]:
    told = {(event.about, event.reason, event.created) for event in logged}
    told_in_older_runs = {(about, reason) for about, reason, created in told if created is None}
    derived = [
        event
        for source in sources
        for event in (_of_pod if source.kind == "pod" else _of_group)(state, source)
        if (event.about, event.reason, event.created) not in told
        and (event.about, event.reason) not in told_in_older_runs
    ]
    return sorted(logged + derived, key=attrgetter("last"))


def _of_pod(state: State, pod: Record) -> Iterator[Event]:
    template = state.template(pod)
    if scheduled := scheduled_event(pod, template):
        yield scheduled
    elif pod.state in WAITING and (message := pod_message(state, pod)):
        group = state.records["podgroup"].get(pod.data.get("group") or "")
        version = max(pod.version, group.version if group else 0)
        told = "Warning", "FailedScheduling", message
        yield Event.of(pod, told, template.scheduler_name, (pod.created, state.at), version)


def _of_group(state: State, group: Record) -> Iterator[Event]:
    job = state.find(group.owner or "")
    if job and job.kind == "vcjob" and group.data.get("message") and group.name in state.members:
        message = f"PodGroup {job.namespace}:{job.short_name} unschedulable, reason: {group.data['message']}"
        version = max(group.version, *(pod.seq for pod in state.pods_of(group.name)))
        yield Event.of(job, ("Warning", "PodGroupPending", message), _CONTROLLERS, (group.since, state.at), version)
