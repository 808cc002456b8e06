"""Edits of what the cluster holds: missing objects, dead ones and nodes."""

from collections.abc import Iterator, Sequence
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, single
from scheduler_core.analysis.fixes.nodes import extra_nodes, most_nodes
from scheduler_core.analysis.fixes.pools import larger_pools
from scheduler_core.analysis.fixes.repairs import repairs, uncordoning
from scheduler_core.analysis.fixes.volumes import node_causes
from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.manifests.kinds import KINDS, WORKLOADS
from scheduler_core.manifests.missing.objects import find_missing
from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.model.volumes import STORAGE_CLASS
from scheduler_core.wording.phrases import listed, plain_name

_ABSENT = (
    codes.QUEUE_MISSING,
    codes.GROUP_MISSING,
    codes.TEMPLATE_MISSING,
    codes.JOB_CLAIM_MISSING,
    codes.ADMISSION_QUEUE_MISSING,
    codes.ADMISSION_PRIORITY_CLASS_MISSING,
)
_NODES_ARE_FULL = (codes.WAITS_FOR_RELEASE, codes.NO_NODE_FITS, codes.CLUSTER_OVERCOMMITTED)
_MOST_AT_ONCE = 20


def cluster_edits(case: Case) -> Iterator[Proposal]:
    lacks_storage = any(codes.is_one_of(cause, codes.CLAIM_ABSENT, codes.CLAIM_UNBOUND) for cause in node_causes(case))
    if case.met(*_ABSENT) or lacks_storage or not case.state.records["node"]:
        yield from _missing(case)
    if case.met(*_NODES_ARE_FULL, codes.WAITS_FOR_POD, codes.JOB_RESTARTING):
        yield from _zombies(case)
    for reason in case.reasons:
        if codes.QUEUE_FULL.matches(reason) and reason.facts["inqueue"]:
            yield from _leftovers(case, reason.facts["queue"], reason.facts["resource"])
        elif codes.CLUSTER_OVERCOMMITTED.matches(reason) and reason.facts["inqueue"]:
            yield from _leftovers(case, None, reason.facts["resource"])
    if any(map(codes.CORDONED.matches, node_causes(case))):
        yield from uncordoning(case)
    lacks_room = case.met(*_NODES_ARE_FULL, codes.NO_HYPERNODE_FITS, codes.QUEUE_OVERUSED, codes.EVICTED)
    lacks_room |= any(map(_grows_with_nodes, case.reasons))
    if lacks_room or any(map(case.allocations.outage_at, case.subject.pods)):
        yield from repairs(case)
    if lacks_room:
        yield from _labelling(case)
        yield from larger_pools(case, most_nodes(case))
        yield from extra_nodes(case)


def _grows_with_nodes(reason: Reason) -> bool:
    return (
        codes.is_one_of(reason, codes.QUEUE_FULL, codes.QUEUE_SHARE_SPENT) and reason.facts["limitFrom"] != "capability"
    )


def _labelling(case: Case) -> Iterator[Proposal]:
    """The nodes that Volcano's --node-selector hides, the largest first."""
    selector = case.scenario.flags.node_selector
    if not selector or case.blocker.reason.by == DEFAULT_SCHEDULER:
        return
    (key, value), nodes = selector[0], case.state.records["node"].values()
    unseen = [node for node in nodes if node.state == "Ready" and not case.allocations.volcano_sees(node)]
    unseen.sort(key=lambda node: -node.data["allocatable"].get("cpu", 0))
    names, note = [node.name for node in unseen[:_MOST_AT_ONCE]], "Volcano may then place any job's pods there."
    edits = [
        Edit(f"Label {listed(names[:n])} {key}={value}", partial(_label, names[:n], key, value), note)
        for n in range(1, len(names) + 1)
    ]
    if edits:
        yield Proposal("label", "", Size.NODES, edits)


def _label(names: list[str], key: str, value: str, draft: Draft) -> None:
    for name in names:
        draft.set(f"node/{name}", {("metadata", "labels", key): value})


