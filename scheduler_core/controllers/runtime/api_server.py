"""The API server: every create, update and delete passes admission here on its way to the cluster."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta

from scheduler_core.admission.bound_pods import BoundPods
from scheduler_core.admission.groups import check_pod_queue, with_namespace_queue
from scheduler_core.admission.kinds import admit
from scheduler_core.admission.limit_ranges import check_claim_size
from scheduler_core.admission.namespaces import check_namespace
from scheduler_core.admission.pods import PodAdmission, admit_pod_update
from scheduler_core.admission.queues import check_queue_deletion
from scheduler_core.admission.quota_accounts import Quotas
from scheduler_core.admission.unsimulated_pods import UnsimulatedPods
from scheduler_core.controllers.runtime.ownership import Ownership
from scheduler_core.controllers.runtime.work_queue import WorkQueue
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import GROUP_PHASES, Body, Node, Object, PodGroup, Queue, dig, merge_patch
from scheduler_core.model.pods import ENDED, GROUP_ANNOTATION, VOLCANO_SCHEDULER, Pod
from scheduler_core.model.reasons import Reason
from scheduler_core.model.volumes import STORAGE_TYPES, Claim, Volume

WorkloadType = Callable[["ApiServer", str, str, str, Body, int, str | None], Object]


class ApiServer:
    def __init__(self, cluster: Cluster, epoch: datetime, workload_types: Mapping[str, WorkloadType]) -> None:
        self.cluster, self.epoch = cluster, epoch
        self.work = WorkQueue(cluster)
        self.ownership = Ownership(cluster, self.work, self.delete)
        self.quotas = Quotas(cluster, self.work.add)
        self.pod_admission = PodAdmission(cluster)
        self._bound_pods = BoundPods(cluster)
        self._unsimulated = UnsimulatedPods(cluster)
        self._workload_types = workload_types

    def moment(self, timestamp: str | None, default: int = 0) -> int:
        """A date in a manifest, on the run's clock."""
        if not timestamp:
            return default
        return (datetime.fromisoformat(timestamp) - self.epoch) // timedelta(milliseconds=1)

    def timestamp(self) -> str:
        """The present, as a date in a manifest."""
        return f"{self.epoch + timedelta(milliseconds=self.cluster.now):%Y-%m-%dT%H:%M:%SZ}"

    def build(self, kind: str, namespace: str, name: str, body: Body, created: int, owner: str | None) -> Object:
        """An object of any kind but a pod, not yet stored."""
        self.ownership.track(kind)
        if kind == "node":
            return Node(name, body, created)
        if kind == "queue":
            return Queue(name, body, created)
        if kind == "podgroup":
            phase = dig(body, "status", "phase")  # it has no status subresource, so anyone may set its phase
            return PodGroup(namespace, name, body, created, phase if phase in GROUP_PHASES else "Pending", owner)
        if kind in self._workload_types:
            return self._workload_types[kind](self, kind, namespace, name, body, created, owner)
        return STORAGE_TYPES.get(kind, Object)(kind, namespace, name, body, created, "Active", owner)

    def create(self, kind: str, namespace: str, name: str, body: Body, owner: str | None = None) -> Object:
        """Raises Refused, as do the other writes."""
        if kind == "pod":
            return self.create_pod(namespace, name, body, owner)
        if kind == "podgroup":
            body = with_namespace_queue(self.cluster, namespace, body)
        check_namespace(self.cluster, kind, namespace, name)
        body = admit(self.cluster, kind, name, body)
        if kind == "persistentvolumeclaim":
            check_claim_size(self.cluster, namespace, name, body)
        self.quotas.check_object(kind, namespace, name, body)
        item = self.build(kind, namespace, name, body, self.cluster.now, owner)
        self._unsimulated.check_workload(item)
        self.cluster.add(item)
        return item

    def create_pod(
        self, namespace: str, name: str, body: Body, owner: str | None, labels: dict[str, str] | None = None
    ) -> Pod:
        check_namespace(self.cluster, "pod", namespace, name)
        template = self.pod_admission.template(namespace, name, body)
        check_pod_queue(self.cluster, namespace, name, template)
        self.quotas.check_pod(namespace, name, template)
        pod = Pod(namespace, name, template, self.cluster.now, owner, labels)
        if pod.node:
            self._bound_pods.check(pod)
        self.store_pod(pod)
        return pod

    def store_pod(self, pod: Pod) -> None:
        scheduler = pod.template.scheduler_name
        if not self.cluster.has_scheduler(scheduler) and not pod.node and pod.phase not in ENDED and not pod.reason:
            pod.reason = other_scheduler(self.cluster, scheduler)
        self._unsimulated.check(pod)
        self.cluster.add(pod)

    def update(self, item: Object, body: Body) -> None:
        if isinstance(item, Pod):
            body = admit_pod_update(item, body)
        else:
            body = admit(self.cluster, item.kind, item.name, body, item.body)
        if body != item.body:
            self.cluster.edit(item, body)
        if isinstance(item, Pod):
            group = item.annotations.get(GROUP_ANNOTATION)
            if group and item.group != f"{item.namespace}/{group}":
                self.cluster.join_group(item, f"{item.namespace}/{group}")

    def delete(self, item: Object, reason: Reason) -> None:
        if item.state == GONE or (isinstance(item, Claim | Volume) and item.is_deleted):
            return
        if isinstance(item, Queue):
            check_queue_deletion(self.cluster, item)
        if isinstance(item, Pod):
            self.cluster.delete_pod(item, reason)
        elif isinstance(item, Claim) or (isinstance(item, Volume) and item.state == "Bound"):
            item.reason = reason  # a finalizer holds it while it is in use
            self.cluster.edit(item, merge_patch(item.body, {"metadata": {"deletionTimestamp": self.timestamp()}}))
        else:
            self.cluster.remove(item, reason)


def other_scheduler(cluster: Cluster, name: str) -> Reason:
    facts: codes.OtherScheduler = {"scheduler": name}
    if cluster.flags.scheduler_names != (VOLCANO_SCHEDULER,):
        facts["answersTo"] = list(cluster.flags.scheduler_names)
    return codes.OTHER_SCHEDULER("kube-apiserver", facts)
