"""The steps that act on nodes, as kubectl's arguments for a cluster of KWOK nodes."""

import json
import shlex
from collections.abc import Iterator, Sequence

from scheduler_core.manifests.scenario import Manifest, Step
from scheduler_core.model.objects import Body, Node, merge_patch
from scheduler_core.model.resources import format_quantity, natural_resources

KWOK_KEY = "kwok.x-k8s.io/node"
_DRAIN = "--ignore-daemonsets --force --delete-emptydir-data"
_READY = {"conditions": [{"type": "Ready", "status": "True", "reason": "KubeletReady"}]}


class NodeCommands:
    """A selector is resolved here, so that it cannot choose the cluster's real node."""

    def __init__(self, manifests: Sequence[Manifest]) -> None:
        self._due = sorted((one for one in manifests if one.kind == "node"), key=lambda one: -one.at)
        self._nodes: dict[str, Node] = {}
        self._lost: dict[str, dict[str, int]] = {}

    def note(self, step: Step) -> None:
        """Give it every step, in order."""
        while self._due and self._due[-1].at <= step.at:
            manifest = self._due.pop()
            self._nodes[manifest.ref] = Node(manifest.name, manifest.body, manifest.at)
        if step.verb == "delete":
            self._nodes.pop(step.target, None)
        elif step.patch and (node := self._nodes.get(step.target)):
            node.read(merge_patch(node.body, step.patch))

    def of(self, step: Step) -> list[str]:
        chosen = [node for _, node in sorted(self._nodes.items()) if step.chooses(node.ref, node.labels)]
        cordons = [f"kubectl cordon {shlex.quote(node.name)}" for node in chosen if step.verb in ("cordon", "drain")]
        return cordons + [f"kubectl {line}" for node in chosen for line in self._arguments(step, node)]

    def _arguments(self, step: Step, node: Node) -> Iterator[str]:
        name, lost = shlex.quote(node.name), self._lost.setdefault(node.name, {})
        if step.verb == "drain":
            yield f"drain {name} {_DRAIN} &"
        elif step.devices:
            lost |= {key: lost.get(key, 0) + count for key, count in step.devices.items() if key in node.allocatable}
            yield _set_status(name, _allocatable(node, lost))
        elif step.verb == "fail":  # KWOK then leaves the node and its pods alone
            yield f"annotate nodes {name} {KWOK_KEY}-"
        elif step.verb == "recover":
            yield f"annotate nodes {name} --overwrite {KWOK_KEY}=fake"
            yield _set_status(name, _READY | _allocatable(node, dict.fromkeys(self._lost.pop(node.name), 0)))
            yield f"uncordon {name}"


def _allocatable(node: Node, lost: dict[str, int]) -> Body:
    whole = natural_resources(node.allocatable)
    return {"allocatable": {key: format_quantity(key, max(0, whole[key] - count)) for key, count in lost.items()}}


def _set_status(name: str, status: Body) -> str:
    return f"patch nodes {name} --subresource=status --type=merge -p {shlex.quote(json.dumps({'status': status}))}"
