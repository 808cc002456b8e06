"""In a job's turn, a node that has refused one pod of a role goes on refusing the role's next pods, unasked."""

from dataclasses import replace

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.nodes import fitting
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.cache.statuses import ALLOCATED, PENDING, PIPELINED
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import FitError
from scheduler_core.scheduler.framework.node_picker import NodePicker
from scheduler_core.scheduler.framework.predicates import Refusals, as_filters, passing
from scheduler_core.scheduler.placement.refusals import Refusal


class ErrorCache:
    def __init__(self, cycle: Cycle, enabled: bool) -> None:
        self._cycle, self._enabled = cycle, enabled
        self.name = cycle.evidence.action  # in which it refuses
        self._dynamic: dict[str, Refusals] = {}  # by role
        self._unfit: dict[str, dict[Shape, Mask]] = {}  # by role: where a static filter or resources refused a shape
        self.has_hidden_room = False  # a pod has found no node, though one that was not asked would have taken it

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
                refusals = [*refusals, (self, _unasked(nodes))]
        return refusals

    def explained(self, task: Task, error: FitError, refusals: Refusals, within: Mask | None) -> FitError:
        """Volcano's message repeats the old refusals. The reason tells apart the nodes that would now take the task."""
        if not (self._dynamic or self._unfit):
            return error
        cycle, refusals = self._cycle, as_filters(refusals)
        allowed = passing(cycle.predicates.static(task).allowed, refusals)
        willing = fitting(task.shape, cycle.nodes.future, allowed if within is None else allowed & within)
        if not willing.any() or any(refusal.after_scoring for _, refusal in self._dynamic.get(task.role, ())):
            return error
        self.has_hidden_room = True
        truly = cycle.fit_error(task, [*refusals, (self, _unasked(willing))], cycle.nodes.future, within)
        return replace(error, reason=replace(truly.reason, facts={**truly.reason.facts, "message": error.message}))


def starts_without_cache(cycle: Cycle, job: Job, within: Mask | None) -> bool:
    """Whether the gang would be ready if every node were asked for every pod. The trial leaves no trace."""
    tiers, nodes = cycle.tiers, cycle.nodes
    if not all(plugin.exact_rollback for plugin in tiers.at["moved"]):
        return False
    trace, window_start, cycle.evidence.trace = cycle.evidence.trace, cycle.window.start, None
    placed = []
    for task in tiers.in_task_order(cycle.tasks_to_allocate(job)):
        if tiers.job_ready(job) or tiers.refuse_allocation(task):
            break
        best = NodePicker(cycle, task, within, by_resources=True).pick(task, as_filters(cycle.predicates.dynamic(task)))
        if isinstance(best, FitError):
            break
        cycle.ledger.move(task, ALLOCATED if nodes.fits_now(task.shape, best) else PIPELINED, nodes.names[best])
        placed.append(task)
    is_ready = tiers.job_ready(job)
    for task in reversed(placed):
        cycle.ledger.move(task, PENDING, None)
    cycle.evidence.trace, cycle.window.start = trace, window_start
    return is_ready


def _unasked(nodes: Mask) -> Refusal:
    return Refusal(nodes, codes.REFUSED_EARLIER.name, "node(s) refused an earlier pod", resolvable=True)


def _merged(earlier: Refusals, refusals: Refusals) -> Refusals:
    merged = {(plugin, refusal.cause): refusal for plugin, refusal in earlier}
    for plugin, refusal in refusals:
        nodes = refusal.nodes | merged.get((plugin, refusal.cause), refusal).nodes
        merged[plugin, refusal.cause] = replace(refusal, nodes=nodes)
    return [(plugin, refusal) for (plugin, _), refusal in merged.items()]
