"""What all operators do alike: keep the PodGroups and pods of a plan, and end the workload by its pods."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from scheduler_core.controllers.operators.plan import Plan, Role
from scheduler_core.controllers.runtime.workload import Workload, is_active, is_ready, true_conditions
from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Object, PodGroup, dig
from scheduler_core.model.pods import ENDED, Pod, restart_count
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason

_FINISHED = ("Completed", "Failed")
_KILLED_BY_SIGNAL = 128
_MULTI_KUEUE = "kueue.x-k8s.io/multikueue"  # the one other manager that the operators accept


class OperatorWorkload(Workload):
    FIRST_STATE = "Pending"
    NAME_LABEL: ClassVar[str]  # under which the real operator writes the workload's name on its pods
    NEEDS_SETTING_UP: ClassVar[bool] = True  # whether the operator works with Volcano only if it is started so

    def plan(self) -> Plan | Reason:
        """What the operator makes of the spec, or what it lacks to do so."""
        raise NotImplementedError

    def restore(self, status: Body) -> None:
        words = [*true_conditions(status), dig(status, "applicationState", "state"), status.get("jobDeploymentStatus")]
        said = {str(word).lower() for word in words}
        if "failed" in said:
            self.state = "Failed"
        elif said & {"succeeded", "complete", "completed"}:
            self.state = "Completed"
        self._plan: Plan | None = None
        self._planned_spec: Body | None = None
        self._only_watches: bool | None = None
        self._started = self.server.moment(status.get("startTime"), self.created)
        self._retries = 0
        if not self.dumped and self.NEEDS_SETTING_UP:
            kind = self.body.get("kind")
            message = f"the operator of {kind} is assumed to run with Volcano as its gang scheduler"
            self.cluster.warn(Problem("note", "assumed-operator", message))

    def reconcile(self) -> None:
        if self.state in _FINISHED:
            return
        edited = self._plan is not None and self._planned_spec is not self.spec
        plan = self.plan() if edited or self._plan is None else self._plan
        if self.spec.get("managedBy", dig(self.spec, "runPolicy", "managedBy")) == _MULTI_KUEUE:
            plan = codes.MANAGED_ELSEWHERE(self.CONTROLLER, {"managedBy": _MULTI_KUEUE})
        if self._only_watches is None:
            self._only_watches = self.dumped and self.has_real_pods(plan if isinstance(plan, Plan) else None)
        if self._only_watches:
            self.show("Running" if any(map(is_ready, self._real_pods())) else "Pending")
        elif isinstance(plan, Reason):
            self.show("Pending", plan)
        else:
            self._plan, self._planned_spec = plan, self.spec
            self.follow(plan, edited)

    def plan_anew(self) -> Plan:
        """For an adapter whose plan changes while its spec does not."""
        plan = self.plan()
        assert isinstance(plan, Plan)
        self._plan = plan
        return plan

    def deleted_it(self, item: Object) -> bool:
        return item.reason is not None and item.reason.by == self.CONTROLLER

    def has_real_pods(self, plan: Plan | None) -> bool:
        """Whether a dump holds pods that the real operator named its own way. They are then left as they are."""
        planned = {name for role in plan.roles for name in role.names} if plan else set()
        return any(pod.name not in planned or pod.owner != self.ref for pod in self._real_pods())

    def _real_pods(self) -> list[Pod]:
        groups = {item.key for item in self.dependents.values() if isinstance(item, PodGroup)}
        return list(self.pods.values()) or [
            pod
            for pod in self.cluster.pods.values()
            if pod.namespace == self.namespace and (pod.group in groups or pod.labels.get(self.NAME_LABEL) == self.name)
        ]

    def follow(self, plan: Plan, edited: bool) -> None:
        if plan.suspended:
            self._started = self.cluster.now
            self.cancel_timer("deadline")
            self._clean("All", False, codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": "Suspended"}))
            self.show("Suspended", codes.SUSPENDED(self.CONTROLLER, {}))
        elif plan.completes_with and all(self._has_succeeded(name) for name in plan.completes_with):
            self.finish(plan, "Completed")
        elif failure := self.failure(plan):
            self.finish(plan, "Failed", failure)
        else:
            held = self._keep_groups(plan, edited) or self._keep_pods(plan)
            self.show("Running" if any(map(is_ready, self.pods.values())) else "Pending", held)

    def failure(self, plan: Plan) -> Reason | None:
        return self._handle_endings(plan) or self._overdue(plan)

    def _has_succeeded(self, name: str) -> bool:
        return name in self.pods and self.pods[name].phase == "Succeeded"

    def _overdue(self, plan: Plan) -> Reason | None:
        if self.state == "Suspended":
            self._started = self.cluster.now
        if plan.deadline is None:
            return None
        due = self._started + plan.deadline * SECOND
        self.set_timer("deadline", due, self.wake)
        return (
            codes.DEADLINE_PASSED(self.CONTROLLER, {"deadline": plan.deadline * SECOND})
            if self.cluster.now >= due
            else None
        )

    def counts_restarts(self, pod: Pod) -> bool:
        return self._plan is not None and self._plan.retry_limit is not None and bool(self._retried(self._plan, [pod]))

    def _retried(self, plan: Plan, pods: Iterable[Pod]) -> list[Pod]:
        names = {name for role in plan.roles if role.ending == "retry" for name in role.names}
        return [pod for pod in pods if pod.name in names]

    def _handle_endings(self, plan: Plan) -> Reason | None:
        restarted = [pod for pod in self.pods.values() if pod.restarts]
        if restarted and plan.retry_limit is not None:
            restarts = restart_count(self._retried(plan, restarted))
            if restarts >= max(plan.retry_limit, 1):
                return codes.RETRIES_SPENT(self.CONTROLLER, {"retries": restarts, "maxRetry": plan.retry_limit})
        for role in plan.roles:
            for pod in [self.pods[name] for name in role.names if name in self.pods]:
                if self.deleted_it(pod):
                    continue
                if pod.phase == "Failed" and role.ending not in ("replace", "leave"):
                    killed = (pod.exit_code or _KILLED_BY_SIGNAL) >= _KILLED_BY_SIGNAL
                    if role.ending == "fail" or (role.ending == "retry-if-killed" and not killed):
                        return codes.POD_FAILED(self.CONTROLLER, {"pod": pod.ref, "exitCode": pod.exit_code})
                    if plan.retry_limit is not None and self._retries >= plan.retry_limit:
                        return codes.RETRIES_SPENT(
                            self.CONTROLLER, {"retries": self._retries, "maxRetry": plan.retry_limit}
                        )
                    self._retries += 1
                elif pod.phase not in ENDED or role.ending != "replace":
                    continue
                self.cluster.delete_pod(pod, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
        return None

    def _keep_groups(self, plan: Plan, edited: bool) -> Reason | None:
        kept = {*plan.groups, f"podgroup-{self.uid}"}  # Volcano makes that one for pods that name none
        for item in list(self.dependents.values()):
            if isinstance(item, PodGroup) and item.name not in kept:
                self.server.delete(
                    item, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": len(plan.groups)})
                )
        for name, body in plan.groups.items():
            group = self.make("podgroup", name, body)
            if edited and group.owner == self.ref:
                self.server.update(group, group.body | {"spec": body["spec"] | {"queue": group.spec.get("queue")}})
            if plan.waits_for_enqueue and group.state == "Pending" and (missing := len(self._missing(*plan.roles))):
                return codes.GROUP_NOT_ENQUEUED(self.CONTROLLER, {"group": group.ref, "missing": missing})
        return None

    def _missing(self, *roles: Role) -> list[str]:
        return [name for role in roles for name in role.names if name not in self.pods]

    def _keep_pods(self, plan: Plan) -> Reason | None:
        planned = {name for role in plan.roles for name in role.names}
        surplus = [pod for name, pod in self.pods.items() if name not in planned]
        self.delete_pods(surplus, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": len(planned)}))
        held = None
        for role in filter(self._missing, plan.roles):
            if wait := self._awaited(role):
                held = held or wait
                continue
            for index, name in enumerate(role.names):
                self.make_pod(name, role.body, {role.index_label: str(index)} if role.index_label else None)
        return held

    def _awaited(self, role: Role) -> Reason | None:
        for until, earlier in ("Running", role.after_running), ("Succeeded", role.after_success):
            for name in (name for other in earlier for name in other.names):
                if not self._has_succeeded(name) and not (
                    until == "Running" and name in self.pods and is_ready(self.pods[name])
                ):
                    pod = f"pod/{self.namespace}/{name}"
                    return codes.WAITS_FOR_POD(
                        self.CONTROLLER, {"pod": pod, "until": until, "missing": len(self._missing(role))}
                    )
        return None

    def finish(self, plan: Plan, state: str, *failure: Reason) -> None:
        self.cancel_timer("deadline")
        self.show(state, codes.JOB_STOPPED(self.CONTROLLER, {"phase": state}, failure) if failure else None)
        reason = codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": state}, failure)
        moment = self.cluster.now + plan.clean_delay * SECOND
        self.set_timer("clean-up", moment, partial(self._clean, plan.clean, plan.keeps_groups, reason))
        self.expire_after(self.cluster.now, plan.time_to_live)

    def _clean(self, policy: str, keep_groups: bool, reason: Reason) -> None:
        pods = [pod for pod in self.pods.values() if policy == "All" or (policy == "Running" and is_active(pod))]
        doomed: list[Object] = [*pods, *([] if keep_groups else self.dependents.values())]
        for item in doomed:
            self.server.delete(item, reason)

    def show(self, state: str, reason: Reason | None = None) -> None:
        word = {"Pending": "Created", "Completed": "Succeeded"}.get(state, state)
        status = {"conditions": [{"type": word, "status": "True"}], "startTime": self._started}
        self.update_status(state, reason, None if self._only_watches else status)
