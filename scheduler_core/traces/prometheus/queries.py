"""Asks Prometheus a page of time after another. No answer holds raw samples, of which a month has billions."""

import json
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple, Protocol, TypeVar

from scheduler_core.model.durations import SECOND
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.traces.history import Gap
from scheduler_core.traces.lives.life import DATE

Labels = dict[str, str]
T = TypeVar("T")

PAGE = 6 * 3600 * SECOND
_SHORTEST_PAGE = 300 * SECOND
_MOST_POINTS = 1440  # of a range query
_COARSEST_PROBE = 15 * SECOND
_SHORTEST_GAP = 60 * SECOND
_NODES = "kube_node_info"
# Where a scrape attaches a label that the series has too, Prometheus renames the series' own.
_RENAMED = "exported_"


class Series(NamedTuple):
    labels: Labels
    points: list[tuple[int, float]]

    @property
    def value(self) -> float:
        return self.points[-1][1]


class TooMuchError(Exception):
    """The query was refused for its size, or ran out of time. One over less time may do."""


class Api(Protocol):
    def query(self, expression: str, at: int) -> list[Series]: ...

    def query_range(self, expression: str, start: int, end: int, step: int) -> list[Series]: ...


class Change(NamedTuple):
    at: int
    labels: Labels
    value: float | None  # None: the series ends


@dataclass(frozen=True)
class Scrapes:
    """Of kube-state-metrics."""

    began: int
    ended: int
    interval: int
    gaps: list[Gap]


def refusal(message: str) -> InputError:
    return InputError([Problem("error", "unknown-trace", message)])


class Queries:
    def __init__(
        self, api: Api, match: Mapping[str, str], since: int, until: int, progress: Callable[[str], None]
    ) -> None:
        """Every series must have the labels of `match`. Raises InputError."""
        self._api, self._progress = api, progress
        self._match = [f"{label}={json.dumps(value, ensure_ascii=False)}" for label, value in match.items()]
        self.since, self.until = since, until
        self.scrapes = self._find_scrapes(since, until)
        self._step = self.scrapes.interval

    def seen(self, metric: str, matchers: str = "", over_time: str = "max") -> Iterator[Series]:
        """Each series once, or more often. For those whose value does not change."""
        series = self._series(metric, matchers)

        def expression(start: int, window: str) -> str:
            known = f" unless {series} offset {window}" * (start > self.scrapes.began)
            return f"{over_time}_over_time({series}[{window}]){known}"

        return self._instants(metric, expression)

    def above_zero(self, metric: str, matchers: str = "") -> Iterator[Series]:
        """The greatest value of each page."""
        return self._instants(
            metric, lambda _, window: f"max_over_time({self._series(metric, matchers)}[{window}]) > 0"
        )

    def last_seen(self, metric: str) -> Iterator[Series]:
        """In each page, as a Unix time."""
        return self._times("max", metric, self._series(metric))

    def first_above_zero(self, metric: str, matchers: str = "") -> Iterator[Series]:
        """In each page, as a Unix time."""
        return self._times("min", metric, f"{self._series(metric, matchers)} > 0")

    def changes(self, metric: str, matchers: str = "") -> Iterator[Change]:
        """From nothing, to within a scrape. Those of one series come in order."""
        now, step = self._series(metric, matchers), self._step
        before = f"{now} offset {_seconds(step)}"
        # A series that has ended shows as NaN.
        expression = f"({now} unless {now} == {before}) or ({before} unless {now}) * NaN"
        first = self.scrapes.began + SECOND  # just after the first scrape, and on whole seconds

        def ask(start: int, end: int) -> list[Series]:
            low, high = (first + (moment - first) // step * step for moment in (max(start, first), end))
            return self._api.query_range(expression, low + step, high, step) if high > low else []

        at_first = self._pages(metric, first - SECOND, first, lambda _, end: self._api.query(now, end))
        for series in (*at_first, *self._pages(metric, first, self.scrapes.ended + SECOND, ask)):
            labels = _own(series.labels)
            yield from (Change(at, labels, None if math.isnan(value) else value) for at, value in series.points)

    def _series(self, metric: str, matchers: str = "") -> str:
        return f"{metric}{{{','.join(filter(None, [matchers, *self._match]))}}}"

    def _times(self, over_time: str, metric: str, series: str) -> Iterator[Series]:
        step = _seconds(self._step)

        def expression(_: int, window: str) -> str:
            return f"{over_time}_over_time(timestamp({series})[{window}:{step}])"

        # A subquery looks at multiples of its step, so it comes to the last scrape that much later.
        return self._instants(metric, expression, self._step)

    def _instants(self, metric: str, expression: Callable[[int, str], str], beyond: int = 0) -> Iterator[Series]:
        def ask(start: int, end: int) -> list[Series]:
            # Since Prometheus 3, a range leaves out its first instant.
            reach = SECOND * (start == self.scrapes.began)
            return self._api.query(expression(start, _seconds(end - start + reach)), end)

        for series in self._pages(metric, self.scrapes.began, self.scrapes.ended + SECOND + beyond, ask):
            if math.isfinite(series.value):
                yield Series(_own(series.labels), series.points)

    def _pages(self, metric: str, start: int, until: int, ask: Callable[[int, int], list[T]]) -> Iterator[T]:
        page = PAGE
        while start < until:
            end = min(start + page, until)
            self._progress(f"Reading {metric}, up to {DATE(end)}")
            try:
                answer = ask(start, end)
            except TooMuchError as error:
                if end - start <= _SHORTEST_PAGE:
                    raise refusal(f"Prometheus cannot answer for even 5m of {metric}: {error}") from None
                page = (end - start) // (2 * SECOND) * SECOND
            else:
                start = end
                yield from answer

    def _find_scrapes(self, since: int, until: int) -> Scrapes:
        step = min(max((until - since) // _MOST_POINTS // SECOND, 1) * SECOND, _COARSEST_PROBE)
        expression = f"max by (cluster) (timestamp({self._series(_NODES)}))"
        times: set[int] = set()
        clusters: set[str] = set()
        ask = partial(self._api.query_range, expression, step=step)
        for series in self._pages(_NODES, since, until, ask):
            clusters.add(series.labels.get("cluster", ""))
            times.update(at for _, value in series.points if (at := int(value) * SECOND) >= since)
        if len(named := sorted(clusters - {""})) > 1:
            raise refusal(
                f"these series are of several clusters ({', '.join(named)}); choose with --match cluster=NAME"
            )
        if len(times) < 2:
            raise refusal(
                f"Prometheus has no {self._series(_NODES).removesuffix('{}')} from {DATE(since)} to {DATE(until)}; "
                "it must scrape kube-state-metrics"
            )
        pauses = [Gap(*pair) for pair in pairwise(sorted(times))]
        # Not the median: where two exporters are scraped, every other pause may be short.
        interval = sorted(pause.ended - pause.began for pause in pauses)[(len(pauses) - 1) * 3 // 4]
        gaps = [pause for pause in pauses if pause.ended - pause.began > max(3 * interval, _SHORTEST_GAP)]
        return Scrapes(min(times), max(times), interval, gaps)


def _seconds(millis: int) -> str:
    return f"{millis // SECOND}s"


def _own(labels: Labels) -> Labels:
    renamed = {key.removeprefix(_RENAMED): value for key, value in labels.items() if key.startswith(_RENAMED)}
    return {key: value for key, value in labels.items() if key != "__name__"} | renamed