def _missing(case: Case) -> Iterator[Proposal]:
    reasons = [*case.reasons, *node_causes(case)]
    named = {value for reason in reasons for value in reason.facts.values() if isinstance(value, str)}
    for late in (
        m for m in case.scenario.manifests if m.ref in named and m.kind not in WORKLOADS and m.at > case.began
    ):
        title = f"Create {KINDS[late.kind].api_kind} {late.name} before the job"
        yield single("missing", Size.OBJECT, title, partial(_bring_forward, late.ref))
    is_unbound = any(map(codes.CLAIM_UNBOUND.matches, reasons))
    for missing in find_missing(case.scenario):
        wanted = any(ref.startswith(f"{missing.kind}/") and ref.endswith(f"/{missing.name}") for ref in named)
        if missing.documents and (wanted or missing.kind == "node" or (missing.kind == STORAGE_CLASS and is_unbound)):
            named_one = f"the missing {KINDS[missing.kind].api_kind} {missing.name}: " if missing.name else ""
            title = f"Add {named_one}{missing.guess}"
            size = Size.HARDWARE if missing.kind == "node" else Size.OBJECT
            yield single("missing", size, title, partial(_add, missing.documents))


def _bring_forward(ref: str, draft: Draft) -> None:
    draft.editor.remove(ref, ("metadata", "annotations", "playground/at"))


def _add(documents: Sequence[Body], draft: Draft) -> None:
    for document in documents:
        draft.add(document, on_cluster=document["kind"] != "Node")


def _zombies(case: Case) -> Iterator[Proposal]:
    state = case.state
    named = [
        pod["pod"] for reason in case.reasons if codes.WAITS_FOR_RELEASE.matches(reason) for pod in reason.facts["pods"]
    ]
    going = [pod for pod in state.records["pod"].values() if pod.state in TERMINATING and _overstays(case, pod)]
    # The shortest run of these that works is taken, so other jobs' pods come last unless the blocker names them.
    own = set(case.subject.pods)
    going = sorted(going, key=lambda pod: (pod.ref not in named, pod not in own, pod.data["deleted"]))[:_MOST_AT_ONCE]
    note = "Only once the grace period is over, and the node has let go of the containers."
    edits = [
        Edit(
            f"Force-delete the terminating pod{'s' * (n > 1)} {_names(going[:n])}",
            partial(_force_delete, going[:n]),
            note,
        )
        for n in range(1, len(going) + 1)
    ]
    if edits:
        yield Proposal("force-delete", "", Size.OBJECT, edits)


def _names(records: list[Record]) -> str:
    return listed([plain_name(record.ref) for record in records])


def _end_of_grace(case: Case, pod: Record) -> int:
    seconds = case.state.dumped(pod).deletion_grace
    return pod.data["deleted"] + (case.state.template(pod).grace_period if seconds is None else int(seconds) * SECOND)


def _overstays(case: Case, pod: Record) -> bool:
    """Within its grace period a pod may be saving its work. One in a dump is judged at the moment of the dump."""
    end = _end_of_grace(case, pod)
    if case.state.dumped(pod).terminating:
        return end <= 0
    stop_takes = case.state.template(pod).stop_takes
    return stop_takes is None or bool(case.allocations.outage_at(pod)) or pod.data["deleted"] + stop_takes > end


def _force_delete(pods: list[Record], draft: Draft) -> None:
    for pod in pods:
        draft.delete(pod.ref, max(_end_of_grace(draft.case, pod), draft.case.began), force=True)


def _leftovers(case: Case, queue: str | None, resource: str) -> Iterator[Proposal]:
    empty = [group for group in case.allocations.promised(queue, resource) if not case.state.pods_of(group.name)]
    empty = sorted(empty, key=lambda group: -group.data["minResources"][resource])[:_MOST_AT_ONCE]
    edits = [
        Edit(f"Delete the PodGroup{'s' * (n > 1)} without pods {_names(empty[:n])}", partial(_delete, empty[:n]))
        for n in range(1, len(empty) + 1)
    ]
    if edits:
        yield Proposal("leftovers", "", Size.OBJECT, edits)


def _delete(records: list[Record], draft: Draft) -> None:
    for record in records:
        draft.delete(record.ref, max(record.created, draft.case.began))
