"""A state as JSON. A gang's pods differ in little but name and node, so what they share is written once.

Workloads that are over go into blocks, which are opened when something in them is asked for.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import repeat
from operator import attrgetter
from typing import Any, Protocol

import orjson

from scheduler_core.history.manifest_store import ManifestStore
from scheduler_core.history.packed import PartlyPacked, from_block, to_block
from scheduler_core.history.records import Event, EventKey, Eviction, Record, Refusal
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.changes import GONE
from scheduler_core.model.reasons import Reason

FORMAT = 2  # the first, which has neither versions nor blocks, still opens

_BLOCK_CHANGES = 2048  # a block has what was made within so many
_OPEN = -1  # in place of a block's number
_GONE, _MEMBERS = "/gone", "/members"  # beside the kinds, the tables of a state

Row = list[Any]
Tables = defaultdict[str, dict[Any, Any]]


class Contents(Protocol):
    """What a checkpoint holds of a State."""

    at: int
    seq: int
    manifests: ManifestStore
    records: defaultdict[str, dict[str, Record]]
    gone: dict[str, Record]
    members: dict[str | None, dict[str, Record]]
    packed_groups: dict[str, list[str | None]]
    events: dict[EventKey, Event]
    refusals: dict[str, Refusal]
    evictions: list[Eviction]


class Packer:
    """Keeps the rows and blocks of the last checkpoint, so that the next costs only what has changed."""

    def __init__(self) -> None:
        self.stale: set[Record | str | None] = set()  # records, and the names of groups whose pods changed
        self._rows: dict[Record | str | None, Row] = {}
        self._places: dict[Record | str | None, int] = {}  # the block of each
        self._blocks: dict[int, tuple[dict[str, Row], str]] = {}  # what each holds, and that packed
        self._labels: dict[bytes, int] = {}  # most pods' own labels are an index, which every gang repeats

    def pack(self, state: Contents) -> dict[str, Any]:
        tables = {kind: named for kind, named in state.records.items() if kind != "pod"} | {_GONE: state.gone}
        objects = [record for named in tables.values() for record in named.values()]
        self._refresh(objects, state.members)
        rows, places = self._rows, self._places
        parts: defaultdict[int, dict[str, Row]] = defaultdict(lambda: {"objects": [], "pods": []})
        for record in objects:
            parts[places[record]]["objects"].append(rows[record])
        for group in state.members:
            parts[places[group]]["pods"].append(rows[group])
        order: dict[str, Row] = {
            name: [list(named), [places[record] for record in named.values()]] for name, named in tables.items()
        }
        order["pod"] = [list(pods := state.records["pod"]), [places[pod.data.get("group")] for pod in pods.values()]]
        order[_MEMBERS] = [list(state.members), [places[group] for group in state.members]]
        return {
            "format": FORMAT,
            "at": state.at,
            "seq": state.seq,
            "manifests": state.manifests.to_json(),
            **parts[_OPEN],
            "blocks": {str(number): self._block(number, part) for number, part in parts.items() if number != _OPEN},
            "order": {name: keys for name, keys in order.items() if max(keys[1], default=_OPEN) != _OPEN},
            "owners": [places[group] != _OPEN and _shared(rows[group]).get("owner") for group in state.members],
            "labels": [orjson.loads(labels) for labels in self._labels],
            "events": [list(event) for event in state.events.values()],
            "refusals": [[ref, at, reason.to_json()] for ref, at, reason in state.refusals.values()],
            "evictions": [[*one[:5], one.reason.to_json(), one.owner] for one in state.evictions],
        }

    def _refresh(self, objects: list[Record], members: dict[str | None, dict[str, Record]]) -> None:
        for key in self.stale:
            self._rows.pop(key, None)
            self._places.pop(key, None)
        self.stale.clear()
        for record in objects:
            if record not in self._rows:
                self._rows[record] = [record.kind, record.name, record.seq, *_row(record), record.version]
                is_read_often = record.kind == "podgroup" or not record.is_over
                is_packed = record.kind in WORKLOADS and (record.state == GONE or not is_read_often)
                self._places[record] = record.seq // _BLOCK_CHANGES if is_packed else _OPEN
        for group, pods in members.items():
            if group not in self._rows:
                self._rows[group], first = self._pack_pods(pods.values()), next(iter(pods.values()))
                is_packed = all(pod.is_over and pod.owner == first.owner for pod in pods.values())
                self._places[group] = first.seq // _BLOCK_CHANGES if is_packed else _OPEN

    def _block(self, number: int, part: dict[str, Row]) -> str:
        if number not in self._blocks or self._blocks[number][0] != part:
            self._blocks[number] = part, to_block(part)
        return self._blocks[number][1]

    def _pack_pods(self, pods: Iterable[Record]) -> Row:
        """Runs of like pods: the row that they share, then their names, numbers, nodes, labels and versions."""
        runs: Row = []
        for pod in pods:
            shared = _row(pod)
            data = shared[1]
            node = data.pop("node") if data.get("node") else None
            labels = self._labels.setdefault(orjson.dumps(data.pop("labels", None)), len(self._labels))
            if not runs or runs[-1][0] != shared:
                runs.append([shared, [], [], [], [], []])
            for column, value in zip(runs[-1][1:], (pod.name, pod.seq, node, labels, pod.version), strict=True):
                column.append(value)
        return runs


def _row(record: Record) -> Row:
    reason = record.reason and record.reason.to_json()
    times = [record.reason_since, record.bound, record.started, record.ended]
    return [record.state, dict(record.data), record.created, record.since, reason, *times]


def _shared(runs: Row) -> dict[str, Any]:
    """The data of a group's first pod."""
    data: dict[str, Any] = runs[0][0][1]
    return data


