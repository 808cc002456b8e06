"""Who owns what: tells each owner about its dependents, and deletes them with it, as the garbage collector does."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from scheduler_core.controllers.runtime.work_queue import WorkQueue
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster, Watcher, WatchEvent
from scheduler_core.model.objects import Body, Object
from scheduler_core.model.pods import Pod
from scheduler_core.model.reasons import Reason


def controller_reference(body: Body) -> Body | None:
    references = (body.get("metadata") or {}).get("ownerReferences") or []
    return next((reference for reference in references if reference.get("controller")), None)


class Ownership:
    def __init__(self, cluster: Cluster, work: WorkQueue, delete: Callable[[Object, Reason], None]) -> None:
        self._cluster, self._work, self._delete = cluster, work, delete
        # All by the owner's reference. A dump may hold dependents before, or without, their owner.
        self.pods: defaultdict[str, dict[str, Pod]] = defaultdict(dict)  # then by name
        self.others: defaultdict[str, dict[str, Object]] = defaultdict(dict)  # then by reference
        self.listeners: dict[str, Watcher] = {}
        # By kind and namespace: what has no owner, and the watchers of those that might adopt it, by their reference.
        self.orphans: defaultdict[tuple[str, str], dict[Object, None]] = defaultdict(dict)
        self.adopters: defaultdict[tuple[str, str], dict[str, Watcher]] = defaultdict(dict)
        self._kinds = {"pod"}
        cluster.watch("pod", self._on_pod)

    def track(self, kind: str) -> None:
        if kind not in self._kinds:
            self._kinds.add(kind)
            self._cluster.watch(kind, self._on_other)

    def transfer(self, item: Object, owner: str | None) -> None:
        """An adoption, or with None a release."""
        self.orphans[item.kind, item.namespace].pop(item, None)
        if isinstance(item, Pod):
            self.pods.get(item.owner or "", {}).pop(item.name, None)
            if owner:
                self.pods[owner][item.name] = item
        else:
            self.others.get(item.owner or "", {}).pop(item.ref, None)
            if owner:
                self.others[owner][item.ref] = item
        self._cluster.set_owner(item, owner)

    def _on_orphan(self, item: Object, event: WatchEvent) -> None:
        if event == "removed":
            self.orphans[item.kind, item.namespace].pop(item, None)
        elif event in ("added", "edited"):
            self.orphans[item.kind, item.namespace][item] = None
            for adopter in self.adopters[item.kind, item.namespace].values():
                adopter(item, event)

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if event == "bound":  # no controller cares, and it is a quarter of all that happens
            return
        if event == "removed":
            self._collect(pod.ref)
        if owner := pod.owner:
            if event == "added":
                self.pods[owner][pod.name] = pod
            elif event == "removed" and owner in self.pods:
                self.pods[owner].pop(pod.name, None)
            if listener := self.listeners.get(owner):
                listener(pod, event)
        else:
            self._on_orphan(pod, event)

    def _on_other(self, item: Object, event: WatchEvent) -> None:
        if event == "removed":
            self._collect(item.ref)
        if owner := item.owner:
            if event == "added":
                self.others[owner][item.ref] = item
            elif event == "removed" and owner in self.others:
                self.others[owner].pop(item.ref, None)
            if listener := self.listeners.get(owner):
                listener(item, event)
        elif item.kind == "replicaset":
            self._on_orphan(item, event)

    def _collect(self, owner: str) -> None:
        self.listeners.pop(owner, None)
        orphans = [*self.pods.pop(owner, {}).values(), *self.others.pop(owner, {}).values()]
        if orphans:
            self._work.add(partial(self._delete_all, orphans, owner))

    def _delete_all(self, orphans: list[Object], owner: str) -> None:
        reason = codes.OWNER_DELETED("garbage-collector", {"owner": owner})
        for orphan in orphans:
            self._delete(orphan, reason)
