"""Volcano's queue controller: opening and closing, down the tree."""

from functools import partial

from scheduler_core.admission.queue_tree import children_of, is_root, parent_of
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.work_queue import MOST_RETRIES, retry_moment
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import PodGroup, Queue, merge_patch

QUEUE_COMMANDS = ("OpenQueue", "CloseQueue")
_BY_PARENT = "volcano.sh/closed-by-parent"


class QueueController:
    def __init__(self, server: ApiServer) -> None:
        self._cluster, self._work = server.cluster, server.work
        self._parents: dict[str, str] = {}
        # Volcano forgets a deleted queue's groups, each until its phase changes; here with the phase that it had.
        self._forgotten: dict[PodGroup, str] = {}
        self._asked_to_open: dict[Queue, int] = {}  # when, for those that were Closing and could not be
        self._cluster.watch("queue", self._on_queue)
        self._cluster.watch("podgroup", self._on_group)

    def command(self, queue: Queue, command: str) -> None:
        (self._open if command == "OpenQueue" else self._close)(queue)

    def _on_queue(self, queue: Queue, event: WatchEvent) -> None:
        if event == "removed":
            del self._parents[queue.name]
            self._forgotten |= {group: group.state for group in self._groups_of(queue)}
        elif self._parents.get(queue.name) != queue.parent:
            self._parents[queue.name] = queue.parent
            self._work.add(partial(self._follow_parent, queue))

    def _on_group(self, group: PodGroup, event: WatchEvent) -> None:
        if self._forgotten.get(group, group.state) != group.state:
            del self._forgotten[group]
        if event == "removed" and (queue := self._cluster.queues.get(group.queue)) and queue.state == "Closing":
            self._work.add(partial(self._finish_closing, queue))

    def _follow_parent(self, queue: Queue) -> None:
        parent = parent_of(self._cluster, queue)
        if parent is None or self._cluster.queues.get(queue.name) is not queue:
            return
        if parent.state != "Open" and queue.state == "Open":
            self._mark(queue, "true")
            self._close(queue)
        elif parent.state == "Open" and queue.annotations.get(_BY_PARENT) == "true":
            self._open(queue)

    def _open(self, queue: Queue) -> None:
        parent = parent_of(self._cluster, queue)
        if queue.state == "Open":
            return
        if queue.state == "Closing" and not self._cluster.release.has("closing-queue-reopens"):
            self._asked_to_open[queue] = self._cluster.now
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
        if queue.state == "Open" and not is_root(self._cluster, queue.name):
            self._cluster.set_state(queue, "Closing" if self._has_groups(queue) else "Closed")
            self._cluster.event(queue, "Normal", "CloseQueue", "Close queue succeed", "vc-controller-manager")
            self._pass_down(queue)

    def _finish_closing(self, queue: Queue) -> None:
        if queue.state == "Closing" and not self._has_groups(queue):
            self._cluster.set_state(queue, "Closed")
            if queue in self._asked_to_open:
                self._retry_opening(queue, self._asked_to_open.pop(queue))

    def _retry_opening(self, queue: Queue, since: int) -> None:
        retries = (retry_moment(since, attempt + 1) for attempt in range(MOST_RETRIES))
        if moment := next((moment for moment in retries if moment >= self._cluster.now), None):
            self._cluster.agenda.at(moment, partial(self._open, queue))

    def _pass_down(self, queue: Queue) -> None:
        for child in children_of(self._cluster, queue.name):
            self._follow_parent(child)

    def _has_groups(self, queue: Queue) -> bool:
        return any(group not in self._forgotten for group in self._groups_of(queue))

    def _groups_of(self, queue: Queue) -> list[PodGroup]:
        return [group for group in self._cluster.groups.values() if group.queue == queue.name]

    def _mark(self, queue: Queue, closed_by_parent: str) -> None:
        self._cluster.edit(
            queue, merge_patch(queue.body, {"metadata": {"annotations": {_BY_PARENT: closed_by_parent}}})
        )
