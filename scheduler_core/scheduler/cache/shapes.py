"""Pods that ask the same of a node have one shape, and share all that is worked out from it."""

import orjson

from scheduler_core.model.pods import Pod, PodTemplate
from scheduler_core.model.resources import Resources, natural_resources
from scheduler_core.scheduler.cache.amounts import asked_for, schedulable
from scheduler_core.scheduler.cache.declared import Declared

SCORED_CPU, SCORED_MEMORY = "cpu for scoring", "memory for scoring"


class Shape:
    """Covers requests, selectors, affinity, tolerations, spread, images, ports, and whatever a plugin declares."""

    def __init__(self, template: PodTemplate, rows: dict[str, int]) -> None:
        self.spec = template.placement
        self.asked = asked_for(schedulable(template.request))
        self.request: Resources = self.asked | {"pods": 1}
        self.best_effort = not self.asked
        self.natural_request = natural_resources(self.asked)
        scored = template.scored_request()
        self.scored = {SCORED_CPU: scored.get("cpu", 0), SCORED_MEMORY: scored.get("memory", 0)}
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
            return self._with_key(
                template.placement_key() + orjson.dumps(self.declared.values(pod), default=str), template
            )
        if template not in self._by_template:
            self._by_template[template] = self._with_key(template.placement_key(), template)
        return self._by_template[template]

    def _with_key(self, key: bytes, template: PodTemplate) -> Shape:
        if key not in self._by_key:
            self._by_key[key] = Shape(template, self._rows)
            self.any_best_effort |= self._by_key[key].best_effort
        return self._by_key[key]
