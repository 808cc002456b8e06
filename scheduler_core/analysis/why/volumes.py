"""What the causes of a `no-node-fits` say of the nodes that a pod's volumes leave it."""

from scheduler_core.history.records import Record
from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.model.volumes import ZONE_LABELS, within


def in_reach(nodes: dict[str, Record], facts: codes.NoNodeFits) -> dict[str, Record]:
    causes = list(map(codes.cause_of, facts["groups"]))
    return {name: node for name, node in nodes.items() if all(_allows(cause, node) for cause in causes)}


def hangs_on_binding(facts: codes.NoNodeFits) -> bool:
    """Whether its nodes depend on where other pods go, so that no count of room says when it can start."""
    return any(
        codes.is_one_of(cause, codes.CLAIM_ON_OTHER_NODE, codes.OUTSCORED)
        or (codes.NO_VOLUME_TO_BIND.matches(cause) and not cause.facts["allowedTopologies"])
        for cause in map(codes.cause_of, facts["groups"])
    )


def _allows(cause: Reason, node: Record) -> bool:
    labels = node.data["labels"]
    if codes.VOLUME_AFFINITY.matches(cause):
        return within(cause.facts["nodeAffinity"], labels)
    if codes.NO_VOLUME_TO_BIND.matches(cause):
        return within(cause.facts["allowedTopologies"], labels)
    if codes.VOLUME_ZONE.matches(cause) and not labels.keys().isdisjoint(ZONE_LABELS):
        key = cause.facts["label"]
        return labels.get(key, labels.get(ZONE_LABELS[key])) in cause.facts["zones"]
    return node.name == cause.facts["node"] if codes.CLAIM_ON_OTHER_NODE.matches(cause) else True
