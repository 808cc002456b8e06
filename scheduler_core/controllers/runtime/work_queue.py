"""When controllers run: at once when woken, and after a growing delay when the API server has refused them."""

from collections import deque
from collections.abc import Callable
from functools import partial

from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Object

Task = Callable[[], None]

MOST_RETRIES = 15  # Volcano's --max-requeue-num
_RUNS_AT_ONCE = 20
_FIRST_DELAY, _LONGEST_DELAY = 5, 1000 * SECOND  # those of client-go's work queues


def retry_moment(since: int, attempt: int) -> int:
    return since + sum(min(_FIRST_DELAY << earlier, _LONGEST_DELAY) for earlier in range(attempt))


class WorkQueue:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._order: deque[Task] = deque()
        self._waiting: set[Task] = set()
        self._failing: dict[Task, int] = {}  # since when
        self._retries: dict[Task, None] = {}  # an ordered set of the failing tasks that have no retry on the agenda
        for kind in ("priorityclass", "queue", "resourcequota", "limitrange", "runtimeclass", "persistentvolumeclaim"):
            cluster.watch(kind, self._schedule_retries)
        if not cluster.release.has("queue-checked-on-podgroup"):  # a pod is then refused until its group exists
            cluster.watch("podgroup", self._on_group)

    def add(self, task: Task) -> None:
        if task not in self._waiting:
            self._waiting.add(task)
            self._order.append(task)

    def drain(self) -> None:
        """Runs tasks and due timers until there are none. A task that keeps waking itself goes on a second later."""
        agenda, now = self._cluster.agenda, self._cluster.now
        runs: dict[Task, int] = {}
        while agenda.run_due(now) or self._order:
            while self._order:
                task = self._order.popleft()
                self._waiting.remove(task)
                count = runs[task] = runs.get(task, 0) + 1
                if count <= _RUNS_AT_ONCE:
                    task()
                else:
                    agenda.at(now + SECOND, partial(self.add, task))

    def failed(self, task: Task) -> int:
        """Notes that it was refused, and says since when it has been."""
        self._retries[task] = None
        return self._failing.setdefault(task, self._cluster.now)

    def forget(self, task: Task) -> None:
        if self._failing:
            self._failing.pop(task, None)
            self._retries.pop(task, None)

    def _on_group(self, group: Object, event: WatchEvent) -> None:
        if event == "added":
            self._schedule_retries(group, event)

    def _schedule_retries(self, changed: Object, event: WatchEvent) -> None:
        """A real controller retries blindly. Only the first retry after a change can differ, so only it is played."""
        retries, self._retries = self._retries, {}
        for task in retries:
            moment, delay = self._failing[task] + _FIRST_DELAY, _FIRST_DELAY
            while moment < self._cluster.now:
                delay = min(2 * delay, _LONGEST_DELAY)
                moment += delay
            self._cluster.agenda.at(moment, partial(self.add, task))
