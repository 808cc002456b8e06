"""What each queue's jobs hold, ask for and have been promised."""

from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Queue
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.amounts import excess
from scheduler_core.scheduler.jobs import Job


class Account:
    """`allocated` follows every move within a cycle. The other totals are as they were when the cycle began."""

    def __init__(self, queue: Queue) -> None:
        self.queue, self.name, self.ref = queue, queue.name, queue.ref
        self.age_order = (queue.created // SECOND, queue.name)
        self.jobs: dict[Job, None] = {}
        self.allocated: Resources = {}
        self.request: Resources = {}  # allocated, and pending pods
        self.inqueue: Resources = {}  # the part of enqueued jobs' minResources that they do not hold yet
        self.elastic: Resources = {}  # held beyond minResources
        self.promised: Resources = {}  # like inqueue, but Inqueue jobs count in full: overcommit's way
        self.above_minimum: set[Job] = set()  # jobs with more live pods than their minimum
        self.version = 0  # rises when `request` or the set of jobs changes

    @property
    def is_open(self) -> bool:
        return self.queue.state == "Open"

    def join(self, job: Job) -> None:
        job.account, job.entry = self, ({}, {}, {}, {})
        self.jobs[job] = None
        self.version += 1
        add_resources(self.allocated, job.held)

    def leave(self, job: Job) -> None:
        self._replace_entry(job, ({}, {}, {}, {}))
        job.account = None
        del self.jobs[job]
        self.above_minimum.discard(job)
        self.version += 1
        add_resources(self.allocated, job.held, -1)

    def update(self, job: Job) -> None:
        held = {name: amount for name, amount in job.held.items() if amount}
        request = dict(held)
        for task in job.pending:
            add_resources(request, task.shape.request)
        inqueue: Resources = {}
        promised = inqueue
        if job.min_resources and job.phase == "Inqueue":
            inqueue = job.without_gated(excess(job.min_resources, held))
            promised = job.without_gated(job.min_resources)
        elif job.min_resources and job.phase == "Running" and job.holding >= job.minimum:
            inqueue = promised = job.without_gated(excess(job.min_resources, held))
        spare = job.valid > job.minimum and (job.holding or job.pending)
        (self.above_minimum.add if spare else self.above_minimum.discard)(job)
        self.version += request != job.entry[0]
        self._replace_entry(job, (request, inqueue, excess(held, job.min_resources or {}), promised))

    def _replace_entry(self, job: Job, entry: tuple[Resources, ...]) -> None:
        totals = (self.request, self.inqueue, self.elastic, self.promised)
        for total, old, new in zip(totals, job.entry, entry, strict=True):
            if old != new:
                add_resources(add_resources(total, old, -1), new)
        job.entry = entry
