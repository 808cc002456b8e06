"""One run, folded as it goes into the little that a plan needs."""

import zlib
from collections.abc import Callable

import orjson

from scheduler_core.analysis.accuracy.playing import Replay
from scheduler_core.analysis.accuracy.results import Replayed
from scheduler_core.analysis.harm import Fate, fates
from scheduler_core.analysis.outcomes import Journal
from scheduler_core.analysis.planning.goals import Judge
from scheduler_core.analysis.planning.load import Load
from scheduler_core.analysis.planning.results import Trial, TrialResult
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.submissions import queue_named_by, under_way
from scheduler_core.history.jobs import refused_fate
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, undetermined
from scheduler_core.manifests.scenario import Scenario, SourceFile
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from scheduler_core.traces.outcomes import cancelled, files_with_seed, with_seed
from scheduler_core.wording import sentence

_INSTANTS_BETWEEN_HEARTBEATS = 200


def scenario_of(space: Space, trial: Trial) -> Scenario:
    """Raises InputError, as when growth takes it past a limit."""
    return with_seed(_loaded(space, trial), trial.seed)


def files_of(space: Space, trial: Trial) -> tuple[SourceFile, ...]:
    """Those whose own run is that trial. Raises InputError."""
    return files_with_seed(_loaded(space, trial), trial.seed)


def _loaded(space: Space, trial: Trial) -> Scenario:
    return load(space.files_of(trial.point, trial.seed), space.settings_of(space.seeds[0]), space.limits)


def run_trial(space: Space, trial: Trial, heartbeat: Callable[[], None] | None = None) -> TrialResult:
    """`heartbeat` is called now and then, and may raise. Raises InputError and PluginError."""
    scenario = scenario_of(space, trial)
    simulation, state = Simulation(scenario), State()
    journal = Journal(state)
    replay, replayed = Replay(scenario, state) if trial in space.replays else None, b""
    loads = Load(sizes) if space.is_history and (sizes := space.shrunk(trial.point)) else None
    for instant, batch in enumerate(simulation.advance()):
        if replay and batch[0].at > replay.until:
            replayed = _packed(replay.result(simulation))
            replay = None
        for change in batch:
            if change.kind != "event":
                journal.observe(record := state.apply(change))
                if replay:
                    replay.observe(change, record)
                if loads:
                    loads.observe(change.at, record)
        if heartbeat and instant % _INSTANTS_BETWEEN_HEARTBEATS == 0:
            heartbeat()
    outcome = simulation.outcome
    assert outcome
    state.at = outcome.at
    journal.losses.write_off(cancelled(scenario))
    found = _fates(scenario, journal)
    judge = Judge(journal, outcome, found)
    is_current = trial.point in (None, space.current(space.growths[0])) and trial.seed == space.seeds[0]
    return TrialResult(
        trial,
        [judge.measure(goal) for goal in space.request.goals],
        outcome.ended,
        outcome.at,
        _packed(found),
        _packed(replay.result(simulation)) if replay else replayed,
        judge.stuck(),
        loads.overload(found.values()) if loads else "",
        sum(fate["state"] == "Waiting" and fate["started"] is None for fate in found.values()),
        {ref: sentence(one.reason) for ref, one in state.refusals.items() if ref.startswith(("queue/", "node/"))},
        bool(undetermined(state)),
        [problem.to_json() for problem in simulation.problems[len(scenario.problems) :] if is_current],
    )


def fates_in(result: TrialResult) -> dict[str, Fate]:
    found: dict[str, Fate] = orjson.loads(zlib.decompress(result.fates))
    return found


def replay_in(result: TrialResult) -> Replayed:
    found: Replayed = orjson.loads(zlib.decompress(result.replay))
    return found


def _packed(value: object) -> bytes:
    return zlib.compress(orjson.dumps(value), 1)


def _fates(scenario: Scenario, journal: Journal) -> dict[str, Fate]:
    """A job that was refused, or that never got a PodGroup, still counts in the queue that it asked for."""
    state = journal.state
    found = fates(state, journal.losses, journal.jobs())
    unmade = state.refusals.keys() | (undetermined(state).keys() - found.keys())  # any other without a queue needs none
    for ref in undetermined(state):
        found[ref] = (found.get(ref) or refused_fate(0)) | {"state": UNDETERMINED, "started": None, "ended": None}
    for manifest in scenario.manifests:
        if (fate := found.get(manifest.ref)) and fate["queue"] is None and fate["started"] is None:
            default = scenario.flags.default_queue if manifest.ref in unmade else None
            fate["queue"] = queue_named_by(manifest) or default
    for ref in under_way(scenario) & found.keys():
        found[ref]["underWay"] = True
    return found
