"""A state as an API server lists it: by selectors, in pages, as objects or as a table's rows."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from scheduler_core.history.calendar import date_at
from scheduler_core.history.events import EventsByObject, all_events
from scheduler_core.history.objects import Item, ObjectWriter, UndeclaredNamespace, kind_of_item, namespaces
from scheduler_core.history.queries import Query
from scheduler_core.history.records import Event, Record
from scheduler_core.history.rows import PodRows, table_row
from scheduler_core.history.served import served
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import Body
from scheduler_core.model.selectors import matches_labels

__all__ = ["Listing", "Page", "Query", "table_row"]

# The fields that can be had without writing the object.
_OF_A_POD: dict[str, Callable[[Record], Any]] = {
    "spec.nodeName": lambda pod: pod.data.get("node"),
    "status.phase": lambda pod: pod.data["phase"],
}


class Page(NamedTuple):
    items: list[Item]
    after: str | None  # the key to go on from, if there are more
    remaining: int | None  # how many; not known with a selector


class Listing:
    """Good for as long as the state does not change. `now` is the date at 0 s."""

    def __init__(self, state: State, now: datetime) -> None:
        self.state, self.date = state, date_at(now, state.at)
        self._writer, self._by_object = ObjectWriter(state, now), EventsByObject(state)
        self._pod_rows = PodRows(state, self._writer, self.date)
        self._keys: dict[str, list[str]] = {}  # by kind, in order

    def find(self, kind: str, namespace: str, name: str) -> Item | None:
        key = f"{namespace}/{name}" if KINDS[kind].namespaced else name
        if kind == "event":
            about = name.rpartition(".")[0]
            return self._events_about(lambda other: other == about).get(key)
        if kind == "namespace" and key not in self._ordered(kind):
            return None
        return self.state.records[kind].get(key) or (UndeclaredNamespace(key) if kind == "namespace" else None)

    def page(self, query: Query, after: str = "", limit: int | None = None) -> Page:
        """In the order of their keys, which are NAMESPACE/NAME."""
        keys, item_of = self._candidates(query)
        start, end = bisect_right(keys, after), len(keys)
        if query.namespace and KINDS[query.kind].namespaced:  # `0` is the character after `/`
            start, end = max(start, bisect_left(keys, f"{query.namespace}/")), bisect_left(keys, f"{query.namespace}0")
        if query.labels is None and not query.fields:
            stop = min(end, start + limit) if limit else end
            more = end > max(start, stop)
            return Page(list(map(item_of, keys[start:stop])), keys[stop - 1] if more else None, max(end - stop, 0))
        matching = self._matching(query, keys[start:end], item_of)
        found = dict(islice(matching, limit or None))
        return Page(list(found.values()), next(reversed(found)) if next(matching, None) else None, None)

    def object(self, item: Item) -> Body:
        return served(kind_of_item(item), self._writer.write(item))

    def rows(self, items: Iterable[Item], include: str = "Metadata") -> Iterator[Body]:
        """`include` is what each row has of its object: None, Metadata or Object."""
        for item in items:
            if include == "Metadata" and type(item) is Record and item.kind == "pod":
                yield self._pod_rows.of(item)
            else:
                body = self.object(item) if include == "Object" else self._writer.write(item)
                yield table_row(kind_of_item(item), body, self.date, include)

    def _candidates(self, query: Query) -> tuple[list[str], Callable[[str], Item]]:
        if query.kind == "event":
            terms = [term for term in query.fields if term.field == "involvedObject.name" and not term.admits(None)]
            events = self._events_about(terms[0].admits) if terms else self._events
            return list(events), events.__getitem__
        named = self.state.records[query.kind]
        if query.kind == "namespace":
            return self._ordered(query.kind), lambda key: named.get(key) or UndeclaredNamespace(key)
        return self._ordered(query.kind), named.__getitem__

    def _matching(
        self, query: Query, keys: Iterable[str], item_of: Callable[[str], Item]
    ) -> Iterator[tuple[str, Item]]:
        """The cheapest tests come first, so that few objects are unpacked, and fewer written."""
        of_name = [term for term in query.fields if term.field == "metadata.name"]
        of_pod = [term for term in query.fields if query.kind == "pod" and term.field in _OF_A_POD]
        others = [term for term in query.fields if term not in of_name and term not in of_pod]
        for term in of_name:
            keys = [key for key in keys if term.admits(key.rpartition("/")[2])]
        for key in keys:
            item = item_of(key)
            if isinstance(item, Record) and not all(term.admits(_OF_A_POD[term.field](item)) for term in of_pod):
                continue
            if query.labels is not None and not matches_labels(query.labels, self._writer.labels(item)):
                continue
            body = self._writer.unmarked(item) if others else {}
            if all(term.matches(body) for term in others):
                yield key, item

    def _ordered(self, kind: str) -> list[str]:
        if kind not in self._keys:
            self._keys[kind] = sorted(namespaces(self.state) if kind == "namespace" else self.state.records[kind])
        return self._keys[kind]

    @cached_property
    def _events(self) -> dict[str, Event]:
        return self._by_key(all_events(self.state))

    def _events_about(self, is_wanted: Callable[[str], bool]) -> dict[str, Event]:
        """Those about the objects of a name, as `describe` asks. They reach further back than the list of all."""
        refs = {about for about, _, _ in self.state.events if is_wanted(about.rpartition("/")[2])}
        for kind in ("pod", "vcjob"):
            refs |= {f"{kind}/{key}" for key in self.state.records[kind] if is_wanted(key.rpartition("/")[2])}
        return self._by_key(event for ref in refs for event in self._by_object.about(ref))

    def _by_key(self, events: Iterable[Event]) -> dict[str, Event]:
        keyed = {self._writer.event_key(event): event for event in events}
        return {key: keyed[key] for key in sorted(keyed)}
