"""The scheduler's books. They follow the cluster's objects, so that no cycle has to add anything up again."""

from collections.abc import Callable
from functools import partial

from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.objects import Object, PodGroup
from scheduler_core.model.pods import Pod, PodTemplate
from scheduler_core.model.resources import add_resources
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.nodes import FOOTPRINTS, NOWHERE, NodeTable, first_rows
from scheduler_core.scheduler.shapes import Shape, shape_key
from scheduler_core.scheduler.tasks import ABSENT, PENDING, RELEASING, RELEASING_FAILED, STANDINGS, Standing, Task
from scheduler_core.scheduler.ties import lot

SCHEDULER_NAME = "volcano"
_HELD = (Standing.PIPELINED, Standing.HOLDING)


class Ledger:
    def __init__(self, cluster: Cluster) -> None:
        self.cluster, self.release = cluster, cluster.release
        self.tasks: dict[Pod, Task] = {}
        self.jobs: dict[str, Job] = {}
        self.no_job = Job("")  # holds the pods that name no PodGroup
        self.accounts: dict[str, Account] = {}
        self.changed_jobs: dict[Job, None] = {}
        self.changed = True  # whether anything has happened since the last cycle began
        self.layout = 0  # rises when a node, a queue, a class or the configuration changes
        self.has_best_effort = False  # whether a pod that requests nothing has ever been seen
        self.on_move: list[Callable[[Task, str, str | None], None]] = []
        self._rows = first_rows()
        self.nodes = NodeTable((), self._rows, cluster.seed)
        self._nodes_stale = self._layout_stale = True
        self._shapes: dict[bytes, Shape] = {}
        self._template_shapes: dict[PodTemplate, Shape] = {}
        has = self.release.has
        self._free_riders = has("besteffort-counts-as-ready") and not has("besteffort-in-allocate")
        cluster.watch("pod", self._pod_changed)
        cluster.watch("podgroup", self._group_changed)
        for kind in ("node", "queue", "priorityclass", "hypernode", "configmap"):
            cluster.watch(kind, self.layout_changed)
        for kind in ("poddisruptionbudget", "resourcequota", "namespace"):
            cluster.watch(kind, self.wake)

    def wake(self, *_: object) -> None:
        self.changed = True

    def layout_changed(self, item: Object, happening: WatchEvent) -> None:
        self.changed = self._layout_stale = True
        self._nodes_stale |= item.kind == "node"

    def move(self, task: Task, status: str, node: str | None) -> None:
        """The one way in which a task's status or node changes, within a cycle or between two."""
        old_status, old_node = task.status, task.node
        task.status, task.node = status, node
        old, new = FOOTPRINTS[old_status], FOOTPRINTS[status]
        if old != new and not self._nodes_stale:
            index = self.nodes.index.get(node or old_node or "")
            if index is not None:
                self.nodes.shift(task, index, old, new)
        standing = STANDINGS[status]
        if status == PENDING and task.shape.best_effort and self._free_riders:
            standing = Standing.FREE_RIDING
        if standing != task.standing:
            self._recount(task, standing)
        for listener in self.on_move:
            listener(task, old_status, old_node)

    def _recount(self, task: Task, standing: Standing) -> None:
        job, old = task.job, task.standing
        task.standing = standing
        for tally in task.tallies:
            tally[old] -= 1
            tally[standing] += 1
        if standing < Standing.PIPELINED:
            job.pending[task] = None
        elif old < Standing.PIPELINED:
            del job.pending[task]
        if sign := (standing in _HELD) - (old in _HELD):
            add_resources(job.held, task.shape.request, sign)
            if job.account:
                add_resources(job.account.allocated, task.shape.request, sign)

    def open(self) -> dict[Job, None]:
        """Brings the totals up to date for a cycle. Returns the jobs that have changed since the last one."""
        if self._nodes_stale:
            self._rebuild_nodes()
        if self._layout_stale:
            self._refresh_layout()
        changed, self.changed_jobs, self.changed = self.changed_jobs, {}, False
        changed.pop(self.no_job, None)
        for job in changed:
            self._refresh(job)
        return changed

    def _rebuild_nodes(self) -> None:
        self.nodes = nodes = NodeTable(self.cluster.nodes.values(), self._rows, self.cluster.seed)
        for task in self.tasks.values():
            if task.node in nodes.index and FOOTPRINTS[task.status] is not NOWHERE:
                nodes.shift(task, nodes.index[task.node], NOWHERE, FOOTPRINTS[task.status])
        self._nodes_stale, self._layout_stale = False, True

    def _refresh_layout(self) -> None:
        self.layout += 1
        self._layout_stale = False
        for shape in self._shapes.values():
            shape.cache.clear()
        known = {account.queue: account for account in self.accounts.values()}
        self.accounts = {name: known.get(queue) or Account(queue) for name, queue in self.cluster.queues.items()}
        self.changed_jobs = dict.fromkeys(self.jobs.values()) | self.changed_jobs

    def _refresh(self, job: Job) -> None:
        group = job.group
        left_out = not group or (group.state == "Completed" and self.release.has("skip-completed-groups"))
        account = None if left_out else self.accounts.get(job.podgroup.queue)
        if job.account and job.account is not account:
            job.account.leave(job)
        if group and account:
            if not job.account:
                account.join(job)
            job.phase, job.priority = group.state, self._priority(group)
            job.nominated = any(task.pod.nominated_node for task in job.pending)
            job.samples = list({task.shape: task for task in job.pending}.values())
            account.update(job)
        elif not group and not job.tasks:
            self.jobs.pop(job.name, None)

    def _priority(self, group: PodGroup) -> int:
        if named := self.cluster.priority_class(group.priority_class):
            return int(named.get("value") or 0)
        defaults = [
            item.body for item in self.cluster.objects["priorityclass"].values() if item.body.get("globalDefault")
        ]
        return int(defaults[-1].get("value") or 0) if defaults else 0

    def _job(self, key: str) -> Job:
        if key not in self.jobs:
            self.jobs[key] = Job(key)
        return self.jobs[key]

    def _group_changed(self, group: PodGroup, happening: WatchEvent) -> None:
        job = self._job(group.key)
        if happening != "state":
            job.read(None if happening == "removed" else group)
        self.changed_jobs[job] = None
        self.changed = True

    def _pod_changed(self, pod: Pod, happening: WatchEvent) -> None:
        task = self.tasks.get(pod)
        self.changed = True
        if task and happening in ("removed", "edited"):
            self.move(task, ABSENT, None)
            task.job.dismiss(task)
            self.changed_jobs[task.job] = None
            del self.tasks[pod]
            task = None
        if happening == "removed" or not (pod.node or pod.template.scheduler_name == SCHEDULER_NAME):
            return
        task = task or self._add(pod)
        self.changed_jobs[task.job] = None
        status = pod.status_from_phase()
        if status == RELEASING and self.release.has("releasing-failed"):
            status = self._releasing_status(pod)
        self.move(task, status, pod.node)

    def _add(self, pod: Pod) -> Task:
        job = self._job(pod.group) if pod.group else self.no_job
        task = self.tasks[pod] = Task(pod, self._shape(pod.template), job, lot(self.cluster.seed, pod.key))
        job.enrol(task)
        return task

    def _shape(self, template: PodTemplate) -> Shape:
        if template not in self._template_shapes:
            key = shape_key(template)
            if key not in self._shapes:
                self._shapes[key] = Shape(template, self._rows)
                self.has_best_effort |= self._shapes[key].best_effort
                self._nodes_stale |= len(self._rows) > len(self.nodes.rows)
            self._template_shapes[template] = self._shapes[key]
        return self._template_shapes[template]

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
