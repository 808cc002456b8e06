"""Which traps a configuration and its queues are open to, before any job is stuck."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, TypedDict

from scheduler_core.analysis.traps.catalogue import TRAPS, diagnose
from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.trap import Diagnosis, DiagnosisJson, Needs
from scheduler_core.history.jobs import job_of
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import causes_of
from scheduler_core.model.problems import NOT_READ, Problem
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import listed, short_ref

Verdict = Literal["clear", "open", "cannot-tell"]

# What an object of an unknown kind has made so far is in its dump.
_NOT_READ = NOT_READ - {"not-understood-in-dump"}
_OF_CONFIGURATION = ("conf-unknown-plugin", "conf-unknown-action", "previous-configuration", "two-configurations")
_CHECKED_KINDS = ("configmap/", "queue/", "node/", "deployment/")


class OpenTrapJson(DiagnosisJson):
    holds: list[str]
    accepted: bool
    example: str


class TrapCheckJson(TypedDict):
    release: str
    verdict: Verdict
    traps: list[OpenTrapJson]
    notOpen: list[str]
    unchecked: list[str]


@dataclass(frozen=True)
class OpenTrap:
    diagnosis: Diagnosis
    holds: tuple[str, ...]  # the jobs that wait in it already
    accepted: bool

    def to_json(self) -> OpenTrapJson:
        example = self.diagnosis.trap.example
        return {**self.diagnosis.to_json(), "holds": list(self.holds), "accepted": self.accepted, "example": example}


@dataclass(frozen=True)
class TrapCheck:
    release: str
    traps: tuple[OpenTrap, ...]
    not_open: tuple[str, ...]  # names
    unchecked: tuple[str, ...]  # sentences; each could hide a trap

    @property
    def verdict(self) -> Verdict:
        return "open" if not all(one.accepted for one in self.traps) else "cannot-tell" if self.unchecked else "clear"

    def to_json(self) -> TrapCheckJson:
        return {
            "release": self.release,
            "verdict": self.verdict,
            "traps": [trap.to_json() for trap in self.traps],
            "notOpen": list(self.not_open),
            "unchecked": list(self.unchecked),
        }


def check_traps(
    state: State, release: Release, problems: Iterable[Problem], accepted: Collection[str] = ()
) -> TrapCheck:
    """`accepted` names the traps that the user lives with: they are listed, and do not count towards the verdict."""
    cluster, held = ClusterView(state), _jobs_held(state)
    traps, not_open, lacking = [], [], defaultdict[str, list[str]](list)
    for name, trap in TRAPS.items():
        found = trap.exposure(cluster, release)
        if name in held and not isinstance(found, Diagnosis):
            found = next(iter(held[name].values()))
        if isinstance(found, Diagnosis):
            traps.append(OpenTrap(found, tuple(held.get(name, ())), name in accepted))
        elif isinstance(found, Needs):
            lacking[found.kind] += [] if name in accepted else [name]
        else:
            not_open.append(name)
    doubts = list(dict.fromkeys(_doubts(cluster, release, problems)))
    gaps = [
        f"{listed(names, most=len(names))}: the input lists no {kind}s." for kind, names in lacking.items() if names
    ]
    # Whatever was not read could open any trap.
    return TrapCheck(release.name, tuple(traps), () if doubts else tuple(not_open), (*doubts, *gaps))


def _jobs_held(state: State) -> dict[str, dict[str, Diagnosis]]:
    """By trap, then by job. What holds an undetermined job is not known."""
    held: defaultdict[str, dict[str, Diagnosis]] = defaultdict(dict)
    for group in state.records["podgroup"].values():
        for found in () if causes_of(state, group.ref) else diagnose(state, group):
            held[found.trap.name][job_of(state, group)] = found
    return dict(held)


def _doubts(cluster: ClusterView, release: Release, problems: Iterable[Problem]) -> Iterator[str]:
    if not cluster.configuration.get("configmap"):
        yield f"The input gives the scheduler no configuration, so the default of {release.name} was checked."
    for ref in cluster.state.refusals:
        if ref.startswith(_CHECKED_KINDS):
            yield f"{short_ref(ref)} was refused, so it was not checked as written."
    for problem in problems:
        hides = problem.severity == "warning" and problem.code in (*_NOT_READ, *_OF_CONFIGURATION)
        if hides or problem.code == "assumed-release":
            place = f" ({problem.origin})" if problem.origin else ""
            yield f"{problem.message[0].upper()}{problem.message[1:].removesuffix('.')}{place}."
