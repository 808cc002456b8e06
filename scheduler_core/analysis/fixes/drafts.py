"""The user's files under an edit, together with what that edit would change on a cluster."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from scheduler_core.analysis.fixes.case import Case, Moment
from scheduler_core.analysis.fixes.changes import Change, Configure, Create, Delete, OpenQueue, Update
from scheduler_core.analysis.resubmit import as_new, owner_refs
from scheduler_core.manifests.editing.editor import CONF, Editor
from scheduler_core.manifests.editing.rewriting import with_value
from scheduler_core.manifests.kinds import KINDS, kind_of, make_ref
from scheduler_core.manifests.missing.objects import assumed
from scheduler_core.manifests.reading.entries import CONF_NAME, CONF_NAMESPACE
from scheduler_core.manifests.scenario import Path
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, dig
from scheduler_core.sharing.bodies import without_unread
from scheduler_core.wording.phrases import short_ref

# Kinds whose controller rolls a new template out. Others take only the fields below once they exist.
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
_MUTABLE = {"vcjob": ("minAvailable", "replicas"), "pod": ("tolerations", "schedulingGates")}


class Size(IntEnum):
    """How far an edit reaches."""

    SPELLING = 0
    OBJECT = 1  # adds what is missing, or removes what is dead
    JOB = 2
    QUEUE = 3
    NODES = 4
    CONFIGURATION = 5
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
    def __init__(self, case: Moment, editor: Editor) -> None:
        self.case, self.editor = case, editor
        self._changes: dict[tuple[type, str], Change] = {}

    @property
    def changes(self) -> list[Change]:
        return list(self._changes.values())

    def set(self, ref: str, changes: dict[Path, Any]) -> None:
        self.set_all({ref: changes})

    def set_all(self, changes: dict[str, dict[Path, Any]]) -> None:
        self.editor.set_all([field for ref, fields in changes.items() for field in self._prepare(ref, fields)])

    def _prepare(self, ref: str, changes: dict[Path, Any]) -> Iterator[tuple[str, Path, Any]]:
        """Does all but set the fields of a document, which it gives."""
        case, kind = self.case, ref.partition("/")[0]
        manifest, patch = case.manifest(ref), self._merge_patch(ref, changes)
        patchable = not KINDS[kind].workload or kind in _PATCHABLE or all(_is_mutable(kind, path) for path in changes)
        patchable = patchable and ref not in case.state.refusals
        labels = record.data.get("labels", {}) if kind == "node" and (record := case.state.find(ref)) else None
        patched = [step.at for step in case.scenario.steps if step.edits(ref, labels)]
        patched = [at for at in patched if at <= case.state.at]
        # Edits of a workload are proposed from its manifest, which lacks what admission adds.
        before = manifest.body if manifest and KINDS[kind].workload and not patched else case.body(ref)
        self._update(ref, before, changes, patchable)
        if manifest is None and kind == "queue" and not patched:  # one that every cluster has
            head = {"apiVersion": KINDS[kind].api_version, "kind": "Queue", "metadata": {"name": ref.partition("/")[2]}}
            self.editor.add(head | patch)
        elif patchable and (patched or manifest is None or self._is_shared_or_live(ref)):
            born = manifest.at if manifest else max(case.born(ref), 0)
            self.step(max([born, *patched]), {"patch": short_ref(ref), "with": patch})
        else:
            target = f"{ref}@{format_duration(manifest.at)}" if manifest and case.is_updated(ref) else ref
            if manifest and manifest.dumped and KINDS[kind].workload:
                self._resubmit(ref)
            for path, value in changes.items():
                if value is None:
                    self.editor.remove(target, path)
                else:
                    yield target, path, value

    def add(self, document: Body, on_cluster: bool = True) -> None:
        self.editor.add(document)
        kind, metadata = kind_of(document["apiVersion"], document["kind"]), document["metadata"]
        if kind and on_cluster:
            self._record(Create(make_ref(kind.name, metadata.get("namespace", ""), metadata["name"]), document))

    def delete(self, ref: str, at: int, force: bool = False) -> None:
        self.step(at, {"delete": short_ref(ref)} | ({"force": True} if force else {}))
        self._record(Delete(ref, force))

    def open_queue(self, ref: str, at: int) -> None:
        self.step(at, {"command": "OpenQueue", "target": short_ref(ref)})
        self._record(OpenQueue(ref))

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
        self._record(Configure(ref, before, after, text=self.editor.conf_text(target)))

    def _record(self, change: Change) -> None:
        self._changes[type(change), change.ref] = change

    def _update(self, ref: str, before: Body, changes: dict[Path, Any], in_place: bool) -> None:
        """All edits of one object add up to one update."""
        earlier = self._changes.get((Update, ref))
        if not isinstance(earlier, Update):
            earlier = Update(ref, before, before)
        self._record(Update(ref, earlier.before, _edited(earlier.after, changes), earlier.in_place and in_place))

    def _is_shared_or_live(self, ref: str) -> bool:
        """One of several copies of a node, or a dumped workload, whose controller must see the change happen."""
        manifest = self.case.manifest(ref)
        assert manifest
        if KINDS[manifest.kind].workload:
            return manifest.dumped and manifest.kind not in ("pod", "podgroup")
        return bool(manifest.name != manifest.body["metadata"]["name"])

    def _merge_patch(self, ref: str, changes: dict[Path, Any]) -> Body:
        """A merge patch replaces a list whole, so it carries all of any list that a path leads through."""
        edited, patch = _edited(self.case.body(ref), changes), Body()
        if ref.partition("/")[0] in _PATCHABLE:  # to the other kinds, a blank field that goes is a forbidden change
            edited = without_unread(edited)
        for path in changes:
            reach = next((depth for depth, key in enumerate(path) if isinstance(key, int)), len(path))
            patch = with_value(patch, path[:reach], dig(edited, *path[:reach]))
        return patch

    def _resubmit(self, ref: str) -> None:
        """Makes a dumped workload a new one, and takes out what it had made."""
        doomed = {ref}
        for manifest in self.case.scenario.manifests:  # owners come first
            if manifest.dumped and manifest.ref != ref and doomed.intersection(owner_refs(manifest)):
                doomed.add(manifest.ref)
                self.editor.delete(manifest.ref)
        for manifest in self.case.scenario.manifests:
            if manifest.kind == "resourcequota" and manifest.dumped and manifest.namespace == ref.split("/")[1]:
                self.editor.remove(manifest.ref, ("status", "used"))  # it counts what has just been taken out
        body = as_new(self.editor.get(ref))
        self.editor.replace(ref, body)


class Draft(ClusterDraft):
    """One that is made for a job that waits."""

    case: Case


def _is_mutable(kind: str, path: Path) -> bool:
    return path[-1] in _MUTABLE.get(kind, ()) or (kind, path) == ("vcjob", ("spec", "priorityClassName"))


def _edited(body: Body, changes: dict[Path, Any]) -> Body:
    for path, value in changes.items():
        body = with_value(body, path, value)
    return body
