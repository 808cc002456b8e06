"""For the debugger: what each node said to a task, and how each plugin scored it."""

from typing import Any, NamedTuple

import numpy as np

from scheduler_core.scheduler.cache.arrays import Indices, Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.fit_errors import NODE, shortages
from scheduler_core.scheduler.framework.predicates import Refusals
from scheduler_core.scheduler.framework.trace import MOST_VERDICTS
from scheduler_core.scheduler.placement.load import Load

_BEST_FEW = 5


class NodeChoice(NamedTuple):
    fits: Mask
    seen: Indices  # those in the window
    candidates: Indices  # those that are scored


def trace_verdicts(cycle: Cycle, task: Task, refusals: Refusals, by_resources: bool, choice: NodeChoice) -> None:
    nodes, trace, (fits, seen, candidates) = cycle.nodes, cycle.evidence.trace, choice
    assert trace
    scored = cycle.tiers.scores_by_plugin(task, Load(nodes, candidates, task.shape)) if len(candidates) else []
    total = sum((scores for _, scores in scored), np.zeros(len(candidates)))
    ranked = {int(candidates[place]): place for place in np.argsort(-total, kind="stable")}
    causes = [(refusal.message, refusal.nodes) for _, refusal in (*cycle.predicates.static(task).refusals, *refusals)]
    short = shortages(task.shape, nodes.future if by_resources else None)
    causes += [(f"Insufficient {resource}", lacking) for resource, lacking in short]
    looked_at = set(seen.tolist())

    def verdict(index: int) -> dict[str, Any]:
        found: dict[str, Any] = {"name": nodes.names[index], "scores": {}, "total": None}
        if not fits[index]:
            cause = ", ".join(text for text, refused in causes if refused[index]).replace(NODE, nodes.names[index])
            return found | {"verdict": "refused", "cause": cause or "outside the HyperNode being tried"}
        if index not in looked_at:
            return found | {"verdict": "unseen"}
        if index in ranked:
            for name, scores in scored:
                found["scores"][name] = round(found["scores"].get(name, 0) + float(scores[ranked[index]]), 3)
            found["total"] = round(float(total[ranked[index]]), 3)
        return found | {"verdict": "idle" if nodes.fits_now(task.shape, index) else "releasing"}

    listed = list(ranked | dict.fromkeys(range(nodes.count)))
    if trace.verdicts > MOST_VERDICTS:
        listed = listed[:_BEST_FEW]
    cycle.evidence.step("task", task, nodes=[verdict(index) for index in listed], nodeCount=nodes.count)
