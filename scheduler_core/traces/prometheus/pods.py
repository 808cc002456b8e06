"""What kube-state-metrics tells of each pod."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body
from scheduler_core.model.resources import is_extended
from scheduler_core.traces.lives.life import DATE, Life
from scheduler_core.traces.prometheus.names import Names, quantities
from scheduler_core.traces.prometheus.queries import Labels, Queries, Scrapes, Series, refusal

_EVICTED = 'reason=~"Evicted|PreemptionByScheduler|TerminationByKubelet|NodeLost|Shutdown"'
_LATEST = 10**11  # seconds; a time that was never set shows as one long before 1970
_OF_A_TOLERATION = ("key", "operator", "value", "effect")

Amounts = dict[str, float]


@dataclass
class Pod:
    uid: str
    namespace: str
    name: str
    created: int
    owner_kind: str = ""
    owner_name: str = ""
    priority_class: str = ""
    scheduler: str = ""
    node: str = ""
    labels: Labels = field(default_factory=dict)
    annotations: Labels = field(default_factory=dict)
    selector: Labels = field(default_factory=dict)
    tolerations: set[tuple[str, ...]] = field(default_factory=set)
    containers: defaultdict[str, Amounts] = field(default_factory=lambda: defaultdict(dict))
    init_containers: defaultdict[str, Amounts] = field(default_factory=lambda: defaultdict(dict))
    sidecars: set[str] = field(default_factory=set)
    bound: int | None = None
    running: int | None = None
    phase: str = ""  # once it has ended
    ended: int | None = None
    deleted: int | None = None
    evicted: bool = False

    @property
    def is_daemon(self) -> bool:
        return self.owner_kind == "DaemonSet"

    @property
    def left(self) -> int | None:
        return self.ended or self.deleted

    def spec(self) -> Body:
        tolerations = [
            {key: value for key, value in zip(_OF_A_TOLERATION, one, strict=True) if value}
            for one in sorted(self.tolerations)
        ]
        init = [
            _container(name, amounts) | ({"restartPolicy": "Always"} if name in self.sidecars else {})
            for name, amounts in sorted(self.init_containers.items())
        ]
        spec = {
            "schedulerName": self.scheduler,
            "restartPolicy": "Never",
            "priorityClassName": self.priority_class,
            "nodeName": self.node,
            "nodeSelector": self.selector,
            "tolerations": tolerations,
            "initContainers": init,
            "containers": [_container(*one) for one in sorted((self.containers or {"main": {}}).items())],
        }
        return {key: value for key, value in spec.items() if value}

    def life(self, **metadata: object) -> Life:
        own = {"name": self.name, "namespace": self.namespace, "uid": self.uid, "creationTimestamp": DATE(self.created)}
        own_and_given = own | {"labels": self.labels, "annotations": self.annotations} | metadata
        body = {"apiVersion": "v1", "kind": "Pod", "metadata": own_and_given, "spec": self.spec()}
        return Life(body | {"status": self._status()}, self.deleted, self.evicted)

    def _status(self) -> Body:
        times = {"startedAt": self.running, "finishedAt": self.ended}
        state = {"terminated" if self.ended else "running": {key: DATE(at) for key, at in times.items() if at}}
        status: Body = {"phase": self.phase or "Running", "containerStatuses": [{"name": "main", "state": state}]}
        status |= {"reason": "Evicted"} if self.evicted else {}
        return status | {"startTime": DATE(self.bound)} if self.bound else {"phase": "Pending"}


def _container(name: str, amounts: Amounts) -> Body:
    requests = quantities(amounts)
    limits = {key: value for key, value in requests.items() if is_extended(key) or key.startswith("hugepages-")}
    resources = {key: value for key, value in {"requests": requests, "limits": limits}.items() if value}
    return {"name": name, "image": "unknown", "resources": resources}


class Pods:
    def __init__(self, queries: Queries, names: Names) -> None:
        """Raises InputError."""
        self._queries, self._names = queries, names
        self._by_uid: dict[str, Pod] = {}
        self.answered: set[str] = set()  # the metrics that there are series of
        for one in queries.seen("kube_pod_created"):
            if not (uid := one.labels.get("uid")):
                raise refusal("kube_pod_created has no label uid; it takes kube-state-metrics v2.1 or later")
            if at := _moment(one):
                self._by_uid[uid] = Pod(uid, one.labels.get("namespace", "default"), one.labels.get("pod", uid), at)
        self._read_specs()
        self._read_starts()
        self._read_ends()
        needed = ("kube_pod_info", "kube_pod_container_resource_requests", "kube_pod_status_phase")
        if lacking := ["kube_pod_created"] if not self._by_uid else [one for one in needed if one not in self.answered]:
            raise refusal(
                f"Prometheus has no {' and no '.join(lacking)} for that time, and jobs cannot be told without"
            )

    def __iter__(self) -> Iterator[Pod]:
        return iter(sorted(self._by_uid.values(), key=lambda pod: (pod.created, pod.namespace, pod.name)))

    def _of(self, metric: str, found: Iterable[Series] | None = None) -> Iterator[tuple[Pod, Series]]:
        for one in self._queries.seen(metric) if found is None else found:
            if pod := self._by_uid.get(one.labels.get("uid", "")):
                self.answered.add(metric)
                yield pod, one

    def _read_specs(self) -> None:
        under = self._names.under
        for pod, (labels, _) in self._of("kube_pod_info"):
            if not pod.node or "exported_node" in labels:  # a scrape may attach the exporter's own node
                pod.node = labels.get("node", "")
            pod.priority_class = labels.get("priority_class", "")
            if (kind := labels.get("created_by_kind", "<none>")) != "<none>":
                pod.owner_kind, pod.owner_name = kind, labels.get("created_by_name", "")
        for pod, (labels, _) in self._of("kube_pod_scheduler"):
            pod.scheduler = labels.get("name", "")
        for pod, (labels, _) in self._of("kube_pod_labels"):
            pod.labels |= under("label_", labels)
        for pod, (labels, _) in self._of("kube_pod_annotations"):
            pod.annotations |= under("annotation_", labels)
        for pod, (labels, _) in self._of("kube_pod_nodeselectors"):
            pod.selector |= under("nodeselector_", labels)
        for pod, (labels, _) in self._of("kube_pod_tolerations"):
            if "toleration_seconds" not in labels:  # those only put off an eviction
                pod.tolerations.add(tuple(labels.get(key, "") for key in _OF_A_TOLERATION))
        for pod, one in self._of("kube_pod_container_resource_requests"):
            self._request(pod.containers, one)
        for pod, one in self._of("kube_pod_init_container_resource_requests"):
            self._request(pod.init_containers, one)
        metric = "kube_pod_init_container_info"
        for pod, (labels, _) in self._of(metric, self._queries.seen(metric, 'restart_policy="Always"')):
            pod.sidecars.add(labels.get("container", ""))

    def _request(self, containers: defaultdict[str, Amounts], one: Series) -> None:
        if one.value > 0 and (resource := one.labels.get("resource")):
            containers[one.labels.get("container", "main")][self._names.resource(resource)] = one.value

    def _read_starts(self) -> None:
        for metric in "kube_pod_start_time", "kube_pod_status_scheduled_time":
            for pod, one in self._of(metric):
                pod.bound = _earlier(pod.bound, _moment(one))
        if any(pod.node for pod in self) and not any(pod.bound for pod in self):
            raise refusal("Prometheus has neither kube_pod_status_scheduled_time nor kube_pod_start_time for that time")
        metric = "kube_pod_container_state_started"
        for pod, one in self._of(metric, self._queries.seen(metric, over_time="min")):
            pod.running = _earlier(pod.running, _moment(one))
        metric = "kube_pod_container_status_restarts_total"
        for pod, _ in self._of(metric, self._queries.above_zero(metric)):
            pod.running = None  # that was of a later start
        for pod in self:
            pod.node, pod.bound = (pod.node, pod.bound) if pod.node and pod.bound else ("", None)

    def _read_ends(self) -> None:
        queries, scrapes = self._queries, self._queries.scrapes
        metric = "kube_pod_status_phase"
        next(self._of(metric, queries.seen(metric, 'phase="Running"')), None)  # there may be none that has ended
        for pod, one in self._of(metric, queries.first_above_zero(metric, 'phase=~"Succeeded|Failed"')):
            pod.phase, pod.ended = one.labels["phase"], _earlier(pod.ended, _moment(one))
        metric = "kube_pod_completion_time"
        for pod, one in self._of(metric, queries.above_zero(metric)):
            if pod.phase and (at := _moment(one)):  # or else only a container has ended
                pod.ended = at
        metric = "kube_pod_status_reason"
        for pod, _ in self._of(metric, queries.above_zero(metric, _EVICTED)):
            pod.evicted = pod.phase != "Succeeded"

        last_seen = {pod.uid: pod.left or pod.running or pod.bound or pod.created for pod in self}
        for pod, one in self._of("kube_pod_created", queries.last_seen("kube_pod_created")):
            last_seen[pod.uid] = max(last_seen[pod.uid], _moment(one) or 0)
        for pod in self:
            if last_seen[pod.uid] < scrapes.ended - 2 * scrapes.interval:
                pod.deleted = _unseen(last_seen[pod.uid], scrapes)
        metric = "kube_pod_deletion_timestamp"  # its value is when the grace period ends
        for pod, one in self._of(metric, queries.first_above_zero(metric)):
            seen = _moment(one) or scrapes.ended
            if pod.ended and pod.ended > seen - scrapes.interval * (pod.phase == "Failed"):
                pod.phase, pod.ended = "", None  # its deletion ended it
            pod.deleted = _earlier(pod.deleted, seen - 2 * scrapes.interval)


def _unseen(last: int, scrapes: Scrapes) -> int:
    """When something is taken to have gone that was last seen then."""
    gap = next((gap for gap in scrapes.gaps if gap.began - 2 * scrapes.interval <= last <= gap.began + SECOND), None)
    return (gap.began + gap.ended) // 2 if gap else last


def _moment(one: Series) -> int | None:
    return int(one.value) * SECOND if 0 < one.value < _LATEST else None


def _earlier(known: int | None, other: int | None) -> int | None:
    return min(filter(None, (known, other)), default=None)
