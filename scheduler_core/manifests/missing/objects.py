"""What the input names but does not hold, and the documents that would stand in for it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from scheduler_core.manifests.kinds import KINDS, WORKLOADS, kind_of, make_ref, new_manifest
from scheduler_core.manifests.missing.demands import Demand, demands_of
from scheduler_core.manifests.missing.node_pools import describe_pool, node_holding, pools_for
from scheduler_core.manifests.missing.storage import bound_claim, labels_for_volumes, lacks_of_claims
from scheduler_core.manifests.reading.storage import dump_gaps
from scheduler_core.manifests.scenario import Manifest, Path, Scenario, SourceFile
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.fields import read_fields
from scheduler_core.manifests.spelling import are_siblings, meant_name
from scheduler_core.manifests.yaml.writing import dump_documents
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.model.problems import Origin
from scheduler_core.model.volumes import CLAIM, STORAGE_CLASS, VOLUME

_BUILT_IN = (
    "queue/root",
    "priorityclass/system-cluster-critical",
    "priorityclass/system-node-critical",
)
_KIND_NAMED_BY = {
    "queue": "queue",
    "parent": "queue",
    "scheduling.volcano.sh/queue-name": "queue",
    "volcano.sh/queue-name": "queue",
    "priorityClassName": "priorityclass",
    "priorityClass": "priorityclass",
    "ray.io/priority-class-name": "priorityclass",
    "runtimeClassName": "runtimeclass",
    "nodeName": "node",
    "claimName": CLAIM,
    "volumeClaimName": CLAIM,
    GROUP_ANNOTATION: "podgroup",
}
_NAMING_NOTHING = frozenset(["containers", "initContainers", "affinity", "tolerations", "status"])
_DUMPED_WHOLE = {"queue", "priorityclass", "runtimeclass"}  # a dump that has one has them all
_ASSUMED = "playground/assumed"
_MOST_NAMES = 200  # that a missing one is compared with
_PRIORITY_WORDS = {"critical": 10_000, "high": 1000, "prod": 1000, "low": 10}

_Demands = dict[str, list[Demand]]


class Missing(NamedTuple):
    kind: str
    name: str  # empty where any of the kind would do
    message: str
    origin: Origin | None = None  # of what names it
    documents: tuple[Body, ...] = ()  # none where it cannot be guessed
    guess: str = ""  # the documents in a few words
    is_real: bool = False  # a cluster lacks it too, or its name is a typo: a stand-in would hide why a job waits

    @property
    def stand_ins(self) -> tuple[Body, ...]:
        return () if self.is_real else self.documents

    def to_json(self) -> dict[str, Any]:
        file, line = (self.origin.file, self.origin.line) if self.origin else (None, None)
        facts = {"kind": self.kind, "name": self.name, "message": self.message, "file": file, "line": line}
        guess = self.guess if self.stand_ins else ""
        return facts | {"documents": list(self.stand_ins), "guess": guess, "yaml": _as_yaml([self])}


def find_missing(scenario: Scenario) -> list[Missing]:
    """An object that is created later is not missing: that is a story which the scenario tells."""
    manifests = scenario.manifests
    written = {*_BUILT_IN, f"queue/{scenario.flags.default_queue}", *(manifest.ref for manifest in manifests)}
    present = set(written)
    names = cache(lambda lead: tuple(sorted(ref.removeprefix(lead) for ref in written if ref.startswith(lead))))
    by_node = cache(lambda: _bound_demands(manifests))
    gaps, storage = dump_gaps(manifests), [one for one in manifests if one.kind in (VOLUME, STORAGE_CLASS)]
    listed = {manifest.kind for manifest in manifests if manifest.dumped} & _DUMPED_WHOLE
    found = []
    for manifest in {id(manifest.body): manifest for manifest in manifests}.values():
        for lack in () if manifest.dumped else lacks_of_claims(manifest, storage, not gaps.lacks_classes):
            if (ref := f"{lack.kind}/{lack.name}") not in present and _can_be_named(lack.name):
                present.add(ref)
                message, origin = f"{manifest.ref} {lack.what}", manifest.locate(lack.path)
                found.append(Missing(lack.kind, lack.name, message, origin, (assumed(lack.document),), lack.guess))
        for kind, name, path in references(manifest):
            if kind == CLAIM and gaps.hides_claim(f"{manifest.namespace}/{name}"):
                continue
            if (ref := make_ref(kind, manifest.namespace, name)) not in present:
                present.add(ref)
                message = f"{manifest.ref} names the {KINDS[kind].api_kind} {name}, which is not in the input"
                # What a dump names was there, so it is no typo.
                meant = None if manifest.dumped else meant_name(name, names(ref.removesuffix(name))[:_MOST_NAMES])
                message += f" (did you mean {meant}?)" if meant else ""
                is_real = kind in listed or (kind == CLAIM and f"{manifest.namespace}/{name}" in gaps.stated)
                is_real |= meant is not None and not are_siblings(name, meant)
                guess, documents = _guess(kind, manifest.namespace, name, manifests, by_node)
                documents = tuple(map(assumed, documents))
                found.append(Missing(kind, name, message, manifest.locate(path), documents, guess, is_real))
    if not scenario.pools and not any(manifest.kind == "node" for manifest in manifests):
        found = [*_absent_pools(scenario, any(missing.kind == "node" for missing in found)), *found]
    return found


def fill_missing(files: Sequence[SourceFile], missing: Sequence[Missing]) -> tuple[SourceFile, ...]:
    """The files, and one more with all that can be guessed."""
    text = _as_yaml(missing)
    from scheduler_core.manifests.editing.editor import unused_name  # a plain run needs no editor

    return (*files, SourceFile(unused_name([file.name for file in files]), text)) if text else tuple(files)


def is_assumed(document: Body) -> bool:
    return bool(dig(document, "metadata", "annotations", _ASSUMED) == "true")


def assumed(document: Body) -> Body:
    return merge_patch(document, {"metadata": {"annotations": {_ASSUMED: "true"}}})


def _as_yaml(missing: Sequence[Missing]) -> str:
    return dump_documents((document for each in missing for document in each.stand_ins), compact=True)


def references(manifest: Manifest) -> Iterator[tuple[str, str, Path]]:
    """The kind and name of each object that it names, and where."""
    body = manifest.body
    if manifest.kind == "jobflow":
        for index, flow in enumerate(dig(body, "spec", "flows") or []):
            yield "jobtemplate", flow["name"], ("spec", "flows", index)
    elif manifest.kind == "trainjob" and (runtime := dig(body, "spec", "runtimeRef")):
        kind = "trainingruntime" if runtime.get("kind") == "TrainingRuntime" else "clustertrainingruntime"
        yield kind, runtime["name"], ("spec", "runtimeRef")
    if manifest.kind == "pod" and manifest.dumped:  # admitted already, and its PodGroup names the queue
        if dig(body, "status", "phase") not in ("Succeeded", "Failed"):
            if node := dig(body, "spec", "nodeName"):
                yield "node", node, ("spec", "nodeName")
            if group := dig(body, "metadata", "annotations", GROUP_ANNOTATION):
                yield "podgroup", group, ("metadata", "annotations", GROUP_ANNOTATION)
            for index, volume in enumerate([] if node else dig(body, "spec", "volumes") or []):
                if claim := dig(volume, "persistentVolumeClaim", "claimName"):
                    yield CLAIM, claim, ("spec", "volumes", index, "persistentVolumeClaim", "claimName")
    elif manifest.kind in WORKLOADS or manifest.kind in ("queue", "jobtemplate"):
        for path, _, value in read_fields(SCHEMAS[manifest.kind], body, skip=_NAMING_NOTHING):
            if (
                type(value) is str
                and value
                and (named := _KIND_NAMED_BY.get(str(path[-1])))
                and _counts(path, manifest)
            ):
                yield named, value, path


def _counts(path: Path, manifest: Manifest) -> bool:
    """Whether a field of that name, in that place, does refer to an object."""
    if path[-1] == GROUP_ANNOTATION and "tasks" in path:  # the job controller overwrites it
        return False
    if "/" in str(path[-1]):
        return path[-2] == ("labels" if manifest.kind.startswith("ray") else "annotations")
    if path[-1] == "claimName":  # a pod that is bound needs no answer
        return not dig(manifest.body, *path[:-4], "nodeName") and not (manifest.dumped and "template" in path)
    is_free_form = path[-2] in ("labels", "annotations", "matchLabels", "nodeSelector", "sparkConf")
    return not is_free_form and not (manifest.dumped and "template" in path)


def _can_be_named(name: str) -> bool:
    return "/" not in name and "{{" not in name and name.isprintable()


def _guess(
    kind: str, namespace: str, name: str, manifests: Sequence[Manifest], by_node: Callable[[], _Demands]
) -> tuple[str, tuple[Body, ...]]:
    head = new_manifest(kind, name)
    if not _can_be_named(name):
        return "", ()
    if kind == CLAIM:
        return bound_claim(namespace, name)
    if kind == "queue":
        return "a queue of weight 1, with no bounds", (head | {"spec": {"weight": 1}},)
    if kind == "priorityclass":
        value = priority_of(name, manifests)
        return f"a class of value {value}", (head | {"value": value},)
    if kind == "runtimeclass":
        specs = (manifest.body.get("spec", {}) for manifest in manifests if manifest.kind == "pod")
        if shown := [spec["overhead"] for spec in specs if spec.get("runtimeClassName") == name and "overhead" in spec]:
            return "a class with its pods' overhead", (head | {"handler": name, "overhead": {"podFixed": shown[0]}},)
        return "a class with no overhead", (head | {"handler": name},)
    if kind == "node":
        node = node_holding(name, by_node()[name])
        return describe_pool(node), (node,)
    if kind == "clustertrainingruntime" and name.startswith("torch-distributed"):
        return "Kubeflow's PyTorch runtime, with Volcano switched on", (head | {"spec": _torch_runtime()},)
    return "", ()


def _bound_demands(manifests: Sequence[Manifest]) -> _Demands:
    by_node: _Demands = defaultdict(list)
    for manifest in manifests:
        for demand in demands_of(manifest, manifests) if manifest.kind in WORKLOADS else []:
            by_node[demand.spec.get("nodeName", "")].append(demand)
    return by_node


def priority_of(name: str, manifests: Sequence[Manifest]) -> int:
    """What a dumped pod of that class shows, or else what the name suggests."""
    specs = (manifest.body.get("spec", {}) for manifest in manifests if manifest.kind == "pod")
    shown = [spec["priority"] for spec in specs if spec.get("priorityClassName") == name and "priority" in spec]
    return int(next(iter(shown + [value for word, value in _PRIORITY_WORDS.items() if word in name]), 100))


def _torch_runtime() -> Body:
    pod = {"schedulerName": "volcano", "containers": [{"name": "node", "image": "pytorch/pytorch"}]}
    job = {
        "metadata": {"labels": {"trainer.kubeflow.org/trainjob-ancestor-step": "trainer"}},
        "spec": {"template": {"spec": pod}},
    }
    return {
        "mlPolicy": {"numNodes": 1, "torch": {}},
        "podGroupPolicy": {"volcano": {}},
        "template": {"spec": {"replicatedJobs": [{"name": "node", "template": job}]}},
    }


def _selecting(demand: Demand, labels: dict[str, str]) -> Demand:
    return replace(demand, spec=demand.spec | {"nodeSelector": labels | demand.spec.get("nodeSelector", {})})


def _is_stood_for(manifest: Manifest, refs: set[str], groups: set[str]) -> bool:
    """Whether its owner, or its own pods, tell what it needs."""
    owners = dig(manifest.body, "metadata", "ownerReferences") or ()
    kinds = ((kind_of(owner.get("apiVersion") or "", owner.get("kind") or ""), owner.get("name")) for owner in owners)
    has_owner = any(kind and make_ref(kind.name, manifest.namespace, name or "") in refs for kind, name in kinds)
    return has_owner or bool(owners and (manifest.kind != "podgroup" or manifest.key in groups))


def _absent_pools(scenario: Scenario, some_are_named: bool) -> Iterator[Missing]:
    manifests = scenario.manifests
    refs = {manifest.ref for manifest in manifests}
    groups = {f"{one.namespace}/{dig(one.body, 'metadata', 'annotations', GROUP_ANNOTATION)}" for one in manifests}
    gangs: _Demands = defaultdict(list)
    daemons: _Demands = {}
    for manifest in manifests:
        is_owned = manifest.kind != "pod" and _is_stood_for(manifest, refs, groups)
        if manifest.kind == "daemonset":
            daemons[manifest.ref] = demands_of(manifest, manifests)
        elif (manifest.kind in WORKLOADS or manifest.kind == "jobtemplate") and not is_owned:
            group = dig(manifest.body, "metadata", "annotations", GROUP_ANNOTATION)
            gangs[group or manifest.ref] += (d for d in demands_of(manifest, manifests) if "nodeName" not in d.spec)
    if any(gangs.values()) or not some_are_named:
        near = labels_for_volumes([one for one in manifests if one.kind in (VOLUME, STORAGE_CLASS)])
        near |= dict(scenario.flags.node_selector[:1])
        demands = [[_selecting(demand, near) for demand in gang] for gang in gangs.values()]
        pools = pools_for(demands, [demand for own in daemons.values() for demand in own])
        yield Missing(
            "node",
            "",
            "there are no nodes in the input",
            None,
            tuple(map(assumed, pools)),
            "; ".join(map(describe_pool, pools)),
        )
