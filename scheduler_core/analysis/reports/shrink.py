"""Cuts a scenario down to the fewest objects that still show its problem."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, TypeGuard

from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.analysis.replays import replay
from scheduler_core.analysis.reports.documents import scenario_text
from scheduler_core.analysis.reports.markdown import bug_report
from scheduler_core.analysis.reports.pieces import Piece, assemble, named_in, needed_by, pieces_of, with_their_nodes
from scheduler_core.analysis.reports.rehearsal import rehearse
from scheduler_core.analysis.reports.staging import Staging
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.targets import CannotTell, NothingToDo, subject_of
from scheduler_core.analysis.why import Answer, explain
from scheduler_core.analysis.why.blockers import wait_signature
from scheduler_core.history.undetermined import causes_of
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Scenario, SourceFile
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from scheduler_core.wording.phrases import counted, short_ref


@dataclass(frozen=True)
class Symptom:
    object: str
    wait_signature: Hashable  # equal for two runs that show the same problem
    text: str
    answer: Answer | None
    problems: list[Problem]

    def is_shown_by(self, other: "Symptom | None") -> TypeGuard["Symptom"]:
        return other is not None and other.wait_signature == self.wait_signature


@dataclass(frozen=True)
class Shrunk:
    object: str
    text: str  # the problem, as the small scenario shows it
    before: dict[str, int]
    after: dict[str, int]
    replays: int
    scenario: str
    report: str

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


def shrink(
    scenario: Scenario,
    ref: str | None = None,
    progress: Progress = no_progress,
    limits: Limits | None = None,
    at: int | None = None,
) -> Shrunk:
    """Keeps `ref` waiting for the reason that it has at `at`; without `ref`, keeps an expectation failing."""

    def heartbeat() -> None:
        progress(0, 1, "Running the whole scenario")

    whole = scenario
    scenario, observe = _around_wait(scenario, ref, at, heartbeat) if ref else _around_expectation(scenario, heartbeat)
    symptom = observe(scenario, heartbeat)
    assert symptom
    search = _Search(scenario, symptom, observe, progress)
    search.minimise()
    if any(manifest.dumped for manifest in scenario.manifests):
        search.keep_exportable()
    small = assemble(scenario, search.kept)
    files, _ = blank_secrets([SourceFile("shrunk.yaml", scenario_text(small, "shrunk"))], limits)
    small = load(files, limits=limits)
    shown = observe(small, search.heartbeat)
    if not symptom.is_shown_by(shown):
        raise NothingToDo("the problem is lost: written out without its secrets and run again, it does not show")
    text = files[0].text
    report = bug_report(small, shown.text, shown.answer, shown.problems, text)
    return Shrunk(symptom.object, shown.text, _census(whole), _census(small), search.replays, text, report)


Pulse = Callable[[], None]
Observer = Callable[[Scenario, Pulse], Symptom | None]


def _around_wait(scenario: Scenario, ref: str, at: int | None, heartbeat: Pulse) -> tuple[Scenario, Observer]:
    run = replay(scenario, [ref], heartbeat=heartbeat)
    if causes := causes_of(run.state, ref):
        raise CannotTell({ref: causes})
    wait = run.wait(ref, at)
    if wait is None:
        if not any(interval.status is not None for interval in run.intervals[ref]):
            subject_of(run.state, ref)
        raise NothingToDo(f"{short_ref(ref)} does not wait, so there is no reason to keep")
    moment = next(time for time in (at, run.moment_to_explain(ref, wait), run.state.at) if time is not None)

    def observe(candidate: Scenario, heartbeat: Pulse) -> Symptom | None:
        run = replay(candidate, [ref], moment, heartbeat)
        if not (waits := run.wait(ref, moment)) or causes_of(run.state, ref):
            return None
        answer = explain(run.state, ref).answers[0]
        same = (waits.status, wait_signature(run.state, subject_of(run.state, ref)))
        return Symptom(ref, same, f"{short_ref(ref)} waits. {answer.text}", answer, run.problems)

    return _ending_at(scenario, moment, expectations=()), observe


def _around_expectation(scenario: Scenario, heartbeat: Pulse) -> tuple[Scenario, Observer]:
    def observe(candidate: Scenario, heartbeat: Pulse) -> Symptom | None:
        run = simulate(candidate, lambda _: heartbeat())
        failed = next((v for v in run.expectations if v.failed and v.matched and v.reached), None)
        if failed is None:
            return None
        ref, state = failed.expectation.target, run.state(failed.expectation.at)
        answer = explain(state, ref).answers[0] if state.recall(ref) else None
        same = (failed.found, answer and answer.waiting and wait_signature(state, subject_of(state, ref)))
        return Symptom(ref, same, f"Expected {failed.text}.", answer, run.problems)

    verdicts = simulate(scenario, lambda _: heartbeat()).expectations
    failed = next((v.expectation for v in verdicts if v.failed and v.matched and v.reached), None)
    if failed is None and (unknown := {v.expectation.target: v.undetermined for v in verdicts if v.undetermined}):
        raise CannotTell(unknown)
    if failed is None:
        raise NothingToDo("no expectation about an object of this run fails; name a job that waits, like vcjob/train")
    return _ending_at(scenario, failed.at, expectations=(failed,)), observe


def _ending_at(scenario: Scenario, moment: int, **changes: Any) -> Scenario:
    return replace(
        scenario,
        manifests=tuple(manifest for manifest in scenario.manifests if manifest.at <= moment),
        steps=tuple(step for step in scenario.steps if step.at <= moment),
        settings=replace(scenario.settings, until=moment),
        **changes,
    )


class _Search:
    """Delta debugging: drops ever smaller runs of pieces, for as long as the symptom stays."""

    def __init__(self, scenario: Scenario, symptom: Symptom, observe: Observer, progress: Progress) -> None:
        self.scenario, self.symptom, self.observe, self.progress = scenario, symptom, observe, progress
        self.kept = pieces_of(scenario)
        self.total, self.replays = len(self.kept), 0
        self._trail = [self.kept]  # what was left after each cut
        self._must_export = False

    def heartbeat(self) -> None:
        left = len(self.kept)
        self.progress(
            self.total - left, self.total, f"{counted(left, 'piece')} left after {counted(self.replays, 'replay')}"
        )

    def minimise(self) -> None:
        named = named_in(self.symptom.object, self.symptom.answer)
        # Most often the answer has already named all that matters.
        for kind in ("workload", "node"):
            self._drop([piece for piece in self.kept if piece.kind == kind and not piece.refs & named])
        size = 0
        while size != len(self.kept):
            size = len(self.kept)
            for kind in ("step", "workload", "node", "other"):
                self._thin_out(kind)

    def keep_exportable(self) -> None:
        """A cut may leave a state that only a dump can hold, such as an enqueued job that would not be enqueued now."""
        if self._export_loses_it(self.kept) and (first := bisect_left(self._trail, True, key=self._export_loses_it)):
            self.kept, self._must_export = self._trail[first - 1], True
            self.minimise()

    def _export_loses_it(self, pieces: list[Piece]) -> bool:
        self.heartbeat()
        self.replays += 1
        scenario = assemble(self.scenario, pieces)
        return rehearse(scenario, Staging(scenario)).verdict.kept is False

    def _thin_out(self, kind: str) -> None:
        span = len(self.kept)
        while span:
            pieces = [piece for piece in self.kept if piece.kind == kind]
            span = min(span, len(pieces))
            for start in reversed(range(0, len(pieces), span or 1)):
                cut = pieces[start : start + span]
                # Without a running job its nodes are free, which may end the problem.
                if not self._drop(cut) and (wider := with_their_nodes(cut, self.kept)) != cut:
                    self._drop(wider)
            span = 0 if span <= 1 else -(-span // 2)

    def _drop(self, pieces: list[Piece]) -> bool:
        dropped = set(pieces)
        dropped -= needed_by([piece for piece in self.kept if piece not in dropped], pieces)
        rest = [piece for piece in self.kept if piece not in dropped]
        if not dropped:
            return False
        self.heartbeat()
        self.replays += 1
        try:
            shown = self.observe(assemble(self.scenario, rest), self.heartbeat)
        except InputError:
            return False
        if self.symptom.is_shown_by(shown) and not (self._must_export and self._export_loses_it(rest)):
            self.kept = rest
            self._trail.append(rest)
        return self.kept is rest


def _census(scenario: Scenario) -> dict[str, int]:
    kinds = Counter(manifest.kind for manifest in scenario.manifests)
    workloads = sum(kinds[kind] for kind in WORKLOADS)
    counts = {"objects": kinds.total(), "nodes": kinds["node"], "queues": kinds["queue"], "workloads": workloads}
    return counts | {"steps": len(scenario.steps)}
