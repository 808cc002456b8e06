"""Why no node takes a pod, in kube-scheduler's words and in ours. NOTICE has the credit."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.model.selectors import named_nodes
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.nodes import NodeTable, fitting
from scheduler_core.scheduler.cache.shapes import Shape
from scheduler_core.scheduler.framework.fit_errors import explain_no_fit, histogram, shortages
from scheduler_core.scheduler.kube.profile import Fit

# The order of the filters. A node answers with the first that refuses; any that is not listed follows the resources.
_RESOURCES = 4
_TURNS = {
    codes.CORDONED.name: 0,
    codes.TAINT.name: 1,
    codes.SELECTOR.name: 2,
    codes.HOST_PORT.name: 3,
    **dict.fromkeys((codes.SPREAD.name, codes.SPREAD_LABEL.name), 6),
    **dict.fromkeys((codes.POD_AFFINITY.name, codes.POD_ANTI_AFFINITY.name, codes.OTHERS_ANTI_AFFINITY.name), 7),
}


class _Refuser:
    name = DEFAULT_SCHEDULER


class Diagnosis(NamedTuple):
    reason: Reason[codes.NoNodeFits]
    resolvable: Mask  # the nodes on which evicting pods might help


def diagnose(nodes: NodeTable, task: Task, fit: Fit) -> Diagnosis:
    counts: Counter[str] = Counter()
    open_, resolvable = nodes.everywhere(), ~nodes.everywhere()
    if (named := named_nodes(task.shape.spec)) is not None:
        open_ = nodes.mask(nodes.index[name] for name in named if name in nodes.index)
        counts["node(s) didn't satisfy plugin(s) [NodeAffinity]"] = int((~open_).sum())
    turns = [(_TURNS.get(refusal.cause, _RESOURCES + 1), refusal) for refusal in fit.refusals]
    for _, refusal in sorted([*turns, (_RESOURCES, None)], key=lambda turn: turn[0]):
        if refusal:
            refused = open_ & refusal.nodes
            counts[refusal.message] += int(refused.sum())
            resolvable |= refused & refusal.resolvable
        else:
            refused = open_ & ~fitting(task.shape, fit.free, open_)
            counts += lacking(task.shape, fit, open_)
            resolvable |= fitting(task.shape, nodes.allocatable, refused)
        open_ = open_ & ~refused
    refusals = [(_Refuser(), refusal) for refusal in fit.refusals]
    facts = explain_no_fit(nodes, nodes.names, task, refusals, fit.free, None, DEFAULT_SCHEDULER).reason.facts
    message = unavailable(nodes.count, counts) if nodes.count else "no nodes available to schedule pods"
    if of_pod := next((refusal for refusal in fit.refusals if refusal.of_pod and nodes.count), None):
        message, resolvable = f"0/{nodes.count} nodes are available: {of_pod.message}.", ~nodes.everywhere()
    return Diagnosis(codes.NO_NODE_FITS(DEFAULT_SCHEDULER, {**facts, "message": message}), resolvable)


def lacking(shape: Shape, fit: Fit, among: Mask) -> Counter[str]:
    """A node is counted for every resource that it is short of."""
    return Counter(
        {shortage_message(name): int(np.count_nonzero(among & short)) for name, short in shortages(shape, fit.free)}
    )


def shortage_message(resource: str) -> str:
    return "Too many pods" if resource == "pods" else f"Insufficient {resource}"


def unavailable(node_count: int, counts: Counter[str]) -> str:
    return f"0/{node_count} nodes are available: {histogram(+counts)}."
