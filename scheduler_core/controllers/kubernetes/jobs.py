"""Kubernetes Jobs: so many pods at a time, until so many have succeeded or too many have failed."""

from itertools import islice

from scheduler_core.controllers.kubernetes.replicasets import pods_to_delete
from scheduler_core.controllers.runtime.workload import Workload, is_active, pod_body, true_conditions
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Object, given
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.reasons import Reason

_INDEX = "batch.kubernetes.io/job-completion-index"
_FIRST_DELAY, _LONGEST_DELAY = 10 * SECOND, 600 * SECOND
_CONDITIONS = {"Completed": "Complete", "Failed": "Failed"}
_NOT_SIMULATED = ("podFailurePolicy", "successPolicy", "backoffLimitPerIndex")


class KubernetesJob(Workload):
    CONTROLLER = "kube-job-controller"
    FIRST_STATE = "Pending"

    def read(self, body: Body) -> None:
        self.body = body
        labels = {"batch.kubernetes.io/job-name": self.name, "job-name": self.name}
        self._pod_body = pod_body(self.spec.get("template"), labels)

    def restore(self, status: Body) -> None:
        conditions = true_conditions(status)
        self.state = next((state for state, word in _CONDITIONS.items() if word in conditions), self.state)
        self._started = self.server.moment(status.get("startTime"), self.created)
        self._finished = self.server.moment(status.get("completionTime"))
        # The status may count pods that are gone.
        self._earlier: tuple[int, int] | None = (status.get("succeeded") or 0, status.get("failed") or 0)
        self._counted: set[Pod] = set()
        self._succeeded: list[Pod] = []
        self._failed = self._failed_in_a_row = self._resume_at = 0
        for field in filter(self.spec.get, _NOT_SIMULATED):
            self.not_simulated(field, "only completions and backoffLimit count")

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        if isinstance(dependent, Pod) and event in ("phase", "deleting", "removed"):
            self._count(dependent, event == "removed")
        super().on_dependent_event(dependent, event)

    def _count(self, pod: Pod, gone: bool = False) -> None:
        """A pod that someone else deletes, as preemption does, has failed."""
        if pod in self._counted or (is_active(pod) and not gone):
            return
        self._counted.add(pod)
        if pod.phase == "Succeeded":
            self._succeeded.append(pod)
            self._failed_in_a_row = self._resume_at = 0
        else:
            self._failed += 1
            self._resume_at = self.cluster.now + min(_FIRST_DELAY << self._failed_in_a_row, _LONGEST_DELAY)
            self._failed_in_a_row += 1

    def reconcile(self) -> None:
        if self._earlier:
            self._take_stock(*self._earlier)
        if self.state not in _CONDITIONS:
            state, reason = self._work()
            active = sum(map(is_active, self.pods.values()))
            status: Body = {"active": active, "succeeded": self._successes, "failed": self._failed}
            if state in _CONDITIONS:
                status["conditions"] = [{"type": _CONDITIONS[state], "status": "True"}]
                status["completionTime"] = self._finished = self.cluster.now
            self.update_status(state, reason, status | {"startTime": self._started})
        if self.state in _CONDITIONS:
            self.cancel_timer("deadline")
            self.expire_after(self._finished, self.spec.get("ttlSecondsAfterFinished"))

    def _take_stock(self, succeeded: int, failed: int) -> None:
        for pod in self.pods.values():
            self._count(pod)
        self._failed, self._resume_at = max(self._failed, failed), 0
        self._succeeded_unseen = max(0, succeeded - len(self._succeeded))
        self._earlier = None

    @property
    def _successes(self) -> int:
        return len(self._succeeded) + self._succeeded_unseen

    def _work(self) -> tuple[str, Reason | None]:
        spec, now = self.spec, self.cluster.now
        active = list(filter(is_active, self.pods.values()))
        completions = spec.get("completions")
        if completions is None and spec.get("parallelism") is None:
            completions = 1
        if failure := self._failure():
            self._shed(active, codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": "Failed"}, (failure,)))
            return "Failed", codes.JOB_STOPPED(self.CONTROLLER, {"phase": "Failed"}, (failure,))
        if not active and self._successes >= given(completions, 1):
            self.record_event("Completed", "Job completed")
            return "Completed", None
        if spec.get("suspend"):
            self._shed(active, codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": "Suspended"}))
            return "Suspended", codes.SUSPENDED(self.CONTROLLER, {})

        wanted = given(spec.get("parallelism"), 1)
        if completions is not None:
            wanted = max(0, min(wanted, completions - self._successes))
        elif self._successes:
            wanted = len(active)
        surplus = pods_to_delete(active, max(0, len(active) - wanted))
        self._shed(surplus, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": wanted}))
        started = any(pod.phase == "Running" or pod.phase in ENDED for pod in self.pods.values())
        state = "Running" if started else "Pending"
        if wanted > len(active) and now < self._resume_at:
            self.set_timer("back-off", self._resume_at, self.wake)
            return state, codes.BACKING_OFF(self.CONTROLLER, {"failures": self._failed, "until": self._resume_at})
        self._add(max(0, wanted - len(active)), active, completions or 0)
        return state, None

    def _failure(self) -> Reason | None:
        limit, deadline = given(self.spec.get("backoffLimit"), 6), self.spec.get("activeDeadlineSeconds")
        if self._failed > limit:
            self._warn("BackoffLimitExceeded", "Job has reached the specified backoff limit")
            return codes.RETRIES_SPENT(self.CONTROLLER, {"retries": self._failed - 1, "maxRetry": limit})
        if self.state == "Suspended":
            self._started = self.cluster.now
        if deadline is not None and not self.spec.get("suspend"):
            if self.cluster.now >= self._started + deadline * SECOND:
                self._warn("DeadlineExceeded", "Job was active longer than specified deadline")
                return codes.DEADLINE_PASSED(self.CONTROLLER, {"deadline": deadline * SECOND})
            self.set_timer("deadline", self._started + deadline * SECOND, self.wake)
        return None

    def _warn(self, reason: str, message: str) -> None:
        self.cluster.event(self, "Warning", reason, message, self.CONTROLLER)

    def _add(self, count: int, active: list[Pod], completions: int) -> None:
        if self.spec.get("completionMode") == "Indexed":
            taken = {pod.labels.get(_INDEX) for pod in (*active, *self._succeeded)}
            free = (index for index in map(str, range(completions)) if index not in taken)
            pods = [(f"{self.name}-{index}-", {_INDEX: index}) for index in islice(free, count)]
        else:
            pods = [(f"{self.name}-", {})] * count
        for prefix, labels in pods:
            self.record_event(
                "SuccessfulCreate", f"Created pod: {self.make_generated_pod(prefix, self._pod_body, labels).name}"
            )

    def _shed(self, pods: list[Pod], reason: Reason) -> None:
        self._counted.update(pods)
        self.delete_pods(pods, reason)
