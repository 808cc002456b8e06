"""Volcano's scheduler cache. It follows the cluster's objects, so that no cycle has to add anything up again."""

from collections.abc import Callable
from functools import partial

from scheduler_core.manifests.kinds import KINDS, WORKLOADS
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Object, PodGroup
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.resources import add_resources
from scheduler_core.scheduler.cache.declared import Declared
from scheduler_core.scheduler.cache.hypernodes import HyperNodeTree
from scheduler_core.scheduler.cache.jobs import Job, Remains, Task
from scheduler_core.scheduler.cache.nodes import FOOTPRINTS, NOWHERE, NodeTable, first_rows
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.shapes import Shapes
from scheduler_core.scheduler.cache.statuses import (
    ABSENT,
    COUNTS_AS,
    HOLDING,
    PENDING,
    RELEASING,
    RELEASING_FAILED,
    CountsAs,
)
from scheduler_core.scheduler.policies import BestEffort, Policies

_LAYOUT_KINDS = ("node", "queue", "priorityclass", "hypernode", "configmap")


class Ledger:
    """Its layout is all that seldom changes: nodes, queues, classes, HyperNodes and the configuration."""

    def __init__(self, cluster: Cluster, policies: Policies, flags: Flags) -> None:
        self.cluster, self.policies, self._flags = cluster, policies, flags
        self.tasks: dict[Pod, Task] = {}
        self.jobs: dict[str, Job] = {}
        self.queues: dict[str, QueueInfo] = {}
        self._rows = first_rows()
        self.nodes = NodeTable((), self._rows, cluster.ties)
        self.shapes = Shapes(self._rows, Declared(), policies.for_plugins)
        self.layout = 0  # rises with each change of it
        self.changed = True  # whether anything has happened since the last cycle began
        self.changed_at = 0  # when something last did
        self.changed_jobs: dict[Job, None] = {}
        self.on_move: list[Callable[[Task, str, str | None], None]] = []
        self._sets_aside = False
        self._aside: dict[str, tuple[Remains, list[Pod]]] = {}
        self._no_job = Job("", policies.for_plugins)  # holds the pods that name no PodGroup
        self._hypernodes: HyperNodeTree | None = None
        self._nodes_stale = self._layout_stale = True
        self._best_effort_is_ready = policies.best_effort is BestEffort.READY_WHILE_PENDING
        cluster.watch("pod", self._pod_changed)
        cluster.watch("podgroup", self._group_changed)
        for kind in _LAYOUT_KINDS:
            cluster.watch(kind, self._layout_changed)
        self._followed = {"pod", "podgroup", *_LAYOUT_KINDS}

    @property
    def hypernodes(self) -> HyperNodeTree:
        if self._hypernodes is None:
            self._hypernodes = HyperNodeTree(self.cluster.objects["hypernode"].values(), self.nodes)
        return self._hypernodes

    def wake(self, *_: object) -> None:
        self.changed, self.changed_at = True, self.cluster.now

    def follow(self, kind: str) -> None:
        """A plugin has read objects of this kind, so from now on a change to one calls for a cycle."""
        if kind not in self._followed:
            self._followed.add(kind)
            self.cluster.watch(kind, self._followed_changed)

    def _followed_changed(self, *_: object) -> None:
        self.wake()

    def declare(self, declared: Declared) -> None:
        """Call when the configuration changes."""
        if declared == self.shapes.declared:
            return
        if not self.shapes.declared:
            for kind in KINDS.keys() - {"pod", "podgroup", *_LAYOUT_KINDS}:
                self.cluster.watch(kind, self._other_changed)
        self.shapes = Shapes(self._rows, declared, self.policies.for_plugins)
        for task in self.tasks.values():
            task.shape = self.shapes.of(task.pod)

    def set_finished_jobs_aside(self, allowed: bool) -> None:
        """One whose PodGroup has gone and whose pods have ended then leaves `jobs` and `tasks`, until it changes."""
        self._sets_aside = allowed
        for key in () if allowed else list(self._aside):
            self._bring_back(key)

    def open(self, from_scratch: bool = False) -> dict[Job, None]:
        """Brings the totals up to date for a cycle. Returns the jobs that have changed since the last one."""
        if self._nodes_stale or self._layout_stale:
            self.changed_jobs = dict.fromkeys(self.jobs.values()) | self.changed_jobs
        if self._nodes_stale or from_scratch:
            self._rebuild_nodes()
        if self._layout_stale:
            self._refresh_layout()
        changed, self.changed_jobs, self.changed = self.changed_jobs, {}, False
        changed.pop(self._no_job, None)
        for job in list(self.jobs.values()) if from_scratch else changed:
            self._refresh(job)
        return changed

    def move(self, task: Task, status: str, node: str | None, hidden: bool = False) -> None:
        """The one way in which a task's status or node changes, within a cycle or between two.

        One that is `hidden` keeps its room, yet Kubernetes' filters and scorers do not see it.
        """
        old_status, old_node, old = task.status, task.node, task.footprint
        task.status, task.node = status, node
        new = FOOTPRINTS[status] if node else NOWHERE
        task.footprint = new = (new[0], new[1], 0) if hidden else new
        if old is not new and old != new and not self._nodes_stale:
            index = self.nodes.index.get(node or old_node or "")
            if index is not None:
                self.nodes.shift(task, index, old, new)
        counts_as = COUNTS_AS[status]
        if status == PENDING and task.shape.best_effort and self._best_effort_is_ready:
            counts_as = CountsAs.BEST_EFFORT
        if counts_as != task.counts_as:
            self._recount(task, counts_as)
        for listener in self.on_move:
            listener(task, old_status, old_node)

    def _recount(self, task: Task, new: int) -> None:
        job, old = task.job, task.counts_as
        task.counts_as = new
        for tally in task.tallies:
            tally[old] -= 1
            tally[new] += 1
        if new < CountsAs.PIPELINED:
            job.pending[task] = None
        elif old < CountsAs.PIPELINED:
            del job.pending[task]
            if not job.pending:
                job.pending.clear()  # a dictionary keeps its room otherwise
        if sign := (new in HOLDING) - (old in HOLDING):
            add_resources(job.held, task.shape.charged, sign)
            if job.queue_info:
                add_resources(job.queue_info.allocated, task.shape.charged, sign)

    def _rebuild_nodes(self) -> None:
        policies, seen = self.policies.for_plugins, list(self.cluster.nodes.values())
        if self._flags.node_selector:
            seen = [node for node in seen if self._flags.sees(node.labels)]
        if not policies.not_ready_nodes_counted and not all(node.ready for node in seen):
            seen = [node for node in seen if node.ready]
            self.cluster.warn(
                Problem("note", "not-ready-nodes", "this release leaves NotReady nodes out of the cluster")
            )
        self.nodes = nodes = NodeTable(seen, self._rows, self.cluster.ties, policies.pods_resource)
        for task in self.tasks.values():
            if task.node in nodes.index and FOOTPRINTS[task.status] is not NOWHERE:
                nodes.shift(task, nodes.index[task.node], NOWHERE, FOOTPRINTS[task.status])
        self._nodes_stale, self._layout_stale = False, True

    def _refresh_layout(self) -> None:
        self.layout += 1
        self._layout_stale, self._hypernodes = False, None
        known = {info.queue: info for info in self.queues.values()}
        self.queues = {name: known.get(queue) or QueueInfo(queue) for name, queue in self.cluster.queues.items()}

    def _refresh(self, job: Job) -> None:
        group, queue = job.group, None
        if group and not (group.state == "Completed" and self.policies.skips_completed):
            queue = self.queues.get(group.queue)
        if group and queue:
            job.phase, job.priority = group.state, self._priority(group)
        elif not group and not job.tasks:
            self.jobs.pop(job.name, None)
        elif not group and self._sets_aside and all(task.status in ENDED for task in job.tasks):
            self._set_aside(job)
        job.count_in(queue)

    def _set_aside(self, job: Job) -> None:
        self._aside[job.name] = self.jobs.pop(job.name).remains, [task.pod for task in job.tasks]
        for task in job.tasks:
            del self.tasks[task.pod]
        job.tasks.clear()

    def _bring_back(self, key: str) -> None:
        """No plugin is told, as none was when it left."""
        remains, pods = self._aside.pop(key)
        self._job(key).remains = remains
        for pod in pods:
            if pod.group == key:
                task = self._add(pod)
                task.status, task.node = pod.phase, pod.node
                self._recount(task, COUNTS_AS[task.status])

    def _priority(self, group: PodGroup) -> int:
        return self.cluster.priority_of(group.priority_class)

    def _job(self, key: str) -> Job:
        if key in self._aside:
            self._bring_back(key)
        elif key not in self.jobs:
            self.jobs[key] = Job(key, self.policies.for_plugins, self.cluster.ties.sort_name(key))
        return self.jobs[key]

    def _layout_changed(self, item: Object, event: WatchEvent) -> None:
        self.wake()
        self._layout_stale = True
        self._nodes_stale |= item.kind == "node"

    def _other_changed(self, item: Object, event: WatchEvent) -> None:
        """A plugin may have read a value of it. A workload's pods come and go with it, so only its edits matter."""
        comes_or_goes = event in ("added", "removed") and item.kind not in WORKLOADS
        if event == "edited" or (comes_or_goes and any(self.shapes.declared.values(item))):
            self._layout_changed(item, event)

    def _group_changed(self, group: PodGroup, event: WatchEvent) -> None:
        job = self._job(group.key)
        if event != "state":
            job.read(None if event == "removed" else group)
        self.changed_jobs[job] = None
        self.wake()

    def _pod_changed(self, pod: Pod, event: WatchEvent) -> None:
        if pod.group in self._aside:
            self._bring_back(pod.group)
        task = self.tasks.get(pod)
        self.changed, self.changed_at = True, self.cluster.now
        if task and event in ("removed", "edited"):
            self.move(task, ABSENT, None)
            task.job.remove_task(task)
            self.changed_jobs[task.job] = None
            del self.tasks[pod]
            task = None
        if event == "removed" or not (pod.node or pod.template.scheduler_name in self._flags.scheduler_names):
            return
        task = task or self._add(pod)
        self.changed_jobs[task.job] = None
        status = pod.status_from_phase()
        if status == RELEASING and self.policies.releasing_fails:
            status = self._releasing_status(pod)
        self.move(task, status, pod.node)

    def _add(self, pod: Pod) -> Task:
        job = self._job(pod.group) if pod.group else self._no_job
        task = self.tasks[pod] = Task(pod, self.shapes.of(pod), job, self.cluster.ties.lot("pod", pod.key))
        if len(self._rows) > len(self.nodes.rows):  # it asks for a resource that nothing has named before
            self._nodes_stale = True
        job.add_task(task)
        return task

    def _releasing_status(self, pod: Pod) -> str:
        overdue = (pod.deleted_at or 0) + pod.template.grace_period + 1
        if self.cluster.now < overdue:
            self.cluster.agenda.at(overdue, partial(self._grace_period_over, pod))
            return RELEASING
        if pod.state != RELEASING_FAILED:
            pod.state = RELEASING_FAILED
            self.cluster.report(pod)
        return RELEASING_FAILED

    def _grace_period_over(self, pod: Pod) -> None:
        if pod in self.tasks:
            self._pod_changed(pod, "state")
