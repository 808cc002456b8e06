"""SparkApplication, after Kubeflow's Spark operator and what Spark itself asks for each pod."""

import contextlib
import re
from collections import defaultdict
from decimal import Decimal

from scheduler_core.controllers.operators.base import OperatorWorkload
from scheduler_core.controllers.operators.plan import Plan, Role, member, numbered, with_restart_policy
from scheduler_core.controllers.volcano.podgroups import group_body
from scheduler_core.model.objects import Body, dig, given, merge_patch
from scheduler_core.model.resources import format_quantity, parse_quantity

_MIB = 2**20
_LEAST_OVERHEAD = 384  # MiB
_POD_FIELDS = (
    *("nodeSelector", "affinity", "tolerations", "initContainers", "schedulerName", "priorityClassName"),
    "terminationGracePeriodSeconds",
)


class SparkApplication(OperatorWorkload):
    CONTROLLER = "spark-operator"
    NAME_LABEL = "sparkoperator.k8s.io/app-name"

    def plan(self) -> Plan:
        spec, options = self.spec, self.spec.get("batchSchedulerOptions") or {}
        executors = self._executor_count()
        has_driver = spec.get("mode") != "client"
        group = {
            "minMember": 1,  # the driver has to run before there are any executors
            "minResources": options.get("resources") or self._min_resources(int(has_driver), executors),
            "queue": options.get("queue"),
            "priorityClassName": options.get("priorityClassName"),
        }
        names = [dig(spec, "driver", "podName") or f"{self.name}-driver"] if has_driver else []
        driver = Role(names, self._pod("driver"), "fail")
        workers = Role(
            numbered(f"{self.name}-exec", executors, 1), self._pod("executor"), "replace", after_running=(driver,)
        )
        return Plan(
            {f"spark-{self.name}-pg": group_body(group)},
            [driver, workers],
            completes_with=tuple(names),
            suspended=bool(spec.get("suspend")),
            time_to_live=spec.get("timeToLiveSeconds"),
            clean="Running",
        )

    def _executor_count(self) -> int:
        instances, dynamic = dig(self.spec, "executor", "instances"), self.spec.get("dynamicAllocation") or {}
        if dynamic.get("enabled"):
            return int(max(instances or 0, dynamic.get("initialExecutors") or 0, dynamic.get("minExecutors") or 0))
        return int(given(instances, 2))

    def _min_resources(self, drivers: int, executors: int) -> dict[str, str]:
        """The operator reads Java's sizes as Kubernetes quantities: `512m` is half a byte, and `4g` is left out."""
        totals: defaultdict[str, Decimal] = defaultdict(Decimal)
        for role, count, cpu_fields in (
            ("driver", drivers, ("cores", "coreLimit")),
            ("executor", executors, ("coreRequest", "cores", "coreLimit")),
        ):
            pod = self.spec.get(role) or {}
            cpu = next((pod[field] for field in cpu_fields if field in pod), None)
            for resource, amount in ("cpu", cpu), ("memory", pod.get("memory")), ("memory", pod.get("memoryOverhead")):
                with contextlib.suppress(ValueError):
                    added = parse_quantity(amount) * count
                    totals[resource] += added
        return {
            resource: format_quantity(resource, int(total)) if total % 1 == 0 else f"{total * 1000:.0f}m"
            for resource, total in totals.items()
        }

    def _pod(self, role: str) -> Body:
        pod = self.spec.get(role) or {}
        memory = f"{self._memory(role, pod)}Mi"
        gpus = {pod["gpu"]["name"]: str(pod["gpu"]["quantity"])} if dig(pod, "gpu", "quantity") else {}
        limits = {"memory": memory} | gpus | ({"cpu": pod["coreLimit"]} if "coreLimit" in pod else {})
        requests = {"cpu": pod.get("coreRequest") or str(pod.get("cores") or 1), "memory": memory}
        main = {
            "name": f"spark-kubernetes-{role}",
            "image": pod.get("image") or self.spec.get("image"),
            "resources": {"requests": requests, "limits": limits},
        }
        template = pod.get("template") or {}
        stated = {"nodeSelector": self.spec.get("nodeSelector")} if "nodeSelector" in self.spec else {}
        stated |= {field: pod[field] for field in _POD_FIELDS if field in pod}
        stated["containers"] = [main, *(dig(template, "spec", "containers") or [])[1:], *pod.get("sidecars", [])]
        metadata = {key: pod[key] for key in ("labels", "annotations") if key in pod}
        template = merge_patch(template, {"metadata": metadata, "spec": stated})
        labels = {self.NAME_LABEL: self.name, "spark-role": role}
        body = member(template, f"spark-{self.name}-pg", None, labels, self.spec.get("batchScheduler"))
        return with_restart_policy(body, "Never")

    def _memory(self, role: str, pod: Body) -> int:
        """In MiB: the heap, and an overhead that is a larger share outside the JVM."""

        def setting(field: str) -> int | None:
            text = pod.get(field) or dig(self.spec, "sparkConf", f"spark.{role}.{field}")
            size = _java_size(text) if text else None
            if text and size is None:
                self.not_simulated(
                    f"{role}.{field}", f"{text} is not a size such as 512m or 4g, so Spark's default counts"
                )
            return size

        heap = given(setting("memory"), 1024)
        share = Decimal("0.4" if self.spec.get("type") in ("Python", "R") else "0.1")
        with contextlib.suppress(ValueError):
            share = parse_quantity(self.spec.get("memoryOverheadFactor"))
        return int(heap + given(setting("memoryOverhead"), max(int(heap * share), _LEAST_OVERHEAD)))


def _java_size(text: str) -> int | None:
    match = re.fullmatch(r"(\d{1,12})(?:([kmgt])b?)?", text.strip().lower())
    return match and int(match[1]) * 1024 ** ("kmgt".index(match[2] or "m") + 1) // _MIB
