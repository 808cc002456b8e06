"""A task's status, which may run ahead of its pod's within a cycle, and how each counts towards a gang."""

from typing import Final

PENDING, ALLOCATED, PIPELINED, BINDING, BOUND = "Pending", "Allocated", "Pipelined", "Binding", "Bound"
RUNNING, RELEASING, RELEASING_FAILED = "Running", "Releasing", "ReleasingFailed"
SUCCEEDED, FAILED = "Succeeded", "Failed"
EVICTED = "Evicted"  # Releasing since this very cycle, and so already hidden from Kubernetes' filters and scorers
ABSENT = "Absent"  # before a task is added, and after it is removed


class CountsAs:
    """Places in a gang's tally. They are plain numbers, as an enum would slow every move."""

    PENDING: Final = 0
    BEST_EFFORT: Final = 1  # pending, but ready because it requests nothing
    PIPELINED: Final = 2
    ALLOCATED: Final = 3
    SUCCEEDED: Final = 4
    INVALID: Final = 5


HOLDING = (CountsAs.PIPELINED, CountsAs.ALLOCATED)  # those whose requests their job and queue are charged

COUNTS_AS = {
    PENDING: CountsAs.PENDING,
    PIPELINED: CountsAs.PIPELINED,
    SUCCEEDED: CountsAs.SUCCEEDED,
    **dict.fromkeys((ALLOCATED, BINDING, BOUND, RUNNING), CountsAs.ALLOCATED),
    **dict.fromkeys((RELEASING, RELEASING_FAILED, EVICTED, FAILED, ABSENT), CountsAs.INVALID),
}
