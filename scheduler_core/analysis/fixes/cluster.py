"""Edits of what the cluster holds: missing objects, dead ones, and nodes."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, single
from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.missing import find_missing
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import pod_request
from scheduler_core.model.resources import format_quantity, natural_resources
from scheduler_core.model.selectors import selects_node, untolerated_taints
from scheduler_core.wording.phrases import amounts, counted, listed, plain_name

_HOSTNAME = "kubernetes.io/hostname"
_ABSENT = (
    "queue-missing",
    "group-missing",
    "template-missing",
    "admission-queue-missing",
    "admission-priority-class-missing",
)
_NEEDS_ROOM = ("cluster-overcommitted", "no-node-fits", "queue-overused", "waits-for-release")
_MOST_AT_ONCE = 20


def cluster_edits(case: Case) -> Iterator[Proposal]:
    codes = {reason.code for reason in case.reasons}
    if codes.intersection(_ABSENT) or not case.state.records["node"]:
        yield from _missing(case)
    if codes.intersection(("waits-for-release", "no-node-fits", "cluster-overcommitted")):
        yield from _zombies(case)
    for reason in case.reasons:
        if reason.facts.get("inqueue"):
            yield from _leftovers(case, reason.facts.get("queue"), reason.facts["resource"])
        for group in reason.facts["groups"] if reason.code == "no-node-fits" else ():
            if group["cause"] == "cordoned":
                names = group["nodes"]
                ladder = [
                    Edit(f"Uncordon {listed(names[:n])}", partial(_uncordon, names[:n]))
                    for n in range(1, len(names) + 1)
                ]
                yield Proposal("uncordon", "", Size.NODES, ladder)
    limits = {reason.facts.get("limitFrom") for reason in case.reasons}
    if codes.intersection(_NEEDS_ROOM) or limits & {"cluster", "deserved", "guarantees", "parent"}:
        yield from _extra_nodes(case)


def _missing(case: Case) -> Iterator[Proposal]:
    named = {value for reason in case.reasons for value in reason.facts.values() if isinstance(value, str)}
    for missing in find_missing(case.scenario):
        wanted = any(ref.startswith(f"{missing.kind}/") and ref.endswith(f"/{missing.name}") for ref in named)
        if missing.documents and (wanted or missing.kind == "node"):
            named_one = f"the missing {KINDS[missing.kind].api_kind} {missing.name}: " if missing.name else ""
            title = f"Add {named_one}{missing.guess}"
            size = Size.HARDWARE if missing.kind == "node" else Size.OBJECT
            yield single("missing", size, title, partial(_add, missing.documents))


def _add(documents: Sequence[Body], draft: Draft) -> None:
    for document in documents:
        draft.add(document, on_cluster=document["kind"] != "Node")


def _zombies(case: Case) -> Iterator[Proposal]:
    state = case.state
    named = [
        pod["pod"] for reason in case.reasons if reason.code == "waits-for-release" for pod in reason.facts["pods"]
    ]
    going = [pod for pod in state.records["pod"].values() if pod.state in TERMINATING]
    going = sorted(going, key=lambda pod: (pod.ref not in named, pod.data["deleted"]))[:_MOST_AT_ONCE]
    note = "A forced delete does not stop the containers: make sure that the node has let go of them."
    ladder = [
        Edit(
            f"Force-delete the terminating pod{'s' * (n > 1)} {_names(going[:n])}",
            partial(_force_delete, going[:n]),
            note,
        )
        for n in range(1, len(going) + 1)
    ]
    if ladder:
        yield Proposal("force-delete", "", Size.OBJECT, ladder)


def _names(records: list[Record]) -> str:
    return listed([plain_name(record.ref) for record in records])


def _force_delete(pods: list[Record], draft: Draft) -> None:
    """Not before a pod has had its grace period, where the run is long enough for that."""
    case = draft.case
    for pod in pods:
        grace = dig(case.body(pod.ref), "spec", "terminationGracePeriodSeconds")
        due = pod.data["deleted"] + (30 if grace is None else grace) * SECOND
        draft.delete(pod.ref, max(due if due < case.state.at else pod.data["deleted"], case.began), force=True)


def _leftovers(case: Case, queue: str | None, resource: str) -> Iterator[Proposal]:
    empty = [group for group in case.holdings.promised(queue, resource) if not case.state.pods_of(group.name)]
    empty = sorted(empty, key=lambda group: -group.data["minResources"][resource])[:_MOST_AT_ONCE]
    ladder = [
        Edit(f"Delete the PodGroup{'s' * (n > 1)} without pods {_names(empty[:n])}", partial(_delete, empty[:n]))
        for n in range(1, len(empty) + 1)
    ]
    if ladder:
        yield Proposal("leftovers", "", Size.OBJECT, ladder)


def _delete(records: list[Record], draft: Draft) -> None:
    for record in records:
        draft.delete(record.ref, max(record.created, draft.case.began))


def _uncordon(names: list[str], draft: Draft) -> None:
    for name in names:
        draft.set(f"node/{name}", {("spec", "unschedulable"): False})


def _extra_nodes(case: Case) -> Iterator[Proposal]:
    """Like the smallest node that could take the job's largest pod; failing that, one made to measure."""
    specs = [case.state.manifest(pod).get("spec", {}) for pod in case.waiting_pods[:200]] or [
        one.body for one in case.pod_specs
    ]
    minimum = case.gate.group.data["minResources"] if case.gate.group else {}
    members = case.gate.group.data["minMember"] if case.gate.group else 1
    requests = [natural_resources(pod_request(spec)) for spec in specs if "containers" in spec]
    requests = requests or [{name: value / max(members, 1) for name, value in minimum.items() if name != "pods"}]
    need = {name: max(request.get(name, 0) for request in requests) for request in requests for name in request}
    refused = case.state.find(case.gate.first.facts.get("pod", ""))
    spec = case.state.manifest(refused).get("spec", {}) if refused else next(iter(specs), {})
    usable = [node for node in case.state.records["node"].values() if _would_take(case, node, spec)]
    model = min(
        usable,
        key=lambda node: (_lacks(node, need), [node.data["allocatable"].get(name, 0) for name in need]),
        default=None,
    )
    has = model.data["allocatable"] if model else {"cpu": 1, "memory": 2**30}
    allocatable = has | {name: math.ceil(value) for name, value in need.items() if value > has.get(name, 0)}
    labels = {
        key: value
        for key, value in (model.data["labels"] if model else spec.get("nodeSelector", {})).items()
        if key != _HOSTNAME
    }
    taints = [
        t
        for t in (dig(case.body(model.ref), "spec", "taints") or [] if model else [])
        if not t["key"].startswith("node.kubernetes.io/")
    ]
    sizes = amounts({name: allocatable[name] for name in need if need[name]} or {"cpu": allocatable.get("cpu", 0)})
    like = f"like {model.name} ({sizes})" if model and allocatable == has else f"with {sizes}"
    most = 2 * max(members, len(case.waiting_pods), 1) * max(len(case.state.records["queue"]) - 1, 1)
    ladder = [
        Edit(f"Add {counted(count, 'node')} {like}", partial(_add_nodes, count, allocatable, labels, taints))
        for count in range(1, min(most, 1000) + 1)
    ]
    if case.state.records["node"]:
        yield Proposal("nodes", "", Size.HARDWARE, ladder)


