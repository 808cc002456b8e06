"""Whether preempt tries a pod at all. One that is nominated to a node waits for that node."""

from scheduler_core.model import codes
from scheduler_core.model.pods import Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.evidence import NominationCauses
from scheduler_core.scheduler.placement.refusals import Refusal


def why_not_eligible(cycle: Cycle, task: Task) -> Reason | None:
    if not cycle.may_evict_for(task):
        return codes.NEVER_PREEMPTS("preempt", {"pod": task.pod.ref})
    node = task.pod.nominated_node
    if node and cycle.policies.evictions.preempt_skips_nominated and not _nomination_is_void(cycle, task, node):
        causes = task.job.state(NominationCauses).reasons
        return codes.ALREADY_NOMINATED("preempt", {"pod": task.pod.ref, "node": node}, causes)
    return None


def _nomination_is_void(cycle: Cycle, task: Task, node: str) -> bool:
    """Only a filter voids it: not that the node has no room, nor that nobody was evicted after all."""
    index = cycle.nodes.index.get(node)
    if index is None:
        return False
    if task in cycle.pre_filtered or not any(plugin.needs_pre_filter for plugin in cycle.tiers.at["filter"]):
        refusals = _refusals_on(cycle, task, index)
        if not refusals:
            return False
    else:  # such a filter fails on the task, which counts as a refusal that an eviction might mend
        refusals = [refusal for _, refusal in cycle.predicates.static(task).refusals if refusal.nodes[index]]
    if not all(refusal.resolvable for refusal in refusals):
        return True
    lower = (other for other in cycle.nodes.tasks[index] if other.pod.template.priority < task.pod.template.priority)
    return not any(_is_being_evicted(other.pod) for other in lower)


def _refusals_on(cycle: Cycle, task: Task, index: int) -> list[Refusal]:
    """No pre-filter runs for this check, so what rests on one is as it stood when the task was last tried."""
    earlier = (refusal for _, refusal in cycle.pre_filtered.get(task, ()) if refusal.nodes[index])
    fresh = [refusal for refusal in cycle.predicates.on_node(task, index) if not refusal.from_pre_filter]
    return fresh + [refusal for refusal in earlier if refusal.from_pre_filter]


def _is_being_evicted(pod: Pod) -> bool:
    return pod.deleted_at is not None and codes.EVICTED.matches(pod.reason)
