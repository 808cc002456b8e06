"""The parts into which a scenario is cut: what must stay or go together is one piece."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from scheduler_core.analysis.resubmit import named_by, owner_refs
from scheduler_core.analysis.why.answers import Answer, Evidence
from scheduler_core.manifests.kinds import WORKLOADS, make_ref
from scheduler_core.manifests.scenario import Manifest, Scenario, Step
from scheduler_core.model.daemons import PART_OF_THE_NODE

_LONGEST_CHAIN = 8


@dataclass(eq=False)
class Piece:
    kind: str  # step, workload, node or other
    parts: list[Manifest | Step] = field(default_factory=list)
    refs: set[str] = field(default_factory=set)
    needs: set[str] = field(default_factory=set)  # what it names, such as its queue and its pods' nodes


def pieces_of(scenario: Scenario) -> list[Piece]:
    """A dumped job goes with its PodGroup and pods, as its controller would only make them again."""
    owners = {manifest.ref: refs[0] for manifest in scenario.manifests if (refs := owner_refs(manifest))}
    pieces: dict[str, Piece] = {}
    for manifest in scenario.manifests:
        root = manifest.ref
        for _ in range(_LONGEST_CHAIN):
            root = owners.get(root, root)
        kind = "workload" if manifest.kind in WORKLOADS else "node" if manifest.kind == "node" else "other"
        piece = pieces.setdefault(root, Piece(kind, refs={root}))
        piece.parts.append(manifest)
        piece.refs.add(manifest.ref)
        named = (make_ref(kind, manifest.namespace, name) for kind, name, _ in named_by(manifest))
        piece.needs.update(ref for ref in named if not (ref.startswith("node/") and root.startswith(PART_OF_THE_NODE)))
    return [*pieces.values(), *(Piece("step", [step]) for step in scenario.steps)]


def with_their_nodes(workloads: list[Piece], pieces: Iterable[Piece]) -> list[Piece]:
    needs = {ref for piece in workloads for ref in piece.needs}
    return [*workloads, *(piece for piece in pieces if piece.kind == "node" and piece.refs & needs)]


def needed_by(staying: Iterable[Piece], others: Iterable[Piece]) -> set[Piece]:
    """Those of the others that must stay too, such as a job's queue and that queue's parent."""
    left, found, more = set(others), set[Piece](), list(staying)
    while more:
        needs = {ref for piece in more for ref in piece.needs}
        more = [piece for piece in left - found if piece.refs & needs]
        found.update(more)
    return found


def assemble(scenario: Scenario, pieces: Iterable[Piece]) -> Scenario:
    """A DaemonSet's pod goes with its node."""
    kept = {id(part) for piece in pieces for part in piece.parts}
    lost = {m.name for m in scenario.manifests if m.kind == "node" and id(m) not in kept}
    manifests = [
        manifest
        for manifest in scenario.manifests
        if id(manifest) in kept and not (manifest.kind == "pod" and manifest.body["spec"].get("nodeName") in lost)
    ]
    steps = tuple(step for step in scenario.steps if id(step) in kept)
    return replace(scenario, manifests=tuple(manifests), steps=steps)


def named_in(ref: str, answer: Answer | None) -> set[str]:
    sections = answer.evidence if answer else ()
    return {ref, *(named for section in sections for named in _objects(section.items))}


def _objects(items: Iterable[Evidence]) -> Iterator[str]:
    for item in items:
        yield from item.objects
        yield from _objects(item.details)
