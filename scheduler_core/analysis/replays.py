"""Running a scenario again with an eye on a few objects: when they wait, and what that does to the others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from scheduler_core.analysis.targets import Standing, Subject, belongs, gather, is_placed, standing
from scheduler_core.analysis.why.gates import gate_of
from scheduler_core.history.jobs import Job, jobs_of
from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.changes import GONE
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.simulation.simulation import Simulation
from scheduler_core.wording.phrases import counted, plain_name

_INSTANTS_BETWEEN_PULSES = 200


@dataclass(frozen=True)
class Stretch:
    """A time in which an object's standing stayed the same."""

    standing: Standing | None
    start: int
    nodes: list[str]  # of its pods, as the stretch began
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
    stretches: dict[str, list[Stretch]]  # by the reference watched
    gates: dict[str, list[tuple[int, str | None]]]  # likewise: when each gate was met, and its code

    @cached_property
    def jobs(self) -> dict[str, Job]:
        return {job.ref: job for job in jobs_of(self.state)}

    def wait(self, ref: str, at: int | None = None) -> Stretch | None:
        """The wait at that moment; or else the one that never ends, or the longest that outlasts a cycle."""
        waits = [s for s in self.stretches[ref] if s.standing in (Standing.WAITING, Standing.PARTIAL)]
        if at is not None:
            return next((s for s in waits if s.start <= at and (s.end is None or at < s.end)), None)
        if waits and waits[-1].end is None:
            return waits[-1]
        ended = [(s.end - s.start, s) for s in waits if s.end is not None and s.end - s.start > SECOND]
        return max(ended, key=lambda pair: pair[0])[1] if ended else None

    def telling_moment(self, ref: str, wait: Stretch) -> int | None:
        """When to ask why, of a wait that ends: at the last of the gate that held longest. None for the run's end."""
        if wait.end is None:
            return None
        met = sorted({wait.start, wait.end, *(at for at, _ in self.gates[ref] if wait.start < at < wait.end)})
        start, end = max(pairwise(met), key=lambda span: span[1] - span[0])
        return max(start, end - SECOND)

    def start(self, ref: str, above: Standing, by: int | None = None) -> int | None:
        """Since when it has stood higher than `above`, if it does so at `by` or, without that, at the end."""
        since = None
        for stretch in self.stretches[ref]:
            if by is not None and stretch.start > by:
                break
            if stretch.standing is None:  # having ended does not undo having started
                continue
            if stretch.standing <= above:
                since = None
            elif since is None:
                since = stretch.start
        return since


def replay(
    scenario: Scenario, watched: Sequence[str] = (), until: int | None = None, pulse: Callable[[], None] | None = None
) -> Replay:
    """Runs to `until` or to the end. `pulse` is called now and then, and may raise to cancel."""
    simulation = Simulation(scenario, explain_at=() if until is None else (until,))
    state = State()
    parts: defaultdict[str, dict[Record, None]] = defaultdict(dict)
    stretches: dict[str, list[Stretch]] = {ref: [] for ref in watched}
    gates: dict[str, list[tuple[int, str | None]]] = {ref: [] for ref in watched}
    for instant, batch in enumerate(simulation.advance(until), 1):
        changed = dict.fromkeys(record for change in batch if (record := state.apply(change)))
        for ref in watched:
            own = {record: None for record in changed if belongs(state, record, ref)}
            if not own and stretches[ref] and stretches[ref][-1].standing is Standing.PLACED:
                continue
            parts[ref] |= own
            parts[ref] = {part: None for part in parts[ref] if part.state != GONE}
            subject = gather(state, ref, list(parts[ref]))
            _note(stretches[ref], state, subject)
            code = gate.first.code if (gate := gate_of(state, subject)) else None
            if not gates[ref] or gates[ref][-1][1] != code:
                gates[ref].append((state.at, code))
        if pulse and instant % _INSTANTS_BETWEEN_PULSES == 0:
            pulse()
    state.at = simulation.outcome.at if until is None and simulation.outcome else until or 0
    return Replay(state, list(simulation.problems), stretches, gates)


def _note(stretches: list[Stretch], state: State, subject: Subject) -> None:
    now = standing(state, subject)
    if not stretches or stretches[-1].standing != now:
        if stretches:
            stretches[-1] = replace(stretches[-1], end=state.at)
        stretches.append(Stretch(now, state.at, [pod.data["node"] for pod in subject.pods if is_placed(pod)]))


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
    return tuple(sorted(found, key=lambda cost: ("stops", "evicts", "delays").index(cost.kind)))


def summarise(lead: str, losses: Sequence[Cost], most: int = 4) -> str:
    rest = [f"and {counted(len(losses) - most, 'further cost')}"] if len(losses) > most else []
    return "; ".join([lead, *([cost.text for cost in losses[:most]] or ["costs other jobs nothing"]), *rest])


def _parts(job: Job) -> list[Record]:
    return [*job.groups, *job.pods]
