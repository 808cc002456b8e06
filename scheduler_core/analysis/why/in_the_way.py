"""Who and what is in a job's way, by name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scheduler_core.analysis.why.allocations import Allocations, Holder
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.room import SLACK, Room, passed_nodes
from scheduler_core.history.records import Record
from scheduler_core.model import codes
from scheduler_core.model.resources import is_extended, natural
from scheduler_core.model.selectors import matches_labels
from scheduler_core.wording.gangs import scarcest, with_pod_slot
from scheduler_core.wording.phrases import amount, amounts, are, figure, listed, plain_name, resource_noun
from scheduler_core.wording.placement import node_cause

_MOST_NAMED = 3
_OF_THE_NODE = (codes.TAINT, codes.HOST_PORT, codes.OTHERS_ANTI_AFFINITY, codes.POD_COUNT)  # not the pod's own choice


class Obstacle(NamedTuple):
    text: str  # a clause
    objects: tuple[str, ...]
    remedy: str = ""  # a verb: what, done to these nodes, gives the job room there
    nodes: Sequence[str] = ()


def obstacles(allocations: Allocations, blocker: Blocker, own: set[str], is_hopeless: bool) -> list[Obstacle]:
    """`own` are the references of the job that is asked about. If it is too large for a limit, nobody is to blame."""
    first = blocker.first
    if codes.NO_NODE_FITS.matches(first):
        return list(_on_nodes(allocations, first.facts, own))
    if is_hopeless:
        return []
    if codes.QUEUE_SHARE_SPENT.matches(first):
        resource = first.facts["resource"]
        return list(_holders(allocations.holding(first.facts["queue"], resource), resource, own))
    if codes.is_one_of(first, codes.QUEUE_FULL, codes.CLUSTER_OVERCOMMITTED):
        queue, resource = first.facts["queue"] if codes.QUEUE_FULL.matches(first) else None, first.facts["resource"]
        holding = allocations.holding_at_enqueue(queue, resource)
        return [*_holders(holding, resource, own), *_enqueued(allocations, queue, resource)]
    if codes.QUEUE_OVERUSED.matches(first):
        # A device is likelier to be the point than CPU or memory.
        spent = sorted(filter(first.facts["deserved"].get, first.facts["deserved"]), key=is_extended)[-1:]
        return [one for name in spent for one in _holders(allocations.holding(first.facts["queue"], name), name, own)]
    return []


def _holders(jobs: list[Holder], resource: str, own: set[str]) -> Iterator[Obstacle]:
    others = [job for job in jobs if job.ref not in own and job.can_end]
    for job in others[:_MOST_NAMED]:
        what = "pod" if job.ref.startswith("pod/") else "job"
        yield Obstacle(f"{what} {plain_name(job.ref)} holds {amount(resource, job.held[resource])}", (job.ref,))
    if rest := others[_MOST_NAMED:]:
        whom = f"{len(rest):,} more jobs hold" if rest[1:] else "1 more job holds"
        yield Obstacle(f"{whom} {figure(resource, sum(job.held[resource] for job in rest))}", ())


def _enqueued(allocations: Allocations, queue: str | None, resource: str) -> Iterator[Obstacle]:
    if groups := allocations.promised(queue, resource):
        names = listed(allocations.enqueued(queue, resource))
        reserved = amount(resource, sum(group.data["minResources"][resource] for group in groups))
        text = f"{'jobs' if groups[1:] else 'job'} {names} {are(len(groups))} enqueued with {reserved} reserved"
        yield Obstacle(text, tuple(group.ref for group in groups[:_MOST_NAMED]))


def _on_nodes(allocations: Allocations, facts: codes.NoNodeFits, own: set[str]) -> Iterator[Obstacle]:
    if scarcest(facts):
        nodes = passed_nodes(allocations.state, facts) or [facts["nearest"]["node"]]
        room = Room(allocations, filter(allocations.state.records["node"].get, nodes), facts["request"])
        yield from _on_closest_node(allocations, room, own)
        yield from _without_their_devices(allocations, room)
    for group in facts["groups"]:
        yield from _refusing(allocations, facts, group)


def _on_closest_node(allocations: Allocations, room: Room, own: set[str]) -> Iterator[Obstacle]:
    """The pods that must leave the node which lacks least for one more of the job's."""

    def lacks(node: str) -> dict[str, float]:
        wanted = {name: need * (room.places_on[node] + 1) for name, need in room.request.items()}
        return {name: short for name, need in wanted.items() if (short := need - room.free[node][name]) > SLACK}

    def weight(resources: dict[str, float]) -> float:
        return sum(value / room.request[name] for name, value in resources.items())

    movable: dict[str, list[Record]] = {}
    for pod in (pod for job in allocations.jobs if job.ref not in own and job.can_end for pod in job.pods):
        if pod.data["node"] in room.free:
            movable.setdefault(pod.data["node"], []).append(pod)
    for node in sorted(movable, key=lambda node: (weight(lacks(node)), len(movable[node]), node)):
        short, leaving = lacks(node), list[Record]()
        held = dict.fromkeys(short, 0.0)
        for pod in sorted(movable[node], key=lambda pod: -weight(_share_of(pod, short))):
            if any(share and held[name] + SLACK < short[name] for name, share in _share_of(pod, short).items()):
                leaving.append(pod)
                held = {name: held[name] + share for name, share in _share_of(pod, short).items()}
        if all(held[name] + SLACK >= short[name] for name in short):
            who = f"pods {_names(leaving)} hold" if leaving[1:] else f"pod {_names(leaving)} holds"
            closest = ", the closest fit" if len(room.free) > 1 else ""
            refs = (*(pod.ref for pod in leaving[:_MOST_NAMED]), f"node/{node}")
            yield Obstacle(f"{who} {amounts(held)} on node {node}{closest}", refs, "move pods off", [node])
            return


