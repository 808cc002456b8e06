"""What would lift a job's first blocker. Whether the job then starts takes a replay, which `fix` does."""

from collections.abc import Iterator
from typing import Any

from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.forecast import NEW_NODES, Forecast
from scheduler_core.analysis.why.in_the_way import Obstacle
from scheduler_core.analysis.why.retries import is_backing_off
from scheduler_core.analysis.why.typos import typos
from scheduler_core.model import codes
from scheduler_core.model.codes import Category
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.gangs import scarcest
from scheduler_core.wording.phrases import amount, capitalised, listed, number, plain_name, resource_noun

_NEED_NODES = (Category.ENQUEUE_LIMIT, Category.QUEUE_SHARE, Category.NO_ROOM)


def _by_code(table: dict[str, list[codes.Entry[Any]]]) -> dict[str, str]:
    return {code.name: advice for advice, entries in table.items() for code in entries}


_BY_CODE = _by_code(
    {
        "create the queue, or name one that exists": [codes.QUEUE_MISSING, codes.ADMISSION_QUEUE_MISSING],
        "open the queue, or name another": [codes.QUEUE_NOT_OPEN, codes.ADMISSION_QUEUE_NOT_OPEN],
        "name a queue that has no children": [codes.ADMISSION_QUEUE_NOT_LEAF],
        "create the class, or name one that exists": [
            codes.ADMISSION_PRIORITY_CLASS_MISSING,
            codes.ADMISSION_RUNTIME_CLASS_MISSING,
        ],
        "raise the quota, or end other pods in the namespace": [
            codes.ADMISSION_QUOTA_EXCEEDED,
            codes.NAMESPACE_QUOTA_EXCEEDED,
        ],
        "create the PodGroup, or correct the pod's group-name annotation": [codes.GROUP_MISSING],
        "delete the PodGroup, or put the pod in a new one": [codes.GROUP_COMPLETED],
        "create the missing pods, or lower the minimum; delete the PodGroup if it is left over": [
            codes.TOO_FEW_MEMBERS
        ],
        "add the enqueue action to the scheduler's configuration": [codes.NO_ENQUEUE_ACTION],
        "remove the scheduling gate, or check the controller that should": [codes.PODS_GATED],
        "correct its schedulerName": [codes.OTHER_SCHEDULER],
        "correct that argument in the scheduler's configuration": [codes.BAD_ARGUMENT],
        "lower the queues' guarantees, or add nodes": [codes.SCHEDULER_CRASHES],
        "correct that queue": [codes.QUEUE_TREE_BROKEN],
        "correct that HyperNode": [codes.HYPERNODES_BROKEN],
        "free room within one HyperNode, or raise its highestTierAllowed": [codes.NO_HYPERNODE_FITS],
        "create the template, or name one that exists": [codes.TEMPLATE_MISSING],
        "create the claim": [codes.JOB_CLAIM_MISSING],
        "resume it": [codes.SUSPENDED, codes.PAUSED],
        "correct the image's name, or the node's access to its registry": [codes.IMAGE_PULL],
        "read the container's logs": [codes.CRASH_LOOP],
        "read the pod's events": [codes.NOT_STARTING],
        "bring the node back, or delete it": [codes.NODE_DOWN],
    }
)
_BY_NODE_CAUSE = _by_code(
    {
        "correct its nodeSelector or node affinity, or label a node": [codes.SELECTOR],
        "add a toleration, or remove the taint": [codes.TAINT],
        "free the host port, or use another": [codes.HOST_PORT],
        "relax the affinity rule, or add nodes": [
            codes.POD_AFFINITY,
            codes.POD_ANTI_AFFINITY,
            codes.OTHERS_ANTI_AFFINITY,
        ],
        "relax its topologySpreadConstraints": [codes.SPREAD, codes.SPREAD_LABEL],
        "end other pods, or raise the nodes' limit on pods": [codes.POD_COUNT],
        "let its queue use those nodes' group": [
            codes.NO_NODE_GROUP,
            codes.OTHER_NODE_GROUP,
            codes.QUEUE_HAS_NO_NODE_GROUP,
        ],
        "free a shared GPU, or request less of one": [codes.GPU_MEMORY, codes.GPU_NUMBER, codes.VGPU],
        "add a node that can reach its volume": [codes.VOLUME_AFFINITY, codes.VOLUME_ZONE],
        "provide a volume for its claim": [codes.NO_VOLUME_TO_BIND, codes.CLAIM_UNBOUND, codes.CLAIM_LOST],
        "create the claim": [codes.CLAIM_ABSENT],
    }
)


def advice(allocations: Allocations, blocker: Blocker, forecast: Forecast, obstacles: list[Obstacle]) -> str:
    """Alternatives, of which waiting is the first where it helps."""
    if is_backing_off(allocations, blocker.reason):
        return "Wait for the controller's next try."
    if forecast.goes_round:
        return "Do not count on waiting: it has lost such room before. Add nodes, or keep the evicted pods out."
    remedies = [] if forecast is NEW_NODES else list(_remedies(allocations, blocker, forecast, obstacles))
    options = [forecast.wait, *remedies] if forecast.wait else remedies
    told = [f"{'Or ' + option if place else capitalised(option)}." for place, option in enumerate(options)]
    return " ".join(["Waiting will not help."] * forecast.is_hopeless + told)


