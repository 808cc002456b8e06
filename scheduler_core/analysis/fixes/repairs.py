"""Edits that bring nodes back into service."""

from collections.abc import Iterator
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.changes import Instruction
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size
from scheduler_core.analysis.fixes.node_copies import lost_devices
from scheduler_core.history.records import Record
from scheduler_core.model.resources import format_quantity
from scheduler_core.model.selectors import selects_node
from scheduler_core.wording.phrases import amounts, listed

_MOST_NODES = 64


def uncordoning(case: Case) -> Iterator[Proposal]:
    nodes = _most_useful(case, [node for node in case.state.records["node"].values() if node.state == "Cordoned"])
    names = [node.name for node in nodes]
    edits = [Edit(f"Uncordon {listed(names[:n])}", partial(_uncordon, names[:n])) for n in range(1, len(names) + 1)]
    if edits:
        yield Proposal("uncordon", "", Size.NODES, edits)


def repairs(case: Case) -> Iterator[Proposal]:
    nodes = case.state.records["node"].values()
    broken = _most_useful(case, [node for node in nodes if node.state == "NotReady" or lost_devices(case, node)])
    names = [node.name for node in broken]
    edits = [
        Edit(f"Repair node{'s' * (n > 1)} {listed(names[:n])}", partial(_repair, broken[:n]))
        for n in range(1, len(broken) + 1)
    ]
    if edits:
        yield Proposal("repair", "", Size.NODES, edits)


def _most_useful(case: Case, nodes: list[Record]) -> list[Record]:
    """The shortest run of these that works is taken, so those that the job's pods could use come first."""
    own = {pod.data.get("node") for pod in case.subject.pods}

    def rank(node: Record) -> tuple[bool, bool, bool]:
        size = node.data["allocatable"] | lost_devices(case, node)
        is_small = any(size.get(name, 0) < asked for name, asked in case.largest_pod.items())
        return node.name not in own, not selects_node(case.pod_spec, node.name, node.data["labels"]), is_small

    return sorted(nodes, key=rank)[:_MOST_NODES]


def _uncordon(names: list[str], draft: Draft) -> None:
    draft.set_all({f"node/{name}": {("spec", "unschedulable"): False} for name in names})


def _repair(nodes: list[Record], draft: Draft) -> None:
    case = draft.case
    for node in nodes:
        is_down, devices, wanted = node.state == "NotReady", lost_devices(case, node), []
        at = max(case.since, node.since if is_down else 0, *case.edited_at(node.ref))
        if is_down:
            draft.step(at, {"recover": node.ref})
            wanted.append("be Ready and uncordoned")
        if devices:
            whole = {name: format_quantity(name, count) for name, count in devices.items()}
            draft.step(at, {"patch": node.ref, "with": {"status": {"allocatable": whole}}})
            wanted.append(f"offer its {amounts(devices)}")
        draft.record(Instruction(node.ref, f"Repair {node.ref} by hand: it must {', and '.join(wanted)} again."))
