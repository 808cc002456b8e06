"""What a PodGroup asked of the cluster, and what the scheduler said was in its way."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from scheduler_core.analysis.outcomes.levels import SLACK, Levels
from scheduler_core.history.needs import Mask
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.history.usage import Amounts, requested_by
from scheduler_core.model import codes, fields
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.reasons import Reason
from scheduler_core.model.specs import REQUIRED

_OF_THE_NODE = {
    code.name
    for code in (
        codes.INSUFFICIENT,
        codes.REFUSED_EARLIER,
        codes.CORDONED,
        codes.SELECTOR,
        codes.TAINT,
        codes.POD_COUNT,
    )
}
_AMONG_PODS = {
    code.name
    for code in (codes.HOST_PORT, codes.POD_AFFINITY, codes.POD_ANTI_AFFINITY, codes.OTHERS_ANTI_AFFINITY, codes.SPREAD)
}


class Obstacle(Enum):
    """Those that have to do with room. A closed queue or a missing action is none."""

    NODES = auto()
    TOPOLOGY = auto()
    OVERCOMMIT = auto()
    DESERVED = auto()
    QUEUE_LIMIT = auto()
    TERMINATING = auto()


class Hold(NamedTuple):
    """A stretch in which one obstacle held back the same number of a PodGroup's pods."""

    began: int
    ended: int | None
    obstacle: Obstacle
    missing: int | None  # how many more pods it took to go on; None for the whole minimum
    runs: bool  # it has its minimum
    reason: Reason[Any]


@dataclass(frozen=True, eq=False)
class Demand:
    pods: int  # its minimum
    total: Amounts  # what those request
    largest: Amounts  # of each resource, the most that one pod requests
    rules: tuple[str, ...]  # equal for two that have the same `nodes`
    nodes: Mask  # those that its selectors and tolerations allow
    knows_nodes: bool  # no other filter, such as a volume's zone, has ruled out any of them
    needs_only_room: bool  # nor does it matter where other pods are

    @property
    def is_uniform(self) -> bool:
        return all(abs(amount * self.pods - self.total.get(name, 0)) < SLACK for name, amount in self.largest.items())

    def of(self, hold: Hold) -> Amounts:
        if hold.missing is None or hold.missing >= self.pods > 1:
            return self.total
        return {resource: amount * hold.missing for resource, amount in self.largest.items()}


def holds_of(reasons: Sequence[tuple[int, Reason | None]]) -> list[Hold]:
    holds: list[Hold] = []
    for (at, reason), ended in zip(reasons, [*(at for at, _ in reasons[1:]), None], strict=False):
        missing, first, runs = None, reason, codes.EXTRA_PODS_WAIT.matches(reason)
        if codes.is_one_of(reason, codes.GANG_WAITS, codes.EXTRA_PODS_WAIT) and reason.causes:
            first, started = reason.causes[0], reason.facts["started"]
            missing = max(reason.facts["minimum"] - started, 1) if started else None
        if at == ended or not first or not (obstacle := _obstacle(first)):
            continue
        if holds and holds[-1][1:5] == (at, obstacle, missing, runs):
            holds[-1] = holds[-1]._replace(ended=ended)
        else:
            holds.append(Hold(at, ended, obstacle, missing, runs, first))
    return holds


def joined(holds: Iterable[Hold], obstacles: Collection[Obstacle]) -> list[Hold]:
    """Those by these obstacles, as one where they follow each other."""
    found: list[Hold] = []
    for hold in (hold for hold in holds if hold.obstacle in obstacles):
        if found and (found[-1].ended, found[-1].missing) == (hold.began, hold.missing):
            found[-1] = found[-1]._replace(ended=hold.ended)
        else:
            found.append(hold)
    return found


def _obstacle(reason: Reason[Any]) -> Obstacle | None:
    category = codes.category_of(reason)
    if category is codes.Category.NO_ROOM:
        return Obstacle.NODES if codes.NO_NODE_FITS.matches(reason) else Obstacle.TOPOLOGY
    if codes.CLUSTER_OVERCOMMITTED.matches(reason):
        return Obstacle.OVERCOMMIT
    if category in (codes.Category.ENQUEUE_LIMIT, codes.Category.QUEUE_SHARE):
        return Obstacle.DESERVED if reason.facts.get("limitFrom", "deserved") == "deserved" else Obstacle.QUEUE_LIMIT
    return Obstacle.TERMINATING if category is codes.Category.HELD else None


def demand_of(
    state: State, levels: Levels, group: Record, pods: Sequence[Record], reasons: Sequence[Reason]
) -> Demand | None:
    """`pods` are those that it has had. None where neither they nor its owner's manifest tell what it needs."""
    minimum = max(group.data["minMember"], 1)
    templates = [state.template(pod) for pod in {pod.data["manifest"]: pod for pod in pods}.values()]
    # Most controllers make no pod until the PodGroup is enqueued.
    if not templates and (owner := state.recall(group.owner or "")):
        templates = list(fields.pod_templates(state.object(owner)))
    if not templates:
        return None
    largest: Amounts = {}
    for template in templates:
        largest |= {name: n for name, n in template.natural_request.items() if n > largest.get(name, 0)}
    total = requested_by(pods[:minimum]) if len(pods) >= minimum else group.data["minResources"]
    said = [one for reason in reasons for one in (reason, *reason.causes[:1])]
    filters = {nodes["cause"] for one in said if codes.NO_NODE_FITS.matches(one) for nodes in one.facts["groups"]}
    has_topology = any(map(codes.NO_HYPERNODE_FITS.matches, said))
    return Demand(
        minimum,
        {name: amount for name, amount in total.items() if amount and name != "pods"},
        largest,
        tuple(sorted({template.node_rules for template in templates})),
        reduce(np.logical_and, map(levels.usable, templates)),
        knows_nodes=filters <= _OF_THE_NODE | _AMONG_PODS,
        needs_only_room=filters <= _OF_THE_NODE and not has_topology and not any(map(_minds_other_pods, templates)),
    )


def rules_among_pods(reason: Reason) -> list[str]:
    """The scheduler's words for each rule about other pods that ruled out nodes."""
    groups = reason.facts["groups"] if codes.NO_NODE_FITS.matches(reason) else ()
    return [nodes["message"] for nodes in groups if nodes["cause"] in _AMONG_PODS]


def _minds_other_pods(template: PodTemplate) -> bool:
    spec = template.placement
    affinity = spec.get("affinity") or {}
    ports = (port for container in spec.get("containers") or () for port in container.get("ports") or ())
    return (
        any((terms or {}).get(REQUIRED) for terms in (affinity.get("podAffinity"), affinity.get("podAntiAffinity")))
        or any(one.get("whenUnsatisfiable") != "ScheduleAnyway" for one in spec.get("topologySpreadConstraints") or ())
        or any(port.get("hostPort") for port in ports)
    )
