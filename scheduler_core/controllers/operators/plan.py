"""What an adapter says its operator would make, and the helpers that adapters share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from scheduler_core.admission.quota import quantities
from scheduler_core.controllers.runtime.workload import pod_body
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import GROUP_ANNOTATION, TASK_KEY, container_request
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.model.suffixes import name_suffix

# What follows when one of a role's pods ends: it is made again whatever its exit code, made again if it failed,
# made again if a signal killed it, left as it is, or taken for the failure of the whole.
Ending = Literal["replace", "retry", "retry-if-killed", "leave", "fail"]


@dataclass(frozen=True, eq=False)
class Role:
    names: list[str]  # of its pods
    body: Body
    ending: Ending
    index_label: str | None = None
    after_running: tuple["Role", ...] = ()
    after_success: tuple["Role", ...] = ()


@dataclass(frozen=True)
class Plan:
    groups: dict[str, Body]  # PodGroups by name
    roles: list[Role]
    completes_with: tuple[str, ...] = ()  # the pods that must succeed; none for a service
    waits_for_enqueue: bool = False
    suspended: bool = False
    retry_limit: int | None = None
    deadline: int | None = None  # seconds, as are the next two
    time_to_live: int | None = None
    clean_delay: int = 0
    clean: str = "None"  # the pods that are deleted at the end: None, Running or All
    keeps_groups: bool = False  # at the end


def numbered(prefix: str, count: int, first: int = 0) -> list[str]:
    return [f"{prefix}-{index}" for index in range(first, first + count)]


def generated(prefix: str, count: int) -> list[str]:
    return [f"{prefix}-{name_suffix(str(index), 5)}" for index in range(count)]


def member(
    template: Body | None, group: str | None, task: str | None, labels: Body, scheduler: str | None = None
) -> Body:
    """A pod of that PodGroup. Only some operators set its scheduler."""
    annotations = {key: value for key, value in ((GROUP_ANNOTATION, group), (TASK_KEY, task)) if value}
    return pod_body(template, labels, annotations, **({"schedulerName": scheduler} if scheduler else {}))


def with_restart_policy(body: Body, policy: str) -> Body:
    return body | {"spec": body["spec"] | {"restartPolicy": "Never" if policy == "ExitCode" else policy}}


def with_container(template: Body | None, key: str, container: Body) -> Body:
    spec = dig(template, "spec") or {}
    return (template or {}) | {"spec": spec | {key: [*(spec.get(key) or []), container]}}


def containers_sum(spec: Body, amount_of: Callable[[Body], Resources] = container_request) -> Resources:
    """Most operators add up the main containers, and overlook init containers and overhead."""
    total: Resources = {}
    for container in spec.get("containers") or []:
        add_resources(total, amount_of(container))
    return total


def gang_resources(
    pods: Iterable[tuple[Body | None, int]], amount_of: Callable[[Body], Resources] = containers_sum
) -> dict[str, str]:
    """A PodGroup's minResources, from pod templates and how many there are of each."""
    total: Resources = {}
    for template, count in pods:
        if count > 0:
            add_resources(total, amount_of(dig(template, "spec") or {}), count)
    return quantities(total)
