"""Running a scenario again with an eye on a few objects: when they wait, and what that does to the others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from scheduler_core.analysis.targets import GangStatus, Subject, belongs, gang_status, gather, is_placed
from scheduler_core.analysis.why.blockers import blocker_of
from scheduler_core.history.jobs import Job, job_evicted, jobs_of
from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.changes import GONE
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.simulation.simulation import Simulation
from scheduler_core.wording.phrases import counted, plain_name

_INSTANTS_BETWEEN_HEARTBEATS = 200


@dataclass(frozen=True)
class Interval:
    """A time in which an object's status stayed the same."""

    status: GangStatus | None
    start: int
    nodes: list[str]  # of its pods, as the interval began
    end: int | None = None  # None: to the end of the run


@dataclass(frozen=True)
class Cost:
    kind: Literal["evicts", "delays", "stops"]
    object: str
    text: str

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "object": self.object, "text": self.text}


@dataclass(frozen=True, eq=False)
class Replay:
    state: State  # at its end
    problems: list[Problem]
    intervals: dict[str, list[Interval]]  # by the reference watched
    blockers: dict[str, list[tuple[int, str | None]]]  # likewise: when each blocker was met, and its code

    @cached_property
    def jobs(self) -> dict[str, Job]:
        return {job.ref: job for job in jobs_of(self.state)}

    def wait(self, ref: str, at: int | None = None) -> Interval | None:
        """The wait at that moment; or else the one that never ends, or the longest that outlasts a cycle."""
        waits = [s for s in self.intervals[ref] if s.status in (GangStatus.WAITING, GangStatus.PARTIAL)]
        if at is not None:
            return next((s for s in waits if s.start <= at and (s.end is None or at < s.end)), None)
        if waits and waits[-1].end is None:
            return waits[-1]
        ended = [(s.end - s.start, s) for s in waits if s.end is not None and s.end - s.start > SECOND]
        return max(ended, key=lambda pair: pair[0])[1] if ended else None

    def moment_to_explain(self, ref: str, wait: Interval) -> int | None:
        """When to ask why, of a wait that ends: the last moment of its longest blocker. None for the run's end."""
        if wait.end is None:
            return None
        met = sorted({wait.start, wait.end, *(at for at, _ in self.blockers[ref] if wait.start < at < wait.end)})
        start, end = max(pairwise(met), key=lambda span: span[1] - span[0])
        return max(start, end - SECOND)

    def start(self, ref: str, above: GangStatus, by: int | None = None) -> int | None:
        """Since when it has stood higher than `above`, if it does so at `by` or, without that, at the end."""
        since = None
        for interval in self.intervals[ref]:
            if by is not None and interval.start > by:
                break
            if interval.status is None:  # having ended does not undo having started
                continue
            if interval.status <= above:
                since = None
            elif since is None:
                since = interval.start
        return since


def replay(
    scenario: Scenario,
    watched: Sequence[str] = (),
    until: int | None = None,
    heartbeat: Callable[[], None] | None = None,
) -> Replay:
    """Runs to `until` or to the end. `heartbeat` is called now and then, and may raise to cancel."""
    simulation = Simulation(scenario, explain_at=() if until is None else (until,))
    state = State()
    parts: defaultdict[str, dict[Record, None]] = defaultdict(dict)
    intervals: dict[str, list[Interval]] = {ref: [] for ref in watched}
    blockers: dict[str, list[tuple[int, str | None]]] = {ref: [] for ref in watched}
    for instant, batch in enumerate(simulation.advance(until), 1):
        changed = dict.fromkeys(record for change in batch if (record := state.apply(change)))
        for ref in watched:
            own = {record: None for record in changed if belongs(state, record, ref)}
            if not own and intervals[ref] and intervals[ref][-1].status is GangStatus.PLACED:
                continue
            parts[ref] |= own
            parts[ref] = {part: None for part in parts[ref] if part.state != GONE}
            subject = gather(state, ref, list(parts[ref]))
            _note(intervals[ref], state, subject)
            code = blocker.first.code if (blocker := blocker_of(state, subject)) else None
            if not blockers[ref] or blockers[ref][-1][1] != code:
                blockers[ref].append((state.at, code))
        if heartbeat and instant % _INSTANTS_BETWEEN_HEARTBEATS == 0:
            heartbeat()
    state.at = simulation.outcome.at if until is None and simulation.outcome else until or 0
    return Replay(state, list(simulation.problems), intervals, blockers)


def _note(intervals: list[Interval], state: State, subject: Subject) -> None:
    now = gang_status(state, subject)
    if not intervals or intervals[-1].status != now:
        if intervals:
            intervals[-1] = replace(intervals[-1], end=state.at)
        intervals.append(Interval(now, state.at, [pod.data["node"] for pod in subject.pods if is_placed(pod)]))


def _lost_without_group(run: Replay) -> Counter[str]:
    return Counter(job_evicted(run.state, one) for one in run.state.evictions if not one.group)


def costs(before: Replay, after: Replay, served: Sequence[str]) -> tuple[Cost, ...]:
    """What the other jobs lose in the second run, worst first."""
    found, groups = [], after.state.records["podgroup"].values()
    own = {group.ref for group in groups if any(belongs(after.state, group, one) for one in served)}
    # What is evicted for the job counts even where the first run evicted as much.
    for_it = Counter(one.group for one in after.state.evictions if one.reason.facts.get("for") in own)
    for ref, was in before.jobs.items():
        now = after.jobs.get(ref)
        going = bool(was.pods) and all(pod.state in TERMINATING for pod in was.pods) and not was.evictions
        if now is None or going or any(belongs(after.state, part, one) for part in _parts(now) for one in served):
            continue
        name = plain_name(ref)
        evicted = max(now.evictions - was.evictions, sum(for_it[group.name] for group in now.groups))
        if evicted:
            found.append(Cost("evicts", ref, f"evicts {counted(evicted, 'pod')} of {name}"))
        if was.started is not None and now.started is None:
            found.append(Cost("stops", ref, f"{name} no longer starts"))
        elif was.started is not None and now.started is not None and now.started > was.started + SECOND:
            found.append(Cost("delays", ref, f"{name} starts {format_duration(now.started - was.started)} later"))
        elif not evicted and now.waiting_pods > was.waiting_pods and now.started is not None:
            more = counted(now.waiting_pods - was.waiting_pods, "more pod")
            found.append(Cost("delays", ref, f"leaves {more} of {name} waiting"))
    # kube-scheduler also evicts pods that are nobody's job, or that leave none behind.
    unlisted = _lost_without_group(after) - _lost_without_group(before)
    found += [
        Cost("evicts", ref, f"evicts {counted(count, 'pod')} of {plain_name(ref)}")
        for ref, count in unlisted.items()
        if ref not in served and not (ref in before.jobs and ref in after.jobs)
    ]
    return tuple(sorted(found, key=lambda cost: ("stops", "evicts", "delays").index(cost.kind)))


def summarise(lead: str, losses: Sequence[Cost], most: int = 4) -> str:
    rest = [f"and {counted(len(losses) - most, 'further cost')}"] if len(losses) > most else []
    return "; ".join([lead, *([cost.text for cost in losses[:most]] or ["costs other jobs nothing"]), *rest])


def _parts(job: Job) -> list[Record]:
    return [*job.groups, *job.pods]
