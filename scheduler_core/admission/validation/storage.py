"""Claims, volumes and StorageClasses, and a pod's use of them. What a volume is stored on is not read."""

from scheduler_core.admission.validation.names import DNS_LABEL, DNS_SUBDOMAIN, key_error, key_faults, metadata_faults
from scheduler_core.admission.validation.places import Faults, Place, duplicates
from scheduler_core.admission.validation.selectors import node_selector_faults, selector_faults
from scheduler_core.manifests.schema.versions import is_masked_claim
from scheduler_core.model.resources import parse_quantity


def claim_spec_faults(spec: Place) -> Faults:
    yield from _shared_faults(spec)
    yield from _size_faults(Place(spec["resources"]["requests"].value, spec["resources"].path))
    yield from selector_faults(spec["selector"])


def volume_faults(body: Place) -> Faults:
    spec = body["spec"]
    yield from _shared_faults(spec)
    yield from _size_faults(spec["capacity"])
    for name, amount in spec["capacity"].entries():
        yield from Place(name, amount.path).one_of("storage")
    yield from spec["persistentVolumeReclaimPolicy"].one_of("Delete Recycle Retain")
    affinity = spec["nodeAffinity"]
    if affinity.is_set and not affinity["required"].is_set:
        yield affinity["required"].missing("must specify required node constraints")
    elif spec["local"].is_set and not affinity.is_set:
        yield affinity.missing("Local volume requires node affinity")
    yield from node_selector_faults(affinity["required"])


def storage_class_faults(body: Place) -> Faults:
    provisioner = body["provisioner"]
    yield from provisioner.required()
    if provisioner and (error := key_error(provisioner.value.lower())):
        yield provisioner.invalid(error)
    yield from body["reclaimPolicy"].one_of("Delete Retain")
    yield from body["volumeBindingMode"].one_of_if_set("Immediate WaitForFirstConsumer")
    places = []
    for term in body["allowedTopologies"]:
        yield from term["matchLabelExpressions"].required()
        requirements = list(term["matchLabelExpressions"])
        for requirement in requirements:
            yield from key_faults(requirement["key"])
            yield from requirement["values"].required()
            yield from duplicates((value.value, value) for value in requirement["values"])
        yield from duplicates((one["key"].value, one["key"]) for one in requirements)
        places.append(
            (str(sorted((str(one["key"].value), sorted(one["values"].value or ())) for one in requirements)), term)
        )
    yield from duplicates(places)


def pod_volume_faults(volumes: Place) -> Faults:
    for volume in volumes:
        claim, ephemeral = volume["persistentVolumeClaim"], volume["ephemeral"]
        yield from volume["name"].required()
        yield from DNS_LABEL.faults(volume["name"])
        if claim.is_set and not is_masked_claim(volume.value):
            yield from claim["claimName"].required()
        if claim.is_set and ephemeral.is_set:
            yield ephemeral.forbidden("may not specify more than 1 volume type")
        elif ephemeral.is_set:
            metadata = ephemeral["volumeClaimTemplate"]["metadata"]
            yield from metadata_faults(metadata)
            for key in "name", "generateName", "namespace", "finalizers", "ownerReferences":
                if metadata[key]:
                    yield metadata[key].forbidden("cannot be set for an ephemeral volume")
            yield from claim_spec_faults(ephemeral["volumeClaimTemplate"]["spec"])
    yield from duplicates((volume["name"].value, volume["name"]) for volume in volumes if volume["name"])


def _shared_faults(spec: Place) -> Faults:
    modes = spec["accessModes"]
    if not modes:
        yield modes.missing("at least 1 access mode is required", "Write [ReadWriteOnce].", ["ReadWriteOnce"])
    elif "ReadWriteOncePod" in modes.value and len(set(modes.value)) > 1:
        yield modes.forbidden("may not use ReadWriteOncePod with other access modes", "Keep one.")
    for mode in modes:
        yield from mode.one_of("ReadOnlyMany ReadWriteMany ReadWriteOnce ReadWriteOncePod", optional=False)
    yield from DNS_SUBDOMAIN.faults(spec["storageClassName"])
    yield from spec["volumeMode"].one_of_if_set("Block Filesystem")


def _size_faults(amounts: Place) -> Faults:
    size = amounts.at("storage")
    if not size.is_set:
        yield size.missing()
    elif parse_quantity(size.value) <= 0:
        yield size.invalid("must be greater than zero")
