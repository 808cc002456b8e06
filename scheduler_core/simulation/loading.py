"""From files to a scenario that can be run."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.missing.unlisted import with_unlisted
from scheduler_core.manifests.reading.installation import UNKNOWN_RELEASE
from scheduler_core.manifests.reading.paths import Source, source_files
from scheduler_core.manifests.reading.reader import collector_paused, read_scenario
from scheduler_core.manifests.reading.releases import release_warnings
from scheduler_core.manifests.scenario import Path, Scenario, Settings, Step
from scheduler_core.manifests.yaml.repeated_keys import without_repeated_keys
from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.releases import RELEASES, Release, resolve_release, version_of
from scheduler_core.scheduler.conf.reader import parse_config
from scheduler_core.scheduler.policies import Policies
from scheduler_core.sharing.bodies import blank_scenario
from scheduler_core.sharing.declarations import Declarations
from scheduler_core.simulation.outside import Configured


def load(files: Source | Iterable[Source], settings: Settings | None = None, limits: Limits | None = None) -> Scenario:
    """Raises InputError with every error found. Warnings and notes are in the scenario's `problems`."""
    limits = limits or Limits.from_environment()
    scenario = with_unlisted(read_scenario(source_files(files, limits), settings, limits))
    if unknown := [problem for problem in scenario.problems if problem.code == UNKNOWN_RELEASE]:
        raise InputError(unknown)
    release = resolve_release(scenario.settings.volcano, scenario.settings.behaviour)
    found = [*_release_notes(release), *release_warnings(scenario, release)]
    policies = Policies.of(release)
    code = configured(scenario)
    found += code.problems()
    # A dump's scheduler has rejected it already, and goes on with another.
    of_dump = {m.body["data"][CONF_KEY] for m in scenario.manifests if m.kind == "configmap" and m.dumped}
    for text, locate in configurations(scenario):
        for flaw in parse_config(text, policies, scenario.settings.packages)[1]:
            severity = "warning" if text in of_dump else flaw.severity
            found.append(Problem(severity, flaw.code, flaw.message, locate(("data", CONF_KEY, *flaw.path))))
    if errors := [problem for problem in found if problem.severity == "error"]:
        raise InputError(errors)
    with collector_paused():
        scenario = blank_scenario(scenario, Declarations.of(code.kinds))
    if assumed := scenario.settings.assume:
        found.append(
            Problem("note", "stated-assumptions", f"the result holds if these assumptions do: {', '.join(assumed)}")
        )
    problems = (problem.given(assumed) for problem in (*found, *scenario.problems))
    return replace(scenario, problems=tuple(dict.fromkeys(problems)))


def configured(scenario: Scenario) -> Configured:
    """Raises InputError."""
    settings = scenario.settings
    policies = Policies.of(resolve_release(settings.volcano, settings.behaviour))
    texts = [text for text, _ in configurations(scenario)]
    if not any(manifest.kind == "configmap" and manifest.at <= 0 for manifest in scenario.manifests):
        texts.append(policies.contents.default_configuration)
    return Configured.by(texts, policies, settings.packages)


def configurations(scenario: Scenario) -> Iterator[tuple[str, Callable[[Path], Origin]]]:
    for manifest in scenario.manifests:
        if manifest.kind == "configmap":
            yield manifest.body["data"][CONF_KEY], manifest.locate
    for step in scenario.steps:
        text = ((step.patch or {}).get("data") or {}).get(CONF_KEY)
        if step.target.startswith("configmap/") and isinstance(text, str):
            yield without_repeated_keys(text), partial(_line_of_step, step)


def _line_of_step(step: Step, path: Path) -> Origin:
    return step.origin


def _release_notes(release: Release) -> Iterator[Problem]:
    if release.approximate:
        version = version_of(release.name)
        newest = next(name for name in RELEASES if version_of(name)[:2] == version[:2])
        was_read = version < version_of(newest) or release.name == newest
        source = "its source" if was_read else f"the source of {newest}"
        message = f"Volcano {release.name} is modelled from {source}, and was not recorded on a real cluster"
        yield Problem("note", "approximate-release", message)
