"""Evictions that gained nothing: more than it took, for a job that did not start, or to and fro."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from scheduler_core.analysis.finding import Finding
from scheduler_core.analysis.outcomes.journal import NEVER, Stay
from scheduler_core.analysis.outcomes.levels import SLACK
from scheduler_core.analysis.outcomes.review import Review, finding, names
from scheduler_core.history.jobs import job_evicted
from scheduler_core.history.records import Record
from scheduler_core.history.usage import Amounts, requested_by
from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.wording.phrases import counted, listed, plain_name, short_ref

_CYCLES_TO_START = 3  # after its victims have gone
_bound = attrgetter("bound")


class Evicted(NamedTuple):
    """An eviction by Volcano for another job."""

    number: int  # its place among the state's
    at: int
    stay: Stay
    victim: str  # the two jobs
    preemptor: str
    group: Record  # the preemptor's
    action: str
    facts: codes.Evicted


def evictions_for_others(review: Review) -> list[Evicted]:
    state, found = review.state, []
    for number, (one, stay) in enumerate(zip(state.evictions, review.journal.victims, strict=True)):
        if stay and codes.EVICTED.matches(one.reason) and (group := state.recall(one.reason.facts.get("for", ""))):
            victim, preemptor = job_evicted(state, one), group.kind == "podgroup" and review.job_of_group(group.name)
            if preemptor and preemptor != victim:
                found.append(Evicted(number, one.at, stay, victim, preemptor, group, one.reason.by, one.reason.facts))
    return found


def wasted_evictions(review: Review) -> Iterator[Finding]:
    """An eviction is told of once: as part of a loop, else as in vain, else as surplus."""
    evictions = evictions_for_others(review)
    rings = _rings(evictions)
    in_ring: defaultdict[frozenset[str], list[Evicted]] = defaultdict(list)
    by_preemptor: defaultdict[str, list[Evicted]] = defaultdict(list)
    for one in evictions:
        ring = rings.get(one.preemptor, frozenset())
        (in_ring[ring] if one.victim in ring else by_preemptor[one.preemptor]).append(one)
    for looping in in_ring.values():
        yield _tell_of_loop(review, looping)
    aftermath = _Aftermath(review, evictions)
    for preemptor, made in by_preemptor.items():
        unused = [one for one in made if aftermath.used_at(one) is None]
        if any(map(aftermath.had_its_chance, unused)):
            yield _tell_of_vain(review, preemptor, unused)
        if surplus := aftermath.surplus(made):
            yield _tell_of_surplus(review, preemptor, surplus, len(made))


def _rings(evictions: Sequence[Evicted]) -> dict[str, frozenset[str]]:
    """By job, those that it evicts and is evicted by. Once each way is no loop: shares may have moved in between."""
    turns: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for one in evictions:
        turns[one.preemptor, one.victim].add(one.at)
    evicts: defaultdict[str, set[str]] = defaultdict(set)
    evicted_by: defaultdict[str, set[str]] = defaultdict(set)
    for (preemptor, victim), moments in turns.items():
        if len(moments) > 1 or len(turns.get((victim, preemptor), ())) > 1:
            evicts[preemptor].add(victim)
            evicted_by[victim].add(preemptor)
    rings: dict[str, frozenset[str]] = {}
    for job in evicts.keys() & evicted_by.keys():
        if job not in rings:
            ring = frozenset(_reached(job, evicts) & _reached(job, evicted_by))
            rings |= dict.fromkeys(ring, ring)
    return rings


def _reached(start: str, edges: Mapping[str, set[str]]) -> set[str]:
    reached, fresh = set[str](), {start}
    while fresh := {after for one in fresh for after in edges.get(one, ())} - reached:
        reached |= fresh
    return reached


class _Aftermath:
    """What the preemptors did with the room."""

    def __init__(self, review: Review, evictions: Sequence[Evicted]) -> None:
        self._review, self._stays = review, review.journal.stays
        self._served: defaultdict[str, set[str | None]] = defaultdict(set)  # by node: the PodGroups
        for one in evictions:
            self._served[one.stay.node].add(one.group.name)
        self._placed: dict[str, list[Stay]] = {}

    @cached_property
    def _on_node(self) -> dict[str, list[Stay]]:
        stays: dict[str, list[Stay]] = {node: [] for node in self._served}
        for stay in self._stays:
            if stay.node in stays:
                stays[stay.node].append(stay)
        return stays

    def _placed_after(self, one: Evicted) -> list[Stay]:
        name = one.group.name
        if name not in self._placed:
            self._placed[name] = [self._stays[row] for row in self._review.group_rows.get(name, ())]
        return self._placed[name][bisect_right(self._placed[name], one.at, key=_bound) :]

    def used_at(self, one: Evicted) -> int | None:
        """When the pod that it was for got a node; or if that never did, the next of its PodGroup."""
        job, later = self._review.jobs.get(one.preemptor), self._placed_after(one)
        if not later or not job or job.started is None:
            return None
        return next((stay for stay in later if stay.pod.ref == one.facts.get("forPod")), later[0]).bound

    def had_its_chance(self, one: Evicted) -> bool:
        """Whether the run went on for long enough for the preemptor to use the room."""
        review, job = self._review, self._review.jobs.get(one.preemptor)
        if review.outcome.ended == "settled" or (job and job.ended is not None):
            return True
        period = review.allocations.configuration.get("period", SECOND)
        return self._last_to_leave[one.preemptor, one.at] + _CYCLES_TO_START * period <= review.outcome.at

    @cached_property
    def _last_to_leave(self) -> dict[tuple[str, int], int]:
        left: dict[tuple[str, int], int] = {}
        for one in evictions_for_others(self._review):
            left[one.preemptor, one.at] = max(left.get((one.preemptor, one.at), 0), one.stay.left)
        return left

    def surplus(self, evictions: Sequence[Evicted]) -> list[Evicted]:
        """Of one preemptor's victims, those that it could have been placed beside, where it was placed."""
        rounds: list[tuple[list[Evicted], int]] = []  # the evictions that led up to one placing, and its time
        for one in evictions:
            if (used := self.used_at(one)) is None:
                continue
            if rounds and one.at < rounds[-1][1] and one.group is rounds[-1][0][0].group:
                rounds[-1][0].append(one)
                rounds[-1] = rounds[-1][0], max(used, rounds[-1][1])
            else:
                rounds.append(([one], used))
        return [one for victims, used in rounds for one in self._spare(victims, used)]

    def _spare(self, victims: list[Evicted], used: int) -> Iterator[Evicted]:
        """Puts them back, smallest first."""
        review, first = self._review, victims[0]
        demand = review.demand(first.group)
        if not (demand and demand.needs_only_room):  # they may have been in its way by a rule
            return
        placed = [stay for stay in self._placed_after(first) if stay.bound <= used]
        by_node: defaultdict[str, list[Evicted]] = defaultdict(list)
        for one in victims:
            by_node[one.stay.node].append(one)
        on_node = {node: self._room_on(node, gone, used) for node, gone in by_node.items()}
        in_queue = self._room_in_queues(victims, placed)
        # The gang actions take the rest of a gang that they break, by design.
        candidates = (one for one in victims if one.facts.get("order") != "whole-gang")
        for one in sorted(candidates, key=lambda one: sorted(one.stay.pod.data["request"].items())):
            rooms = [on_node[one.stay.node], *(in_queue[name] for name in self._lineage(one) if name in in_queue)]
            request = one.stay.pod.data["request"] | {"pods": 1}
            if all(room.get(name, NEVER) >= amount - SLACK for room in rooms for name, amount in request.items()):
                for room in rooms:
                    room |= {name: room[name] - amount for name, amount in request.items() if name in room}
                yield one

    def _room_on(self, node: str, victims: Sequence[Evicted], used: int) -> Amounts:
        """Without them, and with the pods that were placed there after evictions."""
        first, gone, stays = victims[0], {one.stay for one in victims}, self._on_node[node]
        versions = self._review.journal.nodes[node]
        allocatable = versions[bisect_right(versions, first.at, key=attrgetter("at")) - 1].allocatable
        before, after = bisect_right(stays, first.at, key=_bound), bisect_left(stays, used + 1, key=_bound)
        pods = [one.pod for one in stays[:before] if one.released_seq > first.stay.released_seq and one not in gone]
        pods += [one.pod for one in stays[before:after] if one.pod.data.get("group") in self._served[node]]
        taken = requested_by(pods) | {"pods": len(pods)}
        return {name: amount - taken.get(name, 0) for name, amount in allocatable.items()}

    def _room_in_queues(self, victims: Sequence[Evicted], placed: Sequence[Stay]) -> dict[str, Amounts]:
        """A victim in the preemptor's own queue may have had to go for the queue's limit."""
        review, first = self._review, victims[0]
        index, rooms = review.levels.between(first.at, None).start, {}
        for queue in review.allocations.lineage(first.group.data["queue"]):
            freed = requested_by(one.stay.pod for one in victims if queue in self._lineage(one))
            rooms[queue] = {
                name: float(review.limit(queue, name)[index])
                - review.allocated_before(queue, name, first.stay)
                + freed.get(name, 0)
                - amount
                for name, amount in requested_by(stay.pod for stay in placed).items()
            }
        return rooms

    def _lineage(self, one: Evicted) -> list[str]:
        return self._review.allocations.lineage(one.facts.get("queue", "").removeprefix("queue/"))


