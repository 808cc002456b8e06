"""What a pod says about where it runs: affinity, tolerations and spread."""

from scheduler_core.admission.validation.names import DNS_LABEL, LABEL_VALUE, key_faults
from scheduler_core.admission.validation.places import Faults, Place, duplicates
from scheduler_core.admission.validation.selectors import node_selector_faults, node_term_faults, selector_faults

EFFECTS = "NoSchedule PreferNoSchedule NoExecute"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
_NAME_A_LABEL = "Name a node label, such as kubernetes.io/hostname."


def toleration_faults(tolerations: Place) -> Faults:
    for toleration in tolerations:
        key, operator, value, effect = (toleration[name] for name in ("key", "operator", "value", "effect"))
        yield from operator.one_of("Equal Exists")
        yield from effect.one_of(EFFECTS)
        if key:
            yield from key_faults(key)
        elif operator.value in (None, "", "Equal"):
            rule = 'operator must be Exists when `key` is empty, which means "match all values and all keys"'
            yield Place(operator.value or "", operator.path).invalid(rule, "Add a key, or write Exists.", "Exists")
        if operator.value == "Exists" and value:
            yield value.invalid("value must be empty when `operator` is 'Exists'", "Remove it, or use Equal.")
        else:
            yield from LABEL_VALUE.faults(value)
        if toleration["tolerationSeconds"].is_set and effect.value != "NoExecute":
            yield effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set")


def affinity_faults(affinity: Place, of_pod: bool) -> Faults:
    yield from node_selector_faults(affinity["nodeAffinity"][_REQUIRED])
    for wish in affinity["nodeAffinity"][_PREFERRED]:
        yield from wish["weight"].between(1, 100)
        yield from node_term_faults(wish["preference"], any_value=True)
    for side in affinity["podAffinity"], affinity["podAntiAffinity"]:
        for term in side[_REQUIRED]:
            yield from _pod_term_faults(term, of_pod)
        for wish in side[_PREFERRED]:
            yield from wish["weight"].between(1, 100)
            yield from _pod_term_faults(wish["podAffinityTerm"], of_pod)


def _pod_term_faults(term: Place, of_pod: bool) -> Faults:
    yield from selector_faults(term["labelSelector"])
    yield from selector_faults(term["namespaceSelector"])
    for namespace in term["namespaces"]:
        yield from namespace.required()
        yield from DNS_LABEL.faults(namespace)
    yield from key_faults(term["topologyKey"]) if term["topologyKey"] else term["topologyKey"].required(_NAME_A_LABEL)
    yield from _label_key_faults(term, "matchLabelKeys", of_pod)
    yield from _label_key_faults(term, "mismatchLabelKeys", False)
    for key in term["matchLabelKeys"]:
        if key.value in (term["mismatchLabelKeys"].value or ()):
            yield key.invalid("exists in both matchLabelKeys and mismatchLabelKeys")


def spread_faults(constraints: Place, of_pod: bool) -> Faults:
    for constraint in constraints:
        yield from _constraint_faults(constraint, of_pod)
    yield from duplicates(((one["topologyKey"].value, one["whenUnsatisfiable"].value), one) for one in constraints)


def _constraint_faults(constraint: Place, of_pod: bool) -> Faults:
    yield from constraint["maxSkew"].at_least(1)
    yield from constraint["topologyKey"].required(_NAME_A_LABEL)
    yield from constraint["whenUnsatisfiable"].one_of("DoNotSchedule ScheduleAnyway", optional=False)
    yield from constraint["minDomains"].at_least(1)
    if constraint["minDomains"].is_set and constraint["whenUnsatisfiable"].value == "ScheduleAnyway":
        yield constraint["minDomains"].invalid("can only use minDomains if whenUnsatisfiable=DoNotSchedule")
    for policy in "nodeAffinityPolicy", "nodeTaintsPolicy":
        yield from constraint[policy].one_of_if_set("Honor Ignore")
    yield from selector_faults(constraint["labelSelector"])
    yield from _label_key_faults(constraint, "matchLabelKeys", of_pod)


def _label_key_faults(term: Place, name: str, is_merged: bool) -> Faults:
    """In a pod, the keys are merged into the selector, where each may then stand only once."""
    keys, selector = term[name], term["labelSelector"]
    if keys and not selector.is_set:
        yield keys.forbidden("must not be specified when labelSelector is not set", "Add a labelSelector.")
    selected = [*(selector["matchLabels"].value or ()), *(one["key"].value for one in selector["matchExpressions"])]
    for key in keys:
        yield from key_faults(key)
        if is_merged and key.value in selected:
            yield key.invalid("exists in both matchLabelKeys and labelSelector")
        selected.append(key.value)
