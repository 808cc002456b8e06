"""A job is a PodGroup with its tasks. Its counts are kept up as tasks move."""

from typing import TYPE_CHECKING, Any

from scheduler_core.model.objects import Body, PodGroup
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.model.selectors import matches_labels
from scheduler_core.scheduler.amounts import asked_for, excess, schedulable
from scheduler_core.scheduler.tasks import Standing, Task

if TYPE_CHECKING:
    from scheduler_core.scheduler.accounts import Account

_WAITING, _FREE_RIDING, _PIPELINED, _HOLDING, _SUCCEEDED, _OUT = map(int, Standing)


class Gang:
    """Tasks of which a minimum must start together: a whole job, one of its roles, or a sub-group."""

    def __init__(self, name: str, minimum: int = 0) -> None:
        self.name, self.minimum = name, minimum
        self.tally = [0] * len(Standing)

    @property
    def size(self) -> int:
        return sum(self.tally)

    @property
    def holding(self) -> int:
        return self.tally[_HOLDING]

    @property
    def started(self) -> int:
        return self.tally[_HOLDING] + self.tally[_SUCCEEDED]

    @property
    def ready(self) -> int:
        return self.tally[_HOLDING] + self.tally[_SUCCEEDED] + self.tally[_FREE_RIDING]

    @property
    def pipelined(self) -> int:
        return self.tally[_PIPELINED]

    @property
    def valid(self) -> int:
        return sum(self.tally) - self.tally[_OUT]

    @property
    def is_ready(self) -> bool:
        return self.ready >= self.minimum

    @property
    def is_pipelined(self) -> bool:
        return self.ready + self.tally[_PIPELINED] >= self.minimum


class SubGroup(Gang):
    """The tasks that one of a PodGroup's subGroupPolicy entries puts together. The rest share one with no policy."""

    def __init__(self, name: str, policy: Body, index: int) -> None:
        size = policy.get("subGroupSize")
        super().__init__(name, 1 if size is None else int(size))
        self.policy, self.index = policy, index
        self.tasks: dict[Task, None] = {}


class Job(Gang):
    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.ref = f"podgroup/{key}"
        self.group: PodGroup | None = None  # pods may come before their group
        self.account: Account | None = None  # its queue's; None leaves the job out of the cycle
        self.phase = "Pending"  # runs ahead of the group's within a cycle
        self.priority = 0
        self.nominated = False  # whether one of its pending pods has a nominated node
        self.tasks: dict[Task, None] = {}
        self.pending: dict[Task, None] = {}
        self.samples: list[Task] = []  # one of each shape that was pending when the cycle began
        self.roles: dict[str, Gang] = {}
        self.binding_roles: list[Gang] = []  # those whose own minimum must be met
        self.policies: list[Body] = []
        self.subgroups: dict[str, SubGroup] = {}
        self.min_resources: Resources | None = None
        self.min_asked: Resources = {}
        self.held: Resources = {}  # by tasks that are allocated, pipelined, bound or running
        self.entry: tuple[Resources, ...] = ()  # what it last added to its account
        self.memory: dict[Any, Any] = {}  # for actions and plugins to keep something from cycle to cycle

    @property
    def podgroup(self) -> PodGroup:
        assert self.group, "only jobs with a PodGroup take part in a cycle"
        return self.group

    @property
    def queue(self) -> "Account":
        assert self.account, "only jobs with a queue take part in a cycle"
        return self.account

    def read(self, group: PodGroup | None) -> None:
        self.group = group
        self.minimum = group.min_member if group else 0
        self.min_resources = schedulable(group.min_resources) if group and group.min_resources is not None else None
        self.min_asked = asked_for(self.min_resources or {})
        minimums = group.min_task_member if group else {}
        for name in (*self.roles, *minimums):
            self.role(name).minimum = minimums.get(name, 0)
        # A job whose own minimum is below the sum of its tasks' is not held to theirs.
        self.binding_roles = [self.roles[name] for name in minimums] if self.minimum >= sum(minimums.values()) else []
        policies = (group.spec.get("subGroupPolicy") if group else None) or []
        if policies != self.policies:
            self.policies, self.subgroups = policies, {}
            for task in list(self.tasks):
                self.dismiss(task)
                self.enrol(task)

    def role(self, name: str) -> Gang:
        if name not in self.roles:
            self.roles[name] = Gang(name)
        return self.roles[name]

    def enrol(self, task: Task) -> None:
        self.tasks[task] = None
        task.subgroup = self._subgroup_of(task) if self.policies else None
        task.tallies = (self.tally, self.role(task.role).tally)
        if task.subgroup:
            task.subgroup.tasks[task] = None
            task.tallies += (task.subgroup.tally,)
        for tally in task.tallies:
            tally[task.standing] += 1

    def dismiss(self, task: Task) -> None:
        del self.tasks[task]
        if task.subgroup:
            del task.subgroup.tasks[task]
        for tally in task.tallies:
            tally[task.standing] -= 1

    def _subgroup_of(self, task: Task) -> SubGroup:
        labels = task.pod.labels
        name, index, chosen = "", 0, {}
        for policy in self.policies:
            values = [labels.get(key, "") for key in policy.get("matchLabelKeys") or ()]
            if values and all(values) and matches_labels(policy.get("labelSelector") or {}, labels):
                name, chosen = "-".join([policy.get("name", ""), *values]), policy
                index = int(values[0]) if values[0].isdecimal() and len(values[0]) < 19 else 0
                break
        if name not in self.subgroups:
            self.subgroups[name] = SubGroup(name, chosen, index)
        return self.subgroups[name]

    def without_gated(self, amounts: Resources) -> Resources:
        """Pods behind a scheduling gate reserve nothing."""
        gated: Resources = {}
        for task in self.pending:
            if task.gated:
                add_resources(gated, task.shape.request)
        return excess(amounts, gated) if gated else amounts

    def __repr__(self) -> str:
        return f"<job {self.name}>"
