"""cluster-autoscaler."""

from scheduler_core.model import codes
from scheduler_core.model.pools import MAX_COUNT, MIN_COUNT
from scheduler_core.wording.formatter import ReasonFormatter, wording
from scheduler_core.wording.phrases import amount, are, counted, figure, listed, resource_noun

_SAFE_TO_EVICT = "cluster-autoscaler.kubernetes.io/safe-to-evict"
_UNLESS_SAFE = f', and is not annotated `{_SAFE_TO_EVICT}: "true"`'
_HINDRANCES: dict[codes.Hindrance, str] = {
    "no-controller": f"has no controller{_UNLESS_SAFE}",
    "other-controller": f"belongs to no ReplicaSet, StatefulSet or Kubernetes Job{_UNLESS_SAFE}",
    "kube-system": "is in kube-system, has no PodDisruptionBudget and is less than an hour old",
    "annotation": f'is annotated `{_SAFE_TO_EVICT}: "false"`',
    "local-storage": f"has an emptyDir or hostPath volume{_UNLESS_SAFE}",
    "budget": "is covered by a PodDisruptionBudget that allows no disruption",
    "room": "fits no other node",
}


def _its_pods(count: int) -> str:
    return f"its {counted(count, 'Unschedulable pod')}"


def _too_few(facts: codes.SeenInPart) -> str:
    if not facts["schedulable"]:
        return ""
    return f" That may be too few: it does not count the {counted(facts['schedulable'], 'pod')} marked Schedulable."


def _due(facts: codes.ScaleUpDue, fmt: ReasonFormatter) -> str:
    nodes, at = counted(facts["nodes"], "node"), fmt.time(facts["at"])
    return f"The autoscaler will add {nodes} to pool {facts['pool']} at {at}.{_too_few(facts)}"


def _booting(facts: codes.NodesBooting, fmt: ReasonFormatter) -> str:
    pods, ready = _its_pods(facts["pods"]), fmt.time(facts["readyAt"])
    return f"New nodes of pool {listed(facts['pools'])} will be ready for {pods} at {ready}.{_too_few(facts)}"


def _room_on_nodes(facts: codes.RoomOnNodes, fmt: ReasonFormatter) -> str:
    text = f"The autoscaler finds room for {_its_pods(facts['pods'])} on {listed(facts['nodes'], facts['nodeCount'])}."
    if not facts["schedulable"]:
        return f"{text} It knows nothing of queues, gangs or Volcano's own plugins."
    return (
        f"{text} The gang needs that room for {counted(facts['schedulable'], 'other pod')}, which Volcano marks "
        "Schedulable and the autoscaler does not count."
    )


def _too_small(facts: codes.PoolTooSmall, fmt: ReasonFormatter) -> str:
    resource = facts["resource"]
    has = amount(resource, facts["allocatable"]) if facts["allocatable"] else f"no {resource_noun(resource)}"
    taken = f", of which DaemonSets take {figure(resource, facts['daemons'])}" if facts["daemons"] else ""
    return f"A node of pool {facts['pool']} has {has}{taken}, and the pod needs {figure(resource, facts['need'])}."


def _in_use(facts: codes.NodeInUse, fmt: ReasonFormatter) -> str:
    waiting = f", counting {counted(facts['waiting'], 'waiting pod')} that would fit it" if facts["waiting"] else ""
    return (
        f"The autoscaler keeps it, as pods request more than half of its {resource_noun(facts['resource'])}{waiting}."
    )


def _holds_node(facts: codes.PodHoldsNode, fmt: ReasonFormatter) -> str:
    pod = fmt.name(facts["pod"]) + (", which waits and would fit it," if facts["waits"] else "")
    return f"The autoscaler keeps it, as pod {pod} {_HINDRANCES[facts['hindrance']]}."


def _unneeded(facts: codes.NodeUnneeded, fmt: ReasonFormatter) -> str:
    since, goes = fmt.time(facts["since"]), fmt.time(facts["goesAt"])
    return f"It has been unneeded since {since}. If that lasts, the autoscaler may remove it from {goes} on."


def _scaled_down(facts: codes.NodeScaledDown, fmt: ReasonFormatter) -> str:
    node, since = fmt.name(facts["node"]), fmt.time(facts["since"])
    return f"The autoscaler took node {node} out of pool {facts['pool']}, as it had been unneeded since {since}."


WORDINGS = [
    wording(codes.SCALE_UP_DUE, _due),
    wording(codes.NODES_BOOTING, _booting),
    wording(
        codes.NO_POOL_HELPS,
        lambda facts, fmt: fmt.followed_by(
            f"For {facts['pods']:,} of its pods, no pool can add a node.", fmt.causes[:3]
        ),
    ),
    wording(codes.ROOM_ON_NODES, _room_on_nodes),
    wording(
        codes.SCALE_UP_DELAYED,
        lambda facts, fmt: f"Its pod-scale-up-delay hides it from the autoscaler until {fmt.time(facts['until'])}.",
    ),
    wording(
        codes.AWAITS_PREEMPTION,
        lambda facts, fmt: (
            f"{facts['pods']:,} of its pods {are(facts['pods'])} nominated for a node, so the autoscaler waits for "
            "the preemption."
        ),
    ),
    wording(
        codes.EXPENDABLE,
        lambda facts, fmt: (
            f"Its pods' priority of {facts['priority']} is below {facts['cutoff']}, so the autoscaler treats them as "
            "expendable."
        ),
    ),
    wording(
        codes.MARKED_SCHEDULABLE,
        "Each of its pods would fit a node, so Volcano marks them Schedulable, and the autoscaler does not count them.",
    ),
    wording(
        codes.POOL_AT_GREATEST,
        lambda facts, fmt: f"Pool {facts['pool']} may not grow past {counted(facts['size'], 'node')} ({MAX_COUNT}).",
    ),
    wording(codes.POOL_TOO_SMALL, _too_small),
    wording(
        codes.POOL_REFUSES,
        lambda facts, fmt: f'A new node of pool {facts["pool"]} would refuse the pod: "{facts["message"]}".',
    ),
    wording(
        codes.POOL_AT_LEAST,
        lambda facts, fmt: f"Pool {facts['pool']} may not shrink below {counted(facts['size'], 'node')} ({MIN_COUNT}).",
    ),
    wording(codes.SCALE_DOWN_DISABLED, "The autoscaler keeps it, as it is annotated scale-down-disabled."),
    wording(codes.NODE_IN_USE, _in_use),
    wording(codes.POD_HOLDS_NODE, _holds_node),
    wording(
        codes.RECENTLY_UNREMOVABLE,
        lambda facts, fmt: (
            f"The autoscaler could not remove it when it last tried, and tries again at {fmt.time(facts['at'])}."
        ),
    ),
    wording(codes.NODE_UNNEEDED, _unneeded),
    wording(codes.NODE_SCALED_DOWN, _scaled_down),
    wording(codes.SCALE_DOWN_EVICTED, _scaled_down),
]
