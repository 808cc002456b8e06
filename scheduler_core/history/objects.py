"""A state as Kubernetes objects, the way an API server would return them. They can be read again as a dump."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

from scheduler_core.history.calendar import Calendar
from scheduler_core.history.events import all_events
from scheduler_core.history.records import Event, Record
from scheduler_core.history.state import State
from scheduler_core.history.statuses import Statuses
from scheduler_core.history.undetermined import causes_of
from scheduler_core.manifests.kinds import KINDS, find_kind
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, made_up_uid
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.model.volumes import STORAGE_TYPES

_FIRST = ("node", "queue", "pod", "podgroup", "vcjob")
ALL = (
    *_FIRST,
    *(name for name, kind in KINDS.items() if kind.workload and name not in _FIRST),
    *STORAGE_TYPES,
    "event",
)

UNDETERMINED_ANNOTATION = "playground/undetermined"  # its status is a guess, for these causes
_GENERATES_NAMES = ("replicaset/", "daemonset/", "job/")
_DEFAULT_GRACE_SECONDS = 30

Item = Record | Event


@dataclass(frozen=True)
class Selection:
    kinds: Collection[str] = ALL
    namespace: str | None = None  # None for all of them
    names: Collection[str] = ()  # without their namespace; for events, the name of the object they are about


def parse_kinds(text: str) -> list[str]:
    """`pods,pg` or `all`, as kubectl takes them. Raises ValueError."""
    kinds = [kind for word in text.split(",") for kind in (ALL if word == "all" else [find_kind(word).name])]
    return list(dict.fromkeys(kinds))


def select(state: State, selection: Selection) -> Iterator[Item]:
    """Kind by kind: objects by name, and events by time."""

    def wanted(key: str) -> bool:
        namespace, _, name = key.rpartition("/")
        in_namespace = not namespace or selection.namespace in (None, namespace)
        return in_namespace and (not selection.names or name in selection.names)

    for kind in selection.kinds:
        if kind == "event":
            yield from (event for event in all_events(state) if wanted(event.about.partition("/")[2]))
        else:
            named = state.records[kind]
            narrowed = selection.names or selection.namespace
            yield from map(named.__getitem__, sorted(filter(wanted, named) if narrowed else named))


def kubernetes_list(state: State, now: datetime, selection: Selection | None = None) -> Body:
    """`now` is the date at 0 s."""
    return as_list(state, list(map(ObjectWriter(state, now).write, select(state, selection or Selection()))))


def as_list(state: State, objects: list[Body]) -> Body:
    return {"apiVersion": "v1", "kind": "List", "metadata": {"resourceVersion": str(state.seq)}, "items": objects}


class ObjectWriter:
    """What it writes shares parts with the state's manifests, so serialise it and do not modify it."""

    def __init__(self, state: State, now: datetime) -> None:
        self._state = state
        self._date = Calendar(now)
        self._statuses = Statuses(state, self._date)
        self._references: dict[str, Body] = {}

    def write(self, item: Item) -> Body:
        if isinstance(item, Event):
            return self._event(item)
        body = self._state.manifest(item)
        if item.kind in _FIRST and "spec" not in body:
            body = body | {"spec": {}}
        written = {"apiVersion": "", "kind": "", "metadata": {}} | body | self._type(item.ref)
        written["metadata"] = self._metadata(item, body)
        if item.kind == "pod" and item.data.get("node"):
            written["spec"] = body["spec"] | {"nodeName": item.data["node"]}
        if status := self._statuses.of(item, body):
            written["status"] = status
        return written

    def _type(self, ref: str) -> Body:
        kind = ref.partition("/")[0]
        if kind in KINDS:
            return {"apiVersion": KINDS[kind].api_version, "kind": KINDS[kind].api_kind}
        record = self._state.recall(ref)
        body = self._state.manifest(record) if record else {}
        return {"apiVersion": body.get("apiVersion", "v1"), "kind": body.get("kind", kind.capitalize())}

    def _metadata(self, record: Record, body: Body) -> Body:
        given = body.get("metadata") or {}
        metadata: Body = {"name": "", **given} | {
            "name": record.short_name,
            "namespace": record.namespace,
            "uid": self._state.uid(record),
            "resourceVersion": str(record.seq),
            "creationTimestamp": self._date(record.created),
            "labels": (given.get("labels") or {}) | (record.data.get("labels") or {}),
        }
        if record.owner and not given.get("ownerReferences"):
            owner = self._reference(record.owner)
            metadata["ownerReferences"] = [owner | {"controller": True, "blockOwnerDeletion": True}]
            if record.kind == "pod" and record.owner.startswith(_GENERATES_NAMES):
                metadata["generateName"] = f"{owner['name']}-"
        if record.kind == "pod":
            metadata |= self._pod_metadata(record, body)
        if causes := causes_of(self._state, record.ref):
            said = "; ".join(f"{cause.code}: {cause.text}" for cause in causes)
            metadata["annotations"] = (metadata.get("annotations") or {}) | {UNDETERMINED_ANNOTATION: said}
        return {key: value for key, value in metadata.items() if value not in ("", {}, None)}

    def _pod_metadata(self, pod: Record, body: Body) -> Body:
        given = body.get("metadata") or {}
        metadata: Body = {}
        if group := pod.data.get("group"):
            metadata["annotations"] = (given.get("annotations") or {}) | {GROUP_ANNOTATION: group.partition("/")[2]}
        if pod.data.get("deleted") is not None and not given.get("deletionTimestamp"):
            grace = body["spec"].get("terminationGracePeriodSeconds")
            seconds = _DEFAULT_GRACE_SECONDS if grace is None else int(grace)
            metadata["deletionGracePeriodSeconds"] = seconds
            metadata["deletionTimestamp"] = self._date(pod.data["deleted"] + seconds * SECOND)
        return metadata

    def _reference(self, ref: str) -> Body:
        if ref not in self._references:
            record = self._state.recall(ref)
            uid = self._state.uid(record) if record else made_up_uid(ref, 0)
            self._references[ref] = self._type(ref) | {"name": ref.rpartition("/")[2], "uid": uid}
        return self._references[ref]

    def _event(self, event: Event) -> Body:
        namespace = event.about.partition("/")[2].rpartition("/")[0]
        about = self._reference(event.about)
        uid = made_up_uid(f"{event.about}/{event.reason}/{event.message}", event.first)
        return {
            "apiVersion": "v1",
            "kind": "Event",
            "metadata": {
                "name": f"{about['name']}.{uid.replace('-', '')[:16]}",
                "namespace": namespace or "default",
                "uid": uid,
                "creationTimestamp": self._date(event.first),
            },
            "involvedObject": about | {"namespace": namespace} if namespace else about,
            "type": event.type,
            "reason": event.reason,
            "message": event.message,
            "source": {"component": event.source},
            "count": event.times,
            "firstTimestamp": self._date(event.first),
            "lastTimestamp": self._date(event.last),
        }
