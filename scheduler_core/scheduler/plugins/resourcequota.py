from scheduler_core.model import codes, fields
from scheduler_core.model.objects import Object
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, format_quantity, natural
from scheduler_core.scheduler.cache.jobs import Job
from scheduler_core.scheduler.plugin import Plugin, Vote


class ResourceQuota(Plugin):
    """Enqueues a job only if its minResources fit in its namespace's ResourceQuotas."""

    name = "resourcequota"

    def open(self) -> None:
        self._reserved: dict[str, Resources] = {}

    def enqueue_vote(self, job: Job) -> Vote | Reason:
        group = job.podgroup
        wanted, reserved = group.min_resources or {}, self._reserved.get(group.namespace, {})
        for quota in self.ledger.objects("resourcequota").values():
            if quota.namespace == group.namespace and (refusal := self._exceeded(quota, wanted, reserved)):
                return refusal
        if not self.ledger.policies.for_plugins.reserve_after_vote:
            self._reserve(job)
        return Vote.PERMIT

    def enqueued(self, job: Job) -> None:
        if self.ledger.policies.for_plugins.reserve_after_vote:
            self._reserve(job)

    def _reserve(self, job: Job) -> None:
        group = job.podgroup
        add_resources(self._reserved.setdefault(group.namespace, {}), group.min_resources or {})

    def _exceeded(self, quota: Object, wanted: Resources, reserved: Resources) -> Reason | None:
        hard, used = fields.quota(quota)
        over = [n for n in sorted(hard.keys() & wanted) if used.get(n, 0) + reserved.get(n, 0) + wanted[n] > hard[n]]
        if not over:
            return None

        def listed(amounts: Resources) -> str:
            return " ".join(f"{name}:{format_quantity(name, natural(name, amounts.get(name, 0)))}" for name in over)

        name = over[0]
        message = (
            f"resource quota insufficient, requested: map[{listed(wanted)}], "
            f"used: map[{listed(used)}], limited: map[{listed(hard)}]"
        )
        facts: codes.NamespaceQuotaExceeded = {
            "quota": quota.ref,
            "resource": name,
            "message": message,
            "need": natural(name, wanted[name]),
            "used": natural(name, used.get(name, 0)),
            "reserved": natural(name, reserved.get(name, 0)),
            "hard": natural(name, hard[name]),
        }
        return codes.NAMESPACE_QUOTA_EXCEEDED(self.name, facts)
