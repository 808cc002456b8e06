"""Kubernetes' ways of matching: label selectors, node selector terms and tolerations."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from scheduler_core.model.specs import NodeSelectorTerm, Taint

Labels = Mapping[str, str]
Fields = Mapping[str, Any]  # a part of a manifest, typed or not

_INTEGER = re.compile(r"[+-]?[0-9]{1,19}")


def matches_labels(selector: Fields | None, labels: Labels) -> bool:
    """A LabelSelector. An empty one matches everything, an absent one nothing."""
    if selector is None:
        return False
    return has_labels(selector.get("matchLabels"), labels) and _meets_all(selector.get("matchExpressions"), labels)


def has_labels(wanted: Labels | None, labels: Labels) -> bool:
    return all(labels.get(key) == value for key, value in (wanted or {}).items())


def matches_node_term(term: Fields, node_name: str, labels: Labels) -> bool:
    """A NodeSelectorTerm. Unlike a LabelSelector, an empty one matches nothing."""
    expressions, fields = term.get("matchExpressions"), term.get("matchFields")
    if not (expressions or fields):
        return False
    return _meets_all(expressions, labels) and _meets_all(fields, {"metadata.name": node_name})


def required_node_terms(pod_spec: Fields) -> list[NodeSelectorTerm] | None:
    """A node must match one of them. None where the pod has no required node affinity."""
    affinity = (pod_spec.get("affinity") or {}).get("nodeAffinity") or {}
    required = affinity.get("requiredDuringSchedulingIgnoredDuringExecution")
    return None if required is None else required.get("nodeSelectorTerms") or []


def named_nodes(pod_spec: Fields) -> set[str] | None:
    """The only nodes that it can use, if every required term names some, as that of a DaemonSet's pod does."""
    names: set[str] = set()
    for term in required_node_terms(pod_spec) or [{}]:
        named = [
            set(rule.get("values") or ()) for rule in term.get("matchFields") or () if rule.get("operator") == "In"
        ]
        if not named:
            return None
        names |= set.intersection(*named)
    return names


def selects_node(pod_spec: Fields, node_name: str, labels: Labels) -> bool:
    """Whether a pod's nodeSelector and required node affinity both allow the node."""
    terms = required_node_terms(pod_spec)
    return has_labels(pod_spec.get("nodeSelector"), labels) and (
        terms is None or any(matches_node_term(term, node_name, labels) for term in terms)
    )


def tolerates(toleration: Fields, taint: Taint) -> bool:
    if any(toleration.get(field) and toleration[field] != taint.get(field) for field in ("effect", "key")):
        return False
    operator = toleration.get("operator") or "Equal"
    same_value = (toleration.get("value") or "") == (taint.get("value") or "")
    return operator == "Exists" or (operator == "Equal" and same_value)


def untolerated_taints(
    taints: Sequence[Taint] | None,
    tolerations: Sequence[Fields] | None,
    effects: Sequence[str] = ("NoSchedule", "NoExecute"),
) -> list[Taint]:
    return [
        taint
        for taint in taints or ()
        if taint.get("effect") in effects and not any(tolerates(toleration, taint) for toleration in tolerations or ())
    ]


def _meets_all(requirements: Sequence[Fields] | None, labels: Labels) -> bool:
    return all(_meets(requirement, labels.get(requirement.get("key", ""))) for requirement in requirements or ())


def _meets(requirement: Fields, value: str | None) -> bool:
    values = requirement.get("values") or []
    match requirement.get("operator"):
        case "In":
            return value in values
        case "NotIn":
            return value not in values
        case "Exists":
            return value is not None
        case "DoesNotExist":
            return value is None
        case "Gt" | "Lt" as operator if value and len(values) == 1:
            if _INTEGER.fullmatch(value) and _INTEGER.fullmatch(str(values[0])):
                return int(value) > int(values[0]) if operator == "Gt" else int(value) < int(values[0])
    return False
