"""Kubernetes spreads the pods of a Service, a ReplicaSet or a StatefulSet over nodes and zones unasked."""

from collections import defaultdict
from functools import cached_property

import orjson

from scheduler_core.model import fields
from scheduler_core.model.pods import Pod
from scheduler_core.model.selectors import Labels, has_labels
from scheduler_core.model.specs import LabelSelector
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.pod_rules import Label, Spread, spread_term

_SKEWS = {"kubernetes.io/hostname": 3, "topology.kubernetes.io/zone": 5}
# These operators make one Service for all pods of a workload, which selects them by this label.
_SERVICE_LABELS = {"mpijob": "training.kubeflow.org/job-name", "trainjob": "jobset.sigs.k8s.io/jobset-name"}


class DefaultSpreads:
    """Serves one round of placements."""

    def __init__(self, ledger: LedgerView) -> None:
        self._ledger = ledger
        self._by_owner: dict[str | None, LabelSelector] = {}
        self._by_selector: dict[bytes, tuple[Spread, ...]] = {}

    def of(self, pod: Pod) -> tuple[Spread, ...]:
        """They count the pods that match all of its Services, and its owner as well."""
        if pod.owner not in self._by_owner:
            self._by_owner[pod.owner] = self._of_owner(pod)
        selector = self._by_owner[pod.owner]
        if self._services:
            labels = pod.labels
            candidates = (one for label in labels.items() for one in self._services.get((pod.namespace, label), ()))
            if served := {key: value for one in candidates if has_labels(one, labels) for key, value in one.items()}:
                selector = _narrowed(selector, served)
        if not selector:
            return ()
        key = orjson.dumps([pod.namespace, selector])
        if key not in self._by_selector:
            terms = {spread_term(selector, domain, pod.namespace): skew for domain, skew in _SKEWS.items()}
            self._by_selector[key] = tuple(Spread(term, skew) for term, skew in terms.items())
        return self._by_selector[key]

    def _of_owner(self, pod: Pod) -> LabelSelector:
        owner = self._ledger.find(pod.owner) if pod.owner else None
        if owner is None:
            return {}
        if owner.kind in ("deployment", "replicaset", "statefulset"):
            return _narrowed(fields.selector(owner), _own(pod, "pod-template-hash"))
        if owner.kind == "vcjob" and "svc" in fields.job_plugins(owner):
            return {"matchLabels": {"volcano.sh/job-name": owner.name}}
        return _narrowed({}, _own(pod, _SERVICE_LABELS[owner.kind])) if owner.kind in _SERVICE_LABELS else {}

    @cached_property
    def _services(self) -> dict[tuple[str, Label], list[Labels]]:
        """Their selectors, each under its namespace and one of its labels."""
        found: defaultdict[tuple[str, Label], list[Labels]] = defaultdict(list)
        for service in self._ledger.objects("service").values():
            if selector := fields.service_selector(service):
                found[service.namespace, min(selector.items())].append(selector)
        return found


def _own(pod: Pod, key: str) -> dict[str, str]:
    return {key: value} if (value := pod.labels.get(key)) else {}


def _narrowed(selector: LabelSelector, labels: dict[str, str]) -> LabelSelector:
    return selector | {"matchLabels": (selector.get("matchLabels") or {}) | labels} if labels else selector
