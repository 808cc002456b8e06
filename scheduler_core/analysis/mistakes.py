"""Manifests that a cluster accepts, and that do not do what they seem to ask for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import Any, Literal

from scheduler_core.admission.quota import meant_cap
from scheduler_core.history.records import FINISHED, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import Path
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import DEFAULT_SCHEDULER, GROUP_ANNOTATION, QUEUE_ANNOTATION, VOLCANO_SCHEDULER
from scheduler_core.model.spark import SparkSettings
from scheduler_core.wording.phrases import listed, short_ref

_MIN_MEMBER = "scheduling.volcano.sh/group-min-member"
_ASKING_FOR_VOLCANO = (GROUP_ANNOTATION, QUEUE_ANNOTATION, _MIN_MEMBER)
_TEMPLATES: dict[str, Path] = {
    "pod": (),
    **dict.fromkeys(("deployment", "replicaset", "statefulset", "job"), ("spec", "template")),
    "cronjob": ("spec", "jobTemplate", "spec", "template"),
}
_ONE_BY_ONE = "default-scheduler places its pods one by one, with no gang and no queue"


@dataclass(frozen=True)
class Mistake:
    kind: Literal["not-gang-scheduled", "no-effect"]
    ref: str
    title: str
    cause: str
    remedy: str  # an imperative, without its full stop
    changes: dict[str, dict[Path, Any]] = field(default_factory=dict)  # by reference; None removes a field

    @property
    def text(self) -> str:
        return f"{self.cause} {self.remedy}."


def mistakes(state: State) -> Iterator[Mistake]:
    workloads, recall = _Workloads(state), cache(state.recall)  # a gang's pods all ask for one owner
    gone = (record for record in state.gone.values() if record.kind in WORKLOADS and not state.find(record.ref))
    for record in chain(*(state.records[kind].values() for kind in sorted(WORKLOADS)), gone):
        if (
            not ((owner := record.data.get("owner")) and recall(owner))
            and record.data.get("firstState") not in FINISHED
        ):
            yield from workloads.check(record)
    for quota in state.records["resourcequota"].values():
        yield from _idle_caps(quota, dig(state.manifest(quota), "spec", "hard") or {})


def _idle_caps(quota: Record, hard: Body) -> Iterator[Mistake]:
    for name in hard:
        if (meant := meant_cap(name)) and meant not in hard:
            title = f"{short_ref(quota.ref)} does not cap {name.removeprefix('limits.')}"
            cause = f"Kubernetes charges no pod to {name}, so pods are admitted past it."
            yield Mistake("no-effect", quota.ref, title, cause, f"Name it {meant}")


class _Workloads:
    def __init__(self, state: State) -> None:
        self._state = state
        self._last_faultless: tuple[str, str | None] | None = None
        scheduler = state.find("scheduler/volcano")
        self._names: list[str] = (scheduler and scheduler.data.get("schedulerNames")) or [VOLCANO_SCHEDULER]

    def check(self, record: Record) -> Iterator[Mistake]:
        if (
            alike := (record.data["manifest"], record.owner)
        ) == self._last_faultless and record.kind == "pod":  # copies come in a row
            return
        found = list(self._mistakes_in(record))
        self._last_faultless = None if found else alike
        yield from found

    def _mistakes_in(self, record: Record) -> Iterator[Mistake]:
        body = self._state.manifest(record)
        spec = body.get("spec") or {}
        if record.kind in _TEMPLATES:
            yield from self._plain(record, body, _TEMPLATES[record.kind])
        elif record.kind == "vcjob":
            yield from self._vcjob(record, spec)
        elif record.kind == "trainjob":
            yield from self._train_job(record, spec)
        elif record.kind == "sparkapplication":
            yield from self._spark(record, spec)
        elif record.kind == "leaderworkerset":
            paths: list[Path] = [("spec", "leaderWorkerTemplate", f"{role}Template") for role in ("leader", "worker")]
            yield from self._unnamed(record, body, paths, "LeaderWorkerSet does not set schedulerName")
        elif record.kind in ("pytorchjob", "tfjob"):
            key = f"{record.kind.removesuffix('job')}ReplicaSpecs"
            paths = [("spec", key, role, "template") for role in spec.get(key) or ()]
            named = [path for path in paths if dig(body, *path, "spec", "schedulerName")]
            yield from self._unnamed(record, body, named, "The operator keeps the schedulerName that a template has")

    def _bypasses(self, scheduler: str | None) -> bool:
        """A pod that names any third scheduler waits, and is found for that."""
        return (scheduler or DEFAULT_SCHEDULER) == DEFAULT_SCHEDULER and DEFAULT_SCHEDULER not in self._names

    def _scheduler_names(self, body: Body, templates: list[Path]) -> dict[Path, Any]:
        specs = {path: dig(body, *path, "spec") for path in templates}
        bypassing = (path for path, spec in specs.items() if spec and self._bypasses(spec.get("schedulerName")))
        return {(*path, "spec", "schedulerName"): self._names[0] for path in bypassing}

    def _unnamed(self, record: Record, body: Body, templates: list[Path], lead: str) -> Iterator[Mistake]:
        if changes := self._scheduler_names(body, templates):
            remedy = f"Set schedulerName: {self._names[0]} in its {'spec' if record.kind == 'pod' else 'pod template'}"
            yield _never_reaches(record, f"{lead}, so {_ONE_BY_ONE}.", remedy, {record.ref: changes})

    def _plain(self, record: Record, body: Body, template: Path) -> Iterator[Mistake]:
        bound_by_hand = dig(body, "spec", "nodeName") and "uid" not in body["metadata"]
        if record.kind == "pod" and (record.owner or bound_by_hand):
            return
        holder, in_template = template[:-2], dig(body, *template, "metadata", "annotations") or {}
        own = dig(body, *holder, "metadata", "annotations") or {}
        if asked := [key for key in _ASKING_FOR_VOLCANO if key in own or key in in_template]:
            lead = f"It has {listed(asked)}, but not Volcano's schedulerName"
            if found := list(self._unnamed(record, body, [template], lead)):
                yield from found
            elif template and _MIN_MEMBER in in_template and _MIN_MEMBER not in own and GROUP_ANNOTATION not in asked:
                cause = f"Volcano reads {_MIN_MEMBER} on the workload, not on its pod template, so its minMember is 1."
                changes: dict[Path, Any] = {(*holder, "metadata", "annotations", _MIN_MEMBER): in_template[_MIN_MEMBER]}
                yield _no_gang(record, cause, "Put that annotation on the workload itself", {record.ref: changes})

    def _vcjob(self, record: Record, spec: Body) -> Iterator[Mistake]:
        holders: list[Path] = [("tasks", index, "template", "spec") for index in range(len(spec.get("tasks") or ()))]
        stated = {path: dig(spec, *path, "schedulerName") for path in ((), *holders)}
        if any((name := stated[path] or stated[()]) and self._bypasses(name) for path in holders):
            changes = {("spec", *path, "schedulerName"): self._names[0] for path, name in stated.items() if name}
            cause = f"Its schedulerName is {DEFAULT_SCHEDULER}, which places its pods one by one, with no gang."
            yield _never_reaches(record, cause, f"Set schedulerName: {self._names[0]}", {record.ref: changes})

    def _spark(self, record: Record, spec: Body) -> Iterator[Mistake]:
        if not spec.get("batchScheduler"):
            settings, remedy = SparkSettings(spec), f"Set batchScheduler: {VOLCANO_SCHEDULER}"
            changes: dict[str, dict[Path, Any]] = {record.ref: {("spec", "batchScheduler"): VOLCANO_SCHEDULER}}
            if self._bypasses(settings.scheduler_name("driver")):
                yield _never_reaches(record, f"It has no batchScheduler, so {_ONE_BY_ONE}.", remedy, changes)
            elif "batchSchedulerOptions" in spec:
                cause = "It has no batchScheduler, so the operator makes no PodGroup from its batchSchedulerOptions."
                yield _no_gang(record, cause, remedy, changes)

    def _train_job(self, record: Record, spec: Body) -> Iterator[Mistake]:
        name, local = dig(spec, "runtimeRef", "name"), dig(spec, "runtimeRef", "kind") == "TrainingRuntime"
        ref = f"trainingruntime/{record.namespace}/{name}" if local else f"clustertrainingruntime/{name}"
        if not (runtime := self._state.recall(ref)):
            return
        body, jobs = self._state.manifest(runtime), ("spec", "template", "spec", "replicatedJobs")
        count = len(dig(body, *jobs) or ())
        changes = self._scheduler_names(body, [(*jobs, n, "template", "spec", "template") for n in range(count)])
        lacks = [f"schedulerName: {self._names[0]} in its pod templates"] if changes else []
        found, result = (_never_reaches, _ONE_BY_ONE) if changes else (_no_gang, "its pods start one by one")
        if dig(body, "spec", "podGroupPolicy", "volcano") is None:
            changes["spec", "podGroupPolicy"] = {"volcano": {}}
            lacks.insert(0, "podGroupPolicy.volcano")
        if lacks:
            cause = f"Its runtime {name} lacks {listed(lacks)}, so {result}."
            yield found(record, cause, f"Add {'both' if lacks[1:] else 'that'} to {short_ref(ref)}", {ref: changes})


def _never_reaches(record: Record, cause: str, remedy: str, changes: dict[str, dict[Path, Any]]) -> Mistake:
    title = f"{short_ref(record.ref)} never reaches Volcano"
    return Mistake("not-gang-scheduled", record.ref, title, cause, remedy, changes)


def _no_gang(record: Record, cause: str, remedy: str, changes: dict[str, dict[Path, Any]]) -> Mistake:
    title = f"{short_ref(record.ref)} is not gang-scheduled"
    return Mistake("not-gang-scheduled", record.ref, title, cause, remedy, changes)
