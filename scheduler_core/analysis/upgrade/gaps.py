"""What the check could not tell, and what it took for granted."""

from collections import defaultdict
from collections.abc import Iterator

from scheduler_core.analysis.findings import disagreeing_subjects
from scheduler_core.analysis.run import describe_ending
from scheduler_core.analysis.upgrade.configuration import Reading
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import DUMP_DISAGREES
from scheduler_core.wording.causes import how_to_assume
from scheduler_core.wording.phrases import listed, short_ref

# These are findings, or are said here in other words.
_TOLD_ELSEWHERE = ("assumed-release", "assumed-configuration", "approximate-release", "stated-assumptions")
_NOT_AS_VOLCANO = ("conf-unknown-plugin", "conf-duplicate-plugin")
NOT_IN_RELEASE = "-not-in-release"


def unchecked(sides: list[Side]) -> Iterator[str]:
    """Each could hide a finding."""
    new = sides[-1]
    manifests = new.scenario.manifests
    kinds, is_dump = {manifest.kind for manifest in manifests}, any(manifest.dumped for manifest in manifests)
    if is_dump and Reading(new).own_text is None:
        yield "The scheduler's configuration: the dump has no ConfigMap, so each release's default is assumed."
    if is_dump and "queue" not in kinds:
        yield "The queues: the dump has none."
    if "node" not in kinds or kinds.isdisjoint(WORKLOADS):
        yield f"How jobs fare: the input has no {'workloads' if 'node' in kinds else 'nodes'}."
    is_asked = len(sides) > 1 and DUMP_DISAGREES not in sides[0].scenario.settings.assume
    if is_asked and (subjects := disagreeing_subjects(sides[0].at_end.state)):
        names = listed([short_ref(subject.ref) for subject in subjects])
        yield f"How {names} would fare: even on the current release, the replay differs from the dump."
    yield from _undetermined(sides)
    everywhere = _given_by_all(sides)
    for side in sides:
        if side.release.approximate:
            yield f"{side.release.name} is modelled from its source, and was not recorded on real Volcano."
        for run in (run for runs in side.summaries.values() for run in runs if run["ended"] in ("horizon", "loop")):
            yield f"How jobs fare in the end: a run on {side.release.name} {describe_ending(run['ended'], run['end'])}."
            break
        for problem in filter(_is_doubt, _problems(side)):
            only = "" if problem.message in everywhere else f"Only on {side.release.name}: "
            yield only + _sentence(problem)


def _undetermined(sides: list[Side]) -> Iterator[str]:
    jobs: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for run in (run for side in sides for runs in side.summaries.values() for run in runs):
        for job, causes in run["undetermined"].items():
            for code in {cause["code"] for cause in causes} - {DUMP_DISAGREES}:  # that has words of its own
                jobs[code][short_ref(job)] = None
    for code, names in sorted(jobs.items()):
        yield f"How {listed(list(names))} would fare, which is undetermined ({code}). {how_to_assume([code])}"


def assumed(sides: list[Side]) -> Iterator[str]:
    """A warning that only one release gives is a finding."""
    everywhere = _given_by_all(sides)
    for problem in (problem for side in sides for problem in _problems(side)):
        if not _is_doubt(problem) and (problem.severity == "note" or problem.message in everywhere):
            yield _sentence(problem)
    if stated := sides[0].scenario.settings.assume:
        yield f"What you have stated: {', '.join(stated)}."
    yield "Volcano is installed with its default flags, feature gates and webhooks, and its CRDs are upgraded with it."
    yield "Only the jobs in the input are replayed; later ones may meet any change that is listed."


def _given_by_all(sides: list[Side]) -> set[str]:
    return set.intersection(*({problem.message for problem in _problems(side)} for side in sides))


def _is_doubt(problem: Problem) -> bool:
    """Other warnings say what Volcano does. A plugin that it lacks may be a vendor's."""
    is_certain = problem.code.startswith("conf-") or problem.code.endswith(NOT_IN_RELEASE)
    return problem.severity == "warning" and (not is_certain or problem.code in _NOT_AS_VOLCANO)


def _problems(side: Side) -> list[Problem]:
    return [problem for problem in side.run.problems if problem.code not in _TOLD_ELSEWHERE]


def _sentence(problem: Problem) -> str:
    place = f" ({problem.origin})" if problem.origin else ""
    return f"{problem.message[0].upper()}{problem.message[1:].removesuffix('.')}{place}."
