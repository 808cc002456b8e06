"""An object together with the controller that keeps its pods, or its other dependents, as its spec asks."""

from functools import partial
from typing import Any, ClassVar

from scheduler_core.admission.refusals import Refused
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.work_queue import Task
from scheduler_core.model import codes
from scheduler_core.model.agenda import Timer
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Object
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import jobs_of_objects
from scheduler_core.model.reasons import Reason
from scheduler_core.model.suffixes import name_suffix


def pod_body(template: Body | None, labels: Body, annotations: Body | None = None, **spec: Any) -> Body:
    """A pod from a workload's template, with what its controller adds."""
    template = template or {}
    own = template.get("metadata") or {}
    metadata = {"labels": (own.get("labels") or {}) | labels}
    metadata["annotations"] = (own.get("annotations") or {}) | (annotations or {})
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": (template.get("spec") or {}) | spec}


def is_active(pod: Pod) -> bool:
    return pod.deleted_at is None and pod.phase not in ENDED


def is_ready(pod: Pod) -> bool:
    """A pod that a dump shows running but not ready, as one that keeps crashing is, stays so."""
    if pod.deleted_at is not None or pod.phase != "Running" or not pod.ready:
        return False
    dumped = pod.body.get("status") or {}
    if dumped.get("phase") != "Running":
        return True
    return all(str(one.get("status")) == "True" for one in dumped.get("conditions", []) if one.get("type") == "Ready")


def true_conditions(status: Body) -> list[str]:
    return [one.get("type") for one in status.get("conditions") or [] if str(one.get("status")) == "True"]


class Workload(Object):
    CONTROLLER: ClassVar[str]
    FIRST_STATE: ClassVar[str] = "Active"

    def __init__(
        self, server: ApiServer, kind: str, namespace: str, name: str, body: Body, created: int, owner: str | None
    ) -> None:
        self.server, self.cluster = server, server.cluster
        super().__init__(kind, namespace, name, body, created, self.FIRST_STATE, owner)
        self._ref = ref = self.ref  # one text for all that it owns
        self.pods = server.ownership.pods[ref]
        self.dependents = server.ownership.others[ref]
        self.dumped = "uid" in self.metadata
        self._is_being_deleted = self.dumped and "deletionTimestamp" in self.metadata  # a finalizer holds it
        self._status: Body | None = None
        self._timers: dict[str, Timer] = {}
        self._names_drawn = 0
        self._creating = "pod"
        self.restore((body.get("status") or {}) if self.dumped else {})
        server.ownership.listeners[ref] = self.on_dependent_event
        self.wake()

    def restore(self, status: Body) -> None:
        """Sets up the controller's memory, from the status that a dump brought or an empty one."""

    def reconcile(self) -> None:
        """Makes and deletes dependents, then calls `update_status`. May raise Refused."""
        raise NotImplementedError

    def on_dependent_event(self, dependent: Any, event: WatchEvent) -> None:
        self.wake()

    def counts_restarts(self, pod: Pod) -> bool:
        """Whether it will act if that pod's containers go on being restarted."""
        return False

    def on_own_event(self, event: WatchEvent) -> None:
        if event == "edited":
            self.wake()
        elif event == "removed":
            self.server.work.forget(self.sync)
            for timer in self._timers.values():
                timer.cancel()

    def wake(self) -> None:
        self.server.work.add(self.sync)

    def sync(self) -> None:
        if self.state == GONE or self._is_being_deleted:
            return
        try:
            self.reconcile()
        except Refused as refusal:
            self.refused(refusal, self._creating, self.server.work.failed(self.sync))
        else:
            self.server.work.forget(self.sync)

    def refused(self, refusal: Refused, kind: str, since: int) -> None:
        reason = creation_refused(self.CONTROLLER, refusal, kind, since)
        if reason != self.reason:
            self.cluster.event(self, "Warning", "FailedCreate", f"Error creating: {refusal}", self.CONTROLLER)
            self.update_status(self.state, reason)

    def update_status(self, state: str, reason: Reason | None = None, status: Body | None = None) -> None:
        """Logs whatever of it is new."""
        fresh = status is not None and status != self._status
        if fresh or state != self.state or reason != self.reason:
            self._status = status if fresh else self._status
            self.cluster.set_state(self, state, reason, {"status": status} if fresh else None)

    def record_event(self, reason: str, message: str) -> None:
        self.cluster.event(self, "Normal", reason, message, self.CONTROLLER)

    def not_simulated(self, field: str, instead: str) -> None:
        message = f"{field} of {self.ref} is not simulated: {instead}"
        self.cluster.warn(Problem("warning", "unsimulated-field", message, reach=jobs_of_objects(self.ref)))

    def lacks_template(self, ref: str) -> Reason:
        """It is woken when any object of that kind appears."""
        reason = codes.TEMPLATE_MISSING(self.CONTROLLER, {"template": ref})
        if reason != self.reason:
            self.cluster.watch(ref.partition("/")[0], self._on_template)
        return reason

    def _on_template(self, template: Object, event: WatchEvent) -> None:
        self.wake()

    def make(self, kind: str, name: str, body: Body) -> Object:
        """Creates a dependent, or takes the object that already has its name."""
        self._creating = kind
        existing = self.cluster.objects[kind].get(f"{self.namespace}/{name}")
        return existing or self.server.create(kind, self.namespace, name, body, self._ref)

    def make_pod(self, name: str, body: Body, labels: dict[str, str] | None = None) -> Pod:
        """Likewise."""
        self._creating = "pod"
        existing = self.cluster.pods.get(f"{self.namespace}/{name}")
        return existing or self.server.create_pod(self.namespace, name, body, self._ref, labels)

    def make_generated_pod(self, prefix: str, body: Body, labels: dict[str, str] | None = None) -> Pod:
        while f"{self.namespace}/{(name := prefix + name_suffix(str(self._names_drawn), 5))}" in self.cluster.pods:
            self._names_drawn += 1
        pod = self.make_pod(name, body, labels)
        self._names_drawn += 1  # only now, so that a refusal reads the same each time
        return pod

    def delete_pods(self, pods: list[Pod], reason: Reason) -> None:
        for pod in pods:
            self.cluster.delete_pod(pod, reason)

    def set_timer(self, name: str, moment: int, action: Task, background: bool = False) -> None:
        """Replaces the timer of that name."""
        self.cancel_timer(name)
        self._timers[name] = self.cluster.agenda.at(max(moment, self.cluster.now), action, background)

    def cancel_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    def expire_after(self, finished: int, seconds: int | None) -> None:
        if seconds is not None:
            reason = codes.TIME_TO_LIVE(self.CONTROLLER, {"seconds": seconds})
            self.set_timer("expiry", finished + seconds * SECOND, partial(self.server.delete, self, reason))


def creation_refused(by: str, refusal: Refused, kind: str, since: int, gives_up_at: int | None = None) -> Reason:
    return codes.CREATION_REFUSED(by, {"kind": kind, "since": since, "givesUpAt": gives_up_at}, (refusal.reason,))
