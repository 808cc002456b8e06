"""RayCluster and RayJob, after KubeRay. A RayJob owns its cluster's pods directly, and nothing autoscales."""

from dataclasses import replace

from scheduler_core.controllers.operators.base import OperatorWorkload
from scheduler_core.controllers.operators.plan import (
    Plan,
    Role,
    gang_resources,
    generated,
    member,
    with_container,
    with_restart_policy,
)
from scheduler_core.controllers.volcano.podgroups import group_body, picked, topology_from
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.pods import VOLCANO_SCHEDULER

_QUEUE, _PRIORITY_CLASS = "volcano.sh/queue-name", "ray.io/priority-class-name"
_AUTOSCALER_RESOURCES = {side: {"cpu": "500m", "memory": "512Mi"} for side in ("requests", "limits")}
SUBMITTER = {
    "name": "ray-job-submitter",
    "image": "rayproject/ray",
    "resources": {"requests": {"cpu": "500m", "memory": "200Mi"}, "limits": {"cpu": "1", "memory": "1Gi"}},
}


def worker_count(group: Body, at_least: bool = False) -> int:
    least, stated = group.get("minReplicas") or 0, group.get("replicas") or 0
    replicas = least if at_least else max(least, min(stated, given(group.get("maxReplicas"), stated)))
    return 0 if group.get("suspend") else replicas * (group.get("numOfHosts") or 1)


class RayCluster(OperatorWorkload):
    CONTROLLER = "kuberay-operator"
    NAME_LABEL = "ray.io/cluster"

    def has_real_pods(self, plan: Plan | None) -> bool:
        return (self.owner or "").startswith("rayjob/") or super().has_real_pods(plan)

    def plan(self) -> Plan:
        return self.cluster_plan(self.spec, self.name)

    def cluster_plan(self, spec: Body, name: str, submitter: Body | None = None, sidecar: Body | None = None) -> Plan:
        """A submitter's resources are set aside with the gang, though it is no part of the minimum."""
        autoscales = bool(spec.get("enableInTreeAutoscaling"))
        head, groups = dig(spec, "headGroupSpec", "template"), spec.get("workerGroupSpecs") or []
        head = with_container(head, "containers", sidecar) if sidecar else head
        gang = [(head, 1), *((group.get("template"), worker_count(group, autoscales)) for group in groups)]
        mode, tier = (self.labels.get(f"volcano.sh/network-topology-{key}") for key in ("mode", "highest-tier-allowed"))
        group_spec = {
            "minMember": sum(count for _, count in gang),
            "minResources": gang_resources([*gang, (submitter, 1)]),
            "queue": self.labels.get(_QUEUE),
            "priorityClassName": self.labels.get(_PRIORITY_CLASS),
            "networkTopology": topology_from(mode, tier) if mode else None,
        }
        if autoscales:
            resources = dig(spec, "autoscalerOptions", "resources") or _AUTOSCALER_RESOURCES
            head = with_container(head, "containers", {"name": "autoscaler", "resources": resources})
        roles = [Role(generated(f"{name}-head", 1), self.member(head, "headgroup", name, "head"), "replace")]
        for group in groups:
            body = self.member(group.get("template"), group["groupName"], name, "worker")
            roles.append(Role(generated(f"{name}-{group['groupName']}-worker", worker_count(group)), body, "replace"))
        pod_group = group_body(group_spec, annotations=self.annotations)
        return Plan({f"ray-{self.name}-pg": pod_group}, roles, suspended=bool(self.spec.get("suspend")))

    def member(self, template: Body | None, group: str, cluster: str, node_type: str | None) -> Body:
        labels = picked(self.labels, (_QUEUE, _PRIORITY_CLASS))
        if node_type:
            labels |= {self.NAME_LABEL: cluster, "ray.io/group": group, "ray.io/node-type": node_type}
        return member(template, f"ray-{self.name}-pg", group, labels, VOLCANO_SCHEDULER)


class RayJob(RayCluster):
    def plan(self) -> Plan:
        spec, mode = self.spec, self.spec.get("submissionMode") or "K8sJobMode"
        if "rayClusterSpec" not in spec:
            self.not_simulated("clusterSelector", "the job makes no pods")
            return Plan({}, [])
        name = generated(self.name, 1)[0]
        if mode == "K8sJobMode":
            template = spec.get("submitterPodTemplate") or {"spec": {"containers": [SUBMITTER]}}
            plan = self.cluster_plan(spec["rayClusterSpec"], name, submitter=template)
            body = self.member(template, "submittergroup", name, None)
            body = with_restart_policy(body, body["spec"].get("restartPolicy") or "Never")
            decider = Role([name], body, "retry", after_running=tuple(plan.roles))
            roles = [*plan.roles, decider]
        else:
            plan = self.cluster_plan(spec["rayClusterSpec"], name, sidecar=SUBMITTER if mode == "SidecarMode" else None)
            decider = replace(plan.roles[0], ending="fail")
            roles = [decider, *plan.roles[1:]]
        shuts_down = bool(spec.get("shutdownAfterJobFinishes"))
        return replace(
            plan,
            roles=roles,
            completes_with=tuple(decider.names),
            retry_limit=2,
            deadline=spec.get("activeDeadlineSeconds"),
            clean="Running" if shuts_down else "None",
            clean_delay=(spec.get("ttlSecondsAfterFinished") or 0) if shuts_down else 0,
            keeps_groups=not shuts_down,
        )
