"""A list of jobs with times, whatever it was read from, and the scenario that plays it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.missing.demands import Demand
from scheduler_core.manifests.missing.node_pools import pools_for
from scheduler_core.manifests.schema.catalogue import scenario_document
from scheduler_core.manifests.yaml.writing import dump_scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem
from scheduler_core.model.resources import parse_resources

GPU, GPU_MODEL = "nvidia.com/gpu", "nvidia.com/gpu.product"
_LONGEST_NAME = 44  # leaves room for -worker-INDEX in a pod's 63


@dataclass(frozen=True)
class TraceJob:
    name: str
    submit: int
    duration: int | None  # None: for ever
    request: Mapping[str, str]  # of each pod
    pods: int = 1
    min_available: int | None = None
    queue: str = ""
    priority: int | None = None
    gpu_models: tuple[str, ...] = ()


@dataclass(frozen=True)
class Workload:
    title: str
    jobs: Sequence[TraceJob]
    nodes: Sequence[Body] = ()  # none: enough are made up
    as_pods: bool = False  # plain pods in place of Volcano Jobs
    notes: Sequence[Problem] = field(default_factory=tuple)

    def compressed(self, factor: float) -> "Workload":
        """Jobs arrive that many times as fast, from 0 s, and run as long as before."""
        first = min(job.submit for job in self.jobs)
        return replace(self, jobs=[replace(job, submit=round((job.submit - first) / factor)) for job in self.jobs])

    def with_nodes(self, count: int | None, size: Mapping[str, str] | None) -> "Workload":
        """Of a list of real nodes, an even sample; otherwise that many alike."""
        nodes = self.nodes or self._made_up_nodes()
        if len(nodes) > 1 and not size:
            kept = min(count or len(nodes), len(nodes))
            return replace(self, nodes=[nodes[index * len(nodes) // kept] for index in range(kept)])
        present = int(nodes[0]["metadata"].get("annotations", {}).get("playground/count", len(nodes)))
        return replace(self, nodes=[node_pool(count or present, size or nodes[0]["status"]["allocatable"])])

    def to_yaml(self) -> str:
        description = "\n".join(
            f"- {note.message[0].upper()}{note.message[1:]}." for note in self.notes if not note.origin
        )
        spec = {"title": self.title} | ({"description": description} if description else {})
        queues = sorted({job.queue for job in self.jobs} - {"", "default"})
        priorities = sorted({job.priority for job in self.jobs if job.priority is not None})
        jobs = sorted(self.jobs, key=lambda job: job.submit)
        return dump_scenario(
            [
                scenario_document("workload", spec),
                *(self.nodes or self._made_up_nodes()),
                *(new_manifest("queue", queue) | {"spec": {"weight": 1}} for queue in queues),
                *(new_manifest("priorityclass", _class_name(value)) | {"value": value} for value in priorities),
                *(self._manifest(job, name) for job, name in zip(jobs, _unique_names(jobs), strict=True)),
            ]
        )

    def _made_up_nodes(self) -> list[Body]:
        return pools_for([[Demand({}, parse_resources(job.request), job.pods)] for job in self.jobs])

    def _manifest(self, job: TraceJob, name: str) -> Body:
        at = {"playground/at": format_duration(job.submit)}
        run_for = {} if job.duration is None else {"playground/run-for": format_duration(job.duration)}
        container = {"name": "main", "image": "job", "resources": {"limits": dict(job.request)}}
        pod: Body = {"schedulerName": "volcano", "restartPolicy": "Never", "containers": [container]}
        if job.gpu_models:
            term = {"matchExpressions": [{"key": GPU_MODEL, "operator": "In", "values": list(job.gpu_models)}]}
            required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}
            pod["affinity"] = {"nodeAffinity": required}
        if self.as_pods:
            return new_manifest("pod", name, annotations=at | run_for) | {"spec": pod}
        spec: Body = {"queue": job.queue or "default", "minAvailable": job.min_available or job.pods}
        if job.priority is not None:
            spec["priorityClassName"] = pod["priorityClassName"] = _class_name(job.priority)
        task = {"name": "worker", "replicas": job.pods, "template": {"metadata": {"annotations": run_for}, "spec": pod}}
        if job.min_available:
            task["minAvailable"] = job.min_available
        return new_manifest("vcjob", name, annotations=at) | {"spec": spec | {"tasks": [task]}}


def node_pool(count: int, size: Mapping[str, str]) -> Body:
    pool = new_manifest("node", "node", annotations={"playground/count": str(count)})
    return pool | {"status": {"allocatable": dict(size)}}


def as_name(text: str, fallback: str) -> str:
    """The nearest name that Kubernetes takes."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text).lower() if not unicodedata.combining(char))
    name = re.sub("[^a-z0-9]+", "-", letters).strip("-")
    name = (name if name[:1].isalpha() else f"{fallback}-{name}").rstrip("-")
    if len(name) <= _LONGEST_NAME and letters.isascii():
        return name
    digest = hashlib.blake2b(letters.encode(), digest_size=3).hexdigest()  # keeps apart what the lost letters did
    return f"{name[: _LONGEST_NAME - len(digest) - 1].rstrip('-')}-{digest}"


def _unique_names(jobs: Sequence[TraceJob]) -> Iterator[str]:
    used: dict[str, int] = {}
    for job in jobs:
        name = stem = as_name(job.name, "job")
        while name in used:
            used[stem] += 1
            name = f"{stem}-{used[stem]}"
        used[name] = 1
        yield name


def _class_name(value: int) -> str:
    return f"priority-{value}".replace("--", "-minus-")
