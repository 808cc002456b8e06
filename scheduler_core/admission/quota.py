"""ResourceQuota: what a pod counts for, what each quota has used, and the refusal of a pod that would pass it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from scheduler_core.admission.pod_specs import CONTAINER_LISTS, is_extended
from scheduler_core.admission.refusals import ADMISSION, forbidden
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.objects import Body, Object, dig
from scheduler_core.model.pods import ENDED, Pod, PodTemplate, container_request, containers_total
from scheduler_core.model.resources import (
    Resources,
    add_resources,
    format_quantity,
    natural,
    natural_resources,
    parse_resources,
)
from scheduler_core.model.selectors import matches_labels

_COMPUTE = ("cpu", "memory", "ephemeral-storage")
_ENDED_POD = {"count/pods": 1}


def stated_total(spec: Body, side: str) -> Resources:
    """A pod's `requests` or `limits` as written: neither stands in for the other."""
    total = containers_total(spec, lambda container: parse_resources(dig(container, "resources", side)))
    total |= parse_resources(dig(spec, "resources", side))
    overhead = parse_resources(spec.get("overhead"))
    return add_resources(total, {name: more for name, more in overhead.items() if side == "requests" or name in total})


def quota_usage(requests: Resources, limits: Resources) -> Resources:
    """One pod, under each name that a quota may use."""
    usage = {"pods": 1, "count/pods": 1}
    for resource, amount in requests.items():
        if resource in _COMPUTE or resource.startswith("hugepages-") or is_extended(resource):
            usage[resource] = usage[f"requests.{resource}"] = amount
    return usage | {f"limits.{resource}": amount for resource, amount in limits.items() if resource in _COMPUTE}


@lru_cache(maxsize=4096)
def quantity(resource: str, amount: int) -> str:
    return format_quantity(resource, natural(resource, amount))


def quantities(amounts: Resources) -> dict[str, str]:
    return {resource: quantity(resource, amount) for resource, amount in amounts.items()}


@dataclass(eq=False)
class _Account:
    quota: Object
    spec: Body
    hard: Resources
    used: Resources = field(default_factory=dict)
    charged: dict[Pod, Resources] = field(default_factory=dict)

    def cost(self, template: PodTemplate, ended: bool = False) -> Resources:
        if not _in_scope(self.spec, template):
            return {}
        usage = _ENDED_POD if ended else quota_usage(template.request, stated_total(template.spec, "limits"))
        return {resource: amount for resource, amount in usage.items() if resource in self.hard}

    def charge(self, pod: Pod, gone: bool = False) -> None:
        add_resources(self.used, self.charged.pop(pod, {}), -1)
        if not gone:
            self.charged[pod] = self.cost(pod.template, pod.phase in ENDED)
            add_resources(self.used, self.charged[pod])


class Quotas:
    def __init__(self, cluster: Cluster, soon: Callable[[Callable[[], None]], None]) -> None:
        self._cluster, self._soon = cluster, soon
        self._accounts: defaultdict[str, dict[str, _Account]] = defaultdict(dict)  # by namespace, then name
        self._touched: dict[_Account, None] = {}
        cluster.watch("resourcequota", self._on_quota)

    def check(self, namespace: str, name: str, template: PodTemplate) -> None:
        if namespace not in self._accounts:
            return
        for account in self._accounts[namespace].values():
            if _in_scope(account.spec, template):
                _check_stated(account, name, template.spec)
                _check_room(account, name, account.cost(template))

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
        if not self._accounts:  # most runs have no quota, and need not pay for one on every pod
            self._cluster.watch("pod", self._on_pod)
        accounts = self._accounts[quota.namespace]
        if event == "removed":
            self._touched.pop(accounts.pop(quota.name), None)
        elif event == "added" or quota.spec != accounts[quota.name].spec:
            if event != "added":
                self._touched.pop(accounts[quota.name], None)
            account = accounts[quota.name] = _Account(quota, quota.spec, parse_resources(quota.spec.get("hard")))
            for pod in self._cluster.pods.values():
                if pod.namespace == quota.namespace:
                    account.charge(pod)
        if event != "removed":
            self._touch(accounts[quota.name])

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if event in ("added", "removed") or (event == "phase" and pod.phase in ENDED):
            for account in self._accounts[pod.namespace].values():
                account.charge(pod, gone=event == "removed")
                self._touch(account)


def _in_scope(quota: Body, template: PodTemplate) -> bool:
    best_effort = not (template.request.get("cpu") or template.request.get("memory"))
    deadline = template.spec.get("activeDeadlineSeconds") is not None
    scopes = {"BestEffort" if best_effort else "NotBestEffort": "", "Terminating" if deadline else "NotTerminating": ""}
    if name := template.spec.get("priorityClassName"):
        scopes["PriorityClass"] = name
    wanted = [{"key": scope, "operator": "Exists"} for scope in quota.get("scopes") or []]
    wanted += [term | {"key": term.get("scopeName")} for term in dig(quota, "scopeSelector", "matchExpressions") or []]
    return matches_labels({"matchExpressions": wanted}, scopes)


def _check_stated(account: _Account, pod: str, spec: Body) -> None:
    """A quota on CPU or memory admits only containers that state theirs."""
    containers = [container for key in CONTAINER_LISTS for container in spec.get(key) or []]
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


def _check_room(account: _Account, pod: str, cost: Resources) -> None:
    over = sorted(name for name, more in cost.items() if more and account.used.get(name, 0) + more > account.hard[name])
    if over:
        sides = [{name: side.get(name, 0) for name in over} for side in (cost, account.used, account.hard)]
        requested, used, hard = (",".join(map("=".join, quantities(side).items())) for side in sides)
        message = f"exceeded quota: {account.quota.name}, requested: {requested}, used: {used}, limited: {hard}"
        more, taken, most = map(natural_resources, sides)
        exceeded = codes.ADMISSION_QUOTA_EXCEEDED(
            ADMISSION, {"message": message, "quota": account.quota.ref, "requested": more, "used": taken, "hard": most}
        )
        raise forbidden("pods", pod, exceeded)
