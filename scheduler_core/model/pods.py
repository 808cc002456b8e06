"""Pods, and the template that pods of one shape share."""

from collections.abc import Callable, Iterable
from sys import intern
from typing import NamedTuple, cast

from scheduler_core.model.durations import SECOND, parse_duration
from scheduler_core.model.identity import content_key
from scheduler_core.model.objects import Body, Node, Object, dig
from scheduler_core.model.payloads import PodData
from scheduler_core.model.resizes import resized_spec
from scheduler_core.model.resources import (
    NaturalResources,
    Resources,
    add_resources,
    natural_resources,
    parse_quantity,
    parse_resources,
)
from scheduler_core.model.selectors import selects_node, untolerated_taints
from scheduler_core.model.specs import PodSpec

QUEUE_ANNOTATION = "scheduling.volcano.sh/queue-name"
GROUP_ANNOTATION = "scheduling.k8s.io/group-name"
ALLOCATION_GATE = "scheduling.volcano.sh/queue-allocation-gate"  # the gate, and the annotation that asks for it
TASK_KEY = "volcano.sh/task-spec"
VOLCANO_SCHEDULER, DEFAULT_SCHEDULER = "volcano", "default-scheduler"
UNSCHEDULABLE, SCHEDULABLE = "Unschedulable", "Schedulable"
ENDED = ("Succeeded", "Failed")
_SCORING_DEFAULTS = {"cpu": "100m", "memory": "200Mi"}
_PLACEMENT_FIELDS = (
    *("nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "hostNetwork"),
    *("resources", "overhead"),
)
CONTAINER_LISTS = ("containers", "initContainers")


def container_request(container: Body) -> Resources:
    """A limit stands in for a request that is not given."""
    resources = container.get("resources") or {}
    return parse_resources(resources.get("limits")) | parse_resources(resources.get("requests"))


def containers_total(spec: Body, amount_of: Callable[[Body], Resources]) -> Resources:
    """The larger of what runs together and what the hungriest init step needs."""
    running: Resources = {}
    for container in spec.get("containers") or []:
        add_resources(running, amount_of(container))
    if not spec.get("initContainers"):
        return running
    sidecars: Resources = {}
    peaks = [running]
    for container in spec["initContainers"]:
        amount = amount_of(container)
        peaks.append(add_resources(dict(sidecars), amount))
        if container.get("restartPolicy") == "Always":
            add_resources(sidecars, amount)
            add_resources(running, amount)
    return {resource: max(peak.get(resource, 0) for peak in peaks) for peak in peaks for resource in peak}


def pod_request(spec: Body) -> Resources:
    """What its containers need, unless the pod states its own total, plus the overhead."""
    total = containers_total(spec, container_request)
    if pod_level := spec.get("resources"):
        total = parse_resources(pod_level.get("limits")) | total | parse_resources(pod_level.get("requests"))
    return add_resources(total, parse_resources(spec.get("overhead")))


def qos_class(spec: Body) -> str:
    pairs = []
    for container in (*(spec.get("containers") or []), *(spec.get("initContainers") or [])):
        resources = container.get("resources") or {}
        for name in ("cpu", "memory"):
            limit = (resources.get("limits") or {}).get(name)
            pairs.append(((resources.get("requests") or {}).get(name, limit), limit))
    if not any(request or limit for request, limit in pairs):
        return "BestEffort"
    return (
        "Guaranteed"
        if all(limit and parse_quantity(request) == parse_quantity(limit) for request, limit in pairs)
        else "Burstable"
    )


def claim_names(pod_name: str, spec: Body) -> list[str]:
    """An ephemeral volume's claim is named after the pod."""
    names = (
        f"{pod_name}-{volume.get('name')}"
        if "ephemeral" in volume
        else dig(volume, "persistentVolumeClaim", "claimName")
        for volume in spec.get("volumes") or ()
    )
    return list(dict.fromkeys(filter(None, names)))


class Counting(NamedTuple):
    """How a scheduler adds up a pod's request. Older ones do not know all that Kubernetes does."""

    sidecars: bool = True  # or else they are init containers like any other
    pod_level: bool = True
    overhead_of_init_containers: bool = True
    resizes: bool = True

    def known_part(self, spec: Body) -> Body:
        if not self.sidecars:
            spec = spec | {
                "initContainers": [one | {"restartPolicy": None} for one in spec.get("initContainers") or ()]
            }
        if not self.pod_level:
            spec = spec | {"resources": None}
        if not self.overhead_of_init_containers and (overhead := spec.get("overhead")):
            containers = [*(spec.get("containers") or ()), {"resources": {"requests": overhead}}]
            spec = spec | {"containers": containers, "overhead": None}
        return spec


class PodTemplate:
    """A pod's `metadata` and `spec` after admission, parsed once for all pods that have them.

    It shares its request with one that is `alike`: whose spec is the same.
    """

    def __init__(self, body: Body, alike: "PodTemplate | None" = None) -> None:
        self.body = body
        metadata = body.get("metadata") or {}
        self.spec: Body = body.get("spec") or {}
        self.labels: dict[str, str] = metadata.get("labels") or {}
        self.annotations: dict[str, str] = metadata.get("annotations") or {}
        self.resized_spec = resized_spec(self.spec, body.get("status"))
        self.request: Resources = alike.request if alike else pod_request(self.resized_spec)
        self.natural_request: NaturalResources = alike.natural_request if alike else natural_resources(self.request)
        self.scheduler_name: str = self.spec.get("schedulerName") or DEFAULT_SCHEDULER
        self.scheduling_gates: list[str] = [gate.get("name", "") for gate in self.spec.get("schedulingGates") or ()]
        self.may_preempt = self.spec.get("preemptionPolicy") != "Never"
        self.priority_class: str | None = self.spec.get("priorityClassName")
        self.priority = int(self.spec.get("priority") or 0)
        self.task: str = self.annotations.get(TASK_KEY) or self.labels.get(TASK_KEY) or ""
        self.has_claims = "volumes" in self.spec and bool(claim_names("", self.spec))
        grace = self.spec.get("terminationGracePeriodSeconds")
        self.grace_period = (30 if grace is None else int(grace)) * SECOND

        hints = self.annotations
        run_for, stop_takes = hints.get("playground/run-for"), hints.get("playground/stop-takes", "0s")
        self.start_takes = parse_duration(hints.get("playground/start-takes", "0s"))
        self.run_for = None if run_for is None else parse_duration(run_for)
        named = {"never": None, "grace-period": self.grace_period}
        self.stop_takes = named[stop_takes] if stop_takes in named else parse_duration(stop_takes)
        self.exit_code = int(hints.get("playground/exit-code", 0))
        self.stop_exit_code = int(hints.get("playground/stop-exit-code", 0))
        self.loops = self.run_for is not None and self.restarts_after(self.exit_code)
        deadline = self.spec.get("activeDeadlineSeconds")
        self.deadline: int | None = max(0, deadline * SECOND - self.start_takes) if deadline else None  # once Running

    def restarts_after(self, exit_code: int) -> bool:
        policy = self.spec.get("restartPolicy") or "Always"
        return policy == "Always" or (policy == "OnFailure" and exit_code != 0)

    def ends_at(self, started: int, restarted: int) -> int | None:
        """When the pod ends, given the first and the latest start of its containers."""
        if self.deadline is not None and self.is_overdue(started, restarted):
            return started + self.deadline
        return None if self.run_for is None or self.loops else restarted + self.run_for

    def is_overdue(self, started: int, restarted: int) -> bool:
        """Whether activeDeadlineSeconds is what ends it."""
        if self.deadline is None:
            return False
        return self.run_for is None or self.loops or restarted + self.run_for > started + self.deadline

    @property
    def placement(self) -> PodSpec:
        return cast(PodSpec, self.spec)

    def placement_key(self) -> bytes:
        """Equal for two templates that ask the same of a node."""
        spec = self.spec
        containers = [
            (one.get("resources"), one.get("image"), one.get("ports"), one.get("restartPolicy"))
            for field in CONTAINER_LISTS
            for one in spec.get(field) or ()
        ]
        return content_key([self.request, containers, [spec.get(field) for field in _PLACEMENT_FIELDS]])

    def _counted_spec(self, counting: Counting) -> Body:
        return counting.known_part(self.resized_spec if counting.resizes else self.spec)

    def counted_request(self, counting: Counting) -> Resources:
        return pod_request(self._counted_spec(counting))

    def scored_request(self, counting: Counting) -> Resources:
        """Kubernetes scores a container that names no cpu or memory as if it had asked for a little."""

        def with_defaults(container: Body) -> Body:
            given, resources = container_request(container), container.get("resources") or {}
            missing = {name: amount for name, amount in _SCORING_DEFAULTS.items() if name not in given}
            return container | {"resources": resources | {"requests": missing | (resources.get("requests") or {})}}

        spec = self._counted_spec(counting)
        filled = {field: [with_defaults(one) for one in spec.get(field) or ()] for field in CONTAINER_LISTS}
        return pod_request(spec | filled) | (pod_request(spec) if spec.get("resources") else {})

    @property
    def wants_allocation_gate(self) -> bool:
        return self.annotations.get(ALLOCATION_GATE) == "true"

    @property
    def has_only_allocation_gate(self) -> bool:
        return self.scheduling_gates == [ALLOCATION_GATE]

    @property
    def node_name(self) -> str | None:
        return self.spec.get("nodeName") or None

    @property
    def states_stop_time(self) -> bool:
        return "playground/stop-takes" in self.annotations

    @property
    def states_stop_exit_code(self) -> bool:
        return "playground/stop-exit-code" in self.annotations

    def claim_names(self, pod_name: str) -> list[str]:
        return claim_names(pod_name, self.spec)

    @property
    def qos_class(self) -> str:
        return qos_class(self.spec)

    @property
    def has_resource_claims(self) -> bool:
        return bool(self.spec.get("resourceClaims"))

    @property
    def node_rules(self) -> str:
        """Equal for two templates that `may_use` the same nodes."""
        return repr([self.spec.get(field) for field in ("nodeSelector", "affinity", "tolerations")])

    def may_use(self, node: Node) -> bool:
        """Whether its selectors and tolerations allow that node."""
        selected = selects_node(self.spec, node.name, node.labels)
        return selected and not untolerated_taints(node.taints, self.spec.get("tolerations"))


class Pod(Object):
    """`phase` is what Kubernetes says; `state` is the task's status, which also knows Pipelined and Releasing."""

    __slots__ = (
        "bound_at",
        "deleted_at",
        "exit_code",
        "group",
        "node",
        "nominated_node",
        "own_labels",
        "phase",
        "ready",
        "restarts",
        "scheduled_reason",
        "started_at",
        "template",
    )

    def __init__(
        self,
        namespace: str,
        name: str,
        template: PodTemplate,
        created: int,
        owner: str | None = None,
        own_labels: dict[str, str] | None = None,
    ) -> None:
        self.template = template
        super().__init__("pod", namespace, name, template.body, created, "Pending", owner)
        self.own_labels = own_labels  # what sets it apart from its template, such as an index
        group = template.annotations.get(GROUP_ANNOTATION)
        self.group = intern(f"{namespace}/{group}") if group else None  # a PodGroup's key, which need not exist
        self.node = template.node_name
        self.nominated_node: str | None = None
        self.scheduled_reason: str | None = None  # of its PodScheduled condition, as last written
        self.phase = "Pending"
        self.exit_code: int | None = None
        self.ready = True  # once Running; false in a back-off, and on a node that is NotReady
        self.restarts = 0  # of each container
        self.bound_at = created if self.node else None
        self.started_at: int | None = None
        self.deleted_at: int | None = None  # when it was asked to go, not its deletionTimestamp

    def read(self, body: Body) -> None:
        self.body = body
        if body is not self.template.body:
            self.template = PodTemplate(body)

    @property
    def labels(self) -> dict[str, str]:
        return self.template.labels | self.own_labels if self.own_labels else self.template.labels

    @property
    def job_part(self) -> str:
        return f"podgroup/{self.group}" if self.group else self.owner or self.ref

    @property
    def claims(self) -> list[str]:
        """By NAMESPACE/NAME."""
        return [f"{self.namespace}/{name}" for name in self.template.claim_names(self.name)]

    @property
    def ephemeral_claims(self) -> dict[str, Body]:
        """Those of them that are made for it, each with its template."""
        volumes = (volume for volume in self.template.spec.get("volumes") or () if "ephemeral" in volume)
        return {f"{self.key}-{one.get('name')}": dig(one, "ephemeral", "volumeClaimTemplate") or {} for one in volumes}

    def status_from_phase(self) -> str:
        if self.phase in ENDED:
            return self.phase
        if self.deleted_at is not None:
            return "Releasing"
        return "Bound" if self.phase == "Pending" and self.node else self.phase

    def summary(self) -> PodData:
        template = self.template
        summary: PodData = {
            "group": self.group,
            "task": template.task,
            "request": template.natural_request,
            "phase": self.phase,
        }
        if self.node:
            summary["node"] = self.node
        if self.own_labels:
            summary["labels"] = self.own_labels
        if self.deleted_at is not None:
            summary["deleted"] = self.deleted_at
        if self.exit_code:
            summary["exitCode"] = self.exit_code
        if self.restarts:
            summary["restarts"] = self.restarts
        if self.started_at:
            summary["started"] = self.started_at
        if self.nominated_node:
            summary["nominated"] = self.nominated_node
        return summary


def restart_count(pods: Iterable[Pod]) -> int:
    """As controllers hold it against a limit: summed over the containers of the pods that have not ended."""
    return sum(pod.restarts * len(pod.spec.get("containers") or ()) for pod in pods if pod.phase not in ENDED)
