"""The task-topology plugin: a job's roles are sorted into buckets, and each bucket is drawn to one node."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any

import numpy as np

from scheduler_core.model.reach import VOLCANOS_JOBS
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Scores
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.statuses import ALLOCATED, PENDING, PIPELINED
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.plugin import Argument, Plugin

_ANNOTATIONS = [f"volcano.sh/task-topology-{name}" for name in ("affinity", "anti-affinity", "task-order")]
# The stricter a role's rule, the sooner it is placed. By whether the rule attracts, and whether it names one role.
_URGENCY = {(False, True): 4, (True, False): 3, (True, True): 2, (False, False): 1}

RoleSets = list[list[str]]


@dataclass(eq=False)
class Bucket:
    number: int
    roles: Counter[str] = field(default_factory=Counter)
    unplaced: dict[Task, None] = field(default_factory=dict)
    on_node: Counter[str] = field(default_factory=Counter)
    placements_left: int = 0  # Volcano counts them down, and does not count a rollback back up
    bulk: float = 0  # of the unplaced: millicores, mebibytes and thousandths of devices, simply added


class Grouping:
    """One job's buckets, for one cycle."""

    def __init__(self, job: Job, together: RoleSets, apart: RoleSets, order: list[str]) -> None:
        self._attracted, self._repelled = _pairs(together), _pairs(apart)
        self._stated_order = {role: len(order) - place for place, role in enumerate(order)}
        self._urgency: dict[str, int] = {}
        for attracts, role_sets in ((True, together), (False, apart)):
            for roles in role_sets:
                for role in filter(None, roles):
                    self._urgency[role] = max(self._urgency.get(role, 0), _URGENCY[attracts, len(roles) == 1])
        self._buckets: list[Bucket] = []
        self.bucket_of: dict[Task, Bucket] = {}
        self._newcomers: defaultdict[str, Counter[str]] = defaultdict(Counter)  # roles placed in this cycle, by node
        members = [task for task in job.tasks if task.role in self._urgency]
        for task in sorted(members, key=lambda one: (not one.node, one.node, self.rank(one), one.pod.name)):
            self._add(task)
        self.largest = max((bucket.roles.total() for bucket in self._buckets), default=1)

    def rank(self, task: Task) -> tuple[int, int]:
        return -self._stated_order.get(task.role, 0), -self._urgency[task.role]

    def placed(self, task: Task, node: str) -> None:
        self._newcomers[node][task.role] += 1
        if bucket := self.bucket_of.get(task):
            bucket.on_node[node] += 1
            bucket.unplaced.pop(task, None)
            bucket.placements_left -= 1

    def company(self, task: Task) -> Counter[str]:
        """By node: the bucket's pods there, less the pods just placed there that this one shuns."""
        company = self.bucket_of[task].on_node.copy()
        for node, roles in self._newcomers.items():
            company[node] -= _related(task, roles, self._repelled)
        return company

    def _add(self, task: Task) -> None:
        def liking(bucket: Bucket) -> int:
            return _related(task, bucket.roles, self._attracted) - _related(task, bucket.roles, self._repelled)

        fitting = (one for one in self._buckets if (task.node in one.on_node if task.node else liking(one) >= 0))
        bucket = min(fitting, key=lambda one: (-liking(one), one.bulk), default=None)
        if bucket is None:
            self._buckets.append(bucket := Bucket(len(self._buckets)))
        self.bucket_of[task] = bucket
        bucket.roles[task.role] += 1
        if task.node:
            bucket.on_node[task.node] += 1
        else:
            bucket.unplaced[task] = None
            bucket.placements_left += 1
            bucket.bulk += sum(size / 2**20 if name == "memory" else size for name, size in task.shape.request.items())


def _pairs(role_sets: RoleSets) -> set[tuple[str, ...]]:
    """A set of one role relates that role's pods to each other. A larger set relates only different roles."""
    return {pair for roles in role_sets for pair in permutations(roles * 2 if len(roles) == 1 else roles, 2)}


def _related(task: Task, roles: Counter[str], pairs: set[tuple[str, ...]]) -> int:
    return sum(count for role, count in roles.items() if (task.role, role) in pairs)


