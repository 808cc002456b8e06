"""The checks of a pod's spec that bear on scheduling. Names, images, probes and mounts are not checked."""

from collections.abc import Iterator

from scheduler_core.admission.refusals import invalid
from scheduler_core.model.objects import Body
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import parse_resources

CONTAINER_LISTS = ("containers", "initContainers")


def is_extended(resource: str) -> bool:
    return "/" in resource and "kubernetes.io/" not in resource


def spec_faults(spec: Body, path: str) -> Iterator[Reason]:
    if not spec.get("containers"):
        yield invalid(f"{path}.containers", f"{path}.containers: Required value")
    for key in CONTAINER_LISTS:
        for index, container in enumerate(spec.get(key) or []):
            for field, wrong in _resource_errors(container.get("resources") or {}):
                where = f"{path}.{key}[{index}].resources.{field}"
                yield invalid(where, f"{where}: {wrong}")


def _resource_errors(resources: Body) -> Iterator[tuple[str, str]]:
    amounts = {side: parse_resources(resources.get(side)) for side in ("limits", "requests")}
    for side, stated in amounts.items():
        for resource, amount in stated.items():
            if amount < 0 or (amount % 1000 and is_extended(resource)):
                rule = "greater than or equal to 0" if amount < 0 else "an integer"
                yield f"{side}[{resource}]", f'Invalid value: "{resources[side][resource]}": must be {rule}'
    for resource, request in amounts["requests"].items():
        limit = amounts["limits"].get(resource)
        exact = is_extended(resource) or resource.startswith("hugepages-")
        if limit is None:
            if exact:
                yield "limits", "Required value: Limit must be set for non overcommitable resources"
        elif request > limit or (exact and request != limit):
            rule = (
                f"{'equal' if exact else 'less than or equal'} to {resource} limit of {resources['limits'][resource]}"
            )
            yield "requests", f'Invalid value: "{resources["requests"][resource]}": must be {rule}'
