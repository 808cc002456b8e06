"""Pods that ask the same of a node have one shape, and share all that is worked out from it."""

import orjson

from scheduler_core.model.objects import Body
from scheduler_core.model.pods import Pod, PodTemplate, container_request, pod_request
from scheduler_core.model.resources import Resources, natural_resources
from scheduler_core.scheduler.cache.amounts import asked_for, schedulable
from scheduler_core.scheduler.cache.declared import Declared

# Kubernetes scores a container that names no cpu or memory as if it had asked for these.
_SCORING_DEFAULTS = {"cpu": "100m", "memory": "200Mi"}
SCORED_CPU, SCORED_MEMORY = "cpu for scoring", "memory for scoring"
_PLACEMENT_FIELDS = ("nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "hostNetwork")
_CONTAINER_LISTS = ("containers", "initContainers")


class Shape:
    """Covers requests, selectors, affinity, tolerations, spread, images, ports, and whatever a plugin declares."""

    def __init__(self, template: PodTemplate, rows: dict[str, int]) -> None:
        self.spec = template.spec
        self.asked = asked_for(schedulable(template.request))
        self.request: Resources = self.asked | {"pods": 1}
        self.best_effort = not self.asked
        self.natural_request = natural_resources(self.asked)
        self.scored = _scored_request(template.spec)
        self.rows = [(rows.setdefault(name, len(rows)), amount) for name, amount in self.request.items()]
        self.scored_rows = self.rows + [(rows[name], amount) for name, amount in self.scored.items()]


class Shapes:
    """Gives each pod its shape, and each resource that one asks for a row in the node table."""

    def __init__(self, rows: dict[str, int], declared: Declared) -> None:
        self.declared, self._rows = declared, rows
        self.any_best_effort = False
        self._by_key: dict[bytes, Shape] = {}
        self._by_template: dict[PodTemplate, Shape] = {}

    def of(self, pod: Pod) -> Shape:
        template = pod.template
        if self.declared:
            return self._with_key(_key(template) + orjson.dumps(self.declared.values(pod), default=str), template)
        if template not in self._by_template:
            self._by_template[template] = self._with_key(_key(template), template)
        return self._by_template[template]

    def _with_key(self, key: bytes, template: PodTemplate) -> Shape:
        if key not in self._by_key:
            self._by_key[key] = Shape(template, self._rows)
            self.any_best_effort |= self._by_key[key].best_effort
        return self._by_key[key]


def _key(template: PodTemplate) -> bytes:
    spec = template.spec
    containers = [
        (container.get("resources"), container.get("image"), container.get("ports"), container.get("restartPolicy"))
        for field in _CONTAINER_LISTS
        for container in spec.get(field) or ()
    ]
    return orjson.dumps([template.request, containers, [spec.get(field) for field in _PLACEMENT_FIELDS]], default=str)


def _scored_request(spec: Body) -> Resources:
    def with_defaults(container: Body) -> Body:
        given, resources = container_request(container), container.get("resources") or {}
        missing = {name: amount for name, amount in _SCORING_DEFAULTS.items() if name not in given}
        return container | {"resources": resources | {"requests": missing | (resources.get("requests") or {})}}

    filled = {field: [with_defaults(container) for container in spec.get(field) or ()] for field in _CONTAINER_LISTS}
    request = pod_request(spec | filled)
    return {SCORED_CPU: request.get("cpu", 0), SCORED_MEMORY: request.get("memory", 0)}
