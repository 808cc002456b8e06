"""The rows of a Table, as an API server sends them."""

from datetime import datetime
from typing import Any

from scheduler_core.history.objects import ObjectWriter
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.history.tables import COLUMNS, cells_of, pods
from scheduler_core.history.undetermined import causes_of
from scheduler_core.model.objects import Body, made_up_uid

# No table shows annotations or owners, and kubectl would spend half of its time on parsing them.
_METADATA = ("name", "namespace", "uid", "resourceVersion", "creationTimestamp", "deletionTimestamp", "labels")
_PARTIAL = {"kind": "PartialObjectMetadata", "apiVersion": "meta.k8s.io/v1"}
_NODE = COLUMNS["pod"].index(pods.NODE)


def table_row(kind: str, body: Body, date: datetime, include: str = "Metadata") -> Body:
    """`include` is what it has of its object: None, Metadata or Object."""
    row: Body = {"cells": cells_of(kind, body, date), "object": body if include == "Object" else None}
    if include == "Metadata":
        metadata = {key: body["metadata"][key] for key in _METADATA if key in body["metadata"]}
        row["object"] = _PARTIAL | {"metadata": metadata}
    return row


class PodRows:
    """The same as `table_row` gives. A gang's pods differ in little, so only one of each sort is written."""

    def __init__(self, state: State, writer: ObjectWriter, date: datetime) -> None:
        self._state, self._writer, self._date = state, writer, date
        self._sort: tuple[Any, ...] = ()

    def of(self, pod: Record) -> Body:
        data = pod.data
        sort = (
            *(data["manifest"], data.get("group"), data.get("owner"), pod.state, pod.created, pod.reason),
            *(data["phase"], data.get("ready"), data.get("restarts"), data.get("exitCode"), data.get("deleted")),
            *(data.get("nominated"), pod.reason_since, pod.bound is None),
        )
        if sort != self._sort:
            return self._first_of(sort, pod)
        cells, metadata = self._cells.copy(), self._metadata.copy()
        cells[0] = metadata["name"] = pod.name.partition("/")[2]
        cells[_NODE] = data.get("node") or cells[_NODE]
        metadata["uid"] = made_up_uid(f"pod/{pod.name}", pod.created)
        metadata["resourceVersion"] = str(max(pod.version, self._version))
        if labels := self._writer.labels(pod):
            metadata["labels"] = labels
        return {"cells": cells, "object": {**_PARTIAL, "metadata": metadata}}

    def _first_of(self, sort: tuple[Any, ...], pod: Record) -> Body:
        row = table_row("pod", self._writer.write(pod), self._date)
        # Copies of a bare pod share a manifest across namespaces, and each is a job with causes of its own.
        stands_for_others = pod.owner and not self._state.object(pod).is_dumped and not causes_of(self._state, pod.ref)
        self._sort = sort if stands_for_others else ()
        self._cells, self._version = row["cells"], self._writer.versions.of_surroundings(pod)
        self._metadata = {key: value for key, value in row["object"]["metadata"].items() if key != "labels"}
        return row
