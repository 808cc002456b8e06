"""Chooses how to export a scenario, by writing out each way and replaying that text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scheduler_core.analysis.reports.applicable import applicable_configuration, for_kwok
from scheduler_core.analysis.reports.documents import scenario_text
from scheduler_core.analysis.reports.staging import Staging
from scheduler_core.analysis.reports.verdict import Verdict, judge
from scheduler_core.analysis.run import Run, simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.missing.storage import assumed_storage
from scheduler_core.manifests.reading.entries import CONF_NAME, CONF_NAMESPACE, conf_map
from scheduler_core.manifests.reading.storage import dump_gaps
from scheduler_core.manifests.scenario import Manifest, Scenario, Settings, SourceFile
from scheduler_core.model.problems import InputError
from scheduler_core.model.volumes import STORAGE_CLASS
from scheduler_core.simulation.loading import load


@dataclass(frozen=True)
class Rehearsal:
    staged: Scenario
    text: str  # what was replayed
    verdict: Verdict
    settled: int = 0  # when the replay did, if it did


def rehearse(scenario: Scenario, staging: Staging) -> Rehearsal:
    """The first way that differs in nothing from the input; failing that, the nearest."""
    given, tried = simulate(scenario), []
    for pinned in dict.fromkeys(_ways(given, staging)):
        tried.append(_replayed(given, _staged(scenario, staging, pinned)))
        if not tried[-1].verdict.differences:
            break
    return min(tried, key=lambda rehearsal: rehearsal.verdict.faults)


def unrehearsed(scenario: Scenario, staging: Staging, why: str) -> Rehearsal:
    staged = _staged(scenario, staging, _pinnable(scenario, staging))
    verdict = Verdict(None, f"Cannot tell whether it keeps the problem: {why}, so it was not replayed.")
    return Rehearsal(staged, scenario_text(_as_played(staged), "export"), verdict)


def _staged(scenario: Scenario, staging: Staging, pinned: frozenset[str]) -> Scenario:
    staged = staging.staged(pinned)
    storage = assumed_storage(staged.manifests, dump_gaps(scenario.manifests))
    return replace(staged, manifests=(*staged.manifests, *storage))


def _ways(given: Run, staging: Staging) -> Iterator[frozenset[str]]:
    """Which workloads to pin. One that waits or loses pods may need its controller."""
    pinnable = _pinnable(given.scenario, staging)
    upset = {job.ref for job in jobs_of(given.state()) if job.waits or job.evictions} | _named(given.scenario)
    yield pinnable.difference(map(staging.root, upset))
    yield pinnable
    yield frozenset()


def _pinnable(scenario: Scenario, staging: Staging) -> frozenset[str]:
    """What the input names must be there under that name."""
    return frozenset(staging.under_way - {ref for ref in _named(scenario) if not ref.startswith(("pod/", "podgroup/"))})


def _named(scenario: Scenario) -> set[str]:
    updated = {manifest.ref for manifest in scenario.manifests if not manifest.dumped}
    return updated | {step.target for step in scenario.steps} | {claim.target for claim in scenario.expectations}


def _replayed(given: Run, staged: Scenario) -> Rehearsal:
    text = scenario_text(_as_played(staged), "export")
    try:
        run = simulate(load([SourceFile("scenario.yaml", text)], limits=staged.limits))
    except InputError as error:
        fault = f"It cannot be read: {error.problems[0].message}."
        verdict = Verdict(None, "The export could not be replayed.", (fault,), (len(staged.manifests), 1))
        return Rehearsal(staged, text, verdict)
    return Rehearsal(staged, text, judge(given, run), run.outcome.at if run.outcome.ended == "settled" else 0)


def _as_played(staged: Scenario) -> Scenario:
    """A real release has no switches, and the cluster of run.sh has no autoscaler and no provisioner."""
    manifests = {(one.ref, one.at): one for one in map(_as_applied, staged.manifests)}
    settings = Settings(staged.settings.volcano, seed=staged.settings.seed, until=staged.settings.until)
    configmap = f"configmap/{CONF_NAMESPACE}/{CONF_NAME}"
    return replace(
        staged,
        manifests=tuple(manifests.values()),
        steps=tuple(
            replace(one, target=configmap) if one.target.startswith("configmap/") else one for one in staged.steps
        ),
        settings=replace(settings, assume=staged.settings.assume),
        pools=(),
    )


def _as_applied(manifest: Manifest) -> Manifest:
    if manifest.kind == "configmap":
        body = conf_map(applicable_configuration(manifest.body["data"][CONF_KEY]))
        return replace(manifest, namespace=CONF_NAMESPACE, name=CONF_NAME, body=body)
    idle = {"provisioner": "kubernetes.io/no-provisioner"} if manifest.kind == STORAGE_CLASS else {}
    return replace(manifest, body=for_kwok(manifest) | idle)
