"""Volumes and resource claims. They are not simulated, but decide where a pod may run, so they are not blanked."""

from scheduler_core.manifests.schema.common import METADATA, REQUIREMENTS, SELECTOR, bounds, strings, words
from scheduler_core.manifests.schema.fields import Field, ListOf, Struct

_NODE_TERMS = Struct(
    {"nodeSelectorTerms": ListOf(Struct(dict.fromkeys(["matchExpressions", "matchFields"], REQUIREMENTS)))}
)

CLAIM_SPEC = Struct(
    {
        **words("storageClassName volumeName volumeMode"),
        "accessModes": strings(),
        "selector": SELECTOR,
        "resources": Struct({"requests": bounds(), "limits": bounds()}),
    }
)
CLAIM: dict[str, Field] = {"metadata": METADATA, "spec": CLAIM_SPEC, "status": Struct(words("phase"))}
VOLUME: dict[str, Field] = {
    **words("name"),
    "persistentVolumeClaim": Struct(words("claimName")),
    "ephemeral": Struct({"volumeClaimTemplate": Struct(CLAIM)}),
    "csi": Struct(words("driver")),
    "configMap": Struct(words("name")),  # which configuration the scheduler mounts
}
RESOURCE_CLAIM = words("name resourceClaimName resourceClaimTemplateName")

_DEVICE_SELECTORS = ListOf(Struct({"cel": Struct(words("expression"))}))
_DEVICE_REQUEST = {**words("name deviceClassName allocationMode count"), "selectors": _DEVICE_SELECTORS}
_DEVICE_REQUESTS = ListOf(
    Struct({**_DEVICE_REQUEST, "exactly": Struct(_DEVICE_REQUEST), "firstAvailable": ListOf(Struct(_DEVICE_REQUEST))})
)
_DEVICE_CLAIM = Struct({"devices": Struct({"requests": _DEVICE_REQUESTS})})

# By API group and kind.
KINDS: dict[tuple[str, str], dict[str, Field]] = {
    ("", "PersistentVolumeClaim"): CLAIM,
    ("", "PersistentVolume"): {
        "spec": Struct(
            {
                **words("storageClassName volumeMode persistentVolumeReclaimPolicy"),
                "accessModes": strings(),
                "capacity": bounds(),
                "claimRef": Struct(words("apiVersion kind namespace name uid")),
                "nodeAffinity": Struct({"required": _NODE_TERMS}),
                "csi": Struct(words("driver")),
            }
        ),
        "status": Struct(words("phase")),
    },
    ("storage.k8s.io", "StorageClass"): {
        **words("provisioner volumeBindingMode reclaimPolicy"),
        "allowedTopologies": ListOf(Struct({"matchLabelExpressions": REQUIREMENTS})),
    },
    ("storage.k8s.io", "CSINode"): {
        "spec": Struct({"drivers": ListOf(Struct({**words("name"), "allocatable": Struct(words("count"))}))})
    },
    ("resource.k8s.io", "DeviceClass"): {"spec": Struct({"selectors": _DEVICE_SELECTORS})},
    ("resource.k8s.io", "ResourceClaimTemplate"): {"spec": Struct({"metadata": METADATA, "spec": _DEVICE_CLAIM})},
    ("resource.k8s.io", "ResourceClaim"): {
        "spec": _DEVICE_CLAIM,
        "status": Struct({"allocation": Struct({"nodeSelector": _NODE_TERMS})}),
    },
    ("resource.k8s.io", "ResourceSlice"): {
        "spec": Struct(
            {
                **words("driver nodeName"),
                "pool": Struct(words("name")),
                "nodeSelector": _NODE_TERMS,
                "devices": ListOf(Struct(words("name"))),
            }
        )
    },
}
