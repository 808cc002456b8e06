"""A task is a pod as the scheduler sees it, and a job is a PodGroup with its tasks."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import TypeVar, cast

from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import PodGroup
from scheduler_core.model.pods import TASK_KEY, Pod, PodTemplate
from scheduler_core.model.resources import Resources, add_resources, natural
from scheduler_core.model.selectors import matches_labels
from scheduler_core.model.specs import SubGroupPolicy
from scheduler_core.scheduler.cache.amounts import CPU_AND_MEMORY, asked_for, excess, known_resources
from scheduler_core.scheduler.cache.booleans import TRUE_WORDS
from scheduler_core.scheduler.cache.queues import NO_USAGE, QueueInfo, Usage
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.cache.statuses import ABSENT, CountsAs
from scheduler_core.scheduler.plugin_policies import PluginPolicies

State = TypeVar("State")
Remains = tuple[Resources, dict[type, object]]

_SHAPE = attrgetter("shape")
_BEST_EFFORT, _PIPELINED, _ALLOCATED = CountsAs.BEST_EFFORT, CountsAs.PIPELINED, CountsAs.ALLOCATED
_SUCCEEDED, _INVALID = CountsAs.SUCCEEDED, CountsAs.INVALID


class Task:
    """A pod that is edited gets a new one."""

    __slots__ = (
        "counts_as", "footprint", "gated", "index", "job", "lot", "node", "pod", "priority", "role", "shape", "status",
        "subgroup", "tallies",
    )  # fmt: skip

    def __init__(self, pod: Pod, shape: Shape, job: "Job", lot: int) -> None:
        self.pod, self.shape, self.job = pod, shape, job
        self.lot = lot  # a seeded number for ties
        template = pod.template
        self.role = template.task if job.policies.task_spec_label else template.annotations.get(TASK_KEY, "")
        self.gated = bool(template.scheduling_gates)
        self.priority, self.index = _task_priority(template), _index_in(pod.name)
        self.status, self.counts_as = ABSENT, _INVALID
        self.node: str | None = None
        self.footprint = (0, 0, 0)  # on that node
        self.subgroup: SubGroup | None = None
        self.tallies: tuple[list[int], ...] = ()  # of its job, its role and its sub-group

    @property
    def preemptable(self) -> bool:
        template, key = self.pod.template, "volcano.sh/preemptable"
        return template.annotations.get(key, template.labels.get(key, "true")) in TRUE_WORDS

    @property
    def may_preempt(self) -> bool:
        return self.pod.template.may_preempt

    @property
    def age_order(self) -> tuple[int, int]:
        return self.pod.created // SECOND, self.lot

    def __repr__(self) -> str:
        return f"<{self.pod.ref} {self.status}>"


def _task_priority(template: PodTemplate) -> int:
    stated = template.annotations.get("volcano.sh/task-priority")
    if stated and stated.isascii() and len(stated) < 11 and stated.removeprefix("-").isdigit():
        return int(stated)
    return template.priority


def _index_in(name: str) -> int | None:
    """Volcano reads one from a name of at least three parts, such as train-worker-3."""
    front, _, last = name.rpartition("-")
    return int(last) if "-" in front and last.isdecimal() and len(last) < 19 else None


class Gang:
    """Tasks of which a minimum must start together: a whole job, one of its roles, or a sub-group."""

    __slots__ = ("minimum", "name", "tally")

    def __init__(self, name: str, minimum: int = 0) -> None:
        self.name, self.minimum = name, minimum
        self.tally = [0] * (_INVALID + 1)

    @property
    def size(self) -> int:
        return sum(self.tally)

    @property
    def allocated(self) -> int:
        """How many tasks are allocated, bound or running."""
        return self.tally[_ALLOCATED]

    @property
    def started(self) -> int:
        return self.tally[_ALLOCATED] + self.tally[_SUCCEEDED]

    @property
    def ready(self) -> int:
        return self.tally[_ALLOCATED] + self.tally[_SUCCEEDED] + self.tally[_BEST_EFFORT]

    @property
    def pipelined(self) -> int:
        return self.tally[_PIPELINED]

    @property
    def valid(self) -> int:
        return sum(self.tally) - self.tally[_INVALID]

    @property
    def is_ready(self) -> bool:
        tally = self.tally
        return tally[_ALLOCATED] + tally[_SUCCEEDED] + tally[_BEST_EFFORT] >= self.minimum

    @property
    def is_pipelined(self) -> bool:
        return self.ready + self.tally[_PIPELINED] >= self.minimum


class Role(Gang):
    __slots__ = ("tallies",)

    def __init__(self, name: str, job: "Job") -> None:
        super().__init__(name)
        self.tallies: tuple[list[int], ...] = (job.tally, self.tally)  # those in which its tasks count


class SubGroup(Gang):
    """The tasks that one of a PodGroup's subGroupPolicy entries puts together. The rest share one with no policy."""

    def __init__(self, name: str, policy: SubGroupPolicy, index: int) -> None:
        size = policy.get("subGroupSize")
        super().__init__(name, 1 if size is None else int(size))
        self.policy, self.index = policy, index
        self.tasks: dict[Task, None] = {}


