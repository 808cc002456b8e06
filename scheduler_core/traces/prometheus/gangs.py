"""Sorts pods into PodGroups, of which kube-state-metrics knows nothing, and Volcano's own metrics a little."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import GROUP_ANNOTATION, QUEUE_ANNOTATION, TASK_KEY
from scheduler_core.traces.dumps.families import MADE_BY_VOLCANO
from scheduler_core.traces.lives.life import DATE, Life
from scheduler_core.traces.prometheus.pods import Pod
from scheduler_core.traces.prometheus.queries import Queries

CREATED = "volcano_e2e_job_scheduling_start_time"  # of each PodGroup that the scheduler knows
_OF_A_VOLCANO_JOB = re.compile(r"(.+)-([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
_QUEUE_KEYS = ("volcano.sh/queue-name", QUEUE_ANNOTATION)
_TOGETHER = 10 * SECOND  # the pods of a gang are bound one after another
_LONGEST_PAUSE = 300 * SECOND  # in which a job has no pods, before the next pod of that name is another job's


@dataclass
class Gang:
    namespace: str
    group: str  # the PodGroup's name, if it is known
    created: int | None = None  # the PodGroup, if Volcano has said
    queue: str = ""
    last_seen: int = 0  # in Volcano's metrics
    pods: list[Pod] = field(default_factory=list)

    @property
    def job(self) -> tuple[str, str]:
        """Its name, and its uid if it is a Volcano Job."""
        made = None if self.group.startswith(MADE_BY_VOLCANO) else _OF_A_VOLCANO_JOB.fullmatch(self.group)
        if made:
            return made[1], made[2]
        if self.pods and (not self.group or self.group.startswith(MADE_BY_VOLCANO)):
            return self.pods[0].owner_name or self.pods[0].name, ""
        return self.group, ""

    @property
    def known_queue(self) -> str:
        stated = ((pod.labels | pod.annotations).get(key) for pod in self.pods for key in _QUEUE_KEYS)
        return self.queue or next(filter(None, stated), "")

    def is_over(self, at: int) -> bool:
        if any(pod.left is None or pod.left > at for pod in self.pods):
            return False
        return all(pod.phase == "Succeeded" for pod in self.pods) or at > max(
            (pod.left or 0) + _LONGEST_PAUSE for pod in self.pods
        )

    def minimum(self) -> int:
        """The pods that were placed together at first, or all that waited together."""
        first = min((pod.bound for pod in self.pods if pod.bound), default=None)
        if first is None:
            return len({pod.name for pod in self.pods})
        soon = first + _TOGETHER
        if not self.job[1]:
            return len({pod.name for pod in self.pods if pod.bound and pod.bound <= soon})
        # A Volcano Job makes its pods at once. One that no scrape saw placed may have been, and evicted since.
        waiting = {pod.name for pod in self.pods if pod.created <= first and (pod.bound or pod.left or soon + 1) > soon}
        return len({pod.name for pod in self.pods} - waiting) or 1


class Gangs:
    def __init__(self, queries: Queries, pods: Iterable[Pod], scheduler_names: Sequence[str]) -> None:
        self._scrapes, self._scheduler = queries.scrapes, scheduler_names[0]
        self._all: list[Gang] = []
        self._by_name: defaultdict[tuple[str, str], list[Gang]] = defaultdict(list)  # the oldest first
        self._read_groups(queries)
        self.has_volcanos_metrics = bool(self._all)
        self.other_pods: list[Pod] = []
        for pod in pods:
            gang = self._known_gang(pod) if pod.scheduler in ("", *scheduler_names) else None
            if gang or pod.scheduler in scheduler_names or (not pod.scheduler and _group_of(pod)):
                (gang or self._unknown_gang(pod)).pods.append(pod)
            else:
                self.other_pods.append(pod)

    def __iter__(self) -> Iterator[Gang]:
        return iter(self._all)

    def lives(self, gang: Gang, number: int, volcano_jobs: Mapping[str, Body]) -> Iterator[Life]:
        """`volcano_jobs` are manifests by uid. A gang that has neither pods nor one of those gives nothing."""
        name, uid = gang.job
        manifest = volcano_jobs.get(uid)
        if not gang.pods and not manifest:
            return
        born = min(filter(None, [gang.created, *(pod.created for pod in gang.pods)]))
        is_gone = gang.last_seen < self._scrapes.ended - 2 * self._scrapes.interval
        deleted = max([gang.last_seen, *(pod.left or 0 for pod in gang.pods)]) or None if is_gone else None
        owner = {"apiVersion": "unknown/v1", "kind": "Owner", "name": name, "uid": f"owner-{number}"}
        if manifest:
            owner |= {"apiVersion": manifest["apiVersion"], "kind": manifest["kind"], "uid": uid}
            # Its status is of another moment, so its pods tell how it ended, if it had any.
            yield Life({key: value for key, value in manifest.items() if key != "status" or not gang.pods}, deleted)
        group = new_manifest("podgroup", f"group-{number}", namespace=gang.namespace, uid=f"group-{number}")
        group["metadata"] |= {"creationTimestamp": DATE(born), "ownerReferences": [owner]}
        spec = {
            "minMember": dig(manifest, "spec", "minAvailable") or gang.minimum(),
            "queue": gang.known_queue,
            "priorityClassName": gang.pods and gang.pods[0].priority_class,
        }
        yield Life(group | {"spec": {key: value for key, value in spec.items() if value}}, deleted)
        for pod in gang.pods:
            pod.scheduler = pod.scheduler or self._scheduler
            annotations = {key: value for key, value in pod.annotations.items() if key != TASK_KEY}
            annotations[GROUP_ANNOTATION] = group["metadata"]["name"]
            if manifest:
                annotations[TASK_KEY] = pod.name.removeprefix(f"{name}-").rpartition("-")[0]
            yield pod.life(annotations=annotations, ownerReferences=[owner])

    def _read_groups(self, queries: Queries) -> None:
        found: dict[tuple[str, str, int], Gang] = {}
        # Its value changes if the name is used again.
        for series in (*queries.seen(CREATED, over_time="min"), *queries.above_zero(CREATED)):
            namespace, group = series.labels.get("job_namespace", ""), series.labels.get("job_name", "")
            if group and 0 < series.value * SECOND <= self._scrapes.ended + self._scrapes.interval:
                created = int(series.value) * SECOND
                gang = Gang(namespace, group, created, series.labels.get("queue", ""))
                found.setdefault((namespace, group, created), gang)
        for gang in sorted(found.values(), key=lambda gang: (gang.created, gang.namespace, gang.group)):
            # A Volcano Job that restarts gets a new PodGroup of the same name.
            if not (gang.job[1] and self._by_name[gang.namespace, gang.group]):
                self._keep(gang, gang.group, gang.job[0])
        for labels, [(_, at)] in queries.last_seen(CREATED):
            if seen := self._latest(labels.get("job_namespace", ""), labels.get("job_name", ""), int(at) * SECOND):
                seen.last_seen = max(seen.last_seen, int(at) * SECOND)

    def _keep(self, gang: Gang, *names: str) -> Gang:
        self._all.append(gang)
        for name in dict.fromkeys(names):
            self._by_name[gang.namespace, name].append(gang)
        return gang

    def _latest(self, namespace: str, name: str, at: int) -> Gang | None:
        alike = self._by_name.get((namespace, name), [])
        return next((gang for gang in reversed(alike) if (gang.created or 0) <= at), None)

    def _known_gang(self, pod: Pod) -> Gang | None:
        if group := _group_of(pod):
            alike = self._by_name.get((pod.namespace, group), [])
            return self._latest(pod.namespace, group, pod.created) or next(iter(alike), None)
        own = self._by_name.get((pod.namespace, MADE_BY_VOLCANO + pod.uid))
        gang = own[0] if own else self._latest(pod.namespace, _owner_of(pod), pod.created)
        is_another_jobs = gang and gang.pods and gang.last_seen < pod.created and gang.is_over(pod.created)
        return None if is_another_jobs else gang

    def _unknown_gang(self, pod: Pod) -> Gang:
        return self._keep(Gang(pod.namespace, _group_of(pod)), _group_of(pod) or _owner_of(pod))


def _group_of(pod: Pod) -> str:
    return pod.annotations.get(GROUP_ANNOTATION, "")


def _owner_of(pod: Pod) -> str:
    return pod.owner_name or pod.uid
