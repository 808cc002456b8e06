"""Pods and pod templates."""

from collections.abc import Callable

from scheduler_core.admission.validation.names import (
    DNS_LABEL,
    DNS_SUBDOMAIN,
    key_faults,
    label_faults,
    metadata_faults,
)
from scheduler_core.admission.validation.placement import affinity_faults, spread_faults, toleration_faults
from scheduler_core.admission.validation.places import Faults, Place, duplicates
from scheduler_core.admission.validation.resources import container_amount_faults, requirement_faults
from scheduler_core.admission.validation.storage import pod_volume_faults
from scheduler_core.model.identity import content_key
from scheduler_core.model.pods import CONTAINER_LISTS, pod_request
from scheduler_core.model.resources import format_quantity, natural, parse_resources

PREEMPTION_POLICIES = "PreemptLowerPriority Never"
_LAST_PORT = 65535
_SPECS_REMEMBERED = 4096
_Check = Callable[[Place], Faults]
_faultless_specs: set[tuple[_Check, bytes]] = set()  # the same few recur in thousands of jobs


def pod_faults(body: Place) -> Faults:
    """`spec_faults` judges the rest, once a new pod has its defaults. Of that, an update can change tolerations."""
    return _unless_known_faultless(_written_spec_faults, body["spec"])


def template_faults(template: Place) -> Faults:
    yield from metadata_faults(template["metadata"])
    yield from _unless_known_faultless(_template_spec_faults, template["spec"])


def _written_spec_faults(spec: Place) -> Faults:
    yield from container_name_faults(spec)
    yield from toleration_faults(spec["tolerations"])


def _template_spec_faults(spec: Place) -> Faults:
    yield from container_name_faults(spec)
    yield from spec_faults(spec, of_pod=False)


def _unless_known_faultless(check: _Check, spec: Place) -> Faults:
    if (key := (check, content_key(spec.value))) not in _faultless_specs:
        faults = list(check(spec))
        if len(_faultless_specs) >= _SPECS_REMEMBERED:
            _faultless_specs.clear()
        if not faults:
            _faultless_specs.add(key)
        yield from faults


def container_name_faults(spec: Place) -> Faults:
    """Apart from the rest, since an operator may fill these in with what is not read here."""
    containers = [container for key in CONTAINER_LISTS for container in spec[key]]
    for container in containers:
        yield from container["name"].required("Give the container a name.")
        yield from DNS_LABEL.faults(container["name"])
        yield from container["image"].required("Name an image.")
    yield from duplicates((one["name"].value, one["name"]) for one in containers if one["name"])


def spec_faults(spec: Place, of_pod: bool = True) -> Faults:
    yield from spec["containers"].required()
    containers = [container for key in CONTAINER_LISTS for container in spec[key]]
    for container in containers:
        yield from requirement_faults(container["resources"])
    for container in spec["containers"]:
        if (policy := container["restartPolicy"]).is_set:
            yield policy.forbidden("may not be set for non-init containers", "It belongs beside `containers`.")
    if any("ports" in container.value for container in containers):
        yield from _port_faults(spec)
    for key in spec.value or ():  # a spec has few of its fields, and there may be thousands of specs
        if check := _FIELDS.get(key):
            yield from check(spec[key])
    if affinity := spec["affinity"]:
        yield from affinity_faults(affinity, of_pod)
    if constraints := spec["topologySpreadConstraints"]:
        yield from spread_faults(constraints, of_pod)
    if spec["resources"]:
        yield from _pod_resource_faults(spec, of_pod)
    if of_pod and spec["schedulingGates"] and spec["nodeName"]:
        yield spec["nodeName"].forbidden("cannot be set until all schedulingGates have been cleared")


def _gate_faults(gates: Place) -> Faults:
    for gate in gates:
        yield from key_faults(gate["name"])
    yield from duplicates((gate["name"].value, gate) for gate in gates)


_FIELDS: dict[str, Callable[[Place], Faults]] = {
    **dict.fromkeys(["nodeName", "priorityClassName", "runtimeClassName"], DNS_SUBDOMAIN.faults),
    "restartPolicy": lambda policy: policy.one_of("Always OnFailure Never"),
    "preemptionPolicy": lambda policy: policy.one_of_if_set(PREEMPTION_POLICIES),
    "activeDeadlineSeconds": lambda seconds: seconds.between(1, 2**31 - 1),
    "nodeSelector": label_faults,
    "tolerations": toleration_faults,
    "schedulingGates": _gate_faults,
    "overhead": container_amount_faults,
    "volumes": pod_volume_faults,
}


def _port_faults(spec: Place) -> Faults:
    together = [port for container in spec["containers"] for port in container["ports"]]
    for ports in together, *(list(container["ports"]) for container in spec["initContainers"]):
        for port in ports:
            number = port["containerPort"]
            yield from number.between(1, _LAST_PORT) if number else number.required()
            yield from port["hostPort"].between(1, _LAST_PORT) if port["hostPort"] else ()
            yield from port["protocol"].one_of("SCTP TCP UDP")
        yield from duplicates((_address(port), port["hostPort"]) for port in ports if port["hostPort"])
    for port in together if spec["hostNetwork"] else ():
        if port["hostPort"] and port["hostPort"].value != port["containerPort"].value:
            yield port["hostPort"].invalid("must match `containerPort` when `hostNetwork` is true")


def _address(port: Place) -> str:
    return f"{port['protocol'].value or 'TCP'}/{port['hostIP'].value or ''}/{port['hostPort'].value}"


def _pod_resource_faults(spec: Place, of_pod: bool) -> Faults:
    resources = spec["resources"]
    for side in "limits", "requests":
        for name, amount in resources[side].entries():
            if not name.startswith("hugepages-"):
                yield from Place(name, amount.path).one_of("cpu memory")
    yield from requirement_faults(resources)
    limits = parse_resources(resources["limits"].value)
    needed = pod_request({key: spec[key].value for key in CONTAINER_LISTS if spec[key]}) if of_pod else {}
    for name, total in (limits | parse_resources(resources["requests"].value)).items():
        if needed.get(name, 0) > total >= 0:
            side = "requests" if resources["requests"].at(name).is_set else "limits"
            least = format_quantity(name, natural(name, needed[name]))
            rule = f"must be greater than or equal to aggregate container requests of {least}"
            yield resources[side].at(name).invalid(rule)
    for container in spec["containers"]:
        own = container["resources"]["limits"]
        for name, limit in parse_resources(own.value).items():
            if limit > limits.get(name, limit):
                yield own.at(name).invalid(
                    f"must be less than or equal to pod limits of {resources['limits'].value[name]}"
                )
