"""A state as JSON. A gang's pods differ in little but name and node, so what they share is written once."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import repeat
from typing import Any, Protocol

import orjson

from scheduler_core.history.manifest_store import ManifestStore
from scheduler_core.history.packed_pods import PackedGroup, PodsByGroup, PodsByName
from scheduler_core.history.records import Event, Eviction, Record, Refusal
from scheduler_core.model.changes import GONE
from scheduler_core.model.reasons import Reason

FORMAT = 2  # each earlier one still opens

Row = list[Any]


class Contents(Protocol):
    """What a checkpoint holds of a State."""

    at: int
    seq: int
    manifests: ManifestStore
    records: defaultdict[str, dict[str, Record]]
    gone: dict[str, Record]
    members: dict[str | None, dict[str, Record]]
    events: dict[tuple[str, str, str], Event]
    refusals: dict[str, Refusal]
    evictions: list[Eviction]


class Packer:
    """Keeps the rows of the last checkpoint, so that the next costs only what has changed."""

    def __init__(self) -> None:
        self.stale: set[Record | str | None] = set()  # records, and the names of groups whose pods changed
        self._rows: dict[Record | str | None, Row] = {}
        self._labels: dict[bytes, int] = {}  # most pods' own labels are an index, which every gang repeats

    def pack(self, state: Contents) -> dict[str, Any]:
        rows = self._rows
        for key in self.stale:
            rows.pop(key, None)
        self.stale.clear()
        objects = [record for kind, named in state.records.items() if kind != "pod" for record in named.values()]
        objects += state.gone.values()
        rows.update(
            {item: [item.kind, item.name, item.seq, *_row(item), item.version] for item in objects if item not in rows}
        )
        rows.update(
            {group: self._pack_pods(pods.values()) for group, pods in state.members.items() if group not in rows}
        )
        return {
            "format": FORMAT,
            "at": state.at,
            "seq": state.seq,
            "manifests": state.manifests.to_json(),
            "objects": [rows[record] for record in objects],
            "pods": [rows[group] for group in state.members],
            "labels": [orjson.loads(labels) for labels in self._labels],
            "events": [list(event) for event in state.events.values()],
            "refusals": [[ref, at, reason.to_json()] for ref, at, reason in state.refusals.values()],
            "evictions": [[*one[:5], one.reason.to_json(), one.owner] for one in state.evictions],
        }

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


def unpack(checkpoint: dict[str, Any], state: Contents) -> None:
    """An older one has no versions. Its own number stands in for them: nothing in it changed later than that."""
    state.at, state.seq = checkpoint["at"], checkpoint["seq"]
    state.manifests.restore(checkpoint["manifests"])
    for kind, name, seq, phase, data, created, since, reason, *times in checkpoint["objects"]:
        record = Record(
            kind, name, seq, phase, data.copy(), created, since, reason and Reason.from_json(reason), *times
        )
        record.version = record.version or state.seq
        if phase == GONE:
            state.gone[record.ref] = record
        else:
            state.records[kind][name] = record

    members = state.members = PodsByGroup()
    unfinished: list[Record] = []
    for runs in checkpoint["pods"]:
        shared = runs[0][0][1]
        group, owner = shared.get("group"), shared.get("owner")
        pods = partial(_unpack_pods, runs, checkpoint["labels"], state.seq)
        if all(_is_over(run[0]) and run[0][1].get("owner") == owner for run in runs):
            members[group] = {}
            members.packed[group] = PackedGroup(owner, [name for run in runs for name in run[1]], pods)
        else:
            members[group] = {pod.name: pod for pod in pods()}
            unfinished += members[group].values()
    state.records["pod"] = PodsByName(unfinished, list(members.packed.values()))

    for row in checkpoint["events"]:
        event = Event(*row) if len(row) == len(Event._fields) else Event._make([*row, state.seq, None, None])
        state.events[event.about, event.reason, event.message] = event
    state.refusals = {ref: Refusal(ref, at, Reason.from_json(reason)) for ref, at, reason in checkpoint["refusals"]}
    state.evictions = [  # an older row has no owner
        Eviction._make([*row[:5], Reason.from_json(row[5]), *(row[6:] or [None])]) for row in checkpoint["evictions"]
    ]


def _is_over(row: Row) -> bool:
    """Whether they have finished, and have no reason."""
    return row[-1] is not None and row[4] is None


def _unpack_pods(runs: list[Row], labels: list[Any], checkpoint_seq: int) -> list[Record]:
    pods = []
    for (phase, shared, created, since, reason, reason_since, bound, started, ended), *columns in runs:
        reason = reason and Reason.from_json(reason)
        names, numbers, nodes, own_labels, versions, *_ = *columns, repeat(checkpoint_seq)
        for name, seq, node, own, version in zip(names, numbers, nodes, own_labels, versions, strict=False):
            data = shared.copy()
            if node:
                data["node"] = node
            if labels[own] is not None:
                data["labels"] = labels[own]
            pods.append(
                Record(
                    "pod", name, seq, phase, data, created, since, reason, reason_since, bound, started, ended, version
                )
            )
    return pods
