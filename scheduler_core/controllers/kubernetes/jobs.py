"""Kubernetes Jobs: so many pods at a time, until so many have succeeded or too many have failed."""

from scheduler_core.controllers.kubernetes.job_policies import failure_rule, meets_success_policy
from scheduler_core.controllers.kubernetes.job_tally import INDEX_LABEL, Tally, index_of
from scheduler_core.controllers.kubernetes.pod_tally import age
from scheduler_core.controllers.kubernetes.replicasets import progress
from scheduler_core.controllers.runtime.workload import Workload, is_active, pod_body, true_conditions
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Object, dig, given
from scheduler_core.model.pods import ENDED, Pod, restart_count
from scheduler_core.model.reasons import Reason

_OWN_NAME = "kubernetes.io/job-controller"
_CONDITIONS = {"Completed": "Complete", "Failed": "Failed"}
_INTERIM_CONDITIONS = {"Completed": "SuccessCriteriaMet", "Failed": "FailureTarget"}  # while its last pods stop


class KubernetesJob(Workload):
    CONTROLLER = "kube-job-controller"
    FIRST_STATE = "Pending"

    def read(self, body: Body) -> None:
        self.body = body
        labels = {"batch.kubernetes.io/job-name": self.name, "job-name": self.name}
        self._pod_body = pod_body(self.spec.get("template"), {} if self.spec.get("manualSelector") else labels)

    def restore(self, status: Body) -> None:
        conditions = true_conditions(status)
        self.state = next((state for state, word in _CONDITIONS.items() if word in conditions), self.state)
        self._outcome = next((state for state, word in _INTERIM_CONDITIONS.items() if word in conditions), None)
        self._cause: Reason | None = None  # of a failure
        self._started = self.server.moment(status.get("startTime"), self.created)
        # A Job that failed has no completionTime.
        failed_at = [one.get("lastTransitionTime") for one in status.get("conditions", []) if one["type"] == "Failed"]
        self._finished = self.server.moment(status.get("completionTime") or next(iter(failed_at), None))
        self._dumped_status: Body | None = status
        self._counted: set[Pod] = set()
        self._tally = Tally(self.spec.get("backoffLimitPerIndex"))
        if self.spec.get("manualSelector") and not self.dumped:
            self.not_simulated("manualSelector", "it adopts no pod that it did not make")

    @property
    def _waits_for_terminating(self) -> bool:
        return self.spec.get("podReplacementPolicy") == "Failed" or "podFailurePolicy" in self.spec

    @property
    def _terminating(self) -> list[Pod]:
        return [pod for pod in self.pods.values() if pod.deleted_at is not None and pod.phase not in ENDED]

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        if isinstance(dependent, Pod) and event in ("phase", "deleting", "removed"):
            self._count(dependent, self.cluster.now, gone=event == "removed")
        super().on_dependent_event(dependent, event)

    def counts_restarts(self, pod: Pod) -> bool:
        return pod.spec.get("restartPolicy") == "OnFailure"

    def _count(self, pod: Pod, at: int, gone: bool = False) -> None:
        """A pod that someone else deletes, as preemption does, has failed: at once, or once it has stopped."""
        over = gone or pod.phase in ENDED or (pod.deleted_at is not None and not self._waits_for_terminating)
        if pod in self._counted or not over:
            return
        self._counted.add(pod)
        if pod.phase == "Succeeded":
            self._tally.add_success(pod)
            return
        rule, action = failure_rule(self.spec, pod, self.cluster.release) or (0, "Count")
        self._tally.add_failure(pod, action, at)
        if action == "FailJob" and not self._outcome:
            cause = codes.FAILURE_RULE(self.CONTROLLER, {"pod": pod.ref, "exitCode": pod.exit_code, "rule": rule})
            self._outcome, self._cause = "Failed", cause

    def reconcile(self) -> None:
        if self._dumped_status is not None:
            for pod in sorted(self.pods.values(), key=self._ended_at):
                self._count(pod, self._ended_at(pod))
            self._tally.catch_up_with(self._dumped_status)
            self._dumped_status = None
        if self.state not in _CONDITIONS:
            state, reason = self._work()
            status = {"active": sum(map(is_active, self.pods.values())), **self._tally.status()}
            if state in _CONDITIONS:
                status["conditions"] = [{"type": _CONDITIONS[state], "status": "True"}]
                status["completionTime"] = self._finished = self.cluster.now
            elif self._outcome:
                status["conditions"] = [{"type": _INTERIM_CONDITIONS[self._outcome], "status": "True"}]
            self.update_status(state, reason, status | {"startTime": self._started})
        if self.state in _CONDITIONS:
            self.expire_after(self._finished, self.spec.get("ttlSecondsAfterFinished"))

    def _ended_at(self, pod: Pod) -> int:
        """For a pod of a dump. One that does not say is taken to have ended long ago."""
        finished = dig(pod.body, "status", "containerStatuses", 0, "state", "terminated", "finishedAt")
        return self.server.moment(finished, given(pod.deleted_at, pod.created))

    def _work(self) -> tuple[str, Reason | None]:
        spec, active = self.spec, list(filter(is_active, self.pods.values()))
        started = any(pod.phase != "Pending" for pod in self.pods.values())
        state = "Running" if started else "Pending"
        if (manager := spec.get("managedBy") or _OWN_NAME) != _OWN_NAME:
            return state, codes.MANAGED_ELSEWHERE(self.CONTROLLER, {"managedBy": manager})
        completions = spec.get("completions")
        if completions is None and spec.get("parallelism") is None:
            completions = 1
        self._tally.keep_below(completions or 0)
        if not self._outcome:
            self._decide(given(completions, 1), bool(active))
        if self._outcome:
            return self._wind_up(self._outcome, active)
        if spec.get("suspend"):
            self._shed(active, codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": "Suspended"}))
            return "Suspended", codes.SUSPENDED(self.CONTROLLER, {})
        return state, self._keep_pods(active, completions)

    def _decide(self, completions: int, has_active: bool) -> None:
        tally = self._tally
        if cause := self._retries_spent() or self._overdue() or self._failed_indexes(completions):
            self._outcome, self._cause = "Failed", cause
        elif meets_success_policy(self.spec, tally.succeeded_indexes) or (
            not has_active and tally.succeeded >= completions
        ):
            self._outcome = "Completed"

    def _wind_up(self, outcome: str, active: list[Pod]) -> tuple[str, Reason | None]:
        """It has ended only once its pods have."""
        self.cancel_timer("deadline")
        self.cancel_timer("back-off")
        causes = (self._cause,) if self._cause else ()
        self._shed(active, codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": outcome}, causes))
        if self._terminating:
            phase = "Terminating" if outcome == "Failed" else "Completing"
            return "Running", codes.JOB_STOPPED(self.CONTROLLER, {"phase": phase}, causes)
        if outcome == "Failed":
            return outcome, codes.JOB_STOPPED(self.CONTROLLER, {"phase": outcome}, causes)
        self.record_event("Completed", "Job completed")
        return outcome, None

    def _retries_spent(self) -> Reason | None:
        limit = given(self.spec.get("backoffLimit"), None if "backoffLimitPerIndex" in self.spec else 6)
        restarts = restart_count(pod for pod in self.pods.values() if pod.restarts and self.counts_restarts(pod))
        if limit is None or (self._tally.failed <= limit and restarts < max(limit, 1)):
            return None
        self._warn("BackoffLimitExceeded", "Job has reached the specified backoff limit")
        return codes.RETRIES_SPENT(
            self.CONTROLLER, {"retries": max(restarts, self._tally.failed - 1), "maxRetry": limit}
        )

    def _overdue(self) -> Reason | None:
        if self.state == "Suspended":
            self._started = self.cluster.now
        deadline = self.spec.get("activeDeadlineSeconds")
        if deadline is None or self.spec.get("suspend"):
            return None
        if self.cluster.now < (due := self._started + deadline * SECOND):
            self.set_timer("deadline", due, self.wake)
            return None
        self._warn("DeadlineExceeded", "Job was active longer than specified deadline")
        return codes.DEADLINE_PASSED(self.CONTROLLER, {"deadline": deadline * SECOND})

    def _failed_indexes(self, completions: int) -> Reason | None:
        failed, most = len(self._tally.failed_indexes), self.spec.get("maxFailedIndexes")
        if most is not None and failed > most:
            self._warn("MaxFailedIndexesExceeded", "Job has exceeded the specified maximal number of failed indexes")
        elif failed and failed + self._tally.succeeded >= completions:
            self._warn("FailedIndexes", "Job has failed indexes")
        else:
            return None
        return codes.FAILED_INDEXES(self.CONTROLLER, {"failed": failed, "maxFailedIndexes": most})

    def _warn(self, reason: str, message: str) -> None:
        self.cluster.event(self, "Warning", reason, message, self.CONTROLLER)

    def _keep_pods(self, active: list[Pod], completions: int | None) -> Reason | None:
        wanted = given(self.spec.get("parallelism"), 1)
        if completions is not None:
            wanted = max(0, min(wanted, completions - self._tally.succeeded))
        elif self._tally.succeeded:
            wanted = len(active)
        in_range = [pod for pod in active if completions is None or (index_of(pod) or 0) < completions]
        if len(in_range) > wanted:
            in_range = sorted(in_range, key=lambda pod: (progress(pod), age(pod)), reverse=True)[:wanted]
        if len(in_range) < len(active):
            kept = set(in_range)
            surplus = [pod for pod in active if pod not in kept]
            self._shed(surplus, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": wanted}))
        leaving = self._terminating if self._waits_for_terminating else []
        held = self._add(max(0, wanted - len(in_range) - len(leaving)), [*in_range, *leaving], completions or 0)
        if held or not leaving or wanted <= len(in_range):
            return held
        missing = min(len(leaving), wanted - len(in_range))
        return codes.WAITS_FOR_POD(self.CONTROLLER, {"pod": leaving[0].ref, "until": "Gone", "missing": missing})

    def _add(self, count: int, present: list[Pod], completions: int) -> Reason | None:
        tally = self._tally
        indexes: list[int | None] = [None] * count
        if count and self.spec.get("completionMode") == "Indexed":
            taken = tally.succeeded_indexes | tally.failed_indexes
            for index in map(index_of, present):
                taken = taken if index is None else taken.plus(index)
            indexes = [*taken.first_absent(count, completions)]
        delays = []
        for index in indexes:
            if (until := tally.back_off(index).until) > self.cluster.now:
                delays.append(until)
                continue
            prefix, labels = ("", {}) if index is None else (f"{index}-", {INDEX_LABEL: str(index)})
            pod = self.make_generated_pod(f"{self.name}-{prefix}", self._pod_body, labels)
            self.record_event("SuccessfulCreate", f"Created pod: {pod.name}")
        if not delays:
            return None
        self.set_timer("back-off", min(delays), self.wake)
        failures = max(tally.failed, *(tally.back_off(index).failures for index in indexes))
        return codes.BACKING_OFF(self.CONTROLLER, {"failures": failures, "until": min(delays)})

    def _shed(self, pods: list[Pod], reason: Reason) -> None:
        self._counted.update(pods)
        self.delete_pods(pods, reason)
