"""Folds what `watch` saw of each object: workloads into their lives, and the rest into the cluster's versions."""

from collections import Counter
from collections.abc import Iterator

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.reading.entries import conf_key, conf_map
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.traces.dumps.cluster import ALWAYS
from scheduler_core.traces.dumps.times import conditions, created, moment
from scheduler_core.traces.history import Version
from scheduler_core.traces.lives.life import DATE, Life, uid_of
from scheduler_core.traces.lives.nodes import cordoned_if_troubled
from scheduler_core.traces.roles import kind_name

_VOLUMES = ("persistentvolumeclaim", "persistentvolume")
_OUTLAST_THEIR_DELETION = ("Namespace", "Queue")  # as the replay may run their jobs later
_SCALED = ("deployment", "replicaset", "statefulset", "leaderworkerset")


class Objects:
    def __init__(self) -> None:
        self.lives: dict[str, Life] = {}
        self.versions: list[Version] = []
        self._present: dict[str, Body] = {}  # of the cluster, by uid
        # The uid that has each name. After a gap, a new object is seen before the old one goes.
        self._newest: dict[tuple[str, ...], str] = {}
        self._replicas: dict[str, list[tuple[int, int]]] = {}  # by uid: each number, and since when

    def see(self, body: Body, at: int, is_first_listing: bool) -> None:
        kind = kind_name(body)
        if kind in _VOLUMES or (KINDS[kind].workload and kind != "daemonset"):
            self._see_life(kind, body, at)
        elif not (kind == "priorityclass" and body["metadata"]["name"].startswith("system-")):
            self._see_version(kind, body, at, is_first_listing)

    def delete(self, uid: str, at: int) -> None:
        if life := self.lives.get(uid):
            life.deleted = life.deleted or at
        elif not (body := self._present.pop(uid, None)) or body["kind"] in _OUTLAST_THEIR_DELETION:
            return
        elif body["kind"] == "ConfigMap":  # the scheduler goes on with its configuration, unless it mounts another
            others = [one for one in self._present.values() if one["kind"] == "ConfigMap"]
            self.versions += [Version(at, one) for one in others[-1:]]
        elif self._newest[_name(body)] == uid:
            self.versions.append(Version(at, body, removed=True))

    def average_replicas(self, now: int) -> Iterator[str]:
        """Gives each workload that was scaled its mean number of replicas, and yields its name."""
        for uid, steps in self._replicas.items():
            life = self.lives[uid]
            is_volcanos = dig(life.body, "spec", "template", "spec", "schedulerName") != DEFAULT_SCHEDULER
            if len(steps) > 1 and is_volcanos and not life.body["metadata"].get("ownerReferences"):
                held: Counter[int] = Counter()
                for (since, replicas), until in zip(
                    steps, [*(at for at, _ in steps[1:]), life.deleted or now], strict=True
                ):
                    held[replicas] += max(until - since, 1)
                mean = sum(replicas * time for replicas, time in held.items()) / held.total()
                life.body = merge_patch(life.body, {"spec": {"replicas": max(round(mean), 1)}})
                yield life.body["metadata"]["name"]

    def _see_life(self, kind: str, body: Body, at: int) -> None:
        life = self.lives.setdefault(uid_of(body), Life(body))
        life.evicted |= kind == "pod" and any(map(_says_evicted, conditions(body)))
        if life.deleted:
            return
        if due := moment(body, "metadata", "deletionTimestamp"):
            life.deleted = min(due - body["metadata"].get("deletionGracePeriodSeconds", 0) * SECOND, at)
            if dig(life.body, "spec", "nodeName") and dig(body, "status", "phase") == "Failed":
                return  # its deletion has failed it, unseen
        # A suspended job asks nothing of the scheduler, so its wait begins once it is let go.
        is_let_go = _is_suspended(life.body) and not _is_suspended(body) and not dig(life.body, "status", "startTime")
        born = DATE(at) if is_let_go else life.body["metadata"]["creationTimestamp"]
        body["metadata"]["creationTimestamp"] = born
        life.body = body
        if kind in _SCALED:
            steps, replicas = self._replicas.setdefault(uid_of(body), []), int(body["spec"].get("replicas", 1))
            steps += [] if steps and steps[-1][1] == replicas else [(at, replicas)]

    def _see_version(self, kind: str, body: Body, at: int, is_first_listing: bool) -> None:
        uid, made = uid_of(body), created(body)
        if kind == "configmap":  # whichever the scheduler mounts
            body, made = conf_map(body["data"][conf_key(body)]), None
        elif kind == "node":
            body = cordoned_if_troubled(body)
        if (before := self._present.get(uid)) != body:
            self._present[uid], self._newest[_name(body)] = body, uid
            is_from_before = is_first_listing and not (kind == "configmap" and self.has_configuration)
            since = at if before else ALWAYS if is_from_before else min(made or at, at)
            self.versions.append(Version(since, body))

    @property
    def has_configuration(self) -> bool:
        return any(version.manifest["kind"] == "ConfigMap" for version in self.versions)


def _name(body: Body) -> tuple[str, ...]:
    return body["kind"], body["metadata"].get("namespace", ""), body["metadata"]["name"]


def _says_evicted(condition: Body) -> bool:
    """Volcano's older releases give only the reason Evict."""
    return (condition["type"], condition["status"]) == ("DisruptionTarget", "True") or condition.get(
        "reason"
    ) == "Evict"


def _is_suspended(body: Body) -> bool:
    return bool(dig(body, "spec", "suspend") or dig(body, "spec", "runPolicy", "suspend"))
