"""The forms in which a client may ask for objects: whole, as their metadata, or as the rows of a table."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from playground.kube.events import EVENTS, in_events_group
from playground.kube.protocol import Json, Request, StatusError
from scheduler_core.history.listing import Listing
from scheduler_core.history.objects import Item
from scheduler_core.history.resources import RESOURCES
from scheduler_core.history.rows import table_row
from scheduler_core.manifests.kinds import Kind

_TABLE, _PARTIAL = "Table", "PartialObjectMetadata"
_OFFERED = [(kind, f"meta.k8s.io/{v}") for kind in (_TABLE, _PARTIAL, f"{_PARTIAL}List") for v in ("v1", "v1beta1")]
_INCLUDED = "None", "Metadata", "Object"


class Form(NamedTuple):
    of_kind: Kind
    kind: str
    api_version: str
    include: str  # what a row has of its object

    @classmethod
    def of(cls, request: Request, kind: Kind) -> "Form":
        name, api_version = request.form(*_OFFERED) or (kind.api_kind, kind.api_version)
        if (include := request.query.get("includeObject", "Metadata")) not in _INCLUDED:
            raise StatusError(400, f"includeObject must be one of {', '.join(_INCLUDED)}")
        return cls(kind, name.removesuffix("List"), api_version, include)

    @property
    def is_table(self) -> bool:
        return self.kind == _TABLE

    def entries(self, listing: Listing, items: Iterable[Item]) -> Iterator[Json]:
        """What a list holds of them."""
        if self.is_table:
            return map(self._row, listing.rows(items, self.include))
        return map(self._object, map(listing.object, items))

    def listed(self, entries: list[object], metadata: Json) -> Json:
        if not self.is_table:
            return {"kind": f"{self.kind}List", "apiVersion": self.api_version, "metadata": metadata, "items": entries}
        columns = RESOURCES[self.of_kind.name].column_definitions()
        return self._type() | {"metadata": metadata, "columnDefinitions": columns, "rows": entries}

    def single(self, body: Json, date: datetime) -> Json:
        if not self.is_table:
            return self._object(body)
        row = self._row(table_row(self.of_kind.name, body, date, self.include))
        return self.listed([row], {"resourceVersion": body["metadata"]["resourceVersion"]})

    def bookmark(self, metadata: Json) -> Json:
        return self.listed([], metadata) if self.is_table else self._type() | {"metadata": metadata}

    def _object(self, body: Json) -> Json:
        if self.kind == _PARTIAL:
            return self._type() | {"metadata": body["metadata"]}
        return in_events_group(body) if self.of_kind == EVENTS else body

    def _row(self, row: Json) -> Json:
        return row | {"object": self._object(row["object"])} if self.include == "Object" else row

    def _type(self) -> Json:
        return {"kind": self.kind, "apiVersion": self.api_version}
