"""What each ResourceQuota has used, and the refusal of a pod or another object that would pass it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from scheduler_core.admission.quota import counted_kinds, object_usage, quantities, quota_usage, stated_total
from scheduler_core.admission.quota_scopes import in_scope, is_scoped
from scheduler_core.admission.refusals import ADMISSION, forbidden
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model import codes
from scheduler_core.model.agenda import Timer
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Object, dig
from scheduler_core.model.pods import ENDED, Pod, PodTemplate, container_request
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import jobs_of_objects
from scheduler_core.model.resources import Resources, add_resources, natural_resources, parse_resources

_ENDED_POD = {"count/pods": 1}
_RECOUNT_PERIOD = 300 * SECOND  # --resource-quota-sync-period
_MADE_BY_JOB_PLUGINS = {"svc": ("services", "configmaps"), "ssh": ("secrets",)}


@dataclass(eq=False)
class _Account:
    quota: Object
    spec: Body
    hard: Resources
    used: Resources
    charged: dict[Object, Resources] = field(default_factory=dict)

    def pod_cost(self, template: PodTemplate, over: bool = False) -> Resources:
        if not in_scope(self.spec, template.spec):
            return {}
        limits = stated_total(template.resized_spec, "limits")
        return self._capped(_ENDED_POD if over else quota_usage(template.request, limits, bare_devices=False))

    def object_cost(self, kind: str, body: Body) -> Resources:
        return {} if is_scoped(self.spec) else self._capped(object_usage(kind, body))

    def _capped(self, usage: Resources) -> Resources:
        return {resource: amount for resource, amount in usage.items() if resource in self.hard}

    def charge(self, item: Object, cost: Resources) -> None:
        add_resources(self.used, self.charged.pop(item, {}), -1)
        if cost:
            self.charged[item] = cost
            add_resources(self.used, cost)


class Quotas:
    def __init__(self, cluster: Cluster, soon: Callable[[Callable[[], None]], None]) -> None:
        self._cluster, self._soon = cluster, soon
        self._accounts: defaultdict[str, dict[str, _Account]] = defaultdict(dict)  # by namespace, then name
        self._touched: dict[_Account, None] = {}
        self._watched: set[str] = set()  # most runs have no quota, and need not pay for one on every pod
        self._terminating: dict[Pod, Timer] = {}
        self._unseen: dict[str, Resources] = {}  # by quota
        cluster.watch("resourcequota", self._on_quota)

    def trust_status(self, key: str, body: Body) -> None:
        """For a dumped quota that came without what it counts."""
        self._unseen[key] = parse_resources(dig(body, "status", "used"))

    def check_pod(self, namespace: str, name: str, template: PodTemplate) -> None:
        if namespace not in self._accounts:
            return
        accounts = [one for one in self._accounts[namespace].values() if in_scope(one.spec, template.spec)]
        for account in accounts:
            _check_stated(account, name, template.spec)
        for account in accounts:
            _check_room(account, "pods", name, account.pod_cost(template))

    def check_object(self, kind: str, namespace: str, name: str, body: Body) -> None:
        for account in self._accounts[namespace].values() if namespace in self._accounts else ():
            _check_room(account, KINDS[kind].resource, name, account.object_cost(kind, body))
            plugins = (dig(body, "spec", "plugins") or ()) if kind == "vcjob" else ()
            for made in (made for plugin in plugins for made in _MADE_BY_JOB_PLUGINS.get(plugin, ())):
                if made in account.hard or f"count/{made}" in account.hard:
                    message = (
                        f"the cap of {account.quota.ref} on {made} is not simulated: job plugins make theirs freely"
                    )
                    reach = jobs_of_objects(f"{kind}/{namespace}/{name}")
                    self._cluster.warn(Problem("warning", "unsimulated-quota", message, reach=reach))

    def _touch(self, account: _Account) -> None:
        self._touched[account] = None
        self._soon(self._publish)

    def _publish(self) -> None:
        """Writes each quota's status, where the scheduler reads it."""
        touched, self._touched = self._touched, {}
        for account in touched:
            used = {resource: account.used.get(resource, 0) for resource in account.hard}
            status = {"hard": quantities(account.hard), "used": quantities(used)}
            if account.quota.body.get("status") != status:
                self._cluster.edit(account.quota, account.quota.body | {"status": status})

    def _on_quota(self, quota: Object, event: WatchEvent) -> None:
        accounts = self._accounts[quota.namespace]
        if event == "edited" and quota.spec == accounts[quota.name].spec:
            self._touch(accounts[quota.name])
            return
        if event != "added":
            self._touched.pop(accounts[quota.name], None)
        if event == "removed":
            del accounts[quota.name]
            return
        hard, unseen = parse_resources(quota.spec.get("hard")), dict(self._unseen.get(quota.key, {}))
        accounts[quota.name] = _Account(quota, quota.spec, hard, unseen)
        self._touch(accounts[quota.name])
        for kind in dict.fromkeys(["pod", *counted_kinds(hard)]):
            watcher = self._on_pod if kind == "pod" else self._on_object
            if kind not in self._watched:
                self._watched.add(kind)
                self._cluster.watch(kind, watcher)
            for item in self._cluster.objects[kind].values():
                if item.namespace == quota.namespace:
                    watcher(item, "added")

    def _on_object(self, item: Object, event: WatchEvent) -> None:
        for account in self._accounts[item.namespace].values() if event != "state" else ():
            cost = {} if event == "removed" else account.object_cost(item.kind, item.body)
            if cost != account.charged.get(item, {}):
                account.charge(item, cost)
                self._touch(account)

    def _on_pod(self, pod: Object, event: WatchEvent) -> None:
        assert isinstance(pod, Pod)
        if not self._accounts[pod.namespace]:
            return
        if event == "removed" or (event == "phase" and pod.phase in ENDED):
            if timer := self._terminating.pop(pod, None):
                timer.cancel()
            self._charge(pod, gone=event == "removed")
            for other in [other for other in self._terminating if other.namespace == pod.namespace]:
                self._recount(other)
        elif event in ("added", "edited", "deleting"):
            self._charge(pod)
            if pod.deleted_at is not None and not self._is_over(pod) and pod not in self._terminating:
                recount = _overdue_at(pod) + _RECOUNT_PERIOD
                self._terminating[pod] = self._cluster.agenda.at(recount, partial(self._recount, pod))

    def _recount(self, pod: Pod) -> None:
        """The controller counts anew when a pod of the namespace ends or goes, and now and then without that."""
        if self._is_over(pod):
            self._terminating.pop(pod).cancel()
            self._charge(pod)

    def _is_over(self, pod: Pod) -> bool:
        return pod.phase in ENDED or (pod.deleted_at is not None and self._cluster.now > _overdue_at(pod))

    def _charge(self, pod: Pod, gone: bool = False) -> None:
        for account in self._accounts[pod.namespace].values():
            account.charge(pod, {} if gone else account.pod_cost(pod.template, self._is_over(pod)))
            self._touch(account)


