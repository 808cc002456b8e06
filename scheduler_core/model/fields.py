"""What scheduling reads of the kinds that have no class of their own."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from scheduler_core.model.objects import Object, dig
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.resources import Resources, parse_resources
from scheduler_core.model.specs import HyperNodeSpec, LabelSelector


class Quota(NamedTuple):
    hard: Resources
    used: Resources


def quota(item: Object) -> Quota:
    return Quota(parse_resources(item.spec.get("hard")), parse_resources(dig(item.body, "status", "used")))


def hypernode(item: Object) -> HyperNodeSpec:
    return cast(HyperNodeSpec, item.spec)


def priority_class(group: Object) -> str:
    return group.spec.get("priorityClassName") or ""


def selector(item: Object) -> LabelSelector:
    """Of a workload or a PodDisruptionBudget."""
    return item.spec.get("selector") or {}


def service_selector(service: Object) -> dict[str, str]:
    return service.spec.get("selector") or {}


def disruptions_allowed(budget: Object) -> int:
    return int(dig(budget.body, "status", "disruptionsAllowed") or 0)


def max_retry(vcjob: Object) -> int | None:
    return vcjob.spec.get("maxRetry")


def pod_templates(workload: Object) -> Iterator[PodTemplate]:
    return _templates_in(workload.body)


def _templates_in(part: object) -> Iterator[PodTemplate]:
    if isinstance(part, dict) and isinstance(part.get("spec"), dict) and "containers" in part["spec"]:
        yield PodTemplate(part)
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _templates_in(inner)


def job_plugins(vcjob: Object) -> list[str]:
    return list(vcjob.spec.get("plugins") or ())


def config_data(configmap: Object) -> dict[str, str]:
    return configmap.body.get("data") or {}
