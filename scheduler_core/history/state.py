"""The cluster at one moment: a fold over a run's changes."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable
from typing import Any, cast

from scheduler_core.history.checkpoints import Packer, unpack
from scheduler_core.history.manifest_store import ManifestStore
from scheduler_core.history.packed import unpacked
from scheduler_core.history.records import (
    FINISHED,
    HOLDING,
    Event,
    EventKey,
    Eviction,
    Record,
    Refusal,
    gang_bound,
    is_eviction,
    scheduled_event,
)
from scheduler_core.model.changes import GONE, Change
from scheduler_core.model.dumped import Dumped
from scheduler_core.model.objects import Body, Node, Object, PodGroup, Queue, made_up_uid
from scheduler_core.model.payloads import Data
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.volumes import Claim, StorageClass

MAX_EVENTS = 10_000  # the oldest give way, as they expire on a real cluster


class State:
    def __init__(self, changes: Iterable[Change] = ()) -> None:
        self.at = self.seq = 0
        self.records: defaultdict[str, dict[str, Record]] = defaultdict(dict)  # by kind, then by name; oldest first
        self.gone: dict[str, Record] = {}  # by reference: the last of each name to go, pods excepted
        # The most recently seen comes last. A plain dict is slow to find its first once many have been deleted.
        self.events: dict[EventKey, Event] = OrderedDict()
        self.refusals: dict[str, Refusal] = {}  # by reference: the latest
        self.evictions: list[Eviction] = []
        self.manifests = ManifestStore()
        self.members: dict[str | None, dict[str, Record]] = {}  # pods by their group's name
        self.packed_groups: dict[str, list[str | None]] = {}  # by their pods' owner: those that a checkpoint had packed
        self._packer = Packer()
        self._templates: dict[str, PodTemplate] = {}
        for change in changes:
            self.apply(change)

    def find(self, ref: str) -> Record | None:
        kind, _, name = ref.partition("/")
        return self.records[kind].get(name)

    def recall(self, ref: str) -> Record | None:
        """Like `find`, but an object that has gone will do."""
        kind, _, name = ref.partition("/")
        return self.records[kind].get(name) or self.gone.get(ref)

    def pods_of(self, group: str | None) -> list[Record]:
        """The pods of a PodGroup, given as NAMESPACE/NAME; with None, the pods that have no group."""
        return list(self.members.get(group, {}).values())

    def holding_pods(self) -> list[Record]:
        return [pod for pod in self.not_over("pod") if pod.state in HOLDING]

    def not_over(self, kind: str) -> list[Record]:
        """Unlike going through all records, this unpacks none."""
        return [record for record in unpacked(self.records[kind]) if record.ended is None or record.reason]

    def manifest(self, record: Record) -> Body:
        """Shared between copies, so never modify it, and take the object's name from the record."""
        return self.manifests[record.data["manifest"]]

    def template(self, pod: Record) -> PodTemplate:
        manifest = pod.data["manifest"]
        if manifest not in self._templates:
            self._templates[manifest] = PodTemplate(self.manifests[manifest])
        return self._templates[manifest]

    def object(self, record: Record) -> Object:
        """For its labels and annotations, and for `model.fields`."""
        body = self.manifest(record)
        return Object(record.kind, record.namespace, record.short_name, body, record.created, record.state)

    def queue(self, record: Record) -> Queue:
        return Queue(record.name, self.manifest(record), record.created, record.state)

    def group(self, record: Record) -> PodGroup:
        return PodGroup(record.namespace, record.short_name, self.manifest(record), record.created)

    def priority_classes(self) -> dict[str, Body]:
        """As `priority_value` takes them."""
        return {record.name: self.manifest(record) for record in self.records["priorityclass"].values()}

    def node(self, record: Record) -> Node:
        return Node(record.name, self.manifest(record), record.created)

    def claim(self, record: Record) -> Claim:
        return Claim(record.kind, record.namespace, record.short_name, self.manifest(record), record.created, "")

    def storage_class(self, record: Record) -> StorageClass:
        return StorageClass(record.kind, "", record.name, self.manifest(record), record.created, record.state)

    def dumped(self, record: Record) -> Dumped:
        return Dumped.read(self.manifest(record))

    def uid(self, record: Record) -> str:
        given: str | None = (self.manifest(record).get("metadata") or {}).get("uid")
        return given or made_up_uid(record.ref, record.created)

    def apply(self, change: Change) -> Record | None:
        """Returns the record that changed; events, refusals and manifests have none."""
        self.seq, at, kind, name, state, data, reason = change
        self.at = at
        if kind == "manifest":
            self.manifests.add(name, cast(Body, data or {}))
            return None
        if kind == "event":
            self._count_event(change)
            return None
        if kind == "refusal":
            if reason:
                self.refusals[name] = Refusal(name, at, reason)
            return None

        record = self.records[kind].get(name)
        if record is None:
            known = data.copy() if data else Data()
            if "created" in known:
                known["firstState"] = state
            record = self.records[kind][name] = Record(kind, name, self.seq, "", known, known.pop("created", at), at)
            if kind == "pod":
                self.members.setdefault(known.get("group"), {})[name] = record
        elif data:
            if kind == "pod" and "group" in data and data["group"] != record.data.get("group"):
                self._leave_group(record)
                self.members.setdefault(data["group"], {})[name] = record
            if "owner" in data:
                self._touch(record.owner)
            if kind == "podgroup":
                self._note_what_it_replaces(record, data)
            record.data.update(data)

        record.version = self.seq
        if reason is not record.reason:
            self._set_reason(record, change)
        if state != record.state:
            self._enter(record, state)
        self._packer.stale.add(record.data.get("group") if kind == "pod" else record)
        return record

    def to_json(self) -> dict[str, Any]:
        """A checkpoint. It shares parts with the next one, so serialise it and do not modify it."""
        return self._packer.pack(self)

    @classmethod
    def from_json(cls, checkpoint: dict[str, Any]) -> "State":
        state = cls()
        unpack(checkpoint, state)
        return state

    def _note_what_it_replaces(self, group: Record, data: Data) -> None:
        known = group.data
        if "queue" in data and data["queue"] != known.get("queue"):
            self._touch(f"queue/{known.get('queue')}")
        if "message" in data and not data["message"] and (message := known.get("message")):
            known["lastMessage"] = message
            known["lastMessageAt"] = group.since if group.reason_since is None else group.reason_since

    def _set_reason(self, record: Record, change: Change) -> None:
        reason, before = change.reason, record.reason
        record.reason = reason
        if reason is None:
            record.reason_since = None
        elif before is None or before.code != reason.code or before.by != reason.by:
            record.reason_since = self.at
        if record.kind == "pod" and is_eviction(reason, before):
            group, node = record.data.get("group"), record.data.get("node")
            owner = None if group else record.owner
            self.evictions.append(Eviction(self.at, record.name, group, node, record.started, reason, owner))

    def _enter(self, record: Record, state: str) -> None:
        at, before = self.at, record.state
        record.state, record.since = state, at
        if state == "Running" and record.started is None:
            record.started = at
        if record.bound is None and record.data.get("node"):
            record.bound = at
        if state != GONE and state not in FINISHED:
            record.ended = None
        elif record.ended is None:
            record.ended = at
            if record.kind == "pod":
                self._touch(f"podgroup/{record.data.get('group')}")
        if state == GONE:
            self._touch(record.owner)
            if record.kind == "podgroup":
                self._touch(f"queue/{record.data.get('queue')}")
            del self.records[record.kind][record.name]
            if record.kind == "pod":
                self._leave_group(record)
                if "manifest" in record.data and (event := scheduled_event(record, self.template(record))):
                    self._keep(event)  # it outlives the pod
            else:
                record.data["lastState"] = before
                record.data.pop("lastMessage", None)
                self.gone[record.ref] = record

    def _leave_group(self, pod: Record) -> None:
        group = pod.data.get("group")
        self._packer.stale.add(group)
        record = self._touch(f"podgroup/{group}")
        if record and record.bound is None and pod.bound is not None:
            record.bound = gang_bound(self.pods_of(group), record.data["minMember"])
        if group is None and pod.bound is not None:
            self._note_start(pod.owner, pod.bound)
        del self.members[group][pod.name]
        if not self.members[group]:
            del self.members[group]

    def _touch(self, ref: str | None) -> Record | None:
        """Its status counts an object that can no longer say when it last changed."""
        record = self.recall(ref) if ref and not ref.startswith("pod/") else None
        if record:
            record.version = self.seq
            self._packer.stale.add(record)
        return record

    def _note_start(self, ref: str | None, at: int) -> None:
        """With no PodGroup to do so, the owners of a pod that has gone keep its time."""
        while (
            (owner := ref and self.recall(ref)) and owner.kind != "node" and (owner.bound is None or at < owner.bound)
        ):
            owner.bound, ref = at, owner.owner
            self._packer.stale.add(owner)

    def _count_event(self, change: Change) -> None:
        data = change.data or {}
        key = (change.name, data["reason"], data["message"] or "")
        before = self.events.get(key)
        first = before.first if before else data.get("first", change.at)
        last, times = data.get("last", change.at), data.get("count", 1) + (before.times if before else 0)
        about = self.recall(change.name)
        which = (about.created, about.data.get("manifest")) if about else (None, None)
        self._keep(Event(change.name, change.state, *key[1:], data["source"], first, last, times, self.seq, *which))

    def _keep(self, event: Event) -> None:
        self.events.pop(event.key, None)
        self.events[event.key] = event
        if len(self.events) > MAX_EVENTS:
            del self.events[next(iter(self.events))]
