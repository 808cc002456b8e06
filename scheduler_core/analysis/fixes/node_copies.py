"""A node as another of its pool would join the cluster: with all that it has, and none of its troubles."""

from dataclasses import dataclass, replace
from typing import Self

from scheduler_core.analysis.fixes.barriers import lasting_taints
from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft
from scheduler_core.history.records import HOLDING, Record
from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pools import COUNT
from scheduler_core.model.resources import NaturalResources, format_quantity, natural_resources
from scheduler_core.model.selectors import matches_labels
from scheduler_core.model.specs import Taint
from scheduler_core.sharing.bodies import without_unread

HOSTNAME = "kubernetes.io/hostname"


def lost_devices(case: Case, record: Record) -> NaturalResources:
    """How many it has of each device of which some are unhealthy."""
    capacity, allocatable = natural_resources(case.state.node(record).capacity), record.data["allocatable"]
    return {name: count for name, count in capacity.items() if "/" in name and count > allocatable.get(name, count)}


@dataclass(frozen=True)
class NodeCopy:
    model: Record
    labels: dict[str, str]
    taints: list[Taint]
    allocatable: NaturalResources

    @classmethod
    def of(cls, case: Case, model: Record) -> Self:
        labels = {key: value for key, value in model.data["labels"].items() if key != HOSTNAME}
        taints = lasting_taints(case.state.node(model).taints)
        return cls(model, labels, taints, model.data["allocatable"] | lost_devices(case, model))

    def without_static_pods(self, case: Case) -> Self:
        """No controller makes those for a new node, so their room is taken off it."""
        left = dict(self.allocatable)
        for pod in case.state.records["pod"].values():
            if pod.owner == self.model.ref and pod.state in HOLDING:
                left |= {name: left[name] - asked for name, asked in pod.data["request"].items() if name in left}
        return replace(self, allocatable=left)

    def add(self, count: int, draft: Draft) -> None:
        """They join when the job comes, so that what ran before it is placed as it was."""
        case, name = draft.case, _unused_name(draft.case)
        # Among the annotations are its vGPU cards.
        notes = dig(without_unread(case.state.manifest(self.model), "node"), "metadata", "annotations") or {}
        notes = {key: value for key, value in notes.items() if not key.startswith("playground/")}
        notes |= {"playground/at": format_duration(case.began)} if case.began else {}
        notes |= {COUNT: str(count)} if count > 1 else {}
        document = new_manifest("node", name, labels=self.labels, annotations=notes)
        document |= {"spec": {"taints": self.taints}} if self.taints else {}
        sizes = {key: format_quantity(key, n) for key, n in self.allocatable.items() if n and (key, n) != ("pods", 110)}
        draft.add(document | {"status": {"allocatable": sizes}}, on_cluster=False)
        names = [f"{name}-{index}" for index in range(count)] if count > 1 else [name]
        self._add_csi_nodes(names, draft)
        self._join_hypernodes(names, draft)

    def _add_csi_nodes(self, names: list[str], draft: Draft) -> None:
        if original := draft.editor.of_other_kind("CSINode", self.model.name):
            for name in names:
                draft.editor.add(original | {"metadata": {"name": name}})

    def _join_hypernodes(self, names: list[str], draft: Draft) -> None:
        """Those that take the model by its name."""
        case = draft.case
        for hypernode in case.state.records["hypernode"].values():
            members = dig(case.body(hypernode.ref), "spec", "members") or []
            selectors = [member.get("selector") or {} for member in members if member.get("type") == "Node"]
            by_labels = any(matches_labels(one["labelMatch"], self.labels) for one in selectors if "labelMatch" in one)
            if selectors and not by_labels and self.model.name in hypernode.data["nodes"]:
                added: list[Body] = [{"type": "Node", "selector": {"exactMatch": {"name": name}}} for name in names]
                at = max(case.began, hypernode.created, *case.edited_at(hypernode.ref))
                draft.step(at, {"patch": hypernode.ref, "with": {"spec": {"members": members + added}}})


def _unused_name(case: Case) -> str:
    taken = {manifest.name for manifest in case.scenario.manifests if manifest.kind == "node"}
    name = "extra"
    while not taken.isdisjoint((name, f"{name}-0")):
        name += "-more"
    return name
