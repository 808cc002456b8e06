"""The steps that act on nodes: fail, recover, cordon and drain."""

from scheduler_core.controllers.kubernetes.disruption import BudgetController
from scheduler_core.controllers.kubernetes.drains import Drains
from scheduler_core.controllers.kubernetes.kubelet import Kubelet
from scheduler_core.controllers.kubernetes.machines import Machines
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.manifests.scenario import Step
from scheduler_core.model.objects import Node, merge_patch
from scheduler_core.model.selector_text import format_selector


class NodeSteps:
    def __init__(self, server: ApiServer, kubelet: Kubelet, budgets: BudgetController) -> None:
        self._cluster = server.cluster
        self._machines = Machines(server, kubelet)
        self._drains = Drains(server, kubelet, budgets)

    def take(self, step: Step) -> str | None:
        """If it can do nothing, returns what is wrong with its target."""
        nodes = [node for node in self._cluster.nodes.values() if step.chooses(node.ref, node.labels)]
        if not nodes:
            return f"with {format_selector(step.selector)} do not exist" if step.selector else "does not exist"
        if step.devices:
            nodes = [node for node in nodes if any(map(node.allocatable.get, step.devices))]
            if not nodes:
                return f"{'have' if step.selector else 'has'} no {' or '.join(step.devices)}"
        for node in nodes:
            if step.devices:
                self._machines.lose(node, step.devices)
            elif step.verb == "fail":
                self._machines.fail(node)
            elif step.verb == "recover":
                self._machines.recover(node)
                self._cordon(node, False)
            else:
                self._cordon(node, True)
        if step.verb == "drain":
            self._drains.start(nodes)
        return None

    def _cordon(self, node: Node, on: bool) -> None:
        if node.unschedulable != on:
            self._cluster.edit(node, merge_patch(node.body, {"spec": {"unschedulable": on or None}}))
