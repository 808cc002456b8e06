"""What a pod demands of other pods: affinity terms, spread constraints and host ports."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import orjson

from scheduler_core.model import codes
from scheduler_core.model.selectors import Labels
from scheduler_core.model.specs import (
    PREFERRED,
    REQUIRED,
    LabelSelector,
    PodAffinity,
    PodAffinityTerm,
    PodSelection,
    PodSpec,
    Requirement,
)
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.plugin_policies import PluginPolicies

Label = tuple[str, str]

ANY_ADDRESS = "0.0.0.0"


@dataclass(frozen=True, eq=False)
class Term:
    """Some pods, and the node label by which being near them is judged."""

    selector: LabelSelector | None
    topology_key: str
    namespaces: frozenset[str]
    namespace_selector: LabelSelector | None = None
    weight: int = 0  # of a preference; below zero for one against
    counts_terminating: bool = True

    @cached_property
    def anchor_sets(self) -> list[list[Label]]:
        """A matching pod carries one label out of each of these, so an index of labels can find it."""
        selector = self.selector or {}
        return [[label] for label in (selector.get("matchLabels") or {}).items()] + [
            [(expression.get("key", ""), value) for value in dict.fromkeys(expression.get("values") or ())]
            for expression in selector.get("matchExpressions") or ()
            if expression.get("operator") == "In"
        ]

    @cached_property
    def choice(self) -> bytes:
        """Equal for two terms that mean the same pods."""
        chosen = [self.selector, sorted(self.namespaces), self.namespace_selector, self.counts_terminating]
        return orjson.dumps(chosen, default=str)

    def facts(self) -> codes.PodTerm:
        return {"topologyKey": self.topology_key, "selector": self.selector}


class Spread(NamedTuple):
    term: Term
    max_skew: int
    min_domains: int = 1
    honours_selector: bool = True
    honours_taints: bool = False


class Port(NamedTuple):
    protocol: str
    number: int
    address: str


@dataclass(frozen=True)
class PodRules:
    affinity: tuple[Term, ...]
    anti_affinity: tuple[Term, ...]
    preferences: tuple[Term, ...]
    hard_spread: tuple[Spread, ...]
    soft_spread: tuple[Spread, ...]
    ports: tuple[Port, ...]
    attractions: tuple[Term, ...] = ()  # its required affinity, as it draws the pods that it selects


NO_RULES = PodRules((), (), (), (), (), ())


def has_pod_affinity(spec: PodSpec) -> bool:
    return any(_pod_affinities(spec))


class PodRuleReader:
    """Pods of one shape share their rules, as far as they agree in the namespace and the labels that those name."""

    def __init__(self, policies: PluginPolicies, hard_affinity_weight: int) -> None:
        self._policies, self._weight = policies, hard_affinity_weight
        self._label_keys: dict[Shape, list[str] | None] = {}  # None for a shape without rules
        self._known: dict[tuple[Shape | str | None, ...], PodRules] = {}

    def of(self, task: Task) -> PodRules:
        shape, pod = task.shape, task.pod
        if shape not in self._label_keys:
            has_rules = _read(shape.spec, "", {}, self._policies) != NO_RULES
            self._label_keys[shape] = _own_label_keys(shape.spec) if has_rules else None
        if (label_keys := self._label_keys[shape]) is None:
            return NO_RULES
        key = (shape, pod.namespace, *map(pod.labels.get, label_keys))
        if key not in self._known:
            rules = _read(shape.spec, pod.namespace, pod.labels, self._policies)
            attractions = tuple(replace(term, weight=self._weight) for term in rules.affinity if self._weight)
            self._known[key] = replace(rules, attractions=attractions)
        return self._known[key]


def _pod_affinities(spec: PodSpec) -> tuple[PodAffinity, PodAffinity]:
    """For, and against."""
    affinity = spec.get("affinity") or {}
    return affinity.get("podAffinity") or {}, affinity.get("podAntiAffinity") or {}


def _own_label_keys(spec: PodSpec) -> list[str]:
    entries: list[PodSelection] = [*(spec.get("topologySpreadConstraints") or ())]
    for affinity in _pod_affinities(spec):
        entries += affinity.get(REQUIRED) or ()
        entries += [entry.get("podAffinityTerm") or {} for entry in affinity.get(PREFERRED) or ()]
    return [
        key for one in entries for key in (*(one.get("matchLabelKeys") or ()), *(one.get("mismatchLabelKeys") or ()))
    ]


def _read(spec: PodSpec, namespace: str, labels: Labels, policies: PluginPolicies) -> PodRules:
    def term(entry: PodAffinityTerm, weight: int = 0) -> Term:
        named, selector = entry.get("namespaces") or (), entry.get("namespaceSelector")
        namespaces = frozenset(named if named or selector is not None else [namespace])
        return Term(_selector(entry, labels), entry.get("topologyKey", ""), namespaces, selector, weight)

    def spreads(when: str) -> tuple[Spread, ...]:
        found = tuple(
            Spread(
                spread_term(
                    _selector(entry, labels if policies.spread_policies else {}),
                    entry.get("topologyKey", ""),
                    namespace,
                ),
                int(entry.get("maxSkew") or 1),
                int(entry.get("minDomains") or 1),
                entry.get("nodeAffinityPolicy") != "Ignore",
                entry.get("nodeTaintsPolicy") == "Honor",
            )
            for entry in spec.get("topologySpreadConstraints") or ()
            if entry.get("whenUnsatisfiable", "DoNotSchedule") == when
        )
        return found if policies.spread_policies else tuple(Spread(one.term, one.max_skew) for one in found)

    near, apart = _pod_affinities(spec)
    return PodRules(
        tuple(map(term, near.get(REQUIRED) or ())),
        tuple(map(term, apart.get(REQUIRED) or ())),
        tuple(
            term(entry.get("podAffinityTerm") or {}, sign * int(entry["weight"]))
            for affinity, sign in ((near, 1), (apart, -1))
            for entry in affinity.get(PREFERRED) or ()
            if entry.get("weight")
        ),
        spreads("DoNotSchedule"),
        spreads("ScheduleAnyway"),
        _host_ports(spec, policies.sidecar_host_ports),
    )


def spread_term(selector: LabelSelector | None, topology_key: str, namespace: str) -> Term:
    """Spreading counts only living pods of the pod's own namespace."""
    return Term(selector, topology_key, frozenset([namespace]), counts_terminating=False)


def _selector(entry: PodSelection, labels: Labels) -> LabelSelector | None:
    """The entry's labelSelector, narrowed by the pod's own values of its matchLabelKeys and mismatchLabelKeys."""
    selector = entry.get("labelSelector")
    narrowing: list[Requirement] = [
        {"key": key, "operator": operator, "values": [labels[key]]}
        for keys, operator in ((entry.get("matchLabelKeys"), "In"), (entry.get("mismatchLabelKeys"), "NotIn"))
        for key in keys or ()
        if key in labels
    ]
    if selector is None or not narrowing:
        return selector
    return {**selector, "matchExpressions": [*(selector.get("matchExpressions") or ()), *narrowing]}


def _host_ports(spec: PodSpec, of_sidecars: bool) -> tuple[Port, ...]:
    sidecars = [one for one in spec.get("initContainers") or () if of_sidecars and one.get("restartPolicy") == "Always"]
    return tuple(
        Port(port.get("protocol") or "TCP", int(port["hostPort"]), port.get("hostIP") or ANY_ADDRESS)
        for container in (*sidecars, *(spec.get("containers") or ()))
        for port in container.get("ports") or ()
        if port.get("hostPort")
    )