class TaskTopology(Plugin):
    """Draws together, or keeps apart, the tasks that a job's volcano.sh/task-topology-… annotations name."""

    name = "task-topology"
    ARGUMENTS = (Argument("task-topology.weight", "int", 1, "The weight of the plugin's score."),)

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        super().__init__(ledger, arguments)
        self._waiting: dict[Job, None] = {}
        self._groupings: dict[Job, Grouping] = {}

    def open(self) -> None:
        self._waiting = {job: None for job in self._waiting if job.pending}
        self._groupings = {job: grouping for job in self._waiting if job.group and (grouping := self._group(job))}

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        if task.status == PENDING:
            self._waiting[task.job] = None
        elif task.status in (ALLOCATED, PIPELINED) and task.node and task.job in self._groupings:
            grouping = self._groupings[task.job]
            grouping.placed(task, task.node)
            if task in grouping.bucket_of and grouping.bucket_of[task].placements_left < 0:
                message = (
                    f"Volcano's scheduler would panic in task-topology, as pods of {task.job.ref} are placed again "
                    "after a rollback in the same cycle; the run goes on as if it had not"
                )
                self.ledger.warn("scheduler-crash", message, VOLCANOS_JOBS)

    def task_order(self, task: Task) -> tuple[int, ...]:
        grouping = self._groupings.get(task.job)
        if not grouping or not (bucket := grouping.bucket_of.get(task)):
            return (1,)
        return 0, -len(bucket.unplaced), bucket.number, *grouping.rank(task)

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        """How many of the bucket's pods would end up on the node, as a share of the job's largest bucket."""
        grouping, nodes = self._groupings.get(task.job), self.ledger.nodes
        if not grouping or not (bucket := grouping.bucket_of.get(task)):
            return None
        company = np.zeros(nodes.count)
        for node, count in grouping.company(task).items():
            if node in nodes.index:
                company[nodes.index[node]] = count
        room = self._room()[:, candidates]
        others = [other for other in bucket.unplaced if other is not task]
        # What the pod needs alone, with one more of its bucket, with two more, and so on.
        needs = self._requests([task, *others]).cumsum(axis=0)
        kept = np.min([needs[:, row].searchsorted(room[row].clip(0), "right") for row in range(len(room))], axis=0)
        pods = company[candidates] + kept + len(bucket.unplaced) - len(others) - 1
        return np.where(kept > 0, pods * self.arguments["task-topology.weight"] * 100 / grouping.largest, 0)

    def _room(self) -> Integers:
        """What is idle or being released, whoever it is promised to."""
        nodes = self.ledger.nodes
        room = nodes.future.copy()
        for task, index in nodes.pipelined.items():
            room[:, index] += self._requests([task])[0]
        return room

    def _requests(self, tasks: list[Task]) -> Integers:
        return np.array([[task.shape.request.get(name, 0) for name in self.ledger.nodes.rows] for task in tasks])

    def _group(self, job: Job) -> Grouping | None:
        annotations = job.podgroup.annotations
        if not any(name in annotations for name in _ANNOTATIONS):
            return None
        together, apart, order = (
            [roles.split(",") for roles in annotations[name].split(";")] if name in annotations else []
            for name in _ANNOTATIONS
        )
        known = self._known_roles(job)
        for roles in (*together, *apart, *order):
            for role in filter(None, roles):
                if roles.count(role) > 1 or role not in known:
                    message = (
                        f"task-topology ignores {job.ref}: it finds no pod of task {role!r}, or that is named twice"
                    )
                    self.ledger.warn("task-topology-ignored", message)
                    return None
        return Grouping(job, together, apart, order[0] if order else [])

    def _known_roles(self, job: Job) -> set[str]:
        """Older releases read them off the pods' names."""
        policies, stems = self.ledger.policies.for_plugins, {task.pod.name.rpartition("-")[0] for task in job.tasks}
        if policies.task_topology_needs_group_prefix:
            return {stem.removeprefix(f"{job.podgroup.name}-") for stem in stems}
        if not policies.task_topology_hyphenated_names:
            return {stem.rpartition("-")[2] for stem in stems}
        return {name for name, role in job.roles.items() if role.size}
