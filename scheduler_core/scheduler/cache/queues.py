"""What each queue's jobs hold, ask for and are enqueued for."""

from typing import NamedTuple

from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Queue
from scheduler_core.model.resources import Resources, add_resources


class Usage(NamedTuple):
    """One job's part in its queue's totals."""

    request: Resources
    inqueue: Resources
    elastic: Resources
    inqueue_in_full: Resources
    above_minimum: bool


NO_USAGE = Usage({}, {}, {}, {}, False)


class QueueInfo:
    """`allocated` follows every move within a cycle. The other totals are as they were when the cycle began."""

    def __init__(self, queue: Queue) -> None:
        self.queue, self.name, self.ref = queue, queue.name, queue.ref
        self.age_order = (queue.created // SECOND, queue.name)
        self.job_count = 0
        self.jobs_above_minimum = 0  # those with more live pods than their minimum
        self.allocated: Resources = {}
        self.request: Resources = {}  # allocated, and pending pods
        self.inqueue: Resources = {}  # the part of enqueued jobs' minResources that they do not hold yet
        self.elastic: Resources = {}  # held beyond minResources
        self.inqueue_in_full: Resources = {}  # the same, with nothing taken off for what an Inqueue job holds
        self.version = 0  # rises when `request` changes, and with its first job and after its last

    @property
    def is_open(self) -> bool:
        return self.queue.state == "Open"

    def count_job(self, held: Resources, sign: int) -> None:
        self.version += not (self.job_count and self.job_count + sign)
        self.job_count += sign
        add_resources(self.allocated, held, sign)

    def replace(self, old: Usage, new: Usage) -> None:
        if old.request != new.request:
            self.version += 1
            _replace(self.request, old.request, new.request)
        _replace(self.inqueue, old.inqueue, new.inqueue)
        _replace(self.elastic, old.elastic, new.elastic)
        _replace(self.inqueue_in_full, old.inqueue_in_full, new.inqueue_in_full)
        self.jobs_above_minimum += new.above_minimum - old.above_minimum


def _replace(total: Resources, before: Resources, after: Resources) -> None:
    if before != after:
        add_resources(add_resources(total, before, -1), after)
