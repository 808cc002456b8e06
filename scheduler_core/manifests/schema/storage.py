"""Volumes, which are simulated, and what else decides where a pod's storage or devices are, and so is not blanked."""

from scheduler_core.manifests.schema.common import METADATA, REQUIREMENTS, SELECTOR, bounds, top_level, words
from scheduler_core.manifests.schema.fields import Field, ListOf, Struct, Text
from scheduler_core.model.volumes import LOCAL_PROVISIONERS, NO_PROVISIONER

_NODE_TERMS = Struct(
    {"nodeSelectorTerms": ListOf(Struct(dict.fromkeys(["matchExpressions", "matchFields"], REQUIREMENTS), unread=""))},
    unread="",
)
# What a volume can be stored on, in a pod as in a PersistentVolume.
_SOURCES = """awsElasticBlockStore azureDisk azureFile cephfs cinder fc flexVolume flocker gcePersistentDisk glusterfs
hostPath iscsi nfs photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume"""
_SHARED: dict[str, Field] = {
    "storageClassName": Text(
        "Its StorageClass. A claim that names none gets the default; an empty name means no class."
    ),
    "accessModes": ListOf(
        Text(choices="ReadWriteOnce ReadWriteOncePod ReadWriteMany ReadOnlyMany"), "Who may mount it."
    ),
    "volumeMode": Text(choices="Filesystem Block"),
}
_RECLAIM_POLICY = Text("What becomes of a volume once its claim has gone.", "Retain Delete Recycle")
_STATUS = Struct({"phase": Text()}, "What the cluster reports; a dump brings it.")

CLAIM_SPEC = Struct(
    {
        **_SHARED,
        "resources": Struct({"requests": bounds("Its `storage`."), "limits": bounds()}, unread=""),
        "volumeName": Text("The one volume that it may be bound to."),
        "selector": SELECTOR,
    },
    "The volume that it asks for.",
    unread="dataSource dataSourceRef volumeAttributesClassName",
)
CLAIM_TEMPLATE = Struct({"metadata": METADATA, "spec": CLAIM_SPEC}, unread="apiVersion kind", kept={"status": _STATUS})
VOLUME = Struct(
    {
        "name": Text(),
        "persistentVolumeClaim": Struct({"claimName": Text("A claim in the pod's namespace.")}, unread="readOnly"),
        "ephemeral": Struct(
            {"volumeClaimTemplate": CLAIM_TEMPLATE}, "A claim that comes and goes with the pod.", unread=""
        ),
        "emptyDir": Struct({"medium": Text(choices="Memory")}),  # these two keep the autoscaler from evicting the pod
        "hostPath": Struct({}),
    },
    unread=f"{_SOURCES} downwardAPI gitRepo image projected secret",
    kept={
        "csi": Struct(words("driver")),
        "configMap": Struct(words("name")),  # which configuration the scheduler mounts
    },
)
SCHEMAS: dict[str, Struct] = {
    "persistentvolumeclaim": top_level(
        "Asks for a volume. Its pods run where that is.", spec=CLAIM_SPEC, status=_STATUS
    ),
    "persistentvolume": top_level(
        "A piece of storage.",
        spec=Struct(
            {
                **_SHARED,
                "capacity": bounds("Its `storage`."),
                "nodeAffinity": Struct({"required": _NODE_TERMS}, "The nodes that can reach it.", unread=""),
                "claimRef": Struct(
                    words("apiVersion kind namespace name uid"),
                    "The one claim that may have it.",
                    "resourceVersion fieldPath",
                ),
                "persistentVolumeReclaimPolicy": _RECLAIM_POLICY,
                "csi": Struct(words("driver")),
            },
            unread=f"{_SOURCES} local mountOptions volumeAttributesClassName",
        ),
        status=_STATUS,
    ),
    "storageclass": top_level(
        "How and when its claims get their volumes.",
        "parameters mountOptions allowVolumeExpansion",
        provisioner=Text("What makes its volumes.", " ".join((NO_PROVISIONER, *LOCAL_PROVISIONERS))),
        volumeBindingMode=Text("Whether a claim waits for its first pod's node.", "Immediate WaitForFirstConsumer"),
        allowedTopologies=ListOf(
            Struct(
                {"matchLabelExpressions": ListOf(Struct({"key": Text(), "values": ListOf(Text())}, unread=""))},
                unread="",
            ),
            "Where it can make volumes.",
        ),
        reclaimPolicy=_RECLAIM_POLICY,
    ),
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
    ("storage.k8s.io", "CSIStorageCapacity"): words("storageClassName"),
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
