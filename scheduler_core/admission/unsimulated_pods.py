"""Pods that ask for something that is not simulated. Whoever made one, its job is undetermined."""

from collections.abc import Iterator

from scheduler_core.manifests.reading import unsimulated_fields
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Object
from scheduler_core.model.pods import ENDED, Pod, PodTemplate
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import jobs_of_objects

_KUEUE_LABEL = "kueue.x-k8s.io/queue-name"
_KUEUE = "unsimulated-kueue", "it names a queue of Kueue, which is not simulated; it is assumed to be admitted at once"


class UnsimulatedPods:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._last: tuple[PodTemplate, str] | None = None  # a gang's pods come in a row
        self._found: list[tuple[str, str]] = []

    def check(self, pod: Pod) -> None:
        if self._last != (pod.template, pod.namespace):
            self._last, self._found = (pod.template, pod.namespace), list(self._lacks(pod))
        for code, message in self._found:
            if pod.phase not in ENDED and not (pod.node and pod.is_dumped):  # or the cluster has decided
                self._cluster.doubt(Problem("warning", code, message, reach=jobs_of_objects(pod.job_part)))

    def check_workload(self, item: Object) -> None:
        if _KUEUE_LABEL in item.labels:
            self._cluster.doubt(Problem("warning", *_KUEUE, reach=jobs_of_objects(item.ref)))

    def _lacks(self, pod: Pod) -> Iterator[tuple[str, str]]:
        if pod.template.has_resource_claims:
            yield "unsimulated-dra", unsimulated_fields.DRA
        if _KUEUE_LABEL in pod.template.labels and "uid" not in pod.metadata:
            yield _KUEUE
        for _, message in unsimulated_fields.of_pod(pod.template.spec):
            yield "unsimulated-field", message
        if (namespace := self._cluster.objects["namespace"].get(pod.namespace)) and "uid" not in pod.metadata:
            for _, message in unsimulated_fields.of_object("namespace", namespace.body):
                yield "unsimulated-field", message
