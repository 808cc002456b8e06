"""A copy of the cluster on which pods and nodes are tried out, by kube-scheduler's filters and none of Volcano's."""

from collections.abc import Iterable, Mapping

from scheduler_core.model.cluster import Cluster
from scheduler_core.model.daemons import daemon_spec, runs_on
from scheduler_core.model.identity import IdentityMap
from scheduler_core.model.objects import Body, Node, dig
from scheduler_core.model.pods import Pod, PodTemplate
from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import PENDING, RUNNING
from scheduler_core.scheduler.kube.cache import KubeCache
from scheduler_core.scheduler.kube.profile import Fit, Profile

_OWN_KINDS = ("node", "pod", "podgroup", "queue")


class Snapshot(KubeCache):
    """Kept from scan to scan, as most pods stay where they are."""

    def __init__(self, real: Cluster) -> None:
        super().__init__(Cluster(real.release, real.ties))
        self._real = real
        self.cluster.storage = real.storage
        self._profile = Profile(self)
        self._daemon_templates = IdentityMap[Body, PodTemplate]()
        self._daemons: dict[str, list[Pod]] = {}  # by the node that they would come with

    def reset(self, nodes: Iterable[Node], seats: Mapping[Pod, str | None]) -> None:
        """`seats` has every pod that may be placed or moved, with the node that it starts on."""
        copy = self.cluster
        copy.now = self._real.now
        copy.objects.update((kind, items) for kind, items in self._real.objects.items() if kind not in _OWN_KINDS)
        copy.nodes.clear()
        copy.nodes.update((node.name, node) for node in nodes)
        self._nodes_stale = True
        self._daemons.clear()
        for pod, task in list(self.tasks.items()):
            if pod not in seats or task.shape is not self.shapes.of(pod):
                self._pod_changed(pod, "removed")
        for pod, node in seats.items():
            self.seat(pod, node)

    def add_node(self, node: Node) -> None:
        """One that does not exist yet, with the pods that DaemonSets would put on it."""
        self.cluster.nodes[node.name] = node
        self._nodes_stale = True
        self._daemons[node.name] = [
            Pod(daemon_set.namespace, f"{daemon_set.name}-{node.name}", template, 0, daemon_set.ref)
            for daemon_set in self._real.objects["daemonset"].values()
            if runs_on((template := self._daemon_template(daemon_set.body)).spec, node)
        ]
        for pod in self._daemons[node.name]:
            self.seat(pod, node.name)

    def remove_node(self, name: str) -> None:
        """Takes back `add_node`."""
        del self.cluster.nodes[name]
        self._nodes_stale = True
        for pod in self._daemons.pop(name):
            self._pod_changed(pod, "removed")

    def seat(self, pod: Pod, node: str | None) -> None:
        task = self.tasks.get(pod) or self._add(pod)
        if task.node and task.node != node:
            self.move(task, PENDING, None)
        if node and not task.node:
            self.move(task, RUNNING, node)

    def fit(self, pod: Pod) -> Fit:
        self._catch_up()
        return self._profile.fit(self.tasks[pod], ())

    def place(self, pod: Pod, among: Mask) -> str | None:
        """Seats it on the first of those nodes that takes it."""
        taking = self.fit(pod).nodes & among
        if not taking.any():
            return None
        self.seat(pod, node := self.nodes.names[int(taking.argmax())])
        return node

    def mask(self, names: Iterable[str]) -> Mask:
        """It holds until a node is added or removed."""
        self._catch_up()
        return self.nodes.mask(map(self.nodes.index.__getitem__, names))

    def tasks_on(self, node: str) -> list[Task]:
        self._catch_up()
        return list(self.nodes.tasks[self.nodes.index[node]])

    def _catch_up(self) -> None:
        if self._nodes_stale:
            self.open()
            self._profile.open()

    def _daemon_template(self, body: Body) -> PodTemplate:
        template = self._daemon_templates.get(body)
        if template is None:
            pod = {"metadata": dig(body, "spec", "template", "metadata"), "spec": daemon_spec(body)}
            template = self._daemon_templates[body] = PodTemplate(pod)
        return template
