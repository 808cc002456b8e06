"""GPUs that stay free, enough of them for a job that waits, on nodes that it may use. One finding to each obstacle."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.finding import Cost, Finding
from scheduler_core.analysis.metrics import gpus_in
from scheduler_core.analysis.outcomes.demands import Hold, Obstacle, rules_among_pods
from scheduler_core.analysis.outcomes.levels import SLACK, Series
from scheduler_core.analysis.outcomes.review import HOUR, Review, Waiter, finding, names
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.phrases import amount, counted, figure, listed, plain_name, resource_noun, short_ref

_LIMITS = {
    "capability": "the capability of queue {}",
    "parent": "the capability of a queue above {}",
    "guarantees": "the guarantees of queues other than {}",
    "cluster": "what it counted of queue {} against the whole cluster",
}


class _Idle(NamedTuple):
    waiter: Waiter
    hold: Hold
    during: slice
    resource: str  # the kind of GPU
    need: float
    cost: Cost


def idle_gpus(review: Review) -> Iterator[Finding]:
    by_obstacle: defaultdict[Obstacle, list[_Idle]] = defaultdict(list)
    for waiter in review.waiters:
        resource = next((name for name in waiter.demand.largest if gpus_in({name: 1})), None)
        for hold in waiter.holds if resource else ():
            need = waiter.demand.of(hold).get(resource or "", 0)
            if resource and need and _is_worth_telling(hold) and review.lasts(hold.began, hold.ended):
                during = review.levels.between(hold.began, hold.ended)
                enough = review.free(waiter.demand, resource)[during] >= need - SLACK
                for stretch in review.stretches(enough, during):
                    cost = review.waited(waiter, stretch, {resource: need})
                    by_obstacle[hold.obstacle].append(_Idle(waiter, hold, stretch, resource, need, cost))
    taken: set[str] = set()  # a job is the main object of one at most, as ids go by it
    for found in by_obstacle.values():
        found.sort(key=lambda one: one.cost.size, reverse=True)
        if main := next((one for one in found if one.waiter.job.ref not in taken), None):
            taken.add(main.waiter.job.ref)
            yield _tell(review, main, found)


def _is_worth_telling(hold: Hold) -> bool:
    """A job that runs, and grows no further than its queue may, is what the limit was set for."""
    if hold.obstacle is Obstacle.QUEUE_LIMIT:
        return not hold.runs
    return hold.obstacle is not Obstacle.TERMINATING


def _tell(review: Review, main: _Idle, found: list[_Idle]) -> Finding:
    times, job = review.levels.times, main.waiter.job.ref
    jobs = list(dict.fromkeys([job, *(one.waiter.job.ref for one in found)]))
    free = review.free(main.waiter.demand, main.resource)[main.during]
    since, goes_on = format_duration(int(times[main.during.start])), main.during.stop == len(times)
    stretch = (
        f"From {since} to the end" if goes_on else f"From {since} to {format_duration(int(times[main.during.stop]))}"
    )
    text = (
        f"{stretch}, {plain_name(job)} waited for {amount(main.resource, main.need)} while "
        f"{'at least ' * bool(free.max() > free.min() + SLACK)}{figure(main.resource, float(free.min()))} "
        f"{'was' if round(free.min()) == 1 else 'were'} free on nodes that it may use. {_apart(review, main)}"
    )
    details = [f"{counted(len(jobs) - 1, 'more job')} waited so: {names(jobs[1:])}."] if len(jobs) > 1 else []
    cost = replace(Cost.total(one.cost for one in found), gpu_hours_idle=_idle_hours(review, found))
    moments = sorted({int(times[one.during.start]) for one in found})
    title = f"GPUs stayed idle while {short_ref(job)} waited"
    return replace(finding("idle-gpus", title, text, jobs, moments, cost, details), at=int(times[main.during.start]))


def _idle_hours(review: Review, found: list[_Idle]) -> float:
    """Jobs that wait side by side could not each have had the same GPUs."""
    size = len(review.levels.times)
    wanted: defaultdict[str, Series] = defaultdict(lambda: np.zeros(size))
    free: defaultdict[str, Series] = defaultdict(lambda: np.zeros(size))
    for one in found:
        wanted[one.resource][one.during] += one.need
        most = free[one.resource][one.during]
        np.maximum(most, review.free(one.waiter.demand, one.resource)[one.during], out=most)
    return sum(float(np.minimum(wanted[name], free[name]) @ review.levels.lengths) for name in wanted) / HOUR


def _apart(review: Review, idle: _Idle) -> str:
    obstacle, reason = idle.hold.obstacle, idle.hold.reason
    if obstacle is Obstacle.NODES:
        return _on_the_nodes(review, idle)
    if obstacle is Obstacle.TOPOLOGY:
        return "No HyperNode that its networkTopology allows had room for all of it."
    if codes.CLUSTER_OVERCOMMITTED.matches(reason):
        short, at = resource_noun(reason.facts["resource"]), int(review.levels.times[idle.during.start])
        if enqueued := review.jobs_whose_reason(at, codes.GANG_WAITS.matches):
            return f"overcommit did not enqueue it, and counted the {short} of {names(enqueued)}, which only waited."
        return f"overcommit did not enqueue it, for want of {short}."
    limit = _LIMITS.get(reason.facts.get("limitFrom"), "the deserved share of queue {}")
    resource = f", in {resource_noun(reason.facts['resource'])}" if "resource" in reason.facts else ""
    return f"{reason.by} held it back for {limit.format(plain_name(reason.facts['queue']))}{resource}."


def _holds_places(reason: Reason) -> bool:
    return any(codes.category_of(cause) is codes.Category.HELD for cause in reason.causes)


def _on_the_nodes(review: Review, idle: _Idle) -> str:
    demand, gpu = idle.waiter.demand, idle.resource
    usable, pods = demand.nodes & review.seen_nodes, round(idle.need / demand.largest[gpu])
    free = {
        name: review.levels.free_by_node(idle.during.start, name)[usable].clip(0) for name in (*demand.largest, "pods")
    }
    places = {name: np.floor((free[name] + SLACK) / demand.largest.get(name, 1)) for name in free}
    if places[gpu].sum() < pods:
        where = counted(int(np.count_nonzero(free[gpu] > SLACK)), "node")
        fitting = f"only {int(places[gpu].sum()):,} of its {pods:,} pods" if places[gpu].any() else "no pod"
        return f"They lay scattered over {where}, where {fitting} of {amount(gpu, demand.largest[gpu])} would fit."
    if np.min(list(places.values()), axis=0).sum() < pods:
        short = [resource_noun(name) for name in free if (places[name] < places[gpu].clip(max=pods)).any()]
        return f"The nodes that had them lacked {listed(short, last='or')}."
    if rules := rules_among_pods(idle.hold.reason):
        return f"A rule about other pods kept it off those nodes: {listed(rules)}."
    if holders := review.jobs_whose_reason(int(review.levels.times[idle.during.start]), _holds_places):
        return f"In each cycle, places on those nodes were held for {names(holders)}, which did not start."
    return "allocate found no nodes for all of its pods together."
