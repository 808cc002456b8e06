"""Pods that ask the same of a node have one shape, and share all that is worked out from it."""

import orjson

from scheduler_core.model.pods import Counting, Pod, PodTemplate
from scheduler_core.model.resources import Resources, natural_resources
from scheduler_core.scheduler.cache.amounts import asked_for, known_resources, schedulable
from scheduler_core.scheduler.cache.declared import Declared
from scheduler_core.scheduler.plugin_policies import PluginPolicies

SCORED_CPU, SCORED_MEMORY = "cpu for scoring", "memory for scoring"


class Shape:
    """Covers requests, selectors, affinity, tolerations, spread, images, ports, and whatever a plugin declares."""

    def __init__(self, template: PodTemplate, rows: dict[str, int], policies: PluginPolicies) -> None:
        def in_rows(amounts: Resources) -> list[tuple[int, int]]:
            return [(rows.setdefault(name, len(rows)), amount) for name, amount in amounts.items()]

        self.spec = template.placement
        pod_level = policies.pod_level_requests
        counting = Counting(policies.sidecars_counted, pod_level, pod_level, policies.resizes_counted)
        self.asked = asked_for(known_resources(template.counted_request(counting), policies))
        self.request: Resources = self.asked | {"pods": 1}  # of a node
        self.charged = self.request if policies.pods_resource else self.asked  # to its job and its queue
        self.best_effort = not self.asked
        self.natural_request = natural_resources(self.asked)
        self.rows = in_rows(self.request)

        # Kubernetes' scorers have their own count of a pod while they score it, and another once it is on a node.
        sidecars = policies.nodeorder_counts_sidecars
        self.scored = _as_kubernetes_counts(template, Counting(sidecars, policies.nodeorder_scores_pod_level))
        self.requested = _as_kubernetes_counts(template, Counting(sidecars, policies.nodeorder_counts_pod_level))
        self.requested_rows = in_rows(self.requested)


def _as_kubernetes_counts(template: PodTemplate, counting: Counting) -> Resources:
    scored = template.scored_request(counting)
    with_defaults = {SCORED_CPU: scored.get("cpu", 0), SCORED_MEMORY: scored.get("memory", 0)}
    return asked_for(schedulable(template.counted_request(counting))) | {"pods": 1} | with_defaults


class Shapes:
    """Gives each pod its shape, and each resource that one asks for a row in the node table."""

    def __init__(self, rows: dict[str, int], declared: Declared, policies: PluginPolicies) -> None:
        self.declared, self._rows, self._policies = declared, rows, policies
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
            self._by_key[key] = Shape(template, self._rows, self._policies)
            self.any_best_effort |= self._by_key[key].best_effort
        return self._by_key[key]
