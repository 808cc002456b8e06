"""Why nodes and HyperNodes refuse a pod."""

from collections.abc import Iterator
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.wording.formatter import Context, ReasonFormatter, Wording
from scheduler_core.wording.phrases import amounts, counted, listed


def taint_text(taint: dict[str, str]) -> str:
    value = f"={taint['value']}" if taint.get("value") else ""
    return f"{taint.get('key')}{value}:{taint.get('effect')}"


def _requirements(selector: dict[str, Any]) -> Iterator[str]:
    yield from (f"{key}={value}" for key, value in (selector.get("matchLabels") or {}).items())
    for rule in [*(selector.get("matchExpressions") or []), *(selector.get("matchFields") or [])]:
        values = f" ({', '.join(rule['values'])})" if rule.get("values") else ""
        yield f"{rule.get('key')} {rule.get('operator')}{values}"


def _selector(t: ReasonFormatter) -> str:
    parts = []
    if t["nodeSelector"]:
        parts.append(f"nodeSelector {', '.join(_requirements({'matchLabels': t['nodeSelector']}))}")
    if required := t["nodeAffinity"]:
        terms = required.get("nodeSelectorTerms", []) if isinstance(required, dict) else required
        parts.append(f"node affinity {' or '.join(', '.join(_requirements(term)) for term in terms)}")
    return f"outside its {' with '.join(parts)}"


def _taint(t: ReasonFormatter) -> str:
    if all(
        taint.get("key") in ("node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable") for taint in t["taints"]
    ):
        return "NotReady"
    return f"tainted {listed([taint_text(taint) for taint in t['taints']], last='or')}, which it does not tolerate"


def _about_pods(template: str) -> Wording:
    def word(t: ReasonFormatter) -> str:
        such = ", ".join(_requirements(t["selector"] or {})) or "any labels"
        by_node = t["topologyKey"] == "kubernetes.io/hostname"
        near, far = ("running", "without") if by_node else (t("in a {topologyKey} with"), t("in no {topologyKey} with"))
        return t(template, such=such, near=near, far=far)

    return word


def _vgpu(t: ReasonFormatter) -> str:
    memory = t(" with {memory} of memory (the most free on one is {mostFree})") if t["memory"] else ""
    return t("without {cards:shared card} to spare") + memory + (t(" and {cores}% of the cores") if t["cores"] else "")


# Each follows "3 nodes are".
NODE_CAUSES: dict[str, Wording] = {
    "insufficient": "short of {resource:resource}",
    "cordoned": "cordoned",
    "selector": _selector,
    "taint": _taint,
    "pod-count": "at the limit on pods",
    "host-port": "already serving host port {ports:list}",
    "pod-affinity": _about_pods("{far} a pod of {such}, which its pod affinity requires"),
    "pod-anti-affinity": _about_pods("{near} a pod of {such}, which its anti-affinity forbids"),
    "others-anti-affinity": _about_pods("{near} a pod whose anti-affinity keeps out {such}"),
    "spread": _about_pods("past maxSkew {maxSkew} for pods of {such} (the emptiest {topologyKey} has {fewest})"),
    "spread-label": "without the label {topologyKey}, which its topology spread needs",
    "no-node-group": "in no node group, which the nodegroup plugin requires",
    "other-node-group": "in a node group that queue {queue:name} may not use",
    "queue-has-no-node-group": "in a node group, and queue {queue:name} names none",
    "kept-for-devices": "keeping CPU and memory for idle {resource:resource}",
    "gpu-memory": "without a card that has {need} of GPU memory free (the most is {mostFree})",
    "gpu-number": "without {need:idle card} (the most is {mostFree})",
    "vgpu": _vgpu,
}


def node_group(group: dict[str, Any]) -> str:
    """One of the `groups` of a `no-node-fits`: `3 nodes are cordoned`."""
    t = ReasonFormatter(Reason(group["cause"], group.get("by", ""), group), Context(), str)
    try:
        wording = NODE_CAUSES[group["cause"]]
        why = t(wording) if isinstance(wording, str) else wording(t)
    except KeyError:  # a plugin from another package
        why = t("refused by {by} ({message})")
    return t("{count:node} {count:is} {why}", why=why)


def _no_hypernode_fits(t: ReasonFormatter) -> str:
    who = t("Sub-group {subGroup}") if t.get("subGroup") else "The gang"
    tier = t("one HyperNode of tier {highestTier} or lower") if t["highestTier"] is not None else "one HyperNode"
    if t.get("within"):
        tier += t(" around {within:name}, where its placed pods are")
    lead = t("{who} needs {need:amounts} within {tier}", who=who, tier=tier)
    if not t["hypernodes"]:
        return f"{lead}, and there is no such HyperNode."
    if t["tried"]:
        tried = f"{lead}; {counted(t['tried'], 'HyperNode')} had that much in total, but could not take its pods."
        return " ".join([tried, *map(t.tell, t.reason.causes[:1])])
    if not (nearest := t.get("nearest")):
        return t("{lead}, and none of the {hypernodes} has that much free.", lead=lead)
    short = amounts({name: free for name, free in nearest["free"].items() if free < t["need"].get(name, 0)})
    return t(
        "{lead}; the roomiest of {hypernodes}, {best:name}, has {short} free.",
        lead=lead,
        best=nearest["hypernode"],
        short=short,
    )


_FAULTS = {"cycle": "is its own ancestor", "two-parents": "has two parents"}

WORDINGS: dict[str, Wording] = {
    "no-hypernode-fits": _no_hypernode_fits,
    "hypernodes-broken": lambda t: t(
        "HyperNode {hypernode:name} {fault}, which stops every job with a network topology.", fault=_FAULTS[t["fault"]]
    ),
}
