"""What a pod demands of other pods: affinity terms, spread constraints and host ports."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from scheduler_core.model.objects import Body
from scheduler_core.model.selectors import Labels
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.shapes import Shape

Label = tuple[str, str]

ANY_ADDRESS = "0.0.0.0"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


@dataclass(frozen=True, eq=False)
class Term:
    """Some pods, and the node label by which being near them is judged."""

    selector: Body | None
    topology_key: str
    namespaces: frozenset[str]
    namespace_selector: Body | None = None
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

    def facts(self) -> dict[str, Any]:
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


NO_RULES = PodRules((), (), (), (), (), ())


def has_pod_affinity(spec: Body) -> bool:
    affinity = spec.get("affinity") or {}
    return bool(affinity.get("podAffinity") or affinity.get("podAntiAffinity"))


class PodRuleReader:
    """Pods of one shape share their rules, as far as they agree in the namespace and the labels that those name."""

    def __init__(self) -> None:
        self._label_keys: dict[Shape, list[str] | None] = {}  # None for a shape without rules
        self._known: dict[tuple[Shape | str | None, ...], PodRules] = {}

    def of(self, task: Task) -> PodRules:
        shape, pod = task.shape, task.pod
        if shape not in self._label_keys:
            self._label_keys[shape] = None if _read(shape.spec, "", {}) == NO_RULES else _own_label_keys(shape.spec)
        if (label_keys := self._label_keys[shape]) is None:
            return NO_RULES
        key = (shape, pod.namespace, *map(pod.labels.get, label_keys))
        if key not in self._known:
            self._known[key] = _read(shape.spec, pod.namespace, pod.labels)
        return self._known[key]


def _affinity_entries(spec: Body, kind: str, strength: str) -> list[Body]:
    return ((spec.get("affinity") or {}).get(kind) or {}).get(strength) or []


def _own_label_keys(spec: Body) -> list[str]:
    entries = list(spec.get("topologySpreadConstraints") or ())
    for kind in ("podAffinity", "podAntiAffinity"):
        entries += _affinity_entries(spec, kind, _REQUIRED)
        entries += [entry.get("podAffinityTerm") or {} for entry in _affinity_entries(spec, kind, PREFERRED)]
    return [key for one in entries for field in ("matchLabelKeys", "mismatchLabelKeys") for key in one.get(field) or ()]


def _read(spec: Body, namespace: str, labels: Labels) -> PodRules:
    def term(entry: Body, weight: int = 0) -> Term:
        named, selector = entry.get("namespaces") or (), entry.get("namespaceSelector")
        namespaces = frozenset(named if named or selector is not None else [namespace])
        return Term(_selector(entry, labels), entry.get("topologyKey", ""), namespaces, selector, weight)

    def spreads(when: str) -> tuple[Spread, ...]:
        return tuple(
            Spread(
                spread_term(_selector(entry, labels), entry.get("topologyKey", ""), namespace),
                int(entry.get("maxSkew") or 1),
                int(entry.get("minDomains") or 1),
                entry.get("nodeAffinityPolicy") != "Ignore",
                entry.get("nodeTaintsPolicy") == "Honor",
            )
            for entry in spec.get("topologySpreadConstraints") or ()
            if entry.get("whenUnsatisfiable", "DoNotSchedule") == when
        )

    return PodRules(
        tuple(map(term, _affinity_entries(spec, "podAffinity", _REQUIRED))),
        tuple(map(term, _affinity_entries(spec, "podAntiAffinity", _REQUIRED))),
        tuple(
            term(entry.get("podAffinityTerm") or {}, sign * int(entry["weight"]))
            for kind, sign in (("podAffinity", 1), ("podAntiAffinity", -1))
            for entry in _affinity_entries(spec, kind, PREFERRED)
            if entry.get("weight")
        ),
        spreads("DoNotSchedule"),
        spreads("ScheduleAnyway"),
        _host_ports(spec),
    )


def spread_term(selector: Body | None, topology_key: str, namespace: str) -> Term:
    """Spreading counts only living pods of the pod's own namespace."""
    return Term(selector, topology_key, frozenset([namespace]), counts_terminating=False)


def _selector(entry: Body, labels: Labels) -> Body | None:
    """The entry's labelSelector, narrowed by the pod's own values of its matchLabelKeys and mismatchLabelKeys."""
    selector: Body | None = entry.get("labelSelector")
    narrowing = [
        {"key": key, "operator": operator, "values": [labels[key]]}
        for field, operator in (("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn"))
        for key in entry.get(field) or ()
        if key in labels
    ]
    if selector is None or not narrowing:
        return selector
    return selector | {"matchExpressions": [*(selector.get("matchExpressions") or ()), *narrowing]}


def _host_ports(spec: Body) -> tuple[Port, ...]:
    sidecars = [one for one in spec.get("initContainers") or () if one.get("restartPolicy") == "Always"]
    return tuple(
        Port(port.get("protocol") or "TCP", int(port["hostPort"]), port.get("hostIP") or ANY_ADDRESS)
        for container in (*sidecars, *(spec.get("containers") or ()))
        for port in container.get("ports") or ()
        if port.get("hostPort")
    )
