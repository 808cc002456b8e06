"""Jobs that would have fitted but for those that started ahead of them.

A job that waits its turn is neither: only the time counts after the last job that was ahead of it had started.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.finding import Finding, OutcomeKind
from scheduler_core.analysis.outcomes.demands import Demand
from scheduler_core.analysis.outcomes.journal import NEVER
from scheduler_core.analysis.outcomes.levels import SLACK, Indices, Series
from scheduler_core.analysis.outcomes.review import Review, finding, names, waiting_cost
from scheduler_core.history.jobs import Job, Wait
from scheduler_core.history.needs import Mask
from scheduler_core.history.records import Record
from scheduler_core.history.usage import Amounts
from scheduler_core.model.cluster import priority_value
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import PodGroup
from scheduler_core.wording.phrases import counted, short_ref

_TURNS = 3  # a job starves once its room has gone to others so many times over


class _Placing(NamedTuple):
    """A way for a gang to fit: `needed` places, of which each node has at most `most`, each taking `request`."""

    request: dict[str, Series]  # by resource, then by node
    most: Series
    needed: int


def starving_jobs(review: Review) -> Iterator[Finding]:
    line = _Line(review)
    for index, job in enumerate(line.jobs):
        waits = [wait for wait in (job.wait, *review.journal.losses.waits_again(job)) if wait]
        long = [wait for wait in waits if review.lasts(*wait)]
        found = [one for wait in long if (one := line.judge(index, wait))]
        if found:
            yield max(found, key=lambda one: one.cost.waiting if one.cost else 0)


class _Line:
    """Volcano's jobs, oldest first."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self.jobs = [job for job in review.jobs.values() if job.groups]

    @cached_property
    def _columns(self) -> tuple[Indices, Indices, Indices, Indices]:
        """Each one's queue, priority, start and end."""
        queues: dict[str | None, int] = {}
        rows = [
            (
                queues.setdefault(job.queue, len(queues)),
                self._priority(job.groups[0]),
                NEVER if (started := job.started) is None else started,
                self._review.outcome.at if (ended := job.ended) is None else ended,
            )
            for job in self.jobs
        ]
        queue, priority, starts, ends = np.array(rows, np.intp).T.copy()
        return queue, priority, starts, ends

    @cached_property
    def _row_jobs(self) -> Indices:
        """One more than there are jobs stands for none."""
        found = np.full(len(self._review.levels.node), len(self.jobs))
        for index, job in enumerate(self.jobs):
            for group in job.groups:
                found[self._review.group_rows.get(group.name, [])] = index
        return found

    def _priority(self, group: Record) -> int:
        state = self._review.state
        name = PodGroup(group.namespace, group.short_name, state.manifest(group), group.created).priority_class
        return priority_value({one.name: state.manifest(one) for one in state.records["priorityclass"].values()}, name)

    def judge(self, index: int, wait: Wait) -> Finding | None:
        review, job = self._review, self.jobs[index]
        queue, priority, starts, ends = self._columns
        meanwhile = (starts > wait.began) & (starts < (NEVER if wait.ended is None else wait.ended))
        own_queue, earlier = queue == queue[index], np.arange(len(queue)) < index
        ahead = meanwhile & own_queue & earlier & (priority >= priority[index])
        turn = Wait(int(starts[ahead].max(initial=wait.began)), wait.ended)
        length = turn.length(review.outcome.at)
        if not review.is_long(length, wait.ended is None):
            return None

        lower = meanwhile & own_queue & (priority < priority[index])
        if lower.any() and (kept := self._kept_out(index, turn, lower)):
            return self._tell("passed-over", job, wait, *kept)
        # Where queues have shares, those decide between them.
        has_share = any(one.deserved or one.guarantee for one in review.journal.queues.get(job.queue or "", ()))
        later = meanwhile & ~earlier & (priority <= priority[index]) & (own_queue | (not has_share)) | lower
        if later.sum() < _TURNS or length < (least := _TURNS * float(np.median((ends - starts)[later]))):
            return None
        kept = self._kept_out(index, turn, later)
        return self._tell("starved", job, wait, *kept) if kept and kept[0] >= least and len(kept[2]) >= _TURNS else None

    def _kept_out(self, index: int, turn: Wait, passers: Mask) -> tuple[int, int, list[int]] | None:
        """If they kept it out for long: how long, from when, and which of them."""
        review, levels, job = self._review, self._review.levels, self.jobs[index]
        group, during = job.groups[0], levels.between(*turn)
        demand = review.demand(group)
        held = np.zeros(during.stop - during.start, bool)
        for hold in review.holds(group):
            stretch = levels.between(hold.began, hold.ended)
            held[max(stretch.start - during.start, 0) : max(stretch.stop - during.start, 0)] = True
        if not demand or not held.any():
            return None

        rows = np.flatnonzero((levels.begin < during.stop) & (levels.end > during.start))
        rows = rows[self._row_jobs[rows] != index]
        theirs = np.append(passers, False)[self._row_jobs[rows]]
        placings = list(self._placings(group, demand, turn))
        kept = held & self._has_room(group, demand, placings, rows[~theirs], during)
        if not self._is_long(kept, during, turn):
            return None
        kept &= ~self._has_room(group, demand, placings, rows, during)
        if not self._is_long(kept, during, turn):
            return None

        so_far = np.cumsum(np.append(0, kept))
        rows = rows[theirs]
        first, last = (edge[rows].clip(during.start, during.stop) - during.start for edge in (levels.begin, levels.end))
        in_the_way = np.unique(self._row_jobs[rows[so_far[last] > so_far[first]]])
        return int(levels.lengths[during][kept].sum()), int(levels.times[during][kept][0]), in_the_way.tolist()

    def _is_long(self, kept: Mask, during: slice, turn: Wait) -> bool:
        length = int(self._review.levels.lengths[during][kept].sum())
        return self._review.is_long(length, turn.ended is None and bool(kept[-1]))

    def _placings(self, group: Record, demand: Demand, turn: Wait) -> Iterator[_Placing]:
        """Anywhere, if only room matters. Where that leaves out too much, also as it was placed in the end."""
        review, index = self._review, self._review.levels.node_index
        if demand.needs_only_room:
            request = {name: np.full(len(index), n, float) for name, n in (demand.largest | {"pods": 1}).items()}
            yield _Placing(request, np.where(demand.nodes & review.seen_nodes, demand.pods, 0), demand.pods)
        if demand.needs_only_room and demand.is_uniform:
            return
        stays = (review.journal.stays[row] for row in review.group_rows.get(group.name, ()))
        placed = [one for one in stays if turn.ended is not None and one.bound <= turn.ended < one.released]
        if len(placed) >= demand.pods and all(stay.node in index for stay in placed):
            request = defaultdict(lambda: np.zeros(len(index)))
            for stay in placed[: demand.pods]:
                for name, amount in (stay.pod.data["request"] | {"pods": 1}).items():
                    request[name][index[stay.node]] += amount
            yield _Placing(request, request["pods"].clip(max=1), int(np.count_nonzero(request["pods"])))

    def _has_room(self, group: Record, demand: Demand, placings: list[_Placing], rows: Indices, during: slice) -> Mask:
        """Beside the pods of those rows: on the nodes, and in its queue."""
        on_nodes = np.zeros(during.stop - during.start, bool)
        for placing in placings:
            on_nodes |= self._places(placing, rows, during) >= placing.needed
        return on_nodes & self._in_queue(group.data["queue"], demand.total, rows, during)

    def _places(self, placing: _Placing, rows: Indices, during: slice) -> Series:
        def places(node: Indices, free: list[Series]) -> Series:
            each = placing.most[node].astype(float)
            for room, request in zip(free, placing.request.values(), strict=True):
                each = np.minimum(each, np.floor((room + SLACK / 2) / np.maximum(request[node], 1e-9)))
            return each.clip(0)

        levels = self._review.levels
        usable = np.append(placing.most > 0, False)[levels.node[rows]]
        return levels.over_nodes(rows[usable], during, placing.request, places)

    def _in_queue(self, queue: str, need: Amounts, rows: Indices, during: slice) -> Mask:
        review, fits = self._review, np.ones(during.stop - during.start, bool)
        counted_rows = np.zeros(len(review.levels.node), bool)
        counted_rows[rows] = True
        for one in review.allocations.lineage(queue):
            own = review.queue_rows[one]
            for resource, amount in need.items():
                if np.isfinite(limit := review.limit(one, resource)[during]).any():
                    allocated = review.levels.allocated(own[counted_rows[own]], resource, during)
                    fits &= allocated + amount <= limit + SLACK
        return fits

    def _tell(self, kind: OutcomeKind, job: Job, wait: Wait, length: int, since: int, passers: list[int]) -> Finding:
        review, starts = self._review, self._columns[2]
        passers.sort(key=lambda index: starts[index])
        refs, name = [self.jobs[index].ref for index in passers], short_ref(job.ref)
        waited = format_duration(wait.length(review.outcome.at))
        if kind == "passed-over":
            title = f"{name} was passed by {counted(len(refs), 'job')} of lower priority"
        else:
            title = f"{name} starved while {counted(len(refs), 'later job')} started"
        lead = f"It had waited {waited} by the end of the run" if wait.ended is None else f"It waited {waited}"
        text = (
            f"{lead}, and would have had room at {format_duration(since)} but for {names(refs)}, which started "
            "meanwhile. Volcano keeps no room for a job that does not fit yet."
        )
        demand = review.demand(job.groups[0])
        cost = waiting_cost(length, demand.pods, demand.total) if demand else waiting_cost(length, 1, {})
        moments = [since, *(at for at in starts[passers].tolist() if at > since)]
        return finding(kind, title, text, [job.ref, *refs], moments, cost)