def _overdue_at(pod: Pod) -> int:
    """A pod that is stuck Terminating counts until a further grace period after its deletionTimestamp."""
    return (pod.deleted_at or 0) + 2 * pod.template.grace_period


def _check_stated(account: _Account, pod: str, spec: Body) -> None:
    """A quota on CPU or memory admits only containers that state theirs."""
    containers = [container for key in ("containers", "initContainers") for container in spec.get(key) or []]
    usages = [quota_usage(container_request(c), parse_resources(dig(c, "resources", "limits"))) for c in containers]
    silent = {
        resource: sorted(
            c.get("name", "") for c, usage in zip(containers, usages, strict=True) if resource not in usage
        )
        for resource in sorted(account.hard)
        if resource.rpartition(".")[2] in ("cpu", "memory") and not spec.get("resources")
    }
    if lacking := [resource for resource, names in silent.items() if names]:
        listed = "; ".join(f"{resource} for: {','.join(silent[resource])}" for resource in lacking)
        message = f"failed quota: {account.quota.name}: must specify {listed}"
        raise forbidden(
            "pods",
            pod,
            codes.ADMISSION_QUOTA_UNSPECIFIED(
                ADMISSION, {"message": message, "quota": account.quota.ref, "resources": lacking}
            ),
        )


def _check_room(account: _Account, plural: str, name: str, cost: Resources) -> None:
    over = sorted(key for key, more in cost.items() if more and account.used.get(key, 0) + more > account.hard[key])
    if over:
        sides = [{key: side.get(key, 0) for key in over} for side in (cost, account.used, account.hard)]
        requested, used, hard = (",".join(map("=".join, quantities(side).items())) for side in sides)
        message = f"exceeded quota: {account.quota.name}, requested: {requested}, used: {used}, limited: {hard}"
        more, taken, most = map(natural_resources, sides)
        exceeded = codes.ADMISSION_QUOTA_EXCEEDED(
            ADMISSION, {"message": message, "quota": account.quota.ref, "requested": more, "used": taken, "hard": most}
        )
        raise forbidden(plural, name, exceeded)
