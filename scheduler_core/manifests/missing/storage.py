"""Stand-ins for claims, volumes and StorageClasses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.scenario import Manifest, Path
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.fields import read_fields
from scheduler_core.manifests.schema.storage import CLAIM_SPEC
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.storage import DumpGaps
from scheduler_core.model.volumes import (
    CLAIM,
    DEFAULT_CLASS,
    STORAGE_CLASS,
    VOLUME,
    VOLUME_TOPOLOGY,
    StorageClass,
    Volume,
    labels_within,
    stated_class,
)

_DRIVER = "assumed.playground"
_ANY_CLAIM = {"accessModes": ["ReadWriteMany"], "resources": {"requests": {"storage": "1Gi"}}, "storageClassName": ""}
_NAMING_NO_CLAIM = ("containers", "affinity", "metadata", "status")
_ANYWHERE = "that every node can reach"


class Lack(NamedTuple):
    kind: str
    name: str
    what: str  # follows the name of the object that lacks it
    path: Path
    guess: str
    document: Body


def bound_claim(namespace: str, name: str) -> tuple[str, tuple[Body, ...]]:
    """In a few words, and as documents."""
    volume = f"{namespace}-{name}"
    claim = new_manifest(CLAIM, name, namespace=namespace) | {"spec": _ANY_CLAIM | {"volumeName": volume}}
    return f"a claim, and a volume {_ANYWHERE}", (volume_for(volume, _ANY_CLAIM), claim)


def volume_for(name: str, claim_spec: Body) -> Body:
    spec = {key: claim_spec[key] for key in ("storageClassName", "accessModes", "volumeMode") if claim_spec.get(key)}
    spec["capacity"] = {"storage": dig(claim_spec, "resources", "requests", "storage") or "1Gi"}
    return new_manifest(VOLUME, name, labels=dig(claim_spec, "selector", "matchLabels")) | {"spec": spec}


def lacks_of_claims(manifest: Manifest, storage: Sequence[Manifest], default_is_known: bool) -> Iterator[Lack]:
    """What the claims that it is or makes would be bound by. `storage` is the input's volumes and classes."""
    fields = read_fields(SCHEMAS[manifest.kind], manifest.body, skip=_NAMING_NO_CLAIM)
    for path, spec in [(path, spec) for path, field, spec in fields if field is CLAIM_SPEC]:
        volumes = {one.name: stated_class(one.body) or "" for one in storage if one.kind == VOLUME}
        classes = [_as_class(one) for one in storage if one.kind == STORAGE_CLASS]
        default = next((one.name for one in classes if one.is_default), None)
        named = stated_class({"spec": spec, "metadata": dig(manifest.body, *path[:-1], "metadata")})
        if volume := spec.get("volumeName"):
            if volume not in volumes:
                document = volume_for(volume, spec | {"storageClassName": default if named is None else named})
                what = f"names the PersistentVolume {volume}, which is not in the input"
                yield Lack(VOLUME, volume, what, (*path, "volumeName"), f"a volume {_ANYWHERE}", document)
        elif (named or "") in volumes.values() or not default_is_known:
            continue
        elif named == "":
            whose = manifest.name if manifest.kind == CLAIM else f"{manifest.kind}-{manifest.name}"
            volume = f"{manifest.namespace}-{whose}"  # a claim of the workload's name may get a volume too
            what = "asks for a volume of no class, and the input has none"
            yield Lack(VOLUME, volume, what, path, f"a volume {_ANYWHERE}", volume_for(volume, spec))
        elif named is None and default is None:
            what = "asks for the default StorageClass, and the input has none"
            yield _class_lack("assumed-default", what, path, {DEFAULT_CLASS: "true"})
        elif named and all(one.name != named for one in classes):
            what = f"names the StorageClass {named}, which is not in the input"
            yield _class_lack(named, what, (*path, "storageClassName"), {})


def assumed_storage(manifests: Sequence[Manifest], gaps: DumpGaps) -> list[Manifest]:
    """The claims and volumes that a dump has left out and a run takes to be there, for a cluster that would not."""
    present = {manifest.ref for manifest in manifests}
    found: dict[str, Manifest] = {}

    def add(user: Manifest, document: Body) -> None:
        kind, namespace = (CLAIM, user.namespace) if "namespace" in document["metadata"] else (VOLUME, "")
        made = Manifest(kind, namespace, document["metadata"]["name"], document, 0, user.locate)
        if made.ref not in present:
            found[made.ref] = made

    for manifest in manifests:
        if manifest.kind == CLAIM and gaps.lacks_classes and (volume := dig(manifest.body, "spec", "volumeName")):
            add(manifest, volume_for(volume, manifest.body["spec"]))
        for path, _, name in read_fields(SCHEMAS[manifest.kind], manifest.body, skip=_NAMING_NO_CLAIM):
            if path[-1:] in (("claimName",), ("volumeClaimName",)) and gaps.hides_claim(f"{manifest.namespace}/{name}"):
                for document in bound_claim(manifest.namespace, name)[1]:
                    add(manifest, document)
    return list(found.values())


def labels_for_volumes(storage: Sequence[Manifest]) -> dict[str, str]:
    """Those of a node that reaches the input's volumes; where they differ, the first."""
    labels: dict[str, str] = {}
    for one in reversed(storage):
        holder = Volume(VOLUME, "", one.name, one.body, 0, "") if one.kind == VOLUME else _as_class(one)
        labels |= labels_within(holder.node_terms)
    return labels


def _as_class(manifest: Manifest) -> StorageClass:
    return StorageClass(STORAGE_CLASS, "", manifest.name, manifest.body, 0, "")


def _class_lack(name: str, what: str, path: Path, annotations: Body) -> Lack:
    head = new_manifest(STORAGE_CLASS, name, annotations=annotations | {VOLUME_TOPOLOGY: "none"})
    guess = f"a class that provisions volumes {_ANYWHERE}"
    return Lack(STORAGE_CLASS, name, what, path, guess, head | {"provisioner": _DRIVER})