class Job(Gang):
    def __init__(self, key: str, policies: PluginPolicies, sort_name: str = "") -> None:
        super().__init__(key)
        self.sort_name = sort_name
        self.policies = policies
        self.ref = f"podgroup/{key}"
        self.group: PodGroup | None = None  # pods may come before their group
        self.queue_info: QueueInfo | None = None  # None leaves the job out of the cycle
        self.phase = "Pending"  # runs ahead of the group's within a cycle
        self.priority = 0
        self.tasks: dict[Task, None] = {}
        self.pending: dict[Task, None] = {}
        self.roles: dict[str, Role] = {}
        self.required_roles: list[Gang] = []  # those whose own minimum must be met
        self.subgroup_policies: list[SubGroupPolicy] = []
        self.subgroups: dict[str, SubGroup] = {}
        self.min_resources: Resources | None = None
        self.min_asked: Resources = {}
        self.held: Resources = {}  # by tasks that are allocated, pipelined, bound or running
        self._usage = NO_USAGE
        self._states: dict[type, object] = {}

    @property
    def podgroup(self) -> PodGroup:
        assert self.group, "only jobs with a PodGroup take part in a cycle"
        return self.group

    @property
    def queue(self) -> QueueInfo:
        assert self.queue_info, "only jobs with a queue take part in a cycle"
        return self.queue_info

    @property
    def members_in_place(self) -> int:
        """How many count towards its minimum when it evicts, or is evicted from."""
        return self.started if self.policies.gang_counts_placed_besteffort else self.ready

    @property
    def is_placed_by_topology(self) -> bool:
        return bool(self.subgroup_policies or self.podgroup.network_topology)

    def state(self, kind: type[State]) -> State:
        """The job's one instance of a class of the caller's own. It outlasts a change of configuration."""
        if kind not in self._states:
            self._states[kind] = kind()
        return cast(State, self._states[kind])

    def read(self, group: PodGroup | None) -> None:
        self.group = group
        self.minimum = group.min_member if group else 0
        stated = group.min_resources if group else None
        self.min_resources = None if stated is None else known_resources(stated, self.policies)
        self.min_asked = asked_for(self.min_resources or {})
        minimums = group.min_task_member if group else {}
        for name in (*self.roles, *minimums):
            self.role(name).minimum = minimums.get(name, 0)
        # A job whose own minimum is below the sum of its tasks' is not held to theirs.
        self.required_roles = [self.roles[name] for name in minimums] if self.minimum >= sum(minimums.values()) else []
        policies = group.subgroup_policies if group else []
        if policies != self.subgroup_policies:
            self.subgroup_policies, self.subgroups = policies, {}
            for task in list(self.tasks):
                self.remove_task(task)
                self.add_task(task)

    def role(self, name: str) -> Role:
        if name not in self.roles:
            self.roles[name] = Role(name, self)
        return self.roles[name]

    def add_task(self, task: Task) -> None:
        self.tasks[task] = None
        task.subgroup = self._subgroup_of(task) if self.subgroup_policies else None
        task.tallies = self.role(task.role).tallies
        if task.subgroup:
            task.subgroup.tasks[task] = None
            task.tallies += (task.subgroup.tally,)
        for tally in task.tallies:
            tally[task.counts_as] += 1

    def remove_task(self, task: Task) -> None:
        del self.tasks[task]
        if task.subgroup:
            del task.subgroup.tasks[task]
        for tally in task.tallies:
            tally[task.counts_as] -= 1

    @property
    def remains(self) -> Remains:
        """All that a job without a PodGroup has, beyond what its pods tell."""
        return self.held, self._states

    @remains.setter
    def remains(self, remains: Remains) -> None:
        self.held, self._states = remains

    def count_in(self, queue: QueueInfo | None) -> None:
        """Brings that queue's totals up to date with the job, and takes it out of any other's."""
        if queue is not self.queue_info:
            if self.queue_info:
                self.queue_info.replace(self._usage, NO_USAGE)
                self.queue_info.count_job(self.held, -1)
            if queue:
                queue.count_job(self.held, 1)
            self.queue_info, self._usage = queue, NO_USAGE
        if queue:
            old, self._usage = self._usage, self._current_usage()
            queue.replace(old, self._usage)

    def without_gated(self, amounts: Resources) -> Resources:
        """Pods behind a scheduling gate reserve nothing."""
        held = [task for task in self.pending if task.gated]
        if not held:
            return amounts
        if self.policies.queue_allocation_gate:
            held = [task for task in held if not task.pod.template.has_only_allocation_gate]
        gated = total_request(held)
        return excess(amounts, gated) if gated else amounts

    def _current_usage(self) -> Usage:
        held = {name: amount for name, amount in self.held.items() if amount}
        request = dict(held)
        for shape, alike in groupby(self.pending, _SHAPE):
            add_resources(request, shape.charged, len(list(alike)))
        inqueue: Resources = {}
        inqueue_in_full = inqueue
        if self.min_resources and self.phase == "Inqueue":
            inqueue_in_full = self.without_gated(self.min_resources)
            inqueue = (
                self._lacking(self.min_resources, held) if self.policies.inqueue_less_allocated else inqueue_in_full
            )
        elif self.min_resources and self.phase == "Running" and self.allocated >= self.minimum:
            inqueue = inqueue_in_full = self._lacking(self.min_resources, held)
        above_minimum = self.valid > self.minimum and bool(self.allocated or self.pending)
        return Usage(request, inqueue, self._elastic(self.min_resources or {}, held), inqueue_in_full, above_minimum)

    def _lacking(self, minimum: Resources, held: Resources) -> Resources:
        if not self.policies.inqueue_devices_in_full:  # whole devices are taken for thousandths
            minimum = {name: n if name in CPU_AND_MEMORY else int(natural(name, n)) for name, n in minimum.items()}
        return self.without_gated(excess(minimum, held))

    def _elastic(self, minimum: Resources, held: Resources) -> Resources:
        beyond = excess(held, minimum)
        if not beyond or self.policies.elastic_by_resource:
            return beyond
        return beyond if beyond.keys() >= {*CPU_AND_MEMORY, *held, *minimum} else {}

    def _subgroup_of(self, task: Task) -> SubGroup:
        labels = task.pod.labels
        name, index, chosen = "", 0, SubGroupPolicy()
        for policy in self.subgroup_policies:
            values = [labels.get(key, "") for key in policy.get("matchLabelKeys") or ()]
            if values and all(values) and matches_labels(policy.get("labelSelector") or {}, labels):
                name, chosen = "-".join([policy.get("name", ""), *values]), policy
                index = int(values[0]) if values[0].isdecimal() and len(values[0]) < 19 else 0
                break
        if name not in self.subgroups:
            self.subgroups[name] = SubGroup(name, chosen, index)
        return self.subgroups[name]

    def __repr__(self) -> str:
        return f"<job {self.name}>"


def total_request(tasks: Iterable[Task]) -> Resources:
    total: Resources = {}
    for task in tasks:
        add_resources(total, task.shape.request)
    return total
