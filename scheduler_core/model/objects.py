"""What the API server stores. `body` is the admitted manifest: shared with copies and the log, so never modified."""

import hashlib
from typing import Any

from scheduler_core.model.payloads import NodeData, PodData, PodGroupData, QueueData, WorkloadData
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, natural_resources, parse_resources
from scheduler_core.model.specs import NetworkTopology, QueueAffinity, SubGroupPolicy, Taint

Body = dict[str, Any]

GROUP_PHASES = ("Pending", "Inqueue", "Running", "Unknown", "Completed")


def made_up_uid(ref: str, created: int) -> str:
    """Looks like a real one, and stays the same when something unrelated is edited."""
    digits = hashlib.blake2b(f"{ref}@{created}".encode(), digest_size=16).hexdigest()
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"


def merge_patch(target: Any, patch: Body) -> Body:
    """A JSON merge patch, on a copy that shares whatever the patch does not touch."""
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), value) if isinstance(value, dict) else value
    return merged


def dig(value: Any, *path: str | int) -> Any:
    """The field at that path, or None where any step of it is absent."""
    for key in path:
        if isinstance(value, dict):
            value = value.get(key)
        elif isinstance(value, list) and isinstance(key, int) and key < len(value):
            value = value[key]
        else:
            return None
    return value


def given(value: Any, default: Any) -> Any:
    """For fields whose zero is not their default."""
    return default if value is None else value


class Object:
    __slots__ = ("body", "created", "key", "kind", "name", "namespace", "owner", "reason", "state")

    def __init__(
        self, kind: str, namespace: str, name: str, body: Body, created: int, state: str, owner: str | None = None
    ) -> None:
        self.kind, self.namespace, self.name = kind, namespace, name
        self.key = f"{namespace}/{name}" if namespace else name
        self.created = created  # negative for what a dump brought
        self.state = state
        self.owner = owner  # a reference, such as vcjob/default/train
        self.reason: Reason | None = None
        self.read(body)

    def read(self, body: Body) -> None:
        """Takes a new manifest. Subclasses parse their fields here."""
        self.body = body

    def summary(self) -> PodData | PodGroupData | QueueData | NodeData | WorkloadData:
        """What readers of the changes get without opening the manifest."""
        return WorkloadData()

    @property
    def ref(self) -> str:
        return f"{self.kind}/{self.key}"

    @property
    def job_part(self) -> str:
        """A reference that leads to its job, also after it has gone."""
        return self.ref

    @property
    def uid(self) -> str:
        return self.metadata.get("uid") or made_up_uid(self.ref, self.created)

    @property
    def is_dumped(self) -> bool:
        return "uid" in self.metadata

    @property
    def metadata(self) -> Body:
        return self.body.get("metadata") or {}

    @property
    def spec(self) -> Body:
        return self.body.get("spec") or {}

    @property
    def labels(self) -> dict[str, str]:
        return self.metadata.get("labels") or {}

    @property
    def annotations(self) -> dict[str, str]:
        return self.metadata.get("annotations") or {}

    def __repr__(self) -> str:
        return f"<{self.ref} {self.state}>"


class Node(Object):
    """Its state is Ready, NotReady or Cordoned; it can be the last two at once, so ask the flags."""

    __slots__ = ("allocatable", "ready", "unschedulable")

    def __init__(self, name: str, body: Body, created: int) -> None:
        super().__init__("node", "", name, body, created, "Ready")

    def read(self, body: Body) -> None:
        self.body = body
        status = body.get("status") or {}
        self.allocatable: Resources = parse_resources(status.get("allocatable") or status.get("capacity"))
        self.allocatable.setdefault("pods", 110)
        conditions = status.get("conditions") or []
        self.ready = all(str(c.get("status")) == "True" for c in conditions if c.get("type") == "Ready")
        self.unschedulable = bool(self.spec.get("unschedulable"))
        self.state = "NotReady" if not self.ready else "Cordoned" if self.unschedulable else "Ready"

    @property
    def labels(self) -> dict[str, str]:
        return {"kubernetes.io/hostname": self.name} | super().labels

    @property
    def conditions(self) -> dict[str, Body]:
        """Those that its manifest states, by type."""
        return {one.get("type"): one for one in dig(self.body, "status", "conditions") or ()}

    @property
    def capacity(self) -> Resources:
        return parse_resources(dig(self.body, "status", "capacity"))

    @property
    def image_sizes(self) -> dict[str, int]:
        images = dig(self.body, "status", "images") or ()
        return {name: int(image.get("sizeBytes") or 0) for image in images for name in image.get("names") or ()}

    @property
    def taints(self) -> list[Taint]:
        return self.spec.get("taints") or []

    def summary(self) -> NodeData:
        return {"allocatable": natural_resources(self.allocatable), "labels": self.labels}


class Queue(Object):
    """Its state is Open, Closing or Closed."""

    __slots__ = ("capability", "deserved", "guarantee", "parent", "priority", "reclaimable", "weight")

    def __init__(self, name: str, body: Body, created: int, state: str = "Open") -> None:
        super().__init__("queue", "", name, body, created, state)

    def read(self, body: Body) -> None:
        self.body = body
        spec = self.spec
        self.weight = int(spec.get("weight") or 1)
        self.priority = int(spec.get("priority") or 0)
        self.parent: str = spec.get("parent") or ""
        self.reclaimable = spec.get("reclaimable") is not False
        self.capability = parse_resources(spec.get("capability"))
        self.deserved = parse_resources(spec.get("deserved"))
        self.guarantee = parse_resources((spec.get("guarantee") or {}).get("resource"))

    @property
    def affinity(self) -> QueueAffinity | None:
        return self.spec.get("affinity")

    def summary(self) -> QueueData:
        return {
            "parent": self.parent,
            "weight": self.weight,
            "priority": self.priority,
            "capability": natural_resources(self.capability),
            "guarantee": natural_resources(self.guarantee),
        }


class PodGroup(Object):
    """Its state is its phase: Pending, Inqueue, Running, Unknown or Completed."""

    __slots__ = (
        "message",
        "min_member",
        "min_resources",
        "min_task_member",
        "network_topology",
        "priority_class",
        "queue",
        "subgroup_policies",
    )

    def __init__(
        self, namespace: str, name: str, body: Body, created: int, state: str = "Pending", owner: str | None = None
    ) -> None:
        super().__init__("podgroup", namespace, name, body, created, state, owner)
        self.message: str | None = None  # of its Unschedulable condition, which the scheduler sets

    def read(self, body: Body) -> None:
        self.body = body
        spec = self.spec
        self.queue: str = spec.get("queue") or "default"
        self.priority_class: str = spec.get("priorityClassName") or ""
        self.min_member = int(spec.get("minMember") or 0)
        self.min_task_member = {task: int(count) for task, count in (spec.get("minTaskMember") or {}).items()}
        self.network_topology: NetworkTopology | None = spec.get("networkTopology")
        self.subgroup_policies: list[SubGroupPolicy] = spec.get("subGroupPolicy") or []
        minimum = spec.get("minResources")
        self.min_resources: Resources | None = None if minimum is None else parse_resources(minimum)

    def summary(self) -> PodGroupData:
        plain = {
            resource: amount
            for resource, amount in (self.min_resources or {}).items()
            if not resource.startswith(("requests.", "limits.", "count/"))
        }
        return {"queue": self.queue, "minMember": self.min_member, "minResources": natural_resources(plain)}
