"""Which nodes a DaemonSet has pods on, and how each pod is tied to its node."""

from scheduler_core.model.objects import Body, Node, dig
from scheduler_core.model.selectors import required_node_terms, selects_node, untolerated_taints
from scheduler_core.model.specs import REQUIRED

PART_OF_THE_NODE = ("daemonset/", "node/")  # the owners of DaemonSet pods and of static pods
_NAME_FIELD = "metadata.name"
_TOLERATED = {
    **dict.fromkeys(["not-ready", "unreachable"], "NoExecute"),
    **dict.fromkeys(["disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"], "NoSchedule"),
}
_TOLERATED_ON_HOST_NETWORK = _TOLERATED | {"network-unavailable": "NoSchedule"}


def daemon_spec(daemon_set: Body) -> Body:
    """The spec of its pods, which tolerate a node's troubles for ever."""
    spec: Body = dig(daemon_set, "spec", "template", "spec") or {}
    added = [
        {"key": f"node.kubernetes.io/{trouble}", "operator": "Exists", "effect": effect}
        for trouble, effect in (_TOLERATED_ON_HOST_NETWORK if spec.get("hostNetwork") else _TOLERATED).items()
    ]
    own = [
        toleration
        for toleration in spec.get("tolerations") or []
        if {field: toleration.get(field) for field in ("key", "operator", "effect")} not in added
    ]
    return spec | {"tolerations": own + added}


def runs_on(spec: Body, node: Node) -> bool:
    return _selects(spec, node) and not untolerated_taints(node.taints, spec.get("tolerations"))


def may_stay_on(spec: Body, node: Node) -> bool:
    return _selects(spec, node) and not untolerated_taints(node.taints, spec.get("tolerations"), ["NoExecute"])


def _selects(spec: Body, node: Node) -> bool:
    return spec.get("nodeName") in (None, "", node.name) and selects_node(spec, node.name, node.labels)


def pinned_to(spec: Body, node: str) -> Body:
    """The node's name takes the place of the required node affinity."""
    affinity = spec.get("affinity") or {}
    term = {"matchFields": [{"key": _NAME_FIELD, "operator": "In", "values": [node]}]}
    node_affinity = (affinity.get("nodeAffinity") or {}) | {REQUIRED: {"nodeSelectorTerms": [term]}}
    return spec | {"affinity": affinity | {"nodeAffinity": node_affinity}}


def target_node(spec: Body) -> str | None:
    """The node that a pod is pinned to."""
    fields = (field for term in required_node_terms(spec) or () for field in term.get("matchFields") or ())
    named = (
        field.get("values") for field in fields if (field.get("key"), field.get("operator")) == (_NAME_FIELD, "In")
    )
    return next((values[0] for values in named if values), None)
