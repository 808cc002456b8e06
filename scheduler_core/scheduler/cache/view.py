"""What a plugin may see of the ledger."""

from collections.abc import Collection, Mapping
from types import MappingProxyType

from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Object
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import NO_JOB, Reach
from scheduler_core.model.storage import Storage
from scheduler_core.model.volumes import STORAGE_TYPES
from scheduler_core.scheduler.cache.hypernodes import HyperNodeTree
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.policies import Policies


class LedgerView:
    """All of it is for reading. Only an action moves a task."""

    __slots__ = ("_ledger",)

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    @property
    def nodes(self) -> NodeTable:
        """Every mask and vector follows the order of `nodes.objects`."""
        return self._ledger.nodes

    @property
    def hypernodes(self) -> HyperNodeTree:
        return self._ledger.hypernodes

    @property
    def queues(self) -> Collection[QueueInfo]:
        return self._ledger.queues.values()

    @property
    def jobs(self) -> Collection[Job]:
        """Those without a PodGroup or a queue are among them, and have no `queue_info`."""
        return self._ledger.jobs.values()

    @property
    def tasks(self) -> Collection[Task]:
        return self._ledger.tasks.values()

    @property
    def policies(self) -> Policies:
        return self._ledger.policies

    @property
    def flags(self) -> Flags:
        return self._ledger.cluster.flags

    @property
    def storage(self) -> Storage:
        for kind in STORAGE_TYPES:
            self._ledger.follow(kind)
        return self._ledger.cluster.storage

    def objects(self, kind: str) -> Mapping[str, Object]:
        """By NAMESPACE/NAME, or NAME. The kind is as kubectl names it, such as namespace or resourcequota."""
        self._ledger.follow(kind)
        return MappingProxyType(self._ledger.cluster.objects[kind])

    def find(self, ref: str) -> Object | None:
        """Takes a reference such as `task.pod.owner`."""
        self._ledger.follow(ref.partition("/")[0])
        return self._ledger.cluster.find(ref)

    def warn(self, code: str, message: str, reach: Reach = NO_JOB) -> None:
        """Shown once, above the run's result. The jobs that it reaches are undetermined from now on."""
        self._ledger.cluster.warn(Problem("warning", code, message, reach=reach))
