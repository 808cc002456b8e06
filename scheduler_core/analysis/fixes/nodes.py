"""The fewest extra nodes that start a job."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Edit, Proposal, Size
from scheduler_core.analysis.fixes.estimates import nodes_lacking
from scheduler_core.analysis.fixes.node_copies import HOSTNAME, NodeCopy
from scheduler_core.analysis.fixes.volumes import labels_in_reach
from scheduler_core.history.records import WAITING
from scheduler_core.manifests.missing.daemon_sets import absent_daemon_sets
from scheduler_core.model.daemons import daemon_spec, runs_on
from scheduler_core.model.objects import Body, Node
from scheduler_core.model.pods import DEFAULT_SCHEDULER, pod_request
from scheduler_core.model.resources import natural_resources
from scheduler_core.model.selectors import selects_node, untolerated_taints
from scheduler_core.wording.phrases import amounts, counted

_MOST_NODES = 1000


def extra_nodes(case: Case) -> Iterator[Proposal]:
    """Like the smallest node that could take the job's largest pod; failing that, the nearest, enlarged."""
    nodes = list(case.state.records["node"].values())
    selector, need = labels_in_reach(case) | case.pod_spec.get("nodeSelector", {}), case.largest_pod
    spec = case.pod_spec | {"nodeSelector": selector}
    if not nodes or HOSTNAME in selector:
        return
    if case.blocker.reason.by != DEFAULT_SCHEDULER and case.scenario.flags.node_selector:
        nodes = [node for node in nodes if case.allocations.volcano_sees(node)] or nodes
        if not case.allocations.volcano_sees(nodes[0]):
            selector = dict(case.scenario.flags.node_selector[:1]) | selector

    daemons = _daemons(case)

    def with_daemons(copy: NodeCopy) -> dict[str, float]:
        node = Node("", {"metadata": {"labels": copy.labels}, "spec": {"taints": copy.taints}}, 0)
        requests = [request for daemon, request in daemons if runs_on(daemon, node)]
        return {name: value + sum(request.get(name, 0) for request in requests) for name, value in need.items()}

    def rank(copy: NodeCopy) -> tuple[bool, int, list[float]]:
        barred = not selects_node(spec, copy.model.name, copy.model.data["labels"])
        barred |= bool(untolerated_taints(copy.taints, spec.get("tolerations", [])))
        sizes = [copy.allocatable.get(name, 0) for name in need]
        return barred, sum(size < n for size, n in zip(sizes, with_daemons(copy).values(), strict=True)), sizes

    nearest = min((NodeCopy.of(case, node) for node in nodes), key=rank).without_static_pods(case)
    has, barred = nearest.allocatable, rank(nearest)[0]
    copy = replace(nearest, labels=nearest.labels | selector, taints=[] if barred else nearest.taints)
    total = with_daemons(copy)
    copy = replace(copy, allocatable=has | {name: math.ceil(n) for name, n in total.items() if n > has.get(name, 0)})
    sizes = amounts({name: copy.allocatable[name] for name in need} or {"cpu": has.get("cpu", 0)})
    like = f"like {nearest.model.name} ({sizes})" if copy.allocatable == has and not barred else f"with {sizes}"
    if copy.allocatable != has and (taken := {name: total[name] - n for name, n in need.items() if total[name] > n}):
        like += f", of which DaemonSets take {amounts(taken)}"
    if barred and nearest.taints:
        like += ", untainted"
    if barred and selector:
        like += f", labelled {', '.join(f'{key}={value}' for key, value in selector.items())}"
    counts = range(1, most_nodes(case) + 1)
    edits = [Edit(f"Add {counted(count, 'node')} {like}", partial(copy.add, count)) for count in counts]
    free = {name: n - (total.get(name, 0) - need.get(name, 0)) for name, n in copy.allocatable.items()}
    yield Proposal("nodes", "", Size.HARDWARE, edits, seeks_all_pods=True, estimate=nodes_lacking(case, free) - 1)


def most_nodes(case: Case) -> int:
    """Other jobs that wait take their part of any new node, so it may need room for all of them."""
    state = case.state
    others = [group for group in state.records["podgroup"].values() if group.reason and group is not case.blocker.group]
    pods = sum(max(group.data["minMember"], len(state.pods_of(group.name)), 1) for group in others)
    pods += sum(pod.state in WAITING for pod in state.pods_of(None))
    # Its minResources may stand for more pods than it has.
    stated = case.blocker.group.data["minResources"] if case.blocker.group else {}
    own = max([case.most_pods, *(math.ceil(stated.get(name, 0) / n) for name, n in case.largest_pod.items())])
    return min(2 * (pods + own), _MOST_NODES)


def _daemons(case: Case) -> list[tuple[Body, dict[str, float]]]:
    """Each DaemonSet's pod spec, and its request as admitted, if it has a pod to show that."""
    admitted = {pod.owner: pod.data["request"] for pod in case.state.records["pod"].values()}
    specs = {one.ref: daemon_spec(one.body) for one in absent_daemon_sets(case.scenario.manifests)}
    specs |= {one.ref: daemon_spec(case.state.manifest(one)) for one in case.state.records["daemonset"].values()}
    return [(spec, admitted.get(ref) or natural_resources(pod_request(spec))) for ref, spec in specs.items()]
