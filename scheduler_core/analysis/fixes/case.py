"""A job that waits, at one moment of one scenario: all that edits are proposed from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from scheduler_core.analysis.targets import Subject, owners
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.history.records import WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Manifest, Path, Scenario
from scheduler_core.model import codes
from scheduler_core.model.objects import Body
from scheduler_core.model.reasons import Reason


class PodSpec(NamedTuple):
    ref: str  # of the document that holds it
    path: Path
    body: Body


@dataclass(frozen=True, eq=False)
class Moment:
    """A scenario's objects at one moment of its run."""

    scenario: Scenario
    state: State

    @cached_property
    def _manifests(self) -> dict[str, list[Manifest]]:
        found: dict[str, list[Manifest]] = {}
        for manifest in self.scenario.manifests:
            if manifest.at <= self.state.at:
                found.setdefault(manifest.ref, []).append(manifest)
        return found

    def manifest(self, ref: str) -> Manifest | None:
        """The one in force."""
        return self._manifests[ref][-1] if ref in self._manifests else None

    def is_updated(self, ref: str) -> bool:
        return len({manifest.at for manifest in self._manifests.get(ref, ())}) > 1

    def body(self, ref: str) -> Body:
        """As admitted, with its defaults; as written if it was refused."""
        record, manifest = self.state.find(ref), self.manifest(ref)
        return self.state.manifest(record) if record else manifest.body if manifest else {}

    def born(self, ref: str) -> int:
        record = self.state.find(ref)
        return record.created if record else 0


@dataclass(frozen=True, eq=False)
class Case(Moment):
    subject: Subject
    blocker: Blocker

    @cached_property
    def allocations(self) -> Allocations:
        return Allocations(self.state)

    @cached_property
    def reasons(self) -> list[Reason]:
        """The blocker and all beneath it, but for the reasons why nobody was evicted."""
        top = self.blocker.reason
        causes = [cause for cause in top.causes if cause not in self.blocker.notes]
        if codes.GROUP_MISSING.matches(top) and (refusal := self.state.refusals.get(top.facts["group"])):
            causes.append(refusal.reason)
        return [top, *(inner for cause in causes for inner in cause.walk())]

    @cached_property
    def protections(self) -> list[tuple[str, Reason]]:
        """With the action that met each."""
        return [(note.by, inner) for note in self.blocker.notes for inner in note.walk()]

    def met(self, *any_of: codes.Entry[Mapping[str, object]]) -> bool:
        return any(codes.is_one_of(reason, *any_of) for reason in self.reasons)

    @property
    def began(self) -> int:
        """When the job came."""
        subject = self.subject
        if refusal := self.state.refusals.get(subject.ref):
            return refusal.at
        return max(
            min((part.created for part in (subject.record, *subject.groups, *subject.pods) if part), default=0), 0
        )

    @property
    def queue(self) -> Record | None:
        return self.state.records["queue"].get(self.blocker.group.data["queue"]) if self.blocker.group else None

    @property
    def waiting_pods(self) -> list[Record]:
        pods = self.state.pods_of(self.blocker.group.name) if self.blocker.group else self.subject.pods
        return [pod for pod in pods if pod.state in WAITING]

    @cached_property
    def sources(self) -> list[Manifest]:
        """The documents that the job's pods come from: the topmost of their owners that the input has."""
        found = {}
        for part in [*self.waiting_pods, *([self.blocker.holder] if self.blocker.holder else [])]:
            line = [manifest for ref in (part.ref, *owners(self.state, part)) if (manifest := self.manifest(ref))]
            for manifest in line[-1:]:
                found[id(manifest.body)] = manifest
        refused = self.manifest(self.subject.ref)
        return list(found.values()) or ([refused] if refused else [])

    @cached_property
    def pod_specs(self) -> list[PodSpec]:
        return [
            PodSpec(one.ref, path, spec)
            for one in self.sources
            for path, spec in _pod_specs(one.body.get("spec"), ("spec",))
        ]


def _pod_specs(value: Any, path: Path) -> Iterator[tuple[Path, Body]]:
    # Spark's two roles have no containers, but take a pod's fields for placement.
    if isinstance(value, dict) and ("containers" in value or path[1:] in (("driver",), ("executor",))):
        yield path, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _pod_specs(inner, (*path, key))
