"""TrainJob, after Kubeflow Trainer v2. The JobSet and Jobs between it and its pods are left out."""

from functools import partial

from scheduler_core.admission.quota import stated_total
from scheduler_core.controllers.operators.base import OperatorWorkload
from scheduler_core.controllers.operators.plan import Plan, Role, gang_resources, generated, member, with_restart_policy
from scheduler_core.controllers.volcano.podgroups import group_body
from scheduler_core.model.objects import Body, dig, given, merge_patch
from scheduler_core.model.pods import QUEUE_ANNOTATION
from scheduler_core.model.reasons import Reason

_STEP_LABEL = "trainer.kubeflow.org/trainjob-ancestor-step"
_NODE = "node"  # the name of the job, and of the container, that trains
_PLACEMENT = ("nodeSelector", "affinity", "tolerations", "schedulingGates", "terminationGracePeriodSeconds")


class TrainJob(OperatorWorkload):
    CONTROLLER = "kubeflow-trainer"
    NAME_LABEL = "jobset.sigs.k8s.io/jobset-name"
    NEEDS_SETTING_UP = False

    def plan(self) -> Plan | Reason:
        name = dig(self.spec, "runtimeRef", "name") or ""
        local = dig(self.spec, "runtimeRef", "kind") == "TrainingRuntime"
        ref = f"trainingruntime/{self.namespace}/{name}" if local else f"clustertrainingruntime/{name}"
        runtime = self.cluster.find(ref)
        return self._plan_from(runtime.spec) if runtime else self.lacks_template(ref)

    def _plan_from(self, runtime: Body) -> Plan:
        roles: dict[str, Role] = {}
        pods = []
        gang = self.name if dig(runtime, "podGroupPolicy", "volcano") is not None else None
        for job in dig(runtime, "template", "spec", "replicatedJobs") or []:
            template, count = self._pods_of(job, runtime.get("mlPolicy"))
            pods.append((template, count))
            prefixes = [f"{self.name}-{job['name']}-{copy}" for copy in range(given(job.get("replicas"), 1))]
            earlier = [
                (one.get("status"), roles[one["name"]])
                for one in job.get("dependsOn") or []
                if one.get("name") in roles
            ]
            labels = {self.NAME_LABEL: self.name, "jobset.sigs.k8s.io/replicatedjob-name": job["name"]}
            roles[job["name"]] = Role(
                [generated(f"{prefix}-{index}", 1)[0] for prefix in prefixes for index in range(count)],
                with_restart_policy(
                    member(template, gang, None, labels), dig(template, "spec", "restartPolicy") or "OnFailure"
                ),
                "retry",
                after_running=tuple(role for status, role in earlier if status != "Complete"),
                after_success=tuple(role for status, role in earlier if status == "Complete"),
            )
        classes = [name for template, _ in pods if (name := dig(template, "spec", "priorityClassName"))]
        annotated = [runtime.get("template"), {"metadata": self.spec}, *self._job_set_patches()]
        queues = [queue for holder in annotated if (queue := dig(holder, "metadata", "annotations", QUEUE_ANNOTATION))]
        group = {
            "minMember": sum(count for _, count in pods),
            "minResources": gang_resources(pods, partial(stated_total, side="requests")),
            "queue": queues[-1] if queues else None,
            "priorityClassName": classes[-1] if classes else None,
            "networkTopology": dig(runtime, "podGroupPolicy", "volcano", "networkTopology"),
        }
        deciding = dig(runtime, "template", "spec", "successPolicy", "targetReplicatedJobs") or roles
        return Plan(
            groups={gang: group_body(group)} if gang else {},
            roles=list(roles.values()),
            completes_with=tuple(pod for name, role in roles.items() if name in deciding for pod in role.names),
            suspended=bool(self.spec.get("suspend")),
            retry_limit=6,
            deadline=self.spec.get("activeDeadlineSeconds"),
            clean="Running",
            keeps_groups=True,
        )

    def _pods_of(self, job: Body, policy: Body | None) -> tuple[Body, int]:
        template = dig(job, "template", "spec", "template") or {}
        for patch in self._pod_patches(job["name"]):
            placement = {key: value for key, value in (patch.get("spec") or {}).items() if key in _PLACEMENT}
            if added := dig(patch, "spec", "volumes"):
                volumes = [*(dig(template, "spec", "volumes") or []), *added]
                placement["volumes"] = list({volume.get("name"): volume for volume in volumes}.values())
            template = merge_patch(template, {"metadata": patch.get("metadata") or {}, "spec": placement})
        count = given(dig(job, "template", "spec", "parallelism"), 1)
        trains = dig(job, "template", "metadata", "labels", _STEP_LABEL) == "trainer"
        nodes = given(dig(self.spec, "trainer", "numNodes"), given(dig(policy, "numNodes"), 1))
        if (mpi := dig(policy, "mpi")) is not None:
            launcher_trains = bool(mpi.get("runLauncherAsNode"))
            count = max(1, nodes - launcher_trains) if job["name"] == _NODE else count
            trains = job["name"] == _NODE or (trains and launcher_trains)
        elif trains:
            count = nodes
        if trains and (resources := dig(self.spec, "trainer", "resourcesPerNode")):
            containers = [
                merge_patch(container, {"resources": resources}) if container["name"] == _NODE else container
                for container in dig(template, "spec", "containers") or []
            ]
            template = merge_patch(template, {"spec": {"containers": containers}})
        return template, count

    def _job_set_patches(self) -> list[Body]:
        return [dig(patch, "trainingRuntimeSpec", "template") or {} for patch in self.spec.get("runtimePatches") or []]

    def _pod_patches(self, job: str) -> list[Body]:
        overrides = self.spec.get("podTemplateOverrides") or []
        patched_jobs = [one for patch in self._job_set_patches() for one in dig(patch, "spec", "replicatedJobs") or []]
        return [
            *(one for one in overrides if {"name": job} in (one.get("targetJobs") or [])),
            *(dig(one, "template", "spec", "template") or {} for one in patched_jobs if one["name"] == job),
        ]
