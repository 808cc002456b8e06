"""Replays a history with one seed, up to the moment at which it ends."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import itemgetter

from scheduler_core.analysis.accuracy.results import Replayed, ReplayedJob
from scheduler_core.history.jobs import Job, jobs_of
from scheduler_core.history.records import ALLOCATED, Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import undetermined
from scheduler_core.history.usage import Amounts, Usage, requested_by
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model import codes
from scheduler_core.model.changes import Change
from scheduler_core.model.codes import Category
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.model.real import Real
from scheduler_core.model.reasons import Reason
from scheduler_core.simulation.simulation import Simulation
from scheduler_core.traces.caveats import edits_in, warnings_in
from scheduler_core.traces.outcomes import has_real_waits, real_outcomes, with_seed
from scheduler_core.traces.starts import latest_start
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import are, counted

Blockers = dict[str, list[tuple[int, Reason]]]  # by object: what it waited for, and from when

_BLOCKING = (Category.WITHHELD, Category.ENQUEUE_LIMIT, Category.QUEUE_SHARE, Category.GANG, Category.NO_ROOM)
_NO_HISTORY = (
    "no job here carries its real wait. `import` records those from a dump, Prometheus, the files of `watch`, "
    "or a CSV with submit and start times, unless --compress or --at-once moves the jobs"
)


class Replay:
    """A fold, so that a run which is made for another purpose can be set beside the history too."""

    def __init__(self, scenario: Scenario, state: State) -> None:
        self._title, self._state, self._outcomes = scenario.title, state, real_outcomes(scenario)
        self._warnings, self._edits = warnings_in(scenario), edits_in(scenario)
        self._cut_off = cut_off([at for at, _ in self._outcomes.values()], scenario.settings.until)
        self._blockers: Blockers = defaultdict(list)
        self._usage = Usage(ALLOCATED)
        until = max(at + real.until for at, real in self._outcomes.values())
        self.until = min(until, scenario.settings.until or until)

    def observe(self, change: Change, record: Record | None) -> None:
        """Call it with each change up to `until`, and what `State.apply` returns."""
        if record and change.kind == "pod":
            self._usage.follow(change.at, record.name, record.state, record.data)
        elif record and record.started is None and change.reason and codes.category_of(change.reason) in _BLOCKING:
            self._blockers[record.ref].append((change.at, change.reason))

    def result(self, simulation: Simulation) -> Replayed:
        state, outcomes, outcome = self._state, self._outcomes, simulation.outcome
        found = undetermined(state)
        peaks = {group: max(points, key=itemgetter(1))[2] for group, points in self._usage.to_json().items()}
        rows = {job.ref: _row(job, outcomes.get(job.ref), self._blockers, peaks) for job in jobs_of(state)}
        for ref, (at, real) in outcomes.items():
            if ref not in rows and at <= self.until:
                rows[ref] = _without_pods(state, ref, at, real)
        for ref in found.keys() & rows.keys():
            rows[ref]["undetermined"] = [cause.to_json() for cause in found[ref]]
        # A loop of evictions ends it early.
        ended = min(outcome.at, self.until) if outcome and outcome.ended != "settled" else self.until
        return {
            "title": self._title,
            "release": simulation.release.name,
            "seed": simulation.scenario.settings.seed or 0,
            "until": ended,
            "jobs": list(rows.values()),
            "warnings": self._warnings,
            "edits": self._edits,
            "cutOff": self._cut_off,
        }


def cut_off(submitted: Sequence[int], until: int | None) -> str:
    """A sentence, if some of the jobs with those times come after the run's end."""
    if until is None or not (later := sum(at > until for at in submitted)):
        return ""
    return (
        f"This leaves out {later:,} of the {counted(len(submitted), 'job')}, which {are(later)} submitted "
        f"after the run's end at {format_duration(until)} (--until)."
    )


def require_real_waits(scenario: Scenario) -> None:
    """Raises InputError."""
    if not has_real_waits(scenario):
        raise InputError([Problem("error", "no-history", _NO_HISTORY)])


def replay_waits(scenario: Scenario, seed: int, progress: Callable[[int], None] | None = None) -> Replayed:
    """`progress` is told the simulated time, and may raise to cancel. Raises InputError if there are no real waits."""
    require_real_waits(scenario)
    state = State()
    replay = Replay(scenario, state)
    simulation = Simulation(with_seed(replace(scenario, settings=replace(scenario.settings, until=replay.until)), seed))
    for changes in simulation.advance():
        for change in changes:
            replay.observe(change, state.apply(change))
        if progress:
            progress(simulation.now)
    return replay.result(simulation)


def _blocker(job: Job, moment: int, blockers: Blockers) -> Reason | None:
    """The one that held then, or else the first after it."""
    refs = dict.fromkeys([job.ref, *(group.ref for group in job.groups)])
    met = sorted((one for ref in refs for one in blockers.get(ref, ())), key=itemgetter(0))
    return met[max(bisect_right(met, moment, key=itemgetter(0)) - 1, 0)][1] if met else None


def _request(job: Job, peaks: dict[str, Amounts]) -> Amounts:
    """The most that it held at once, as its pods may have gone; or else what it waited for."""
    total: Counter[str] = Counter()
    for group in job.groups:
        total.update(peaks.get(group.name, {}))
    least = (group.data.get("minResources", {}) for group in job.groups)
    return dict(+total) or requested_by(job.pods) or dict(next(least, {}))


def _row(job: Job, outcome: tuple[int, Real] | None, blockers: Blockers, peaks: dict[str, Amounts]) -> ReplayedJob:
    created, real = outcome or (job.created, None)
    started = first = job.started
    if real and "latest-start" in real.marks and job.evictions and (job.pods or job.ended is None):
        started = latest_start([(pod.created, pod.bound) for pod in job.pods], job.minimum)
    reason = None
    if real and real.started is not None and (first is None or first > created + real.started):
        reason = _blocker(job, created + real.started, blockers)
    return {
        "object": job.ref,
        "queue": job.queue,
        "real": str(real) if real else None,
        "created": created,
        "started": started,
        "firstStarted": first,
        "ended": job.ended,
        "evictions": job.evictions,
        "request": _request(job, peaks),
        "heldBy": sentence(reason) if reason else None,
        "refusal": None,
        "undetermined": [],
    }


def _without_pods(state: State, ref: str, at: int, real: Real) -> ReplayedJob:
    refusal, record = state.refusals.get(ref), state.recall(ref)
    return {
        "object": ref,
        "queue": None,
        "real": str(real),
        "created": at,
        "started": None,
        "firstStarted": None,
        "ended": record.ended if record else None,
        "evictions": 0,
        "request": {},
        "heldBy": None,
        "refusal": sentence(refusal.reason) if refusal else None,
        "undetermined": [],
    }
