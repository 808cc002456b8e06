"""Edits of the job itself."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.dependents import MIN_MEMBER, resizing
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, set_all, setting, single
from scheduler_core.analysis.fixes.estimates import pods_with_room
from scheduler_core.analysis.targets import is_placed
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.scenario import Manifest, Path
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import pod_request
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import NaturalResources, natural_resources
from scheduler_core.model.selectors import selects_node
from scheduler_core.model.specs import Taint
from scheduler_core.wording.phrases import listed, plain_name
from scheduler_core.wording.placement import taint_text

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
# By the cause for which nodes refuse a pod: what to call the constraint, and where a pod's spec has it.
_CONSTRAINTS: dict[str, list[tuple[str, Path]]] = {
    codes.SELECTOR.name: [
        ("nodeSelector", ("nodeSelector",)),
        ("required node affinity", ("affinity", "nodeAffinity", _REQUIRED)),
    ],
    codes.POD_AFFINITY.name: [("required pod affinity", ("affinity", "podAffinity", _REQUIRED))],
    codes.POD_ANTI_AFFINITY.name: [("required pod anti-affinity", ("affinity", "podAntiAffinity", _REQUIRED))],
    codes.SPREAD.name: [("topology spread constraints", ("topologySpreadConstraints",))],
    codes.SPREAD_LABEL.name: [("topology spread constraints", ("topologySpreadConstraints",))],
}
_MINIMUMS: dict[str, Path] = {
    "vcjob": ("spec", "minAvailable"),
    "podgroup": ("spec", "minMember"),
    **dict.fromkeys(("pytorchjob", "tfjob", "mpijob"), ("spec", "runPolicy", "schedulingPolicy", "minAvailable")),
    **dict.fromkeys(("deployment", "statefulset", "job"), MIN_MEMBER),
}
_ANY_VALUE = {"operator": "Exists"}
_HIGHEST_PRIORITY = 1_000_000_000

PodChange = Callable[[Body], dict[Path, Any]]


def job_edits(case: Case) -> Iterator[Proposal]:
    for reason in case.reasons:
        if codes.OTHER_SCHEDULER.matches(reason):
            yield from _scheduler_name(case)
        elif codes.PODS_GATED.matches(reason):
            yield from _removal(case, "gates", "scheduling gates", ("schedulingGates",))
        elif codes.NO_NODE_FITS.matches(reason):
            causes = map(codes.cause_of, reason.facts["groups"])
            yield from _placement(case, case.pod_spec, reason.facts["request"], causes)
        elif codes.NO_HYPERNODE_FITS.matches(reason):
            yield from _topology(case, reason)
        elif codes.is_one_of(reason, codes.SUSPENDED, codes.PAUSED):
            yield from _resumption(case)
        elif codes.ADMISSION_QUEUE_NOT_LEAF.matches(reason):
            yield from _other_queue(case, [plain_name(child) for child in reason.facts["children"]])
        elif codes.ADMISSION_MIN_AVAILABLE.matches(reason) and reason.facts["task"]:
            yield from _task_minimum(case, reason)
        elif codes.ADMISSION_MIN_AVAILABLE.matches(reason):
            yield from _minimum(case, [reason.facts["replicas"]])
        elif codes.ADMISSION_MIN_AVAILABLE_DIFFERS.matches(reason):
            yield from _minimum(case, [reason.facts["taskMinimums"]])
    if case.blocker.group and (case.blocker.holder is case.blocker.group or case.blocker.deadlocked):
        yield from _minimum(case, list(range(case.blocker.group.data["minMember"] - 1, 0, -1)))
    yield from _priority(case)


def barrier_edits(case: Case) -> Iterator[Proposal]:
    """For a job with pods that no node takes: to let those onto the nodes, or to do without them."""
    assert case.barrier
    for spec, causes in case.barrier.refused:
        yield from _placement(case, spec, natural_resources(pod_request(spec)), causes)
    yield from _minimum(case, list(range(case.barrier.placeable, 0, -1)))


def _in_pods(case: Case, kind: str, title: str, change: PodChange) -> Iterator[Proposal]:
    changes: defaultdict[str, dict[Path, Any]] = defaultdict(dict)
    for ref, path, spec in case.pod_specs:
        for field, value in change(spec).items():
            changes[ref][(*path, *field)] = value
    if changes:
        yield single(kind, Size.JOB, title, partial(set_all, changes))


def _removal(case: Case, kind: str, what: str, path: Path) -> Iterator[Proposal]:
    return _in_pods(case, kind, f"Remove its {what}", lambda spec: {path: None} if dig(spec, *path) else {})


def _scheduler_name(case: Case) -> Iterator[Proposal]:
    changes: defaultdict[str, dict[Path, Any]] = defaultdict(dict)
    jobs = [source.ref for source in case.sources if source.kind == "vcjob"]
    name = case.scenario.flags.scheduler_names[0]
    for ref in jobs:
        changes[ref]["spec", "schedulerName"] = name
    for ref, path, spec in case.pod_specs:
        if spec.get("schedulerName", name if ref in jobs else None) != name:
            changes[ref][(*path, "schedulerName")] = name
    yield single("scheduler-name", Size.JOB, f"Set its schedulerName to {name}", partial(set_all, changes))


def _placement(case: Case, spec: Body, request: NaturalResources, causes: Iterable[Reason]) -> Iterator[Proposal]:
    # A constraint that keeps the pod only off nodes which are too small for it is not what stops it.
    nodes = case.state.records["node"].values()
    large = [node for node in nodes if all(node.data["allocatable"].get(name, 0) >= n for name, n in request.items())]
    unselected = any(not selects_node(spec, node.name, node.data["labels"]) for node in large)
    their_taints = {taint.get("key") for node in large for taint in case.state.node(node).taints}
    for cause in causes:
        if unselected or not codes.SELECTOR.matches(cause):
            for what, path in _CONSTRAINTS.get(cause.code, ()):
                yield from _removal(case, "selector", what, path)
        taints = [t for t in cause.facts["taints"] if t["key"] in their_taints] if codes.TAINT.matches(cause) else []
        # Tolerating a node's trouble would place the pod where it cannot run.
        taints = [taint for taint in taints if not taint["key"].startswith("node.kubernetes.io/")][:3]
        for some in [[taint] for taint in taints] + [taints] * (len(taints) > 1):
            title = f"Tolerate the taint{'s' * (len(some) > 1)} {listed([taint_text(taint) for taint in some])}"
            yield from _in_pods(case, "toleration", title, partial(_tolerating, some))


def _tolerating(taints: list[Taint], spec: Body) -> dict[Path, Any]:
    added = [
        {"key": one["key"], **({"value": one["value"]} if one.get("value") else _ANY_VALUE), "effect": one["effect"]}
        for one in taints
    ]
    return {("tolerations",): [*spec.get("tolerations", []), *added]}


def _topology(case: Case, reason: Reason[codes.NoHyperNodeFits]) -> Iterator[Proposal]:
    tier = reason.facts["highestTier"]
    for source in _group_sources(case):
        if tier is not None and dig(source.body, "spec", "networkTopology"):
            path = ("spec", "networkTopology", "highestTierAllowed")
            edits = [
                Edit(f"Raise its highestTierAllowed to {n}", setting(source.ref, {path: n}))
                for n in range(tier + 1, tier + 4)
            ]
            yield Proposal("topology", source.ref, Size.JOB, edits)


def _resumption(case: Case) -> Iterator[Proposal]:
    for source in case.sources:
        for path in ("spec", "suspend"), ("spec", "runPolicy", "suspend"), ("spec", "paused"):
            if dig(source.body, *path):
                yield single("resume", Size.JOB, f"Set its {path[-1]} to false", setting(source.ref, {path: False}))


def _group_sources(case: Case) -> list[Manifest]:
    """The documents that say what the PodGroup says."""
    own = case.manifest(case.blocker.group.ref) if case.blocker.group else None
    makers = [source for source in case.sources if source.kind in _MINIMUMS and source.kind != "podgroup"]
    return [own] if own and not (own.dumped and makers) else makers[:1]


def _other_queue(case: Case, names: list[str]) -> Iterator[Proposal]:
    for source in _group_sources(case):
        for name in names[:2] if source.kind in ("vcjob", "podgroup") else ():
            yield single(
                "queue", Size.JOB, f"Submit it to queue {name}", setting(source.ref, {("spec", "queue"): name})
            )


def _minimum(case: Case, sizes: list[int]) -> Iterator[Proposal]:
    for source in _group_sources(case):
        path, group = _MINIMUMS[source.kind], case.blocker.group
        placed = sum(map(is_placed, case.subject.pods))
        # Lowering the minimum to what already runs starts nothing, unless members are gone for good.
        sizes = [size for size in sizes if size > placed or not case.waiting_pods]
        field = str(path[-1]).rpartition("/")[2]
        was = f" from {group.data['minMember']}" if group else ""
        edits = [
            Edit(
                f"{'Lower' if group else 'Set'} its {field}{was} to {size}",
                partial(_set_minimum, source.ref, path, size),
                "Only for a job that can work with fewer pods." if group else None,
            )
            for size in sizes
        ]
        if edits:
            room = pods_with_room(case) if len(edits) > 1 else 0
            yield Proposal("minimum", source.ref, Size.JOB, edits, estimate=sum(size > room for size in sizes))


def _task_minimum(case: Case, reason: Reason[codes.MinAvailable]) -> Iterator[Proposal]:
    name, size = reason.facts["task"], reason.facts["replicas"]
    for index, task in enumerate(dig(case.body(case.subject.ref), "spec", "tasks") or []):
        if task.get("name") == name:
            change = setting(case.subject.ref, {("spec", "tasks", index, "minAvailable"): size})
            yield single("minimum", Size.JOB, f"Lower the minAvailable of task {name} to {size}", change)


def _set_minimum(ref: str, path: Path, size: int, draft: Draft) -> None:
    if ref.startswith("podgroup/") and draft.case.blocker.group:
        draft.set(ref, resizing(draft.case.body(ref), size))
    else:
        draft.set(ref, {path: str(size) if path == MIN_MEMBER else size})


def _priority(case: Case) -> Iterator[Proposal]:
    shields = [reason.facts["priority"] for _, reason in case.protections if codes.PRIORITY_NOT_LOWER.matches(reason)]
    # Victims that outrank the job come back and take the room that was made for it.
    made = case.allocations.evictions_for.get(case.blocker.group.ref, []) if case.blocker.group else []
    victims = [eviction.reason.facts for eviction in made]
    outranking = [facts["priority"] for facts in victims if facts["priority"] >= facts["forPriority"]]
    rivals = sorted({priority for priority in (*shields, *outranking) if priority < _HIGHEST_PRIORITY})
    if not rivals and not _never_preempts(case):
        return
    classes = {
        record.name: body["value"]
        for record in case.state.records["priorityclass"].values()
        if (body := case.state.manifest(record)).get("preemptionPolicy") != "Never"
        and not record.name.startswith("system-")
    }
    edits = {}
    # With no rival to outrank, all that it lacks is a class that may preempt.
    own = max((case.state.template(pod).priority for pod in case.waiting_pods), default=0)
    for rival in rivals or [own - 1]:
        above = min((name for name in classes if classes[name] > rival), key=classes.__getitem__, default=None)
        name, value = (
            (above, classes[above]) if above else (f"priority-{rival + 1}".replace("--", "-minus-"), rival + 1)
        )
        title = f"Give it {'the' if above else 'a new'} PriorityClass {name} ({value:,})"
        edits[name] = Edit(title, partial(_set_priority, name, None if above else value))
    yield Proposal("priority", "", Size.JOB, list(edits.values()))


def _never_preempts(case: Case) -> bool:
    return any(codes.NEVER_PREEMPTS.matches(reason) for _, reason in case.protections)


def _set_priority(name: str, new_value: int | None, draft: Draft) -> None:
    case = draft.case
    if new_value is not None:
        head = {"apiVersion": KINDS["priorityclass"].api_version, "kind": "PriorityClass"}
        draft.add(head | {"metadata": {"name": name}, "value": new_value})
    changes: defaultdict[str, dict[Path, Any]] = defaultdict(dict)
    for source in _group_sources(case):
        if source.kind in ("vcjob", "podgroup", "pytorchjob", "tfjob", "mpijob"):
            field = "priorityClassName" if source.kind in ("vcjob", "podgroup") else "priorityClass"
            changes[source.ref][(*_MINIMUMS[source.kind][:-1], field)] = name
    by_group = set(changes)
    for ref, path, spec in case.pod_specs:
        # Between jobs only the PodGroup's priority counts, so live pods are not made anew for it.
        is_live = (holder := case.manifest(ref)) and holder.dumped
        if by_group and is_live and not _never_preempts(case):
            continue
        if "priorityClassName" in spec or ref not in by_group:
            changes[ref] |= {(*path, key): None for key in ("priority", "preemptionPolicy") if key in spec}
            changes[ref][(*path, "priorityClassName")] = name
    set_all(changes, draft)
