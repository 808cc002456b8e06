from collections import Counter
from collections.abc import Sequence

from scheduler_core.model import codes, fields
from scheduler_core.model.objects import Object
from scheduler_core.model.selectors import matches_labels
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.plugin import Plugin, Shields


class Pdb(Plugin):
    """Offers no more victims on a node than their PodDisruptionBudgets allowed when the cycle began."""

    name = "pdb"
    same_for_replicas = True

    def shield_from_preempt(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        budgets = self.ledger.objects("poddisruptionbudget").values()
        spent: Counter[Object] = Counter()
        for task in candidates:
            if not task.pod.labels:
                yield task, codes.NO_LABELS(self.name, {})
                continue
            covering = [budget for budget in budgets if _covers(budget, task)]
            spent.update(covering)
            if broken := next(
                (budget for budget in covering if spent[budget] > fields.disruptions_allowed(budget)), None
            ):
                yield (
                    task,
                    codes.DISRUPTION_BUDGET(
                        self.name, {"budget": broken.ref, "allowed": fields.disruptions_allowed(broken)}
                    ),
                )

    def shield_from_reclaim(self, preemptor: Task, candidates: Sequence[Task]) -> Shields:
        return self.shield_from_preempt(preemptor, candidates)


def _covers(budget: Object, task: Task) -> bool:
    """Unlike in Kubernetes, an empty selector covers nothing."""
    selector = fields.selector(budget)
    return (
        budget.namespace == task.pod.namespace and any(selector.values()) and matches_labels(selector, task.pod.labels)
    )
