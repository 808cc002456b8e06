"""A list of plain jobs, from a table or made up, and the history that it stands for."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.missing.demands import Demand
from scheduler_core.manifests.missing.node_pools import pools_for
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import Problem
from scheduler_core.model.resources import parse_resources
from scheduler_core.traces.history import Attempt, Ending, History, PastJob, PodRun, Version

GPU, GPU_MODEL = "nvidia.com/gpu", "nvidia.com/gpu.product"
USER_LABEL = "user"
_TASK = "worker"
_LONGEST_NAME = 44  # leaves room for -worker-INDEX in a pod's 63
_MADE_UP = Problem(
    "warning",
    "missing",
    "the nodes are made up, so the waits will not be the real ones; name a dump of the cluster beside the jobs",
)


class Course(NamedTuple):
    """What really happened to a job."""

    attempts: tuple[Attempt, ...]
    ended: int | None
    ending: Ending | None


@dataclass(frozen=True)
class TraceJob:
    name: str
    submit: int
    duration: int | None  # None: for ever, or as its course says
    request: Mapping[str, str]  # of each pod
    pods: int = 1
    min_available: int | None = None
    queue: str = ""
    priority: int | None = None
    gpu_models: tuple[str, ...] = ()
    namespace: str = ""
    user: str = ""
    course: Course | None = None
    tolerations: tuple[Body, ...] = ()
    id: str = ""  # the table's own, as names repeat


@dataclass(frozen=True)
class Workload:
    title: str
    jobs: Sequence[TraceJob]
    nodes: Sequence[Body] = ()
    as_pods: bool = False  # plain pods in place of Volcano Jobs
    notes: Sequence[Problem] = field(default_factory=tuple)
    epoch: int | None = None  # the Unix time that its times count from, in milliseconds
    model_label: str = GPU_MODEL  # the node label that tells the GPU's type

    def with_nodes(self, count: int | None, size: Mapping[str, str] | None) -> "Workload":
        """Of a list of real nodes, an even sample; otherwise that many alike, for each type of GPU its share."""
        if not self.nodes:
            notes = [_MADE_UP] if not (count and size) and any(job.course for job in self.jobs) else []
            return replace(self, nodes=_resized(self._made_up_nodes(), count, size), notes=[*self.notes, *notes])
        if len(self.nodes) > 1 and not size:
            kept = min(count or len(self.nodes), len(self.nodes))
            return replace(self, nodes=[self.nodes[index * len(self.nodes) // kept] for index in range(kept)])
        present = sum(map(_count, self.nodes))
        return replace(self, nodes=[node_pool(count or present, size or self.nodes[0]["status"]["allocatable"])])

    def history(self) -> History:
        """With its nodes, if it has any, come its queues."""
        queues = sorted({job.queue for job in self.jobs if self.nodes} - {"", "default"})
        priorities = sorted({job.priority for job in self.jobs if job.priority is not None})
        cluster = [
            *self.nodes,
            *(new_manifest("queue", queue) | {"spec": {"weight": 1}} for queue in queues),
            *(new_manifest("priorityclass", _class_name(value)) | {"value": value} for value in priorities),
        ]
        jobs = list(map(self._past_job, self.jobs))
        moments = (at for job in jobs for at in (job.created, job.ended, *(one.started for one in job.attempts)))
        began, ended = self.epoch or 0, max(filter(None, moments), default=0)
        versions = [Version(began, manifest) for manifest in cluster]
        return History(self.title, began, ended, jobs, versions, notes=self.notes, dated=self.epoch is not None)

    def _past_job(self, job: TraceJob) -> PastJob:
        epoch, runs = self.epoch or 0, {"" if self.as_pods else _TASK: PodRun(job.duration)}
        past = PastJob(self._manifest(job), epoch + job.submit, runs=runs)
        if job.course is None:
            return replace(past, start="unknown")
        attempts, ended, ending = job.course
        dated = [
            Attempt(epoch + one.started, None if one.ended is None else epoch + one.ended, one.how) for one in attempts
        ]
        past = replace(past, attempts=dated, ended=None if ended is None else epoch + ended, ending=ending)
        past = replace(past, start="unknown") if ending == "Completed" and not attempts else past
        return replace(past, runs={}) if job.duration is None else past

    def _made_up_nodes(self) -> list[Body]:
        return pools_for([[Demand(self._placement(job), parse_resources(job.request), job.pods)] for job in self.jobs])

    def _placement(self, job: TraceJob) -> Body:
        spec: Body = {"tolerations": list(job.tolerations)} if job.tolerations else {}
        if job.gpu_models:
            term = {"matchExpressions": [{"key": self.model_label, "operator": "In", "values": list(job.gpu_models)}]}
            required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}
            spec["affinity"] = {"nodeAffinity": required}
        return spec

    def _manifest(self, job: TraceJob) -> Body:
        name, labels = as_name(job.name, "job"), {USER_LABEL: job.user} if job.user else {}
        container = {"name": "main", "image": "job", "resources": {"limits": dict(job.request)}}
        pod = {"schedulerName": "volcano", "restartPolicy": "Never", "containers": [container], **self._placement(job)}
        if self.as_pods:
            return new_manifest("pod", name) | {"spec": pod}
        spec: Body = {"queue": job.queue or "default", "minAvailable": job.min_available or job.pods}
        if job.priority is not None:
            spec["priorityClassName"] = pod["priorityClassName"] = _class_name(job.priority)
        task = {"name": _TASK, "replicas": job.pods, "template": {"metadata": {"labels": labels}, "spec": pod}}
        if job.min_available:
            task["minAvailable"] = job.min_available
        return new_manifest("vcjob", name, namespace=job.namespace, labels=labels) | {"spec": spec | {"tasks": [task]}}


def node_pool(count: int, size: Mapping[str, str], name: str = "node", labels: Body | None = None) -> Body:
    pool = new_manifest("node", name, labels=labels, annotations={"playground/count": str(count)})
    return pool | {"status": {"allocatable": dict(size)}}


def _count(pool: Body) -> int:
    return int(dig(pool, "metadata", "annotations", "playground/count") or 1)


def _resized(pools: Sequence[Body], count: int | None, size: Mapping[str, str] | None) -> list[Body]:
    """Each keeps at least one node."""
    left, weight, resized = count or sum(map(_count, pools)), sum(map(_count, pools)), []
    for index, pool in enumerate(pools):
        own = max(min(round(left * _count(pool) / weight), left - len(pools[index + 1 :])), 1)
        left, weight, labels = left - own, weight - _count(pool), pool["metadata"].get("labels", {})
        name = as_name(labels.get(GPU_MODEL, ""), "node")
        resized.append(node_pool(own, size or pool["status"]["allocatable"], name, labels))
    return resized


def as_name(text: str, fallback: str) -> str:
    """The nearest name that Kubernetes takes."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text).lower() if not unicodedata.combining(char))
    name = re.sub("[^a-z0-9]+", "-", letters).strip("-")
    name = (name if name[:1].isalpha() else f"{fallback}-{name}").rstrip("-")
    if len(name) <= _LONGEST_NAME and letters.isascii():
        return name
    digest = hashlib.blake2b(letters.encode(), digest_size=3).hexdigest()  # keeps apart what the lost letters did
    return f"{name[: _LONGEST_NAME - len(digest) - 1].rstrip('-')}-{digest}"


def _class_name(value: int) -> str:
    return f"priority-{value}".replace("--", "-minus-")
