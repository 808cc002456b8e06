"""A pod with a nodeName is taken to be there already. This warns where its kubelet would have turned it away."""

from collections import defaultdict

from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import jobs_of_objects
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.model.selectors import selects_node


class BoundPods:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._by_node: defaultdict[str, list[Pod]] = defaultdict(list)

    def check(self, pod: Pod) -> None:
        """Against the others that came with that nodeName."""
        node = self._cluster.nodes.get(pod.node or "")
        if node is None:
            return
        others = [one for one in self._by_node[node.name] if one.state != GONE and one.phase not in ENDED]
        self._by_node[node.name] = [*others, pod]
        total: Resources = dict(pod.template.request)
        for one in others:
            add_resources(total, one.template.request)
        short = [
            name
            for name, asked in pod.template.request.items()
            if asked and total[name] > node.allocatable.get(name, 0)
        ]
        if short or not selects_node(pod.spec, node.name, node.labels):
            fate = f"OutOf{short[0]}" if short else "NodeAffinity"
            message = f"the kubelet's admission is not simulated: a pod with a nodeName runs that would fail as {fate}"
            code, reach = "unsimulated-kubelet-admission", jobs_of_objects(pod.job_part)
            self._cluster.warn(Problem("warning", code, f"{message} on {node.ref}", reach=reach))
