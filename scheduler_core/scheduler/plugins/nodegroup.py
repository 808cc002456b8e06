"""The nodegroup plugin: a queue names the groups of nodes that its jobs may use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import orjson

from scheduler_core.model import codes
from scheduler_core.model.objects import Queue
from scheduler_core.model.resources import Resources, parse_resources
from scheduler_core.model.specs import PREFERRED, REQUIRED
from scheduler_core.scheduler.cache.arrays import Indices, Scores
from scheduler_core.scheduler.cache.jobs import Task, total_request
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.statuses import HOLDING
from scheduler_core.scheduler.placement.refusals import Refusal
from scheduler_core.scheduler.plugin import Argument, Plugin

_GROUP_LABEL = "volcano.sh/nodegroup-name"
_LIMITS = "volcano.sh/nodegroup-resource-limits"


class Affinity(NamedTuple):
    required: list[str]
    preferred: list[str]
    forbidden: list[str]
    avoided: list[str]

    @property
    def allowed(self) -> list[str]:
        """A group that is only avoided may be used even if it is forbidden too."""
        wanted = [group for group in self.required + self.preferred if group not in self.forbidden]
        return sorted({*wanted, *self.avoided})


class NodeGroup(Plugin):
    """Confines each queue to the node groups in its spec.affinity."""

    name = "nodegroup"
    ARGUMENTS = (
        Argument("strict", "bool", True, "If off, a queue without affinity may use the nodes that are in no group."),
        Argument("enablePreferredOrder", "bool", False, "Score preferred groups by their place in the list."),
    )
    FLAGS = ("enableHierarchy",)

    def joins(self, stage: str) -> bool:
        policies = self.ledger.policies.for_plugins
        if stage == "static_filter":
            return policies.nodegroup_queue_from_podgroup
        if stage == "filter":
            return policies.nodegroup_resource_limits or not policies.nodegroup_queue_from_podgroup
        return super().joins(stage)

    def layout_changed(self) -> None:
        self._policies = self.ledger.policies.for_plugins
        self._queues = {info.name: info.queue for info in self.ledger.queues}
        self._scores: dict[QueueInfo, Scores] = {}

    def static_filter(self, task: Task) -> Sequence[Refusal]:
        affinity = self._affinity(task.job.queue.queue)
        groups = self.ledger.nodes.facts.label_values(_GROUP_LABEL)
        grouped = np.array([group is not None for group in groups], np.bool_)
        allowed = affinity.allowed
        facts: codes.NodeGroups = {"queue": task.job.queue.ref, "nodeGroups": allowed}
        refusals = []
        if self.arguments["strict"] or any(affinity):
            refusals.append(Refusal.of(~grouped, codes.NO_NODE_GROUP(facts), "node group label not found"))
        if any(affinity):
            others = grouped & np.array([group not in allowed for group in groups], np.bool_)
            message = "node does not satisfy the node group affinity"
            refusals.append(Refusal.of(others, codes.OTHER_NODE_GROUP(facts), message))
        else:
            message = "node group affinity not specified"
            refusals.append(Refusal.of(grouped, codes.QUEUE_HAS_NO_NODE_GROUP(facts), message))
        return [refusal for refusal in refusals if refusal.nodes.any()]

    def filter(self, task: Task) -> Sequence[Refusal]:
        refusals: list[Refusal] = []
        if not self._policies.nodegroup_queue_from_podgroup and _names_queue(task):
            refusals += self.static_filter(task)
        if self._has_limits(task):
            refusals += self._at_limits(task)
        return refusals

    def filter_is_steady(self, task: Task) -> bool:
        return not self._has_limits(task)

    def _has_limits(self, task: Task) -> bool:
        return self._policies.nodegroup_resource_limits and bool(task.job.queue.queue.annotations.get(_LIMITS))

    def _at_limits(self, task: Task) -> Iterator[Refusal]:
        queue, nodes = task.job.queue, self.ledger.nodes
        if (limits := _read_limits(queue.queue.annotations[_LIMITS])) is None:
            unreadable = codes.NODE_GROUP_LIMIT({"queue": queue.ref, "resource": None})
            yield Refusal.of(nodes.everywhere(), unreadable, "node group resource limit annotation invalid")
            return
        groups = nodes.facts.label_values(_GROUP_LABEL)
        for group, most in limits.items():
            members = [index for index, name in enumerate(groups) if name == group]
            ours = (one for index in members for one in nodes.tasks[index] if one.job.queue_info is queue)
            held = total_request([task, *(one for one in ours if one.counts_as in HOLDING)])
            if members and (name := next((name for name in most if held.get(name, 0) > most[name]), None)):
                full = codes.NODE_GROUP_LIMIT({"queue": queue.ref, "resource": name})
                yield Refusal.of(nodes.mask(members), full, "node group resource limit exceeded")

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        if not (self._policies.nodegroup_queue_from_podgroup or _names_queue(task)):
            return None
        queue = task.job.queue
        if queue not in self._scores:
            affinity, groups = self._affinity(queue.queue), self.ledger.nodes.facts.label_values(_GROUP_LABEL)
            by_group = {group: self._group_score(affinity, group) for group in set(groups)}
            self._scores[queue] = np.array([by_group[group] for group in groups], np.float64)
        return self._scores[queue][candidates]

    def _group_score(self, affinity: Affinity, group: str | None) -> float:
        if group in affinity.avoided:
            return -1
        places: dict[str | None, int] = {name: place for place, name in enumerate(affinity.preferred)}
        preference = 0.0
        if group in places:
            behind = places[group] if self.arguments["enablePreferredOrder"] else 0
            preference = 50 * (len(places) - behind) / len(places)
        return 100 * (group in affinity.required) + preference

    def _affinity(self, queue: Queue) -> Affinity:
        """With enableHierarchy, a queue that states none takes its nearest ancestor's."""
        seen = {"root"}
        while self.flags.get("enableHierarchy") and queue.affinity is None and queue.name not in seen:
            seen.add(queue.name)
            queue = self._queues.get(queue.parent or "root", queue)
        stated = queue.affinity or {}
        wanted, unwanted = stated.get("nodeGroupAffinity") or {}, stated.get("nodeGroupAntiAffinity") or {}
        return Affinity(
            wanted.get(REQUIRED) or [],
            wanted.get(PREFERRED) or [],
            unwanted.get(REQUIRED) or [],
            unwanted.get(PREFERRED) or [],
        )


def _names_queue(task: Task) -> bool:
    labels, annotations = task.pod.template.labels, task.pod.template.annotations
    key = "volcano.sh/queue-name"
    return bool(labels.get(key, annotations.get(key, annotations.get(f"scheduling.{key}"))))


def _read_limits(text: str) -> dict[str, Resources] | None:
    """By node group. None if Volcano cannot read them."""
    try:
        stated = orjson.loads(text)
        if isinstance(stated, dict) and all(isinstance(limits, dict | None) for limits in stated.values()):
            return {group: parse_resources(limits) for group, limits in stated.items()}
    except ValueError:
        pass
    return None
