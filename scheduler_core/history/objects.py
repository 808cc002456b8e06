"""A state as Kubernetes objects, the way an API server would return them. They can be read again as a dump."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from scheduler_core.history.calendar import Calendar
from scheduler_core.history.defaults import with_defaults
from scheduler_core.history.events import all_events
from scheduler_core.history.likeness import LikePods
from scheduler_core.history.records import Event, Record
from scheduler_core.history.state import State
from scheduler_core.history.statuses import status_of
from scheduler_core.history.statuses.moment import Moment
from scheduler_core.history.undetermined import Cause, causes_of
from scheduler_core.history.versions import Versions
from scheduler_core.manifests.kinds import KINDS, find_kind
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig, made_up_uid, merge_patch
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
_JOB_UID = "batch.kubernetes.io/controller-uid"
_NAMESPACE_NAME = "kubernetes.io/metadata.name"


class UndeclaredNamespace(NamedTuple):
    """One that objects are in, and that has no manifest."""

    name: str


Item = Record | Event | UndeclaredNamespace


@dataclass(frozen=True)
class Selection:
    kinds: Collection[str] = ALL
    namespace: str | None = None  # None for all of them
    names: Collection[str] = ()  # without their namespace; for events, the name of the object they are about


def kind_of_item(item: Item) -> str:
    return item.kind if isinstance(item, Record) else "event" if isinstance(item, Event) else "namespace"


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
            names = namespaces(state) if kind == "namespace" else state.records[kind]
            narrowed = selection.names or selection.namespace
            for name in sorted(filter(wanted, names) if narrowed else names):
                yield state.records[kind].get(name) or UndeclaredNamespace(name)


def namespaces(state: State) -> set[str]:
    """Those that are declared, or have had objects."""
    kinds = {kind.name for kind in KINDS.values() if kind.namespaced}
    names = [name for kind in kinds for name in state.records[kind]]
    names += [name for kind, _, name in (ref.partition("/") for ref in state.gone) if kind in kinds]
    return {"default", *state.records["namespace"], *(name.partition("/")[0] for name in names)}


def kubernetes_list(state: State, now: datetime, selection: Selection | None = None) -> Body:
    """`now` is the date at 0 s."""
    return as_list(state, list(map(ObjectWriter(state, now).write, select(state, selection or Selection()))))


def as_list(state: State, objects: list[Body]) -> Body:
    return {"apiVersion": "v1", "kind": "List", "metadata": {"resourceVersion": str(state.seq)}, "items": objects}


class ObjectWriter:
    """What it writes shares parts with the state's manifests, so serialise it and do not modify it.

    It keeps up with a state by being told of each record that changes.
    """

    def __init__(self, state: State, now: datetime) -> None:
        self._state, self._date = state, Calendar(now)
        self._moment = Moment(state, self._date)
        self.versions, self.dependents = Versions(self._moment), self._moment.dependents
        self._bodies: dict[tuple[str, str], Body] = {}  # by kind and manifest
        self._references: dict[str, Body] = {}
        self._like_pods, self._last_pod = LikePods(), Body()

    def note(self, record: Record) -> None:
        self.dependents.note(record)
        self._references.pop(record.ref, None)
        self._like_pods.forget()

    def write(self, item: Item) -> Body:
        body = self.unmarked(item)
        if isinstance(item, Record) and (causes := causes_of(self._state, item.ref)):
            return with_version(marked(body, causes), self._state.seq)  # any change may bear on its causes
        return body

    def unmarked(self, item: Item) -> Body:
        """Without the annotation of an undetermined object."""
        if isinstance(item, Event):
            return self._event(item)
        if isinstance(item, UndeclaredNamespace):
            metadata = {"name": item.name, "labels": self.labels(item), "uid": made_up_uid(f"namespace/{item.name}", 0)}
            metadata["resourceVersion"] = "1"
            return self._type("namespace/") | {"metadata": metadata, "status": {"phase": "Active"}}
        return self._pod(item) if item.kind == "pod" else self._record(item)

    def _pod(self, pod: Record) -> Body:
        last = self._last_pod
        if self._like_pods.is_like(pod):
            metadata = last["metadata"] | self._like_pods.own_metadata(pod, self.labels(pod))
            spec = last["spec"] | {"nodeName": node} if (node := pod.data.get("node")) else last["spec"]
            return last | {"metadata": metadata, "spec": spec}
        self._last_pod = self._record(pod)
        self._like_pods.remember(pod, self._body(pod), self.versions.of_surroundings(pod))
        return self._last_pod

    def _record(self, item: Record) -> Body:
        body = self._body(item)
        written = {"apiVersion": "", "kind": "", "metadata": {}} | body | self._type(item.ref)
        written["metadata"] = self._metadata(item, body)
        if item.kind == "pod" and item.data.get("node"):
            written["spec"] = body["spec"] | {"nodeName": item.data["node"]}
        elif item.kind == "job" and (labels := self._job_labels(item)):
            selector = {"matchLabels": {_JOB_UID: labels[_JOB_UID]}}
            template = {"metadata": {"labels": labels}}
            written["spec"] = merge_patch(body["spec"], {"selector": selector, "template": template})
        if status := status_of(self._moment, item, body):
            written["status"] = status
        return written

    def labels(self, item: Item) -> dict[str, str]:
        if isinstance(item, Event):
            return {}
        if isinstance(item, UndeclaredNamespace):
            return {_NAMESPACE_NAME: item.name}
        given: dict[str, str] = (self._body(item).get("metadata") or {}).get("labels") or {}
        labels = given | (item.data.get("labels") or {})
        if item.kind == "namespace":
            labels[_NAMESPACE_NAME] = item.name
        elif item.kind == "pod" and (owner := item.owner) and owner.startswith("job/"):
            labels |= self._job_labels(job) if (job := self._state.recall(owner)) else {}
        return labels

    def event_key(self, event: Event) -> str:
        """NAMESPACE/NAME."""
        namespace, _, name = event.about.partition("/")[2].rpartition("/")
        return f"{namespace or 'default'}/{name}.{_event_uid(event).replace('-', '')[:16]}"

    def _body(self, record: Record) -> Body:
        key = record.kind, record.data["manifest"]
        if key not in self._bodies:
            self._bodies[key] = with_defaults(record.kind, self._state.manifest(record))
        return self._bodies[key]

    def _job_labels(self, job: Record) -> dict[str, str]:
        """Those by which a Job that has no selector of its own finds its pods."""
        if dig(self._state.manifest(job), "spec", "selector"):
            return {}
        uid, name = self._state.uid(job), job.short_name
        return {_JOB_UID: uid, "controller-uid": uid, "batch.kubernetes.io/job-name": name, "job-name": name}

    def _type(self, ref: str) -> Body:
        kind = ref.partition("/")[0]
        if kind in KINDS:
            return {"apiVersion": KINDS[kind].api_version, "kind": KINDS[kind].api_kind}
        record = self._state.recall(ref)
        body = self._state.manifest(record) if record and "manifest" in record.data else {}
        return {"apiVersion": body.get("apiVersion", "v1"), "kind": body.get("kind", kind.capitalize())}

    def _metadata(self, record: Record, body: Body) -> Body:
        given = body.get("metadata") or {}
        metadata: Body = {"name": "", **given} | {
            "name": record.short_name,
            "namespace": record.namespace,
            "uid": self._state.uid(record),
            "resourceVersion": str(self.versions.of(record)),
            "creationTimestamp": self._date(record.created),
            "labels": self.labels(record),
        }
        if record.owner and not given.get("ownerReferences"):
            owner = self._reference(record.owner)
            metadata["ownerReferences"] = [owner | {"controller": True, "blockOwnerDeletion": True}]
            if record.kind == "pod" and record.owner.startswith(_GENERATES_NAMES):
                metadata["generateName"] = f"{owner['name']}-"
        if record.kind == "pod":
            metadata |= self._pod_metadata(record, body)
        return {key: value for key, value in metadata.items() if value not in ("", {}, None)}

    def _pod_metadata(self, pod: Record, body: Body) -> Body:
        given = body.get("metadata") or {}
        metadata: Body = {}
        if group := pod.data.get("group"):
            metadata["annotations"] = (given.get("annotations") or {}) | {GROUP_ANNOTATION: group.partition("/")[2]}
        if pod.data.get("deleted") is not None and not given.get("deletionTimestamp"):
            seconds = int(body["spec"]["terminationGracePeriodSeconds"])
            metadata["deletionGracePeriodSeconds"] = seconds
            metadata["deletionTimestamp"] = self._date(pod.data["deleted"] + seconds * SECOND)
        return metadata

    def _reference(self, ref: str) -> Body:
        if ref not in self._references:
            record = self._state.recall(ref)
            uid = self._state.uid(record) if record and "manifest" in record.data else made_up_uid(ref, 0)
            self._references[ref] = self._type(ref) | {"name": ref.rpartition("/")[2], "uid": uid}
        return self._references[ref]

    def _event(self, event: Event) -> Body:
        about = self._reference(event.about)
        if event.created is not None and event.manifest is not None:
            given = dig(self._state.manifests[event.manifest], "metadata", "uid")
            about = about | {"uid": given or made_up_uid(event.about, event.created)}
        if namespace := event.about.partition("/")[2].rpartition("/")[0]:
            about = about | {"namespace": namespace}
        return {
            "apiVersion": "v1",
            "kind": "Event",
            "metadata": {
                "name": self.event_key(event).partition("/")[2],
                "namespace": namespace or "default",
                "uid": _event_uid(event),
                "resourceVersion": str(event.version),
                "creationTimestamp": self._date(event.first),
            },
            "involvedObject": about,
            "type": event.type,
            "reason": event.reason,
            "message": event.message,
            "source": {"component": event.source},
            "reportingComponent": event.source,
            "count": event.times,
            "firstTimestamp": self._date(event.first),
            "lastTimestamp": self._date(event.last),
        }


def marked(body: Body, causes: Sequence[Cause]) -> Body:
    said = "; ".join(f"{cause.code}: {cause.text}" for cause in causes)
    return merge_patch(body, {"metadata": {"annotations": {UNDETERMINED_ANNOTATION: said}}}) if causes else body


def with_version(body: Body, version: int) -> Body:
    return body | {"metadata": body["metadata"] | {"resourceVersion": str(version)}}


def _event_uid(event: Event) -> str:
    return made_up_uid(f"{event.about}/{event.reason}/{event.message}", event.first)
