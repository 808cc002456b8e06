"""The user's files under an edit, together with what that edit would change on a cluster."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from scheduler_core.analysis.fixes.case import Case, Moment
from scheduler_core.analysis.fixes.changes import Change, Configure, Create, Delete, OpenQueue, Update
from scheduler_core.analysis.fixes.dependents import MIN_MEMBER, dependent_changes
from scheduler_core.analysis.fixes.patches import edited
from scheduler_core.manifests.editing.editor import CONF, Editor
from scheduler_core.manifests.kinds import KINDS, kind_of, make_ref, new_manifest
from scheduler_core.manifests.missing.objects import assumed
from scheduler_core.manifests.reading.entries import CONF_NAME, CONF_NAMESPACE
from scheduler_core.manifests.scenario import Path
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body

# Kinds whose controller rolls a new template out. Other workloads take only the fields below once they exist.
_PATCHABLE = (
    "deployment",
    "statefulset",
    "daemonset",
    "leaderworkerset",
    "podgroup",
    "cronjob",
    "cronvcjob",
    "jobtemplate",
)
_MUTABLE = {"vcjob": ("minAvailable", "replicas"), "pod": ("tolerations", "schedulingGates"), "job": MIN_MEMBER[-1:]}


class Size(IntEnum):
    """How far an edit reaches."""

    SPELLING = 0
    OBJECT = 1  # adds what is missing, or removes what is dead
    JOB = 2
    QUEUE = 3
    NODES = 4
    CONFIGURATION = 5
    WHOLE_ACTION = 6  # drops one, and so all the good that it does
    HARDWARE = 7
    RELEASE = 8
    UNRELEASED = 12


@dataclass(frozen=True)
class Edit:
    title: str
    apply: Callable[["Draft"], None]
    note: str | None = None


@dataclass(frozen=True)
class Proposal:
    kind: str
    about: str  # with the kind, what tells it from other proposals
    size: Size
    edits: Sequence[Edit]  # ever larger versions of one edit; the first that works is taken
    seeks_all_pods: bool = False  # if that leaves pods waiting, the first that places them all is offered too
    estimate: int | None = None  # the index of the edit that is likely to be the first that works

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.about


def single(kind: str, size: Size, title: str, apply: Callable[["Draft"], None], note: str | None = None) -> Proposal:
    return Proposal(kind, title, size, [Edit(title, apply, note)])


def setting(ref: str, changes: dict[Path, Any]) -> Callable[["Draft"], None]:
    """None removes a field."""
    return lambda draft: draft.set(ref, changes)


def set_all(changes: dict[str, dict[Path, Any]], draft: "Draft") -> None:
    draft.set_all(changes)


class ClusterDraft:
    """The objects in `live` are on a cluster, so their text stays: what changes them is replayed as steps.

    With `unedited`, one that must be made anew is made as it was. That shows whether the edit is needed at all.
    """

    def __init__(self, case: Moment, editor: Editor, live: Collection[str] = (), unedited: bool = False) -> None:
        self.case, self.editor = case, editor
        self._live, self._unedited = live, unedited
        self._changes: dict[tuple[type, str], Change] = {}

    @property
    def changes(self) -> list[Change]:
        return [one for one in self._changes.values() if not _changes_nothing(one)]

    def set(self, ref: str, changes: dict[Path, Any]) -> None:
        self.set_all({ref: changes})

    def set_all(self, changes: dict[str, dict[Path, Any]]) -> None:
        self.editor.set_all([field for ref, fields in changes.items() for field in self._prepare(ref, fields)])

    def _prepare(self, ref: str, changes: dict[Path, Any]) -> Iterator[tuple[str, Path, Any]]:
        """Does all but set the fields of a document, which it gives."""
        case, manifest = self.case, self.case.manifest(ref)
        update = self._update(ref, changes)
        for change in (update, *dependent_changes(case, update)):
            self.record(change)
        if update.at is not None:
            return
        if manifest is None:  # a queue that every cluster has
            self.editor.add(edited(new_manifest("queue", ref.partition("/")[2]), changes))
            return
        target = f"{ref}@{format_duration(manifest.at)}" if case.is_updated(ref) else ref
        for path, value in changes.items():
            if value is None:
                self.editor.remove(target, path)
            else:
                yield target, path, value

    def _update(self, ref: str, changes: dict[Path, Any]) -> Update:
        """All edits of one object add up to one update."""
        case, kind, manifest = self.case, ref.partition("/")[0], self.case.manifest(ref)
        earlier = self._changes.get((Update, ref))
        if not isinstance(earlier, Update):
            # Edits of a workload are proposed from its manifest, which lacks what admission adds.
            as_written = manifest and (manifest.dumped or KINDS[kind].workload) and not case.edited_at(ref)
            before = manifest.body if manifest and as_written else case.body(ref)
            earlier = Update(ref, before, before)
        mutable = {path: value for path, value in changes.items() if _is_mutable(kind, path)}
        in_place = earlier.in_place and mutable == changes and ref not in case.state.refusals
        at = self._time_of_step(ref, in_place) if earlier.at is None else earlier.at
        written = mutable if self._unedited and at is not None else changes
        return Update(ref, earlier.before, edited(earlier.after, written), in_place, at)

    def _time_of_step(self, ref: str, in_place: bool) -> int | None:
        """After all that the input does to the object. None if editing its manifest will do."""
        case, manifest, steps = self.case, self.case.manifest(ref), self.case.edited_at(ref)
        if manifest is None:
            return max([0, case.born(ref), *steps]) if steps or not ref.startswith("queue/") else None
        is_copy = manifest.name != manifest.body["metadata"]["name"] and not KINDS[manifest.kind].workload
        if (manifest.dumped and ref in self._live) or (in_place and (steps or is_copy)):
            return max([manifest.at, *steps])
        return None

    def add(self, document: Body, on_cluster: bool = True) -> None:
        self.editor.add(document)
        kind, metadata = kind_of(document["apiVersion"], document["kind"]), document["metadata"]
        if kind and on_cluster:
            self.record(Create(make_ref(kind.name, metadata.get("namespace", ""), metadata["name"]), document))

    def delete(self, ref: str, at: int, force: bool = False) -> None:
        self.record(Delete(ref, at, force))

    def open_queue(self, ref: str, at: int) -> None:
        self.record(OpenQueue(ref, at))

    def step(self, at: int, step: Body) -> None:
        self.editor.add_step({"at": format_duration(at), **step})

    def configure(self, change: Callable[[Body], Body]) -> None:
        """`change` is given the scheduler's configuration, and returns a new one."""
        active = [m for m in self.case.scenario.manifests if m.kind == "configmap" and m.at <= self.case.state.at]
        target = f"{CONF}@{format_duration(active[-1].at)}" if active else CONF
        ref = active[-1].ref if active else make_ref("configmap", CONF_NAMESPACE, CONF_NAME)
        before = self.editor.get(target) or {}
        after = change(before)
        self.editor.replace(target, after)
        if not active:  # the editor has added the default one
            self.editor.replace(ref, assumed(self.editor.get(ref)))
        if isinstance(earlier := self._changes.get((Configure, ref)), Configure):
            before = earlier.before
        self.record(Configure(ref, before, after, text=self.editor.conf_text(target)))

    def record(self, change: Change) -> None:
        self._changes[type(change), change.ref] = change


class Draft(ClusterDraft):
    """One that is made for a job that waits."""

    case: Case


def _is_mutable(kind: str, path: Path) -> bool:
    if not KINDS[kind].workload or kind in _PATCHABLE:
        return True
    return path[-1] in ("suspend", *_MUTABLE.get(kind, ())) or (kind, path) == ("vcjob", ("spec", "priorityClassName"))


def _changes_nothing(change: Change) -> bool:
    return isinstance(change, Update) and change.in_place and not change.differences