def actions(evictions: Iterable[Evicted]) -> str:
    return listed(list(dict.fromkeys(one.action for one in evictions)))


def when(evictions: Sequence[Evicted]) -> str:
    first, last = (format_duration(pick(one.at for one in evictions)) for pick in (min, max))
    return f"at {first}" if first == last else f"from {first} to {last}"


def _tell_of_loop(review: Review, evictions: list[Evicted]) -> Finding:
    jobs = sorted({one.victim for one in evictions})
    made = {job: [one for one in evictions if one.preemptor == job] for job in jobs}
    turns = [
        f"{plain_name(job)} took {counted(len(own), 'pod')} from {names(one.victim for one in own)}"
        for job, own in made.items()
    ]
    title = f"{listed([short_ref(job) for job in jobs])} evict each other in turn"
    text = f"By {actions(evictions)}, {when(evictions)}: {listed(turns)}."
    cost = review.work_lost([one.number for one in evictions])
    return finding("evict-each-other", title, text, jobs, (one.at for one in evictions), cost)


def _tell_of_vain(review: Review, preemptor: str, evictions: list[Evicted]) -> Finding:
    job, victims = review.jobs.get(preemptor), [one.victim for one in evictions]
    if job and job.started is not None:
        result = "placed no pod afterwards"
    elif review.outcome.ended == "settled" or not job or job.ended is not None:
        result = "never started"
    else:
        result = "had not started by the end"
    title = f"{short_ref(preemptor)} had {counted(len(evictions), 'pod')} evicted, and {result}"
    text = (
        f"{actions(evictions)} took {'it' if len(evictions) == 1 else 'them'} from {names(victims)}, {when(evictions)}."
    )
    cost = review.work_lost([one.number for one in evictions])
    return finding("evictions-in-vain", title, text, [preemptor, *victims], (one.at for one in evictions), cost)


def _tell_of_surplus(review: Review, preemptor: str, surplus: list[Evicted], total: int) -> Finding:
    title = f"{short_ref(preemptor)} had {counted(len(surplus), 'more pod')} evicted than it needed"
    spared = (f"{plain_name(one.stay.pod.ref)} on {one.stay.node}" for one in surplus)
    text = (
        f"{actions(surplus)} evicted {counted(total, 'pod')} for it. Where it was then placed, it had room beside "
        f"{listed(list(dict.fromkeys(spared)))}, evicted {when(surplus)}."
    )
    objects, cost = [preemptor, *(one.victim for one in surplus)], review.work_lost([one.number for one in surplus])
    return finding("surplus-evictions", title, text, objects, (one.at for one in surplus), cost)
