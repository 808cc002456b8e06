"""How often a scenario is played: once where a neighbouring release did the same, and otherwise several times."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from conformance.facts import merge
from conformance.recorder.playing import Run
from conformance.recordings import Recording, release_order

_MOST_LATE = 1  # in seconds; a run that was later is thrown away
_MOST_LATE_RUNS = 6


class TooBusy(Exception):
    """The machine cannot keep time."""


def neighbours(release: str, recordings: Mapping[str, Recording]) -> dict[str, Recording]:
    """The next newer and the next older."""
    line = sorted({release, *recordings}, key=release_order)
    place = line.index(release)
    return {name: recordings[name] for name in [*line[place + 1 :][:1], *line[:place][-1:]]}


def record(play: Callable[[], Run], digest: str, neighbours: Mapping[str, Recording], runs: int) -> Recording:
    first = _on_time(play)
    recording = Recording(first.kubernetes, 1, digest, refused=first.refused, messages=first.messages)
    for name, other in neighbours.items():
        if _could_be_of(first, other):
            return replace(recording, like=name, facts=other.facts, varies=other.varies, incidents=first.incidents)
    played = [first, *(_on_time(play) for _ in range(runs - 1))]
    facts, varies = merge([run.facts for run in played])
    incidents = {incident: line for run in played for incident, line in run.incidents.items()}
    return replace(recording, runs=runs, facts=facts, varies=varies, incidents=incidents)


def _on_time(play: Callable[[], Run]) -> Run:
    for _ in range(_MOST_LATE_RUNS):
        if (run := play()).late < _MOST_LATE:
            return run
    raise TooBusy(f"{_MOST_LATE_RUNS} runs in a row were late, the last by {run.late:.1f} s: the machine is too busy")


def _could_be_of(run: Run, recording: Recording) -> bool:
    """Refusals are only counted: some of their messages list a Go map, in any order."""
    steady = {key: value for key, value in run.facts.items() if key not in recording.varies}
    return (
        steady == recording.facts
        and all(run.facts.get(key) in seen for key, seen in recording.varies.items())
        and run.incidents.keys() == recording.incidents.keys()
        and len(run.refused) == len(recording.refused)
    )
