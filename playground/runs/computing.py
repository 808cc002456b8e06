"""A worker's job: simulate a run, and store its changes in chunks as they come."""

import time
from collections.abc import Iterator

import orjson
from django.conf import settings
from django.db import transaction

from playground.process.limiter import PastLimit
from playground.runs.comments import owners_text, public_text
from playground.runs.history import changes_of
from playground.runs.models import Checkpoint, Chunk, Report, Run
from playground.runs.reports import Folds
from playground.storage.packing import inflate, pack
from playground.storage.quota import charge
from playground.texts.reading import Fields, engine_fields, warnings_json
from playground.work.claims import Claim, Stopped
from playground.work.sending import announce
from scheduler_core.history.checkpoints import FORMAT
from scheduler_core.manifests.scenario import Scenario, Settings
from scheduler_core.model.changes import Change
from scheduler_core.model.problems import InputError, PluginError
from scheduler_core.simulation.engine import Engine, plugin_versions
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation

CHUNK_CHANGES = 2000
CHUNK_SECONDS = 0.25  # how long a change may wait for others to share its chunk
CHECKPOINT_CHANGES = 25_000
ENGINE_CHANGED = "engine-changed"


def load_run(run: Run, chosen: Settings | None = None, commented: bool = False) -> Scenario:
    text = owners_text(run) if commented else public_text(run)
    try:
        return load(text.files(), chosen or run.scenario_settings(), settings.INPUT_LIMITS)
    except InputError as error:
        raise Stopped("bad-input", str(error)) from error


def compute(run: Run, claim: Claim) -> None:
    plugin_versions()  # before a plugin is imported, so that they are those of the code that runs
    with claim.interruptible():
        scenario = load_run(run)
        simulation = Simulation(scenario)
    made = _as_made_here(run, scenario)
    writer = ChunkWriter(run, claim, Folds(scenario.expectations), made)
    try:
        for batch in _interruptible(simulation.advance(), claim):
            writer.add(batch, simulation.now)
    except PastLimit as limit:
        writer.flush()
        raise Stopped.at(limit, simulation.eviction_loop) from None
    except PluginError:
        writer.flush()
        raise
    outcome = simulation.outcome
    assert outcome
    writer.close(outcome.at)
    run.last_seq = writer.folds.state.seq

    # The warnings of reading are there already, with notes that only the upload could make.
    known = set(scenario.problems)
    later = warnings_json([problem for problem in simulation.problems if problem not in known])
    verdicts = writer.folds.watch.verdicts(
        scenario, changes_of(run), None if outcome.ended == "settled" else outcome.at
    )
    reports = writer.folds.reports(run, outcome, simulation.problems)
    with transaction.atomic():
        claim.finish(
            reached=outcome.at,
            outcome=outcome.to_json(),
            warnings=made.get("warnings", run.warnings) + later,
            expectations=[verdict.to_json() for verdict in verdicts],
            **charge(*(report.packed for report in reports)),
        )
        Report.objects.bulk_create(reports)


def _interruptible(batches: Iterator[list[Change]], claim: Claim) -> Iterator[list[Change]]:
    """The engine may be dropped in the middle of a cycle, but not the storing of what it gave."""
    while True:
        with claim.interruptible():
            batch = next(batches, None)
        if batch is None:
            return
        yield batch


def _as_made_here(run: Run, scenario: Scenario) -> Fields:
    """The fields to correct if another engine read its input, as before an upgrade."""
    if run.made_by == Engine.of(scenario):
        return {}
    codes = {problem.code for problem in scenario.problems}
    notes = [problem for problem in run.warnings if problem["severity"] == "note" and problem["code"] not in codes]
    return engine_fields(scenario) | {"warnings": notes + warnings_json(scenario.problems)}


def _diverged() -> Stopped:
    """What was stored may have been sent already, so it is never replaced."""
    return Stopped(ENGINE_CHANGED, "The engine was changed while it ran. Fork it to run it to its end.")


class ChunkWriter:
    """Checks changes against what is stored already, and appends the rest."""

    def __init__(self, run: Run, claim: Claim, folds: Folds, made: Fields) -> None:
        self._run, self._claim, self.folds = run, claim, folds
        self._made = made  # written once all that is stored has turned out to be this engine's too
        self._unchecked = list(run.chunks.values_list("last", flat=True))[::-1] if run.last_seq else []
        self._waiting: list[Change] = []
        self._now = 0
        self._stored_at = time.monotonic()
        self._checkpoint_seq = 0

    def add(self, batch: list[Change], now: int) -> None:
        room = settings.LIMITS.changes - self.folds.state.seq - len(self._waiting)
        self._waiting += batch[:room]
        self._now = now
        if len(batch) > room:
            raise PastLimit("changes", f"{settings.LIMITS.changes:,} changes")
        if len(self._waiting) >= CHUNK_CHANGES or time.monotonic() - self._stored_at > CHUNK_SECONDS:
            self.flush()
            announce(self._run.pk)

    def close(self, end: int) -> None:
        self._now = end
        self.flush()
        if self._unchecked:
            raise _diverged()
        if self.folds.state.seq > CHECKPOINT_CHANGES:
            self._checkpoint()

    def flush(self) -> None:
        self._check_stored()
        if not self._unchecked:
            self._append()
        self._stored_at = time.monotonic()

    def _take(self, count: int) -> list[Change]:
        taken, self._waiting[:count] = self._waiting[:count], []
        for change in taken:
            self.folds.apply(change)
        return taken

    def _check_stored(self) -> None:
        while self._unchecked and self._waiting and self._waiting[-1].seq >= self._unchecked[-1]:
            last = self._unchecked.pop()
            ours = self._take(last - self.folds.state.seq)
            stored = self._run.chunks.filter(last=last).first()
            if stored is None or inflate(stored.packed) != orjson.dumps([change.to_json() for change in ours]):
                raise _diverged()
            self._checkpoint_seq = last

    def _append(self) -> None:
        if self._made:
            self._claim.update(**self._made)
            self._made = {}
        if not self._waiting:
            self._claim.update(reached=self._now)
        while self._waiting:
            changes = self._take(CHUNK_CHANGES * 2)
            first, last = changes[0], changes[-1]
            packed = pack([change.to_json() for change in changes])
            with transaction.atomic():
                reached = last.at if self._waiting else self._now
                self._claim.update(last_seq=last.seq, reached=reached, attempts=1, **charge(packed))
                Chunk.objects.create(
                    run=self._run, first=first.seq, last=last.seq, start=first.at, end=last.at, packed=packed
                )
            # A checkpoint costs as much as the state is large, so they thin out as it grows.
            if last.seq - self._checkpoint_seq >= max(CHECKPOINT_CHANGES, last.seq // 20):
                self._checkpoint()

    def _checkpoint(self) -> None:
        state = self.folds.state
        packed = pack(state.to_json())
        with transaction.atomic():
            self._claim.update(**charge(packed))
            Checkpoint.objects.create(run=self._run, seq=state.seq, at=state.at, format=FORMAT, packed=packed)
        self._checkpoint_seq = state.seq
