"""A label selector as kubectl's -l takes it: `rack=r0,pool in (a,b),!spot`."""

import re

from scheduler_core.model.objects import Body

_REQUIREMENT = re.compile(
    r"""\s*(?:!\s*(?P<absent>[\w./-]+)
    |(?P<key>[\w./-]+)(?:\s*(?P<sign>==?|!=)\s*(?P<value>[\w.-]*)
                        |\s*(?P<bound>[<>])\s*(?P<number>\d+)
                        |\s+(?P<word>in|notin)\s*\((?P<values>[\w.,\s-]*)\))?
    )\s*(?:,(?!\s*$)|$)""",
    re.VERBOSE | re.ASCII,
)
_OPERATORS = {"=": "In", "==": "In", "in": "In", "!=": "NotIn", "notin": "NotIn", ">": "Gt", "<": "Lt"}
_OF_ONE = {"In": "{}={}", "NotIn": "{}!={}", "Gt": "{}>{}", "Lt": "{}<{}", "Exists": "{}", "DoesNotExist": "!{}"}
_LONGEST = 2000


def parse_selector(text: str) -> Body:
    """As a LabelSelector. An empty text is refused, as a slip would otherwise choose every node."""
    requirements: list[Body] = []
    position = 0
    while position < len(text) or not requirements:
        found = _REQUIREMENT.match(text, position) if len(text) <= _LONGEST else None
        if found is None:
            raise ValueError(f"{text[:100]!r} is not a label selector; write it like rack=r0 or 'rack in (r0,r1)'")
        requirements.append(_requirement(found))
        position = found.end()
    return {"matchExpressions": requirements}


def _requirement(found: re.Match[str]) -> Body:
    if found["absent"]:
        return {"key": found["absent"], "operator": "DoesNotExist"}
    operator = _OPERATORS.get(found["sign"] or found["bound"] or found["word"])
    if operator is None:
        return {"key": found["key"], "operator": "Exists"}
    values = (found["value"] or found["number"] or found["values"] or "").split(",")
    return {"key": found["key"], "operator": operator, "values": [value.strip() for value in values]}


def format_selector(selector: Body) -> str:
    """Of one that `parse_selector` has made."""
    parts = []
    for requirement in selector["matchExpressions"]:
        key, operator, values = requirement["key"], requirement["operator"], requirement.get("values", [])
        many = f"{key} {operator.lower()} ({','.join(values)})"
        parts.append(many if len(values) > 1 else _OF_ONE[operator].format(key, *values))
    return ",".join(parts)
