"""SparkApplication, after Kubeflow's Spark operator."""

import contextlib
from collections import defaultdict
from decimal import Decimal

from scheduler_core.controllers.operators.base import OperatorWorkload
from scheduler_core.controllers.operators.plan import Plan, Role, member, numbered
from scheduler_core.controllers.volcano.podgroups import group_body
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, Object, dig, given, merge_patch
from scheduler_core.model.pods import GROUP_ANNOTATION, VOLCANO_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import format_quantity, parse_quantity
from scheduler_core.model.spark import SparkSettings, with_defaults

_POD_FIELDS = ("affinity", "tolerations", "initContainers", "priorityClassName", "terminationGracePeriodSeconds")
_OWN_POD_GROUP = "spark.kubernetes.scheduler.volcano.podGroupTemplateFile"


class SparkApplication(OperatorWorkload):
    CONTROLLER = "spark-operator"
    NAME_LABEL = "sparkoperator.k8s.io/app-name"

    def restore(self, status: Body) -> None:
        super().restore(status)
        self._attempts: int = status.get("executionAttempts") or 1
        self._submitted = self.server.moment(status.get("lastSubmissionAttemptTime"), self.created)
        self._submitted_spec = self.spec
        self._driver_lost: Reason | None = None
        self._rerun_at: int | None = None

    @property
    def _driver_name(self) -> str:
        return dig(self.spec, "driver", "podName") or f"{self.name}-driver"

    def plan(self) -> Plan:
        spec, settings = self.spec, SparkSettings(self.spec)
        has_driver = spec.get("mode") != "client"
        names_its_own = GROUP_ANNOTATION in (dig(spec, "driver" if has_driver else "executor", "annotations") or {})
        makes_group = spec.get("batchScheduler") == VOLCANO_SCHEDULER and not names_its_own
        group = f"spark-{self.name}-pg" if makes_group else None
        driver = Role([self._driver_name] * has_driver, self._pod(settings, "driver", group), "fail")
        names = numbered(f"{self.name}-exec", settings.executors, 1)
        executors = Role(names, self._pod(settings, "executor", group), "replace", after_running=(driver,))
        for name, wrong in settings.unreadable.items():
            self.not_simulated(name, f"{wrong}, so Spark's default counts")
        if any(".volumes.persistentVolumeClaim." in name for name in spec.get("sparkConf") or ()):
            self.not_simulated("a persistentVolumeClaim in sparkConf", "the pods run without it")
        if _OWN_POD_GROUP in (spec.get("sparkConf") or {}):
            self.not_simulated(_OWN_POD_GROUP, "Spark makes no PodGroup from that file")
        return Plan(
            {group: self._group(has_driver)} if group else {},
            [driver, executors],
            completes_with=tuple(driver.names),
            suspended=bool(spec.get("suspend")),
            time_to_live=spec.get("timeToLiveSeconds"),
            clean="Running",
        )

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        is_driver = dependent.kind == "pod" and dependent.name == self._driver_name
        if is_driver and event == "removed" and not self.deleted_it(dependent):
            causes = (dependent.reason,) if dependent.reason else ()
            self._driver_lost = codes.DRIVER_LOST(self.CONTROLLER, {"pod": dependent.ref}, causes)
        super().on_dependent_event(dependent, event)

    def follow(self, plan: Plan, edited: bool) -> None:
        if edited and self.spec | {"suspend": None} != self._submitted_spec | {"suspend": None}:
            self._attempts = 0
            self._submit_again()
        if self._rerun_at is not None and not plan.suspended:
            if self.cluster.now < self._rerun_at:
                return
            self._submit_again()
        super().follow(plan, edited)

    def failure(self, plan: Plan) -> Reason | None:
        return self._driver_lost or super().failure(plan)

    def finish(self, plan: Plan, state: str, *failure: Reason) -> None:
        """Each retry waits longer, counted from the last submission."""
        policy = self.spec.get("restartPolicy") or {}
        may_retry = policy.get("type") == "OnFailure" and self._attempts <= given(policy.get("onFailureRetries"), -1)
        if policy.get("type") != "Always" and not (failure and may_retry):
            super().finish(plan, state, *failure)
            return
        interval = given(policy.get("onFailureRetryInterval"), 5) * SECOND if failure else 0
        self._rerun_at = max(self.cluster.now, self._submitted + interval * self._attempts)
        self._delete_all()
        self.show("Pending", codes.BACKING_OFF(self.CONTROLLER, {"failures": self._attempts, "until": self._rerun_at}))
        self.set_timer("rerun", self._rerun_at, self.wake)

    def _submit_again(self) -> None:
        self._delete_all()
        self.cancel_timer("rerun")
        self._attempts += 1
        self._submitted, self._submitted_spec = self.cluster.now, self.spec
        self._driver_lost = self._rerun_at = None

    def _delete_all(self) -> None:
        self.delete_pods(list(self.pods.values()), codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))

    def _group(self, has_driver: bool) -> Body:
        options = self.spec.get("batchSchedulerOptions") or {}
        spec = {
            "minMember": 1,  # the driver has to run before there are any executors
            "minResources": options.get("resources") or _min_resources(with_defaults(self.spec), has_driver),
            "queue": options.get("queue"),
            "priorityClassName": options.get("priorityClassName"),
        }
        return group_body(spec)

    def _pod(self, settings: SparkSettings, role: str, group: str | None) -> Body:
        pod = self.spec.get(role) or {}
        main = {
            "name": f"spark-kubernetes-{role}",
            "image": pod.get("image") or self.spec.get("image") or "spark",
            "resources": settings.resources(role),
        }
        template = pod.get("template") or {}
        stated = {field: pod[field] for field in _POD_FIELDS if field in pod} | {"restartPolicy": "Never"}
        stated |= {"nodeSelector": selector} if (selector := settings.node_selector(role)) else {}
        mounted = {mount.get("name") for mount in pod.get("volumeMounts") or []}
        if volumes := [volume for volume in self.spec.get("volumes") or [] if volume.get("name") in mounted]:
            stated["volumes"] = [*(dig(template, "spec", "volumes") or []), *volumes]
        stated["containers"] = [main, *(dig(template, "spec", "containers") or [])[1:], *pod.get("sidecars", [])]
        template = merge_patch(template, {"metadata": settings.metadata(role), "spec": stated})
        labels = {self.NAME_LABEL: self.name, "spark-role": role}
        return member(template, group, None, labels, settings.scheduler_name(role))


