"""In a job's turn, a node that has refused one pod of a role goes on refusing the role's next pods, unasked."""

from dataclasses import replace

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import fitting
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.predicates import Refusals
from scheduler_core.scheduler.placement.refusals import Refusal


class ErrorCache:
    def __init__(self, cycle: Cycle, enabled: bool) -> None:
        self._cycle, self._enabled = cycle, enabled
        self.name = cycle.evidence.action  # in which it refuses
        self._dynamic: dict[str, Refusals] = {}  # by role
        self._unfit: dict[str, dict[Shape, Mask]] = {}  # by role: where a static filter or resources refused a shape

    def with_earlier_refusals(self, task: Task, refusals: Refusals, following: Task | None) -> Refusals:
        """`refusals` are the task's dynamic ones. Its others would come again anyway, but for another shape."""
        cycle, role = self._cycle, task.role
        if not (self._enabled and (role or not cycle.policies.error_cache_by_role)):
            return refusals
        if refusals or self._dynamic:
            refusals = self._dynamic[role] = _merged(self._dynamic.get(role, ()), refusals)
        if following and following.shape is not task.shape:
            fits = fitting(task.shape, cycle.nodes.future, cycle.predicates.static(task).allowed)
            self._unfit.setdefault(role, {})[task.shape] = ~fits
        for shape, nodes in self._unfit.get(role, {}).items():
            if shape is not task.shape:
                unasked = Refusal(nodes, codes.REFUSED_EARLIER.name, "node(s) refused an earlier pod", resolvable=True)
                refusals = [*refusals, (self, unasked)]
        return refusals


def _merged(earlier: Refusals, refusals: Refusals) -> Refusals:
    merged = {(plugin, refusal.cause): refusal for plugin, refusal in earlier}
    for plugin, refusal in refusals:
        nodes = refusal.nodes | merged.get((plugin, refusal.cause), refusal).nodes
        merged[plugin, refusal.cause] = replace(refusal, nodes=nodes)
    return [(plugin, refusal) for (plugin, _), refusal in merged.items()]
