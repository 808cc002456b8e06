"""A finished run, as every kind of finding looks at it. Each figure is worked out on demand, and once."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.finding import Cost, Finding, OutcomeKind
from scheduler_core.analysis.metrics import gpus_in
from scheduler_core.analysis.outcomes.demands import Demand, Hold, demand_of, holds_of
from scheduler_core.analysis.outcomes.journal import Journal, QueueVersion, Stay
from scheduler_core.analysis.outcomes.levels import SLACK, Indices, Levels, Series
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.history.jobs import Job, topmost
from scheduler_core.history.needs import Mask
from scheduler_core.history.records import Record
from scheduler_core.history.undetermined import undetermined
from scheduler_core.history.usage import Amounts
from scheduler_core.model.durations import SECOND
from scheduler_core.model.reasons import Reason
from scheduler_core.simulation.simulation import Outcome
from scheduler_core.wording.phrases import listed, plain_name

HOUR = 3600 * SECOND
_LONG = 300 * SECOND  # or half of a shorter run
_LEAST_LONG = 30 * SECOND
_NAMED = 3


class Waiter(NamedTuple):
    """A PodGroup that was held back for long."""

    job: Job
    queue: str
    demand: Demand
    holds: list[Hold]


class Review:
    def __init__(self, journal: Journal, outcome: Outcome) -> None:
        self.journal, self.state, self.outcome = journal, journal.state, outcome
        self.jobs = {job.ref: job for job in journal.jobs()}
        self.long = min(_LONG, max(_LEAST_LONG, outcome.at // 2))
        self.allocations = Allocations(self.state)
        self.holds, self.demand, self.job_of_group = cache(self._holds), cache(self._demand), cache(self._job_of_group)
        self.allocated, self.limit = cache(self._allocated), cache(self._limit)
        self._shares = cache(self._share_by_version)
        self._releases, self._all_shares = cache(self._releases_in_order), cache(self._sum_of_shares)
        self.in_queue, self.share_names = cache(self._in_queue), cache(self._share_names)
        self._full_shares, self._versions = cache(self._full_share), cache(self._version_at_each_moment)
        self._free: dict[tuple[tuple[str, ...], str], Series] = {}
        self._fits_at_all: dict[object, bool] = {}

    @cached_property
    def levels(self) -> Levels:
        return Levels(self.journal, self.outcome.at)

    @cached_property
    def group_rows(self) -> dict[str | None, Indices]:
        numbers, of_rows = self._group_numbers
        ends = np.bincount(of_rows, minlength=len(numbers)).cumsum().tolist()
        rows = np.argsort(of_rows, kind="stable")
        return {name: rows[start:end] for name, (start, end) in zip(numbers, pairwise([0, *ends]), strict=True)}

    def by_row(self, of_groups: list[int]) -> Indices:
        """From a value for each of `group_rows`, one for each stay."""
        return np.array(of_groups, np.intp)[self._group_numbers[1]]

    @cached_property
    def _group_numbers(self) -> tuple[dict[str | None, int], Indices]:
        groups = [stay.pod.data.get("group") for stay in self.journal.stays]
        numbers = {group: number for number, group in enumerate(dict.fromkeys(groups))}
        return numbers, np.fromiter(map(numbers.__getitem__, groups), np.intp)

    @cached_property
    def queue_rows(self) -> defaultdict[str, Indices]:
        """A queue has those of the queues below it too."""
        rows: defaultdict[str, list[Indices]] = defaultdict(list)
        lineage = cache(self.allocations.lineage)
        for name, own in self.group_rows.items():
            if group := self.state.recall(f"podgroup/{name}"):
                for queue in lineage(group.data["queue"]):
                    rows[queue].append(own)
        return defaultdict(lambda: np.zeros(0, np.intp), {queue: np.concatenate(own) for queue, own in rows.items()})

    @cached_property
    def waiters(self) -> list[Waiter]:
        """Those that the cluster could have taken if it had been empty, and of which we can tell."""
        found, unknown = [], undetermined(self.state)
        for job in self.jobs.values():
            for group in job.groups if job.ref not in unknown else ():
                reasons = self.journal.reasons.get(group.name)
                if reasons and self.lasts(reasons[0][0], None if reasons[-1][1] else reasons[-1][0]):
                    demand = self.demand(group)
                    if demand and demand.knows_nodes and self._could_fit(demand):
                        found.append(Waiter(job, group.data["queue"], demand, self.holds(group)))
        return found

    def lasts(self, began: int, ended: int | None) -> bool:
        return self.is_long((self.outcome.at if ended is None else ended) - began, ended is None)

    def is_long(self, length: int, goes_on: bool = False) -> bool:
        """What goes on at the end of a run that has settled goes on for good."""
        return length >= self.long or (goes_on and self.outcome.ended == "settled")

    def stretches(self, holds: Mask, during: slice) -> Iterator[slice]:
        """The long ones in which something holds without a break."""
        times, padded = self.levels.times, np.zeros(len(holds) + 2, bool)
        padded[1:-1] = holds
        edges = ((padded[1:] != padded[:-1]).nonzero()[0] + during.start).tolist()
        for start, stop in zip(edges[::2], edges[1::2], strict=True):
            if self.lasts(int(times[start]), None if stop == len(times) else int(times[stop])):
                yield slice(start, stop)

    def waited(self, waiter: Waiter, stretch: slice, need: Amounts) -> Cost:
        length, goes_on = int(self.levels.lengths[stretch].sum()), stretch.stop == len(self.levels.times)
        return waiting_cost(length, waiter.demand.pods, need, goes_on)

    def jobs_whose_reason(self, at: int, matches: Callable[[Reason], bool]) -> list[str]:
        logs = self.journal.reasons.items()
        then = ((name, log[place - 1][1]) for name, log in logs if (place := bisect_right(log, at, key=itemgetter(0))))
        return [job for name, reason in then if reason and matches(reason) and (job := self.job_of_group(name))]

    def free(self, demand: Demand, resource: str) -> Series:
        """On the nodes that it may use."""
        if (key := (demand.rules, resource)) not in self._free:
            self._free[key] = self.levels.free(demand.nodes & self.seen_nodes, resource)
        return self._free[key]

    @cached_property
    def seen_nodes(self) -> Mask:
        nodes = (self.state.recall(f"node/{name}") for name in self.journal.nodes)
        return np.array([node is not None and self.allocations.volcano_sees(node) for node in nodes], bool)

    def allocated_before(self, queue: str, resource: str, victim: Stay) -> float:
        """Just before that pod was evicted. What the same cycle binds counts, as it does for the scheduler."""
        seqs, released = self._releases(queue, resource)
        index = self.levels.between(victim.released, None).start
        first, last = np.searchsorted(seqs[0], victim.released_seq), np.searchsorted(seqs[1], index, side="right")
        return float(self.allocated(queue, resource)[index] + released[last] - released[first])

    def work_lost(self, evictions: Sequence[int]) -> Cost:
        """Evictions go by their place among the state's."""
        victims = (self.journal.victims[number] for number in evictions)
        lost = self.journal.losses.of_pods(stay.pod for stay in victims if stay)
        return Cost(evictions=len(evictions), gpu_hours_lost=lost["gpuHoursLost"], pod_hours_lost=lost["podHoursLost"])

    def _job_of_group(self, name: str | None) -> str | None:
        return topmost(self.state, f"podgroup/{name}") if name else None

    def _holds(self, group: Record) -> list[Hold]:
        return holds_of(self.journal.reasons.get(group.name, ()))

    def _demand(self, group: Record) -> Demand | None:
        placed = (self.journal.stays[row].pod for row in self.group_rows.get(group.name, ()))
        pods = list({pod.name: pod for pod in (*placed, *self.state.pods_of(group.name))}.values())
        reasons = [reason for _, reason in self.journal.reasons.get(group.name, ()) if reason]
        return demand_of(self.state, self.levels, group, pods, reasons)

    def _could_fit(self, demand: Demand) -> bool:
        if (
            key := (demand.rules, demand.pods, *demand.largest.items(), *demand.total.items())
        ) not in self._fits_at_all:
            nodes = demand.nodes & self.seen_nodes
            sizes = {resource: self._node_sizes(resource)[nodes] for resource in demand.total | demand.largest}
            places = np.full(int(nodes.sum()), float(demand.pods))
            for name, amount in demand.largest.items():
                places = np.minimum(places, np.floor((sizes[name] + SLACK / 2) / amount))
            in_total = all(sizes[name].sum() >= n - SLACK for name, n in demand.total.items())
            self._fits_at_all[key] = in_total and places.sum() >= (demand.pods if demand.is_uniform else 1)
        return self._fits_at_all[key]

    def _node_sizes(self, resource: str) -> Series:
        levels = self.levels
        sizes, offers = np.zeros(len(levels.node_index)), slice(len(levels.stays), None)
        np.maximum.at(sizes, levels.node[offers], -levels.taken(resource)[offers])
        return sizes

    def _in_queue(self, queue: str) -> Mask:
        rows = np.zeros(len(self.levels.node), bool)
        rows[self.queue_rows[queue]] = True
        return rows

    def _share_names(self, queue: str) -> set[str]:
        """The resources of which it ever deserved or was guaranteed any."""
        log = self.journal.queues.get(queue, ())
        return {name for one in log for shares in (one.deserved, one.guarantee) for name in shares if shares[name]}

    def _allocated(self, queue: str, resource: str) -> Series:
        return self.levels.allocated(self.queue_rows[queue], resource, self.levels.whole)

    def _releases_in_order(self, queue: str, resource: str) -> tuple[tuple[Indices, Indices], Series]:
        """The change and the moment at which each of its pods was released, and the running sum of their requests."""
        rows = self.queue_rows[queue]
        seqs = np.array([self.journal.stays[row].released_seq for row in rows.tolist()], np.intp)
        rows = rows[np.argsort(seqs)]
        return (np.sort(seqs), self.levels.released[rows]), np.cumsum(np.append(0, self.levels.taken(resource)[rows]))

    def _version_at_each_moment(self, queue: str) -> Indices:
        """Counted from 1, with 0 before its first."""
        times = np.array([one.at for one in self.journal.queues.get(queue, ())], np.intp)
        versions: Indices = times.searchsorted(self.levels.times, side="right")
        return versions

    def share(self, queue: str, resource: str, during: slice | None = None) -> Series:
        """What it deserves or is guaranteed, whichever is more."""
        return self._shares(queue, resource).take(self._versions(queue)[during or self.levels.whole])

    def _share_by_version(self, queue: str, resource: str) -> Series:
        log = self.journal.queues.get(queue, [])
        deserved = np.array([0, *[one.deserved.get(resource, 0) for one in log]], float)
        shares: Series = np.maximum(deserved, [0, *[one.guarantee.get(resource, 0) for one in log]])
        return shares

    def full_share(self, queue: str, resource: str, during: slice | None = None) -> Series:
        """What it would deserve if every queue that has jobs requested all that it may."""
        return self._full_shares(queue, resource)[during or self.levels.whole]

    def _full_share(self, queue: str, resource: str) -> Series:
        log = self._changes_of_terms(queue)
        return self.levels.steps([one.at for one in log], [one.full_share(resource) for one in log])

    def _changes_of_terms(self, queue: str) -> list[QueueVersion]:
        """Without the many versions that differ from the one before only in what is deserved."""
        log = self.journal.queues.get(queue, [])
        later = [new for old, new in pairwise(log) if new.sharing is not old.sharing or new.guarantee != old.guarantee]
        return log[:1] + later

    def _limit(self, queue: str, resource: str) -> Series:
        """What it could be allocated if it asked. proportion's share counts no job that has yet to make its pods."""
        log = [(one.at, one.sharing) for one in self._changes_of_terms(queue) if one.sharing]
        times, steps = [at for at, _ in log], self.levels.steps
        most = steps(times, [sharing["limit"].get(resource, np.inf) for _, sharing in log], np.inf)
        weights = [one["weight"] / (one["totalWeight"] or 1) if "weight" in one else np.nan for _, one in log]
        weight, total = steps(times, weights, np.nan), steps(times, [one["total"].get(resource, 0) for _, one in log])
        unclaimed = (total - self._all_shares(resource)).clip(0)
        share = np.maximum(self.share(queue, resource) + unclaimed, weight * total)
        return np.asarray(np.fmin(most, share), float)  # with no weight, there is only the capability

    def _sum_of_shares(self, resource: str) -> Series:
        return sum((self.share(queue, resource) for queue in self.journal.queues), np.zeros(len(self.levels.times)))


def waiting_cost(length: int, pods: int, request: Amounts, goes_on: bool) -> Cost:
    hours = length / HOUR
    return Cost(length, gpu_hours_waiting=gpus_in(request) * hours, pod_hours_waiting=pods * hours, goes_on=goes_on)


def names(refs: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(refs))
    return listed([plain_name(ref) for ref in distinct[:_NAMED]], len(distinct), _NAMED)


def finding(
    kind: OutcomeKind,
    title: str,
    text: str,
    objects: Iterable[str],
    moments: Iterable[int],
    cost: Cost,
    details: Sequence[str] = (),
) -> Finding:
    """The first of the objects is its main one."""
    named, when = list(dict.fromkeys(objects)), sorted(set(map(int, moments)))
    return Finding(kind, title, text, named[0], when[0], details, fixable=True, objects=named, moments=when, cost=cost)
