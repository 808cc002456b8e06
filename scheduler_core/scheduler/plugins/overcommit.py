from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, natural
from scheduler_core.scheduler.cache.amounts import schedulable
from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugin import Argument, Plugin, Vote

_FACTOR = Argument("overcommit-factor", "float", 1.2, "How much of the cluster may be promised. Below 1 it is 1.2.")


class Overcommit(Plugin):
    """Enqueues jobs until what runs and what is enqueued comes to a little more than the cluster has."""

    name = "overcommit"
    ARGUMENTS = (_FACTOR,)
    reserves_on_vote = False

    def open(self) -> None:
        factor = self.arguments[_FACTOR.name]
        self._factor: float = factor if factor >= 1 else _FACTOR.default
        self._used = dict(self.ledger.nodes.used)
        self._promised: Resources = {}

    def _inqueue(self, resource: str) -> int:
        if resource not in self._promised:
            self._promised[resource] = sum(queue.inqueue_in_full.get(resource, 0) for queue in self.ledger.queues)
        return self._promised[resource]

    def enqueue_room(self, queue: QueueInfo, resource: str) -> float:
        idle = self.ledger.nodes.total.get(resource, 0) * self._factor - self._used.get(resource, 0)
        return idle - self._inqueue(resource)

    def enqueue_vote(self, job: Job) -> Vote | Reason:
        needs = job.min_asked if self.ledger.policies.for_plugins.limits_only_requested_resources else self._all(job)
        short = [name for name, need in needs.items() if need > self.enqueue_room(job.queue, name)]
        if not short:
            return Vote.PERMIT
        name = short[-1]
        facts: codes.ClusterOvercommitted = {
            "resource": name,
            "resources": short,
            "factor": self._factor,
            "message": "resource in cluster is overused: " + ", ".join(f"overused {resource}" for resource in short),
            "need": natural(name, needs[name]),
            "total": natural(name, self.ledger.nodes.total.get(name, 0)),
            "used": natural(name, self._used.get(name, 0)),
            "inqueue": natural(name, self._inqueue(name)),
            "room": natural(name, max(self.enqueue_room(job.queue, name), 0)),
        }
        return codes.CLUSTER_OVERCOMMITTED(self.name, facts)

    def _all(self, job: Job) -> Resources:
        """Its minResources, with 0 of all else that is promised to others."""
        names = {*self._promised, *(name for queue in self.ledger.queues for name in queue.inqueue_in_full)}
        promised = filter(self._inqueue, names)
        return schedulable(dict.fromkeys(promised, 0) | (job.min_resources or {}))

    def enqueued(self, job: Job) -> None:
        promised = job.without_gated(job.min_resources or {})
        for resource in promised:
            self._inqueue(resource)
        add_resources(self._promised, promised)
