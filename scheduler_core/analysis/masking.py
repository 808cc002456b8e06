"""Masks a scenario so that it tells the same story, and replays both to see that it does."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from scheduler_core.analysis.run import Progress
from scheduler_core.history.jobs import jobs_of
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.manifests.schema.catalogue import scenario_document
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.changes import Change
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Object, made_up_uid
from scheduler_core.model.problems import Problem
from scheduler_core.model.ties import Draws, NotedTies
from scheduler_core.sharing.mask import Masking, mask_scenario, unmask_scenario
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation

_MOST_NAMED = 5
_LONG_NAME = 31  # two of them, such as a job's and its task's, are past the 63 characters that a pod's may have
_UID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")

Fate = tuple[str, int | None, int | None, int]  # state, start, end, evictions
Move = tuple[int, str, str, str]  # when which pod came into which state, and on which node
Rename = Callable[[str], str]


@dataclass(frozen=True)
class Masked:
    files: tuple[SourceFile, ...]
    table: dict[str, str]  # stand-in to original
    problems: tuple[Problem, ...]  # they use the masked names, so they may be stored with the files

    def to_json(self) -> dict[str, Any]:
        return {
            "files": [{"name": file.name, "text": file.text} for file in self.files],
            "table": self.table,
            "problems": [problem.to_json() for problem in self.problems],
        }


class _Story(NamedTuple):
    fates: dict[str, Fate]
    moves: set[Move]
    draws: Draws
    created: dict[str, tuple[str, int]]  # by made-up uid: the reference and the time that it is made from

    def renamed(self, masking: Masking) -> "_Story":
        def new_uid(match: re.Match[str]) -> str:
            ref, at = self.created.get(match[0], ("", 0))
            return made_up_uid(rename(ref), at) if ref else match[0]

        @cache
        def rename(ref: str) -> str:
            return masking.rename(_UID.sub(new_uid, ref))

        fates = {rename(ref): fate for ref, fate in self.fates.items()}
        moves = {(at, rename(pod), state, node and rename(node)) for at, pod, state, node in self.moves}
        return _Story(fates, moves, _renamed_draws(self.draws, rename), {})


def mask_checked(
    files: Sequence[SourceFile],
    settings: Settings | None = None,
    limits: Limits | None = None,
    progress: Progress | None = None,
    table: Mapping[str, str] | None = None,
) -> Masked:
    """The settings are written into the masked file. Raises InputError.

    With the `table` of an earlier masking, the files may use its stand-ins and real names alike, and it grows.
    """
    original = load(files, settings, limits)
    if table is not None:
        original = load([unmask_scenario(original, table)], None, limits)
    story = _play(original, progress)
    failures = []
    for masking in _maskings(original, table):
        wanted = story.renamed(masking)
        for file in _with_draws(masking.file, wanted.draws):
            found = _play(load([file], None, limits), progress)
            changed = _differences(wanted, found)
            if not changed:
                return Masked((file,), masking.table, ())
            failures.append((len(changed), Masked((file,), masking.table, (_warning(changed),))))
    return min(failures, key=lambda failure: failure[0])[1]


def _maskings(scenario: Scenario, table: Mapping[str, str] | None) -> Iterator[Masking]:
    """The lengths of words tell something of them, so they are kept only where a name may be too long."""
    yield (masking := mask_scenario(scenario, table))
    if any(len(name) > _LONG_NAME for pair in masking.table.items() for name in pair):
        yield mask_scenario(scenario, table, same_lengths=True)


def _with_draws(file: SourceFile, draws: Draws) -> Iterator[SourceFile]:
    """Likewise the orders, which list every pod, are written only where the winners alone do not suffice."""
    for chosen in replace(draws, order=(), names=()), draws:
        ties = chosen.to_json()
        document = dump_yaml(scenario_document("ties", {"ties": ties}), compact=True)
        yield replace(file, text=f"{file.text}---\n{document}") if ties.keys() - {"seed"} else file


def _renamed_draws(draws: Draws, rename: Rename) -> Draws:
    def winners(by_pod: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
        return {
            rename(pod): [rename(f"node/{node}").removeprefix("node/") for node in nodes]
            for pod, nodes in by_pod.items()
        }

    choices = (question.rpartition(" of ") for question in draws.choices)
    return Draws(
        draws.seed,
        winners(draws.placing),
        winners(draws.evicting),
        list(map(rename, draws.order)),
        list(map(rename, draws.names)),
        {rename(ref) + of + among: draws.choices[ref + of + among] for ref, of, among in choices},
    )


def _play(scenario: Scenario, progress: Progress | None) -> _Story:
    ties, created = NotedTies(scenario.settings.seed or 0, scenario.draws), {}

    def note_uid(item: Object, event: WatchEvent) -> None:
        if event == "added":
            created[made_up_uid(item.ref, item.created)] = item.ref, item.created

    simulation = Simulation(scenario, ties=ties)
    for kind in {*WORKLOADS, "pod", "replicaset"}:
        simulation.cluster.watch(kind, note_uid)
    changes: list[Change] = []
    for batch in simulation.advance():
        changes += batch
        if progress:
            progress(simulation.now)
    state = State(changes)
    fates: dict[str, Fate] = dict.fromkeys(state.refusals, ("Refused", None, None, 0))
    fates |= {job.ref: (job.state, job.started, job.ended, job.evictions) for job in jobs_of(state)}
    return _Story(fates, set(_moves(changes)), ties.draws(), created)


def _moves(changes: Sequence[Change]) -> Iterator[Move]:
    states: dict[str, str] = {}
    for change in changes:
        if change.kind == "pod" and states.get(change.name) != change.state:
            states[change.name] = change.state
            node = (change.data or {}).get("node")
            yield change.at, f"pod/{change.name}", change.state, f"node/{node}" if node else ""


def _differences(before: _Story, after: _Story) -> list[str]:
    changed = [
        f"{ref} {_told(after.fates[ref])}, but {_told(fate)} before"
        for ref, fate in before.fates.items()
        if after.fates.get(ref, fate) != fate
    ]
    # An operator may make a name from a hash that masking does not know, so such jobs can only be compared in bulk.
    unpaired = [
        sorted(repr(one[ref]) for ref in one.keys() - other.keys())
        for one, other in ((before.fates, after.fates), (after.fates, before.fates))
    ]
    if unpaired[0] != unpaired[1]:
        changed.append("jobs with generated names fare differently")
    if not changed and (moved := after.moves ^ before.moves):
        at, pod, _, _ = min(moved)
        changed.append(f"every job fares the same, but {pod} does not, from {format_duration(at)}")
    return changed


def _warning(changed: Sequence[str]) -> Problem:
    more = f"; and {len(changed) - _MOST_NAMED:,} more" if len(changed) > _MOST_NAMED else ""
    message = "the outcome rests on something in the real names that masking could not keep: "
    return Problem("warning", "mask-changed-outcome", message + "; ".join(changed[:_MOST_NAMED]) + more)


def _told(fate: Fate) -> str:
    state, started, ended, evictions = fate
    start = "never started" if started is None else f"started at {format_duration(started)}"
    end = "" if ended is None else f", ended at {format_duration(ended)}"
    return f"is {state} ({start}{end}{f', {evictions} evicted' if evictions else ''})"