def _share_of(pod: Record, resources: dict[str, float]) -> dict[str, float]:
    request = with_pod_slot(pod.data["request"])
    return {name: request.get(name, 0) for name in resources}


def _without_their_devices(allocations: Allocations, room: Room) -> Iterator[Obstacle]:
    """Nodes that are too small only because a device is unhealthy, or its plugin reports none."""
    faulty: dict[str, str] = {}
    for device, need in room.request.items():
        for name in room.free if is_extended(device) else ():
            record = allocations.state.records["node"][name]
            offered = record.data["allocatable"].get(device)
            if offered is None or offered >= need:
                continue
            installed = natural(device, allocations.state.node(record).capacity.get(device, 0))
            if installed >= need:
                faulty[name] = f"offers {figure(device, offered)} of its {amount(device, installed)}"
            elif not offered:
                faulty[name] = f"offers no {resource_noun(device)}"
    alike: dict[str, list[str]] = {}
    for name, fault in faulty.items():
        alike.setdefault(fault, []).append(name)
    for fault, names in list(alike.items())[:_MOST_NAMED]:
        who = f"each of nodes {listed(names)}" if names[1:] else f"node {names[0]}"
        yield Obstacle(f"{who} {fault}", _node_refs(names), "repair", names)


def _refusing(allocations: Allocations, facts: codes.NoNodeFits, group: codes.NodeGroup) -> Iterator[Obstacle]:
    """Where other nodes are merely full, only those that are out of service or held by a pod's rule are news."""
    state, cause = allocations.state, codes.cause_of(group)
    nodes = [node for name in group["nodes"] if (node := state.records["node"].get(name))]
    if codes.POD_ANTI_AFFINITY.matches(cause) and (pods := _matching(allocations, facts, cause.facts, group["nodes"])):
        who = f"pods {_names(pods)} match" if pods[1:] else f"pod {_names(pods)} matches"
        yield Obstacle(f"{who} its anti-affinity", tuple(pod.ref for pod in pods[:_MOST_NAMED]))
        return
    is_down = codes.TAINT.matches(cause) and all(node.state == "NotReady" for node in nodes)
    if codes.CORDONED.matches(cause) or is_down:
        large = [node.name for node in nodes if _is_large_enough(node, facts)]
        count = group["count"] - len(nodes) + len(large)
        if large:
            remedy = "bring back" if is_down else "uncordon"
            yield Obstacle(_nodes_are(large, count, group), _node_refs(large), remedy, large)
    elif "eligible" not in facts and any(code.matches(cause) for code in _OF_THE_NODE):
        yield Obstacle(_nodes_are(group["nodes"], group["count"], group), _node_refs(group["nodes"]))


def _nodes_are(names: list[str], count: int, group: codes.NodeGroup) -> str:
    return f"{'node' if count == 1 else 'nodes'} {listed(names, count)} {are(count)} {node_cause(group)}"


def _matching(allocations: Allocations, facts: codes.NoNodeFits, term: codes.PodTerm, nodes: list[str]) -> list[Record]:
    def matches(pod: Record) -> bool:
        stated = allocations.state.object(pod).labels
        return matches_labels(term["selector"], stated | (pod.data.get("labels") or {}))

    namespace = facts["pod"].split("/")[1]
    near = (pod for job in allocations.jobs for pod in job.pods if pod.data["node"] in nodes)
    return [pod for pod in near if pod.namespace == namespace and matches(pod)]


def _is_large_enough(node: Record, facts: codes.NoNodeFits) -> bool:
    return all(node.data["allocatable"].get(name, 0) >= need for name, need in facts["request"].items())


def _names(pods: list[Record]) -> str:
    return listed([plain_name(pod.ref) for pod in pods], most=_MOST_NAMED)


def _node_refs(names: list[str]) -> tuple[str, ...]:
    return tuple(f"node/{name}" for name in names[:_MOST_NAMED])
