"""Nodes that join a scenario, and nodes that it does without."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import re2

from scheduler_core.analysis.fixes.barriers import lasting_taints
from scheduler_core.analysis.fixes.node_copies import HOSTNAME
from scheduler_core.analysis.planning.knob import change_objects, change_steps
from scheduler_core.manifests.editing.editor import Editor
from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.daemons import target_node
from scheduler_core.model.objects import Body, Node, dig, merge_patch
from scheduler_core.model.pods import ENDED, pod_request
from scheduler_core.model.resources import Resources, add_resources, format_quantity, natural
from scheduler_core.model.selectors import matches_labels
from scheduler_core.sharing.bodies import without_unread


@dataclass(frozen=True)
class Model:
    """A node of the pool, of which a new one is a copy."""

    name: str
    document: Body
    hypernodes: tuple[str, ...]  # those that take it by its name


class Surroundings:
    """What the rest of the input has to do with each node."""

    def __init__(self, scenario: Scenario) -> None:
        self.pods: Counter[str] = Counter()  # those that would have to move
        self.static: defaultdict[str, Resources] = defaultdict(dict)
        self._hypernodes = {one.name: one.body for one in scenario.manifests if one.kind == "hypernode"}
        for pod in (one.body for one in scenario.manifests if one.kind == "pod"):
            if (node := dig(pod, "spec", "nodeName")) and dig(pod, "status", "phase") not in ENDED:
                self.pods[node] += not _owners(pod) & {"Node", "DaemonSet"}
                if "Node" in _owners(pod):
                    add_resources(self.static[node], pod_request(pod["spec"]))

    def hypernodes_of(self, name: str) -> tuple[str, ...]:
        return tuple(key for key, hypernode in self._hypernodes.items() if _takes(hypernode, name, None))


def in_good_order(node: Node, dropped_labels: Collection[str] = (), static: Mapping[str, int] | None = None) -> Body:
    """With all that it has, and none of its troubles. No controller makes `static` pods, so they come off its room."""
    labels = {key: value for key, value in node.labels.items() if key != HOSTNAME and key not in dropped_labels}
    notes = dig(without_unread(node.body, "node"), "metadata", "annotations") or {}  # among them are its vGPU cards
    notes = {key: value for key, value in notes.items() if not key.startswith("playground/")}
    taints = lasting_taints(node.taints)
    room = node.allocatable | {name: n for name, n in node.capacity.items() if "/" in name}
    room = {name: amount - (static or {}).get(name, 0) for name, amount in room.items()}
    sizes = {name: format_quantity(name, natural(name, n)) for name, n in room.items() if n > 0}
    document = new_manifest("node", node.name, labels=labels, annotations=notes)
    document |= {"spec": {"taints": taints}} if taints else {}
    return document | {"status": {"allocatable": {key: n for key, n in sizes.items() if (key, n) != ("pods", "110")}}}


def welcome(editor: Editor, models: Mapping[str, Model]) -> None:
    """Gives each new node, by name, its model's storage drivers and its place in the network."""
    drivers = {name: editor.of_other_kind("CSINode", name) for name in {model.name for model in models.values()}}
    for name, model in models.items():
        if original := drivers[model.name]:
            editor.add(original | {"metadata": {"name": name}})

    def joined(hypernode: str, entry: Entry) -> Body:
        body: Body = entry.body
        added = [
            {"type": "Node", "selector": {"exactMatch": {"name": name}}}
            for name, model in models.items()
            if hypernode in model.hypernodes and not _takes(body, name, Node(name, model.document, 0).labels)
        ]
        return merge_patch(body, {"spec": {"members": [*body["spec"]["members"], *added]}}) if added else body

    if any(model.hypernodes for model in models.values()):
        change_objects(editor, "hypernode", "HyperNode", joined)


def forget(editor: Editor, names: Collection[str]) -> None:
    """Deletes the manifests and the steps that name these nodes."""
    if names:
        change_objects(editor, "node", "Node", lambda name, entry: None if name in names else entry.body)
        refs = {f"node/{name}" for name in names}
        change_steps(editor, lambda ref, step: None if ref in refs else step)


def vacate(editor: Editor, names: Collection[str]) -> None:
    """The pods that the input puts on these nodes must find others, or removing a node would remove its work too."""

    def moved(_: str, entry: Entry) -> Body | None:
        pod: Body = entry.body
        if (entry.field("spec", "nodeName") or target_node(pod.get("spec") or {})) not in names:
            return pod
        if _owners(pod) & {"Node", "DaemonSet"} or dig(pod, "metadata", "deletionTimestamp"):
            return None
        anew: Body = {"metadata": {"creationTimestamp": None}, "status": None}
        return merge_patch(pod, {"spec": {"nodeName": None}} | ({} if dig(pod, "status", "phase") in ENDED else anew))

    if names:
        change_objects(editor, "pod", "nodeName", moved)


def _owners(pod: Body) -> set[str]:
    return {owner.get("kind") for owner in dig(pod, "metadata", "ownerReferences") or ()}


def _takes(hypernode: Body, name: str, labels: Mapping[str, str] | None) -> bool:
    members: Sequence[Body] = dig(hypernode, "spec", "members") or ()
    return any(
        dig(selector, "exactMatch", "name") == name
        or _is_found(dig(selector, "regexMatch", "pattern"), name)
        or (labels is not None and matches_labels(selector.get("labelMatch"), labels))
        for selector in (member.get("selector") or {} for member in members if member.get("type") == "Node")
    )


def _is_found(pattern: str | None, name: str) -> bool:
    try:
        return bool(pattern and re2.search(pattern, name))
    except re2.error:  # admission refuses that HyperNode
        return False
