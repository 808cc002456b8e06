"""The nodeorder plugin: Kubernetes' own scorers, each from 0 to 100, times its weight."""

from collections.abc import Mapping
from typing import Any

from scheduler_core.scheduler.cache.arrays import Indices, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.placement.neighbours import Neighbours
from scheduler_core.scheduler.placement.scorers import Scorers, Weights
from scheduler_core.scheduler.plugin import Argument, Plugin

_EVEN_WEIGHTS = {"nodeaffinity.weight": 1, "podaffinity.weight": 1, "tainttoleration.weight": 1}


class NodeOrder(Plugin):
    """Scores nodes by how empty and balanced they are, and by the pod's preferences."""

    name = "nodeorder"
    ARGUMENTS = (
        Argument("leastrequested.weight", "int", 1, "Favour nodes with much cpu and memory left."),
        Argument("mostrequested.weight", "int", 0, "Favour nodes with little cpu and memory left."),
        Argument("balancedresource.weight", "int", 1, "Favour nodes whose cpu, memory and GPUs fill up evenly."),
        Argument("nodeaffinity.weight", "int", 2, "Favour nodes that match preferred node affinity."),
        Argument("podaffinity.weight", "int", 2, "Follow preferred pod affinity and anti-affinity."),
        Argument("tainttoleration.weight", "int", 3, "Avoid PreferNoSchedule taints."),
        Argument("imagelocality.weight", "int", 1, "Favour nodes that have the pod's images."),
        Argument("podtopologyspread.weight", "int", 2, "Follow ScheduleAnyway spread constraints."),
        Argument("selectorspread.weight", "int", 0, "Spread the pods of a Service or a controller.", simulated=False),
    )
    exact_rollback = True

    def __init__(self, ledger: LedgerView, arguments: Mapping[str, Any]) -> None:
        self._policies = ledger.policies.for_plugins
        super().__init__(ledger, {**({} if self._policies.nodeorder_default_weights else _EVEN_WEIGHTS), **arguments})
        self._neighbours = Neighbours(ledger)
        self._weights = Weights(*(self.arguments[argument.name] for argument in self.ARGUMENTS if argument.simulated))

    def layout_changed(self) -> None:
        self._scorers = Scorers(self.ledger, self._neighbours, self._weights)
        # It is predicates that tells Kubernetes' scorers of the cycle's placements. Without it they see none.
        self._sees_placements = self.cycle.is_configured("predicates") or not self._policies.nodeorder_needs_predicates

    def open(self) -> None:
        if not self._sees_placements:
            self._requested_at_open = self.ledger.nodes.requested.copy()
        self._neighbours.open(frozen=not self._sees_placements)
        self._scorers.open()

    def moved(self, task: Task, old_status: str, old_node: str | None) -> None:
        self._neighbours.moved(task, old_status)

    def score_load(self, load: Load) -> Scores | None:
        return self._scorers.by_load(load, load.requested) if self._sees_placements else None

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        among = self._scorers.among(task, candidates)
        if self._sees_placements:
            return among
        nodes = self.ledger.nodes
        load = Load(nodes, candidates, task.shape)
        at_open = self._scorers.by_load(load, lambda name: self._requested_at_open[nodes.rows[name]][candidates])
        return at_open if among is None else at_open + among
