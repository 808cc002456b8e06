"""What a pod holds while it is being resized in place, going by its status."""

from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import parse_quantity


def resized_spec(spec: Body, status: Body | None) -> Body:
    """Each container has the larger of its old and new amounts, or the old ones if the resize is Infeasible."""
    if not status:
        return spec
    pending = (one.get("reason") for one in status.get("conditions") or [] if one.get("type") == "PodResizePending")
    infeasible = "Infeasible" in pending
    statuses = [*(status.get("containerStatuses") or []), *(status.get("initContainerStatuses") or [])]
    reported = {one.get("name"): one for one in statuses if "resources" in one}
    resized = spec
    for key in ("containers", "initContainers") if reported else ():
        containers = [
            _resized(one, reported[one.get("name")], infeasible)
            if one.get("name") in reported and (key == "containers" or one.get("restartPolicy") == "Always")
            else one
            for one in spec.get(key) or []
        ]
        if containers != (spec.get(key) or []):
            resized = resized | {key: containers}
    return resized


def _resized(container: Body, status: Body, infeasible: bool) -> Body:
    wanted = {} if infeasible else container.get("resources") or {}
    sides = {
        "requests": _larger(
            wanted.get("requests"), dig(status, "resources", "requests"), status.get("allocatedResources")
        ),
        "limits": _larger(wanted.get("limits"), dig(status, "resources", "limits")),
    }
    return container | {"resources": wanted | {side: amounts for side, amounts in sides.items() if amounts}}


def _larger(*several: Body | None) -> Body:
    largest: Body = {}
    for amounts in several:
        for name, amount in (amounts or {}).items():
            if name not in largest or (
                amount != largest[name] and parse_quantity(amount) > parse_quantity(largest[name])
            ):
                largest[name] = amount
    return largest
