"""PyTorchJob and TFJob, after Kubeflow's training operator v1, and MPIJob, after the MPI operator."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from scheduler_core.controllers.operators.base import OperatorWorkload
from scheduler_core.controllers.operators.plan import (
    Ending,
    Plan,
    Role,
    containers_sum,
    gang_resources,
    generated,
    member,
    numbered,
    with_container,
    with_restart_policy,
)
from scheduler_core.controllers.volcano.podgroups import group_body
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.pods import QUEUE_ANNOTATION, VOLCANO_SCHEDULER, container_request
from scheduler_core.model.resources import Resources, parse_resources

_ENDINGS: dict[str, Ending] = {"OnFailure": "retry", "Always": "retry", "ExitCode": "retry-if-killed"}
_WAIT_FOR_MASTER = {
    "name": "init-pytorch",
    "image": "alpine",
    "resources": {"requests": {"cpu": "50m", "memory": "10Mi"}, "limits": {"cpu": "100m", "memory": "20Mi"}},
}


class _TrainingJob(OperatorWorkload):
    CONTROLLER = "training-operator"
    NAME_LABEL = "training.kubeflow.org/job-name"
    ROLES_FIELD: ClassVar[str]
    RESTART_POLICY: ClassVar[str] = "Never"

    @property
    def role_specs(self) -> dict[str, Body]:
        stated = self.spec.get(self.ROLES_FIELD) or {}
        return {name.lower(): role | {"replicas": given(role.get("replicas"), 1)} for name, role in stated.items()}

    @property
    def run_policy(self) -> Body:
        """Old API versions have these fields in the spec itself."""
        return self.spec | (self.spec.get("runPolicy") or {})

    def role(self, name: str, spec: Body) -> Role:
        scheduler = dig(spec, "template", "spec", "schedulerName") or VOLCANO_SCHEDULER
        body = member(spec.get("template"), self.name, name, self.role_labels(name), scheduler)
        policy = spec.get("restartPolicy") or self.RESTART_POLICY
        body, ending = with_restart_policy(body, policy), _ENDINGS.get(policy, "fail")
        names = numbered(f"{self.name}-{name}", spec["replicas"])
        return Role(names, body, ending, "training.kubeflow.org/replica-index")

    def role_labels(self, name: str) -> Body:
        return {self.NAME_LABEL: self.name, "training.kubeflow.org/replica-type": name}

    def deciding_pods(self, roles: dict[str, Role]) -> list[str]:
        raise NotImplementedError

    def counted_request(self, container: Body) -> Resources:
        """Limits count only for a container that has no requests at all."""
        return parse_resources(dig(container, "resources", "requests") or dig(container, "resources", "limits"))

    def group_spec(self) -> Body:
        def priority(role: Body) -> int:
            found = self.cluster.priority_class(dig(role, "template", "spec", "priorityClassName") or "")
            return (found or {}).get("value") or 0

        policy = self.run_policy.get("schedulingPolicy") or {}
        roles = sorted(self.role_specs.values(), key=priority, reverse=True)
        members = left = given(policy.get("minAvailable"), sum(role["replicas"] for role in roles))
        counted = []
        for role in roles:
            counted.append((role.get("template"), min(left, role["replicas"])))
            left -= role["replicas"]
        needs = gang_resources(counted, partial(containers_sum, amount_of=self.counted_request))
        return {
            "minMember": members,
            "minResources": given(policy.get("minResources"), needs),
            "queue": policy.get("queue"),
            "priorityClassName": policy.get("priorityClass"),
        }

    def roles(self) -> dict[str, Role]:
        return {name: self.role(name, spec) for name, spec in self.role_specs.items()}

    def plan(self) -> Plan:
        roles, policy = self.roles(), self.run_policy
        return Plan(
            groups={self.name: group_body(self.group_spec(), annotations=self.annotations)},
            roles=list(roles.values()),
            completes_with=tuple(self.deciding_pods(roles)),
            waits_for_enqueue=True,
            suspended=bool(policy.get("suspend")),
            retry_limit=policy.get("backoffLimit"),
            deadline=policy.get("activeDeadlineSeconds"),
            time_to_live=policy.get("ttlSecondsAfterFinished"),
            clean=policy.get("cleanPodPolicy") or "None",
        )


def _first_present(roles: dict[str, Role], *names: str) -> list[str]:
    return next((roles[name].names for name in names if name in roles), [])


class PyTorchJob(_TrainingJob):
    ROLES_FIELD = "pytorchReplicaSpecs"
    RESTART_POLICY = "OnFailure"

    def role(self, name: str, spec: Body) -> Role:
        if name == "worker" and "master" in self.role_specs:
            spec = spec | {"template": with_container(spec.get("template"), "initContainers", _WAIT_FOR_MASTER)}
        return super().role(name, spec)

    def deciding_pods(self, roles: dict[str, Role]) -> list[str]:
        return _first_present(roles, "master", "worker")


class TFJob(_TrainingJob):
    ROLES_FIELD = "tfReplicaSpecs"

    def deciding_pods(self, roles: dict[str, Role]) -> list[str]:
        workers = _first_present(roles, "worker")
        all_workers = self.spec.get("successPolicy") == "AllWorkers"
        return _first_present(roles, "chief", "master") or (workers if all_workers else workers[:1])


class MPIJob(_TrainingJob):
    CONTROLLER = "mpi-operator"
    ROLES_FIELD = "mpiReplicaSpecs"

    def roles(self) -> dict[str, Role]:
        roles: dict[str, Role] = {}
        for name, spec in sorted(self.role_specs.items(), reverse=True):  # workers first
            body = member(spec.get("template"), self.name, None, self.role_labels(name), VOLCANO_SCHEDULER)
            body = with_restart_policy(
                body, spec.get("restartPolicy") or ("OnFailure" if name == "launcher" else "Never")
            )
            if name == "launcher":
                waits = self.spec.get("launcherCreationPolicy") == "WaitForWorkersReady"
                after = tuple(roles.values()) if waits else ()
                roles[name] = Role(generated(f"{self.name}-launcher", 1), body, "retry", after_running=after)
            else:
                roles[name] = replace(self.role(name, spec), body=body, ending="leave")
        return roles

    def deciding_pods(self, roles: dict[str, Role]) -> list[str]:
        return _first_present(roles, "launcher")

    @property
    def role_specs(self) -> dict[str, Body]:
        return dict(sorted(super().role_specs.items()))  # the launcher is the first to count towards minResources

    def counted_request(self, container: Body) -> Resources:
        return container_request(container)

    def group_spec(self) -> Body:
        spec = super().group_spec()
        classes = (dig(role, "template", "spec", "priorityClassName") for role in self.role_specs.values())
        return spec | {
            "queue": spec["queue"] or self.annotations.get(QUEUE_ANNOTATION),
            "priorityClassName": spec["priorityClassName"] or next(filter(None, classes), None),
        }

    def plan(self) -> Plan:
        plan = super().plan()
        if self.body.get("apiVersion") == "kubeflow.org/v1":  # the training operator's own MPIJob
            return plan
        retry_limit = given(plan.retry_limit, 6)
        return replace(plan, waits_for_enqueue=False, retry_limit=retry_limit, keeps_groups=plan.clean == "None")
