"""kube-scheduler's queue and loop. It has no cycles: a pod is tried when it comes, and again when that may help."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.payloads import PodData
from scheduler_core.model.pods import DEFAULT_SCHEDULER, ENDED, UNSCHEDULABLE, Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.kube.cache import KubeCache
from scheduler_core.scheduler.kube.diagnosis import Diagnosis, diagnose
from scheduler_core.scheduler.kube.preemption import Candidate, Preemption, is_preempted, priority
from scheduler_core.scheduler.kube.profile import Profile

_NAMED = 5
_BACKOFF = SECOND
_KEPT_EXACT = 20  # while no more pods than this wait, their reasons have the figures of the moment


class _Failure(NamedTuple):
    reason: Reason
    message: str | None  # kube-scheduler's
    nominated: str | None = None


class KubeScheduler:
    """It keeps no books until its first pod comes, as most runs have none."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._waiting: dict[Pod, str | None] = {}  # in the order in which they came, with what was last said of each
        self._active: set[Pod] = set()  # those that are due to be tried
        self._nominated: dict[Pod, None] = {}
        self._backing_off: dict[Pod, int] = {}  # until when
        self._room_freed = self._pods_moved = False
        self._books: tuple[KubeCache, Profile] | None = None
        if DEFAULT_SCHEDULER not in cluster.flags.scheduler_names:  # or else Volcano has taken its place
            cluster.watch("pod", self._pod_changed)

    @property
    def has_work(self) -> bool:
        return bool(self._waiting) and (not self._books or bool(self._active) or self._books[0].changed)

    def run(self) -> None:
        """Tries the pods that are due, the highest priority first."""
        if not self._books:
            cache = KubeCache(self._cluster)
            self._books = cache, Profile(cache)
        self._cache, self._profile = cache, profile = self._books
        layout = cache.layout
        cache.open()
        due = self._take_due(everyone=self._room_freed or cache.others_changed or layout != cache.layout)
        if due:
            profile.open()
        failures: dict[Hashable, _Failure] = {}  # for replicas, until a pod moves
        for task in self._in_order(due):
            pod = task.pod
            kind = (task.shape, pod.template, pod.namespace, *pod.labels.items(), *pod.ephemeral_claims)
            if not pod.nominated_node and kind in failures:
                self._report(pod, _retold(failures[kind], pod))
            elif failure := self._try(task):
                if failure.nominated or pod.nominated_node:
                    failures.clear()
                else:
                    failures[kind] = failure
                self._report(pod, failure)
            else:
                failures.clear()

    def _in_order(self, due: list[Task]) -> list[Task]:
        """By priority, but a pod that has just preempted is backing off, so those that waited before it go first."""
        now, due = self._cluster.now, sorted(due, key=lambda task: -priority(task))
        self._backing_off = {pod: until for pod, until in self._backing_off.items() if now < until}
        if not any(task.pod in self._backing_off for task in due):
            return due
        since = min(self._backing_off.values()) - _BACKOFF
        return sorted(due, key=lambda task: task.pod in self._backing_off or task.pod.created >= since)

    def _take_due(self, everyone: bool) -> list[Task]:
        everyone |= self._pods_moved and len(self._waiting) <= _KEPT_EXACT
        tasks = (
            self._cache.tasks[pod] for pod in (self._waiting if everyone or self._pods_moved or self._active else ())
        )
        due = [
            task
            for task in tasks
            if everyone or task.pod in self._active or (self._pods_moved and self._profile.looks_at_neighbours(task))
        ]
        self._active.clear()
        self._room_freed = self._pods_moved = self._cache.others_changed = False
        return due

    def _try(self, task: Task) -> _Failure | None:
        pod, nodes = task.pod, self._cache.nodes
        if gates := pod.template.scheduling_gates:
            return _Failure(codes.PODS_GATED(DEFAULT_SCHEDULER, {"pods": 1, "gates": gates}), None)
        others = (self._cache.tasks[one] for one in self._nominated if one.nominated_node in nodes.index)
        nominees = [other for other in others if other is not task and priority(other) >= priority(task)]
        fit = self._profile.fit(task, nominees)
        if not fit.nodes.any():
            return self._preempt(task, diagnose(nodes, task, fit), nominees)
        index = nodes.index.get(pod.nominated_node or "")
        if index is None or not fit.nodes[index]:
            index = self._profile.best_node(task, fit.nodes)
        self._cluster.bind(pod, nodes.names[index])
        return None

    def _preempt(self, task: Task, diagnosis: Diagnosis, nominees: list[Task]) -> _Failure:
        pod, nodes, no_fit = task.pod, self._cache.nodes, diagnosis.reason
        if not nodes.count:
            return _Failure(_unschedulable(no_fit), no_fit.message)
        lead = f"{no_fit.message} no new claims to deallocate, preemption:"
        if not task.may_preempt:
            never = codes.NEVER_PREEMPTS(DEFAULT_SCHEDULER, {"pod": pod.ref})
            return _Failure(_unschedulable(no_fit, never), f"{lead} not eligible due to preemptionPolicy=Never.")
        index = nodes.index.get(pod.nominated_node or "")
        if index is not None and diagnosis.resolvable[index]:
            leaving = [one for one in nodes.tasks[index] if priority(one) < priority(task) and is_preempted(one.pod)]
            if leaving:
                message = f"{lead} not eligible due to a terminating pod on the nominated node."
                return _Failure(_waits_for(nodes.names[index], leaving), message, pod.nominated_node)
        found = Preemption(self._cache, self._profile, task, nominees).search(diagnosis.resolvable)
        if not isinstance(found, Candidate):
            return _Failure(_unschedulable(no_fit, found.reason), f"{lead} {found.message}")
        node = nodes.names[found.node]
        self._evict(task, found, node)
        self._backing_off[pod] = self._cluster.now + _BACKOFF
        return _Failure(_waits_for(node, found.victims), no_fit.message, node)

    def _evict(self, task: Task, candidate: Candidate, node: str) -> None:
        cluster, pod = self._cluster, task.pod
        for victim in [victim for victim in candidate.victims if victim.pod.deleted_at is None]:
            facts: codes.Evicted = {
                "for": pod.ref,
                "forPod": pod.ref,
                "forPriority": priority(task),
                "node": node,
                "priority": priority(victim),
                "candidates": candidate.lower,
            }
            message = f"Preempted by pod {pod.uid} on node {node}"
            cluster.event(victim.pod, "Normal", "Preempted", message, DEFAULT_SCHEDULER)
            cluster.delete_pod(victim.pod, codes.EVICTED(DEFAULT_SCHEDULER, facts))
        for other in list(self._nominated):
            if other.nominated_node == node and other.template.priority < priority(task):
                self._nominate(other, None)
                cluster.report(other, {"nominated": None})

    def _nominate(self, pod: Pod, node: str | None) -> None:
        self._room_freed |= pod.nominated_node is not None
        self._nominated.pop(pod, None)
        pod.nominated_node = node
        if node:
            self._nominated[pod] = None
        self._active.add(pod)

    def _report(self, pod: Pod, failure: _Failure) -> None:
        data: PodData = {}
        if failure.nominated != pod.nominated_node:
            self._nominate(pod, failure.nominated)
            data["nominated"] = failure.nominated
        pod.scheduled_reason = UNSCHEDULABLE if failure.message else None
        if failure.message != self._waiting[pod]:
            self._waiting[pod] = data["message"] = failure.message
        if data or not pod.reason or (failure.reason != pod.reason and len(self._waiting) <= _KEPT_EXACT):
            pod.reason = failure.reason
            self._cluster.report(pod, data)
        if failure.message and "message" in data:
            self._cluster.event(pod, "Warning", "FailedScheduling", failure.message, DEFAULT_SCHEDULER)

    def _pod_changed(self, pod: Pod, event: WatchEvent) -> None:
        if pod.node or event == "removed" or pod.phase in ENDED or pod.deleted_at is not None:
            if self._waiting:
                self._no_longer_waits(pod, event)
        elif pod.template.scheduler_name == DEFAULT_SCHEDULER:
            self._waiting.setdefault(pod, None)
            self._active.add(pod)
            if pod.nominated_node:
                self._nominated[pod] = None

    def _no_longer_waits(self, pod: Pod, event: WatchEvent) -> None:
        self._waiting.pop(pod, None)
        self._active.discard(pod)
        if pod in self._nominated:
            del self._nominated[pod]
            self._room_freed = True
        if pod.node:
            self._room_freed |= event in ("removed", "edited") or pod.phase in ENDED
            self._pods_moved |= event != "phase"


def _unschedulable(*causes: Reason) -> Reason:
    return codes.UNSCHEDULABLE(DEFAULT_SCHEDULER, {}, causes)


def _waits_for(node: str, leaving: list[Task]) -> Reason:
    pods: list[codes.TerminatingPod] = [
        {"pod": pod.ref, "node": node, "since": pod.deleted_at or 0, "grace": pod.template.grace_period}
        for pod in sorted((task.pod for task in leaving), key=lambda pod: pod.ref)[:_NAMED]
    ]
    facts: codes.WaitsForRelease = {
        "allocated": 0,
        "nodes": [node],
        "pods": pods,
        "pipelined": 1,
        "terminating": len(leaving),
    }
    return _unschedulable(codes.WAITS_FOR_RELEASE(DEFAULT_SCHEDULER, facts))


def _retold(failure: _Failure, pod: Pod) -> _Failure:
    """What was found for one replica, said of another."""
    causes = tuple(replace(cause, facts={**cause.facts, "pod": pod.ref}) for cause in failure.reason.causes)
    return failure._replace(reason=replace(failure.reason, causes=causes))
