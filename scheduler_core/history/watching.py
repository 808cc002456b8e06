"""Follows a state through later changes, and tells of each object that is added, modified or deleted."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from scheduler_core.history.events import EventsByObject
from scheduler_core.history.jobs import job_of
from scheduler_core.history.objects import ObjectWriter, UndeclaredNamespace, marked, namespaces, with_version
from scheduler_core.history.queries import Query
from scheduler_core.history.records import Record
from scheduler_core.history.served import served
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Cause, Causes, undetermined
from scheduler_core.history.versions import COUNTED
from scheduler_core.manifests.kinds import KINDS, WORKLOADS
from scheduler_core.model.changes import Change
from scheduler_core.model.objects import Body
from scheduler_core.model.volumes import CLAIM, VOLUME

Verb = Literal["ADDED", "MODIFIED", "DELETED"]


class WatchEvent(NamedTuple):
    type: Verb
    object: Body  # as it is served
    at: int


class _Step(NamedTuple):
    type: Verb
    body: Body
    record: Record | None


class _Seen(NamedTuple):
    bodies: dict[str, Body]  # by uid: the object, or the events about it
    record: Record | None


class Watch:
    """Each new state of an object is told; what else an instant does to it is told once, at the instant's end."""

    def __init__(self, state: State, now: datetime, query: Query) -> None:
        self._state, self._query, self._kind = state, query, query.kind
        self._writer, self._events = ObjectWriter(state, now), EventsByObject(state)
        self._namespaces = namespaces(state) if query.kind == "namespace" else set()
        self._causes = self._present_causes()
        self._before: dict[str, _Seen] = {}  # by reference: what changes have reached since it was last told
        self._steps: list[_Step] = []

    def follow(self, changes: Iterable[Change]) -> Iterator[WatchEvent]:
        """Applies the changes to the state."""
        state = self._state
        for change in changes:
            if change.at != state.at:
                yield from self._end_instant()
                state.at = change.at
            self._apply(change)
        yield from self._end_instant()

    def _apply(self, change: Change) -> None:
        state, ref = self._state, f"{change.kind}/{change.name}"
        known = state.find(ref)
        for reached in self._reached(change, known):
            if reached not in self._before:
                self._before[reached] = self._read(reached)
        is_step = change.kind == self._kind != "event" and (known is None or known.state != change.state)
        if record := state.apply(change):
            self._writer.note(record)
            if self._kind == "namespace" and (namespace := _namespace_of(change)):
                self._namespaces.add(namespace)
        if self._kind == "event" and state.events:
            self._events.note(next(reversed(state.events)))
        if is_step and not (change.data or {}).get("withinCycle"):
            self._compare(ref)

    def _reached(self, change: Change, known: Record | None) -> Iterator[str]:
        """The objects that the change may alter. In a watch of events, those whose events it may alter."""
        state, kind, ref = self._state, self._kind, f"{change.kind}/{change.name}"
        if change.kind == "event" and kind == "event":
            yield change.name
        if change.kind not in KINDS or change.kind == "event":
            return
        if change.kind == kind or (kind == "event" and change.kind in ("pod", "vcjob")):
            yield ref
        sides = [known.data if known else {}, change.data or {}]
        owners = [owner for data in sides if (owner := data.get("owner"))]
        if kind == "namespace" and (namespace := _namespace_of(change)) and namespace not in self._namespaces:
            yield f"namespace/{namespace}"
        elif change.kind == "podgroup" and kind in ("pod", "event"):
            yield from (pod.ref for pod in state.pods_of(change.name) if pod.bound is None)
        elif change.kind == "pod" and kind == "podgroup":
            yield from (f"podgroup/{group}" for data in sides if (group := data.get("group")))
        elif kind == "queue" and change.kind in ("pod", "podgroup", "queue"):
            yield from (f"queue/{name}" for name in state.records["queue"])
        elif kind == CLAIM and change.kind == VOLUME:
            yield from (one.ref for one in state.records[CLAIM].values() if state.claim(one).volume_ref == ref)
        if kind in COUNTED or kind == "event":
            higher = [above for owner in owners if (record := state.recall(owner)) and (above := record.owner)]
            counting = "vcjob/" if kind == "event" else f"{kind}/"
            yield from (owner for owner in (*owners, *higher) if owner.startswith(counting))
        if known is None and change.kind != "pod" and kind != "event":
            yield from (dependent.ref for dependent in self._writer.dependents.of(ref, kind))

    def _read(self, ref: str) -> _Seen:
        record = None if self._kind == "event" else self._state.find(ref)
        if self._kind == "event":
            bodies = list(map(self._writer.unmarked, self._events.about(ref)))
        elif record:
            bodies = [self._writer.unmarked(record)]
        else:
            name = ref.partition("/")[2]
            bodies = [self._writer.unmarked(UndeclaredNamespace(name))] if name in self._namespaces else []
        return _Seen({body["metadata"]["uid"]: body for body in bodies if self._query.matches(body)}, record)

    def _compare(self, ref: str) -> None:
        before, after = self._before.pop(ref), self._read(ref)
        for uid, body in before.bodies.items():
            # kubectl would print an event's deletion as if it had happened again.
            if uid not in after.bodies and self._kind != "event":
                self._steps.append(_Step("DELETED", with_version(body, self._state.seq), before.record))
        for uid, body in after.bodies.items():
            if uid not in before.bodies:
                is_undeclared = self._kind == "namespace" and after.record is None
                added = with_version(body, self._state.seq) if is_undeclared else body
                self._steps.append(_Step("ADDED", added, after.record))
            elif with_version(body, 0) != with_version(before.bodies[uid], 0):
                self._steps.append(_Step("MODIFIED", body, after.record))

    def _end_instant(self) -> Iterator[WatchEvent]:
        for ref in list(self._before):
            self._compare(ref)
        earlier, self._causes = self._causes, self._present_causes()
        if earlier != self._causes:
            self._note_other_causes(earlier)
        steps, self._steps = self._steps, []
        # A client resumes from the last version that it saw.
        for verb, body, record in sorted(steps, key=lambda step: int(step.body["metadata"]["resourceVersion"])):
            causes = self._causes_of(self._causes, record) if record else ()
            yield WatchEvent(verb, served(self._kind, marked(body, causes)), self._state.at)

    def _note_other_causes(self, earlier: Causes) -> None:
        told = {step.record for step in self._steps}
        for record in self._state.records[self._kind].values():
            if record not in told and self._causes_of(earlier, record) != self._causes_of(self._causes, record):
                for body in self._read(record.ref).bodies.values():
                    self._steps.append(_Step("MODIFIED", with_version(body, self._state.seq), record))

    def _present_causes(self) -> Causes:
        """Finding them takes the whole state, so that is done once for an instant."""
        return undetermined(self._state) if self._kind in WORKLOADS else {}

    def _causes_of(self, found: Causes, record: Record) -> tuple[Cause, ...]:
        return found.get(record.ref) or found.get(job_of(self._state, record), ()) if found else ()


def _namespace_of(change: Change) -> str:
    return change.name.rpartition("/")[0] if change.kind in KINDS else ""
