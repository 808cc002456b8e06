"""Selectors of labels and of nodes."""

from scheduler_core.admission.validation.names import DNS_SUBDOMAIN, LABEL_VALUE, key_faults, label_faults
from scheduler_core.admission.validation.places import Faults, Place

SET_OPERATORS = "In NotIn Exists DoesNotExist"


def selector_faults(selector: Place) -> Faults:
    yield from label_faults(selector["matchLabels"])
    for requirement in selector["matchExpressions"]:
        yield from _requirement_faults(requirement, SET_OPERATORS)


def node_selector_faults(selector: Place) -> Faults:
    if selector.is_set and not selector["nodeSelectorTerms"]:
        yield selector["nodeSelectorTerms"].missing("must have at least one node selector term")
    for term in selector["nodeSelectorTerms"]:
        yield from node_term_faults(term)


def node_term_faults(term: Place, any_value: bool = False) -> Faults:
    for requirement in term["matchExpressions"]:
        yield from _requirement_faults(requirement, f"{SET_OPERATORS} Gt Lt", any_value)
    for requirement in term["matchFields"]:
        yield from requirement["key"].one_of("metadata.name", optional=False)
        yield from requirement["operator"].one_of("In NotIn", optional=False)
        values = requirement["values"]
        if len(values.value or ()) != 1:
            yield values.missing("must be only one value when `operator` is 'In' or 'NotIn' for node field selector")
        for value in values:
            yield from value.required()
            yield from DNS_SUBDOMAIN.faults(value)


def operator_faults(requirement: Place, operators: str) -> Faults:
    """Whether the operator exists, and has as many values as it takes."""
    operator, values = requirement["operator"].value, requirement["values"]
    if operator not in operators.split():
        yield from requirement["operator"].one_of(operators, optional=False)
    elif operator in ("In", "NotIn") and not values:
        without = "Exists" if operator == "In" else "DoesNotExist"
        yield values.missing(
            "must be specified when `operator` is 'In' or 'NotIn'", f"List some, or use the operator {without}."
        )
    elif operator in ("Exists", "DoesNotExist") and values:
        yield values.forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'")
    elif operator in ("Gt", "Lt") and len(values.value or ()) != 1:
        yield values.missing("must be specified single value when `operator` is 'Lt' or 'Gt'")


def _requirement_faults(requirement: Place, operators: str, any_value: bool = False) -> Faults:
    yield from operator_faults(requirement, operators)
    yield from key_faults(requirement["key"])
    for value in () if any_value else requirement["values"]:
        yield from LABEL_VALUE.faults(value)
