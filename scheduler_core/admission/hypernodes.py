"""Refusals for HyperNodes."""

from collections.abc import Iterator

from scheduler_core.admission.refusals import bracketed, deny, invalid, reject
from scheduler_core.admission.schemas import check_schema
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.reasons import Reason

_KIND = "HyperNode.topology.volcano.sh"


def admit_hypernode(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    spec = body.get("spec") or {}
    check_schema(cluster.release, _KIND, name, spec)
    reject(_KIND, name, list(_faults(spec)))
    if not spec.get("members"):
        message = "[].spec.members: Invalid value: null: member must have at least one member"
        deny("hypernodes", [invalid("spec.members", message)])
    patterns = filter(None, (dig(member, "selector", "regexMatch", "pattern") for member in spec["members"]))
    faults = [found for pattern in patterns if (found := _pattern_fault(pattern))]
    deny("hypernodes", faults, bracketed(faults))
    return body


def _pattern_fault(pattern: str) -> Reason | None:
    import re2  # Go's syntax; slow to load, and few scenarios need it

    options = re2.Options()
    options.log_errors = False
    try:
        re2.compile(pattern, options)
    except re2.error as error:
        field = "spec.members.selector.regexMatch.pattern"
        wrong = f"member regexMatch pattern is invalid: error parsing regexp: {error.args[0].decode()}"
        return invalid(field, f'[].{field}: Invalid value: "{pattern}": {wrong}')
    return None


def _faults(spec: Body) -> Iterator[Reason]:
    if spec.get("tier") is None:
        yield invalid("spec.tier", "spec.tier: Required value")
    for index, member in enumerate(spec.get("members") or []):
        path = f"spec.members[{index}]"
        if not member.get("type"):
            yield invalid(f"{path}.type", f"{path}.type: Required value")
        ways = sum(dig(member, "selector", way) is not None for way in ("exactMatch", "regexMatch", "labelMatch"))
        if ways != 1 and member.get("selector") is not None:
            rule = (
                "Only one of ExactMatch, RegexMatch, or LabelMatch can be specified"
                if ways
                else "Either ExactMatch or RegexMatch or LabelMatch must be specified"
            )
            yield invalid(f"{path}.selector", f'{path}.selector: Invalid value: "object": {rule}')
