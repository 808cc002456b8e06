"""The resource-strategy-fit plugin: pack some resources and spread others."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import orjson

from scheduler_core.scheduler.cache.arrays import Indices, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.placement.proportional import proportional_refusals
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.plugin import Argument, Plugin

_MOST, _LEAST = "MostAllocated", "LeastAllocated"
_POD_TYPE, _POD_WEIGHTS = "volcano.sh/resource-strategy-scoring-type", "volcano.sh/resource-strategy-weight"
_DEFAULT_WEIGHT = 10


class Strategy(NamedTuple):
    type: str
    weight: int


class ResourceStrategyFit(Plugin):
    """Scores each resource by its own strategy, and keeps pods away from scarce resources that they do not need."""

    name = "resource-strategy-fit"
    ARGUMENTS = (
        Argument("resourceStrategyFitWeight", "int", _DEFAULT_WEIGHT, "The weight of the plugin's score."),
        Argument("resources", "object", None, "For each resource or PREFIX*: type (MostAllocated or not) and weight."),
        Argument(
            "sra", "object", None, "Avoid nodes with scarce resources: enable, resources, weight, resourceWeight."
        ),
        Argument(
            "proportional", "object", None, "Keep cpu and memory for idle GPUs: enable, resources, resourceProportion."
        ),
    )

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        super().__init__(ledger, arguments)
        weight = self.arguments["resourceStrategyFitWeight"]
        self._weight = weight if weight >= 0 else _DEFAULT_WEIGHT
        self._strategies = {
            str(name): Strategy(
                _MOST if self._field(entry, "type", str) == _MOST else _LEAST, max(self._field(entry, "weight", int), 1)
            )
            for name, entry in (self._field(self.arguments, "resources", dict) or {"cpu": {}, "memory": {}}).items()
        }
        sra = self._field(self.arguments, "sra", dict)
        self._scarcity_weight = max(self._field(sra, "weight", int), 0) if self._field(sra, "enable", bool) else 0
        self._scarce = {name: self._rate(sra, "resourceWeight", name) for name in self._listed(sra)}
        proportional = self._field(self.arguments, "proportional", dict)
        self._reserves = {
            name: [self._rate(proportional, "resourceProportion", f"{name}.{kept}") for kept in ("cpu", "memory")]
            for name in self._listed(proportional)
        }

    def filter(self, task: Task) -> Sequence[Refusal]:
        return proportional_refusals(self.ledger.nodes, task.shape, self._reserves)

    def filter_is_steady(self, task: Task) -> bool:
        return not self._reserves

    def score_load(self, load: Load) -> Scores:
        return self._configured_scores(load) + self._scarcity_scores(load)

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        """A pod's own strategy takes the place of the configured one."""
        annotations = task.pod.template.annotations
        if not annotations.get(_POD_TYPE):
            return None
        load = Load(self.ledger.nodes, candidates, task.shape)
        weights = _pod_weights(annotations.get(_POD_WEIGHTS, ""))
        own = {name: Strategy(annotations[_POD_TYPE], weights[name]) for name in load.shape.request if name in weights}
        return self._fit_scores(load, own) - self._configured_scores(load)

    def _configured_scores(self, load: Load) -> Scores:
        return self._fit_scores(load, {name: found for name in load.shape.request if (found := self._strategy(name))})

    def _strategy(self, resource: str) -> Strategy | None:
        """Its own entry, or else that of the longest prefix."""
        for pattern in (resource, *(f"{resource[:end]}*" for end in range(len(resource), 0, -1))):
            if pattern in self._strategies:
                return self._strategies[pattern]
        return None

    def _fit_scores(self, load: Load, strategies: Mapping[str, Strategy]) -> Scores:
        scores, overfull = np.zeros(len(load.indices)), np.zeros(len(load.indices), np.bool_)
        for name, (kind, weight) in strategies.items():
            if weight and kind in (_MOST, _LEAST):
                capacity, taken = load.allocatable(name), load.used(name) + load.shape.request[name]
                overfull |= (taken > capacity) & (capacity > 0)
                scores += (taken if kind == _MOST else capacity - taken) * weight / capacity.clip(1) * (capacity > 0)
        total = max(sum(strategy.weight for strategy in strategies.values()), 1)
        return np.where(overfull, 0, scores / total * (100 * self._weight))

    def _scarcity_scores(self, load: Load) -> Scores | float:
        total = sum(self._scarce.values())
        if not (self._scarcity_weight and total):
            return 0.0
        present = sum(weight * (load.allocatable(name) > 0) for name, weight in self._scarce.items())
        usable = np.all([load.allocatable(name) > 0 for name in load.shape.request], axis=0)
        return np.where(usable, (1 - present / total) * (100 * self._scarcity_weight), 0)

    def _listed(self, policy: Mapping[str, Any]) -> list[str]:
        names = self._field(policy, "resources", str).split(",") if self._field(policy, "enable", bool) else []
        return [name.strip() for name in names if name.strip()]

    def _rate(self, policy: Mapping[str, Any], table: str, key: str) -> float:
        rate = self._field(policy, table, dict).get(key)
        return rate if isinstance(rate, int | float) and rate >= 0 else 1

    def _field(self, section: object, key: str, kind: type) -> Any:
        """Volcano decodes these sections without regard to letter case."""
        entries = section.items() if isinstance(section, Mapping) else ()
        value = next((value for name, value in entries if str(name).lower() == key.lower()), None)
        return value if isinstance(value, kind) else kind()


def _pod_weights(text: str) -> dict[str, int]:
    try:
        weights = orjson.loads(text)
    except orjson.JSONDecodeError:
        return {}
    return weights if isinstance(weights, dict) and all(type(one) is int for one in weights.values()) else {}
