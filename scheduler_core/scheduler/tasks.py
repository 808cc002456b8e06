"""A task is a pod as the scheduler sees it. Its status may run ahead of the pod's within a cycle."""

from enum import IntEnum
from typing import TYPE_CHECKING

from scheduler_core.model.durations import SECOND
from scheduler_core.model.pods import Pod
from scheduler_core.scheduler.shapes import Shape

if TYPE_CHECKING:
    from scheduler_core.scheduler.jobs import Job, SubGroup

PENDING, ALLOCATED, PIPELINED, BINDING, BOUND = "Pending", "Allocated", "Pipelined", "Binding", "Bound"
RUNNING, RELEASING, RELEASING_FAILED = "Running", "Releasing", "ReleasingFailed"
SUCCEEDED, FAILED = "Succeeded", "Failed"
EVICTED = "Evicted"  # Releasing since this very cycle, and so already hidden from Kubernetes' filters and scorers
ABSENT = "Absent"  # before a task is added, and after it is removed

TRUE_WORDS = ("1", "t", "T", "true", "TRUE", "True")


class Standing(IntEnum):
    """How a task counts towards its gang."""

    WAITING = 0
    FREE_RIDING = 1  # pending, but counted as ready because it requests nothing
    PIPELINED = 2
    HOLDING = 3
    SUCCEEDED = 4
    OUT = 5


STANDINGS = {
    PENDING: Standing.WAITING,
    PIPELINED: Standing.PIPELINED,
    SUCCEEDED: Standing.SUCCEEDED,
    **dict.fromkeys((ALLOCATED, BINDING, BOUND, RUNNING), Standing.HOLDING),
    **dict.fromkeys((RELEASING, RELEASING_FAILED, EVICTED, FAILED, ABSENT), Standing.OUT),
}


class Task:
    __slots__ = ("job", "lot", "node", "pod", "shape", "standing", "status", "subgroup", "tallies")

    def __init__(self, pod: Pod, shape: Shape, job: "Job", lot: int) -> None:
        self.pod, self.shape, self.job, self.lot = pod, shape, job, lot
        self.status, self.standing = ABSENT, Standing.OUT
        self.node: str | None = None
        self.subgroup: SubGroup | None = None
        self.tallies: tuple[list[int], ...] = ()  # of its job, its role and its sub-group

    @property
    def role(self) -> str:
        return self.pod.template.task

    @property
    def gated(self) -> bool:
        return bool(self.pod.template.spec.get("schedulingGates"))

    @property
    def priority(self) -> int:
        stated = self.pod.template.annotations.get("volcano.sh/task-priority")
        if stated and stated.isascii() and len(stated) < 11 and stated.removeprefix("-").isdigit():
            return int(stated)
        return self.pod.template.priority

    @property
    def preemptable(self) -> bool:
        template, key = self.pod.template, "volcano.sh/preemptable"
        return template.annotations.get(key, template.labels.get(key, "true")) in TRUE_WORDS

    @property
    def may_preempt(self) -> bool:
        return self.pod.template.spec.get("preemptionPolicy") != "Never"

    @property
    def index(self) -> int | None:
        """Volcano reads one from a name of at least three parts, such as train-worker-3."""
        front, _, last = self.pod.name.rpartition("-")
        return int(last) if "-" in front and last.isdecimal() and len(last) < 19 else None

    @property
    def age_order(self) -> tuple[int, int]:
        return self.pod.created // SECOND, self.lot

    def __repr__(self) -> str:
        return f"<{self.pod.ref} {self.status}>"
