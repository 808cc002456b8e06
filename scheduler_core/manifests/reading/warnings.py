"""Warnings and notes about input that can be run: typos, and what is not simulated."""

from collections import Counter
from collections.abc import Iterator

from scheduler_core.manifests.reading import unsimulated_fields
from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.reading.not_read import in_more_places
from scheduler_core.manifests.scenario import BYPASS_WARNING, Path
from scheduler_core.manifests.schema.annotations import DESCRIBED
from scheduler_core.manifests.schema.checker import Checker
from scheduler_core.manifests.spelling import meant_resource, nearest
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import DEFAULT_SCHEDULER, GROUP_ANNOTATION, QUEUE_ANNOTATION
from scheduler_core.model.pools import POOL_ANNOTATIONS
from scheduler_core.model.problems import Problem
from scheduler_core.model.volumes import VOLUME_TOPOLOGY

_OURS = tuple(key for key in DESCRIBED if key.startswith("playground/"))
_OF_OBJECTS = (
    "playground/real",
    "playground/at",
    "playground/count",
    "playground/every",
    "playground/assumed",
    VOLUME_TOPOLOGY,
    *POOL_ANNOTATIONS,
)
_OF_PODS = tuple(key for key in _OURS if key not in _OF_OBJECTS)
_TEMPLATED = (
    *("vcjob", "job", "deployment", "statefulset", "replicaset", "daemonset", "cronjob", "cronvcjob"),
    *("podgroup", "pytorchjob", "tfjob", "mpijob"),
)
_PLAIN = ("pod", "deployment", "replicaset", "statefulset", "daemonset", "job", "cronjob")
_FOR_VOLCANO = (GROUP_ANNOTATION, QUEUE_ANNOTATION, "scheduling.volcano.sh/group-min-member")
_COMMON_RESOURCES = ("cpu", "memory", "nvidia.com/gpu", "ephemeral-storage")
_NOTES = ("no-pods", "ignored-status")
_CONSEQUENCES = {
    "dra": unsimulated_fields.DRA,
}


