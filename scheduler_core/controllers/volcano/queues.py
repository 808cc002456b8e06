"""Volcano's queue controller: opening and closing, down the tree."""

from functools import partial

from scheduler_core.admission.queues import ROOT, children_of
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import PodGroup, Queue, merge_patch

QUEUE_COMMANDS = ("OpenQueue", "CloseQueue")
_BY_PARENT = "volcano.sh/closed-by-parent"


class QueueController:
    def __init__(self, server: ApiServer) -> None:
        self._cluster, self._work = server.cluster, server.work
        self._parents: dict[str, str] = {}
        self._cluster.watch("queue", self._on_queue)
        self._cluster.watch("podgroup", self._on_group)

    def command(self, queue: Queue, command: str) -> None:
        (self._open if command == "OpenQueue" else self._close)(queue)

    def _on_queue(self, queue: Queue, event: WatchEvent) -> None:
        if event == "removed":
            del self._parents[queue.name]
        elif self._parents.get(queue.name) != queue.parent:
            self._parents[queue.name] = queue.parent
            self._work.add(partial(self._follow_parent, queue))

    def _on_group(self, group: PodGroup, event: WatchEvent) -> None:
        if event == "removed" and (queue := self._cluster.queues.get(group.queue)) and queue.state == "Closing":
            self._work.add(partial(self._finish_closing, queue))

    def _follow_parent(self, queue: Queue) -> None:
        parent = self._cluster.queues.get(queue.parent)
        if parent is None or self._cluster.queues.get(queue.name) is not queue:
            return
        if parent.state != "Open" and queue.state == "Open":
            self._mark(queue, "true")
            self._close(queue)
        elif parent.state == "Open" and queue.annotations.get(_BY_PARENT) == "true":
            self._open(queue)

    def _open(self, queue: Queue) -> None:
        parent = self._cluster.queues.get(queue.parent)
        if queue.state == "Open":
            return
        if parent and parent.state != "Open":
            message = (
                f"Failed to open queue {queue.name} because its parent queue {parent.name} is closing or closed. "
                "Open the parent queue first."
            )
            self._cluster.event(queue, "Warning", "OpenQueue", message, "vc-controller-manager")
            return
        self._cluster.set_state(queue, "Open")
        if _BY_PARENT in queue.annotations:
            self._mark(queue, "false")
        self._pass_down(queue)

    def _close(self, queue: Queue) -> None:
        if queue.state == "Open" and queue.name != ROOT:
            self._cluster.set_state(queue, "Closing" if self._has_groups(queue) else "Closed")
            self._cluster.event(queue, "Normal", "CloseQueue", "Close queue succeed", "vc-controller-manager")
            self._pass_down(queue)

    def _finish_closing(self, queue: Queue) -> None:
        if queue.state == "Closing" and not self._has_groups(queue):
            self._cluster.set_state(queue, "Closed")

    def _pass_down(self, queue: Queue) -> None:
        for child in children_of(self._cluster, queue.name):
            self._follow_parent(child)

    def _has_groups(self, queue: Queue) -> bool:
        return any(group.queue == queue.name for group in self._cluster.groups.values())

    def _mark(self, queue: Queue, closed_by_parent: str) -> None:
        self._cluster.edit(
            queue, merge_patch(queue.body, {"metadata": {"annotations": {_BY_PARENT: closed_by_parent}}})
        )
