"""A watch's events. A run's future is known, so they are worked out ahead, a batch at a time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

import orjson

from playground.kube import warnings
from playground.kube.clock import Clock
from playground.kube.cluster import Cluster, History
from playground.kube.forms import Form
from playground.kube.protocol import Json, Request, StatusError
from scheduler_core.history import watching
from scheduler_core.history.calendar import date_at
from scheduler_core.history.queries import Query
from scheduler_core.history.undetermined import undetermined

LONGEST_SECONDS = 3600
# A batch ends with the instant in which it passes one of these.
MOST_BYTES = 2_000_000
_MOST_CHANGES = 30_000
_SECONDS_AHEAD = 30
_INITIAL_PAGE = 2000
_END_OF_INITIAL_EVENTS = {"k8s.io/initial-events-end": "true"}


class Place(NamedTuple):
    """Where a watch goes on."""

    at: int  # nothing is due before that moment
    seq: int | None  # None while it tells what there is at that moment
    after: str = ""  # the key of the last object told
    skip: int = 0  # the events of the next instant that were sent already


@dataclass
class Batch:
    lines: deque[tuple[int, bytes]] = field(default_factory=deque)  # with the moment at which they are due
    next: Place | None = None
    warnings: tuple[str, ...] = ()


class _Subject(NamedTuple):
    query: Query
    form: Form
    clock: Clock
    marks_initial_events: bool

    def line(self, verb: str, body: Json, at: int, history: History) -> bytes:
        return event_line(verb, self.form.single(body, date_at(history.now, at)))


class Watch(NamedTuple):
    subject: _Subject
    first: Batch
    seconds: int

    @property
    def clock(self) -> Clock:
        return self.subject.clock

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.first.warnings

    def question(self, place: Place) -> Callable[[History], Batch]:
        return partial(_batch, self.subject, place)


def event_line(verb: str, body: Json) -> bytes:
    return orjson.dumps({"type": verb, "object": body}, option=orjson.OPT_APPEND_NEWLINE)


def start(request: Request, query: Query, form: Form, cluster: Cluster) -> Watch:
    version, seconds = request.number("resourceVersion"), request.number("timeoutSeconds") or LONGEST_SECONDS
    asks_for_all = request.flag("sendInitialEvents")
    tells_all = asks_for_all or not (version or "sendInitialEvents" in request.query)
    subject = _Subject(query, form, cluster.clock(), asks_for_all)
    first = cluster.read(partial(_first_batch, subject, subject.clock.now(), version, tells_all))
    return Watch(subject, first, min(seconds, LONGEST_SECONDS))


def _first_batch(subject: _Subject, at: int, version: int, tells_all: bool, history: History) -> Batch:
    query, clock, state = subject.query, subject.clock, history.listing(at).state
    if version > state.seq:
        raise StatusError(410, f"resourceVersion {version} is not of this run, which is at {state.seq}")
    # Its headers are the only chance to warn of what is to come.
    found = {**undetermined(state), **(history.undetermined_in_the_end() if clock.speed else {})}
    batch = _batch(subject, Place(at, None if tells_all else version or state.seq), history)
    of_the_clock = warnings.of_standing_still(clock) + warnings.of_the_end(clock, clock.end)
    batch.warnings = of_the_clock + warnings.of_causes(found, query)
    return batch


def _batch(subject: _Subject, place: Place, history: History) -> Batch:
    if place.seq is None:
        return _what_there_is(subject, place, history)
    return _what_changes(subject, place.seq, place.skip, max(place.at, subject.clock.now(_SECONDS_AHEAD)), history)


def _what_there_is(subject: _Subject, place: Place, history: History) -> Batch:
    at, listing = place.at, history.listing(place.at)
    page, size = listing.page(subject.query, place.after, _INITIAL_PAGE), 0
    lines: list[bytes] = []
    for item in page.items:
        lines.append(subject.line("ADDED", listing.object(item), at, history))
        if (size := size + len(lines[-1])) >= MOST_BYTES:
            page = listing.page(subject.query, place.after, len(lines))
            break
    following = Place(at, None, page.after) if page.after else Place(at, listing.state.seq)
    if following.seq is not None and subject.marks_initial_events:
        metadata = {"resourceVersion": str(following.seq), "annotations": _END_OF_INITIAL_EVENTS}
        lines.append(event_line("BOOKMARK", subject.form.bookmark(metadata)))
    is_over = following.seq is not None and not subject.clock.speed
    return Batch(deque([(at, b"".join(lines))]), None if is_over else following)


def _what_changes(subject: _Subject, seq: int, skip: int, until: int, history: History) -> Batch:
    batch, size, watch, first_seq = Batch(), 0, None, seq
    for at, changes in groupby(history.changes(seq), attrgetter("at")):
        if at > until or size >= MOST_BYTES or seq - first_seq >= _MOST_CHANGES:
            batch.next = Place(at, seq) if at <= subject.clock.end else None
            break
        if watch is None:  # most watches stand still, and need no state
            state = history.state_after(seq)
            watch = watching.Watch(state, history.now, subject.query)
        lines: list[bytes] = []
        for verb, body, _ in islice(watch.follow(changes), skip, None):
            if size >= history.most_bytes:
                batch.next = Place(at, seq, skip=skip + len(lines))
                break
            lines.append(subject.line(verb, body, at, history))
            size += len(lines[-1])
        if lines:
            batch.lines.append((at, b"".join(lines)))
        if batch.next:
            break
        seq, skip = state.seq, 0
    return batch