class Warnings:
    """Says each thing once, at the first object that it is true of."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()
        self._first: dict[tuple[str, str], tuple[Entry, Path]] = {}
        self._named_groups: set[str | None] = set()
        self._scheduler_names: list[tuple[str, Entry, Path]] = []
        self._unnamed: list[tuple[str, Entry, Path]] = []
        self._groups_of_none: list[Entry] = []

    def inspect(self, entry: Entry, kind: str, checker: Checker) -> None:
        """An object that has been checked."""
        body = entry.body
        for path, spec in checker.pod_specs:
            self._named_groups.add(dig(body, *path[:-1], "metadata", "annotations", GROUP_ANNOTATION))
            if checker.typed_by_hand:
                self._pod_typos(entry, path, spec)
                self._meant_for_volcano(entry, kind, path, spec)
                if path != ("spec",):
                    self._annotation_typos(entry, path[:-1], _OF_OBJECTS, "on the object, not on its pod template")
            if checker.typed_by_hand or (kind == "pod" and "nodeName" not in spec):
                self._dependencies(entry, path, spec)
        for where, message in unsimulated_fields.of_object(kind, body):
            self._warn("unsimulated-field", message, entry, where)
        if not checker.typed_by_hand:
            return
        self._annotation_typos(entry, (), _OF_PODS if kind in _TEMPLATED else (), "on a pod or a pod template")
        self._does_nothing(entry, kind)
        if kind == "vcjob":
            self._scheduler_name(entry, ("spec",), body.get("spec", {}))
        elif kind == "node" and not (dig(body, "status", "allocatable") or dig(body, "status", "capacity")):
            self._warn("empty-node", "this node has no status.allocatable, so no pod with requests fits it", entry)

    def problems(self, scheduler_names: tuple[str, ...]) -> Iterator[Problem]:
        for name, entry, path in self._scheduler_names:
            if name not in scheduler_names and ("volcano" in name.lower() or nearest(name, scheduler_names)):
                message = f"schedulerName is {name}, but Volcano takes only the pods that say `{scheduler_names[0]}`"
                self._warn("scheduler-name", message, entry, path)
        for key, entry, path in self._unnamed if DEFAULT_SCHEDULER not in scheduler_names else ():
            message = f"these pods have {key} but no schedulerName, so kube-scheduler places them and ignores it"
            self._warn(BYPASS_WARNING, f"{message}; add `schedulerName: {scheduler_names[0]}`", entry, path)
        for entry in self._groups_of_none:
            if entry.field("metadata", "name") not in self._named_groups:
                message = f"no pod names this PodGroup in {GROUP_ANNOTATION}; with a minMember of 0 it waits for none"
                self._warn("no-pods", message, entry)
        for (code, message), (entry, path) in self._first.items():
            more = in_more_places(self._counts[code, message] - 1)
            yield Problem("note" if code in _NOTES else "warning", code, message + more, entry.locate(path))

    def _warn(self, code: str, message: str, entry: Entry, path: Path = ()) -> None:
        if len(self._first) < 100 or code.startswith("unsimulated-") or (code, message) in self._first:
            self._counts[code, message] += 1
            self._first.setdefault((code, message), (entry, path))

    def _not_simulated(self, what: str, entry: Entry, path: Path) -> None:
        self._warn(f"unsimulated-{what}", _CONSEQUENCES[what], entry, path)

    def _does_nothing(self, entry: Entry, kind: str) -> None:
        spec = entry.body.get("spec", {})
        if kind == "podgroup" and not spec.get("minMember"):
            self._groups_of_none.append(entry)
        elif kind == "vcjob" and spec.get("tasks") and not any(task.get("replicas") for task in spec["tasks"]):
            message = "this job has 0 replicas, which is also a task's default, so it makes no pods"
            self._warn("no-pods", message, entry, ("spec", "tasks"))
        elif kind in ("deployment", "replicaset", "statefulset") and spec.get("replicas") == 0:
            self._warn("no-pods", "with 0 replicas this makes no pods", entry, ("spec", "replicas"))
        elif kind == "queue" and dig(entry.body, "status", "state") in ("Closed", "Closing"):
            message = "a new Queue's status is ignored, as on a cluster; a step with `command: CloseQueue` closes it"
            self._warn("ignored-status", message, entry, ("status", "state"))

    def _dependencies(self, entry: Entry, path: Path, spec: Body) -> None:
        if spec.get("resourceClaims"):
            self._not_simulated("dra", entry, (*path, "resourceClaims"))
        for where, message in unsimulated_fields.of_pod(spec):
            self._warn("unsimulated-field", message, entry, (*path, *where))

    def _pod_typos(self, entry: Entry, path: Path, spec: Body) -> None:
        self._scheduler_name(entry, path, spec)
        for index, container in enumerate(spec.get("containers", [])):
            for side in ("requests", "limits"):
                for name in container.get("resources", {}).get(side, ()):
                    if name not in _COMMON_RESOURCES and (meant := meant_resource(name, _COMMON_RESOURCES)):
                        where = (*path, "containers", index, "resources", side, name)
                        self._warn(
                            "odd-resource", f"{name} is an unusual resource; did you mean {meant}?", entry, where
                        )

    def _scheduler_name(self, entry: Entry, path: Path, spec: Body) -> None:
        if name := spec.get("schedulerName"):
            self._scheduler_names.append((name, entry, (*path, "schedulerName")))

    def _meant_for_volcano(self, entry: Entry, kind: str, path: Path, spec: Body) -> None:
        """Only of the kinds whose pods get no schedulerName from a controller."""
        if kind in _PLAIN and not spec.get("schedulerName"):
            holders = (dig(entry.body, *at, "metadata", "annotations") or {} for at in (path[:-1], ()))
            if key := next((key for held in holders for key in _FOR_VOLCANO if key in held), None):
                self._unnamed.append((key, entry, path))

    def _annotation_typos(self, entry: Entry, holder: Path, misplaced: tuple[str, ...], belongs: str) -> None:
        for section in ("annotations", "labels"):
            for key in dig(entry.body, *holder, "metadata", section) or ():
                if not key.startswith("playground/"):
                    continue
                if key not in _OURS:
                    hint = f"did you mean {nearest(key, _OURS, 0)}?"
                elif section == "labels":
                    hint = "it belongs under annotations"
                elif key in misplaced:
                    hint = f"it belongs {belongs}"
                else:
                    continue
                self._warn("odd-annotation", f"{key} has no effect; {hint}", entry, (*holder, "metadata", section, key))
