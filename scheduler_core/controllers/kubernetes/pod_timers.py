"""Something that is due to happen to each of many pods."""

from collections.abc import Callable
from functools import partial

from scheduler_core.model.agenda import Timer
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.pods import Pod


class PodTimers:
    """At most one for each pod. A gang's pods fall due together, so each moment has a single timer."""

    def __init__(self, cluster: Cluster, action: Callable[[Pod], None], background: bool = False) -> None:
        self._cluster, self._action, self._background = cluster, action, background
        self._moments: dict[Pod, int] = {}
        self._due: dict[int, tuple[dict[Pod, None], Timer]] = {}

    def __contains__(self, pod: Pod) -> bool:
        return pod in self._moments

    def set(self, pod: Pod, moment: int | None) -> None:
        """None only cancels."""
        if pod in self._moments:
            earlier = self._moments.pop(pod)
            del self._due[earlier][0][pod]
            if not self._due[earlier][0]:
                self._due.pop(earlier)[1].cancel()
        if moment is not None:
            moment = self._moments[pod] = max(moment, self._cluster.now)
            if moment not in self._due:
                timer = self._cluster.agenda.at(moment, partial(self._fire, moment), self._background)
                self._due[moment] = ({}, timer)
            self._due[moment][0][pod] = None

    def _fire(self, moment: int) -> None:
        pods, _ = self._due.pop(moment)
        for pod in pods:
            del self._moments[pod]
        for pod in pods:
            self._action(pod)
