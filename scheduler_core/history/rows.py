"""The rows of a Table, as an API server sends them."""

from datetime import datetime

from scheduler_core.history.likeness import LikePods
from scheduler_core.history.objects import ObjectWriter
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.history.tables import COLUMNS, cells_of, pods
from scheduler_core.history.undetermined import causes_of
from scheduler_core.model.objects import Body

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
    """The same as `table_row` gives, without writing the object of each of a gang's pods."""

    def __init__(self, state: State, writer: ObjectWriter, date: datetime) -> None:
        self._state, self._writer, self._date = state, writer, date
        self._like_pods, self._last = LikePods(), Body()

    def of(self, pod: Record) -> Body:
        if not self._like_pods.is_like(pod):
            return self._first_of_its_sort(pod)
        cells = self._last["cells"].copy()
        metadata = self._last["object"]["metadata"] | self._like_pods.own_metadata(pod, self._writer.labels(pod))
        cells[0], cells[_NODE] = metadata["name"], pod.data.get("node") or cells[_NODE]
        return {"cells": cells, "object": {**_PARTIAL, "metadata": metadata}}

    def _first_of_its_sort(self, pod: Record) -> Body:
        self._last = table_row("pod", self._writer.write(pod), self._date)
        self._like_pods.remember(pod, self._state.manifest(pod), self._writer.versions.of_surroundings(pod))
        if causes_of(self._state, pod.ref):
            self._like_pods.forget()
        return self._last