def _would_take(case: Case, node: Record, spec: Body) -> bool:
    taints = [
        t for t in dig(case.body(node.ref), "spec", "taints") or [] if not t["key"].startswith("node.kubernetes.io/")
    ]
    return selects_node(spec, node.name, node.data["labels"]) and not untolerated_taints(
        taints, spec.get("tolerations", [])
    )


def _lacks(node: Record, need: dict[str, float]) -> int:
    return sum(node.data["allocatable"].get(name, 0) < value for name, value in need.items())


def _add_nodes(count: int, allocatable: dict[str, float], labels: Body, taints: list[Body], draft: Draft) -> None:
    taken = {manifest.name for manifest in draft.case.scenario.manifests if manifest.kind == "node"}
    name = next(name for name in ("extra" + "-more" * n for n in range(100)) if taken.isdisjoint((name, f"{name}-0")))
    # They join when the job comes, so that what ran before it is placed as it was.
    hints = {"playground/at": format_duration(draft.case.began)} if draft.case.began else {}
    hints |= {"playground/count": str(count)} if count > 1 else {}
    metadata = {key: value for key, value in (("name", name), ("labels", labels), ("annotations", hints)) if value}
    sizes = {
        resource: format_quantity(resource, n) for resource, n in allocatable.items() if (resource, n) != ("pods", 110)
    }
    spec = {"spec": {"taints": taints}} if taints else {}
    draft.add(
        {"apiVersion": "v1", "kind": "Node", "metadata": metadata, **spec, "status": {"allocatable": sizes}},
        on_cluster=False,
    )
