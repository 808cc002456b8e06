"""What the browser draws of a big run: every node, queue and PodGroup at once, and the pods in pages.

A track is `{kind, name, points}`. Its points are `[at, state]` or `[at, state, data]`, merged as changes are.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, TypedDict

from scheduler_core.history.records import FINISHED, HOLDING, is_eviction
from scheduler_core.history.usage import Usage
from scheduler_core.model.changes import GONE, Change
from scheduler_core.model.reasons import Reason

PODS_PER_PAGE = 2000
MOST_POINTS = 300  # of a queue's deserved share, which is only ever drawn as a chart

_DRAWN = {
    "pod": ("group", "task", "request", "node", "pipelined"),
    "podgroup": ("queue", "minMember", "owner"),
    "node": ("allocatable", "labels"),
    "queue": ("parent", "weight", "capability", "guarantee", "deserved"),
    "hypernode": ("tier", "nodes"),
    "refusal": (),
}

Point = list[Any]
# `pod`, `group` and `for`, the PodGroup that it made room for, are NAMESPACE/NAME.
EvictionJson = TypedDict(
    "EvictionJson", {"at": int, "pod": str, "group": str | None, "node": str | None, "for": str | None}
)


@dataclass(slots=True, eq=False)
class _Track:
    kind: str
    name: str
    state: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    points: list[Point] = field(default_factory=list)
    reason: Reason | None = None

    def take(self, change: Change) -> bool:
        """Says whether anything that is drawn has changed."""
        given: Mapping[str, Any] | None = change.data
        known = self.data
        fresh = given and {
            key: given[key] for key in _DRAWN[self.kind] if key in given and given[key] != known.get(key)
        }
        if fresh:
            known.update(fresh)
            self.points.append([change.at, change.state, fresh])
        elif change.state != self.state:
            self.points.append([change.at, change.state])
        else:
            return False
        self.state = change.state
        return True

    def to_json(self) -> dict[str, Any]:
        points = _thin_queue(self.points) if self.kind == "queue" else self.points
        return {"kind": self.kind, "name": self.name, "points": points}


class Overview:
    def __init__(self) -> None:
        self._seq = 0
        self._tracks: dict[tuple[str, str], _Track] = {}  # a name that is used again carries on its track
        self._usage = Usage(HOLDING)
        self._evictions: list[EvictionJson] = []
        self._pages: list[list[_Track]] = []

    def apply(self, change: Change) -> None:
        self._seq = change.seq
        kind, name = key = change.kind, change.name
        if kind not in _DRAWN:
            return
        track = self._tracks.get(key) or self._tracks.setdefault(key, _Track(kind, name))
        if track.take(change) and kind == "pod":
            self._usage.follow(change.at, name, track.state, track.data)
        if kind == "pod" and is_eviction(change.reason, track.reason):
            self._note_eviction(track, change.at, change.reason.facts.get("for"))
        track.reason = change.reason
        if change.state == GONE:
            track.data, track.reason = {}, None

    def to_json(self, end: int) -> dict[str, Any]:
        return {
            "seq": self._seq,
            "end": end,
            "tracks": [track.to_json() for track in self._tracks.values() if track.kind != "pod"],
            "usage": self._usage.to_json(),
            "evictions": self._evictions,
            "pages": list(self._paginate(end)),
        }

    def page(self, number: int) -> dict[str, Any]:
        """The pods of one of the pages that `to_json` has listed."""
        return {"tracks": [track.to_json() for track in self._pages[number]]}

    def _note_eviction(self, pod: _Track, at: int, served: str | None) -> None:
        group, node = pod.data.get("group"), pod.data.get("node")
        served = served.removeprefix("podgroup/") if served and served.startswith("podgroup/") else None
        self._evictions.append({"at": at, "pod": pod.name, "group": group, "node": node, "for": served})

    def _paginate(self, end: int) -> Iterator[dict[str, Any]]:
        groups: dict[str, list[_Track]] = {name: [] for kind, name in self._tracks if kind == "podgroup"}
        for track in self._tracks.values():
            if track.kind == "pod":
                named = [point[2]["group"] for point in track.points if len(point) > 2 and point[2].get("group")]
                for group in dict.fromkeys(named or [""]):
                    groups.setdefault(group, []).append(track)
        self._pages = []
        names: list[str] = []
        pods: dict[_Track, None] = {}
        for number, (name, members) in enumerate(groups.items(), 1):
            names.append(name)
            pods.update(dict.fromkeys(members))
            if len(pods) >= PODS_PER_PAGE or number == len(groups):
                self._pages.append(list(pods))
                first = min((pod.points[0][0] for pod in pods), default=end)
                yield {"from": first, "to": max((_last_busy(pod, end) for pod in pods), default=end), "groups": names}
                names, pods = [], {}


def _last_busy(pod: _Track, end: int) -> int:
    for point in reversed(pod.points):
        if point[1] != GONE and point[1] not in FINISHED:
            break
        end = point[0]
    return end


def _thin(points: list[Point]) -> list[Point]:
    """The last point of each of MOST_POINTS stretches of time, so that a level that lasts is always shown."""
    if len(points) <= MOST_POINTS:
        return points
    stretch = points[-1][0] // MOST_POINTS + 1
    return list({point[0] // stretch: point for point in points}.values())


def _thin_queue(points: list[Point]) -> list[Point]:
    """Thins the points that only move `deserved`, and keeps every other."""
    moves = [now for was, now in pairwise(points) if now[1] == was[1] and now[2].keys() == {"deserved"}]
    dropped = set(map(id, moves)) - set(map(id, _thin(moves)))
    return [point for point in points if id(point) not in dropped]