def _remedies(
    allocations: Allocations, blocker: Blocker, forecast: Forecast, obstacles: list[Obstacle]
) -> Iterator[str]:
    first = blocker.first
    if not allocations.state.records["node"] and codes.category_of(first) in _NEED_NODES:
        yield "add nodes to the input"
    elif typo := next((typo for typo in typos(allocations, blocker) if typo.meant), None):
        yield f"correct {typo.written} to {typo.meant}"
    elif blocker.deadlocked:
        yield _out_of_deadlock(blocker)
    elif (pod := allocations.state.find(blocker.terminating_pod or "")) and allocations.outage_at(pod):
        yield f"bring node {pod.data['node']} back, or, if its machine is off, force-delete {pod.short_name}"
    elif codes.NO_NODE_FITS.matches(first):
        yield from _for_nodes(blocker, first.facts, obstacles)
    elif codes.is_one_of(first, codes.QUEUE_FULL, codes.QUEUE_SHARE_SPENT):
        yield _for_limit(allocations, first)
    elif codes.is_one_of(first, codes.QUEUE_OVERUSED, codes.BEYOND_DESERVED):
        yield _for_share(first.by, first.facts["queue"])
    elif codes.CLUSTER_OVERCOMMITTED.matches(first):
        yield f"add nodes with {resource_noun(first.facts['resource'])}, or request less"
        if not forecast.is_hopeless and set(allocations.configuration["actions"]) & set(codes.EVICTING_ACTIONS):
            yield "raise overcommit-factor, so that it is enqueued and others can be evicted for it"
    elif codes.WAITS_FOR_RELEASE.matches(first) and forecast.is_hopeless:
        yield "find out why that pod does not stop: check its node and its finalizers"
    elif codes.HELD_FOR_GANG.matches(first) and (action := first.facts.get("pipelinedBy")):
        yield f"put allocate before {action} in the scheduler's actions"
    elif codes.ACTION_MISSING.matches(first):
        yield f"add the {first.facts['action']} action to the scheduler's configuration"
    elif first.code in _BY_CODE and codes.category_of(first):
        yield _BY_CODE[first.code]
    elif codes.category_of(first) is Category.INVALID:
        yield "correct the manifest, and apply it again"


def _out_of_deadlock(blocker: Blocker) -> str:
    members = blocker.group.reason if blocker.group else None
    if codes.TOO_FEW_MEMBERS.matches(members) and (role := members.facts.get("role")):
        return f"set the minAvailable of task {role} to 0, and the job's to at most the other tasks' replicas"
    return "lower its minimum to the number of pods that are created first"


def _for_limit(allocations: Allocations, reason: Reason[codes.QueueLimit]) -> str:
    queue, resource = plain_name(reason.facts["queue"]), resource_noun(reason.facts["resource"])
    match reason.facts["limitFrom"]:
        case "capability" if _is_all_there_is(allocations, reason.facts):
            return f"raise the capability of queue {queue} for {resource}, and add nodes"
        case "capability":
            return f"raise the capability of queue {queue} for {resource}"
        case "deserved":
            return _for_share(reason.by, reason.facts["queue"])
        case "cluster":
            return f"add nodes with {resource}, or request less"
        case "guarantees":
            return f"lower other queues' guarantees of {resource}, or add nodes"
        case "parent":
            return f"raise the limit on {resource} of the queues above {queue}, or add nodes"


def _is_all_there_is(allocations: Allocations, facts: codes.QueueLimit) -> bool:
    """Whether the cluster's size would refuse it just the same."""
    queue = allocations.state.find(facts["queue"])
    if not queue or "sharing" not in queue.data or facts["resource"] == "pods":
        return False
    total = queue.data["sharing"]["total"].get(facts["resource"], 0)
    return total <= facts["limit"] or total < facts["need"]


def _for_share(plugin: str, queue: str) -> str:
    return f"raise {'the weight' if plugin == 'proportion' else 'spec.deserved'} of queue {plain_name(queue)}"


def _for_nodes(blocker: Blocker, facts: codes.NoNodeFits, obstacles: list[Obstacle]) -> Iterator[str]:
    nodes: dict[str, list[str]] = {}
    for obstacle in obstacles:
        nodes.setdefault(obstacle.remedy, []).extend(obstacle.nodes)
    remedies = [f"{verb} {'nodes' if names[1:] else 'node'} {listed(names)}" for verb, names in nodes.items() if verb]
    if len(remedies) > 2:  # the line before has just named them
        remedies = [f"{listed([verb for verb in nodes if verb], most=4, last='or')} those nodes"]
    gang, resource = blocker.gang, scarcest(facts)
    missing = gang["minimum"] - gang["started"] - gang["rolledBack"] if gang else 1
    if resource and facts["largest"][resource] < facts["request"].get(resource, 0) and not remedies:
        yield f"request less, or add a node with {amount(resource, facts['request'][resource])}"
    elif resource:
        ways = ", ".join([*remedies, f"{'or ' * bool(remedies)}add {'nodes' if missing > 1 else 'a node'}"])
        yield f"make room for {number(missing)} more of its pods: {ways}" if missing > 1 else ways
    else:
        yield from remedies
        # The last filter in the list is the one that the closest nodes failed.
        causes = [group["cause"] for group in facts["groups"][-1:]]
        if "bring back" not in nodes:
            yield from filter(None, map(_BY_NODE_CAUSE.get, causes))
