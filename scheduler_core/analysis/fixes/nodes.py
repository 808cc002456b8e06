"""The fewest extra nodes that start a job."""

import math
from collections.abc import Iterator
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size
from scheduler_core.analysis.fixes.volumes import labels_in_reach
from scheduler_core.history.records import Record
from scheduler_core.manifests.missing.daemon_sets import absent_daemon_sets
from scheduler_core.model.daemons import daemon_spec, runs_on
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, Node, dig
from scheduler_core.model.pods import DEFAULT_SCHEDULER, pod_request
from scheduler_core.model.resources import format_quantity, natural_resources
from scheduler_core.model.selectors import selects_node, untolerated_taints
from scheduler_core.model.specs import Taint
from scheduler_core.wording.phrases import amounts, counted

_HOSTNAME = "kubernetes.io/hostname"
_MOST_NODES = 1000


def extra_nodes(case: Case) -> Iterator[Proposal]:
    """Like the smallest node that could take the job's largest pod; failing that, the nearest, enlarged."""
    nodes = list(case.state.records["node"].values())
    refused = case.state.find(case.blocker.refused_pod or "")
    pods = [refused] if refused else case.waiting_pods
    spec = dig(case.body(pods[0].ref), "spec") if pods else next((one.body for one in case.pod_specs), {})
    spec = spec | {"nodeSelector": labels_in_reach(case) | spec.get("nodeSelector", {})}
    selector, need = spec.get("nodeSelector", {}), _largest_pod(case)
    if not nodes or _HOSTNAME in selector:
        return
    if case.blocker.reason.by != DEFAULT_SCHEDULER and case.scenario.flags.node_selector:
        nodes = [node for node in nodes if case.allocations.volcano_sees(node)] or nodes
        if not case.allocations.volcano_sees(nodes[0]):
            selector = dict(case.scenario.flags.node_selector[:1]) | selector

    daemons = _daemons(case)

    def with_daemons(labels: Body, taints: list[Taint]) -> dict[str, float]:
        node = Node("", {"metadata": {"labels": labels}, "spec": {"taints": taints}}, 0)
        requests = [request for daemon, request in daemons if runs_on(daemon, node)]
        return {name: value + sum(request.get(name, 0) for request in requests) for name, value in need.items()}

    def rank(node: Record) -> tuple[bool, int, list[float]]:
        barred = not selects_node(spec, node.name, node.data["labels"])
        barred |= bool(untolerated_taints(_taints(case, node), spec.get("tolerations", [])))
        sizes = [node.data["allocatable"].get(name, 0) for name in need]
        total = with_daemons(node.data["labels"], _taints(case, node))
        return barred, sum(size < wanted for size, wanted in zip(sizes, total.values(), strict=True)), sizes

    model = min(nodes, key=rank)
    has, barred = model.data["allocatable"], rank(model)[0]
    labels = {key: value for key, value in (model.data["labels"] | selector).items() if key != _HOSTNAME}
    taints = [] if barred else _taints(case, model)
    total = with_daemons(labels, taints)
    allocatable = has | {name: math.ceil(value) for name, value in total.items() if value > has.get(name, 0)}
    sizes = amounts({name: allocatable[name] for name in need} or {"cpu": allocatable.get("cpu", 0)})
    like = f"like {model.name} ({sizes})" if allocatable == has and not barred else f"with {sizes}"
    if allocatable != has and (taken := {name: total[name] - need[name] for name in need if total[name] > need[name]}):
        like += f", of which DaemonSets take {amounts(taken)}"
    if barred and _taints(case, model):
        like += ", untainted"
    if barred and selector:
        like += f", labelled {', '.join(f'{key}={value}' for key, value in selector.items())}"
    node: Body = {"spec": {"taints": taints}} if taints else {}
    stated = {name: format_quantity(name, n) for name, n in allocatable.items() if n and (name, n) != ("pods", 110)}
    node["status"] = {"allocatable": stated}
    counts = range(1, most_nodes(case) + 1)
    edits = [Edit(f"Add {counted(count, 'node')} {like}", partial(_add, count, labels, node)) for count in counts]
    yield Proposal("nodes", "", Size.HARDWARE, edits)


def most_nodes(case: Case) -> int:
    """Other jobs that wait take their part of any new node, so it may need room for all of them."""
    most = 2 * sum(max(group.data["minMember"], len(case.state.pods_of(group.name)), 1) for group in _waiting(case))
    return min(max(most, 2), _MOST_NODES)


def _daemons(case: Case) -> list[tuple[Body, dict[str, float]]]:
    """Each DaemonSet's pod spec, and its request as admitted, if it has a pod to show that."""
    admitted = {pod.owner: pod.data["request"] for pod in case.state.records["pod"].values()}
    specs = {one.ref: daemon_spec(one.body) for one in absent_daemon_sets(case.scenario.manifests)}
    specs |= {one.ref: daemon_spec(case.state.manifest(one)) for one in case.state.records["daemonset"].values()}
    return [(spec, admitted.get(ref) or natural_resources(pod_request(spec))) for ref, spec in specs.items()]


def _waiting(case: Case) -> list[Record]:
    return [group for group in case.state.records["podgroup"].values() if group.reason]


def _largest_pod(case: Case) -> dict[str, float]:
    requests = [pod.data["request"] for pod in case.waiting_pods]
    requests = requests or [
        natural_resources(pod_request(one.body)) for one in case.pod_specs if "containers" in one.body
    ]
    if not requests and (group := case.blocker.group):
        requests = [{name: n / max(group.data["minMember"], 1) for name, n in group.data["minResources"].items()}]
    names = {name: None for request in requests for name in request if request[name] and name != "pods"}
    return {name: max(request.get(name, 0) for request in requests) for name in names}


def _taints(case: Case, node: Record) -> list[Taint]:
    """Those that its pool has; Kubernetes' own mark a node's trouble."""
    taints = case.state.node(node).taints
    return [taint for taint in taints if not taint.get("key", "").startswith("node.kubernetes.io/")]


def _add(count: int, labels: Body, node: Body, draft: Draft) -> None:
    taken = {manifest.name for manifest in draft.case.scenario.manifests if manifest.kind == "node"}
    name = "extra"
    while not taken.isdisjoint((name, f"{name}-0")):
        name += "-more"
    # They join when the job comes, so that what ran before it is placed as it was.
    hints = {"playground/at": format_duration(draft.case.began)} if draft.case.began else {}
    hints |= {"playground/count": str(count)} if count > 1 else {}
    metadata = {key: value for key, value in (("name", name), ("labels", labels), ("annotations", hints)) if value}
    draft.add({"apiVersion": "v1", "kind": "Node", "metadata": metadata, **node}, on_cluster=False)