def unpack(checkpoint: dict[str, Any], state: Contents) -> None:
    state.at, state.seq = checkpoint["at"], checkpoint["seq"]
    state.manifests.restore(checkpoint["manifests"])
    unpacker = _Unpacker(checkpoint)
    tables = unpacker.tables_of(checkpoint)
    if "pod" not in checkpoint.get("order", ()):
        tables["pod"] = {pod.name: pod for pod in sorted(tables["pod"].values(), key=attrgetter("seq"))}
    for name, (keys, places) in checkpoint.get("order", {}).items():
        table = PartlyPacked[Any, Any](zip(keys, places, strict=True), partial(unpacker.table_in_block, name))
        table.update(tables[name])
        tables[name] = table
    state.gone, state.members = tables.pop(_GONE, {}), tables.pop(_MEMBERS, {})
    state.records = tables
    for owner, group in zip(checkpoint.get("owners", ()), state.members, strict=False):
        if owner:
            state.packed_groups.setdefault(owner, []).append(group)

    for row in checkpoint["events"]:
        event = Event._make(row if len(row) == len(Event._fields) else [*row, state.seq, None, None])
        state.events[event.key] = event
    state.refusals = {ref: Refusal(ref, at, Reason.from_json(reason)) for ref, at, reason in checkpoint["refusals"]}
    state.evictions = [  # an older row has no owner
        Eviction._make([*row[:5], Reason.from_json(row[5]), *(row[6:] or [None])]) for row in checkpoint["evictions"]
    ]


class _Unpacker:
    """Where a version is not stored, the checkpoint's own number stands in: nothing in it changed later."""

    def __init__(self, checkpoint: dict[str, Any]) -> None:
        self._seq, self._labels, self._blocks = checkpoint["seq"], checkpoint["labels"], checkpoint.get("blocks", {})
        self._opened: dict[int, Tables] = {}

    def table_in_block(self, name: str, number: int) -> dict[Any, Any]:
        if number not in self._opened:
            self._opened[number] = self.tables_of(from_block(self._blocks[str(number)]))
        return self._opened[number][name]

    def tables_of(self, part: dict[str, Any]) -> Tables:
        tables: Tables = defaultdict(dict)
        for kind, name, seq, phase, data, created, since, reason, *rest in part["objects"]:
            record = Record(
                kind, name, seq, phase, data.copy(), created, since, reason and Reason.from_json(reason), *rest
            )
            record.version = record.version or self._seq
            if phase == GONE:
                tables[_GONE][record.ref] = record
            else:
                tables[kind][name] = record
        for runs in part["pods"]:
            pods = tables[_MEMBERS][_shared(runs).get("group")] = {pod.name: pod for pod in self._pods(runs)}
            tables["pod"].update(pods)
        return tables

    def _pods(self, runs: list[Row]) -> Iterator[Record]:
        labels = self._labels
        for (phase, shared, created, since, reason, reason_since, bound, started, ended), *columns in runs:
            reason = reason and Reason.from_json(reason)
            for name, seq, node, own, version in zip(*[*columns, repeat(self._seq)][:5], strict=False):
                data = shared.copy()
                if node:
                    data["node"] = node
                if labels[own] is not None:
                    data["labels"] = labels[own]
                yield Record(
                    "pod", name, seq, phase, data, created, since, reason, reason_since, bound, started, ended, version
                )
