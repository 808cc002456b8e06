"""What the check could not tell, and what it took for granted."""

from collections.abc import Iterator

from scheduler_core.analysis.run import describe_ending
from scheduler_core.analysis.upgrade.configuration import Reading
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.problems import Problem

# These are findings, or are said here in other words.
_TOLD_ELSEWHERE = ("assumed-release", "assumed-configuration", "approximate-release")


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
    for side in sides:
        if side.release.approximate:
            yield f"{side.release.name} is modelled from its source, and was not recorded on real Volcano."
        for run in (run for runs in side.summaries.values() for run in runs if run["ended"] in ("horizon", "loop")):
            yield f"How jobs fare in the end: a run on {side.release.name} {describe_ending(run['ended'], run['end'])}."
            break
        yield from (_sentence(problem) for problem in _problems(side) if is_about_the_playground(problem))


def assumed(sides: list[Side]) -> Iterator[str]:
    for side in sides:
        yield from (_sentence(problem) for problem in _problems(side) if not is_about_the_playground(problem))
    yield "Volcano is installed with its default flags, feature gates and webhooks, and its CRDs are upgraded with it."
    yield "Only the jobs in the input are replayed; later ones may meet any change that is listed."


def is_about_the_playground(problem: Problem) -> bool:
    """A warning about the configuration says what Volcano does with it, unless the plugin may be a vendor's."""
    is_certain = problem.code.startswith("conf-") and problem.code not in (
        "conf-unknown-plugin",
        "conf-duplicate-plugin",
    )
    return problem.severity == "warning" and not is_certain


def _problems(side: Side) -> list[Problem]:
    return [problem for problem in side.run.problems if problem.code not in _TOLD_ELSEWHERE]


def _sentence(problem: Problem) -> str:
    place = f" ({problem.origin})" if problem.origin else ""
    return f"{problem.message[0].upper()}{problem.message[1:].removesuffix('.')}{place}."
