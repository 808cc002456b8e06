"""A dump as a history."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from scheduler_core.manifests.kinds import CONF_KEY, KINDS
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.paths import Source, source_files
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Manifest, Scenario, Settings, SourceFile
from scheduler_core.model.durations import SECOND
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.model.reach import NO_JOB
from scheduler_core.traces.dumps.claims import Claims
from scheduler_core.traces.dumps.cluster import ALWAYS, cluster_of
from scheduler_core.traces.dumps.families import Families, Family
from scheduler_core.traces.dumps.jobs import past_job
from scheduler_core.traces.dumps.thinning import PodThinner
from scheduler_core.traces.history import History, OtherPod, PastJob, Version
from scheduler_core.traces.roles import SERVICES, kind_name
from scheduler_core.traces.run_times import ENQUEUED_FIRST
from scheduler_core.traces.scenario import scenario_of
from scheduler_core.wording.phrases import counted, listed

_EVICTS = re.compile(r"(?m)^\W*actions\W*:.*(?:preempt|reclaim|shuffle)")
_OF_A_RUN = ("assumed-run-time", "resubmitted", "no-pods")  # notes on running the dump as it stands
_NO_CONFIGURATION = "assumed-configuration"  # every wait rests on it
_COMMAND = "kubectl get nodes,pods,ds,queues,podgroups,vcjob,priorityclasses -A -o yaml"
_CONFIGURATION = "kubectl get configmap volcano-scheduler-configmap -n volcano-system -o yaml"


def read_dump(files: Sequence[SourceFile], release: str | None = None) -> Scenario:
    """Raises InputError."""
    return read_scenario(files, Settings(release), Limits.for_a_dump(), on_item=PodThinner())


def import_dump(files: Source | Iterable[Source], volcano: str | None = None) -> SourceFile:
    """The scenario that replays a dump's jobs; its description says what was assumed. Raises InputError."""
    dump = read_dump(source_files(files, Limits.for_a_dump()), volcano)
    return SourceFile("history.yaml", scenario_of(history_of(dump)).text)


def setting_of(scenario: Scenario, history: History) -> History:
    """The history, with the release and the flags of those manifests, and with what was said on reading them."""
    problems = [problem for problem in scenario.problems if problem.code not in _OF_A_RUN]
    if errors := [problem for problem in problems if problem.severity == "error"]:  # a release that is not known
        raise InputError(errors)
    doubts = {problem.code for problem in problems if problem.reaches != NO_JOB} - {"snapshot-gap"}
    problems = [replace(one, severity="warning") if one.code == _NO_CONFIGURATION else one for one in problems]
    return replace(
        history,
        notes=[*history.notes, *problems, *_left_out(scenario)],
        release=scenario.settings.volcano,
        flags=scenario.flags,
        context=scenario.context,
        unlisted=sorted(KINDS[kind].resource for kind in scenario.unlisted_kinds),
        not_read=[*history.not_read, *(f"what `import` warned of ({code})" for code in sorted(doubts))],
    )


def _left_out(scenario: Scenario) -> Iterator[Problem]:
    for one in scenario.documents:
        if not one.dumped and KINDS[one.kind].workload and one.kind != "daemonset":
            yield Problem("warning", "missing", f"{one.ref} did not come from a cluster, and is left out", one.origin)
    for step in scenario.steps:
        yield Problem("warning", "missing", "this step is left out; give it to `run`, beside the result", step.origin)


def history_of(scenario: Scenario) -> History:
    """Of a dump that has been read and not blanked. Raises InputError."""
    dumped = [one for one in scenario.documents if one.dumped]
    for kind in "node", "pod":
        if not any(one.kind == kind for one in (scenario.documents if kind == "node" else dumped)):
            why = ", whose timestamps tell a job's wait from its run" * (kind == "pod")
            message = f"there are no {kind}s of a cluster here{why}; take a dump with `snapshot`, "
            message += f"or with `{_COMMAND}` and `{_CONFIGURATION}`"
            raise InputError([Problem("error", "unknown-trace", message)])
    claims = Claims(dumped)
    families = Families(dumped, scenario.flags.scheduler_names)
    pods = [*families.other_pods, *(pod for family in families for pod in family.pods)]
    now = max([round(scenario.now.timestamp() * SECOND), *(pod.ended or pod.bound or 0 for pod in pods)])
    evicts = any(_EVICTS.search(one.body["data"][CONF_KEY]) for one in scenario.documents if one.kind == "configmap")
    jobs = [job for family in families if (job := past_job(family, now, evicts))]
    if not jobs:
        raise InputError([Problem("error", "empty", "this dump holds no job that Volcano has scheduled")])
    # A service may be years older than the oldest job that is left.
    batch = [job for job in jobs if kind_name(job.manifest) not in SERVICES]
    unlisted = _unlisted_owners(dumped, families)
    history = History(
        "Jobs from a dump",
        min(job.created for job in batch or jobs),
        max([now, *(job.ended for job in jobs if job.ended)]),
        jobs,
        [*cluster_of(scenario, pods), *(Version(ALWAYS, body) for body in claims.used)],
        [OtherPod(pod.body, pod.bound, pod.ended) for pod in families.other_pods if pod.bound is not None],
        notes=[*_notes(scenario, list(families), jobs, claims), *map(_without_owners, unlisted)],
        not_read=[f"the list of {resource}" for resource in unlisted],
    )
    return setting_of(scenario, history)


def _unlisted_owners(dumped: Sequence[Manifest], families: Iterable[Family]) -> list[str]:
    """A few pods may outlive their jobs. Where there is no job of that kind at all, the dump did not ask for them."""
    lacking = {family.kind for family in families if not family.head and not family.group}
    return sorted(KINDS[kind].resource for kind in lacking.intersection(ENQUEUED_FIRST) - {one.kind for one in dumped})


def _without_owners(resource: str) -> Problem:
    message = (
        f"the dump has pods of {resource}, and none of those. They wait to be enqueued before they have pods, "
        f"so their submissions and waits are not known; add `kubectl get {resource} -A -o yaml`"
    )
    return Problem("warning", "missing", message)


def _notes(scenario: Scenario, families: list[Family], jobs: list[PastJob], claims: Claims) -> Iterator[Problem]:
    message = "jobs that were deleted before the dump are missing, as are nodes that have gone"
    if expiring := sum("ttlSecondsAfterFinished" in job.manifest.get("spec", {}) for job in jobs):
        message += f"; ttlSecondsAfterFinished is set on {counted(expiring, 'job')} of those that are left"
    yield Problem("warning" if expiring else "note", "missing", message)
    yield Problem(
        "note",
        "assumed-unchanged",
        "the queues, the configuration and each node are taken to have been as they are now",
    )
    if kinds := [family.kind for family in families if not family.head and family.kind != "podgroup"]:
        owners = listed(sorted(set(kinds)))
        message = (
            f"the dump lacks the owner of the pods of {counted(len(kinds), 'job')} ({owners}), or it is not simulated"
        )
        yield Problem("note", "assumed-owner", f"{message}; each is replayed as a Volcano Job of those pods")
    if unknown := sum(job.start == "unknown" for job in jobs):
        message = f"the first pods of {counted(unknown, 'job')} are gone, so the dump does not show those waits"
        yield Problem("note", "unknown-start", message)
    if claims.lacking:
        message = f"the dump lacks the claims {listed(sorted(claims.lacking))}, or their volumes"
        yield Problem("note", "assumed-volumes", f"{message}; every node is taken to have reached them")
