"""What Deployments, ReplicaSets and StatefulSets share: they claim dependents by a selector, and wait for pods."""

from collections.abc import Iterable
from typing import ClassVar

from scheduler_core.controllers.kubernetes.availability import Availability
from scheduler_core.controllers.runtime.workload import Workload, is_ready
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Body, Object, given
from scheduler_core.model.pods import Pod
from scheduler_core.model.selectors import matches_labels


class Replicated(Workload):
    CLAIMS: ClassVar[str] = "pod"  # the kind that its selector chooses among

    def restore(self, status: Body) -> None:
        self.availability = Availability(self)
        self._to_review = dict(self.server.ownership.orphans[self.CLAIMS, self.namespace])
        self.server.ownership.adopters[self.CLAIMS, self.namespace][self.ref] = self._on_orphan

    @property
    def replicas(self) -> int:
        return int(given(self.spec.get("replicas"), 1))

    def selects(self, item: Object) -> bool:
        selector = self.spec.get("selector")
        return bool(selector) and matches_labels(selector, item.labels)

    def claim(self) -> None:
        """Adopts what its selector matches and nobody owns, and lets go of what it no longer matches."""
        items, self._to_review = self._to_review, {}
        for item in items:
            if self.cluster.find(item.ref) is not item or (isinstance(item, Pod) and item.deleted_at is not None):
                continue
            if item.owner is None and self.selects(item):
                self.server.ownership.transfer(item, self.ref)
            elif item.owner == self.ref and not self.selects(item):
                self.release(item)

    def release(self, dependent: Object) -> None:
        """It hears no more of it, not even this."""
        self.server.ownership.transfer(dependent, None)

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        if event == "edited" and dependent.kind == self.CLAIMS and self.spec.get("selector"):
            self._to_review[dependent] = None
        self.availability.note(dependent, event)
        self.wake()

    def on_own_event(self, event: WatchEvent) -> None:
        if event == "removed":
            self.server.ownership.adopters[self.CLAIMS, self.namespace].pop(self.ref, None)
        super().on_own_event(event)

    def _on_orphan(self, orphan: Object, event: WatchEvent) -> None:
        if self.selects(orphan):
            self._to_review[orphan] = None
            self.wake()

    def is_available(self, pod: Pod) -> bool:
        return self.availability.holds(pod)

    def wake_when_available(self, pods: Iterable[Pod]) -> None:
        if self.spec.get("minReadySeconds"):
            self.cancel_timer("available")
            moments = [self.availability.begins(pod) for pod in pods if is_ready(pod) and not self.is_available(pod)]
            if moments:
                self.set_timer("available", min(moments), self.wake)
