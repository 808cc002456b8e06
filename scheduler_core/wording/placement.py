"""Why nodes and HyperNodes refuse a pod."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from scheduler_core.model import codes
from scheduler_core.model.codes.code import F
from scheduler_core.model.specs import NodeSelectorTerm, Requirement, Taint
from scheduler_core.wording.formatter import ReasonFormatter, wording
from scheduler_core.wording.phrases import amounts, are, counted, listed, number, plain_name, resource_noun
from scheduler_core.wording.volumes import CLAIM_FAULTS, claim_fault

_NOT_READY = ("node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable")


def taint_text(taint: Taint) -> str:
    value = f"={taint['value']}" if taint.get("value") else ""
    return f"{taint.get('key')}{value}:{taint.get('effect')}"


def _requirements(labels: Mapping[str, str] | None, *lists: Iterable[Requirement] | None) -> str:
    parts = [f"{key}={value}" for key, value in (labels or {}).items()]
    for rule in (rule for rules in lists for rule in rules or ()):
        values = rule.get("values")
        parts.append(f"{rule.get('key')} {rule.get('operator')}" + (f" ({', '.join(values)})" if values else ""))
    return ", ".join(parts)


def _selector(facts: codes.Unselected) -> str:
    parts = []
    if facts["nodeSelector"]:
        parts.append(f"nodeSelector {_requirements(facts['nodeSelector'])}")
    if terms := facts["nodeAffinity"]:
        parts.append(f"node affinity {node_terms(terms)}")
    return f"outside its {' with '.join(parts)}"


def _taint(facts: codes.Tainted) -> str:
    if all(taint.get("key") in _NOT_READY for taint in facts["taints"]):
        return "NotReady"
    return f"tainted {listed([taint_text(taint) for taint in facts['taints']], last='or')}, which it does not tolerate"


def _such(facts: codes.PodTerm) -> str:
    selector = facts["selector"] or {}
    return _requirements(selector.get("matchLabels"), selector.get("matchExpressions")) or "any labels"


def _near(facts: codes.PodTerm) -> str:
    return "running" if facts["topologyKey"] == "kubernetes.io/hostname" else f"in a {facts['topologyKey']} with"


def _far(facts: codes.PodTerm) -> str:
    return "without" if facts["topologyKey"] == "kubernetes.io/hostname" else f"in no {facts['topologyKey']} with"


def _spread(facts: codes.Skewed) -> str:
    emptiest = f"the emptiest {facts['topologyKey']} has {number(facts['fewest'])}"
    return f"ruled out by maxSkew {number(facts['maxSkew'])} for pods with {_such(facts)} ({emptiest})"


def _node_group_limit(facts: codes.NodeGroupLimit) -> str:
    queue = plain_name(facts["queue"])
    if facts["resource"] is None:
        return f"closed to queue {queue}, whose volcano.sh/nodegroup-resource-limits cannot be read"
    return f"in a node group where queue {queue} is at its limit of {resource_noun(facts['resource'])}"


def _gpu_memory(facts: codes.GpuShortage) -> str:
    return (
        f"without a card that has {number(facts['need'])} of GPU memory free (the most is {number(facts['mostFree'])})"
    )


def _vgpu(facts: codes.VgpuShortage) -> str:
    text = f"without {counted(facts['cards'], 'shared card')} to spare"
    if facts["memory"]:
        text += f" with {number(facts['memory'])} of memory (the most free on one is {number(facts['mostFree'])})"
    return f"{text} and {number(facts['cores'])}% of the cores" if facts["cores"] else text


def _zone_closed(facts: codes.RevocableZone) -> str:
    hours = f"which is open only {facts['hours']} UTC" if facts["hours"] else "for which tdm has no hours"
    return f"in the revocable zone {facts['zone']}, {hours}"


def _not_asked(code: str, facts: codes.OfClaim) -> str:
    return f"unusable while {claim_fault(code, facts)}"


def node_terms(terms: Iterable[NodeSelectorTerm]) -> str:
    return " or ".join(_requirements(None, term.get("matchExpressions"), term.get("matchFields")) for term in terms)


def _volume(facts: codes.OfVolume, where: str) -> str:
    return f"out of reach of claim {plain_name(facts['claim'])}, whose volume {plain_name(facts['volume'])} {where}"


def _no_volume(facts: codes.NoVolumeToBind) -> str:
    claim, of_class = plain_name(facts["claim"]), plain_name(facts["storageClass"])
    if terms := facts["allowedTopologies"]:
        return f"outside {node_terms(terms)}, where StorageClass {of_class} can provision claim {claim}"
    return f"without a free volume of StorageClass {of_class} for claim {claim} ({facts['storage']})"


def _cause(code: codes.NodeCode[F], words: Callable[[F], str]) -> tuple[str, Callable[[Any], str]]:
    return code.name, words


# Each follows "3 nodes are".
NODE_CAUSES: dict[str, Callable[[Any], str]] = dict(
    [
        _cause(codes.INSUFFICIENT, lambda facts: f"short of {resource_noun(facts['resource'])}"),
        _cause(
            codes.REFUSED_EARLIER,
            lambda facts: "skipped by the predicate error cache, after refusing another of its pods",
        ),
        _cause(codes.CORDONED, lambda facts: "cordoned"),
        _cause(codes.SELECTOR, _selector),
        _cause(codes.TAINT, _taint),
        _cause(codes.POD_COUNT, lambda facts: "at the limit on pods"),
        _cause(codes.HOST_PORT, lambda facts: f"already serving host port {listed(facts['ports'], most=5)}"),
        _cause(
            codes.POD_AFFINITY,
            lambda facts: f"{_far(facts)} a pod with {_such(facts)}, which its pod affinity requires",
        ),
        _cause(
            codes.POD_ANTI_AFFINITY,
            lambda facts: f"{_near(facts)} a pod with {_such(facts)}, which its anti-affinity forbids",
        ),
        _cause(
            codes.OTHERS_ANTI_AFFINITY,
            lambda facts: f"{_near(facts)} a pod whose anti-affinity keeps out {_such(facts)}",
        ),
        _cause(codes.SPREAD, _spread),
        _cause(
            codes.SPREAD_LABEL,
            lambda facts: f"without the label {facts['topologyKey']}, which its topology spread needs",
        ),
        _cause(codes.NO_NODE_GROUP, lambda facts: "in no node group, which the nodegroup plugin requires"),
        _cause(
            codes.OTHER_NODE_GROUP, lambda facts: f"in a node group that queue {plain_name(facts['queue'])} may not use"
        ),
        _cause(
            codes.QUEUE_HAS_NO_NODE_GROUP,
            lambda facts: f"in a node group, and queue {plain_name(facts['queue'])} names none",
        ),
        _cause(
            codes.KEPT_FOR_DEVICES, lambda facts: f"keeping CPU and memory for idle {resource_noun(facts['resource'])}"
        ),
        _cause(codes.NODE_GROUP_LIMIT, _node_group_limit),
        _cause(codes.NO_GPU_CARDS, lambda facts: "without GPU cards that Volcano knows of"),
        _cause(codes.GPU_MEMORY, _gpu_memory),
        _cause(
            codes.GPU_NUMBER,
            lambda facts: f"without {counted(facts['need'], 'idle card')} (the most is {number(facts['mostFree'])})",
        ),
        _cause(codes.VGPU, _vgpu),
        _cause(codes.VGPU_MODE, lambda facts: f"in the vGPU mode {facts['mode']}, not {facts['wanted']}"),
        _cause(codes.VOLUME_AFFINITY, lambda facts: _volume(facts, f"needs {node_terms(facts['nodeAffinity'])}")),
        _cause(codes.VOLUME_ZONE, lambda facts: _volume(facts, f"is in {facts['label']} {listed(facts['zones'])}")),
        _cause(codes.NO_VOLUME_TO_BIND, _no_volume),
        _cause(
            codes.CLAIM_ON_OTHER_NODE,
            lambda facts: f"not {facts['node']}, for which claim {plain_name(facts['claim'])} is to be provisioned",
        ),
        _cause(
            codes.OUTSCORED,
            lambda facts: (
                f"not tried: this release checks claim {plain_name(facts['claim'])} only on the best-scoring node"
            ),
        ),
        *((code, partial(_not_asked, code)) for code in CLAIM_FAULTS),
        _cause(codes.ZONE_CLOSED, _zone_closed),
        _cause(
            codes.REVOCABLE_NODE,
            lambda facts: f"in the revocable zone {facts['zone']}, which takes only pods marked preemptable",
        ),
    ]
)


def node_group(group: codes.NodeGroup) -> str:
    """One of the `groups` of a `no-node-fits`: `3 nodes are cordoned`."""
    return f"{counted(group['count'], 'node')} {are(group['count'])} {node_cause(group)}"


def node_cause(group: codes.NodeGroup) -> str:
    cause = codes.cause_of(group)
    is_ours = codes.category_of(cause) is codes.Category.NODE
    return NODE_CAUSES[cause.code](cause.facts) if is_ours else f"refused by {cause.by} ({cause.message})"


def _no_hypernode_fits(facts: codes.NoHyperNodeFits, fmt: ReasonFormatter) -> str:
    who = f"Sub-group {facts['subGroup']}" if "subGroup" in facts else "The gang"
    where = (
        "one HyperNode" if facts["highestTier"] is None else f"one HyperNode of tier {facts['highestTier']} or lower"
    )
    if "within" in facts:
        where += f" around {fmt.name(facts['within'])}, where its placed pods are"
    lead = f"{who} needs {amounts(facts['need'])} within {where}"
    if "nearest" not in facts:
        return f"{lead}, and there is no such HyperNode."
    if facts["tried"]:
        tried = f"{lead}; {counted(facts['tried'], 'HyperNode')} had that much in total, but could not take its pods."
        return fmt.followed_by(tried, fmt.causes[:1])
    nearest = facts["nearest"]
    short = amounts({name: free for name, free in nearest["free"].items() if free < facts["need"].get(name, 0)})
    if nearest["hypernode"] is None:
        return f"{lead}, and the whole cluster has {short} free."
    return f"{lead}; the emptiest of {number(facts['hypernodes'])}, {fmt.name(nearest['hypernode'])}, has {short} free."


def _hypernodes_broken(facts: codes.HyperNodesBroken, fmt: ReasonFormatter) -> str:
    fault = "is its own ancestor" if facts["fault"] == "cycle" else "has two parents"
    return f"HyperNode {fmt.name(facts['hypernode'])} {fault}, which stops every job with a network topology."


WORDINGS = [
    wording(codes.NO_HYPERNODE_FITS, _no_hypernode_fits),
    wording(codes.HYPERNODES_BROKEN, _hypernodes_broken),
]
