"""Running a scenario again with an eye on a few objects: when they wait, and how every job fares."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from scheduler_core.analysis.finding import Finding
from scheduler_core.analysis.harm import Fate, fates
from scheduler_core.analysis.losses import Losses
from scheduler_core.analysis.outcomes import Journal, outcome_findings
from scheduler_core.analysis.targets import GangStatus, Subject, belongs, gang_status, gather, is_placed
from scheduler_core.analysis.why.blockers import blocker_of
from scheduler_core.history.jobs import Job, jobs_of
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.changes import GONE, Change
from scheduler_core.model.durations import SECOND
from scheduler_core.model.problems import Problem
from scheduler_core.simulation.checkpoint import Checkpoint
from scheduler_core.simulation.simulation import Outcome, Simulation

_INSTANTS_BETWEEN_HEARTBEATS = 200
_CHANGES_WORTH_A_CHECKPOINT = 1000


@dataclass(frozen=True)
class Interval:
    """A time in which an object's status stayed the same."""

    status: GangStatus | None
    start: int
    nodes: list[str]  # of its pods, as the interval began
    end: int | None = None  # None: to the end of the run


@dataclass(frozen=True, eq=False)
class Replay:
    state: State  # at its end
    problems: list[Problem]
    intervals: dict[str, list[Interval]]  # by the reference watched
    blockers: dict[str, list[tuple[int, str | None]]]  # likewise: when each blocker was met, and its code
    journal: Journal
    outcome: Outcome | None  # None if it was stopped before its end
    checkpoint: "Checkpoint[_Watch] | None" = None

    @property
    def losses(self) -> Losses:
        return self.journal.losses

    @cached_property
    def findings(self) -> list[Finding]:
        """Those that have an id. Only of a replay to the end."""
        assert self.outcome
        return outcome_findings(self.journal, self.outcome)

    @cached_property
    def jobs(self) -> dict[str, Job]:
        return {job.ref: job for job in jobs_of(self.state)}

    @cached_property
    def fates(self) -> dict[str, Fate]:
        return fates(self.state, self.losses, self.jobs.values())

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


class _Watch:
    """All that a replay makes of its changes."""

    def __init__(self, watched: Sequence[str]) -> None:
        self.state = State()
        self.journal = Journal(self.state)
        self.intervals: dict[str, list[Interval]] = {ref: [] for ref in watched}
        self.blockers: dict[str, list[tuple[int, str | None]]] = {ref: [] for ref in watched}
        self._parts: defaultdict[str, dict[Record, None]] = defaultdict(dict)

    def keep_only(self, watched: Sequence[str]) -> None:
        self.intervals = {ref: self.intervals[ref] for ref in watched}
        self.blockers = {ref: self.blockers[ref] for ref in watched}

    def observe(self, instant: list[Change]) -> None:
        state, parts = self.state, self._parts
        changed: dict[Record, None] = {}
        for change in instant:
            if record := state.apply(change):
                self.journal.observe(record)
                changed[record] = None
        for ref, intervals in self.intervals.items():
            own = {record: None for record in changed if belongs(state, record, ref)}
            if not own and intervals and intervals[-1].status is GangStatus.PLACED:
                continue
            parts[ref] |= own
            parts[ref] = {part: None for part in parts[ref] if part.state != GONE}
            subject = gather(state, ref, list(parts[ref]))
            _note(intervals, state, subject)
            code = blocker.first.code if (blocker := blocker_of(state, subject)) else None
            if not self.blockers[ref] or self.blockers[ref][-1][1] != code:
                self.blockers[ref].append((state.at, code))


def replay(
    scenario: Scenario,
    watched: Sequence[str] = (),
    until: int | None = None,
    heartbeat: Callable[[], None] | None = None,
    most_evictions: float = math.inf,
    *,
    keeps_checkpoint: bool = False,
    like: Replay | None = None,
) -> Replay:
    """Runs to `until`, to the end, or past `most_evictions`. `heartbeat` is called now and then, and may raise.

    A run to the end that `keeps_checkpoint` takes one just before the first of the watched objects is made. One that is
    `like` it starts from there, if nothing differs before.
    """
    simulation, watch = _start(scenario, watched, () if until is None else (until,), like)

    def play(until: int | None) -> bool:
        for count, instant in enumerate(simulation.advance(until), 1):
            watch.observe(instant)
            if heartbeat and count % _INSTANTS_BETWEEN_HEARTBEATS == 0:
                heartbeat()
            if len(watch.state.evictions) > most_evictions:
                return False
        return True

    checkpoint, is_going = None, True
    made_at = next((manifest.at for manifest in scenario.manifests if manifest.ref in watched), 0)
    if keeps_checkpoint and until is None and made_at > 0:
        is_going = play(made_at - 1)
        if is_going and watch.state.seq >= _CHANGES_WORTH_A_CHECKPOINT:
            checkpoint = Checkpoint.of(simulation, made_at - 1, watch)
    outcome = None
    if is_going and play(until):
        outcome = simulation.outcome
        watch.state.at = outcome.at if until is None and outcome else until or 0
    problems = list(simulation.problems)
    return Replay(watch.state, problems, watch.intervals, watch.blockers, watch.journal, outcome, checkpoint)


def _start(
    scenario: Scenario, watched: Sequence[str], explain_at: Sequence[int], like: Replay | None
) -> tuple[Simulation, _Watch]:
    checkpoint = like.checkpoint if like and like.intervals.keys() >= set(watched) else None
    if checkpoint and (resumed := checkpoint.resume(scenario, explain_at)):
        resumed[1].keep_only(watched)
        return resumed
    return Simulation(scenario, explain_at=explain_at), _Watch(watched)


def _note(intervals: list[Interval], state: State, subject: Subject) -> None:
    now = gang_status(state, subject)
    if not intervals or intervals[-1].status != now:
        if intervals:
            intervals[-1] = replace(intervals[-1], end=state.at)
        intervals.append(Interval(now, state.at, [pod.data["node"] for pod in subject.pods if is_placed(pod)]))