def _min_resources(spec: Body, has_driver: bool) -> dict[str, str]:
    """The operator overlooks sparkConf, and reads Java's sizes as quantities: `512m` is half a byte, `4g` nothing."""
    instances, dynamic = spec["executor"].get("instances"), spec.get("dynamicAllocation") or {}
    floors = (instances, dynamic.get("initialExecutors"), dynamic.get("minExecutors"))
    executors = max(count or 0 for count in floors) if dynamic.get("enabled") else given(instances, 2)
    totals: defaultdict[str, Decimal] = defaultdict(Decimal)
    for pod, count, cpu_fields in (
        (spec["driver"], int(has_driver), ("cores", "coreLimit")),
        (spec["executor"], executors, ("coreRequest", "cores", "coreLimit")),
    ):
        if cpu := [pod[field] for field in cpu_fields if field in pod]:
            totals["cpu"] += parse_quantity(cpu[0]) * count
        with contextlib.suppress(ValueError):  # the overhead counts only beside a heap that can be read
            for field in ("memory", "memoryOverhead"):
                amount = parse_quantity(pod.get(field))
                totals["memory"] += amount * count
    return {
        resource: format_quantity(resource, int(total)) if total % 1 == 0 else f"{total * 1000:.0f}m"
        for resource, total in totals.items()
    }
