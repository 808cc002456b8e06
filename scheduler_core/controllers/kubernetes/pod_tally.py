"""A ReplicaSet's pods by how far they have got. Only those that have changed are looked at again."""

import re

from scheduler_core.controllers.kubernetes.availability import Availability
from scheduler_core.controllers.runtime.workload import Workload, is_active, is_ready
from scheduler_core.model.pods import Pod


def age(pod: Pod) -> tuple[int, int]:
    return -(pod.started_at or 0), -pod.created


def _deletion_cost(pod: Pod) -> int:
    stated = pod.annotations.get("controller.kubernetes.io/pod-deletion-cost", "")
    return int(stated) if stated and re.fullmatch(r"-?[1-9][0-9]{0,9}", stated) else 0


class PodTally:
    def __init__(self, owner: Workload, availability: Availability) -> None:
        self._owner, self._availability = owner, availability
        self.changed = dict.fromkeys(owner.pods.values())
        self.active: dict[Pod, tuple[int, tuple[int, int]]] = {}  # each with its deletion cost and its age
        self.ready: set[Pod] = set()
        self.not_yet_available: dict[Pod, int] = {}  # of the ready ones, each with when it will be
        self.terminating: set[Pod] = set()

    def catch_up(self) -> None:
        for pod in self.changed:
            self._count(pod)
        self.changed.clear()
        if self.not_yet_available:
            now = self._owner.cluster.now
            self.not_yet_available = {pod: at for pod, at in self.not_yet_available.items() if at > now}

    def _count(self, pod: Pod) -> None:
        self.active.pop(pod, None)
        self.ready.discard(pod)
        self.not_yet_available.pop(pod, None)
        self.terminating.discard(pod)
        if self._owner.pods.get(pod.name) is not pod:
            return
        if pod.deleted_at is not None:
            self.terminating.add(pod)
        if is_active(pod):
            self.active[pod] = _deletion_cost(pod), age(pod)
        if is_ready(pod):
            self.ready.add(pod)
            self.not_yet_available[pod] = self._availability.begins(pod)
